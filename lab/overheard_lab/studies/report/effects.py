"""Every planned comparison of a study, as one family."""

from dataclasses import asdict, fields
from itertools import combinations, count
from statistics import median
from typing import Any

from overheard_lab.studies import inference, power
from overheard_lab.studies.inference import ALPHA, Effect, Sample
from overheard_lab.studies.report.answers import Answers, mean
from overheard_scenarios.studies.model import Question, Study

MOST_COMPARISONS = 600
MIDDLING_EFFECT = 0.5
# An estimate near zero by chance would promise too much, and one from a few worlds is noise.
LEAST_ICC, WORLDS_FOR_ICC = 0.1, 6


def outcomes(study: Study) -> list[tuple[str, Question]]:
    """The questions to compare, each with its source: "rating" or "survey"."""
    asked = [("rating", q) for q in study.rating] + [("survey", q) for q in study.questions]
    numeric = [(source, q) for source, q in asked if q.type in ("likert", "number")]
    marked = [(source, q) for source, q in numeric if q.compare]
    return marked or [(s, q) for s, q in numeric if q.type == "likert" and q.expect is None]


def pairs(study: Study) -> list[tuple[str, str]]:
    """Each condition and the one that is taken from it. Those with the control come first."""
    names = sorted(study.conditions, key=lambda name: name != study.control)
    return [(later, earlier) for earlier, later in combinations(names, 2)]


def effects(answers: Answers) -> dict[str, Any]:
    study = answers.study
    family = len(outcomes(study)) * len(pairs(study))
    # Enough deals that the strictest of Holm's thresholds is well within reach.
    draws = max(inference.DRAWS, round(4 * family / ALPHA) - 1)
    questions, rows = [], []
    for source, question in outcomes(study) if 0 < family <= MOST_COMPARISONS else ():
        samples = {
            name: Sample([mean(own) for own in people], [own[0]["world"] for own in people])
            for name, people in answers.split(source, question, "condition").items()
        }
        compared = [_comparison(samples, *pair, study.seed, draws) for pair in pairs(study)]
        icc = inference.intraclass_correlation(samples.values())
        about = {"source": source, "id": question.id, "text": question.text, "icc": icc}
        questions.append(about | {"comparisons": compared})
        rows += compared
    _judge(rows)
    return {
        "family": family,
        "alpha": ALPHA,
        "draws": draws,
        "seed": study.seed,
        "marked": any(question.compare for _, question in outcomes(study)),
        "significant": sum(row["verdict"] in ("higher", "lower") for row in rows),
        "out_of_reach": sum(row["verdict"] in ("too few worlds", "no answers") for row in rows),
        "questions": questions,
        "planning": _planning(study, questions, rows, draws) if rows else None,
    }


def _comparison(
    samples: dict[str, Sample], condition: str, against: str, seed: int, draws: int
) -> dict[str, Any]:
    both = samples[condition], samples[against]
    found: dict[str, Any] = {field.name: None for field in fields(Effect)} | {"least_p": 1.0}
    if all(sample.people for sample in both):
        found = asdict(inference.compare(*both, seed, draws))
    return {
        "condition": condition,
        "against": against,
        "people": [sample.people for sample in both],
        "worlds": [sample.worlds for sample in both],
        "means": [sample.mean if sample.people else None for sample in both],
        **found,
    }


def _judge(rows: list[dict[str, Any]]) -> None:
    """What could not be tested stays in the family, which was fixed before there were data."""
    corrected = inference.holm([row["p"] or 1.0 for row in rows])
    at_best = inference.holm([row["least_p"] for row in rows])
    for row, p, least in zip(rows, corrected, at_best, strict=True):
        if row["difference"] is None:
            verdict = "no answers"
        elif least > ALPHA:
            verdict = "too few worlds"
        elif p > ALPHA:
            verdict = "unclear"
        else:
            verdict = "higher" if row["difference"] > 0 else "lower"
        row.update(p_holm=p if row["p"] else None, verdict=verdict)


def _planning(
    study: Study, questions: list[dict[str, Any]], rows: list[dict[str, Any]], draws: int
) -> dict[str, Any]:
    family, size = len(rows), study.group_size
    worlds = int(median(min(row["worlds"]) for row in rows))
    iccs = [question["icc"] for question in questions if question["icc"] is not None]
    icc = max(median(iccs), LEAST_ICC) if iccs and worlds >= WORLDS_FOR_ICC else LEAST_ICC
    seats = size * sum(sum(row["worlds"]) for row in rows)
    retention = min(1.0, sum(sum(row["people"]) for row in rows) / seats) if seats else 1.0
    return {
        "least_worlds": next(
            k for k in count(2) if inference.least_p(k, k, draws) * family <= ALPHA
        ),
        "effect": MIDDLING_EFFECT,
        "icc": icc,
        "icc_assumed": icc == LEAST_ICC,
        "worlds": worlds,
        "power": power.power(worlds, MIDDLING_EFFECT, size, icc, family, retention),
        "worlds_needed": power.worlds_needed(
            MIDDLING_EFFECT, size, icc, family, retention=retention
        ),
    }
