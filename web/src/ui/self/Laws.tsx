import type { LawSpec } from "../../protocol";
import { t } from "../../words/catalogue";

/** The world's laws, folded away. Those that `faction` enforces are marked. */
export function Laws({ laws, faction }: { laws: LawSpec[]; faction: string | null }) {
  if (!laws.length) return null;
  return (
    <details class="laws">
      <summary>{t("page-laws")}</summary>
      <ul class="facts">
        {laws.map(({ id, name, description, text, enforced_by }) => (
          <li key={id}>
            <strong>{name}</strong>{" "}
            {faction && enforced_by.includes(faction) && (
              <span class="tag">{t("page-law-enforced")}</span>
            )}
            {description && <p class="prose">{description}</p>}
            <p class="quiet">{text.join(" ")}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}
