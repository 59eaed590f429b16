import { order, Unanswered } from "./api";
import { beat, notice } from "./state";

const NOTICE_MS = 8000;
let fading: number | undefined;

/** Gives an order once, and says what came of it. */
export async function give(what: string, details: object, done: string): Promise<boolean> {
  clearTimeout(fading);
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
    beat.value++;
    fading = window.setTimeout(() => (notice.value = ""), NOTICE_MS);
  }
}

export function kick(name: string): void {
  if (
    confirm(
      `Send ${name} out of town? A player can come back with their password, and a bot does so by itself.`,
    )
  ) {
    void give("kick", { name }, `${name} has been sent out.`);
  }
}
