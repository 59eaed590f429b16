import { Portrait } from "../../art";
import { tradeProposers } from "../../state/mirror";
import { nameOf } from "../../words/names";
import { usePlayer } from "../hooks";
import { ActButton } from "./ActButton";

const SHOWN = 2;

/** Trades that others have proposed, to answer whichever tab is open. */
export function Proposals() {
  const { mirror } = usePlayer();
  const proposers = tradeProposers(mirror.scene.value).slice(0, SHOWN);
  return (
    <>
      {proposers.map((target) => (
        <div key={target} class="caller row">
          <Portrait id={target} named={mirror.named(target)} size={32} />
          <p class="grow">
            <bdi class="person" translate={false}>
              {nameOf(mirror, target)}
            </bdi>{" "}
            proposes a trade.
          </p>
          <ActButton primary action={{ type: "trade", target }}>
            See the offer
          </ActButton>
          <ActButton action={{ type: "decline", target }}>No, thanks</ActButton>
        </div>
      ))}
    </>
  );
}
