"""The open-loop tree searches, OLMCTS and OLETS. A node stands for a plan, and holds no state."""

from math import inf, log, sqrt

from overheard_minigames.vgdl.agents.compiled.random_numbers import any_action, roll
from overheard_minigames.vgdl.agents.compiled.records import (
    DEPTH,
    MOST_ACTIONS,
    NODE,
    OLETS,
    TABOO_LENGTH,
    Mind,
    Node,
    Nodes,
)
from overheard_minigames.vgdl.engine.numba_support import copy_bytes
from overheard_minigames.vgdl.engine.parts import part
from overheard_minigames.vgdl.engine.records import NONE

TABOO_PENALTY = 0.5
RANDOM_ONE_IN = 20
_NODE_BYTES = NODE.itemsize


@part
def add_node(planner: Mind, nodes: Nodes) -> int:
    node = nodes[planner.node_count]
    node.visits = node.endings = 0
    node.total = node.own = node.value = 0.0
    node.lowest, node.highest, node.stale, node.new_parent = inf, -inf, False, NONE
    for action in range(MOST_ACTIONS):
        node.children[action] = 0
    planner.node_count += 1
    return int(planner.node_count - 1)


@part
def descend(planner: Mind, nodes: Nodes) -> None:
    """Plan a way down the tree, as far as an untried action or the full depth."""
    trial, place = planner.trial, 0
    trial.length = planner.path_length = 0
    while trial.length < DEPTH:
        action = _untried(planner, nodes[place])
        if action == NONE:
            action = _select(planner, nodes, nodes[place])
        trial.plan[trial.length] = action
        trial.length += 1
        place = nodes[place].children[action]
        if place == 0:
            return
        planner.path_length += 1
        planner.path[planner.path_length] = place
        # Old values come from plans of many lengths, so the root's children start level again.
        if trial.length == 1 and nodes[place].stale:
            return


@part
def _untried(planner: Mind, node: Node) -> int:
    found, count = NONE, 0
    for number in range(planner.action_count):
        if node.children[planner.actions[number]] == 0:
            count += 1
            if roll(planner, count) == 0:
                found = planner.actions[number]
    return found


@part
def _select(planner: Mind, nodes: Nodes, parent: Node) -> int:
    if planner.controller == OLETS and roll(planner, RANDOM_ONE_IN) == 0:
        return any_action(planner)
    doubt, span = 2 * log(parent.visits + 1.0), parent.highest - parent.lowest
    found, best, ties = planner.actions[0], -inf, 0
    for number in range(planner.action_count):
        child = nodes[parent.children[planner.actions[number]]]
        if planner.controller == OLETS:
            promise = child.value - TABOO_PENALTY * child.taboo
        else:
            promise = (child.total / child.visits - parent.lowest) / span if span > 0 else 0.0
        promise += sqrt(doubt / child.visits)
        if promise > best:
            found, best, ties = planner.actions[number], promise, 1
        elif promise == best:
            ties += 1
            if roll(planner, ties) == 0:
                found = planner.actions[number]
    return int(found)


@part
def _expand(planner: Mind, nodes: Nodes) -> int:
    """Add the untried action's node, if the trial got that far. Returns the last node's depth."""
    depth = planner.path_length
    if planner.trial.played <= depth or planner.node_count == len(nodes):
        return int(min(depth, planner.trial.played))
    place, action = add_node(planner, nodes), planner.trial.plan[depth]
    nodes[place].action = action
    nodes[planner.path[depth]].children[action] = planner.path[depth + 1] = place
    return int(depth + 1)


@part
def olmcts_learn(planner: Mind, nodes: Nodes) -> None:
    value = planner.trial.value
    for depth in range(_expand(planner, nodes) + 1):
        node = nodes[planner.path[depth]]
        node.visits += 1
        node.total += value
        node.lowest, node.highest = min(node.lowest, value), max(node.highest, value)


@part
def olets_learn(planner: Mind, nodes: Nodes) -> None:
    """A node counts rewards from its own step on, so that they hold when the root moves down."""
    trial, last, onward = planner.trial, _expand(planner, nodes), 0.0
    nodes[planner.path[last]].endings += 1
    nodes[0].visits += 1
    for step in range(last - 1, -1, -1):
        node = nodes[planner.path[step + 1]]
        onward += trial.rewards[step]
        node.visits += 1
        node.total += onward
        node.own += trial.rewards[step]
        node.value = node.own / node.visits
        if node.endings < node.visits:
            node.value += (1 - node.endings / node.visits) * _best_child(nodes, node)
        node.taboo, node.stale = _lately_at(planner, trial.xs[step], trial.ys[step]), False


@part
def _best_child(nodes: Nodes, node: Node) -> float:
    best = -inf
    for action in range(MOST_ACTIONS):
        if node.children[action]:
            best = max(best, nodes[node.children[action]].value)
    return best


@part
def _lately_at(planner: Mind, x: int, y: int) -> bool:
    found = False
    for number in range(min(planner.positions_seen, TABOO_LENGTH)):
        found |= (planner.recent[number].x == x) & (planner.recent[number].y == y)
    return found


@part
def keep_subtree(planner: Mind, nodes: Nodes, root: int) -> None:
    """Each node below the new root is left with one visit, which ended there, and its value.

    Children come after their parents, so one pass moves them all to the front.
    """
    kept = 0
    for place in range(root, planner.node_count):
        node = nodes[place]
        if place != root:
            if node.new_parent == NONE:
                continue
            nodes[node.new_parent].children[node.action] = kept
        for action in range(MOST_ACTIONS):
            if node.children[action]:
                nodes[node.children[action]].new_parent = kept
        node.total, node.own = node.value, node.own / node.visits
        node.visits, node.endings, node.stale, node.new_parent = 1, 1, True, NONE
        copy_bytes(nodes[kept], node, _NODE_BYTES)
        kept += 1
    planner.node_count = kept


@part
def most_visited(planner: Mind, nodes: Nodes) -> int:
    """Between equals, the best total, and then a random one."""
    found, visits, total = any_action(planner), 0, -inf
    start = roll(planner, planner.action_count)
    for number in range(planner.action_count):
        action = planner.actions[(start + number) % planner.action_count]
        if nodes[0].children[action]:
            child = nodes[nodes[0].children[action]]
            if child.visits > visits or (child.visits == visits and child.total > total):
                found, visits, total = action, child.visits, child.total
    return found
