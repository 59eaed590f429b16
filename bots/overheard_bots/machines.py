"""The three layers. An action state is one request, a behaviour is a machine of action states,
and a strategy is a machine of behaviours.

A machine's `chart` gives, for each state, the state that each outcome leads to. The first state
is where it starts. Each state is a method that returns a machine to run, whose end is then the
outcome, or else the outcome itself.
"""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from functools import cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar, Union, cast

import transitions

from overheard_client import Refused

if TYPE_CHECKING:
    from overheard_bots.bot import Bot

log = logging.getLogger("overheard.bots")
trace = logging.getLogger("overheard.trace")

Chart = dict[str, dict[str, str]]
Step = Union["Machine", str]
ENDS = ("done", "failed")
# Refusals that waiting cures.
_PASSING = ("cooling_down", "held", "room_full", "conversation_full", "unavailable", "disconnected")
_MOST_IDLE_TURNS = 100
# A machine takes at most this many steps in a second.
_MOST_HASTY_TURNS = 50


@cache
def _compiled(kind: Any) -> transitions.Machine:
    """One for each class. Instances are never added to it as models."""
    chart = kind.full_chart()
    for state, edges in chart.items():
        for name in (state, *edges.values()):
            if name not in ENDS and (name not in chart or not callable(getattr(kind, name, None))):
                raise TypeError(
                    f"{kind.__name__}'s state {name!r} needs a chart entry and a method"
                )
    return transitions.Machine(
        model=None,
        states=[*chart, *ENDS],
        initial=next(iter(chart)),
        auto_transitions=False,
        transitions=[
            [outcome, state, target]
            for state, edges in chart.items()
            for outcome, target in edges.items()
        ],
    )


@cache
def _follow(kind: Any, state: str, outcome: str) -> str:
    """Where an outcome leads. A chart has no conditions, so `transitions` need answer only once."""
    event = _compiled(kind).events.get(outcome)
    if event is None or state not in event.transitions:
        raise TypeError(f"{kind.__name__}'s {state!r} has no outcome {outcome!r}")
    token = SimpleNamespace(state=state)
    event.trigger(token)
    return str(token.state)


class Machine:
    chart: ClassVar[Chart]
    bot: "Bot"
    state: str

    @classmethod
    def full_chart(cls) -> Chart:
        """Where the chart is silent, "done" and "failed" end the machine."""
        return {state: {"done": "done", "failed": "failed", **e} for state, e in cls.chart.items()}

    @classmethod
    def mermaid(cls) -> str:
        """The chart as a Mermaid diagram, without a strategy's ways back to its start."""
        start = next(iter(cls.chart))
        lines = ["stateDiagram-v2", f"    [*] --> {start}"]
        interrupts = getattr(cls, "interrupts", None)
        for state, edges in cls.chart.items():
            shown = (
                edges if edges or interrupts is not None else {"done": "done", "failed": "failed"}
            )
            lines += [f"    {state} --> {target}: {outcome}" for outcome, target in shown.items()]
        lines += [f"    any_state --> {state}: interrupt" for state in interrupts or ()]
        return "\n".join(lines)

    async def run(self, bot: "Bot") -> str:
        """Run to the end, and return "done" or "failed"."""
        self.bot, self.me, self.kb = bot, bot.me, bot.kb
        kind = cast(Any, type(self))
        self.state = str(_compiled(kind).initial)
        clock = asyncio.get_running_loop().time
        idle_turns, hasty_turns, moment = 0, 0, clock()
        while self.state not in ENDS:
            state, step = self.state, getattr(self, self.state)()
            idle_turns = idle_turns + 1 if isinstance(step, str) else 0
            if idle_turns > _MOST_IDLE_TURNS:
                raise RuntimeError(f"{type(self).__name__} goes round in circles at {state!r}")
            outcome = step if isinstance(step, str) else await self._perform(self._checked(step))
            # Steps that end without waiting could otherwise starve every other bot in the process.
            hasty_turns += 1
            if hasty_turns == _MOST_HASTY_TURNS:
                await asyncio.sleep(max(moment + 1 - clock(), 0))
                hasty_turns, moment = 0, clock()
            self.state = _follow(kind, state, outcome)
            if trace.isEnabledFor(logging.DEBUG) and not isinstance(self, _ActionState):
                trace.debug(
                    "%s %s: %s -%s-> %s", bot.me, type(self).__name__, state, outcome, self.state
                )
        return self.state

    def _checked(self, step: object) -> object:
        if not isinstance(step, Machine) and not isinstance(self, _ActionState):
            if inspect.iscoroutine(step):
                step.close()
            raise TypeError(
                f"{type(self).__name__}.{self.state} must be a plain def that returns an outcome, "
                f"or an Act, Wait, Pause or behaviour. It returned {type(step).__name__}."
            )
        return step

    async def _perform(self, step: Any) -> str:
        outcome: str = await step.run(self.bot)
        return outcome


class _ActionState(Machine):
    """The bottom layer, whose states are coroutines."""

    async def _perform(self, step: Awaitable[str]) -> str:
        return await step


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
        return (
            "done" if await self.me.until(self._until, self._deadline - self.me.now) else "failed"
        )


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
        await super().wait()
        return "done"


class Behaviour(Machine):
    """A machine of action states and other behaviours. It fails when its `patience` runs out,
    though never in the middle of a game.
    """

    patience: float = 180

    async def run(self, bot: "Bot") -> str:
        loop, limit = asyncio.get_running_loop(), asyncio.timeout(None)
        timer: asyncio.TimerHandle | None = None

        def run_out() -> None:
            nonlocal timer
            if bot.absorbed:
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
            return "failed"
        finally:
            if timer:
                timer.cancel()


class Strategy(Machine):
    """A machine of behaviours that never ends: where the chart is silent, it starts over.

    `interrupt` is asked after each update, except during a game. The state that it names is
    entered at once, and the running behaviour is dropped.
    """

    interrupts: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def full_chart(cls) -> Chart:
        start = next(iter(cls.chart))
        always = {"done": start, "failed": start, **{state: state for state in cls.interrupts}}
        return {state: {**always, **edges} for state, edges in cls.chart.items()}

    def interrupt(self) -> str | None:
        """One of `interrupts`, or None to carry on."""
        return None

    async def _perform(self, step: Any) -> str:
        began, cause = self.me.now, None
        running = asyncio.create_task(super()._perform(step))

        def check(_: object) -> None:
            nonlocal cause
            if cause is not None or self.bot.absorbed:
                return
            if (wanted := self.interrupt()) not in (None, self.state):
                cause = wanted
                running.cancel()

        self.me.on("update", check)
        try:
            outcome = await running
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if cause is None or (task and task.cancelling()):
                raise
            return cause
        finally:
            self.me.off("update", check)
        # A behaviour that fails at once must not make the bot spin.
        await asyncio.sleep(max(began + 0.1 - self.me.now, 0))
        return outcome
