"""Names, passwords, tokens, and the limits on joins and guesses."""

import asyncio
import threading
from contextlib import AsyncExitStack

import pytest

from overheard_client.protocol.credentials import cast_password
from overheard_server.gateway import authenticator, logins
from overheard_server.gateway.rate_limits import ALL_GUESSES, GUESSES, Throttle
from tests.server.harness import PASSWORD, serving, sql, town, until
from tests.server.raw import dial

pytestmark = pytest.mark.usefixtures("quiet")


def join(name, password=PASSWORD):
    return "join", {"name": name, "password": password}


def codes(replies):
    return [reply.get("code", "ok") for reply in replies]


async def test_names_in_any_script_work_and_outlast_a_restart(tmp_path):
    names = ["O'Hara", "Mary Ann", "Zoë Müller", "李小龍", "Наташа", "محمد", "क्षमा", "x'); DROP--"]
    async with serving(tmp_path) as server, dial(server.url) as raw:
        first = await (await raw.start(*(join(name, "pässwörd") for name in names)))
    async with serving(tmp_path) as server, dial(server.url) as raw:
        again = await (await raw.start(*(join(name, "pa\u0308sswo\u0308rd") for name in names)))
    assert [reply["view"]["name"] for reply in again] == names
    assert [reply["agent"] for reply in again] == [reply["agent"] for reply in first]


async def test_names_that_differ_in_case_or_unicode_form_are_one_name(line):
    raw = await line("Zoé O'Straß")
    for name in ("ZOÉ O'STRASS", "Zoe\u0301 O'Straß", " zoé  o\u2019straß ", "\uff3aoé O'Straß"):
        assert (await raw.ask("join", name=name, password="other"))["code"] == "wrong_password"
        joined = await raw.ask("join", name=name, password=PASSWORD)
        assert (joined["agent"], joined["view"]["name"]) == (raw.agent, "Zoé O'Straß")


async def test_control_characters_and_blank_or_long_names_are_refused(server, line):
    names = ["A\0", "A\nB", "A\tB", "\x1b[31mA", "A\u202eB", "A\u200b", "", " ", "\u3164", "A" * 41]
    step, raw = server.world.step, await line()
    assert codes(await (await raw.start(*map(join, names)))) == ["bad_name"] * len(names)
    assert server.world.step == step


async def test_the_casts_names_need_the_operators_credential(server, line):
    raw, key = await line(), server.gateway.operator_key
    wrong = [PASSWORD, key, cast_password("another key", "Old Tom"), cast_password(key, "Ann")]
    replies = await (await raw.start(*(join("old  tom", password) for password in wrong)))
    await raw.join("Ann")
    assert replies == [await raw.ask("join", name="Ann", password="wrong")] * len(wrong)
    await raw.join("Old Tom", password=cast_password(key, "Old Tom"))
    assert raw.agent == server.world.index.cast_ids[0]


async def test_a_class_of_sixty_joins_at_once_from_one_address(server, line, real_hashing):
    lines = await asyncio.gather(*(line() for _ in range(60)))
    await asyncio.gather(*(raw.join(f"Pupil {n}") for n, raw in enumerate(lines)))
    assert len((await lines[0].look())["room"]["people"]) == 60


@pytest.mark.parametrize(("second", "code"), [(PASSWORD, "ok"), ("other", "wrong_password")])
async def test_two_joins_of_one_new_name_make_one_character(server, line, second, code):
    raw = await line()
    server.disk.hold()
    together = threading.Barrier(2)
    real = authenticator.hash_password
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            authenticator, "hash_password", lambda text: (together.wait(60), real(text))[1]
        )
        replies = await raw.start(join("Ann"), join("ann", second))
        server.disk.release()
        assert sorted(codes(await replies)) == ["ok", code]
    assert len(server.world.agents) == len(server.world.scenario.cast) + 1


async def test_others_play_on_while_a_password_is_hashed(line, monkeypatch):
    ann, bob = await line("Ann"), await line()
    real, threads, go_on = logins._HASHER, [], threading.Event()

    class Slow:
        def __getattr__(self, name):
            threads.append(threading.current_thread())
            assert threads[-1] is not threading.main_thread() and go_on.wait(60)
            return getattr(real, name)

    monkeypatch.setattr(logins, "_HASHER", Slow())
    replies = await bob.start(join("Bob"), join("Ann", "wrong"))
    await until(lambda: len(threads) == 2)
    assert (await ann.act("drop", gold=1))["ok"]
    go_on.set()
    assert codes(await replies) == ["ok", "wrong_password"]


async def test_joins_from_one_address_are_limited_but_tokens_and_the_cast_are_not(tmp_path):
    async with serving(tmp_path, town(joins_per_minute=2)) as server, dial(server.url) as raw:
        replies = await (await raw.start(*(join(f"Guest {n}") for n in range(3))))
        assert codes(replies) == ["ok", "ok", "too_fast"]
        assert 0 < replies[2]["retry_after"] <= 30.01
        await raw.join(token=replies[0]["token"])
        await raw.join("Old Tom", password=cast_password(server.gateway.operator_key, "Old Tom"))


@pytest.mark.parametrize(("behind_proxy", "second"), [(True, "ok"), (False, "too_fast")])
async def test_a_forwarded_address_counts_only_behind_a_proxy(tmp_path, behind_proxy, second):
    replies = []
    async with serving(tmp_path, town(joins_per_minute=1), behind_proxy=behind_proxy) as server:
        for n, forwarded in enumerate(["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]):
            async with dial(server.url, headers={"X-Forwarded-For": forwarded}) as raw:
                replies += await (await raw.start(join(f"Guest {n}")))
    assert codes(replies) == ["ok", second, "too_fast"]


async def test_guesses_are_limited_even_when_sent_together(line):
    ann, guesser = await line("Ann"), await line()
    replies = await (await guesser.start(*(join("Ann", f"guess {n}") for n in range(30))))
    assert codes(replies).count("wrong_password") == GUESSES.burst
    assert codes(await (await guesser.start(join("Ann"), join("Bob")))) == ["too_fast", "ok"]
    assert (await line(token=ann.token)).agent == ann.agent


async def test_right_passwords_do_not_count_as_guesses(line):
    raw = await line()
    agents = {(await raw.join("Ann")).agent for _ in range(GUESSES.burst + 5)}
    assert len(agents) == 1


async def test_guesses_from_many_addresses_are_limited_together(tmp_path):
    async with serving(tmp_path, behind_proxy=True) as server, AsyncExitStack() as stack:
        replies = []
        for n in range(14):
            opening = dial(server.url, headers={"X-Forwarded-For": f"192.0.2.{n}"})
            raw = await stack.enter_async_context(opening)
            replies += await (await raw.start(*[join("Old Tom", "guess")] * GUESSES.burst))
    assert codes(replies[: ALL_GUESSES.burst]) == ["wrong_password"] * ALL_GUESSES.burst
    assert "too_fast" in codes(replies)


def test_a_throttle_refills_and_forgets_idle_keys():
    throttle = Throttle(GUESSES)
    for now in range(0, 300_000, 30):
        throttle.take("steady", now)
        throttle.take(now, now)
    assert len(throttle._full_at) <= 1_001


async def test_logging_out_revokes_that_token_alone_for_good(tmp_path):
    async with serving(tmp_path) as server, dial(server.url) as raw:
        kept, spent = (await raw.join("Ann")).token, (await raw.join("Ann")).token
        assert (await raw.ask("logout", agent=raw.agent))["ok"]
        assert raw.told("ended")[0]["code"] == "logged_out"
        assert (await raw.ask("join", token=spent))["code"] == "bad_token"
    async with serving(tmp_path) as server, dial(server.url) as raw:
        assert (await raw.ask("join", token=spent))["code"] == "bad_token"
        assert (await raw.ask("join", token=logins.token_hash(kept)))["code"] == "bad_token"
        assert (await raw.ask("join", token=kept))["ok"]


async def test_only_the_latest_tokens_are_kept(line, tmp_path):
    raw = await line()
    tokens = [(await raw.join("Ann")).token for _ in range(logins.TOKENS_PER_ACCOUNT + 1)]
    replies = [await raw.ask("join", token=token) for token in tokens[:2]]
    assert codes(replies) == ["bad_token", "ok"]
    assert sql(tmp_path, "SELECT count(*) FROM tokens") == [(logins.TOKENS_PER_ACCOUNT,)]


async def test_agents_on_one_connection_each_get_their_own_view(line):
    raw, stranger = await line("Ann"), await line()
    ann = raw.agent
    await raw.join("Bob")
    await raw.act("move", to=raw.view["room"]["exits"][0]["id"])
    del raw.updates[:]
    await raw.act("drop", gold=1)
    assert [update["agent"] for update in raw.updates] == [raw.agent]
    assert (await raw.ask("look", agent=ann))["view"]["gold"] == 100
    requests = [(event, {"agent": ann}) for event in ("look", "facts", "options", "logout")]
    replies = await (await stranger.start(raw.action("drop", gold=1), *requests))
    assert codes(replies) == ["not_joined"] * 5


async def test_a_connection_carries_a_bounded_number_of_agents(server, line, monkeypatch):
    monkeypatch.setattr(authenticator, "AGENTS_PER_CONNECTION", 2)
    raw = await line()
    replies = await (await raw.start(*(join(f"Guest {n}") for n in range(4))))
    assert sorted(codes(replies)) == ["ok", "ok", "too_many_agents", "too_many_agents"]
    assert len(server.world.agents) == len(server.world.scenario.cast) + 2
