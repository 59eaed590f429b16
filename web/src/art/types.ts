import type { Named, PlaceView, RoomView } from "../protocol";

/** Something that just happened in the room. A deed with no `agent` has a masked doer. */
export interface RoomEvent {
  id: string;
  kind: "speech" | "emote" | "deed" | "invite";
  agent?: string;
  target?: string;
  item?: string;
  text?: string;
  predicate?: string;
}

export interface SceneProps {
  room: RoomView;
  names: Record<string, Named>;
  me: string;
  hour: number;
  selected: string | null;
  highlight: string | null;
  roomEvents: RoomEvent[];
  onSelect: (id: string) => void;
  onExit: (room: string) => void;
}

export interface TownMapProps {
  places: PlaceView[];
  here: string | null;
  route?: string[];
  goal?: string | null;
  badges?: Record<string, string>;
  /** On the operator's page: what picking a room does, for a screen reader. */
  verb?: string;
  onPick: (room: string) => void;
}
