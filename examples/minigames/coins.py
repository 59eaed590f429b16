"""A third party's minigame: take coins from either end of a row, each worth more than the last.

overheard puzzle solve examples/minigames/coins.toml
"""

from dataclasses import dataclass, replace

from overheard_minigames import GameError, IllegalMove


@dataclass
class Coins:
    row: tuple[int, ...]
    turn: int = 1
    score: int = 0

    @classmethod
    def from_puzzle(cls, table):
        row = table.get("row")
        if not isinstance(row, list) or not all(isinstance(coin, int) for coin in row):
            raise GameError("row: give the coins' values, such as row = [3, 1, 4]")
        return cls(tuple(row))

    @classmethod
    def from_state(cls, state):
        return cls(tuple(state["row"]), state["turn"], state["score"])

    def state(self):
        return {"game": "coins", "row": list(self.row), "turn": self.turn, "score": self.score}

    def legal_moves(self):
        return ["left", "right"] if self.row else []

    def step(self, move):
        if move not in self.legal_moves():
            raise IllegalMove("Take the left or the right coin.")
        self.score += self.turn * self.row[0 if move == "left" else -1]
        self.row = self.row[1:] if move == "left" else self.row[:-1]
        self.turn += 1

    def copy(self):
        return replace(self)
