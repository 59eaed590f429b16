import type { Signal } from "@preact/signals";
import { isFirstHand } from "../mirror/accounts";
import type { Mirror } from "../mirror/mirror";
import { draft } from "../page/drafts";
import type { FactCopy, Heard, Named, Pattern, Telling, Update } from "../protocol";

/** One thing that was said. Its `facts` are the speaker's words, and never the journal's copies. */
export type Utterance =
  | ({ kind: "speech" } & Heard)
  | { kind: "tell" | "thank" | "accuse"; agent: string; listeners: string[]; facts: FactCopy[] }
  | { kind: "ask"; agent: string; question: string; pattern: Pattern; facts: FactCopy[] }
  | { kind: "accusation"; agent: string; fact: FactCopy }
  | { kind: "missed"; agent: string };

/** `names` are those that the line needs, since a fresh view may not have them. */
export type Line = Utterance & { id: number; names: Record<string, Named> };

const LINES_KEPT = 60;
/** An older fact comes along only because something cites it. */
const JUST_NOW_SECONDS = 1;

/** What the player has said and heard. It outlasts a reload, and goes with the browser's tab. */
export class TalkLog {
  private readonly kept: Signal<Line[] | undefined> = draft("talk-log");
  /** The time of the latest telling that is accounted for. */
  private readonly toldUntil: Signal<number | undefined> = draft("talk-log-time");
  private questions: string[] = [];

  constructor(
    private readonly mirror: Mirror,
    private readonly muted: Signal<string[]>,
  ) {
    for (const { names } of this.lines) {
      const unknown = Object.entries(names).filter(([id]) => !mirror.named(id));
      mirror.learnNames(Object.fromEntries(unknown));
    }
    this.toldUntil.value ??= mirror.scene.peek().now;
    this.catchUp();
  }

  /** Oldest first. */
  get lines(): Line[] {
    return this.kept.value ?? [];
  }

  /** What the asker of a question gave away with it, if the log has that. */
  toldWith(question: string): FactCopy[] | undefined {
    const line = this.lines.find((it) => it.kind === "ask" && it.question === question);
    return line?.kind === "ask" ? line.facts : undefined;
  }

  /** Takes an update that the mirror has applied. */
  apply({ heard = [], told = [], facts: learned = [], now }: Update): void {
    for (const speech of heard) {
      if (!this.muted.peek().includes(speech.agent)) this.write({ kind: "speech", ...speech });
    }
    for (const fact of learned) {
      const { agent, time } = fact.terms;
      const isNew = fact.predicate === "Accuse" && isFirstHand(fact) && !fact.accounts;
      const justNow = Math.abs(now - Number(time)) < JUST_NOW_SECONDS;
      const written = () => this.lines.some((it) => "fact" in it && it.fact.id === fact.id);
      if (isNew && justNow && typeof agent === "string" && !written()) {
        this.write({ kind: "accusation", agent, fact });
      }
    }
    for (const { kind, speaker, listeners, facts } of told) {
      if (kind !== "ask") this.write({ kind, agent: speaker, listeners, facts });
    }
    if (told.length) this.toldUntil.value = now;
    this.takeQuestions(told);
  }

  /** After a break. The words of a telling are sent once, so only the gap can be shown. */
  catchUp(): void {
    const { journal, scene, me } = this.mirror;
    const since = this.toldUntil.peek() ?? 0;
    const missed = journal
      .recent()
      .filter((fact) => fact.predicate === "Tell" && isFirstHand(fact))
      .filter(
        ({ terms }) => [terms.agent, terms.target].includes(me) && Number(terms.time) > since,
      );
    for (const agent of new Set(missed.toReversed().map(({ terms }) => terms.agent))) {
      if (typeof agent === "string") this.write({ kind: "missed", agent });
    }
    this.toldUntil.value = scene.peek().now;
    this.questions = scene.peek().conversation?.questions.map(({ id }) => id) ?? [];
  }

  private takeQuestions(told: Telling[]): void {
    const open = this.mirror.scene.peek().conversation?.questions ?? [];
    for (const { id, asker, pattern } of open) {
      if (this.questions.includes(id)) continue;
      const facts = told.find(({ kind }) => kind === "ask")?.facts ?? [];
      this.write({ kind: "ask", agent: asker, question: id, pattern, facts });
    }
    this.questions = open.map(({ id }) => id);
  }

  private write(said: Utterance): void {
    const lines = this.kept.peek() ?? [];
    const names: Line["names"] = {};
    for (const id of stringsIn(said)) {
      const named = this.mirror.named(id);
      if (named) names[id] = named;
    }
    const id = (lines.at(-1)?.id ?? 0) + 1;
    this.kept.value = [...lines, { ...said, id, names }].slice(-LINES_KEPT);
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}
