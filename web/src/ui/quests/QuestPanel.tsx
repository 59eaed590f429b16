import { Icon } from "../../art/Icon";
import { isOpen } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { Empty } from "../../widgets/Empty";
import { factionOf, nameOf, phraseOf } from "../../words/names";
import { outcome } from "../../words/quests";
import { QuestCard } from "./QuestCard";
import { Story } from "./Story";

const CLOSED_SHOWN = 20;
/** Where the status alone would mislead its giver. */
const GIVEN_ENDINGS: Record<string, string> = {
  walked_away: "walked away",
  overtaken: "overtaken by events",
};

export function QuestPanel({ followed }: { followed: string | undefined }) {
  const { mirror } = usePlayer();
  const quests = mirror.scene.value.quests.toSorted((a, b) => b.offered - a.offered);
  const mine = quests.filter(({ receiver }) => receiver === mirror.me);
  const given = quests.filter(({ giver }) => giver === mirror.me).slice(0, CLOSED_SHOWN);
  const open = mine.filter(isOpen);
  const closed = mine.filter((quest) => !isOpen(quest)).slice(0, CLOSED_SHOWN);
  const leader = factionOf(mirror, mirror.me)?.leader;
  return (
    <div class="stack">
      {open.map((quest) => (
        <QuestCard key={quest.id} quest={quest} followed={quest.id === followed} />
      ))}
      {open.length === 0 && (
        <Empty icon="quest" title="No quest in hand">
          {leader ? `Talk to ${nameOf(mirror, leader)} for work.` : "Anybody may offer you one."}{" "}
          Quests pay gold, and earn you rank.
        </Empty>
      )}
      {given.length > 0 && <h3 class="eyebrow">Given by you</h3>}
      {given.map((quest) => (
        <Given key={quest.id} quest={quest} />
      ))}
      {closed.length > 0 && <h3 class="eyebrow">Behind you</h3>}
      {closed.map((quest) => (
        <div key={quest.id} class={`row closed ${quest.end_reason ?? ""}`}>
          <Icon name={quest.end_reason === "proved" ? "check" : "close"} size={20} />
          <div class="grow">
            <strong>{quest.title}</strong>
            <p class="quiet">{outcome(mirror, quest)}</p>
            {quest.stages?.some(({ status }) => status !== "planned") && (
              <details>
                <summary>Read the story</summary>
                {quest.text && <p class="prose">{quest.text}</p>}
                <Story quest={quest} />
              </details>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

function Given({ quest }: { quest: QuestView }) {
  const { mirror } = usePlayer();
  return (
    <div class="row">
      <div class="grow">
        <strong>{quest.title}</strong>
        <p class="quiet">
          To {phraseOf(mirror, quest.receiver)}:{" "}
          {GIVEN_ENDINGS[quest.end_reason ?? ""] ?? quest.status}
        </p>
        {quest.stages && isOpen(quest) && (
          <p class="quiet">
            It has {quest.stages.length === 1 ? "one stage" : `${quest.stages.length} stages`}. You
            will not see how far they have come.
          </p>
        )}
      </div>
      {isOpen(quest) && (
        <ActButton action={{ type: "withdraw_quest", quest: quest.id }}>Withdraw</ActButton>
      )}
    </div>
  );
}
