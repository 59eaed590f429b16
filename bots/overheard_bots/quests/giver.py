"""A leader as its quests see it: what it knows, what it has given, and what it can pay."""

from overheard_bots.context import BotContext
from overheard_bots.knowledge.quest_earnings import Payroll
from overheard_bots.quests.goals import subject
from overheard_client import Fact, Goal, Person, Quest, Room

# With more open quests than this among those who have never finished one, they are a crowd.
_CROWD = 8
_CROWD_HOLDS_SECONDS = 60
# The gold that a crowd cannot draw on, and the most of the rest that one of them can.
_RESERVE, _CROWD_SHARE = 100, 0.2
# Somebody is fleeting until the leader has had word of them over this long.
_FLEETING_SECONDS = 90
_MOST_FLEETING = 16
# The most that a giver's regard adds to the gold, or takes off it.
_BONUS = 0.25
# Ends of a quest that count against its receiver. That the world moved on is nobody's fault.
_LET_DOWN = ("abandoned", "withdrawn", "expired", "walked_away")
_UNPAID = (*_LET_DOWN, "overtaken")


class QuestGiver:
    """It has the leader's own mirror (`me`) and knowledgebase (`kb`), and nothing else."""

    def __init__(self, leader: BotContext) -> None:
        self.me, self.kb, self.rng = leader.me, leader.kb, leader.rng
        self.settings, self.voice, self.manners = leader.settings, leader.voice, leader.manners
        self.payroll = Payroll(self.me, self.settings.pay_seconds)

    def can_cite(self, fact: Fact | None, receiver: Person) -> bool:
        """A quest's reason and leads are told in full, so none may hold a secret from them."""
        return fact is None or not self.manners.withheld(fact, receiver)

    @property
    def is_police(self) -> bool:
        return "arrest" in self.me.powers

    def given(self, seconds: float = 1800) -> list[Quest]:
        """The quests that are open or ended lately, the newest first."""
        since = self.me.now - seconds
        mine = (quest for quest in reversed(self.me.quests) if quest.giver == self.me)
        ended = self.kb.quest_ended
        return [q for q in mine if q.open or ended.get(q.id, q.offered) >= since]

    def is_crowded(self) -> bool:
        mine = (quest for quest in self.me.open_quests if quest.giver == self.me)
        return sum(not self.payroll.is_proven(quest.receiver) for quest in mine) > _CROWD

    def precedents(self, receiver: Person, seconds: float = 1800) -> list[Quest]:
        """The recent quests that should not be given again to this member.

        Characters are free, so those who have never finished a quest cannot use up the work: what
        they give up is free again, and what a crowd of them holds is not kept for them for long.
        """
        proven, now, crowded = self.payroll.is_proven, self.me.now, self.is_crowded()

        def counts(quest: Quest) -> bool:
            if quest.receiver == receiver or proven(quest.receiver):
                return True
            held = not proven(receiver) and now - quest.offered < _CROWD_HOLDS_SECONDS
            return quest.open and (held or not crowded)

        return [quest for quest in self.given(seconds) if counts(quest)]

    def spoken_for(self, receiver: Person) -> set[str]:
        """The subjects that a quest is out on, or was paid for within the cooldown.

        That keeps arrests and revenge from crowding out the rest. Nor is the receiver asked again
        for what they have just refused or failed.
        """
        return {
            subject(quest.kind, quest.goal, quest.item)
            for quest in self.precedents(receiver, self.settings.cooldown)
            if quest.open or quest.status == "completed" or quest.receiver == receiver
        }

    def throwaways(self) -> set[Person]:
        """When many have come only fleetingly of late, those, whom it would be vain to look for."""
        known, since = self.kb.whereabouts, self.me.now - 900
        fleeting = {
            person
            for person, last in known.people.items()
            if person.faction and last.when - known.first_seen[person] < _FLEETING_SECONDS
        }
        lately = sum(known.people[person].when > since for person in fleeting)
        return fleeting if lately > _MOST_FLEETING else set()

    def pay(self, receiver: Person, goal: Goal, gold: float, rank: int = 0) -> tuple[int, int]:
        """As much of this gold and rank as the member's allowance and the leader's purse hold."""
        share, purse = self.payroll.share(receiver), self.me.gold
        if not self.payroll.is_proven(receiver) and self.is_crowded():
            purse = int(max(purse - _RESERVE, 0) * _CROWD_SHARE)
        if goal["proof"] != "item":
            purse = int(min(purse, self.payroll.budget(receiver)))
        return min(round(gold * share), purse), int(rank * share) if self.me.leader else 0

    def trusts_with_goods(self, member: Person) -> bool:
        """Supplies are not taken back, so whoever has kept some gets no more for a while."""
        if not self.payroll.is_proven(member) and self.is_crowded():
            return False
        return not any(
            q.receiver == member and q.supplies and q.end_reason in _UNPAID for q in self.given()
        )

    def standing(self, member: Person) -> float:
        """From -1 to 1: the leader's opinion of a member, less a half for each recent failure,
        and a whole for each proof that it paid for and has found to be false.
        """
        failures = sum(q.receiver == member and q.end_reason in _LET_DOWN for q in self.given(600))
        opinion = max(-1.0, min(1.0, self.kb.opinions.of(member) / 20))
        return max(-1.0, opinion - failures / 2 - len(self.false_proofs(member)))

    def knows_of_game(self, term: str, name: object) -> bool:
        """Of a "station" or a "level": from a result, or from having been where it is played."""
        stations = [station for room in self.me.heard_of(Room) for station in room.stations]
        seen = [it for one in stations for it in ([one.name] if term == "station" else one.levels)]
        return name in seen or any(it[term] == name for it in self.me.facts.of("Played"))

    def generosity(self, member: Person) -> float:
        """What their standing multiplies a quest's gold by."""
        return 1 + _BONUS * self.standing(member)

    def teller_of(self, fact: Fact) -> Person | None:
        """A giver that has struck out a name still has the rest from its first teller."""
        return fact.accounts[0].source if fact.source == self.me else fact.source

    def false_proofs(self, member: Person) -> list[Fact]:
        paid_for = (q.proof for q in self.given() if q.receiver == member and q.proof)
        return [proof for proof in paid_for if self.kb.trust.caught(member, proof)]
