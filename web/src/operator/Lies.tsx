import { Portrait } from "../art/people/Portrait";
import { useQuery } from "./api";
import { goTo, lookThrough, opened, search, viewpoint } from "./place";
import type { LieListing, Moment } from "./replies";
import { useShownWorld } from "./state";
import { Awaited, Jump, Pager, SearchBox, Sentence, Trace, usePages, When } from "./widgets";

const MOST_INDENTS = 4;
/** A moment of any other kind is harm that came of the lie. */
const LOOKS: Record<string, string | undefined> = {
  event: "event",
  told: "false",
  repeated: "told",
  believed: "told",
  doubted: "",
  overturn: "",
  confession: "",
  accusation: "event",
  false_witness: "event",
};

export const followLie = (number: number) => (opened.value = { kind: "lie", id: String(number) });

const motive = (lie: LieListing) => lie.motive?.replaceAll("_", " ");

const Headline = ({ lie }: { lie: LieListing }) => (
  <>
    <strong>{lie.author.name}</strong> {lie.label === "unfounded" ? "guessed" : "lied"}: “
    <Sentence text={lie.sentence} />”
  </>
);

/** Under a fact or a quest. */
export const LieLinks = ({ lies }: { lies: LieListing[] }) =>
  lies.map((lie) => (
    <p key={lie.number} class="node false aside">
      <When time={lie.time} />
      <span class="who">
        <span>
          <Headline lie={lie} />
        </span>
      </span>
      <button class="link" onClick={() => followLie(lie.number)}>
        Follow the lie
      </button>
    </p>
  ));

export function Lies() {
  const { town } = useShownWorld();
  const pages = usePages(search.value);
  const asked = { agent: viewpoint.value, text: search.value, step: town.step };
  const lies = useQuery("lies", { ...asked, cursor: pages.cursor });
  return (
    <>
      <div class="filters">
        <SearchBox />
      </div>
      <ul class="rows" aria-label="Lies" key={pages.cursor}>
        {lies?.rows.map((lie) => (
          <li key={lie.number}>
            <button class="record" onClick={() => followLie(lie.number)}>
              <When time={lie.time} />
              <span>
                <Headline lie={lie} />
                <small>{[motive(lie), lie.outcome].filter(Boolean).join(" · ")}</small>
              </span>
              <span class="tag">{lie.way}</span>
            </button>
          </li>
        ))}
        {lies?.rows.length === 0 && <li class="empty">No lies to show.</li>}
      </ul>
      <Pager pages={pages} next={lies?.next ?? null} />
    </>
  );
}

function Onward({ moment, fact }: { moment: Moment; fact: string }) {
  const { quest } = moment;
  if (moment.kind === "event") return <Trace id={fact} />;
  if (!quest) return <Jump step={moment.step} />;
  return (
    <button class="link" onClick={() => (opened.value = { kind: "quest", id: quest })}>
      See the quest
    </button>
  );
}

export function Lie({ id }: { id: string }) {
  const { town } = useShownWorld();
  const found = useQuery("lie", { id }, town.last_step);
  if (!found) return <Awaited answer={found} />;
  const { lie, moments, names } = found;
  return (
    <>
      <h3 class="headline">
        <Headline lie={lie} />
      </h3>
      <p class="faint">{[lie.way, motive(lie), lie.outcome].filter(Boolean).join(" · ")}</p>
      {lie.why && <blockquote>{lie.why}</blockquote>}
      <ol class="chain story">
        {moments.map((moment, at) => {
          const { agent } = moment;
          return (
            <li
              key={at}
              class={`node ${LOOKS[moment.kind] ?? "false harm"}`}
              style={{ "--hops": Math.min(Math.max(moment.hops - 1, 0), MOST_INDENTS) }}
            >
              <When time={moment.time} />
              {agent && (
                <button
                  class="face"
                  aria-label={`See that moment through the eyes of ${agent.name}`}
                  title="See that moment through their eyes"
                  onClick={() => {
                    lookThrough(agent.id);
                    goTo(moment.step);
                  }}
                >
                  <Portrait id={agent.id} named={names[agent.id]} size={26} />
                </button>
              )}
              <span class="what">
                <Sentence text={moment.text} />
              </span>
              <Onward moment={moment} fact={lie.fact} />
            </li>
          );
        })}
      </ol>
      <p class="ending">{found.ending}</p>
      <p class="faint">
        A lie is speech against the evidence that its author held. Nobody's inner belief is
        measured.
      </p>
    </>
  );
}
