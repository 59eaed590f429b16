import { signal, type Signal } from "@preact/signals";
import { keepInAddress, oneOf } from "../page/address";
import { isTyping, keepDraftsFor, stored } from "../page/drafts";
import { sheetInAddress, type Sheet } from "./sheets";

export type { Sheet };

const TABS = ["quests", "talk", "journal", "map", "bag", "you"] as const;
export type Tab = (typeof TABS)[number];

/** What the player has open, and the preferences that this browser keeps for the character. */
export class Desk {
  readonly tab = signal<Tab>("quests");
  /** Counts requests to see the tab, which on a phone may be open and yet out of sight. */
  readonly summons = signal(0);
  readonly selected = signal<string | null>(null);
  readonly sheet = signal<Sheet | null>(null);
  /** The words in the journal's search box. */
  readonly search = signal("");
  /** A tab that has news, and was not opened because the player was typing. */
  readonly waiting = signal<Tab | null>(null);
  /** The quest that the goal bar follows, if the player chose one. */
  readonly followed: Signal<string | null>;
  readonly guided: Signal<boolean>;
  readonly muted: Signal<string[]>;

  constructor(world: string, agent: string) {
    const prefix = `overheard:${location.pathname}:${world}:${agent}`;
    this.followed = stored<string | null>(() => localStorage, `${prefix}:followed`, null);
    this.guided = stored(() => localStorage, `${prefix}:guided`, true);
    this.muted = stored<string[]>(() => localStorage, `${prefix}:muted`, []);
    keepDraftsFor(`${world}:${agent}`);
    this.keepPlace();
  }

  show(tab: Tab): void {
    this.tab.value = tab;
    this.summons.value++;
  }

  /** Shows a tab that the player did not ask for, unless that would interrupt their typing. */
  suggest(tab: Tab): void {
    if (!isTyping()) this.show(tab);
    else if (tab !== this.tab.peek()) this.waiting.value = tab;
  }

  private keepPlace(): void {
    const { tab, selected, search, sheet, waiting } = this;
    keepInAddress("tab", { ...oneOf(tab, TABS), kind: "step" });
    keepInAddress("selected", { get: () => selected.value, set: (id) => (selected.value = id) });
    keepInAddress("search", {
      get: () => search.value,
      set: (words) => (search.value = words ?? ""),
    });
    keepInAddress("dialog", sheetInAddress(sheet));
    tab.subscribe((open) => open === waiting.peek() && (waiting.value = null));
  }

  toggleMute(agent: string): void {
    this.muted.value = toggled(this.muted.peek(), agent);
  }
}

export const toggled = <T>(list: T[], member: T): T[] =>
  list.includes(member) ? list.filter((other) => other !== member) : [...list, member];
