import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RoomView } from "../../protocol";
import { t } from "../../words/catalogue";
import { Backdrop } from "../backdrops/Backdrop";
import { isSideways, mayMove, useSize } from "../hooks";
import { stationKey } from "../stations/Prop";
import type { SceneProps } from "../types";
import { arrange, bearing, fit, type FloorPlan, measure, type Spot } from "./layout";
import { ConversationRing, FloorItem, Leaver, Person } from "./Occupants";
import { Bubble, Captions, DeedAnimation, gestureOf } from "./RoomEvents";
import { Signs } from "./Signs";
import { StationButton } from "./StationButton";
import "./scene.css";
import "./signs.css";
import "./room-events.css";

const NAME_HEIGHT = 28;

interface Visit {
  room: RoomView;
  heading?: Spot;
  plan?: FloorPlan;
  stale: Set<string>;
}

/**
 * The room, drawn, with a button for each person, item and exit. It is as tall as it likes, unless
 * the page gives it a height; then it fits that, and scrolls only for a crowd.
 */
export function RoomScene(props: SceneProps) {
  const { room, roomEvents } = props;
  const { ref, width, height, remeasure } = useSize();
  const shownRoom = useRef<Visit>({ room, stale: new Set() });
  const played = useRef(roomEvents);
  const leaving = useRef(false);
  if (shownRoom.current.room.id !== room.id) {
    const heading = bearing(shownRoom.current.room.position, room.position);
    shownRoom.current = { room, heading, stale: new Set(played.current.map(({ id }) => id)) };
  }
  played.current = roomEvents;

  const low = isSideways();
  const plan = useMemo(
    () => arrange(room, props.me, width, low, shownRoom.current.plan),
    [room, props.me, width, low],
  );
  shownRoom.current.plan = plan;
  const comfortable = measure(plan).height;
  useLayoutEffect(remeasure, [comfortable]);

  // The sign that had the focus is gone with its room, and the keyboard would start from the top.
  useLayoutEffect(() => {
    if (leaving.current && document.activeElement === document.body)
      ref.current?.focus({ preventScroll: true });
    leaving.current = false;
  }, [room.id]);

  const onExit = (id: string) => {
    leaving.current = true;
    props.onExit(id);
  };
  const { heading, stale } = shownRoom.current;
  return (
    <div
      ref={ref}
      class="art-scene"
      role="group"
      aria-label={t("art-view-of", { room: room.name })}
      tabIndex={-1}
    >
      <div style={{ height: `${comfortable}px` }} />
      {width > 0 && height > 0 && (
        <RoomContents
          key={room.id}
          {...props}
          roomEvents={roomEvents.filter(({ id }) => !stale.has(id))}
          onExit={onExit}
          plan={plan}
          height={height}
          heading={heading}
        />
      )}
    </div>
  );
}

/** Who has left since the last render, until `forget` is told that they are out of sight. */
function useLeavers(room: RoomView) {
  const [, refresh] = useState({});
  const present = useRef<string[]>([]);
  const leavers = useRef(new Set<string>()).current;
  const ids = room.people.map(({ id }) => id);
  if (present.current.some((id) => !ids.includes(id)) && mayMove())
    present.current.forEach((id) => leavers.add(id));
  ids.forEach((id) => leavers.delete(id));
  present.current = ids;
  const forget = (id: string) => {
    leavers.delete(id);
    refresh({});
  };
  return [[...leavers], forget] as const;
}

type ContentsProps = SceneProps & { plan: FloorPlan; height: number; heading?: Spot };

/** One visit to one room. `heading` is the way that the viewer walked to get here. */
function RoomContents({ plan, height, heading, ...scene }: ContentsProps) {
  const { room, names, me, hour, selected, highlight, roomEvents, onSelect, onExit } = scene;
  const { width } = plan;
  const layout = useMemo(() => fit(plan, room, height), [plan, height]);
  const shown = useRef(false);
  const opening = !shown.current;
  shown.current = true;
  const spots = useRef(new Map<string, Spot>()).current;
  layout.spots.forEach((spot, id) => spots.set(id, spot));
  const [leavers, forget] = useLeavers(room);

  // Where the scene has to scroll, it shows what the next step is about.
  const viewport = useRef<HTMLDivElement>(null);
  const sought = layout.spots.get(highlight ?? "")?.y;
  useLayoutEffect(() => {
    if (sought !== undefined) viewport.current?.scrollTo(0, sought + NAME_HEIGHT - height);
  }, [highlight, sought === undefined]);

  const spotOf = (id: string) => spots.get(id) ?? { x: 0, y: 0 };
  const reach = Math.hypot(heading?.x ?? 0, heading?.y ?? 0) || 1;
  const [dx, dy] = [(heading?.x ?? 0) / reach, (heading?.y ?? 0) / reach];
  const entrance = (id: string) => {
    if (!opening) return "edge";
    return id === me
      ? { x: spotOf(id).x - (dx * width) / 2, y: spotOf(id).y - dy * 110 }
      : undefined;
  };
  const choosable = (id: string) => ({
    named: names[id],
    spot: spotOf(id),
    layout,
    choice: {
      "aria-pressed": id === selected,
      "data-highlight": id === highlight || undefined,
      onClick: () => onSelect(id),
    },
  });
  const spoken = roomEvents.filter(
    ({ kind, agent }) => kind !== "deed" && layout.people.has(agent ?? ""),
  );
  const deeds = roomEvents.filter(({ kind }) => kind === "deed");
  const bubbles = [...new Map(spoken.map((roomEvent) => [roomEvent.agent, roomEvent])).values()];
  const gestures = new Map(bubbles.map((roomEvent) => [roomEvent.agent, gestureOf(roomEvent)]));
  const setting = { names, layout, spots };
  const signs = { room, layout, highlight, onExit };
  const style = {
    height: `${layout.height}px`,
    "--stature": `${layout.stature}px`,
    "--cell": `${layout.cell}px`,
    "--slot": `${layout.slot}px`,
    "--from": `${Math.round(dx * 36)}px ${Math.round(dy * 24)}px`,
  };
  return (
    <div class="art-viewport" ref={viewport}>
      <div
        class="art-room"
        style={style}
        data-wide={layout.wide || undefined}
        data-low={layout.low || undefined}
      >
        <Backdrop room={room} hour={hour} layout={layout} />
        <div class="art-floor">
          {room.groups.map((group) => (
            <ConversationRing key={group.members.join()} group={group} layout={layout} />
          ))}
          {room.stations?.map((station) => (
            <StationButton
              key={station.id}
              station={station}
              matches={room.matches ?? []}
              {...choosable(stationKey(station.id))}
            />
          ))}
          {room.people.map((person) => (
            <Person
              key={person.id}
              person={person}
              mine={person.id === me}
              playing={!!room.matches?.some(({ players }) => players.includes(person.id))}
              gesture={gestures.get(person.id)}
              entrance={entrance(person.id)}
              {...choosable(person.id)}
            />
          ))}
          {room.items.map((item) => (
            <FloorItem key={item.id} item={item} {...choosable(item.id)} />
          ))}
        </div>
        <Signs side="north" {...signs} />
        <Signs side="west" {...signs} />
        <Signs side="east" {...signs} />
        <Signs side="south" {...signs} />
        <div class="art-events" aria-hidden="true">
          {leavers.map((id) => (
            <Leaver
              key={id}
              id={id}
              named={names[id]}
              spot={spotOf(id)}
              width={width}
              onGone={() => forget(id)}
            />
          ))}
          {deeds.map((roomEvent) => (
            <DeedAnimation key={roomEvent.id} roomEvent={roomEvent} {...setting} />
          ))}
          <Captions deeds={deeds} {...setting} />
          {bubbles.map((roomEvent) => (
            <Bubble key={roomEvent.id} roomEvent={roomEvent} {...setting} />
          ))}
        </div>
      </div>
    </div>
  );
}
