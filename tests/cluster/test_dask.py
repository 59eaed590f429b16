"""Workers on a real Dask scheduler with two workers."""

import asyncio
import importlib
import json
import re
import shlex
import shutil
import signal
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_client import connect
from overheard_client.protocol.credentials import cast_password
from overheard_lab import workers
from overheard_lab.workers import Workers, dask_client, user_files
from overheard_lab.workers.jobs import WorkError
from overheard_minigames import GameError
from overheard_server.errors import SetupError
from tests.cluster.dask_cluster import DaskCluster
from tests.support.processes import Running, serve
from tests.support.towns import CROSSROADS

CHORES = """
import os, time
from pathlib import Path

def do(job):
    what, mark = job
    if what == "read":
        import chores_late
        return chores_late.WORDS
    if what == "mistake":
        from overheard_minigames import GameError
        raise GameError("row: give the coins' values")
    with open(mark, "a") as marks:
        print(os.getpid(), os.getppid(), file=marks)
    tries = len(Path(mark).read_text().splitlines())
    if what == "die once" and tries == 1:
        os._exit(1)
    while what == "hang once" and tries == 1:
        time.sleep(1)
    return tries
"""
LATE = 'import pathlib\nWORDS = (pathlib.Path(__file__).parent / "words.txt").read_text()'
STROLLER = """
from overheard_bots import Bot
import asyncio

class Stroller(Bot):
    async def play(self):
        while True:
            await self.me.move(self.rng.choice([r for r in self.me.room.exits if r.open]))
            await asyncio.sleep(1)
"""
TOWN = """
name = "Lane"
extensions = ["lane_well"]
factions.guard = { name = "Guard", headquarters = "lane" }
rooms.lane = { name = "Lane", position = [0, 0], exits = ["yard"] }
rooms.yard = { name = "Yard", position = [1, 0] }
cast = [
  { name = "Captain", role = "guard_leader", faction = "guard", leader = true },
  { name = "Pike", role = "officer", faction = "guard" },
  { name = "Sam", role = "lane_bots:Stroller" },
]
"""
GENERATOR = "from overheard_bots.quests.thesis import ThesisQuests\nclass Mine(ThesisQuests): pass"


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    with DaskCluster(tmp_path_factory.mktemp("dask")) as dask:
        yield dask
    assert dask.strays.read_text() == ""


@pytest.fixture
def dask(shared_cluster):
    shared_cluster.start_workers()
    return shared_cluster


@pytest.fixture(autouse=True)
def home(shared_cluster, monkeypatch, request):
    """The caller's folder. To `Workers`, this process has no modules but those made there."""
    folder = shared_cluster.home / re.sub(r"\W", "", request.node.name)[-40:]
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(user_files, "_MAINS", tuple(sys.modules))
    yield folder
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(folder)):
            del sys.modules[name]


@pytest.fixture
def chores(home):
    for name, text in {"chores.py": CHORES, "chores_late.py": LATE, "words.txt": "hello"}.items():
        (home / name).write_text(text)
    sys.path.append(str(home))
    return importlib.import_module("chores").do


def command(line):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def process_ids(mark):
    """The process that took a chore up, and its parent."""
    return [int(id) for id in until(lambda: mark.exists() and mark.read_text()).split()[:2]]


def log_of(folder):
    with closing(sqlite3.connect(Path(folder) / "overheard.db")) as store:
        rows = store.execute("select * from log order by 1, 2").fetchall()
    # All but the wall clock, the ids that clients give their actions, and the row's checksum.
    return [re.sub(r'"key":"\w+"', "", str(row[:4] + row[5:-1])) for row in rows]


def test_the_manuals_example_says_that_it_waits_for_a_worker(
    shared_cluster, monkeypatch, repository
):
    page = (repository / "docs/reference/workers.md").read_text()
    example, names = re.findall(r"```python\n(.*?)```", page, re.S)[-1], {}
    example = example.replace("tcp://127.0.0.1:8786", shared_cluster.address)
    for worker in shared_cluster.workers:
        worker.stop(signal.SIGKILL)
    said = []
    monkeypatch.setattr(dask_client, "_report", said.append)
    with ThreadPoolExecutor() as pool:
        result = pool.submit(exec, example, names)
        until(lambda: "has no workers. Waiting for one." in "".join(said))
        shared_cluster.start_workers()
        result.result()
    assert names["squares"] == [0, 1, 4, 9]


def test_files_travel_mistakes_come_back_and_the_other_jobs_stop(dask, chores, tmp_path):
    there = Workers(scheduler=dask.address)
    assert there.map(chores, [("read", ""), ("die once", tmp_path / "a")]) == ["hello", 2]
    with pytest.raises(GameError, match=r"^row: give the coins' values$"):
        there.map(chores, [("mistake", "")])
    with pytest.raises(KeyboardInterrupt):

        def interrupt(*_):
            process_ids(tmp_path / "b")
            raise KeyboardInterrupt

        there.map(chores, [("hang once", tmp_path / "b"), ("read", "")], interrupt)
    until(lambda: not psutil.pid_exists(process_ids(tmp_path / "b")[0]))
    assert dask.hosts_listened_on() == {"127.0.0.1"}


def test_only_what_the_code_uses_travels_and_never_a_key(chores, home, monkeypatch):
    (home / "chores_late.py").write_text(LATE + "\nKEY = open('operator.key')")
    for name in ("operator.key", "diary.txt", "unused.py"):
        (home / name).write_text("private")
    names = [file.name for file in user_files.own_files()]
    assert names == ["chores.py", "chores_late.py", "words.txt"]
    (home / "words.txt").write_bytes(bytes(user_files.MOST_BYTES))
    with pytest.raises(WorkError, match=r"The largest is .*words\.txt"):
        user_files.UserFiles.pack()


OPENERS = """
from pathlib import Path
HERE, NAME = Path(__file__).parent, "named.csv"
IGNORED = ["mentioned.txt", ".env"]
def job():
    print("printed.txt"), open("written.csv", "w"), open(NAME), numpy.load("data/weights.npy")
    load_dotenv(".env"), open(".ssh/config"), open("credentials.json"), open("site.pem")
    HERE / "api_key.txt", HERE / "mine.txt", HERE / "link.txt", open("world/summary.json")
    return [(HERE / name).read_text() for name in ("keywords.txt", "tokens.txt")]
"""


def test_a_data_file_travels_only_if_it_is_opened_and_does_not_look_private(home, tmp_path):
    for name in [*re.findall(r'"([\w/]*\.[\w/]+)"', OPENERS), "world/overheard.db"]:
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text("words")
    (home / "job.py").write_text(OPENERS)
    for file in home.rglob("*.*"):
        file.chmod(0o600 if file.name == "mine.txt" else 0o755)
    (home / "link.txt").rename(tmp_path / "outside.txt")
    (home / "link.txt").symlink_to(tmp_path / "outside.txt")

    def sent(*named):
        said = []
        files = user_files.UserFiles.pack(named, said.append).files
        return {Path(name).name for name, _ in files}, said

    files, (sending, not_sending) = sent("job.py")
    assert files == {"job.py", "named.csv", "weights.npy", "keywords.txt", "tokens.txt"}
    assert "named.csv" in sending and "/.env, " in not_sending and "mine.txt" in not_sending
    assert sent("job.py", "mine.txt")[0] == {*files, "mine.txt"}


def test_a_worker_with_other_code_is_refused(dask, monkeypatch):
    monkeypatch.setattr(dask_client, "code_version", lambda: "Overheard 9")
    with pytest.raises(WorkError, match=r"127.0.0.1:\d+ has Overheard .* this is Overheard 9"):
        Workers(scheduler=dask.address).map(abs, [1])


def test_a_scheduler_that_cannot_be_used_gets_a_plain_message(monkeypatch):
    monkeypatch.setattr(dask_client, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(WorkError, match="No Dask scheduler answers at 127"):
            Workers(scheduler=f"127.0.0.1:{unheard.getsockname()[1]}").map(abs, [1])
    for address in ("", "127.0.0.1", "http://127.0.0.1:1"):
        with pytest.raises(WorkError, match="is not a scheduler's address"):
            Workers(scheduler=address).map(abs, [1])
    monkeypatch.setattr(workers, "find_spec", lambda _: None)
    with pytest.raises(WorkError, match=r"overheard\[cluster\]"):
        command("race --scheduler 127.0.0.1:1")


def test_puzzles_and_tournaments_give_the_same_either_way(dask, repository, home):
    shutil.copytree(repository / "examples/minigames", "mine")
    shutil.copy(repository / "examples/vgdl/own_agents.py", home)
    Path("coins.toml").write_text('game = "row_of:Coins"\nrow = [6, 1, 1, 2, 9]')
    shutil.copy("mine/coins.py", "row_of.py")
    Path("cave.txt").write_text(
        "BasicGame\n  SpriteSet\n    wall > Immovable\n    avatar > MovingAvatar\n"
        "  InteractionSet\n    avatar wall > stepBack\n  LevelMapping\n    w > wall\n"
        "    A > avatar\n  TerminationSet\n    Timeout limit=9 win=True\n"
    )
    Path("cave_lvl0.txt").write_text("wwwwww\nwA   w\nw    w\nwwwwww\n")
    for line in (
        "puzzle analyze coins.toml --strategy-error 3 --plays 50",
        "vgdl tournament --games cave.txt --calls 20 --runs 2 --journal {}.jsonl --controllers "
        f"RS,own_agents.py:Dasher --heuristics EMH+2*{home}/own_agents.py:Wanderlust",
    ):
        here = command(f"{line.format('here')} --json --jobs 1").stdout
        line = f"{line.format('there')} --json --jobs 1 --scheduler {dask.address}"
        assert command(line).stdout == here


def test_seeds_equal_single_runs_and_carry_on_anywhere(dask, repository, home):
    (town := home / "town").mkdir()
    (town / "scenario.toml").write_text(TOWN)
    (town / "lane_bots.py").write_text(STROLLER)
    (town / "lane_quests.py").write_text(GENERATOR)
    shutil.copy(repository / "examples/wishing_well/wishing_well.py", town / "lane_well.py")
    line = "simulate town --minutes 1 --generator lane_quests:Mine"
    alone = [json.loads(command(f"{line} --json --seed {n} --data {n}").stdout) for n in (1, 2)]

    table = command(f"{line} --seeds 1 --data runs").stdout
    assert re.search(rf"\n +1 +{alone[0]['actions']} +{alone[0]['facts']} ", table)
    both = command(f"{line} --seeds 1-2 --data runs --json --scheduler {dask.address}")
    assert "Found 1 of the 2 runs" in both.stderr
    result = json.loads(both.stdout)
    assert result["runs"] == alone
    assert result["summary"]["facts"]["mean"] == (alone[0]["facts"] + alone[1]["facts"]) / 2
    assert log_of("runs/seed-1") == log_of("1") != log_of("2") == log_of("runs/seed-2")
    assert Path("runs/seed-2/operator.key").stat().st_mode & 0o077 == 0

    with pytest.raises(SetupError, match="seed-1 was played with another"):
        command(f"{line} --seeds 1-3 --data runs --minutes 2")
    for seeds in ("5-1", "x", "1-", "' '", "1-99999", "1 --seed 1"):
        with pytest.raises(Mistake, match="--seeds"):
            command(f"{line} --seeds {seeds}")


async def test_a_killed_workers_job_is_redone_and_its_bots_rejoin(dask, chores, tmp_path):
    Path("stroller.py").write_text(STROLLER)
    (tmp_path / "town.toml").write_text(CROSSROADS)

    async def strollers():
        """Those who move from now on, once there are four."""
        moves = ada.facts.of("Move").since(ada.now + 0.5).filter(lambda f: f.agent != ada)
        assert await ada.until(lambda: len({f.agent for f in moves}) >= 4, 90), fleet.output
        return {f.agent.id for f in moves}

    with serve(tmp_path / "data", tmp_path / "town.toml") as server, ThreadPoolExecutor() as pool:
        how = "--count", 4, "--url", server.url, "--scheduler", dask.address
        async with connect(server.url) as client:
            ada = await client.join("Ada", "secret", faction="guard")
            await ada.move(ada.find("Square"))
            with Running("bots", "stroller.py", *how) as fleet:
                before = await strollers()
                assert len(set(re.findall(r"runs at (\S+)", fleet.output))) == 2
                jobs = [("hang once", tmp_path / "a")]
                redone = pool.submit(Workers(scheduler=dask.address).map, chores, jobs)
                await asyncio.to_thread(process_ids, tmp_path / "a")
                [victim] = [
                    w for w in dask.workers if w.process.pid == process_ids(tmp_path / "a")[1]
                ]
                [survivor] = [psutil.Process(w.process.pid) for w in dask.workers if w != victim]
                victim.stop(signal.SIGKILL)
                await asyncio.to_thread(fleet.wait_for, r"(?s)has gone.*runs at")
                assert await strollers() == before
                assert await asyncio.wrap_future(redone) == [2]
                playing = [c for c in survivor.children() if c.net_connections()]
                assert len(playing) == 2 and fleet.stop() == 0
            assert psutil.wait_procs(playing, 60)[1] == []
    password = cast_password(Path("stroller.key").read_text().strip(), "Stroller 1")
    assert password not in dask.logs + fleet.output and "Traceback" not in fleet.output
