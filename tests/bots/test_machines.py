"""The three layers."""

import asyncio
import logging

import pytest

from overheard_bots import Act, Behaviour, Bot, Pause, Strategy, Wait
from overheard_client import Refused


def refusing(*codes, retry_after=None):
    calls, left = [], list(codes)

    async def call():
        calls.append(None)
        if left:
            raise Refused(left.pop(0), "No.", retry_after)

    return call, calls


async def test_an_action_retries_a_passing_refusal_and_no_other(town):
    bot = await town.add(Bot)
    call, calls = refusing("room_full", "cooling_down")
    assert (await Act(call).run(bot), len(calls)) == ("done", 3)
    call, calls = refusing("not_here")
    assert (await Act(call).run(bot), len(calls)) == ("failed", 1)
    call, calls = refusing("cooling_down", retry_after=60)
    assert (await Act(call).run(bot), len(calls)) == ("failed", 1)


async def test_an_action_times_out_waiting_for_its_result(town):
    bot, ada = await town.add(Bot), await town.join("Ada")
    me, began = bot.me, bot.me.now
    invite = Act(me.converse, ada, until=lambda: me.talking_to(ada), timeout=20)
    assert await invite.run(bot) == "failed"
    assert 20 <= me.now - began < 22
    ada.on("invite", ada.converse)
    await me.decline(ada)
    assert await Act(me.converse, ada, until=lambda: me.talking_to(ada)).run(bot) == "done"


class Knock(Behaviour):
    chart = {"knock": {"failed": "sulk"}, "sulk": {"done": "knock"}}
    patience = 100

    def knock(self):
        return Wait(lambda: self.me.invitations, 10)

    def sulk(self):
        return Pause(5)


async def test_a_behaviour_follows_its_chart_until_its_patience_ends(town, caplog):
    caplog.set_level(logging.DEBUG, "overheard.trace")
    bot = await town.add(Bot)
    assert await Knock().run(bot) == "failed"
    assert caplog.messages[:2] == [
        "Bot Knock: knock -failed-> sulk",
        "Bot Knock: sulk -done-> knock",
    ]
    assert len(caplog.messages) == 12


class Doze(Strategy):
    chart = {"sleep": {}, "wake": {}}
    interrupts = ("wake",)

    def interrupt(self):
        return "wake" if self.me.invitations else None

    def sleep(self):
        return Pause(1000)

    def wake(self):
        return Act(self.me.decline, self.me.invitations[0])


class Sleeper(Bot):
    strategy = Doze


async def test_a_strategy_drops_its_behaviour_when_the_world_changes(town):
    bot, ada = await town.add(Sleeper), await town.join("Ada")
    await asyncio.sleep(10)
    await ada.converse(bot.me)
    assert await ada.until(lambda: not ada.invited, 2)
    await town.until(lambda: bot.machine.state == "sleep", 1)


async def test_a_mistaken_chart_is_named(town):
    class Lost(Behaviour):
        chart = {"begin": {"done": "nowhere"}}

        def begin(self):
            return "done"

    with pytest.raises(TypeError, match="Lost's state 'nowhere'"):
        await Lost().run(await town.add(Bot))


async def test_one_bots_crash_is_logged_by_name_and_stops_no_other(town, caplog):
    class Clumsy(Bot):
        tries = 0

        async def play(self):
            self.tries += 1
            assert self.tries > 1, "tripped"

    clumsy, sleeper = await town.add(Clumsy), await town.add(Sleeper)
    with pytest.raises(AssertionError, match="tripped"):
        await town.until(lambda: False)
    await town.until(lambda: clumsy.tries == 2)
    assert caplog.messages == ["Clumsy crashed, and will start over."]
    assert sleeper.machine.state == "sleep"
