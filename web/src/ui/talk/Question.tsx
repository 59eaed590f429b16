import { useRef } from "preact/hooks";
import type { FactCopy, QuestionView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { Asked } from "../../widgets/Asked";
import { useOptions } from "../../widgets/hooks";
import { Sentence } from "../../widgets/Sentence";
import { listed, rich, t } from "../../words/catalogue";
import { nameOf } from "../../words/names";
import { sentence } from "../../words/facts";
import { InventButton } from "../journal/InventButton";
import { DenyButtons } from "./Denying";

const ANSWERS_SHOWN = 3;

/** An answer keeps its place when newer ones turn up, or its button would tell another fact. */
function useAnswers(question: string): FactCopy[] | undefined {
  const { journal } = usePlayer().mirror;
  const shown = useRef<string[]>([]);
  const found = useOptions(question)?.flatMap(({ action: { type, fact }, refusal }) =>
    type === "tell" && !refusal && typeof fact === "string" ? fact : [],
  );
  shown.current = [...new Set([...shown.current, ...(found ?? [])])].slice(0, ANSWERS_SHOWN);
  if (!found && !shown.current.length) return undefined;
  return shown.current.flatMap((fact) => journal.get(fact) ?? []);
}

/** A question put to the player, with the facts that would answer it. */
export function Question({ asked }: { asked: QuestionView }) {
  const { mirror, uiState } = usePlayer();
  const answers = useAnswers(asked.id);
  const about = mirror.journal.get(asked.pattern.fact ?? "");
  return (
    <div class="prompt stack">
      <p>
        {rich("page-talk-asks", {
          name: <bdi class="person">{nameOf(mirror, asked.asker)}</bdi>,
          question: <Asked asked={asked} />,
        })}
      </p>
      {answers?.map((fact) => {
        const answer = { fact: fact.id, question: asked.id };
        return (
          <div key={fact.id} class="preview stack">
            <p>
              {fact.invented && <span class="tag invented">{t("page-journal-made-up")}</span>}
              <Sentence parts={sentence(mirror, fact)} />
            </p>
            <div class="buttons">
              <ActButton action={{ type: "tell", ...answer }}>{t("page-talk-answer")}</ActButton>
              <button onClick={() => (uiState.dialog.value = { kind: "tell", ...answer })}>
                {mirror.about.lies
                  ? t("page-talk-sell-or-change")
                  : t("page-talk-sell-or-withhold")}
              </button>
            </div>
          </div>
        );
      })}
      <div class="buttons">
        <ActButton action={{ type: "pass_question", question: asked.id }}>
          {t("page-talk-pass")}
        </ActButton>
        {mirror.about.lies && about && answers?.length === 0 && (
          <button
            onClick={() =>
              (uiState.dialog.value = { kind: "tell", fact: about.id, question: asked.id })
            }
          >
            {t("page-talk-guess")}
          </button>
        )}
        {about && <DenyButtons fact={about} />}
        <InventButton pattern={asked.pattern} question={asked.id} />
        {answers?.length === 0 && <p class="quiet">{t("page-talk-know-nothing")}</p>}
      </div>
    </div>
  );
}

/** The player's own question, and how it has fared. */
export function OwnQuestion({ asked }: { asked: QuestionView }) {
  const { mirror } = usePlayer();
  const given = (ids: string[]) => ({
    names: listed(ids.map((id) => nameOf(mirror, id))),
    count: ids.length,
  });
  const replies = [
    asked.answered.length > 0 && t("page-talk-answered", given(asked.answered)),
    asked.passed.length > 0 && t("page-talk-passed", given(asked.passed)),
  ].filter(Boolean);
  return (
    <p class="quiet">
      {rich("page-talk-you-asked", { question: <Asked asked={asked} /> })}{" "}
      <strong aria-live="polite">{replies.join(" ") || t("page-talk-no-answer")}</strong>
    </p>
  );
}
