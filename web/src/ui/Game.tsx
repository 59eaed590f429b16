import { useEffect, useLayoutEffect } from "preact/hooks";
import { stationOf } from "../mirror/matches";
import { isOpen } from "../mirror/mirror";
import type { QuestView } from "../protocol";
import { usePlayer } from "../state/context";
import type { DialogSpec } from "../state/dialogs";
import { useHint } from "../widgets/hooks";
import { Notices } from "../widgets/Notices";
import { GameDialog } from "./GameDialog";
import { GoalBar } from "./quests/GoalBar";
import { LazyMatchPanel } from "./room/LazyMatchPanel";
import { Prompts } from "./room/Prompts";
import { RoomPanel } from "./room/RoomPanel";
import { StatusBar } from "./StatusBar";
import { Tabs } from "./Tabs";

/** The open dialog. A link may name an action that the town lacks, or a fact far back or not known. */
function useDialog(): DialogSpec | null {
  const player = usePlayer();
  const { mirror, uiState } = player;
  const dialog = uiState.dialog.value;
  const noFact = !!dialog && "fact" in dialog && !!dialog.fact && !mirror.journal.get(dialog.fact);
  const noAction =
    dialog?.kind === "form"
      ? !mirror.about.actions.some(({ type }) => type === dialog.action.type)
      : !mirror.about.lies && (dialog?.kind === "invent" || dialog?.kind === "accounts");
  const unread = mirror.journal.earlier.value !== null;
  useEffect(() => {
    if (noFact && unread) void player.readEarlier();
    else if (noFact || noAction) uiState.dialog.value = null;
  }, [player, noFact, noAction, unread]);
  return noFact || noAction ? null : dialog;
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
  const { mirror, uiState, games } = usePlayer();
  const open = mirror.scene.value.quests.filter((q) => q.receiver === mirror.me && isOpen(q));
  const quest: QuestView | undefined =
    open.find(({ id }) => id === uiState.followed.value) ??
    open.find(({ status }) => status === "active") ??
    open[0];
  const hint = useHint(quest);
  const dialog = useDialog();
  const match = games.shown.value;
  const station = match && stationOf(mirror.scene.value.room, match);
  useGoalHeight(!station);
  const goal = quest?.status === "active" ? uiState.pursued(quest).goal.patterns?.[0] : undefined;
  return (
    <div class="game">
      <StatusBar />
      <main inert={!online}>
        <div class="scene-side">
          {station ? (
            <LazyMatchPanel key={match.id} {...{ match, station, goal, online }} />
          ) : (
            <>
              <GoalBar quest={quest} hint={hint} />
              <RoomPanel hint={hint} />
            </>
          )}
        </div>
        <div class="tabs-side">
          <Prompts quest={quest} />
          <Tabs quest={quest} hint={hint} onLogOut={onLogOut} />
        </div>
      </main>
      {dialog && online ? <GameDialog dialog={dialog} /> : <Notices online={online} />}
    </div>
  );
}
