import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { isBelieved } from "../../mirror/accounts";
import { isCrime } from "../../mirror/law";
import type { Mirror } from "../../mirror/mirror";
import type { Value } from "../../mirror/story";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { type Choice, choicesOf, Select } from "../../widgets/Select";
import { t } from "../../words/catalogue";
import { phraseOf } from "../../words/names";
import { plain, sentence } from "../../words/facts";
import { townTime } from "../../words/time";

const AMOUNTS = [1, 2, 3, 5, 10, 15, 20, 30, 50, 100];
const SECONDS_AGO = [0, 30, 60, 120, 300, 600, 1200, 2400];
const CRIMES_OFFERED = 5;

/** What a story can put in a term: only what the player has heard of. Other kinds have none. */
export function useValues(kind: string): Choice[] {
  const { mirror } = usePlayer();
  // The last update's time, since the server refuses one that has not come. Held so the list is still.
  const [now] = useState(mirror.scene.peek().now);
  if (kind === "agent" || kind === "item" || kind === "room") {
    return choicesOf(mirror, mirror.known(kind));
  }
  if (kind === "number") return AMOUNTS.map((amount) => [String(amount), String(amount)]);
  return kind === "time" ? moments(mirror, now) : [];
}

/** An alibi needs the very moment of a crime. */
function moments(mirror: Mirror, now: number): Choice[] {
  const crimes = mirror.journal.select(
    (fact) => isBelieved(fact) && "time" in fact.terms && isCrime(mirror, fact),
    CRIMES_OFFERED,
  );
  const at = (moment: number, fact?: FactCopy): Choice => {
    const time = townTime(mirror.about, moment);
    return [
      String(moment),
      fact ? t("page-journal-moment-of", { time, fact: plain(sentence(mirror, fact)) }) : time,
    ];
  };
  const choices = [
    ...SECONDS_AGO.filter((ago) => ago <= now).map((ago) =>
      at(Math.floor((now - ago) * 1000) / 1000),
    ),
    ...crimes.map(({ fact }) => at(Number(fact.terms.time), fact)),
  ];
  return [...new Map(choices)];
}

export const parsedValue = (kind: string, chosen: string): Value =>
  kind === "time" || kind === "number" ? Number(chosen) : chosen;

export function valueWords(mirror: Mirror, kind: string, value: Value): string {
  if (typeof value === "string") return phraseOf(mirror, value);
  return kind === "time" ? townTime(mirror.about, Number(value)) : String(value);
}

interface Props {
  label: string;
  kind: string;
  /** The value that it has unless it is changed, and the choice that goes back to that. */
  was: unknown;
  blank: string;
  value: Value | undefined;
  locked?: boolean;
  onChange: (value: Value | undefined) => void;
  children: ComponentChildren;
}

/** A word of a sentence, with a pen that opens a list of others. */
export function TermChoice({ label, kind, was, blank, value, locked, onChange, children }: Props) {
  const { mirror } = usePlayer();
  const choices = useValues(kind).filter(([id]) => !mirror.alike(id, String(was)));
  if (!choices.length) return children;
  const words = value === undefined ? undefined : valueWords(mirror, kind, value);
  const isListed = choices.some(([id]) => id === String(value));
  return (
    <span class={words ? "changeable changed" : "changeable"}>
      {!words && children}
      <span class="pen">
        {words} <Icon name="pen" size={15} />
        <Select
          {...{ label, blank }}
          choices={words && !isListed ? [[String(value), words], ...choices] : choices}
          disabled={locked}
          value={String(value ?? "")}
          onChange={(chosen) => onChange(chosen ? parsedValue(kind, chosen) : undefined)}
        />
      </span>
    </span>
  );
}
