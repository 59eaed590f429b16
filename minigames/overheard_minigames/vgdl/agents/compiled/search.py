"""A decision. Every controller is open-loop: it proposes a whole plan, and learns what came of it.

So the one who plays the plan out may be `simulate`, or Python with a heuristic of a user's.
"""

from overheard_minigames.vgdl.agents.compiled import plans, trees
from overheard_minigames.vgdl.agents.compiled.dice import fresh_luck
from overheard_minigames.vgdl.agents.compiled.heuristics import judge
from overheard_minigames.vgdl.agents.compiled.records import (
    MOST_ACTIONS,
    OLETS,
    OLMCTS,
    OSLA,
    RHEA,
    Mind,
    Nodes,
    Spots,
)
from overheard_minigames.vgdl.engine.forward import forward
from overheard_minigames.vgdl.engine.machine import copy_world, part
from overheard_minigames.vgdl.engine.records import NONE, Level, World
from overheard_minigames.vgdl.vocabulary import PLAYING


@part
def begin(level: Level, mind: Mind, nodes: Nodes, real: World, follows: bool) -> None:
    """`follows` says that this state is the one after the last decision's."""
    mind.calls = mind.trials = mind.action_count = 0
    for action in range(MOST_ACTIONS):
        if level.kinds[real.avatar_type].actions >> action & 1:
            mind.actions[mind.action_count] = action
            mind.action_count += 1
    root = nodes[0].children[mind.chosen] if follows and mind.chosen != NONE else 0
    if mind.controller == OLETS and root:
        trees.keep_subtree(mind, nodes, root)
    else:
        mind.node_count = 0
        trees.add_node(mind, nodes)


@part
def propose(mind: Mind, nodes: Nodes) -> bool:
    """Whether there is another plan to try, and the budget for all of it."""
    trial = mind.trial
    if mind.controller == OSLA:
        plans.osla_propose(mind)
    elif mind.controller == RHEA:
        plans.rhea_propose(mind)
    else:
        trial.length = 0
        if mind.controller == OLETS or mind.controller == OLMCTS:
            trees.descend(mind, nodes)
        if mind.controller != OLETS:
            plans.roll_out(mind, trial.length)
    if mind.trials == 0:
        # A plan cut short cannot be compared with others, but is better than none.
        trial.length = min(trial.length, mind.budget)
    return bool(0 < trial.length <= mind.budget - mind.calls)


@part
def simulate(level: Level, mind: Mind, spots: Spots, real: World, world: World) -> None:
    trial = mind.trial
    copy_world(world, real)
    world.luck = fresh_luck(mind)
    step, trial.value = 0, 0.0
    while step < trial.length and world.result == PLAYING and not world.overflowed:
        avatar, score = world.avatar_type, world.score
        forward(mind.engine, level, world, trial.plan[step])
        trial.rewards[step] = judge(level, mind, spots, real, world, avatar, score)
        trial.value += trial.rewards[step]
        trial.xs[step], trial.ys[step] = world.avatar_x, world.avatar_y
        step += 1
    trial.played = step
    mind.calls += step


@part
def learn(mind: Mind, nodes: Nodes) -> None:
    if mind.controller == OLETS:
        trees.olets_learn(mind, nodes)
    elif mind.controller == OLMCTS:
        trees.olmcts_learn(mind, nodes)
    elif mind.controller == RHEA:
        plans.rhea_learn(mind)
    else:
        plans.keep_best(mind)
    mind.trials += 1


@part
def choose(mind: Mind, nodes: Nodes) -> int:
    if mind.controller == OLETS or mind.controller == OLMCTS:
        return trees.most_visited(mind, nodes)
    return int(mind.best_action)
