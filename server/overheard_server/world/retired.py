"""Items that are gone and quests that no view lists, which leave memory at each snapshot."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar, overload

import orjson
from pydantic import TypeAdapter

from overheard_server.world.archive import Archive, PageKind
from overheard_server.world.personal import REFERENCE, Personal
from overheard_server.world.records import Item, Quest

T = TypeVar("T", Item, Quest)
D = TypeVar("D")
_ID_LENGTH = 12


@dataclass(slots=True)
class Retired:
    """An item with its serial, or a quest. The store adds the text that is a quest's `kind`."""

    item: Item | None = None
    serial: int | None = None
    quest: Quest | None = None
    kind: str | None = None


_RETIRED = TypeAdapter(Retired)


def could_be_retired(id: object, letters: str = "iq") -> bool:
    """It saves looking in the store for a person or a room. Anything else just stays in memory."""
    return isinstance(id, str) and len(id) == _ID_LENGTH and id[0] in letters


class Records(dict[str, T], Generic[T]):
    """Looking one up finds a retired one too. Going through them gives only those in memory."""

    def __init__(self, archive: Archive, field: str) -> None:
        self._archive, self._field = archive, field

    def __missing__(self, id: str) -> T:
        if (found := self._retired(id)) is None:
            raise KeyError(id)
        return found

    @overload  # type: ignore[override]
    def get(self, id: str, /) -> T | None: ...
    @overload
    def get(self, id: str, default: D, /) -> T | D: ...
    def get(self, id: str, default: object = None, /) -> object:
        return dict.get(self, id) or self._retired(id) or default

    def __contains__(self, id: object) -> bool:
        return dict.__contains__(self, id) or self._retired(id) is not None

    def _retired(self, id: Any) -> T | None:
        if not could_be_retired(id, self._field[0]):
            return None
        return getattr(self._archive.find(id), self._field, None)


class Directory:
    """The archive's pages `id:ID`. Each is a fact's number, a `Retired`, or None."""

    def __init__(self, archive: Archive, personal: Personal) -> None:
        self._personal = personal
        archive.kinds["id"] = PageKind(self._decode, orjson.dumps, self._dropped)

    def _decode(self, _: str, data: bytes | None) -> int | Retired | None:
        if data is None or data.isdigit():
            return int(data) if data else None
        entry = _RETIRED.validate_json(data)
        # Its giver may have been erased while it was being read.
        if entry.quest and entry.kind and entry.quest.offer.giver in self._personal.names:
            self._personal.texts[entry.quest.offer.kind.removeprefix(REFERENCE)] = entry.kind
        entry.kind = None
        return entry

    def _dropped(self, entry: object) -> None:
        if isinstance(entry, Retired) and entry.quest and entry.quest.offer.kind[:1] == REFERENCE:
            self._personal.texts.pop(entry.quest.offer.kind[1:], None)
