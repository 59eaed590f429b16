"""Serves scenarios' pictures from the store, so that any server of a cluster has them all."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from aiohttp import web

from overheard_server.errors import SetupError
from overheard_server.store.art import read_picture
from overheard_server.store.source import Source

Read = Callable[[str], Awaitable[bytes | None]]
_KEPT_BYTES = 32_000_000
_TYPES = {"svg": "image/svg+xml", "png": "image/png"}
_HEADERS = {
    # For whoever opens a picture's own address. In the page it is an image, and can do nothing.
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    # Its name is its hash.
    "Cache-Control": "public, max-age=31536000, immutable",
}


class _Pictures:
    def __init__(self, read: Read) -> None:
        self._from_store = read
        self._kept = OrderedDict[str, bytes]()
        # One read at a time, so that asking for made-up names cannot crowd out the commits.
        self._reading = asyncio.Lock()

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        data = self._kept.get(name) or await self._read(name)
        self._kept.move_to_end(name)
        return web.Response(body=data, content_type=_TYPES[name[-3:]])

    async def _read(self, name: str) -> bytes:
        async with self._reading:
            try:
                data = self._kept.get(name) or await self._from_store(name)
            except SetupError:
                raise web.HTTPServiceUnavailable from None
        if data is None:
            raise web.HTTPNotFound
        self._kept[name] = data
        while sum(map(len, self._kept.values())) > _KEPT_BYTES:
            self._kept.popitem(last=False)
        return data


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """After the pages' own, whose policy this replaces."""
    if response.status == 200 and request.match_info.route.name == "art":
        response.headers.update(_HEADERS)


def add_route(app: web.Application, store: Source) -> None:
    serve_pictures(app, lambda name: asyncio.to_thread(read_picture, store, name))


def serve_pictures(app: web.Application, read: Read) -> None:
    path = r"/art/{name:[0-9a-f]{20}\.(?:svg|png)}"
    app.router.add_get(path, _Pictures(read).serve, name="art")
    app.on_response_prepare.append(_add_headers)
