"""Ways to guess the culprit with no reasoning, none of which should beat chance by much."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from overheard_client.cases.testimony import statements_in
from overheard_client.protocol.cases import Case, Statement
from overheard_scenarios.model import House

# Gives each suspect a number. The guess is the one with the highest, or else with the lowest.
Scoring = Callable[[Case], dict[str, float]]


def _summed(count: Callable[[Statement], Iterable[tuple[str, float]]]) -> Scoring:
    def scoring(case: Case) -> dict[str, float]:
        scores = dict.fromkeys(case["brief"]["suspects"], 0.0)
        for said in statements_in(case["clues"].values()):
            for suspect, points in count(said):
                scores[suspect] += points
        return scores

    return scoring


def _in_rumours(part: str) -> Scoring:
    return _summed(lambda it: [(dict(it["rumour"])[part], 1)] if "rumour" in it else [])  # type: ignore[list-item]


def _by_order(order: Callable[[Case], Iterable[str]]) -> Scoring:
    def scoring(case: Case) -> dict[str, float]:
        ordered = dict.fromkeys([*order(case), *case["brief"]["suspects"]])
        return {suspect: place for place, suspect in enumerate(ordered)}

    return scoring


def _as_named(case: Case) -> Iterator[str]:
    for said in statements_in(case["clues"].values()):
        yield from said["company"]


def _ties(case: Case) -> dict[str, float]:
    people = case["story"]["people"]
    named = Counter(
        key
        for key, it in people.items()
        for other in people.values()
        if it["name"] in other["ties"]
    )
    return {key: named[key] for key in people}


SHORTCUTS: dict[str, Scoring] = {
    "place on the board": _by_order(lambda case: case["brief"]["suspects"]),
    "order of ids": _by_order(lambda case: sorted(case["brief"]["suspects"])),
    "order of being named": _by_order(_as_named),
    "words spoken": _summed(lambda it: [(it["speaker"], len(it["text"].split()))]),
    "names spoken": _summed(lambda it: [(it["speaker"], len(it["company"]))]),
    "claims to have been alone": _summed(lambda it: [(it["speaker"], not it["company"])]),
    "times named by others": _summed(lambda it: [(other, 1) for other in it["company"]]),
    "rumours repeated": _summed(lambda it: [(it["speaker"], "rumour" in it)]),
    "rumours traced to them": _in_rumours("source"),
    "rumours about them": _in_rumours("suspect"),
    "ties to others": _ties,
}


def hits(case: Case, house: House) -> dict[str, float]:
    """For each guess, the chance that it is right here. A tie is shared."""

    # Haunts are not shown, but a regular player would learn them.
    def is_astray(said: Statement) -> bool:
        return not said["company"] and said["room"] not in house.guests[said["speaker"]].haunts

    astray = _summed(lambda it: [(it["speaker"], is_astray(it))])
    found = {}
    for name, scoring in {**SHORTCUTS, "alone outside their haunts": astray}.items():
        scores = scoring(case)
        for end, pick in (("highest", max), ("lowest", min)):
            guessed = [it for it, score in scores.items() if score == pick(scores.values())]
            found[f"{name}, {end}"] = (case["solution"]["culprit"] in guessed) / len(guessed)
    return found
