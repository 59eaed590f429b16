"""The wait for a first minigame on a new install, today and in the last release.

python benchmarks/first_game.py
"""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from release import RELEASE, release_environment

from overheard_client import Agent, connect
from overheard_client.protocol import actions
from overheard_minigames import Puzzle, from_state

OVERHEARD = sys.executable, "-m", "overheard_cli"
RACE_MOVES = 10
# Each of 200 moths looks at every other in each tick, which only the compiled engine has time for.
SWARM = """BasicGame
 SpriteSet
  moth > RandomNPC
 LevelMapping
  m > moth
 InteractionSet
  moth moth EOS > stepBack
"""
RACER = """
from overheard_bots import Bot
from overheard_bots.behaviours import Play

class Racer(Bot):
    async def play(self):
        await Play("race").run(self)
"""
Figures = dict[str, float]


def scenario() -> str:
    swarm = Puzzle(
        "vgdl", {"rules": SWARM, "level": "m" * 20 + "A" + ("\n" + "m" * 20) * 9}, "swarm"
    )
    games = {"tetris": "tetris", "bobble": "bobble", "race": "race", "arcade": "vgdl"}
    stations = (
        f'[stations.{name}]\nname = "{name}"\nroom = "hall"\ngame = "{game}"\n'
        for name, game in (games | {"swarm": "vgdl"}).items()
    )
    head = 'name = "Fair"\nstart = ["hall"]\n[rooms.hall]\nname = "Hall"\nposition = [0, 0]\n'
    return head + "".join(stations) + f"puzzles = [{json.dumps(swarm.to_toml())}]\n"


@asynccontextmanager
async def running(folder: str, *arguments: object) -> AsyncIterator[Any]:
    env = os.environ | {"NUMBA_CACHE_DIR": str(Path(folder, "numba"))}
    process = await asyncio.create_subprocess_exec(
        *OVERHEARD, *map(str, arguments), cwd=folder, env=env, stdout=subprocess.PIPE
    )
    try:
        yield process.stdout
    finally:
        process.kill()
        await process.wait()


@asynccontextmanager
async def new_install() -> AsyncIterator[tuple[Agent, Agent, str, str]]:
    """Two people on a server that has compiled nothing, with its folder and its address."""
    with TemporaryDirectory() as folder:
        Path(folder, "fair.toml").write_text(scenario())
        Path(folder, "racer.py").write_text(RACER)
        async with running(folder, "serve", "fair.toml", "--host", "127.0.0.1", "--port", 0) as out:
            words = (await out.readline()).decode().split()
            url = next(word for word in words if word.startswith("http://"))
            async with connect(url) as client:
                ada, bob = [await client.join(name, "a password") for name in ("Ada", "Bob")]
                yield ada, bob, folder, url


async def puzzle(me: Agent, station: str) -> Figures:
    began = perf_counter()
    match = await me.play(station)
    await me.make_move(from_state(match.state).legal_moves()[0])
    took = perf_counter() - began
    await me.quit_game()
    return {f"{station.title()}: first move accepted": took}


async def arcade(me: Agent, station: str, title: str) -> Figures:
    """As the page plays it. The last release cannot start on a key, and waits two seconds."""
    on_key = "wait_for_key" in Path(actions.__file__).read_text("utf-8")
    how: dict[str, Any] = {"wait_for_key": True} if on_key else {}
    began = perf_counter()
    await me.act("play", station=station, **how)
    match = me.match
    assert match
    await me.until(lambda: match.status == "playing")
    await me.make_move("LEFT")
    accepted = perf_counter() - began
    await me.until(lambda: match.moves)
    ticked = perf_counter() - began
    await me.quit_game()
    return {f"{title}: first key accepted": accepted, f"{title}: first tick": ticked}


async def race(me: Agent, folder: str, url: str) -> Figures:
    """The bot has only just offered the race. It takes 0.25 to 0.55 s over a move on purpose."""
    async with running(folder, "bots", "racer.py", "--url", url):
        await me.until(lambda: me.matches)
        began, waits = perf_counter(), list[float]()
        match = await me.play("race")
        while len(waits) < RACE_MOVES:
            if match.turn == me:
                await me.make_move(from_state(match.state).legal_moves()[0])
            await me.until(lambda: match.turn == me)
            waits.append(perf_counter() - began)
            began = perf_counter()
    return {"Race: the bot's first move": waits[0], "Race: its slowest of ten": max(waits)}


async def slowest_answer(me: Agent, game: asyncio.Task[Figures]) -> Figures:
    waits = []
    while not game.done():
        began = perf_counter()
        await me.say("Is it on yet?")
        waits.append(perf_counter() - began)
        await asyncio.sleep(0.5)
    return {"Meanwhile, another player's slowest answer": max(waits)}


async def measure() -> Figures:
    async with new_install() as (ada, _, folder, url):
        figures = await puzzle(ada, "tetris") | await puzzle(ada, "bobble")
        figures |= await arcade(ada, "arcade", "Shipped arcade game")
        figures |= await race(ada, folder, url)
    async with new_install() as (ada, bob, _, _):
        game = asyncio.create_task(arcade(ada, "swarm", "Heavy arcade game"))
        meanwhile = await slowest_answer(bob, game)
        return figures | await game | meanwhile


def measured(environment: dict[str, str]) -> Figures:
    line = sys.executable, __file__, "--one"
    return dict(json.loads(subprocess.check_output(line, env=environment)))


def main() -> None:
    with release_environment() as environment:
        before, now = measured(environment), measured(dict(os.environ))
    print(f"| Seconds | `{RELEASE}` | Today |\n|---|--:|--:|")
    for name, seconds in now.items():
        print(f"| {name} | {before[name]:.3f} | {seconds:.3f} |")


if __name__ == "__main__":
    if "--one" in sys.argv:
        print(json.dumps(asyncio.run(measure())))
    else:
        main()
