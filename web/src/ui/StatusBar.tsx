import { standing } from "../words/names";
import { duration, townTime } from "../words/time";
import { useNow, usePlayer } from "./hooks";

export function StatusBar({ onLogOut }: { onLogOut: () => void }) {
  const { mirror } = usePlayer();
  const { name, rank, gold, cooldowns } = mirror.scene.value;
  const now = useNow();
  const held = (cooldowns.held ?? 0) - now;
  return (
    <header class="status">
      <div class="town">
        <h1>{mirror.about.name}</h1>
        <span>{townTime(mirror.about, now)}</span>
      </div>
      <div class="self">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span>{standing(mirror, mirror.me, rank)}</span>
      </div>
      <div class="purse">
        {held > 0 && <span class="pill held">Held for {duration(held)}</span>}
        <span class="pill">Rank {rank}</span>
        <span class="pill gold">{gold} gold</span>
      </div>
      <button onClick={onLogOut}>Log out</button>
    </header>
  );
}
