import type { Confirmation } from "../ui/actions/confirm";
import { nameOf } from "../words/names";
import type { Deed, Player } from "./player";

/** What to ask before an action that loses a stake or cannot be undone. Null for any other. */
export function warningFor(player: Player, action: Deed): Confirmation | null {
  const { mirror } = player;
  const fields: Record<string, unknown> = { ...action };
  const quest = mirror.scene.peek().quests.find(({ id }) => id === fields.quest);
  if (action.type === "abandon_quest" && quest) {
    const question = `Give up “${quest.title}”? You cannot take it up again.`;
    return { question, yes: "Give it up", no: "Keep it" };
  }
  if (action.type === "withdraw_quest" && quest) {
    const question = `Call off “${quest.title}”? ${nameOf(mirror, quest.receiver)} cannot finish it then.`;
    return { question, yes: "Withdraw it", no: "Keep it" };
  }
  return null;
}
