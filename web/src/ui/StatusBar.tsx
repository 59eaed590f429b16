import { Icon } from "../art/Icon";
import { Portrait } from "../art/people/Portrait";
import { useNow, usePlayer } from "../state/context";
import { standing } from "../words/names";
import { duration, townTime } from "../words/time";
import { PersonName } from "../widgets/PersonName";
import { money, t } from "../words/catalogue";

export function StatusBar() {
  const { mirror, events } = usePlayer();
  const { name, rank, gold, cooldowns, paused } = mirror.scene.value;
  const now = useNow();
  const held = (cooldowns.held ?? 0) - now;
  const { announcement } = events;
  return (
    <header>
      <div class="status">
        <div class="town">
          <h1>{mirror.about.name}</h1>
          <span>{townTime(mirror.about, now)}</span>
        </div>
        <div class="self">
          <Portrait id={mirror.me} named={mirror.named(mirror.me)} size={34} />
          <p>
            <PersonName name={name} />
            <span>{standing(mirror, mirror.me, rank)}</span>
          </p>
        </div>
        <span class="pill">
          <Icon name="rank" size={16} /> {t("page-rank", { rank })}
        </span>
        <span key={gold} class="pill gold">
          <Icon name="gold" size={16} /> {money(gold)}
        </span>
      </div>
      <div role="status">
        {paused && <p class="banner">{t("page-paused")}</p>}
        {held > 0 && (
          <p class="banner">
            {t("page-held")} <span aria-live="off">{duration(held)}</span>
          </p>
        )}
        {announcement.value && (
          <p class="banner">
            <span>
              <strong>{t("page-announcement")}</strong> {announcement.value}
            </span>
            <button class="small" onClick={() => (announcement.value = "")}>
              {t("page-dismiss")}
            </button>
          </p>
        )}
      </div>
    </header>
  );
}
