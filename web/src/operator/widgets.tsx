import { useState } from "preact/hooks";
import { elapsed, townTime } from "../words/time";
import { queryError } from "./api";
import { goTo, opened, search, TEXT_LENGTH } from "./place";
import { notice, useShownWorld } from "./state";

const GAP = /\[(someone|some place|something|some|a quest|some reason|someone other than [^\]]+)\]/;

/** A sentence from the server, with its masked terms drawn as gaps. */
export const Sentence = ({ text }: { text: string }) =>
  text.split(GAP).map((part, at) =>
    at % 2 ? (
      <span key={at} class="gap">
        {part}
      </span>
    ) : (
      part
    ),
  );

export function When({ time }: { time: number | null }) {
  const { world } = useShownWorld();
  return time === null ? (
    <span class="when gap">some time</span>
  ) : (
    <span class="when" title={townTime(world, time)}>
      {elapsed(time)}
    </span>
  );
}

export const Trace = ({ id }: { id: string }) => (
  <button class="link" onClick={() => (opened.value = { kind: "fact", id })}>
    See how it spread
  </button>
);

export const Jump = ({ step }: { step: number }) => (
  <button
    class="link"
    onClick={() => {
      goTo(step);
      opened.value = null;
    }}
  >
    Go to that moment
  </button>
);

export const SearchBox = () => (
  <input
    type="search"
    aria-label="Search"
    placeholder="Search names, things, words"
    maxLength={TEXT_LENGTH}
    value={search.value}
    onInput={(event) => (search.value = event.currentTarget.value)}
  />
);

/** In place of an answer that has yet to come, or that never will. */
export const Awaited = ({ answer }: { answer: null | undefined }) => (
  <p class="empty">{answer === null ? "This world has no such thing." : "Tracing it…"}</p>
);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;

export interface Pages {
  cursor: number | undefined;
  turn: (cursors: number[]) => void;
  cursors: number[];
}

/** Where a list has been paged to. It goes back to the first page when `subject` changes. */
export function usePages(...subject: unknown[]): Pages {
  const about = JSON.stringify(subject);
  const [kept, keep] = useState({ about, cursors: [] as number[] });
  const cursors = kept.about === about ? kept.cursors : [];
  return { cursor: cursors.at(-1), cursors, turn: (to) => keep({ about, cursors: to }) };
}

interface PagerProps {
  pages: Pages;
  next: number | null;
  words?: [back: string, on: string];
}

export function Pager({ pages: { cursors, turn }, next, words = ["Newer", "Older"] }: PagerProps) {
  if (!cursors.length && next === null) return null;
  return (
    <div class="pager" data-repeats>
      <button disabled={!cursors.length} onClick={() => turn(cursors.slice(0, -1))}>
        {words[0]}
      </button>
      <button disabled={next === null} onClick={() => turn([...cursors, next ?? 0])}>
        {words[1]}
      </button>
    </div>
  );
}

/** Under the page's heading: what is wrong, and what came of the last order. */
export const Messages = ({ fault }: { fault?: string }) => (
  <>
    <p role="alert" class="banner">
      {fault ?? (queryError.value && `${queryError.value} What you see may be out of date.`)}
    </p>
    <p role="status" class="toast">
      {notice.value}
    </p>
  </>
);
