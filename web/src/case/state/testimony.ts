/** What the clues found so far say. It takes no side. */
import type { Statement } from "../../protocol";
import { isStatement, type Pair, type View } from "./types";

export type Clash = [Statement, Statement];

/** All that is said of one suspect at one time. */
export interface Claims {
  own: Statement | undefined;
  witnesses: Statement[];
  rumours: Statement[];
  /** Their own first. A rumour's count only if nobody says more. */
  rooms: string[];
  /** How many others put them in the first of those rooms. */
  vouching: number;
  disputed: boolean;
}

export const statementsAt = (view: View, time: number): Statement[] =>
  view.clues.filter(isStatement).filter((said) => said.time === time);

export const partyOf = (said: Statement): string[] => [said.speaker, ...said.company];

export function claimsAbout(view: View, suspect: string, time: number): Claims {
  const all = statementsAt(view, time);
  const own = all.find((said) => said.speaker === suspect);
  const witnesses = all.filter((said) => said.company.includes(suspect));
  const rumours = all.filter((said) => said.rumour?.suspect === suspect);
  const told = [...new Set([own ?? [], witnesses].flat().map((said) => said.room))];
  const rumoured = [...new Set(rumours.flatMap((said) => said.rumour?.room ?? []))];
  return {
    own,
    witnesses,
    rumours,
    rooms: told.length ? told : rumoured,
    vouching: witnesses.filter((said) => said.room === told[0]).length,
    disputed: told.length > 1 || view.contradictions.some((it) => !!own && it.includes(own.id)),
  };
}

export function clashesOf(view: View, pairs: Pair[]): Clash[] {
  const byId = new Map(view.clues.filter(isStatement).map((said) => [said.id, said]));
  return pairs.flatMap(([a, b]): Clash[] => {
    const [one, other] = [byId.get(a), byId.get(b)];
    return one && other ? [[one, other]] : [];
  });
}

/** Those in which they speak come before those in which they are only named. */
export function clashesAbout(view: View, suspect: string, time: number): Clash[] {
  const speaks = (clash: Clash) => Number(clash.some((said) => said.speaker === suspect));
  return clashesOf(view, view.contradictions)
    .filter((clash) => clash[0].time === time && clash.flatMap(partyOf).includes(suspect))
    .sort((a, b) => speaks(b) - speaks(a));
}

export const isPinned = (view: View, clash: Clash): boolean =>
  view.pins.some((pin) => clash.every((said) => pin.includes(said.id)));

/** When the second deed was done, if that is known. */
export function deedTime(view: View): number | null {
  const found = view.clues.flatMap((clue) => (clue.kind === "room" ? (clue.used_at ?? []) : []));
  return view.brief.used_at ?? found[0] ?? null;
}

/** When the item may have been taken, which was before the second deed. */
export const takingTimes = (view: View): number[] =>
  view.brief.taken_in.filter((time) => time < (deedTime(view) ?? Infinity));

export function deedAt(view: View, time: number): "used" | "taken" | undefined {
  if (deedTime(view) === time) return "used";
  return takingTimes(view).includes(time) ? "taken" : undefined;
}

export const searchOf = (view: View, suspect: string) =>
  view.clues.filter((clue) => clue.kind === "person").find((clue) => clue.suspect === suspect);

/** What witnesses say of the item at this time. */
export function itemAt(view: View, time: number): "there" | "gone" | "disputed" | null {
  const said = new Set(statementsAt(view, time).map((it) => it.item_there));
  if (said.has(true)) return said.has(false) ? "disputed" : "there";
  return said.has(false) ? "gone" : null;
}
