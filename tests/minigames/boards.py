"""Seeded puzzles, crowded enough for clears, drops and overflows to be common."""

from random import Random

from overheard_minigames import GameError, Puzzle


def random_tetris(seed, pieces=3):
    random = Random(seed)
    width, height = random.randint(4, 6), random.choice([4, 5, 6, 8, 40])
    well = random.randrange(width)
    rows = [
        "".join("." if x == well or random.random() < 0.15 else "#" for x in range(width))
        for _ in range(random.randint(max(1, height - 6), height - 1))
    ]
    queue = "".join(random.choices("IIOTSZJL", k=pieces))
    return Puzzle("tetris", {"board": rows, "height": height, "queue": queue})


def random_bobble(seed, pieces=2):
    random = Random(seed)
    while True:
        width, depth = random.choice([4, 5, 8]), random.randint(1, 4)
        rows = ["".join(random.choices("RRGGB.", k=width - row % 2)) for row in range(depth)]
        table = {
            "board": rows,
            "height": max(2, depth + random.choice([0, 1, 4])),
            "queue": "".join(random.choices("RGB", k=pieces)),
            "scoring": random.choice(["quadratic", [5, 70]]),
        }
        try:
            Puzzle("bobble", table).start()
        except GameError:  # A ball hangs from nothing.
            continue
        return Puzzle("bobble", table)


def replayed(puzzle, moves):
    game = puzzle.start()
    for move in moves:
        game.step(move)
    return game
