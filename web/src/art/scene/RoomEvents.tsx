import type { Named } from "../../protocol";
import { clamp, entry } from "../../util";
import { t } from "../../words/catalogue";
import { cut, type Drawing, line, oval, paint, rod, Stamp, star } from "../drawing";
import { PICTURES } from "../items/goods";
import { ItemIcon, money } from "../items/ItemIcon";
import { BRICK, GOLD, INK, MOSS, PAPER, PARCHMENT, RED, SILVER } from "../palette";
import { STRANGER } from "../people/figure";
import type { RoomEvent } from "../types";
import type { Layout, Spot } from "./layout";
import { placed } from "./Occupants";

const HAND = cut(
  PAPER,
  "M17 44c-4-6-11-13-10-18 3-3 7 2 9 4L13 11c1-4 5-3 6 0l2 11V6c2-3 5-2 6 0l1 16 3-14c2-2 5-1 5 2l-2 14 5-9c3-1 4 1 4 3-4 10-5 18-10 26z",
);
const BURST = [cut(RED, star(24, 24, 23, 9, 0.6)), cut(GOLD, star(24, 24, 12, 7, 0.55))];
const CUFFS = [
  line("M14 22c0-16 20-16 20 0", INK, 3),
  rod(SILVER, oval(12, 31, 8) + oval(36, 31, 8)),
];
const WHISPER = [
  cut(PAPER, "M24 8c26 0 26 26 0 26l-12 8 2-10C-2 26 2 8 24 8z"),
  line("M15 21h.1M24 21h.1M33 21h.1", INK, 4),
];
const MEDAL = [cut(BRICK, "M15 26l-4 20 13-6 13 6-4-20z"), cut(GOLD, star(24, 20, 19))];
const SEAL = [cut(PARCHMENT, "M10 5h28v38H10z"), rod(MOSS, "M15 25l7 8 14-18", 4)];
const SPARK = cut(GOLD, star(24, 24, 16, 4, 0.35));

type End = "doer" | "target" | "floor" | "above";
/** A caption's id, what is seen to move (or else the item), and from where to where. */
type DeedLook = [
  caption: string,
  token: Drawing | (() => Drawing),
  from: End,
  to: End,
  alarming?: true,
];

const DEEDS: Record<string, DeedLook> = {
  Steal: ["art-deed-steal", false, "target", "doer", true],
  TrySteal: ["art-deed-try-steal", HAND, "doer", "target", true],
  Assault: ["art-deed-assault", BURST, "doer", "target", true],
  Arrest: ["art-deed-arrest", CUFFS, "doer", "target", true],
  Accuse: ["art-deed-accuse", HAND, "doer", "target", true],
  Confiscate: ["art-deed-confiscate", false, "target", "doer", true],
  Gave: ["art-deed-gave", false, "doer", "target"],
  Pay: ["art-deed-pay", money, "doer", "target"],
  Pickup: ["", false, "floor", "doer"],
  Drop: ["", false, "doer", "floor"],
  ShowPossession: ["", false, "doer", "above"],
  Tell: ["art-deed-tell", WHISPER, "doer", "target"],
  Ask: ["", WHISPER, "doer", "target"],
  AssignQuest: ["art-deed-quest", PICTURES.paper ?? SEAL, "doer", "target"],
  Promote: ["art-deed-promote", MEDAL, "target", "above"],
  Played: ["", MEDAL, "doer", "above"],
  CompleteQuest: ["art-deed-quest-done", SEAL, "doer", "above"],
};
const ANY_DEED: DeedLook = ["", SPARK, "doer", "above"];

// Walking and gathering show these.
const SHOWN_ALREADY = ["Move", "Converse", "LocatedIn"];

const GESTURES = ["wave", "nod", "shrug", "laugh", "frown", "bow"];

/** The emote that an event shows, whether it is given as "wave" or as "waves". */
export const gestureOf = ({ kind, text }: RoomEvent) =>
  kind === "emote" ? GESTURES.find((gesture) => text?.includes(gesture)) : undefined;

interface Setting {
  names: Record<string, Named>;
  layout: Layout;
  /** Where everything stands, or last stood. */
  spots: Map<string, Spot>;
}

export function Bubble({ roomEvent, layout, spots }: Setting & { roomEvent: RoomEvent }) {
  const spot = spots.get(roomEvent.agent ?? "");
  if (!spot) return null;
  const gesture = gestureOf(roomEvent);
  const text = {
    speech: roomEvent.text,
    emote: gesture ? t("art-gesture", { gesture }) : roomEvent.text,
    invite: t("art-wants-a-word"),
    deed: "",
  }[roomEvent.kind];
  // The nearer the speaker is to an edge, the more of the bubble hangs towards the middle.
  const lean = clamp(spot.x / layout.width, 0.1, 0.9);
  const style = {
    ...placed({ x: spot.x, y: spot.y - layout.stature - 6 }),
    "--lean": `${Math.round(lean * 100)}%`,
  };
  return (
    <div class={`art-bubble art-${roomEvent.kind}`} style={style}>
      <span>{text}</span>
    </div>
  );
}

export function DeedAnimation({
  roomEvent,
  names,
  layout,
  spots,
}: Setting & { roomEvent: RoomEvent }) {
  const [, look, start, end, alarming] = entry(DEEDS, roomEvent.predicate) ?? ANY_DEED;
  const token = typeof look === "function" ? look() : look;
  const { width, horizon, stature } = layout;
  const [known, target, item] = [roomEvent.agent, roomEvent.target, roomEvent.item].map((id) =>
    spots.get(id ?? ""),
  );
  if (SHOWN_ALREADY.includes(roomEvent.predicate ?? "") || (roomEvent.agent && !known && !target))
    return null;
  // A masked doer is drawn in a bubble over the target, so as to point at nobody in the room.
  const scene = target ?? item ?? { x: width / 2, y: horizon };
  const doer = known ?? (roomEvent.agent ? scene : { x: scene.x, y: scene.y - stature });
  const chest = ({ x, y }: Spot) => ({ x, y: y - stature * 0.48 });
  const from = {
    doer: chest(doer),
    target: chest(target ?? doer),
    floor: item ? { x: item.x, y: item.y - 20 } : doer,
  };
  const origin = start === "above" ? from.doer : from[start];
  const goal = end === "above" ? { x: origin.x, y: origin.y - stature * 0.75 } : from[end];
  const named = names[roomEvent.item ?? ""];
  const path = {
    "--dx": `${Math.round(goal.x - origin.x)}px`,
    "--dy": `${Math.round(goal.y - origin.y)}px`,
  };
  return (
    <>
      {!roomEvent.agent && (
        <div class="art-bubble art-stranger" style={placed(doer)}>
          <svg class="art" viewBox="2 6 56 78" width="34" height="46">
            {paint(STRANGER)}
          </svg>
        </div>
      )}
      <div
        class="art-token"
        data-masked={!roomEvent.agent || undefined}
        style={{ ...placed(origin), ...path }}
      >
        {token || !named ? (
          <Stamp drawing={token || (alarming ? HAND : SPARK)} size={36} />
        ) : (
          <ItemIcon named={named} size={36} />
        )}
      </div>
    </>
  );
}

/** The widest caption, and the heights over the feet at which one clears every name. */
const CAPTION_WIDTH = 130;
const CAPTION_LIFTS = [19, 45];

/** One caption for each person: the latest, with alarms first and whispers last. None touch. */
export function Captions({ deeds, layout, spots }: Setting & { deeds: RoomEvent[] }) {
  const captioned = deeds.toReversed().flatMap(({ id, predicate, agent = "", target = "" }) => {
    const [text, , , , alarming] = entry(DEEDS, predicate) ?? ANY_DEED;
    const subject = spots.get(target) ?? spots.get(agent);
    const rank = alarming ? 0 : predicate === "Tell" ? 2 : 1;
    return text && subject ? [{ id, text, alarming, rank, subject }] : [];
  });
  captioned.sort((a, b) => a.rank - b.rank);
  const shown: ((typeof captioned)[number] & Spot)[] = [];
  for (const caption of captioned) {
    if (shown.some(({ subject }) => subject === caption.subject)) continue;
    const x = clamp(caption.subject.x, CAPTION_WIDTH / 2, layout.width - CAPTION_WIDTH / 2);
    const y = CAPTION_LIFTS.map((lift) => caption.subject.y - lift).find((y) =>
      shown.every((other) => Math.abs(other.x - x) > CAPTION_WIDTH || Math.abs(other.y - y) > 21),
    );
    if (y !== undefined) shown.push({ ...caption, x, y });
  }
  return shown.map(({ id, text, alarming, ...spot }) => (
    <div key={id} class="art-caption" data-alarming={alarming} style={placed(spot)}>
      {t(text)}
    </div>
  ));
}
