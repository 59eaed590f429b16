"""A study on several servers: whoever is asked, and whoever dies, the records stay whole."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_client import Refused, connect
from overheard_client.protocol.credentials import cast_password
from overheard_server.cluster import node as nodes
from overheard_server.errors import SetupError
from overheard_server.gateway.http import bind, client_address
from overheard_server.store.postgres import Database
from overheard_server.studies import assignment, shard
from overheard_server.studies.forwarding import open_forwarder
from overheard_server.studies.record_store import read_study
from overheard_server.studies.routes import StudyRoutes
from overheard_server.web_server import listen
from tests.server.harness import until
from tests.studies.lab import STUDY, Stagehands, plan
from tests.studies.test_routes import Visitor
from tests.studies.test_runner import errand
from tests.support.postgres import sql


@asynccontextmanager
async def site_of(database_url, design):
    with bind("127.0.0.1", 0) as port:
        url, casts = f"http://127.0.0.1:{port.getsockname()[1]}/", Stagehands()
        async with (
            nodes.join_cluster(Database(database_url), url, lease_seconds=600) as node,
            shard.open_shard(node, design, casts) as part,
            open_forwarder(part) as relay,
        ):
            routes = StudyRoutes(part.runner, partial(client_address, False), relay)
            queries = {"study": routes.progress}
            async with listen(node.gateway, port, queries=queries, extra=routes.extra_routes()):
                await part.start()
                yield SimpleNamespace(url=url, node=node, runner=part.runner, casts=casts)


@pytest.fixture
def site(stack, database_url, monkeypatch):
    """Starts a server of the study. Its `die` stores nothing more, as a crash would not."""
    monkeypatch.setattr(nodes, "POLL_SECONDS", 0.1)

    async def start(design=None):
        life = await stack.enter_async_context(AsyncExitStack())
        started = await life.enter_async_context(site_of(database_url, design))

        async def die():
            started.node.gateway.abandon("it was killed")
            await life.aclose()

        started.die = die
        return started

    return start


def stored(database_url):
    with Database(database_url).reading() as connection:
        return read_study(connection)


async def arrive(url, pid):
    visitor = Visitor(url)
    await visitor.enter(pid)
    await visitor.post("consent", agreed=True)
    await visitor.post("ready")
    return visitor


async def ask(site, visitor, step, **body):
    visitor.url = site.url.rstrip("/")
    return await visitor.post(step, **body)


async def reach(site, visitor, stage):
    view = await ask(site, visitor, "state")
    async with asyncio.timeout(60):
        while view["stage"] != stage:
            view = await visitor.post("state", stamp=view["stamp"])
    return view


async def operate(site, method, name, **options):
    headers = {"Authorization": f"Bearer {site.node.gateway.operator_key}"}
    address = f"{site.url}api/operator/{name}"
    async with aiohttp.request(method, address, headers=headers, **options) as response:
        return await response.json()


async def command(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, app, ["study", *arguments])


async def test_a_crowd_at_every_door_is_seated_once_and_spread_out(site, database_url, quiet):
    design = plan(places=12)
    sites = await asyncio.gather(*(site(design) for _ in range(3)))
    await until(lambda: all(len(each.node.servers) == 3 for each in sites))
    tabs = [(sites[(n + tab) % 3].url, f"pid{n}") for n in range(12) for tab in range(2)]
    crowd = await asyncio.gather(*(arrive(*tab) for tab in tabs))
    await until(lambda: sum(len(each.casts.cast) for each in sites) == 6)

    study = stored(database_url)
    assert len({visitor.secret for visitor in crowd}) == len(study.participants) == 12
    assert Counter(p.world for p in study.participants.values()) == dict.fromkeys(study.groups, 2)
    order = [assignment.condition_for(list(STUDY["conditions"]), 0, n) for n in range(6)]
    assert [group.condition for group in study.groups.values()] == order
    for each in sites:
        assert each.casts.cast and each.casts.cast.keys() == each.node.gateway.running_worlds.keys()
        assert (await Visitor(each.url).enter("late"))["code"] == "too_many"
        again = await asyncio.gather(*(Visitor(each.url).enter(f"pid{n}") for n in range(12)))
        assert {view["secret"] for view in again} == {visitor.secret for visitor in crowd}
        progress = await operate(each, "GET", "study")
        assert sum(counts["play"] for counts in progress["conditions"].values()) == 12
        assert [w["playing"] for w in progress["worlds"] if w["seconds"] is not None] == [2] * 6


async def test_no_prompt_or_answer_is_lost_as_the_owner_and_then_the_desk_die(
    site, database_url, tmp_path
):
    sites = [await site(plan(group_size=1, play_quests=2)), await site(), await site()]
    key = sites[0].node.gateway.operator_key

    async def outlive(doomed):
        sites.remove(gone := next(filter(doomed, sites)))
        await gone.die()

    ada = await arrive(sites[1].url, "ada")
    seat = (await reach(sites[2], ada, "play"))["play"]
    who = SimpleNamespace(world=seat["world"])
    async with connect(sites[2].url) as client:
        lab = SimpleNamespace(
            cast=lambda name, world: client.join(name, cast_password(key, name), world=world)
        )
        me = await client.join(token=seat["token"], world=who.world)
        first = await errand(lab, who, me)
        with pytest.raises(Refused):
            await me.drop(gold=999)
        for value, each in enumerate(sites, 1):
            await ask(each, ada, "answer", quest=first, question="sense", value=value)

        await outlive(lambda each: each.node.gateway.running_worlds)
        assert (await ask(sites[0], ada, "state"))["rating"]["answers"] == {"sense": 3}
        await ask(sites[1], ada, "send", quest=first)
        second = await errand(lab, who, me)
        assert (await reach(sites[0], ada, "survey"))["rating"]["quest"] == second
    await ask(sites[1], ada, "answer", question="games", value="No")

    await outlive(lambda each: each.runner.has_waiting_room)
    await ask(sites[0], ada, "answer", quest=second, question="sense", value=5)
    await ada.post("send", quest=second)
    await ada.post("send", page=0)
    await ada.post("answer", question="more", value="No more.")
    await ada.post("send", page=1)
    code = (await ada.post("finish"))["code"]

    study = stored(database_url)
    ((id, record),) = study.participants.items()
    assert (record.status, record.code) == ("completed", code)
    assert record.refusals == {"not_enough_gold": 1} and not sites[0].casts.cast
    assert [(p.quest, p.rated) for p in study.prompts[id].values()] == [(first, 1), (second, 1)]
    survey = {"games": "No", "more": "No more."}
    assert study.answers[id] == {first: {"sense": 3}, second: {"sense": 5}, "": survey}
    await command("sheet", database_url, "--out", str(tmp_path / "sheet.csv"))
    assert "No more." in (tmp_path / "sheet.csv").read_text()


async def test_a_desk_that_has_been_replaced_seats_nobody(site, database_url):
    stale = await site(plan())
    await until(lambda: stale.runner.has_waiting_room)
    heir, ada = await site(), await arrive(stale.url, "ada")
    await asyncio.to_thread(heir.node.store.remove_server, stale.node.id)
    await until(lambda: heir.runner.has_waiting_room)
    await ask(heir, ada, "state")
    await arrive(heir.url, "bob")

    await (cy := Visitor(stale.url)).enter("cy")
    assert (await cy.post("consent", agreed=True))["code"] == "unavailable"
    study = stored(database_url)
    assert {i.outside_id for i in study.identities.values()} == {"ada", "bob"}
    assert [p.world for p in study.participants.values()] == ["world-001"] * 2


async def test_a_withdrawal_reaches_whoever_holds_the_records(site, database_url, quiet):
    desk = await site(plan())
    await until(lambda: desk.runner.has_waiting_room)
    other = await site()
    await until(lambda: len(desk.node.servers) == 2)
    ada, bob, *_ = [await arrive(other.url, pid) for pid in ("ada", "bob", "cy", "di")]
    await until(lambda: desk.casts.cast and other.casts.cast)
    if "world-001" in desk.casts.cast:
        for giver, world, heir in ((desk, "world-001", other), (other, "world-002", desk)):
            await giver.node.hand_over(world, heir.node.id)

    assert (await operate(desk, "POST", "withdraw", json={"participant": " ADA"}))["ok"]
    for each in (desk, other):
        again = await Visitor(each.url).enter("ada")
        assert again["ending"] == "withdrawn"
    assert (await ask(desk, bob, "withdraw"))["ending"] == "withdrawn"
    assert (await ask(other, ada, "state"))["ending"] == "withdrawn" and not other.casts.cast

    shared = ("--database", database_url)
    assert "has withdrawn" in (await command("withdraw", "cy", *shared)).output
    link = (await command("links", "--count", "1", *shared)).output.partition("link=")[2]
    await (student := Visitor(other.url)).post("enter", link=link)
    assert (await student.post("consent", agreed=True))["stage"] == "instructions"
    await asyncio.gather(desk.die(), other.die())
    assert "has withdrawn" in (await command("withdraw", "di", *shared)).output

    study = stored(database_url)
    assert study.identities.keys() == {"link:1"} and len(study.barred) == 4
    assert all(group.ended for group in study.groups.values())
    people = {agent for (agent,) in sql(database_url, "SELECT agent FROM people")}
    assert people and not people & {p.agent for p in study.participants.values()}


async def test_drop_outs_and_their_stand_ins_outlast_the_groups_owner(site, database_url):
    desk = await site(plan(group_size=3))
    await until(lambda: desk.runner.has_waiting_room)
    owner = await site()
    ada, bob, cy = [await arrive(desk.url, pid) for pid in ("ada", "bob", "cy")]
    await until(lambda: desk.casts.cast or owner.casts.cast)
    if desk.casts.cast:
        await desk.node.hand_over("world-001", owner.node.id)
    seat = (await reach(desk, ada, "play"))["play"]
    regulars = len(owner.casts.cast["world-001"])

    def a_minute_passes(there):
        wall = there.runner.wall
        there.runner.wall = lambda: wall() + 61
        there.runner.sweep()

    async with connect(desk.url) as client:
        await client.join(token=seat["token"], world=seat["world"])
        await ask(desk, cy, "withdraw")
        a_minute_passes(owner)
        assert (await ask(desk, bob, "state"))["ending"] == "dropped"
        await bob.post("answer", question="games", value="No")
        cast = owner.casts.cast["world-001"]
        assert len(set(cast)) == regulars + 2
    await owner.die()

    assert (await ask(desk, ada, "state"))["stage"] == "play"
    assert desk.casts.cast == {"world-001": cast}
    assert (await bob.post("state"))["survey"]["answers"] == {"games": "No"}
    a_minute_passes(desk)
    assert (await ada.post("state"))["ending"] == "dropped" and not desk.casts.cast
    study = stored(database_url)
    assert [p.status for p in study.participants.values()] == ["dropped", "dropped", "withdrawn"]
    assert [(len(g.stand_ins), bool(g.ended)) for g in study.groups.values()] == [(2, True)]


async def test_links_made_for_a_running_study_shut_out_ids_for_good(
    site, database_url, monkeypatch
):
    monkeypatch.setattr(shard, "UPKEEP_SECONDS", 0.1)
    first = await site(plan(entry=None))
    assert (await Visitor(first.url).enter("early"))["ok"]
    await command("links", "--database", database_url)
    await until(lambda: first.runner.stored.plan.links_made)
    assert "personal link" in (await Visitor(first.url).enter("late"))["message"]
    await site(plan(entry=None, places=7))
    assert stored(database_url).plan.links_made


async def test_one_server_amends_the_study_for_all_but_cannot_redesign_it(
    site, database_url, monkeypatch
):
    monkeypatch.setattr(shard, "UPKEEP_SECONDS", 0.1)
    with pytest.raises(SetupError, match="There is no study"):
        async with site_of(database_url, None):
            pass
    first = await site(plan())
    await until(lambda: first.runner.has_waiting_room)
    with pytest.raises(SetupError, match="Stop them all first"):
        async with site_of(database_url, plan(group_size=3)):
            pass
    await site(plan(places=7))
    await until(lambda: first.runner.study.places == 7)
