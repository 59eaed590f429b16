import type { FactCopy, Tell } from "../protocol";
import { inAccount } from "./accounts";

export type Value = string | number | null;

/** How the player tells a fact: the fields that `tell`, `ask`, a sale and `turn_in` share. */
export interface Story {
  hide: string[];
  /** Left out, like `account`, unless it says something, since a town without lies refuses it. */
  alter?: Record<string, Value>;
  account?: number;
}

export const WHOLE: Story = { hide: [] };

/** The story in an action or an offer, without its other fields. */
export function storyIn({ hide = [], alter = {}, account }: Omit<Tell, "type" | "fact">): Story {
  return {
    hide,
    ...(Object.keys(alter).length > 0 && { alter: alter as Story["alter"] }),
    ...(typeof account === "number" && { account }),
  };
}

/** The fact as a listener gets it. `path` leads to it, if the one that is told quotes it. */
export function edited(fact: FactCopy, { hide, alter = {} }: Story, path = ""): FactCopy {
  const kept = Object.entries(fact.terms).filter(([term]) => !hide.includes(path + term));
  const changed = Object.entries(alter)
    .filter(([name]) => name.startsWith(path) && !name.includes(".", path.length))
    .map(([name, value]) => [name.slice(path.length), value] as const);
  const { seen, ...terms }: FactCopy["terms"] = {
    ...Object.fromEntries(kept),
    ...Object.fromEntries(changed),
  };
  const recast = hide.includes(`${path}agent`) || `${path}agent` in alter;
  return {
    ...fact,
    terms,
    seen: hide.includes(`${path}time`) ? undefined : typeof seen === "number" ? seen : fact.seen,
    denied: changed.length ? undefined : fact.denied,
    cleared: recast ? undefined : fact.cleared,
  };
}

export const asHeard = (fact: FactCopy, story: Story): FactCopy =>
  edited(inAccount(fact, story.account), story);

const without = (story: Story, path: string): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(story.alter ?? {}).filter(
      ([name]) => name !== path && !name.startsWith(`${path}.`),
    ),
  );

/** A term cannot be both withheld and changed, so each of these undoes the other. */
export const withHidden = (story: Story, path: string, hidden: boolean): Story =>
  storyIn({
    ...story,
    hide: [...story.hide.filter((it) => it !== path), ...(hidden ? [path] : [])],
    alter: without(story, path),
  });

/** With no value, the term is as it was. */
export const withChanged = (story: Story, path: string, value: Value | undefined): Story =>
  storyIn({
    ...story,
    hide: story.hide.filter((it) => it !== path && !path.startsWith(`${it}.`)),
    alter: { ...without(story, path), ...(value !== undefined && { [path]: value }) },
  });
