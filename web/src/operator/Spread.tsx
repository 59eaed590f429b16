import { Portrait } from "../art/people/Portrait";
import { useQuery } from "./api";
import { LieLinks } from "./Lies";
import { goTo, lookThrough, opened } from "./place";
import type { Hop, Replies } from "./replies";
import { useShownWorld } from "./state";
import { Awaited, counted, Pager, Sentence, usePages, When } from "./widgets";

type Found = Replies["spread"];

const HOPS = 200;
const TERMS: Record<string, string> = {
  time: "when",
  agent: "who",
  target: "whom",
  item: "what",
  origin: "from where",
  room: "where",
  quantity: "how many",
  fact: "about what",
};

const nameIn = (found: Found, id: string): string => found.names[id]?.name ?? "somebody";

function Terms({ found, hop }: { found: Found; hop: Hop }) {
  return (
    <span class="terms">
      {found.terms.map((term) => {
        const word = TERMS[term] ?? term;
        const fresh = !hop.first && hop.gained.includes(term);
        const held = hop.false.includes(term) ? "false" : fresh ? "gained" : "known";
        const state = hop.masked.includes(term) ? "masked" : held;
        return (
          <span key={term} class={`term ${state}`} role="img" aria-label={`${word}: ${state}`}>
            {word}
          </span>
        );
      })}
    </span>
  );
}

/** Witnesses who saw the same and told nobody share one entry. */
function gathered(hops: Hop[], all: Hop[]): [Hop, ...Hop[]][] {
  const tellers = new Set(all.map(({ parent }) => parent));
  const groups = new Map<string, [Hop, ...Hop[]]>();
  for (const hop of hops) {
    const alone = hop.teller !== null || hop.change === "doubted" || tellers.has(hop.number);
    const alike = alone ? String(hop.number) : [hop.step, hop.first, hop.masked].join(" ");
    const group = groups.get(alike);
    if (group) group.push(hop);
    else groups.set(alike, [hop]);
  }
  return [...groups.values()];
}

function how(found: Found, hop: Hop): string {
  if (hop.change === "doubted") return "came to doubt it";
  if (!hop.teller) return found.inventor ? "made it up" : `saw it${hop.first ? "" : " again"}`;
  const teller = nameIn(found, hop.teller);
  if (hop.change === "revised") return `came round to ${teller}'s account`;
  if (hop.change === "account") return `heard ${teller}'s account`;
  return `heard ${hop.first ? "it" : "more"} from ${teller}`;
}

function Branches({ found, hops }: { found: Found; hops: Hop[] }) {
  if (!hops.length) return null;
  return (
    <ul class="tree">
      {gathered(hops, found.hops).map((group) => {
        const [hop] = group;
        return (
          <li key={hop.number}>
            <div class={hop.true ? (hop.teller ? "node told" : "node") : "node false"}>
              <p class="who">
                <When time={hop.time} />
                {group.map(({ agent }) => (
                  <button
                    key={agent}
                    class="face"
                    title="See that moment through their eyes"
                    onClick={() => {
                      lookThrough(agent);
                      goTo(hop.step);
                    }}
                  >
                    <Portrait id={agent} named={found.names[agent]} size={26} />
                    {nameIn(found, agent)}
                  </button>
                ))}
                <span>{how(found, hop)}</span>
              </p>
              <Terms found={found} hop={hop} />
              {(hop.masked.length > 0 ||
                !hop.true ||
                ["revised", "doubted"].includes(hop.change)) && (
                <p class="knew">
                  <Sentence text={hop.knew} />
                </p>
              )}
              {hop.rejected && (
                <p class="knew faint">
                  Did not believe: <Sentence text={hop.rejected} />
                </p>
              )}
            </div>
            <Branches found={found} hops={found.hops.filter((it) => it.parent === hop.number)} />
          </li>
        );
      })}
    </ul>
  );
}

export function Spread({ id }: { id: string }) {
  const { world, town } = useShownWorld();
  const pages = usePages();
  const found = useQuery("spread", { id, cursor: pages.cursor, limit: HOPS }, town.last_step);
  if (!found) return <Awaited answer={found} />;
  const { about } = found;
  // On a later page, a copy whose teller is on an earlier one starts a branch of its own.
  const roots = found.hops.filter(({ parent }) => parent === null || parent < (pages.cursor ?? 0));
  return (
    <>
      <div class="node event">
        <p class="headline">
          <When time={found.time} /> {found.sentence}
        </p>
        <p class="faint">
          {found.inventor && <strong>This never happened: {found.inventor} made it up. </strong>}
          Known {world.live ? "so far" : "in the end"} to{" "}
          {counted(found.holders, "person", "people")}, {found.told || "none"} of them by hearsay.{" "}
          {about && (
            <button class="link" onClick={() => (opened.value = { kind: "fact", id: about })}>
              Trace the event that it refers to
            </button>
          )}
        </p>
        <LieLinks lies={found.lies} />
      </div>
      <Branches found={found} hops={roots} />
      <Pager pages={pages} next={found.next} words={["Earlier", "Later"]} />
      <p class="terms key">
        <span class="term known">known</span>
        <span class="term gained">filled in</span>
        <span class="term masked">masked</span>
        {world.lies && <span class="term false">false</span>}
      </p>
    </>
  );
}
