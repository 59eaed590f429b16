import type { About } from "../protocol";
import { t } from "./catalogue";

const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");

/** The town's clock at a world time, such as "Day 2, 09:30". */
export function townTime(about: About, time: number): string {
  const hours = about.start_hour + time / about.seconds_per_hour;
  const clock = `${two(hours % 24)}:${two((hours % 1) * 60)}`;
  return t("clock", { day: Math.floor(hours / 24) + 1, time: clock });
}

/** A span of real time, in its largest whole unit. */
export function duration(seconds: number): string {
  if (seconds < 60) return t("span-seconds", { count: Math.max(0, Math.ceil(seconds)) });
  if (seconds < 7200) return t("span-minutes", { count: Math.floor(seconds / 60) });
  return t("span-hours", { count: Math.floor(seconds / 3600) });
}

/** The hour of the town's day, from 0 to 24. */
export const townHour = (about: About, time: number): number =>
  (about.start_hour + time / about.seconds_per_hour) % 24;

/** Time since the world began, as `overheard why` prints it. */
export const elapsed = (time: number): string =>
  `${Math.floor(time / 3600)}:${two((time / 60) % 60)}:${two(time % 60)}`;
