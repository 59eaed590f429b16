import { addressOf } from "../../art/theme";
import { entry } from "../../util";
import { listed, t } from "../../words/catalogue";
import { Figure, ItemPicture, roomTint } from "../parts/pictures";
import { nameOf, roomName } from "../state/names";
import { isStatement } from "../state/types";
import { type Closed, occupants, roomOf } from "./closed";
import { isBehind, isCrowd, type Plan, planOf, spot } from "./plan";

type Moment = Closed & { time: number };

/** The room that the item is in, while anybody could see it or once it has been left. */
function itemsRoom({ view, ending, time }: Moment): string {
  const { taken_at, used_at, scene, culprit } = ending.solution;
  if (time <= taken_at) return view.brief.taken_from;
  return time < used_at ? roomOf(ending, culprit, time) : scene;
}

function Room({ room, plan, ...moment }: Moment & { room: string; plan: Plan }) {
  const { view, ending, time } = moment;
  const { taken_at, used_at } = ending.solution;
  const [column = 0, row = 0] = plan.places.get(room) ?? [];
  const [picture, hasItem] = [entry(view.story.rooms, room)?.picture, itemsRoom(moment) === room];
  return (
    <div
      class="room"
      style={{ gridColumn: column + 1, gridRow: row + 1, background: roomTint(view, room) }}
      data-deed={hasItem && [taken_at, used_at].includes(time)}
    >
      {picture && <img class="backdrop" src={addressOf(picture)} alt="" />}
      <b>{roomName(view, room)}</b>
      {hasItem && <ItemPicture view={view} />}
      <span class="unseen">
        {listed(occupants(moment, room, time).map((it) => nameOf(view, it)))}
      </span>
    </div>
  );
}

function Guest({ suspect, plan, ...moment }: Moment & { suspect: string; plan: Plan }) {
  const { view, ending, time } = moment;
  const room = roomOf(ending, suspect, time);
  const [party, [column, row]] = [occupants(moment, room, time), plan.places.get(room) ?? [0, 0]];
  const [x, y] = spot(party.indexOf(suspect), party.length);
  const said = ending.clues
    .filter(isStatement)
    .find((it) => it.speaker === suspect && it.time === time);
  const style = {
    left: `${((column + 0.04 + x * 0.92) / plan.columns) * 100}%`,
    top: `${((row + y) / plan.rows) * 100}%`,
    zIndex: Math.round(y * 10),
    "--size": isCrowd(party.length) ? 0.72 : 1,
    "--share": Math.min(0.33, 1.84 / (party.length + 1)),
  };
  return (
    <div
      class="guest"
      data-behind={isBehind(party.indexOf(suspect), party.length)}
      style={style}
      data-culprit={suspect === ending.solution.culprit}
      aria-hidden
    >
      {said && ending.solution.lies.includes(said.id) && (
        <span class="chip bad">{t("page-case-lie")}</span>
      )}
      <Figure view={view} suspect={suspect} />
      <b>{nameOf(view, suspect)}</b>
    </div>
  );
}

/** Where everybody really was. */
export function House(moment: Moment) {
  const { story, brief } = moment.view;
  const plan = planOf(story.rooms);
  return (
    <div class="house" style={{ "--columns": plan.columns, "--rows": plan.rows }}>
      {[...plan.places.keys()].map((room) => (
        <Room key={room} room={room} plan={plan} {...moment} />
      ))}
      {brief.suspects.map((suspect) => (
        <Guest key={suspect} suspect={suspect} plan={plan} {...moment} />
      ))}
    </div>
  );
}
