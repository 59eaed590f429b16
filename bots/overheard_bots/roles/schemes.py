"""When a bot of the cast makes up a story, and whom it takes one to.

A story is settled when the bot learns of a crime, so telling it takes no longer than the truth.
"""

from collections.abc import Awaitable, Mapping
from dataclasses import replace
from random import Random

from overheard_bots.behaviours.testimony import Denounce
from overheard_bots.context import BotContext
from overheard_bots.knowledge.stories import Reason, Story
from overheard_bots.machines import Act
from overheard_bots.motives import Scapegoat, why_that_name
from overheard_bots.roles.errands import Errands
from overheard_client import Fact, Item, Person, Question
from overheard_client.things import Thing

_HARMS = ("Steal", "Assault")
_FRESH_SECONDS = 240
# What each lie is worth, as the chance that a bot with no honesty would tell it unobserved.
_OWN_SKIN, _DEAR_FRIEND, _OWN_SIDE, _SALE, _INVENTION = 1.0, 1.0, 0.3, 0.9, 0.1
_FEUD, _DISLIKE = 0.9, 0.6
# A name is worth less if its owner was elsewhere or is no thief, or if the bot knows the right one.
_ELSEWHERE, _RESPECTABLE, _KNOWS_BETTER = 0.6, 0.3, 0.8
_INVENT_SECONDS, _DENOUNCE_SECONDS = 1200, 120
# The value of something that anybody might have had in a pocket.
_MODEST = 30


class Schemes:
    def __init__(self, bot: BotContext, errands: Errands) -> None:
        self._bot, self._errands = bot, errands
        self._me, self._kb, self._motives = bot.me, bot.kb, bot.motives
        self._invent_at = self._denounce_at = 0.0
        bot.me.on("fact", self._notice)
        bot.me.on("question", self._guess_for_gold)
        bot.me.on("leave", self._slander)

    def _adopt(self, story: Story, why: str) -> Awaitable[str]:
        self._kb.stories.adopt(story)
        return Act(self._kb.stories.record, story, why, at_once=True).run(self._bot)

    def _notice(self, fact: Fact) -> object:
        if fact.predicate not in self._kb.secrets.crimes or fact.invented or not fact.is_crime:
            return None
        if (fact.when or 0) < self._me.now - _FRESH_SECONDS:
            return None
        recording = self._rename(fact) if self._is_free_to_name(fact) else None
        self._spread(fact)
        return recording

    def _is_free_to_name(self, crime: Fact) -> bool:
        """It does not go back on a name that it has given, or spoil the proof of its own quest."""
        me = self._me
        if crime.predicate not in _HARMS or self._kb.stories.has_lied_about(crime):
            return False
        mine = [quest for quest in me.open_quests if quest.receiver == me]
        parts = (it for quest in mine for it in (quest.stage.branches if quest.stage else [quest]))
        if crime.agent == me and any(it.goal["proof"] == "deed" for it in parts):
            return False
        tellings = me.facts.of("Tell").where(agent=me, fact=crime)
        return not any(telling.said and telling.said.agent for telling in tellings)

    def _rename(self, crime: Fact) -> object:
        motives, culprit = self._motives, crime.agent or None
        # An assault and its thefts have one time, and get one story.
        for story in self._kb.stories.about(crime.time, crime.time) if crime.time else ():
            if story.way == "name" and not story.confessed:
                why = f"I had settled on {{{story.name}}} for it, and this was the same business."
                return self._adopt(replace(story, fact=crime.id), why)
        dice = motives.dice("name", crime.time)
        # Most bots are not tempted at all, and need think of nobody.
        if not motives.dares(motives.dice("rename", crime.time), 1):
            return None
        best = next(iter(motives.scapegoats(crime, dice)), None)
        if best is None or best.person == culprit or not (best.grudge or best.was_there):
            return None
        reason, gain, why = self._motive(crime, culprit, best)
        gain *= 1 if best.was_there else _ELSEWHERE
        gain *= 1 if motives.is_known_robber(best.person) else _RESPECTABLE
        if not motives.dares(motives.dice("rename", crime.time), gain, motives.onlookers(crime)):
            return None
        story = Story(crime.id, "name", reason, best.person.id)
        return self._adopt(story, f"{why} {why_that_name(best)}")

    def _motive(
        self, crime: Fact, culprit: Person | None, best: Scapegoat
    ) -> tuple[Reason, float, str]:
        me, secrets = self._me, self._kb.secrets
        victim = "me" if crime.target == me else getattr(crime.target, "mention", "somebody")
        deed = f"{'robbed' if crime.predicate == 'Steal' else 'beat'} {victim}"
        if culprit == me:
            gain = _OWN_SKIN if "agent" in crime.witnessed else 0
            return "clear_self", gain, f"I {deed}, and somebody had to answer for it."
        if culprit and secrets.shields(culprit):
            bond = secrets.bond_with(culprit)
            gain = _DEAR_FRIEND if bond else _OWN_SIDE
            tie = bond or "I do not give up my friends."
            return "clear_friend", gain, f"It was {culprit.mention} who {deed}. {tie}"
        is_feud = self._motives.personal_grudge(best.person)
        gain = _FEUD if is_feud else _DISLIKE if best.grudge else 0
        if culprit is None:
            return (
                "frame",
                gain,
                f"I have no idea who {deed}, and it was too good a chance to miss.",
            )
        # A victim wants the right one caught.
        gain *= _KNOWS_BETTER if is_feud and crime.target != me else 0
        knows = "I saw that" if "agent" in crime.witnessed else "I had heard that"
        return "frame", gain, f"{knows} {culprit.mention} {deed}, but that was no use to me."

    def _guess_for_gold(self, question: Question) -> object:
        pattern, motives = question.pattern, self._motives
        crime = self._me.facts.get(pattern.get("fact", ""))
        price = self._bot.manners.price_of_news(question.asker)
        if not (price and crime and "agent" in pattern.get("wanted", ())) or crime.agent:
            return None
        if not crime.is_crime or not self._is_free_to_name(crime):
            return None
        if not motives.dares(motives.dice("sell", crime.time), _SALE):
            return None
        guess = motives.likely_name(crime, motives.dice("name", crime.time))
        if guess is None or guess.person == question.asker:
            return None
        offer = f"{question.asker.mention} would pay {price} gold for a name, and I had none."
        why = " ".join(filter(None, (offer, self._bot.settings.stake, why_that_name(guess))))
        return self._adopt(Story(crime.id, "name", "sell", guess.person.id), why)

    def _slander(self, person: Person) -> object:
        """An enemy who has just left the room can have no alibi for the moment before."""
        me, motives = self._me, self._motives
        if me.now < self._invent_at or self._bot.settings.honesty == 1:
            return None
        grudge = motives.personal_grudge(person)
        if not grudge or not motives.can_blame(person):
            return None
        # One throw a minute, however often they come and go.
        dice = motives.dice("slander", person.name, me.now // 60)
        onlookers = motives.onlookers()
        if not motives.dares(dice, _INVENTION, 2 * onlookers):
            return None
        self._invent_at = me.now + _INVENT_SECONDS
        company = "hardly anybody was about" if onlookers else "nobody else was about"
        why = (
            f"{person.mention} did nothing, but had just been in {me.room.mention}, and {company}."
        )
        return Act(self._invent_crime, person, dice, f"{why} {grudge}", at_once=True).run(self._bot)

    async def _invent_crime(self, person: Person, dice: Random, why: str) -> None:
        me = self._me
        predicate, terms = self._plausible_crime(person, dice)
        time = max(me.now - dice.uniform(0.2, 1), 0)
        crime = await me.invent(predicate, time=time, agent=person, room=me.room, **terms)
        await self._adopt(Story(crime.id, "invention", "frame", person.id), why)
        self._denounce_at = 0
        self._spread(crime)

    def _plausible_crime(self, person: Person, dice: Random) -> tuple[str, Mapping[str, Thing]]:
        """Of a kind that really happens, and with goods that a search could turn up."""
        me, whereabouts = self._me, self._kb.whereabouts
        carried = [item for item in whereabouts.carried_by(person) if not item.illegal]
        missing = [
            item
            for item, trail in whereabouts.items.items()
            if not trail.gone and item not in (*me.inventory, *me.room.items)
        ]
        loot = carried or [item for item in missing if not item.illegal and item.value <= _MODEST]
        contraband = [item for item in missing if self._is_forbidden(person, item)]
        lay_here = [item for item in contraband if self._has_lain_here(item)]
        # Nobody would take a shopkeeper for a pickpocket, but anybody may be a smuggler.
        if contraband and not self._motives.is_known_robber(person):
            return "Pickup", {"item": dice.choice(sorted(lay_here or contraband, key=str))}
        crimes: list[tuple[str, Mapping[str, Thing]]] = [("TrySteal", {"target": me})]
        if loot:
            crimes += [("Steal", {"target": me, "item": dice.choice(sorted(loot, key=str))})] * 3
        if lay_here:
            crimes += [("Pickup", {"item": dice.choice(sorted(lay_here, key=str))})] * 2
        return dice.choice(crimes)

    def _is_forbidden(self, person: Person, item: Item) -> bool:
        me = self._me
        terms = {"time": me.now, "agent": person.id, "item": item.id, "room": me.room.id}
        return bool(me.laws.against("Pickup", terms))

    def _has_lain_here(self, item: Item) -> bool:
        return bool(self._me.facts.of("LocatedIn").where(item=item, room=self._me.room))

    def _spread(self, crime: Fact) -> None:
        """Word against somebody whom it has a grudge against is worth a walk, true or not."""
        me, kb = self._me, self._kb
        if me.now < self._denounce_at:
            return
        told = kb.stories.name_for(crime) or crime.agent
        if not told or not self._motives.personal_grudge(told) or not self._motives.can_blame(told):
            return
        self._denounce_at = me.now + _DENOUNCE_SECONDS
        self._errands.add(lambda: Denounce(crime, self._audience(crime, told)))

    def _audience(self, crime: Fact, culprit: Person) -> list[Person]:
        """Those at hand, and then the law or, for its enemies, the fence who sells to it."""
        me, kb, settings = self._me, self._kb, self._bot.settings
        at_hand = [
            person
            for person in me.room.people
            if person not in (culprit, crime.target) and not person.leader
            if self._bot.manners.talks_to(person) and not kb.opinions.is_enemy(person)
        ]
        # Members have their quests to think of. It is the townsfolk who talk.
        at_hand.sort(key=lambda person: person.faction is not None)
        captain = kb.magistrate(crime)
        is_outlaw = captain is None or kb.opinions.is_enemy(captain)
        last = me.find(settings.fence or "", Person) if is_outlaw else captain
        goes_out = last and last != culprit and not settings.haunt and "fence" not in me.powers
        return [*at_hand[:2], *([last] if last and goes_out else [])]
