import { useMemo } from "preact/hooks";
import type { World } from "./answers";
import { key, keepKey, keyRefused, progress, trouble, useAnswer, worldId } from "./api";
import { Evidence } from "./Evidence";
import { Feed } from "./Feed";
import { Header } from "./Header";
import { People } from "./People";
import { Quests } from "./Quests";
import { Reports } from "./Reports";
import { Above, Through } from "./Stage";
import { beat, eyes, moment, nameSought, room, SightContext, tab, useBeat } from "./state";
import { Study } from "./Study";
import { Timeline } from "./Timeline";

export const App = () => (key.value ? <Home /> : <Gate />);

/** A study's server opens on the study, unless the address names a world. */
function Home() {
  const study = useAnswer("study", {});
  if (study === undefined) return <Waiting />;
  if (study && !worldId.value) return <Study first={study} />;
  return <Opening key={worldId.value} inStudy={!!study} />;
}

function Gate() {
  return (
    <main class="gate card">
      <h1>The operator's window</h1>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          keyRefused.value = false;
          keepKey((new FormData(event.currentTarget).get("key") as string).trim());
        }}
      >
        <label>
          Operator's key
          <input name="key" type="password" autocomplete="off" required autofocus />
        </label>
        <button class="primary">Open</button>
      </form>
      {keyRefused.value && (
        <p role="alert" class="fault">
          That is not this server's key.
        </p>
      )}
      <p class="faint">
        To see a server's key, run <code>overheard admin key</code> with the folder or database that
        it serves. A replay's key is at the end of the link that it printed.
      </p>
    </main>
  );
}

function Waiting() {
  return (
    <main class="gate card">
      <h1>Reading the town's records</h1>
      <progress aria-label="Read so far" value={progress.value ?? 0} />
      <p role="alert" class="fault">
        {trouble.value}
      </p>
    </main>
  );
}

function Opening({ inStudy }: { inStudy: boolean }) {
  const world = useAnswer("about", {});
  return world ? <Window about={world} inStudy={inStudy} /> : <Waiting />;
}

function Window({ about, inStudy }: { about: World; inStudy: boolean }) {
  const status = useAnswer("status", about.live ? {} : null, beat.value);
  const world = useMemo(
    () => (status === null ? { ...about, live: false } : about),
    [about, status],
  );
  useBeat(world.live);
  const agent = eyes.value?.id;
  const looking = { ...moment.value, agent, room: room.value, text: nameSought.value };
  const town = useAnswer("town", looking, beat.value);
  const reports = useAnswer("reports", { limit: 1 }, Math.floor(beat.value / 3));
  if (!town) return <Waiting />;
  const panels = { Events: Feed, People, Quests, Reports };
  const Panel = panels[tab.value];
  return (
    <SightContext.Provider value={{ world, town, status }}>
      <Header inStudy={inStudy} />
      <main>
        <Timeline />
        <div class="columns">
          {eyes.value ? <Through key={agent} who={eyes.value} /> : <Above />}
          <section class="card records" aria-label="Records">
            <nav aria-label="Kinds of record">
              {(Object.keys(panels) as (keyof typeof panels)[]).map((name) => (
                <button
                  key={name}
                  aria-pressed={name === tab.value}
                  onClick={() => (tab.value = name)}
                >
                  {name === "Events" && agent ? "Journal" : name}{" "}
                  {name === "Reports" && !!reports?.total && (
                    <span class="count">{reports.total}</span>
                  )}
                </button>
              ))}
            </nav>
            <Panel key={agent} />
          </section>
        </div>
      </main>
      <Evidence />
    </SightContext.Provider>
  );
}
