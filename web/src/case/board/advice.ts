/** One line on what to do next, from the detectives' own clues. */
import { listed, t } from "../../words/catalogue";
import { nameOf, roomPhrase, timeOf } from "../state/names";
import {
  claimsAbout,
  clashesOf,
  deedTime,
  partyOf,
  statementsAt,
  takingTimes,
} from "../state/testimony";
import type { View } from "../state/types";

export function advice(view: View): string {
  const [when, open] = [deedTime(view), inPlay(view)];
  if (open.length === 1) return t("page-case-advice-one-left", { name: names(view, open) });
  if (when === null && view.searches_left) return t("page-case-advice-search");
  if (!view.questions_left) return t("page-case-advice-spent");
  return thirdParty(view) ?? (when === null ? null : alibis(view, when)) ?? earlier(view);
}

const inPlay = (view: View) => view.brief.suspects.filter((it) => !view.cleared.includes(it));

const names = (view: View, suspects: string[], type?: Intl.ListFormatType) =>
  listed(
    suspects.map((it) => nameOf(view, it)),
    type,
  );

/** For a clash that one more witness could settle, as neither side has been backed up. */
function thirdParty(view: View): string | undefined {
  for (const clash of clashesOf(view, view.contradictions).reverse()) {
    const { time } = clash[0];
    const about = (suspect: string) => claimsAbout(view, suspect, time);
    const third = clash.flatMap(partyOf).find((it) => !about(it).own);
    if (!third || clash.some((said) => about(said.speaker).vouching > 1)) continue;
    const speakers = clash.map((said) => said.speaker);
    const given = { names: names(view, speakers), name: nameOf(view, third) };
    return t("page-case-advice-third", { ...given, time: timeOf(view, time) });
  }
}

function alibis(view: View, when: number): string | undefined {
  const time = timeOf(view, when);
  if (!statementsAt(view, when).length) return t("page-case-advice-ask", { time });
  const unheard = inPlay(view).filter((it) => {
    const { own, witnesses } = claimsAbout(view, it, when);
    return !own && !witnesses.length;
  });
  if (!unheard.length) return;
  return t("page-case-advice-unplaced", { names: names(view, unheard, "disjunction"), time });
}

function earlier(view: View): string {
  const times = takingTimes(view);
  const given = {
    room: roomPhrase(view, view.brief.taken_from),
    times: listed(
      times.map((it) => timeOf(view, it)),
      "disjunction",
    ),
  };
  const isUnasked = times.some((it) => !statementsAt(view, it).length);
  if (isUnasked) return t("page-case-advice-earlier", given);
  const secretIsOut = view.clues.some((clue) => clue.kind === "person" && clue.secret);
  const maySearch = view.brief.secret && view.searches_left > 0 && !secretIsOut;
  if (maySearch && view.contradictions.length) return t("page-case-advice-secret");
  return t("page-case-advice-narrow");
}
