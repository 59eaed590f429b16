import { computed, signal } from "@preact/signals";
import { t } from "../words/catalogue";
import type { Tone } from "../words/doneToPlayer";

interface Origin {
  /** Who caused it, if they could do so again and again. Their notices take turns with others'. */
  from?: string;
  /** It answers the player's own press: it is shown at once, and until the next press. */
  reply?: boolean;
  /** Whether it still holds. An offer that has been answered needs no more reading. */
  holds?: () => boolean;
}

export interface Notice extends Origin {
  id: number;
  tone: Tone;
  text: string;
  /** How often the same thing has happened while it waited. */
  times: number;
  /** How long it has been in sight. */
  seenMs: number;
}

const SHOWN = 2;
/** More than this many from one person are only counted, and listed in the history. */
const WAITING_FROM_ONE = 3;
const HISTORY = 200;
const HISTORY_FROM_ONE = 30;
const GLANCE_MS = 3000;
const MS_PER_LETTER = 60;
/** Notices pass this much faster while others wait. */
const HURRY = 1.6;

/** What the player is told. Each notice waits its turn, and stays until it could have been read. */
export class Notices {
  /** Oldest first. */
  readonly queue = signal<Notice[]>([]);
  /** All but replies, newest first. */
  readonly history = signal<Notice[]>([]);
  readonly shown = computed(() => inSight(this.queue.value, this.inGame() ? 1 : SHOWN));
  private count = 0;

  /** In a game there is room for only one notice beside the board. */
  constructor(
    private readonly nameOf: (agent: string) => string,
    private readonly inGame: () => boolean,
  ) {}

  add(tone: Tone, text: string, origin: Origin = {}): void {
    const notice = { ...origin, id: ++this.count, tone, text, times: 1, seenMs: 0 };
    if (!notice.reply) this.record(notice);
    // A story's latest turn is the one to read. The rest is on its card.
    if (tone === "story") this.keep((other) => other.tone !== tone);
    const queue = this.queue.peek();
    const { from } = notice;
    const flooding =
      from && queue.filter((other) => other.from === from).length >= WAITING_FROM_ONE;
    const rest = (agent: string) => t("page-notice-flood", { name: this.nameOf(agent) });
    const repeated = queue.some((other) => canCount(other, text));
    this.enqueue(
      flooding && !repeated ? { ...notice, text: rest(from), holds: undefined } : notice,
    );
  }

  /** Answers the player's own press. */
  reply(tone: Tone, text: string): void {
    this.clearReplies();
    this.add(tone, text, { reply: true });
  }

  /** The player has pressed something else, so the last refusal is out of date. */
  clearReplies(): void {
    this.keep(({ reply }) => !reply);
  }

  /** The notices that are shown have been in sight for this much longer. */
  age(ms: number): void {
    const shown = this.shown.peek();
    const hurried = this.queue.peek().length > shown.length;
    for (const notice of shown)
      notice.seenMs += hurried && notice.tone !== "story" ? ms * HURRY : ms;
    this.keep(
      ({ seenMs, text, holds }) =>
        seenMs < GLANCE_MS + text.length * MS_PER_LETTER && (holds?.() ?? true),
    );
  }

  private enqueue(notice: Notice): void {
    const queue = this.queue.peek();
    const same = queue.find((other) => canCount(other, notice.text));
    this.queue.value = same
      ? queue.map((other) => (other === same ? { ...same, times: same.times + 1 } : other))
      : [...queue, notice];
  }

  private record(notice: Notice): void {
    const history = [notice, ...this.history.peek()];
    const surplus = history.filter(({ from }) => from && from === notice.from)[HISTORY_FROM_ONE];
    this.history.value = history.filter((other) => other !== surplus).slice(0, HISTORY);
  }

  private keep(wanted: (notice: Notice) => boolean): void {
    const queue = this.queue.peek();
    if (!queue.every(wanted)) this.queue.value = queue.filter(wanted);
  }
}

/** A repeat is counted on a notice only while there is time left to see the count. */
const canCount = (notice: Notice, text: string) =>
  notice.text === text && notice.seenMs < GLANCE_MS;

/** Any turn in a story and then the oldest few, no two of them from one person, and any reply. */
function inSight(queue: Notice[], most: number): Notice[] {
  const isStory = ({ tone }: Notice) => Number(tone === "story");
  const told = queue.filter(({ reply }) => !reply).sort((a, b) => isStory(b) - isStory(a));
  const firsts = told.filter(
    (notice) => !notice.from || notice === told.find(({ from }) => from === notice.from),
  );
  return [...firsts.slice(0, most), ...queue.filter(({ reply }) => reply)];
}
