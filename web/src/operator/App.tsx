import { useMemo, useRef } from "preact/hooks";
import type { World } from "./answers";
import { progress, trouble, useAnswer, WORLD } from "./api";
import { Evidence } from "./Evidence";
import { shown, useFailover } from "./failover";
import { Feed } from "./Feed";
import { Games } from "./Games";
import { Header } from "./Header";
import { keepKey, key, keyRefused } from "./key";
import { People, peopleSearch } from "./People";
import { eyes, filters, moment, room, tab, TABS } from "./place";
import { Quests } from "./Quests";
import { Reports } from "./Reports";
import { Above, Through } from "./Stage";
import { beat, SightContext, useBeat } from "./state";
import { Study } from "./Study";
import { Timeline } from "./Timeline";

const PANELS = { Events: Feed, People, Quests, Games, Reports };

/** Another key may be another server's, so nothing that was read with the last is kept. */
export const App = () => (key.value ? <Home key={key.value} /> : <Gate />);

/** A study's server opens on the study, unless the address names a world. */
function Home() {
  useFailover();
  const study = useAnswer("study", {});
  if (study === undefined) return <Waiting />;
  if (study && !WORLD) return <Study first={study} />;
  return <Opening inStudy={!!study} />;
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
  if (world === undefined) return <Waiting />;
  if (world) {
    shown.world = world.world;
    return <Window about={world} inStudy={inStudy} />;
  }
  return (
    <main class="gate card">
      <h1>This server has no such world</h1>
      <a href={location.pathname}>See what it has</a>
    </main>
  );
}

function Window({ about, inStudy }: { about: World; inStudy: boolean }) {
  const status = useAnswer("status", about.live ? {} : null, beat.value);
  const world = useMemo(
    () => (status === null ? { ...about, live: false } : about),
    [about, status],
  );
  useBeat(world.live);
  const agent = eyes.value;
  // It opens on the busiest room, and must not hop about as the crowd does.
  const busiest = useRef<string | null>(null);
  const looking = {
    ...moment.value,
    agent,
    person: filters.person.value,
    room: world.places.find(({ id }) => id === room.value)?.id ?? busiest.current,
    text: tab.value === "People" && peopleSearch().text,
  };
  const town = useAnswer("town", looking, beat.value);
  if (!town) return <Waiting />;
  busiest.current ??= town.room.id;
  const Panel = PANELS[tab.value];
  return (
    <SightContext.Provider value={{ world, town, status, writable: about.live }}>
      <Header inStudy={inStudy} />
      <main>
        <Timeline />
        <div class="columns">
          {agent ? <Through key={agent} id={agent} /> : <Above />}
          <section class="card records" aria-label="Records">
            <nav aria-label="Kinds of record">
              {TABS.map((name) => (
                <button
                  key={name}
                  aria-pressed={name === tab.value}
                  onClick={() => (tab.value = name)}
                >
                  {name === "Events" && agent ? "Journal" : name}{" "}
                  {name === "Reports" && town.open_reports > 0 && (
                    <span class="count">{town.open_reports}</span>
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
