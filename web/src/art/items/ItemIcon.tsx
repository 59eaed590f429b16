import { useMemo } from "preact/hooks";
import type { Named } from "../../protocol";
import { entry } from "../../util";
import { cut, type Drawing, line, picture, Stamp } from "../drawing";
import { PAPER, RED } from "../palette";
import { PLAIN_MONEY, plainItem } from "../plain";
import { isPlain, ownPicture } from "../theme";
import { COINS, PARCEL, PICTURES } from "./goods";

const CONTRABAND = [cut(RED, "M39 29l8 9-8 9-8-9z"), line("M39 34v4.5M39 42v.1", PAPER, 2.2)];

export function money(): Drawing {
  const own = ownPicture("money");
  if (own) return picture(own);
  return isPlain() ? PLAIN_MONEY : COINS;
}

/** In a town, one that names no picture gets the picture called as its sort is, or a parcel. */
function drawingOf({ art, picture: name, sort }: Partial<Named>): Drawing {
  if (art) return picture(art);
  if (sort === "gold") return money();
  if (isPlain()) return entry(PICTURES, name) ?? plainItem(sort);
  return entry(PICTURES, name ?? sort) ?? PARCEL;
}

export function ItemIcon({ named, size = 32 }: { named?: Named; size?: number }) {
  return useMemo(
    () => <Stamp drawing={[drawingOf(named ?? {}), !!named?.illegal && CONTRABAND]} size={size} />,
    [named?.sort, size],
  );
}
