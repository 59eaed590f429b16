import { inArcade } from "../mirror/matches";
import type { Mirror } from "../mirror/mirror";
import type { MatchView, Pattern, ResultView } from "../protocol";
import { capital, listed } from "./catalogue";
import { nameOf, phraseOf } from "./names";

const TITLES: Record<ResultView["outcome"], string> = {
  won: "won!",
  drew: "drew.",
  lost: "lost.",
  excelled: "excelled!",
  "did well": "did well.",
  "did poorly": "fell short.",
  "gave up": "gave up.",
};

export const racers = (mirror: Mirror, match: MatchView): string =>
  listed(match.players.map((id) => nameOf(mirror, id)));

/** How a match ended, told of the player, or for an onlooker of whoever came out best. */
export function verdict(mirror: Mirror, match: MatchView) {
  const { results = [], ending, cause, invited, players, prize, par } = match;
  const race = par === null && !inArcade(match);
  const who = (id: string) => (id === mirror.me ? "You" : nameOf(mirror, id));
  const result =
    results.find(({ agent }) => agent === mirror.me) ??
    results.find(({ outcome }) => outcome === "won") ??
    results[0];
  if (!result) {
    const absent = invited ? `${who(invited)} had not joined.` : "No rival had come.";
    const why = cause ?? (race && players.length < 2 ? absent : "");
    const own = players.includes(mirror.me);
    const returned = own ? `Your stake of ${prize / 2} gold came back` : "The stakes went back";
    return {
      title: "Called off.",
      score: "",
      why,
      gold: race && prize ? returned : "",
      good: false,
    };
  }
  const { agent, outcome, score, percent, gold } = result;
  const rival = results.find((other) => other !== result);
  const culprit = who(rival && outcome === "won" ? rival.agent : agent);
  const why = {
    finished: cause ?? "",
    called_off: "",
    timed_out: `${culprit} ran out of time.`,
    quit: outcome === "gave up" ? "" : `${culprit} left the game.`,
    interrupted: "The game was interrupted.",
  }[ending ?? "finished"];
  const stakes = {
    won: `${gold} gold: both stakes`,
    drew: `${gold} gold: the stake comes back`,
    lost: `${prize / 2} gold lost`,
  }[outcome as string];
  const wage = gold ? `${gold} gold earned` : "No wage";
  const points = `${score} ${score === 1 ? "point" : "points"}`;
  return {
    title: `${who(agent)} ${TITLES[outcome]}`,
    score: rival
      ? `${score} to ${rival.score}, against ${phraseOf(mirror, rival.agent)}.`
      : `${points}${percent === null ? "" : `, ${percent}% of par`}.`,
    why,
    gold: !rival ? wage : prize ? (stakes ?? wage) : "",
    good: ["won", "excelled", "did well"].includes(outcome),
  };
}

/** What its player loses by leaving a game that has begun. */
export function costOfLeaving(match: MatchView): string {
  if (inArcade(match)) return "The game will end, and pay nothing.";
  if (match.players.length < 2) return "The game will end, and pay only for your points so far.";
  return `You will lose the race${match.prize ? `, and your stake of ${match.prize / 2} gold` : ""}.`;
}

/** What a goal that asks for a Played fact asks, as an order. */
export function challenge(mirror: Mirror, { terms = {}, at_least = {} }: Pattern): string {
  const { station, level, outcome, target } = terms;
  const feats = [
    outcome === "won" && "win",
    outcome === "excelled" && "reach par",
    at_least.percent && `score ${at_least.percent}% of par or more`,
    at_least.score && `score ${at_least.score} or more`,
  ].filter((feat) => typeof feat === "string");
  return capital(
    `${listed(feats) || "have a go"} at ${typeof station === "string" ? station : "any game"}` +
      (typeof level === "string" ? ` (${level})` : "") +
      (typeof target === "string" ? ` against ${phraseOf(mirror, target)}.` : "."),
  );
}
