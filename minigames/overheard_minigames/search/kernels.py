"""The compiled loops. Each is called with one set of types, so it compiles once.

They share a file because Numba's cache notices a change only in a kernel's own file.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from overheard_minigames.compile_cache import cached

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

# A move's marks. A lane is a run of moves among which a hand can slip.
BOUNCES, STARTS_LANE = 1, 2
# Moves whose values are this close, as a share of the largest value, are tied.
TIE = 1e-9


def kernel(function: F) -> F:
    return cast(F, cached(njit(nogil=True)(function)))


@kernel
def fingerprint(words: Array, row: int) -> int:
    mixed = np.uint64(0x243F6A8885A308D3)
    for index in range(words.shape[1]):
        mixed = (mixed ^ np.uint64(words[row, index])) * np.uint64(0x9E3779B97F4A7C15)
        mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0xD6E8FEB86659FD93)
        mixed ^= mixed >> np.uint64(32)
    return np.int64(mixed)  # type: ignore[return-value]


@kernel
def recall(slots: Array, held: Array, keys: Array, values: Array, write: bool) -> None:
    """Reads `values` from an open-addressed table, or writes them. NaN marks a free slot."""
    mask = len(slots) - 1
    for index in range(len(keys)):
        slot = keys[index] & mask
        while held[slot] == held[slot] and slots[slot] != keys[index]:
            slot = (slot + 1) & mask
        if write:
            slots[slot], held[slot] = keys[index], values[index]
        else:
            values[index] = held[slot]


@kernel
def drop_pieces(
    states: Array, rules: tuple[Any, ...], weights: Array, keep: bool, out: tuple[Array, ...]
) -> None:
    """Expands Tetris states: a bit mask for each column, then the place in the queue.

    A drop is a piece's left column, width, height and marks, then the mask, lowest row and
    height of each of its columns. `weights` turn points, rows, summed heights, holes,
    bumpiness and an overflow into a gain. Without `keep`, only the gains are meaningful.
    """
    queue, drops, counts, scoring, height = rules
    first, children, keys, points, gains, outcomes, marks = out
    width = states.shape[1] - 1
    before, after = np.empty(width, np.int64), np.empty(width, np.int64)
    edge = 0
    for node in range(len(states)):
        first[node] = edge
        place = states[node, width]
        if place == len(queue):
            continue
        piece, blocks = queue[place], 0
        for x in range(width):
            before[x] = 0
            while states[node, x] >> before[x]:
                blocks += (states[node, x] >> before[x]) & 1
                before[x] += 1
        for move in range(counts[piece]):
            left, span = drops[piece, move, 0], drops[piece, move, 1]
            row, base, lines = edge if keep else 0, 0, 0
            for x in range(span):
                base = max(base, before[left + x] - drops[piece, move, 5 + 3 * x])
            for x in range(width):
                children[row, x], after[x] = states[node, x], before[x]
            overflow = base + drops[piece, move, 2] > height
            children[row, width] = len(queue) if overflow else place + 1
            if not overflow:
                for x in range(span):
                    children[row, left + x] |= drops[piece, move, 4 + 3 * x] << base
                    after[left + x] = base + drops[piece, move, 6 + 3 * x]
                full = -1
                for x in range(width):
                    full &= children[row, x]
                while full:
                    below = (full & -full) - 1
                    for x in range(width):
                        column = children[row, x]
                        children[row, x] = (column & below) | ((column >> 1) & ~below)
                        while after[x] and not children[row, x] >> (after[x] - 1):
                            after[x] -= 1
                    full = (full >> 1) & ~below
                    lines += 1
            points[edge] = scoring[lines]
            gain = weights[0] * scoring[lines] + weights[1] * lines
            if overflow:
                gain = weights[5]
            elif weights[2]:
                total, bumps = after[0], 0
                for x in range(1, width):
                    total += after[x]
                    bumps += abs(after[x] - after[x - 1])
                holes = total - (blocks + 4 - lines * width)
                gain += weights[2] * total + weights[3] * holes + weights[4] * bumps
            gains[edge] = gain
            same = edge
            if keep:
                keys[edge] = fingerprint(children, edge)
                if lines or overflow:  # Otherwise, different drops leave different boards.
                    same = first[node]
                    while keys[same] != keys[edge] or gains[same] != gain:
                        same += 1
                outcomes[node, move], marks[node, move] = same - first[node], drops[piece, move, 3]
            edge += same == edge
    first[len(states)] = edge


@kernel
def flood_fill(balls: Array, row: int, near: Array, found: Array, count: int, colour: int) -> int:
    """Extends `found` by all that they touch of a colour (0 is any), flagging each with 8."""
    done = 0
    while done < count:
        for side in range(6):
            cell = near[found[done], side]
            ball = balls[row, cell]
            if ball == colour if colour else 0 < ball < 8:
                balls[row, cell] = ball + 8
                found[count] = cell
                count += 1
        done += 1
    return count


@kernel
def fire_balls(
    states: Array, rules: tuple[Any, ...], balls: Array, keep: bool, out: tuple[Array, ...]
) -> None:
    """Expands Bobble states: a byte for each cell, a zero, the loaded ball, the queue's place.

    `balls` is `children` seen as bytes. A ray lists, in order, each cell that a shot would
    touch (-1 is the ceiling), the cell where it would then stick, and whether it has bounced.
    """
    queue, rays, near, scoring, width = rules
    first, children, keys, points, gains, outcomes, marks = out
    cells, angles = len(near), len(rays)
    found, known = np.empty(cells, np.int64), np.empty(cells + 1, np.int64)
    lands = np.empty(angles, np.int64)
    edge = 0
    for node in range(len(states)):
        first[node] = edge
        place = np.int64(states[node, cells + 2])
        if place == len(queue) - 1:
            continue
        for angle in range(angles):
            step = 0
            while rays[angle, step, 0] >= 0 and not states[node, rays[angle, step, 0]]:
                step += 1
            lands[angle] = rays[angle, step, 1]
            marks[node, angle] = marks[node, angles + angle] = rays[angle, step, 2]
        loaded, waiting = np.int64(states[node, cells + 1]), queue[place + 1]
        for swap in range(2 if waiting else 1):
            colour = waiting if swap else loaded
            for cell in range(cells + 1):
                known[cell] = -1
            for angle in range(angles):
                land = lands[angle]
                if known[land] < 0:
                    row, size = edge if keep else 0, np.int64(0)
                    for cell in range(states.shape[1]):
                        balls[row, cell] = states[node, cell]
                    balls[row, cells + 1] = loaded if swap else waiting
                    balls[row, cells + 2] = place + 1
                    if land == cells:
                        balls[row, cells + 1], balls[row, cells + 2] = 0, len(queue) - 1
                    else:
                        balls[row, land], found[0] = colour + 8, land
                        size = flood_fill(balls, row, near, found, size + 1, colour)  # type: ignore
                        for index in range(size):
                            balls[row, found[index]] = 0 if size >= 3 else colour
                    points[edge] = gains[edge] = scoring[size]
                    same = edge
                    if keep:
                        if size >= 3:
                            hung = np.int64(0)
                            for cell in range(width):
                                if balls[row, cell]:
                                    balls[row, cell] += 8
                                    found[hung] = cell
                                    hung += 1
                            flood_fill(balls, row, near, found, hung, colour * 0)  # type: ignore
                            for cell in range(cells):
                                balls[row, cell] = max(balls[row, cell] - 8, 0)
                        keys[edge] = fingerprint(children, edge)
                        same = first[node]
                        while keys[same] != keys[edge] or points[same] != points[edge]:
                            same += 1
                    known[land] = same - first[node]
                    edge += same == edge
                outcomes[node, swap * angles + angle] = known[land]
    first[len(states)] = edge


@kernel
def pick_moves(
    nodes: Array,
    expansion: tuple[Array, ...],
    errors: Array,
    reach: Array,
    draws: tuple[Array, ...],
    picked: Array,
) -> None:
    """Writes the move that each play executes from its node.

    `errors` has the strategy errors, then the dexterity errors in moves, each for straight and
    bounced moves. `reach[bounces, middle + n]` is the chance, as the player believes it, that
    a move ends no more than n places before the one intended; it is empty if they ignore slips.
    """
    first, values, outcomes, marks = expansion
    noise, ties, slips = draws
    most, middle = outcomes.shape[1], reach.shape[1] // 2
    felt, smooth, error = np.empty(most), np.empty(most), np.empty(most)
    for play in range(len(nodes)):
        node, count, scale = nodes[play], 0, 1.0
        while count < most and outcomes[node, count] >= 0:
            error[outcomes[node, count]] = errors[1]
            count += 1
        for move in range(count):
            if not marks[node, move] & BOUNCES:
                error[outcomes[node, move]] = errors[0]
        for move in range(count):
            outcome = outcomes[node, move]
            felt[move] = values[first[node] + outcome] + error[outcome] * noise[play, outcome]
            smooth[move] = felt[move]
            scale = max(scale, abs(felt[move]))
        start = low = 0
        while middle and low < count:
            # Take a stretch of one lane whose moves are equally hard.
            bounces, high = marks[node, low] & BOUNCES, low + 1
            if marks[node, low] & STARTS_LANE:
                start = low
            while high < count and marks[node, high] == bounces:
                high += 1
            for move in range(low, high):
                smooth[move] = felt[start]
            # Values change at few places in a lane, so add up the steps, not the moves.
            step = start + 1
            while step < count and not marks[node, step] & STARTS_LANE:
                rise, shift = felt[step] - felt[step - 1], np.uint64(middle - step)
                if rise:
                    # Unsigned indices cannot wrap, which lets this loop be vectorized.
                    for at in range(np.uint64(low), np.uint64(high)):
                        smooth[at] += rise * reach[bounces, shift + at]
                step += 1
            low = high
        best, tied = smooth[0], 0
        for move in range(count):
            best = max(best, smooth[move])
        best -= TIE * scale
        for move in range(count):
            tied += smooth[move] >= best
        move, skip = 0, int(ties[play] * tied)
        while smooth[move] < best or skip:
            skip -= smooth[move] >= best
            move += 1
        slip = slips[play] * errors[2 + (marks[node, move] & BOUNCES)]
        while slip > 0.5 and move + 1 < count and not marks[node, move + 1] & STARTS_LANE:
            move, slip = move + 1, slip - 1
        while slip < -0.5 and move > 0 and not marks[node, move] & STARTS_LANE:
            move, slip = move - 1, slip + 1
        picked[play] = move
