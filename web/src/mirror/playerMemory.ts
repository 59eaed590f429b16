import type { FactCopy, Pattern } from "../protocol";
import { asString } from "../util";
import { isBelieved, isFirstHand } from "./accounts";
import { removes } from "./alibis";
import { Encounters } from "./encounters";
import { type Mirror, others, talksTo } from "./mirror";
import { nearestUnexplored } from "./route";

/** The term that names who has the item afterwards. */
const HOLDER_TERMS: Record<string, string> = {
  Pickup: "agent",
  Steal: "agent",
  Confiscate: "agent",
  ShowPossession: "agent",
  Gave: "target",
};
/** How long somebody is left alone who has been asked, or would not talk or trade. */
const LEAVE_ALONE_SECONDS = 150;

const when = (fact: FactCopy): number => Number(fact.seen ?? fact.terms.time ?? 0);

/** The fact, person or item that a question is about. */
export const topicOf = (pattern: Pattern): unknown =>
  pattern.fact ?? pattern.terms?.fact ?? pattern.involving?.[0] ?? pattern.terms?.agent;

/** Where people and things were last seen, and who has been asked what. Hints are made from it. */
export class PlayerMemory {
  private readonly facts: FactCopy[];
  private readonly met: Encounters;

  constructor(readonly mirror: Mirror) {
    this.facts = mirror.journal.recent().filter(isBelieved);
    this.met = Encounters.of(mirror);
  }

  /** Where somebody was last known to be, unless the player has looked there since. */
  room(person: string): string | undefined {
    const post = this.mirror.about.factions.find(({ leader }) => leader === person)?.headquarters;
    if (post) return post;
    const sighting = this.lastSeen(person);
    return sighting && this.visited(sighting.room) <= sighting.when ? sighting.room : undefined;
  }

  lastSeen(person: string): { room: string; when: number } | undefined {
    const word = this.latest(
      ({ terms }) => !!terms.room && (terms.agent === person || terms.target === person),
    );
    let sighting = this.met.seen.get(person);
    if (word && (!sighting || when(word) >= sighting.when)) {
      if (removes(word, person)) return undefined;
      sighting = { room: asString(word.terms.room) ?? "", when: when(word) };
    }
    return sighting;
  }

  /** Rooms where one of its sort has lain, by latest word, and whether it was since found gone. */
  spots(item: string): { room: string; emptied: boolean }[] {
    const lay = new Map<string, number>();
    for (const fact of this.facts) {
      const room = fact.predicate === "LocatedIn" && asString(fact.terms.room);
      if (room && this.mirror.alike(asString(fact.terms.item) ?? "", item)) {
        lay.set(room, Math.max(lay.get(room) ?? 0, when(fact)));
      }
    }
    return [...lay]
      .sort(([, a], [, b]) => b - a)
      .map(([room, last]) => ({ room, emptied: this.visited(room) > last }));
  }

  /** Who was last seen with each item of its sort, and when. */
  holders(item: string): { holder: string; item: string; since: number }[] {
    const alike = this.mirror.known("item").filter((id) => this.mirror.alike(id, item));
    return alike.flatMap((id) => {
      const news = this.latest(({ terms }) => terms.item === id);
      const holder = asString(news?.terms[HOLDER_TERMS[news.predicate] ?? ""]);
      return news && holder ? { holder, item: id, since: when(news) } : [];
    });
  }

  /** A recent theft of one of its sort from the player, by somebody unknown. */
  unsolvedTheft(item: string): string | undefined {
    const news = this.latest(
      ({ terms }) =>
        this.mirror.alike(asString(terms.item) ?? "", item) && terms.target === this.mirror.me,
    );
    const unsolved = news?.predicate === "Steal" && !news.terms.agent;
    return unsolved && this.isLately(when(news)) ? news.id : undefined;
  }

  /** Where somebody is known to have played at the station of this name. */
  venue(station: unknown): string | undefined {
    return asString(
      this.latest(({ terms }) => terms.station === station && !!terms.room)?.terms.room,
    );
  }

  holder(item: string): string | undefined {
    const news = this.latest(({ terms }) => terms.item === item);
    return asString(news?.terms[HOLDER_TERMS[news.predicate] ?? ""]);
  }

  /** The items that somebody was the last to be seen with. */
  heldBy(agent: string): string[] {
    return this.mirror.known("item").filter((item) => this.holder(item) === agent);
  }

  /** How often the player has done this to somebody since then. */
  tries(predicate: string, target: string, since: number): number {
    const mine = (fact: FactCopy) =>
      fact.predicate === predicate && this.did(fact) && fact.terms.target === target;
    return this.facts.filter((fact) => mine(fact) && when(fact) >= since).length;
  }

  /** When the player last asked somebody about a fact, person or item. */
  askedAt(person: string, topic: unknown): number {
    const asking = this.latest((fact) => fact.terms.target === person && this.asks(fact, topic));
    return asking ? when(asking) : -Infinity;
  }

  /** How many people the player has asked about it. */
  askedInAll(topic: unknown): number {
    return new Set(
      this.facts.filter((fact) => this.asks(fact, topic)).map(({ terms }) => terms.target),
    ).size;
  }

  /** Those here who have lately been asked about it. */
  askedHere(topic: unknown): string[] {
    return others(this.mirror.scene.value).filter((id) => this.isLately(this.askedAt(id, topic)));
  }

  get tradeChanged(): number {
    return this.met.tradeChanged;
  }

  refusesToTalk(person: string): boolean {
    return !talksTo(this.mirror.scene.value, person) && this.isLately(this.met.snubs.get(person));
  }

  hasJustTraded(person: string): boolean {
    return this.isLately(this.met.trades.get(person));
  }

  isWorthAsking(person: string, topic: unknown): boolean {
    return !this.refusesToTalk(person) && !this.isLately(this.askedAt(person, topic));
  }

  /** Those here who are worth asking and free to talk, the present company first. */
  unasked(topic: unknown): string[] {
    const scene = this.mirror.scene.value;
    const most = this.mirror.about.conversation_size ?? Infinity;
    const closed = scene.room.groups.filter((g) => g.officer ?? g.members.length >= most);
    const busy = new Set(closed.flatMap(({ members }) => members));
    for (const { players } of scene.room.matches ?? []) for (const id of players) busy.add(id);
    return others(scene)
      .filter((id) => (talksTo(scene, id) || !busy.has(id)) && this.isWorthAsking(id, topic))
      .sort((a, b) => Number(talksTo(scene, b)) - Number(talksTo(scene, a)));
  }

  /** Where to look with nothing to go on: somewhere new, or else the neighbour left longest ago. */
  elsewhere(): string | undefined {
    const scene = this.mirror.scene.value;
    const exits = scene.room.exits.filter(({ open }) => open).map(({ id }) => id);
    return nearestUnexplored(scene) ?? exits.sort((a, b) => this.visited(a) - this.visited(b))[0];
  }

  /** When the player last stood in a room. */
  visited(room: string): number {
    if (room === this.mirror.scene.value.room.id) return Infinity;
    const stood = this.met.stood.get(room);
    if (stood !== undefined) return stood;
    const came = this.latest(
      (fact) => fact.predicate === "Move" && this.did(fact) && fact.terms.room === room,
    );
    return came ? when(came) : -1;
  }

  private asks(fact: FactCopy, topic: unknown): boolean {
    const { question } = fact.terms;
    const pattern = typeof question === "object" ? (question as Pattern | null) : null;
    return this.did(fact) && !!pattern && topicOf(pattern) === topic;
  }

  /** What others say that the player did is no guide to what they have done. */
  private did(fact: FactCopy): boolean {
    return fact.terms.agent === this.mirror.me && isFirstHand(fact);
  }

  private isLately(time = -Infinity): boolean {
    return this.mirror.now() - time < LEAVE_ALONE_SECONDS;
  }

  private latest(passes: (fact: FactCopy) => boolean): FactCopy | undefined {
    let best: FactCopy | undefined;
    for (const fact of this.facts) {
      if (passes(fact) && (!best || when(fact) > when(best))) best = fact;
    }
    return best;
  }
}
