import type { CaseReply, CaseView, Statement } from "../../protocol";

export type Clue = CaseView["clues"][number];
export type Difficulty = CaseView["brief"]["difficulty"];
export type Pair = [string, string];

/** The generated types do not say what a tuple holds. */
export type View = Omit<CaseView, "contradictions" | "pins"> & {
  contradictions: Pair[];
  pins: Pair[];
};
export type Reply = Omit<CaseReply, "view"> & { view: View };

export const isStatement = (clue: Clue): clue is Statement => clue.kind === "statement";
