import type { FactCopy } from "../protocol";
import { others, type Mirror } from "./mirror";
import { nearestUnexplored } from "./route";

/** The term that names who has the item afterwards. */
const HOLDER_TERMS: Record<string, string> = {
  Pickup: "agent",
  Steal: "agent",
  Confiscate: "agent",
  ShowPossession: "agent",
  Gave: "target",
};
const ASK_AGAIN_SECONDS = 120;

const when = (fact: FactCopy): number => Number(fact.seen ?? fact.terms.time ?? 0);
const text = (value: unknown) => (typeof value === "string" ? value : undefined);

/** What the journal's recent pages say about where people and things are. */
export class Leads {
  private readonly facts: FactCopy[];

  constructor(private readonly mirror: Mirror) {
    this.facts = mirror.journal.recent();
  }

  /** Where it was last known to be, unless the player has looked there since. */
  room(id: string): string | undefined {
    const post = this.mirror.about.factions.find(({ leader }) => leader === id)?.headquarters;
    if (post) return post;
    const lead = this.latest(({ terms }) => !!terms.room && Object.values(terms).includes(id));
    const room = text(lead?.terms.room);
    return lead && room && this.visited(room) <= when(lead) ? room : undefined;
  }

  /** Where one of its sort was last seen lying, and whether the player has since found it gone. */
  spot(item: string): { room: string; emptied: boolean } | undefined {
    const lay = this.latest(
      ({ predicate, terms }) =>
        predicate === "LocatedIn" &&
        !!terms.room &&
        this.mirror.alike(text(terms.item) ?? "", item),
    );
    const room = text(lay?.terms.room);
    return lay && room ? { room, emptied: this.visited(room) > when(lay) } : undefined;
  }

  /** Where somebody is known to have played at the station of this name. */
  venue(station: unknown): string | undefined {
    return text(this.latest(({ terms }) => terms.station === station && !!terms.room)?.terms.room);
  }

  holder(item: string): string | undefined {
    const news = this.latest(({ terms }) => terms.item === item);
    return text(news?.terms[HOLDER_TERMS[news.predicate] ?? ""]);
  }

  /** The items that somebody was the last to be seen with. */
  heldBy(agent: string): string[] {
    return this.mirror.known("item").filter((item) => this.holder(item) === agent);
  }

  /** Somebody here who has not lately been asked about this fact, person or item. */
  unasked(topic: string, except?: string): string | undefined {
    const since = this.mirror.now() - ASK_AGAIN_SECONDS;
    const asked = this.facts.filter((fact) => {
      const { agent, question } = fact.terms;
      if (agent !== this.mirror.me || !question || typeof question !== "object") return false;
      return when(fact) > since && (question.fact === topic || question.involving?.includes(topic));
    });
    return others(this.mirror.scene.value).find(
      (id) => id !== except && !asked.some(({ terms }) => terms.target === id),
    );
  }

  /** Where to look with no lead: somewhere new, or else the neighbour left longest ago. */
  elsewhere(): string | undefined {
    const scene = this.mirror.scene.value;
    const exits = scene.room.exits.filter(({ open }) => open).map(({ id }) => id);
    return nearestUnexplored(scene) ?? exits.sort((a, b) => this.visited(a) - this.visited(b))[0];
  }

  private visited(room: string): number {
    if (room === this.mirror.scene.value.room.id) return Infinity;
    const left = this.latest(
      ({ predicate, terms }) =>
        predicate === "Move" && terms.agent === this.mirror.me && terms.room === room,
    );
    return left ? when(left) : -1;
  }

  private latest(passes: (fact: FactCopy) => boolean): FactCopy | undefined {
    let best: FactCopy | undefined;
    for (const fact of this.facts) {
      if (passes(fact) && (!best || when(fact) > when(best))) best = fact;
    }
    return best;
  }
}
