"""What the cast give in return: thanks for a present, gold for goods, and hush money."""

from overheard_bots.behaviours.talk import Boast
from overheard_bots.context import BotContext
from overheard_bots.knowledge.limits import Times, trim
from overheard_bots.machines import Act
from overheard_bots.roles.errands import Errands
from overheard_client import Fact, Person
from overheard_client.protocol.messages import Update

_LEAST_HUSH_MONEY, _MOST_HUSH_MONEY = 4, 12
# However many know of its crimes, it pays only this often.
_HUSH_SECONDS = 120
_THANKS_SECONDS = 60
_REMEMBERED = 200


class Repayments:
    def __init__(self, bot: BotContext, errands: Errands) -> None:
        self._bot, self._errands = bot, errands
        self._me, self._kb = bot.me, bot.kb
        self._thugs = [it["id"] for it in bot.me.about["factions"] if "assault" in it["powers"]]
        self._hushed: dict[str, None] = {}
        self._hush_at = 0.0
        self._thanked = Times()
        bot.me.on("fact", self._receive)
        bot.me.on("update", self._listen)

    def _receive(self, fact: Fact) -> object:
        me, bot = self._me, self._bot
        if not self._kb.debts.is_gift(fact) or not (giver := fact.agent) or giver.leader:
            return None
        if me.now - (fact.time or 0) > 1:
            return None
        if fact.item and (price := min(bot.manners.bid(fact.item, giver), me.gold)):
            return self._pay(giver, price, "fence_pays")
        is_due = me.now >= self._thanked.get(giver, -_THANKS_SECONDS) + _THANKS_SECONDS
        if not is_due or me.faction or not self._kb.debts.owes(giver):
            return None
        self._thanked[giver] = me.now
        line = "thanks_for_gift" if fact.item else "thanks_for_gold"
        return Act(bot.say, line, you=giver).run(bot)

    async def _pay(self, person: Person, gold: int, line: str) -> bool:
        """At once, since whoever is owed it may be on their way out."""
        bot = self._bot
        if await Act(self._me.pay, person, gold, at_once=True).run(bot) == "failed":
            return False
        await Act(bot.say, line, you=person, gold=gold).run(bot)
        return True

    def _listen(self, update: Update) -> object:
        me = self._me
        for told in update.get("told", ()):
            said, speaker = told["facts"][-1], me.find(told["speaker"], Person)
            if told["kind"] != "tell" or said["terms"].get("agent") != me.id or "denied" in said:
                continue
            if speaker and (crime := me.facts.get(said["id"])) and self.would_hush(crime, speaker):
                self._hushed[crime.id], self._hush_at = None, me.now + _HUSH_SECONDS
                trim(self._hushed, _REMEMBERED)
                return self._buy_silence(speaker)
        return None

    def would_hush(self, crime: Fact, teller: Person) -> bool:
        """It really did it, has not answered for it, and no other officer or thug is listening."""
        me, talk = self._me, self._me.conversation
        if not (me.gold and talk and teller in talk.others) or talk.officer or teller.leader:
            return False
        if me.now < self._hush_at or crime.id in self._hushed or me not in crime.culprits:
            return False
        feared = [*self._kb.law.enforcers(crime), *self._thugs]
        threats = [it for it in talk.others if it.faction in feared]
        if [it for it in threats if not self._kb.opinions.is_ally(it)] != [teller]:
            return False
        is_own = "agent" in crime.witnessed and not crime.invented
        return is_own and not me.facts.of("Arrest").where(target=me, fact=crime)

    async def _buy_silence(self, teller: Person) -> None:
        me = self._me
        gold = min(max(me.gold // 4, _LEAST_HUSH_MONEY), _MOST_HUSH_MONEY, me.gold)
        paid = await self._pay(teller, gold, "hush_money")
        if paid and (payment := me.facts.of("Pay").where(agent=me, target=teller).newest()):
            self._errands.add(lambda: Boast(payment), is_urgent=True)
