"""Why a bot would lie, whom it would blame, and whether it dares."""

from random import Random
from typing import NamedTuple

from overheard_bots.knowledge.base import Knowledgebase
from overheard_bots.knowledge.limits import MOST_PEOPLE, trim
from overheard_bots.retelling import retell
from overheard_bots.settings import Settings
from overheard_client import Account, Agent, Fact, Person

# At this opinion or below, a remembered deed is a grudge.
_DISLIKE = -6
# What each takes off the chance. A risk is a fresh story to keep up, or being called a liar.
_PER_ONLOOKER, _PER_RISK = 0.12, 0.25
_JUGGLING_SECONDS, _SHAME_SECONDS, _GRUDGE_SECONDS = 600, 900, 1800
# Somebody who was seen in a room so near the time could pass for having been there.
_NEAR_SECONDS = 30


class Scapegoat(NamedTuple):
    """`grudge` is a sentence, or None for somebody who was merely at hand."""

    person: Person
    grudge: str | None
    was_there: bool


class Motives:
    def __init__(self, me: Agent, settings: Settings, kb: Knowledgebase, rng: Random) -> None:
        self._me, self._settings, self._kb = me, settings, kb
        # A town without lies draws nothing.
        self._seed = rng.random() if me.about.get("lies") else 0
        self._robbers = [f["id"] for f in me.about["factions"] if "steal" in f["powers"]]
        # Whoever has lately named it for a crime, with what they said and when.
        self._named_by: dict[Person, tuple[Fact, float]] = {}
        me.on("account", self._hear)

    def _hear(self, account: Account) -> None:
        me, source = self._me, account.source
        if source and account.agent == me and account.is_crime and not account.quoted:
            self._named_by[source] = (account, me.now)
            trim(self._named_by, MOST_PEOPLE)

    def dice(self, *occasion: object) -> Random:
        """The same for the same occasion, so a bot cannot be badgered into another choice.

        They are apart from its `rng`, whose later draws would show that it had been tempted.
        """
        return Random(repr((self._seed, *occasion)))

    def dares(self, dice: Random, gain: float, onlookers: int = 0) -> bool:
        """`gain` is the chance for a bot with no honesty, no onlookers and a good name."""
        draw, chance = dice.random(), (1 - self._settings.honesty) * gain
        if draw >= chance:
            return False
        now = self._me.now
        accused = {it.time for it in self._accusations(_SHAME_SECONDS)}
        juggled = self._kb.stories.about(now - _JUGGLING_SECONDS, now)
        chance *= (1 - _PER_ONLOOKER) ** onlookers
        return draw < chance * (1 - _PER_RISK) ** (len(accused) + len(juggled))

    def onlookers(self, crime: Fact | None = None) -> int:
        """Those who might tell it otherwise: the room, or for old news its known tellers."""
        if crime and not self._is_happening(crime):
            return 1 + len({it.source for it in crime.accounts if it.agent})
        return sum(not self._kb.secrets.shields(person) for person in self._me.room.people)

    def _is_happening(self, crime: Fact) -> bool:
        return "room" in crime.witnessed and self._me.now - (crime.time or 0) < 1

    def _accusations(self, seconds: float) -> list[Fact]:
        me = self._me
        return list(me.facts.of("Accuse").where(target=me).since(me.now - seconds))

    def personal_grudge(self, person: Person) -> str | None:
        """A feud, or being called a liar or a criminal. For these it goes out of its way."""
        if feud := self._kb.secrets.feud_with(person):
            return feud
        for accusation in self._accusations(_GRUDGE_SECONDS):
            if accusation.agent == person:
                place = f" in {accusation.room.mention}" if accusation.room else ""
                return f"{person.mention} called me a liar{place}, and will be sorry."
        charge, when = self._named_by.get(person, (None, 0))
        if charge and self._me.now - when < _GRUDGE_SECONDS:
            return f"{person.mention} has been telling people that {retell(charge, self._me)}."
        return None

    def grudge(self, person: Person) -> str | None:
        if grudge := self.personal_grudge(person):
            return grudge
        opinions = self._kb.opinions
        deed = opinions.why(person) if opinions.of(person) <= _DISLIKE else None
        return f"I have not forgotten that {retell(deed, self._me)}." if deed else None

    def can_blame(self, person: Person) -> bool:
        """Nobody can arrest a leader or one whom no law binds, so a story about one is wasted."""
        kb = self._kb
        is_immune = kb.law.is_immune(person)
        return not (is_immune or kb.secrets.shields(person) or kb.whereabouts.has_left_town(person))

    def is_known_robber(self, person: Person) -> bool:
        return person.faction in self._robbers

    def scapegoats(self, crime: Fact, dice: Random) -> list[Scapegoat]:
        """Whom it could name, the best first: by grudge, by repute and by having been there."""
        people = sorted(self._kb.whereabouts.people, key=lambda person: person.name)
        found = [
            Scapegoat(person, self.grudge(person), self._was_there(person, crime))
            for person in people
            if person != crime.target and self.can_blame(person)
        ]
        dice.shuffle(found)

        def fitness(it: Scapegoat) -> float:
            spite = 3 if self.personal_grudge(it.person) else 1 if it.grudge else 0
            plausible = 2 * it.was_there + 2.5 * self.is_known_robber(it.person)
            # The same name every time would be noticed.
            return spite + plausible - 1.5 * self._kb.stories.times_blamed(it.person)

        return sorted(found, key=fitness, reverse=True)

    def _was_there(self, person: Person, crime: Fact) -> bool:
        if self._is_happening(crime):
            return person in self._me.room.people
        seen = self._kb.whereabouts.last_room(person)
        near = seen and abs(seen.when - (crime.time or 0)) <= _NEAR_SECONDS
        return bool(seen and near and seen.room == crime.room)

    def likely_name(self, crime: Fact, dice: Random) -> Scapegoat | None:
        """A guess that might pass: somebody who was there, is a known robber, or has it coming."""
        for it in self.scapegoats(crime, dice):
            if it.grudge or it.was_there or self.is_known_robber(it.person):
                return it
        return None


def why_that_name(scapegoat: Scapegoat) -> str:
    name = scapegoat.person.mention
    if scapegoat.grudge:
        return f"So I said {name}. {scapegoat.grudge}"
    if scapegoat.was_there:
        return f"{name} had the bad luck to be standing there."
    return f"Anybody would believe it of {name}."
