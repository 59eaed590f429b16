"""An agent's flat records."""

from typing import Any, TypeAlias

from overheard_minigames.vgdl.engine.records import record
from overheard_minigames.vgdl.vocabulary import MOST_CELLS, MOST_TYPES

# A record of one of the types below, or an array. Numba checks their fields when it compiles.
Knowledge: TypeAlias = Any
Finding: TypeAlias = Any
Mind: TypeAlias = Any
Node: TypeAlias = Any
Nodes: TypeAlias = Any
Spots: TypeAlias = Any

CONTROLLERS = ("OLETS", "OLMCTS", "OSLA", "RHEA", "RS")
HEURISTICS = ("WMH", "EMH", "KDH", "KEH")
OLETS, OLMCTS, OSLA, RHEA, RS = range(5)
WMH, EMH, KDH, KEH = range(4)

DEPTH = 10
POPULATION = 10
TABOO_LENGTH = 15
MOST_ACTIONS = 5

# An interaction's number is twice the other type's, plus its kind.
KINDS = ("collision", "action")
COLLISION, ACTION = range(2)

INTERACTION = record(known="?", samples="i8", outcomes="i8", score_changes="i8")
KNOWLEDGE = record(
    acknowledged="i8",  # A mask of types, as is the next.
    fired="i8",
    samples="i8",
    sampled="i8",  # How many interactions have any.
    spots=("i8", 2),  # By kind: at how many positions each type has been met, summed.
    last_visit="i8",
    last_acknowledgement="i8",
    last_interaction="i8",
    last_spot=("i8", 2),
    interactions=(INTERACTION, 2 * MOST_TYPES),
    visited=("u1", MOST_CELLS),
)
# What one simulated step has to show.
FINDING = record(
    new_type="?",
    new_fired_type="?",
    new_interaction="?",
    new_spot=("u1", 2),
    fewest_samples="i8",  # Among its interactions; 0 if it had none.
)
# One simulation: the plan that a controller proposes, and what came of it.
TRIAL = record(
    length="i8",
    played="i8",  # Less than the length if the game ended.
    value="f8",
    plan=("i8", DEPTH),
    rewards=("f8", DEPTH),
    xs=("i8", DEPTH),
    ys=("i8", DEPTH),
)
# The root is node 0, so a child of 0 is an untried action.
NODE = record(
    visits="i8",
    total="f8",
    lowest="f8",  # OLMCTS scales the children's means by these two.
    highest="f8",
    endings="i8",  # The rest are for OLETS.
    own="f8",  # The sum of the rewards for the step into this node.
    value="f8",
    taboo="?",
    stale="?",  # Kept from an earlier tick, and not visited since.
    action="i1",
    new_parent="i4",  # Set while a subtree is being kept.
    children=("i4", MOST_ACTIONS),
)
PLANNER = record(
    engine="i8",  # The address of the compiled tick.
    controller="i8",
    weights=("f8", len(HEURISTICS)),
    luck="u8",
    # The real game.
    started="?",
    chosen="i8",
    recent=(record(x="i8", y="i8"), TABOO_LENGTH),
    positions_seen="i8",
    # This decision.
    action_count="i8",
    actions=("i8", MOST_ACTIONS),
    budget="i8",
    calls="i8",
    trials="i8",
    best_value="f8",
    best_action="i8",
    node_count="i8",
    path=("i8", DEPTH + 1),  # The nodes that the trial's plan passes, from the root.
    path_length="i8",
    elite="i8",
    generations=("i8", (2, POPULATION, DEPTH)),  # The present one and the last, by turns.
    trial=TRIAL,
    finding=FINDING,
    knowledge=KNOWLEDGE,
)
