"""Playing at a station."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from overheard_bots import minigame_moves
from overheard_bots.behaviours.travel import GoTo, Roam
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Wait
from overheard_client import Agent, Match, Person, Refused, Room, Station
from overheard_client.protocol.strings import name_key
from overheard_minigames import GameError, from_state
from overheard_minigames.game import State

# A race that is open to anybody may be meant for a friend, so a bot takes it only near its end.
_LAST_CALL_SECONDS = 4
# Seconds for a move, from the least to the most. Nobody can tell a bot from a person, so a racer
# keeps every rival waiting as little as a person would.
_PUZZLE_PACE, _RACE_PACE = (1.5, 4.0), (0.25, 0.55)
_CHATTY = 0.5


def known_stations(me: Agent) -> dict[str, tuple[Station, Room]]:
    """Those that the agent has seen, by id."""
    return {station.id: (station, room) for room in me.map for station in room.stations}


def open_race(me: Agent) -> Match | None:
    """A race in this room that the agent could join. One that names it comes first."""
    races = {station.id for station in me.room.stations if station.players > 1}
    waiting = [
        match
        for match in me.matches
        if match.station in races and match.status == "waiting"
        if me not in match.players and match.invited in (None, me)
    ]
    return min(waiting, key=lambda match: match.invited is None, default=None)


def time_to_give_way(me: Agent, race: Match) -> float:
    """For how many more seconds the race is left to others."""
    return 0 if race.invited else max(race.deadline - _LAST_CALL_SECONDS - me.now, 0)


def _has_moved_on(match: Match, moves: int) -> bool:
    return match.over or match.moves != moves


class Play(Behaviour):
    """Go to a station, given as itself or by its name or id, and play one game to its end.

    It is done whatever the result, and fails if there was no game. `choose(game)` gives each move
    in place of the bot's own skill, away from the event loop. A racer waits `wait` seconds for
    anybody, or for its `rival`. If the bot is in a game already, as after a restart, it finishes
    that one. At an arcade it follows its own heuristic, unless it is playing `to_win`.
    """

    chart = {
        "find": {"far": "walk", "unknown": "search", "here": "prepare", "playing": "watch"},
        "walk": {"done": "find"},
        "search": {"done": "find"},
        "prepare": {"done": "rest"},
        "rest": {"done": "give_way"},
        "give_way": {"done": "excuse"},
        "excuse": {"done": "start", "failed": "start", "taken": "failed"},
        "start": {"done": "call_out", "failed": "shrug"},
        "shrug": {"done": "failed"},
        "call_out": {"done": "watch", "failed": "watch"},
        "watch": {"alone": "await_rival", "theirs": "wait", "mine": "move", "over": "remark"},
        "await_rival": {"done": "watch", "failed": "quit"},
        "wait": {"done": "watch", "failed": "watch"},
        "move": {"done": "watch", "failed": "falter"},
        "falter": {"done": "watch"},
        "quit": {"done": "failed", "failed": "falter", "begun": "watch"},
        "remark": {"failed": "done", "called_off": "failed"},
    }
    patience = 300
    # Set once the game has begun.
    match: Match

    def __init__(
        self,
        station: Station | str,
        level: str | None = None,
        choose: minigame_moves.Chooser | None = None,
        wait: float = 30,
        to_win: bool = False,
        rival: Person | None = None,
    ) -> None:
        self.wanted = name_key(station.id if isinstance(station, Station) else station)
        self.level, self.choose, self._wait = level, choose, wait
        self._to_win, self._rival = to_win, rival

    async def run(self, bot: BotContext) -> str:
        self._arcade_player = minigame_moves.ArcadePlayer(bot.settings, to_win=self._to_win)
        try:
            return await super().run(bot)
        finally:
            bot.in_game = False

    def _known(self) -> tuple[Station, Room] | None:
        known = known_stations(self.me).values()
        return next((e for e in known if self.wanted in (e[0].id, name_key(e[0].name))), None)

    def find(self) -> StateResult:
        if match := self.me.match:
            self.station, self._room = known_stations(self.me)[match.station]
            self.match, self.bot.in_game = match, True
            return "playing"
        if known := self._known():
            self.station, self._room = known
            return "here" if self._room is self.me.room else "far"
        results = self.kb.form.results.values()
        rooms = (fact.room for fact in results if name_key(fact["station"]) == self.wanted)
        if heard := next((room for room in rooms if room and not room.explored), None):
            self._room = heard
            return "far"
        return "unknown"

    def walk(self) -> StateResult:
        return GoTo(self._room)

    def search(self) -> StateResult:
        return Roam(self._known)

    def prepare(self) -> StateResult:
        """Compiling is done off the clock. A rival is not kept waiting for it: see `_think`."""
        if self.choose:
            return "done"
        ready = self.bot.warm_up(self.station.game)
        return "done" if self.station.players > 1 else Act(asyncio.shield, ready, at_once=True)

    def rest(self) -> StateResult:
        seconds = self.me.cooldown(f"play:{self.station.id}")
        return Pause(seconds) if seconds else "done"

    def give_way(self) -> StateResult:
        race = None if self._rival else open_race(self.me)
        race = self._joining = race if race and race.station == self.station.id else None
        if race is None:
            return "done"
        return Pause(time_to_give_way(self.me, race), lambda: open_race(self.me) is not race)

    def _too_late(self) -> bool:
        taken = self._joining is not None and self._joining.status != "waiting"
        return taken or self.me.room is not self._room

    def excuse(self) -> StateResult:
        if self._too_late():
            return "taken"
        return Act(self.me.leave, at_once=True, timeout=0) if self.me.conversation else "done"

    def start(self) -> StateResult:
        if self._too_late():
            return "failed"
        self.bot.in_game = True
        return Act(self._start, at_once=True, timeout=0)

    async def _start(self) -> None:
        try:
            self.match = await self.me.play(self.station, self.level, rival=self._rival)
        except Refused:
            # The reply may have been lost with the connection, and the game begun.
            if self.me.match is None:
                raise
            self.match = self.me.match

    def shrug(self) -> StateResult:
        """So that a caller who simply tries again does not hammer the server."""
        self.bot.in_game = False
        return Pause(1)

    def call_out(self) -> StateResult:
        stake, game = self.station.stake, self.station.name
        if self.station.players == 1:
            return self._say("game_start", _CHATTY / 2, game=game)
        if self.match.status != "waiting":
            return self._say("race_join")
        line = "race_open" if stake else "race_open_free"
        return "done" if self._rival else self._say(line, gold=stake, game=game)

    def _say(self, line: str, chance: float = 1, **slots: Any) -> StateResult:
        if not self.me.room.people or self.bot.rng.random() >= chance:
            return "done"
        rival = next((player for player in self.match.players if player != self.me), None)
        return Act(self.bot.say, line, you=rival, at_once=True, timeout=0, **slots)

    def watch(self) -> StateResult:
        if self.match.over:
            return "over"
        if self.match.status == "waiting" and self.station.players > 1:
            return "alone"
        return "mine" if self.match.turn == self.me else "theirs"

    def await_rival(self) -> StateResult:
        return Wait(lambda: self.watch() != "alone", self._wait)

    def wait(self) -> StateResult:
        return Wait(lambda: self.watch() != "theirs", 60)

    def move(self) -> StateResult:
        # Never retried as it stands: after a refusal the position is looked at afresh.
        move = self._press_keys if self.station.game == minigame_moves.ARCADE else self._move
        return Act(move, at_once=True, timeout=0)

    async def _press_keys(self) -> None:
        """The game does not wait, so a tick that comes while it thinks is simply missed."""
        match, me, bot, player = self.match, self.me, self.bot, self._arcade_player
        if not self.choose:
            await asyncio.shield(bot.warm_up(minigame_moves.ARCADE))
        while not match.over:
            tick = match.moves
            if self.choose:
                move = await bot.executor(self._chosen, match.state)
            else:
                move = await bot.executor(player.move, match.state, bot.rng.getrandbits(31))
            if move != "NIL" and not match.over:
                await me.make_move(move)
            await me.until(partial(_has_moved_on, match, tick))

    def _chosen(self, state: State) -> str:
        assert self.choose
        move = self.choose(from_state(state))
        if move not in from_state(state).legal_moves():
            raise GameError(f"`choose` returned {move!r}, which is not a legal move.")
        return move

    async def _move(self) -> None:
        match, me, rng = self.match, self.me, self.bot.rng
        pace = rng.uniform(*(_RACE_PACE if self.station.players > 1 else _PUZZLE_PACE))
        number, due = match.moves, me.now + min(pace, (match.deadline - me.now) / 3)
        try:
            move = await self._think(match, rng.getrandbits(31))
        except Exception:
            # Or a rival would stand waiting on a bot that has crashed.
            with suppress(Refused):
                await me.quit_game()
            raise
        await asyncio.sleep(max(due - me.now, 0))
        if not match.over and match.moves == number:
            await me.make_move(move)
            await me.until(partial(_has_moved_on, match, number), 2)

    async def _think(self, match: Match, seed: int) -> str:
        """A plain move stands in while a race is being compiled, and when time is running out."""
        bot, state = self.bot, match.state
        ready = None if self.choose else bot.warm_up(self.station.game)
        if ready and not ready.done() and self.station.players > 1:
            return minigame_moves.plain_move(from_state(state), seed)
        with suppress(TimeoutError):
            async with asyncio.timeout((match.deadline - self.me.now) * 0.7):
                if ready:
                    await asyncio.shield(ready)
                if self.choose is None:
                    return await bot.executor(minigame_moves.own_move, state, bot.settings, seed)
                return await bot.executor(self._chosen, state)
        return minigame_moves.plain_move(from_state(state), seed)

    def falter(self) -> StateResult:
        return Pause(0.5)

    def quit(self) -> StateResult:
        if self.watch() != "alone":
            return "begun"
        return Act(self.me.quit_game, unless_begun=True, at_once=True, timeout=0)

    def remark(self) -> StateResult:
        mine = next((r for r in self.match.results if r["agent"] == self.me.id), None)
        if mine is None:
            return "called_off"
        if self.me.room is not self._room or mine["outcome"] == "gave up":
            return "done"
        where = "arcade" if self.station.game == minigame_moves.ARCADE else "game"
        line = f"{where}_{mine['outcome'].replace(' ', '_')}"
        return self._say(line, 1 if self.station.players > 1 else _CHATTY)


def earn(bot: BotContext) -> Play | None:
    """A game for a wage, at the nearest station that it knows to pay one."""
    paying = [
        (len(route), station)
        for station, room in known_stations(bot.me).values()
        if any(station.levels.values()) and minigame_moves.can_play(station.game)
        if station.game != minigame_moves.ARCADE
        if (route := bot.kb.atlas.route(room)) is not None
    ]
    return Play(min(paying, key=lambda entry: entry[0])[1]) if paying else None
