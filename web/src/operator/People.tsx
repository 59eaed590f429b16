import { Icon } from "../art/Icon";
import { Portrait } from "../art/people/Portrait";
import type { Named } from "../protocol";
import { elapsed } from "../words/time";
import { ban, kick, unban } from "./orders";
import { lookThrough, pinned, search } from "./place";
import type { Party, Person } from "./replies";
import { useShownWorld } from "./state";
import { counted, SearchBox } from "./widgets";

const named = ({ name, faction, leader }: Person): Named => ({
  kind: "agent",
  name,
  leader,
  faction: faction ?? undefined,
});

/** The log's reader does not know who is connected, so those two words are looked for here. */
export function peopleSearch() {
  const words = search.value.split(/\s+/);
  const presence = words.find((word) => /^(on|off)line$/i.test(word));
  const text = words.filter((word) => word !== presence).join(" ");
  return { text, online: presence === undefined ? null : /^on/i.test(presence) };
}

/** Both buttons keep their places, so that neither comes under a pointer meant for the other. */
export function Sanctions({ id, name }: Party) {
  const { town, status } = useShownWorld();
  if (!status) return null;
  const [word, act] = town.banned.includes(id) ? ["Unban", unban] : ["Ban", ban];
  return (
    <>
      <button
        class="danger"
        aria-label={`Kick ${name}`}
        disabled={!status.online.includes(id)}
        onClick={() => void kick(name)}
      >
        Kick
      </button>
      <button class="danger ban" aria-label={`${word} ${name}`} onClick={() => void act(name)}>
        {word}
      </button>
    </>
  );
}

function Presence({ id }: { id: string }) {
  const { town, status } = useShownWorld();
  if (town.banned.includes(id)) return <span class="tag failed">banned</span>;
  return status?.online.includes(id) ? (
    <span class="tag live">online</span>
  ) : (
    <span class="tag">offline</span>
  );
}

export function People() {
  const { town, status } = useShownWorld();
  // The log does not say who was connected, so a past moment has nothing of that.
  const now = pinned.value ? null : status;
  const { online } = peopleSearch();
  const people = town.people.filter(
    ({ id }) => online === null || online === now?.online.includes(id),
  );
  return (
    <>
      <div class="filters">
        <SearchBox />
        {status && !now && (
          <p class="faint">
            As they were at {elapsed(town.time)}. Go back to now to see who is online.
          </p>
        )}
      </div>
      <ul class="rows" aria-label="People">
        {people.map((who) => (
          <li key={who.id} class="person">
            <Portrait id={who.id} named={named(who)} size={40} />
            <span>
              <strong translate={false}>{who.name}</strong> {now && <Presence id={who.id} />}
              <small>{who.description}</small>
            </span>
            <button
              aria-label={`Look through the eyes of ${who.name}`}
              onClick={() => lookThrough(who.id)}
            >
              <Icon name="eye" size={16} /> Eyes
            </button>
            {now && <Sanctions id={who.id} name={who.name} />}
          </li>
        ))}
        {people.length === 0 && <li class="empty">Nobody.</li>}
        {town.unlisted > 0 && (
          <li class="empty">And {counted(town.unlisted, "other")}. Search to find them.</li>
        )}
      </ul>
    </>
  );
}
