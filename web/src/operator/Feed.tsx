import { useRef, useState } from "preact/hooks";
import { Icon } from "../art";
import type { FactRow } from "./answers";
import { useAnswer } from "./api";
import { counted, Pager, Sentence, usePages, When } from "./bits";
import { eyes, opened, person, useSight } from "./state";

const spaced = (name: string): string =>
  name.replace(/(?<=[a-z])[A-Z]/g, (c) => ` ${c.toLowerCase()}`);

function reach({ holders, told, source }: FactRow): string {
  if (holders === undefined) return source ? `heard from ${source}` : "saw it";
  return `known to ${holders}${told ? `, ${told} by hearsay` : ""}`;
}

/** The masters from above, and through an agent's eyes its own copies. */
export function Feed() {
  const { world, town } = useSight();
  const [filter, setFilter] = useState({ text: "", kind: "", room: "", routine: false });
  // A live list stands still under the mouse, or its rows would slide away from a click.
  const [hovered, setHovered] = useState(false);
  const step = useRef(town.step);
  if (!hovered || !world.live) step.current = town.step;
  const agent = eyes.value?.id;
  const pages = usePages(filter, person.value?.id);
  const feed = useAnswer("feed", {
    ...filter,
    agent,
    person: person.value?.id,
    step: step.current,
    cursor: pages.cursor,
  });
  const change = (part: Partial<typeof filter>) => setFilter({ ...filter, ...part });
  const picked = person.value;
  return (
    <>
      <div class="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search names, things, words"
          maxLength={200}
          value={filter.text}
          onInput={(event) => change({ text: event.currentTarget.value })}
        />
        <select aria-label="Kind" onChange={(event) => change({ kind: event.currentTarget.value })}>
          <option value="">Any kind</option>
          {world.predicates
            .map(({ name }) => name)
            .sort()
            .map((name) => (
              <option key={name} value={name}>
                {spaced(name)}
              </option>
            ))}
        </select>
        <select
          aria-label="Place"
          onChange={(event) => change({ room: event.currentTarget.value })}
        >
          <option value="">Any place</option>
          {world.places.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <label class="faint">
          <input
            type="checkbox"
            checked={filter.routine}
            onChange={(event) => change({ routine: event.currentTarget.checked })}
          />
          Show moves and sightings{!!feed?.folded && ` (${feed.folded} folded away)`}
        </label>
        {picked && (
          <span class="picked">
            <button onClick={() => (person.value = null)} title="Show everybody's again">
              Only {picked.name} <Icon name="close" size={14} />
            </button>
            {picked.id !== agent && (
              <button
                onClick={() => {
                  eyes.value = picked;
                  person.value = null;
                }}
              >
                <Icon name="eye" size={16} /> Through their eyes
              </button>
            )}
          </span>
        )}
      </div>
      <ul
        class="rows"
        key={pages.cursor}
        aria-label={agent ? "Journal" : "Events"}
        onPointerEnter={(event) => setHovered(event.pointerType === "mouse")}
        onPointerLeave={() => setHovered(false)}
      >
        {feed?.rows.map((row) => (
          <li key={row.id}>
            <button
              class={row.crime ? "row crime" : "row"}
              onClick={() => (opened.value = { kind: "fact", id: row.id })}
            >
              <When time={row.time} />
              <span>
                <Sentence text={row.sentence} />
                <small class={row.told || row.source ? "hearsay" : ""}>{reach(row)}</small>
              </span>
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
