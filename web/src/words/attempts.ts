import type { Mirror } from "../mirror/mirror";
import { phraseOf } from "./names";

/** For each action that may fail in the open: its verb, and what is said when it succeeds. */
const ATTEMPTS: Record<string, [verb: string, done: string] | undefined> = {
  steal: ["rob", "robbed"],
  assault: ["assault", "assaulted"],
  arrest: ["arrest", "arrested"],
  confiscate: ["seize goods from", "seized goods from"],
  interrogate: ["question", "are questioning"],
};

/** How the player's own attempt went. A scenario's own action gets plainer words. */
export function attemptOutcome(
  mirror: Mirror,
  { type, target }: Record<string, unknown>,
  succeeded: boolean,
): string {
  const words = ATTEMPTS[String(type)];
  if (!words || typeof target !== "string")
    return succeeded ? "It worked." : "You tried, and it failed.";
  const [[verb, done], whom] = [words, phraseOf(mirror, target)];
  return succeeded ? `You ${done} ${whom}.` : `You tried to ${verb} ${whom}, and failed.`;
}
