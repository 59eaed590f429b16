import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { useOptions } from "../../widgets/hooks";
import { t } from "../../words/catalogue";
import { goalText } from "../../words/goals";
import { nounOf } from "../../words/names";
import { FactPicker } from "../journal/FactPicker";
import { InventButton } from "../journal/InventButton";
import { StoryEditor, useStory } from "../journal/StoryEditor";
import { Waiting } from "../talk/ListenerButtons";
import { useApproach } from "../talk/useApproach";
import { FaceToFace } from "./FaceToFace";

/** Turns a quest in with a story of the player's choosing. Its giver pays on the proof as told. */
export function ProofDialog({ quest: id, fact }: { quest: string; fact?: string }) {
  const { mirror, uiState } = usePlayer();
  const whole = mirror.scene.value.quests.find((it) => it.id === id && it.status === "active");
  const quest = whole && uiState.pursued(whole);
  const options = useOptions(quest?.id);
  if (!quest) return <p>{t("page-lies-quest-over")}</p>;
  const [pattern = {}] = quest.goal.patterns ?? [];
  const proof = options?.find(({ action }) => action.type === "turn_in")?.action.fact;
  const chosen = fact ?? pattern.fact ?? (typeof proof === "string" ? proof : undefined);
  return (
    <>
      <p>{goalText(mirror, quest)}</p>
      {chosen && <Report key={chosen} quest={quest} fact={chosen} />}
      <InventButton pattern={pattern} quest={id} />
      {!pattern.fact && (
        <details>
          <summary>{t("page-journal-choose-from")}</summary>
          <FactPicker
            onPick={(it) => (uiState.dialog.value = { kind: "proof", quest: id, fact: it })}
          />
        </details>
      )}
    </>
  );
}

function Report({ quest: { id, giver }, fact }: { quest: QuestView; fact: string }) {
  const { mirror, actions } = usePlayer();
  const [story, setStory, forget] = useStory(`proof:${id}:${fact}`);
  const turnIn = { type: "turn_in", quest: id, fact, ...story };
  const approach = useApproach(turnIn, forget);
  const [copy, sent] = [mirror.journal.get(fact), actions.isPending(turnIn)];
  if (!copy) return null;
  return (
    <>
      <StoryEditor fact={copy} story={story} onChange={setStory} locked={sent} />
      <FaceToFace agent={giver}>
        <button class="primary" aria-busy={sent} onClick={() => void approach({ talk: giver })}>
          {t("page-lies-turn-in", { giver: nounOf(mirror, giver) })}
        </button>
      </FaceToFace>
      <Waiting />
    </>
  );
}
