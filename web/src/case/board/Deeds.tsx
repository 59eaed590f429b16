import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { ItemPicture } from "../parts/pictures";
import { act } from "../state/game";
import { roomPhrase } from "../state/names";
import { deedTime } from "../state/testimony";
import type { View } from "../state/types";
import { DeedList } from "./Brief";

/** What the culprit did, and the searches that tell where and when. */
export function Deeds({ view }: { view: View }) {
  const searches = view.clues.filter((clue) => clue.kind === "room");
  const found = searches.find((clue) => clue.used_at !== null);
  const unsearched = view.brief.scenes.filter((room) => searches.every((it) => it.room !== room));
  return (
    <section class="panel deeds" aria-label={t("page-case-deeds")}>
      <ItemPicture view={view} />
      <DeedList view={view} />
      {(found ? [found] : searches).map((clue) => (
        <p key={clue.id} class="finding" data-found={!!found}>
          <Icon name="search" size={16} /> {clue.text}
        </p>
      ))}
      {deedTime(view) === null && (
        <div class="buttons">
          {unsearched.map((room) => (
            <button
              key={room}
              class="primary"
              disabled={!view.searches_left}
              onClick={() => void act("search_room", { room })}
            >
              <Icon name="search" size={16} />{" "}
              {t("page-case-search-room", { room: roomPhrase(view, room) })}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
