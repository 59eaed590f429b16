"""One running world: its clock, its timers, who plays in it, and the one door for every step."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from overheard_client.protocol.messages import Ended, Option, View
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import GameMoveRequest
from overheard_client.protocol.schema import action_spec
from overheard_server.gateway.logins import Logins
from overheard_server.runtime.arcade import ArcadeRunner
from overheard_server.runtime.faults import FAULTS, FaultLog, check_outcome, make_storable
from overheard_server.runtime.log_writer import LogWriter
from overheard_server.runtime.outbox import Outbox, Reply, unavailable
from overheard_server.runtime.rate_limits import MOVES, READS, REPORTS, Rate, Throttle
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.runtime.services import Services
from overheard_server.runtime.subscribers import Session, Subscribers
from overheard_server.runtime.timers import Timers
from overheard_server.store.codec import encode_changes
from overheard_server.store.loading import StoredWorld
from overheard_server.structured_log import log_event
from overheard_server.world import changes, forgetting, presence, size_limits
from overheard_server.world.apply import StepEffects, apply
from overheard_server.world.boards import Board
from overheard_server.world.records import Match
from overheard_server.world.rulebook import Rulebook, action_key
from overheard_server.world.rules import stations
from overheard_server.world.turn import Step
from overheard_server.world.undo import Undo
from overheard_server.world.views.options import Menu

# How soon an action that met a pause is worth trying again.
PAUSE_RETRY_SECONDS = 2.0
# They hold values from a minigame, which may be a scenario's own.
_FROM_GAMES = frozenset([changes.MatchOpened, changes.MatchEnded])


class RunningWorld:
    def __init__(
        self,
        stored: StoredWorld,
        rulebook: Rulebook,
        outbox: Outbox,
        services: Services,
        scheduler: Scheduler,
    ) -> None:
        self.world, self.rulebook = stored.world, rulebook
        self.actions = [action_spec(rule.action) for rule in rulebook.rules.values()]
        self._outbox, self.faults = outbox, FaultLog()
        self._loop = asyncio.get_running_loop()
        # The clock takes up where it stopped.
        began = self._loop.time()
        self._zero = began - max(stored.clock, self.world.time)
        self._opened = self._zero
        self._paused_at = began if stored.paused else None
        self.log_writer = LogWriter(stored, outbox, self.now, services.wall)
        self.logins = Logins(stored.logins, self.log_writer)
        self._subscribers = Subscribers(self.world, outbox, self.faults)
        self.sessions = self._subscribers.sessions
        # A study closes its worlds to newcomers, and watches them.
        self.by_invitation = False
        self.on_step: Callable[[Step], None] = lambda step: None
        self.on_refusal: Callable[[str, str], None] = lambda agent, code: None
        self._timers = Timers(scheduler, self._ring)
        self._absences = Timers(scheduler, self.send_away)

        rules = self.world.rules
        self._pace = Throttle(
            Rate(rules.actions_per_second, rules.action_burst, "Slow down a little.")
        )
        self.reads = Throttle(READS if rules.actions_per_second else Rate(0, 0, ""))
        crowd = "Too many people are joining from your network. Try again in a moment."
        self.joins = Throttle(Rate(rules.joins_per_minute / 60, rules.joins_per_minute, crowd))
        # How many characters each address has made since the world was opened here.
        self.made = Counter[str]()
        self._reports = Throttle(REPORTS)
        self._moves = Throttle(MOVES)
        self._arcade = ArcadeRunner(self, services.compiling, scheduler)
        log_event("world_opened", world=self.world.id, step=self.world.step, epoch=stored.epoch)

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    @property
    def storing(self) -> bool:
        return self._outbox.failure is None

    def now(self) -> float:
        moment = self._loop.time() if self._paused_at is None else self._paused_at
        return max(round(moment - self._zero, 3), self.world.time)

    def uptime(self) -> float:
        """For rate limits, which must go on refilling while the world's clock stands still."""
        return round(self._loop.time() - self._opened, 3)

    def start(self) -> None:
        for timer in self.world.timers:
            self._schedule(timer)
        for agent in self.world.agents.values():
            if agent.present and agent.id not in self.sessions:
                self._await_return(agent.id)

    def carry_on(self) -> None:
        """Start a world that has just been loaded. Its games' moves were not stored."""
        self.start()
        self.call_off_games("The server was restarted.")
        if (step := presence.catch_up(self.world, self.now())).changes:
            self.apply_step(step)

    def stop(self) -> None:
        self._arcade.stop()
        self._cancel_waits()
        if not self._outbox.failure:
            self.log_writer.snapshot()
        log_event("world_closed", world=self.world.id, step=self.world.step)

    def pause(self) -> None:
        """Stop the clock and refuse actions. People may still join, look and read."""
        if self._paused_at is None:
            self._paused_at = self._loop.time()
            self._cancel_waits()
            self.log_writer.pause(True)
            self._subscribers.publish_to_all(self.now(), paused=True)

    def resume(self) -> None:
        """Whoever lost their connection gets the whole grace period again."""
        if self._paused_at is not None:
            self._zero += self._loop.time() - self._paused_at
            self._paused_at = None
            self.log_writer.pause(False)
            self.start()
            self._subscribers.publish_to_all(self.now(), paused=False)

    def announce(self, text: str) -> None:
        self._subscribers.publish_to_all(self.now(), announcement=text)

    def report(self, agent: str, target: str, quote: str) -> None:
        if target == agent:
            raise Refused("not_yourself", "You cannot report yourself.")
        if target not in self.world.agents or not self.world.has_met(agent, target):
            raise Refused("unknown_reference", "You have not met anybody like that.")
        self._reports.take(agent, self.uptime())
        # The store would refuse half a surrogate pair, and a failed commit stops the world.
        legible = "".join(letter if letter.isprintable() else " " for letter in quote)
        self.log_writer.report(self.now(), agent, target, legible)

    def apply_step(self, step: Step) -> None:
        """Apply a step, and queue its row and its updates. If it raises, nothing has changed."""
        if self._outbox.failure:
            raise unavailable()
        world, kinds = self.world, map(type, step.changes)
        foreign = step.cause in self.rulebook.extended or not _FROM_GAMES.isdisjoint(kinds)
        if foreign:
            make_storable(step)
        encoded = encode_changes(step.changes)
        with Undo(world, step):
            effects = apply(world, step.now, step.changes)
            for writing in step.writings:
                world.personal.keep(writing)
            check = partial(check_outcome, world, step, effects) if foreign else None
            drafts = self._subscribers.draft(effects, step.writings, check)
        try:
            self.log_writer.step(step, encoded)
        except Exception as error:
            self._outbox.fail(error)
            raise
        self._subscribers.publish(drafts, effects, step.now)
        try:
            self.on_step(step)
        except Exception as error:
            self.faults.note("A study's watch on a step", error)
        for timer in effects.timers:
            self._schedule(timer)
        for match in effects.matches:
            self._arcade.follow(match)
        forgetting.forget_quests(world, effects.unlisted)

    def act(self, agent: str, action_id: str, data: dict[str, Any]) -> Reply:
        key, me = action_key(action_id), self.world.agents[agent]
        if key not in me.replies:
            try:
                now = self._unpaused_now()
                self._pace.take(agent, now)
                turn = self.rulebook.decide(self.world, now, agent, self.rulebook.parse(data), key)
            except Refused as refusal:
                self.on_refusal(agent, refusal.code)
                raise
            self.apply_step(turn)
            if self.world.rules.actions_per_second:
                self._pace.charge(agent, size_limits.extra_actions(turn))
        return {**(me.replies[key] or {}), "ok": True}

    def options(self, agent: str, subject: str | None, refused: bool) -> list[Option]:
        menu = Menu(self.world, self.rulebook, agent, self.now(), self.faults.contain)
        return menu.options(self.actions, subject, refused)

    def game_move(self, request: GameMoveRequest) -> None:
        """Only a game's last move makes a step."""
        world, now = self.world, self._unpaused_now()
        self._moves.take(request.agent, now)
        id = request.match
        board = world.boards.get(id)
        before = board and replace(board, moves=board.moves.copy(), times=board.times.copy())
        if stations.make_move(world, now, request):
            match = world.matches[id]
            try:
                if world.board(match).over:
                    self.apply_step(stations.ending_step(world, now, match))
                else:
                    self.show_move(match)
            except FAULTS:
                world.boards[id] = before or Board.set_up(match)
                raise

    def show_move(self, match: Match) -> None:
        effects = StepEffects(matches={match.id: None})
        self._subscribers.publish(self._subscribers.draft(effects), effects, self.now())

    def call_off_games(self, cause: str | None = None) -> None:
        for id in list(self.world.matches):
            self.call_off(id, cause)

    def call_off(self, id: str | None, cause: str | None = None) -> None:
        """End a match, if there is one, with no result."""
        if match := self.world.matches.get(id or ""):
            with self.faults.contain("Calling off a game"):
                self.apply_step(stations.calling_off_step(self.world, self.now(), match, cause))

    def look(self, agent: str) -> View:
        view = self._subscribers.look(agent, self.now())
        if self.paused:
            view["paused"] = True
        return view

    def seat(self, agent: str, seat: Session) -> View:
        """Let a connection play the agent. If it never left its room, nobody notices."""
        taken = agent in self.sessions and self.sessions[agent].connection is not seat.connection
        elsewhere = "This character has just been opened somewhere else."
        self.unseat(agent, {"code": "taken_over", "message": elsewhere} if taken else None)
        if not self.world.agents[agent].present:
            self.apply_step(presence.come_back(self.world, self.now(), agent))
        self._absences.cancel(agent)
        self._subscribers.seat(agent, seat)
        try:
            return self.look(agent)
        except FAULTS:
            self.unseat(agent)
            raise

    def unseat(self, agent: str, why: Ended | None = None) -> None:
        """The character stays where it is for a grace period."""
        if agent in self.sessions:
            self._subscribers.unseat(agent, self.now(), why)
            self._await_return(agent)

    def send_away(self, agent: str) -> None:
        self._absences.cancel(agent)
        if self.world.agents[agent].present and not self._outbox.failure:
            try:
                self.apply_step(presence.go_away(self.world, self.now(), agent))
            except FAULTS as error:
                self.faults.note("A departure", error)
                self.call_off(self.world.agents[agent].match)
                with self.faults.contain("A departure"):
                    self.apply_step(presence.go_away(self.world, self.now(), agent))

    def banish(self, agent: str) -> None:
        self.send_away(agent)
        self.apply_step(presence.banish(self.world, self.now(), agent))

    def _unpaused_now(self) -> float:
        if self._paused_at is not None:
            raise Refused("paused", "The town is paused for a moment.", PAUSE_RETRY_SECONDS)
        return self.now()

    def _cancel_waits(self) -> None:
        self._timers.cancel_all()
        self._absences.cancel_all()

    def _await_return(self, agent: str) -> None:
        if not self.paused:
            self._absences.set(agent, self._loop.time() + self.world.rules.absence_seconds)

    def _schedule(self, timer: str) -> None:
        if (due := self.world.timers.get(timer)) is not None and not self.paused:
            self._timers.set(timer, self._zero + due)
        else:
            self._timers.cancel(timer)

    def _ring(self, timer: str) -> None:
        """A timer that crashes is dropped. A game whose clock does is called off."""
        if self._outbox.failure:
            return
        now, (kind, _, subject) = max(self.now(), self.world.timers[timer]), timer.partition(":")
        try:
            self.apply_step(self.rulebook.ring(self.world, now, timer))
        except FAULTS as error:
            self.faults.note(f"The timer {kind}", error)
            self.call_off(subject if kind == "match" else None)
            if self.storing and timer in self.world.timers:
                step = Step(self.world, max(now, self.now()), "timer:dropped", ())
                step.add(changes.TimerSet(timer, None))
                self.apply_step(step)
