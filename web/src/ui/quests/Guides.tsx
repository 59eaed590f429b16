import { isCrime } from "../../mirror/law";
import type { Mirror } from "../../mirror/mirror";
import { framesPlayer, isDisputed } from "../../mirror/testimony";
import type { FactCopy, QuestView } from "../../protocol";
import { usePlayer } from "../../state/context";
import type { DialogSpec } from "../../state/dialogs";
import { nameOf } from "../../words/names";
import { plain, sentence } from "../../words/sentences";
import { Guide } from "./Guide";

interface Lesson {
  name: string;
  title: string;
  /** Whether this fact is the occasion for it. */
  when: (mirror: Mirror, fact: FactCopy) => boolean;
  text: (teller: string) => string;
  button: string;
  opens: "tell" | "accounts";
}

/** The most urgent first. */
const LESSONS: Lesson[] = [
  {
    name: "framed",
    title: "You are being framed",
    when: framesPlayer,
    text: () =>
      "An officer who believes it can arrest you. Deny it, ask “Who told you that?” to find " +
      "where it began, and accuse the liar in public.",
    button: "Clear my name",
    opens: "accounts",
  },
  {
    name: "contradiction",
    title: "That does not add up",
    when: (mirror, fact) => isDisputed(mirror, fact) && !framesPlayer(mirror, fact),
    text: () =>
      "Somebody is lying, or was lied to. The game will never say who. " +
      "Compare what you have heard, and choose whom to believe.",
    button: "Compare",
    opens: "accounts",
  },
  {
    name: "hearsay",
    title: "Hearsay",
    when: (mirror, fact) => !!fact.source && !fact.invented && isCrime(mirror, fact),
    text: (teller) =>
      `You have only ${teller}’s word for that. People here can lie, and so can you: ` +
      "when you tell a story, a pen beside each part changes it.",
    button: "Show me",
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
    const fact = told.find((entry) => lesson.when(mirror, entry.fact))?.fact;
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
    <section class="guide" aria-label="Guide">
      <div class="row">
        <h3 class="eyebrow">{lesson.title}</h3>
        <button class="small" onClick={() => close()}>
          Got it
        </button>
      </div>
      <p aria-live="polite">
        {lesson.name === "hearsay" && <>“{plain(sentence(mirror, fact))}” </>}
        {lesson.text(nameOf(mirror, fact.source ?? ""))}
      </p>
      <div class="buttons">
        <button class="small primary" onClick={() => close({ kind: lesson.opens, fact: fact.id })}>
          {lesson.button}
        </button>
      </div>
    </section>
  );
}
