import { Portrait, stationKey } from "../../art";
import type { QuestView } from "../../protocol";
import { matchOf } from "../../state/games";
import { wantsRival } from "../../state/matches";
import { nameOf } from "../../words/names";
import { ActButton } from "../actions/ActButton";
import { Proposals } from "../actions/Proposals";
import { usePlayer } from "../hooks";
import { Guide } from "../quests/Guide";
import { Selection } from "./Selection";
import { Challenger } from "./StationCard";

const CALLERS_SHOWN = 2;

/** What wants an answer now: the guide, whoever is calling, and whatever is selected. */
export function Tray({ quest }: { quest: QuestView | undefined }) {
  const { mirror, desk } = usePlayer();
  const selected = desk.selected.value;
  const { invitations, room } = mirror.scene.value;
  // A link may name something that this character has never seen.
  const known = (id: string) =>
    !!mirror.named(id) || room.stations?.some((station) => stationKey(station.id) === id);
  const callers = invitations.received.slice(0, CALLERS_SHOWN);
  const rivals = matchOf(room, mirror.me) ? [] : (room.matches ?? []);
  return (
    <div class="tray">
      {desk.guided.value && <Guide quest={quest} />}
      <div class="pressing">
        <div aria-live="polite">
          {callers.map((target) => (
            <div key={target} class="caller row">
              <Portrait id={target} named={mirror.named(target)} size={32} />
              <p class="grow">
                <bdi class="person" translate={false}>
                  {nameOf(mirror, target)}
                </bdi>{" "}
                wants a word.
              </p>
              <ActButton primary action={{ type: "converse", target }}>
                Listen
              </ActButton>
              <ActButton action={{ type: "decline", target }}>Not now</ActButton>
            </div>
          ))}
          <Proposals />
          {rivals.map((match) => wantsRival(match) && <Challenger key={match.id} match={match} />)}
        </div>
        {selected && known(selected) && <Selection key={selected} id={selected} />}
      </div>
    </div>
  );
}
