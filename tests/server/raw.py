"""A bare Socket.IO client, which sends whatever it is told and hides nothing that comes back."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.server.harness import PASSWORD

TRANSPORTS = ("websocket", "polling")


class Raw:
    def __init__(self, http, url, transport):
        self._http, self._transport = http, transport
        self.address = f"{url.rstrip('/')}/socket.io/?EIO=4&transport={transport}"
        self._ids = itertools.count(1)
        self._replies = {}
        self.websocket = None
        # Each update and each reply, in order of arrival.
        self.received = []
        self.updates = []
        self.longest = 0
        self.closed = asyncio.Event()

    async def open(self):
        if self._transport == "websocket":
            self.websocket = await self._http.ws_connect(self.address, compress=15)
            hello = await self.websocket.receive_str()
        else:
            async with self._http.get(self.address, raise_for_status=True) as response:
                hello = await response.text()
            self.address += f"&sid={json.loads(hello[1:])['sid']}"
        self.reader = asyncio.create_task(self._read())
        await self.send("40")

    async def send(self, *packets):
        if not self.websocket:
            async with self._http.post(self.address, data="\x1e".join(packets)) as response:
                return response.status
        for packet in packets:
            binary = isinstance(packet, bytes)
            await (self.websocket.send_bytes if binary else self.websocket.send_str)(packet)
        return None

    async def _packets(self):
        if self.websocket:
            async for message in self.websocket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    yield message.data
            return
        while True:
            async with self._http.get(self.address, raise_for_status=True) as response:
                text = await response.text()
            for packet in text.split("\x1e"):
                yield packet

    async def _read(self):
        with suppress(aiohttp.ClientError, ConnectionError):
            async for packet in self._packets():
                self.longest = max(self.longest, len(packet))
                head, bracket, rest = packet.partition("[")
                if packet == "2":
                    await self.send("3")
                elif head == "42":
                    updates = json.loads(bracket + rest)[1]
                    self.updates += updates
                    self.received += updates
                elif head.startswith("43"):
                    (reply,) = json.loads(bracket + rest)
                    self.received.append(reply)
                    self._replies.pop(head[2:]).set_result(reply)
        self.closed.set()
        for reply in self._replies.values():
            reply.cancel()

    def packet(self, body, kind="2"):
        """The packet for this text, and the future of its reply."""
        id = str(next(self._ids))
        self._replies[id] = asyncio.get_running_loop().create_future()
        return f"4{kind}{id}{body}", self._replies[id]

    async def start(self, *requests):
        """Send (event, object) pairs at once. Returns a future of all the replies."""
        packets, replies = zip(*(self.packet(json.dumps(r)) for r in requests), strict=True)
        await self.send(*packets)
        return asyncio.gather(*replies)

    async def ask(self, event, **data):
        return (await (await self.start((event, data))))[0]

    async def join(self, name=None, **more):
        credentials = {"name": name, "password": PASSWORD} if name else {}
        joined = await self.ask("join", **{**credentials, **more})
        assert joined["ok"], joined
        self.agent, self.token, self.view = joined["agent"], joined["token"], joined["view"]
        return self

    def action(self, type, id=None, **fields):
        id = id or f"{self.token}.{next(self._ids)}"
        return "act", {"agent": self.agent, "id": id, "action": {"type": type, **fields}}

    async def act(self, type, id=None, **fields):
        return (await (await self.start(self.action(type, id, **fields))))[0]

    async def look(self):
        return (await self.ask("look", agent=self.agent))["view"]

    def told(self, key):
        return [update[key] for update in self.updates if key in update]


@asynccontextmanager
async def dial(url, transport="websocket", *, headers=None, ssl=True):
    connector = aiohttp.TCPConnector(ssl=ssl)
    async with aiohttp.ClientSession(connector=connector, headers=headers) as http:
        raw = Raw(http, url, transport)
        await raw.open()
        try:
            yield raw
        finally:
            raw.reader.cancel()
            await asyncio.wait([raw.reader])
            if raw.websocket:
                # As abruptly as a closed laptop, with no closing handshake.
                raw.websocket._response.close()
