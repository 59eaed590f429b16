import type { QuestView } from "../../protocol";
import { isHere, talksTo } from "../../state/mirror";
import { findWork } from "../../words/hints";
import { factionOf, nameOf } from "../../words/names";
import { outcome } from "../../words/quests";
import { ActButton } from "../actions/ActButton";
import { usePlayer } from "../hooks";
import { Panel } from "../Panel";
import { NextStep } from "./NextStep";
import { QuestCard } from "./QuestCard";

const isOpen = ({ status }: QuestView) => status === "offered" || status === "active";

export function QuestPanel() {
  const { mirror } = usePlayer();
  const mine = mirror.scene.value.quests.filter(({ receiver }) => receiver === mirror.me);
  const open = mine.filter(isOpen);
  const [last, ...older] = mine.filter((q) => !isOpen(q)).sort((a, b) => b.offered - a.offered);
  return (
    <Panel name="Quests">
      {open.map((quest) => (
        <QuestCard key={quest.id} quest={quest} />
      ))}
      {open.length === 0 && <FindWork />}
      {last && <Closed quest={last} />}
      {older.length > 0 && (
        <details>
          <summary>Earlier quests ({older.length})</summary>
          {older.map((quest) => (
            <Closed key={quest.id} quest={quest} />
          ))}
        </details>
      )}
    </Panel>
  );
}

function FindWork() {
  const { mirror } = usePlayer();
  const scene = mirror.scene.value;
  const leader = factionOf(mirror, mirror.me)?.leader;
  return (
    <NextStep hint={findWork(mirror)}>
      {leader && isHere(scene, leader) && !talksTo(scene, leader) && (
        <ActButton primary action={{ type: "converse", target: leader }}>
          Talk to {nameOf(mirror, leader)}
        </ActButton>
      )}
    </NextStep>
  );
}

function Closed({ quest }: { quest: QuestView }) {
  const { mirror } = usePlayer();
  return (
    <p class={`closed ${quest.status}`}>
      <strong>{quest.title}</strong>
      <br />
      {outcome(mirror, quest)}
    </p>
  );
}
