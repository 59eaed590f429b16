import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { ItemIcon } from "../art/items/ItemIcon";
import { TownMap } from "../art/map/TownMap";
import { Portrait } from "../art/people/Portrait";
import { RoomScene } from "../art/scene/RoomScene";
import { stationKey } from "../art/stations/Prop";
import type { Named, RoomView, View } from "../protocol";
import { townHour } from "../words/time";
import { useQuery } from "./api";
import { BoardAtMoment } from "./Board";
import { filters, opened, room, search, tab, viewpoint } from "./place";
import { useShownWorld } from "./state";
import { counted } from "./widgets";

const BOARDS = 2;

interface RoomProps {
  view: RoomView;
  names: Record<string, Named>;
  me?: string;
}

function Room({ view, names, me }: RoomProps) {
  const { world, town } = useShownWorld();
  const { person } = filters;
  function select(id: string): void {
    const station = view.stations?.find((it) => stationKey(it.id) === id);
    const match = view.matches?.find((it) => it.station === station?.id);
    if (match) {
      opened.value = { kind: "game", id: match.id };
    } else if (station) {
      search.value = station.name;
      tab.value = "Games";
    } else if (view.people.some((other) => other.id === id)) {
      person.value = person.value === id ? null : id;
      tab.value = "Events";
    }
  }
  return (
    <RoomScene
      room={view}
      names={names}
      me={me ?? ""}
      hour={townHour(world, town.time)}
      selected={person.value}
      highlight={null}
      roomEvents={[]}
      onSelect={select}
      onExit={(id) => {
        if (!me) room.value = id;
      }}
    />
  );
}

/** The first few games in a room. The Games tab has them all. */
function Boards({ view }: { view: RoomView }) {
  if (!view.matches?.length) return null;
  return (
    <section class="card column" aria-label="Games in this room">
      {view.matches.slice(0, BOARDS).map(({ id }) => (
        <BoardAtMoment key={id} id={id} />
      ))}
    </section>
  );
}

export function Overview() {
  const { world, town } = useShownWorld();
  const inside = useRef<HTMLElement>(null);
  const badges = Object.entries(town.crowds).map(([id, count]) => [id, String(count)] as const);
  return (
    <div class="column">
      <section class="card" aria-label="Town map">
        <div class="caption">
          <h2>From above</h2>
          <span class="faint">The numbers count people. Pick a place to look inside.</span>
        </div>

        <TownMap
          places={world.places}
          here={town.room.id}
          verb="Look inside"
          badges={Object.fromEntries(badges)}
          onPick={(id) => {
            room.value = id;
            inside.current?.scrollIntoView({ block: "nearest" });
          }}
        />
      </section>
      <section class="card" aria-label="Room" ref={inside}>
        <div class="caption">
          <h2>{town.room.name}</h2>
          <span class="faint">{counted(town.crowds[town.room.id] ?? 0, "person", "people")}</span>
        </div>
        <Room view={town.room} names={town.names} />
      </section>
      <Boards view={town.room} />
    </div>
  );
}

function AgentSummary({ view }: { view: View }) {
  const others = view.conversation?.members.filter((id) => id !== view.agent) ?? [];
  const name = (id: string) => view.names[id]?.name ?? "somebody";
  return (
    <dl class="agent-summary">
      <dt>Has</dt>
      <dd>
        <span>
          <Icon name="gold" /> {view.gold} gold
        </span>
        <span>
          <Icon name="rank" /> rank {view.rank}
        </span>
        {view.inventory.map((item) => (
          <span key={item.id}>
            <ItemIcon named={view.names[item.id]} size={24} /> {item.name}
          </span>
        ))}
      </dd>
      <dt>Talking to</dt>
      <dd>
        {others.map(name).join(", ") || "nobody"}
        {view.trade && `, and trading with ${name(view.trade.theirs.agent)}`}
      </dd>
      <dt>Quests</dt>
      <dd>
        {view.quests
          .filter((quest) => !quest.end_reason)
          .map((quest) => quest.title)
          .join("; ") || "none open"}
      </dd>
    </dl>
  );
}

export function AgentView({ id }: { id: string }) {
  const { town } = useShownWorld();
  const name = town.names[id]?.name ?? "somebody";
  const seen = useQuery("eyes", { agent: id, step: town.step });
  const view = seen?.view;
  const caption = useRef<HTMLDivElement>(null);
  useEffect(() => {
    caption.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="column">
      <section class="card" aria-label="Room">
        <div class="caption" ref={caption}>
          <Portrait id={id} named={town.names[id]} size={36} />
          <h2>Through the eyes of {name}</h2>
          <button onClick={() => (viewpoint.value = null)}>See from above</button>
        </div>
        {seen === null && <p class="empty">This world has no such character.</p>}
        {seen && !view && <p class="empty">{name} had not yet come to town.</p>}
        {view && (
          <>
            {seen.present ? (
              <>
                <h3>{view.room.name}</h3>
                <Room view={view.room} names={view.names} me={view.agent} />
              </>
            ) : (
              <p class="empty">{name} was away, and saw nothing.</p>
            )}
            <AgentSummary view={view} />
          </>
        )}
      </section>
      {view && seen.present && <Boards view={view.room} />}
      {view && (
        <section class="card" aria-label="Town map">
          <div class="caption">
            <h2>The town as they knew it</h2>
          </div>

          <TownMap places={view.map} here={view.room.id} verb="Map:" onPick={() => undefined} />
        </section>
      )}
    </div>
  );
}
