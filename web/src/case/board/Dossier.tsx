import { entry } from "../../util";
import { t } from "../../words/catalogue";
import { Figure } from "../parts/pictures";
import { Said } from "../parts/Said";
import { act } from "../state/game";
import { searchOf } from "../state/testimony";
import type { View } from "../state/types";

interface Props {
  view: View;
  suspect: string;
  onAccuse: () => void;
}

export function Dossier({ view, suspect, onAccuse }: Props) {
  const [person, search] = [entry(view.story.people, suspect), searchOf(view, suspect)];
  const cleared = view.cleared.includes(suspect);
  return (
    <>
      <div class="buttons">
        <button onClick={() => void act("clear", { suspect, cleared: !cleared })}>
          {t(cleared ? "page-case-restore" : "page-case-cross-off")}
        </button>
        {view.brief.secret && !search && (
          <button
            disabled={!view.searches_left}
            onClick={() => void act("search_suspect", { suspect })}
          >
            {t("page-case-search-them")}
          </button>
        )}
        <button class="primary" onClick={onAccuse}>
          {t("page-case-accuse")}
        </button>
      </div>
      {search && <Said view={view} clue={search} />}
      <div class="dossier">
        <Figure view={view} suspect={suspect} />
        <div class="stack grow">
          <p class="prose">{person?.description}</p>
          <p>
            <b>{t("page-case-motive")}</b> {person?.motive}
          </p>
          <p class="quiet">{person?.ties}</p>
        </div>
      </div>
    </>
  );
}
