import type { About } from "../protocol";

const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");

/** The town's clock at a world time, such as "Day 2, 09:30". */
export function townTime(about: About, time: number): string {
  const hours = about.start_hour + time / about.seconds_per_hour;
  return `Day ${Math.floor(hours / 24) + 1}, ${two(hours % 24)}:${two((hours % 1) * 60)}`;
}

/** A span of real time, in its largest whole unit. */
export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.ceil(seconds))} s`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  return `${Math.floor(seconds / 3600)} hours`;
}

/** The hour of the town's day, from 0 to 24. */
export const townHour = (about: About, time: number): number =>
  (about.start_hour + time / about.seconds_per_hour) % 24;

/** Time since the world began, as `overheard why` prints it. */
export const elapsed = (time: number): string =>
  `${Math.floor(time / 3600)}:${two((time / 60) % 60)}:${two(time % 60)}`;
