import { isCrime } from "../../mirror/law";
import type { Mirror } from "../../mirror/mirror";
import { framesPlayer, isDisputed } from "../../mirror/testimony";
import type { FactCopy, QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import type { DialogSpec } from "../../state/dialogs";
import { t } from "../../words/catalogue";
import { nameOf } from "../../words/names";
import { Guide } from "./Guide";

/** Its `title`, `text` and `button` are messages. */
interface Lesson {
  name: string;
  title: string;
  /** Whether this fact is the occasion for it. */
  when: (mirror: Mirror, fact: FactCopy) => boolean;
  text: string;
  button: string;
  opens: "tell" | "accounts";
}

/** The most urgent first. */
const LESSONS: Lesson[] = [
  {
    name: "framed",
    title: "page-card-framed-title",
    when: framesPlayer,
    text: "page-card-framed-text",
    button: "page-card-framed-button",
    opens: "accounts",
  },
  {
    name: "contradiction",
    title: "page-card-differ-title",
    when: (mirror, fact) => isDisputed(mirror, fact) && !framesPlayer(mirror, fact),
    text: "page-card-differ-text",
    button: "page-card-differ-button",
    opens: "accounts",
  },
  {
    name: "hearsay",
    title: "page-card-hearsay-title",
    when: (mirror, fact) => !!fact.source && !fact.invented && isCrime(mirror, fact),
    text: "page-card-hearsay-text",
    button: "page-card-hearsay-button",
    opens: "tell",
  },
];
/** An occasion that is further back than this has passed. */
const RECENT_ACCOUNTS = 30;

/** One card at a time: a lesson on lies when its moment comes, or else the first steps. */
export function Guides({ quest }: { quest: QuestView | undefined }) {
  const { mirror, uiState } = usePlayer();
  const [read, guided] = [uiState.lessonsRead.value, uiState.guided.value];
  // Hearsay comes with the very first quest, when there is enough to read already.
  const busy = guided && !mirror.scene.value.quests.some(({ status }) => status === "completed");
  const due = LESSONS.filter(({ name }) => !read.includes(name) && !(busy && name === "hearsay"));
  const told =
    mirror.about.lies && due.length
      ? mirror.journal.select(({ accounts }) => !!accounts, RECENT_ACCOUNTS)
      : [];
  for (const lesson of due) {
    const fact = told.findLast((entry) => lesson.when(mirror, entry.fact))?.fact;
    if (fact) return <LessonCard lesson={lesson} fact={fact} />;
  }
  return guided && <Guide quest={quest} />;
}

function LessonCard({ lesson, fact }: { lesson: Lesson; fact: FactCopy }) {
  const { mirror, uiState } = usePlayer();
  function close(dialog?: DialogSpec) {
    uiState.lessonsRead.value = [...uiState.lessonsRead.peek(), lesson.name];
    if (dialog) uiState.dialog.value = dialog;
  }
  return (
    <section class="guide" aria-label={t("page-card-guide")}>
      <div class="row">
        <h3 class="eyebrow">{t(lesson.title)}</h3>
        <div class="buttons">
          <button
            class="small primary"
            onClick={() => close({ kind: lesson.opens, fact: fact.id })}
          >
            {t(lesson.button)}
          </button>
          <button class="small" onClick={() => close()}>
            {t("page-card-guide-done")}
          </button>
        </div>
      </div>
      <p aria-live="polite">{t(lesson.text, { teller: nameOf(mirror, fact.source ?? "") })}</p>
    </section>
  );
}
