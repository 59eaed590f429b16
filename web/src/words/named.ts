import type { Mirror } from "../mirror/mirror";
import { Noun } from "./catalogue";
import { nameOf, nounOf } from "./names";

/** The variables of a message about one person, item or room: its name alone, and in a sentence. */
export const named = (mirror: Mirror, id: string): { name: Noun; phrase: Noun } => ({
  name: new Noun(nameOf(mirror, id), { gender: mirror.named(id)?.gender }),
  phrase: nounOf(mirror, id),
});
