"""The knowledgebase."""

from collections.abc import Container, Iterable
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from overheard_bots.knowledge.atlas import Atlas
from overheard_bots.knowledge.cases import Casebook
from overheard_bots.knowledge.debts import Debts
from overheard_bots.knowledge.doings import Doings
from overheard_bots.knowledge.game_results import GameResults
from overheard_bots.knowledge.grapevine import Grapevine
from overheard_bots.knowledge.intentions import Intentions
from overheard_bots.knowledge.jurisdiction import Jurisdiction
from overheard_bots.knowledge.limits import MOST_FACTS, MOST_PEOPLE, Times, keep_only, trim
from overheard_bots.knowledge.opinions import Opinions
from overheard_bots.knowledge.secrets import MaskedFact, Secrets, masked_copy
from overheard_bots.knowledge.suspicions import Suspicions
from overheard_bots.knowledge.trust import Trust
from overheard_bots.knowledge.whereabouts import Whereabouts
from overheard_bots.settings import Settings
from overheard_client import Agent, Fact, Person, Quest, Revision, Room

_FACTS_PER_TIDYING = 200


class Knowledgebase:
    """All of it is worked out from the agent's facts and map, so a restart rebuilds it.

    It is given each crime without what the bot keeps from strangers, so nothing that is decided by
    it can give that away.
    """

    def __init__(self, me: Agent, settings: Settings, rng: Random) -> None:
        self.law = Jurisdiction(me, settings)
        self.atlas = Atlas(me, rng, partial(self.law.shuns, "Move"))
        self.whereabouts = Whereabouts(me)
        self.opinions = Opinions(me, settings)
        self.debts = Debts(me, settings.consequences)
        self.secrets = Secrets(me, settings, self.opinions, self.debts)
        self.stories = self.secrets.stories
        # The one copy of each crime that the parts share, for as long as any of them keeps it.
        self._crimes: WeakValueDictionary[str, MaskedFact] = WeakValueDictionary()
        self._shielded: dict[Person, bool] = {}
        self._noticed = 0
        self.trust = Trust(me, settings, self.secrets.has_secret)
        self.suspicions = Suspicions(me, self.trust)
        self.cases = Casebook(self.trust.doubts)
        self.form = GameResults()
        self.intentions = Intentions(me)
        self.grapevine = Grapevine(me, self.law, self.cases, self.whereabouts, self.form, settings)
        self.doings = Doings(me, self.grapevine, settings.consequences)
        self._me = me
        # When somebody last spoke, told or asked in the bot's own conversation.
        self.last_word = me.now
        # When each quest ended, and when each receiver's last one did.
        self.quest_ended: dict[str, float] = {}
        self.last_quest = Times()
        # When each person last told the bot something, or began to talk to it.
        self.last_told = Times()
        factions = me.about["factions"]
        self._homes = {f["id"]: me.find(f["headquarters"], Room) for f in factions}
        self.leaders = {f["id"]: p for f in factions if (p := me.find(f["leader"] or "", Person))}
        for fact in me.facts:
            self._notice(fact)
        self._look_around(me.room)
        me.on("revision", self._take_back)
        me.on("fact", self._notice)
        me.on("room", self._look_around)
        me.on("quest", self._follow)
        me.on("speech", lambda speech: self._hear(speech.speaker))
        me.on("conversation", lambda _: self._hear(me))
        me.on("trade", lambda _: self._hear(me))

    def home_of(self, person: Person) -> Room | None:
        return self._homes.get(person.faction or "")

    def meeting_place(self, person: Person) -> Room | None:
        """Where a story that it has with somebody began. A giver with no home waits there."""
        for quest in self._me.open_quests:
            if quest.stages and quest.giver == person and quest.status == "active":
                assigned = self._me.facts.of("AssignQuest").where(agent=person, quest=quest)
                return (fact.room or None) if (fact := assigned.newest()) else None
        return None

    def first_leader(self, factions: Iterable[str | None]) -> Person | None:
        return next((self.leaders[side] for side in factions if side in self.leaders), None)

    def own_cases(self) -> list[tuple[Person, Fact]]:
        """The unpunished crimes that are its business, each with its culprit."""
        return [it for it in self.cases.unpunished() if self.law.is_business_of(self._me, it[1])]

    def magistrate(self, crime: Fact) -> Person | None:
        """The leader to take a crime to: one who enforces a law that it breaks, and is no enemy."""
        leaders = [self.leaders[it] for it in self.law.enforcers(crime) if it in self.leaders]
        return min(leaders, key=self.opinions.is_enemy, default=None)

    def keep_only(self, held: Container[str], since: float) -> None:
        """Let go of all that rests on a fact that is no longer `held`, or on a time before."""
        for part in (self.cases, self.opinions, self.whereabouts, self.grapevine, self.doings):
            part.keep_only(held)
        keep_only(self.form.results, held)
        self.trust.keep_only(held, since)
        self.suspicions.keep_only(held)
        self.quest_ended = {id: when for id, when in self.quest_ended.items() if when >= since}

    def _take_back(self, revision: Revision) -> None:
        """Undo all that rested on the old version. The new one is then noticed like any fact."""
        fact = revision.fact
        self.whereabouts.forget(fact)
        self.cases.forget(revision.before)
        self.form.results.pop(fact.id, None)
        self.doings.forget(fact)
        if actor := self.opinions.forget(fact):
            self._reconsider(actor)

    def _notice(self, whole: Fact) -> None:
        if whole.denied:
            if crime := self._crimes.get(whole.id):
                self._mask(crime)
            return
        fact, counted = whole, self.opinions.weigh(whole)
        # Even where a law forbids some moves, most are lawful, and not worth a copy.
        is_plain_move = whole.predicate == "Move" and not whole.is_crime
        if whole.id in self._crimes or (
            whole.predicate in self.secrets.crimes and not is_plain_move
        ):
            fact = self._crimes.setdefault(whole.id, MaskedFact(whole))
            self._mask(fact)
        if counted and (actor := whole.agent):
            self.opinions.notice(fact, actor)
            self._reconsider(actor)
        if self.debts.notice(whole):
            self._mask_again(self._crimes.values())
        self._file(fact)
        self._noticed += 1
        if self._noticed % _FACTS_PER_TIDYING == 0:
            self._tidy()

    def _mask(self, crime: MaskedFact) -> None:
        whole, secrets = crime.whole, self.secrets
        crime.copy = masked_copy(whole.copy, secrets.terms(whole, None, secrets.sells(whole)))

    def _reconsider(self, person: Person) -> None:
        """Somebody who has just won or lost the bot's loyalty has it for past crimes too."""
        shielded = self.secrets.shields(person)
        if self._shielded.get(person) == shielded:
            return
        self._shielded[person] = shielded
        self._mask_again(crime for crime in self._crimes.values() if crime.whole.agent == person)

    def _mask_again(self, crimes: Iterable[MaskedFact]) -> None:
        for crime in list(crimes):
            named = crime.agent
            self._mask(crime)
            if crime.agent != named and (culprit := crime.whole.agent):
                self.opinions.notice(crime, culprit)
                self.whereabouts.revise(crime)

    def _file(self, fact: Fact) -> None:
        # A bot's own invention is a case to report like any other, but it moves nothing.
        if not fact.invented:
            self.whereabouts.notice(fact)
        # Most facts are moves, which say only where somebody is.
        if fact.predicate == "Move" and not fact.is_crime:
            return
        self.cases.notice(fact)
        self.form.notice(fact)
        self.grapevine.notice(fact)
        self.doings.notice(fact)
        if not (actor := fact.agent):
            return
        self._hear(actor)
        if fact.predicate in ("Tell", "Converse") and fact.target is self._me and not fact.source:
            self.last_told[actor] = self._me.now
        # From the facts too, so that a restart does not reset the cooldowns.
        ends_quest = fact.predicate in ("CompleteQuest", "FailQuest") and actor is self._me
        if ends_quest and fact.quest and fact.target and fact.when and not fact.source:
            self.quest_ended[fact.quest] = self.last_quest[fact.target] = fact.when

    def _tidy(self) -> None:
        self.opinions.tidy()
        self.whereabouts.tidy()
        trim(self._shielded, MOST_PEOPLE)
        trim(self.quest_ended, MOST_FACTS)

    def _hear(self, speaker: Person) -> None:
        if speaker is self._me or self._me.talking_to(speaker):
            self.last_word = self._me.now

    def _follow(self, quest: Quest) -> None:
        if not quest.open:
            self.quest_ended[quest.id] = self.last_quest[quest.receiver] = self._me.now

    def _look_around(self, room: Room) -> None:
        self.atlas.visited[room] = self._me.now
        self.whereabouts.look_around(room)
