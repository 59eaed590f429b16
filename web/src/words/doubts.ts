/** Contradictions in words. They say that accounts differ, and never which is right. */
import { contradicts, inVersion, isBlank, ownVersion } from "../mirror/accounts";
import { type Alibi, alibiFor } from "../mirror/alibis";
import { isCrime } from "../mirror/law";
import type { Mirror } from "../mirror/mirror";
import {
  framesPlayer,
  independent,
  type Side,
  speakersOf,
  statementsOn,
  type Testimony,
} from "../mirror/testimony";
import type { Account, FactCopy } from "../protocol";
import { t } from "./catalogue";
import type { Report } from "./doneToPlayer";
import { nameOf, nounOf } from "./names";
import { plain, sentence } from "./facts";

/** What to tell the player about an account that has just come, if anything. */
export function doubtRaised(mirror: Mirror, fact: FactCopy, account: Account): Report | undefined {
  if (isBlank(account) || account.quoted) return undefined;
  const [name, told] = [nameOf(mirror, account.source), inVersion(fact, account)];
  const given = { name, words: plain(sentence(mirror, told)) };
  if (account.terms.agent === mirror.me && !account.denied && framesPlayer(mirror, fact)) {
    return { tone: "bad", text: t("page-lies-blames", given) };
  }
  const own = ownVersion(fact);
  const rivals = statementsOn(mirror, fact).filter(({ version }) => contradicts(version, account));
  const alibi = !told.denied && isCrime(mirror, told) && alibiFor(mirror, fact, account);
  let text: string | undefined;
  if (rivals.some(({ speaker }) => speaker === account.source)) {
    text = t("page-lies-changed", given);
  } else if (own && contradicts(own, account)) {
    text = t(fact.invented ? "page-lies-contradicts-story" : "page-lies-contradicts-seen", given);
  } else if (rivals[0]) {
    text = t("page-lies-contradicts", { ...given, rival: nounOf(mirror, rivals[0].speaker) });
  } else if (alibi) {
    text = t("page-lies-despite-alibi", { ...given, alibi: alibiText(mirror, alibi) });
  }
  return text ? { tone: "news", text } : undefined;
}

export function alibiText(mirror: Mirror, { person, room, evidence: { source } }: Alibi): string {
  const given = { person: nounOf(mirror, person), room: nounOf(mirror, room) };
  if (source === person) return t("page-lies-alibi-claimed", given);
  if (source) return t("page-lies-alibi-told", { ...given, teller: nounOf(mirror, source) });
  return t(person === mirror.me ? "page-lies-alibi-own" : "page-lies-alibi-seen", given);
}

/** How many stand behind a version, such as "3 tellers, from 2 sources". */
export function support({ statements, own }: Side): string {
  const [tellers, apart] = [speakersOf(statements).length, independent(statements)];
  if (!tellers) return "";
  const support = t(apart < tellers ? "page-lies-tellers-sources" : "page-lies-tellers", {
    tellers,
    sources: apart,
  });
  return own ? t("page-lies-backed", { support }) : support;
}

/** A journal entry's accounts in a few words. */
export function standingOf(testimony: Testimony): string {
  const { sides, neutral, disputed, twoFaced, alibis, framed } = testimony;
  if (framed) return t("page-lies-standing-framed");
  if (twoFaced.length) return t("page-lies-standing-changed");
  const rivals = sides.filter((side) => sides.some((it) => contradicts(it.version, side.version)));
  if (disputed.length) return t("page-lies-standing-rivals", { count: Math.max(rivals.length, 2) });
  if (alibis.length) return t("page-lies-standing-alibi");
  const tellers = speakersOf(sides.flatMap(({ statements }) => statements)).length;
  if (sides.every(({ own }) => own)) {
    return t("page-lies-standing-also", {
      count: speakersOf([...(sides[0]?.statements ?? []), ...neutral]).length,
    });
  }
  return tellers > 1
    ? t("page-lies-standing-agree", { count: tellers })
    : t("page-lies-standing-one");
}
