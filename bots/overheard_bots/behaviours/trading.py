"""Buying and selling."""

from collections.abc import Sequence

from overheard_bots.behaviours.answer_choice import answer_for_sale, free_answer
from overheard_bots.behaviours.talk import Approach, shuts_others_out
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult, Wait
from overheard_bots.social_rules import Wording
from overheard_client import Fact, Item, Person, Question

# A customer may take this much more of a trader's time than one who is waiting has had.
_LEAD_SECONDS = 20
_LEAST_TRADE_SECONDS = 10
# Whoever is kept out by a full conversation may not want in, so they count as having had this.
_BYSTANDER_SECONDS = 45


class _Deal(Behaviour):
    """Keep the bot's side of an open trade at its `terms`, and agree once the other side fits."""

    chart = {
        "weigh": {"amend": "offer", "underpaid": "request", "fair": "agree", "unfair": "wait"},
        "offer": {"done": "weigh", "failed": "cancel"},
        "request": {"done": "weigh", "failed": "cancel"},
        "agree": {"done": "weigh", "failed": "weigh"},
        "wait": {"done": "weigh", "failed": "cancel"},
        "cancel": {"done": "failed"},
    }
    patience = 90
    waits = 30.0

    items: Sequence[Item] = ()
    answers: Sequence[tuple[Question, Fact, Wording]] = ()
    # What the bot pays. Below zero, it is what the bot asks.
    gold = 0
    wants: Sequence[Item] = ()

    def terms(self) -> bool:
        """Set the above from the trade as it stands, and say whether the goods are right."""
        raise NotImplementedError

    def weigh(self) -> StateResult:
        trade = self.me.trade
        if trade is None:
            return "done"
        right = self.terms()
        mine = trade.mine
        sold = [(it.get("fact"), it.get("hide", []), it.get("alter", {})) for it in mine.answers]
        if (mine.items, mine.gold) != (list(self.items), max(self.gold, 0)):
            return "amend"
        if sold != [(fact.id, *words) for _, fact, words in self.answers]:
            return "amend"
        if (mine.wants_items, mine.wants_gold) != (list(self.wants), max(-self.gold, 0)):
            return "underpaid"
        self._revision = trade.revision
        return "fair" if right and trade.theirs.gold >= -self.gold and not mine.ready else "unfair"

    def offer(self) -> StateResult:
        # A trade holds one answer at most, so its `alter` is the offer's.
        answers = [(question, fact, words.hide) for question, fact, words in self.answers]
        alter = self.answers[0][2].alter if self.answers else None
        return Act(self.me.trade_offer, self.items, max(self.gold, 0), answers, alter=alter)

    def request(self) -> StateResult:
        return Act(self.me.trade_request, self.wants, max(-self.gold, 0))

    def agree(self) -> StateResult:
        # The revision that was weighed, so that a change during the bot's beat cannot slip by.
        return Act(self.me.act, "trade_ready", revision=self._revision)

    def wait(self) -> StateResult:
        trade = self.me.trade
        return Wait(lambda: self.me.trade != trade, self.waits)

    def cancel(self) -> StateResult:
        return Act(self.me.trade_cancel) if self.me.trade else "done"


class Haggle(_Deal):
    """Serve a customer in an open trade: sell what they ask for, and buy if the bot is a fence."""

    chart = {**_Deal.chart, "weigh": {**_Deal.chart["weigh"], "overdue": "cancel"}}

    def __init__(self, wares: Sequence[Item] = ()) -> None:
        self.wares = wares

    async def run(self, bot: BotContext) -> str:
        trade, self._began = bot.me.trade, bot.me.now
        self._last_change = (trade, self._began)
        try:
            return await super().run(bot)
        finally:
            if trade:
                bot.manners.note_call(trade.theirs.agent, bot.me.now - self._began)

    def weigh(self) -> StateResult:
        trade, now = self.me.trade, self.me.now
        if trade != self._last_change[0]:
            self._last_change = (trade, now)
        if trade and (now - self._last_change[1] >= self.waits or self._keeps_others_waiting()):
            return "overdue"
        return super().weigh()

    def wait(self) -> StateResult:
        trade = self.me.trade
        return Pause(2, lambda: self.me.trade != trade)

    def _keeps_others_waiting(self) -> bool:
        me, taken = self.me, self.bot.manners.time_taken
        assert me.trade and me.conversation
        waiting = [taken(p) for p in (*me.invitations, *me.conversation.traders) if not p.leader]
        if shuts_others_out(me):
            waiting.append(_BYSTANDER_SECONDS)
        spent = me.now - self._began
        if not waiting or spent < _LEAST_TRADE_SECONDS:
            return False
        return taken(me.trade.theirs.agent) + spent > min(waiting) + _LEAD_SECONDS

    def _answer(self, question: Question) -> tuple[Fact, Wording] | None:
        if self.bot.manners.price_of_news(question.asker):
            return answer_for_sale(self.bot, question)
        return free_answer(self.bot, question, question.asker)

    def terms(self) -> bool:
        me, manners = self.me, self.bot.manners
        assert me.trade and me.conversation
        theirs, customer = me.trade.theirs, me.trade.theirs.agent
        self.items = [i for i in theirs.wants_items if i in self.wares and i in me.inventory]
        asked = [q for q in me.conversation.questions if q.asker == customer and me not in q.passed]
        asked = [q for q in asked if me not in q.answered][-1:]
        self.answers = [(q, *found) for q in asked if (found := self._answer(q))]
        cost = sum(manners.price(item, customer) for item in self.items)
        cost += len(self.answers) * manners.price_of_news(customer)
        self.gold = min(sum(manners.bid(item, customer) for item in theirs.items) - cost, me.gold)
        return bool(self.items or self.answers or (theirs.items and self.gold > 0))


class Purchase(_Deal):
    """Pay what the other side asks, up to a limit, for an item or else for an answer."""

    waits = 6.0

    def __init__(self, most: int, item: Item | None = None) -> None:
        self.most, self.wants = most, [item] if item else []

    def terms(self) -> bool:
        assert self.me.trade
        theirs = self.me.trade.theirs
        right = self.wants[0] in theirs.items if self.wants else bool(theirs.answers)
        affordable = theirs.wants_gold <= min(self.most, self.me.gold)
        self.gold = theirs.wants_gold if right and affordable else 0
        return right and affordable


class _Sale(_Deal):
    waits = 6.0

    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items

    def terms(self) -> bool:
        assert self.me.trade
        return self.me.trade.theirs.gold >= max(sum(item.value for item in self.items) // 4, 1)


class _TradeVisit(Behaviour):
    chart = {
        "approach": {"done": "propose"},
        "propose": {"done": "deal"},
        "deal": {"done": "check"},
        "check": {},
    }
    person: Person

    def approach(self) -> StateResult:
        return Approach(self.person, patience=90)

    def propose(self) -> StateResult:
        return Act(self.me.trade_with, self.person, until=lambda: self.me.trade, timeout=8)


class Buy(_TradeVisit):
    """Buy an item from whoever has it, for at most so much."""

    def __init__(self, person: Person, item: Item, most: int) -> None:
        self.person, self.item, self.most = person, item, most

    def deal(self) -> StateResult:
        return Purchase(self.most, self.item)

    def check(self) -> StateResult:
        return "done" if self.item in self.me.inventory else "failed"


class Sell(_TradeVisit):
    """Sell items for whatever somebody bids, if it is a quarter of their value or more."""

    def __init__(self, person: Person, items: Sequence[Item]) -> None:
        self.person, self.items = person, items

    def deal(self) -> StateResult:
        return _Sale([item for item in self.items if item in self.me.inventory])

    def check(self) -> StateResult:
        return "failed" if any(item in self.me.inventory for item in self.items) else "done"
