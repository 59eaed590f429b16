import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { Dialog } from "../parts/Dialog";
import { Said } from "../parts/Said";
import { Invite, SendCase } from "../parts/Share";
import { markBriefed, savedGame } from "../state/saved";
import type { View } from "../state/types";
import { Accuse } from "./Accuse";
import { advice } from "./advice";
import { Brief, Rules } from "./Brief";
import { Deeds } from "./Deeds";
import { Detail } from "./Detail";
import { Header, type Opened } from "./Header";
import { Legend } from "./Legend";
import { Notebook } from "./Notebook";
import { Pins } from "./Pins";
import type { Selection } from "./selection";
import { Timeline } from "./Timeline";

/** Whoever found it. A screen reader hears each one, even while the detail shows it instead. */
function Latest({ view, selected }: { view: View; selected: Selection | null }) {
  const clue = view.clues.at(-1);
  const isShown = clue?.kind === "statement" && !selected;
  return (
    <div class={isShown ? "panel" : "unseen"} role="log" aria-label={t("page-case-latest")}>
      {clue && <Said key={clue.id} view={view} clue={clue} />}
    </div>
  );
}

export function Board({ view }: { view: View }) {
  const [selected, select] = useState<Selection | null>(null);
  const [opened, open] = useState<Opened | null>(savedGame(view.game)?.briefed ? null : "brief");
  function close() {
    markBriefed(view.game);
    open(null);
  }
  return (
    <div class="board" data-selecting={!!selected}>
      <Header view={view} open={open} />
      <main>
        <div class="stack work">
          <Deeds view={view} />
          <section class="panel timeline-panel" aria-label={t("page-case-timeline")}>
            <p class="advice" role="status">
              <Icon name="right" /> {advice(view)}
            </p>
            <Timeline view={view} selected={selected} select={select} />
            <Legend />
          </section>
        </div>
        <div class="stack side">
          {selected && (
            <Detail
              view={view}
              selected={selected}
              onClose={() => select(null)}
              onAccuse={() => open("accuse-selected")}
            />
          )}
          <Latest view={view} selected={selected} />
          <Pins view={view} />
          <section class="panel stack">
            <Rules view={view} />
          </section>
        </div>
      </main>
      {opened === "brief" && <Brief view={view} onClose={close} />}
      {opened === "notebook" && <Notebook view={view} onClose={close} />}
      {opened === "share" && (
        <Dialog title={t("page-case-share")} onClose={close}>
          <Invite view={view} />
          <SendCase view={view} />
        </Dialog>
      )}
      {opened === "accuse" && <Accuse view={view} onClose={close} />}
      {opened === "accuse-selected" && (
        <Accuse view={view} first={selected?.suspect} onClose={close} />
      )}
    </div>
  );
}
