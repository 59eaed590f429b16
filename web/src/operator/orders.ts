import { confirm } from "../ui/actions/confirm";
import { order, Unanswered } from "./api";
import { beat, notice } from "./state";

const NOTICE_MS = 8000;
let fading: number | undefined;
const pending = new Set<string>();

/** Gives an order, unless the same one awaits its answer, and says what came of it. */
export async function give(what: string, details: object, done: string): Promise<boolean> {
  const given = JSON.stringify([what, details]);
  if (pending.has(given)) return false;
  pending.add(given);
  clearTimeout(fading);
  notice.value = "Waiting for the server…";
  try {
    await order(what, details);
    notice.value = done;
    return true;
  } catch (error) {
    const outcome =
      error instanceof Unanswered ? "That may not have been done." : "That was not done.";
    notice.value = `${outcome} ${(error as Error).message}`;
    return false;
  } finally {
    pending.delete(given);
    beat.value++;
    clearTimeout(fading);
    fading = window.setTimeout(() => (notice.value = ""), NOTICE_MS);
  }
}

export async function kick(name: string): Promise<void> {
  const question = `Send ${name} out of town? A player can come back with their password, and a bot does so by itself.`;
  if (await confirm({ question, yes: "Kick" }))
    await give("kick", { name }, `${name} has been sent out.`);
}

export async function ban(name: string): Promise<void> {
  const question = `Ban ${name}? They are sent out of town, and cannot come back until you unban them.`;
  if (await confirm({ question, yes: "Ban" })) await give("ban", { name }, `${name} is banned.`);
}

export const unban = (name: string) => give("unban", { name }, `${name} may join again.`);
