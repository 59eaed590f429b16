"""A good line of play, for puzzles too large to search."""

import numpy as np

from overheard_minigames.game import TooLarge
from overheard_minigames.search.kernels import Array
from overheard_minigames.search.space import Space

LONGEST_GAME = 10_000


def endless() -> TooLarge:
    return TooLarge(f"This game does not end within {LONGEST_GAME:,} moves.")


def beam_search(space: Space, width: int) -> tuple[float, list[str]]:
    """The most points found, and the moves that earn them."""
    states, earned = space.root, np.zeros(1)
    trail: list[tuple[Array, Array]] = []  # For each ply, each survivor's parent and move.
    best = (-np.inf, 0, 0)  # Points, ply, survivor.
    while len(trail) <= LONGEST_GAME:
        expansion = space.expand(states, None)
        counts = np.diff(expansion.first)
        for ended in np.flatnonzero(counts == 0):
            best = max(best, (earned[ended], len(trail), int(ended)))
        if not counts.any():
            return float(best[0]), _retrace(space, trail[: best[1]], best[2])
        parents = np.repeat(np.arange(len(states)), counts)
        totals = earned[parents] + expansion.points
        order = np.argsort(-totals, kind="stable")
        order = order[np.unique(expansion.keys[order], return_index=True)[1]]
        if len(order) > width:
            order = order[_survivors(space, expansion.children[order], totals[order], width)]
        parents = parents[order]
        leads_here = expansion.outcomes[parents] == (order - expansion.first[parents])[:, None]
        trail.append((parents, leads_here.argmax(axis=1)))
        states, earned = expansion.children[order], totals[order]
    raise endless()


def _survivors(space: Space, states: Array, earned: Array, width: int) -> Array:
    """Each guess at the future draws up a shortlist, which a look at the next move cuts down."""
    guesses = space.guess_remaining(states)
    share = max(1, width // len(guesses))
    kept = []
    for guess in guesses:
        hopes = earned + guess
        shortlist = np.argsort(-hopes, kind="stable")[: 4 * share]
        below = space.expand(states[shortlist], None, keep=False)
        hopes = hopes[shortlist] + below.best(below.points) / 2
        kept.append(shortlist[np.argsort(-hopes, kind="stable")[:share]])
    return np.unique(np.concatenate(kept))


def _retrace(space: Space, trail: list[tuple[Array, Array]], survivor: int) -> list[str]:
    numbers = []
    for parents, moves in reversed(trail):
        numbers.append(moves[survivor])
        survivor = parents[survivor]
    states, named = space.root, []
    for number in reversed(numbers):
        named.append(space.moves(states[0])[number])
        expansion = space.expand(states, None)
        states = expansion.children[[expansion.outcomes[0, number]]]
    return named
