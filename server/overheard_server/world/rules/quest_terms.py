"""Checking the goal or the stages of a quest on offer, and fixing them as they will be judged."""

from collections.abc import Mapping, Sequence

import orjson

from overheard_client.protocol import stages as written
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import FOUND_NAME, THE_FACT, map_names, name_in, names_in
from overheard_server.world import size_limits
from overheard_server.world.records import Branch, Stage, Twist
from overheard_server.world.rules.questions import check_pattern
from overheard_server.world.stages import BranchWords, StageWords
from overheard_server.world.turn import Turn

_THINGS = ("agent", "item", "room")
_Way = written.Branch | written.Twist


def _need(holds: object, complaint: str) -> None:
    if not holds:
        raise Refused("bad_request", complaint)


def _pace(turn: Turn, size: int) -> None:
    if size > size_limits.QUESTION_BYTES and not turn.me.leader:
        turn.cool_down("long_goal", size / size_limits.GOAL_BYTES_PER_SECOND)


def fixed_goal(turn: Turn, goal: Goal, receiver: str, cited: list[str]) -> Goal:
    _pace(turn, size_limits.need_small(goal, size_limits.GOAL_BYTES, "goal"))
    return _checked_goal(turn, goal, receiver, cited, {})


def _checked_goal(
    turn: Turn, goal: Goal, receiver: str, cited: list[str], found: Mapping[str, str]
) -> Goal:
    """A deed's patterns are tied to the receiver and to now. `found` has each name's kind."""
    by_item, patterns = goal["proof"] == "item", goal.get("patterns", [])
    if by_item != ("item" in goal) or by_item == bool(patterns):
        raise Refused("bad_request", "A goal has an item if that is its proof, and else patterns.")
    if by_item and found.get(name_in(goal["item"]) or "") != "item":
        turn.heard_of(goal["item"], "item")
    for pattern in patterns:
        check_pattern(turn, pattern, cited, found)
    if goal["proof"] != "deed":
        return goal
    own: list[Pattern] = [
        {
            **pattern,
            "terms": {**pattern.get("terms", {}), "agent": receiver},
            "since": max(turn.now, pattern.get("since", 0)),
        }
        for pattern in patterns
    ]
    return {"proof": "deed", "patterns": own}


def fixed_stages(
    turn: Turn, stages: Sequence[written.Stage], receiver: str, cited: list[str]
) -> tuple[Stage, ...]:
    _pace(turn, sum(_size(turn, stage) for stage in stages))
    _check_routes(turn, stages)
    plan = _Plan(turn, stages, receiver, cited)
    return tuple(map(plan.fixed_stage, range(len(stages))))


def _size(turn: Turn, stage: written.Stage) -> int:
    """Every fact that the receiver gains is matched against the open stage, so it is kept small."""
    watched = [_patterns(way) for way in _ways(stage)]
    most = size_limits.STAGE_BYTES if turn.me.leader else size_limits.QUESTION_BYTES
    size_limits.need_small(watched, most, "stage")
    return len(orjson.dumps(stage))


def _ways(stage: written.Stage) -> list[_Way]:
    return [*stage["branches"], *stage.get("twists", ())]


def _patterns(way: _Way) -> list[Pattern]:
    parts: Mapping[str, object] = way
    if goal := parts.get("goal"):
        return goal.get("patterns", [])  # type: ignore[attr-defined, no-any-return]
    return [parts["when"]] if "when" in parts else []  # type: ignore[list-item]


def _next(stages: Sequence[written.Stage], position: int, way: _Way) -> int | None:
    following = position + 1 if "goal" in way and position + 1 < len(stages) else None
    return way.get("next", following)


def _check_routes(turn: Turn, stages: Sequence[written.Stage]) -> None:
    """A quest that ends far away tells its giver something of what the receiver knows or did."""
    for position, stage in enumerate(stages):
        ends_away = False
        for branch in stage["branches"]:
            then, is_deed = _next(stages, position, branch), branch["goal"]["proof"] == "deed"
            _need(then is None or position < then < len(stages), "A branch leads to a later stage.")
            _need(
                is_deed or then is None or len(stage["branches"]) == 1,
                "In a choice, a branch is a deed, or else it ends the quest by being turned in.",
            )
            if branch.get("walks_away"):
                ends_away = True
                is_unpaid_end = then is None and "reward" not in branch
                _need(is_deed and is_unpaid_end, "To walk away is a last deed, with no reward.")
        for twist in stage.get("twists", ()):
            causes = {"when", "after", "doubted"} & {*twist}
            _need(len(causes) == 1, "A twist has one of when, after and doubted.")
            _need(twist.get("next", 0) < len(stages), "A twist leads to one of the stages.")
            ends_away |= "next" not in twist
        if ends_away and not turn.me.leader:
            raise Refused("not_allowed", "Only a leader's quest can end far from its giver.")


class _Plan:
    """Names are numbered, since a giver may have typed anything and the log cannot be erased."""

    def __init__(
        self, turn: Turn, stages: Sequence[written.Stage], receiver: str, cited: list[str]
    ) -> None:
        self._turn, self._stages, self._receiver, self._cited = turn, stages, receiver, cited
        self._kinds: dict[str, str] = {}
        for way in (way for stage in stages for way in _ways(stage)):
            for name, term in way.get("finds", {}).items():
                kind = self._kind_found(way, term)
                _need(self._kinds.setdefault(name, kind) == kind, f"${name} is of two kinds.")
        self._numbers = {name: str(number) for number, name in enumerate(self._kinds, 1)}
        self._known = self._known_at_each_stage()

    def _kind_found(self, way: _Way, term: str) -> str:
        patterns, predicates = _patterns(way), self._turn.world.predicates
        _need(patterns, "Only a pattern finds a name.")
        if term == THE_FACT:
            return "fact"
        chosen = {name for it in patterns for name in it.get("predicates") or predicates}
        kinds = {predicates[name].kinds.get(term) for name in chosen & {*predicates}} - {None}
        is_named = len(kinds) == 1 and kinds <= {*_THINGS, "fact"}
        _need(is_named, f"The term {term!r} gives no person, item, room or fact.")
        return str(kinds.pop())

    def _known_at_each_stage(self) -> dict[int, set[str]]:
        """The names that are found on every route to it."""
        known: dict[int, set[str]] = {0: set()}
        waiting = [0]
        while waiting:
            position = waiting.pop()
            for way in _ways(self._stages[position]):
                if (then := _next(self._stages, position, way)) is not None:
                    brought = known[position] | {*way.get("finds", ())}
                    if (shared := known.get(then, brought) & brought) != known.get(then):
                        known[then] = shared
                        waiting.append(then)
        _need(len(known) == len(self._stages), "Some stage can never be reached.")
        return known

    def fixed_stage(self, position: int) -> Stage:
        stage = self._stages[position]
        leads = stage.get("leads", [])
        _need({*leads} <= {*self._cited}, "A stage's leads are among the quest's own.")
        branches = tuple(self._branch(position, it) for it in stage["branches"])
        twists = tuple(self._twist(position, it) for it in stage.get("twists", ()))
        words = self._turn.write(self._words(position).packed(), "quest", [self._receiver])
        return Stage(words, tuple(leads), branches, twists)

    def _usable(self, position: int, names: Sequence[str]) -> dict[str, str]:
        for name in names:
            _need(name in self._known[position], f"${name} is not always found before it is used.")
        return {name: self._kinds[name] for name in names}

    def _numbered(self, pattern: Pattern, way: _Way) -> Pattern:
        """It also wants each term that a name is taken from."""
        taken = [term for term in way.get("finds", {}).values() if term != THE_FACT]
        numbered = map_names(pattern, lambda name: f"${self._numbers[name]}")
        if taken:
            numbered["wanted"] = list(dict.fromkeys([*pattern.get("wanted", ()), *taken]))
        return numbered

    def _finds(self, way: _Way) -> dict[str, str]:
        return {self._numbers[name]: term for name, term in way.get("finds", {}).items()}

    def _branch(self, position: int, branch: written.Branch) -> Branch:
        found = self._usable(position, names_in(branch["goal"]))
        goal = _checked_goal(self._turn, branch["goal"], self._receiver, self._cited, found)
        if "patterns" in goal:
            goal = {**goal, "patterns": [self._numbered(it, branch) for it in goal["patterns"]]}
        else:
            goal = map_names(goal, lambda name: f"${self._numbers[name]}")
        pay = branch.get("reward")
        return Branch(
            goal=goal,
            finds=self._finds(branch),
            next=_next(self._stages, position, branch),
            reward=(pay["gold"], pay["rank"]) if pay else None,
            walks_away=branch.get("walks_away", False),
        )

    def _twist(self, position: int, twist: written.Twist) -> Twist:
        when, doubted = twist.get("when"), twist.get("doubted")
        if when is not None:
            check_pattern(self._turn, when, self._cited, self._usable(position, names_in(when)))
            when = self._numbered(when, twist)
        if doubted:
            self._usable(position, [doubted])
            doubted = self._numbers[doubted]
        return Twist(when, twist.get("after"), doubted, self._finds(twist), twist.get("next"))

    def _words(self, position: int) -> StageWords:
        stage = self._stages[position]

        def numbered(text: str, way: _Way | None = None) -> str:
            """What a way finds can be named in telling how it went."""
            names = FOUND_NAME.findall(text)
            self._usable(
                position, [it for it in names if not way or it not in way.get("finds", ())]
            )
            _need(all(self._kinds[it] in _THINGS for it in names), "Words cannot name a fact.")
            return FOUND_NAME.sub(lambda name: f"{{${self._numbers[name[1]]}}}", text)

        branches = [
            BranchWords(
                it.get("name", f"branch_{number}"),
                numbered(it.get("task", "")),
                numbered(it.get("means", "")),
                numbered(it.get("outcome", ""), it),
            )
            for number, it in enumerate(stage["branches"], 1)
        ]
        twists = [numbered(it["text"], it) for it in stage.get("twists", ())]
        text = numbered(stage.get("text", ""))
        return StageWords(stage.get("kind", "errand"), text, branches, twists)
