import type { Statement } from "../../protocol";
import { listed, t } from "../../words/catalogue";
import { Said } from "../parts/Said";
import { nameOf, roomPhrase } from "../state/names";
import { isStatement } from "../state/types";
import { type Closed, occupants, roomOf, wasFound } from "./closed";

/** The statements of this time which have these ids. */
export const among = ({ ending }: Closed, ids: string[], time: number): Statement[] =>
  ending.clues.filter(isStatement).filter((said) => said.time === time && ids.includes(said.id));

function truth(closed: Closed, suspect: string, time: number): string {
  const { view, ending } = closed;
  const room = roomOf(ending, suspect, time);
  const company = occupants(closed, room, time).filter((it) => it !== suspect);
  return t(company.length ? "page-case-really-with" : "page-case-really-alone", {
    name: nameOf(view, suspect),
    room: roomPhrase(view, room),
    names: listed(company.map((it) => nameOf(view, it))),
  });
}

function Untruth({
  said,
  part,
  ...closed
}: Closed & { said: Statement; part: "answer" | "rumour" }) {
  const about = (part === "rumour" && said.rumour?.suspect) || said.speaker;
  return (
    <Said view={closed.view} clue={said} part={part}>
      <span class="truth">
        <span class="chip bad">
          {t(part === "rumour" ? "page-case-false-rumour" : "page-case-lie")}
        </span>{" "}
        {truth(closed, about, said.time)}{" "}
        {!wasFound(closed.view, said.id) && <span class="chip">{t("page-case-never-asked")}</span>}
      </span>
    </Said>
  );
}

/** What was said of one half-hour, against what happened. */
export function Lies({ time, ...closed }: Closed & { time: number }) {
  const { lies, false_rumours } = closed.ending.solution;
  const [told, repeated] = [among(closed, lies, time), among(closed, false_rumours, time)];
  return (
    <>
      {!told.length && <p class="quiet">{t("page-case-no-lies")}</p>}
      {told.map((said) => (
        <Untruth key={said.id} said={said} part="answer" {...closed} />
      ))}
      {repeated.map((said) => (
        <Untruth key={`rumour ${said.id}`} said={said} part="rumour" {...closed} />
      ))}
    </>
  );
}
