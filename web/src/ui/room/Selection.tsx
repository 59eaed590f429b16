import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { ItemIcon } from "../../art/items/ItemIcon";
import { Portrait } from "../../art/people/Portrait";
import { stationKey } from "../../art/stations/Prop";
import { latestAccount } from "../../mirror/accounts";
import { isBanned } from "../../mirror/law";
import { matchOf } from "../../mirror/matches";
import { isHere, talksTo } from "../../mirror/mirror";
import { PlayerMemory } from "../../mirror/playerMemory";
import type { FactCopy } from "../../protocol";
import { usePlayer } from "../../state/context";
import { useOptions } from "../../widgets/hooks";
import { t } from "../../words/catalogue";
import { itemLabel, nameOf, nounOf, standing } from "../../words/names";
import { Impossible, Possible } from "./OptionMenu";
import { StationHead, StationOffer, Watch } from "./StationCard";

/** These have buttons of their own, which need not wait for the server's list. */
const ELSEWHERE = new Set<unknown>(["converse", "decline", "trade", "turn_in", "accuse"]);

/** The selected person, item or station, with what can be done and why the rest cannot. */
export function Selection({ id }: { id: string }) {
  const { room } = usePlayer().mirror.scene.value;
  const station = room.stations?.find((other) => stationKey(other.id) === id);
  return station ? (
    <Card head={<StationHead station={station} />}>
      <StationOffer station={station} />
    </Card>
  ) : (
    <PersonOrItem id={id} />
  );
}

function Card({ head, children }: { head: ComponentChildren; children: ComponentChildren }) {
  const { uiState } = usePlayer();
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [card.current, document.activeElement];
    element?.focus({ preventScroll: true });
    return () => {
      const within = element?.contains(document.activeElement);
      if (within && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const close = () => (uiState.selected.value = null);
  return (
    <section
      class="selection"
      aria-label={t("page-room-selected")}
      tabIndex={-1}
      ref={card}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="row">
        {head}
        <button class="bare" aria-label={t("page-close")} onClick={close}>
          <Icon name="close" size={20} />
        </button>
      </div>
      {children}
    </section>
  );
}

function PersonOrItem({ id }: { id: string }) {
  const { mirror } = usePlayer();
  const { room, inventory } = mirror.scene.value;
  const named = mirror.named(id);
  const person = room.people.find((other) => other.id === id);
  const item = [...room.items, ...inventory].find((other) => other.id === id);
  const options = useOptions(person || item ? id : undefined)?.filter(
    ({ action }) => !ELSEWHERE.has(action.type),
  );
  const match = matchOf(room, id);

  const isPerson = named?.kind === "agent";
  const worth =
    named?.sort !== "gold" && named?.value ? t("page-room-worth", { gold: named.value }) : "";
  const head = (
    <>
      {isPerson ? (
        <Portrait id={id} named={named} size={44} />
      ) : (
        <ItemIcon named={named} size={44} />
      )}
      <div class="grow">
        <h3>
          <bdi>{item ? itemLabel(mirror, id, item.quantity) : nameOf(mirror, id)}</bdi>{" "}
          {isBanned(mirror, id) && <span class="tag">{t("page-illegal")}</span>}
        </h3>
        <p class="quiet">
          {isPerson
            ? standing(mirror, id, person?.rank ?? -1) || t("page-room-no-faction")
            : `${named?.description ?? ""} ${worth}`}
        </p>
      </div>
    </>
  );
  return (
    <Card head={head}>
      <div class="buttons">
        {isPerson && <Approach id={id} />}
        {match?.status === "playing" && <Watch match={match} />}
        {!isPerson && !item && <p>{t("page-room-gone", { item: nounOf(mirror, id) })}</p>}
        {options && <Possible options={options} />}
      </div>
      {options && <Impossible options={options} />}
    </Card>
  );
}

function Approach({ id }: { id: string }) {
  const { mirror, uiState, plans } = usePlayer();
  const scene = mirror.scene.value;
  const name = nameOf(mirror, id);
  if (!isHere(scene, id)) {
    const walk = new PlayerMemory(mirror).room(id);
    return (
      <>
        <p>
          {walk
            ? t("page-room-left-for", { name, room: nounOf(mirror, walk) })
            : t("page-room-left", { name })}
        </p>
        {walk && <button onClick={() => void follow(walk)}>{t("page-room-follow")}</button>}
      </>
    );
  }

  const isTheirs = (fact: FactCopy) => !!latestAccount(fact, id);

  async function follow(walk: string) {
    if (await plans.run({ walk, seeking: id })) uiState.selected.value = id;
  }

  async function begin(trade?: string) {
    const begun = await plans.run({ talk: id, together: true, trade });
    if (begun && uiState.selected.peek() === id) uiState.selected.value = null;
  }

  return (
    <>
      {!talksTo(scene, id) && (
        <button class="primary" onClick={() => void begin()}>
          <Icon name="talk" size={18} /> {t("page-room-talk")}
        </button>
      )}
      {!scene.trade && (
        <button onClick={() => void begin(id)}>
          <Icon name="trade" size={18} /> {t("page-talk-trade")}
        </button>
      )}
      {mirror.about.lies && mirror.journal.select(isTheirs, 1).length > 0 && (
        <button onClick={() => (uiState.dialog.value = { kind: "accuse", agent: id })}>
          {t("page-room-call-liar")}
        </button>
      )}
    </>
  );
}
