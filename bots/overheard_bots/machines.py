"""The three layers of state machine. An action state is one request, a behaviour is a machine of
action states, and a strategy is a machine of behaviours.

A machine starts in the first state of its `chart`, which has two sorts of state:

- `"walk": {"done": "take"}` says where each outcome leads. The method `walk` returns the outcome,
  or a machine to run, whose end is then the outcome.
- `"think": {"if is_hungry": "eat", "else": "walk"}` is a choice. It goes by the first of those
  methods that returns true. A method `think`, if there is one, is called before them.
"""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, ClassVar, Self, Union

from overheard_bots.charts import CHOOSE, ENDS, Chart, ChartMachine, Interrupt, is_choice
from overheard_bots.context import BotContext
from overheard_client import Refused

trace = logging.getLogger("overheard.trace")

# What a state's method returns: a machine to run, or an outcome.
StateResult = Union["Machine", str]
# Refusals that waiting cures.
_PASSING = ("cooling_down", "held", "room_full", "conversation_full", "unavailable", "disconnected")
_MOST_STATES_WITHOUT_ACTING = 100
_MOST_TURNS_A_SECOND = 50


class Machine:
    chart: ClassVar[Chart]
    bot: BotContext
    # Only `transitions` sets this.
    state: str

    @classmethod
    def _default_edges(cls, state: str) -> dict[str, str]:
        """Where outcomes lead from a state that acts, unless the chart says otherwise."""
        return {"done": "done", "failed": "failed"}

    @classmethod
    @cache
    def state_machine(cls) -> ChartMachine:
        chart = {
            state: edges if is_choice(edges) else cls._default_edges(state) | edges
            for state, edges in cls.chart.items()
        }
        return ChartMachine(cls, chart)

    @classmethod
    def mermaid(cls) -> str:
        """Every state and transition, as a Mermaid diagram."""
        return cls.state_machine().mermaid()

    async def run(self, bot: BotContext) -> str:
        """Run to the end, and return "done" or "failed"."""
        self.bot, self.me, self.kb = bot, bot.me, bot.kb
        machine = self._machine = self.state_machine()
        start = str(machine.initial)
        machine.set_state(machine.states[start], [self])
        clock = asyncio.get_running_loop().time
        without_acting, turns, counted_since = 0, 0, clock()
        while (state := self.state) not in ENDS:
            choosing = state in machine.choice_states
            result = self._prepare_choice(state) if choosing else getattr(self, state)()
            if isinstance(result, str):
                without_acting += 1
                if without_acting > _MOST_STATES_WITHOUT_ACTING:
                    raise RuntimeError(f"{type(self).__name__} goes round in circles at {state!r}")
            else:
                without_acting, result = 0, await self._perform(result)
            self._trigger(result)
            # Turns that end without waiting could starve every other bot in the process. A choice
            # on the way is part of the turn that it leads to.
            if not choosing or state == start:
                turns += 1
            if turns == _MOST_TURNS_A_SECOND:
                await asyncio.sleep(max(counted_since + 1 - clock(), 0))
                turns, counted_since = 0, clock()
        return state

    def would_choose(self, state: str) -> str:
        """Where a choice state would lead now, without going there."""
        self._prepare_choice(state)
        return self._machine.first_open_target(self, state)

    def _prepare_choice(self, state: str) -> str:
        if prepare := getattr(self, state, None):
            prepare()
        return CHOOSE

    def _trigger(self, outcome: str) -> None:
        source, event = self.state, self._machine.events.get(outcome)
        if event is None or source not in event.transitions:
            raise TypeError(f"{type(self).__name__}'s {source!r} has no outcome {outcome!r}")
        event.trigger(self)
        if not isinstance(self, _ActionState) and trace.isEnabledFor(logging.DEBUG):
            name = type(self).__name__
            trace.debug("%s %s: %s -%s-> %s", self.me, name, source, outcome, self.state)

    def _perform(self, inner: Any) -> Awaitable[str]:
        if not isinstance(inner, Machine):
            if inspect.iscoroutine(inner):
                inner.close()
            raise TypeError(
                f"{type(self).__name__}.{self.state} must be a plain def that returns an outcome, "
                f"or an Act, Wait, Pause or behaviour. It returned {type(inner).__name__}."
            )
        return inner.run(self.bot)


class _ActionState(Machine):
    """The bottom layer, whose states are coroutines."""

    def _perform(self, inner: Awaitable[str]) -> Awaitable[str]:
        return inner


class Act(_ActionState):
    """One request, `call(*arguments)`, after the bot's beat unless it is `at_once`.

    It is retried while the refusal is one that passes, and fails on any other, on an attempt that
    fails, or at the time-out. With `until`, it is done only once that holds.
    """

    chart: ClassVar[Chart] = {
        "request": {"accepted": "confirm", "not_yet": "back_off"},
        "back_off": {"done": "request"},
        "confirm": {},
    }

    def __init__(
        self,
        call: Callable[..., Awaitable[object]],
        *arguments: Any,
        until: Callable[[], object] | None = None,
        timeout: float = 5,
        at_once: bool = False,
        **keywords: Any,
    ) -> None:
        if inspect.iscoroutine(call):
            call.close()
            raise TypeError('Act takes a method and then its arguments: Act(me.say, "Hello").')
        self._call, self._arguments, self._keywords = call, arguments, keywords
        self._until, self._timeout, self._at_once = until, timeout, at_once
        self.refusal: Refused | None = None

    async def request(self) -> str:
        if self.refusal is None:
            await asyncio.sleep(0 if self._at_once else self.bot.settings.beat)
            self._deadline = self.me.now + self._timeout
        try:
            result = await self._call(*self._arguments, **self._keywords)
        except Refused as refusal:
            if self.me.ended:
                raise
            self.refusal = refusal
            if refusal.code == "paused":
                await self.me.until(lambda: not self.me.paused)
                return "not_yet"
            trace.debug("%s was refused: %s (%s)", self.me, refusal, refusal.code)
            return "not_yet" if refusal.code in _PASSING else "failed"
        if result is False:
            return "failed"
        return "accepted" if self._until else "done"

    async def back_off(self) -> str:
        assert self.refusal
        wait = 0 if self.refusal.code == "paused" else self.refusal.retry_after or 1
        if self.me.now + wait > self._deadline:
            return "failed"
        await asyncio.sleep(wait + 0.01)
        return "done"

    async def confirm(self) -> str:
        assert self._until
        held = await self.me.until(self._until, self._deadline - self.me.now)
        return "done" if held else "failed"


class Wait(_ActionState):
    """Done when the condition holds, which is tried on each update, and failed at the time-out."""

    chart: ClassVar[Chart] = {"wait": {}}

    def __init__(self, until: Callable[[], object], timeout: float | None = 30) -> None:
        self._until, self._timeout = until, timeout

    async def wait(self) -> str:
        return "done" if await self.me.until(self._until, self._timeout) else "failed"


class Pause(Wait):
    """Done after so many seconds, or sooner if `until` holds."""

    def __init__(self, seconds: float, until: Callable[[], object] = bool) -> None:
        super().__init__(until, seconds)

    async def wait(self) -> str:
        await self.me.until(self._until, self._timeout)
        return "done"


class Until(_ActionState):
    """Run a machine, but drop it and be done as soon as the condition holds, outside a game."""

    chart: ClassVar[Chart] = {"race": {}}

    def __init__(self, until: Callable[[], object], machine: Machine) -> None:
        self._until, self._inner = until, machine

    async def race(self) -> str:
        loop, limit = asyncio.get_running_loop(), asyncio.timeout(None)

        def check(_: object) -> None:
            if limit.when() is None and not self.bot.in_game and self._until():
                limit.reschedule(loop.time())

        try:
            async with limit:
                self.me.on("update", check)
                try:
                    return await self._inner.run(self.bot)
                finally:
                    self.me.off("update", check)
        except TimeoutError:
            if not limit.expired():
                raise
            return "done"


class Behaviour(Machine):
    """A machine of action states and other behaviours. It fails when its `patience` runs out,
    though never in the middle of a game.
    """

    patience: float = 180

    @classmethod
    def _default_edges(cls, state: str) -> dict[str, str]:
        return super()._default_edges(state) | {"out_of_patience": "failed"}

    def within(self, patience: float) -> Self:
        self.patience = patience
        return self

    async def run(self, bot: BotContext) -> str:
        loop, limit = asyncio.get_running_loop(), asyncio.timeout(None)
        timer: asyncio.TimerHandle | None = None

        def run_out() -> None:
            nonlocal timer
            if bot.in_game:
                timer = loop.call_later(1, run_out)
            else:
                limit.reschedule(loop.time())

        if self.patience is not None:
            timer = loop.call_later(self.patience, run_out)
        try:
            async with limit:
                return await super().run(bot)
        except TimeoutError:
            if not limit.expired():
                raise
            if self.state in self.chart and self.state not in self._machine.choice_states:
                self._trigger("out_of_patience")
            return "failed"
        finally:
            if timer:
                timer.cancel()


class Strategy(Machine):
    """A machine of behaviours that never ends: where the chart is silent, it starts over.

    After each update, except during a game, it looks for the first of its `interrupts` that
    applies. Unless it is in that one's state already, it drops the running behaviour and goes
    there. An entry is an `Interrupt`, or the name of a state that the method `interrupt` may give.
    """

    interrupts: ClassVar[tuple[Interrupt | str, ...]] = ()
    _check: Callable[[object], None] | None = None

    @classmethod
    def _default_edges(cls, state: str) -> dict[str, str]:
        start = next(iter(cls.chart))
        edges = {"done": start, "failed": start}
        edges |= {name: name for name in cls.interrupts if isinstance(name, str)}
        return edges | {it.when: it.to for it in cls._interrupts_during(state) if it.to != state}

    @classmethod
    @cache
    def _interrupts_during(cls, state: str) -> list[Interrupt]:
        declared = [it for it in cls.interrupts if isinstance(it, Interrupt)]
        for it in declared:
            if not hasattr(cls, it.when) or not {it.to, *it.during} <= {*cls.chart}:
                raise TypeError(f"{cls.__name__} lacks a method or a state that {it} names")
        return [it for it in declared if not it.during or state in it.during]

    def interrupt(self) -> str | None:
        """A state that is named in `interrupts`, or None to carry on."""
        return None

    def check_interrupts(self) -> None:
        """For a change of the bot's own, which no update brings."""
        if self._check:
            self._check(None)

    async def _perform(self, inner: Any) -> str:
        began, cause = self.me.now, None
        running = asyncio.ensure_future(super()._perform(inner))
        state = self.state
        interrupts = [(getattr(self, it.when), it) for it in self._interrupts_during(state)]

        def due_trigger() -> str | None:
            for applies, interrupt in interrupts:
                if applies():
                    return interrupt.when if interrupt.to != state else None
            named = self.interrupt()
            return named if named != state else None

        def check(_: object) -> None:
            nonlocal cause
            if cause is None and not self.bot.in_game and (cause := due_trigger()):
                running.cancel()

        self.me.on("update", check)
        self._check = check
        try:
            outcome = await running
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if cause is None or (task and task.cancelling()):
                raise
            return cause
        finally:
            self.me.off("update", check)
            self._check = None
        # A behaviour that fails at once must not make the bot spin.
        await asyncio.sleep(max(began + 0.1 - self.me.now, 0))
        return outcome
