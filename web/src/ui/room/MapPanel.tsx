import { TownMap } from "../../art";
import { usePlayer } from "../hooks";

export function MapPanel({ goal }: { goal: string | null }) {
  const { mirror, errands } = usePlayer();
  const { map, room, faction } = mirror.scene.value;
  const home = mirror.about.factions.find(({ id }) => id === faction)?.headquarters;
  const route = errands.current.value?.route ?? [];
  return (
    <div class="stack">
      <TownMap
        places={map}
        here={room.id}
        route={route.length ? [room.id, ...route.filter((id) => id !== room.id)] : []}
        goal={goal}
        badges={home ? { [home]: "HQ" } : {}}
        onPick={(walk) => void errands.run({ walk })}
      />
      <p class="quiet">
        Choose a place to walk there. The map fills in as you explore: you have been to{" "}
        {map.length === 1 ? "one place" : `${map.length} places`}.
      </p>
    </div>
  );
}
