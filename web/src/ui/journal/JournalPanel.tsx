import { BROAD_KINDS, DOUBTFUL_KINDS, EVERYTHING, type Query } from "../../mirror/factFilter";
import { useDraft } from "../../page/drafts";
import type { Named } from "../../protocol";
import { usePlayer } from "../../state/context";
import { type Choice, choicesOf, Select } from "../../widgets/Select";
import { kindName } from "../../words/search";
import { plain, sentence } from "../../words/facts";
import { FactList } from "./FactList";
import { InventButton } from "./InventButton";

const ROWS = 30;

export function JournalPanel() {
  const { mirror, uiState } = usePlayer();
  const [chosen, choose] = useDraft("journal filters", EVERYTHING);
  const query = { ...chosen, words: uiState.search.value };
  const kinds = mirror.about.predicates
    .map(({ name }): Choice => [name, kindName(name)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const known = (kind: Named["kind"]) => choicesOf(mirror, mirror.known(kind));
  const broad = { ...(mirror.about.lies && DOUBTFUL_KINDS), ...BROAD_KINDS };
  const filters: [keyof Query, string, string, Choice[]][] = [
    ["agent", "Person", "Anybody", known("agent")],
    ["room", "Place", "Anywhere", known("room")],
    ["item", "Item", "Any item", known("item")],
    ["kind", "Kind", "Any kind", [...Object.entries(broad), ...kinds]],
  ];
  // Names arrive with facts, so the filters follow the journal.
  mirror.journal.watch();
  return (
    <div class="stack">
      <input
        type="search"
        aria-label="Search the journal"
        placeholder="Search the journal"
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
            Press a <span class="blank">gap</span> to ask.
          </p>
          <InventButton small />
        </div>
      ) : (
        <p class="quiet">
          A <span class="blank">marked word</span> is a part that you do not know. Press one to ask.
        </p>
      )}
      <FactList
        query={query}
        rows={ROWS}
        control={(fact) => (
          <button
            class="small"
            aria-label={`Tell: ${plain(sentence(mirror, fact))}`}
            onClick={() => (uiState.dialog.value = { kind: "tell", fact: fact.id })}
          >
            Tell
          </button>
        )}
      />
    </div>
  );
}
