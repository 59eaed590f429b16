import type { MatchView } from "../protocol";

export const ARCADE = "vgdl";

export const inArcade = ({ state }: MatchView): boolean => state.game === ARCADE;

export const wantsRival = (match: MatchView): boolean =>
  match.status === "waiting" && !inArcade(match);

/** An arcade game's ticks leave out what does not change, which the match as last seen has. */
export function completed(match: MatchView, known: MatchView[] = []): MatchView {
  const before = inArcade(match) && known.find(({ id }) => id === match.id);
  return before ? { ...match, state: { ...before.state, ...match.state } } : match;
}
