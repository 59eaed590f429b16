"""A server of cases, over real sockets."""

import asyncio
import json
import signal
import sqlite3
from contextlib import asynccontextmanager, closing
from copy import deepcopy
from pathlib import Path
from random import Random

import aiohttp
import pytest

from overheard_bots.cases.detectives import DETECTIVES
from overheard_client import Refused
from overheard_client.cases import investigate
from overheard_client.cases.testimony import contradictions
from overheard_server.cases.case_store import FILE_NAME, CaseStore
from overheard_server.cases.game import Game, Progress
from overheard_server.cases.routes import listen
from overheard_server.cases.service import CaseService
from overheard_server.errors import SetupError
from overheard_server.gateway.http import bind
from tests.support.processes import Running

STORED = Path(__file__).parent / "stored"


@pytest.fixture
def case(case_of):
    cases = (case_of(seed, "hard") for seed in range(1, 20))
    return next(it for it in cases if contradictions(it["clues"].values()))


@pytest.fixture
def serving(house, case, tmp_path):
    """Whatever is asked for, it is handed one case. `seeds` has what it was asked for."""

    @asynccontextmanager
    async def serve(behind_proxy=False, **options):
        async def generate(seed, difficulty):
            serve.seeds.append(seed)
            return case | {"seed": str(seed)}

        with closing(CaseStore(tmp_path)) as store, bind("127.0.0.1", 0) as port:
            async with listen(CaseService(store, house, generate, **options), port, behind_proxy):
                yield f"http://127.0.0.1:{port.getsockname()[1]}"

    serve.seeds = []
    return serve


async def code_of(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.code


async def view_of(url, **which):
    async with investigate(url, **which) as game:
        return game.view


async def test_the_budget_is_kept_a_repeat_is_free_and_the_end_is_final(serving, case):
    async with serving() as url, investigate(url) as game:
        brief, culprit = game.brief, case["solution"]["culprit"]
        questions = [(who, time) for time in range(5) for who in brief["suspects"]]
        for question in questions[: brief["questions"]] * 2:
            await game.ask(*question)
        assert await code_of(game.ask(*questions[-1])) == "budget_spent"
        for suspect in brief["suspects"][: brief["searches"]]:
            await game.search_suspect(suspect)
        assert await code_of(game.search_suspect(brief["suspects"][-1])) == "budget_spent"
        assert await code_of(game.ask("nobody", 0)) == "unknown_reference"
        assert await code_of(game.accuse(culprit, list(case["clues"]))) == "unknown_fact"
        assert await code_of(game.accuse("nobody")) == "unknown_reference"
        assert game.view["ending"] is None

        ending = await game.accuse(culprit)
        assert (ending["solved"], ending["proved"], ending["left"]) == (
            True,
            False,
            brief["suspects"],
        )
        assert await game.accuse(culprit) == ending
        other = next(it for it in brief["suspects"] if it != culprit)
        assert await code_of(game.accuse(other)) == "case_closed"


async def test_only_a_contradiction_can_be_pinned(serving, case):
    async with serving() as url, investigate(url) as game:
        for suspect in game.brief["suspects"]:
            await game.ask(suspect, contradictions(case["clues"].values())[0][0]["time"])
        pair = game.view["contradictions"][0]
        assert {*pair} & {*case["solution"]["lies"]}
        await game.pin(*pair)
        await game.pin(*pair[::-1])
        assert game.view["pins"] == [pair]
        honest = [it["id"] for it in game.clues if it["id"] not in case["solution"]["lies"]]
        assert await code_of(game.pin(*honest[:2])) == "no_evidence"
        await game.pin(*pair, pinned=False)
        assert game.view["pins"] == []


def views_until_the_end(case, asked):
    game = Game(case, Progress("game", "case"))
    for id in asked:
        game.find(id)
        yield json.dumps(game.view())


def twin_of(case, asked):
    """The same answers to what was asked, and nothing else the same."""
    twin = deepcopy(case) | {"seed": "another", "solution": {}}
    twin["clues"] = {id: it for id, it in reversed(twin["clues"].items()) if id in asked}
    return twin


def test_a_view_holds_only_the_brief_and_the_answers_in_whatever_order_they_came(case, monkeypatch):
    asked = Random(1).sample([id for id in case["clues"] if id.startswith("ask")], 12)
    views = [list(views_until_the_end(it, asked)) for it in (case, twin_of(case, asked))]
    assert views[0] == views[1]
    *_, backwards = views_until_the_end(case, asked[::-1])
    assert json.loads(backwards)["clues"][::-1] == json.loads(views[0][-1])["clues"]

    view = Game.view
    monkeypatch.setattr(Game, "view", lambda it: view(it) | {"seed": it.case["seed"]})
    assert [*views_until_the_end(case, asked)] != [
        *views_until_the_end(twin_of(case, asked), asked)
    ]


async def test_four_play_together_and_a_link_starts_the_same_case_afresh(serving):
    async with serving() as url, investigate(url, name="Ana") as first:
        assert str(serving.seeds[0]) not in json.dumps(first.view)
        async with investigate(url, game=first.view["game"]) as second:
            waiting = asyncio.create_task(second.wait())
            said = await first.ask(first.brief["suspects"][0], 0)
            await waiting
            assert second.view == first.view and second.clues == [said]
        for name in ("Cy", "<b>Di</b>"):
            view = await view_of(url, game=first.view["game"], name=name)
        assert view["detectives"] == ["Ana", "", "Cy", "<b>Di</b>"]
        assert await code_of(view_of(url, game=view["game"])) == "too_many"
        await first.accuse(first.brief["suspects"][0])
        assert (await view_of(url, game=view["game"]))["detectives"] == view["detectives"]

        afresh = await view_of(url, case=view["case"])
        assert (afresh["clues"], afresh["case"], len(serving.seeds)) == ([], view["case"], 1)
        for wrong in ({"case": view["game"]}, {"game": view["case"]}, {"token": view["game"]}):
            assert await code_of(view_of(url, **wrong)) in ("unknown_reference", "bad_token")


async def test_a_day_has_one_case_which_another_server_cannot_foresee(serving, tmp_path):
    days = iter(["2027-01-01"] * 3 + ["2027-01-02", "2027-01-01", "2027-01-01"])
    async with serving(today=days.__next__) as url:
        views = await asyncio.gather(*(view_of(url, today=True) for _ in range(3)))
        views.append(await view_of(url, today=True))
    async with serving(today=days.__next__) as url:
        views.append(await view_of(url, today=True))
    codes = [it["case"] for it in views]
    assert [it == codes[0] for it in codes] == [True, True, True, False, True]
    assert len(serving.seeds) == 2 and views[3]["day"] == "2027-01-02"

    (tmp_path / FILE_NAME).unlink()
    async with serving(today=days.__next__) as url:
        await view_of(url, today=True)
    assert len({*serving.seeds}) == 3


async def test_an_address_can_have_only_so_many_cases_made(serving):
    async with serving(True, cases_per_hour=2) as url, aiohttp.ClientSession() as session:

        async def start(address, **which):
            headers = {"X-Forwarded-For": address}
            async with session.post(f"{url}/api/case/start", json=which, headers=headers) as reply:
                return reply.status

        assert [await start("192.0.2.1", seed=it) for it in (1, 2, 3, 1)] == [200, 200, 429, 200]
        assert [await start("192.0.2.1", today=True), await start("192.0.2.2")] == [200, 200]
    assert len(serving.seeds) == 4


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        "{",
        '{"seed": -1}',
        '{"seed": "1"}',
        '{"name": "\\u001b"}',
        '{"a": 1}',
        "[" * 5_000,
    ],
    ids=lambda it: it[:20],
)
async def test_a_malformed_request_is_refused_in_words(serving, body):
    async with serving() as url, aiohttp.ClientSession() as session:
        name = "start" if body else "ask"
        async with session.post(f"{url}/api/case/{name}", data=body) as response:
            assert (response.status, (await response.json())["code"]) == (400, "bad_request")


async def test_a_case_survives_a_kill_and_a_detective_finishes_it(tmp_path, case_of):
    options = (
        "case",
        "play",
        "--no-browser",
        "--host",
        "127.0.0.1",
        "--port",
        0,
        "--data",
        tmp_path,
    )
    with Running(*options, "--seed", 2, "--difficulty", "easy") as server:
        url, _, code = (await asyncio.to_thread(lambda: server.url)).partition("?case=")
        async with investigate(url, case=code) as game:
            await game.ask(game.brief["suspects"][0], game.brief["taken_in"][0])
        await asyncio.to_thread(server.stop, signal.SIGKILL)
    with Running(*options, "--language", "es") as server:
        url = await asyncio.to_thread(lambda: server.url)
        async with investigate(url, token=game.token) as again:
            assert again.view == game.view
            ending = await DETECTIVES["careful"](again, Random(1))
        await asyncio.to_thread(server.stop)
    expected = await asyncio.to_thread(case_of, 2, "easy")
    assert ending["proved"] and ending["solution"] == expected["solution"]
    assert "Detenido" in server.output and "Traceback" not in server.output


def test_a_store_of_the_first_format_opens_and_its_game_can_be_finished(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((STORED / "1.sql").read_text("utf-8"))
    with closing(CaseStore(tmp_path)) as store:
        game = store.game(store.seat("token")[0])
    assert game.view()["questions_left"] == game.case["brief"]["questions"] - 1
    for id in (proof := game.case["solution"]["proof"]):
        game.find(id)
    game.accuse(game.case["solution"]["culprit"], proof)
    assert game.view()["ending"]["proved"]


def test_a_file_that_is_no_store_or_a_later_one_is_named_and_left_alone(tmp_path):
    (file := tmp_path / FILE_NAME).write_text("My notes. " * 100)
    with pytest.raises(SetupError, match=r"cases\.db: file is not a database"):
        CaseStore(tmp_path)
    assert file.read_text().startswith("My notes.")
    file.unlink()
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(SetupError, match="a later release"):
        CaseStore(tmp_path)


def test_a_file_given_as_the_folder_is_named(tmp_path):
    (file := tmp_path / "notes.txt").touch()
    for folder in (file, file / "below"):
        with pytest.raises(SetupError, match="it is not a folder"):
            CaseStore(folder)


async def test_a_server_that_stops_answers_those_who_wait(serving):
    async with aiohttp.ClientSession() as session:
        async with serving() as url, investigate(url, seed=1, difficulty="hard") as game:
            look = {"token": game.token, "after": game.view["version"]}
            waiting = asyncio.ensure_future(session.post(f"{url}/api/case/look", json=look))
            # It is waiting by the time that a later request has been answered.
            await view_of(url, seed=1, difficulty="hard")
            assert not waiting.done()
        assert (await (await waiting).json())["view"]["version"] == look["after"]
