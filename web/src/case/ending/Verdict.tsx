import { useLayoutEffect, useRef } from "preact/hooks";
import { entry } from "../../util";
import { listed, t } from "../../words/catalogue";
import { Face, Figure } from "../parts/pictures";
import { nameOf } from "../state/names";
import type { View } from "../state/types";
import type { Closed } from "./closed";

function judgement({ view, ending }: Closed): string {
  const { solved, proved, accused, left } = ending;
  if (solved && proved) return t("page-case-proved");
  const others = left.filter((it) => it !== accused).map((it) => nameOf(view, it));
  const given = { name: nameOf(view, accused), names: listed(others, "disjunction") };
  if (solved) return t("page-case-unproved", given);
  return t(left.includes(accused) ? "page-case-wrong-open" : "page-case-wrong-cleared", given);
}

function Role({ view, suspect, id }: { view: View; suspect: string | null; id: string }) {
  if (!suspect) return null;
  return (
    <p class="role">
      <Face view={view} suspect={suspect} /> {t(id, { name: nameOf(view, suspect) })}
    </p>
  );
}

function Figures({ view, ending }: Closed) {
  const { questions } = view.brief;
  const rows = [
    [t("page-case-questions-used"), `${questions - view.questions_left} / ${questions}`],
    [t("page-case-clues-cited"), ending.evidence.length],
    [t("page-case-shortest"), ending.solution.proof.length],
  ];
  return (
    <dl class="figures">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Verdict(closed: Closed) {
  const { view, ending } = closed;
  const { culprit, accomplice, secret_keeper } = ending.solution;
  const outcome = ending.solved ? (ending.proved ? "proved" : "guessed") : "wrong";
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <section class="panel verdict" data-outcome={outcome}>
      <Figure view={view} suspect={culprit} />
      <div class="stack">
        <h2 ref={heading} tabIndex={-1}>
          <span class="stamp">{t("page-case-verdict", { outcome })}</span>{" "}
          {t("page-case-culprit", { name: nameOf(view, culprit) })}
        </h2>
        <p class="prose">{entry(view.story.people, culprit)?.motive}</p>
        <p>
          <b>{judgement(closed)}</b>
        </p>
      </div>
      <div class="stack tally">
        <Figures {...closed} />
        <Role view={view} suspect={accomplice} id="page-case-accomplice" />
        <Role view={view} suspect={secret_keeper} id="page-case-secret-keeper" />
      </div>
    </section>
  );
}
