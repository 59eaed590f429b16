import { Icon } from "../../art/Icon";
import { listed, t } from "../../words/catalogue";
import { Emblem, roomTint } from "../parts/pictures";
import { act } from "../state/game";
import { nameOf, roomName, timeOf } from "../state/names";
import { type Claims, claimsAbout } from "../state/testimony";
import type { View } from "../state/types";

interface Props {
  view: View;
  suspect: string;
  time: number;
  control: { onClick: () => void };
}

/** Whose word a cell rests on. */
function sourceOf({ own, witnesses, rumours }: Claims) {
  if (own) return "own";
  if (witnesses.length) return "others";
  return rumours.length ? "rumour" : "none";
}

const isAlone = ({ own }: Claims) => own?.company.length === 0;

function description(view: View, claims: Claims): string {
  const source = sourceOf(claims);
  return listed(
    [
      ...claims.rooms.map((room) => roomName(view, room)),
      t("page-case-source", { source }),
      isAlone(claims) && t("page-case-alone"),
      claims.vouching > 0 && t("page-case-vouch", { count: claims.vouching }),
      claims.disputed && t("page-case-disputed"),
    ].filter((part) => part !== false),
    "unit",
  );
}

function Marks({ claims }: { claims: Claims }) {
  return (
    <span class="marks">
      {claims.own && !isAlone(claims) && <Icon name="tell" size={14} />}
      {isAlone(claims) && <b class="alone">{t("page-case-alone")}</b>}
      {claims.vouching > 0 && (
        <span>
          <Icon name="eye" size={14} />
          {claims.vouching}
        </span>
      )}
      {sourceOf(claims) === "rumour" && t("page-case-rumour")}
    </span>
  );
}

const Place = ({ view, claims }: { view: View; claims: Claims }) => (
  <>
    <span class="emblems">
      {claims.rooms.slice(0, 2).map((it) => (
        <Emblem key={it} view={view} room={it} />
      ))}
    </span>
    <span class="place">{claims.rooms.map((it) => roomName(view, it)).join(" / ")}</span>
    <Marks claims={claims} />
  </>
);

/** An empty one asks at once. Any other is only selected, so that looking costs nothing. */
export function Cell({ view, suspect, time, control }: Props) {
  const claims = claimsAbout(view, suspect, time);
  const [source, [room]] = [sourceOf(claims), claims.rooms];
  const given = { name: nameOf(view, suspect), time: timeOf(view, time) };
  const asks = !room && view.questions_left > 0;
  const label = `${t("page-case-who-when", given)}: ${description(view, claims)}`;
  function press() {
    control.onClick();
    if (asks) void act("ask", { suspect, time });
  }
  return (
    <button
      {...control}
      class="cell"
      style={room ? { "--tint": roomTint(view, room) } : undefined}
      data-source={source}
      data-disputed={claims.disputed}
      onClick={press}
    >
      <span class="unseen">{asks ? t("page-case-ask-about", given) : label}</span>
      <span class="shown" aria-hidden="true">
        {asks && <span class="ask">{t("page-case-ask")}</span>}
        {room && <Place view={view} claims={claims} />}
        {claims.disputed && <span class="clash-mark">!</span>}
      </span>
    </button>
  );
}
