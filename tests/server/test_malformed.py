"""Every malformed request gets a refusal, changes nothing, and leaves the server well."""

import json
import logging
from random import Random

import pytest

from overheard_client.protocol.limits import MESSAGE_BYTES
from overheard_client.protocol.refusals import CODES
from overheard_client.protocol.schema import EVENTS
from overheard_server.gateway.framing import NESTING
from overheard_server.gateway.socketio_server import FRAME_BYTES
from tests.server.harness import PASSWORD, health, serving, town, until
from tests.server.raw import TRANSPORTS, dial

pytestmark = pytest.mark.usefixtures("quiet")

# As JSON text, since some of it is nothing that an encoder would write.
JUNK = [
    *("null", "true", "-1", "0", "1.5", '"3"', '""', "[]", "{}", "[null]", '{"a":{}}', '"\\u0000"'),
    *("NaN", "-Infinity", "1e999", "1e308", "9" * 30, "9" * 5_000, '"\\ud800"', '{"\\udfff":1}'),
    *("[" * 200 + "]" * 200, '{"a":' * 2_000 + "1" + "}" * 2_000, "[" * 20_000),
    *(f'"{"x" * 9_000}"', '{"_placeholder":true,"num":0}', '{"__proto__":1}', "'", ""),
]
HOLE = "<junk>"


def holes(value):
    """The value with a hole in each of its places in turn."""
    yield HOLE
    if isinstance(value, dict):
        yield {**value, "surplus": HOLE}
        for key, inner in value.items():
            yield from ({**value, key: holed} for holed in holes(inner))


async def answers(raw, bodies, kind="2"):
    packets = [raw.packet(body, kind) for body in bodies]
    for start in range(0, len(packets), 10):
        await raw.send(*(packet for packet, _ in packets[start : start + 10]))
    return [await reply for _, reply in packets]


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_requests_of_the_wrong_shape_are_refused(server, line, transport):
    raw = await line("Ann", transport)
    step, look = server.world.step, json.dumps({"agent": raw.agent})
    names = ["connect", "disconnect", "message", "update", "*", "__init__", ""]
    bodies = ["", "[]", "{}", "null", '"look"', '["look"]', f'["look",{look},1]', f'["look",{look}']
    bodies += [f'["{name}",{look}]' for name in names]
    bodies += [f"[{junk},{look}]" for junk in JUNK]
    bodies += [f'["{event}",{junk}]' for event in EVENTS for junk in JUNK if junk != "{}"]
    replies = await answers(raw, bodies)
    replies += await answers(raw, ['["act",{"_placeholder":true,"num":0}]'], kind="51-")
    await raw.send(b"\x00\xff" if transport == "websocket" else "bAP8=")
    assert {reply.get("code") for reply in replies} == {"bad_request"}
    assert (await raw.look())["gold"] == 100
    assert server.world.step == step


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_junk_in_any_field_gets_an_answer_and_crashes_nothing(tmp_path, transport):
    rng = Random(transport)
    async with serving(tmp_path) as server, dial(server.url, transport) as raw:
        bob = (await raw.join("Bob")).agent
        await raw.join("Ann")
        await raw.act("converse", target=bob)
        await raw.ask("act", agent=bob, id="hi", action={"type": "converse", "target": raw.agent})
        lamp, me = raw.view["room"]["items"][0]["id"], {"agent": raw.agent}
        pattern = {"predicates": ["Move"], "terms": {"agent": bob}, "one_of": {"item": [lamp]}}
        quest = {"target": bob, "title": "T", "goal": {"proof": "item", "item": lamp}, "seconds": 9}
        sound = [
            ("join", {"name": "Cy", "password": PASSWORD, "world": "millbrook", "faction": None}),
            ("join", {"token": raw.token}),
            ("facts", {**me, "pattern": pattern, "limit": 5, "before": 1}),
            ("options", {**me, "subject": bob, "refused": True}),
            raw.action("offer_quest", "<id>", reward={"gold": 1}, **quest),
            raw.action("ask", "<id>", pattern=pattern, hide=[]),
            raw.action("pay", "<id>", target=bob, gold=1),
        ]
        for spec in server.host.actions:
            fields = spec["json_schema"]["properties"].keys() - {"type"}
            sound.append(raw.action(spec["type"], "<id>", **dict.fromkeys(sorted(fields), bob)))
        shapes = [json.dumps([event, holed]) for event, data in sound for holed in holes(data)]
        bodies = [
            shape.replace(f'"{HOLE}"', rng.choice(JUNK)).replace("<id>", str(number))
            for number, shape in enumerate(shapes * 4)
        ]
        replies = await answers(raw, bodies)
        refusals = [reply for reply in replies if not reply["ok"]]
        assert {refusal["code"] for refusal in refusals} <= CODES.keys() - {"server_error"}
        assert max(len(refusal["message"]) for refusal in refusals) < 500
        assert len(refusals) > 0.9 * len(bodies) > 1_000
        assert await health(server.url) == 200
    async with serving(tmp_path) as server:
        assert raw.agent in server.world.agents


async def test_only_a_whole_positive_number_is_an_amount(server, line):
    raw = await line("Ann")
    shape = json.dumps(raw.action("drop", gold=HOLE))
    replies = await answers(raw, [shape.replace(f'"{HOLE}"', junk) for junk in JUNK])
    assert {reply.get("code") for reply in replies} == {"bad_request"}


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_the_limits_on_size_and_nesting(server, line, transport):
    raw = await line("Ann", transport)
    look = json.dumps(["look", {"agent": raw.agent}])
    padded = [look.ljust(MESSAGE_BYTES - 2), look.ljust(MESSAGE_BYTES - 1)]
    wide = json.dumps(raw.action("say", text="李" * (MESSAGE_BYTES // 3)), ensure_ascii=False)
    fits, *over = await answers(raw, [*padded, wide])
    assert fits["ok"] and [reply["code"] for reply in over] == ["too_large"] * 2
    for depth in (NESTING, NESTING + 1):
        reply = await raw.ask("look", agent=json.loads("[" * (depth - 1) + "]" * (depth - 1)))
        assert ("nests at most" in reply["message"]) == (depth > NESTING)


@pytest.mark.parametrize("transport", TRANSPORTS)
async def test_what_is_not_even_a_packet_ends_that_connection_alone(
    server, line, transport, caplog
):
    bob = await line("Bob")
    caplog.set_level(logging.WARNING)
    for number, frame in enumerate(["", "x", "b=a", "4" + "[" * 50_000, "4" * (FRAME_BYTES + 1)]):
        raw = await line(f"Guest {number}", transport)
        await raw.send(frame)
        await until(lambda raw=raw: raw.closed.is_set() and raw.agent not in server.host.sessions)
    assert (await bob.act("drop", gold=1))["ok"]
    assert caplog.text == ""


async def test_packets_that_ask_for_nothing_are_ignored(line, caplog):
    raw = await line("Ann")
    await raw.send("4", "40", "40{", "40/other,", "42", "42[]", "431[]", "44", "4{}", "5", "6", "9")
    await raw.send('42/other,7["look",{}]', '42\u0663["look",{}]')
    assert (await raw.look())["name"] == "Ann"
    assert caplog.text == ""


async def test_pace_is_limited_for_each_agent(tmp_path):
    scenario = town(actions_per_second=1, action_burst=3)
    async with serving(tmp_path, scenario) as server, dial(server.url) as raw:
        await raw.join("Ann")
        drops = await (await raw.start(*(raw.action("drop", gold=1) for _ in range(60))))
        looks = await (await raw.start(*[("facts", {"agent": raw.agent, "limit": 1})] * 1_000))
        assert all(reply["ok"] for reply in drops[:3] + looks[:90])
        for replies in (drops, looks):
            refused = [reply for reply in replies if not reply["ok"]]
            assert {reply["code"] for reply in refused} == {"too_fast"}
            assert all(0 < reply["retry_after"] <= 1.01 for reply in refused)
        assert server.world.agents[raw.agent].gold == 100 - sum(reply["ok"] for reply in drops)
        assert (await (await raw.join("Bob")).act("drop", gold=1))["ok"]
