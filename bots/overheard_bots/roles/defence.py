"""What a bot of the cast does when it is named for a crime, arrested, or called a liar."""

from collections.abc import Sequence

from overheard_bots.behaviours.testimony import Confess, Plead, deny
from overheard_bots.context import BotContext
from overheard_bots.knowledge.limits import trim
from overheard_bots.knowledge.stories import Story
from overheard_bots.machines import Act
from overheard_bots.retelling import retell
from overheard_bots.roles.errands import Errands
from overheard_bots.roles.repayments import Repayments
from overheard_client import Account, Fact, Person
from overheard_client.protocol.messages import Update

# What a denial is worth. Contraband is an everyday matter, and hardly worth a lie.
_HARM, _CONTRABAND = 0.45, 0.1
_REMEMBERED = 200
# However many charges it hears, it goes to plead only this often, unless it is arrested.
_PLEA_SECONDS = 120


class Defence:
    def __init__(self, bot: BotContext, errands: Errands, repayments: Repayments | None) -> None:
        self._bot, self._errands, self._repayments = bot, errands, repayments
        self._me, self._kb, self._motives = bot.me, bot.kb, bot.motives
        # Each charge that it has answered, with whom it answered.
        self._answered: dict[tuple[object, Person], None] = {}
        self._plead_at = 0.0
        self._is_replying = False
        bot.me.on("account", self._hear)
        bot.me.on("update", self._watch)

    def _hear(self, account: Account) -> object:
        me, source = self._me, account.source
        if account.agent != me or account.quoted or not source or not account.is_crime:
            return None
        # Its own side may know the truth, and an arrest is answered as a whole.
        if (self._kb.opinions.is_ally(source) and self._did(account.of)) or me.cooldown("held"):
            return None
        if self._repayments and self._repayments.would_hush(account.of, source):
            return None
        return self._reply(account, source)

    def _watch(self, update: Update) -> object:
        me = self._me
        for copy in update.get("facts", ()):
            if copy["predicate"] in ("Accuse", "Arrest") and copy["terms"].get("target") == me.id:
                fact = me.facts.get(copy["id"])
                if fact and fact.agent and "target" in fact.witnessed and self._is_new(fact):
                    shown = any(told["kind"] == "accuse" for told in update.get("told", ()))
                    return self._face(fact, fact.agent, shown)
        return None

    def _is_new(self, fact: Fact) -> bool:
        return self._first_time(fact.id, self._me) and self._me.now - (fact.time or 0) < 5

    def _first_time(self, what: object, whom: Person) -> bool:
        is_first = (what, whom) not in self._answered
        self._answered[what, whom] = None
        trim(self._answered, _REMEMBERED)
        return is_first

    def _did(self, crime: Fact) -> bool:
        return crime.agent == self._me and (crime.invented or "agent" in crime.witnessed)

    async def _reply(self, charge: Account, accuser: Person) -> None:
        """Deny it to their face, and then go to the law. It takes one charge at a time."""
        me, bot = self._me, self._bot
        if self._is_replying or not self._first_time(charge.time or charge.id, accuser):
            return
        self._is_replying = True
        try:
            if not await self._will_deny(charge, accuser):
                return
            if me.talking_to(accuser) and await Act(deny, bot, charge.of).run(bot) == "done":
                await Act(bot.say, "deny", you=accuser, at_once=True).run(bot)
            if me.now >= self._plead_at and self._first_time(charge.time or charge.id, me):
                self._plead(charge, [])
        finally:
            self._is_replying = False

    async def _face(self, fact: Fact, accuser: Person, has_evidence: bool) -> None:
        """An accusation, or an arrest. One for false witness cites a telling of the matter."""
        bot, stories, is_arrest = self._bot, self._kb.stories, fact.predicate == "Arrest"
        cited = fact.fact
        matter = (
            cited.fact if cited and cited.predicate in ("Tell", "Accuse") and is_arrest else cited
        )
        if not matter:
            return
        story = stories.behind(matter) or stories.of(matter)
        if story and (is_arrest or has_evidence) and self._breaks(story, fact):
            self._confess(story, accuser, is_arrest)
        elif is_arrest and matter is cited:
            charge = fact.said
            if charge and charge.agent == self._me and await self._will_deny(charge, accuser):
                self._plead(charge, [accuser])
        elif story or not (matter.is_hearsay or stories.has_confessed(matter)):
            await Act(bot.say, "stand_by", you=accuser).run(bot)

    def _breaks(self, story: Story, blow: Fact) -> bool:
        """Each blow may break its nerve. A story that was never told needs no confession."""
        me = self._me
        is_told = blow.predicate == "Accuse" or me.facts.of("Tell").where(agent=me, fact=story.fact)
        has_nerve = self._motives.dice("nerve", blow.time).random() < self._bot.settings.nerve
        return bool(is_told) and not has_nerve and not story.confessed

    def _confess(self, story: Story, accuser: Person, is_arrested: bool) -> None:
        if fact := self._me.facts.get(story.fact):
            hearers = [*self._law(fact, accuser), accuser] if is_arrested else [accuser]
            self._errands.add(lambda: Confess(fact, story, hearers), is_urgent=True)

    def _law(self, crime: Fact, *officers: Person) -> list[Person]:
        """The leader of whoever arrested it, or else of those who could."""
        kb = self._kb
        captain = kb.first_leader(it.faction for it in officers if it.faction in kb.law.police)
        captain = captain or kb.magistrate(crime)
        return [captain] if captain else []

    async def _will_deny(self, charge: Fact, accuser: Person) -> bool:
        """The innocent always do. The guilty do if they dare, and then make up an alibi."""
        me, stories, motives = self._me, self._kb.stories, self._motives
        crime = me.facts.get(charge.id)
        if crime is None or not self._did(crime):
            return crime is not None
        if stories.has_lied_about(crime):
            story, blamed = stories.of(crime), stories.name_for(crime)
            if story and blamed:
                why = f"{retell(crime, me)}, but I had laid it on {blamed.mention}, and could not "
                why += f"go back on that when {accuser.mention} put it to me."
                await Act(stories.record, story, why, at_once=True).run(self._bot)
            return story is not None and not crime.invented
        gain = _CONTRABAND if self._kb.secrets.is_about_goods(crime) else _HARM
        witnesses = len({account.source for account in crime.accounts if account.agent == me})
        if not motives.dares(motives.dice("deny", crime.time), gain, witnesses):
            return False
        return await Act(self._cover_up, crime, accuser, at_once=True).run(self._bot) == "done"

    async def _cover_up(self, crime: Fact, accuser: Person) -> None:
        me, stories = self._me, self._kb.stories
        alibi = await self._invent_alibi(crime)
        story = Story(crime.id, "denial", "clear_self", alibi=alibi.id if alibi else None)
        stories.adopt(story)
        threat = "had taken me up for it" if me.cooldown("held") else "was telling people so"
        why = f"{retell(crime, me)}, and {accuser.mention} {threat}."
        await stories.record(story, f"{why} I thought that I could face it out.")
        if alibi and alibi.room:
            stories.adopt(cover := Story(alibi.id, "invention", "clear_self"))
            await stories.record(cover, f"{why} So I needed to have been in {alibi.room.mention}.")

    async def _invent_alibi(self, crime: Fact) -> Fact | None:
        """A walk that it really took at some other time, and that ends away from the scene."""
        me, dice = self._me, self._motives.dice("alibi", crime.time)
        walks = [move for move in self._own_moves() if move.room != crime.room]
        if not (walks and crime.time):
            return None
        walk = dice.choice(walks[-10:])
        time = max(crime.time - dice.uniform(0.5, self._bot.settings.pace), 0)
        return await me.invent("Move", time=time, agent=me, origin=walk.origin, room=walk.room)

    def _own_moves(self) -> list[Fact]:
        moves = self._me.facts.of("Move").where(agent=self._me).showing("time", "origin", "room")
        return sorted((it for it in moves if "agent" in it.witnessed), key=lambda it: it.time or 0)

    def _alibi(self, charge: Fact) -> Fact | None:
        """The move that it made up, or else the real one that took it elsewhere before the time."""
        if story := self._kb.stories.of(charge):
            return self._me.facts.get(story.alibi or "")
        if not (charge.time and charge.room):
            return None
        before = [move for move in self._own_moves() if (move.time or 0) <= charge.time]
        return before[-1] if before and before[-1].room != charge.room else None

    def _plead(self, charge: Fact, officers: Sequence[Person]) -> None:
        """To the leader of the law, and to the arresting officer, who alone can overturn it."""
        self._plead_at = self._me.now + _PLEA_SECONDS
        alibi, hearers = self._alibi(charge), [*self._law(charge, *officers), *officers]
        if officers or not self._bot.settings.haunt:
            self._errands.add(lambda: Plead(charge, alibi, hearers), is_urgent=True)
