import { useEffect, useLayoutEffect } from "preact/hooks";
import type { QuestView } from "../protocol";
import type { Sheet } from "../state/desk";
import { stationOf } from "../state/games";
import { isOpen } from "../state/mirror";
import { useHint, usePlayer } from "./hooks";
import { Notices } from "./Notices";
import { GoalBar } from "./quests/GoalBar";
import { LazyTable } from "./room/LazyTable";
import { Stage } from "./room/Stage";
import { Tray } from "./room/Tray";
import { Sheets } from "./Sheets";
import { StatusBar } from "./StatusBar";
import { Tabs } from "./Tabs";

/** The open dialog. A link may name an action that the town lacks, or a fact far back or not known. */
function useSheet(): Sheet | null {
  const player = usePlayer();
  const { mirror, desk } = player;
  const sheet = desk.sheet.value;
  const noFact = !!sheet && "fact" in sheet && !mirror.journal.get(sheet.fact);
  const noAction =
    sheet?.kind === "form" && !mirror.about.actions.some(({ type }) => type === sheet.action.type);
  const unread = mirror.journal.earlier.value !== null;
  useEffect(() => {
    if (noFact && unread) void player.readEarlier();
    else if (noFact || noAction) desk.sheet.value = null;
  }, [player, noFact, noAction, unread]);
  return noFact || noAction ? null : sheet;
}

/** Tells the style sheet, which pins the tabs under the goal bar on a phone. */
function useGoalHeight(shown: boolean): void {
  useLayoutEffect(() => {
    const bar = document.querySelector<HTMLElement>(".goal");
    if (!bar) return;
    const observer = new ResizeObserver(() =>
      document.documentElement.style.setProperty("--goal-height", `${bar.offsetHeight}px`),
    );
    observer.observe(bar);
    return () => observer.disconnect();
  }, [shown]);
}

export function Game({ online, onLogOut }: { online: boolean; onLogOut?: () => void }) {
  const { mirror, desk, games } = usePlayer();
  const open = mirror.scene.value.quests.filter((q) => q.receiver === mirror.me && isOpen(q));
  const quest: QuestView | undefined =
    open.find(({ id }) => id === desk.followed.value) ??
    open.find(({ status }) => status === "active") ??
    open[0];
  const hint = useHint(quest);
  const sheet = useSheet();
  const match = games.shown.value;
  const station = match && stationOf(mirror.scene.value.room, match);
  useGoalHeight(!station);
  const goal = quest?.status === "active" ? quest.goal.patterns?.[0] : undefined;
  return (
    <div class="game">
      <StatusBar />
      <main inert={!online}>
        <div class="scene-side">
          {station ? (
            <LazyTable key={match.id} {...{ match, station, goal, online }} />
          ) : (
            <>
              <GoalBar quest={quest} hint={hint} />
              <Stage hint={hint} />
            </>
          )}
        </div>
        <div class="book-side">
          <Tray quest={quest} />
          <Tabs quest={quest} hint={hint} onLogOut={onLogOut} />
        </div>
      </main>
      {sheet && online ? <Sheets sheet={sheet} /> : <Notices online={online} />}
    </div>
  );
}
