import type { Goal, Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Checkbox } from "../../widgets/Checkbox";
import { type Choice, choicesOf, SelectField } from "../../widgets/Select";
import { capital } from "../../words/catalogue";
import { plain, question, termWords } from "../../words/facts";

const WANTED = "?";
const PROOFS: Choice[] = [
  ["item", "Bring me an item"],
  ["deed", "Do something"],
  ["news", "Bring me news"],
];

interface Props {
  pattern: Pattern;
  onChange: (pattern: Pattern) => void;
}

/** Builds a pattern: any news of somebody or something, or one kind of event term by term. */
export function PatternEditor({ pattern, onChange }: Props) {
  const { mirror } = usePlayer();
  const { predicates } = mirror.about;
  const spec = predicates.find(({ name }) => name === pattern.predicates?.[0]);
  const kinds = predicates.map(({ name }): Choice => {
    return [
      name,
      plain(question(mirror, { predicates: [name] })).replace(/( in some place)?\?$/, ""),
    ];
  });
  const topics = (["agent", "item", "room"] as const).flatMap((kind) =>
    choicesOf(mirror, mirror.known(kind)),
  );

  const stations = mirror.scene.value.map
    .flatMap((place) => place.stations ?? [])
    .map(({ name }): Choice => [name, capital(name)]);

  /** The likeliest thing to want to know is who did it, or else where. */
  function opening(name: string): Pattern {
    const terms = predicates.find((other) => other.name === name)?.terms ?? {};
    return { predicates: [name], wanted: ["agent", "room"].filter((t) => t in terms).slice(0, 1) };
  }

  function setTerm(term: string, value: string) {
    const terms = Object.entries(pattern.terms ?? {}).filter(([name]) => name !== term);
    const wanted = pattern.wanted?.filter((name) => name !== term) ?? [];
    if (value === WANTED) wanted.push(term);
    else if (value) terms.push([term, value]);
    onChange({ ...pattern, terms: Object.fromEntries(terms), wanted });
  }

  const where = pattern.wanted?.includes("room") ?? false;
  return (
    <>
      <SelectField
        label="What happened"
        blank="Anything"
        choices={kinds}
        value={spec?.name ?? ""}
        onChange={(name) => onChange(name ? opening(name) : {})}
      />
      {!spec && (
        <>
          <SelectField
            label="About"
            blank="Anybody or anything"
            choices={topics}
            value={pattern.involving?.[0] ?? ""}
            onChange={(id) => onChange({ ...pattern, involving: id ? [id] : [] })}
          />
          <Checkbox checked={where} onToggle={() => setTerm("room", where ? "" : WANTED)}>
            It must say where
          </Checkbox>
        </>
      )}
      <div class="pair">
        {Object.entries(spec?.terms ?? {}).map(([term, kind]) => {
          const named = kind === "agent" || kind === "item" || kind === "room";
          if (!named && term !== "station") return null;
          const stated = pattern.terms?.[term] ?? "";
          return (
            <SelectField
              key={term}
              label={capital(termWords(term))}
              blank="Any"
              choices={[
                [WANTED, "I want to know"],
                ...(named ? choicesOf(mirror, mirror.known(kind)) : stations),
              ]}
              value={pattern.wanted?.includes(term) ? WANTED : String(stated)}
              onChange={(value) => setTerm(term, value)}
            />
          );
        })}
      </div>
    </>
  );
}

export function GoalEditor(props: { goal: Goal | undefined; onChange: (goal?: Goal) => void }) {
  const { goal, onChange } = props;
  const { mirror } = usePlayer();
  function choose(proof: string) {
    if (proof === "deed" || proof === "news") onChange({ proof, patterns: [{}] });
    else onChange(proof ? { proof: "item" } : undefined);
  }
  return (
    <>
      <SelectField
        label="They must"
        blank="Choose…"
        required
        choices={PROOFS}
        value={goal?.proof ?? ""}
        onChange={choose}
      />
      {goal?.proof === "item" && (
        <SelectField
          label="Which item"
          blank="Choose…"
          required
          choices={choicesOf(mirror, mirror.known("item"))}
          value={goal.item ?? ""}
          onChange={(item) => onChange({ ...goal, item })}
        />
      )}
      {goal?.patterns && (
        <PatternEditor
          pattern={goal.patterns[0] ?? {}}
          onChange={(pattern) => onChange({ ...goal, patterns: [pattern] })}
        />
      )}
    </>
  );
}
