import { signal } from "@preact/signals";
import { withStorage } from "../page/storage";
import type { Answer, Answers } from "./api";

export interface UnsentAnswer {
  quest: string;
  question: string;
  value: Answer | null;
  /** When it was given, by the server's clock, so that it never replaces a newer answer. */
  at: number;
}

/**
 * Answers that the server has yet to acknowledge, oldest first. Each has a storage key of its own,
 * so that two tabs never write over each other's.
 */
export class UnsentAnswers {
  readonly all = signal<UnsentAnswer[]>([]);
  private readonly prefix: string;

  constructor(participantId: string) {
    this.prefix = `overheard-study:${location.pathname}:${participantId}:`;
    withStorage("localStorage", (storage) => {
      const keys = Object.keys(storage).filter((key) => key.startsWith(this.prefix));
      this.all.value = keys.map((key) => JSON.parse(storage.getItem(key) ?? "") as UnsentAnswer);
    });
    // Another tab has a newer answer to that question, and will send it.
    addEventListener("storage", ({ key, newValue }) => {
      if (key && newValue) this.all.value = this.except(key);
    });
  }

  of(quest: string): Answers {
    const unsent = this.all.value.filter((answer) => answer.quest === quest);
    return Object.fromEntries(unsent.map(({ question, value }) => [question, value]));
  }

  /** The latest unsent answer to the same question, if any does. */
  latest(answer: UnsentAnswer): UnsentAnswer | undefined {
    return this.all.peek().find((other) => this.key(other) === this.key(answer));
  }

  put(answer: UnsentAnswer): void {
    this.all.value = [...this.except(this.key(answer)), answer];
    withStorage("localStorage", (storage) =>
      storage.setItem(this.key(answer), JSON.stringify(answer)),
    );
  }

  /** Leaves alone whatever has replaced it since. */
  drop(answer: UnsentAnswer): void {
    this.all.value = this.all.peek().filter((other) => other !== answer);
    withStorage("localStorage", (storage) => {
      const key = this.key(answer);
      if (storage.getItem(key) === JSON.stringify(answer)) storage.removeItem(key);
    });
  }

  takeAll(): UnsentAnswer[] {
    const unsent = this.all.peek();
    for (const answer of unsent) this.drop(answer);
    return unsent;
  }

  private key({ quest, question }: UnsentAnswer): string {
    return `${this.prefix}${quest}:${question}`;
  }

  private except(key: string): UnsentAnswer[] {
    return this.all.peek().filter((answer) => this.key(answer) !== key);
  }
}
