"""The three layers."""

import asyncio
import logging
import re
import sys

import pytest

from overheard_bots import Act, Behaviour, Bot, Interrupt, Pause, Strategy, Wait
from overheard_bots.behaviours import GoTo
from overheard_bots.machines import Machine
from overheard_bots.roles import ROLES
from overheard_client import Refused
from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario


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
    assert caplog.messages[12:] == ["Bot Knock: knock -out_of_patience-> failed"]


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


class Host(Strategy):
    chart = {
        "think": {"if callers": "refuse", "else": "sleep"},
        "sleep": {},
        "refuse": {"done": "sulk"},
        "sulk": {},
    }
    interrupts = (Interrupt("callers", "think", during=("sleep",)),)

    def callers(self):
        return self.me.invitations

    def sleep(self):
        return Pause(1000)

    def refuse(self):
        return Act(self.me.decline, self.me.invitations[0])

    def sulk(self):
        return Pause(30)


async def test_a_declared_interrupt_applies_only_during_its_states(town, caplog):
    caplog.set_level(logging.DEBUG, "overheard.trace")
    bot = await town.add(type("Hermit", (Bot,), {"strategy": Host}))
    ada = await town.join("Ada")
    await asyncio.sleep(1)
    await ada.converse(bot.me)
    await town.until(lambda: bot.machine.state == "sulk", 5)
    await ada.converse(bot.me)
    await asyncio.sleep(10)
    assert [message.removeprefix("Hermit Host: ") for message in caplog.messages] == [
        "think -choose-> sleep",
        "sleep -callers-> think",
        "think -choose-> refuse",
        "refuse -done-> sulk",
    ]


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        ({"chart": {**Host.chart, "think": {"if callers": "sleep"}}}, "needs an 'else'"),
        ({"chart": {**Host.chart, "think": {"if calers": "sleep", "else": "sulk"}}}, "each 'if'"),
        ({"interrupts": (Interrupt("callers", "think", ("slep",)),)}, "lacks a method or a state"),
    ],
)
def test_a_mistaken_choice_or_interrupt_is_named(mistake, complaint):
    with pytest.raises(TypeError, match=complaint):
        type("Mistaken", (Host,), mistake).mermaid()


@pytest.fixture
def taken(monkeypatch):
    """Each change of any machine's `state`, however it was made, with who made it."""
    changes = set()

    def watch(machine, name, value):
        if name == "state":
            by = sys._getframe(1).f_globals["__name__"]
            changes.add((type(machine), vars(machine).get("state", "[*]"), value, by))
        object.__setattr__(machine, name, value)

    monkeypatch.setattr(Machine, "__setattr__", watch, raising=False)
    return changes


def not_drawn(changes):
    drawn = {kind: re.findall(r"(\S+) --> (\w+)", kind.mermaid()) for kind, *_ in changes}
    return [
        (kind.__name__, source, target)
        for kind, source, target, by in changes
        if by != "transitions.core" or (source, target) not in drawn[kind]
    ]


def test_every_transition_in_a_simulation_is_made_by_the_library_and_drawn(taken, tmp_path):
    simulate(load_scenario("bentham"), 3, 1, tmp_path)
    kinds = {kind for kind, *_ in taken}
    assert {Act, Pause, GoTo, *(ROLES[r].strategy for r in ("thief", "guard_leader"))} <= kinds
    assert len(taken) > 150
    assert not_drawn(taken) == []


async def test_a_state_that_is_set_by_hand_is_found(taken, town):
    class Cheat(Knock):
        def knock(self):
            self.state = "sulk"
            return "failed"

    await Cheat().run(await town.add(Bot))
    assert not_drawn(taken) == [("Cheat", "knock", "sulk")]
