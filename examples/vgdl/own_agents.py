"""A controller and a heuristic in plain Python, mixed with the built-in ones.

python examples/vgdl/own_agents.py
"""

from overheard_minigames.vgdl import load
from overheard_minigames.vgdl.agents import play
from overheard_minigames.vgdl.folders import find_games


class Dasher:
    """Tries two straight dashes in a row, for as long as the budget lasts."""

    def choose(self, model):
        values = {}
        while model.affords(8):
            first, second = model.random.choices(model.actions, k=2)
            turn = model.random.randint(1, 7)
            value = model.evaluate([first] * turn + [second] * (8 - turn))
            values[first] = max(value, values.get(first, value))
        return max(values, key=values.get, default="NIL")


class Wanderlust:
    """Likes to be far from where it began, and alive."""

    home = None

    def notice(self, state):
        self.home = self.home or state.avatar.cell

    def value(self, before, after, real):
        if after.result == "loss":
            return -1000
        (x, y), (home_x, home_y) = after.avatar.cell, self.home
        return abs(x - home_x) + abs(y - home_y)


if __name__ == "__main__":
    game = find_games()[0]
    level = load(game.rules, game.levels[0], cap=40)
    players = {
        "Dasher with KDH": (Dasher, "KDH"),
        "OLMCTS with Wanderlust": ("OLMCTS", Wanderlust),
        "OLETS with WMH and Wanderlust": ("OLETS", {"WMH": 1, Wanderlust: 0.1}),
    }
    for name, (controller, heuristic) in players.items():
        run = play(level, controller, heuristic, calls=60, seed=1)
        print(f"{name}: scored {run.score} in {game.name}, and saw {len(run.visited)} cells")
