import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";

export const Legend = () => (
  <ul class="legend">
    <li>
      <i data-source="own">
        <Icon name="tell" size={14} />
      </i>
      {t("page-case-source", { source: "own" })}
    </li>
    <li>
      <i data-source="others">
        <Icon name="eye" size={14} />
      </i>
      {t("page-case-legend-others")}
    </li>
    <li>
      <i data-source="rumour" />
      {t("page-case-source", { source: "rumour" })}
    </li>
    <li>
      <span class="clash-mark" aria-hidden="true">
        !
      </span>
      {t("page-case-disputed")}
    </li>
  </ul>
);
