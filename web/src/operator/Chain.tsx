import { Portrait } from "../art/people/Portrait";
import { useQuery } from "./api";
import { LieLinks } from "./Lies";
import type { Link } from "./replies";
import { OpenedStage, QuestLink, UnopenedStages } from "./Stages";
import { useShownWorld } from "./state";
import { Awaited, Jump, Sentence, Trace, When } from "./widgets";

function lookOf({ manner, teller }: Link): string {
  if (["lied", "guessed", "invented"].includes(manner)) return "false";
  return teller ? "told" : "";
}

export function Chain({ id }: { id: string }) {
  const { town } = useShownWorld();
  const found = useQuery("chain", { id }, town.last_step);
  if (!found) return <Awaited answer={found} />;
  const { quest, event, branches, closed, proof, follows } = found;
  return (
    <>
      <h3 class="headline">{quest.title}</h3>
      <p class="faint">
        {quest.kind} · {quest.generator} generator · {quest.id}
      </p>
      {found.text && <blockquote>{found.text}</blockquote>}
      <LieLinks lies={found.lies} />
      {follows && (
        <p class="related">
          It came of a choice in <QuestLink quest={follows.earlier} />: {follows.task}
        </p>
      )}
      {found.crosses.map((other) => (
        <p key={other.id} class="related">
          It crossed <QuestLink quest={other} />.
        </p>
      ))}
      <ol class="chain">
        <li class="node event">
          {event ? (
            <>
              <p class="who">
                <When time={event.time} />{" "}
                <strong>{event.inventor ? "This never happened" : "What happened"}</strong>{" "}
                <Trace id={event.fact} />
              </p>
              <p class="knew">{event.sentence}</p>
            </>
          ) : (
            <p>{quest.giver.name} cited no reason for it.</p>
          )}
        </li>
        {branches.flatMap((branch, number) => [
          branches.length > 1 && (
            <li key={number} class="route">
              Route {number + 1} of {branches.length}
            </li>
          ),
          ...branch.map((link, at) => (
            <li key={`${number} ${at}`} class={`node ${lookOf(link)}`}>
              <p class="who">
                <When time={link.time} />
                <Portrait id={link.agent.id} named={found.names[link.agent.id]} size={26} />
                <strong>{link.how}</strong>
              </p>
              <p class="knew">
                <Sentence text={link.knew} />
              </p>
            </li>
          )),
        ])}
        <li class="node event">
          <p class="who">
            <When time={quest.offered} />
            <strong>
              {quest.giver.name} offered the quest to {quest.receiver.name}
            </strong>
            <Jump step={found.step} />
          </p>
          {(found.stages.length ? [] : found.leads).map((lead, at) => (
            <p key={at} class="knew">
              Lead: <Sentence text={lead} />
            </p>
          ))}
        </li>
        {found.stages.map((stage, at) => (
          <OpenedStage key={at} stage={stage} found={found} />
        ))}
        {closed && (
          <li class="node event">
            <p class="who">
              <When time={closed.time} />
              <span class={quest.outcome === "completed" ? "tag completed" : "tag failed"}>
                {quest.outcome.replace("_", " ")}
              </span>
              <Jump step={closed.step} />
            </p>
            {found.parting && <p class="knew">{found.parting}</p>}
            {proof && (
              <p class="knew">
                Proof: {proof.sentence} <Trace id={proof.fact} />
              </p>
            )}
          </li>
        )}
      </ol>
      <UnopenedStages found={found} />
    </>
  );
}
