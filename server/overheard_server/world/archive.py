"""A world's history, as pages that can leave memory once the store has them.

A page's name is its kind and a key, such as `facts:12`. Nothing here reads or writes a store:
a world that has none keeps every page.
"""

from collections import Counter, OrderedDict
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

ABSENT: Any = object()
# Pages by name. None is one that the store lacks.
Stored = Mapping[str, bytes | None]


class NotLoaded(BaseException):
    """Load these pages, and begin again. Nothing has changed.

    It is no Exception, so that a rule or a guard against faults cannot swallow it.
    """

    def __init__(self, names: list[str]) -> None:
        self.names = names


class PageKind(NamedTuple):
    """`decode` is given a page's key, and its bytes or None. `dropped` is told of one that goes."""

    decode: Callable[[str, bytes | None], Any]
    encode: Callable[[Any], bytes]
    dropped: Callable[[Any], None] | None = None


class Archive:
    def __init__(self) -> None:
        self.kinds: dict[str, PageKind] = {}
        # The least recently used first.
        self.pages = OrderedDict[str, Any]()
        # Since the last snapshot. These stay, as do those that are pinned.
        self.changed: set[str] = set()
        self._pins = Counter[str]()
        # While no page is in the store alone, one that is not here does not exist.
        self.is_whole = True
        self.read: Callable[[Collection[str]], Stored] = dict.fromkeys
        # Whether the work in hand can be begun again. If not, it waits here for a missing page.
        self.may_restart = False
        self.blocking_reads = 0
        self.on_failed_wait: Callable[[Exception], None] = lambda error: None
        # While a step may yet be undone: each table, key and value that it has overwritten.
        self.overwritten: list[tuple[dict[Any, Any], Any, Any]] | None = None

    def page(self, name: str) -> Any:
        try:
            self.pages.move_to_end(name)
        except KeyError:
            self.need([name])
        return self.pages[name]

    def edit(self, name: str) -> Any:
        page = self.page(name)
        self.changed.add(name)
        return page

    def add(self, name: str, page: object) -> None:
        self.pages[name] = page
        self.changed.add(name)

    def put(self, table: dict[Any, Any], key: object, value: object) -> None:
        """Write to a table in a page that is being edited, so that a step can be undone."""
        if self.overwritten is not None:
            self.overwritten.append((table, key, table.get(key, ABSENT)))
        put(table, key, value)

    def find(self, id: str) -> Any:
        """What the directory has under the id of a fact, an item or a quest. None if nothing."""
        return self.pages.get(f"id:{id}") if self.is_whole else self.page(f"id:{id}")

    def need(self, names: Iterable[str]) -> None:
        """Asking for many at once saves going to the store for each."""
        if not (missing := [name for name in names if name not in self.pages]):
            return
        if self.is_whole:
            self.admit(dict.fromkeys(missing))
        elif self.may_restart:
            raise NotLoaded(missing)
        else:
            self._wait_for(missing)

    def _wait_for(self, names: list[str]) -> None:
        self.blocking_reads += 1
        try:
            self.admit(self.read(names))
        except Exception as error:
            self.on_failed_wait(error)
            raise

    def admit(self, stored: Stored) -> None:
        """One that is here already may be newer, and stays."""
        for name, data in stored.items():
            if name not in self.pages:
                kind, _, key = name.partition(":")
                self.pages[name] = self.kinds[kind].decode(key, data)

    def take_changes(self) -> dict[str, bytes]:
        """For a snapshot. Pin them until it is stored."""
        changed, self.changed = self.changed & self.pages.keys(), set()
        kinds = self.kinds
        return {it: kinds[it.partition(":")[0]].encode(self.pages[it]) for it in sorted(changed)}

    def pin(self, names: Iterable[str]) -> None:
        """Pin a page before reading it, or a newer one could be stored and dropped meanwhile."""
        self._pins.update(names)

    def unpin(self, names: Iterable[str]) -> None:
        for name in names:
            self._pins[name] -= 1
            if not self._pins[name]:
                del self._pins[name]
                # Anybody can make up ids, and looking for them must not push real pages out.
                if self.pages.get(name, ABSENT) is None:
                    del self.pages[name]

    def trim(self, most: int, in_use: Collection[str]) -> None:
        """Drop the least recently used, of those that can go, until `most` of those are left."""
        kept = self.changed | self._pins.keys()
        spare = [name for name in self.pages if name not in kept and name not in in_use]
        for name in spare[: max(len(spare) - most, 0)]:
            page, self.is_whole = self.pages.pop(name), False
            if dropped := self.kinds[name.partition(":")[0]].dropped:
                dropped(page)


def put(table: dict[Any, Any], key: object, value: object) -> None:
    if value is ABSENT:
        table.pop(key, None)
    else:
        table[key] = value


def whole_page(name: str, data: bytes | None) -> bytes:
    """For a kind of page that is asked for only if it was made."""
    if data is None:
        raise ValueError(f"the page {name} of the history is missing")
    return data
