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
import type { Report } from "./doneToPlayer";
import { nameOf, phraseOf } from "./names";
import { plain, sentence } from "./facts";

/** What to tell the player about an account that has just come, if anything. */
export function doubtRaised(mirror: Mirror, fact: FactCopy, account: Account): Report | undefined {
  if (isBlank(account) || account.quoted) return undefined;
  const [name, told] = [nameOf(mirror, account.source), inVersion(fact, account)];
  const words = `“${plain(sentence(mirror, told))}”`;
  if (account.terms.agent === mirror.me && !account.denied && framesPlayer(mirror, fact)) {
    return { tone: "bad", text: `${name} blames you: ${words}` };
  }
  const own = ownVersion(fact);
  const rivals = statementsOn(mirror, fact).filter(({ version }) => contradicts(version, account));
  const alibi = !told.denied && isCrime(mirror, told) && alibiFor(mirror, fact, account);
  let text: string | undefined;
  if (rivals.some(({ speaker }) => speaker === account.source)) {
    text = `${name} has changed their story: ${words}`;
  } else if (own && contradicts(own, account)) {
    text = `${name} contradicts ${fact.invented ? "your story" : "what you saw"}: ${words}`;
  } else if (rivals[0]) {
    text = `${name} contradicts ${phraseOf(mirror, rivals[0].speaker)}: ${words}`;
  } else if (alibi) {
    text = `${name} says: ${words} But ${alibiText(mirror, alibi)}`;
  }
  return text ? { tone: "news", text } : undefined;
}

export function alibiText(mirror: Mirror, { person, room, evidence: { source } }: Alibi): string {
  const [who, where] = [phraseOf(mirror, person), `in ${phraseOf(mirror, room)} at the time.`];
  if (source === person) return `${who} claims to have been ${where}`;
  if (source) return `${phraseOf(mirror, source)} puts ${who} ${where}`;
  return person === mirror.me ? `you were ${where}` : `you saw ${who} ${where}`;
}

/** How many stand behind a version, such as "3 tellers, 2 independent". */
export function support({ statements, own }: Side): string {
  const [tellers, apart] = [speakersOf(statements).length, independent(statements)];
  if (!tellers) return "";
  const count = `${tellers} ${tellers === 1 ? "teller" : "tellers"}`;
  const sources = apart === 1 ? "one source" : `${apart} sources`;
  return `${own ? "backed by " : ""}${count}${apart < tellers ? `, from ${sources}` : ""}`;
}

/** A journal entry's accounts in a few words. */
export function standingOf(testimony: Testimony): string {
  const { sides, neutral, disputed, twoFaced, alibis, framed } = testimony;
  if (framed) return "You are blamed";
  if (twoFaced.length) return "A story has changed";
  const rivals = sides.filter((side) => sides.some((it) => contradicts(it.version, side.version)));
  if (disputed.length) return `${Math.max(rivals.length, 2)} rival accounts`;
  if (alibis.length) return "Seen elsewhere";
  const tellers = speakersOf(sides.flatMap(({ statements }) => statements)).length;
  if (sides.every(({ own }) => own)) {
    return `Also told by ${speakersOf([...(sides[0]?.statements ?? []), ...neutral]).length}`;
  }
  return tellers > 1 ? `${tellers} tellers agree` : "One teller’s word";
}
