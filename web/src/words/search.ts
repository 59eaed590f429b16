import { accountsOf, inVersion } from "../mirror/accounts";
import { lawsBroken } from "../mirror/law";
import type { Mirror } from "../mirror/mirror";
import type { FactCopy, Pattern } from "../protocol";
import { listed, t } from "./catalogue";
import { labelOf, nameOf, nounOf } from "./names";
import { plain, sentence } from "./facts";
import { townTime } from "./time";

const DEEPEST = 4;

/** What the journal calls a predicate. */
export const kindName = (predicate: string): string => labelOf("page-journal-kind", predicate);

/** When a fact happened, who told it, and what laws it breaks. */
export function footnote(mirror: Mirror, fact: FactCopy): string {
  const [{ time }, { seen }] = [fact.terms, fact];
  let when = t("page-journal-time-unknown");
  if (seen !== undefined)
    when = t("page-journal-last-seen", { time: townTime(mirror.about, seen) });
  else if (typeof time === "number") when = townTime(mirror.about, time);
  const laws = fact.denied ? "" : listed(lawsBroken(mirror, fact).map(({ name }) => name));
  return [when, origin(mirror, fact), laws && t("page-laws-broken", { laws })]
    .filter(Boolean)
    .join(" · ");
}

function origin(mirror: Mirror, { id, source, witnessed, invented }: FactCopy): string {
  if (invented) return t("page-journal-own-invention");
  if (!source) return t("page-journal-first-hand");
  const partly = witnessed ?? mirror.journal.partlySeen.has(id);
  return t(partly ? "page-journal-partly-told-by" : "page-journal-told-by", {
    teller: nounOf(mirror, source),
  });
}

/** Without case, accents or the marks that a keyboard types differently. */
const folded = (text: string): string =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'");

/** Searches the very words that the journal shows, in any account, and keeps them for the next keystroke. */
export class WordSearch {
  private readonly texts = new WeakMap<FactCopy, { text: string; quoted: FactCopy[] }>();

  constructor(private readonly mirror: Mirror) {}

  /** A test that every one of the words is in a fact's entry, or in the name of its kind. */
  for(typed: string): (fact: FactCopy) => boolean {
    const words = folded(typed)
      .split(/[\s\p{Pi}\p{Pf}"„·¿¡]+/u)
      .map((word) => word.replace(/\p{Terminal_Punctuation}+$/u, ""))
      .filter(Boolean);
    return (fact) => words.every((word) => this.text(fact).includes(word));
  }

  private text(fact: FactCopy): string {
    const { mirror } = this;
    // An entry changes when a gap is filled in a fact that it quotes.
    const [kept, quoted] = [this.texts.get(fact), this.quotedBy(fact)];
    if (kept && quoted.every((inner, at) => inner === kept.quoted[at])) return kept.text;
    const layers = [fact, ...quoted];
    const ofMe = layers.some(({ terms }) => Object.values(terms).includes(mirror.me));
    const parts = [plain(sentence(mirror, fact)), footnote(mirror, fact)];
    parts.push(...layers.map(({ predicate }) => kindName(predicate)));
    for (const account of accountsOf(fact)) {
      parts.push(nameOf(mirror, account.source), plain(sentence(mirror, inVersion(fact, account))));
    }
    if (ofMe) parts.push(nameOf(mirror, mirror.me));
    const text = folded(parts.join(" "));
    this.texts.set(fact, { text, quoted });
    return text;
  }

  private quotedBy({ terms: { fact, question } }: FactCopy, depth = 0): FactCopy[] {
    const id = question && typeof question === "object" ? (question as Pattern).fact : fact;
    const inner = typeof id === "string" && depth < DEEPEST && this.mirror.journal.get(id);
    return inner ? [inner, ...this.quotedBy(inner, depth + 1)] : [];
  }
}
