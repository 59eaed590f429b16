import { useQuery } from "./api";
import { opened, search, viewpoint } from "./place";
import { useShownWorld } from "./state";
import { Pager, SearchBox, usePages, When } from "./widgets";

export function Games() {
  const { town } = useShownWorld();
  const pages = usePages(search.value);
  const asked = { agent: viewpoint.value, text: search.value, step: town.step };
  const games = useQuery("matches", { ...asked, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <SearchBox />
      </div>
      <ul class="rows" aria-label="Games" key={pages.cursor}>
        {games?.rows.map(({ id, time, title, result }) => (
          <li key={id}>
            <button class="record" onClick={() => (opened.value = { kind: "game", id })}>
              <When time={time} />
              <span>
                <strong>{title}</strong>
                <small>{result}</small>
              </span>
              {result === null && <span class="tag active">in play</span>}
            </button>
          </li>
        ))}
        {games?.rows.length === 0 && <li class="empty">No games to show.</li>}
      </ul>
      <Pager pages={pages} next={games?.next ?? null} />
    </>
  );
}
