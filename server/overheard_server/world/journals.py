"""An agent's journal: the numbers of its facts, in the order in which it got them."""

import sys
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import overload

from overheard_server.world.archive import Archive, PageKind, whole_page

ENTRIES_A_PAGE = 512


class Journal(Sequence[int]):
    """The first `filed` entries are in the archive's pages, and the rest are the `tail`."""

    __slots__ = ("_agent", "_archive", "filed", "tail")

    def __init__(self, archive: Archive, agent: int) -> None:
        self._archive, self._agent = archive, agent
        self.filed, self.tail = 0, array("I")

    def page_names(self, positions: range) -> list[str]:
        first, last = sorted((positions[0], positions[-1])) if positions else (0, -1)
        pages = range(first // ENTRIES_A_PAGE, min(last, self.filed - 1) // ENTRIES_A_PAGE + 1)
        return list(map(self._name, pages))

    def file_whole_pages(self) -> None:
        while len(self.tail) >= ENTRIES_A_PAGE:
            self._archive.add(self._name(self.filed // ENTRIES_A_PAGE), self.tail[:ENTRIES_A_PAGE])
            del self.tail[:ENTRIES_A_PAGE]
            self.filed += ENTRIES_A_PAGE

    def _name(self, page: int) -> str:
        return f"journal:{self._agent}:{page}"

    def __len__(self) -> int:
        return self.filed + len(self.tail)

    def __iter__(self) -> Iterator[int]:
        pages = map(self._archive.page, self.page_names(range(self.filed)))
        return chain(chain.from_iterable(pages), self.tail)

    @overload
    def __getitem__(self, at: int) -> int: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[int]: ...
    def __getitem__(self, at: int | slice) -> int | Sequence[int]:
        if isinstance(at, slice):
            return [self[it] for it in range(len(self))[at]] if self.filed else self.tail[at]
        if at >= self.filed:
            return self.tail[at - self.filed]
        if at < 0:
            return self[range(len(self))[at]]
        page: array[int] = self._archive.page(self._name(at // ENTRIES_A_PAGE))
        return page[at % ENTRIES_A_PAGE]


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _decode(key: str, data: bytes | None) -> "array[int]":
    return _little_endian(array("I", whole_page(f"journal:{key}", data)))


def _encode(page: "array[int]") -> bytes:
    return _little_endian(page[:]).tobytes()


JOURNAL_PAGES = PageKind(_decode, _encode)
