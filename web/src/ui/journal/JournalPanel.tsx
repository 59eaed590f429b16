import { EVERYTHING, type Query } from "../../mirror/factFilter";
import { useDraft } from "../../page/drafts";
import type { Named } from "../../protocol";
import { usePlayer } from "../../state/context";
import { byLabel, type Choice, choicesOf, Select } from "../../widgets/Select";
import { rich, t } from "../../words/catalogue";
import { kindName } from "../../words/search";
import { plain, sentence } from "../../words/facts";
import { FactList } from "./FactList";
import { InventButton } from "./InventButton";

const ROWS = 30;
const BROAD_KINDS = {
  ":crime": "page-journal-crimes",
  ":gap": "page-journal-with-gaps",
  ":told": "page-journal-told",
};
/** Only where there are lies. */
const DOUBTFUL_KINDS = {
  ":disputed": "page-journal-disputed",
  ":invented": "page-journal-invented",
};

export function JournalPanel() {
  const { mirror, uiState } = usePlayer();
  const [chosen, choose] = useDraft("journal filters", EVERYTHING);
  const query = { ...chosen, words: uiState.search.value };
  const kinds = mirror.about.predicates
    .map(({ name }): Choice => [name, kindName(name)])
    .sort(byLabel);
  const known = (kind: Named["kind"]) => choicesOf(mirror, mirror.known(kind));
  const broad = Object.entries({ ...(mirror.about.lies && DOUBTFUL_KINDS), ...BROAD_KINDS }).map(
    ([kind, id]): Choice => [kind, t(id)],
  );
  const filters: [keyof Query, string, string, Choice[]][] = [
    ["agent", t("page-journal-person"), t("page-journal-any-person"), known("agent")],
    ["room", t("page-journal-place"), t("page-journal-any-place"), known("room")],
    ["item", t("page-journal-item"), t("page-journal-any-item"), known("item")],
    ["kind", t("page-journal-kind"), t("page-journal-any-kind"), [...broad, ...kinds]],
  ];
  // Names arrive with facts, so the filters follow the journal.
  mirror.journal.watch();
  return (
    <div class="stack">
      <input
        type="search"
        aria-label={t("page-journal-search")}
        placeholder={t("page-journal-search")}
        value={query.words}
        onInput={(event) => (uiState.search.value = event.currentTarget.value)}
      />
      <div class="filters">
        {filters.map(([part, label, blank, choices]) => (
          <Select
            key={part}
            label={label}
            blank={blank}
            choices={choices}
            value={query[part]}
            onChange={(value) => choose({ ...chosen, [part]: value })}
          />
        ))}
      </div>
      {mirror.about.lies ? (
        <div class="row">
          <p class="quiet">
            {rich("page-journal-press-gap", {
              gap: <span class="blank">{t("page-journal-gap")}</span>,
            })}
          </p>
          <InventButton small />
        </div>
      ) : (
        <p class="quiet">
          {rich("page-journal-press-word", {
            word: <span class="blank">{t("page-journal-word")}</span>,
          })}
        </p>
      )}
      <FactList
        query={query}
        rows={ROWS}
        control={(fact) => (
          <button
            class="small"
            aria-label={t("page-journal-tell-fact", { fact: plain(sentence(mirror, fact)) })}
            onClick={() => (uiState.dialog.value = { kind: "tell", fact: fact.id })}
          >
            {t("page-journal-tell")}
          </button>
        )}
      />
    </div>
  );
}
