"""What a simulated step is worth. In each heuristic, the first case that matches applies."""

from overheard_minigames.vgdl.agents.compiled.knowledge import cell_of, examine, sample
from overheard_minigames.vgdl.agents.compiled.records import (
    ACTION,
    COLLISION,
    EMH,
    KDH,
    KEH,
    WMH,
    Finding,
    Knowledge,
    Mind,
    Spots,
)
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, World
from overheard_minigames.vgdl.vocabulary import LOSS, PLAYING, WIN

HIGH, LOW = 10_000.0, -10_000.0


@part
def judge(
    level: Level, planner: Mind, spots: Spots, real: World, world: World, avatar: int, score: int
) -> float:
    """The weighted reward for a step into `world`, from this type of avatar and this score."""
    known, weights, cell = planner.knowledge, planner.weights, cell_of(level, world)
    sample(level, known, world, avatar, score)
    examine(level, planner, spots, world, avatar, real.tick)
    reward = 0.0
    if weights[WMH]:
        reward += weights[WMH] * _winning(real, world)
    if weights[EMH]:
        reward += weights[EMH] * _exploration(known, real, world, cell)
    if world.result != PLAYING or cell == NONE:
        # Even a win puts an end to learning.
        return float(reward + (weights[KDH] + weights[KEH]) * LOW / (1 + (world.result == WIN)))
    if weights[KDH]:
        reward += weights[KDH] * _discovery(planner.finding)
    if weights[KEH]:
        reward += weights[KEH] * _estimation(known, planner.finding)
    return reward


@part
def _winning(real: World, world: World) -> float:
    if world.result == LOSS:
        return LOW
    if world.result == WIN:
        return HIGH
    return float(world.score - real.score)


@part
def _exploration(known: Knowledge, real: World, world: World, cell: int) -> float:
    if world.result != PLAYING or cell == NONE:
        return LOW
    if not known.visited[cell]:
        return HIGH / 100
    if world.avatar_x == real.avatar_x and world.avatar_y == real.avatar_y:
        return LOW / 200
    return LOW / 400


@part
def _discovery(finding: Finding) -> float:
    if finding.new_type:
        return HIGH
    if finding.new_interaction:
        return HIGH / 10
    if finding.new_spot[COLLISION]:
        return HIGH / 200
    if finding.new_spot[ACTION]:
        return HIGH / 400
    return LOW / 400


@part
def _estimation(known: Knowledge, finding: Finding) -> float:
    if finding.new_fired_type:
        return HIGH
    if finding.new_interaction:
        return HIGH / 10
    if finding.fewest_samples:
        return float(HIGH / 100 * (1 - finding.fewest_samples / known.samples))
    return float(int(LOW / 200 / known.sampled)) if known.sampled else 0.0
