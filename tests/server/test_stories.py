"""A quest in mid-story survives a restart, and a deed is committed with the stage that it ends."""

import asyncio
import signal

import pytest

from overheard_client import connect
from overheard_client.plans import branch, do, learn, stage
from overheard_server.store import tables
from tests.server.harness import PASSWORD, TOWN, on_both, serving, spare_port, talk, until
from tests.support.processes import serve

LATE = {"after": 3600, "text": "Too late.", "next": 2}
STORY = [
    stage("", branch("Watch", learn("Drop"), finds={"who": "agent"})),
    stage(
        "It was {$who}.",
        branch("Pay", do("Pay", target="$who"), reward={"gold": 7, "rank": 0}),
        twists=[LATE],
    ),
    stage("And so home.", branch("Drop", do("Drop"))),
]


async def begin(client):
    """Bob is left at the second stage."""
    ann, bob = [await client.join(name, PASSWORD) for name in ("Ann", "Bob")]
    await talk(ann, bob)
    await bob.accept_quest(
        await ann.offer_quest(bob, "A story", stages=STORY, gold=2, seconds=7200)
    )
    await ann.drop(gold=1)
    await bob.until(lambda: len(bob.quests[0].stages) == 2)
    return ann, bob


async def finish(client):
    ann, bob = [await client.join(name, PASSWORD) for name in ("Ann", "Bob")]
    (quest,) = bob.open_quests
    if len(quest.stages) == 2:
        assert quest.stage.text == "It was Ann."
        await bob.pay(ann, 1)
    assert quest.stage.text == "And so home."
    await bob.drop(gold=1)
    await bob.turn_in(quest, bob.proof_for(quest))
    return quest


@on_both
@pytest.mark.parametrize("from_the_log", [False, True])
@pytest.mark.parametrize("is_late", [False, True])
async def test_a_story_and_its_timer_go_on_after_a_restart(store, from_the_log, is_late, quiet):
    async with serving(store) as server, connect(server.url) as client:
        await begin(client)
        quests, timers = server.world.quests, server.world.timers
        if from_the_log:
            server.host.log_writer.snapshot = lambda: None
    async with serving(store) as server, connect(server.url) as client:
        assert (server.world.quests, server.world.timers) == (quests, timers)
        if is_late:
            (timer,) = (name for name in timers if name.startswith("stage:"))
            server.host.engine.fire(timer)
        quest = await finish(client)
    assert (quest.stages[1].status, quest.gold) == (("turned", 2) if is_late else ("met", 7))


async def test_a_deed_and_the_stage_that_it_ends_are_one_commit_even_across_a_snapshot(
    server, monkeypatch
):
    commits = []
    async with connect(server.url) as client:
        ann, bob = await begin(client)
        monkeypatch.setattr("overheard_server.store.filing.SNAPSHOT_STEPS", 1)
        monkeypatch.setattr("overheard_server.store.filing.SNAPSHOT_STEPS_PER_AGENT", 0)
        server.gateway.outbox.on_commit = lambda batch, seconds: commits.append(batch)
        await bob.pay(ann, 1)
        assert len(bob.quests[0].stages) == 3
    assert [row["cause"] for row in commits[0].added[tables.log]] == ["pay", "quest:stage"]


async def test_a_story_survives_the_killing_of_a_real_server(tmp_path):
    port = spare_port()
    with serve(tmp_path, TOWN, port=port) as process:
        async with connect(await asyncio.to_thread(lambda: process.url)) as client:
            ann, bob = await begin(client)
            await bob.pay(ann, 1)
            process.stop(signal.SIGKILL)
            await until(lambda: not client.connected)
    async with serving(tmp_path) as server, connect(server.url) as client:
        assert (await finish(client)).gold == 7
