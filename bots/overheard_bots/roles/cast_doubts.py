"""The cast's second thoughts. They run beside the strategy, and never take a bot anywhere."""

from collections.abc import Callable, Iterator
from math import inf

from overheard_bots.behaviours import doubting
from overheard_bots.behaviours.talk import tell
from overheard_bots.context import BotContext
from overheard_bots.knowledge.limits import Times, trim
from overheard_bots.knowledge.statements import clash, gist
from overheard_bots.knowledge.suspicions import FRESH_SECONDS, Falsehood, is_false_witness
from overheard_bots.knowledge.trust import NOTE
from overheard_bots.knowledge.weighing import CONVINCING, Verdict
from overheard_bots.machines import Act, Machine
from overheard_bots.retelling import claim_in
from overheard_bots.roles.errands import Errands
from overheard_client import Account, Fact, Person, Quest

# What the bot might do, and a key by which it does so only once.
_Step = tuple[tuple[object, ...], Machine]

_REVIEW_SECONDS = 60
_QUESTION_SECONDS = 20
_NEWS_SECONDS = 300
_RETRY_SECONDS = 180
# It warns this many people of one false story, and contradicts as many again.
_WARNINGS = 10
_PROOFS = 30
_ENOUGH_HEARD = 6
_DONE_KEPT = 2_000


class Doubts:
    def __init__(self, bot: BotContext, errands: Errands) -> None:
        self._errands = errands
        self._bot, self._me, self._kb = bot, bot.me, bot.kb
        # With the time of each.
        self._done: dict[tuple[object, ...], float] = {}
        self._questioned = Times()
        self._accusations: list[Fact] = []
        self._considered: object = None
        self._reviewed = bot.me.now
        self._volunteered: dict[str, int] = {}
        self.is_busy = False
        self._sought = Times()
        # For an officer: whom to arrest and on what words, and whom to question on what crime.
        self.false_witnesses: dict[Person, Fact] = {}
        self.suspects: dict[Person, Fact] = {}
        if bot.me.about.get("lies"):
            bot.me.on("fact", self._note_accusation)
            bot.me.on("update", self._stir)

    def _note_accusation(self, fact: Fact) -> None:
        if fact.predicate == "Accuse" and fact.target == self._me and not fact.is_hearsay:
            self._accusations = [*self._accusations[-4:], fact]

    def _stir(self, _: object) -> object:
        me, talk = self._me, self._me.conversation
        if self.is_busy or me.match:
            return None
        trust = self._kb.trust
        now = trust.changes, trust.disputes and me.room.people, talk and talk.others
        if now == self._considered:
            return None
        self._considered, self.is_busy = now, True
        return self._act()

    async def _act(self) -> None:
        try:
            await self._review()
            while step := next((it for it in self._steps() if it[0] not in self._done), None):
                self._done[step[0]] = self._me.now
                trim(self._done, _DONE_KEPT)
                # The strategy looks at them on an update, which this step will bring.
                self._list_cases()
                await step[1].run(self._bot)
            self._plan_visit()
            self._list_cases()
        finally:
            self.is_busy = False

    def _plan_visit(self) -> None:
        """One at a time, to somebody who was misled, or to an accuser who should see its source."""
        me = self._me
        if self._errands or me.leader or self._bot.settings.haunt:
            return
        owed = list(self._owed(lambda it: me.now - self._sought.get(it, -inf) > _RETRY_SECONDS))
        if person := max(owed, key=lambda it: it in me.room.people, default=None):
            self._sought[person] = me.now
            self._errands.add(lambda: doubting.HaveAWord(person))

    def _list_cases(self) -> None:
        law, me = self._kb.law, self._me
        if "arrest" in self._me.powers:
            liars = self._kb.suspicions.false_witnesses()
            self.false_witnesses = self._open([it for it in liars if law.punishes_lies_of(it[0])])
        if "interrogate" in self._me.powers:
            named = self._kb.suspicions.suspects()
            self.suspects = self._open([it for it in named if law.is_business_of(me, it[1])])

    def _open(self, cases: list[tuple[Person, Fact]]) -> dict[Person, Fact]:
        return {
            person: fact
            for person, fact in reversed(cases)
            if ("case", person, fact.id) not in self._done
        }

    def take_up(self, cases: dict[Person, Fact]) -> tuple[Person, Fact] | None:
        """One of these against somebody in the room. It is tried once, whatever comes of it."""
        person = next((it for it in cases if it in self._me.room.people), None)
        if person is None:
            return None
        self._done["case", person, cases[person].id] = self._me.now
        return person, cases.pop(person)

    async def _review(self) -> None:
        me, trust = self._me, self._kb.trust
        if me.now - self._reviewed >= _REVIEW_SECONDS:
            self._reviewed = me.now
            self._forget(me.now - self._bot.settings.memory)
            trust.weigh_again(me.now - _NEWS_SECONDS)
            if (note := trust.note()) != me.notes.get(NOTE, "{}"):
                await Act(me.remember, NOTE, note, at_once=True).run(self._bot)

    def _forget(self, since: float) -> None:
        facts = self._me.facts
        for key in [key for key, when in self._done.items() if when < since]:
            del self._done[key]
        self._accusations = [it for it in self._accusations if (it.when or 0) >= since]
        self._volunteered = {id: it for id, it in self._volunteered.items() if facts.get(id)}

    def _steps(self) -> Iterator[_Step]:
        """The most pressing first."""
        me, kb = self._me, self._kb
        # No verdict is on an invention.
        disputes = kb.suspicions.disputes()
        if kb.stories:
            disputes = [it for it in disputes if it.fact.id not in kb.stories]
        yield from self._beliefs(disputes)
        yield from self._overturns(disputes)
        yield from self._defences()
        company = me.conversation.others if me.conversation and not me.trade else []
        for person in company:
            yield from self._sources_to_ask(person)
        if not me.cooldown("accuse"):
            yield from self._accusations_to_make()
        for person in company:
            yield from self._corrections(person, disputes)
            yield from self._rebukes(person)
            yield from self._proofs_to_check(person)
            yield from self._witnesses_to_ask(person)

    def _beliefs(self, disputes: list[Verdict]) -> Iterator[_Step]:
        me, trust = self._me, self._kb.trust
        since = me.now - FRESH_SECONDS
        hearsay = [it for it in trust.hearsay.values() if it.heard > since]
        for verdict in trust.unsettled(disputes + hearsay):
            fact, heard = verdict.fact, len(verdict.statements)
            if account := trust.better_account(fact):
                yield (
                    ("believe", fact.id, account.position, heard),
                    Act(me.believe, account, at_once=True),
                )
            elif (doubt := trust.disbelief(fact)) and not self._kb.stories.has_lied_about(fact):
                yield (
                    ("doubt", fact.id, doubt, heard),
                    Act(me.believe, fact, doubt, at_once=True),
                )

    def _overturns(self, disputes: list[Verdict]) -> Iterator[_Step]:
        me = self._me
        if not ("arrest" in me.powers and disputes):
            return
        for arrest in me.facts.of("Arrest").where(agent=me):
            if ("overturn", arrest.id) in self._done:
                continue
            if not (charge := arrest.fact) or arrest.is_hearsay or arrest.invented:
                continue
            if charge.predicate in ("Tell", "Accuse"):
                stands = is_false_witness(charge)
            else:
                stands = arrest.target in charge.culprits and self._kb.law.is_business_of(
                    me, charge
                )
            if not stands:
                yield ("overturn", arrest.id), doubting.Overturn(arrest)

    def _defences(self) -> Iterator[_Step]:
        """Accused of a lie that it only passed on, it says whose it was."""
        me = self._me
        for accusation in self._accusations:
            if ("name_source", accusation.id) in self._done and not me.conversation:
                continue
            fact, said, accuser = accusation.fact, accusation.said, accusation.agent
            if not (fact and said and accuser) or self._kb.stories.has_lied_about(fact):
                continue
            if "agent" in fact.witnessed or not (source := _source_of(said, fact, accuser)):
                continue
            line = Act(self._bot.say, "name_source", you=accuser, person=source)
            yield ("name_source", accusation.id), line
            telling = me.facts.of("Tell").where(agent=source, target=me, fact=fact).newest()
            if telling and me.talking_to(accuser):
                yield ("show_source", accusation.id), Act(tell, self._bot, telling, at_once=True)

    def _keeps_quiet(self, fact: Fact, *listeners: Person) -> bool:
        """To dispute a story would show that it knows better."""
        has_lied = self._kb.stories.has_lied_about(fact)
        # The line that goes with it is heard by the whole room.
        hearers = (*listeners, *self._me.room.people)
        return has_lied or bool(self._bot.manners.withheld(fact, *hearers))

    def _may_ask(self) -> bool:
        """A second question would push aside one that it is waiting to have answered."""
        me, talk = self._me, self._me.conversation
        return talk is not None and all(doubting.has_replied(me, it) for it in talk.others)

    def _sources_to_ask(self, person: Person) -> Iterator[_Step]:
        for it in self._kb.suspicions.untraced():
            story = it.statement.story
            if it.statement.speaker is not person or ("source", person, story.id) in self._done:
                continue
            if it.statement.withdrawn or not isinstance(story, Account):
                continue
            is_own = person in (story.agent, story.cleared)
            # A leader is expected to ask, so that gives nothing away.
            is_free = self._me.leader or not self._keeps_quiet(story.of)
            if not is_own and is_free and self._may_ask():
                yield ("source", person, story.id), doubting.AskSource(it.statement)

    def _accusations_to_make(self) -> Iterator[_Step]:
        suspicions, people = self._kb.suspicions, self._me.room.people
        if len(people) < 2:
            return
        present = {person.id for person in people}
        for lie in suspicions.untraced():
            if lie.statement.speaker.id in present and suspicions.is_wilful(lie):
                key = "accuse", lie.speaker, lie.verdict.fact.id
                if key not in self._done and self._would_accuse(lie):
                    yield key, doubting.Denounce(lie)

    def _would_accuse(self, lie: Falsehood) -> bool:
        """It takes an audience, and a lie that is the bot's business and that nobody has named.

        A suspect's bare denial is only to be expected, and one's own side is let be.
        """
        me, fact, story = self._me, lie.verdict.fact, lie.statement.story
        if lie.statement.withdrawn or lie.speaker.leader or lie.accusations:
            return False
        # It does not call a story a lie while it still goes by it.
        if not clash(fact, story):
            return False
        if story.cleared == lie.speaker:
            return False
        if story.agent != me:
            is_lawman = "arrest" in me.powers or me.leader
            is_its_business = is_lawman or lie.ground == "seen"
            is_grave = story.is_crime or story.predicate == "Move"
            if not (is_its_business and is_grave) or self._kb.opinions.is_ally(lie.speaker):
                return False
        return not self._keeps_quiet(fact)

    def _rebukes(self, person: Person) -> Iterator[_Step]:
        """A leader keeps a member's false proof within the faction."""
        me = self._me
        for quest in me.quests[-_PROOFS:] if me.leader else ():
            proof = quest.proof
            if proof and quest.receiver == person and self._kb.trust.caught(person, proof):
                said = next((it for it in proof.accounts if it.source == person), None)
                if said and said.contradicts(proof) and not self._keeps_quiet(said):
                    claim = claim_in(said, me, person)
                    line = Act(self._bot.say, "accuse_cheated", you=person, claim=claim)
                    yield ("rebuke", quest.id), line

    def _corrections(self, person: Person, disputes: list[Verdict]) -> Iterator[_Step]:
        for verdict in disputes:
            if not (verdict.view_of(person) and (line := self._line_for(person, verdict))):
                continue
            fact = verdict.fact
            key = "correct", person, fact.id, gist(fact)
            if key not in self._done and not self._keeps_quiet(fact):
                if line != "retract":
                    self._volunteered[fact.id] = self._volunteered.get(fact.id, 0) + 1
                    trim(self._volunteered, _DONE_KEPT)
                yield key, doubting.SetRight(person, verdict, line)

    def _line_for(self, person: Person, verdict: Verdict) -> str | None:
        """How to open, if they should hear the bot's view."""
        view, given = verdict.view_of(person), self._volunteered.get(verdict.fact.id, 0)
        if view == "misled":
            return "retract"
        if view == "mistaken":
            return "contradict" if given < 2 * _WARNINGS else None
        return "warn" if view and given < _WARNINGS else None

    def _proofs_to_check(self, person: Person) -> Iterator[_Step]:
        """A leader asks about a deed that it paid for, when the other party comes by."""
        me = self._me
        for quest in (
            me.quests[-_PROOFS:] if me.leader and self._bot.settings.weighs_sources else ()
        ):
            deed = quest.proof
            if not (deed and deed.target == person and _is_deed(quest, deed)):
                continue
            is_unchecked = deed.is_hearsay and len(deed.accounts) == 1
            if is_unchecked and self._may_ask() and not self._keeps_quiet(deed):
                yield ("check", deed.id), doubting.CheckProof(person, deed)

    def _witnesses_to_ask(self, person: Person) -> Iterator[_Step]:
        me, trust = self._me, self._kb.trust
        is_too_soon = me.now - self._questioned.get(person, -inf) < _QUESTION_SECONDS
        # A leader stays at home, and sees no crime.
        if (
            is_too_soon
            or person.leader
            or not (self._bot.settings.weighs_sources and self._may_ask())
        ):
            return
        for verdict in (*reversed(trust.disputes.values()), *reversed(trust.hearsay.values())):
            if abs(verdict.confidence) == inf or person.id in verdict.speakers:
                continue
            crime = verdict.fact
            key = "witness", person, crime.id
            if key in self._done or not self._wants_witness(verdict, person):
                continue
            self._questioned[person] = me.now
            yield key, doubting.AskWitness(person, crime)

    def _wants_witness(self, verdict: Verdict, person: Person) -> bool:
        """When the accounts are close, it has only one person's word, or the victim is here."""
        me, crime = self._me, verdict.fact
        if me.now - (crime.when or verdict.heard) > FRESH_SECONDS or not crime.is_crime:
            return False
        if crime.id in self._kb.trust.disputes:
            is_close = len(verdict.statements) <= _ENOUGH_HEARD and verdict.confidence < CONVINCING
            return is_close and not self._keeps_quiet(crime)
        is_alone = len(verdict.tellers) == 1 and crime.agent not in verdict.tellers
        if not (crime.agent and (is_alone or crime.target == person)):
            return False
        matters = "arrest" in me.powers or bool(crime.target) or self._kb.trust.doubts(crime)
        return matters and not self._keeps_quiet(crime)

    def _owed(self, is_due: Callable[[Person], bool]) -> Iterator[Person]:
        for accusation in self._accusations:
            named, shown = (
                (it, accusation.id) in self._done for it in ("name_source", "show_source")
            )
            if accusation.agent and named and not shown and is_due(accusation.agent):
                yield accusation.agent
        for verdict in self._kb.suspicions.disputes():
            # Word goes back along the way that the story came, as well as on.
            for person in filter(is_due, verdict.in_error):
                if self._line_for(person, verdict) and not self._keeps_quiet(verdict.fact, person):
                    yield person


def _source_of(said: Fact, fact: Fact, accuser: Person) -> Person | None:
    alike = (it for it in fact.accounts if (it.agent, it.denied) == (said.agent, said.denied))
    return next((it.source for it in alike if it.source != accuser), None)


def _is_deed(quest: Quest, proof: Fact) -> bool:
    """A story's giver is not sent which branch was the last, but a deed is the receiver's own."""
    return proof.agent == quest.receiver if quest.stages else quest.goal["proof"] == "deed"
