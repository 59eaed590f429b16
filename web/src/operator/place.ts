/** What the operator is looking at. The address bar holds all of it, and the world in its query. */
import { batch, computed, signal, type Signal } from "@preact/signals";
import { keepInAddress, oneOf, type Part } from "../page/address";

export const TABS = ["Events", "People", "Quests", "Lies", "Games", "Reports"] as const;
export const QUEST_STATUSES = ["open", "completed", "unfinished"] as const;
const SUBJECTS = ["fact", "quest", "lie", "game", "speech"] as const;
/** The longest value that a query may hold. */
export const TEXT_LENGTH = 200;

/** The step that was last gone to. */
const step = signal<number | null>(null);
/** Where the timeline has been played to since. */
export const time = signal<number | null>(null);
/** The step under the slider's thumb. Only where a drag ends is a place to come back to. */
export const dragged = signal<number | null>(null);
export const playing = signal(false);

/** The moment on show. With neither, it is the latest. */
export const moment = computed((): { step?: number; time?: number } => {
  if (dragged.value !== null) return { step: dragged.value };
  return time.value === null ? { step: step.value ?? undefined } : { time: time.value };
});
export const pinned = computed(() => (moment.value.step ?? moment.value.time) !== undefined);

/** Whose eyes the town is seen through, or null from above. */
export const viewpoint = signal<string | null>(null);
export const room = signal<string | null>(null);
export const tab = signal<(typeof TABS)[number]>("Events");
export const opened = signal<{ kind: (typeof SUBJECTS)[number]; id: string } | null>(null);
/** One search serves every tab. */
export const search = signal("");
export const filters = {
  person: signal<string | null>(null),
  kind: signal<string | null>(null),
  place: signal<string | null>(null),
  routine: signal<"hidden" | "shown">("hidden"),
  quests: signal<"all" | (typeof QUEST_STATUSES)[number]>("all"),
  reports: signal<"all" | "open">("all"),
};

export function goTo(wanted?: number): void {
  batch(() => {
    playing.value = false;
    time.value = dragged.value = null;
    step.value = wanted ?? null;
  });
}

/** Opens their journal, which a search that found them would only narrow. */
export function lookThrough(agent: string): void {
  batch(() => {
    viewpoint.value = agent;
    filters.person.value = opened.value = null;
    search.value = "";
    tab.value = "Events";
  });
}

const text = (held: Signal<string | null>): Part => ({
  get: () => held.value,
  set: (value) => (held.value = value?.slice(0, TEXT_LENGTH) || null),
});

const position = (held: Signal<number | null>, form: RegExp): Part => ({
  get: () => held.value?.toString() ?? null,
  set: (value) => {
    playing.value = false;
    held.value = form.test(value ?? "") ? Number(value) : null;
  },
});

export function keepPlaceInAddress(): void {
  keepInAddress("step", { ...position(step, /^\d{1,15}$/), kind: "navigation" });
  keepInAddress("time", position(time, /^\d{1,15}(\.\d+)?$/));
  keepInAddress("eyes", { ...text(viewpoint), kind: "navigation" });
  keepInAddress("room", { ...text(room), kind: "navigation" });
  keepInAddress("tab", { ...oneOf(tab, TABS), kind: "navigation" });
  keepInAddress("person", { ...text(filters.person), kind: "navigation" });
  keepInAddress("kind", text(filters.kind));
  keepInAddress("place", text(filters.place));
  keepInAddress("routine", oneOf(filters.routine, ["hidden", "shown"]));
  keepInAddress("quests", oneOf(filters.quests, ["all", ...QUEST_STATUSES]));
  keepInAddress("reports", oneOf(filters.reports, ["all", "open"]));
  keepInAddress("search", {
    get: () => search.value,
    set: (value) => (search.value = value?.slice(0, TEXT_LENGTH) ?? ""),
  });
  keepInAddress("open", {
    kind: "dialog",
    get: () => opened.value && `${opened.value.kind}.${opened.value.id}`,
    set: (value) => {
      const [given, id] = (value ?? "").slice(0, TEXT_LENGTH).split(".");
      const kind = SUBJECTS.find((subject) => subject === given);
      opened.value = kind && id ? { kind, id } : null;
    },
  });
}
