"""Two ways to carry the same messages: Socket.IO, and calls within one process."""

import asyncio
import copy
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, Protocol, Self
from urllib.parse import urlencode, urlsplit

import orjson

from overheard_client.protocol import compact
from overheard_client.protocol.messages import Update

CONNECT_SECONDS = 15.0
# For the server to answer a goodbye, which a frozen one never does.
CLOSE_SECONDS = 1.0

OnUpdates = Callable[[list[Update]], None]
OnReply = Callable[[Any], None]

_closing: set[asyncio.Task[None]] = set()
# The library calls a silent server "packet queue is empty". The client reports the loss itself.
_SILENT_LOG = logging.Logger("overheard.transport", logging.CRITICAL)


class Transport(Protocol):
    """Updates and replies reach their callbacks in the order in which the server sent them."""

    async def open(self, on_updates: OnUpdates, on_lost: Callable[[], None]) -> None:
        """Raises ConnectionError. It can be opened again after a loss or a close."""

    def send(self, event: str, data: dict[str, Any], on_reply: OnReply) -> None: ...

    async def close(self) -> None: ...


def no_answer(url: str, status: int) -> ConnectionError:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return ConnectionError(f"The server at {url} takes no more connections from here.")
    return ConnectionError(f"No Overheard server answers at {url}.")


class SocketTransport:
    def __init__(self, url: str) -> None:
        self._set_url(url)

    def to(self, url: str) -> Self:
        """One like this, not yet open, for another server of the cluster."""
        other = copy.copy(self)
        other._set_url(url)
        return other

    def _set_url(self, url: str) -> None:
        self._given = url
        try:
            parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        except ValueError:
            raise ConnectionError(f"{url!r} is not an address.") from None
        self._origin = f"{parts.scheme}://{parts.netloc}"
        self._path = f"{parts.path.rstrip('/')}/socket.io"
        self.url = self._origin + parts.path.rstrip("/")
        self._socket: Any = None
        self._responses: list[Any] = []
        self._sending: asyncio.Task[None] | None = None

    async def open(self, on_updates: OnUpdates, on_lost: Callable[[], None]) -> None:
        # It takes a while to import, and a simulation has no use for it.
        import aiohttp
        import socketio

        responses = self._responses = []

        async def keep(request: Any, send: Any) -> Any:
            """The library loses hold of a websocket whose handshake is cut short."""
            responses.append(await send(request))
            return responses[-1]

        socket = self._socket = socketio.AsyncClient(
            reconnection=False,
            handle_sigint=False,
            engineio_logger=_SILENT_LOG,
            http_session=aiohttp.ClientSession(middlewares=[keep]),
            # A view that is over the default limit would drop the connection at every rejoin.
            websocket_extra_options={"max_msg_size": 0},
        )
        expander = self._expander = compact.Expander()
        socket.on(compact.EVENT, lambda entries: on_updates(expander.expand(entries)))
        # A server that does not know the compact form sends this.
        socket.on("update", on_updates)
        socket.on("disconnect", lambda *_: on_lost() if socket is self._socket else None)
        self._queue: asyncio.Queue[tuple[str, dict[str, Any], OnReply]] = asyncio.Queue()
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await socket.connect(
                    f"{self._origin}?{urlencode(compact.QUERY)}",
                    transports=["websocket"],
                    socketio_path=self._path,
                    wait_timeout=CONNECT_SECONDS,
                )
        except (socketio.exceptions.ConnectionError, aiohttp.ClientError, OSError, ValueError):
            await self.close()
            raise no_answer(self._given, responses[-1].status if responses else 0) from None
        except asyncio.CancelledError:
            await self.close()
            raise
        self._sending = asyncio.create_task(self._send_all(socket))

    def send(self, event: str, data: dict[str, Any], on_reply: OnReply) -> None:
        if event in ("join", "look"):
            on_reply = partial(_seeing_its_view, self._expander, on_reply)
        self._queue.put_nowait((event, _copy(data), on_reply))

    async def _send_all(self, socket: Any) -> None:
        import socketio

        # The loss is reported through `on_lost`.
        with suppress(socketio.exceptions.SocketIOError):
            while True:
                event, data, on_reply = await self._queue.get()
                await socket.emit(event, data, callback=on_reply)

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if self._sending:
            self._sending.cancel()
        if socket:
            # It goes on if the caller is cancelled.
            _closing.add(closing := asyncio.create_task(_hang_up(socket, self._responses)))
            closing.add_done_callback(_closing.discard)
            await asyncio.shield(closing)


def _seeing_its_view(expander: compact.Expander, on_reply: OnReply, reply: Any) -> None:
    if reply["ok"]:
        expander.see(reply["view"])
    on_reply(reply)


async def _hang_up(socket: Any, responses: list[Any]) -> None:
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await socket.disconnect()
    finally:
        for response in responses:
            response.close()
        await socket.eio.http.close()


class LocalConnection(Protocol):
    """The server's end of an in-process connection."""

    def request(self, event: str, data: object, respond: OnReply) -> None: ...
    def hang_up(self) -> None: ...


class LocalTransport:
    """Each message goes through JSON, so that neither side can reach the other's objects."""

    def __init__(self, connect: Callable[[OnUpdates], LocalConnection]) -> None:
        self._connect = connect
        self._connection: LocalConnection | None = None

    async def open(self, on_updates: OnUpdates, on_lost: Callable[[], None]) -> None:
        self._connection = self._connect(lambda updates: on_updates(_copy(updates)))

    def send(self, event: str, data: dict[str, Any], on_reply: OnReply) -> None:
        assert self._connection, "the transport is open"
        self._connection.request(event, _copy(data), lambda reply: on_reply(_copy(reply)))

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.hang_up()


def _copy(message: Any) -> Any:
    return orjson.loads(orjson.dumps(message))
