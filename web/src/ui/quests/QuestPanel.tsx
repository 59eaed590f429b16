import { Icon } from "../../art/Icon";
import { isOpen } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { Empty } from "../../widgets/Empty";
import { t } from "../../words/catalogue";
import { factionOf, nameOf, nounOf } from "../../words/names";
import { outcome } from "../../words/quests";
import { QuestCard } from "./QuestCard";
import { Story } from "./Story";

const CLOSED_SHOWN = 20;
/** Where the status alone would mislead its giver. */
const GIVEN_ENDINGS = ["walked_away", "overtaken"];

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
        <Empty icon="quest" title={t("page-card-none")}>
          {leader
            ? t("page-card-ask-leader", { leader: nameOf(mirror, leader) })
            : t("page-card-ask-anybody")}
        </Empty>
      )}
      {given.length > 0 && <h3 class="eyebrow">{t("page-card-given")}</h3>}
      {given.map((quest) => (
        <Given key={quest.id} quest={quest} />
      ))}
      {closed.length > 0 && <h3 class="eyebrow">{t("page-card-closed")}</h3>}
      {closed.map((quest) => (
        <div key={quest.id} class={`row closed ${quest.end_reason ?? ""}`}>
          <Icon name={quest.end_reason === "proved" ? "check" : "close"} size={20} />
          <div class="grow">
            <strong>{quest.title}</strong>
            <p class="quiet">{outcome(mirror, quest)}</p>
            {quest.stages?.some(({ status }) => status !== "planned") && (
              <details>
                <summary>{t("page-card-read-story")}</summary>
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
          {t("page-card-given-to", {
            receiver: nounOf(mirror, quest.receiver),
            status: GIVEN_ENDINGS.find((it) => it === quest.end_reason) ?? quest.status,
          })}
        </p>
        {quest.stages && isOpen(quest) && (
          <p class="quiet">{t("page-card-given-stages", { count: quest.stages.length })}</p>
        )}
      </div>
      {isOpen(quest) && (
        <ActButton action={{ type: "withdraw_quest", quest: quest.id }}>
          {t("page-card-withdraw")}
        </ActButton>
      )}
    </div>
  );
}
