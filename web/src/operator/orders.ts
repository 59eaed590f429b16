import { order } from "./api";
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
    notice.value = `That was not done. ${(error as Error).message}`;
    return false;
  } finally {
    beat.value++;
    fading = window.setTimeout(() => (notice.value = ""), NOTICE_MS);
  }
}

export function kick(name: string): void {
  if (confirm(`Send ${name} out of town? They can come back with their password.`)) {
    void give("kick", { name }, `${name} has been sent out.`);
  }
}
