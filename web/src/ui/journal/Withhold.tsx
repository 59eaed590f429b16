import { useDraft } from "../../page/drafts";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { toggled } from "../../util";
import { Sentence } from "../../widgets/Sentence";
import { type Part, retold, sentence } from "../../words/sentences";
import { townTime } from "../../words/time";

interface Props {
  fact: FactCopy;
  hide: string[];
  onChange: (hide: string[]) => void;
  /** The words are on their way, so striking one out would not keep it back. */
  locked?: boolean;
}

/** The terms that are struck out, how to change them, and how to forget them once they are told. */
export function useWithheld(name: string, atFirst: string[] = []) {
  const [hide, setHide] = useDraft<string[] | null>(`withheld:${name}`, null);
  return [hide ?? atFirst, setHide, () => setHide(null)] as const;
}

/** A fact whose terms can be struck out, above what the listener would get. */
export function Withhold({ fact, hide, onChange, locked }: Props) {
  const { mirror } = usePlayer();
  const { time, fact: cited } = fact.terms;
  const when = fact.seen ?? time;

  function toggle(path: string, term?: Part["term"]) {
    const next = toggled(hide, path);
    // "Something" with its amount would still give away a pile of gold.
    const counted =
      term?.name === "item" && "quantity" in (mirror.journal.get(term.fact)?.terms ?? {});
    onChange(counted ? toggled(next, path.replace(/item$/, "quantity")) : next);
  }

  const chip = (path: string, text: string, term?: Part["term"]) => (
    <button
      type="button"
      class="term"
      disabled={locked}
      aria-pressed={hide.includes(path)}
      aria-label={`Withhold ${text}`}
      onClick={() => toggle(path, term)}
    >
      {text}
    </button>
  );

  return (
    <>
      <p class="quiet">Press any part to keep it to yourself.</p>
      <p class="terms">
        {sentence(mirror, fact).map((part) =>
          part.term && part.role !== "gap" ? (
            chip(part.term.path, part.text, part.term)
          ) : (
            <Sentence parts={[part]} />
          ),
        )}{" "}
        {typeof when === "number" && chip("time", townTime(mirror.about, when))}{" "}
        {typeof cited === "string" && chip("fact", "all that is quoted")}
      </p>
      <div class="preview" aria-live="polite">
        <p class="eyebrow">They will hear</p>
        <p class="prose">
          <Sentence parts={retold(mirror, fact, hide)} />
        </p>
        <p class="quiet">
          {typeof when === "number" && !hide.includes("time")
            ? townTime(mirror.about, when)
            : "Time unknown"}
        </p>
      </div>
    </>
  );
}
