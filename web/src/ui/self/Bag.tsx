import { ItemIcon } from "../../art/items/ItemIcon";
import { usePlayer } from "../../state/context";
import { Empty } from "../../widgets/Empty";
import { GoldForm } from "../../widgets/FieldForm";
import { itemLabel } from "../../words/names";

export function Bag() {
  const { mirror, uiState } = usePlayer();
  const { inventory, gold } = mirror.scene.value;
  return (
    <div class="stack">
      {inventory.length === 0 && (
        <Empty icon="bag" title="Your bag is empty">
          Pick things up, or trade for them.
        </Empty>
      )}
      <div class="bag">
        {inventory.map(({ id, quantity }) => (
          <button
            key={id}
            aria-pressed={uiState.selected.value === id}
            onClick={() => (uiState.selected.value = id)}
          >
            <ItemIcon named={mirror.named(id)} size={48} />
            {itemLabel(mirror, id, quantity)}
            {mirror.named(id)?.illegal && <span class="tag">illegal</span>}
          </button>
        ))}
      </div>
      {gold > 0 && (
        <details>
          <summary>Drop some gold</summary>
          <GoldForm action={{ type: "drop" }} label="Drop" placeholder="Gold" />
        </details>
      )}
    </div>
  );
}
