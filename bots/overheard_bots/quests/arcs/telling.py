"""Filling in a kind's lines, so that no receiver hears one version twice running."""

import re
from collections.abc import Collection, Sequence

from overheard_bots.knowledge.limits import MOST_PEOPLE, trim
from overheard_bots.quests.arcs.kind_lines import KindLines
from overheard_bots.quests.arcs.names import Brief, Names, Unknown, look_up
from overheard_bots.retelling import myself, retell, you
from overheard_client import Fact, Item, Person, Room
from overheard_client.fact_words import word
from overheard_client.words import Line, Noun
from overheard_client.words.catalogue import Argument
from overheard_client.words.sources import variable

DEED = ".deed"
_SENTENCE_START = re.compile(r"(?:^|[.!?] )[¿¡]?\w")
_LINES_KEPT = 400


class LineHistory:
    """When each version of a line was last used, for anybody and for each receiver."""

    def __init__(self) -> None:
        self._uses = 0
        self._last: dict[Line, int] = {}
        self._heard: dict[Person, dict[Line, int]] = {}
        self._held: dict[Person, Sequence[Line]] = {}

    def age(self, version: Line, receiver: Person) -> tuple[int, int]:
        """Lower is longer ago."""
        return self._heard.get(receiver, {}).get(version, 0), self._last.get(version, 0)

    def hold(self, versions: Sequence[Line], receiver: Person) -> None:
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

    def __init__(self, brief: Brief, lines: KindLines, history: LineHistory) -> None:
        self._brief, self.lines, self._history = brief, lines, history
        self._used: list[Line] = []
        self.named: list[Person | Item] = []
        self.basis: list[Fact] = []
        self._labels: dict[Unknown, str] = {}

    def label(self, unknown: Unknown) -> str:
        """Its name in the quest, where two kinds may each have had their own "thief"."""
        return self._labels.setdefault(unknown, f"found{len(self._labels) + 1}")

    def finish(self) -> None:
        self._history.hold(self._used, self._brief.receiver)

    def line(
        self,
        versions: Sequence[Line],
        names: Names,
        found: Collection[Unknown] = (),
        spoken: bool = False,
    ) -> str:
        """Of those that can be filled, the one heard longest ago. The giver says it if `spoken`."""
        receiver, rng = self._brief.receiver, self._brief.giver.rng
        shuffled = rng.sample(list(versions), len(versions))
        shuffled.sort(key=lambda it: (it in self._used, self._history.age(it, receiver)))
        fitting = []
        for version in shuffled:
            basis: list[Fact] = []
            slots = {name: self._value(names, name, basis) for name in version.variables}
            if all(it in found if isinstance(it, Unknown) else it for it in slots.values()):
                fitting.append((version, slots, basis))
        if not fitting:
            return ""
        # A line that was written about somebody else seldom reads well with "you" in it.
        version, slots, basis = min(fitting, key=lambda it: receiver in it[1].values())
        self._used.append(version)
        self.basis += basis
        return self._filled(version, slots, spoken)

    def shared(
        self, key: str, names: Names, found: Collection[Unknown] = (), spoken: bool = False
    ) -> str:
        """A line of the giver's voice that belongs to no one kind."""
        return self.line(self._brief.giver.voice.versions(key), names, found, spoken)

    def _value(self, names: Names, slot: str, basis: list[Fact]) -> object:
        """A message has the slot {loot.holder} as $loot-holder, and spells it in ASCII."""
        name, *parts = slot.split("-")
        if name not in names:
            name = next((it for it in names if variable(it) == name), name)
        path = ".".join([name, *parts])
        value = look_up(self._brief, names, path.removesuffix(DEED), basis)
        return value if isinstance(value, Fact) == path.endswith(DEED) else None

    def _filled(self, version: Line, slots: dict[str, object], spoken: bool) -> str:
        arguments = {name: self._words(name, value, spoken) for name, value in slots.items()}
        said = self.lines.catalogue.say(version, arguments)
        return _SENTENCE_START.sub(lambda it: it[0].upper(), said)

    def _words(self, slot: str, value: object, spoken: bool) -> Argument:
        me, receiver = self._brief.giver.me, self._brief.receiver
        if isinstance(value, Unknown):
            return Noun(f"{{${self.label(value)}}}")
        if isinstance(value, Fact):
            return retell(value, me, receiver, spoken)
        if value == receiver:
            return you(me.catalogue, receiver)
        if value == me and spoken:
            return myself(me.catalogue, me)
        if isinstance(value, Person | Item):
            self.named.append(value)
        if isinstance(value, Person | Item | Room):
            return value.mention
        if isinstance(value, int | float):
            return value
        return word(me.catalogue, slot.rpartition("-")[2], str(value))
