import type { ComponentChildren } from "preact";
import { t } from "../../words/catalogue";
import { nameOf, roomName, timeOf } from "../state/names";
import type { Clue, View } from "../state/types";
import { Emblem, Face } from "./pictures";

interface Props {
  view: View;
  clue: Clue;
  /** Which of a statement's words to show. */
  part?: "all" | "answer" | "rumour";
  children?: ComponentChildren;
}

function heading(view: View, clue: Clue): string {
  if (clue.kind === "statement") {
    return t("page-case-who-when", {
      name: nameOf(view, clue.speaker),
      time: timeOf(view, clue.time),
    });
  }
  const name = clue.kind === "room" ? roomName(view, clue.room) : nameOf(view, clue.suspect);
  return t("page-case-searched", { name });
}

/** A clue: speech from a portrait, or what a search found. It may stand inside a label. */
export function Said({ view, clue, part = "all", children }: Props) {
  const rumour = clue.kind === "statement" && part !== "answer" && clue.rumour;
  return (
    <span class="said" data-kind={clue.kind}>
      {clue.kind === "room" ? (
        <Emblem view={view} room={clue.room} />
      ) : (
        <Face view={view} suspect={clue.kind === "person" ? clue.suspect : clue.speaker} />
      )}
      <span class="bubble">
        <b>{heading(view, clue)}</b> {part !== "rumour" && <span class="words">{clue.text}</span>}{" "}
        {rumour && (
          <span class="words hearsay">
            <small>{t("page-case-rumour")}</small> {rumour.text}
          </span>
        )}
        {children}
      </span>
    </span>
  );
}
