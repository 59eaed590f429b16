import { signal } from "@preact/signals";
import type { Answer, Answers } from "./api";

export interface Draft {
  quest: string;
  question: string;
  value: Answer | null;
  /** When it was given, by the server's clock, so that it never replaces a newer answer. */
  at: number;
}

/** Without storage, a draft lasts as long as the page. */
function inStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The browser blocks storage, or it is full.
  }
}

/**
 * Answers that the server has yet to acknowledge, oldest first. Each has a storage key of its own,
 * so that two tabs never write over each other's.
 */
export class Drafts {
  readonly all = signal<Draft[]>([]);
  private readonly prefix: string;

  constructor(participant: string) {
    this.prefix = `overheard-study:${location.pathname}:${participant}:`;
    inStorage((storage) => {
      const keys = Object.keys(storage).filter((key) => key.startsWith(this.prefix));
      this.all.value = keys.map((key) => JSON.parse(storage.getItem(key) ?? "") as Draft);
    });
    // Another tab has a newer answer to that question, and will send it.
    addEventListener("storage", ({ key, newValue }) => {
      if (key && newValue) this.all.value = this.except(key);
    });
  }

  of(quest: string): Answers {
    const drafts = this.all.value.filter((draft) => draft.quest === quest);
    return Object.fromEntries(drafts.map(({ question, value }) => [question, value]));
  }

  /** The draft that now stands for the same question, if any does. */
  latest(draft: Draft): Draft | undefined {
    return this.all.peek().find((other) => this.key(other) === this.key(draft));
  }

  put(draft: Draft): void {
    this.all.value = [...this.except(this.key(draft)), draft];
    inStorage((storage) => storage.setItem(this.key(draft), JSON.stringify(draft)));
  }

  /** Leaves alone whatever has replaced it since. */
  drop(draft: Draft): void {
    this.all.value = this.all.peek().filter((other) => other !== draft);
    inStorage((storage) => {
      const key = this.key(draft);
      if (storage.getItem(key) === JSON.stringify(draft)) storage.removeItem(key);
    });
  }

  takeAll(): Draft[] {
    const drafts = this.all.peek();
    for (const draft of drafts) this.drop(draft);
    return drafts;
  }

  private key({ quest, question }: Draft): string {
    return `${this.prefix}${quest}:${question}`;
  }

  private except(key: string): Draft[] {
    return this.all.peek().filter((draft) => this.key(draft) !== key);
  }
}
