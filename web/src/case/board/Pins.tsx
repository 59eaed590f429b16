import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { Said } from "../parts/Said";
import { act } from "../state/game";
import { nameOf } from "../state/names";
import { type Clash, clashesOf, isPinned } from "../state/testimony";
import type { View } from "../state/types";

export function ClashHeading({ view, clash }: { view: View; clash: Clash }) {
  const [[one, other], pinned] = [clash, isPinned(view, clash)];
  const text = t("page-case-clash", {
    one: nameOf(view, one.speaker),
    other: nameOf(view, other.speaker),
  });
  return (
    <div class="row clash" role="group" aria-label={text}>
      <Icon name="warning" />
      <span class="grow">{text}</span>
      <button onClick={() => void act("pin", { clues: [one.id, other.id], pinned: !pinned })}>
        {t(pinned ? "page-case-unpin" : "page-case-pin")}
      </button>
    </div>
  );
}

export function Pins({ view }: { view: View }) {
  return (
    <section class="panel stack" aria-label={t("page-case-pins")}>
      <h2 class="eyebrow">{t("page-case-pins")}</h2>
      {!view.pins.length && <p class="quiet">{t("page-case-no-pins")}</p>}
      {clashesOf(view, view.pins).map((clash) => (
        <div key={clash[0].id + clash[1].id} class="stack pinned">
          <ClashHeading view={view} clash={clash} />
          {clash.map((said) => (
            <Said key={said.id} view={view} clue={said} part="answer" />
          ))}
        </div>
      ))}
    </section>
  );
}
