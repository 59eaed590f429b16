// Floors and walls. Each fills a cell 40 units wide, about its middle.

import { type Drawing, flat, line } from "../../art/drawing";
import * as c from "../../art/palette";

/** A little too large, so that no seam shows between neighbours. */
export const square = (colour: string) => flat(colour, "M-20.3-20.3h40.6v40.6h-40.6z");

const laid = (colour: string, joints: string, depth = 0.1): Drawing => [
  square(colour),
  line(joints, c.darker(colour, depth), 1.2),
];
const EDGE = line("M-20-20h40v40h-40z", c.INK, 1.2);
const scallops = (y: number) => `M-20 ${y}${"q5 9 10 0".repeat(4)}`;

export const GROUNDS = {
  flagstones: laid(c.lighter(c.STONE, 0.4), "M-19-19h38v38h-38zM8 9l4 3v4"),
  cobbles: laid(
    c.mix(c.CREAM, c.STONE, 0.35),
    "M-15-9q4-5 10-1M4-13q5-4 10 0M-3 4q5-4 10 0M-16 14q4-4 9-1M9 15q4-4 8-1",
    0.14,
  ),
  planks: laid(c.lighter(c.PINE, 0.35), "M-20-19h40M-20-6h40M-20 7h40M-8-19v13M11-6V7M-3 7v13"),
  water: [
    square(c.lighter(c.WATER, 0.25)),
    line("M-15-8q3-3 6 0t6 0M4 11q3-3 6 0t6 0", c.lighter(c.WATER, 0.5), 1.3),
  ],
  grass: laid(c.lighter(c.SAGE, 0.2), "M-10-4l-1-4M-7-4v-5M-4-4l1-4M9 13l-1-4M12 13l1-4", 0.2),
  bricks: [
    square(c.mix(c.SLATE, c.STONE, 0.25)),
    flat(c.PAPER, "M-19-19H-1v11h-18zM-9-6h18V6H-9zM1 8h18v11H1z", 0.1),
    line("M-20-7h40M-20 7h40M0-20v13M-10-7V7M10-7V7M0 7v13", c.darker(c.SLATE, 0.3), 1.2),
    EDGE,
  ],
  roof: [laid(c.BRICK, [-17, -7, 3, 13].map(scallops).join(""), 0.3), EDGE],
} satisfies Record<string, Drawing>;
