"""Breaking a kind of quest down into stages, against what its giver does not know.

A need is met by any kind that `brings` it, whose own needs are met in turn.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from overheard_bots.quests.arcs.conditions import is_disputed, is_met_already
from overheard_bots.quests.arcs.grounds import Grounding, groundings, with_conditions
from overheard_bots.quests.arcs.kind_format import BranchKind, Kind, Match, TwistKind, Way
from overheard_bots.quests.arcs.names import GROUPS, Brief, Names, Unknown, look_up
from overheard_bots.quests.arcs.plan import (
    Plan,
    PlannedStage,
    PlannedWay,
    goes_on,
    in_order,
    match_of,
    names_used,
)
from overheard_client import Fact, Item
from overheard_client.bot_lines import Place
from overheard_client.protocol.stages import THE_FACT, name_in

OPTIONAL = "maybe "
# How often a need that is optional is taken up.
_DETOUR_CHANCE = 0.95
DEEPEST = 6
_GROUNDINGS_WEIGHED, _GROUNDINGS_TRIED = 6, 2
_KIND_EFFORT = 20
_POWERS = ("steal", "assault", "arrest", "confiscate", "interrogate")


def is_able(brief: Brief, way: Way) -> bool:
    """Whether the receiver has the powers that it takes."""
    deeds = [it.lower() for it in way.deed.predicates] if way.deed else []
    needed = {*way.powers, *(it for it in deeds[:1] if it in _POWERS)}
    return needed <= {*brief.powers_of(brief.receiver)}


class Planner:
    def __init__(
        self, brief: Brief, kinds: Mapping[str, Kind], weights: Mapping[str, float]
    ) -> None:
        self._brief, self._kinds, self._weights = brief, kinds, weights
        self._rng = brief.giver.rng
        # The server lets only a leader's quest end far from its giver.
        self._may_end_away = brief.giver.me.leader

    def plan(self, name: str, grounding: Grounding, room: int) -> Plan | None:
        """Optional needs are left out once the quest has `room` stages."""
        plan = self._with_kind(name, grounding, Plan(room), 0)
        if not (plan and plan.stages):
            return None
        every = in_order(plan.stages)
        for n, twist in enumerate(self._kinds[name].twists):
            if twist.throughout and (turn := self._twist(name, n, grounding.names, Plan(1), 0)):
                for stage in every:
                    stage.twists.append(turn[0])
        return plan

    def _with_kind(self, name: str, grounding: Grounding, plan: Plan, depth: int) -> Plan | None:
        kind, names = self._kinds[name], dict(grounding.names)
        if not is_able(self._brief, kind):
            return None
        start, own = len(plan.stages), int(kind.has_stage)
        # Its own stage and what follows are counted before any detour is taken.
        later = sum(not need.startswith(OPTIONAL) for need in kind.then)
        plan = replace(plan, kinds=plan.kinds | {name}, room=plan.room - own - later)
        needs = [*self._doubts(grounding, names, plan), *kind.needs]
        result = self._with_needs(needs, names, plan, depth)
        if result and kind.has_stage:
            result = self._with_stage(name, Grounding(names, grounding.facts), result, depth)
            *earlier, last = result.stages[start:] if result else [None]
            for stage in filter(None, earlier):
                stage.serves = stage.serves or last
        if result is None:
            return None
        if len(result.stages) > start + own:
            result.stages[start].begins.insert(0, (name, names))
        return self._with_needs(kind.then, names, replace(result, room=result.room + later), depth)

    def _doubts(self, grounding: Grounding, names: Names, plan: Plan) -> list[str]:
        """A crime whose culprit is in dispute has to be made sure of."""
        crime = grounding.facts[0] if grounding.facts else None
        if not (crime and crime.culprits and is_disputed(self._brief, crime)):
            return []
        names["disputed"] = crime
        return [] if ("sure", crime) in plan.met | plan.pursued else ["sure $disputed"]

    def _with_needs(
        self, needs: Sequence[str], names: Names, plan: Plan, depth: int
    ) -> Plan | None:
        for need in needs:
            if plan.is_over:
                break
            is_optional = need.startswith(OPTIONAL)
            if is_optional and (plan.room <= 0 or self._rng.random() > _DETOUR_CHANCE):
                continue
            word, *paths = need.removeprefix(OPTIONAL).split()
            values = [self._argument(names, path[1:]) for path in paths]
            result = self._with_need(word, values, plan, depth + 1)
            if is_optional:
                plan = _as_detour(plan, result) if result and result.room >= 0 else plan
            elif result:
                plan = result
            else:
                return None
        return plan

    def _argument(self, names: Names, path: str) -> object:
        """A name that has no value yet is one for the need to find."""
        if path not in names and "." not in path:
            names[path] = Unknown(path)
        return look_up(self._brief, names, path)

    def _with_need(self, need: str, values: list[object], plan: Plan, depth: int) -> Plan | None:
        first = values[0] if values else None
        if None in values or depth > DEEPEST:
            return None
        if need == "know":
            if not isinstance(first, Unknown) or first in plan.found:
                return plan
            values = [first, first.fact]
        wish = frozenset([(need, first)])
        if wish <= plan.met or is_met_already(self._brief, need, first):
            return plan
        if need == "have" and isinstance(first, Item) and self._can_supply(first):
            return replace(plan, supplies=(*plan.supplies, first), met=plan.met | wish)
        if wish <= plan.pursued:
            return None
        result = self._bring(need, values, replace(plan, pursued=plan.pursued | wish), depth)
        return result and replace(result, met=result.met | wish, pursued=plan.pursued)

    def _bring(self, need: str, values: list[object], plan: Plan, depth: int) -> Plan | None:
        for name in self._bringing(need, plan):
            kind = self._kinds[name]
            parameters = [it[1:] for it in str(kind.brings).split()[1:]]
            given = {**self._brief.first_names(), **dict(zip(parameters, values, strict=False))}
            found = list(islice(groundings(self._brief, kind, given), _GROUNDINGS_WEIGHED))
            found.sort(key=lambda it: -self._brief.freshness(it.names))
            for grounding in found[:_GROUNDINGS_TRIED]:
                if not self._brief.effort.spend(_KIND_EFFORT):
                    return None
                if result := self._with_kind(name, grounding, plan, depth):
                    return result
        return None

    def _can_supply(self, item: Item) -> bool:
        giver = self._brief.giver
        return item in giver.me.inventory and giver.trusts_with_goods(self._brief.receiver)

    def _bringing(self, need: str, plan: Plan) -> list[str]:
        """In an order drawn by weight. No kind comes twice in one quest."""
        able = [
            name
            for name, kind in self._kinds.items()
            if kind.brings and kind.brings.split()[0] == need
            if name not in plan.kinds and self._weights[name] and is_able(self._brief, kind)
        ]
        return sorted(able, key=lambda name: self._rng.expovariate(self._weights[name]))

    def _with_stage(self, name: str, grounding: Grounding, plan: Plan, depth: int) -> Plan | None:
        kind = self._kinds[name]
        ways: Mapping[str, Way] = kind.branches or {name: kind}
        for way in ways.values():
            # A masked term that a goal names, and does not itself find, is a stage.
            for gap in self._gaps(way, grounding.names):
                if (known := self._with_need("know", [gap], plan, depth + 1)) is None:
                    return None
                plan = known
        if plan.is_over:
            return None
        options = (self._branch(name, *it, grounding, plan, depth) for it in ways.items())
        branches = [it for it in options if it]
        # The words of a choice would make no sense with only one branch left.
        is_hollow = len(branches) < min(len(ways), 2)
        if is_hollow or all(getattr(way.kind, "walks_away", False) for way, _, _ in branches):
            return None
        own_twists = (n for n, it in enumerate(kind.twists) if not it.throughout)
        turns = (self._twist(name, n, grounding.names, plan, depth) for n in own_twists)
        twists = [it for it in turns if it]
        facts = (*grounding.facts, *(fact for _, _, basis in branches for fact in basis))
        stage = PlannedStage(
            name,
            kind,
            grounding.names,
            facts,
            plan.found,
            [way for way, _, _ in branches],
            [way for way, _ in twists],
        )
        ways_out = [*((way, after) for way, after, _ in branches), *twists]
        going_on = [after for way, after in ways_out if goes_on(way)]
        found = frozenset.intersection(*(it.found for it in going_on)) if going_on else plan.found
        return replace(plan, stages=(*plan.stages, stage), found=found)

    def _gaps(self, way: Way, names: Names) -> Iterator[Unknown]:
        about = way.news and way.news.fact and look_up(self._brief, names, way.news.fact[1:])
        for name, term in names_used(way):
            value = names.get(name)
            is_gap = isinstance(value, Unknown) and value.fact is not None
            if is_gap and value and (value.fact, value.term) != (about, term):
                yield value

    def _finds(self, way: Way | TwistKind, names: Names, plan: Plan) -> dict[Unknown, str] | None:
        """What its pattern would find, or None if it uses a name that has no value."""
        match, finds = match_of(way), {}
        uses = [*names_used(way), *([(match.name, THE_FACT)] if match and match.name else [])]
        if sum(name in GROUPS for name, _ in uses) > 1 and not self._brief.knows_who_is_who():
            return None
        if match and not self._knows_its_games(match):
            return None
        for name, term in uses:
            value = self._argument(names, name) if term else look_up(self._brief, names, name)
            if isinstance(value, Unknown) and value not in plan.found:
                if term is None:
                    return None
                finds[value] = term
            elif value is None and name not in GROUPS:
                return None
        return finds

    def _knows_its_games(self, match: Match) -> bool:
        """A kind can spell out a station or a level of which its giver has never heard."""
        giver = self._brief.giver
        excluded = ((term, it) for term, values in match.none_of.items() for it in values)
        stated = [*match.terms.items(), *excluded]
        games = [(t, it) for t, it in stated if t in ("station", "level") and not name_in(it)]
        return not giver.me.about.get("stations") or all(giver.knows_of_game(*it) for it in games)

    def _branch(
        self, owner: str, name: str, way: Way, grounding: Grounding, plan: Plan, depth: int
    ) -> tuple[PlannedWay, Plan, tuple[Fact, ...]] | None:
        """With the plan as it would stand after it, and the facts that it alone rests on."""
        own = Grounding(grounding.names, ())
        then = way.if_met if isinstance(way, Kind) else way.then
        if isinstance(way, BranchKind):
            if not is_able(self._brief, way) or (way.walks_away and not self._may_end_away):
                return None
            narrowed = next(with_conditions(self._brief, way.where, own, own.names), None)
            if narrowed is None:
                return None
            own = narrowed
        place = ("branches", name) if isinstance(way, BranchKind) else ()
        planned = self._way(owner, place, way, own.names, then, plan, depth)
        return (*planned, own.facts) if planned else None

    def _twist(
        self, owner: str, n: int, names: Names, plan: Plan, depth: int
    ) -> tuple[PlannedWay, Plan] | None:
        twist = self._kinds[owner].twists[n]
        if not (twist.then or twist.carries_on or self._may_end_away):
            return None
        # It takes the stage's place, so it may have to meet the same need another way.
        afresh = replace(plan, pursued=frozenset())
        return self._way(owner, ("twists", n), twist, dict(names), twist.then, afresh, depth)

    def _way(
        self,
        owner: str,
        place: Place,
        way: Way | TwistKind,
        names: Names,
        then: Sequence[str],
        plan: Plan,
        depth: int,
    ) -> tuple[PlannedWay, Plan] | None:
        if (finds := self._finds(way, names, plan)) is None:
            return None
        start = replace(plan, stages=(), found=plan.found | {*finds})
        after = self._with_needs(then, names, start, depth)
        if after is None or after.supplies != plan.supplies:
            return None
        return PlannedWay(owner, place, way, names, finds, list(after.stages)), after


def _as_detour(before: Plan, after: Plan) -> Plan:
    """A detour that fails is skipped, so nothing later may count on it."""
    added = after.stages[len(before.stages) :]
    for stage in in_order(added):
        stage.detour_end = stage.detour_end or added[-1]
    return replace(after, found=before.found, met=before.met)
