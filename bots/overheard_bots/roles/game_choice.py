"""Which game a townsperson plays, and when."""

from overheard_bots.behaviours.games import Play, earn, known_stations, open_race, time_to_give_way
from overheard_bots.behaviours.travel import Roam
from overheard_bots.context import BotContext
from overheard_bots.machines import Pause
from overheard_bots.minigame_moves import ARCADE, can_play
from overheard_client import Match, Room, Station
from overheard_client.protocol.strings import name_key

# A racer keeps this many stakes in hand for whoever asks, and works for a wage when it has not.
_RESERVE = 3


class Pastimes:
    def __init__(self, bot: BotContext) -> None:
        self._bot, self._me, self._settings = bot, bot.me, bot.settings
        appetite = bot.settings.appetite
        self._interval = 3600 / appetite if appetite else 0
        self._due = bot.me.now + self._interval * bot.rng.random() if appetite else 0

    def _likes(self, station: Station) -> bool:
        if station.game == ARCADE and not self._settings.heuristic:
            return False
        liked = [name_key(name) for name in self._settings.pastimes]
        return can_play(station.game) and (not liked or name_key(station.name) in liked)

    def _may_play(self, room: Room) -> bool:
        shuns = self._bot.kb.law.shuns
        can_reach = room is self._me.room or not shuns("Move", room)
        return room.open and can_reach and not shuns("Played", room)

    def wanted_race(self) -> Match | None:
        """A race here that is waiting for a rival, and that it would run."""
        race = open_race(self._me) if self._me.matches and self._settings.appetite else None
        is_lawful = race is not None and not self._bot.kb.law.shuns("Played", self._me.room)
        if race is None or not is_lawful or self._me.cooldown("held"):
            return None
        station, _ = known_stations(self._me)[race.station]
        return race if self._likes(station) and self._me.gold >= station.stake else None

    def is_challenged(self) -> bool:
        """Whether such a race names it, or has been left to others for long enough."""
        race = self.wanted_race()
        return race is not None and not time_to_give_way(self._me, race)

    def next_game(self, here_only: bool = False) -> Play | Roam | Pause | None:
        me, rng = self._me, self._bot.rng
        if race := self.wanted_race():
            # Outside `Play`, so that it is free to talk meanwhile.
            if seconds := time_to_give_way(me, race):
                return Pause(seconds, lambda: self.wanted_race() is not race)
            return Play(race.station, wait=0)
        if not self._settings.appetite:
            return None
        known = known_stations(me).values()
        liked = [
            (s, room) for s, room in known if room.open and self._likes(s) and self._may_play(room)
        ]
        if self._settings.haunt and any(me.gold < _RESERVE * s.stake for s, _ in liked):
            return earn(self._bot) or Roam()
        if me.now < self._due:
            return None
        choices = [
            (station, room)
            for station, room in liked
            if room is me.room or not here_only
            if me.gold >= _RESERVE * station.stake and not me.cooldown(f"play:{station.id}")
            # There is no sense in calling out for a rival in an empty room, or over another race.
            if station.players == 1 or room is not me.room or (room.people and not me.matches)
        ]
        if not choices:
            return None
        [(station, _)] = rng.choices(choices, [4 if room is me.room else 1 for _, room in choices])
        self._due = me.now + self._interval * rng.uniform(0.5, 1.5)
        return Play(station, own_level(self._bot, station))


def own_level(bot: BotContext, station: Station) -> str | None:
    """A level up from its last after excelling, and one down after doing poorly."""
    levels, played = list(station.levels), bot.kb.form.of(bot.me, station.name)
    if station.game == ARCADE:
        return bot.rng.choice(levels)
    if not played or played[0]["level"] not in levels:
        return None
    step = {"excelled": 1, "did well": 0}.get(played[0]["outcome"], -1)
    return levels[max(min(levels.index(played[0]["level"]) + step, len(levels) - 1), 0)]
