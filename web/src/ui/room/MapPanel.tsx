import { TownMap } from "../../art/map/TownMap";
import { Prop } from "../../art/stations/Prop";
import { usePlayer } from "../../state/context";
import { capital, rich, t } from "../../words/catalogue";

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
        badges={home ? { [home]: t("page-room-headquarters") } : {}}
        onPick={(walk) => void plans.run({ walk })}
      />
      <p class="quiet">{t("page-room-map-help", { count: map.length })}</p>
      {map.map(({ name, stations }) =>
        stations?.map((station) => (
          <p key={station.id} class="row">
            <Prop game={station.game} art={station.art} size={40} />
            <span class="grow">
              {rich("page-room-game-in", {
                game: <strong>{capital(station.name)}</strong>,
                room: name,
              })}
            </span>
          </p>
        )),
      )}
    </div>
  );
}
