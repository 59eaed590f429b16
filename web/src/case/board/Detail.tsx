import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../words/catalogue";
import { CloseButton } from "../parts/Dialog";
import { nameOf, timeOf } from "../state/names";
import type { View } from "../state/types";
import { Dossier } from "./Dossier";
import type { Selection } from "./selection";
import { Whereabouts } from "./Whereabouts";

interface Props {
  view: View;
  selected: Selection;
  onClose: () => void;
  onAccuse: () => void;
}

const selectedControl = () => document.querySelector<HTMLElement>(".timeline [aria-current=true]");

/** On a phone the panel lies over the timeline, which moves up to keep the selected row in sight. */
function uncoverSelection(panel: HTMLElement): void {
  const row = selectedControl()?.getBoundingClientRect();
  if (!row || getComputedStyle(panel).position !== "fixed") return;
  const covered = row.bottom + 8 - (innerHeight - panel.offsetHeight);
  if (covered > 0) scrollBy(0, covered);
}

export function Detail({ view, selected, onClose, onAccuse }: Props) {
  const { suspect, time } = selected;
  const [panel, name] = [useRef<HTMLElement>(null), nameOf(view, suspect)];
  const height = useRef(0);
  useLayoutEffect(() => {
    height.current = 0;
    panel.current?.scrollTo(0, 0);
  }, [suspect, time]);
  useLayoutEffect(() => {
    if (!panel.current || panel.current.offsetHeight <= height.current) return;
    height.current = panel.current.offsetHeight;
    uncoverSelection(panel.current);
  });
  function close() {
    selectedControl()?.focus({ preventScroll: true });
    onClose();
  }
  return (
    <section
      ref={panel}
      class="panel stack detail"
      aria-label={t("page-case-detail")}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <div class="row">
        <h2>
          {time === null ? name : t("page-case-who-when", { name, time: timeOf(view, time) })}
        </h2>
        <CloseButton onClose={close} />
      </div>
      {time === null ? (
        <Dossier view={view} suspect={suspect} onAccuse={onAccuse} />
      ) : (
        <Whereabouts view={view} suspect={suspect} time={time} />
      )}
    </section>
  );
}
