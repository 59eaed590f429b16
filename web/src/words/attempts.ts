import type { Mirror } from "../mirror/mirror";
import { t } from "./catalogue";
import { nounOf } from "./names";

/** How the player's own attempt went. */
export function attemptOutcome(
  mirror: Mirror,
  { type, target }: Record<string, unknown>,
  succeeded: boolean,
): string {
  const given = {
    action: String(type),
    target: typeof target === "string" ? nounOf(mirror, target) : "",
  };
  return t(succeeded ? "page-notice-succeeded" : "page-notice-failed", given);
}
