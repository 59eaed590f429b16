import { tradeProposers } from "../../state/mirror";
import { usePlayer } from "../hooks";
import { Caller } from "../room/Caller";
import { ActButton } from "./ActButton";

const SHOWN = 2;

/** Trades that others have proposed, to answer whichever tab is open. */
export function Proposals() {
  const { mirror } = usePlayer();
  const proposers = tradeProposers(mirror.scene.value).slice(0, SHOWN);
  return (
    <>
      {proposers.map((target) => (
        <Caller key={target} id={target} wants="proposes a trade.">
          <ActButton primary action={{ type: "trade", target }}>
            See the offer
          </ActButton>
          <ActButton action={{ type: "decline", target }}>No, thanks</ActButton>
        </Caller>
      ))}
    </>
  );
}
