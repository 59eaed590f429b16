import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { factFilter, isRoutine, type Query } from "../../mirror/factFilter";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { Checkbox } from "../../widgets/Checkbox";
import { t } from "../../words/catalogue";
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
  // Under a curfew, even coming and going is a crime.
  const folds = !query.kind || (query.kind.startsWith(":") && query.kind !== ":crime");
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

  const range = { first: start + 1, last: start + page.length, count: found.length };
  const folded = fitting.length - notable.length;
  return (
    <>
      <div ref={list}>
        {folded > 0 && !onlyRoutine && (
          <Checkbox class="toggle quiet" checked={routine} onToggle={() => setRoutine(!routine)}>
            {t("page-journal-routine", { count: folded })}
          </Checkbox>
        )}
      </div>
      {found.length === 0 && unread === null && (
        <p class="quiet">{narrowed ? t("page-journal-no-fit") : t("page-journal-empty")}</p>
      )}
      <ul class="facts">
        {page.map(({ fact }) => (
          <li key={fact.id} class="row">
            <FactLine fact={fact} askable={!picking} />
            {control(fact)}
          </li>
        ))}
      </ul>
      {unread !== null && narrowed && <p class="quiet">{t("page-journal-searching")}</p>}
      {found.length > rows && (
        <div class="row pager">
          <button type="button" aria-disabled={start === 0} onClick={() => turnTo(start - rows)}>
            {t("page-journal-newer")}
          </button>
          <span class="quiet">
            {t("page-journal-range", range)}
            {unread !== null && "+"}
          </span>
          <button
            type="button"
            aria-disabled={start + rows >= found.length}
            onClick={() => turnTo(start + rows)}
          >
            {t("page-journal-older")}
          </button>
        </div>
      )}
    </>
  );
}
