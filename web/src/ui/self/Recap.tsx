import { useEffect } from "preact/hooks";
import { usePlayer } from "../../state/context";
import { phraseOf } from "../../words/names";
import { recap } from "../../words/recap";
import { FactLine } from "../journal/FactLine";

export function Recap() {
  const player = usePlayer();
  const { mirror } = player;
  const unread = mirror.journal.earlier.value;
  useEffect(() => void player.readEarlier(1), [player, unread]);
  const { tallies, deeds, echoes, caused } = recap(mirror);
  return (
    <section class="stack" aria-label="Your mark">
      <h3>Your mark on {mirror.about.name}</h3>
      <ul class="tallies">
        {tallies.map(({ count, label }) => (
          <li key={label}>
            <strong>{count}</strong> {label}
          </li>
        ))}
      </ul>
      {deeds.length > 0 && <h4 class="eyebrow">What you did</h4>}
      {deeds.map((fact) => (
        <FactLine key={fact.id} fact={fact} />
      ))}
      {echoes.length + caused.length > 0 && <h4 class="eyebrow">What came of it</h4>}
      {caused.map(({ id, giver, title }) => (
        <p key={id}>
          What you did or reported led {phraseOf(mirror, giver)} to the quest “{title}”.
        </p>
      ))}
      {echoes.map((fact) => (
        <FactLine key={fact.id} fact={fact} />
      ))}
    </section>
  );
}
