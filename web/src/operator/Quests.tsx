import { useAnswer } from "./api";
import { Pager, SearchBox, usePages, When } from "./bits";
import { eyes, filters, opened, search, STANDINGS } from "./place";
import { useSight } from "./state";

export function Quests() {
  const { town } = useSight();
  const status = filters.quests.value === "all" ? null : filters.quests.value;
  const pages = usePages(status, search.value);
  const asked = { status, agent: eyes.value, text: search.value, step: town.step };
  const quests = useAnswer("quests", { ...asked, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <SearchBox />
        <button aria-pressed={!status} onClick={() => (filters.quests.value = "all")}>
          All
        </button>
        {STANDINGS.map((which) => (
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
                {quest.outcome === "open" ? quest.status : quest.outcome}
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
