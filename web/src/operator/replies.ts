import type { About, MatchView, Named, PlaceView, RoomView, StationView, View } from "../protocol";

export interface Party {
  id: string;
  name: string;
}

export interface Person extends Party {
  faction: string | null;
  leader: boolean;
  description: string;
}

interface FactRow {
  id: string;
  label: string;
  crime: boolean;
  time: number | null;
  sentence: string;
  reach: string;
  hearsay: boolean;
  /** What it has to do with lies, and the number of one to follow. Only from above. */
  mark: string | null;
  lie: number | null;
  /** Only through an agent's eyes. */
  accounts: { source: string; sentence: string; rejected: boolean }[];
}

/** A copy gained or improved. `parent` is the number of the copy that it was told from. */
export interface Hop {
  number: number;
  parent: number | null;
  first: boolean;
  change: "new" | "terms" | "refreshed" | "revised" | "account" | "doubted";
  agent: string;
  teller: string | null;
  step: number;
  time: number;
  gained: string[];
  masked: string[];
  knew: string;
  true: boolean;
  /** The terms that the real event does not have. */
  false: string[];
  /** What the teller said, if the holder went by something else. */
  rejected: string | null;
}

export interface LieListing {
  number: number;
  fact: string;
  time: number;
  author: Party;
  way: "altered" | "guessed" | "invented" | "denied" | "cleared";
  label: "lie" | "unfounded";
  sentence: string;
  motive: string | null;
  why: string | null;
  outcome: string;
}

/** One turn in a lie's story. In a telling, `hops` counts those since the author. */
export interface Moment {
  step: number;
  time: number;
  kind: string;
  agent: Party | null;
  text: string;
  hops: number;
  quest: string | null;
}

/** Participants by status. */
export type Tally = Record<string, number | undefined>;

export interface Stuck {
  id: string;
  stage: "consent" | "instructions" | "waiting" | "play" | "survey";
  world: string | null;
  condition: string | null;
  trouble: "disconnected" | "idle" | "no_quest";
  seconds: number;
}

export interface Progress {
  name: string;
  synthetic: boolean;
  places: number;
  group_size: number;
  play_seconds: number;
  unassigned: Tally;
  conditions: Record<string, Tally>;
  worlds: {
    world: string;
    condition: string;
    running: boolean;
    playing: number;
    stand_ins: number;
    seconds: number | null;
  }[];
  stuck: Stuck[];
}

export interface Listing {
  id: string;
  kind: string;
  generator: string;
  title: string;
  giver: Party;
  receiver: Party;
  offered: number;
  outcome: string;
}

export interface Link {
  time: number;
  agent: Party;
  teller: Party | null;
  how: string;
  manner: "usual" | "lied" | "guessed" | "invented" | "revised" | "doubted";
  knew: string;
}

/** A fact as somebody held it, with each route by which it came to them. */
export interface Held {
  fact: string;
  sentence: string;
  routes: string[];
}

/** `lived` is null if the stage never opened. */
export interface StageOrigin {
  planned: number;
  kind: string;
  gap: string;
  rests_on: Held[];
  lived: {
    position: number;
    began_step: number;
    began_time: number;
    ended_time: number | null;
    text: string;
    task: string | null;
    branches: { name: string; task: string }[];
    taken: number | null;
    twist: string | null;
    outcome: string;
  } | null;
  ending: string | null;
  ended_by: Held | null;
  found: string[];
}

interface Sequel {
  earlier: Listing;
  position: number;
  task: string;
  later: Listing;
}

/** `number` counts all that its speaker has said. */
export interface Line {
  number: number;
  time: number;
  text: string;
  quoted?: boolean;
}

export interface Report {
  id: string;
  time: number;
  reporter: string;
  target: string;
  quote: string;
  /** The target's id. */
  agent: string;
  closed: boolean;
  speech: Line[];
}

interface Paged<Row> {
  rows: Row[];
  next: number | null;
}

type Standing = "open" | "completed" | "unfinished";

/** What each route under api/operator/ answers. */
export interface Replies {
  about: About & {
    places: PlaceView[];
    kinds: Record<string, string>;
    live: boolean;
    worlds: string[];
  };
  status: { serving: boolean; paused: boolean; now: number; connected: number; online: string[] };
  town: {
    step: number;
    time: number;
    last_step: number;
    last_time: number;
    earlier: number;
    later: number;
    crowds: Record<string, number>;
    people: Person[];
    unlisted: number;
    banned: string[];
    open_reports: number;
    room: RoomView;
    names: Record<string, Named>;
  };
  eyes: { view: View | null; present: boolean };
  feed: Paged<FactRow> & { folded: number };
  spread: {
    sentence: string;
    step: number;
    time: number;
    terms: string[];
    about: string | null;
    inventor: string | null;
    lies: LieListing[];
    holders: number;
    told: number;
    hops: Hop[];
    names: Record<string, Named>;
    next: number | null;
  };
  quests: Paged<Listing & { status: string }> & { counts: Record<Standing, number> };
  lies: Paged<LieListing>;
  lie: { lie: LieListing; moments: Moment[]; ending: string; names: Record<string, Named> };
  marks: { marks: { kind: string; step: number; title: string }[] };
  chain: {
    quest: Listing;
    step: number;
    text: string;
    event: { fact: string; time: number; sentence: string; inventor: Party | null } | null;
    branches: Link[][];
    leads: string[];
    lies: LieListing[];
    stages: StageOrigin[];
    parting: string | null;
    follows: Sequel | null;
    led_to: Sequel[];
    crosses: Listing[];
    closed: { step: number; time: number } | null;
    proof: { fact: string; sentence: string } | null;
    names: Record<string, Named>;
  };
  reports: Paged<Report> & { total: number };
  speech: Paged<Line> & { name: string };
  matches: Paged<{ id: string; time: number; title: string; result: string | null }>;
  board: {
    station: StationView;
    names: Record<string, Named>;
    match: MatchView | null;
    moves: number | null;
  };
  playing: { match: MatchView | null };
  servers: { servers: string[] };
  study: Progress;
}

export type World = Replies["about"];
export type Town = Replies["town"];
export type Status = Replies["status"];
