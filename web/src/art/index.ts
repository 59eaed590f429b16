export { Icon, type IconName } from "./Icon";
export { Emblem, ItemIcon, Portrait, Scene, Skyline, TownMap } from "./plain";
export type { Cue } from "./types";
