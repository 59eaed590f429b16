import type { FactCopy } from "../../protocol";
import { footnote } from "../../words/search";
import { sentence } from "../../words/sentences";
import { usePlayer } from "../hooks";
import { Sentence } from "../Sentence";

/** A fact as a sentence, with when it happened and who told it. */
export function FactLine({ fact, askable = true }: { fact: FactCopy; askable?: boolean }) {
  const { mirror } = usePlayer();
  return (
    <div class="fact">
      <p>
        <Sentence parts={sentence(mirror, fact)} askable={askable} />
      </p>
      <p class="quiet">{footnote(mirror, fact)}</p>
    </div>
  );
}
