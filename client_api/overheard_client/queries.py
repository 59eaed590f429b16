"""Chainable queries over the facts that an agent holds."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from overheard_client.alibis import alibis
from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.protocol.matcher import answers, matches, proves
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.things import Item, Thing

# To look through so many costs less than to bring the index of values up to date.
_FEW = 8


class Facts:
    """Facts in the order in which the agent last learnt something of each. Queries are lazy:

    me.facts.of("Steal").where(target=me).showing("agent").newest()
    """

    def __init__(
        self,
        memory: Memory,
        patterns: tuple[Pattern, ...] = (),
        tests: tuple[Callable[[Fact], object], ...] = (),
    ) -> None:
        self._memory, self._patterns, self._tests = memory, patterns, tests

    def matching(self, pattern: Pattern) -> "Facts":
        return Facts(self._memory, (*self._patterns, pattern), self._tests)

    def filter(self, test: Callable[[Fact], object]) -> "Facts":
        return Facts(self._memory, self._patterns, (*self._tests, test))

    def of(self, *predicates: str) -> "Facts":
        for name in predicates:
            if name not in self._memory.predicates:
                known = ", ".join(self._memory.predicates)
                raise ValueError(f"There is no predicate {name!r}. There are: {known}.")
        return self.matching({"predicates": list(predicates)})

    def where(self, **terms: Any) -> "Facts":
        """With these terms visible and equal to these objects, ids or numbers."""
        values = {term: getattr(value, "id", value) for term, value in terms.items()}
        return self.matching({"terms": values})._naming(values.values())

    def about(self, *things: Thing) -> "Facts":
        ids = [thing.id for thing in things]
        return self.matching({"involving": ids})._naming(ids)

    def _naming(self, values: Iterable[Any]) -> "Facts":
        """With these very items, where a pattern would take their look-alikes too."""
        things = self._memory.things
        ids = [v for v in values if isinstance(v, str) and isinstance(things.get(v), Item)]
        if not ids:
            return self
        return self.filter(lambda fact: all(id in fact.copy["terms"].values() for id in ids))

    def showing(self, *terms: str) -> "Facts":
        return self.matching({"wanted": list(terms)})

    def hiding(self, *terms: str) -> "Facts":
        """With all of these terms masked or, given none, with any."""
        return self.filter(lambda fact: fact.masked and {*terms} <= {*fact.masked})

    def since(self, time: float) -> "Facts":
        return self.matching({"since": time})

    def hearsay(self) -> "Facts":
        return self.filter(lambda fact: fact.is_hearsay)

    def disputed(self) -> "Facts":
        """With an account that contradicts what the agent goes by."""
        return self.filter(lambda fact: "accounts" in fact.copy and fact.is_disputed)

    def alibis(self, deed: Fact, within: float = 0) -> list[Fact]:
        """Those that put the deed's `agent` in another room at its `time`.

        That is the holder's last sight of them, if it then stayed in the room with them. `within`
        adds any fact, hearsay too, that has them elsewhere within so many seconds.
        """
        return list(filter(self._admits, alibis(self._memory, deed, within)))

    def crimes(self) -> "Facts":
        return self.filter(_is_crime)

    def answering(self, pattern: Pattern) -> "Facts":
        """Those that the server would take as an answer, even a partial one."""
        fitting = self.matching({**pattern, "wanted": []})
        return fitting.filter(lambda fact: answers(pattern, fact.copy, self._memory))

    def proving(self, goal: Goal) -> "Facts":
        patterns = goal.get("patterns", [])
        narrowed = self.matching(patterns[0]) if len(patterns) == 1 else self
        return narrowed.filter(lambda fact: proves(goal, fact.copy, self._memory))

    def get(self, id: str) -> Fact | None:
        fact = self._memory.facts.get(id)
        return fact if fact and self._admits(fact) else None

    def newest(self) -> Fact | None:
        return next(filter(self._admits, reversed(self._candidates().values())), None)

    def __iter__(self) -> Iterator[Fact]:
        # A copy, since updates may arrive while the caller awaits inside its loop.
        return filter(self._admits, list(self._candidates().values()))

    def __reversed__(self) -> Iterator[Fact]:
        return filter(self._admits, list(reversed(self._candidates().values())))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return self.newest() is not None

    def _admits(self, fact: Fact) -> bool:
        copy, memory = fact.copy, self._memory
        for pattern in self._patterns:
            if not matches(pattern, copy, memory):
                return False
        return not self._tests or all(test(fact) for test in self._tests)

    def _candidates(self) -> dict[str, Fact]:
        """The smallest index that holds every match."""
        memory = self._memory
        indexes = [memory.crimes if _is_crime in self._tests else memory.facts]
        for pattern in self._patterns:
            if len(predicates := pattern.get("predicates", [])) == 1:
                indexes.append(memory.by_predicate[predicates[0]])
            if (id := pattern.get("fact")) is not None:
                indexes.append({id: memory.facts[id]} if id in memory.facts else {})
        smallest = min(indexes, key=len)
        for pattern in self._patterns if len(smallest) > _FEW else ():
            for value in (*pattern.get("terms", {}).values(), *pattern.get("involving", ())):
                if isinstance(value, str):
                    index = memory.by_value.get(memory.index_key(value), {})
                    smallest = index if len(index) < len(smallest) else smallest
        return smallest


def _is_crime(fact: Fact) -> bool:
    return fact.is_crime
