import type { ComponentChildren } from "preact";
import { Portrait } from "../../art/people/Portrait";
import { usePlayer } from "../../state/context";
import { nameOf } from "../../words/names";
import { PersonName } from "../../widgets/PersonName";

interface Props {
  id: string;
  /** What follows their name. */
  wants: string;
  /** The buttons that answer them. */
  children: ComponentChildren;
}

/** Somebody who is waiting for the player's answer. */
export function Caller({ id, wants, children }: Props) {
  const { mirror } = usePlayer();
  return (
    <div class="caller row">
      <Portrait id={id} named={mirror.named(id)} size={32} />
      <p class="grow">
        <PersonName name={nameOf(mirror, id)} /> {wants}
      </p>
      {children}
    </div>
  );
}
