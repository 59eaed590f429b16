"""Counts over stories: of their shapes, subjects, sentences, choices and endings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from overheard_lab.playtest.stories.records import Story

Stories = Sequence[Story]
# A branch that was on offer less often than this has no share: it would be mostly chance.
LEAST_CASES = 10
_OPENING_WORDS = 4


def with_time(stories: Stories) -> list[Story]:
    return [story for story in stories if story.had_time]


def _by_quest(parts: Iterable[Iterable[str]]) -> Counter[str]:
    """How many quests have each. Sorted, so that ties always fall the same way."""
    return Counter(sorted(part for found in parts for part in set(found)))


def shapes(stories: Stories) -> Counter[str]:
    return _by_quest([" > ".join(it.kind for it in story.stages)] for story in stories)


def on_the_way(stories: Stories) -> Counter[str]:
    return _by_quest(story.on_the_way for story in stories)


def subjects(stories: Stories) -> Counter[str]:
    return _by_quest(story.subjects for story in stories)


def sentences(stories: Stories) -> Counter[str]:
    return _by_quest(story.sentences for story in stories)


def repeats(stories: Stories) -> Counter[str]:
    return _by_quest(story.repeats for story in stories)


def openings(stories: Stories) -> Counter[str]:
    firsts = (story.sentences[0] for story in stories if story.offer_sentences)
    return _by_quest([" ".join(first.split()[:_OPENING_WORDS])] for first in firsts)


def kinds(stories: Stories) -> dict[str, dict[str, dict[str, int]]]:
    """By giver, and then by kind. The busiest and the commonest come first."""
    accepted = Counter((it.giver, it.view["kind"]) for it in stories)
    done = (it for it in stories if it.view["status"] == "completed")
    completed = Counter((it.giver, it.view["kind"]) for it in done)
    givers = Counter(story.giver for story in stories)
    return {
        giver: {
            kind: {"accepted": count, "completed": completed[giver, kind]}
            for (whose, kind), count in accepted.most_common()
            if whose == giver
        }
        for giver, _ in givers.most_common()
    }


def choices(stories: Stories) -> dict[str, dict[str, Any]]:
    """By kind: how often it opened and was decided, and each branch's part in the decisions."""
    opened, decided = Counter[str](), Counter[str]()
    offered: defaultdict[str, Counter[str]] = defaultdict(Counter)
    taken: Counter[tuple[str, str]] = Counter()
    for stage in (it for story in stories for it in story.stages if it.branches[1:]):
        opened[stage.kind] += 1
        if stage.taken is not None:
            decided[stage.kind] += 1
            offered[stage.kind].update(dict.fromkeys(stage.branches, 1))
            taken[stage.kind, stage.taken] += 1
    return {
        kind: {
            "opened": count,
            "decided": decided[kind],
            "branches": {
                name: {
                    "taken": taken[kind, name],
                    "offered": times,
                    "share": taken[kind, name] / times if times >= LEAST_CASES else None,
                }
                for name, times in offered[kind].items()
            },
        }
        for kind, count in opened.most_common()
    }


def endings(stories: Stories) -> dict[str, dict[str, int]]:
    """By how they ended, and then by the kind of their last stage. The commonest come first."""
    kinds: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for story in stories:
        kinds[story.view["end_reason"] or "open"][story.stages[-1].kind] += 1
    ranked = sorted(kinds.items(), key=lambda it: -it[1].total())
    return {ending: dict(counts.most_common()) for ending, counts in ranked}
