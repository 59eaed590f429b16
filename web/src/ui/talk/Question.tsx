import type { QuestionView } from "../../protocol";
import { listed, nameOf } from "../../words/names";
import { question, sentence } from "../../words/sentences";
import { ActButton } from "../actions/ActButton";
import { useOptions, usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

const ANSWERS_SHOWN = 3;

/** A question put to the player, with the facts that would answer it. */
export function Question({ asked }: { asked: QuestionView }) {
  const { mirror, desk } = usePlayer();
  const answers = useOptions(asked.id)
    ?.flatMap(({ action: { type, fact }, refusal }) =>
      type === "tell" && !refusal && typeof fact === "string"
        ? (mirror.journal.get(fact) ?? [])
        : [],
    )
    .slice(0, ANSWERS_SHOWN);
  return (
    <div class="prompt stack">
      <p>
        <bdi class="person">{nameOf(mirror, asked.asker)}</bdi> asks:{" "}
        <Sentence parts={question(mirror, asked.pattern)} />
      </p>
      {answers?.map((fact) => {
        const answer = { fact: fact.id, question: asked.id };
        return (
          <div key={fact.id} class="preview stack">
            <p>
              <Sentence parts={sentence(mirror, fact)} />
            </p>
            <div class="buttons">
              <ActButton action={{ type: "tell", ...answer }}>Answer</ActButton>
              <button onClick={() => (desk.sheet.value = { kind: "tell", ...answer })}>
                Sell or withhold…
              </button>
            </div>
          </div>
        );
      })}
      <div class="buttons">
        <ActButton action={{ type: "pass_question", question: asked.id }}>Pass</ActButton>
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
      You asked: <Sentence parts={question(mirror, asked.pattern)} />{" "}
      <strong aria-live="polite">{replies.join(" ") || "No answer yet."}</strong>
    </p>
  );
}
