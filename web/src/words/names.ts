import type { Mirror } from "../mirror/mirror";
import type { FactionSpec, RankSpec } from "../protocol";
import { capital, hasMessage, money, Noun, t } from "./catalogue";

/** A name as it stands alone. */
export const nameOf = (mirror: Mirror, id: string): string =>
  mirror.named(id)?.name ?? t("page-unknown");

/** A name as it stands in a sentence. */
export function phraseOf(mirror: Mirror, id: string): string {
  if (id === mirror.me) return t("word-you");
  return mirror.named(id)?.phrase ?? nameOf(mirror, id);
}

/** The same, for a message that may agree with it. */
export const nounOf = (mirror: Mirror, id: string): Noun =>
  new Noun(phraseOf(mirror, id), {
    gender: mirror.named(id)?.gender,
    state: id === mirror.me ? "you" : undefined,
  });

export function itemLabel(mirror: Mirror, id: string, quantity: number): string {
  if (mirror.named(id)?.sort === "gold") return money(quantity);
  return capital(nameOf(mirror, id));
}

export function factionOf(mirror: Mirror, agent: string): FactionSpec | undefined {
  const own = agent === mirror.me ? mirror.scene.peek().faction : undefined;
  const id = own ?? mirror.named(agent)?.faction;
  return mirror.about.factions.find((faction) => faction.id === id);
}

/** Such as "Town Guard leader" or "Town Guard, Recruit". Empty for those with no faction. */
export function standing(mirror: Mirror, agent: string, rank: number): string {
  const faction = factionOf(mirror, agent);
  if (!faction) return "";
  if (faction.leader === agent) return t("page-standing-leader", { faction: faction.name });
  const earned = faction.ranks.filter((step) => step.rank <= rank).sort((a, b) => b.rank - a.rank);
  const title = earned[0]?.title;
  return title ? t("page-standing-title", { faction: faction.name, title }) : faction.name;
}

/** The titles of the player's faction, lowest first. */
export const ladder = (mirror: Mirror): RankSpec[] =>
  factionOf(mirror, mirror.me)?.ranks.toSorted((a, b) => a.rank - b.rank) ?? [];

export const titleAt = (mirror: Mirror, rank: number): RankSpec | undefined =>
  ladder(mirror).findLast((step) => step.rank <= rank);

/** The message `prefix-key`. A scenario's own key may have none, and is then spelled out. */
export function labelOf(prefix: string, key: string): string {
  const id = `${prefix}-${key.toLowerCase()}`;
  return hasMessage(id) ? t(id) : spaced(key);
}

/** Words from an identifier such as "TrySteal" or "offer_quest". */
export const spaced = (id: string): string =>
  capital(
    id
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replaceAll("_", " ")
      .toLowerCase(),
  );
