import type { Signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Checkbox } from "../widgets/Checkbox";
import { type Choice, Select } from "../widgets/Select";
import { useQuery } from "./api";
import { followLie } from "./Lies";
import { filters, lookThrough, opened, pinned, search, viewpoint } from "./place";
import { useShownWorld } from "./state";
import { counted, Pager, SearchBox, Sentence, usePages, When } from "./widgets";

const HOLD_MS = 4000;

/** Whether a mouse is aiming at something. One that has been left lying there is not. */
function useAiming() {
  const [aiming, setAiming] = useState(false);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  function onPointerMove({ pointerType }: PointerEvent): void {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setAiming(false), HOLD_MS);
    setAiming(pointerType === "mouse");
  }
  return [aiming, { onPointerMove, onPointerLeave: () => setAiming(false) }] as const;
}

const boundTo = (filter: Signal<string | null>) => ({
  value: filter.value ?? "",
  onChange: (value: string) => (filter.value = value || null),
});

/** The masters from above, and through an agent's eyes its own copies. */
export function Feed() {
  const { world, town } = useShownWorld();
  const { person, kind, place, routine } = filters;
  // A live list stands still for the mouse, or its rows would slide away from a click.
  const [aiming, pointer] = useAiming();
  const held = aiming && world.live && !pinned.value;
  const step = useRef(town.step);
  if (!held) step.current = town.step;
  const [agent, picked] = [viewpoint.value, person.value];
  const filter = {
    text: search.value,
    kind: kind.value,
    room: place.value,
    routine: routine.value === "shown",
    person: picked,
  };
  const kinds = Object.entries(world.kinds).sort(([, a], [, b]) => a.localeCompare(b));
  const places = world.places.map(({ id, name }): Choice => [id, name]);
  const pages = usePages(filter);
  const feed = useQuery("feed", { ...filter, agent, step: step.current, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <SearchBox />
        <Select label="Kind" blank="Any kind" choices={kinds} {...boundTo(kind)} />
        <Select label="Place" blank="Any place" choices={places} {...boundTo(place)} />
        <Checkbox
          class="faint"
          checked={filter.routine}
          onToggle={() => (routine.value = filter.routine ? "hidden" : "shown")}
        >
          Show moves and sightings{!!feed?.folded && ` (${feed.folded} folded away)`}
        </Checkbox>
        {picked && (
          <span class="picked">
            <button onClick={() => (person.value = null)} title="Show everybody's again">
              Only {town.names[picked]?.name ?? "somebody"} <Icon name="close" size={14} />
            </button>
            {picked !== agent && (
              <button onClick={() => lookThrough(picked)}>
                <Icon name="eye" size={16} /> Through their eyes
              </button>
            )}
          </span>
        )}
      </div>
      <p class="held">{held && <span>Held still while you point</span>}</p>
      <ul class="rows" key={pages.cursor} aria-label={agent ? "Journal" : "Events"} {...pointer}>
        {feed?.rows.map((row) => (
          <li key={row.id}>
            <button
              class={row.crime ? "record crime" : "record"}
              onClick={() =>
                row.lie ? followLie(row.lie) : (opened.value = { kind: "fact", id: row.id })
              }
            >
              <When time={row.time} />
              <span>
                <Sentence text={row.sentence} />
                <small>
                  {row.label}
                  {row.crime && ", a crime"} ·{" "}
                  <span class={row.hearsay ? "hearsay" : ""}>{row.reach}</span>
                </small>
                {row.accounts.map((account, at) => (
                  <small key={at} class={account.rejected ? "account rejected" : "account"}>
                    <strong>{account.source}:</strong> <Sentence text={account.sentence} />
                    {account.rejected && <em> Not believed.</em>}
                  </small>
                ))}
              </span>
              {row.mark && <span class="tag lie">{row.mark}</span>}
            </button>
          </li>
        ))}
        {feed?.rows.length === 0 && (
          <li class="empty">
            {feed.next === null ? "Nothing to show." : "Nothing in this stretch. Try older."}
            {feed.folded > 0 && ` ${counted(feed.folded, "routine event")} folded away.`}
          </li>
        )}
      </ul>
      <Pager pages={pages} next={feed?.next ?? null} />
    </>
  );
}
