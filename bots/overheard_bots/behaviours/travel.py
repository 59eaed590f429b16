"""Getting to a place or a person."""

from collections.abc import Callable

from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_client import Person, Room

# A sighting older than this says little about where somebody is now.
_WARM_SECONDS = 45


class GoTo(Behaviour):
    """Walk to a room at the bot's pace, or only until something holds on the way."""

    chart = {
        "linger": {"done": "walk", "there": "done"},
        "walk": {"done": "linger", "there": "done"},
    }

    def __init__(self, room: Room, until: Callable[[], object] = bool) -> None:
        self.room, self.until = room, until

    def linger(self) -> StateResult:
        if self.me.room is self.room or self.until():
            return "there"
        stayed = self.me.now - self.kb.atlas.visited[self.me.room]
        pace = self.bot.settings.pace * self.bot.rng.uniform(0.8, 1.2)
        return Pause(max(pace - self.bot.settings.beat - stayed, 0), self.until)

    def walk(self) -> StateResult:
        if self.me.room is self.room or self.until():
            return "there"
        onward = self.kb.atlas.step_towards(self.room) if self.room.open else None
        return Act(self.me.move, onward, timeout=30) if onward else "failed"


class Roam(Behaviour):
    """Go and look at a room that the bot has not seen for a while."""

    chart = {"go": {"failed": "stay"}, "stay": {}}

    def __init__(self, until: Callable[[], object] = bool) -> None:
        self.until = until

    def go(self) -> StateResult:
        room = self.kb.atlas.stalest()
        return GoTo(room, self.until) if room else "failed"

    def stay(self) -> StateResult:
        return Pause(self.bot.settings.pace, self.until)


class Find(Behaviour):
    """Follow the freshest word of somebody, and failing that search the town."""

    chart = {
        "think": {"lead": "follow", "no_lead": "search"},
        "follow": {"done": "think", "failed": "search"},
        "search": {"done": "think"},
    }

    def __init__(self, person: Person, patience: float = 180) -> None:
        self.person, self.patience = person, patience

    def found(self) -> bool:
        return self.person in self.me.room.people

    def lead(self) -> Room | None:
        visited = self.kb.atlas.visited
        seen = self.kb.whereabouts.last_room(self.person)
        home = self.kb.home_of(self.person) if self.person.leader else None
        if home and home.open and home != self.me.room:
            return home
        place = self.kb.meeting_place(self.person) if not self.person.leader else None
        if place and place.open and self.me.now - visited.get(place, 0) > _WARM_SECONDS:
            return place if place != self.me.room else None
        if seen and seen.room.open and seen.room != self.me.room:
            unchecked = visited.get(seen.room, -1) < seen.when
            if unchecked and self.me.now - seen.when < _WARM_SECONDS:
                return seen.room
        return None

    def think(self) -> StateResult:
        if self.found():
            return "done"
        return "lead" if self.lead() else "no_lead"

    def follow(self) -> StateResult:
        room = self.lead()
        return GoTo(room, lambda: self.found() or self.lead() != room) if room else "failed"

    def search(self) -> StateResult:
        had = self.lead()
        return Roam(lambda: self.found() or self.lead() not in (None, had))
