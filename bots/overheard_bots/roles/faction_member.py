"""The activities of a faction's rank and file, who take quests as a player would."""

from pydantic import Field

from overheard_bots import settings as base
from overheard_bots.behaviours import DoQuest, SeekQuest, TurnIn
from overheard_bots.behaviours.casework import ArrestLiar, QuestionSuspect
from overheard_bots.behaviours.proofs import own_proof
from overheard_bots.behaviours.quests import OfferHelp, own_quest, stage_began
from overheard_bots.charts import Chart, Interrupt
from overheard_bots.machines import Act, StateResult
from overheard_bots.roles.activity import LESSER_DUTIES, Activity
from overheard_bots.roles.cast_strategy import TIME_OFF, CastStrategy
from overheard_client import Fact, Item, Person, Quest

# How often it stops, when idle, to see whether one of the townsfolk wants anything.
_SOCIABLE_SECONDS = 120


class MemberSettings(base.Settings):
    rest: base.Seconds = Field(60, description="Time off between quests, which leaves people some.")
    stamina: base.Seconds = Field(
        420, description="Time spent on a quest or a stage before giving up."
    )


class Membership(CastStrategy):
    """Take the leader's quests and do them, with time off in between."""

    _rested: float | None = None
    _quest: Quest | None = None
    _sociable_at = 0.0

    def think(self) -> None:
        quest = self._quest = own_quest(self.bot)
        self._proof = own_proof(self.bot, quest) if quest and quest.status == "active" else None
        if self._rested is None:
            self._rested = self.me.now + self.bot.rng.uniform(0.3, 1) * self.bot.settings.rest
        # The wait before it sells junk starts even while it has a quest.
        self.has_junk()

    def has_quest(self) -> bool:
        return self._quest is not None

    def has_offer(self) -> bool:
        return self._quest is not None and self._quest.status == "offered"

    def has_proof(self) -> bool:
        return self._proof is not None

    def is_quest_overdue(self) -> bool:
        allowed = self.bot.settings.stamina * (1.5 if self.has_proof() else 1)
        return self._quest is not None and self.me.now - stage_began(self._quest) > allowed

    def has_quest_ended(self) -> bool:
        """The deed by which it walks away is seen through."""
        quest = self._quest
        return quest is not None and not quest.open and quest.end_reason != "walked_away"

    def has_stage_dragged(self) -> bool:
        return bool(self._quest and self._quest.stage) and self.is_quest_overdue()

    def wants_quest(self) -> bool:
        return self.me.faction in self.kb.leaders and self.me.now >= (self._rested or 0)

    def _is_free_for(self, cases: dict[Person, Fact]) -> bool:
        """Not in the middle of a choice, which an arrest or a questioning might make for it."""
        me, stage = self.me, self._quest.stage if self._quest else None
        if not cases or me.conversation or (stage and stage.is_choice):
            return False
        return any(it in me.room.people for it in cases)

    def sees_false_witness(self) -> bool:
        return self._is_free_for(self.bot.doubts.false_witnesses)

    def sees_suspect(self) -> bool:
        return self._is_free_for(self.bot.doubts.suspects)

    def arrest_liar(self) -> StateResult:
        case = self.bot.doubts.take_up(self.bot.doubts.false_witnesses)
        return ArrestLiar(*case).within(20) if case else "failed"

    def question(self) -> StateResult:
        case = self.bot.doubts.take_up(self.bot.doubts.suspects)
        return QuestionSuspect(*case).within(25) if case else "failed"

    def patron(self) -> Person | None:
        patrons, talks_to = self.bot.settings.patrons, self.bot.manners.talks_to
        return next((it for it in self.me.room.people if it.name in patrons and talks_to(it)), None)

    def sees_patron(self) -> bool:
        if not self.bot.settings.patrons or self.me.now < self._sociable_at:
            return False
        return not (self.me.conversation or self.me.open_quests) and self.patron() is not None

    def pass_the_time(self) -> StateResult:
        self._sociable_at = self.me.now + _SOCIABLE_SECONDS
        patron = self.patron()
        return OfferHelp(patron).within(15) if patron else "failed"

    def spare(self) -> list[Item]:
        quest = own_quest(self.bot)
        needed = [i.sort for i in (quest.item, *quest.supplies) if i] if quest else []
        return [item for item in self.me.inventory if item.sort not in needed]

    def accept(self) -> StateResult:
        return Act(self.me.accept_quest, self._quest)

    def work(self) -> StateResult:
        assert self._quest
        return DoQuest(self._quest)

    def turn_in(self) -> StateResult:
        assert self._quest
        return TurnIn(self._quest)

    def give_up(self) -> StateResult:
        return Act(self.me.abandon_quest, self._quest)

    def seek(self) -> StateResult:
        quest = self._quest
        return SeekQuest(quest.giver if quest else self.kb.leaders[self.me.faction or ""])

    def rest(self) -> StateResult:
        self._rested = self.me.now + self.bot.settings.rest
        return "done"


_SEEKING: Chart = {"seek": {"failed": "rest"}, "rest": {}}
_FREE = (*TIME_OFF, LESSER_DUTIES)

ACTIVITIES = {
    "do_quests": Activity(
        Membership,
        {
            "has_offer": "accept",
            "is_quest_overdue": "give_up",
            "has_proof": "turn_in",
            "has_quest": "work",
        },
        {
            "accept": {"failed": "seek"},
            "work": {"failed": "time_off"},
            "turn_in": {"done": "rest", "failed": "time_off"},
            "give_up": {"done": "rest"},
            **_SEEKING,
        },
        (
            Interrupt("has_quest_ended", "think", ("work",)),
            Interrupt("has_stage_dragged", "think", ("work",)),
        ),
    ),
    "seek_quests": Activity(Membership, {"wants_quest": "seek"}, _SEEKING),
    "visit_patrons": Activity(
        Membership, {}, {"pass_the_time": {}}, (Interrupt("sees_patron", "pass_the_time", _FREE),)
    ),
    "arrest_liars": Activity(
        Membership,
        {"sees_false_witness": "arrest_liar"},
        {"arrest_liar": {}},
        (Interrupt("sees_false_witness", "arrest_liar", (*_FREE, "work")),),
    ),
    "question_suspects": Activity(
        Membership, {}, {"question": {}}, (Interrupt("sees_suspect", "question", (*_FREE, "work")),)
    ),
    "sell_spares": Activity(CastStrategy, {"has_junk": "sell_junk"}, {}),
}
