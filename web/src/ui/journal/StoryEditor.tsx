import { inAccount } from "../../mirror/accounts";
import {
  asHeard,
  type Story,
  type Value,
  WHOLE,
  withChanged,
  withHidden,
} from "../../mirror/story";
import { useDraft } from "../../page/drafts";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Sentence } from "../../widgets/Sentence";
import { t } from "../../words/catalogue";
import { citation, marking, type Part, retold, sentence, termWords } from "../../words/facts";
import { townTime } from "../../words/time";
import { AccountChoice, Candour, departures, Reminder } from "./StoryNotes";
import { TermChoice } from "./TermChoice";

interface Props {
  fact: FactCopy;
  story: Story;
  onChange: (story: Story) => void;
  /** The words are on their way, so striking one out would not keep it back. */
  locked?: boolean;
  /** Terms can only be withheld, even in a town with lies. */
  fixed?: boolean;
}

type Term = NonNullable<Part["term"]>;

/** How a fact is to be told, how to change that, and how to forget it once it is told. */
export function useStory(name: string, atFirst: Story = WHOLE) {
  const [story, setStory] = useDraft<Story | null>(`story:${name}`, null);
  return [story ?? atFirst, setStory, () => setStory(null)] as const;
}

/** A fact whose terms can be struck out or changed, above what the listener would get. */
export function StoryEditor(props: Props) {
  const { fact, story, onChange, locked, fixed } = props;
  const { mirror } = usePlayer();
  const lies = mirror.about.lies && !fixed;
  const heard = asHeard(fact, story);
  const when = heard.seen ?? heard.terms.time;
  const departs = lies ? departures(fact, story) : [];
  return (
    <>
      {lies && <AccountChoice {...{ fact, story, onChange, locked }} />}
      <p class="quiet">{t(lies ? "page-journal-change-help" : "page-journal-withhold-help")}</p>
      <Terms {...props} fixed={!lies} />
      <div
        class={departs.length || fact.invented ? "preview untrue" : "preview"}
        aria-live="polite"
      >
        <p class="eyebrow">{t("page-journal-will-hear")}</p>
        <p class="prose">
          <Sentence parts={marking(retold(mirror, fact, story), departs)} />
        </p>
        <p class="quiet">
          {typeof when === "number" && !story.hide.includes("time")
            ? townTime(mirror.about, when)
            : t("page-journal-time-unknown")}
        </p>
        {lies && <Candour fact={fact} story={story} />}
      </div>
      {lies && <Reminder {...{ fact, story, onChange, locked }} />}
    </>
  );
}

function Terms({ fact, story, onChange, locked, fixed }: Props) {
  const { mirror } = usePlayer();
  const held = inAccount(fact, story.account);
  const when = held.seen ?? held.terms.time;

  /** The layer of the story that has this term. */
  function holder({ path }: Term): FactCopy | undefined {
    const outer = path.split(".").slice(0, -1);
    return outer.reduce<FactCopy | undefined>((it) => it && citation(mirror, it), held);
  }
  const sibling = ({ path, name }: Term, other: string) => path.slice(0, -name.length) + other;
  const isCounted = (term: Term) =>
    term.name === "item" && "quantity" in (holder(term)?.terms ?? {});

  function toggle(term: Term) {
    const hidden = !story.hide.includes(term.path);
    let next = withHidden(story, term.path, hidden);
    // "Something" with its amount would still give away a pile of gold.
    if (isCounted(term)) next = withHidden(next, sibling(term, "quantity"), hidden);
    onChange(next);
  }

  function change(term: Term, value: Value | undefined) {
    let next = withChanged(story, term.path, value);
    const also = (name: string, to: Value) =>
      withChanged(next, sibling(term, name), value === undefined ? undefined : to);
    if (isCounted(term)) next = also("quantity", 1);
    if (term.name === "time" && held.predicate === "LocatedIn") next = also("seen", value ?? null);
    onChange(next);
  }

  function chip(term: Term, text: string, isGap = false) {
    const word = isGap ? (
      <Sentence parts={[{ text, role: "gap" }]} />
    ) : (
      <button
        type="button"
        class="term"
        disabled={locked}
        aria-pressed={story.hide.includes(term.path)}
        aria-label={t("page-journal-withhold", { words: text })}
        onClick={() => toggle(term)}
      >
        {text}
      </button>
    );
    const layer = holder(term);
    const kind = layer && mirror.spec(layer.predicate)?.terms[term.name];
    // Only a fact that records what was said can misquote it.
    const quotable = layer === held || "said" in (mirror.spec(held.predicate)?.terms ?? {});
    if (fixed || !kind || !quotable) return word;
    return (
      <TermChoice
        label={
          isGap
            ? t("page-journal-guess", { term: termWords(term.name) })
            : t("page-journal-change", { words: text })
        }
        kind={kind}
        was={layer.terms[term.name]}
        blank={isGap ? t("page-journal-leave-gap") : t("page-journal-keep", { words: text })}
        value={story.alter?.[term.path]}
        locked={locked}
        onChange={(value) => change(term, value)}
      >
        {word}
      </TermChoice>
    );
  }

  const outer = (name: string) => ({ fact: fact.id, name, path: name });
  return (
    <p class="terms">
      {sentence(mirror, held).map((part) =>
        part.term && !(fixed && part.role === "gap") ? (
          chip(part.term, part.text, part.role === "gap")
        ) : (
          <Sentence parts={[part]} />
        ),
      )}{" "}
      {typeof when === "number"
        ? chip(outer("time"), townTime(mirror.about, when))
        : !fixed && chip(outer("time"), t("gap-time"), true)}{" "}
      {typeof held.terms.fact === "string" && chip(outer("fact"), t("page-journal-all-quoted"))}
    </p>
  );
}
