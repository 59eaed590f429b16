import { useEffect } from "preact/hooks";
import { Icon, Portrait } from "../art";
import type { Named } from "../protocol";
import type { Person } from "./answers";
import { counted } from "./bits";
import { kick } from "./orders";
import { eyes, nameSought, person, tab, useSight } from "./state";

const named = ({ name, faction, leader }: Person): Named => ({
  kind: "agent",
  name,
  leader,
  faction: faction ?? undefined,
});

export function People() {
  const { world, town, status } = useSight();
  useEffect(() => () => (nameSought.value = ""), []);
  const online = new Set(status?.online);
  const describe = (who: Person): string =>
    [
      who.cast ? "bot" : "player",
      world.factions.find(({ id }) => id === who.faction)?.name,
      who.leader ? "leader" : who.faction && `rank ${who.rank}`,
      `${who.gold} gold`,
      who.present ? world.places.find(({ id }) => id === who.room)?.name : "away",
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <>
      <div class="filters">
        <input
          type="search"
          aria-label="Name"
          placeholder="Search by name"
          maxLength={200}
          onInput={(event) => (nameSought.value = event.currentTarget.value)}
        />
      </div>
      <ul class="rows" aria-label="People">
        {town.people.map((who) => (
          <li key={who.id} class="person">
            <Portrait id={who.id} named={named(who)} size={40} />
            <span>
              <strong>{who.name}</strong>{" "}
              {status && (
                <span class={online.has(who.id) ? "tag live" : "tag"}>
                  {online.has(who.id) ? "online" : "offline"}
                </span>
              )}
              <small>{describe(who)}</small>
            </span>
            <button
              aria-label={`Look through the eyes of ${who.name}`}
              onClick={() => {
                eyes.value = who;
                person.value = null;
                tab.value = "Events";
              }}
            >
              <Icon name="eye" size={16} /> Eyes
            </button>
            {online.has(who.id) && (
              <button class="danger" aria-label={`Kick ${who.name}`} onClick={() => kick(who.name)}>
                Kick
              </button>
            )}
          </li>
        ))}
        {town.people.length === 0 && <li class="empty">Nobody.</li>}
        {town.unlisted > 0 && (
          <li class="empty">And {counted(town.unlisted, "other")}. Search to find them.</li>
        )}
      </ul>
    </>
  );
}
