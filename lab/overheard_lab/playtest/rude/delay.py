"""Delaying another player's action. This alone needs a real server, and real time."""

import asyncio
import json
import os
import re
import secrets
import shutil
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from overheard_client.protocol.limits import SPEECH_LENGTH, STAGES, TWISTS
from overheard_lab.load.connection import BareConnection
from overheard_lab.playtest.rude import watcher
from overheard_lab.playtest.rude.trial import Aim, Measurement, NoAttempt, Setup, Trial
from overheard_lab.playtest.rude.watcher import HOST, Character, rejoin, session_from
from overheard_lab.playtest.rude.world import PASSWORD, SCRIPT_FAULTS, TrialWorld, in_new_world
from overheard_lab.tasks import cancel_all

FLOOD_SECONDS = 5.0
_LIMIT_MS = 250
_SETTING_UP_SECONDS = 300

_Send = Callable[[], Awaitable[Any]]
# Each of a flood's senders has one request under way at all times.
_Flood = Callable[[list[Character]], Iterator[_Send]]


async def _populate(world: TrialWorld) -> tuple[list[str], list[str]]:
    """The tokens of three polite characters, and of a rude crowd in the first one's room."""
    polite = [await world.polite(world.factions[place]) for place in (0, -1, -1)]
    await world.walk(polite[0], world.home(world.factions[0]))
    tokens = []
    async for me in world.crowd(world.factions[0], world.setup.crowd):
        await world.walk(me, world.home(world.factions[0]))
        tokens.append(me.token)
    return [me.token for me in polite], tokens


@asynccontextmanager
async def _python(*arguments: str | Path) -> AsyncIterator[Callable[[object], Awaitable[str]]]:
    """A process, as a function that sends it a line of JSON, unless None, and reads a line."""
    # A setting could name a real town's database. The scenario's extensions are on our path.
    plain = {key: value for key, value in os.environ.items() if not key.startswith("OVERHEARD_")}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", *arguments),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={**plain, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUTF8": "1"},
    )

    async def exchange(order: object) -> str:
        assert process.stdin and process.stdout
        if order is not None:
            process.stdin.write(json.dumps(order).encode() + b"\n")
        if not (line := await process.stdout.readline()):
            raise NoAttempt("the server or the polite players' process stopped")
        return line.decode()

    try:
        yield exchange
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _rejoin_crowd(
    exits: AsyncExitStack, url: str, tokens: list[str], apart: bool
) -> list[Character]:
    """On one socket, or `apart` on as many as the server allows."""
    session = await exits.enter_async_context(session_from(HOST))
    connections: list[BareConnection] = []
    crowd: list[Character] = []
    exits.push_async_callback(lambda: asyncio.gather(*(each.close() for each in connections)))
    for number, token in enumerate(tokens):
        if apart or not connections:
            try:
                connections.append(await BareConnection.open(session, url))
            except ConnectionError:
                apart = False
        if connections and (me := await rejoin(connections[number % len(connections)], token)):
            crowd.append(me)
    if not crowd:
        raise NoAttempt("no rude character could join")
    return crowd


async def _repeat(send: _Send, replies: Counter[str]) -> None:
    try:
        while True:
            replies[(await send()).get("code", "accepted")] += 1
    except ConnectionError:
        replies["dropped"] += 1


async def _measure(
    folder: Path, polite: list[str], tokens: list[str], flood: _Flood | None, apart: bool
) -> Measurement:
    serve = ("-m", "overheard_cli", "serve", "--data", folder, "--host", HOST, "--port", "0")
    replies: Counter[str] = Counter()
    async with AsyncExitStack() as exits:
        async with asyncio.timeout(_SETTING_UP_SECONDS):
            server = await exits.enter_async_context(_python(*serve))
            watchers = await exits.enter_async_context(
                _python("-c", f"from {watcher.__name__} import main; main()")
            )
            url = re.findall(r"http://\S+", await server(None))[-1]
            await watchers([url, polite])
            crowd = await _rejoin_crowd(exits, url, tokens, apart)
        senders = [asyncio.create_task(_repeat(s, replies)) for s in flood(crowd)] if flood else []
        try:
            waits: dict[str, float] = json.loads(await watchers(FLOOD_SECONDS))
        finally:
            errors = await cancel_all(senders)
    if faults := [*map(repr, errors), *(code for code in SCRIPT_FAULTS if code in replies)]:
        raise NoAttempt(f"the flood met {faults[0]}")
    longest = round(1000 * max(waits.values()))
    if flood and not replies and longest <= _LIMIT_MS:
        raise NoAttempt("none of the flood was answered")
    if not flood and longest > _LIMIT_MS:
        raise NoAttempt(f"this machine is too busy: with no flood, a wait was {longest:,} ms")
    each = ", ".join(f"{name} {1000 * wait:,.0f}" for name, wait in waits.items())
    sockets = len({me.connection for me in crowd})
    size = f"characters {len(crowd)}, sockets {sockets}, answered {replies.total():,}"
    return Measurement(longest, f"{each}; {size}")


def _trial(flood: _Flood | None, apart: bool = False) -> Trial:
    def trial(setup: Setup) -> Measurement:
        # The crowd is made in virtual time, since the limit on joins would make that take minutes.
        town = setup.folder / "crowd"
        if "crowd" not in setup.shared:
            shutil.rmtree(town, ignore_errors=True)
            setup.shared["crowd"] = in_new_world(_populate, setup, town)
        polite, tokens = setup.shared["crowd"]
        with TemporaryDirectory() as folder:
            copy = shutil.copytree(town, Path(folder) / "town")
            return asyncio.run(_measure(copy, polite, tokens, flood, apart))

    return trial


def _options(crowd: list[Character], most: int, each: int) -> Iterator[_Send]:
    for me in crowd[:most]:
        yield from [partial(me.request, "options", refused=True)] * each


def _pacing(crowd: list[Character]) -> Iterator[_Send]:
    def pace(me: Character) -> _Send:
        room = me.view["room"]
        exits = [exit["id"] for exit in room["exits"] if exit["open"]]
        rooms = cycle([*exits[:1], room["id"]])
        return lambda: me.act(type="move", to=next(rooms))

    for me in crowd:
        yield from [pace(me)] * 3


def _pacing_and_options(crowd: list[Character]) -> Iterator[_Send]:
    """The moves give the five long journals, through which each `options` must search."""
    yield from _pacing(crowd[5:])
    yield from _options(crowd, most=5, each=100)


def _shouting(crowd: list[Character]) -> Iterator[_Send]:
    for me in crowd:
        yield from [partial(me.act, type="say", text="\N{GRINNING FACE}" * SPEECH_LENGTH)] * 3


def _pairing(crowd: list[Character]) -> Iterator[_Send]:
    """Everybody in the room is told of each conversation that begins or ends."""

    async def meet_and_part(one: Character, other: Character) -> Any:
        await one.act(type="converse", target=other.id)
        await other.act(type="converse", target=one.id)
        return await one.act(type="leave")

    for pair in zip(crowd[::2], crowd[1::2], strict=False):
        yield partial(meet_and_part, *pair)


def _long_searches(crowd: list[Character]) -> Iterator[_Send]:
    pattern = {"none_of": {term: [*range(500)] for term in ("quantity", "time")}}
    for me in crowd:
        yield partial(me.request, "facts", pattern=pattern, limit=500)


def _long_actions(crowd: list[Character]) -> Iterator[_Send]:
    """Nearly the largest message, all of which must be checked before it can be refused."""
    pattern = {"none_of": {f"term{n}": [*range(500)] for n in range(4)}}
    goal = {"proof": "news", "patterns": [pattern] * 8}
    for me in crowd:
        yield partial(me.act, type="offer_quest", target=crowd[0].id, title="Long", goal=goal)


def _stories(crowd: list[Character]) -> Iterator[_Send]:
    """Pairs give each other stages that run by themselves, while ten more walk in and out."""
    searching = {"when": {"wanted": ["item", "origin"]}, "text": "Oh.", "next": 0}
    met = {"goal": {"proof": "news", "patterns": [{"predicates": ["Converse"]}]}}
    stages = [{"branches": [met], "twists": [searching] * TWISTS}] * STAGES

    async def play(one: Character, other: Character) -> Any:
        await one.act(type="converse", target=other.id)
        await other.act(type="converse", target=one.id)
        offer = await one.act(type="offer_quest", target=other.id, title="Go", stages=stages)
        if "quest" in offer:
            await other.act(type="accept_quest", quest=offer["quest"])
        await one.act(type="leave")
        return offer

    for pair in zip(crowd[10::2], crowd[11::2], strict=False):
        yield partial(play, *pair)
    yield from _pacing(crowd[:10])


def _joins(crowd: list[Character]) -> Iterator[_Send]:
    def join(connection: BareConnection) -> Awaitable[Any]:
        login = {"name": f"New {secrets.token_hex(6)}", "password": PASSWORD}
        return connection.request("join", login)

    for me in crowd:
        yield partial(join, me.connection)


AIM = Aim(
    "Delay another player's action",
    "longest wait in ms",
    _trial(None),
    lambda polite: _LIMIT_MS,
    {
        "five send 100 options each": _trial(partial(_options, most=5, each=100)),
        "all send options, on many sockets": _trial(partial(_options, most=10**6, each=2), True),
        "all walk in and out": _trial(_pacing),
        "walk and send options, on many sockets": _trial(_pacing_and_options, True),
        "all shout": _trial(_shouting, True),
        "all pair off and part": _trial(_pairing, True),
        "all send long searches": _trial(_long_searches, True),
        "all send long actions": _trial(_long_actions, True),
        "all give each other stories": _trial(_stories, True),
        "all sign up more": _trial(_joins, True),
    },
)
