"""GET /api/messages: the part of a catalogue that the browser needs."""

from collections.abc import Callable
from functools import lru_cache
from gzip import compress
from hashlib import blake2b

import orjson
from aiohttp import web

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.sources import is_for_page, language_code, shipped_files, sources_in


def for_page(catalogue: Catalogue) -> dict[str, object]:
    files = filter(is_for_page, shipped_files(catalogue.language))
    shipped = {id: source for path in files for id, source in sources_in(path).items()}
    return {"language": catalogue.language, "shipped": shipped, "own": catalogue.own}


@lru_cache(maxsize=16)
def _reply(catalogue: Catalogue) -> tuple[bytes, bytes, str]:
    """Plain, compressed, and its tag."""
    body = orjson.dumps(for_page(catalogue))
    return body, compress(body), blake2b(body, digest_size=8).hexdigest()


def _shipped(language: str) -> Catalogue:
    """The page keeps the code that it asked by. Here only the shipped files matter."""
    try:
        return catalogue_for(shipped_files(language_code(language))[-1].parent.name)
    except ValueError as error:
        raise Refused("bad_request", f"language: {error}.") from None


async def page_messages(
    catalogue_of: Callable[[str | None], Catalogue], request: web.Request
) -> web.Response:
    """For a `language`, or else a `world`."""
    language, world = request.query.get("language"), request.query.get("world")
    plain, compressed, tag = _reply(_shipped(language) if language else catalogue_of(world))
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{tag}"', "Vary": "Accept-Encoding"}
    if any(it.value == tag for it in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        plain, headers["Content-Encoding"] = compressed, "gzip"
    return web.Response(body=plain, content_type="application/json", headers=headers)
