import { useLayoutEffect, useRef } from "preact/hooks";
import type { GroupView, ItemView, Named, PersonView } from "../../protocol";
import { t } from "../../words/catalogue";
import { mayMove } from "../hooks";
import { Icon } from "../Icon";
import { ItemIcon } from "../items/ItemIcon";
import { liveryOf } from "../people/factions";
import { Figure } from "../people/Portrait";
import type { Layout, Spot } from "./layout";

export const placed = ({ x, y }: Spot) => ({ left: `${x.toFixed(1)}px`, top: `${y.toFixed(1)}px` });

const offScreen = (spot: Spot, width: number): Spot => ({
  x: spot.x < width / 2 ? -40 : width + 40,
  y: spot.y,
});

/** Slides an element between two offsets from its place, and makes its figure bob as it goes. */
function walk(element: HTMLElement, from: Spot, to: Spot, fade = [1, 1]): Animation {
  const duration = Math.min(900, 300 + Math.hypot(from.x - to.x, from.y - to.y) * 1.8);
  const steps = Math.max(1, Math.round(duration / 300));
  element.querySelector(".art-figure")?.animate(
    {
      rotate: ["0deg", "-6deg", "0deg", "6deg", "0deg"],
      translate: ["0 0", "0 -4px", "0 0", "0 -4px", "0 0"],
    },
    { duration: duration / steps, iterations: steps },
  );
  const translate = [from, to].map(({ x, y }) => `${x}px ${y}px`);
  return element.animate({ translate, opacity: fade }, { duration, easing: "ease-out" });
}

const STILL = { x: 0, y: 0 };
const offset = (from: Spot, to: Spot) => ({ x: to.x - from.x, y: to.y - from.y });

export interface Choosable {
  named?: Named;
  spot: Spot;
  layout: Layout;
  /** The attributes that make its button select it, and show whether it is selected or sought. */
  choice: { "aria-pressed": boolean; "data-highlight"?: true; onClick: () => void };
}

interface PersonProps extends Choosable {
  person: PersonView;
  mine: boolean;
  playing: boolean;
  gesture?: string;
  /** Where they walk in from. Those who were here before the viewer have none. */
  entrance?: Spot | "edge";
}

export function Person(props: PersonProps) {
  const { person, named, spot, layout, choice, mine, playing, gesture, entrance } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const last = useRef({
    spot: entrance === "edge" ? offScreen(spot, layout.width) : (entrance ?? spot),
    width: layout.width,
  });
  useLayoutEffect(() => {
    const from = offset(spot, last.current.spot);
    const resized = last.current.width !== layout.width;
    last.current = { spot, width: layout.width };
    if (ref.current && Math.hypot(from.x, from.y) > 4 && !resized && mayMove())
      walk(ref.current, from, STILL);
  }, [spot.x, spot.y, layout.width]);
  return (
    <button
      ref={ref}
      type="button"
      class="art-button art-person"
      style={{
        ...placed(spot),
        zIndex: Math.round(spot.y),
        "--livery": named?.faction ? liveryOf(named.faction).colour : undefined,
      }}
      aria-label={person.name}
      {...choice}
      title={mine ? t("art-you") : person.name}
      data-mine={mine ? t("art-you-tag") : undefined}
      data-in-faction={!!named?.faction || undefined}
      data-gesture={gesture}
    >
      <Figure id={person.id} named={named} />
      {playing && (
        <span class="art-flag">
          <Icon name="play" size={10} />
        </span>
      )}
      <span class="art-tag" translate={false} data-whole={!/\S{13}/.test(person.name) || undefined}>
        {person.name}
      </span>
    </button>
  );
}

interface LeaverProps {
  id: string;
  named?: Named;
  spot: Spot;
  width: number;
  onGone: () => void;
}

/** Somebody who has left, seen on their way out. */
export function Leaver({ id, named, spot, width, onGone }: LeaverProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    walk(ref.current, STILL, offset(spot, offScreen(spot, width)), [1, 0.2]).onfinish = onGone;
  }, []);
  return (
    <div ref={ref} class="art-person art-leaver" style={placed(spot)}>
      <Figure id={id} named={named} />
    </div>
  );
}

export function FloorItem({ item, named, spot, layout, choice }: Choosable & { item: ItemView }) {
  return (
    <button
      type="button"
      class="art-button art-item"
      style={placed(spot)}
      aria-label={item.name}
      {...choice}
      title={item.quantity > 1 ? `${item.name} (${item.quantity})` : item.name}
      data-count={item.quantity > 1 ? item.quantity : undefined}
    >
      <ItemIcon named={named} size={40} />
      {layout.labelled && <span class="art-tag">{item.name}</span>}
    </button>
  );
}

/** The ring on the ground that a conversation stands in. */
export function ConversationRing({ group, layout }: { group: GroupView; layout: Layout }) {
  const spots = group.members.flatMap((id) => layout.spots.get(id) ?? []).sort((a, b) => a.x - b.x);
  const [first, last] = [spots[0], spots.at(-1)];
  if (!first || !last || first === last) return null;
  const style = {
    ...placed({ x: first.x - layout.cell / 2, y: first.y }),
    width: `${last.x - first.x + layout.cell}px`,
  };
  return (
    <div class="art-conversation" style={style} data-held={!!group.officer || undefined}>
      <span>
        <Icon name={group.officer ? "search" : "talk"} size={15} />
      </span>
    </div>
  );
}
