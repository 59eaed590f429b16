"""A study over real HTTP, and as a real process that is killed."""

import asyncio
import signal
from contextlib import asynccontextmanager
from functools import partial
from types import SimpleNamespace

import aiohttp
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_client import connect
from overheard_server.gateway.http import bind, client_address
from overheard_server.store import database
from overheard_server.store.folder import Store
from overheard_server.studies.record_store import read_study
from overheard_server.studies.routes import StudyRoutes
from overheard_server.studies.startup import open_study
from overheard_server.web_server import listen
from tests.server.harness import TOWN, Disk, spare_port, sql, until
from tests.studies.lab import Stagehands, plan
from tests.support.processes import Running

STUDY = f"""
name = "Lamps"
consent = "May we?"
group_size = 1
play_minutes = 30
[conditions.only]
scenario = '{TOWN}'
[[survey]]
name = "After"
questions = [{{ id = "fun", text = "It was fun." }}]
"""


class Visitor:
    def __init__(self, url, address="203.0.113.9"):
        self.url, self.secret, self.address = url.rstrip("/"), "", address

    async def post(self, step, raw=None, **body):
        headers = {"Authorization": f"Bearer {self.secret}", "X-Forwarded-For": self.address}
        address = f"{self.url}/api/study/{step}"
        sent = {"json": body} if raw is None else {"data": raw}
        async with aiohttp.request("POST", address, headers=headers, **sent) as response:
            view = await response.json()
        self.secret = view.get("secret", self.secret)
        return view

    async def enter(self, pid):
        return await self.post("enter", PROLIFIC_PID=pid, SESSION_ID=f"session-of-{pid}")


def running(folder, tokens=None, **changes):
    return serving(folder, plan(**changes), tokens)


@asynccontextmanager
async def serving(folder, plan, tokens=None):
    store = Store(folder, durable=False)
    disk = Disk(SimpleNamespace(commit=store.commit))
    store.commit = disk.commit
    with bind("127.0.0.1", 0) as port:
        async with open_study(store, plan, Stagehands()) as runner:
            site = StudyRoutes(runner, partial(client_address, True), tokens=tokens).extra_routes()
            async with listen(runner.gateway, port, extra=site):
                yield runner, disk, f"http://127.0.0.1:{port.getsockname()[1]}"


def on_disk(folder):
    with database.reading(folder / database.DATABASE) as connection:
        return read_study(connection)


async def test_one_id_is_one_participant_one_seat_and_one_code(tmp_path):
    async with running(tmp_path, play_minutes=0.001, survey=[]) as (runner, _, url):
        tabs, other = [Visitor(url) for _ in range(3)], Visitor(url)

        async def everywhere(step, **body):
            return await asyncio.gather(*(tab.post(step, **body) for tab in tabs))

        await everywhere("enter", PROLIFIC_PID="5f2a", STUDY_ID="s", SESSION_ID="t")
        await everywhere("consent", agreed=True)
        views = await everywhere("ready")
        assert [view["waiting"]["present"] for view in views] == [1, 1, 1]
        news = asyncio.create_task(tabs[0].post("state", stamp=views[0]["stamp"]))
        await other.enter("77bb")
        await other.post("consent", agreed=True)
        await other.post("ready")
        assert (await news)["stage"] != "waiting"
        await until(lambda: not runner.gateway.running_worlds)
        codes = {view["code"] for view in await everywhere("finish")}
        codes.add((await Visitor(url).post("enter", PROLIFIC_PID="5F2A", SESSION_ID="T"))["code"])
        assert len(codes) == 1 and (await other.post("finish"))["code"] not in codes
        assert len(on_disk(tmp_path).participants) == 2 and len(on_disk(tmp_path).groups) == 1
        assert (await tabs[0].post("withdraw"))["code"] in codes
        assert "code" not in await tabs[1].post("state")
    files = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not any(address in files for address in (b"203.0.113", b"127.0.0.1"))
    assert [identity.outside_id for identity in on_disk(tmp_path).identities.values()] == ["77bb"]


async def test_no_answer_is_acknowledged_before_it_is_on_disk(tmp_path):
    async with running(tmp_path, group_size=1, play_minutes=0.001) as (runner, disk, url):
        ada = Visitor(url)
        await ada.enter("ada")
        await ada.post("consent", agreed=True)
        await ada.post("ready")
        await until(lambda: not runner.gateway.running_worlds)
        await ada.post("state")
        disk.hold()
        answering = asyncio.create_task(ada.post("answer", question="games", value="No"))
        await until(lambda: disk.holding)
        assert not answering.done() and not on_disk(tmp_path).answers
        disk.release()
        assert (await answering)["ok"]
        assert list(on_disk(tmp_path).answers.values()) == [{"": {"games": "No"}}]

        for raw in (b"[]", b"{", b'{"value": NaN}', b'{"page": -1}', b'{"who": 1}'):
            assert (await ada.post("answer", raw))["code"] == "bad_request"
        assert (await Visitor(url).post("state"))["code"] == "bad_token"
        disk.fault = OSError("the disk is full")
        assert (await ada.post("answer", question="games", value="Yes"))["code"] == "unavailable"


async def test_a_group_and_its_cast_play_on_after_kill_9(tmp_path):
    (tmp_path / "study.toml").write_text(STUDY)
    data, port = tmp_path / "data", spare_port()
    where = ("--data", data, "--host", "127.0.0.1", "--port", port)

    def command(*words):
        return CliRunner().invoke(app, ["study", *words, "--data", str(data)]).output

    with Running("study", "run", tmp_path / "study.toml", *where) as first:
        ada = Visitor(first.url)
        link = command("links", "--count", "2", "--url", first.url).split()[1]
        await ada.post("enter", link=link.partition("?link=")[2])
        await ada.post("consent", agreed=True)
        play = (await ada.post("ready"))["play"]
        async with connect(first.url) as client:
            me = await client.join(token=play["token"], world=play["world"])
            await me.say("a secret of mine")
            first.stop(signal.SIGKILL)
            with Running("study", "run", *where) as second:
                assert second.url == first.url
                assert (await ada.post("state"))["play"] == play
                await me.drop(gold=1)
                assert await me.until(lambda: me.find("Old Tom"), 60)
        assert "Traceback" not in first.output + second.output
    ((key,),) = sql(data, "SELECT key FROM participant_keys")
    said = f"SELECT * FROM texts WHERE author = '{me.id}'"
    assert sql(data, said) and key in (data / database.DATABASE).read_bytes()
    assert "has withdrawn" in await asyncio.to_thread(command, "withdraw", "link:2")
    assert not sql(data, said) and not any(key in path.read_bytes() for path in data.iterdir())
