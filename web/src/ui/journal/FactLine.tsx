import { Icon } from "../../art/Icon";
import { isDoubtful, testimonyOn } from "../../mirror/testimony";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { t } from "../../words/catalogue";
import { standingOf } from "../../words/doubts";
import { footnote } from "../../words/search";
import { marking, sentence } from "../../words/facts";

/** A fact as a sentence, with when it happened, who told it, and whether accounts agree. */
export function FactLine({ fact, askable = true }: { fact: FactCopy; askable?: boolean }) {
  const { mirror } = usePlayer();
  const disputed = fact.accounts ? testimonyOn(mirror, fact).disputed : [];
  return (
    <div class="fact">
      <p>
        {fact.invented && <span class="tag invented">{t("page-journal-made-up")}</span>}
        <Sentence
          parts={marking(sentence(mirror, fact), disputed)}
          askable={askable && !fact.invented}
        />
      </p>
      <p class="quiet">{footnote(mirror, fact)}</p>
      {askable && <Standing fact={fact} />}
    </div>
  );
}

/** How its accounts stand, as a button that lays them side by side. */
export function Standing({ fact }: { fact: FactCopy }) {
  const { mirror, uiState } = usePlayer();
  const testimony = fact.accounts && testimonyOn(mirror, fact);
  if (!testimony) return null;
  if (!testimony.neutral.length && !testimony.sides.some((it) => it.statements.length)) return null;
  return (
    <button
      class={isDoubtful(testimony) ? "small weigh doubted" : "small weigh"}
      title={t("page-journal-weigh")}
      onClick={() => (uiState.dialog.value = { kind: "accounts", fact: fact.id })}
    >
      <Icon name="scales" size={15} /> {standingOf(testimony)}
    </button>
  );
}
