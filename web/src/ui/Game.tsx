import { JournalPanel } from "./journal/JournalPanel";
import { Notices } from "./Notices";
import { QuestPanel } from "./quests/QuestPanel";
import { Pockets } from "./room/Pockets";
import { RoomPanel } from "./room/RoomPanel";
import { StatusBar } from "./StatusBar";
import { TalkPanel } from "./talk/TalkPanel";

export function Game({ online, onLogOut }: { online: boolean; onLogOut: () => void }) {
  return (
    <div class="game">
      <StatusBar onLogOut={onLogOut} />
      <main inert={!online}>
        <div class="column">
          <QuestPanel />
          <Pockets />
        </div>
        <div class="column">
          <RoomPanel />
        </div>
        <div class="column">
          <TalkPanel />
          <JournalPanel />
        </div>
      </main>
      <Notices online={online} />
    </div>
  );
}
