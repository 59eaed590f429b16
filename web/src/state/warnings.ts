import { effect } from "@preact/signals";
import { branchesTaken } from "../mirror/choices";
import { lawsBroken } from "../mirror/law";
import type { Mirror } from "../mirror/mirror";
import { confirm, type Confirmation } from "../page/confirm";
import type { LawSpec } from "../protocol";
import { t } from "../words/catalogue";
import { nameOf, nounOf } from "../words/names";
import { stakesText, taskText } from "../words/quests";
import type { AnyAction } from "./actions";
import type { Games } from "./games";

/** The laws that the player would break by such a deed, here and now. */
export function lawsAgainst(mirror: Mirror, predicate: string, terms: object): LawSpec[] {
  const here = { agent: mirror.me, room: mirror.scene.value.room.id, time: mirror.now() };
  return lawsBroken(mirror, { predicate, terms: { ...here, ...terms } });
}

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
    if (!cost) return null;
    return { question: t("page-leave-game", { cost }), yes, no: t("page-leave-game-no") };
  }

  /** What to ask before an action that loses a stake or a quest. Null for any other. */
  forLoss(action: AnyAction): Confirmation | null {
    const { mirror } = this;
    const fields: Record<string, unknown> = { ...action };
    if (action.type === "move") return this.forLeavingGame(t("page-leave-game-walk"));
    if (action.type === "quit_game" && !fields.unless_begun) {
      return this.forLeavingGame(t("page-leave-game-yes"));
    }
    const quest = mirror.scene.value.quests.find(({ id }) => id === fields.quest);
    if (quest?.status !== "active") return null;
    if (action.type === "abandon_quest") {
      const question = t("page-abandon", { title: quest.title });
      return { question, yes: t("page-abandon-yes"), no: t("page-keep-quest") };
    }
    if (action.type === "withdraw_quest") {
      const question = t("page-withdraw", {
        title: quest.title,
        name: nameOf(mirror, quest.receiver),
      });
      return { question, yes: t("page-withdraw-yes"), no: t("page-keep-quest") };
    }
    return null;
  }

  /** What to ask before an action that would make a choice in a story, with any `other` question. */
  forChoice(action: AnyAction, other?: Confirmation | null): Confirmation | null {
    const { mirror } = this;
    const choices = branchesTaken(mirror, { ...action }).flatMap(([quest, branch]) => [
      t("page-choice", { title: quest.title, task: taskText(mirror, quest, branch) }),
      `${branch.means} ${stakesText(mirror, quest, branch)}`.trim(),
    ]);
    if (!choices.length) return other ?? null;
    const question = [...choices, ...(other ? [other.question] : [])].join("\n");
    return { question, yes: t("page-choice-yes"), no: t("page-choice-no") };
  }

  /** For an action picked from a menu, where a slip can also land on one that cannot be undone. */
  forAction(action: AnyAction): Confirmation | null {
    const { item, target }: Record<string, unknown> = { ...action };
    if (action.type === "dispose" && typeof item === "string") {
      return {
        question: t("page-dispose", { item: nounOf(this.mirror, item) }),
        yes: t("page-dispose-yes"),
        no: t("page-dispose-no"),
      };
    }
    if (action.type === "assault" && typeof target === "string") {
      const laws = lawsAgainst(this.mirror, "Assault", { target });
      const given = { target: nounOf(this.mirror, target) };
      return {
        question: t(laws.length ? "page-assault" : "page-assault-lawful", given),
        yes: t("page-assault-yes"),
      };
    }
    return this.forLoss(action);
  }
}
