"""An `Engine` on the event loop: with a clock, subscribers, a log writer and an arcade."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from overheard_client.protocol.messages import Ended, View
from overheard_server.logs import log_event
from overheard_server.runtime.arcade import ArcadeRunner
from overheard_server.runtime.clock import Clock, Timers
from overheard_server.runtime.faults import FAULTS, FaultLog
from overheard_server.runtime.log_writer import LogWriter
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.recall import Readers, Recall
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.runtime.services import Services
from overheard_server.runtime.subscribers import Session, Subscribers
from overheard_server.store.loading import StoredWorld
from overheard_server.store.postgres import Unreachable
from overheard_server.world import presence
from overheard_server.world.apply import StepEffects
from overheard_server.world.archive import NotLoaded
from overheard_server.world.engine import Engine
from overheard_server.world.rulebook import Rulebook
from overheard_server.world.turn import Step
from overheard_server.world.views.viewer import Viewer, look


class Shared(NamedTuple):
    """What all the worlds of one server use."""

    outbox: Outbox
    services: Services
    scheduler: Scheduler
    readers: Readers


class RunningWorld:
    def __init__(self, stored: StoredWorld, rulebook: Rulebook, shared: Shared) -> None:
        outbox, services, scheduler, readers = shared
        self.world, self._outbox = stored.world, outbox
        # The clock takes up where it stopped.
        self._clock = clock = Clock(max(stored.clock, self.world.time), stored.paused)
        self.engine = engine = Engine(self.world, rulebook, self._after_step, clock.now, FaultLog())
        self.now = engine.now
        self.new_recall = partial(Recall, stored, readers)
        self.world.archive.on_failed_wait = self._failed_wait
        self.log_writer = LogWriter(stored, outbox, self.now, services.wall)
        self._subscribers = subscribers = Subscribers(engine, outbox)
        self.sessions = subscribers.sessions
        # A study watches its worlds.
        self.on_step: Callable[[Step], None] = lambda step: None
        self._timers = Timers(scheduler, self._fire)
        self._absences = Timers(scheduler, self.send_away)
        self._arcade = ArcadeRunner(engine, clock, subscribers, outbox, services, scheduler)
        log_event("world_opened", world=self.world.id, step=self.world.step, epoch=stored.epoch)

    @property
    def paused(self) -> bool:
        return self._clock.paused

    def start_after_loading(self) -> None:
        """Start a world that has just been loaded. Its games' moves were not stored."""
        self._set_timers()
        self.call_off_games(self.world.catalogue.text("ended-restart"))
        if (step := presence.catch_up(self.world, self.now())).changes:
            self.apply_step(step)

    def stop(self) -> None:
        self._arcade.stop()
        self._cancel_timers()
        if not self._outbox.failure:
            self.log_writer.snapshot()
        log_event("world_closed", world=self.world.id, step=self.world.step)

    def pause(self) -> None:
        """Stop the clock and refuse actions. People may still join, look and read."""
        if not self.paused:
            self._clock.pause()
            self._cancel_timers()
            self.log_writer.pause(True)
            self._subscribers.publish_to_all(paused=True)

    def resume(self) -> None:
        """Whoever lost their connection gets the whole grace period again."""
        if self.paused:
            self._clock.resume()
            self.log_writer.pause(False)
            self._set_timers()
            self._subscribers.publish_to_all(paused=False)

    def announce(self, text: str) -> None:
        self._subscribers.publish_to_all(announcement=text)

    def apply_step(self, step: Step) -> None:
        self._outbox.need_working()
        self.engine.apply(step)

    def call_off_games(self, cause: str | None = None) -> None:
        for id in list(self.world.matches):
            self.engine.call_off(id, cause)

    def look(self, agent: str) -> View:
        view = self.engine.observe(agent)
        if self.paused:
            view["paused"] = True
        return view

    def need_view(self, agent: str) -> None:
        """Raise NotLoaded now if the agent's view would. Making one cannot be begun again."""
        if (archive := self.world.archive).may_restart and not archive.is_whole:
            look(self.world, Viewer(agent), self.now())
        archive.may_restart = False

    async def load_view(self, agent: str, recall: Recall) -> None:
        while recall.may_restart:
            self.world.archive.may_restart = True
            try:
                self.need_view(agent)
                return
            except NotLoaded as missing:
                names = missing.names
            finally:
                self.world.archive.may_restart = False
            await recall.load(names)

    def open_session(self, agent: str, session: Session) -> View:
        """Let a connection play the agent. If it never left its room, nobody notices."""
        if agent in self.sessions and self.sessions[agent].connection is not session.connection:
            elsewhere = self.world.catalogue.text("ended-taken-over")
            self.close_session(agent, {"code": "taken_over", "message": elsewhere})
        else:
            self.close_session(agent)
        self.engine.enter(agent)
        self._absences.cancel(agent)
        self._subscribers.add(agent, session)
        try:
            return self.look(agent)
        except FAULTS:
            self.close_session(agent)
            raise

    def close_session(self, agent: str, why: Ended | None = None) -> None:
        """End the agent's session. The character stays where it is for a grace period."""
        if agent in self.sessions:
            self._subscribers.remove(agent, why)
            self._await_return(agent)

    def send_away(self, agent: str) -> None:
        self._absences.cancel(agent)
        if not self._outbox.failure:
            self.engine.leave(agent)

    def banish(self, agent: str) -> None:
        self.send_away(agent)
        self.apply_step(presence.banish(self.world, self.now(), agent))

    def _after_step(self, step: Step, encoded: str, effects: StepEffects) -> None:
        try:
            self.log_writer.step(step, encoded)
        except Exception as error:
            self._outbox.fail(error)
            raise
        self._subscribers.publish_step(effects)
        try:
            self.on_step(step)
        except Exception as error:
            self.engine.faults.note("A study's watch on a step", error)
        for timer in effects.timers:
            self._schedule(timer)
        for match in effects.matches:
            self._arcade.follow(match)

    def _failed_wait(self, error: Exception) -> None:
        """A timer that needed the page would be dropped for good. The next owner will fire it."""
        if isinstance(error, Unreachable):
            self._outbox.fail(error)

    def _set_timers(self) -> None:
        for timer in self.world.timers:
            self._schedule(timer)
        for agent in self.world.agents.values():
            if agent.present and agent.id not in self.sessions:
                self._await_return(agent.id)

    def _cancel_timers(self) -> None:
        self._timers.cancel_all()
        self._absences.cancel_all()

    def _await_return(self, agent: str) -> None:
        if not self.paused:
            due = asyncio.get_running_loop().time() + self.world.rules.absence_seconds
            self._absences.set(agent, due)

    def _schedule(self, timer: str) -> None:
        if (due := self.world.timers.get(timer)) is not None and not self.paused:
            self._timers.set(timer, self._clock.loop_time(due))
        else:
            self._timers.cancel(timer)

    def _fire(self, timer: str) -> None:
        if not self._outbox.failure:
            self.engine.fire(timer)
