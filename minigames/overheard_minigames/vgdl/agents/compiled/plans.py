"""The controllers that keep no tree: OSLA, RS and RHEA."""

from overheard_minigames.vgdl.agents.compiled.random_numbers import any_action, roll
from overheard_minigames.vgdl.agents.compiled.records import DEPTH, POPULATION, Mind
from overheard_minigames.vgdl.engine.parts import part


@part
def osla_propose(planner: Mind) -> None:
    """Each action once, in a random order, so that the earliest best is a random one of them."""
    tried, actions = planner.trials, planner.actions
    planner.trial.length = 0
    if tried < planner.action_count:
        other = tried + roll(planner, planner.action_count - tried)
        actions[tried], actions[other] = actions[other], actions[tried]
        planner.trial.plan[0], planner.trial.length = actions[tried], 1


@part
def roll_out(planner: Mind, start: int) -> None:
    """Random actions from this step to the full depth. From 0, that is all there is to RS."""
    for step in range(start, DEPTH):
        planner.trial.plan[step] = any_action(planner)
    planner.trial.length = DEPTH


@part
def keep_best(planner: Mind) -> bool:
    """Whether the trial beat all before it."""
    better = planner.trials == 0 or planner.trial.value > planner.best_value
    if better:
        planner.best_value, planner.best_action = planner.trial.value, planner.trial.plan[0]
    return bool(better)


@part
def _birth(planner: Mind) -> tuple[int, int]:
    """The trial's generation and its place there. After the first, place 0 is the elite's."""
    if planner.trials < POPULATION:
        return 0, planner.trials
    children = planner.trials - POPULATION
    return 1 + children // (POPULATION - 1), 1 + children % (POPULATION - 1)


@part
def rhea_propose(planner: Mind) -> None:
    generation, member = _birth(planner)
    plans, plan = planner.generations, planner.trial.plan
    present, last = generation & 1, 1 - (generation & 1)
    if generation == 0:
        roll_out(planner, generation)
    else:
        if member == 1:
            # The elite passes on unchanged, and leaves places 1 to 9 to the possible parents.
            for gene in range(DEPTH):
                plans[present, 0, gene] = plans[last, planner.elite, gene]
                plans[last, planner.elite, gene] = plans[last, 0, gene]
            planner.elite = 0
        mother = roll(planner, POPULATION - 1)
        father = (mother + 1 + roll(planner, POPULATION - 2)) % (POPULATION - 1)
        for gene in range(DEPTH):
            plan[gene] = plans[last, 1 + (mother if roll(planner, 2) else father), gene]
        gene = roll(planner, DEPTH)
        inherited = plan[gene]
        while plan[gene] == inherited:
            plan[gene] = any_action(planner)
        planner.trial.length = DEPTH
    for gene in range(DEPTH):
        plans[present, member, gene] = plan[gene]


@part
def rhea_learn(planner: Mind) -> None:
    if keep_best(planner):
        planner.elite = _birth(planner)[1]
