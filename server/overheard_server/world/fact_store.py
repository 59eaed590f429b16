"""Every fact, in the order of making, in the archive's pages.

A fact is kept as bytes, so that a page gives the garbage collector little to walk, and needs
little parsing when it is loaded.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import overload

import orjson

from overheard_client.protocol.messages import Term
from overheard_server.world.archive import Archive, PageKind, whole_page
from overheard_server.world.facts import Fact, Predicate, Witnesses

FACTS_A_PAGE = 64
# The facts that were last read stay unpacked, up to this many.
UNPACKED = 10_000
# Once pages leave memory, only so many of the newest may. Or a reader of old history would fill
# the cache again and again, and everybody would wait while the collector walked it.
RECENT = 50_000
# A fact this long has a hundred witnesses or so.
_CROWDED_BYTES = 500

# A copy that was told or improved: its mask, source, `seen` and position. Then, if it has accounts,
# the JSON of the mask and `seen` of what the holder saw, or null, and of the copy that it goes by.
Later = tuple[int, str | None, float | None, int, str | None]


def later_key(fact: int, agent: int) -> int:
    return fact << 32 | agent


def page_name(fact: int) -> str:
    return f"facts:{fact // FACTS_A_PAGE}"


@dataclass(slots=True)
class FactPage:
    """Each record is the JSON of a fact's id, step, author, predicate, values and witnesses."""

    ids: list[str] = field(default_factory=list)
    records: list[bytes] = field(default_factory=list)
    later: dict[int, Later] = field(default_factory=dict)


def _encode(page: FactPage) -> bytes:
    return b"\n".join([orjson.dumps([page.ids, list(page.later.items())]), *page.records])


class FactStore(Sequence[Fact]):
    def __init__(self, predicates: Mapping[str, Predicate], archive: Archive) -> None:
        self._predicates, self._archive = predicates, archive
        self.made = 0
        # Of the facts whose pages are in memory.
        self._numbers: dict[str, int] = {}
        self._unpacked: dict[int, Fact] = {}
        archive.kinds["facts"] = PageKind(self._decode, _encode, self._dropped)

    def add(
        self,
        id: str,
        step: int,
        author: str | None,
        predicate: str,
        values: Sequence[Term],
        witnesses: Witnesses,
    ) -> Fact:
        number, declared = self.made, self._predicates[predicate]
        # orjson's result keeps its whole buffer, which is 1 kB at the least.
        record = bytes(memoryview(orjson.dumps((id, step, author, predicate, values, witnesses))))
        if not number % FACTS_A_PAGE:
            self._archive.add(page_name(number), FactPage())
        page = self._archive.edit(page_name(number))
        page.ids.append(id)
        page.records.append(record)
        self._numbers[id], self.made = number, number + 1
        return Fact(id, number, step, author, declared, values, witnesses)

    def take_back(self, made: int) -> None:
        """Undo the making of all but so many."""
        while self.made > made:
            self.made = number = self.made - 1
            page = self.page(number)
            page.records.pop()
            del self._numbers[page.ids.pop()]
            self._unpacked.pop(number, None)
            if not page.ids:
                del self._archive.pages[page_name(number)]

    def page(self, number: int) -> FactPage:
        """That holds this fact."""
        page: FactPage = self._archive.page(page_name(number))
        return page

    def number(self, id: str) -> int | None:
        if (number := self._numbers.get(id)) is None:
            found = self._archive.find(id) if id else None
            return found if isinstance(found, int) else None
        return number

    def pages_in_memory(self, ids: Iterable[str]) -> set[str]:
        return {page_name(self._numbers[id]) for id in ids if id in self._numbers}

    def need(self, ids: Iterable[str]) -> None:
        """Load these facts, if there are such, all at once."""
        if not self._archive.is_whole and (
            missing := {it for it in ids if it not in self._numbers}
        ):
            self._archive.need(f"id:{id}" for id in missing)
            numbers = map(self.number, missing)
            self._archive.need({page_name(it) for it in numbers if it is not None})

    def ids_from(self, first: int) -> dict[str, int]:
        """With their numbers."""
        starts = range(first - first % FACTS_A_PAGE, self.made, FACTS_A_PAGE)
        numbered = (it for start in starts for it in zip(self.page(start).ids, count(start)))
        return {id: number for id, number in numbered if number >= first}

    def numbered(self, number: int) -> Fact:
        fact = self._unpacked.get(number)
        if fact is None:
            record = self.page(number).records[number % FACTS_A_PAGE]
            id, step, author, predicate, values, witnesses = orjson.loads(record)
            fact = Fact(id, number, step, author, self._predicates[predicate], values, witnesses)
            if self._archive.is_whole or number >= self.made - RECENT:
                if len(self._unpacked) >= UNPACKED:
                    self._unpacked.clear()
                self._unpacked[number] = fact
        return fact

    def as_known_to(self, number: int, agent: int) -> Fact:
        """The fact, perhaps with no witness but this agent: a crowd is slow to unpack.

        It searches the JSON of the witnesses, `[[mask,[agent,agent]],[mask,[agent]]]`, as bytes.
        """
        if fact := self._unpacked.get(number):
            return fact
        record = self.page(number).records[number % FACTS_A_PAGE]
        if len(record) < _CROWDED_BYTES or not record.endswith(b"]]]]"):
            return self.numbered(number)
        head, _, groups = record[:-4].rpartition(b",[[")
        id, step, author, predicate, values = orjson.loads(head + b"]")
        witnesses: Witnesses = []
        for group in groups.split(b"]],["):
            mask, _, agents = group.partition(b",[")
            if b",%d," % agent in b",%b," % agents:
                witnesses.append((int(mask), [agent]))
        return Fact(id, number, step, author, self._predicates[predicate], values, witnesses)

    def _decode(self, key: str, data: bytes | None) -> FactPage:
        head, *records = whole_page(f"facts:{key}", data).split(b"\n")
        ids, later = orjson.loads(head)
        self._numbers.update(zip(ids, count(int(key) * FACTS_A_PAGE)))
        return FactPage(ids, records, {key: tuple(row) for key, row in later})

    def _dropped(self, page: FactPage) -> None:
        for id in page.ids:
            self._unpacked.pop(self._numbers.pop(id), None)

    def __len__(self) -> int:
        return self.made

    @overload
    def __getitem__(self, at: int) -> Fact: ...
    @overload
    def __getitem__(self, at: slice) -> list[Fact]: ...
    def __getitem__(self, at: int | slice) -> Fact | list[Fact]:
        numbers = range(self.made)[at]
        if isinstance(numbers, int):
            return self.numbered(numbers)
        return [self.numbered(number) for number in numbers]


class ById(Mapping[str, Fact]):
    def __init__(self, facts: FactStore) -> None:
        self._facts = facts

    def __getitem__(self, id: str) -> Fact:
        if (number := self._facts.number(id)) is None:
            raise KeyError(id)
        return self._facts.numbered(number)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and self._facts.number(id) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts.ids_from(0))

    def __len__(self) -> int:
        return len(self._facts)
