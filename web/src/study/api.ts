import { HOME, ServerRotation, servers } from "../net/servers";
import type { ArtSpec, Refusal } from "../protocol";
import { abortAfter } from "../util";

export type Answer = number | string | string[];
export type Answers = Record<string, Answer | null>;

export interface Question {
  id: string;
  text: string;
  type: "likert" | "choice" | "number" | "text";
  choices: string[];
  /** What is sent for each choice, which is the same in every language. */
  values: (number | string)[];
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
  /** Whether any of their tabs is in the game. */
  connected: boolean;
  /** Whether the operator has stopped the town, and its clock. */
  paused: boolean;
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
  art?: ArtSpec | null;
  secret?: string;
  /** Stands for the whole of a link that Prolific has signed, or that had no SESSION_ID. */
  ticket?: string;
  text?: string;
  seconds?: number;
  waiting?: { present: number; needed: number };
  play?: Seat;
  rating?: Rating;
  survey?: Section;
  /** The server's wall time in seconds, wherever there are questions. */
  clock?: number;
  /** The answer that this replies to was older than one from another device. */
  superseded?: boolean;
  /** Whether somebody who withdrew had finished first. */
  completed?: boolean;
  code?: string | null;
  url?: string | null;
  servers?: string[];
}

/** The `quest` of an answer that is not a rating. */
export const SURVEY = "";

const REPLY_MS = 20_000;
/** A cluster's server answers sooner, even if only to say that it could not reach another. */
const CLUSTER_REPLY_MS = 12_000;
const TEMPORARY_CODES = new Set(["unavailable", "too_fast", "server_error"]);

/** Any server of a cluster will do, so the page stays with one until that fails. */
const route = new ServerRotation();

/** Null when it is worth asking again. Every step can safely be repeated. */
export async function post(command: string, secret: string, body: object) {
  const { at } = route;
  // With the secret in a header, a request to another server would need a CORS preflight.
  const reply = await fetch(`${at}api/study/${command}`, {
    method: "POST",
    headers: at === HOME && secret ? { Authorization: `Bearer ${secret}` } : {},
    body: JSON.stringify(at === HOME ? body : { ...body, secret }),
    signal: abortAfter(servers.clustered ? CLUSTER_REPLY_MS : REPLY_MS),
  })
    .then((response) => response.json() as Promise<View | Refusal>)
    // The server is gone, or the network is.
    .catch(() => null);
  if (reply?.ok) {
    servers.learn({ ok: true, servers: reply.servers });
    if (command === "state") void servers.settleAt(at);
  }
  // JSON without a code is a proxy's, and no verdict on the request.
  if (reply?.ok || (reply?.code && !TEMPORARY_CODES.has(reply.code))) return reply;
  if (at === route.at) route.next();
  return null;
}
