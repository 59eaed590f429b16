"""Filling in a kind's lines, so that no receiver hears one version twice running."""

import re
from collections.abc import Collection, Sequence

from overheard_bots.knowledge.limits import MOST_PEOPLE, trim
from overheard_bots.quests.arcs.names import Brief, Names, Unknown, look_up
from overheard_bots.retelling import retell
from overheard_client import Fact, Item, Person, Room

SLOT = re.compile(r"\{(\w+(?:\.\w+)*)\}")
DEED = ".deed"
_LINES_KEPT = 400


class LineHistory:
    """When each version of a line was last used, for anybody and for each receiver."""

    def __init__(self) -> None:
        self._uses = 0
        self._last: dict[str, int] = {}
        self._heard: dict[Person, dict[str, int]] = {}
        self._held: dict[Person, Sequence[str]] = {}

    def age(self, version: str, receiver: Person) -> tuple[int, int]:
        """Lower is longer ago."""
        return self._heard.get(receiver, {}).get(version, 0), self._last.get(version, 0)

    def hold(self, versions: Sequence[str], receiver: Person) -> None:
        """The lines of a proposal, which count as used only if it is offered."""
        self._held[receiver] = versions
        trim(self._held, MOST_PEOPLE)

    def note_offer(self, receiver: Person) -> None:
        heard = self._heard.setdefault(receiver, {})
        # The earliest lines are the likeliest to be read, so they count as the latest used.
        for version in reversed(self._held.pop(receiver, ())):
            self._uses += 1
            heard[version] = self._last[version] = self._uses
        trim(heard, _LINES_KEPT, heard.__getitem__)
        trim(self._heard, MOST_PEOPLE)


class Teller:
    """The words of one quest. It keeps what they name, and the facts that they rest on."""

    def __init__(self, brief: Brief, history: LineHistory) -> None:
        self._brief, self._history = brief, history
        self.used: list[str] = []
        self.named: list[Person | Item] = []
        self.basis: list[Fact] = []
        self._labels: dict[Unknown, str] = {}

    def label(self, unknown: Unknown) -> str:
        """Its name in the quest, where two kinds may each have had their own "thief"."""
        return self._labels.setdefault(unknown, f"found{len(self._labels) + 1}")

    def line(
        self,
        versions: Sequence[str],
        names: Names,
        found: Collection[Unknown] = (),
        spoken: bool = False,
    ) -> str:
        """Of those that can be filled, the one heard longest ago. The giver says it if `spoken`."""
        receiver, rng = self._brief.receiver, self._brief.giver.rng
        shuffled = rng.sample(list(versions), len(versions))
        shuffled.sort(key=lambda it: (it in self.used, self._history.age(it, receiver)))
        fitting = []
        for version in shuffled:
            basis: list[Fact] = []
            slots = {path: self._value(names, path, basis) for path in SLOT.findall(version)}
            if all(it in found if isinstance(it, Unknown) else it for it in slots.values()):
                fitting.append((version, slots, basis))
        if not fitting:
            return ""
        # A line that was written about somebody else seldom reads well with "you" in it.
        version, slots, basis = min(fitting, key=lambda it: receiver in it[1].values())
        self.used.append(version)
        self.basis += basis
        return self._filled(version, slots, spoken)

    def shared(self, key: str, names: Names, found: Collection[Unknown] = ()) -> str:
        """A line of the giver's voice that belongs to no one kind."""
        return self.line(self._brief.giver.voice.versions(key), names, found, spoken=True)

    def _value(self, names: Names, path: str, basis: list[Fact]) -> object:
        value = look_up(self._brief, names, path.removesuffix(DEED), basis)
        return value if isinstance(value, Fact) == path.endswith(DEED) else None

    def _filled(self, version: str, slots: dict[str, object], spoken: bool) -> str:
        said = SLOT.sub(lambda slot: self._words(slots[slot[1]], spoken), version)
        return re.sub(r"(^|[.!?] )([a-z])", lambda it: it[1] + it[2].upper(), said)

    def _words(self, value: object, spoken: bool) -> str:
        brief = self._brief
        if isinstance(value, Unknown):
            return f"{{${self.label(value)}}}"
        if isinstance(value, Fact):
            return retell(value, brief.giver.me if spoken else None, brief.receiver)
        if value == brief.receiver:
            return "you"
        if value == brief.giver.me and spoken:
            return "me"
        if isinstance(value, Person | Item):
            self.named.append(value)
        return value.mention if isinstance(value, Person | Item | Room) else str(value)
