"""A connection that can go bad, between a browser and a server."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """Forwards a loopback port to the server at `url`. Open the page at the proxy's own `url`."""

    def __init__(self, url: str) -> None:
        self._server_port = urlsplit(url).port
        self._requests_flow, self._replies_flow = asyncio.Event(), asyncio.Event()
        self._connections: set[asyncio.Task] = set()
        self.resume()

    async def __aenter__(self) -> "Proxy":
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_) -> None:
        self._listener.close()
        await self.cut()

    def stall(self, *, requests: bool = True) -> None:
        """Holds all data back and closes nothing. With `requests=False`, only the replies."""
        self._replies_flow.clear()
        if requests:
            self._requests_flow.clear()

    def resume(self) -> None:
        """Delivers what was held back, in order."""
        self._requests_flow.set()
        self._replies_flow.set()

    async def cut(self) -> None:
        """Closes every open connection, and loses what was held back. A stall goes on."""
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _accept(self, reader, writer) -> None:
        connection = asyncio.create_task(self._connect(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)
        connection.add_done_callback(lambda _: writer.close())

    async def _connect(self, from_browser, to_browser) -> None:
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            try:
                await asyncio.gather(
                    _forward(from_browser, to_server, self._requests_flow),
                    _forward(from_server, to_browser, self._replies_flow),
                )
            finally:
                to_server.close()


async def _forward(reader, writer, flowing: asyncio.Event) -> None:
    with suppress(OSError):
        while data := await reader.read(65536):
            await flowing.wait()
            writer.write(data)
            await writer.drain()
    await flowing.wait()
    writer.close()
