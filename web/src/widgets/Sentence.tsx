import { usePlayer } from "../state/context";
import { t } from "../words/catalogue";
import { type Part, termWords } from "../words/facts";

/** With `askable`, each gap is a button that asks about it. */
export function Sentence({ parts, askable }: { parts: Part[]; askable?: boolean }) {
  const { mirror, uiState } = usePlayer();
  return parts.map(({ text, role, term, marked, isName }) => {
    if (role === "gap" && term && askable) {
      const ask = () => (uiState.dialog.value = { kind: "gap", fact: term.fact, term: term.name });
      return (
        <button
          class={marked ? "gap marked" : "gap"}
          title={t("page-gap", { term: termWords(term.name) })}
          onClick={ask}
        >
          {text}
        </button>
      );
    }
    const filled = term && mirror.journal.filled.get(term.fact)?.includes(term.name);
    const classes = [role, filled && role !== "gap" && "filled", marked && "marked"]
      .filter(Boolean)
      .join(" ");
    if (!classes) return text;
    return (
      <bdi class={classes} translate={!isName}>
        {text}
      </bdi>
    );
  });
}
