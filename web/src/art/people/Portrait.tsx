import { useMemo } from "preact/hooks";
import type { Named } from "../../protocol";
import { paint } from "../drawing";
import { CREAM, lighter } from "../palette";
import { liveryOf } from "./factions";
import { figure } from "./figure";

interface Props {
  id: string;
  named?: Named;
}

const useFigure = ({ id, named }: Props) =>
  useMemo(
    () => <g stroke-width="1.6">{paint(figure(id, named))}</g>,
    [id, named?.faction, named?.leader, named?.art],
  );

export function Figure(props: Props) {
  return (
    <svg class="art art-figure" viewBox="0 0 60 84" aria-hidden="true">
      {useFigure(props)}
    </svg>
  );
}

/** Head and shoulders in a round frame. */
export function Portrait({ size = 40, ...props }: Props & { size?: number }) {
  const faction = props.named?.faction;
  const background = faction ? lighter(liveryOf(faction).colour, 0.68) : CREAM;
  return (
    <svg
      class="art art-portrait"
      viewBox="4 2 52 52"
      width={size}
      height={size}
      style={{ background }}
      aria-hidden="true"
    >
      {useFigure(props)}
    </svg>
  );
}
