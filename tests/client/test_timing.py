"""A refusal that comes of losing a race with the world is no crash. A mistake still is."""

import asyncio

import pytest

from overheard_bots import Bot
from overheard_client import Refused
from overheard_client.bad_timing import _BAD_TIMING
from overheard_client.protocol.refusals import CODES
from tests.support.towns import crossroads, walk


@pytest.fixture
def town_scenario():
    return crossroads()


def test_each_code_exists():
    assert CODES.keys() >= _BAD_TIMING


async def test_a_hook_that_outlives_its_session_just_stops(town, caplog):
    ada, bob = await town.join("Ada", "guild"), await town.join("Bob", "guild")
    met = []

    @ada.on("leave")
    async def wave(_):
        await ada.until(lambda: ada.ended)
        try:
            await ada.say("Goodbye")
        except Refused as refusal:
            met.append(refusal.code)
            raise

    await walk(bob, "Square")
    await ada.logout()
    await town.until(lambda: met)
    await asyncio.sleep(1)
    assert (met, caplog.messages) == (["logged_out"], [])


async def test_a_hook_that_is_too_late_gets_one_line(town, caplog):
    ada, bob = await town.join("Ada", "guild"), await town.join("Bob", "guild")
    ada.on("leave", ada.converse)
    await walk(bob, "Square")
    await town.until(lambda: caplog.records)
    [record] = caplog.records
    assert (record.levelname, record.exc_info) == ("WARNING", None)
    assert record.getMessage().startswith("Ada: a callback was refused: ")


async def test_play_starts_over_without_a_crash(town, caplog):
    class Late(Bot):
        tries = 0

        async def play(self):
            self.tries += 1
            await self.me.make_move("LEFT")

    late = await town.add(Late)
    await town.until(lambda: late.tries == 2)
    assert caplog.messages[0].startswith("Late was refused, and will start over: ")


async def test_a_malformed_request_is_still_a_crash(town):
    ada, bob = await town.join("Ada", "guild"), await town.join("Bob", "guild")
    ada.on("leave", lambda _: ada.act("move", rom="square"))
    await walk(bob, "Square")
    with pytest.raises(Refused) as crash:
        await town.until(lambda: False)
    assert crash.value.code == "bad_request"
