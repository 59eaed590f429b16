"""Each world has one owner, whom every server can name, and a stale one can write nothing."""

import asyncio
from contextlib import asynccontextmanager
from queue import Queue
from time import monotonic
from types import SimpleNamespace

import aiohttp
import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from overheard_cli.commands.admin import Order, admin
from overheard_cli.errors import Mistake
from overheard_cli.operator_api import send_order
from overheard_client import Refused
from overheard_server.cluster import node as membership
from overheard_server.cluster.lease import Lease
from overheard_server.errors import SetupError
from overheard_server.gateway import authenticator, gateway, startup
from overheard_server.gateway.rate_limits import Rate
from overheard_server.gateway.startup import found_world
from overheard_server.operator import orders
from overheard_server.store import study_tables, tables
from overheard_server.store.batch import Batch, Superseded
from overheard_server.store.shared import SharedStore
from tests.cluster.servers import member_of, worlds_rows
from tests.server.harness import PASSWORD, town, until
from tests.server.raw import dial
from tests.support.postgres import sql


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(membership, "POLL_SECONDS", 0.1)


async def http(method, url, key="", **options):
    headers = {"Authorization": f"Bearer {key}"}
    async with aiohttp.request(method, url, headers=headers, **options) as response:
        return await response.json()


async def test_servers_that_start_together_share_one_world_and_one_key(stack, postgres, quiet):
    database_url = postgres.new_database()
    servers = await asyncio.gather(
        *(stack.enter_async_context(member_of(database_url)) for _ in range(3))
    )
    assert sorted(len(server.gateway.running_worlds) for server in servers) == [0, 0, 1]
    assert len({server.gateway.operator_key for server in servers}) == 1
    assert sql(database_url, "SELECT world, epoch FROM worlds") == [("millbrook", 1)]
    assert not any(server.lost.is_set() for server in servers)


async def test_any_server_sends_a_client_to_the_owner(start, line, quiet):
    owner, other = await start(), await start()
    ann, asker = await (await line(owner)).join("Ann"), await line(other)
    for event, request in [
        ("about", {}),
        ("about", {"world": "millbrook"}),
        ("join", {"name": "Bob", "password": PASSWORD}),
        ("join", {"token": ann.token}),
        ("join", {"token": ann.token, "world": "millbrook"}),
    ]:
        reply = await asker.ask(event, **request)
        assert (reply["code"], reply["url"]) == ("moved", owner.url)
    assert (await http("GET", f"{other.url}api/about"))["url"] == owner.url
    for raw in (ann, asker):
        assert (await raw.ask("join", token="never\0issued"))["code"] == "bad_token"
        assert (await raw.ask("about", world="no\0where"))["code"] == "unknown_world"
    await until(lambda: len(owner.servers) == 2)
    for reply in (await ann.ask("about"), await ann.ask("join", token=ann.token)):
        assert sorted(reply["servers"]) == sorted([owner.url, other.url])


async def test_looking_tokens_up_is_limited(start, line, monkeypatch):
    monkeypatch.setattr(gateway, "LOOKUPS", Rate(0.01, 2, "Wait."))
    raw = await line(await start())
    codes = [(await raw.ask("join", token="unknown"))["code"] for _ in range(3)]
    assert codes == ["bad_token", "bad_token", "too_fast"]
    await raw.join(token=(await raw.join("Ann")).token)


async def test_a_world_between_owners_asks_for_patience(start, line, database_url):
    owner, other = await start(), await start()
    other.released("millbrook")
    sql(database_url, "UPDATE servers SET expires = 0 WHERE id = %s", owner.id)
    reply = await (await line(other)).ask("about")
    assert reply["code"] == "unavailable" and reply["retry_after"] > 0


async def test_the_operator_reaches_a_world_through_any_server(start, quiet):
    other, owner = await start(), await start(town("Aston"))
    await other.hand_over("millbrook", owner.id)
    await until(lambda: "millbrook" in owner.gateway.running_worlds)
    key, route = other.gateway.operator_key, f"{other.url}api/operator"
    assert (await http("POST", f"{route}/pause", "wrong", json={}))["code"] == "not_allowed"
    assert (await http("POST", f"{route}/pause", key, json={}))["name"] == "Millbrook"
    assert (
        owner.gateway.running_world("millbrook").paused
        and not owner.gateway.running_world("aston").paused
    )
    assert (await http("GET", f"{route}/status", key))["paused"]
    refusal = await http("POST", f"{route}/kick", key, json={"name": "Nobody"})
    assert refusal["code"] == "unknown_reference"


async def test_an_order_that_its_owner_is_slow_to_answer_is_not_given_again(start, monkeypatch):
    other, owner = await start(), await start(town("Aston"))
    host, heard, free = owner.gateway.running_world(), [], asyncio.Event()
    monkeypatch.setattr(orders, "PASSING_SECONDS", 1)
    monkeypatch.setattr(host, "announce", heard.append)
    monkeypatch.setattr(owner.gateway.outbox, "settle", free.wait)
    order = {"world": "aston", "text": "Hear ye"}
    with pytest.raises(Mistake, match="may yet carry it out"):
        await send_order(other.url, other.gateway.operator_key, "announce", order, "name")
    free.set()
    assert heard == ["Hear ye"]


async def test_the_key_is_shown_on_request(start, database_url, capsys):
    server = await start()
    await asyncio.to_thread(admin, Order.key, database=database_url)
    assert capsys.readouterr().out == f"{server.gateway.operator_key}\n"


async def test_admin_goes_to_the_owner_itself_if_its_server_cannot(start, monkeypatch):
    other, owner = await start(), await start(town("Aston"))
    await other.hand_over("millbrook", owner.id)
    await until(lambda: "millbrook" in owner.gateway.running_worlds)
    # Every request now looks as if it had been passed on before.
    monkeypatch.setattr(orders, "_PASSED_ON", "Authorization")
    assert (
        await send_order(other.url, other.gateway.operator_key, "pause", {}, "name") == "Millbrook"
    )
    assert owner.gateway.running_world("millbrook").paused


async def test_admin_does_not_take_the_key_down_from_https(monkeypatch):
    asked, moved = [], Refused("moved", "At b.", url="http://b.example/", world="w").envelope()

    @asynccontextmanager
    async def request(method, address, **options):
        asked.append(address)
        yield SimpleNamespace(json=lambda: asyncio.sleep(0, moved))

    monkeypatch.setattr(aiohttp, "request", request)
    with pytest.raises(Mistake, match="At b"):
        await send_order("https://a.example", "key", "pause", {}, "name")
    assert asked == ["https://a.example/api/operator/pause"]


async def test_a_servers_page_may_connect_to_the_others_and_no_other_page_may(start, database_url):
    staying = await start()
    async with member_of(database_url) as leaving:
        await until(lambda: len(staying.servers) == 2)
        async with aiohttp.request("GET", f"{leaving.url}healthz") as response:
            allowed = response.headers["Content-Security-Policy"].partition("connect-src")[2]
    assert staying.url.replace("http", "ws").rstrip("/") in allowed.split()
    await until(lambda: len(staying.servers) == 1)
    async with dial(staying.url, headers={"Origin": leaving.url.rstrip("/")}) as raw:
        assert (await raw.ask("about"))["ok"]
    with pytest.raises(aiohttp.WSServerHandshakeError):
        async with dial(staying.url, headers={"Origin": "https://example.org"}):
            pass


async def test_a_clean_stop_spreads_its_worlds_at_once_but_for_ended_ones(start, database_url):
    async with member_of(database_url) as owner:
        others = [await start(), await start()]
        for name in ("A", "B", "C", "Over"):
            found_world(owner.gateway, town(name))
        group = {"number": 0, "condition": "", "began": 0, "ended": 1, "stand_ins": []}
        owner.gateway.outbox.common_batch().put(study_tables.groups, world="over", **group)
    await until(lambda: sum(len(other.gateway.running_worlds) for other in others) == 4)
    assert all(other.gateway.running_worlds for other in others)
    assert await asyncio.to_thread(others[0].store.locate, "over") is None
    assert sql(database_url, "SELECT world FROM worlds WHERE epoch = 1") == [("over",)]


async def test_a_world_is_handed_to_the_chosen_server_and_its_clients_follow(start, line, quiet):
    owner, third, heir = await start(), await start(), await start()
    events = []
    owner.on_giving_up = lambda host: events.append(("giving up", host.world.id))
    heir.on_gained = lambda host: events.append(("gained", host.world.id))
    ann = await (await line(owner)).join("Ann")
    await ann.act("drop", "once", gold=3)
    await owner.hand_over("millbrook", heir.id)
    await ann.closed.wait()
    await until(lambda: heir.gateway.running_worlds)
    assert events == [("giving up", "millbrook"), ("gained", "millbrook")]
    assert (await (await line(owner)).ask("join", token=ann.token))["url"] == heir.url
    again = await (await line(heir)).join(token=ann.token)
    assert (await again.act("drop", "once", gold=3))["ok"] and (await again.look())["gold"] == 97
    await heir.hand_over("millbrook", "a server that has gone")
    await until(
        lambda: len(events) == 3 or owner.gateway.running_worlds or third.gateway.running_worlds
    )
    assert not owner.lost.is_set() and not heir.lost.is_set()


async def test_a_join_that_meets_a_hand_over_leaves_nothing_behind(start, line, monkeypatch):
    owner, heir, loop = await start(), await start(), asyncio.get_running_loop()

    def slowly(password):
        asyncio.run_coroutine_threadsafe(owner.hand_over("millbrook", heir.id), loop).result()
        return "hashed"

    monkeypatch.setattr(authenticator, "hash_password", slowly)
    reply = await (await line(owner)).ask("join", name="Ann", password=PASSWORD)
    assert reply["code"] == "unavailable" and not owner.lost.is_set()


async def test_a_world_that_will_not_open_here_is_left_to_others(
    start, database_url, monkeypatch, caplog
):
    def lacking(*_):
        raise SetupError("It needs an extension.")

    async with member_of(database_url):
        pass
    with monkeypatch.context() as patch:
        patch.setattr(startup, "reopen", lacking)
        unable = await start()
    assert "cannot run the world millbrook. It needs an extension" in caplog.text
    able = await start()
    await until(lambda: able.gateway.running_worlds)
    assert not unable.gateway.running_worlds and not unable.lost.is_set()


async def test_a_named_lease_has_one_holder_whose_commits_are_fenced(start, database_url):
    first, second = await start(), await start()
    await first.acquire("desk")
    waiting = asyncio.create_task(second.acquire("desk"))
    assert (await second.holder("desk")).url == first.url and not waiting.done()
    sql(database_url, "UPDATE servers SET expires = 0 WHERE id = %s", first.id)
    await waiting
    assert not first.store.renew(0)
    first.store.close()
    batch = Batch()
    batch.put(study_tables.barred, hash="stale")
    with pytest.raises(Superseded):
        first.store.commit(batch)
    count = select(func.count()).select_from(study_tables.barred)
    assert await second.read(lambda connection: connection.scalar(count)) == 0


@pytest.mark.parametrize("fences", ["lease and epoch", "lease", "epoch", "none"])
async def test_a_stale_owner_can_write_nothing(start, line, database_url, monkeypatch, fences):
    """Either fence is enough. With none, the same checks must see the write."""
    stale, heir = await start(), await start()
    ann = await (await line(stale)).join("Ann")
    stale.released("millbrook")
    sql(database_url, "DELETE FROM servers WHERE id = %s", stale.id)
    await until(lambda: heir.gateway.running_worlds)
    if "lease" not in fences:
        monkeypatch.setattr(SharedStore, "_fence", lambda *_: None)
    if "epoch" not in fences:
        sql(database_url, "UPDATE worlds SET epoch = 1")
    before = worlds_rows(database_url)
    replies = await ann.start(ann.action("drop", gold=1))
    await until(lambda: replies.done() or stale.lost.is_set())
    await stale.gateway.outbox.settle()
    # Not even a refusal, which would promise that nothing had been stored.
    kept_out = worlds_rows(database_url) == before, not replies.done(), not stale.gateway.serving
    assert kept_out == (fences != "none",) * 3
    replies.add_done_callback(lambda done: done.exception())


async def test_a_server_that_overslept_its_lease_shows_nothing_more(start, line):
    server = await start()
    ann = await (await line(server)).join("Ann")
    heard = len(ann.received)
    server._lease._good_until = 0
    replies = await ann.start(("look", {"agent": ann.agent}))
    replies.add_done_callback(lambda done: done.exception())
    await server.lost.wait()
    assert not (await http("GET", f"{server.url}healthz"))["ok"]
    assert (await http("GET", f"{server.url}api/about"))["code"] == "unavailable"
    assert len(ann.received) == heard


async def test_a_commit_that_waits_does_not_hold_up_the_lease(start, line, database_url):
    import psycopg

    server = await start(lease_seconds=3)
    ann = await (await line(server)).join("Ann")
    expiry = lambda: sql(database_url, "SELECT expires FROM servers")[0][0]  # noqa: E731
    with psycopg.connect(database_url) as blocker:
        blocker.execute(f"LOCK TABLE {tables.log.name}")
        replies, first = await ann.start(ann.action("drop", gold=1)), expiry()
        while expiry() < first + 1:
            await asyncio.sleep(0.3)
        assert not replies.done()
    assert await replies == [{"ok": True}]


async def test_an_owner_that_froze_holding_locks_does_not_hold_up_its_heir(start, database_url):
    frozen, heir = await start(), await start()
    with frozen.store._engine.connect() as amid_a_commit:
        frozen.store._fence(amid_a_commit)
        amid_a_commit.execute(tables.worlds.update().values(clock=1e6))
        frozen.released("millbrook")
        sql(database_url, "UPDATE servers SET expires = 0 WHERE id = %s", frozen.id)
        await until(lambda: heir.gateway.running_worlds)
        with pytest.raises(OperationalError):
            amid_a_commit.commit()
        amid_a_commit.rollback()
    assert sql(database_url, "SELECT clock < 1e6 FROM worlds") == [(True,)]


def test_a_server_whose_event_loop_is_stuck_stops_renewing():
    store = SimpleNamespace(joined=monotonic(), lease_seconds=0.05, renew=lambda agents: True)
    losses = Queue()
    Lease(store, losses.put)
    assert losses.get(timeout=60) == "its lease ran out"
