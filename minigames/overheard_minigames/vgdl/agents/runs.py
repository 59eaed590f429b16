"""Playing a level to its end, and the record of it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from overheard_minigames.vgdl import parse
from overheard_minigames.vgdl.agents.agent import Agent
from overheard_minigames.vgdl.agents.compiled.records import ACTION, COLLISION, KINDS
from overheard_minigames.vgdl.state import Level, State

Interaction = tuple[str, str]  # The other type, and "collision" or "action".

_SMALLEST_GAME = """BasicGame
  SpriteSet
    avatar > MovingAvatar
  LevelMapping
    A > avatar
  InteractionSet
    avatar EOS > stepBack
  TerminationSet
    Timeout limit=1
"""


class Estimate(NamedTuple):
    """Means over the steps, real or simulated, that had an interaction."""

    outcome: float  # A win counts 1, and a loss -1.
    score_change: float
    samples: int


@dataclass(frozen=True)
class Run:
    """Each `last_..._tick` is that of the latest gain, or 0 if there was none."""

    won: bool
    score: int
    ticks: int  # The last tick's number.
    actions: tuple[str, ...]
    visited: tuple[tuple[int, int], ...]  # Columns and rows.
    last_visit_tick: int
    acknowledged: tuple[str, ...]
    last_acknowledged_tick: int
    interactions: tuple[Interaction, ...]
    last_interaction_tick: int
    collision_positions: int
    last_collision_position_tick: int
    action_positions: int
    last_action_position_tick: int
    estimates: dict[Interaction, Estimate]
    calls: int


def play(
    level: Level,
    controller: object = "OLETS",
    heuristic: object = "WMH",
    *,
    calls: int | None = None,
    milliseconds: float | None = None,
    seed: int = 0,
) -> Run:
    """The run's actions, played from `level.start(seed)`, give the same game again."""
    agent = Agent(level, controller, heuristic, calls=calls, milliseconds=milliseconds, seed=seed)
    state, actions = level.start(seed), []
    while not state.over:
        actions.append(agent.act(state))
        state.advance(actions[-1])
    agent.notice(state)
    return record_of(agent, state, actions)


def record_of(agent: Agent, state: State, actions: list[str]) -> Run:
    known, level = agent._compiled.planner["knowledge"], agent.level
    names = [(name, kind) for name in level.types for kind in KINDS]
    table = dict(zip(names, known["interactions"], strict=False))
    cells, acknowledged = np.flatnonzero(known["visited"]).tolist(), int(known["acknowledged"])
    return Run(
        won=state.result == "win",
        score=state.final_score,
        ticks=state.tick - 1,
        actions=tuple(actions),
        visited=tuple((cell % level.columns, cell // level.columns) for cell in cells),
        last_visit_tick=int(known["last_visit"]),
        acknowledged=tuple(name for bit, name in enumerate(level.types) if acknowledged >> bit & 1),
        last_acknowledged_tick=int(known["last_acknowledgement"]),
        interactions=tuple(name for name, row in table.items() if row["known"]),
        last_interaction_tick=int(known["last_interaction"]),
        collision_positions=int(known["spots"][COLLISION]),
        last_collision_position_tick=int(known["last_spot"][COLLISION]),
        action_positions=int(known["spots"][ACTION]),
        last_action_position_tick=int(known["last_spot"][ACTION]),
        estimates={
            name: Estimate(int(row["outcomes"]) / count, int(row["score_changes"]) / count, count)
            for name, row in table.items()
            if (count := int(row["samples"]))
        },
        calls=agent.calls,
    )


def warm_up() -> None:
    """Compiles or loads the engine and the agents now, so that no later decision waits."""
    play(parse(_SMALLEST_GAME, "A"), calls=1)
