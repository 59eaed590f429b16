import { tradeProposers } from "../../mirror/mirror";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { Caller } from "./Caller";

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
