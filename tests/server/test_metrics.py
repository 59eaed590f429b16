"""Prometheus metrics and structured logs."""

import json
import logging
import time

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from overheard_cli.logs import JsonLines
from overheard_server.gateway import metrics
from overheard_server.runtime import outbox
from tests.server.harness import PASSWORD, TOWN, until
from tests.server.raw import dial
from tests.support.processes import serve


async def scrape(server):
    headers = {"Authorization": f"Bearer {server.gateway.operator_key}"}
    async with aiohttp.request("GET", f"{server.url}/metrics", headers=headers) as response:
        assert response.status == 200
        families = text_string_to_metric_families(await response.text())
    return {
        (sample.name.removeprefix("overheard_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }


async def test_metrics_are_for_the_operator_alone(server):
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        async with aiohttp.request("GET", f"{server.url}/metrics", headers=headers) as response:
            assert response.status == 401 and "overheard_" not in await response.text()


async def test_stored_actions_and_all_refusals_are_counted_once(server, line):
    ann = await line("Ann")
    for id in ("1", "2", "2"):
        assert (await ann.act("drop", id, gold=1))["ok"]
    await ann.act("move", to="nowhere")
    await ann.act("made up")
    packet, reply = ann.packet("[[")
    await ann.send(packet)
    await reply
    seen = await scrape(server)
    assert {key[1:]: n for key, n in seen.items() if key[0] == "actions_total"} == {("drop",): 2}
    refusals = {key[1]: n for key, n in seen.items() if key[0] == "refusals_total"}
    assert refusals == {"no_exit": 1, "unknown_action": 1, "bad_request": 1}
    assert seen["commit_seconds_count",] == 3 and seen["commit_seconds_sum",] > 0
    assert [seen[name,] for name in ("agents", "connections", "worlds", "serving")] == [1] * 4


async def test_a_held_disk_shows_as_backlog_and_a_failed_one_counts_no_action(server, line):
    ann = await line("Ann")
    server.disk.hold()
    replies = await ann.start(*(ann.action("drop", gold=1) for _ in range(3)))
    await until(lambda: server.world.agents[ann.agent].acts == 3)
    assert (await scrape(server))["backlog_requests",] == 3
    server.disk.fault = OSError("disk full")
    server.disk.release()
    await replies
    seen = await scrape(server)
    assert (seen["backlog_requests",], seen["serving",]) == (0, 0)
    assert ("actions_total", "drop") not in seen and seen["refusals_total", "unavailable"] == 3


async def test_a_blocked_loop_shows_as_lag(server, monkeypatch):
    monkeypatch.setattr(metrics, "_PROBE_SECONDS", 0)
    await scrape(server)
    server.gateway.outbox.on_commit(outbox.Batch(), 0)
    # This is the fault being planted, and not a wait.
    time.sleep(0.11)
    seen = await scrape(server)
    assert seen["loop_lag_seconds_bucket", "0.1"] < seen["loop_lag_seconds_count",]


async def test_made_up_codes_cannot_grow_the_metrics_without_end(server, monkeypatch):
    monkeypatch.setattr(metrics, "MOST_CODES", 2)
    for code in ("a", 'b"\n', "c", "d", "a"):
        server.gateway.outbox.on_refusal(code)
    refusals = {k[1]: n for k, n in (await scrape(server)).items() if k[0] == "refusals_total"}
    assert refusals == {"a": 2, 'b"\n': 1, "other": 2}


async def test_json_logs_tell_what_happened_and_name_nobody(tmp_path):
    with serve(tmp_path, TOWN, "--log-format", "json") as server:
        async with dial(server.url) as ann:
            await ann.join("Annabel")
            await ann.ask("logout", agent=ann.agent)
        server.stop()
    lines = [json.loads(line) for line in server.lines if line.startswith("{")]
    events = ["world_opened", "agent_joined", "agent_left", "world_closed"]
    assert [line["event"] for line in lines if line["event"] != "slow_commit"] == events
    left = next(line for line in lines if line["event"] == "agent_left")
    assert (left["world"], left["agent"], left["why"]) == ("millbrook", ann.agent, "logged_out")
    assert not any(it in str(lines) for it in ("Annabel", PASSWORD, ann.token, "127.0.0.1"))


def test_a_traceback_and_control_characters_stay_on_one_line(caplog):
    try:
        raise ValueError("two\nlines \x1b[2J")
    except ValueError:
        logging.getLogger("overheard.server").exception("It %s.", "broke\n")
    text = JsonLines().format(caplog.records[0])
    assert text.isprintable()
    line = json.loads(text)
    assert (line["level"], line["event"], line["message"]) == ("error", "message", "It broke\n.")
    assert "ValueError: two\nlines" in line["exception"]
