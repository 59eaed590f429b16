import type { ComponentChildren } from "preact";
import { addressOf, ownPicture } from "../../art/theme";
import { t } from "../../words/catalogue";
import { house } from "../state/screen";

/** The house, above what can be done there. */
export function Front({ children }: { children: ComponentChildren }) {
  const banner = ownPicture("banner");
  return (
    <main class="front">
      {banner && <img class="front-banner" src={addressOf(banner)} alt="" />}
      <div class="stack">
        <header>
          <p class="eyebrow">{t("page-case-tagline")}</p>
          <h1>{house.value?.house}</h1>
          <p class="prose">{house.value?.description}</p>
        </header>
        {children}
      </div>
    </main>
  );
}
