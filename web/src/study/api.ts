import type { Refusal } from "../protocol";

export type Answer = number | string | string[];
export type Answers = Record<string, Answer | null>;

export interface Question {
  id: string;
  text: string;
  type: "likert" | "choice" | "number" | "text";
  choices: string[];
  several: boolean;
  least: number | null;
  most: number | null;
  required: boolean;
  when: { question: string; answers: (number | string)[]; at_least: number | null } | null;
}

export interface Asked {
  questions: Question[];
  answers: Answers;
}

export type Rating = Asked & { quest: string; title: string; completed: boolean };
export type Section = Asked & { page: number; pages: number; name: string; description: string };

export interface Seat {
  world: string;
  /** Null for somebody who has been banned. */
  token: string | null;
  quests: number;
  quests_needed: number | null;
}

/** All that a participant's page shows. The server's `studies/views.py` builds it. */
export interface View {
  ok: true;
  name: string;
  stage: "consent" | "instructions" | "waiting" | "play" | "survey" | "debriefing" | "done";
  ending: "declined" | "released" | "dropped" | "withdrawn" | null;
  stamp: string;
  secret?: string;
  text?: string;
  seconds?: number;
  waiting?: { present: number; needed: number };
  play?: Seat;
  rating?: Rating;
  survey?: Section;
  code?: string;
  url?: string | null;
}

/** The `quest` of an answer that is not a rating. */
export const SURVEY = "";

const REPLY_MS = 20_000;
const PASSING = new Set(["unavailable", "too_fast", "server_error"]);

/** Null when it is worth asking again. Every step can safely be repeated. */
export async function post(step: string, secret: string, body: object) {
  try {
    const response = await fetch(`api/study/${step}`, {
      method: "POST",
      headers: secret ? { Authorization: `Bearer ${secret}` } : {},
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REPLY_MS),
    });
    const reply = (await response.json()) as View | Refusal;
    // JSON without a code is a proxy's, and no verdict on the request.
    return reply.ok || (reply.code && !PASSING.has(reply.code)) ? reply : null;
  } catch {
    return null;
  }
}
