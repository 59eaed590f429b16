import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { factFilter, isRoutine, type Query } from "../../mirror/factFilter";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Checkbox } from "../../widgets/Checkbox";
import { WordSearch } from "../../words/search";
import { FactLine } from "./FactLine";

interface Props {
  query: Query;
  rows: number;
  /** Set inside a dialog, where a gap cannot open another. */
  picking?: boolean;
  control: (fact: FactCopy) => ComponentChildren;
}

/** One page of the facts that fit a query. However long the journal, only `rows` are drawn. */
export function FactList({ query, rows, picking, control }: Props) {
  const player = usePlayer();
  const { mirror } = player;
  const [routine, setRoutine] = useState(false);
  // A place and not a page number, so that news does not shift the page being read.
  const [top, setTop] = useState(Infinity);
  const list = useRef<HTMLDivElement>(null);
  const asked = JSON.stringify(query);
  useEffect(() => setTop(Infinity), [asked, routine]);

  const search = useMemo(() => new WordSearch(mirror), [mirror]);
  const [filtered, worded] = [factFilter(mirror, query), search.for(query.words)];
  const fitting = mirror.journal.select((fact) => filtered(fact) && worded(fact));
  const folds = !query.kind || query.kind.startsWith(":");
  const notable = folds ? fitting.filter(({ fact }) => !isRoutine(fact)) : fitting;
  // A search that finds only routine facts was meant to find them.
  const onlyRoutine = query.words.trim() !== "" && notable.length === 0;
  const found = routine || onlyRoutine ? fitting : notable;
  const start = Math.max(
    0,
    found.findIndex(({ at }) => at <= top),
  );
  const page = found.slice(start, start + rows);

  const unread = mirror.journal.earlier.value;
  const narrowed = Object.values(query).some(Boolean);
  const nearEnd = start + 2 * rows > found.length;
  useEffect(() => {
    if (unread !== null && (narrowed || nearEnd)) void player.readEarlier(1);
  }, [player, unread, narrowed, nearEnd]);

  function turnTo(index: number) {
    setTop(index > 0 ? (found[index]?.at ?? top) : Infinity);
    list.current?.scrollIntoView({ block: "nearest" });
  }

  const count = (number: number) => number.toLocaleString("en-GB");
  const folded = fitting.length - notable.length;
  return (
    <>
      <div ref={list}>
        {folded > 0 && !onlyRoutine && (
          <Checkbox class="toggle quiet" checked={routine} onToggle={() => setRoutine(!routine)}>
            Show comings, goings and chatter ({count(folded)})
          </Checkbox>
        )}
      </div>
      {found.length === 0 && unread === null && (
        <p class="quiet">{narrowed ? "Nothing that you know fits." : "Nothing of note yet."}</p>
      )}
      <ul class="facts">
        {page.map(({ fact }) => (
          <li key={fact.id} class="row">
            <FactLine fact={fact} askable={!picking} />
            {control(fact)}
          </li>
        ))}
      </ul>
      {unread !== null && narrowed && <p class="quiet">Searching older pages…</p>}
      {found.length > rows && (
        <div class="row pager">
          <button type="button" aria-disabled={start === 0} onClick={() => turnTo(start - rows)}>
            Newer
          </button>
          <span class="quiet">
            {count(start + 1)}–{count(start + page.length)} of {count(found.length)}
            {unread !== null && "+"}
          </span>
          <button
            type="button"
            aria-disabled={start + rows >= found.length}
            onClick={() => turnTo(start + rows)}
          >
            Older
          </button>
        </div>
      )}
    </>
  );
}
