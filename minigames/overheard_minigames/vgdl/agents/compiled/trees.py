"""The open-loop tree searches, OLMCTS and OLETS. A node stands for a plan, and holds no state."""

from math import inf, log, sqrt

from overheard_minigames.vgdl.agents.compiled.dice import any_action, roll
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
from overheard_minigames.vgdl.engine.machine import copy_bytes, part
from overheard_minigames.vgdl.engine.records import NONE

TABOO_PENALTY = 0.5
RANDOM_ONE_IN = 20
_NODE_BYTES = NODE.itemsize


@part
def add_node(mind: Mind, nodes: Nodes) -> int:
    node = nodes[mind.node_count]
    node.visits = node.endings = 0
    node.total = node.own = node.value = 0.0
    node.lowest, node.highest, node.stale, node.new_parent = inf, -inf, False, NONE
    for action in range(MOST_ACTIONS):
        node.children[action] = 0
    mind.node_count += 1
    return int(mind.node_count - 1)


@part
def descend(mind: Mind, nodes: Nodes) -> None:
    """Plan a way down the tree, as far as an untried action or the full depth."""
    trial, place = mind.trial, 0
    trial.length = mind.path_length = 0
    while trial.length < DEPTH:
        action = _untried(mind, nodes[place])
        if action == NONE:
            action = _select(mind, nodes, nodes[place])
        trial.plan[trial.length] = action
        trial.length += 1
        place = nodes[place].children[action]
        if place == 0:
            return
        mind.path_length += 1
        mind.path[mind.path_length] = place
        # Old values come from plans of many lengths, so the root's children start level again.
        if trial.length == 1 and nodes[place].stale:
            return


@part
def _untried(mind: Mind, node: Node) -> int:
    found, count = NONE, 0
    for number in range(mind.action_count):
        if node.children[mind.actions[number]] == 0:
            count += 1
            if roll(mind, count) == 0:
                found = mind.actions[number]
    return found


@part
def _select(mind: Mind, nodes: Nodes, parent: Node) -> int:
    if mind.controller == OLETS and roll(mind, RANDOM_ONE_IN) == 0:
        return any_action(mind)
    doubt, span = 2 * log(parent.visits + 1.0), parent.highest - parent.lowest
    found, best, ties = mind.actions[0], -inf, 0
    for number in range(mind.action_count):
        child = nodes[parent.children[mind.actions[number]]]
        if mind.controller == OLETS:
            promise = child.value - TABOO_PENALTY * child.taboo
        else:
            promise = (child.total / child.visits - parent.lowest) / span if span > 0 else 0.0
        promise += sqrt(doubt / child.visits)
        if promise > best:
            found, best, ties = mind.actions[number], promise, 1
        elif promise == best:
            ties += 1
            if roll(mind, ties) == 0:
                found = mind.actions[number]
    return int(found)


@part
def _expand(mind: Mind, nodes: Nodes) -> int:
    """Add the untried action's node, if the trial got that far. Returns the last node's depth."""
    depth = mind.path_length
    if mind.trial.played <= depth or mind.node_count == len(nodes):
        return int(min(depth, mind.trial.played))
    place, action = add_node(mind, nodes), mind.trial.plan[depth]
    nodes[place].action = action
    nodes[mind.path[depth]].children[action] = mind.path[depth + 1] = place
    return int(depth + 1)


@part
def olmcts_learn(mind: Mind, nodes: Nodes) -> None:
    value = mind.trial.value
    for depth in range(_expand(mind, nodes) + 1):
        node = nodes[mind.path[depth]]
        node.visits += 1
        node.total += value
        node.lowest, node.highest = min(node.lowest, value), max(node.highest, value)


@part
def olets_learn(mind: Mind, nodes: Nodes) -> None:
    """A node counts rewards from its own step on, so that they hold when the root moves down."""
    trial, last, onward = mind.trial, _expand(mind, nodes), 0.0
    nodes[mind.path[last]].endings += 1
    nodes[0].visits += 1
    for step in range(last - 1, -1, -1):
        node = nodes[mind.path[step + 1]]
        onward += trial.rewards[step]
        node.visits += 1
        node.total += onward
        node.own += trial.rewards[step]
        node.value = node.own / node.visits
        if node.endings < node.visits:
            node.value += (1 - node.endings / node.visits) * _best_child(nodes, node)
        node.taboo, node.stale = _lately_at(mind, trial.xs[step], trial.ys[step]), False


@part
def _best_child(nodes: Nodes, node: Node) -> float:
    best = -inf
    for action in range(MOST_ACTIONS):
        if node.children[action]:
            best = max(best, nodes[node.children[action]].value)
    return best


@part
def _lately_at(mind: Mind, x: int, y: int) -> bool:
    found = False
    for number in range(min(mind.positions_seen, TABOO_LENGTH)):
        found |= (mind.recent[number].x == x) & (mind.recent[number].y == y)
    return found


@part
def keep_subtree(mind: Mind, nodes: Nodes, root: int) -> None:
    """Each node below the new root is left with one visit, which ended there, and its value.

    Children come after their parents, so one pass moves them all to the front.
    """
    kept = 0
    for place in range(root, mind.node_count):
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
    mind.node_count = kept


@part
def most_visited(mind: Mind, nodes: Nodes) -> int:
    """Between equals, the best total, and then a random one."""
    found, visits, total = any_action(mind), 0, -inf
    start = roll(mind, mind.action_count)
    for number in range(mind.action_count):
        action = mind.actions[(start + number) % mind.action_count]
        if nodes[0].children[action]:
            child = nodes[nodes[0].children[action]]
            if child.visits > visits or (child.visits == visits and child.total > total):
                found, visits, total = action, child.visits, child.total
    return found
