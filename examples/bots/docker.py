from overheard_bots import Bot
from overheard_bots.behaviours import Play


def greediest(game):
    def score_after(move):
        trial = game.copy()
        trial.step(move)
        return trial.score

    return max(game.legal_moves(), key=score_after)


class Docker(Bot):
    async def play(self):
        while True:
            await Play("crate packing", "easy", choose=greediest).run(self)
