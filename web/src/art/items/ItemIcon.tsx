import { useMemo } from "preact/hooks";
import type { Named } from "../../protocol";
import { entry } from "../../util";
import { cut, line, Stamp } from "../drawing";
import { PAPER, RED } from "../palette";
import { COINS, PARCEL, PICTURES } from "./goods";

const CONTRABAND = [cut(RED, "M39 29l8 9-8 9-8-9z"), line("M39 34v4.5M39 42v.1", PAPER, 2.2)];

/** An item's picture. One that names none gets the picture called as its sort is, or a parcel. */
export function ItemIcon({ named, size = 32 }: { named?: Named; size?: number }) {
  const { picture, sort, illegal = false } = named ?? {};
  return useMemo(() => {
    const drawing = sort === "gold" ? COINS : (entry(PICTURES, picture ?? sort) ?? PARCEL);
    return <Stamp drawing={[drawing, illegal && CONTRABAND]} size={size} />;
  }, [picture, sort, illegal, size]);
}
