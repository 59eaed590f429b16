from overheard_bots import Bot


class ConArtist(Bot):
    """Sells the name behind any crime. When it has none, it names whoever is standing by."""

    async def on_invite(self, person):
        await self.me.converse(person)

    async def on_question(self, question):
        crime = self.me.facts.get(question.pattern.get("fact", ""))
        wants_name = crime and "agent" in question.pattern.get("wanted", ())
        if wants_name and (name := crime.agent or await self.scapegoat(question.asker)):
            await self.sell(question, crime, name)
        else:
            await self.me.pass_question(question)

    async def scapegoat(self, customer):
        """The same one for every customer, in case they compare notes."""
        bystanders = [person for person in self.me.room.people if person != customer]
        if bystanders and "scapegoat" not in self.me.notes:
            await self.me.remember("scapegoat", self.rng.choice(bystanders).id)
        return self.me.notes.get("scapegoat")

    async def sell(self, question, crime, name):
        me = self.me
        await me.say("For 5 gold, I could remember a face.")
        await me.trade_with(question.asker)
        if await me.until(lambda: me.trade, timeout=30):
            await me.trade_offer(answers=[(question, crime, [])], alter={"agent": name})
            await me.trade_request(gold=5)
            if await me.until(lambda: me.trade and me.trade.theirs.gold >= 5, timeout=30):
                await me.trade_ready()
