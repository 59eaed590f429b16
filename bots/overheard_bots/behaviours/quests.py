"""Giving and taking quests, doing them and turning them in."""

from typing import Any

from overheard_bots.behaviours.attacks import Arrest, Assault
from overheard_bots.behaviours.casework import (
    ArrestLiar,
    HearWitnesses,
    QuestionSuspect,
    facts_to_hear_of,
)
from overheard_bots.behaviours.false_proof import is_tempted, make_up_proof
from overheard_bots.behaviours.games import Play, earn, known_stations
from overheard_bots.behaviours.goods import Fetch, Give
from overheard_bots.behaviours.inquiry import AskAround
from overheard_bots.behaviours.talk import Approach, Report, Tell
from overheard_bots.behaviours.travel import Find, GoTo, Roam
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, StateResult, Wait
from overheard_bots.minigame_moves import can_play
from overheard_bots.quests import Proposal
from overheard_bots.social_rules import Wording
from overheard_client import Fact, Item, Pattern, Person, Quest
from overheard_client.protocol.matcher import proves

_CROWD = 12
# A bot that is tempted to lie about a quest first tries it for this long.
_HONEST_SECONDS = 40


def own_quest(bot: BotContext) -> Quest | None:
    """The quest that the bot has taken, or else one that it would."""
    mine = [quest for quest in bot.me.open_quests if quest.receiver == bot.me]
    taken = [quest for quest in mine if quest.status == "active"]
    return next(iter(taken or filter(bot.manners.would_work_for, mine)), None)


def own_proof(bot: BotContext, quest: Quest) -> Item | Fact | None:
    """Something to turn in. A fact must prove the quest without what is kept from the giver."""
    proof = bot.me.proof_for(quest)
    if quest.item or not (bot.kb.stories or (proof and _is_secret(bot, proof, quest))):
        return proof
    spent = [done.proof for done in bot.me.quests if done.receiver == bot.me]

    def will_do(fact: Fact) -> bool:
        told = bot.manners.in_words(fact, _wording(bot, fact, quest))
        return fact not in spent and proves(quest.goal, told.copy, bot.me.known_items)

    stories = filter(None, map(bot.me.facts.get, bot.kb.stories.naming()))
    real = bot.me.facts.proving(quest.goal).filter(will_do).newest()
    return real or next(filter(will_do, stories), None)


def _is_secret(bot: BotContext, proof: Item | Fact, quest: Quest) -> bool:
    return isinstance(proof, Fact) and bool(bot.manners.withheld(proof, quest.giver))


def _wording(bot: BotContext, proof: Fact, quest: Quest) -> Wording:
    """Whatever it has told the town, it owns to a deed before whoever ordered it."""
    story = bot.kb.stories.of(proof)
    if story and story.way == "denial" and quest.giver.faction == bot.me.faction:
        return Wording([], {})
    return bot.manners.wording(proof, quest.giver)


class SeekQuest(Behaviour):
    """Report to somebody, and take the quest that they offer."""

    chart = {
        "report": {"done": "wait"},
        "wait": {"done": "accept"},
        "accept": {},
    }

    def __init__(self, giver: Person) -> None:
        self.giver = giver

    def report(self) -> StateResult:
        return Report(self.giver)

    def wait(self) -> StateResult:
        return Wait(lambda: own_quest(self.bot), 8)

    def accept(self) -> StateResult:
        quest = own_quest(self.bot)
        return Act(self.me.accept_quest, quest) if quest and quest.status == "offered" else "done"


class DoQuest(Behaviour):
    """Work until the bot holds the proof. It goes by the goal, whatever the quest's kind."""

    chart = {
        "think": {"item": "fetch", "deed": "do_deed", "news": "find_out", "tempted": "try_briefly"},
        "try_briefly": {"failed": "make_up_proof"},
        "make_up_proof": {"done": "think", "failed": "think"},
        "fetch": {"done": "think"},
        "do_deed": {"done": "think", "impossible": "abandon"},
        "find_out": {"done": "think"},
        "abandon": {"done": "failed"},
    }
    patience = 300

    def __init__(self, quest: Quest, may_lie: bool = True) -> None:
        self.quest, self.may_lie = quest, may_lie

    def proved(self) -> bool:
        return own_proof(self.bot, self.quest) is not None

    def think(self) -> StateResult:
        if not self.quest.open:
            return "failed"
        if self.proved():
            return "done"
        if self.may_lie and is_tempted(self.bot, self.quest):
            return "tempted"
        return self.quest.goal["proof"]

    def try_briefly(self) -> StateResult:
        left = self.quest.offered + _HONEST_SECONDS - self.me.now
        return DoQuest(self.quest, may_lie=False).within(left) if left > 0 else "failed"

    def make_up_proof(self) -> StateResult:
        self.may_lie = False
        if not self.quest.open or self.proved():
            return "done"
        return Act(make_up_proof, self.bot, self.quest, at_once=True)

    def fetch(self) -> StateResult:
        return Fetch(self.quest.item) if self.quest.item else "failed"

    def do_deed(self) -> StateResult:
        me, pattern = self.me, self.quest.goal["patterns"][0]
        terms: dict[str, Any] = pattern.get("terms", {})
        deed = next(iter(pattern.get("predicates", ())), None)
        if deed == "Played" and "station" in terms:
            return self._play(terms["station"], terms.get("level"))
        target, item = me.find(terms.get("target", "")), me.find(terms.get("item", ""))
        if not isinstance(target, Person):
            return "impossible"
        if deed == "Arrest" and "arrest" in me.powers:
            return self._arrest(target)
        if deed == "Interrogate" and "interrogate" in me.powers:
            return QuestionSuspect(target, self.quest.reason)
        if deed == "Assault" and "assault" in me.powers:
            return Assault(target, self._grievance(target))
        if deed == "Gave" and isinstance(item, Item):
            if held := next((own for own in me.inventory if own.sort == item.sort), None):
                return Give(target, held)
            # What a thug has taken from the bot is not coming back.
            return "impossible" if item in self.quest.supplies else Fetch(item)
        fact = me.facts.get(terms.get("fact", ""))
        return Tell(target, [fact]) if deed == "Tell" and fact else "impossible"

    def _grievance(self, victim: Person) -> Fact | None:
        """The victim is told the reason in full, which gives nothing away if they did it."""
        reason = self.quest.reason
        if reason and self.kb.stories.is_belied_by(reason):
            return None
        secret = reason and reason.agent != victim and self.bot.manners.withheld(reason, victim)
        return None if secret else reason

    def _play(self, name: str, level: str | None) -> StateResult:
        for station, _ in known_stations(self.me).values():
            if station.name == name and not can_play(station.game):
                return "impossible"
            if station.name == name and station.stake > self.me.gold:
                return earn(self.bot) or "impossible"
        return Play(name, level, to_win=True)

    def _evidence(self, suspect: Person) -> Fact | None:
        return next((crime for who, crime in self.kb.cases.unpunished() if who == suspect), None)

    def _arrest(self, suspect: Person) -> StateResult:
        if (words := self.quest.reason) and words.predicate in ("Tell", "Accuse"):
            is_convinced = self.kb.suspicions.is_false_witness(words)
            return ArrestLiar(suspect, words) if is_convinced else "impossible"
        if evidence := self._evidence(suspect):
            return Arrest(suspect, evidence)
        since = self.kb.cases.last["Arrest"].get(suspect, 0)
        crimes = ["Steal", "Assault", "TrySteal", "TryAssault"]
        question: Pattern = {"predicates": crimes, "terms": {"agent": suspect.id}, "since": since}
        return AskAround(question, lambda: self._evidence(suspect))

    def find_out(self) -> StateResult:
        me, pattern = self.me, self.quest.goal["patterns"][0]
        if disputed := [*filter(None, map(me.facts.get, facts_to_hear_of(self.quest.goal)))]:
            ids = pattern.get("none_of", {}).get("agent", ())
            heard = [person for id in ids if (person := me.find(str(id), Person))]
            likely = self._witnesses(disputed[-1])
            return HearWitnesses(disputed, self.proved, likely, heard).within(150)
        if about := me.facts.get(pattern.get("fact", "")):
            # News moves on, so those who knew nothing are worth asking again after a while.
            return AskAround(pattern, self.proved, self._witnesses(about)).within(150)
        subject = me.find(next(iter(pattern.get("involving", ())), ""))
        if isinstance(subject, Person):
            if me.talking_to(subject):
                return Roam()
            return Approach(subject) if subject in me.room.people else Find(subject)
        trail = self.kb.whereabouts.of_sort(subject) if isinstance(subject, Item) else None
        if trail and trail.room and trail.room.open and trail.room != me.room:
            return GoTo(trail.room)
        return AskAround(pattern, self.proved) if subject else Roam()

    def _witnesses(self, crime: Fact) -> list[Person]:
        """The victim, whoever is known to have come to the scene just before, and the informer."""
        moves = self.me.facts.of("Move").where(room=crime.room) if crime.room else ()
        when = crime.when or 0
        near = [move.agent for move in moves if when - 20 <= (move.when or 0) <= when]
        informer = self.me.find(self.bot.settings.informer or "", Person)
        return [person for person in (crime.target, *near, informer) if isinstance(person, Person)]

    def abandon(self) -> StateResult:
        return Act(self.me.abandon_quest, self.quest)


class TurnIn(Behaviour):
    """Take the proof to the giver, along with any news and, for an officer, seized goods."""

    chart = {
        "approach": {"done": "report"},
        "report": {"done": "hand_in"},
        "hand_in": {"done": "hand_over"},
        "hand_over": {"done": "hand_over", "nothing": "part", "failed": "part"},
        "part": {"failed": "done"},
    }

    def __init__(self, quest: Quest) -> None:
        self.quest = quest

    def approach(self) -> StateResult:
        return Approach(self.quest.giver)

    def report(self) -> StateResult:
        """With a crowd waiting, its turn may be too short for both the news and the proof."""
        return "done" if len(self.me.room.people) > _CROWD else Report(self.quest.giver)

    def hand_in(self) -> StateResult:
        quest, proof = self.quest, own_proof(self.bot, self.quest)
        if not isinstance(proof, Fact):
            return Act(self.me.turn_in, quest, proof) if proof else "failed"
        hide, alter = _wording(self.bot, proof, quest)
        return Act(self.me.turn_in, quest, proof, hide, alter=alter)

    def hand_over(self) -> StateResult:
        me, giver = self.me, self.quest.giver
        if me.inventory and "confiscate" in me.powers and giver.leader:
            return Act(me.give, giver, me.inventory[0])
        return "nothing"

    def part(self) -> StateResult:
        return Act(self.me.leave)


class GiveQuest(Behaviour):
    """Offer somebody a quest. `generator` is stored with it, for the analysis."""

    chart = {"approach": {"done": "offer"}, "offer": {}}

    def __init__(self, person: Person, proposal: Proposal, generator: str = "manual") -> None:
        self.person, self.proposal, self.generator = person, proposal, generator

    def approach(self) -> StateResult:
        return "done" if self.me.talking_to(self.person) else Approach(self.person)

    def offer(self) -> StateResult:
        # The server tells what a quest cites in full, so it must cite nothing with a secret in it.
        reason, withheld = self.proposal.reason, self.bot.manners.withheld
        terms: dict[str, Any] = vars(self.proposal) | {
            "reason": None if reason and withheld(reason, self.person) else reason,
            "leads": [lead for lead in self.proposal.leads if not withheld(lead, self.person)],
        }
        return Act(
            self.me.offer_quest, self.person, generator=self.generator, at_once=True, **terms
        )
