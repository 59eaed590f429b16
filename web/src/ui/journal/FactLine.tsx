import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { footnote } from "../../words/search";
import { sentence } from "../../words/sentences";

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
