"""The benchmark: five tasks on fixed seeds, judged by the server's own record.

See docs/reference/benchmark.md.
"""

# It rises with any change that could alter a score. tests/golden/bench.txt finds those.
VERSION = 1
SEEDS = range(1, 21)
