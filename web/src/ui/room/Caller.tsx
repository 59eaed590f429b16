import type { ComponentChildren } from "preact";
import { Portrait } from "../../art/people/Portrait";
import { usePlayer } from "../../state/context";
import { type Arguments, rich } from "../../words/catalogue";
import { nameOf } from "../../words/names";
import { PersonName } from "../../widgets/PersonName";

interface Props {
  id: string;
  /** A message that has their `$name`, and its other arguments. */
  wants: string;
  given?: Arguments;
  /** The buttons that answer them. */
  children: ComponentChildren;
}

/** Somebody who is waiting for the player's answer. */
export function Caller({ id, wants, given, children }: Props) {
  const { mirror } = usePlayer();
  return (
    <div class="caller row">
      <Portrait id={id} named={mirror.named(id)} size={32} />
      <p class="grow">
        {rich(wants, { ...given, name: <PersonName name={nameOf(mirror, id)} /> })}
      </p>
      {children}
    </div>
  );
}
