"""The controllers that keep no tree: OSLA, RS and RHEA."""

from overheard_minigames.vgdl.agents.compiled.dice import any_action, roll
from overheard_minigames.vgdl.agents.compiled.records import DEPTH, POPULATION, Mind
from overheard_minigames.vgdl.engine.machine import part


@part
def osla_propose(mind: Mind) -> None:
    """Each action once, in a random order, so that the earliest best is a random one of them."""
    tried, actions = mind.trials, mind.actions
    mind.trial.length = 0
    if tried < mind.action_count:
        other = tried + roll(mind, mind.action_count - tried)
        actions[tried], actions[other] = actions[other], actions[tried]
        mind.trial.plan[0], mind.trial.length = actions[tried], 1


@part
def roll_out(mind: Mind, start: int) -> None:
    """Random actions from this step to the full depth. From 0, that is all there is to RS."""
    for step in range(start, DEPTH):
        mind.trial.plan[step] = any_action(mind)
    mind.trial.length = DEPTH


@part
def keep_best(mind: Mind) -> bool:
    """Whether the trial beat all before it."""
    better = mind.trials == 0 or mind.trial.value > mind.best_value
    if better:
        mind.best_value, mind.best_action = mind.trial.value, mind.trial.plan[0]
    return bool(better)


@part
def _birth(mind: Mind) -> tuple[int, int]:
    """The trial's generation and its place there. After the first, place 0 is the elite's."""
    if mind.trials < POPULATION:
        return 0, mind.trials
    children = mind.trials - POPULATION
    return 1 + children // (POPULATION - 1), 1 + children % (POPULATION - 1)


@part
def rhea_propose(mind: Mind) -> None:
    generation, member = _birth(mind)
    plans, plan = mind.generations, mind.trial.plan
    present, last = generation & 1, 1 - (generation & 1)
    if generation == 0:
        roll_out(mind, generation)
    else:
        if member == 1:
            # The elite passes on unchanged, and leaves places 1 to 9 to the possible parents.
            for gene in range(DEPTH):
                plans[present, 0, gene] = plans[last, mind.elite, gene]
                plans[last, mind.elite, gene] = plans[last, 0, gene]
            mind.elite = 0
        mother = roll(mind, POPULATION - 1)
        father = (mother + 1 + roll(mind, POPULATION - 2)) % (POPULATION - 1)
        for gene in range(DEPTH):
            plan[gene] = plans[last, 1 + (mother if roll(mind, 2) else father), gene]
        gene = roll(mind, DEPTH)
        inherited = plan[gene]
        while plan[gene] == inherited:
            plan[gene] = any_action(mind)
        mind.trial.length = DEPTH
    for gene in range(DEPTH):
        plans[present, member, gene] = plan[gene]


@part
def rhea_learn(mind: Mind) -> None:
    if keep_best(mind):
        mind.elite = _birth(mind)[1]
