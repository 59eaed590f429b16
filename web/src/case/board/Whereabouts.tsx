import { t } from "../../words/catalogue";
import { Said } from "../parts/Said";
import { act } from "../state/game";
import { nameOf, timeOf } from "../state/names";
import { claimsAbout, clashesAbout } from "../state/testimony";
import type { View } from "../state/types";
import { ClashHeading } from "./Pins";

/** All that is said of one suspect at one time. */
export function Whereabouts({
  view,
  suspect,
  time,
}: {
  view: View;
  suspect: string;
  time: number;
}) {
  const { own, witnesses, rumours } = claimsAbout(view, suspect, time);
  const clashes = clashesAbout(view, suspect, time);
  const others = witnesses.filter((said) => !clashes.flat().includes(said));
  return (
    <>
      {own && (
        <div class="answer" key={own.id}>
          <Said view={view} clue={own} />
        </div>
      )}
      {!own && view.questions_left > 0 && (
        <button class="primary" onClick={() => void act("ask", { suspect, time })}>
          {t("page-case-ask-about", { name: nameOf(view, suspect), time: timeOf(view, time) })}
        </button>
      )}
      {!own && !view.questions_left && <p class="quiet">{t("page-case-no-questions")}</p>}
      {clashes.map((clash) => (
        <div key={clash[0].id + clash[1].id} class="stack against">
          <ClashHeading view={view} clash={clash} />
          {clash.map(
            (said) => said !== own && <Said key={said.id} view={view} clue={said} part="answer" />,
          )}
        </div>
      ))}
      {others.length + rumours.length > 0 && <h3 class="eyebrow">{t("page-case-others-say")}</h3>}
      {others.map((said) => (
        <Said key={said.id} view={view} clue={said} part="answer" />
      ))}
      {rumours.map((said) => (
        <Said key={`rumour ${said.id}`} view={view} clue={said} part="rumour" />
      ))}
    </>
  );
}
