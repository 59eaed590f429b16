import { useEffect, useState } from "preact/hooks";
import { isEmpty, meets } from "../../mirror/trade";
import type { TradeView } from "../../protocol";
import { usePlayer } from "../../state/context";
import { ActButton } from "../../widgets/ActButton";
import { t } from "../../words/catalogue";
import { nounOf } from "../../words/names";
import { offered, wanted } from "../../words/trade";

/** How long new terms are on show before they can be agreed to. */
const READING_MS = 1000;

/** Agreeing stands out only when the player gets what they asked for, and asks first otherwise. */
export function Agreement({ trade: { mine, theirs, revision } }: { trade: TradeView }) {
  const { mirror } = usePlayer();
  const read = useSettled(revision);
  const partner = nounOf(mirror, theirs.agent);
  const short = !meets(mirror, theirs, mine);
  const gift = isEmpty(theirs) && !isEmpty(mine);
  const agree = { type: "trade_ready", revision };

  let [label, question] = [t("page-trade-agree"), ""];
  if (short) {
    label = t("page-trade-accept-less");
    question = t("page-trade-confirm-less", {
      asked: wanted(mirror, mine),
      got: offered(mirror, theirs),
    });
  } else if (gift) {
    label = t("page-trade-give-away");
    question = t("page-trade-confirm-gift", { given: offered(mirror, mine) });
  }

  let status = t("page-trade-open");
  if (mine.ready) status = t("page-trade-awaiting-agreement", { partner });
  else if (short) status = t("page-trade-awaiting-offer", { partner });
  else if (!read && revision > 0) status = t("page-trade-just-changed");
  else if (theirs.ready) status = t("page-trade-your-turn");

  return (
    <>
      <div class="pair agreement">
        <fieldset disabled={!read || (isEmpty(mine) && isEmpty(theirs))}>
          {mine.ready ? (
            <ActButton action={{ ...agree, ready: false }}>{t("page-trade-unready")}</ActButton>
          ) : (
            <ActButton
              primary={!question && theirs.wants_gold <= mine.gold}
              action={{ ...agree, accept_less: short }}
              confirm={question ? { question, yes: t("page-trade-agree-anyway") } : undefined}
            >
              {label}
            </ActButton>
          )}
        </fieldset>
        <ActButton action={{ type: "trade_cancel" }}>{t("page-trade-call-off")}</ActButton>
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
