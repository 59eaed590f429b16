import type { Option, QuestView } from "../../protocol";
import { isHere } from "../../state/mirror";
import { nextStep } from "../../words/hints";
import { capital, listed, nameOf, phraseOf } from "../../words/names";
import { rewardText } from "../../words/quests";
import { duration } from "../../words/time";
import { ActButton } from "../actions/ActButton";
import { useNow, useOptions, usePlayer } from "../hooks";
import { FactLine } from "../journal/FactLine";
import { NextStep } from "./NextStep";

export function QuestCard({ quest }: { quest: QuestView }) {
  const { mirror } = usePlayer();
  const offered = quest.status === "offered";
  const reason = quest.reason && mirror.journal.get(quest.reason);
  const leads = quest.leads.flatMap((id) => (id !== quest.reason && mirror.journal.get(id)) || []);
  const supplies = quest.supplies.map((item) => phraseOf(mirror, item));
  return (
    <article class="quest">
      <p class="quiet">
        {offered ? "Offered by" : "For"} {nameOf(mirror, quest.giver)}
      </p>
      <h3>{quest.title}</h3>
      <p class="prose">{quest.text}</p>
      <dl>
        {reason && (
          <>
            <dt>Reason</dt>
            <dd class="reason">
              <FactLine fact={reason} />
            </dd>
          </>
        )}
        {leads.length > 0 && <dt>Leads</dt>}
        {leads.map((lead) => (
          <dd key={lead.id}>
            <FactLine fact={lead} />
          </dd>
        ))}
        {supplies.length > 0 && (
          <>
            <dt>You get</dt>
            <dd>{capital(listed(supplies))}</dd>
          </>
        )}
        <dt>Reward</dt>
        <dd>{capital(rewardText(mirror, quest.reward))}</dd>
        <dt>Time</dt>
        <dd>
          <TimeLeft quest={quest} />
        </dd>
      </dl>
      {offered ? <Offer quest={quest} /> : <Progress quest={quest} />}
    </article>
  );
}

function TimeLeft({ quest }: { quest: QuestView }) {
  const left = duration(quest.deadline - useNow());
  if (quest.status === "active") return <>{left} left</>;
  return <>{`${left} to accept, then ${duration(quest.seconds)} to finish`}</>;
}

function Offer({ quest }: { quest: QuestView }) {
  const { mirror } = usePlayer();
  return (
    <NextStep hint={nextStep(mirror, quest, false)}>
      {isHere(mirror.scene.value, quest.giver) && (
        <ActButton primary action={{ type: "accept_quest", quest: quest.id }}>
          Accept
        </ActButton>
      )}
      <ActButton action={{ type: "decline_quest", quest: quest.id }}>Decline</ActButton>
    </NextStep>
  );
}

function Progress({ quest }: { quest: QuestView }) {
  const player = usePlayer();
  const scene = player.mirror.scene.value;
  const proof = useProof(quest);
  const waiting = scene.invitations.sent === quest.giver;

  async function turnIn({ action }: Option) {
    if (await player.talkTo(quest.giver)) await player.act(action);
  }

  return (
    <>
      <NextStep hint={nextStep(player.mirror, quest, Boolean(proof))}>
        {proof && isHere(scene, quest.giver) && (
          <button class="primary" disabled={waiting} onClick={() => void turnIn(proof)}>
            {waiting ? `Waiting for ${nameOf(player.mirror, quest.giver)}…` : "Turn in"}
          </button>
        )}
      </NextStep>
      <details>
        <summary>Cannot do it?</summary>
        <ActButton action={{ type: "abandon_quest", quest: quest.id }}>Give up the quest</ActButton>
      </details>
    </>
  );
}

/** Away from the giver, the server lists a turn-in for every item carried, fitting or not. */
function useProof({ id, goal }: QuestView): Option | undefined {
  const { mirror } = usePlayer();
  const item = goal.item && mirror.findAlike(mirror.scene.value.inventory, goal.item)?.id;
  return useOptions(id)?.find(
    ({ action }) => action.type === "turn_in" && (action.fact ?? (item && action.item === item)),
  );
}
