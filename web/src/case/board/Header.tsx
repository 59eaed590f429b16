import { Icon, type IconName } from "../../art/Icon";
import { rich, t } from "../../words/catalogue";
import { HomeLink } from "../parts/Link";
import type { View } from "../state/types";

export type Opened = "brief" | "notebook" | "share" | "accuse" | "accuse-selected";

function Budget({ id, icon, count }: { id: string; icon: IconName; count: number }) {
  return (
    <p data-spent={!count}>
      <Icon name={icon} />
      {rich(id, { count, number: <b>{count}</b> })}
    </p>
  );
}

export function Header({ view, open }: { view: View; open: (what: Opened) => void }) {
  const friends = view.detectives.length;
  return (
    <header class="bar">
      <HomeLink />
      <h1>{view.story.title}</h1>
      <div class="tools">
        <button onClick={() => open("brief")}>
          <Icon name="quest" /> <span>{t("page-case-brief")}</span>
        </button>
        <button onClick={() => open("notebook")}>
          <Icon name="journal" /> <span>{t("page-case-notebook")}</span>
        </button>
        <button onClick={() => open("share")}>
          <Icon name="trade" />{" "}
          <span>
            {friends > 1 ? t("page-case-detectives", { count: friends }) : t("page-case-share")}
          </span>
        </button>
      </div>
      <div class="budget">
        <Budget id="page-case-budget-questions" icon="ask" count={view.questions_left} />
        {(view.brief.secret || view.brief.used_at === null) && (
          <Budget id="page-case-budget-searches" icon="search" count={view.searches_left} />
        )}
      </div>
      <button class="primary accuse" onClick={() => open("accuse")}>
        {t("page-case-accuse")}
      </button>
    </header>
  );
}
