from overheard_bots import Bot
from overheard_bots.behaviours import Roam


class Greeter(Bot):
    async def play(self):
        while True:
            await Roam().run(self)

    async def on_arrive(self, person):
        crime = self.me.facts.crimes().where(agent=person).newest()
        if crime:
            await self.me.say(f"I know what you did. {crime}")
