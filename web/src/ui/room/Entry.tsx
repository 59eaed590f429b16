import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ItemView } from "../../protocol";
import { itemLabel } from "../../words/names";
import { Menu } from "../actions/Menu";
import { usePlayer } from "../hooks";

interface Props {
  id: string;
  name: string;
  note: ComponentChildren;
  description?: string;
  /** The likeliest action, to save opening the menu. */
  shortcut?: ComponentChildren;
}

/** A person or an item in a list, which opens to show what can be done with it. */
export function Entry({ id, name, note, description, shortcut }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <li class="entry">
      <div class="row">
        <button class="opener" aria-expanded={open} onClick={() => setOpen(!open)}>
          <bdi>{name}</bdi> <span class="quiet">{note}</span>
        </button>
        {shortcut}
      </div>
      {open && (
        <div class="menu">
          {description && <p class="quiet">{description}</p>}
          <Menu subject={id} />
        </div>
      )}
    </li>
  );
}

export function ItemEntry({ item, shortcut }: { item: ItemView; shortcut?: ComponentChildren }) {
  const { mirror } = usePlayer();
  const { sort, value, illegal, description } = mirror.named(item.id) ?? {};
  const note = (
    <>
      {sort !== "gold" && value ? `worth ${value}` : ""}{" "}
      {illegal && <span class="tag">illegal</span>}
    </>
  );
  const name = itemLabel(mirror, item.id, item.quantity);
  return (
    <Entry id={item.id} name={name} note={note} description={description} shortcut={shortcut} />
  );
}
