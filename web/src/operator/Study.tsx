import { useState } from "preact/hooks";
import { confirm } from "../page/confirm";
import { submitting } from "../page/forms";
import { duration } from "../words/time";
import { useQuery, worldLink } from "./api";
import { giveOrder } from "./orders";
import type { Progress, Stuck, Tally } from "./replies";
import { refreshes, useRefreshes } from "./state";
import { counted, Messages, Pager, usePages } from "./widgets";

const ROWS = 15;

/** Each status, under the heading that it has in the table. */
const STATUSES = {
  consent: "At consent",
  instructions: "At instructions",
  waiting: "Waiting",
  play: "Playing",
  survey: "In the survey",
  completed: "Completed",
  dropped: "Dropped out",
  released: "Released",
  declined: "Declined",
  withdrawn: "Withdrew",
};
const TROUBLES = { disconnected: "Disconnected", idle: "Idle", no_quest: "Without a quest" };

const total = (counts: (number | undefined)[]) =>
  counts.reduce((sum: number, n) => sum + (n ?? 0), 0);

async function withdraw(participant: string): Promise<boolean> {
  const question = `Erase the identity, answers and speech of ${participant}? This cannot be undone.`;
  const done = `${participant} has withdrawn. Make earlier exports and coding sheets again.`;
  if (!(await confirm({ question, yes: "Erase them" }))) return false;
  // The order is the study's, and belongs to no world.
  return giveOrder("withdraw", { participant, world: undefined }, done);
}

function Flow({ study }: { study: Progress }) {
  const columns: [string, Tally][] = [
    ["No group", study.unassigned],
    ...Object.entries(study.conditions),
  ];
  // Only a study stored in an older format has anybody who has yet to consent.
  const statuses = Object.entries(STATUSES).filter(
    ([status]) => status !== "consent" || study.unassigned.consent,
  );
  const cells = (count: (tally: Tally) => number | undefined) => {
    const counts = columns.map(([, tally]) => count(tally));
    return [...counts, total(counts)].map((n, at) => (
      <td key={at} class={n ? "" : "faint"}>
        {n || "–"}
      </td>
    ));
  };
  return (
    <section class="card" aria-label="Progress" tabIndex={0}>
      <h2>Progress</h2>
      <table class="flow">
        <thead>
          <tr>
            {["Stage", ...columns.map(([name]) => name), "All"].map((name, at) => (
              <th key={at} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {statuses.map(([status, name]) => (
            <tr key={status} class={status === "completed" ? "finished" : ""}>
              <th scope="row">{name}</th>
              {cells((tally) => tally[status])}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Arrived</th>
            {cells((tally) => total(Object.values(tally)))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

const WorldLink = ({ world }: { world: string }) => <a href={worldLink(world)}>{world}</a>;

function usePaged<Row>(rows: Row[], words: [string, string]) {
  const pages = usePages();
  const from = pages.cursor ?? 0;
  const next = from + ROWS < rows.length ? from + ROWS : null;
  return [rows.slice(from, from + ROWS), <Pager {...{ pages, next, words }} />] as const;
}

function Troubles({ stuck }: { stuck: Stuck[] }) {
  const [rows, pager] = usePaged(stuck, ["More recent", "Longer"]);
  return (
    <section class="card" aria-label="Stuck">
      <h2>Stuck {stuck.length > 0 && <span class="count">{stuck.length}</span>}</h2>
      {!stuck.length && <p class="faint">Nobody is disconnected, idle or without a quest.</p>}
      <ul>
        {rows.map(({ id, stage, world, condition, trouble, seconds }) => (
          <li key={id}>
            <p>
              <strong>
                {TROUBLES[trouble]} for {duration(seconds)}
              </strong>
              <br />
              <code>{id}</code> · {STATUSES[stage]}
              {world && (
                <>
                  {" · "}
                  <WorldLink world={world} /> · {condition}
                </>
              )}
            </p>
            <button class="danger" aria-label={`Withdraw ${id}`} onClick={() => void withdraw(id)}>
              Withdraw
            </button>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

function Worlds({ study }: { study: Progress }) {
  const newest = study.worlds.toReversed().toSorted((a, b) => +b.running - +a.running);
  const [rows, pager] = usePaged(newest, ["Newer", "Older"]);
  return (
    <section class="card" aria-label="Worlds">
      <h2>Worlds</h2>
      {!newest.length && (
        <p class="faint">
          None yet. One begins for every {counted(study.group_size, "person", "people")} in the
          waiting room.
        </p>
      )}
      <ul>
        {rows.map(({ world, condition, running, playing, stand_ins, seconds }) => (
          <li key={world}>
            <p>
              <WorldLink world={world} /> · {condition}
              {running && ` · ${playing} playing`}
              {stand_ins > 0 && ` · ${counted(stand_ins, "stand-in")}`}
              {seconds !== null && ` · ${duration(study.play_seconds - seconds)} left`}
            </p>
            <span class={running ? "tag live" : "tag"}>{running ? "Live" : "Ended"}</span>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

function Withdrawing() {
  const [who, setWho] = useState("");
  const submit = () => withdraw(who.trim()).then((done) => done && setWho(""));
  return (
    <form class="card" onSubmit={submitting(submit)}>
      <h2>Withdraw a participant</h2>
      <label for="who">
        Their id, Prolific id or submission id, completion code, or link:NUMBER
      </label>
      <div class="entry">
        <input
          id="who"
          required
          autocomplete="off"
          value={who}
          onInput={(event) => setWho(event.currentTarget.value)}
        />
        <button class="danger">Withdraw</button>
      </div>
    </form>
  );
}

export function Study({ first }: { first: Progress }) {
  useRefreshes(true);
  const study = useQuery("study", {}, refreshes.value) ?? first;
  const played = total(Object.values(study.conditions).flatMap((tally) => Object.values(tally)));
  return (
    <>
      <header>
        <div class="title-bar">
          <h1>{study.name}</h1>
          {study.synthetic && <span class="tag paused">Synthetic</span>}
          <span>
            {played} of {counted(study.places, "place")} taken
          </span>
        </div>
        <Messages />
      </header>
      <main class="study columns">
        <div class="column">
          <Flow study={study} />
          <Withdrawing />
        </div>
        <div class="column">
          <Troubles stuck={study.stuck} />
          <Worlds study={study} />
        </div>
      </main>
    </>
  );
}
