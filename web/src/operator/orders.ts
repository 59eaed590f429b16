import { confirm } from "../page/confirm";
import { order, Unanswered } from "./api";
import { notice, refreshes } from "./state";

const NOTICE_MS = 8000;
let fading: number | undefined;
const pending = new Set<string>();

/** Gives an order, unless the same one awaits its answer, and says what came of it. */
export async function giveOrder(what: string, details: object, done: string): Promise<boolean> {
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
    refreshes.value++;
    clearTimeout(fading);
    fading = window.setTimeout(() => (notice.value = ""), NOTICE_MS);
  }
}

export async function kick(name: string): Promise<void> {
  const question = `Send ${name} out of town? A player can come back with their password, and a bot does so by itself.`;
  if (await confirm({ question, yes: "Kick" }))
    await giveOrder("kick", { name }, `${name} has been sent out.`);
}

export async function ban(name: string): Promise<void> {
  const question = `Ban ${name}? They are sent out of town, and cannot come back until you unban them.`;
  if (await confirm({ question, yes: "Ban" }))
    await giveOrder("ban", { name }, `${name} is banned.`);
}

export const unban = (name: string) => giveOrder("unban", { name }, `${name} may join again.`);
