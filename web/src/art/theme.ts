// How the world's scenario wants to look: its colours, and the pictures that belong to no one thing.

import { signal } from "@preact/signals";
import type { ArtSpec } from "../protocol";
import { entry } from "../util";
import { INK, lighter, mix } from "./palette";
import "./plain.css";

/** Null for a scenario with no `[art]`. Until it is known, no setting is drawn. */
const spec = signal<ArtSpec | null | undefined>(undefined);

const PLAIN_COLOURS = { frame: "#22273a", tabs: "#3b4668", panel: "#e9ebf0", accent: "#f0c05a" };

export const artIsKnown = (): boolean => spec.value !== undefined;
/** Whether what has no picture is drawn in plain shapes, and not as in Bentham. */
export const isPlain = (): boolean => spec.value?.fallback === "plain";
export const ownPicture = (subject: string) => entry(spec.value?.pictures ?? {}, subject);
export const ownColour = (faction: string) => entry(spec.value?.factions ?? {}, faction);
export const addressOf = (file: string): string => `art/${encodeURIComponent(file)}`;

export function adoptArt(art: ArtSpec | null = null): void {
  if (JSON.stringify(art) === JSON.stringify(spec.peek())) return;
  const plain = art?.fallback === "plain";
  const colours: Partial<typeof PLAIN_COLOURS> = { ...(plain && PLAIN_COLOURS), ...art?.colours };
  const { frame, tabs, panel, accent } = colours;
  const variables = {
    deep: frame,
    teal: tabs,
    "teal-soft": tabs && mix(tabs, "#ffffff", 0.86),
    parchment: panel,
    paper: panel && mix(panel, "#ffffff", 0.7),
    line: panel && mix(panel, INK, 0.16),
    gold: accent,
    "gold-soft": accent && lighter(accent, 0.7),
  };
  const root = document.documentElement;
  for (const [name, colour] of Object.entries(variables))
    root.style.setProperty(`--${name}`, colour ?? null);
  root.toggleAttribute("data-plain", plain);
  spec.value = art;
}

/** For the pages before play. The world's own word, once it has come, stands. */
export function assumeArt(art: ArtSpec | null = null): void {
  if (spec.peek() === undefined) adoptArt(art);
}
