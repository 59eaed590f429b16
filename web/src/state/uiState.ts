import { signal, type Signal } from "@preact/signals";
import { branchInHand, narrowed, progressOf } from "../mirror/stages";
import { keepInAddress, oneOf } from "../page/address";
import { isTyping, keepDraftsFor } from "../page/drafts";
import { stored } from "../page/storage";
import type { QuestView } from "../protocol";
import { toggled } from "../util";
import { dialogInAddress, type DialogSpec } from "./dialogs";

const TABS = ["quests", "talk", "journal", "map", "bag", "you"] as const;
/** More choices than can be open at once. */
const PICKS_KEPT = 20;
export type Tab = (typeof TABS)[number];

/** What the player has open, and the preferences that this browser keeps for the character. */
export class UiState {
  readonly tab = signal<Tab>("quests");
  /** Counts requests to see the tab, which on a phone may be open and yet out of sight. */
  readonly tabRequests = signal(0);
  readonly selected = signal<string | null>(null);
  readonly dialog = signal<DialogSpec | null>(null);
  /** The words in the journal's search box. */
  readonly search = signal("");
  /** A tab that has news, and was not opened because the player was typing. */
  readonly tabWithNews = signal<Tab | null>(null);
  /** The quest that the goal bar follows, if the player chose one. */
  readonly followed: Signal<string | null>;
  readonly guided: Signal<boolean>;
  /** The guide's lessons on lies that have been read. */
  readonly lessonsRead: Signal<string[]>;
  readonly muted: Signal<string[]>;
  /** For each choice, the branch that the player asked to be guided along. No server hears of it. */
  private readonly picks: Signal<[choice: string, branch: number][]>;

  constructor(
    private readonly world: string,
    private readonly agent: string,
  ) {
    this.followed = this.stored<string | null>("followed", null);
    this.guided = this.stored("guided", true);
    this.lessonsRead = this.stored<string[]>("lessons", []);
    this.muted = this.stored<string[]>("muted", []);
    this.picks = this.stored<[string, number][]>("picks", []);
    keepDraftsFor(`${world}:${agent}`);
    this.keepPlace();
  }

  /** A value that this browser keeps for the character. */
  stored<T>(name: string, fallback: T): Signal<T> {
    const key = `overheard:${location.pathname}:${this.world}:${this.agent}:${name}`;
    return stored("localStorage", key, fallback);
  }

  pickedBranch(quest: QuestView): number | undefined {
    return this.picks.value.find(([choice]) => choice === progressOf(quest))?.[1];
  }

  /** The quest, with the goal that the player is working towards. */
  pursued(quest: QuestView): QuestView {
    return narrowed(quest, branchInHand(quest, this.pickedBranch(quest)));
  }

  pickBranch(quest: QuestView, branch: number | undefined): void {
    const choice = progressOf(quest);
    const others = this.picks.peek().filter(([it]) => it !== choice);
    this.picks.value =
      branch === undefined ? others : [...others.slice(-PICKS_KEPT), [choice, branch]];
    this.followed.value = quest.id;
  }

  show(tab: Tab): void {
    this.tab.value = tab;
    this.tabRequests.value++;
  }

  /** Shows a tab that the player did not ask for, unless that would interrupt their typing. */
  suggest(tab: Tab): void {
    if (!isTyping()) this.show(tab);
    else if (tab !== this.tab.peek()) this.tabWithNews.value = tab;
  }

  private keepPlace(): void {
    const { tab, selected, search, dialog, tabWithNews } = this;
    keepInAddress("tab", { ...oneOf(tab, TABS), kind: "navigation" });
    keepInAddress("selected", { get: () => selected.value, set: (id) => (selected.value = id) });
    keepInAddress("search", {
      get: () => search.value,
      set: (words) => (search.value = words ?? ""),
    });
    keepInAddress("dialog", dialogInAddress(dialog));
    tab.subscribe((open) => open === tabWithNews.peek() && (tabWithNews.value = null));
  }

  toggleMute(agent: string): void {
    this.muted.value = toggled(this.muted.peek(), agent);
  }
}
