"""Turning the goals and twists of a plan into the patterns that the server matches."""

from collections.abc import Sequence
from typing import Any

from overheard_bots.quests.arcs.kind_format import Match, Way
from overheard_bots.quests.arcs.names import Brief, Names, Unknown, look_up
from overheard_bots.quests.arcs.plan import PlannedStage, PlannedWay, match_of
from overheard_bots.quests.arcs.telling import Teller
from overheard_client import Fact, Goal, Item, Pattern, Person
from overheard_client.protocol.stages import name_in


class StageGoals:
    """It adds to the `teller` all that a pattern names, and the facts behind that."""

    def __init__(self, brief: Brief, teller: Teller, stages: Sequence[PlannedStage]) -> None:
        self._brief, self._teller, self._stages = brief, teller, stages

    def goal(self, way: PlannedWay, kind: Way) -> Goal:
        if match := match_of(kind):
            pattern = self.pattern(way, match)
            return {"proof": "deed" if kind.deed else "news", "patterns": [pattern]}
        return {"proof": "item", "item": self._values(way.names, [kind.item])[0]}

    def _values(self, names: Names, written: Sequence[object], are_used: bool = True) -> list[Any]:
        """What is only excluded says nothing of anybody, and so needs no fact behind it."""
        values, teller = [], self._teller
        for one in written:
            path, basis = name_in(one), teller.basis if are_used else None
            value = look_up(self._brief, names, path, basis) if path else one
            for it in value if isinstance(value, list) else [value]:
                if isinstance(it, Fact):
                    teller.basis.append(it)
                elif isinstance(it, Person | Item) and are_used:
                    teller.named.append(it)
                label = f"${teller.label(it)}" if isinstance(it, Unknown) else None
                value_or_id: object = getattr(it, "id", it)
                values.append(label or value_or_id)
        return list(dict.fromkeys(values))

    def _picked_beside(self, way: PlannedWay, term: str) -> list[Person]:
        """Those picked to go with the person who is to be found, and who must be somebody else."""
        sought = [unknown for unknown, it in way.finds.items() if it == term and not unknown.fact]
        return [
            stage.names[name]
            for stage in self._stages
            if any(unknown in stage.names.values() for unknown in sought)
            for name, conditions in stage.kind.where.items()
            if conditions.startswith("person")
        ]

    def pattern(self, way: PlannedWay, match: Match) -> Pattern:
        me, names, sought = self._brief.giver.me, way.names, set(way.finds.values())
        terms = {
            t: self._values(names, [it])[0] for t, it in match.terms.items() if t not in sought
        }
        none_of = {term: self._values(names, it, False) for term, it in match.none_of.items()}
        # Whoever is found must be somebody that the receiver could be sent to.
        leaders = self._brief.giver.kb.leaders.values()
        for term in sorted(sought & {"agent", "target"}):
            others = self._picked_beside(way, term)
            people = (it.id for it in (self._brief.receiver, me, *leaders, *others))
            none_of[term] = list(dict.fromkeys([*none_of.get(term, ()), *people]))
        parts: dict[str, Any] = {
            "predicates": list(match.predicates),
            "fact": match.fact and self._values(names, [match.fact])[0],
            "terms": terms,
            "none_of": none_of,
            "at_least": match.at_least,
            "faction": {term: self._brief.factions(it) for term, it in match.faction.items()},
            "involving": self._values(names, match.involving),
            "wanted": [*match.wanted, *(term for term in match.terms if term in sought)],
        }
        pattern: Any = {part: value for part, value in parts.items() if value}
        if match.contraband is not None:
            pattern["contraband"] = match.contraband
        if not match.fact:
            pattern["since"] = round(max(me.now - (match.within or 0), 0), 3)
        return pattern  # type: ignore[no-any-return]
