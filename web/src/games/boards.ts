import type { FunctionComponent } from "preact";
import { entry } from "../util";
import type { BoardProps } from "./board";
import { Crates } from "./Crates";
import { Lock } from "./Lock";
import { Orchard } from "./Orchard";
import { TextBoard } from "./TextBoard";

const BOARDS: Record<string, FunctionComponent<BoardProps<never>>> = {
  tetris: Crates,
  bobble: Lock,
  race: Orchard,
};

/** The server vouches that a station's game has that game's state. */
export const boardFor = (game: string) =>
  (entry(BOARDS, game) ?? TextBoard) as FunctionComponent<BoardProps<Record<string, unknown>>>;
