"""Taking quests, doing them and turning them in."""

from typing import Any, ClassVar

from overheard_bots.behaviours.force import Arrest, Assault
from overheard_bots.behaviours.goods import Fetch, Give
from overheard_bots.behaviours.talk import Report, Tell
from overheard_bots.behaviours.travel import Roam
from overheard_bots.machines import Act, Behaviour, Chart, Step, Wait
from overheard_client import Agent, Item, Person, Quest


def own_quest(me: Agent) -> Quest | None:
    return next((quest for quest in me.open_quests if quest.receiver == me), None)


class SeekQuest(Behaviour):
    """Report to somebody, and take the quest that they offer."""

    chart: ClassVar[Chart] = {
        "report": {"done": "wait"},
        "wait": {"done": "accept"},
        "accept": {},
    }

    def __init__(self, giver: Person) -> None:
        self.giver = giver

    def report(self) -> Step:
        return Report(self.giver)

    def wait(self) -> Step:
        return Wait(lambda: own_quest(self.me), 10)

    def accept(self) -> Step:
        quest = own_quest(self.me)
        return Act(self.me.accept_quest, quest) if quest and quest.status == "offered" else "done"


class DoQuest(Behaviour):
    """Work until the bot holds the proof. It goes by the goal, whatever the quest's kind."""

    chart: ClassVar[Chart] = {
        "think": {"item": "fetch", "deed": "do_deed", "news": "scout"},
        "fetch": {"done": "think"},
        "do_deed": {"done": "think", "impossible": "abandon"},
        "scout": {"done": "think"},
        "abandon": {"done": "failed"},
    }
    patience = 300

    def __init__(self, quest: Quest) -> None:
        self.quest = quest

    def think(self) -> Step:
        if not self.quest.open:
            return "failed"
        return "done" if self.me.proof_for(self.quest) else self.quest.goal["proof"]

    def fetch(self) -> Step:
        return Fetch(self.quest.item) if self.quest.item else "failed"

    def do_deed(self) -> Step:
        me, pattern = self.me, self.quest.goal["patterns"][0]
        terms: dict[str, Any] = pattern.get("terms", {})
        deed = next(iter(pattern.get("predicates", ())), None)
        target, item = me.find(terms.get("target", "")), me.find(terms.get("item", ""))
        fact = me.facts.get(terms.get("fact", "")) or self.quest.reason
        if not isinstance(target, Person):
            return "impossible"
        if deed == "Arrest" and "arrest" in me.powers:
            return Arrest(target, fact)
        if deed == "Assault" and "assault" in me.powers:
            return Assault(target, fact)
        if deed == "Gave" and isinstance(item, Item) and item in me.inventory:
            return Give(target, item)
        return Tell(target, [fact]) if deed == "Tell" and fact else "impossible"

    def scout(self) -> Step:
        return Roam()

    def abandon(self) -> Step:
        return Act(self.me.abandon_quest, self.quest)


class TurnIn(Behaviour):
    """Take the proof to the giver, along with any news."""

    chart: ClassVar[Chart] = {"report": {"done": "hand_in"}, "hand_in": {}}

    def __init__(self, quest: Quest) -> None:
        self.quest = quest

    def report(self) -> Step:
        return Report(self.quest.giver)

    def hand_in(self) -> Step:
        proof = self.me.proof_for(self.quest)
        return Act(self.me.turn_in, self.quest, proof) if proof else "failed"
