"""Pausing, announcing and reporting speech, over real sockets."""

import asyncio

import pytest

from overheard_cli.commands.admin import Order, admin
from overheard_cli.errors import Mistake
from overheard_client import connect
from overheard_server.gateway.rate_limits import READS, REPORTS
from tests.server.harness import PASSWORD, on_both, serving, sql, talk, town, until
from tests.server.raw import dial

pytestmark = pytest.mark.usefixtures("quiet")


async def order(server, what, subject=None):
    given = {"url": server.url, "key": server.gateway.operator_key}
    await asyncio.to_thread(admin, Order(what), subject, **given)


async def time_passes(host, seconds):
    start = host.uptime()
    await until(lambda: host.uptime() > start + seconds)


async def test_a_pause_refuses_actions_and_stops_the_clock(server, line):
    ann = await line("Ann")
    assert (await ann.act("drop", "before", gold=1))["ok"]
    await order(server, "pause")
    await order(server, "pause")
    refusal = await ann.act("drop", "during", gold=1)
    assert refusal["code"] == "paused" and refusal["retry_after"] > 0
    assert (await ann.act("drop", "before", gold=1))["ok"]
    view = await ann.look()
    assert view["paused"] and view["gold"] == 99
    await time_passes(server.host, 0.05)
    bob = await line("Bob")
    assert bob.view["paused"] and bob.view["now"] == view["now"]

    await order(server, "resume")
    assert (await ann.act("drop", "during", gold=1))["ok"]
    assert "paused" not in await ann.look()
    assert ann.told("paused") == [True, False]
    assert [update["seq"] for update in ann.updates] == list(range(1, len(ann.updates) + 1))
    assert server.host.now() < server.host.uptime() - 0.04


@on_both
async def test_a_pause_outlasts_a_restart_and_so_does_its_end(store):
    async with serving(store) as server, dial(server.url) as ann:
        await ann.join("Ann")
        await order(server, "pause")
        stopped = server.host.now()
    async with serving(store) as server, dial(server.url) as ann:
        assert (await ann.join("Ann")).view["paused"] and ann.view["now"] == stopped
        assert (await ann.act("drop", gold=1))["code"] == "paused"
        await order(server, "resume")
    async with serving(store) as server, dial(server.url) as ann:
        assert (await (await ann.join("Ann")).act("drop", gold=1))["ok"]


async def test_deadlines_and_absences_wait_for_the_end_of_a_pause(tmp_path):
    scenario = town(absence_seconds=0.05)
    async with serving(tmp_path, scenario) as server, connect(server.url) as client:
        ann, bob = [await client.join(name, PASSWORD) for name in ("Ann", "Bob")]
        await talk(ann, bob)
        goal = {"proof": "item", "item": ann.room.items[0].id}
        quest = await ann.offer_quest(bob.id, "Quick", goal, seconds=1)
        async with dial(server.url) as cat:
            await cat.join("Cat")
            await bob.accept_quest(quest.id)
            server.host.pause()
        await until(lambda: cat.agent not in server.host.sessions)
        step = server.world.step
        await time_passes(server.host, 1.1)
        assert server.world.step == step

        server.host.resume()
        await until(lambda: server.world.quests[quest.id].end_reason == "expired")
        await until(lambda: not server.world.agents[cat.agent].present)


async def test_rate_limits_refill_during_a_pause(tmp_path):
    async with serving(tmp_path, town(actions_per_second=10)) as server, dial(server.url) as ann:
        await ann.join("Ann")
        server.host.pause()
        await (await ann.start(*[("look", {"agent": ann.agent})] * (READS.burst + 5)))
        await time_passes(server.host, 2 / READS.per_second)
        assert (await ann.look())["paused"]


async def test_an_announcement_reaches_everybody_online(server, line, capsys):
    ann, bob = await line("Ann"), await line("Bob")
    await order(server, "announce", "Five  minutes <b>left</b>")
    await until(lambda: ann.told("announcement") and bob.told("announcement"))
    assert ann.told("announcement") == bob.told("announcement") == ["Five minutes <b>left</b>"]
    assert capsys.readouterr().out == "Millbrook has heard it.\n"


@pytest.mark.parametrize(
    ("what", "subject", "complaint"),
    [
        ("announce", None, "Say what"),
        ("announce", " ", "empty"),
        ("announce", "x" * 281, "280"),
        ("kick", None, "Say whom"),
        ("pause", "Ann", "takes no name"),
    ],
)
async def test_a_mistaken_order_is_one_line(server, what, subject, complaint):
    with pytest.raises(Mistake, match=complaint):
        await order(server, what, subject)
    assert not server.host.paused


async def test_a_report_is_stored_before_its_reply_and_can_be_erased(tmp_path):
    async with serving(tmp_path) as server, dial(server.url) as ann, dial(server.url) as bob:
        await ann.join("Ann")
        await bob.join("Bob")
        reply = await ann.ask("report", agent=ann.agent, target=bob.agent, quote="You\0oaf")
        assert reply == {"ok": True}
        stored = sql(tmp_path, "SELECT reporter, target, quote FROM reports")
        assert stored == [(ann.agent, bob.agent, "You oaf")]
        await bob.look()
        assert not bob.updates
    sql(tmp_path, "DELETE FROM reports")
    async with serving(tmp_path) as server:
        assert server.world.name(bob.agent) == "Bob"


async def test_reports_need_an_acquaintance_and_are_limited(server, line, tmp_path):
    ann, bob = await line("Ann"), await line("Bob")

    async def report(target, agent=ann.agent, quote="Oaf"):
        return (await ann.ask("report", agent=agent, target=target, quote=quote)).get("code")

    stranger, room = server.world.index.cast_ids[0], ann.view["room"]["id"]
    for target in (stranger, room, "nobody"):
        assert await report(target) == "unknown_reference"
    assert await report(ann.agent) == "not_yourself"
    assert await report(ann.agent, bob.agent) == "not_joined"
    assert await report(bob.agent, quote="x" * 2_001) == "bad_request"
    codes = [await report(bob.agent) for _ in range(REPORTS.burst + 1)]
    assert codes == [None] * REPORTS.burst + ["too_fast"]
    assert sql(tmp_path, "SELECT count(*) FROM reports") == [(REPORTS.burst,)]
