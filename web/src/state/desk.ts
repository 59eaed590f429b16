import { signal, type Signal } from "@preact/signals";
import type { Option } from "../protocol";

export type Tab = "quests" | "talk" | "journal" | "map" | "bag" | "you";

export type Sheet =
  | { kind: "pick" }
  | { kind: "tell"; fact: string; question?: string }
  | { kind: "gap"; fact: string; term: string }
  | { kind: "ask" }
  | { kind: "actions" }
  | { kind: "form"; action: Option["action"]; title?: string }
  | { kind: "speaker"; agent: string; quote: string };

/** What the player has open, and the preferences that this browser keeps for the character. */
export class Desk {
  readonly tab = signal<Tab>("quests");
  /** Counts requests to see the tab, which on a phone may be open and yet out of sight. */
  readonly summons = signal(0);
  readonly selected = signal<string | null>(null);
  readonly sheet = signal<Sheet | null>(null);
  /** The quest that the goal bar follows, if the player chose one. */
  readonly followed: Signal<string | null>;
  readonly guided: Signal<boolean>;
  readonly muted: Signal<string[]>;

  constructor(world: string, agent: string) {
    const prefix = `overheard:${location.pathname}:${world}:${agent}`;
    this.followed = stored<string | null>(`${prefix}:followed`, null);
    this.guided = stored(`${prefix}:guided`, true);
    this.muted = stored<string[]>(`${prefix}:muted`, []);
  }

  show(tab: Tab): void {
    this.tab.value = tab;
    this.summons.value++;
  }

  toggleMute(agent: string): void {
    this.muted.value = toggled(this.muted.peek(), agent);
  }
}

export const toggled = <T>(list: T[], member: T): T[] =>
  list.includes(member) ? list.filter((other) => other !== member) : [...list, member];

function stored<T>(key: string, fallback: T): Signal<T> {
  const kept = signal(fallback);
  try {
    kept.value = (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? fallback;
  } catch {
    // The browser blocks storage.
  }
  kept.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The browser blocks storage.
    }
  });
  return kept;
}
