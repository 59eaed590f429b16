import type { Confirmation } from "../ui/actions/confirm";
import { nameOf, phraseOf } from "../words/names";
import type { Deed, Player } from "./player";

/** What to ask before leaving a game in which something is at stake. `yes` names the way out. */
export function leavingWarning({ games }: Player, yes: string): Confirmation | null {
  const cost = games.cost();
  return cost ? { question: `Leave the game? ${cost}`, yes, no: "Keep playing" } : null;
}

/** What to ask before an action that loses a stake or a quest. Null for any other. */
export function lossWarning(player: Player, action: Deed): Confirmation | null {
  const { mirror } = player;
  const fields: Record<string, unknown> = { ...action };
  if (action.type === "move") return leavingWarning(player, "Walk away");
  if (action.type === "quit_game" && !fields.unless_begun) {
    return leavingWarning(player, "Leave the game");
  }
  const quest = mirror.scene.value.quests.find(({ id }) => id === fields.quest);
  if (quest?.status !== "active") return null;
  if (action.type === "abandon_quest") {
    const question = `Give up “${quest.title}”? You lose its reward, and cannot take it up again.`;
    return { question, yes: "Give it up", no: "Keep it" };
  }
  if (action.type === "withdraw_quest") {
    const question = `Call off “${quest.title}”? ${nameOf(mirror, quest.receiver)} is working on it.`;
    return { question, yes: "Withdraw it", no: "Keep it" };
  }
  return null;
}

/** For an action picked from a menu, where a slip can also land on one that cannot be undone. */
export function warningFor(player: Player, action: Deed): Confirmation | null {
  const { item, target }: Record<string, unknown> = { ...action };
  if (action.type === "dispose" && typeof item === "string") {
    const question = `Get rid of ${phraseOf(player.mirror, item)}? It leaves the town for good.`;
    return { question, yes: "Get rid of it", no: "Keep it" };
  }
  if (action.type === "assault" && typeof target === "string") {
    const name = phraseOf(player.mirror, target);
    return {
      question: `Assault ${name}? It is a crime, and the room will see it.`,
      yes: "Assault",
    };
  }
  return lossWarning(player, action);
}
