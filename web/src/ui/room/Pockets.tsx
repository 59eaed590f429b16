import { FieldForm } from "../actions/FieldForm";
import { usePlayer } from "../hooks";
import { Panel } from "../Panel";
import { ItemEntry } from "./Entry";

export function Pockets() {
  const { inventory, gold } = usePlayer().mirror.scene.value;
  return (
    <Panel name="Your pockets">
      {inventory.length === 0 && <p class="quiet">You carry no items.</p>}
      <ul>
        {inventory.map((item) => (
          <ItemEntry key={item.id} item={item} />
        ))}
      </ul>
      {gold > 0 && (
        <details>
          <summary>Drop some gold</summary>
          <FieldForm
            action={{ type: "drop" }}
            field="gold"
            kind="amount"
            label="Drop"
            placeholder="Gold"
          />
        </details>
      )}
    </Panel>
  );
}
