"""A plan: the stages of a story and the ways between them, before they are put into words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from overheard_bots.quests.arcs.kind_format import BranchKind, Kind, Match, TwistKind, Way
from overheard_bots.quests.arcs.names import Names, Unknown
from overheard_client import Fact, Item
from overheard_client.bot_lines import Place
from overheard_client.protocol.stages import name_in


@dataclass
class PlannedWay:
    """A branch or a twist. `finds` has the term that gives each Unknown.

    Its lines are those of the kind `owner`, at this `place`.
    """

    owner: str
    place: Place
    kind: Way | TwistKind
    names: Names
    finds: dict[Unknown, str]
    then: list["PlannedStage"] = field(default_factory=list)


@dataclass
class PlannedStage:
    """`found` is what is sure to have been found before it. `serves` is the stage that needs it.

    If it is part of an optional need, `detour_end` is that need's last stage.
    """

    name: str
    kind: Kind
    names: Names
    facts: tuple[Fact, ...]
    found: frozenset[Unknown]
    branches: list[PlannedWay]
    twists: list[PlannedWay]
    serves: "PlannedStage | None" = None
    detour_end: "PlannedStage | None" = None
    # The kinds whose needs begin with this stage, the outermost first, each with its names.
    begins: list[tuple[str, Names]] = field(default_factory=list)


@dataclass(frozen=True)
class Plan:
    """The stages so far, and what they have brought about. `room` is how many more may follow."""

    room: int
    stages: tuple[PlannedStage, ...] = ()
    found: frozenset[Unknown] = frozenset()
    met: frozenset[tuple[str, object]] = frozenset()
    # The needs that are being planned for, which nothing may need in turn.
    pursued: frozenset[tuple[str, object]] = frozenset()
    kinds: frozenset[str] = frozenset()
    supplies: tuple[Item, ...] = ()

    @property
    def is_over(self) -> bool:
        """Whether every way out of its last stage ends the quest."""
        last = self.stages[-1] if self.stages else None
        return last is not None and not any(map(goes_on, (*last.branches, *last.twists)))


def names_used(way: Way | TwistKind) -> Iterator[tuple[str, str | None]]:
    """Each name in its goal, with the term that could find it."""
    match = match_of(way)
    if isinstance(way, Way) and way.item:
        yield way.item[1:], None
    if match:
        others = (match.fact, *match.involving, *(v for it in match.none_of.values() for v in it))
        yield from ((name, None) for it in others if (name := name_in(it)))
        yield from ((name, term) for term, it in match.terms.items() if (name := name_in(it)))


def match_of(way: Way | TwistKind) -> Match | None:
    return way.when if isinstance(way, TwistKind) else way.deed or way.news


def in_order(stages: Sequence[PlannedStage]) -> list[PlannedStage]:
    """Every stage, each before all that its branches lead to."""
    listed: dict[int, PlannedStage] = {}
    for stage in stages:
        later = (it for way in (*stage.branches, *stage.twists) for it in in_order(way.then))
        listed |= {id(it): it for it in (stage, *later)}
    return list(listed.values())


def goes_on(way: PlannedWay) -> bool:
    """Whether the stages after this one follow, once the way's own are over."""
    kind = way.kind
    if isinstance(kind, TwistKind):
        return bool(kind.then or kind.carries_on) and not kind.throughout
    if not isinstance(kind, BranchKind):
        return True
    return not (kind.ends or kind.walks_away or kind.deed is None)
