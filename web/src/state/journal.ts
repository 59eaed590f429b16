import { signal } from "@preact/signals";
import type { FactCopy, Page } from "../protocol";

/** The agent's copies of facts. Reading it from a component subscribes to its changes. */
export class Journal {
  /** The cursor for older facts, or null when all have been read. */
  readonly earlier = signal<number | null>(null);
  private readonly copies = new Map<string, FactCopy>();
  /** Ids, oldest first. A fact that came only as part of another has no place here yet. */
  private order = new Set<string>();
  private readonly version = signal({ copies: this.copies });

  get(id: string): FactCopy | undefined {
    return this.version.value.copies.get(id);
  }

  newestFirst(): FactCopy[] {
    const { copies } = this.version.value;
    return [...this.order].reverse().flatMap((id) => copies.get(id) ?? []);
  }

  /** A copy that is sent again unchanged, because something refers to it, keeps its place. */
  learn(facts: FactCopy[]): void {
    const isNew = (fact: FactCopy) =>
      JSON.stringify(fact) !== JSON.stringify(this.copies.get(fact.id));
    this.append(facts.filter(isNew));
  }

  append(facts: FactCopy[], embedded: FactCopy[] = []): void {
    for (const { id } of facts) {
      this.order.delete(id);
      this.order.add(id);
    }
    this.keep([...embedded, ...facts]);
  }

  prepend(page: Page): void {
    this.order = new Set([...page.facts.map(({ id }) => id), ...this.order]);
    this.earlier.value = page.next;
    this.keep([...page.embedded, ...page.facts]);
  }

  /** Holds facts without giving them a place in the order. */
  keep(facts: FactCopy[]): void {
    for (const fact of facts) this.copies.set(fact.id, fact);
    this.version.value = { copies: this.copies };
  }
}
