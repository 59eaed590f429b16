"""What is noted of an agent for good: the charges that it has paid for, and its spent proofs."""

from zlib import crc32

import orjson

from overheard_server.world.archive import ABSENT, Archive, PageKind

_PAGES = 256


def _decode(_: str, data: bytes | None) -> dict[str, None]:
    return dict.fromkeys(orjson.loads(data or b"[]"))


def _encode(page: dict[str, None]) -> bytes:
    return orjson.dumps(list(page))


class Marks:
    """A set of pairs of an agent and a key, spread over the archive's pages of one `kind`."""

    def __init__(self, archive: Archive, kind: str) -> None:
        self._archive, self._kind = archive, kind
        archive.kinds[kind] = PageKind(_decode, _encode)

    def has(self, agent: str, key: str) -> bool:
        entry = f"{agent} {key}"
        return entry in self._archive.page(self._name(entry))

    def set(self, agent: str, key: str, is_marked: bool = True) -> None:
        entry, archive = f"{agent} {key}", self._archive
        archive.put(archive.edit(self._name(entry)), entry, None if is_marked else ABSENT)

    def _name(self, entry: str) -> str:
        return f"{self._kind}:{crc32(entry.encode()) % _PAGES}"
