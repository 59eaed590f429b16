import { entry } from "../../util";
import type { View } from "./types";

export const nameOf = (view: View, suspect: string): string =>
  entry(view.story.people, suspect)?.name ?? suspect;

export const roomName = (view: View, room: string): string =>
  entry(view.story.rooms, room)?.name ?? room;

/** As it stands in a sentence, such as "the Hall". */
export const roomPhrase = (view: View, room: string): string =>
  entry(view.story.rooms, room)?.phrase ?? room;

export const timeOf = (view: View, time: number): string => view.brief.times[time] ?? "";
