import type { QuestView } from "../protocol";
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

export function Game({ online, onLogOut }: { online: boolean; onLogOut?: () => void }) {
  const { mirror, desk, games } = usePlayer();
  const open = mirror.scene.value.quests.filter((q) => q.receiver === mirror.me && isOpen(q));
  const quest: QuestView | undefined =
    open.find(({ id }) => id === desk.followed.value) ??
    open.find(({ status }) => status === "active") ??
    open[0];
  const hint = useHint(quest);
  const sheet = online ? desk.sheet.value : null;
  const match = games.shown.value;
  const station = match && stationOf(mirror.scene.value.room, match);
  const goal = quest?.status === "active" ? quest.goal.patterns?.[0] : undefined;
  return (
    <div class="game">
      <StatusBar />
      <main inert={!online}>
        {station ? (
          <LazyTable key={match.id} {...{ match, station, goal, online }} />
        ) : (
          <>
            <GoalBar quest={quest} hint={hint} />
            <Stage hint={hint} />
          </>
        )}
        <Tray quest={quest} />
        <Tabs quest={quest} hint={hint} onLogOut={onLogOut} />
      </main>
      {sheet ? <Sheets sheet={sheet} /> : <Notices online={online} />}
    </div>
  );
}
