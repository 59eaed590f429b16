import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { t } from "../../words/catalogue";
import { Face, ItemPicture } from "../parts/pictures";
import { nameOf, timeOf } from "../state/names";
import { deedAt, itemAt, searchOf, takingTimes } from "../state/testimony";
import type { View } from "../state/types";
import { Cell } from "./Cell";
import { isSame, type Selection } from "./selection";

interface Props {
  view: View;
  selected: Selection | null;
  select: (selection: Selection) => void;
}

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent): void {
  const [step, cell] = [STEPS[event.key], (event.target as Element).closest("td, th")];
  if (!step || !(cell instanceof HTMLTableCellElement)) return;
  const row = (cell.closest("tr")?.rowIndex ?? 0) + step[0];
  const next = cell.closest("table")?.rows[row]?.cells[cell.cellIndex + step[1]];
  next?.querySelector("button")?.focus();
  event.preventDefault();
}

function Heading({ view, time }: { view: View; time: number }) {
  const [item, deed] = [itemAt(view, time), deedAt(view, time)];
  return (
    <th scope="col" data-deed={deed}>
      <b>{timeOf(view, time)}</b>{" "}
      {deed && (
        <span class="deed-mark">
          {deed === "used"
            ? t("page-case-deed-mark", { kind: view.brief.kind })
            : t("page-case-taken-mark", { count: takingTimes(view).length })}
        </span>
      )}{" "}
      {item && (
        <span class="item-mark" data-item={item} title={view.story.item}>
          {view.story.item_picture ? <ItemPicture view={view} /> : <Icon name="bag" size={12} />}
          <span class="unseen">{view.story.item} </span>
          {t("page-case-item", { state: item })}
        </span>
      )}
    </th>
  );
}

function Suspect({ view, suspect }: { view: View; suspect: string }) {
  const search = searchOf(view, suspect);
  return (
    <>
      <Face view={view} suspect={suspect} />
      <span class="who">
        <b>{nameOf(view, suspect)}</b>{" "}
        {search && (
          <small>{t(search.secret ? "page-case-has-secret" : "page-case-no-secret")}</small>
        )}{" "}
        {view.cleared.includes(suspect) && <span class="unseen">{t("page-case-crossed-off")}</span>}
      </span>
    </>
  );
}

/** One stop for Tab, with the arrow keys inside, so that the detail is one key away. */
export function Timeline({ view, selected, select }: Props) {
  const { suspects, times } = view.brief;
  const [focused, setFocused] = useState<Selection>({ suspect: suspects[0] ?? "", time: null });
  const control = (at: Selection) => ({
    tabIndex: isSame(focused, at) ? 0 : -1,
    "aria-current": isSame(selected, at),
    onFocus: () => setFocused(at),
    onClick: () => select(at),
  });
  return (
    <table class="timeline" style={{ "--suspects": suspects.length }} onKeyDown={moveFocus}>
      <caption class="unseen">{t("page-case-timeline-help")}</caption>
      <thead>
        <tr>
          <td />
          {times.map((_, time) => (
            <Heading key={time} view={view} time={time} />
          ))}
        </tr>
      </thead>
      <tbody>
        {suspects.map((suspect) => (
          <tr key={suspect} data-cleared={view.cleared.includes(suspect)}>
            <th scope="row">
              <button class="suspect" {...control({ suspect, time: null })}>
                <Suspect view={view} suspect={suspect} />
              </button>
            </th>
            {times.map((_, time) => (
              <td key={time} data-deed={deedAt(view, time)}>
                <Cell
                  view={view}
                  suspect={suspect}
                  time={time}
                  control={control({ suspect, time })}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
