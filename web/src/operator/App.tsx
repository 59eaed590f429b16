import { useMemo, useRef } from "preact/hooks";
import { adoptArt } from "../art/theme";
import { submitting } from "../page/forms";
import { progress, queryError, useQuery, WORLD } from "./api";
import { Evidence } from "./Evidence";
import { shown, useFailover } from "./failover";
import { Feed } from "./Feed";
import { Games } from "./Games";
import { Header } from "./Header";
import { keepKey, key, keyRefused } from "./key";
import { Lies } from "./Lies";
import { People, peopleSearch } from "./People";
import { filters, moment, opened, room, tab, TABS, viewpoint } from "./place";
import { Quests } from "./Quests";
import type { World } from "./replies";
import { Reports } from "./Reports";
import { refreshes, ShownWorldContext, useRefreshes } from "./state";
import { Study } from "./Study";
import { Timeline } from "./Timeline";
import { AgentView, Overview } from "./TownViews";

const PANELS = { Events: Feed, People, Quests, Lies, Games, Reports };

/** Another key may be another server's, so nothing that was read with the last is kept. */
export const App = () => (key.value ? <Home key={key.value} /> : <KeyForm />);

/** A study's server opens on the study, unless the address names a world. */
function Home() {
  useFailover();
  const study = useQuery("study", {});
  if (study === undefined) return <Waiting />;
  if (study && !WORLD) return <Study first={study} />;
  return <WorldLoader inStudy={!!study} />;
}

function tryKey(form: HTMLFormElement): void {
  keyRefused.value = false;
  keepKey((new FormData(form).get("key") as string).trim());
}

function KeyForm() {
  return (
    <main class="lone-card card">
      <h1>The operator's window</h1>
      <form onSubmit={submitting(tryKey)}>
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
    <main class="lone-card card">
      <h1>Reading the town's records</h1>
      <progress aria-label="Read so far" value={progress.value ?? 0} />
      <p role="alert" class="fault">
        {queryError.value}
      </p>
    </main>
  );
}

function WorldLoader({ inStudy }: { inStudy: boolean }) {
  const world = useQuery("about", {});
  if (world === undefined) return <Waiting />;
  if (world) {
    shown.world = world.world;
    adoptArt(world.art);
    return <WorldPage about={world} inStudy={inStudy} />;
  }
  return (
    <main class="lone-card card">
      <h1>This server has no such world</h1>
      <a href={location.pathname}>See what it has</a>
    </main>
  );
}

function WorldPage({ about, inStudy }: { about: World; inStudy: boolean }) {
  const status = useQuery("status", about.live ? {} : null, refreshes.value);
  const world = useMemo(
    () => (status === null ? { ...about, live: false } : about),
    [about, status],
  );
  useRefreshes(world.live);
  const agent = viewpoint.value;
  // It opens on the busiest room, and must not hop about as the crowd does.
  const busiest = useRef<string | null>(null);
  const looking = {
    ...moment.value,
    agent,
    person: filters.person.value,
    room: world.places.find(({ id }) => id === room.value)?.id ?? busiest.current,
    text: tab.value === "People" && peopleSearch().text,
  };
  const town = useQuery("town", looking, refreshes.value);
  if (!town) return <Waiting />;
  busiest.current ??= town.room.id;
  const Panel = PANELS[tab.value];
  return (
    <ShownWorldContext.Provider value={{ world, town, status, writable: about.live }}>
      <Header inStudy={inStudy} />
      <main>
        <Timeline />
        <div class="columns">
          {agent ? <AgentView key={agent} id={agent} /> : <Overview />}
          <section class="card records" aria-label="Records">
            <nav aria-label="Kinds of record">
              {TABS.filter((name) => name !== "Lies" || world.lies).map((name) => (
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
      {opened.value && <Evidence subject={opened.value} />}
    </ShownWorldContext.Provider>
  );
}
