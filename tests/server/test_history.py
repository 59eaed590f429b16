"""Old history is in the store alone, and is read when it is asked for, off the event loop."""

import asyncio
import json
import threading
from contextlib import AsyncExitStack

import pytest

from overheard_client import connect
from overheard_server.errors import SetupError
from overheard_server.runtime import recall
from overheard_server.store import loading
from overheard_server.store.backups import back_up
from overheard_server.store.postgres import Unreachable
from tests.server.harness import PASSWORD, on_both, serving, sql, talk, town, until
from tests.server.market import market, read_back, whole
from tests.server.raw import dial

pytestmark = pytest.mark.usefixtures("tiny_cache")
NEWS = {"proof": "news", "patterns": [{"predicates": ["Pay"]}]}


async def bury(me, rounds=12):
    """Make so much history that all before it leaves memory."""
    for _ in range(rounds):
        await me.drop(gold=1)
        await me.pickup(next(it for it in me.room.items if it.sort == "gold"))


async def journal(raw, **more):
    found, before = [], None
    while not found or before is not None:
        page = await raw.ask("facts", agent=raw.agent, before=before, limit=7, **more)
        found, before = page["facts"] + found, page["next"]
    return found


def in_memory(server, fact):
    return bool(server.world.knowledge.facts.pages_in_memory([fact.id]))


class HeldReads:
    """Holds up the world's reads of its store, as a slow disk would."""

    def __init__(self, world):
        self._read, world.archive.read = world.archive.read, self
        self.free, self.threads, self.names = threading.Event(), [], []

    def __call__(self, names):
        self.threads.append(threading.current_thread())
        self.names += names
        assert self.free.wait(10), names
        return self._read(names)


@on_both
async def test_nothing_that_an_agent_knew_is_lost_and_none_of_it_is_read_on_the_loop(store, quiet):
    async with serving(store, town(lies=True)) as server, connect(server.url) as client:
        ann, bob = [await client.join(name, PASSWORD) for name in ("Ann", "Bob")]
        await bury(ann, 1)
        old = ann.facts.of("Drop").newest()
        await talk(ann, bob)
        await ann.tell(old, alter={"quantity": 9})
        quests = []
        for _ in range(22):
            quests.append(await ann.offer_quest(bob, "Pay", NEWS, kind="errand-of-mine"))
            await bob.accept_quest(quests[-1])
            await bob.abandon_quest(quests[-1])
        await bury(ann)
        world = server.world
        assert not in_memory(server, old)
        assert {old.item.id, quests[0].id}.isdisjoint([*world.items, *world.quests])
        assert len(world.archive.pages) < len(world.knowledge.facts) / 5
        await talk(ann, bob)
        await ann.tell(old, alter={"quantity": 8})
        assert [it.quantity for it in bob.facts.get(old.id).accounts] == [9, 8]
        known = [fact.copy for fact in bob.facts]
    async with serving(store) as server, dial(server.url) as raw:
        await raw.join("Bob")
        assert sorted(map(str, await journal(raw))) == sorted(map(str, known))
        pattern = {"predicates": ["Drop"], "terms": {"item": old.item.id}}
        assert old.id in [it["id"] for it in await journal(raw, pattern=pattern)]
        first = await raw.ask("facts", agent=raw.agent, after=0, limit=30)
        assert first["names"][quests[0].id] == {"kind": "quest", "name": "errand-of-mine"}
        assert (await raw.ask("options", agent=raw.agent))["ok"]
        assert server.world.archive.blocking_reads == 0


@on_both
async def test_others_play_on_while_one_waits_and_its_own_requests_keep_their_order(server, line):
    async with connect(server.url) as client:
        ann, bob = await client.join("Ann", PASSWORD), await line("Bob")
        await bury(ann)
        reads = HeldReads(server.world)
        asking = ("facts", {"agent": bob.agent, "after": 0})
        answers = await bob.start(asking, bob.action("remember", key="k", value="v"))
        await until(lambda: reads.threads)
        await bury(ann, 3)
        assert not answers.done() and not server.world.personal.notes
        reads.free.set()
        page, noted = await answers
        assert len(page["facts"]) > 30 and noted["ok"]
        assert threading.main_thread() not in reads.threads


async def test_an_old_fact_that_one_never_knew_is_refused_as_one_that_never_was(server, line):
    async with connect(server.url) as client:
        ann = await client.join("Ann", PASSWORD)
        await bury(ann, 1)
        secret = ann.facts.of("Drop").newest()
        await bury(ann)
        bob = await line("Bob")
        await bob.act("converse", target=ann.id)
        await ann.converse(bob.agent)
        assert not in_memory(server, secret)
        for action, field, real in (("tell", "fact", secret), ("steal", "item", secret.item)):
            more = {"target": ann.id} if action == "steal" else {}
            ids = real.id, real.id[:-1] + "~"
            old, never = [await bob.act(action, **{field: id}, **more) for id in ids]
            assert old == never and not old["ok"]
        assert secret.id not in str(await journal(bob))


async def test_a_request_that_begins_again_counts_once_against_its_limit(server, line):
    async with connect(server.url) as client:
        bob = await line("Bob")
        await bury(await client.join("Ann", PASSWORD))
        taken = []
        server.host.reads.take = lambda *_: taken.append(1)
        server.host.reads.charge = lambda _, tokens: taken.append(tokens)
        await bob.ask("facts", agent=bob.agent, after=0)
        assert len(taken) > 2 and sum(taken) == 1


async def test_a_request_does_not_begin_again_for_ever(server, line, monkeypatch):
    monkeypatch.setattr(recall, "MOST_RESTARTS", 1)
    async with connect(server.url) as client:
        bob = await line("Bob")
        await bury(await client.join("Ann", PASSWORD))
        assert len((await bob.ask("facts", agent=bob.agent, after=0))["facts"]) > 30
        assert server.world.archive.blocking_reads


def naming(raw, count):
    """A search that names so many items which never were."""
    ids = [f"i{raw.agent[-5:]}{n:06}" for n in range(count)]
    return "facts", {"agent": raw.agent, "pattern": {"none_of": {"item": ids}}}


@on_both
async def test_a_request_that_names_many_old_things_holds_up_nobody(server, line):
    async with connect(server.url) as client:
        ann, bob = await client.join("Ann", PASSWORD), await line("Bob")
        await bury(ann, 60)
        piles = [fact.item.id for fact in ann.facts.of("Drop")]
        await bob.act("converse", target=ann.id)
        await ann.converse(bob.agent)
        assert (await bob.act("ask", pattern={"none_of": {"item": piles}}))["ok"]
        [page] = await (await bob.start(naming(bob, 100)))
        assert page["facts"] and server.world.archive.blocking_reads == 0


async def test_one_addresss_questions_leave_threads_for_others_and_end_with_it(tmp_path):
    async with (
        serving(tmp_path, behind_proxy=True) as server,
        connect(server.url) as client,
        dial(server.url) as bob,
    ):
        await bob.join("Bob")
        await bury(await client.join("Ann", PASSWORD))
        archive, far = server.world.archive, {"X-Forwarded-For": "192.0.2.1"}
        read, asked, free = archive.read, [], threading.Event()

        def slow_for_made_up_ids(names):
            if made_up := [name for name in names if name[-6:].isdigit()]:
                asked.extend(made_up)
                assert free.wait(10)
            return read(names)

        archive.read = slow_for_made_up_ids
        async with AsyncExitStack() as stack:
            for n in range(6):
                rude = await stack.enter_async_context(dial(server.url, headers=far))
                await (await rude.join(f"Rude {n}")).act("drop", gold=1)
                await rude.send(f"42{json.dumps(naming(rude, 500))}")
            await until(lambda: len(server.gateway._restarts._tasks) == 6)
            async with asyncio.timeout(5):
                assert len((await bob.ask("facts", agent=bob.agent, after=0))["facts"]) > 30
            for session in list(server.host.sessions.values())[-6:]:
                session.connection.drop()
        free.set()
        await until(lambda: not server.gateway._restarts._tasks)
        assert 0 < len(asked) < 100


async def test_a_crowd_that_waits_for_the_same_pages_does_not_read_them_each(server, line):
    async with connect(server.url) as client:
        crowd = [await line(f"Guest {n}") for n in range(10)]
        await bury(await client.join("Ann", PASSWORD), 2)
        await server.gateway.outbox.settle()
        server.world.archive.trim(0, ())
        asking = [("options", {"agent": raw.agent}) for raw in crowd]
        reads = HeldReads(server.world)
        answers = [await raw.start(it) for raw, it in zip(crowd, asking, strict=True)]
        await until(lambda: len(server.gateway._restarts._tasks) == len(crowd))
        first = reads.names[0]
        reads.free.set()
        assert all(reply["ok"] for [reply] in await asyncio.gather(*answers))
        assert reads.names.count(first) < 5


@pytest.mark.parametrize("store", ["postgresql"], indirect=True)
async def test_a_timer_outlives_a_read_that_the_database_fails(store):
    def unreachable(names):
        raise Unreachable("The connection is lost.")

    stage = {
        "branches": [{"goal": NEWS}],
        "twists": [{"after": 900, "text": "Too late.", "next": 0}],
    }
    async with serving(store) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        await ann.act("converse", target=bob.agent)
        await bob.act("converse", target=ann.agent)
        offer = await ann.act("offer_quest", target=bob.agent, title="Go", stages=[stage])
        assert offer["ok"], offer
        await bob.act("accept_quest", quest=(quest := offer["quest"]))
        for _ in range(20):
            await ann.act("drop", gold=1)
        server.world.archive.read = unreachable
        server.host._fire(timer := f"stage:{quest}")
        await server.gateway.outbox.settle()
    async with serving(store) as server:
        assert timer in server.world.timers


async def test_damage_to_a_long_history_fails_its_reader_and_a_backup(
    tmp_path, monkeypatch, caplog
):
    async with serving(tmp_path) as server, connect(server.url) as client:
        await bury(await client.join("Ann", PASSWORD), 60)
    sql(tmp_path, "UPDATE pages SET checksum = 1 WHERE name = 'facts:9'")
    monkeypatch.setattr(loading, "CHECKED_STEPS", 10)
    async with serving(tmp_path) as server, dial(server.url) as raw:
        await raw.join("Ann")
        assert (await raw.ask("facts", agent=raw.agent, after=0))["code"] == "server_error"
        assert (await raw.act("drop", gold=1))["ok"]
    assert "page facts:9 of the history is corrupt" in caplog.text
    with pytest.raises(SetupError, match="facts:9"):
        back_up(tmp_path, tmp_path / "copy")


@on_both
async def test_a_backup_under_load_has_all_that_was_acknowledged(server, store, tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    async with market(server.url) as load:
        await load.run_for(150)
        before = load.witness.acknowledged.copy()
        await asyncio.to_thread(back_up, store, copy)
        await load.run_for(20)
    loaded, replayed, taken = read_back(copy)
    assert before <= taken.keys() and whole(loaded) == whole(replayed)
    assert sql(copy, "SELECT count(*) FROM log") < [(16,)]
