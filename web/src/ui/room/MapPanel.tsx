import { TownMap } from "../../art/map/TownMap";
import { Prop } from "../../art/stations/Prop";
import { usePlayer } from "../../state/context";
import { capital } from "../../words/catalogue";

export function MapPanel({ goal }: { goal: string | null }) {
  const { mirror, plans } = usePlayer();
  const { map, room, faction } = mirror.scene.value;
  const home = mirror.about.factions.find(({ id }) => id === faction)?.headquarters;
  const route = plans.current.value?.route ?? [];
  return (
    <div class="stack">
      <TownMap
        places={map}
        here={room.id}
        route={route.length ? [room.id, ...route.filter((id) => id !== room.id)] : []}
        goal={goal}
        badges={home ? { [home]: "HQ" } : {}}
        onPick={(walk) => void plans.run({ walk })}
      />
      <p class="quiet">
        Choose a place to walk there. The map fills in as you explore: you have been to{" "}
        {map.length === 1 ? "one place" : `${map.length} places`}.
      </p>
      {map.map(({ name, stations }) =>
        stations?.map((station) => (
          <p key={station.id} class="row">
            <Prop game={station.game} size={40} />
            <span class="grow">
              <strong>{capital(station.name)}</strong>: {name}
            </span>
          </p>
        )),
      )}
    </div>
  );
}
