"""Nothing leaves the server before its commit, and a repeated id has one effect."""

import asyncio
import sqlite3

import pytest

from overheard_client.protocol.limits import REMEMBERED_ACTIONS
from tests.server.harness import PASSWORD, health, on_both, serving, sql, until
from tests.server.raw import TRANSPORTS, dial


@on_both
async def test_no_reply_update_view_or_refusal_is_sent_before_the_commit(server, line):
    ann, bob = await line("Ann"), await line("Bob")
    await ann.look()
    heard = len(ann.received), len(bob.received)
    server.disk.hold()
    dropped = await ann.start(ann.action("drop", gold=3))
    await until(lambda: server.disk.holding)
    step = server.world.step
    others = await bob.start(
        ("look", {"agent": bob.agent}), bob.action("drop", gold=999), bob.action("drop", gold=1)
    )
    await until(lambda: server.world.step > step)
    # A round trip through the same loop, by which anything sent would have arrived.
    assert await health(server.url) == 200
    assert (len(ann.received), len(bob.received)) == heard
    server.disk.release()
    assert await dropped == [{"ok": True}]
    assert [reply["ok"] for reply in await others] == [True, False, True]


async def test_a_failed_commit_acknowledges_nothing_and_stops_the_world(tmp_path, caplog):
    async with serving(tmp_path) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        await ann.act("drop", gold=1)
        await bob.look()
        seen = len(ann.updates), len(bob.updates)
        server.disk.fault = sqlite3.OperationalError("disk I/O error")
        assert (await ann.act("drop", "doomed", gold=10))["code"] == "unavailable"
        server.disk.fault = None
        assert (await ann.act("drop", "doomed", gold=10))["code"] == "unavailable"
        assert (await bob.ask("look", agent=bob.agent))["code"] == "unavailable"
        assert (await bob.ask("join", name="Cy", password=PASSWORD))["code"] == "unavailable"
        assert (len(ann.updates), len(bob.updates)) == seen
        assert await health(server.url) == 503
    assert "disk I/O error" in caplog.text
    async with serving(tmp_path) as server, dial(server.url) as ann:
        assert (await ann.join("Ann")).view["gold"] == 99
        assert (await ann.act("drop", "doomed", gold=10))["ok"]
        assert (await ann.look())["gold"] == 89


@on_both
async def test_a_resent_id_repeats_the_reply_and_not_the_effect_across_a_restart(store):
    question = {"pattern": {"predicates": ["Move"]}}
    async with serving(store) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        twice = await ann.start(*[ann.action("drop", "once", gold=5)] * 2)
        assert await twice == [{"ok": True}] * 2
        assert (await bob.act("drop", "once", gold=2))["ok"]
        await ann.act("converse", target=bob.agent)
        await bob.act("converse", target=ann.agent)
        asked = await ann.act("ask", "asking", **question)
        assert "question" in asked
    async with serving(store) as server, dial(server.url) as again:
        await again.join(token=ann.token)
        step = server.world.step
        assert await again.act("drop", "once", gold=5) == {"ok": True}
        assert await again.act("ask", "asking", **question) == asked
        assert server.world.step == step
        assert [server.world.agents[raw.agent].gold for raw in (ann, bob)] == [95, 98]


async def test_the_latest_ids_are_remembered_and_refusals_are_not(server, line):
    ann = await line("Ann")
    assert (await ann.act("drop", "first", gold=101))["code"] == "not_enough_gold"
    assert (await ann.act("drop", "first", gold=1))["ok"]
    nods = [ann.action("emote", emote="nod") for _ in range(REMEMBERED_ACTIONS - 1)]
    await (await ann.start(*nods))
    await ann.act("drop", "first", gold=1)
    assert (await ann.look())["gold"] == 99


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_actions_sent_without_waiting_keep_their_order(line, transport):
    ann = await line("Ann", transport)
    # More packets and more bytes than the library would read from one poll.
    notes = [ann.action("remember", key="n", value=f"{n:03}" * 1000) for n in range(150)]
    assert await (await ann.start(*notes)) == [{"ok": True}] * 150
    assert [int(note["n"][:3]) for note in ann.told("notes")] == list(range(150))
    assert [update["seq"] for update in ann.updates] == list(range(1, 151))


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_an_actions_update_arrives_before_its_acknowledgement(line, transport):
    ann = await line("Ann", transport)
    del ann.received[:]
    look = "look", {"agent": ann.agent}
    requests = [request for _ in range(20) for request in (ann.action("drop", gold=1), look)]
    await (await ann.start(*requests))
    gold, acknowledged = 100, 0
    for message in ann.received:
        if "view" in message:
            assert message["view"]["gold"] == gold
        elif "ok" in message:
            acknowledged += 1
            assert gold <= 100 - acknowledged
        else:
            gold = message["gold"]
    assert (gold, acknowledged) == (80, 20)


@on_both
async def test_actions_that_wait_for_the_disk_share_a_commit(server, line, store, monkeypatch):
    ann, commits = await line("Ann"), []
    server.disk.hold()
    step = server.world.step
    replies = await ann.start(*(ann.action("drop", gold=1) for _ in range(30)))
    await until(lambda: server.world.step == step + 30)
    kept = server.disk._store
    monkeypatch.setattr(kept, "commit", lambda b, real=kept.commit: commits.append(real(b)))
    server.disk.release()
    await asyncio.wait_for(replies, 60)
    assert len(commits) <= 2
    assert sql(store, "SELECT count(*) FROM log WHERE cause = 'drop'") == [(30,)]
