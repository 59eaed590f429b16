"""GET /api/messages: the part of a catalogue that the browser needs."""

from functools import lru_cache
from gzip import compress
from hashlib import blake2b

import orjson
from aiohttp import web

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.sources import is_for_page, language_code, shipped_files, sources_in
from overheard_server.gateway.gateway import Gateway


def for_page(catalogue: Catalogue) -> dict[str, object]:
    files = filter(is_for_page, shipped_files(catalogue.language))
    shipped = {id: source for path in files for id, source in sources_in(path).items()}
    return {"language": catalogue.language, "shipped": shipped, "own": catalogue.own}


@lru_cache(maxsize=16)
def _reply(catalogue: Catalogue) -> tuple[bytes, bytes, str]:
    """Plain, compressed, and its tag."""
    body = orjson.dumps(for_page(catalogue))
    return body, compress(body), blake2b(body, digest_size=8).hexdigest()


def _asked_for(gateway: Gateway | None, usual: Catalogue | None, request: web.Request) -> Catalogue:
    if "language" in request.query:
        try:
            # The page keeps the code that it asked by. Here only the shipped files matter.
            return catalogue_for(
                shipped_files(language_code(request.query["language"]))[-1].parent.name
            )
        except ValueError as error:
            raise Refused("bad_request", f"language: {error}.") from None
    running = gateway and gateway.running_worlds.get(request.query.get("world") or gateway.default)
    return usual or (running.world.catalogue if running else catalogue_for())


async def page_messages(
    gateway: Gateway | None, usual: Catalogue | None, request: web.Request
) -> web.Response:
    plain, compressed, tag = _reply(_asked_for(gateway, usual, request))
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{tag}"', "Vary": "Accept-Encoding"}
    if any(it.value == tag for it in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        plain, headers["Content-Encoding"] = compressed, "gzip"
    return web.Response(body=plain, content_type="application/json", headers=headers)
