import { useEffect, useState } from "preact/hooks";
import type { FactCopy, QuestionView } from "../../protocol";
import { nameOf } from "../../words/names";
import { question, sentence } from "../../words/sentences";
import { ActButton } from "../actions/ActButton";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

const ANSWERS_SHOWN = 3;

export function Question({ asked }: { asked: QuestionView }) {
  const player = usePlayer();
  const { mirror } = player;
  const [answers, setAnswers] = useState<FactCopy[]>([]);
  useEffect(() => void player.search(asked.pattern, ANSWERS_SHOWN).then(setAnswers), [asked.id]);
  return (
    <div class="prompt">
      <p>
        {nameOf(mirror, asked.asker)} asks: <Sentence parts={question(mirror, asked.pattern)} />
      </p>
      {answers.map((fact) => (
        <div key={fact.id} class="row">
          <p>
            <Sentence parts={sentence(mirror, fact)} />
          </p>
          <ActButton action={{ type: "tell", fact: fact.id, question: asked.id }}>Answer</ActButton>
        </div>
      ))}
      <ActButton action={{ type: "pass_question", question: asked.id }}>Pass</ActButton>
    </div>
  );
}
