"""Q by search, with the value of each position worked out once, however it was reached."""

import numpy as np

from overheard_minigames.game import TooLarge
from overheard_minigames.search.kernels import Array, recall
from overheard_minigames.search.space import Expansion, Space

MOST_SLOTS = 2**23  # 128 MiB.
DEEPEST = 250
_DEPTH_SALT = 0x1E3779B97F4A7C15


class Memo:
    """Values by fingerprint. It forgets them all rather than outgrow its bound."""

    def __init__(self) -> None:
        self._empty(1024)

    def _empty(self, size: int) -> None:
        self.slots, self.held, self.count = np.zeros(size, np.int64), np.full(size, np.nan), 0

    def get(self, keys: Array) -> Array:
        """NaN where there is none."""
        values = np.empty(len(keys))
        recall(self.slots, self.held, keys, values, False)
        return values

    def put(self, keys: Array, values: Array) -> None:
        if self.count + len(keys) > 0.7 * len(self.slots):
            used = ~np.isnan(self.held)
            size = 2 ** (2 * (self.count + len(keys))).bit_length()
            if len(self.slots) < MOST_SLOTS:
                keys, values = np.append(self.slots[used], keys), np.append(self.held[used], values)
            self._empty(min(size, MOST_SLOTS))
        recall(self.slots, self.held, keys, values, True)
        self.count += len(keys)


class Search:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.memo = Memo()
        self._allowance = 0
        self._sizes: dict[int | None, float] = {}

    def horizon(self, states: Array, depth: int | None) -> int | None:
        """A search that reaches the last move is a full one."""
        left = self.space.left(states)
        return None if depth is None or (left is not None and depth >= left) else depth

    def rate(self, states: Array, depth: int | None) -> tuple[Expansion, Array]:
        """The outcomes of positions that are equally far into the game, and the Q of each."""
        # An estimate can be wrong, so the work is counted as well.
        self._allowance = 2 * self.space.limit * (1 if depth is None else len(states))
        return self._rate(states, self.horizon(states, depth), True, 0)

    def _rate(
        self, states: Array, depth: int | None, keep: bool, ply: int
    ) -> tuple[Expansion, Array]:
        self._allowance -= len(states)
        if self._allowance < 0 or ply > DEEPEST:
            raise self.refusal(depth)
        last = depth == 1 or self.space.left(states) in (0, 1)
        expansion = self.space.expand(states, depth, keep or not last)
        if last or not len(expansion.keys):
            return expansion, expansion.gains
        below = self._values(expansion, None if depth is None else depth - 1, ply + 1)
        return expansion, expansion.gains + below

    def _values(self, expansion: Expansion, depth: int | None, ply: int) -> Array:
        """The best Q in each child; 0 where the game is over."""
        keys = expansion.keys ^ ((depth or 0) * _DEPTH_SALT % 2**63)
        values = self.memo.get(keys)
        unknown = np.flatnonzero(np.isnan(values))
        if not len(unknown):
            return values
        fresh, where, back = np.unique(keys[unknown], return_index=True, return_inverse=True)
        found = np.zeros(len(fresh))
        for start in range(0, len(fresh), self.space.batch):
            states = expansion.children[unknown[where[start : start + self.space.batch]]]
            below, q = self._rate(states, depth, False, ply)
            found[start : start + len(states)] = below.best(q)
        self.memo.put(fresh, found)
        values[unknown] = found[back]
        return values

    def size(self, depth: int | None) -> float:
        """About how many positions a search from the start expands, from a sample of each ply."""
        if depth not in self._sizes:
            self._sizes[depth] = self._estimate(depth)
        return self._sizes[depth]

    def _estimate(self, depth: int | None) -> float:
        random = np.random.default_rng(0)
        states, breadth, total = self.space.root, 1.0, 1.0
        for _ in range(min(depth or self.space.left(states) or DEEPEST + 1, DEEPEST + 1) - 1):
            expansion = self.space.expand(states, None)
            distinct = np.unique(expansion.keys, return_index=True)[1]
            breadth *= len(distinct) / len(states)
            total += breadth
            if not len(distinct) or total > 1000 * self.space.limit:
                break
            # Siblings are taken together, because it is their children that coincide.
            sample = 4 * self.space.batch
            start = random.integers(max(1, len(distinct) - sample))
            states = expansion.children[np.sort(distinct)[start : start + sample]]
        return total

    def check(self, depth: int | None, plays: int = 1) -> None:
        """Raises TooLarge before a search, or that many plays, would take minutes."""
        depth = self.horizon(self.space.root, depth)
        if depth is not None and depth <= 2:
            return
        if self.size(depth) > self.space.limit:
            raise self.refusal(depth)
        searches = plays * (self.space.left(self.space.root) or 1)
        slow = depth is not None and self.size(depth) * searches > 50 * self.space.limit
        if slow and self.size(None) > self.space.limit:
            raise TooLarge(
                f"{plays:,} plays at depth {depth} would take too long. "
                "Use a smaller --depth or fewer --plays."
            )

    def refusal(self, depth: int | None) -> TooLarge:
        how = "in full" if depth is None else "that deeply"
        return TooLarge(
            f"This puzzle is too large to search {how}: the limit is {self.space.limit:,} "
            f"positions and {DEEPEST} moves. Look only a few moves ahead, as with --depth 2."
        )
