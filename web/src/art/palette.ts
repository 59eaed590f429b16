export const INK = "#2b2433";
export const PARCHMENT = "#f6ecd6";
export const PAPER = "#fffaf0";
export const TEAL = "#1f5c5a";
export const GOLD = "#e9b44c";
export const BRICK = "#b5533c";
export const BLUE = "#2f5d9e";
export const PLUM = "#7b3f74";
export const MOSS = "#6b8f4e";

export const WOOD = "#a9744a";
export const OAK = "#6f4a35";
export const PINE = "#d8ad74";
export const STONE = "#b9b0a3";
export const SLATE = "#5d6078";
export const SILVER = "#cfd5dc";
export const COPPER = "#d47f4a";
export const ROSE = "#dd9484";
export const CREAM = "#efd9a8";
export const SAGE = "#a3b98a";
export const WATER = "#4f9a96";
export const SKY = "#8fb8d8";
export const RED = "#c23f38";

const channels = (colour: string) => [1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16));

function combine(a: string, b: string, how: (a: number, b: number) => number): string {
  const others = channels(b);
  const parts = channels(a).map((value, i) => Math.round(how(value, others[i] ?? 0)));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

export const mix = (a: string, b: string, share: number) =>
  combine(a, b, (x, y) => x + (y - x) * share);
export const multiply = (a: string, b: string) => combine(a, b, (x, y) => (x * y) / 255);
export const darker = (colour: string, share = 0.22) => mix(colour, INK, share);
export const lighter = (colour: string, share = 0.3) => mix(colour, PAPER, share);
