export { Icon, type IconName } from "./Icon";
export { ItemIcon } from "./items/ItemIcon";
export { TownMap } from "./map/TownMap";
export { Emblem } from "./people/factions";
export { Portrait } from "./people/Portrait";
export { Scene } from "./scene/Scene";
export { Skyline } from "./Skyline";
export { Prop, stationKey } from "./stations/Prop";
export type { Cue } from "./types";
