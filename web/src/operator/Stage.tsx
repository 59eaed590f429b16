import { useEffect, useRef } from "preact/hooks";
import { Icon, ItemIcon, Portrait, Scene, TownMap } from "../art";
import type { Named, RoomView, View } from "../protocol";
import type { Party } from "./answers";
import { useAnswer } from "./api";
import { counted } from "./bits";
import { eyes, person, room, tab, useSight } from "./state";

interface RoomProps {
  view: RoomView;
  names: Record<string, Named>;
  me?: string;
}

function Room({ view, names, me }: RoomProps) {
  const { world, town } = useSight();
  return (
    <Scene
      room={view}
      names={names}
      me={me ?? ""}
      hour={(world.start_hour + town.time / world.seconds_per_hour) % 24}
      selected={person.value?.id ?? null}
      highlight={null}
      cues={[]}
      onSelect={(id) => {
        const picked = view.people.find((other) => other.id === id);
        if (!picked) return;
        person.value = person.value?.id === id ? null : picked;
        tab.value = "Events";
      }}
      onExit={(id) => {
        if (!me) room.value = id;
      }}
    />
  );
}

export function Above() {
  const { world, town } = useSight();
  const inside = useRef<HTMLElement>(null);
  // It opens on the busiest room, and must not hop about as the crowd does.
  useEffect(() => {
    room.value ??= town.room.id;
  }, []);
  const badges = Object.entries(town.crowds).map(([id, count]) => [id, String(count)] as const);
  return (
    <div class="stage">
      <section class="card" aria-label="Town map">
        <div class="caption">
          <h2>From above</h2>
          <span class="faint">The numbers count people. Pick a place to look inside.</span>
        </div>
        <div class="map">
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
        </div>
      </section>
      <section class="card" aria-label="Room" ref={inside}>
        <div class="caption">
          <h2>{town.room.name}</h2>
          <span class="faint">{counted(town.crowds[town.room.id] ?? 0, "person", "people")}</span>
        </div>
        <Room view={town.room} names={town.names} />
      </section>
    </div>
  );
}

function Affairs({ view }: { view: View }) {
  const others = view.conversation?.members.filter((id) => id !== view.agent) ?? [];
  const name = (id: string) => view.names[id]?.name ?? "somebody";
  return (
    <dl class="affairs">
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

export function Through({ who }: { who: Party }) {
  const { town } = useSight();
  const seen = useAnswer("eyes", { agent: who.id, step: town.step });
  const view = seen?.view;
  const caption = useRef<HTMLDivElement>(null);
  useEffect(() => {
    caption.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="stage">
      <section class="card" aria-label="Room">
        <div class="caption" ref={caption}>
          <Portrait id={who.id} named={view?.names[who.id]} size={36} />
          <h2>Through the eyes of {who.name}</h2>
          <button onClick={() => (eyes.value = null)}>See from above</button>
        </div>
        {seen && !view && <p class="empty">{who.name} had not yet come to town.</p>}
        {view && (
          <>
            {seen.present ? (
              <>
                <h3>{view.room.name}</h3>
                <Room view={view.room} names={view.names} me={view.agent} />
              </>
            ) : (
              <p class="empty">{who.name} was away, and saw nothing.</p>
            )}
            <Affairs view={view} />
          </>
        )}
      </section>
      {view && (
        <section class="card" aria-label="Town map">
          <div class="caption">
            <h2>The town as they knew it</h2>
          </div>
          <div class="map">
            <TownMap places={view.map} here={view.room.id} verb="Map:" onPick={() => undefined} />
          </div>
        </section>
      )}
    </div>
  );
}
