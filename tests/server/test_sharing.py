"""Sharing the server's time, its connections and its password hashing. Nothing here is timed."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from random import Random

import aiohttp
import pytest

from overheard_client import connect
from overheard_server.gateway import authenticator, connection_limits
from overheard_server.gateway.connection_limits import network_of
from overheard_server.runtime import scheduler
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.services import Services, inline
from overheard_server.world.archive import Archive
from overheard_server.world.fact_store import FactStore
from overheard_server.world.facts import Predicate
from overheard_server.world.rulebook import Rulebook
from tests.server.harness import PASSWORD, health, on_both, serving, town, until
from tests.server.raw import dial
from tests.world.town import Town

pytestmark = pytest.mark.usefixtures("quiet")


class Bench:
    """A scheduler whose clocks move only by what its jobs are said to cost."""

    def __init__(self, monkeypatch):
        self.now, self.served = 0.0, Counter()
        for clock in ("monotonic", "thread_time"):
            monkeypatch.setattr(scheduler, clock, lambda: self.now)
        monkeypatch.setattr(scheduler, "_LONGEST_REST", 0)
        self.commits = []
        self.outbox = Outbox(self.commits.append, print, inline)
        self.scheduler = scheduler.Scheduler(self.outbox)
        self.scheduler.sharing = True
        self.stopped = False

    def flood(self, name, caller, cost, at_once=1):
        def job():
            self.now += cost
            self.served[name] += cost
            if not self.stopped:
                asyncio.get_running_loop().call_soon(self.scheduler.submit, caller, job)

        for _ in range(at_once):
            self.scheduler.submit(caller, job)

    async def passes(self, seconds):
        end = self.now + seconds
        while self.now < end:
            await asyncio.sleep(0)

    async def wait_of(self, caller):
        began = self.now
        return await self.scheduler.run(caller, lambda: self.now) - began


@pytest.fixture
async def bench(monkeypatch):
    yield (bench := Bench(monkeypatch))
    bench.stopped = True


async def test_a_commit_that_fills_while_it_waits_goes_at_once(bench):
    bench.outbox._next_commit = asyncio.get_running_loop().time() + 3_600
    bench.outbox.batch("world", 1, 0.0)
    await asyncio.sleep(0)
    bench.flood("busy", bench.scheduler.caller("one"), 0.001)
    await bench.passes(0.01)
    assert not bench.commits
    await bench.passes(0.05)
    assert len(bench.commits) == 1


async def test_addresses_get_equal_time_whatever_their_connections_and_costs(bench):
    for _ in range(200):
        bench.flood("many", bench.scheduler.caller("one"), 0.002)
    bench.flood("cheap", bench.scheduler.caller("two"), 0.0002, at_once=16)
    bench.flood("costly", bench.scheduler.caller("two"), 0.001, at_once=16)
    await bench.passes(4)
    served = bench.served
    assert served["many"] == pytest.approx(served["cheap"] + served["costly"], rel=0.3)
    assert served["cheap"] == pytest.approx(served["costly"], rel=0.3)


@pytest.mark.parametrize("at_once", [1, 16])
@pytest.mark.parametrize("cost", [0.0002, 0.002, 0.01])
async def test_a_person_goes_ahead_of_a_flood_from_their_own_address(bench, cost, at_once):
    person, *rude = [bench.scheduler.caller("the class") for _ in range(501)]
    bench.now += 10
    for caller in rude:
        bench.flood("rude", caller, cost, at_once)
    waits = []
    for _ in range(20):
        await bench.passes(0.2)
        waits.append(await bench.wait_of(person))
    assert max(waits) < 0.15


async def test_a_cheap_job_in_the_middle_of_a_costly_burst_soon_goes_first(bench):
    callers, done = [bench.scheduler.caller("the class") for _ in range(201)], []
    bench.now += 10

    def job(kind):
        bench.now += 0.005 * (kind == "costly")
        done.append(kind)

    for number, caller in enumerate(callers):
        kind = "cheap" if number == 100 else "costly"
        bench.scheduler.submit(caller, partial(job, kind), kind)
    await until(lambda: len(done) == len(callers))
    assert done.index("cheap") < 5


async def test_a_client_cannot_make_up_kinds_of_request(server, line):
    ann = await line("Ann")
    connection = server.host.sessions[ann.agent].connection
    junk = [None, 1, "x", [], {}, {"agent": []}, {"agent": "x"}, {"agent": ann.agent}]
    junk += [{"agent": ann.agent, "action": it} for it in (*junk, {"type": "x"}, {"type": []})]
    kinds = {server.gateway.kind_of(connection, e, it) for it in junk for e in ("act", "x", [])}
    assert kinds == {None}
    assert server.gateway.kind_of(connection, *ann.action("move")) == ("move", 0)


async def test_a_crowds_conversations_reach_a_bystander_and_are_charged_for(server, line):
    bystander, raw, charged = await line("Ann"), await line(), []
    server.host.on_step = lambda step: charged.append(server.gateway.outbox.bulk)
    pairs = [[(await raw.join(f"{side} {n}")).agent for side in "AB"] for n in range(12)]
    for pair in pairs:
        for raw.agent, target in (pair, pair[::-1]):
            assert (await raw.act("converse", target=target))["ok"]
    groups = (await bystander.look())["room"]["groups"]
    assert bystander.told("groups")[-1] == groups and len(groups) == 12
    assert charged[-1] > 25 * 12 * len(raw.agent)


async def test_a_callers_jobs_keep_their_order_and_none_is_lost(bench):
    random, done = Random(1), []
    callers = [bench.scheduler.caller(random.choice("abc")) for _ in range(20)]

    def job(caller, number):
        bench.now += random.expovariate(1_000)
        done.append((caller, number))

    sent = [(random.randrange(20), number) for number in range(2_000)]
    for entry in sent:
        bench.scheduler.submit(
            callers[entry[0]], lambda entry=entry: job(*entry), random.randrange(3)
        )
        if random.random() < 0.2:
            await asyncio.sleep(0)
    await until(lambda: len(done) == len(sent))
    assert done != sent and sorted(done, key=lambda entry: entry[0]) == sorted(sent)


async def test_an_action_overtakes_the_requests_of_many_connections(server, line):
    bob, rude = await line("Bob"), [await line(f"Rude {n}") for n in range(10)]
    options, menus = server.host.options, []
    server.host.options = lambda *given: menus.append(1) or options(*given)
    floods = [await raw.start(*[("options", {"agent": raw.agent})] * 60) for raw in rude]
    server.host.on_step = lambda step: menus.append("Bob")
    assert (await bob.act("drop", gold=1))["ok"] and await health(server.url) == 200
    assert len(menus) < 600 and menus.index("Bob") < 100
    await asyncio.gather(*floods)


@on_both
async def test_it_overtakes_their_questions_about_old_history(tiny_cache, server, line):
    bob, rude = await line("Bob"), [await line(f"Rude {n}") for n in range(10)]
    for _ in range(20):
        await bob.act("drop", gold=1)
    floods = [await raw.start(*[("facts", {"agent": raw.agent, "after": 0})] * 8) for raw in rude]
    await until(lambda: tiny_cache)
    assert (await bob.act("drop", gold=1))["ok"] and await health(server.url) == 200
    assert not any(flood.done() for flood in floods)
    assert all(len(it["facts"]) >= 40 for pages in await asyncio.gather(*floods) for it in pages)
    assert len(tiny_cache) > 80 and server.world.archive.blocking_reads == 0


def test_a_throng_makes_a_menu_shorter_and_keeps_every_exit():
    with Town(town(joins_per_minute=0), absent=["Old Tom"]) as crowded:
        ann = crowded.newcomer("Ann", None)
        for size, listed in ((80, 50), (200, 20)):
            while len(crowded.players) < size:
                crowded.newcomer(f"Guest {len(crowded.players)}", None).hang_up()
            assert (len(ann.options("converse")), len(ann.options("move"))) == (listed, 1)


def test_a_crowded_fact_is_read_for_one_witness_as_it_is_whole():
    random, spec = Random(1), Rulebook([]).predicates["Move"]
    shelf = FactStore({"Move": Predicate(spec)}, Archive())
    for number in range(40):
        agents = random.sample(range(400), random.choice([0, 5, 300]))
        groups = [(mask, agents[mask::3]) for mask in range(3)][: random.randint(0, 3)]
        shelf.add(f"f{number}", 1, None, "Move", [1.0, '"],[[' * 200, {"a": [[[1]]]}], groups)
        whole = shelf.numbered(number)
        shelf._unpacked.clear()
        for agent in range(400):
            part = shelf.as_known_to(number, agent)
            masks = [[m for m, who in it.witnesses if agent in who] for it in (part, whole)]
            assert masks[0] == masks[1] and part.values == whole.values


def test_reading_old_facts_leaves_only_recent_ones_unpacked(monkeypatch):
    monkeypatch.setattr("overheard_server.world.fact_store.RECENT", 3)
    shelf = FactStore({"Move": Predicate(Rulebook([]).predicates["Move"])}, archive := Archive())
    ids = [shelf.add(f"f{number}", 1, None, "Move", [1.0], []).id for number in range(10)]
    archive.is_whole = False
    assert [fact.id for fact in shelf[:]] == ids
    assert list(shelf._unpacked) == [7, 8, 9]


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("192.0.2.7:5151", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:DB8:0:1:a:b:c:d", "2001:db8:0:1::/64"),
        ("[2001:db8:0:1::9]:443", "2001:db8:0:1::/64"),
        ("::1", "::1"),
        ("unix:", "unix:"),
    ],
)
def test_what_counts_as_one_address(address, network):
    assert network_of(address) == network


def coming_from(server, stack, address):
    return stack.enter_async_context(dial(server.url, headers={"X-Forwarded-For": address}))


async def test_an_addresss_idle_sockets_make_way_and_its_players_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(connection_limits, "SOCKETS_PER_ADDRESS", 3)
    async with serving(tmp_path, behind_proxy=True) as server, AsyncExitStack() as stack:
        ann = await (await coming_from(server, stack, "2001:db8::1")).join("Ann")
        idle = [await coming_from(server, stack, f"2001:db8::{n}") for n in range(2, 7)]
        await until(lambda: [raw.closed.is_set() for raw in idle] == [True] * 3 + [False] * 2)
        await idle[3].join("Bob")
        await idle[4].join("Cy")
        with pytest.raises(aiohttp.ClientResponseError, match="429"):
            await coming_from(server, stack, "2001:db8::9")
        await (await coming_from(server, stack, "192.0.2.1")).join("Di")
        for n in range(5):
            await (await coming_from(server, stack, "127.0.0.1")).join(f"Local {n}")
        assert (await ann.act("drop", gold=1))["ok"]


async def test_a_client_is_told_that_the_server_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(connection_limits, "SOCKETS_PER_ADDRESS", 1)
    monkeypatch.setattr("overheard_server.gateway.http.OWN_MACHINE", ())
    async with serving(tmp_path) as server, dial(server.url) as ann:
        await ann.join("Ann")
        with pytest.raises(ConnectionError, match="takes no more connections"):
            async with connect(server.url):
                pass


async def test_silent_connections_keep_nobody_out_of_a_server_with_few_files(tmp_path, monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (40, 40))
    async with serving(tmp_path) as server, dial(server.url) as ann:
        await ann.join("Ann")
        silent = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(60)]
        await until(lambda: sum(not it.at_eof() and not it.exception() for it, _ in silent) <= 10)
        async with dial(server.url) as bob:
            await bob.join("Bob")
        assert (await ann.act("drop", gold=1))["ok"] and await health(server.url) == 200
        for _, writer in silent:
            writer.close()


def test_a_full_server_drops_the_idle_of_the_address_that_has_most(monkeypatch):
    monkeypatch.setattr(connection_limits, "CONNECTIONS", 6)
    limit, dropped = connection_limits.ConnectionLimit(3, lambda address: False), []

    class Socket:
        def __init__(self, name):
            self.name, self.playing = name, name.isupper()

        def drop(self):
            dropped.append(self.name)

    names = ["b1", "a1", "A2", "a3", "C1", "C2", "D1", "D2", "E1", "E2"]
    assert [limit.admit(name[0].lower(), Socket(name)) for name in names] == [True] * 9 + [False]
    assert dropped[0] == "a1" and sorted(dropped) == ["a1", "a3", "b1"]


def sign_up(name):
    return "join", {"name": name, "password": PASSWORD}


async def test_an_address_makes_only_so_many_characters_and_can_still_play(tmp_path, monkeypatch):
    monkeypatch.setattr(authenticator, "CHARACTERS_PER_ADDRESS", 2)
    async with serving(tmp_path, behind_proxy=True) as server, AsyncExitStack() as stack:
        raw = await coming_from(server, stack, "192.0.2.1")
        replies = await (await raw.start(*(sign_up(f"Guest {n}") for n in range(4))))
        assert Counter(reply.get("code") for reply in replies) == {None: 2, "too_many": 2}
        await raw.join(next(reply for reply in replies if reply["ok"])["view"]["name"])
        await (await coming_from(server, stack, "192.0.2.2")).join("Ann")


async def test_passwords_are_hashed_in_turns_and_only_so_many_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(authenticator, "PASSWORDS_WAITING", 50)
    hashed, free, threads = [], asyncio.Event(), asyncio.Semaphore(2)

    async def hashing(work, password):
        async with threads:
            await free.wait()
            hashed.append(password)
            return work(password)

    services = Services(hashing=hashing)
    async with (
        serving(tmp_path, services=services, behind_proxy=True) as server,
        AsyncExitStack() as stack,
    ):
        places = ("192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2")
        rude, near, late, far = [await coming_from(server, stack, place) for place in places]
        joins = []
        for raw, names in ((rude, range(49)), (near, ["near"]), (far, ["far"])):
            joins.append(
                await raw.start(*(("join", {"name": f"A {n}", "password": str(n)}) for n in names))
            )
            await raw.ask("servers")
        assert (await late.ask("join", name="Late", password="late"))["code"] == "too_fast"
        free.set()
        await asyncio.gather(*joins)
    assert hashed.index("far") < 4 and hashed.index("near") < 6
