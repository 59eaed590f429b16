import { inArcade } from "../mirror/matches";
import type { Mirror } from "../mirror/mirror";
import type { MatchView, Pattern, ResultView } from "../protocol";
import { hasMessage, listed, t } from "./catalogue";
import { slug, word } from "./facts";
import { nameOf, nounOf } from "./names";

const TITLES: Record<ResultView["outcome"], string> = {
  won: "match-won",
  drew: "match-drew",
  lost: "match-lost",
  excelled: "match-excelled",
  "did well": "match-did-well",
  "did poorly": "match-fell-short",
  "gave up": "match-gave-up",
};

export const racers = (mirror: Mirror, match: MatchView): string =>
  listed(match.players.map((id) => nameOf(mirror, id)));

/** Scores go to a message as text, to match those drawn on a board, which mark no thousands. */
export const pointsOf = (score: number): string =>
  t("match-points", { score: String(score), count: score });

/** The message, if there is one, for words from a game's own file. Its id is made of them. */
export function ownWords(prefix: string, text: string): string | undefined {
  const id = `${prefix}-${slug(text.match(/[\p{L}\p{N}_]+/gu)?.join(" ") ?? "")}`;
  return hasMessage(id) ? t(id) : undefined;
}

const isRace = (match: MatchView) => match.par === null && !inArcade(match);

function calledOff(mirror: Mirror, match: MatchView) {
  const { cause, invited, players, prize } = match;
  const absent = invited
    ? t("match-not-joined", { who: nounOf(mirror, invited) })
    : t("match-no-rival");
  const returned = players.includes(mirror.me) ? "match-stake-returned" : "match-stakes-returned";
  return {
    title: t("match-called-off"),
    score: "",
    why: cause ?? (isRace(match) && players.length < 2 ? absent : ""),
    gold: isRace(match) && prize ? t(returned, { stake: prize / 2 }) : "",
    good: false,
  };
}

function scoreOf(mirror: Mirror, { score, percent }: ResultView, rival?: ResultView): string {
  if (rival) {
    const against = { other: rival.score, rival: nounOf(mirror, rival.agent) };
    return t("match-score-against", { score, ...against });
  }
  const points = pointsOf(score);
  if (percent === null) return t("match-final-score", { points });
  return t("match-final-share", { points, percent });
}

function payOf({ outcome, gold }: ResultView, prize: number, raced: boolean): string {
  if (raced && !prize) return "";
  if (raced && outcome === "won") return t("match-both-stakes", { sum: gold });
  if (raced && outcome === "drew") return t("match-own-stake", { sum: gold });
  if (raced && outcome === "lost") return t("match-stake-lost", { sum: prize / 2 });
  return gold ? t("match-wage", { sum: gold }) : t("match-no-wage");
}

/** How a match ended, told of the player, or for an onlooker of whoever came out best. */
export function verdict(mirror: Mirror, match: MatchView) {
  const { results = [], ending, cause, prize } = match;
  const result =
    results.find(({ agent }) => agent === mirror.me) ??
    results.find(({ outcome }) => outcome === "won") ??
    results[0];
  if (!result) return calledOff(mirror, match);
  const { agent, outcome } = result;
  const rival = results.find((other) => other !== result);
  const culprit = { who: nounOf(mirror, rival && outcome === "won" ? rival.agent : agent) };
  const why = {
    finished: cause ?? "",
    called_off: "",
    timed_out: t("match-timed-out", culprit),
    quit: outcome === "gave up" ? "" : t("match-quit", culprit),
    interrupted: t("match-interrupted"),
  }[ending ?? "finished"];
  return {
    title: t(TITLES[outcome], { who: nounOf(mirror, agent) }),
    score: scoreOf(mirror, result, rival),
    why,
    gold: payOf(result, prize, !!rival),
    good: ["won", "excelled", "did well"].includes(outcome),
  };
}

/** What its player loses by leaving a game that has begun. */
export function costOfLeaving(match: MatchView): string {
  if (inArcade(match)) return t("match-leaving-arcade");
  if (match.players.length < 2) return t("match-leaving-puzzle");
  return t(match.prize ? "match-leaving-stake" : "match-leaving-race", { stake: match.prize / 2 });
}

/** What a goal that asks for a Played fact asks, as an order. */
export function challenge(mirror: Mirror, { terms = {}, at_least = {} }: Pattern): string {
  const { station, level, outcome, target } = terms;
  const asked = [
    outcome === "won" && t("match-feat-win"),
    outcome === "excelled" && t("match-feat-par"),
    at_least.percent && t("match-feat-percent", { percent: at_least.percent }),
    at_least.score && t("match-feat-score", { score: String(at_least.score) }),
  ].filter((feat) => typeof feat === "string");
  const feats = listed(asked) || t("match-feat-any");
  const name = typeof station === "string" ? station : t("match-any-game");
  const game =
    typeof level === "string"
      ? t("match-game-at-level", { game: name, level: word("level", level) })
      : name;
  if (typeof target !== "string") return t("match-order", { feats, game });
  return t("match-order-against", { feats, game, rival: nounOf(mirror, target) });
}
