/** The messages of the world's language, in Fluent. Python's words/catalogue.py is its twin. */
import {
  FluentBundle,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentValue,
} from "@fluent/bundle";
import { signal } from "@preact/signals";

export type Sources = Record<string, string>;
export type State = "me" | "you" | "unknown" | "none" | "other";

/** Words for somebody or something, which a message can ask about with IS, GENDER and COUNT. */
export class Noun<T = never> {
  constructor(
    readonly words: string | (string | T)[],
    readonly traits: { gender?: string; state?: State; number?: number } = {},
  ) {}
}

export type Arguments<T = never> = Record<string, string | number | Noun<T>>;

/** English without an ASCII letter, in which any text that bypasses the catalogue stands out. */
const PSEUDO = "en-XA";
const ACCENTED = "áƀçđéƒĝĥíĵķłɱñóƥɋřšţúṽŵẋýž";
/** No message or name can hold this, so it marks the places of arguments in a formatted text. */
const MARK = "\u0000";

const pseudo = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => {
    const accented = ACCENTED.charAt(letter.toLowerCase().charCodeAt(0) - 97);
    return letter < "a" ? accented.toUpperCase() : accented;
  });

export const capital = (text: string): string =>
  text.replace(/^([¿¡]*)(.)/u, (_, marks: string, first: string) => marks + first.toUpperCase());

/** An argument on its way through Fluent, which leaves a mark for it. */
class Marked extends FluentType<Noun<unknown>> {
  toString(): string {
    return `${MARK}${placed.push(this.value) - 1}${MARK}`;
  }
}
let placed: Noun<unknown>[] = [];

const traits = (value: FluentValue | undefined) =>
  value instanceof Marked ? value.value.traits : {};

function capitalised(value: FluentValue | undefined): FluentValue {
  if (!(value instanceof Marked)) return typeof value === "string" ? capital(value) : (value ?? "");
  const [first, ...rest] = [value.value.words].flat();
  const words = [typeof first === "string" ? capital(first) : first, ...rest];
  return new Marked(new Noun(words, value.value.traits));
}

/** With a star at its end, the last may be only the start of a word. */
function asWords(words: string): RegExp {
  const end = words.endsWith("*") ? "" : "(?!\\p{L})";
  return new RegExp(`(?<!\\p{L})${words.replace(/[^\p{L}\p{M} ']/gu, "")}${end}`, "gu");
}

class Catalogue {
  private readonly bundle: FluentBundle;
  private contractions?: [RegExp, string][];

  constructor(
    readonly language: string,
    readonly shipped: Sources,
    readonly own: Sources,
  ) {
    this.bundle = new FluentBundle([language, "en"], {
      useIsolating: false,
      transform: language === PSEUDO ? pseudo : undefined,
      functions: {
        CAPITAL: ([value]) => capitalised(value),
        COUNT: ([value = ""]) => {
          const { number } = traits(value);
          return number === undefined ? value : new FluentNumber(number);
        },
        GENDER: ([value]) => traits(value).gender ?? "other",
        IS: ([value]) => traits(value).state ?? "other",
        MONEY: ([amount = ""]) => this.format("money", { amount }),
      },
    });
    for (const [id, source] of Object.entries({ ...shipped, ...own })) {
      this.bundle.addResource(new FluentResource(`${id} =${source}\n`));
    }
  }

  has(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  format(id: string, values: Record<string, FluentValue | number>): string {
    const [pattern, errors] = [this.bundle.getMessage(id)?.value, [] as Error[]];
    const text = pattern == null ? id : this.bundle.formatPattern(pattern, values, errors);
    if (pattern == null) errors.push(new Error("There is no such message"));
    for (const { message } of errors) console.error(`${id}, in ${this.language}: ${message}`);
    return text;
  }

  /** With the words that the language runs together, such as "de el", run together. */
  contracted(text: string): string {
    this.contractions ??= (this.has("contractions") ? this.format("contractions", {}) : "")
      .split(",")
      .map((pair) => pair.split("=").map((side) => side.trim()))
      .flatMap(([apart, together]) =>
        apart && together !== undefined
          ? [String, capital].map((cased): [RegExp, string] => [
              asWords(cased(apart)),
              cased(together),
            ])
          : [],
      );
    return this.contractions.reduce(
      (all, [apart, together]) => all.replace(apart, () => together),
      text,
    );
  }
}

/** A signal, so that whatever shows a message is drawn again when the catalogue changes. */
const current = signal(new Catalogue("en", {}, {}));

export const language = (): string => current.value.language;
export const hasMessage = (id: string): boolean => current.value.has(id);
/** The id of the first of these messages that there is, or else the last. */
export const firstOf = (...ids: string[]): string => ids.find(hasMessage) ?? ids.at(-1) ?? "";

/** Without `shipped`, it keeps those that it has. */
export function setMessages(code: string, own: Sources, shipped = current.peek().shipped): void {
  const was = current.peek();
  const same = was.shipped === shipped && JSON.stringify(was.own) === JSON.stringify(own);
  if (!same || was.language !== code) current.value = new Catalogue(code, shipped, own);
}

/**
 * A message as pieces, of which any may be an argument's own, such as an element.
 * `reworded` lets a piece that holds text take part in a contraction with the word before it.
 */
export function pieces<T>(
  id: string,
  given: Arguments<T>,
  reworded?: (piece: T, change: (text: string) => string) => T,
): (string | T)[] {
  const catalogue = current.value;
  const values = Object.entries(given).map(([name, value]) => {
    // A single word stays as it is, so that a message can select on it.
    const plain =
      typeof value === "number" || (typeof value === "string" && /^[\w-]*$/.test(value));
    return [name, plain ? value : new Marked(value instanceof Noun ? value : new Noun(value))];
  });
  placed = [];
  const split = catalogue
    .format(id, Object.fromEntries(values) as Record<string, FluentValue>)
    .split(MARK);
  const result: (string | T)[] = [];
  for (let at = 0; at < split.length; at += 2) {
    let before = catalogue.contracted(split[at] ?? "");
    const join = (text: string): string => {
      const [first = "", ...rest] = text.split(" ");
      const joined = catalogue.contracted(before + first);
      if (joined === before + first) return text;
      before = rest.length ? `${joined} ` : joined;
      return rest.join(" ");
    };
    const [head, ...tail] = [placed[Number(split[at + 1])]?.words ?? []].flat() as (string | T)[];
    const led = typeof head === "string" ? join(head) : head && (reworded?.(head, join) ?? head);
    result.push(before, ...(led === undefined ? [] : [led]), ...tail);
  }
  return result.filter((piece) => piece !== "");
}

export const t = (id: string, given: Arguments = {}): string => pieces(id, given).join("");

/** A message whose arguments may be elements, as children for another. */
export function rich<T extends object>(
  id: string,
  given: Record<string, string | number | Noun | T>,
): (string | T)[] {
  const nouns = Object.entries(given).map(([name, value]) => {
    const isElement = typeof value === "object" && !(value instanceof Noun);
    return [name, isElement ? new Noun([value]) : value];
  });
  return pieces(id, Object.fromEntries(nouns) as Arguments<T>);
}

export const money = (amount: number): string => t("money", { amount });

export const number = (value: number): string => value.toLocaleString([language(), "en"]);

/** As in "a, b and c", or with "disjunction", "a, b or c". */
export function listed(words: string[], type: Intl.ListFormatType = "conjunction"): string {
  const code = language();
  const format = new Intl.ListFormat(code.startsWith("en") ? "en-GB" : [code, "en-GB"], { type });
  const parts = format.formatToParts(words);
  return parts
    .map((part) => (code === PSEUDO && part.type === "literal" ? pseudo(part.value) : part.value))
    .join("");
}
