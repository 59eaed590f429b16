"""The server's CPU an action with our websocket reader and writer, and with the libraries' own.

python benchmarks/framing.py --agents 100 --seconds 1 --rounds 10

Each variant is a real server. They take turns under the same load, so that a busy spell of the
machine's falls on all alike.
"""

import argparse
import asyncio
import runpy
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import engineio.packet
from engineio.async_drivers.aiohttp import WebSocket
from servers import AGENTS_A_ROOM, measure, running

from overheard_lab.load.crowd import agents_per_socket, crowd
from overheard_scenarios import ring
from overheard_server.gateway import client_socket, socketio_server

OURS = "nothing"


def use_library_reader() -> None:
    """Every packet goes through the library's loop. Events are still queued in order."""
    server: Any = socketio_server.SocketIOServer
    handle_other = server._handle_eio_message

    async def wait(self: Any) -> Any:
        client = self._owner._clients[self._eio_sid]
        client.transport = self.environ["aiohttp.request"].transport
        await client.caught_up()
        return await WebSocket.wait(self)

    async def handle(self: Any, eio_sid: str, data: str) -> None:
        if not self._dispatch(self._clients[eio_sid], f"{engineio.packet.MESSAGE}{data}"):
            await handle_other(self, eio_sid, data)

    websocket: Any = socketio_server._WebSocket
    websocket.wait, server._handle_eio_message = wait, handle


def use_library_writer() -> None:
    """Every packet goes through the library's queue, and aiohttp frames it."""
    websocket: Any = socketio_server._WebSocket
    client: Any = client_socket.ClientSocket
    websocket.send, client._write = WebSocket.send, client._queue


VARIANTS = {
    OURS: [],
    "reading": [use_library_reader],
    "writing": [use_library_writer],
    "both": [use_library_reader, use_library_writer],
}


def serve(variant: str, scenario: str, data: str) -> None:
    for use in VARIANTS[variant]:
        use()
    sys.argv[1:] = ["serve", scenario, "--data", data, "--host", "127.0.0.1", "--port", "0"]
    runpy.run_module("overheard_cli", run_name="__main__")


async def compare(folder: Path, agents: int, per_socket: int, seconds: float, rounds: int) -> None:
    (scenario := folder / "ring.toml").write_text(ring(agents // AGENTS_A_ROOM))
    milliseconds = defaultdict(list)
    async with AsyncExitStack() as stack:
        loads = {}
        for name in VARIANTS:
            command = (sys.executable, __file__, "--serve", name, scenario, folder / name)
            server = await stack.enter_async_context(running(*command))
            joining = crowd(server.url, agents_per_socket(agents, per_socket))
            loads[name] = server, await stack.enter_async_context(joining)
            await measure(*loads[name], seconds)
        for _ in range(rounds):
            for name, load in loads.items():
                cost = await measure(*load, seconds)
                milliseconds[name].append(cost.milliseconds)
    print(f"{agents} agents, {per_socket} a socket; medians of {rounds} rounds")
    print("Left to the libraries  CPU ms  x ours (quartiles)")
    for name, own in milliseconds.items():
        ratios = [it / ours for it, ours in zip(own, milliseconds[OURS], strict=True)]
        low, middle, high = quantiles(ratios)
        print(f"{name:21}{median(own):8.3f}{middle:8.2f} ({low:.2f}-{high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=100)
    parser.add_argument("--per-socket", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--serve", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve(*options.serve)
        return
    with tempfile.TemporaryDirectory() as folder:
        load = options.agents, options.per_socket, options.seconds, options.rounds
        asyncio.run(compare(Path(folder), *load))


if __name__ == "__main__":
    main()
