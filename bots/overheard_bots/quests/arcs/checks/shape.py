"""Checking that a kind has the keys that it needs, and none that contradict each other."""

import re
from collections.abc import Iterator

from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, unknown
from overheard_bots.quests.arcs.checks.vocabulary import Vocabulary
from overheard_bots.quests.arcs.kind_format import BranchKind, Kind, TwistKind, Way

# The protocol's labels are ASCII, and a dot parts a kind from its branch in `follows`.
LABEL = re.compile(r"[a-z][a-z0-9_-]{0,39}")
BAD_LABEL = "a name has up to 40 of a-z, 0-9, _ and -, and starts with a letter"
_GOALS = ("deed", "news", "item")
_A_GOAL = "a goal: `deed`, `news` or `item`"


def shape_mistakes(kind: Kind, vocabulary: Vocabulary) -> Iterator[Mistake]:
    yield from _use(kind)
    yield from _way((), kind, vocabulary)
    yield from _stage(kind)
    for name, branch in kind.branches.items():
        place = ("branches", name)
        if not LABEL.fullmatch(name):
            yield place, BAD_LABEL
        yield from _way(place, branch, vocabulary)
        yield from _branch(place, branch, kind)
    for n, twist in enumerate(kind.twists):
        yield from _twist(("twists", n), twist, kind)
    for voice in kind.voices:
        if voice not in vocabulary.voices:
            yield ("voices", voice), unknown("voice", voice, vocabulary.voices)


def _use(kind: Kind) -> Iterator[Mistake]:
    """It is a quest of its own, or a part of others."""
    if kind.aim and kind.brings:
        yield ("brings",), "a kind has an `aim` or it `brings` a need, and not both"
    elif kind.aim:
        if " " in kind.aim:
            yield ("aim",), "a kind's aim is one word; a tag goes in the faction's `aims`"
        for key in ("title", "offer"):
            if not getattr(kind, key):
                yield (key,), "a kind with an `aim` needs this key"
        if kind.follows and not kind.grounds:
            yield ("follows",), "a sequel needs `grounds` that match the deed which it follows"
    elif kind.brings:
        for key in ("title", "offer", "voices", "follows"):
            if getattr(kind, key):
                yield (key,), "only a kind with an `aim` uses this key"
    else:
        yield (), "a kind needs the `aim` that it serves, or the need that it `brings`"


def _way(place: Place, way: Way, vocabulary: Vocabulary) -> Iterator[Mistake]:
    goals = [key for key in (*_GOALS, "branches") if getattr(way, key, None)]
    if len(goals) > 1:
        yield (*place, goals[0]), f"there are two goals, `{goals[0]}` and `{goals[1]}`; keep one"
    elif goals and goals != ["branches"] and not way.task:
        yield (*place, "task"), "a goal needs this key, which gives it as an order"
    for n, power in enumerate(way.powers):
        if power not in vocabulary.powers:
            yield (*place, "powers", n), unknown("power", power, vocabulary.powers)


def _stage(kind: Kind) -> Iterator[Mistake]:
    if kind.has_stage and not kind.text:
        yield ("text",), "a kind with a goal or branches needs this key, to open its stage"
    if (kind.aim or kind.brings) and not (kind.has_stage or kind.needs or kind.then):
        yield (), f"there is nothing to do; give it `needs`, `branches` or {_A_GOAL}"
    elif not kind.has_stage and kind.text:
        yield ("text",), f"this would never be told, since the kind lacks {_A_GOAL}"
    if kind.if_met and not (kind.deed or kind.news or kind.item):
        yield ("if_met",), f"this follows {_A_GOAL}; a branch has `then` for that"
    if kind.branches and all(it.walks_away and it.deed for it in kind.branches.values()):
        yield ("branches",), "every branch walks away, so the quest could never be done"
    ended = (it.ends or it.walks_away or not it.deed for it in kind.branches.values())
    if kind.branches and kind.then and all(ended):
        yield ("then",), "every branch ends the quest, so this would never be reached"


def _branch(place: Place, branch: BranchKind, kind: Kind) -> Iterator[Mistake]:
    if not any(getattr(branch, key) for key in _GOALS):
        yield place, f"a branch needs {_A_GOAL}"
    elif branch.walks_away and not branch.deed:
        yield (*place, "walks_away"), "only a `deed` can walk away; all else is turned in"
    elif branch.then and (branch.walks_away or not branch.deed):
        yield (*place, "then"), "nothing can follow a branch that walks away or is turned in"
    if branch.walks_away and kind.given_by != "leader":
        yield (*place, "walks_away"), "only a leader's quest can end far from its giver"


def _twist(place: Place, twist: TwistKind, kind: Kind) -> Iterator[Mistake]:
    if (twist.when is None) == (twist.after is None):
        yield place, "a twist has one cause: `when` or `after`"
    if not twist.text:
        yield (*place, "text"), "this needs some text"
    if twist.throughout and not kind.aim:
        yield (*place, "throughout"), "only a kind with an `aim` uses this key"
    elif not (twist.throughout or kind.has_stage):
        yield place, "this kind has no stage of its own to twist; add `throughout = true`"
    if kind.given_by != "leader" and not (twist.then or twist.carries_on):
        yield place, "only a leader's quest can fail far from its giver; add `then` or `carries_on`"
