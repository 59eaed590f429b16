import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { usePlayer } from "../state/context";
import type { Notice } from "../state/notices";
import { t } from "../words/catalogue";
import { keepClearOfControls } from "./keepClearOfControls";
import "./notices.css";

const TICK_MS = 250;
const ICONS = { good: "check", bad: "warning", news: "talk", story: "quest" } as const;

export function Notices({ online }: { online: boolean }) {
  const { notices, actions } = usePlayer();
  const list = useRef<HTMLDivElement>(null);
  const place = () => {
    if (list.current) keepClearOfControls(list.current);
  };
  useLayoutEffect(place);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!list.current?.firstChild || !inSight(list.current)) return;
      notices.age(TICK_MS);
      place();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [notices]);

  const shown = notices.shown.value;
  const waiting = notices.queue.value.length - shown.length;
  return (
    <div class="notices" role="alert" aria-atomic="false" ref={list}>
      {!online && <NoticeLine tone="bad" text={t("page-lost")} times={1} />}
      {online && actions.stalled && <NoticeLine tone="bad" text={t("page-stalled")} times={1} />}
      {shown.map((notice) => (
        <NoticeLine key={notice.id} {...notice} />
      ))}
      {waiting > 0 && (
        <p class="waiting" aria-hidden="true">
          {t("page-notice-waiting", { count: waiting })}
        </p>
      )}
    </div>
  );
}

export function NoticeLine({ tone, text, times }: Pick<Notice, "tone" | "text" | "times">) {
  return (
    <p class={`notice ${tone}`}>
      <Icon name={ICONS[tone]} size={20} />
      <span>{text}</span>
      {times > 1 && <small aria-hidden="true">{`×${times}`}</small>}
    </p>
  );
}

/** Nobody reads a notice in a background tab, or behind a dialog. */
function inSight(list: Element): boolean {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  return !document.hidden && dialogs.every((dialog) => dialog.contains(list));
}
