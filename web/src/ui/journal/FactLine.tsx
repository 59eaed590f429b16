import type { FactCopy } from "../../protocol";
import { nameOf } from "../../words/names";
import { sentence } from "../../words/sentences";
import { townTime } from "../../words/time";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

/** A fact as a sentence, with when it happened and who told it. */
export function FactLine({ fact, askable = true }: { fact: FactCopy; askable?: boolean }) {
  const { mirror } = usePlayer();
  const { time } = fact.terms;
  let when = "Time unknown";
  if (fact.seen !== undefined) when = `Last seen ${townTime(mirror.about, fact.seen)}`;
  else if (typeof time === "number") when = townTime(mirror.about, time);
  return (
    <div class="fact">
      <p>
        <Sentence parts={sentence(mirror, fact)} askable={askable} />
      </p>
      <p class="quiet">
        {when} · {fact.source ? `told by ${nameOf(mirror, fact.source)}` : "first-hand"}
      </p>
    </div>
  );
}
