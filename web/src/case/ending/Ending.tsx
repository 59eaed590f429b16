import { t } from "../../words/catalogue";
import { HomeLink } from "../parts/Link";
import { NewCase } from "../parts/NewCase";
import { SendCase } from "../parts/Share";
import type { Closed } from "./closed";
import { Proof } from "./Proof";
import { Replay } from "./Replay";
import { Verdict } from "./Verdict";

export function Ending(closed: Closed) {
  const { view, ending } = closed;
  const level = t("page-case-level", { level: view.brief.difficulty });
  return (
    <div class="ending">
      <header class="bar">
        <HomeLink />
        <h1>{view.story.title}</h1>
      </header>
      <main class="stack">
        <Verdict {...closed} />
        <Replay {...closed} />
        <Proof {...closed} />
        <section class="panel stack">
          <h2>{t("page-case-next")}</h2>
          <NewCase />
          <SendCase view={view} />
          <p class="quiet">{t("page-case-seed", { seed: ending.seed, level })}</p>
        </section>
      </main>
    </div>
  );
}
