import type { Goal, Pattern } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Checkbox } from "../../widgets/Checkbox";
import { type Choice, choicesOf, SelectField } from "../../widgets/Select";
import { capital, t } from "../../words/catalogue";
import { event, plain, termWords } from "../../words/facts";

const WANTED = "?";
const proofs = (): Choice[] => [
  ["item", t("page-form-proof-item")],
  ["deed", t("page-form-proof-deed")],
  ["news", t("page-form-proof-news")],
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
  const kinds = predicates.map((kind): Choice => [
    kind.name,
    capital(plain(event(mirror, kind, {}))),
  ]);
  const topics = (["agent", "item", "room"] as const).flatMap((kind) =>
    choicesOf(mirror, mirror.known(kind)),
  );

  const stations = mirror.scene.value.map
    .flatMap((place) => place.stations ?? [])
    .map(({ name }): Choice => [name, capital(name)]);

  /** The likeliest thing to want to know is who did it, or else where. */
  function opening(name: string): Pattern {
    const terms = predicates.find((other) => other.name === name)?.terms ?? {};
    return {
      predicates: [name],
      wanted: ["agent", "room"].filter((it) => it in terms).slice(0, 1),
    };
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
        label={t("page-form-what-happened")}
        blank={t("page-form-anything")}
        choices={kinds}
        value={spec?.name ?? ""}
        onChange={(name) => onChange(name ? opening(name) : {})}
      />
      {!spec && (
        <>
          <SelectField
            label={t("page-form-about")}
            blank={t("page-form-any-topic")}
            choices={topics}
            value={pattern.involving?.[0] ?? ""}
            onChange={(id) => onChange({ ...pattern, involving: id ? [id] : [] })}
          />
          <Checkbox checked={where} onToggle={() => setTerm("room", where ? "" : WANTED)}>
            {t("page-form-say-where")}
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
              blank={t("page-form-any")}
              choices={[
                [WANTED, t("page-form-wanted")],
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
        label={t("page-form-must")}
        blank={t("page-choose-one")}
        required
        choices={proofs()}
        value={goal?.proof ?? ""}
        onChange={choose}
      />
      {goal?.proof === "item" && (
        <SelectField
          label={t("page-form-which-item")}
          blank={t("page-choose-one")}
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
