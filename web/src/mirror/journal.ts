import { signal } from "@preact/signals";
import type { FactCopy, Page } from "../protocol";

/** A fact's place in the journal. Newer is higher, and earlier pages count down from zero. */
export interface Entry {
  at: number;
  fact: FactCopy;
}

const RECENT = 2000;

/** The agent's copies of facts. Reading it from a component subscribes to its changes. */
export class Journal {
  /** The cursor for older facts, or null when all have been read. */
  readonly earlier = signal<number | null>(null);
  /** By fact, the gaps that have been filled since the page was opened. */
  readonly filled = new Map<string, string[]>();
  /** Facts that the player saw part of, since the page was opened, and was then told more of. */
  readonly partlySeen = new Set<string>();
  /** By fact, those that have cited it. A copy may since have changed to cite another. */
  private readonly citers = new Map<unknown, Set<string>>();
  private readonly copies = new Map<string, FactCopy>();
  /** A fact that came only as part of another has no place yet. */
  private readonly places = new Map<string, Entry>();
  /** Oldest first. A fact that is added to moves to the end, and leaves a hole. */
  private readonly newer: (Entry | null)[] = [];
  /** Newest first. */
  private readonly older: (Entry | null)[] = [];
  private readonly version = signal({ copies: this.copies });

  get(id: string): FactCopy | undefined {
    return this.version.value.copies.get(id);
  }

  /** The player's copy of the fact that this one cites. */
  cited({ terms }: FactCopy): FactCopy | undefined {
    return typeof terms.fact === "string" ? this.get(terms.fact) : undefined;
  }

  citing(id: string): FactCopy[] {
    this.watch();
    const facts = [...(this.citers.get(id) ?? [])].flatMap((citer) => this.get(citer) ?? []);
    return facts
      .filter(({ terms }) => terms.fact === id)
      .sort((a, b) => Number(a.terms.time ?? 0) - Number(b.terms.time ?? 0));
  }

  /** Subscribes to changes. Returns how many facts are held. */
  watch(): number {
    return this.version.value.copies.size;
  }

  /** The entries that pass, newest first. */
  select(passes: (fact: FactCopy) => boolean, most = Infinity): Entry[] {
    const found: Entry[] = [];
    if (!this.watch()) return found;
    for (let at = this.newer.length - 1; at >= -this.older.length && found.length < most; at--) {
      const entry = at < 0 ? this.older[-at - 1] : this.newer[at];
      if (entry && passes(entry.fact)) found.push(entry);
    }
    return found;
  }

  /** As much as is worth searching for where somebody is, newest first. */
  recent(): FactCopy[] {
    return this.select(() => true, RECENT).map(({ fact }) => fact);
  }

  /** A copy that is sent again unchanged, because something refers to it, keeps its place. */
  learn(facts: FactCopy[]): void {
    const isNew = (fact: FactCopy) =>
      JSON.stringify(fact) !== JSON.stringify(this.copies.get(fact.id));
    this.append(facts.filter(isNew));
  }

  /** The gaps in the held copy that this one fills. */
  gains(fact: FactCopy): string[] {
    return this.copies.get(fact.id)?.masked?.filter((term) => term in fact.terms) ?? [];
  }

  append(facts: FactCopy[], embedded: FactCopy[] = []): void {
    for (const fact of facts) {
      const gains = this.gains(fact);
      if (gains.length) this.filled.set(fact.id, gains);
      this.unplace(fact.id);
      const entry = { at: this.newer.length, fact };
      this.newer.push(entry);
      this.places.set(fact.id, entry);
    }
    this.keep([...embedded, ...facts]);
  }

  prepend(page: Page): void {
    for (const fact of page.facts.toReversed()) {
      this.unplace(fact.id);
      const entry = { at: -this.older.length - 1, fact };
      this.older.push(entry);
      this.places.set(fact.id, entry);
    }
    this.earlier.value = page.next;
    this.keep([...page.embedded, ...page.facts]);
  }

  /** Holds facts without giving them a place in the order. */
  keep(facts: FactCopy[]): void {
    for (const fact of facts) {
      const [held, cited] = [this.copies.get(fact.id), fact.terms.fact];
      if (held && !held.source && fact.source) this.partlySeen.add(fact.id);
      if (cited) this.citers.set(cited, (this.citers.get(cited) ?? new Set<string>()).add(fact.id));
      this.copies.set(fact.id, fact);
      const entry = this.places.get(fact.id);
      if (entry) entry.fact = fact;
    }
    this.version.value = { copies: this.copies };
  }

  private unplace(id: string): void {
    const at = this.places.get(id)?.at;
    if (at === undefined) return;
    if (at < 0) this.older[-at - 1] = null;
    else this.newer[at] = null;
  }
}
