"""What a bot can hold against a story from having been there, or from having been elsewhere."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from overheard_bots.knowledge.limits import keep_only, trim
from overheard_client import Agent, Fact, Person, Room
from overheard_client.protocol.accounts import contradictions, is_denial, seen_terms

# Everybody in the room notices these, whether or not they can tell who did it.
_IN_THE_OPEN = ("Steal", "Assault", "TrySteal", "TryAssault", "Arrest", "Move", "Pickup")
_FACE_TO_FACE = ("Gave", "Pay", "Tell", "Confiscate")
# An update can arrive this long after the events in it.
_LAG_SECONDS = 2
_STAYS, _SCENES, _ONLOOKERS, _STORIES = 400, 200, 50, 300


@dataclass(frozen=True, slots=True)
class Refutation:
    """The bot saw otherwise ("seen"), was there and saw no such thing ("no_event"), or knows that
    the one who is named was not there ("elsewhere"). An `alibi` is a fact that shows it.
    """

    ground: Literal["seen", "no_event", "elsewhere"]
    alibi: Fact | None = None


class OwnEyes:
    def __init__(self, me: Agent) -> None:
        self._me = me
        self._stays: deque[tuple[float, Room]] = deque([(me.now, me.room)], _STAYS)
        # Who was in the room, for each crime that the bot saw.
        self.onlookers: dict[str, frozenset[Person]] = {}
        # Looking for an alibi is slow, and what the bot saw at the time does not change.
        self._refutations: dict[tuple[str, str, bool], Refutation | None] = {}

    def enter(self, room: Room) -> None:
        if room is not self._stays[-1][1]:
            self._stays.append((self._me.now, room))

    def note_scene(self, crime: Fact) -> None:
        me = self._me
        is_now = crime.room is me.room and me.now - (crime.when or 0) < _LAG_SECONDS
        if is_now and "room" in crime.witnessed and len(me.room.people) <= _ONLOOKERS:
            # The culprit may have slipped out within the same update.
            latest = islice(reversed(me.facts.of("Move")), _ONLOOKERS)
            leaving = (move for move in latest if (move.when or 0) >= (crime.when or 0))
            gone = [move.agent for move in leaving if move.agent and not move.is_hearsay]
            self.onlookers.setdefault(crime.id, frozenset([me, *me.room.people, *gone]))
            trim(self.onlookers, _SCENES)

    def keep_only(self, held: Container[str], since: float) -> None:
        """It cannot say that nothing happened at a time of which it has forgotten some events."""
        keep_only(self.onlookers, held)
        self._refutations = {key: it for key, it in self._refutations.items() if key[0] in held}
        while len(self._stays) > 1 and self._stays[1][0] < since:
            self._stays.popleft()
        came, room = self._stays[0]
        self._stays[0] = max(came, since), room

    def refute(self, fact: Fact, story: Fact, words: str) -> Refutation | None:
        """`story` is somebody's version of the `fact`, in these `words`."""
        key = fact.id, words, story.source == story.agent
        if key not in self._refutations:
            self._refutations[key] = self._refute(fact, story)
            trim(self._refutations, _STORIES)
        return self._refutations[key]

    def _refute(self, fact: Fact, story: Fact) -> Refutation | None:
        me, saw = self._me, seen_terms(fact.copy)
        if fact.invented:
            return None
        if saw and contradictions({"terms": saw}, story.copy):
            return Refutation("seen")
        if is_denial(story.copy) or "agent" in saw:
            return None
        if not saw and self._would_have_noticed(story):
            return Refutation("no_event")
        if not (named := story.agent):
            return None
        if named == me:
            return Refutation("seen")
        if not (story.is_crime or (story.predicate == "Move" and story.source == named)):
            return None
        if alibis := me.facts.alibis(story):
            return Refutation("elsewhere", alibis[0])
        was_there = fact.id not in self.onlookers or named in self.onlookers[fact.id]
        return None if was_there else Refutation("elsewhere")

    def _would_have_noticed(self, story: Fact) -> bool:
        if story.target == self._me and story.predicate in (*_IN_THE_OPEN, *_FACE_TO_FACE):
            return True
        if story.predicate not in _IN_THE_OPEN:
            return False
        room, when = story.room, story.when
        if not room or when is None or self._room_at(when) is not room:
            return False
        # Only its victim sees what is taken in an assault.
        assaults = self._me.facts.of("Assault").since(when)
        return story.predicate != "Steal" or not any(it.when == when for it in assaults)

    def _room_at(self, when: float) -> Room | None:
        """None if the bot was on the move about then, or it is too long ago."""
        left = self._me.now + _LAG_SECONDS
        for came, room in reversed(self._stays):
            if came < when:
                return room if came + _LAG_SECONDS < when <= left - _LAG_SECONDS else None
            left = came
        return None
