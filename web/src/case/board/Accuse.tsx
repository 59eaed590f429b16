import { useState } from "preact/hooks";
import { toggled } from "../../util";
import { t } from "../../words/catalogue";
import { Dialog } from "../parts/Dialog";
import { Face } from "../parts/pictures";
import { Said } from "../parts/Said";
import { act } from "../state/game";
import { nameOf } from "../state/names";
import type { View } from "../state/types";
import { inOrder } from "./Notebook";

interface Choice<T> {
  view: View;
  chosen: T;
  choose: (chosen: T) => void;
}

function Lineup({ view, chosen, choose }: Choice<string | null>) {
  return (
    <div class="lineup" role="radiogroup" aria-label={t("page-case-who-did-it")}>
      {view.brief.suspects.map((suspect) => (
        <label key={suspect} data-cleared={view.cleared.includes(suspect)}>
          <input
            type="radio"
            name="accused"
            checked={suspect === chosen}
            onChange={() => choose(suspect)}
          />
          <Face view={view} suspect={suspect} />
          <b>{nameOf(view, suspect)}</b>
        </label>
      ))}
    </div>
  );
}

/** Null is all of it, with whatever a friend finds meanwhile. */
function Evidence({ view, chosen, choose }: Choice<string[] | null>) {
  const cited = chosen ?? view.clues.map((clue) => clue.id);
  return (
    <>
      <h3>{t("page-case-evidence", { count: cited.length, total: view.clues.length })}</h3>
      <p class="quiet">{t("page-case-evidence-help")}</p>
      <div class="buttons">
        <button onClick={() => choose(null)}>{t("page-case-cite-all")}</button>
        <button disabled={!view.pins.length} onClick={() => choose([...new Set(view.pins.flat())])}>
          {t("page-case-cite-pinned")}
        </button>
        <button onClick={() => choose([])}>{t("page-case-cite-none")}</button>
      </div>
      {inOrder(view.clues).map((clue) => (
        <label key={clue.id} class="toggle">
          <input
            type="checkbox"
            checked={cited.includes(clue.id)}
            onChange={() => choose(toggled(cited, clue.id))}
          />
          <Said view={view} clue={clue} part="answer" />
        </label>
      ))}
    </>
  );
}

interface Props {
  view: View;
  first?: string;
  onClose: () => void;
}

export function Accuse({ view, first, onClose }: Props) {
  const open = view.brief.suspects.filter((it) => !view.cleared.includes(it));
  const [suspect, setSuspect] = useState(first ?? (open.length === 1 ? (open[0] ?? null) : null));
  const [cited, setCited] = useState<string[] | null>(null);
  function accuse() {
    const evidence = cited ?? view.clues.map((clue) => clue.id);
    if (suspect) void act("accuse", { suspect, evidence });
    // Or it would hide a refusal, or that the server is out of reach.
    onClose();
  }
  return (
    <Dialog title={t("page-case-who-did-it")} onClose={onClose}>
      <Lineup view={view} chosen={suspect} choose={setSuspect} />
      {view.clues.length > 0 && <Evidence view={view} chosen={cited} choose={setCited} />}
      <div class="stack foot">
        <p>{t("page-case-accuse-ends", { count: view.detectives.length })}</p>
        <button class="primary large" disabled={!suspect} onClick={accuse}>
          {suspect
            ? t("page-case-accuse-name", { name: nameOf(view, suspect) })
            : t("page-case-choose-suspect")}
        </button>
      </div>
    </Dialog>
  );
}
