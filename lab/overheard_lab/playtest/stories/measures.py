"""The measures of a town's stories, each with its target."""

from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import Any, Literal, NamedTuple

from overheard_lab.playtest.pooling import Figure, judged, share
from overheard_lab.playtest.stories import tallies
from overheard_lab.playtest.stories.records import OpenedStage, Story
from overheard_lab.playtest.stories.tallies import Stories, with_time

# A stage that is over so soon after it opens asked nothing of its receiver.
INSTANT_SECONDS = 1
Unit = Literal["share", "count", "seconds"]
Figuring = Callable[[Stories], Figure]


class Measure(NamedTuple):
    title: str
    figure: Figuring
    least: float | None = None
    most: float | None = None
    unit: Unit = "share"


def _share(test: Callable[[Story], object]) -> Figuring:
    return lambda stories: share(sum(bool(test(story)) for story in stories), len(stories))


def _given_time(figure: Figuring) -> Figuring:
    return lambda stories: figure(with_time(stories))


def _ended(*reasons: str) -> Figuring:
    return _given_time(_share(lambda story: story.view["end_reason"] in reasons))


def _commonest(tally: Callable[[Stories], Counter[str]]) -> Figuring:
    def figure(stories: Stories) -> Figure:
        [(which, count)] = tally(stories).most_common(1) or [("", 0)]
        value, basis = share(count, len(stories))
        return value, {**basis, "which": which}

    return figure


def _is_instant(stage: OpenedStage) -> bool:
    return stage.is_over and stage.seconds <= INSTANT_SECONDS


def _instant_stages(stories: Stories) -> Figure:
    stages = [stage for story in stories for stage in story.stages]
    return share(sum(map(_is_instant, stages)), len(stages))


def _favourite_branch(stories: Stories) -> Figure:
    choices = tallies.choices(stories)
    shares = [
        (it["share"], it["taken"], it["offered"], kind, name)
        for kind, choice in choices.items()
        for name, it in choice["branches"].items()
        if it["share"] is not None
    ]
    kinds = {"kinds": len(choices), "kinds_judged": len({kind for *_, kind, _ in shares})}
    if not shares:
        return None, {"count": 0, "n": 0, **kinds}
    value, count, n, kind, name = max(shares)
    return value, {"count": count, "n": n, "which": f"{kind}.{name}", **kinds}


def _different_shapes(stories: Stories) -> Figure:
    return len(tallies.shapes(stories)) or None, {"n": len(stories)}


def _median_time(stories: Stories) -> Figure:
    done = (story for story in stories if story.view["status"] == "completed")
    times = [story.ended - story.accepted for story in done if story.ended is not None]
    return median(times) if times else None, {"n": len(times)}


def _longest_stage(stories: Stories) -> Figure:
    spans = [(it.seconds, it.kind, story.view["id"]) for story in stories for it in story.stages]
    if not spans:
        return None, {"n": 0}
    seconds, kind, quest = max(spans)
    return seconds, {"n": len(spans), "which": f"{kind}, in {quest}"}


MEASURES = {
    "three_stages": Measure("Three or more stages", _share(lambda it: it.stages[2:]), 0.5),
    "three_lasting_stages": Measure(
        "  that each lasted over a second",
        _share(lambda it: sum(not _is_instant(stage) for stage in it.stages) >= 3),
    ),
    "instant_stages": Measure("  stages over within a second", _instant_stages),
    "with_choice": Measure(
        "A choice", _share(lambda it: any(stage.branches[1:] for stage in it.stages)), 1 / 3
    ),
    "favourite_branch": Measure("  the most favoured branch", _favourite_branch, most=0.8),
    "shapes": Measure("Different shapes", _given_time(_different_shapes), 100, unit="count"),
    "commonest_shape": Measure(
        "  the commonest", _given_time(_commonest(tallies.shapes)), most=0.1
    ),
    "median_seconds": Measure(
        "Median time to finish", _given_time(_median_time), 120, 480, "seconds"
    ),
    "from_choice": Measure("Reason came of a choice", _share(lambda it: it.follows), 0.15),
    "crossing": Measure("Crosses another faction's", _share(lambda it: it.crosses), 0.1),
    "shared_target": Measure(
        "  only shares a target with one", _share(lambda it: it.shares_a_target and not it.crosses)
    ),
    "completed": Measure("Completed", _ended("proved", "walked_away"), 0.7, 0.9),
    "turned_in": Measure("  turned in", _ended("proved")),
    "walked_away": Measure("  walked away", _ended("walked_away")),
    "commonest_subject": Measure("The commonest subject", _commonest(tallies.subjects), most=0.15),
    "commonest_on_the_way": Measure("  with all met on the way", _commonest(tallies.on_the_way)),
    "commonest_sentence": Measure(
        "The commonest sentence", _commonest(tallies.sentences), most=0.05
    ),
    "commonest_opening": Measure("  opening of an offer", _commonest(tallies.openings)),
    "repeated_line": Measure("A sentence twice running", _share(lambda it: it.repeats)),
    "offer_length": Measure(
        "Offer of 3 or 4 sentences", _share(lambda it: it.offer_sentences in (3, 4))
    ),
    "longest_stage": Measure("Longest open stage", _longest_stage, unit="seconds"),
}


def measures(seeds: list[Stories], hours: list[Stories]) -> dict[str, dict[str, Any]]:
    """`seeds` and `hours` are two ways to divide the same stories."""
    pooled = [story for stories in seeds for story in stories]
    return {
        key: {
            **judged(figure(pooled), least, most),
            "by_seed": [figure(stories)[0] for stories in seeds],
            "by_hour": [figure(stories)[0] for stories in hours],
        }
        for key, (_, figure, least, most, _) in MEASURES.items()
    }
