import { effect } from "@preact/signals";
import { branchesTaken } from "../mirror/choices";
import type { Mirror } from "../mirror/mirror";
import { confirm, type Confirmation } from "../page/confirm";
import { nameOf, phraseOf } from "../words/names";
import { stakesText, taskText } from "../words/quests";
import type { AnyAction } from "./actions";
import type { Games } from "./games";

/** Asks the player before something is lost or settled. */
export class Warnings {
  private asking: AbortController | undefined;

  constructor(
    private readonly mirror: Mirror,
    private readonly games: Games,
  ) {}

  /** Asks the question, if there is one. Should it cease to apply meanwhile, the answer is no. */
  async agrees(question: () => Confirmation | null): Promise<boolean> {
    const asked = question();
    if (!asked) return true;
    const overtaken = (this.asking = new AbortController());
    const stop = effect(() => {
      if (!question()) overtaken.abort();
    });
    return confirm(asked, overtaken.signal).finally(stop);
  }

  /** Closes the open question, with no for its answer. */
  dismiss(): void {
    this.asking?.abort();
  }

  /** What to ask before leaving a game in which something is at stake. `yes` names the way out. */
  forLeavingGame(yes: string): Confirmation | null {
    const cost = this.games.cost();
    return cost ? { question: `Leave the game? ${cost}`, yes, no: "Keep playing" } : null;
  }

  /** What to ask before an action that loses a stake or a quest. Null for any other. */
  forLoss(action: AnyAction): Confirmation | null {
    const { mirror } = this;
    const fields: Record<string, unknown> = { ...action };
    if (action.type === "move") return this.forLeavingGame("Walk away");
    if (action.type === "quit_game" && !fields.unless_begun) {
      return this.forLeavingGame("Leave the game");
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

  /** What to ask before an action that would make a choice in a story, with any `other` question. */
  forChoice(action: AnyAction, other?: Confirmation | null): Confirmation | null {
    const { mirror } = this;
    const choices = branchesTaken(mirror, { ...action }).flatMap(([quest, branch]) => [
      `This makes your choice in “${quest.title}”: ${taskText(mirror, quest, branch)}`,
      `${branch.means} ${stakesText(mirror, quest, branch)}`.trim(),
    ]);
    if (!choices.length) return other ?? null;
    const question = [...choices, ...(other ? [other.question] : [])].join("\n");
    return { question, yes: "Make this choice", no: "Not yet" };
  }

  /** For an action picked from a menu, where a slip can also land on one that cannot be undone. */
  forAction(action: AnyAction): Confirmation | null {
    const { item, target }: Record<string, unknown> = { ...action };
    if (action.type === "dispose" && typeof item === "string") {
      const question = `Get rid of ${phraseOf(this.mirror, item)}? It leaves the town for good.`;
      return { question, yes: "Get rid of it", no: "Keep it" };
    }
    if (action.type === "assault" && typeof target === "string") {
      const name = phraseOf(this.mirror, target);
      return {
        question: `Assault ${name}? It is a crime, and the room will see it.`,
        yes: "Assault",
      };
    }
    return this.forLoss(action);
  }
}
