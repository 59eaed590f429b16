import { EVERYTHING } from "../../mirror/factFilter";
import { useDraft } from "../../page/drafts";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { plain, sentence } from "../../words/facts";
import { FactList } from "./FactList";

const ROWS = 6;

export function FactPicker({ onPick }: { onPick: (fact: string) => void }) {
  const { mirror } = usePlayer();
  const [words, setWords] = useDraft("fact search");
  return (
    <div class="stack">
      <input
        type="search"
        aria-label={t("page-journal-search-known")}
        placeholder={t("page-journal-search-known")}
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <FactList
        query={{ ...EVERYTHING, words }}
        rows={ROWS}
        picking
        control={(fact) => (
          <button
            type="button"
            class="small"
            aria-label={t("page-journal-choose-fact", { fact: plain(sentence(mirror, fact)) })}
            onClick={() => {
              setWords("");
              onPick(fact.id);
            }}
          >
            {t("page-choose")}
          </button>
        )}
      />
    </div>
  );
}
