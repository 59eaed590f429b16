import { opened } from "./place";
import type { Held, Listing, Replies, StageOrigin } from "./replies";
import { Jump, Sentence, Trace, When } from "./widgets";

type Found = Replies["chain"];

export function QuestLink({ quest }: { quest: Listing }) {
  return (
    <>
      <button class="link" onClick={() => (opened.value = { kind: "quest", id: quest.id })}>
        {quest.title}
      </button>{" "}
      ({quest.giver.name} to {quest.receiver.name})
    </>
  );
}

function HeldFact({ heading, held }: { heading: string; held: Held }) {
  return (
    <>
      <dt>{heading}</dt>
      <dd>
        <Sentence text={held.sentence} /> <Trace id={held.fact} />
        {held.routes.map((route) => (
          <small key={route}>{route}</small>
        ))}
      </dd>
    </>
  );
}

function Grounds({ stage, found }: { stage: StageOrigin; found: Found }) {
  return (
    <>
      <dt>Why</dt>
      <dd>{stage.gap}</dd>
      {stage.rests_on.map((held) => (
        <HeldFact
          key={held.fact}
          heading="Rests on"
          held={
            held.fact === found.event?.fact
              ? { ...held, sentence: "The quest's reason.", routes: [] }
              : held
          }
        />
      ))}
    </>
  );
}

/** A stage that opened, as an entry of the chain. */
export function OpenedStage({ stage, found }: { stage: StageOrigin; found: Found }) {
  const { lived, ended_by } = stage;
  if (!lived) return null;
  const sequels = found.led_to.filter((sequel) => sequel.position === lived.position);
  return (
    <li class={lived.twist ? "node stage turned" : "node stage"}>
      <p class="who">
        <When time={lived.began_time} />
        <strong>
          Stage {lived.position}: {stage.kind}
        </strong>
        <Jump step={lived.began_step} />
      </p>
      {lived.text && <p class="knew">{lived.text}</p>}
      <dl>
        <dt>{lived.branches.length ? "Branches" : "Task"}</dt>
        <dd>
          {lived.branches.map((branch, at) => (
            <p key={at} class={at === lived.taken ? "taken" : ""}>
              {branch.name}: {branch.task}{" "}
              {at === lived.taken && <span class="tag completed">taken</span>}
            </p>
          ))}
          {!lived.branches.length && lived.task}
        </dd>
        <Grounds stage={stage} found={found} />
        <dt>Outcome</dt>
        <dd>
          {lived.ended_time !== null && <When time={lived.ended_time} />} {stage.ending}.{" "}
          <i>{lived.outcome}</i>
        </dd>
        {ended_by && (
          <HeldFact heading={ended_by.routes.length ? "Held" : "Done"} held={ended_by} />
        )}
        {stage.found.length > 0 && (
          <>
            <dt>Found</dt>
            <dd>{stage.found.join(", ")}</dd>
          </>
        )}
        {sequels.length > 0 && <dt>Led to</dt>}
        {sequels.map(({ later }) => (
          <dd key={later.id}>
            <QuestLink quest={later} />
          </dd>
        ))}
      </dl>
    </li>
  );
}

export function UnopenedStages({ found }: { found: Found }) {
  const stages = found.stages.filter((stage) => !stage.lived);
  if (!stages.length) return null;
  return (
    <details class="unopened">
      <summary>Planned, and not opened: {stages.length}</summary>
      {stages.map((stage) => (
        <div key={stage.planned} class="node aside stage">
          <strong>{stage.kind}</strong>
          <dl>
            <Grounds stage={stage} found={found} />
          </dl>
        </div>
      ))}
    </details>
  );
}
