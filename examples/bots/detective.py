from overheard_bots import Bot
from overheard_bots.behaviours import Inquire, Roam


class Detective(Bot):
    """Asks everybody who did it, believes the best account, and names whoever gave another."""

    async def play(self):
        while True:
            crime = self.me.facts.crimes().of("Steal", "Assault").newest()
            if crime:
                await self.investigate(crime)
            await Roam().run(self)

    async def investigate(self, crime):
        me = self.me
        heard = {account.source for account in crime.accounts}
        for witness in [person for person in me.room.people if person not in heard]:
            await Inquire(witness, {"fact": crime.id, "wanted": ["agent"]}, patience=15).run(self)
            if me.conversation:
                await me.leave()
        if account := self.kb.trust.better_account(crime):
            await me.believe(account)
        for account in crime.accounts:
            liar = account.source
            is_new = not me.facts.of("Accuse").where(target=liar, fact=crime)
            if self.kb.trust.caught(liar, crime) and is_new and liar in me.room.people:
                await me.until(lambda: not me.cooldown("accuse"), me.cooldown("accuse"))
                await me.accuse(liar, crime, evidence=[crime])
