"""A running world as clients meet it: with its logins, and limits on what each may ask."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.requests import GameMoveRequest
from overheard_client.words import Message
from overheard_server.gateway.logins import Logins
from overheard_server.gateway.rate_limits import MOVES, READS, REPORTS, Rate, Throttle
from overheard_server.runtime.outbox import Reply
from overheard_server.runtime.running_world import RunningWorld, Shared
from overheard_server.store.loading import Login, StoredWorld
from overheard_server.world import size_limits
from overheard_server.world.archive import NotLoaded
from overheard_server.world.rulebook import Rulebook, action_key

# How soon an action that met a pause is worth trying again.
PAUSE_RETRY_SECONDS = 2.0


class ServedWorld(RunningWorld):
    def __init__(self, stored: StoredWorld, rulebook: Rulebook, shared: Shared) -> None:
        super().__init__(stored, rulebook, shared)
        self.actions, self.options = self.engine.actions, self.engine.options
        self.logins = Logins(stored.logins, self.log_writer)
        # A study closes its worlds to newcomers, and counts their refusals.
        self.by_invitation = False
        self.on_refusal: Callable[[str, str], None] = lambda agent, code: None
        # How many characters each address has made since the world was opened here.
        self.characters_made = Counter[str]()
        # Rate limits go on refilling while the world's clock stands still.
        self.uptime = self._clock.uptime
        rules = self.world.rules
        pace = Rate(rules.actions_per_second, rules.action_burst, Message("refusal-many-actions"))
        crowd = Message("refusal-many-joins")
        self.joins = Throttle(Rate(rules.joins_per_minute / 60, rules.joins_per_minute, crowd))
        self.reads = Throttle(READS if rules.actions_per_second else Rate(0, 0, ""))
        self._pace, self._reports, self._moves = Throttle(pace), Throttle(REPORTS), Throttle(MOVES)

    def add_character(self, name: str, password_hash: str | None, faction: str | None) -> Login:
        self._outbox.need_working()
        login = Login(self.engine.add_character(name, faction), name, password_hash)
        self.logins.save(login)
        return login

    def act(self, agent: str, action_id: str, data: dict[str, Any]) -> Reply:
        """An action that is sent again gets its first reply, and is not taken twice."""
        key, me = action_key(action_id), self.world.agents[agent]
        if key not in me.replies:
            try:
                self._pace.take(agent, self._unpaused_now())
                turn = self.engine.act(agent, data, key)
            except Refused as refusal:
                self.on_refusal(agent, refusal.code)
                raise
            except NotLoaded:
                self._pace.charge(agent, -1)
                raise
            if self.world.rules.actions_per_second:
                self._pace.charge(agent, size_limits.extra_actions(turn))
        return {**(me.replies[key] or {}), "ok": True}

    @contextmanager
    def reading(self, agent: str) -> Iterator[None]:
        """A read counts once against its limit, however often it is begun again."""
        self.reads.take(agent, self.uptime())
        try:
            yield
        except NotLoaded:
            self.reads.charge(agent, -1)
            raise

    def game_move(self, request: GameMoveRequest) -> None:
        self._moves.take(request.agent, self._unpaused_now())
        self.engine.game_move(request)
        self._subscribers.publish()

    def report(self, agent: str, target: str, quote: str) -> None:
        if target == agent:
            raise Refused("not_yourself", Message("refusal-report-yourself"))
        if target not in self.world.agents or not self.world.has_met(agent, target):
            raise Refused("unknown_reference", Message("refusal-report-stranger"))
        self._reports.take(agent, self.uptime())
        # The store would refuse half a surrogate pair, and a failed commit stops the world.
        legible = "".join(letter if letter.isprintable() else " " for letter in quote)
        self.log_writer.report(self.now(), agent, target, legible)

    def _unpaused_now(self) -> float:
        if self.paused:
            raise Refused("paused", Message("refusal-paused"), PAUSE_RETRY_SECONDS)
        return self.now()
