from overheard_bots import Bot
from overheard_client.controls import Controls


class Fickle(Bot):
    async def play(self):
        controls = Controls(self.me)
        while True:
            turn = controls.turn(budget=1_000)
            await controls.choose(self.rng.randint(1, len(turn.options)), "Nice weather.")
            await controls.wait(1)
