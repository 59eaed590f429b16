import type { CaseEnding } from "../../protocol";
import type { View } from "../state/types";

/** Only what is given this may know the solution. */
export interface Closed {
  view: View;
  ending: CaseEnding;
}

export const wasFound = (view: View, id: string): boolean => view.clues.some((it) => it.id === id);

export const occupants = ({ view, ending }: Closed, room: string, time: number): string[] =>
  view.brief.suspects.filter((it) => roomOf(ending, it, time) === room);

export const roomOf = (ending: CaseEnding, suspect: string, time: number): string =>
  ending.solution.whereabouts[suspect]?.[time] ?? "";
