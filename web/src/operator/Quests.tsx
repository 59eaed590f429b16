import { useState } from "preact/hooks";
import type { Standing } from "./answers";
import { useAnswer } from "./api";
import { Pager, usePages, When } from "./bits";
import { eyes, opened, useSight } from "./state";

const STANDINGS: Standing[] = ["open", "completed", "unfinished"];

export function Quests() {
  const { town } = useSight();
  const [status, setStatus] = useState<Standing | null>(null);
  const pages = usePages(status);
  const agent = eyes.value?.id;
  const quests = useAnswer("quests", { status, agent, step: town.step, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <button aria-pressed={!status} onClick={() => setStatus(null)}>
          All
        </button>
        {STANDINGS.map((which) => (
          <button key={which} aria-pressed={which === status} onClick={() => setStatus(which)}>
            {quests?.counts[which]} {which}
          </button>
        ))}
      </div>
      <ul class="rows" aria-label="Quests" key={pages.cursor}>
        {quests?.rows.map((quest) => (
          <li key={quest.id}>
            <button class="row" onClick={() => (opened.value = { kind: "quest", id: quest.id })}>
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
