import { ItemIcon } from "../../art/items/ItemIcon";
import { isBanned } from "../../mirror/law";
import { usePlayer } from "../../state/context";
import { Empty } from "../../widgets/Empty";
import { GoldForm } from "../../widgets/FieldForm";
import { t } from "../../words/catalogue";
import { itemLabel } from "../../words/names";

export function Bag() {
  const { mirror, uiState } = usePlayer();
  const { inventory, gold } = mirror.scene.value;
  return (
    <div class="stack">
      {inventory.length === 0 && (
        <Empty icon="bag" title={t("page-self-bag-empty")}>
          {t("page-self-bag-help")}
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
            {isBanned(mirror, id) && <span class="tag">{t("page-illegal")}</span>}
          </button>
        ))}
      </div>
      {gold > 0 && (
        <details>
          <summary>{t("page-self-drop-money")}</summary>
          <GoldForm
            action={{ type: "drop" }}
            label={t("page-self-drop")}
            placeholder={t("page-field-gold")}
          />
        </details>
      )}
    </div>
  );
}
