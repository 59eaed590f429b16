// Generated from overheard_client.protocol by `make types`. Do not edit.

export type Action =
  | Move
  | Pickup
  | Drop
  | Give
  | Pay
  | Show
  | Dispose
  | Converse
  | Decline
  | Leave
  | Tell
  | Ask
  | Invent
  | Deny
  | Believe
  | Accuse
  | PassQuestion
  | Thank
  | Say
  | Emote
  | Trade
  | TradeOffer
  | TradeRequest
  | TradeReady
  | TradeCancel
  | Steal
  | Assault
  | Arrest
  | Overturn
  | Confiscate
  | Interrogate
  | OfferQuest
  | AcceptQuest
  | DeclineQuest
  | AbandonQuest
  | WithdrawQuest
  | TurnIn
  | Promote
  | Play
  | QuitGame
  | Remember;

/**
 * Give up a quest that you accepted.
 */
export interface AbandonQuest {
  type: "abandon_quest";
  quest: string;
}
/**
 * What anybody may know of a world without joining it.
 *
 * The town's clock reads `start_hour` at time 0, and an hour passes every `seconds_per_hour`.
 * `stations` has the names of its minigames. In a cluster, `servers` has the live servers' URLs.
 * All its words are in `language`. `messages` has the Fluent source of each that is its own.
 * Under `overheard play --watch`, `draft` changes whenever a save has replaced the world.
 */
export interface About {
  ok: true;
  world: string;
  language: string;
  messages: {
    [k: string]: string;
  };
  name: string;
  description: string;
  factions: FactionSpec[];
  names: {
    [k: string]: Named;
  };
  predicates: PredicateSpec[];
  laws: LawSpec[];
  actions: ActionSpec[];
  speech: boolean;
  lies: boolean;
  conversation_size?: number;
  start_hour: number;
  seconds_per_hour: number;
  quest_seconds?: number;
  stations?: string[];
  servers?: string[];
  art?: ArtSpec;
  draft?: string;
}
/**
 * `leader` and `headquarters` are ids, with their entries in the `names` beside this.
 *
 * `aims` has the weight of each thing that it wants. `relations` says how it regards other
 * factions, from -1 to 1.
 */
export interface FactionSpec {
  id: string;
  name: string;
  description: string;
  powers: string[];
  ranks: RankSpec[];
  leader: string | null;
  headquarters: string;
  aims: {
    [k: string]: number;
  };
  relations: {
    [k: string]: number;
  };
}
/**
 * `unlocks` says, in sentences, what is gained between the title before and this one.
 */
export interface RankSpec {
  rank: number;
  title: string;
  unlocks: string[];
}
/**
 * What everybody may know of an id. `phrase` is its name as it stands in a sentence.
 *
 * Agents add `faction` and `leader`. Items add `sort` (equal for interchangeable items, and
 * "gold" for a pile), `value`, `illegal`, `description`, and perhaps `tags` and a `picture` for
 * the page. A quest's name is its kind. `art` is the file of the scenario's own picture of it.
 * `gender` is grammatical. An agent has a `phrase` only if its name was erased.
 */
export interface Named {
  kind: "agent" | "item" | "room" | "quest";
  name: string;
  phrase?: string;
  gender?: string;
  faction?: string;
  leader?: boolean;
  sort?: string;
  value?: number;
  illegal?: boolean;
  picture?: string;
  art?: string;
  tags?: string[];
  description?: string;
}
/**
 * A kind of fact: its terms in order, and how it reads.
 *
 * `sentence` is its message as a plain template: `{term}` stands for a term, and a part in square
 * brackets is left out when a term in it is null. An event may lack the `optional` terms. `crime`
 * says that the default laws forbid it always, or when the item is illegal: see `laws`.
 */
export interface PredicateSpec {
  name: string;
  terms: {
    [k: string]:
      | "time"
      | "agent"
      | "item"
      | "room"
      | "number"
      | "word"
      | "fact"
      | "quest"
      | "question"
      | "said";
  };
  sentence: string;
  optional?: string[];
  crime?: "always" | "contraband";
}
/**
 * A law. `text` says all of it in sentences.
 *
 * It is broken by a fact of one of the `deeds` that shows one of the `rooms`, a time within the
 * `hours`, an item whose sort or tag is among the `items`, and a target of a faction that it is
 * `against`. An empty list allows any. The deed is lawful if its agent's faction is `exempt`, or
 * its target's is in `except_to`. The faction "none" is having none, and the item "contraband" is
 * any illegal one. `held_in` is null for the officer's headquarters.
 */
export interface LawSpec {
  id: string;
  name: string;
  description: string;
  text: string[];
  deeds: string[];
  rooms: string[];
  hours: number[];
  items: string[];
  against: string[];
  except_to: string[];
  exempt: string[];
  enforced_by: string[];
  hold_seconds: number;
  held_in: string | null;
  on_the_spot: boolean;
  rank_loss: number;
  fine: number;
  seizes: string[];
}
/**
 * An action's JSON Schema. A field's `x-pick` says where a form finds its values.
 */
export interface ActionSpec {
  type: string;
  label: string;
  description: string;
  json_schema: {
    [k: string]: unknown;
  };
}
/**
 * How a scenario with an `[art]` table looks. Any file of art is served at /art/FILE.
 *
 * `colours` are the page's and `factions` each faction's. `pictures` has the files of "banner",
 * "map", "money", "target" and "badges/FACTION", where there are such.
 */
export interface ArtSpec {
  fallback: "plain" | "town";
  colours: {
    [k: string]: string;
  };
  factions: {
    [k: string]: string;
  };
  pictures: {
    [k: string]: string;
  };
}
/**
 * Describe a world: its factions, predicates and actions. It needs no join.
 */
export interface AboutRequest {
  world?: string | null;
}
/**
 * Take on a quest, in the room where its giver is.
 */
export interface AcceptQuest {
  type: "accept_quest";
  quest: string;
}
/**
 * A version that `source` told the holder. It may be false.
 *
 * With `quoted`, the source only repeated it in telling the fact with that id. One whose `source`
 * is the holder is its own doubt.
 */
export interface Account {
  terms: {
    [k: string]: unknown;
  };
  seen?: number;
  denied?: true;
  cleared?: string;
  source: string;
  quoted?: string;
}
/**
 * Say before the whole room that somebody lied about a fact, and tell it your `evidence`.
 *
 * You need their account of `fact`. It may also be a telling of theirs that you have heard of.
 */
export interface Accuse {
  type: "accuse";
  target: string;
  fact: string;
  evidence?: string[];
}
/**
 * Do something. Resending an accepted `id` repeats the reply and not the effect.
 */
export interface ActRequest {
  agent: string;
  id: string;
  action: {
    [k: string]: unknown;
  };
}
/**
 * An accepted action. An attempt adds whether it `succeeded`, and a creation its id.
 */
export interface Acted {
  ok: true;
  succeeded?: boolean;
  quest?: string;
  question?: string;
  match?: string;
  fact?: string;
}
/**
 * A fact for sale, as the answer to a question that the buyer has asked.
 *
 * Its `price` in gold is added to what you ask for, and binds: see `trade_ready`.
 */
export interface Answer {
  question: string;
  fact: string;
  hide?: string[];
  alter?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number | boolean | null;
  };
  account?: number | null;
  price?: number;
}
/**
 * An answer for sale, perhaps at a `price`. Only its seller gets the fields after that.
 */
export interface AnswerView {
  question: string;
  fills: string[];
  price?: number;
  fact?: string;
  hide?: string[];
  alter?: {
    [k: string]: string | number | boolean | null;
  };
  account?: number;
}
/**
 * Send somebody to the cells for a crime that your copy of a fact shows them committing.
 *
 * For false witness, cite their telling of a crime, in a version that you do not believe.
 */
export interface Arrest {
  type: "arrest";
  target: string;
  fact: string;
}
/**
 * Put a question to your conversation.
 *
 * Asking about one fact (the pattern's `fact`) tells what you know of it, except for `hide`.
 */
export interface Ask {
  type: "ask";
  pattern: Pattern;
  hide?: string[];
  alter?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number | boolean | null;
  };
  account?: number | null;
}
/**
 * What a fact must show. Every part is optional, and all that are given must hold.
 *
 * An item that it names stands for every item of that sort.
 */
export interface Pattern {
  /**
   * Any of these.
   */
  predicates?: string[];
  /**
   * This very fact.
   */
  fact?: string;
  /**
   * Exact values.
   */
  terms?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number;
  };
  /**
   * Allowed values.
   */
  one_of?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: (string | number)[];
  };
  /**
   * Excluded values.
   */
  none_of?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: (string | number)[];
  };
  /**
   * Lowest numbers.
   */
  at_least?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: number;
  };
  /**
   * Each of these ids, in any term.
   */
  involving?: string[];
  /**
   * Whether the item is illegal.
   */
  contraband?: boolean;
  /**
   * Factions that a person may be of. "none" is having none.
   */
  faction?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string[];
  };
  /**
   * Happened, or was last seen, at or after then.
   */
  since?: number;
  /**
   * The unknowns: terms that must be visible.
   */
  wanted?: string[];
}
/**
 * Take all that somebody carries and send them home. A cited fact is told to them.
 */
export interface Assault {
  type: "assault";
  target: string;
  fact?: string | null;
}
/**
 * Go by one of the accounts that you were told of a fact, or with null by the first again.
 *
 * With `doubt`, go by an account of your own: that the `event` never happened, or that its `agent`
 * did not do it. Nobody else notices, and what you saw for yourself stays as it is.
 */
export interface Believe {
  type: "believe";
  fact: string;
  account?: number | null;
  doubt?: ("event" | "agent") | null;
}
/**
 * One way to meet a stage. `task` says what to do, `means` what would come of it, and
 * `outcome` what happened.
 *
 * `next` is the position of a later stage, or null to end the quest. It is the following stage if
 * left out. A quest ends when its last goal is turned in, or at once if that branch `walks_away`.
 * With `fresh`, news counts only if it is of a time after the stage opened.
 */
export interface Branch {
  goal: Goal;
  name?: string;
  task?: string;
  means?: string;
  outcome?: string;
  /**
   * Names, each with the term that gives it, or "id".
   */
  finds?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_]*$".
     */
    [k: string]: string;
  };
  reward?: Payment;
  next?: number | null;
  walks_away?: boolean;
  fresh?: boolean;
}
/**
 * What proves a quest: an `item`, a `deed` of the receiver's own, or `news` from anywhere.
 */
export interface Goal {
  proof: "item" | "deed" | "news";
  item?: string;
  /**
   * A fact must match one of them.
   */
  patterns?: Pattern[];
}
/**
 * It replaces the quest's gold and rank, unless a later branch replaces it in turn.
 */
export interface Payment {
  gold: number;
  rank: number;
}
/**
 * One way to meet a stage, with the `gold` and `rank` that the quest would then pay.
 *
 * With an `ending` it is the quest's last: its proof is turned in, or the receiver walks away.
 */
export interface BranchView {
  name: string;
  task: string;
  means: string;
  goal: Goal;
  gold: number;
  rank: number;
  ending: ("turn_in" | "walk_away") | null;
}
/**
 * All that is certain at the start.
 *
 * The culprit, with no other suspect in the room, took the item in `taken_from`, at one of the
 * times in `taken_in`. Later, again unseen, they used or hid it in one of the `scenes`. That time
 * is `used_at`, if it is known.
 * `secret` and `accomplice` say who else may lie.
 */
export interface Brief {
  difficulty: "easy" | "medium" | "hard";
  kind: "theft" | "assault" | "tampering";
  suspects: string[];
  rooms: string[];
  times: string[];
  taken_from: string;
  taken_in: number[];
  scenes: string[];
  used_at: number | null;
  secret: boolean;
  accomplice: boolean;
  questions: number;
  searches: number;
}
/**
 * `left` are the suspects whom the cited `evidence` does not rule out.
 */
export interface CaseEnding {
  accused: string;
  evidence: string[];
  solved: boolean;
  proved: boolean;
  left: string[];
  seed: string;
  solution: Solution;
  clues: (Statement | RoomSearch | PersonSearch)[];
}
/**
 * What happened. `whereabouts` has each suspect's room at each time.
 *
 * `lies` are the ids of the false statements, and `false_rumours` of those that repeat one.
 * `misleads` is whether the majority of all that can be heard points at an innocent.
 */
export interface Solution {
  culprit: string;
  accomplice: string | null;
  secret_keeper: string | null;
  taken_at: number;
  used_at: number;
  scene: string;
  whereabouts: {
    [k: string]: string[];
  };
  events: string[][];
  lies: string[];
  false_rumours: string[];
  proof: string[];
  steps: ProofStep[];
  misleads: boolean;
}
/**
 * These clues alone rule out these suspects.
 */
export interface ProofStep {
  suspects: string[];
  clues: string[];
  text: string;
}
/**
 * Where the speaker says that they were, and with whom, leaving nobody out.
 *
 * `item_there` is null except in the room that the item was taken from.
 */
export interface Statement {
  kind: "statement";
  id: string;
  text: string;
  speaker: string;
  time: number;
  room: string;
  company: string[];
  item_there: boolean | null;
  rumour?: Rumour;
}
/**
 * The speaker heard from `source` that `suspect` was in `room`. It proves nothing.
 */
export interface Rumour {
  source: string;
  suspect: string;
  room: string;
  text: string;
}
/**
 * `used_at` is when the item was used or hidden here, or null if that was elsewhere.
 */
export interface RoomSearch {
  kind: "room";
  id: string;
  text: string;
  room: string;
  used_at: number | null;
}
/**
 * Whether this is the innocent who has a secret.
 */
export interface PersonSearch {
  kind: "person";
  id: string;
  text: string;
  suspect: string;
  secret: boolean;
}
/**
 * `today` is the date of the case of the day, in UTC.
 */
export interface CaseLobby {
  ok: true;
  house: string;
  description: string;
  today: string;
  art: ArtSpec | null;
}
export interface CasePerson {
  name: string;
  description: string;
  motive: string;
  ties: string;
  picture: string | null;
}
/**
 * `token` is the detective's, for every later request.
 */
export interface CaseReply {
  ok: true;
  token: string;
  seat: number;
  view: CaseView;
}
/**
 * One game of a case, the same for all its detectives. `version` rises with each change.
 *
 * `game` lets a friend join this game, and `case` lets one start the same case afresh.
 */
export interface CaseView {
  game: string;
  case: string;
  day: string | null;
  version: number;
  detectives: string[];
  brief: Brief;
  story: CaseStory;
  clues: (Statement | RoomSearch | PersonSearch)[];
  contradictions: [unknown, unknown, ...unknown[]][];
  pins: [unknown, unknown, ...unknown[]][];
  cleared: string[];
  questions_left: number;
  searches_left: number;
  ending: CaseEnding | null;
}
/**
 * The brief in words and pictures. `deeds` are what the culprit did, and `rules` who lies.
 */
export interface CaseStory {
  language: string;
  house: string;
  title: string;
  text: string;
  deeds: string[];
  rules: string[];
  item: string;
  item_picture: string | null;
  people: {
    [k: string]: CasePerson;
  };
  rooms: {
    [k: string]: CaseRoom;
  };
  art: ArtSpec | null;
}
export interface CaseRoom {
  name: string;
  phrase: string;
  /**
   * @minItems 2
   */
  position: [unknown, unknown, ...unknown[]];
  picture: string | null;
  landmark: string | null;
}
/**
 * Search somebody, and take their illegal and stolen goods, or one of them.
 */
export interface Confiscate {
  type: "confiscate";
  target: string;
  item?: string | null;
}
/**
 * `trade_invitations` holds [from, to] pairs that involve this agent.
 */
export interface ConversationView {
  id: string;
  members: string[];
  officer: string | null;
  questions: QuestionView[];
  trade_invitations: string[][];
}
/**
 * Somebody who sold an answer is in `answered` only as the buyer and the seller see it.
 */
export interface QuestionView {
  id: string;
  asker: string;
  pattern: Pattern;
  answered: string[];
  passed: string[];
}
/**
 * Ask to talk to somebody, or to join their conversation, or accept when they have asked.
 */
export interface Converse {
  type: "converse";
  target: string;
}
/**
 * Turn down somebody's invitation to talk or trade, or take back your own.
 */
export interface Decline {
  type: "decline";
  target: string;
}
/**
 * Turn down a quest that you were offered.
 */
export interface DeclineQuest {
  type: "decline_quest";
  quest: string;
}
/**
 * Tell your conversation that an event did not happen, or that it was not you who did it.
 *
 * You repeat the `account` that you deny. By default that is the last to name you, or else the
 * last that you were told. If you were told none, you repeat your own copy, less `hide`.
 */
export interface Deny {
  type: "deny";
  fact: string;
  what?: "event" | "me";
  hide?: string[];
  account?: number | null;
}
/**
 * Send an item out of the world. A fence is paid its value; an incinerator is not.
 */
export interface Dispose {
  type: "dispose";
  item: string;
}
/**
 * Put an item, or some gold, on the floor.
 */
export interface Drop {
  type: "drop";
  item?: string | null;
  gold?: number | null;
}
/**
 * Make a gesture that the room sees. It makes no fact.
 */
export interface Emote {
  type: "emote";
  emote: "wave" | "nod" | "shrug" | "laugh" | "frown" | "bow";
}
/**
 * The agent no longer plays on this connection.
 */
export interface Ended {
  code: "taken_over" | "kicked" | "banned" | "password_reset" | "logged_out";
  message: string;
}
/**
 * A way out. It is `open` unless it leads to a private room that this agent may not enter.
 */
export interface ExitView {
  id: string;
  name: string;
  position: number[];
  open: boolean;
}
/**
 * One agent's copy of a fact.
 *
 * A term is either in `terms` (null where the event had none) or named in `masked`. `source` is
 * the teller who last added to the copy, absent for a witness. `seen` is when a sighting was
 * last confirmed.
 *
 * In a world with lies, the copy is what the holder goes by. `accounts` has each version that it
 * was told, and `witnessed` then names the terms that it saw for itself. The other terms come from
 * the account at position `believed`, if it has chosen one, and then from the first that has each.
 * `denied` and `cleared` are as in that leading account. Only its author sees `invented`.
 */
export interface FactCopy {
  id: string;
  predicate: string;
  terms: {
    [k: string]: string | number | Pattern | Version | null;
  };
  masked?: string[];
  source?: string;
  seen?: number;
  denied?: true;
  cleared?: string;
  accounts?: Account[];
  believed?: number;
  witnessed?: string[];
  invented?: true;
}
/**
 * One way of telling an event. A term that is not in `terms` was left out.
 *
 * With `denied`, the teller says that this did not happen. With `cleared`, they say that it was
 * not that agent who did it. `seen` is when a sighting was last confirmed.
 */
export interface Version {
  terms: {
    [k: string]: unknown;
  };
  seen?: number;
  denied?: true;
  cleared?: string;
}
/**
 * Read the journal backwards from `before` (or from its end), or forwards from `after`.
 */
export interface FactsRequest {
  agent: string;
  pattern?: Pattern | null;
  before?: number | null;
  after?: number | null;
  limit?: number;
}
/**
 * Make a move in a minigame. `number` is the match's `moves`, so a resend is not played twice.
 *
 * In an arcade it is a key for the next free tick, and `number` is not read.
 * `automatic` marks a move that a client made for a player whose time was running out.
 * Moves have a rate limit of their own, and are stored when the game ends.
 */
export interface GameMoveRequest {
  agent: string;
  match: string;
  number: number;
  move: string;
  automatic?: boolean;
}
/**
 * Hand an item to somebody you are talking to. The whole room sees it.
 */
export interface Give {
  type: "give";
  target: string;
  item: string;
}
/**
 * A conversation, seen from outside. An interrogation has an `officer`.
 */
export interface GroupView {
  members: string[];
  officer?: string;
}
/**
 * Speech or an emote. It is not a fact, and is sent once.
 */
export interface Heard {
  agent: string;
  text?: string;
  emote?: string;
}
/**
 * Hold somebody in a conversation for a short while, and see what they carry.
 */
export interface Interrogate {
  type: "interrogate";
  target: string;
}
/**
 * Make up an event, which you can then tell. It changes nothing in the town.
 *
 * The reply has its `fact`. Its time is now unless you give one, and terms left out are masked.
 */
export interface Invent {
  type: "invent";
  predicate: string;
  terms: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number | boolean | null;
  };
}
/**
 * Who wants to talk to this agent, and whom it has asked.
 */
export interface Invitations {
  received: string[];
  sent: string | null;
}
export interface ItemView {
  id: string;
  name: string;
  quantity: number;
}
/**
 * Play as a character, by name and password or by token. A new name makes a character.
 *
 * `faction` is an id or a name, and counts only for a new character. With `check_spelling`, a
 * new name that may be a misspelling of one in use is refused, so that the player can check it.
 */
export interface JoinRequest {
  name?: string | null;
  password?: string | null;
  token?: string | null;
  world?: string | null;
  faction?: string | null;
  check_spelling?: boolean;
}
/**
 * In a cluster, `servers` has the URLs of the live servers, to try if this one is lost.
 */
export interface Joined {
  ok: true;
  agent: string;
  token: string;
  view: View;
  servers?: string[];
}
/**
 * All that an agent sees now, with its newest facts, oldest first.
 *
 * `cursor` is the end of its journal, and `earlier` the cursor for older facts, null when there
 * are none. `cooldowns` gives the time at which each ends; "held" is a stay in the cells.
 * `last_match` is its own latest game to have ended since the server opened the world.
 */
export interface View {
  agent: string;
  world: string;
  seq: number;
  now: number;
  name: string;
  faction: string | null;
  leader: boolean;
  powers: string[];
  rank: number;
  gold: number;
  cooldowns: {
    [k: string]: number;
  };
  inventory: ItemView[];
  room: RoomView;
  map: PlaceView[];
  invitations: Invitations;
  conversation: ConversationView | null;
  trade: TradeView | null;
  quests: QuestView[];
  notes: {
    [k: string]: string;
  };
  facts: FactCopy[];
  cursor: number;
  earlier: number | null;
  names: {
    [k: string]: Named;
  };
  paused?: boolean;
  last_match?: MatchView;
}
/**
 * The room that the agent stands in. `people` includes the agent.
 */
export interface RoomView {
  id: string;
  name: string;
  description: string;
  position: number[];
  private: boolean;
  scene: string | null;
  exits: ExitView[];
  stations?: StationView[];
  art?: string;
  landmark?: string;
  people: PersonView[];
  items: ItemView[];
  groups: GroupView[];
  matches?: MatchView[];
}
/**
 * Somewhere to play a minigame. A race has two `players`, a `stake` and no `levels`.
 *
 * `seconds` is the time for a move, and twice that for the first; or in an arcade, for a tick.
 * While the agent must rest from it, its `cooldowns` have "play:" and the station's id.
 */
export interface StationView {
  id: string;
  name: string;
  description: string;
  game: string;
  players: number;
  levels: LevelView[];
  stake: number;
  seconds: number;
  art?: string;
}
/**
 * `wage` is paid for reaching a puzzle's par, and less in proportion.
 */
export interface LevelView {
  name: string;
  wage: number;
}
export interface PersonView {
  id: string;
  name: string;
  rank: number;
}
/**
 * A game in this room, the same for players and onlookers.
 *
 * `state` is the game's own, and a race's two players are in the order of `players`. `moves`
 * counts those made. `turn` must move before `deadline`; a race that is "waiting" for a rival
 * lapses then, and shows no targets meanwhile. `legal` is left out for tetris and bobble. `prize`
 * is the most that it pays. `invited` is the only person who may join a waiting race. `cause` is
 * a sentence on why a game was lost, cut short or called off, where `ending` does not say.
 *
 * An arcade game is "waiting" while its engine loads, and then a move is a tick. Its updates
 * leave out the keys of `state` that never change.
 */
export interface MatchView {
  id: string;
  station: string;
  level: string | null;
  players: string[];
  status: "waiting" | "playing" | "over";
  state: {
    [k: string]: unknown;
  };
  moves: number;
  turn: string | null;
  deadline: number;
  par: number | null;
  prize: number;
  legal?: string[];
  ending?: "finished" | "timed_out" | "quit" | "interrupted" | "called_off";
  results?: ResultView[];
  invited?: string;
  cause?: string;
}
/**
 * `percent` is of the puzzle's par, and `gold` is what the player was handed at the end.
 */
export interface ResultView {
  agent: string;
  outcome: "won" | "drew" | "lost" | "excelled" | "did well" | "did poorly" | "gave up";
  score: number;
  percent: number | null;
  gold: number;
}
/**
 * A room that the agent has stood in. `scene` names a backdrop for the page.
 *
 * `art` and `landmark` are the files of the scenario's own pictures of it.
 */
export interface PlaceView {
  id: string;
  name: string;
  description: string;
  position: number[];
  private: boolean;
  scene: string | null;
  exits: ExitView[];
  stations?: StationView[];
  art?: string;
  landmark?: string;
}
export interface TradeView {
  id: string;
  revision: number;
  mine: TradeSide;
  theirs: TradeSide;
}
/**
 * What one trader offers, and what they ask for. `wants_gold` includes the answers' prices.
 */
export interface TradeSide {
  agent: string;
  items: string[];
  gold: number;
  answers: AnswerView[];
  wants_items: string[];
  wants_gold: number;
  ready: boolean;
}
/**
 * A quest, as its giver or receiver sees it. `deadline` ends the offer, and then the quest.
 *
 * If it has `stages`, the receiver gets each that has opened, or the first until it accepts, and
 * `goal` is that of the last one's branch: the one taken, or else the first. The giver gets them
 * all as planned, without their words, and never how they went. `parting` is why it was withdrawn.
 */
export interface QuestView {
  id: string;
  giver: string;
  receiver: string;
  kind: string;
  title: string;
  text: string;
  goal: Goal;
  reward: RewardView;
  reason: string | null;
  leads: string[];
  supplies: string[];
  status: "offered" | "declined" | "active" | "completed" | "failed";
  end_reason:
    | (
        | "proved"
        | "walked_away"
        | "declined"
        | "lapsed"
        | "abandoned"
        | "withdrawn"
        | "expired"
        | "overtaken"
      )
    | null;
  proof: string | null;
  offered: number;
  seconds: number;
  deadline: number;
  stages?: StageView[];
  parting?: string;
}
export interface RewardView {
  gold: number;
  rank: number;
  items: string[];
}
/**
 * A stage is `met` by the branch at position `taken`, `turned` by a twist, or `unfinished` when
 * its quest ends. `outcome` tells how it went, and `fact` is the one that did it.
 */
export interface StageView {
  kind: string;
  text: string;
  leads: string[];
  branches: BranchView[];
  status: "planned" | "open" | "met" | "turned" | "unfinished";
  began: number | null;
  taken: number | null;
  outcome: string;
  fact: string | null;
}
/**
 * Leave your conversation.
 */
export interface Leave {
  type: "leave";
}
/**
 * Stop playing, and revoke the token that this agent joined with.
 */
export interface LogoutRequest {
  agent: string;
}
/**
 * Get a fresh view.
 */
export interface LookRequest {
  agent: string;
}
export interface Looked {
  ok: true;
  view: View;
}
/**
 * Walk through an exit. It ends your conversation and your trade.
 */
export interface Move {
  type: "move";
  to: string;
}
/**
 * Offer a quest to somebody you are talking to. The reason and the leads are told to them.
 *
 * `supplies` are handed over when they accept, and they then have `seconds` to finish. It has one
 * `goal`, or else `stages`.
 */
export interface OfferQuest {
  type: "offer_quest";
  target: string;
  title: string;
  goal?: Goal | null;
  stages?: [Stage, ...Stage[]] | null;
  text?: string;
  kind?: string;
  generator?: string;
  reward?: Reward;
  reason?: string | null;
  leads?: string[];
  supplies?: string[];
  seconds?: number | null;
}
/**
 * One part of a quest. With several `branches` it is a choice. Its `leads` are among the
 * quest's reason and leads.
 */
export interface Stage {
  /**
   * @minItems 1
   */
  branches: [Branch, ...Branch[]];
  kind?: string;
  text?: string;
  leads?: string[];
  twists?: Twist[];
}
/**
 * What happens if the world moves on. It opens the stage `next`, or else the quest fails.
 *
 * It comes `when` the receiver holds a fact that matches, or `after` so many seconds of the stage,
 * or once the copy that gave the name `doubted` stops showing it. Give one of the three.
 */
export interface Twist {
  text: string;
  when?: Pattern;
  after?: number;
  doubted?: string;
  /**
   * Names, each with the term that gives it, or "id".
   */
  finds?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_]*$".
     */
    [k: string]: string;
  };
  next?: number;
}
/**
 * Gold and items are held in escrow from the offer on. Only a leader can offer rank.
 */
export interface Reward {
  gold?: number;
  rank?: number;
  items?: string[];
}
/**
 * An action, filled in except for the fields it `needs`. `refusal` says why it would fail.
 */
export interface Option {
  action: {
    [k: string]: unknown;
  };
  label: string;
  needs: string[];
  refusal?: Refusal;
}
/**
 * The acknowledgement of a request that changed nothing.
 */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
  retry_after?: number;
  url?: string;
  world?: string;
}
export interface Options {
  ok: true;
  options: Option[];
}
/**
 * List what the agent can do now, or only what involves the id `subject`.
 *
 * With `refused`, list what it cannot do as well, and why.
 */
export interface OptionsRequest {
  agent: string;
  subject?: string | null;
  refused?: boolean;
}
/**
 * Take back an arrest of yours, once you no longer believe the charge.
 *
 * It returns the ranks that it cost, and those of the goods that you still carry.
 */
export interface Overturn {
  type: "overturn";
  arrest: string;
}
/**
 * Facts in the order they were last added to. `embedded` holds those that they refer to.
 *
 * `next` continues in the same direction, and is null at the end. A page may be short, or even
 * empty, before the end.
 */
export interface Page {
  ok: true;
  facts: FactCopy[];
  embedded: FactCopy[];
  names: {
    [k: string]: Named;
  };
  next: number | null;
}
/**
 * Say that you have no answer to give.
 */
export interface PassQuestion {
  type: "pass_question";
  question: string;
}
/**
 * Hand gold to somebody you are talking to. Only the two of you learn of it.
 */
export interface Pay {
  type: "pay";
  target: string;
  gold: number;
}
/**
 * Take an item or a pile of gold from the floor. It ends your conversation.
 */
export interface Pickup {
  type: "pickup";
  item: string;
}
/**
 * Begin a game at a station in this room, at one of its levels or else the first.
 *
 * A race takes your stake, and begins when a second racer does the same. With a `rival`, you race
 * that person or nobody. With `wait_for_key`, an arcade game stands still until your first move.
 */
export interface Play {
  type: "play";
  station: string;
  level?: string | null;
  rival?: string | null;
  wait_for_key?: boolean;
}
/**
 * As a leader, raise the rank of a member of your faction who is in the room.
 */
export interface Promote {
  type: "promote";
  target: string;
  ranks: number;
}
/**
 * Stop playing. A puzzle pays for the points so far, and a race that has begun is lost.
 *
 * With `unless_begun` it is refused once the game has begun, so it cannot cost a stake.
 */
export interface QuitGame {
  type: "quit_game";
  unless_begun?: boolean;
}
/**
 * Keep a private note that outlasts restarts, or delete it with null. Operators can read it.
 */
export interface Remember {
  type: "remember";
  key: string;
  value: string | null;
}
/**
 * Complain to the operator of what `target` said. The agent must have met them.
 */
export interface ReportRequest {
  agent: string;
  target: string;
  quote: string;
}
/**
 * Speak to your conversation, or to the room if you are in none. It makes no fact.
 */
export interface Say {
  type: "say";
  text: string;
}
/**
 * Outside a cluster it has only `ok`. `world` is this server's default, if it has one.
 */
export interface Servers {
  ok: true;
  servers?: string[];
  world?: string;
}
/**
 * List a cluster's live servers. Ask now and then, since servers come and go.
 */
export interface ServersRequest {}
/**
 * Let your conversation see an item that you carry.
 */
export interface Show {
  type: "show";
  item: string;
}
/**
 * Pick a pocket, for one item or for whatever is in it. It may fail, in plain view.
 */
export interface Steal {
  type: "steal";
  target: string;
  item?: string | null;
}
/**
 * Tell your conversation a fact, perhaps as the answer to a question.
 *
 * `hide` names terms to withhold; `fact.agent` is a term of the embedded fact. Where there are
 * lies, `alter` gives terms to change or to guess, and `account` picks one that you were told.
 * `alter` can also set `seen`, `denied` and `cleared`.
 */
export interface Tell {
  type: "tell";
  fact: string;
  hide?: string[];
  alter?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number | boolean | null;
  };
  account?: number | null;
  question?: string | null;
}
/**
 * A fact as it was said, whatever the listeners knew. It is sent once, to them and the speaker.
 *
 * `facts` ends with the one that was told, asked about or thanked for, after those that it embeds.
 * A term that the speaker withheld is `masked`, just like one that the speaker lacked. A sold
 * answer, and a quest's reason, leads and proof, are of the kind "tell".
 */
export interface Telling {
  kind: "tell" | "ask" | "thank" | "accuse";
  speaker: string;
  listeners: string[];
  facts: FactCopy[];
}
/**
 * Thank somebody you are talking to for a fact, which tells it to them.
 */
export interface Thank {
  type: "thank";
  target: string;
  fact: string;
}
/**
 * Propose a trade to somebody you are talking to, or accept when they have proposed one.
 */
export interface Trade {
  type: "trade";
  target: string;
}
/**
 * Call the trade off.
 */
export interface TradeCancel {
  type: "trade_cancel";
}
/**
 * Replace your side of the trade. What you offer is locked, and items are shown.
 */
export interface TradeOffer {
  type: "trade_offer";
  items?: string[];
  gold?: number;
  answers?: Answer[];
}
/**
 * Agree to the trade as it stands at `revision`. When both agree, everything swaps.
 *
 * It is refused while you are offered less than your answers' prices, unless you `accept_less`.
 */
export interface TradeReady {
  type: "trade_ready";
  revision: number;
  ready?: boolean;
  accept_less?: boolean;
}
/**
 * Say what you would like from the other side. It binds nobody.
 */
export interface TradeRequest {
  type: "trade_request";
  items?: string[];
  gold?: number;
}
/**
 * Hand the proof to the quest's giver, in conversation, and be paid.
 */
export interface TurnIn {
  type: "turn_in";
  quest: string;
  item?: string | null;
  fact?: string | null;
  hide?: string[];
  alter?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[A-Za-z][A-Za-z0-9_.:-]*$".
     */
    [k: string]: string | number | boolean | null;
  };
  account?: number | null;
}
/**
 * What changed for one agent. `seq` rises by one with each.
 *
 * A key that a view also has replaces the view's value, except `quests`, `facts`, `notes` and
 * `names`, which are merged by id (a null note is deleted). `room` also belongs on the map.
 * `arrived` (new or changed people), `left`, `landed`, `taken` and `groups` edit the room.
 * So does `matches`, by id; one that is over is sent once, and then leaves the room.
 * `paused` and `announcement` come from the operator; while paused, the clock stands still.
 *
 * A busy server may put several steps that the agent only witnessed in one update. Their facts
 * keep their order, and no id is in two of its edits to the room.
 */
export interface Update {
  agent: string;
  seq: number;
  now: number;
  rank?: number;
  gold?: number;
  cooldowns?: {
    [k: string]: number;
  };
  inventory?: ItemView[];
  room?: RoomView;
  map?: PlaceView[];
  arrived?: PersonView[];
  left?: string[];
  landed?: ItemView[];
  taken?: string[];
  groups?: GroupView[];
  matches?: MatchView[];
  invitations?: Invitations;
  conversation?: ConversationView | null;
  trade?: TradeView | null;
  quests?: QuestView[];
  notes?: {
    [k: string]: string | null;
  };
  facts?: FactCopy[];
  cursor?: number;
  heard?: Heard[];
  told?: Telling[];
  names?: {
    [k: string]: Named;
  };
  ended?: Ended;
  paused?: boolean;
  announcement?: string;
}
/**
 * Call off a quest that you gave, and get its reward back. `text` tells its receiver why.
 */
export interface WithdrawQuest {
  type: "withdraw_quest";
  quest: string;
  text?: string | null;
}
