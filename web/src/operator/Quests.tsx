import { useQuery } from "./api";
import { filters, opened, QUEST_STATUSES, search, viewpoint } from "./place";
import { useShownWorld } from "./state";
import { Pager, SearchBox, usePages, When } from "./widgets";

export function Quests() {
  const { town } = useShownWorld();
  const status = filters.quests.value === "all" ? null : filters.quests.value;
  const pages = usePages(status, search.value);
  const asked = { status, agent: viewpoint.value, text: search.value, step: town.step };
  const quests = useQuery("quests", { ...asked, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <SearchBox />
        <button aria-pressed={!status} onClick={() => (filters.quests.value = "all")}>
          All
        </button>
        {QUEST_STATUSES.map((which) => (
          <button
            key={which}
            aria-pressed={which === status}
            onClick={() => (filters.quests.value = which)}
          >
            {quests?.counts[which]} {which}
          </button>
        ))}
      </div>
      <ul class="rows" aria-label="Quests" key={pages.cursor}>
        {quests?.rows.map((quest) => (
          <li key={quest.id}>
            <button class="record" onClick={() => (opened.value = { kind: "quest", id: quest.id })}>
              <When time={quest.offered} />
              <span>
                <strong>{quest.title}</strong>
                <small>
                  {quest.giver.name} to {quest.receiver.name} · {quest.kind}
                </small>
              </span>
              <span class={`tag ${quest.status}`}>
                {quest.outcome === "open" ? quest.status : quest.outcome.replace("_", " ")}
              </span>
            </button>
          </li>
        ))}
        {quests?.rows.length === 0 && <li class="empty">No quests to show.</li>}
      </ul>
      <Pager pages={pages} next={quests?.next ?? null} />
    </>
  );
}
