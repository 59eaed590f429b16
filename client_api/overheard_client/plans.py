"""Writing the stages of a quest, for `Agent.offer_quest`.

Wherever an object is asked for, its id will do, or a name that an earlier stage found: "$thief".
"""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack, cast

from overheard_client.agent import as_ids
from overheard_client.facts import Fact
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.stages import Branch, Payment, Stage, Twist
from overheard_client.things import Item, Thing

_Term = Thing | Fact | str | float


class _BranchOptions(TypedDict, total=False):
    """The optional fields of the protocol's `Branch`."""

    name: str
    means: str
    outcome: str
    finds: dict[str, str]
    reward: Payment
    next: int | None
    walks_away: bool
    fresh: bool


def have(item: Item | str) -> Goal:
    """The receiver must carry an item of this sort, and hand it in if that ends the quest."""
    return {"proof": "item", "item": as_ids(item)}


def do(predicate: str, **terms: _Term) -> Goal:
    """The receiver must do this."""
    return {"proof": "deed", "patterns": [pattern(predicate, **terms)]}


def learn(about: Fact | str, **terms: _Term) -> Goal:
    """The receiver must hold this very fact, or one of this predicate, with these terms."""
    return {"proof": "news", "patterns": [pattern(about, **terms)]}


def pattern(about: Fact | str, **terms: _Term) -> Pattern:
    """Give a `Fact`, a found name for one, or a predicate."""
    is_fact = isinstance(about, Fact) or about.startswith("$")
    parts: dict[str, Any] = {"fact": about} if is_fact else {"predicates": [about]}
    return cast(Pattern, as_ids({**parts, "terms": terms}))


def branch(task: str, goal: Goal, **options: Unpack[_BranchOptions]) -> Branch:
    return cast(Branch, {"task": task, "goal": goal, **options})


def stage(
    text: str,
    *branches: Branch,
    kind: str = "errand",
    leads: Sequence[Fact | str] = (),
    twists: Sequence[Twist] = (),
) -> Stage:
    """With several branches it is a choice."""
    parts = {"kind": kind, "text": text, "branches": branches, "leads": leads, "twists": twists}
    return cast(Stage, as_ids(parts))
