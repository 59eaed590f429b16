import { useDraft } from "../../page/drafts";
import { submitting } from "../../page/forms";
import { usePlayer } from "../../state/context";
import type { DialogSpec } from "../../state/dialogs";
import { until } from "../../state/until";
import { type Choice, Select, SelectField } from "../../widgets/Select";
import { capital, rich, t } from "../../words/catalogue";
import { sentence, termWords } from "../../words/facts";
import { labelOf } from "../../words/names";
import { inventionFor, WORTH_INVENTING } from "../journal/InventButton";
import { parsedValue, useValues, valueWords } from "../journal/TermChoice";

interface Form {
  predicate: string;
  terms: Record<string, string | undefined>;
}

/** With a `question` or a `quest`, the form starts from what that asks for, and leads back to it. */
export function InventDialog({ question, quest }: { question?: string; quest?: string }) {
  const player = usePlayer();
  const { mirror, uiState, actions } = player;
  const { conversation, quests, room } = mirror.scene.value;
  const faked = quests.find(({ id }) => id === quest);
  const goal = faked && uiState.pursued(faked).goal;
  const wanted =
    conversation?.questions.find(({ id }) => id === question)?.pattern ?? goal?.patterns?.[0] ?? {};
  const [kept, keep] = useDraft<Form | null>(`invention:${question ?? quest ?? ""}`, null);
  const form = kept ?? {
    predicate: inventionFor(wanted) ?? "Steal",
    terms: {
      room: room.id,
      ...(goal?.proof === "deed" && { agent: mirror.me }),
      ...Object.fromEntries(
        Object.entries(wanted.terms ?? {}).map(([term, it]) => [term, String(it)]),
      ),
    },
  };
  const spec = mirror.spec(form.predicate);
  if (!spec) return null;
  const absent = Object.fromEntries((spec.optional ?? []).map((term) => [term, null]));
  // With no term known, its sentence has a gap for each. The last part is the full stop.
  const parts = sentence(mirror, { id: "", predicate: spec.name, terms: absent }).slice(0, -1);
  const spoken = ["time", ...parts.flatMap(({ term }) => term?.name ?? [])];
  const terms = spoken.flatMap((term) => {
    const chosen = form.terms[term];
    return chosen ? [[term, parsedValue(spec.terms[term] ?? "", chosen)] as const] : [];
  });
  const invent = { type: "invent", predicate: spec.name, terms: Object.fromEntries(terms) };

  async function submit() {
    const dialog = uiState.dialog.peek();
    const known = new Set(mirror.journal.select((it) => !!it.invented).map(({ fact }) => fact.id));
    const made = () => mirror.journal.select((it) => !!it.invented && !known.has(it.id), 1)[0];
    if (!(await player.act(invent))) return;
    keep(null);
    await until(() => !!made() || uiState.dialog.value !== dialog);
    const fact = made()?.fact.id;
    if (!fact || uiState.dialog.peek() !== dialog) return;
    const next: DialogSpec = quest
      ? { kind: "proof", quest, fact }
      : { kind: "tell", fact, question };
    uiState.dialog.value = next;
  }

  const blank = (term: string, words: string) => (
    <Blank
      key={`${spec.name}.${term}`}
      term={term}
      words={words}
      kind={spec.terms[term] ?? ""}
      value={form.terms[term] ?? ""}
      onChange={(value) => keep({ ...form, terms: { ...form.terms, [term]: value } })}
    />
  );
  return (
    <form class="stack" onSubmit={submitting(submit)}>
      <SelectField
        label={t("page-lies-invent-kind")}
        choices={WORTH_INVENTING.map((name) => [name, labelOf("page-lies-invent", name)])}
        value={form.predicate}
        onChange={(predicate) => {
          const agent = form.terms.agent ?? (predicate === "Move" ? mirror.me : undefined);
          keep({ predicate, terms: { ...form.terms, agent } });
        }}
      />
      <p class="terms blanks">
        {rich("page-lies-invention", {
          event: <>{parts.map(({ term, text }) => (term ? blank(term.name, text) : text))}</>,
          time: blank("time", t("page-lies-just-now")),
        })}
      </p>
      <p class="quiet">{t("page-lies-invent-help")}</p>
      <button class="primary" aria-busy={actions.isPending(invent)}>
        {t("page-lies-make-up")}
      </button>
    </form>
  );
}

interface BlankProps {
  term: string;
  /** What it reads as while nothing is chosen. */
  words: string;
  kind: string;
  value: string;
  onChange: (value: string) => void;
}

function Blank({ term, words, kind, value, onChange }: BlankProps) {
  const { mirror } = usePlayer();
  const choices = useValues(kind);
  const isListed = !value || choices.some(([id]) => id === value);
  const own: Choice[] = isListed
    ? []
    : [[value, valueWords(mirror, kind, parsedValue(kind, value))]];
  return (
    <span class={value ? undefined : "unfilled"}>
      <Select
        label={capital(termWords(term))}
        blank={words}
        choices={[...own, ...choices]}
        {...{ value, onChange }}
      />
    </span>
  );
}
