import { isRoutine } from "../../mirror/factFilter";
import { useNow, usePlayer } from "../../state/context";
import { lawsAgainst } from "../../state/warnings";
import { useOptions } from "../../widgets/hooks";
import { Sentence } from "../../widgets/Sentence";
import { listed, t } from "../../words/catalogue";
import { sentence } from "../../words/facts";
import { phraseOf } from "../../words/names";
import { Possible } from "./OptionMenu";

const LATEST = 3;

/** The protocol's own actions. Any other is a scenario's, and has no panel made for it. */
const BUILT_IN = new Set<unknown>(
  `move pickup drop give pay show dispose converse decline leave tell ask pass_question thank say
  emote trade trade_offer trade_request trade_ready trade_cancel steal assault arrest confiscate
  interrogate offer_quest accept_quest decline_quest abandon_quest withdraw_quest turn_in promote
  remember play quit_game invent deny believe accuse overturn`.split(/\s+/),
);

/** An open door says nothing of a curfew, or of trespass. */
function ForbiddenExits() {
  const { mirror } = usePlayer();
  useNow();
  const exits = mirror.scene.value.room.exits.filter(({ open }) => open);
  return mirror.about.laws.map((law) => {
    const barred = exits.filter(({ id }) =>
      lawsAgainst(mirror, "Move", { room: id }).includes(law),
    );
    if (!barred.length) return null;
    const rooms = listed(
      barred.map(({ id }) => phraseOf(mirror, id)),
      "disjunction",
    );
    return (
      <p key={law.id} class="buttons forbidden">
        {t("page-laws-forbid-going", { law: law.name, rooms })}
      </p>
    );
  });
}

/** What lies under the scene while nothing is selected. */
export function RoomDetails() {
  const { mirror } = usePlayer();
  const { room } = mirror.scene.value;
  const extended = mirror.about.actions.some(({ type }) => !BUILT_IN.has(type));
  const local = useOptions(extended ? null : undefined)?.filter(
    ({ action }) => !BUILT_IN.has(action.type) && !("target" in action),
  );
  const latest = mirror.journal.select((fact) => !isRoutine(fact), LATEST);
  return (
    <div class="room-details">
      <div class="stack">
        <p class="prose">{room.description}</p>
        <ForbiddenExits />
        {local?.length ? (
          <div class="buttons">
            <Possible options={local} />
          </div>
        ) : null}
      </div>
      {latest.length > 0 && (
        <div class="latest">
          <h3 class="eyebrow">{t("page-room-latest")}</h3>
          {latest.map(({ fact }) => (
            <p key={fact.id}>
              {fact.invented && <span class="tag invented">{t("page-journal-made-up")}</span>}
              <Sentence parts={sentence(mirror, fact)} askable />
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
