/** People and rooms, in the house's art or else as initials on a colour. */
import { addressOf } from "../../art/theme";
import { entry } from "../../util";
import { nameOf, roomName } from "../state/names";
import type { View } from "../state/types";

/** Neighbours differ most, since a small house uses only the first few. */
const HUES = [42, 215, 300, 150, 85, 185, 258, 22, 330, 120, 58, 235];

const tint = (keys: string[], key: string) =>
  `hsl(${HUES[keys.indexOf(key) % HUES.length] ?? 0} 52% 85%)`;

export const roomTint = (view: View, room: string) => tint(Object.keys(view.story.rooms), room);

/** Pairs of letters that could stand for a name, the most natural first. */
function abbreviations(name: string): string[] {
  const words = name.split(/\s+/).map((word) => Array.from(word));
  const [initial = "", ...rest] = words.flat();
  const seconds = words.length > 1 ? [words.at(-1)?.[0] ?? "", ...rest] : rest;
  return [...seconds.map((it) => initial + it), initial];
}

/** Unlike those of the names before it, so that Maria and Marta can be told apart. */
function initials(names: string[], name: string): string {
  const taken: string[] = [];
  for (const other of [...names.slice(0, Math.max(names.indexOf(name), 0)), name]) {
    const choices = abbreviations(other);
    taken.push(choices.find((it) => !taken.includes(it)) ?? choices[0] ?? "");
  }
  return taken.at(-1) ?? "";
}

const namesOf = (named: Record<string, { name: string }>) =>
  Object.values(named).map((it) => it.name);

interface Who {
  view: View;
  suspect: string;
}

function Likeness({ view, suspect, kind }: Who & { kind: "face" | "figure" }) {
  const picture = entry(view.story.people, suspect)?.picture;
  const style = { "--tint": tint(view.brief.suspects, suspect) };
  return (
    <span class={kind} style={style} aria-hidden="true">
      {picture ? (
        <img src={addressOf(picture)} alt="" />
      ) : (
        <b>{initials(namesOf(view.story.people), nameOf(view, suspect))}</b>
      )}
    </span>
  );
}

export const Face = (who: Who) => <Likeness {...who} kind="face" />;
export const Figure = (who: Who) => <Likeness {...who} kind="figure" />;

export function Emblem({ view, room }: { view: View; room: string }) {
  const picture = entry(view.story.rooms, room)?.landmark;
  return (
    <span class="emblem" style={{ "--tint": roomTint(view, room) }} aria-hidden="true">
      {picture ? (
        <img src={addressOf(picture)} alt="" />
      ) : (
        <b>{initials(namesOf(view.story.rooms), roomName(view, room))}</b>
      )}
    </span>
  );
}

export function ItemPicture({ view }: { view: View }) {
  const picture = view.story.item_picture;
  return picture ? <img class="item" src={addressOf(picture)} alt="" /> : null;
}
