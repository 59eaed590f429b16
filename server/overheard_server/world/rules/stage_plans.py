"""Checking the stages of a quest on offer, and fixing them as they will be judged."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

import orjson

from overheard_client.protocol import limits
from overheard_client.protocol import stages as written
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import FOUND_NAME, THE_FACT, map_names, names_in
from overheard_client.words import Message
from overheard_server.world import size_limits
from overheard_server.world.records import Branch, Stage, Twist
from overheard_server.world.rules.quest_goals import checked_goal, pace_goals
from overheard_server.world.rules.questions import check_pattern
from overheard_server.world.stages import BranchWords, StageWords
from overheard_server.world.turn import Turn

T = TypeVar("T", Goal, Pattern)

_THINGS = ("agent", "item", "room")


class _Way(NamedTuple):
    """What a branch and a twist have in common: each is a way out of a stage."""

    patterns: list[Pattern]
    finds: dict[str, str]
    next: int | None


def fixed_stages(
    turn: Turn, stages: Sequence[written.Stage], receiver: str, cited: list[str]
) -> tuple[Stage, ...]:
    ways = [_ways(stages, position) for position in range(len(stages))]
    _check_size(turn, stages, ways)
    for position in range(len(stages)):
        _check_routes(turn, stages, position)
    plan = _Plan(turn, stages, ways, receiver, cited)
    return tuple(map(plan.fixed_stage, range(len(stages))))


def _need(holds: object, complaint: str) -> None:
    if not holds:
        raise Refused("bad_request", complaint)


def _next(stages: Sequence[written.Stage], position: int, branch: written.Branch) -> int | None:
    return branch.get("next", position + 1 if position + 1 < len(stages) else None)


def _ways(stages: Sequence[written.Stage], position: int) -> list[_Way]:
    branches = [
        _Way(it["goal"].get("patterns", []), it.get("finds", {}), _next(stages, position, it))
        for it in stages[position]["branches"]
    ]
    twists = [
        _Way([it["when"]] if "when" in it else [], it.get("finds", {}), it.get("next"))
        for it in stages[position].get("twists", ())
    ]
    return branches + twists


def _check_size(turn: Turn, stages: Sequence[written.Stage], ways: list[list[_Way]]) -> None:
    """Every fact that the receiver gains is matched against the open stage, so it is kept small."""
    most = limits.STAGE_BYTES if turn.me.leader else limits.QUESTION_BYTES
    for own in ways:
        size_limits.need_small([way.patterns for way in own], most, "stage's list of patterns")
    if not turn.me.leader:
        size_limits.need_small(stages, limits.GOAL_BYTES, "list of stages")
    pace_goals(turn, len(orjson.dumps(stages)))


def _check_routes(turn: Turn, stages: Sequence[written.Stage], position: int) -> None:
    branches, twists = stages[position]["branches"], stages[position].get("twists", ())
    for branch in branches:
        then, is_deed = _next(stages, position, branch), branch["goal"]["proof"] == "deed"
        _need(then is None or position < then < len(stages), "A branch leads to a later stage.")
        _need(
            is_deed or then is None or len(branches) == 1,
            "In a choice, a branch is a deed, or else it ends the quest by being turned in.",
        )
        _need(
            not branch.get("walks_away") or (is_deed and then is None and "reward" not in branch),
            "A branch that walks away is a deed, with no next stage and no reward.",
        )
        _need(not (branch.get("fresh") and "item" in branch["goal"]), "An item cannot be fresh.")
    names = [branch["name"] for branch in branches if "name" in branch]
    _need(len({*names}) == len(names), "Two branches of one stage have the same name.")
    for twist in twists:
        causes = {"when", "after", "doubted"} & {*twist}
        _need(len(causes) == 1, "A twist has one of when, after and doubted.")
        _need(twist.get("next", 0) < len(stages), "A twist leads to one of the stages.")
    # Such an ending tells the giver something of what the receiver knows or did, unasked.
    ends_away = any(it.get("walks_away") for it in branches) or any("next" not in t for t in twists)
    if ends_away and not turn.me.leader:
        raise Refused("not_allowed", Message("refusal-ends-away"))


def _kind_found(turn: Turn, way: _Way, term: str) -> str:
    _need(way.patterns, "Only a pattern finds a name.")
    if term == THE_FACT:
        return "fact"
    predicates = turn.world.predicates
    chosen = {name for it in way.patterns for name in it.get("predicates") or predicates}
    kinds = {predicates[name].kinds.get(term) for name in chosen & {*predicates}} - {None}
    is_named = len(kinds) == 1 and kinds <= {*_THINGS, "fact"}
    _need(is_named, f"The term {term!r} gives no person, item, room or fact.")
    return str(kinds.pop())


def _known_at_each_stage(ways: list[list[_Way]]) -> dict[int, set[str]]:
    """The names that are found on every route to it."""
    known: dict[int, set[str]] = {0: set()}
    waiting = [0]
    while waiting:
        position = waiting.pop()
        for _, finds, then in ways[position]:
            if then is not None:
                brought = known[position] | {*finds}
                if (shared := known.get(then, brought) & brought) != known.get(then):
                    known[then] = shared
                    waiting.append(then)
    _need(len(known) == len(ways), "Some stage can never be reached.")
    return known


def _wanting(pattern: Pattern, finds: dict[str, str]) -> Pattern:
    """It wants each term that a name is taken from."""
    if taken := [term for term in finds.values() if term != THE_FACT]:
        return {**pattern, "wanted": list(dict.fromkeys([*pattern.get("wanted", ()), *taken]))}
    return pattern


class _Plan:
    """Names are numbered, since a giver may have typed anything and the log cannot be erased."""

    def __init__(
        self,
        turn: Turn,
        stages: Sequence[written.Stage],
        ways: list[list[_Way]],
        receiver: str,
        cited: list[str],
    ) -> None:
        self._turn, self._stages, self._receiver, self._cited = turn, stages, receiver, cited
        self._kinds: dict[str, str] = {}
        for way in (way for own in ways for way in own):
            for name, term in way.finds.items():
                kind = _kind_found(turn, way, term)
                _need(self._kinds.setdefault(name, kind) == kind, f"${name} is of two kinds.")
        self._numbers = {name: str(number) for number, name in enumerate(self._kinds, 1)}
        self._known = _known_at_each_stage(ways)

    def fixed_stage(self, position: int) -> Stage:
        stage = self._stages[position]
        leads = stage.get("leads", [])
        _need({*leads} <= {*self._cited}, "A stage's leads are among the quest's own.")
        branches = tuple(self._branch(position, it) for it in stage["branches"])
        twists = tuple(self._twist(position, it) for it in stage.get("twists", ()))
        words = self._turn.write(self._words(position).packed(), "quest", [self._receiver])
        return Stage(words, tuple(leads), branches, twists)

    def _usable(self, position: int, names: Iterable[str]) -> dict[str, str]:
        """Each of these names with its kind."""
        kinds = {}
        for name in names:
            _need(name in self._known[position], f"${name} is not always found before it is used.")
            kinds[name] = self._kinds[name]
        return kinds

    def _numbered(self, part: T) -> T:
        return map_names(part, lambda name: f"${self._numbers[name]}")

    def _finds(self, finds: dict[str, str]) -> dict[str, str]:
        return {self._numbers[name]: term for name, term in finds.items()}

    def _branch(self, position: int, branch: written.Branch) -> Branch:
        goal, finds, pay = branch["goal"], branch.get("finds", {}), branch.get("reward")
        if "patterns" in goal:
            goal = {**goal, "patterns": [_wanting(it, finds) for it in goal["patterns"]]}
        found = self._usable(position, names_in(goal))
        return Branch(
            goal=self._numbered(checked_goal(self._turn, goal, self._receiver, self._cited, found)),
            finds=self._finds(finds),
            next=_next(self._stages, position, branch),
            reward=(pay["gold"], pay["rank"]) if pay else None,
            walks_away=branch.get("walks_away", False),
            fresh=branch.get("fresh", False),
        )

    def _twist(self, position: int, twist: written.Twist) -> Twist:
        when, doubted, finds = twist.get("when"), twist.get("doubted"), twist.get("finds", {})
        if when is not None:
            when = _wanting(when, finds)
            check_pattern(self._turn, when, self._cited, self._usable(position, names_in(when)))
            when = self._numbered(when)
        if doubted:
            self._usable(position, [doubted])
            doubted = self._numbers[doubted]
        return Twist(when, twist.get("after"), doubted, self._finds(finds), twist.get("next"))

    def _words(self, position: int) -> StageWords:
        stage = self._stages[position]

        def numbered(text: str, just_found: Collection[str] = ()) -> str:
            names = FOUND_NAME.findall(text)
            self._usable(position, (name for name in names if name not in just_found))
            _need(all(self._kinds[it] in _THINGS for it in names), "Words cannot name a fact.")
            return FOUND_NAME.sub(lambda name: f"{{${self._numbers[name[1]]}}}", text)

        branches = [
            BranchWords(
                it.get("name", f"branch_{number}"),
                numbered(it.get("task", "")),
                numbered(it.get("means", "")),
                numbered(it.get("outcome", ""), it.get("finds", {})),
            )
            for number, it in enumerate(stage["branches"], 1)
        ]
        twists = [numbered(it["text"], it.get("finds", {})) for it in stage.get("twists", ())]
        text = numbered(stage.get("text", ""))
        return StageWords(stage.get("kind", "errand"), text, branches, twists)
