"""A study's comparisons. The primary ones are one family, and the exploratory ones another."""

from dataclasses import asdict, fields
from itertools import count
from typing import Any

from overheard_lab.studies import design, inference, power
from overheard_lab.studies.inference import ALPHA, Effect, Layout, Sample
from overheard_lab.studies.report.answers import Answers, mean
from overheard_scenarios.studies.model import Question, Study

MOST_COMPARISONS = 600
# Not the study's own, which foretells the next groups' conditions.
SEED = 0
CLEAR = ("higher", "lower")
UNTESTED = ("too few worlds", "no answers")


def effects(answers: Answers) -> dict[str, Any]:
    """`family`, `significant` and `out_of_reach` count the primary comparisons, or else all."""
    study = answers.study
    primary, pairs = set(design.primary(study)), design.pairs(study)
    outcomes = design.outcomes(study)
    asked = len(outcomes) * len(pairs)
    if asked > MOST_COMPARISONS:
        outcomes, pairs = (outcomes[:1], pairs[:1]) if study.primary else ([], [])
    # Enough deals that the strictest of Holm's thresholds is well within reach.
    draws = max(inference.DRAWS, round(4 * len(outcomes) * len(pairs) / ALPHA) - 1)
    questions = [_question(answers, *each, pairs, draws) for each in outcomes if pairs]
    families: dict[bool, list[dict[str, Any]]] = {True: [], False: []}
    for question in questions:
        for row in question["comparisons"]:
            row["primary"] = (question["id"], row["condition"], row["against"]) in primary
            families[row["primary"]].append(row)
    for rows in families.values():
        _judge(rows)
    main = families[True] or families[False]
    return {
        "asked": asked,
        "primary": len(families[True]),
        "exploratory": len(families[False]),
        "family": design.family(study),
        "alpha": ALPHA,
        "draws": draws,
        "seed": SEED,
        "significant": sum(row["verdict"] in CLEAR for row in main),
        "out_of_reach": sum(row["verdict"] in UNTESTED for row in main),
        "questions": questions,
        "planning": _planning(study, answers.fewest_worlds, len(main), draws) if main else None,
    }


def _question(
    answers: Answers, source: str, question: Question, pairs: list[tuple[str, str]], draws: int
) -> dict[str, Any]:
    samples = {
        name: Sample(list(map(mean, people)), [answers.blocks[own[0]["world"]] for own in people])
        for name, people in answers.split(source, question, "condition").items()
    }
    return {
        "source": source,
        "id": question.id,
        "text": question.text,
        "labels": question.labels,
        "scores": question.scores,
        "icc": inference.intraclass_correlation(samples.values()),
        "comparisons": [_comparison(samples, *pair, draws) for pair in pairs],
    }


def _comparison(
    samples: dict[str, Sample], condition: str, against: str, draws: int
) -> dict[str, Any]:
    both = samples[condition], samples[against]
    found: dict[str, Any] = {field.name: None for field in fields(Effect)} | {"least_p": 1.0}
    if all(sample.people for sample in both):
        effect = inference.compare(*both, SEED, draws)
        found = asdict(effect) | {"layout": effect.layout._asdict()}
    return {
        "condition": condition,
        "against": against,
        "people": [sample.people for sample in both],
        "worlds": [sample.worlds for sample in both],
        "means": [sample.mean if sample.people else None for sample in both],
        "deviations": [sample.deviation for sample in both],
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


def _planning(study: Study, worlds: int, family: int, draws: int) -> dict[str, Any]:
    """For the planned effect. Power worked out from the answers would only repeat their p."""
    effect = design.planned_effect(study)
    assumed = effect, study.group_size, power.ICC, family
    enough = (k for k in count(2) if inference.least_p(Layout(k), draws) * family <= ALPHA)
    return {
        "least_worlds": next(enough),
        "effect": effect,
        "icc": power.ICC,
        "retention": power.RETENTION,
        "worlds": worlds,
        "power": power.power(worlds, *assumed, retention=power.RETENTION),
        "worlds_needed": power.worlds_needed(*assumed, retention=power.RETENTION),
    }
