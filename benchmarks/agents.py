"""What a forward call costs under each controller and heuristic, beside the engine's own cost.

python benchmarks/agents.py [--games DIR] [--ticks 100]
"""

import argparse
import time
from random import Random
from statistics import geometric_mean

import numpy as np
from numba import njit

from overheard_minigames.vgdl import load
from overheard_minigames.vgdl.agents import CONTROLLERS, DEPTH, HEURISTICS, Agent, warm_up
from overheard_minigames.vgdl.engine.forward import compiled_tick, forward
from overheard_minigames.vgdl.engine.numba_support import copy_bytes
from overheard_minigames.vgdl.engine.records import WORLD
from overheard_minigames.vgdl.folders import SHIPPED, find_games
from overheard_minigames.vgdl.state import Level, State
from overheard_minigames.vgdl.vocabulary import PLAYING, Action

PLANS = 50


class Score:
    def value(self, before, after, real):
        return after.score - real.score


@njit
def bare(engine, levels, worlds, saved, plans):
    """Copies and advances, with no controller and no heuristic. Returns the calls made."""
    world, calls = worlds[0], 0
    for plan in plans:
        copy_bytes(world, saved, len(saved))
        world.luck = calls
        for action in plan:
            if world.result == PLAYING:
                forward(engine, levels[0], world, action)
                calls += 1
    return calls


def game_states(level: Level, ticks: int) -> list[State]:
    """The states of one game, so that everyone is timed on the same ones."""
    agent, state, states = Agent(level, "RS", "EMH"), level.start(), []
    while not state.over and state.tick < ticks:
        states.append(state.copy())
        state.advance(agent.act(state))
    return states


def engine_cost(level: Level, states: list[State]) -> float:
    actions = Random(0).choices([Action[name] for name in states[0].actions], k=PLANS * DEPTH)
    plans = np.array(actions, np.int64).reshape(PLANS, DEPTH)
    fixed = compiled_tick().address, level.tables.level, np.zeros(1, WORLD)
    bare(*fixed, states[0].saved, plans)
    began = time.process_time()
    calls = sum(bare(*fixed, state.saved, plans) for state in states)
    return (time.process_time() - began) / calls


def agent_cost(level: Level, states: list[State], controller: str, heuristic: object) -> float:
    agent, began = Agent(level, controller, heuristic), time.process_time()
    for state in states:
        agent.act(state)
    return (time.process_time() - began) / agent.calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", default=SHIPPED)
    parser.add_argument("--ticks", type=int, default=100)
    options = parser.parse_args()
    warm_up()
    levels = [load(game.rules, min(game.levels.items())[1]) for game in find_games(options.games)]
    games = [(level, game_states(level, options.ticks)) for level in levels]
    print("| |", " | ".join([*HEURISTICS, "In Python"]), "|\n" + "|---" * 6 + "|")
    engine = []
    for name in CONTROLLERS:
        rows = []
        for level, states in games:
            # Timed again beside each row, since a busy machine's pace drifts.
            engine.append(engine_cost(level, states))
            costs = [agent_cost(level, states, name, heuristic) for heuristic in HEURISTICS]
            costs.append(agent_cost(level, states[:2], name, Score))
            rows.append([cost / engine[-1] for cost in costs])
        means = map(geometric_mean, zip(*rows, strict=True))
        print(f"| {name} |", " | ".join(f"{mean:.1f}" for mean in means), "|")
    print(f"\nMultiples of the engine's {geometric_mean(engine) * 1e6:.2f} microseconds a call.")


if __name__ == "__main__":
    main()
