import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import type { Hint } from "../hints/hint";
import type { QuestView } from "../protocol";
import { usePlayer } from "../state/context";
import type { Tab } from "../state/uiState";
import { t } from "../words/catalogue";
import { JournalPanel } from "./journal/JournalPanel";
import { QuestPanel } from "./quests/QuestPanel";
import { MapPanel } from "./room/MapPanel";
import { Bag } from "./self/Bag";
import { SelfPanel } from "./self/SelfPanel";
import { TalkPanel } from "./talk/TalkPanel";

const TABS: [Tab, message: string, IconName][] = [
  ["quests", "page-tab-quests", "quest"],
  ["talk", "page-tab-talk", "talk"],
  ["journal", "page-tab-journal", "journal"],
  ["map", "page-tab-map", "map"],
  ["bag", "page-tab-bag", "bag"],
  ["you", "page-tab-you", "rank"],
];

interface Props {
  quest: QuestView | undefined;
  hint: Hint;
  onLogOut?: () => void;
}

export function Tabs({ quest, hint, onLogOut }: Props) {
  const { mirror, uiState } = usePlayer();
  const { conversation, quests, inventory } = mirror.scene.value;
  const open = uiState.tab.value;
  const tabRequests = uiState.tabRequests.value;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
    if (tabRequests) panel.current?.scrollIntoView({ block: "start" });
  }, [tabRequests]);
  const marks: Partial<Record<Tab, string | number | false | null>> = {
    quests: quests.some((q) => q.status === "offered" && q.receiver === mirror.me) && "!",
    talk: conversation && "…",
    bag: inventory.length || false,
  };
  if (uiState.tabWithNews.value) marks[uiState.tabWithNews.value] = "!";

  function turn(event: KeyboardEvent, at: number) {
    const right = document.dir === "rtl" ? -1 : 1;
    const to = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : TABS.at(to % TABS.length)?.[0];
    if (!tab) return;
    event.preventDefault();
    uiState.show(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={t("page-tabs")}>
        {TABS.map(([tab, message, icon], at) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            role="tab"
            aria-label={typeof marks[tab] === "number" ? `${t(message)} ${marks[tab]}` : t(message)}
            aria-selected={tab === open}
            aria-controls="page"
            tabIndex={tab === open ? 0 : -1}
            onClick={() => uiState.show(tab)}
            onKeyDown={(event) => turn(event, at)}
          >
            <Icon name={icon} size={20} />
            {t(message)}{" "}
            {marks[tab] && (
              <span class="mark" aria-hidden="true">
                {marks[tab]}
              </span>
            )}
          </button>
        ))}
      </div>
      <div id="page" role="tabpanel" aria-labelledby={`tab-${open}`} tabIndex={0} ref={panel}>
        {open === "quests" && <QuestPanel followed={quest?.id} />}
        {open === "talk" && <TalkPanel />}
        {open === "journal" && <JournalPanel />}
        {open === "map" && <MapPanel goal={hint.room ?? null} />}
        {open === "bag" && <Bag />}
        {open === "you" && <SelfPanel onLogOut={onLogOut} />}
      </div>
    </div>
  );
}
