"""A decision. Every controller is open-loop: it proposes a whole plan, and learns what came of it.

So the one who plays the plan out may be `simulate`, or Python with a heuristic of a user's.
"""

from overheard_minigames.vgdl.agents.compiled import plans, trees
from overheard_minigames.vgdl.agents.compiled.heuristics import judge
from overheard_minigames.vgdl.agents.compiled.random_numbers import fresh_luck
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
from overheard_minigames.vgdl.engine.numba_support import copy_world
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE, Level, World
from overheard_minigames.vgdl.vocabulary import PLAYING


@part
def begin(level: Level, planner: Mind, nodes: Nodes, real: World, follows: bool) -> None:
    """`follows` says that this state is the one after the last decision's."""
    planner.calls = planner.trials = planner.action_count = 0
    for action in range(MOST_ACTIONS):
        if level.kinds[real.avatar_type].actions >> action & 1:
            planner.actions[planner.action_count] = action
            planner.action_count += 1
    root = nodes[0].children[planner.chosen] if follows and planner.chosen != NONE else 0
    if planner.controller == OLETS and root:
        trees.keep_subtree(planner, nodes, root)
    else:
        planner.node_count = 0
        trees.add_node(planner, nodes)


@part
def propose(planner: Mind, nodes: Nodes) -> bool:
    """Whether there is another plan to try, and the budget for all of it."""
    trial = planner.trial
    if planner.controller == OSLA:
        plans.osla_propose(planner)
    elif planner.controller == RHEA:
        plans.rhea_propose(planner)
    else:
        trial.length = 0
        if planner.controller == OLETS or planner.controller == OLMCTS:
            trees.descend(planner, nodes)
        if planner.controller != OLETS:
            plans.roll_out(planner, trial.length)
    if planner.trials == 0:
        # A plan cut short cannot be compared with others, but is better than none.
        trial.length = min(trial.length, planner.budget)
    return bool(0 < trial.length <= planner.budget - planner.calls)


@part
def simulate(level: Level, planner: Mind, spots: Spots, real: World, world: World) -> None:
    trial = planner.trial
    copy_world(world, real)
    world.luck = fresh_luck(planner)
    step, trial.value = 0, 0.0
    while step < trial.length and world.result == PLAYING and not world.overflowed:
        avatar, score = world.avatar_type, world.score
        forward(planner.engine, level, world, trial.plan[step])
        trial.rewards[step] = judge(level, planner, spots, real, world, avatar, score)
        trial.value += trial.rewards[step]
        trial.xs[step], trial.ys[step] = world.avatar_x, world.avatar_y
        step += 1
    trial.played = step
    planner.calls += step


@part
def learn(planner: Mind, nodes: Nodes) -> None:
    if planner.controller == OLETS:
        trees.olets_learn(planner, nodes)
    elif planner.controller == OLMCTS:
        trees.olmcts_learn(planner, nodes)
    elif planner.controller == RHEA:
        plans.rhea_learn(planner)
    else:
        plans.keep_best(planner)
    planner.trials += 1


@part
def choose(planner: Mind, nodes: Nodes) -> int:
    if planner.controller == OLETS or planner.controller == OLMCTS:
        return trees.most_visited(planner, nodes)
    return int(planner.best_action)
