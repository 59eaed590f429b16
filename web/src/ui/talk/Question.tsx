import { useRef } from "preact/hooks";
import type { FactCopy, QuestionView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { Asked } from "../../widgets/Asked";
import { useOptions } from "../../widgets/hooks";
import { Sentence } from "../../widgets/Sentence";
import { listed } from "../../words/catalogue";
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
        <bdi class="person">{nameOf(mirror, asked.asker)}</bdi> asks: <Asked asked={asked} />
      </p>
      {answers?.map((fact) => {
        const answer = { fact: fact.id, question: asked.id };
        return (
          <div key={fact.id} class="preview stack">
            <p>
              {fact.invented && <span class="tag invented">made up</span>}
              <Sentence parts={sentence(mirror, fact)} />
            </p>
            <div class="buttons">
              <ActButton action={{ type: "tell", ...answer }}>Answer</ActButton>
              <button onClick={() => (uiState.dialog.value = { kind: "tell", ...answer })}>
                {mirror.about.lies ? "Sell, withhold or change…" : "Sell or withhold…"}
              </button>
            </div>
          </div>
        );
      })}
      <div class="buttons">
        <ActButton action={{ type: "pass_question", question: asked.id }}>Pass</ActButton>
        {mirror.about.lies && about && answers?.length === 0 && (
          <button
            onClick={() =>
              (uiState.dialog.value = { kind: "tell", fact: about.id, question: asked.id })
            }
          >
            Guess…
          </button>
        )}
        {about && <DenyButtons fact={about} />}
        <InventButton pattern={asked.pattern} question={asked.id} />
        {answers?.length === 0 && <p class="quiet">You know nothing that answers it.</p>}
      </div>
    </div>
  );
}

/** The player's own question, and how it has fared. */
export function OwnQuestion({ asked }: { asked: QuestionView }) {
  const { mirror } = usePlayer();
  const names = (ids: string[]) => listed(ids.map((id) => nameOf(mirror, id)));
  const replies = [
    asked.answered.length > 0 && `${names(asked.answered)} answered.`,
    asked.passed.length > 0 && `${names(asked.passed)} had nothing to say.`,
  ].filter(Boolean);
  return (
    <p class="quiet">
      You asked: <Asked asked={asked} />{" "}
      <strong aria-live="polite">{replies.join(" ") || "No answer yet."}</strong>
    </p>
  );
}
