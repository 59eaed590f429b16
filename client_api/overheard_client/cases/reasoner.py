"""What follows from some clues, by a SAT solver. It is given only what a detective is."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, product

from pysat.examples.hitman import Hitman
from pysat.formula import IDPool
from pysat.solvers import Solver

from overheard_client.protocol.cases import Brief, Clue, Statement

_Clause = list[int]
_SOLVER = "glucose4"


class Reasoner:
    """Each method goes by all the clues that it has been given, or by those whose ids it names."""

    def __init__(self, brief: Brief, clues: Iterable[Clue] = ()) -> None:
        self._brief, self._times = brief, range(len(brief["times"]))
        self._pool = IDPool()
        self._solver = Solver(_SOLVER, [*self._roles(), *self._whereabouts(), *self._deeds()])
        # Each clue holds only while its switch is assumed, so one solver serves for every subset.
        self._switches: dict[str, int] = {}
        self.add(clues)

    def add(self, clues: Iterable[Clue]) -> None:
        for clue in clues:
            if clue["id"] not in self._switches:
                switch = self._switches[clue["id"]] = self._is("clue", clue["id"])
                self._solver.append_formula([[-switch, *it] for it in self._meaning(clue)])

    def suspects(self, ids: Iterable[str] | None = None) -> list[str]:
        """Those who could still be the culprit."""
        given = self._given(ids)
        return [it for it in self._brief["suspects"] if self._can(given, self._is("culprit", it))]

    def deed_times(self, suspect: str) -> tuple[list[int], list[int]]:
        """When they could have taken the item, and when they could have used it."""
        given = [*self._given(None), self._is("culprit", suspect)]
        return (
            [time for time in self._times if self._can(given, self._is("taken", time))],
            [time for time in self._times if self._can(given, self._is("used", time))],
        )

    def may_have_secret(self, suspect: str) -> bool:
        return self._can(self._given(None), self._is("keeper", suspect))

    def shortest_proof(self, culprit: str, most: int) -> list[str] | None:
        """The fewest clues that rule out everybody else, unless that takes more than `most`.

        Any evening on which another is guilty breaks some clues, and a proof has one of those. So
        it tries the smallest set that has one for each such evening found so far.
        """
        innocent = -self._is("culprit", culprit)
        if self._can(self._given(None), innocent):
            return None
        with Hitman(solver=_SOLVER, htype="sorted") as smallest:
            tried: list[str] = []
            while len(tried) <= most:
                if not self._can(self._given(tried), innocent):
                    return [id for id in self._switches if id in tried]
                while self._can(self._given(tried), innocent):
                    smallest.hit(broken := self._broken_by_an_evening(tried, innocent))
                    tried += broken
                tried = smallest.get()
        return None

    def ruling_out(self, suspect: str, ids: Collection[str]) -> list[str]:
        """The fewest of a proof's clues that do so."""
        guilty = self._is("culprit", suspect)
        subsets = (it for size in range(len(ids) + 1) for it in combinations(ids, size))
        return list(next(it for it in subsets if not self._can(self._given(it), guilty)))

    def _broken_by_an_evening(self, kept: list[str], *assumed: int) -> list[str]:
        """Of an evening that keeps these clues, and as many more as it can."""
        given, broken = [*assumed, *self._given(kept)], []
        for id, switch in self._switches.items():
            if self._can(given, switch):
                given.append(switch)
            else:
                broken.append(id)
        return broken

    def _given(self, ids: Iterable[str] | None) -> list[int]:
        return [self._switches[id] for id in (self._switches if ids is None else ids)]

    def _can(self, given: list[int], also: int) -> bool:
        return bool(self._solver.solve([*given, also]))

    def _is(self, *proposition: str | int) -> int:
        variable: int = self._pool.id(proposition)
        return variable

    # The rules that a detective is told, as clauses.

    def _roles(self) -> Iterator[_Clause]:
        brief, suspects, is_ = self._brief, self._brief["suspects"], self._is
        roles = {"culprit": True, "keeper": brief["secret"], "accomplice": brief["accomplice"]}
        for role, is_filled in roles.items():
            holders = [is_(role, it) for it in suspects]
            yield from _exactly_one(holders) if is_filled else ([-it] for it in holders)
        for suspect in suspects:
            yield from _at_most_one([is_(role, suspect) for role in roles])
            # The one with a secret slips away alone, and lies about that half-hour only.
            yield from _at_most_one([is_("slipped", suspect, time) for time in self._times])
            for time in self._times:
                slipped = is_("slipped", suspect, time)
                yield [-slipped, is_("keeper", suspect)]
                yield [-slipped, *(is_("alone", suspect, time, it) for it in brief["rooms"])]

    def _whereabouts(self) -> Iterator[_Clause]:
        suspects, rooms, is_ = self._brief["suspects"], self._brief["rooms"], self._is
        for suspect, time in product(suspects, self._times):
            yield from _exactly_one([is_("in", suspect, time, room) for room in rooms])
            for room in rooms:
                alone = is_("alone", suspect, time, room)
                for other in suspects:
                    there = is_("in", other, time, room)
                    yield [-alone, there if other == suspect else -there]

    def _deeds(self) -> Iterator[_Clause]:
        brief, times, is_ = self._brief, self._times, self._is
        yield from _exactly_one([is_("taken", time) for time in times])
        yield from _exactly_one([is_("used", time) for time in times])
        yield from _exactly_one([is_("scene", room) for room in brief["scenes"]])
        yield [is_("taken", time) for time in brief["taken_in"]]
        for time in times:
            yield [-is_("used", time), *(is_("taken", it) for it in range(time))]
        if brief["used_at"] is not None:
            yield [is_("used", brief["used_at"])]
        for suspect, time in product(brief["suspects"], times):
            innocent = -is_("culprit", suspect)
            yield [innocent, -is_("taken", time), is_("alone", suspect, time, brief["taken_from"])]
            for room in brief["scenes"]:
                elsewhere = [innocent, -is_("used", time), -is_("scene", room)]
                yield [*elsewhere, is_("alone", suspect, time, room)]

    def _meaning(self, clue: Clue) -> list[_Clause]:
        if clue["kind"] == "statement":
            excuses = [self._is("culprit", clue["speaker"])]
            if not clue["company"]:
                excuses.append(self._is("slipped", clue["speaker"], clue["time"]))
            return [[*excuses, *it] for it in self._claims(clue)]
        if clue["kind"] == "person":
            keeper = self._is("keeper", clue["suspect"])
            return [[keeper if clue["secret"] else -keeper]]
        scene = self._is("scene", clue["room"])
        if clue["used_at"] is None:
            return [[-scene]]
        return [[scene], [self._is("used", clue["used_at"])]]

    def _claims(self, said: Statement) -> Iterator[_Clause]:
        is_, speaker, time = self._is, said["speaker"], said["time"]
        for suspect in self._brief["suspects"]:
            there = is_("in", suspect, time, said["room"])
            if suspect in said["company"]:
                yield [there, is_("accomplice", speaker)]
                yield [there, is_("culprit", suspect)]
            else:
                yield [there if suspect == speaker else -there]
        if said["item_there"] is not None:
            fitting = self._times[time + 1 :] if said["item_there"] else self._times[:time]
            yield [is_("taken", it) for it in fitting]


def _at_most_one(variables: list[int]) -> Iterator[_Clause]:
    return ([-one, -other] for one, other in combinations(variables, 2))


def _exactly_one(variables: list[int]) -> Iterator[_Clause]:
    yield variables
    yield from _at_most_one(variables)
