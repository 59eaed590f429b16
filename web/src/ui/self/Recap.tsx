import { useEffect } from "preact/hooks";
import { usePlayer } from "../../state/context";
import { t } from "../../words/catalogue";
import { nounOf } from "../../words/names";
import { recap } from "../../words/recap";
import { FactLine } from "../journal/FactLine";

export function Recap() {
  const player = usePlayer();
  const { mirror } = player;
  const unread = mirror.journal.earlier.value;
  useEffect(() => void player.readEarlier(1), [player, unread]);
  const { tallies, deeds, echoes, caused } = recap(mirror);
  return (
    <section class="stack" aria-label={t("page-self-mark")}>
      <h3>{t("page-self-mark-on", { world: mirror.about.name })}</h3>
      <ul class="tallies">
        {tallies.map(({ count, label }) => (
          <li key={label}>
            <strong>{count}</strong> {label}
          </li>
        ))}
      </ul>
      {deeds.length > 0 && <h4 class="eyebrow">{t("page-self-deeds")}</h4>}
      {deeds.map((fact) => (
        <FactLine key={fact.id} fact={fact} />
      ))}
      {echoes.length + caused.length > 0 && <h4 class="eyebrow">{t("page-self-echoes")}</h4>}
      {caused.map(({ id, giver, title }) => (
        <p key={id}>{t("page-self-caused", { giver: nounOf(mirror, giver), title })}</p>
      ))}
      {echoes.map((fact) => (
        <FactLine key={fact.id} fact={fact} />
      ))}
    </section>
  );
}
