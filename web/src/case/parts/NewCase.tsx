import { t } from "../../words/catalogue";
import { start } from "../state/screen";
import type { Difficulty } from "../state/types";

const LEVELS: Difficulty[] = ["easy", "medium", "hard"];

export function NewCase({ suggested }: { suggested?: Difficulty }) {
  return (
    <div class="levels">
      {LEVELS.map((level) => (
        <button key={level} class="level" onClick={() => void start({ difficulty: level })}>
          <span class="row">
            <b>{t("page-case-level", { level })}</b>{" "}
            {level === suggested && <span class="chip gold">{t("page-case-start-here")}</span>}
          </span>{" "}
          <span>{t("page-case-level-help", { level })}</span>
        </button>
      ))}
    </div>
  );
}
