import { useEffect, useState } from "preact/hooks";
import { isEmpty, meets } from "../../mirror/trade";
import type { TradeView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { phraseOf } from "../../words/names";
import { offered, wanted } from "../../words/trade";

/** How long new terms are on show before they can be agreed to. */
const READING_MS = 1000;

/** Agreeing stands out only when the player gets what they asked for, and asks first otherwise. */
export function Agreement({ trade: { mine, theirs, revision } }: { trade: TradeView }) {
  const { mirror } = usePlayer();
  const read = useSettled(revision);
  const partner = phraseOf(mirror, theirs.agent);
  const short = !meets(mirror, theirs, mine);
  const gift = isEmpty(theirs) && !isEmpty(mine);
  const agree = { type: "trade_ready", revision };

  let [label, question] = ["Agree", ""];
  if (short) {
    label = "Accept less…";
    question = `You asked for ${wanted(mirror, mine)}, and would get ${offered(mirror, theirs)}.`;
  } else if (gift) {
    label = "Give it away…";
    question = `You would give ${offered(mirror, mine)}, and get nothing.`;
  }

  let status = "Nothing changes hands until you both agree.";
  if (mine.ready) status = `Waiting for ${partner} to agree.`;
  else if (short) status = `Waiting for ${partner} to offer what you ask.`;
  else if (!read && revision > 0) status = "The terms have just changed.";
  else if (theirs.ready) status = "If you agree too, the deal is done.";

  return (
    <>
      <div class="pair agreement">
        <fieldset disabled={!read || (isEmpty(mine) && isEmpty(theirs))}>
          {mine.ready ? (
            <ActButton action={{ ...agree, ready: false }}>Take back my word</ActButton>
          ) : (
            <ActButton
              primary={!question && theirs.wants_gold <= mine.gold}
              action={{ ...agree, accept_less: short }}
              confirm={
                question ? { question: `${question} Agree?`, yes: "Agree anyway" } : undefined
              }
            >
              {label}
            </ActButton>
          )}
        </fieldset>
        <ActButton action={{ type: "trade_cancel" }}>Call it off</ActButton>
      </div>
      <p class="quiet" aria-live="polite">
        {status}
      </p>
    </>
  );
}

function useSettled(revision: number): boolean {
  const [settled, setSettled] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(revision), READING_MS);
    return () => clearTimeout(timer);
  }, [revision]);
  return settled === revision;
}
