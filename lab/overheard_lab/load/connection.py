"""A bare Socket.IO connection. A full client costs more than the server, and would be the limit."""

import asyncio
import itertools
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
from aiohttp import WSMsgType
from yarl import URL

from overheard_client.protocol.compact import EVENT, QUERY, Expander
from overheard_client.protocol.messages import Update
from overheard_client.transports import no_answer
from overheard_lab.tasks import cancel_all
from overheard_server.gateway import framing

CONNECT_SECONDS, ANSWER_SECONDS = 15.0, 60.0


def act_request(agent: str, **action: Any) -> dict[str, Any]:
    return {"agent": agent, "id": secrets.token_hex(8), "action": action}


class BareConnection:
    """`received` counts the bytes of every message, and `updates` the updates in them."""

    def __init__(self, url: str, socket: "aiohttp.ClientWebSocketResponse[Any]") -> None:
        self.url, self._socket = url, socket
        self.watchers: dict[str, Callable[[Update], None]] = {}
        self.received = self.updates = 0
        self._expander = Expander()
        self._numbers = itertools.count()
        self._unanswered: dict[int, asyncio.Future[Any]] = {}
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, session: aiohttp.ClientSession, url: str) -> "BareConnection":
        try:
            base = URL(url.strip() if "://" in url else f"http://{url.strip()}")
            address = (base / "socket.io/").with_query(EIO="4", transport="websocket", **QUERY)
            async with asyncio.timeout(CONNECT_SECONDS):
                socket = await session.ws_connect(address, max_msg_size=0, decode_text=False)
                await socket.receive()
                await socket.send_frame(framing.CONNECT, WSMsgType.TEXT)
                await socket.receive()
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise no_answer(url, getattr(error, "status", 0)) from None
        return cls(url, socket)

    async def request(self, event: str, data: dict[str, Any]) -> Any:
        number = next(self._numbers)
        if self._reading.done() or self._socket.closed:
            raise self._lost()
        message = framing.request_packet(number, event, data)
        reply = self._unanswered[number] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send_frame(message, WSMsgType.TEXT)
            return await reply
        finally:
            # If the wait ended during the send, nobody is left to hear of a lost connection.
            reply.cancel()

    async def request_with_retry(self, event: str, data: dict[str, Any]) -> Any:
        """The reply, once any rate limit has been waited out."""
        while True:
            try:
                reply = await asyncio.wait_for(self.request(event, data), ANSWER_SECONDS)
            except TimeoutError:
                raise ConnectionError(f"The server at {self.url} has stopped answering.") from None
            if reply.get("code") != "too_fast":
                return reply
            await asyncio.sleep(reply.get("retry_after", 1))

    async def close(self) -> None:
        await cancel_all([self._reading])
        with suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(), 1)

    def _lost(self) -> ConnectionError:
        return ConnectionError(f"The server at {self.url} dropped a connection.")

    async def _read(self) -> None:
        try:
            while (message := await self._socket.receive()).type is WSMsgType.TEXT:
                self.received += len(message.data)
                if message.data == framing.PING:
                    await self._socket.send_frame(framing.PONG, WSMsgType.TEXT)
                else:
                    self._handle(message.data)
        finally:
            for reply in self._unanswered.values():
                if not reply.done():
                    reply.set_exception(self._lost())

    def _handle(self, packet: bytes) -> None:
        if event := framing.read_event(packet):
            name, sent = event
            # With nobody watching, they are only counted.
            updates = sent if self.watchers else ()
            if name == EVENT:
                updates = self._expander.expand(sent)
            self.updates += len(updates) or 1
            for update in updates:
                if watcher := self.watchers.get(update["agent"]):
                    watcher(update)
        elif answered := framing.read_reply(packet):
            number, reply = answered
            if "view" in reply:
                self._expander.see(reply["view"])
            if not (future := self._unanswered.pop(number)).done():
                future.set_result(reply)
