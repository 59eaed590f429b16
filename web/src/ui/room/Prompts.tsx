import { stationKey } from "../../art/stations/Prop";
import { matchOf, wantsRival } from "../../mirror/matches";
import { tradeProposers } from "../../mirror/mirror";
import type { QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { t } from "../../words/catalogue";
import { Guides } from "../quests/Guides";
import { Caller } from "./Caller";
import { Selection } from "./Selection";
import { Challenger } from "./StationCard";

const CALLERS_SHOWN = 2;

/** What wants an answer now: the guide, whoever is calling, and whatever is selected. */
export function Prompts({ quest }: { quest: QuestView | undefined }) {
  const { mirror, uiState } = usePlayer();
  const selected = uiState.selected.value;
  const { invitations, room } = mirror.scene.value;
  // A link may name something that this character has never seen.
  const known = (id: string) =>
    !!mirror.named(id) || room.stations?.some((station) => stationKey(station.id) === id);
  const callers = invitations.received.slice(0, CALLERS_SHOWN);
  const proposers = tradeProposers(mirror.scene.value).slice(0, CALLERS_SHOWN);
  const rivals = matchOf(room, mirror.me) ? [] : (room.matches ?? []);
  return (
    <div class="prompts">
      <Guides quest={quest} />
      <div class="awaiting-answer">
        <div aria-live="polite">
          {callers.map((target) => (
            <Caller key={target} id={target} wants="page-room-wants-word">
              <ActButton primary action={{ type: "converse", target }}>
                {t("page-room-listen")}
              </ActButton>
              <ActButton action={{ type: "decline", target }}>{t("page-room-not-now")}</ActButton>
            </Caller>
          ))}
          {proposers.map((target) => (
            <Caller key={target} id={target} wants="page-room-wants-trade">
              <ActButton primary action={{ type: "trade", target }}>
                {t("page-room-see-offer")}
              </ActButton>
              <ActButton action={{ type: "decline", target }}>{t("page-room-no-thanks")}</ActButton>
            </Caller>
          ))}
          {rivals.map((match) => wantsRival(match) && <Challenger key={match.id} match={match} />)}
        </div>
        {selected && known(selected) && <Selection key={selected} id={selected} />}
      </div>
    </div>
  );
}
