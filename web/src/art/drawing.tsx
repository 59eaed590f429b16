// Drawings are plain data, so that one drawing can be painted in any light.

import type { ComponentChildren } from "preact";
import { chance } from "./chance";
import { DAY, type Light } from "./light";
import { GOLD, INK, mix, multiply } from "./palette";
import { addressOf } from "./theme";
import "./art.css";

interface Shape {
  kind: "cut" | "flat" | "line" | "flame" | "pane" | "view" | "glow";
  d: string;
  colour: string;
  /** A line's width, or a flat shape's opacity. */
  amount?: number;
}

/** A scenario's own file, fitted into a box whose corner is the origin. */
interface Picture {
  file: string;
  width: number;
  height: number;
  fit: string;
}

export type Drawing = Shape | Picture | { transform: string; parts: Drawing } | Drawing[] | false;

export const picture = (file: string, width = 48, height = 48, fit = "xMidYMid meet"): Drawing => ({
  file,
  width,
  height,
  fit,
});
/** A piece of paper with an ink outline. */
export const cut = (colour: string, d: string): Drawing => ({ kind: "cut", colour, d });
/** Colour with no outline. */
export const flat = (colour: string, d: string, amount = 1): Drawing => ({
  kind: "flat",
  colour,
  d,
  amount,
});
export const line = (d: string, colour = INK, amount?: number): Drawing => ({
  kind: "line",
  colour,
  d,
  amount,
});
/** A thick coloured line with an ink outline. */
export const rod = (colour: string, d: string, width = 3): Drawing => [
  line(d, INK, width + 3),
  line(d, colour, width),
];
/** Keeps its colour in the dark. */
export const flame = (d: string, colour = "#ffd772"): Drawing => ({ kind: "flame", colour, d });
/** A window from outside, lit at night. */
export const pane = (d: string): Drawing => ({ kind: "pane", colour: "#5f8791", d });
/** A window from inside, with the sky in it. */
export const view = (d: string): Drawing => ({ kind: "view", colour: INK, d });
export const glow = (x: number, y: number, r: number, squash = 1): Drawing =>
  [1, 0.7, 0.42].map((part) => ({
    kind: "glow",
    colour: GOLD,
    d: oval(x, y, r * part, r * part * squash),
  }));

type Posed = [Drawing] | [scale: number, Drawing] | [scale: number, degrees: number, Drawing];

/** A drawing with its origin moved to `x`, `y`, and perhaps scaled and turned there. */
export function at(x: number, y: number, ...posed: Posed): Drawing {
  const [scale = 1, turn = 0] = posed.filter((given) => typeof given === "number") as number[];
  const transform = `translate(${x} ${y}) scale(${scale}) rotate(${turn})`;
  return { transform, parts: posed.at(-1) as Drawing };
}
const mirrored = (x: number, parts: Drawing): Drawing => ({
  transform: `matrix(-1 0 0 1 ${2 * x} 0)`,
  parts,
});
/** A drawing and its reflection about `x`. */
export const paired = (x: number, parts: Drawing): Drawing => [parts, mirrored(x, parts)];

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
export const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y + h}V${y + w / 2}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y + h}z`;

/** A rectangle cut without a ruler. */
export function box(x: number, y: number, w: number, h: number): string {
  const slip = Math.min(3.5, Math.min(w, h) / 9);
  const corners = [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
  const points = corners.flat().map((n, i) => (n + (chance(x, y, i) - 0.5) * slip).toFixed(1));
  return `M${points.join(" ")}z`;
}

export function star(x: number, y: number, r: number, points = 5, inner = 0.48): string {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / points, i % 2 ? r * inner : r];
    return `${(x + Math.sin(angle) * reach).toFixed(1)} ${(y - Math.cos(angle) * reach).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

/** With `raised`, each cut piece casts a small shadow on the one beneath. */
export function paint(drawing: Drawing, light: Light = DAY, raised = false): ComponentChildren {
  if (!drawing) return null;
  if (Array.isArray(drawing)) return drawing.map((part) => paint(part, light, raised));
  if ("parts" in drawing)
    return <g transform={drawing.transform}>{paint(drawing.parts, light, raised)}</g>;
  // Only ever as an image, in which a browser runs no script and fetches nothing.
  if ("file" in drawing) {
    const { file, width, height, fit } = drawing;
    return <image href={addressOf(file)} width={width} height={height} preserveAspectRatio={fit} />;
  }
  const { kind, d, colour, amount } = drawing;
  const lit = light === DAY || colour === INK ? colour : multiply(colour, light.tint);
  switch (kind) {
    case "cut":
      return [
        raised && (
          <path d={d} fill={INK} stroke="none" opacity="0.16" transform="translate(3 2.5)" />
        ),
        <path d={d} fill={lit} />,
      ];
    case "flat":
      return <path d={d} fill={lit} stroke="none" fill-opacity={amount} />;
    case "line":
      return <path d={d} stroke={lit} stroke-width={amount} />;
    case "flame":
      return <path d={d} fill={colour} />;
    case "pane":
      return <path d={d} fill={mix(lit, "#ffd06b", light.lamps)} />;
    case "view":
      return <path d={d} fill={light.sky} />;
    case "glow":
      return <path d={d} fill={colour} stroke="none" fill-opacity={light.lamps * 0.14} />;
  }
}

/** A small square picture on a 48-unit canvas. */
export function Stamp({ drawing, size }: { drawing: Drawing; size: number }) {
  return (
    <svg class="art" viewBox="0 0 48 48" width={size} height={size} aria-hidden="true">
      {paint(drawing)}
    </svg>
  );
}
