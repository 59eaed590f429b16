import { t } from "../../words/catalogue";
import { Face } from "../parts/pictures";
import { Said } from "../parts/Said";
import { nameOf } from "../state/names";
import { type Closed, wasFound } from "./closed";

function ProofClue({ view, ending, id }: Closed & { id: string }) {
  const [clue, found] = [ending.clues.find((it) => it.id === id), wasFound(view, id)];
  if (!clue) return null;
  return (
    <Said view={view} clue={clue} part="answer">
      <span class={found ? "chip good" : "chip"}>
        {t(found ? "page-case-found" : "page-case-missed")}
      </span>{" "}
      {ending.solution.lies.includes(id) && <span class="chip bad">{t("page-case-lie")}</span>}
    </Said>
  );
}

export function Proof(closed: Closed) {
  const { view, ending } = closed;
  const { proof, steps, culprit } = ending.solution;
  const found = proof.filter((id) => wasFound(view, id)).length;
  return (
    <section class="panel stack" aria-label={t("page-case-proof")}>
      <h2>{t("page-case-proof")}</h2>
      <p>{t("page-case-proof-help", { count: proof.length, found })}</p>
      <ol class="proof">
        {steps.map((step) => (
          <li key={step.text}>
            <div class="stack">
              <div class="buttons ruled-out">
                {step.suspects.map((suspect) => (
                  <Face key={suspect} view={view} suspect={suspect} />
                ))}
              </div>
              <h3>{step.text}</h3>
            </div>
            <div class="stack">
              {step.clues.map((id) => (
                <ProofClue key={id} id={id} {...closed} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      <h3 class="role">
        <Face view={view} suspect={culprit} />{" "}
        {t("page-case-that-leaves", { name: nameOf(view, culprit) })}
      </h3>
    </section>
  );
}
