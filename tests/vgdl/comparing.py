"""Holding the engine against the reference, and either against a recorded play."""

import gzip
import json
import random
from pathlib import Path

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from tests.support.outside import shared
from tests.vgdl.oddities import odd_game
from tests.vgdl.reference import Reference

ACTIONS = ["LEFT", "RIGHT", "UP", "DOWN", "USE", "NIL"]


def seen(state):
    return {
        "score": state.score,
        "result": state.result,
        "luck": state.luck,
        "positions": state.positions(),
        "events": sorted(state.events),
        "actions": state.actions,
        "avatar": tuple(state.avatar),
    }


def moves(seed, count, actions=ACTIONS):
    """An odd seed's come in runs, which travel further."""
    rng, action = random.Random(seed), None
    for _ in range(count):
        if action is None or seed % 2 == 0 or rng.random() < 0.25:
            action = rng.choice(actions)
        yield action


def compare(level, text, seed, ticks, *, crowd=None, reference=Reference):
    """Play both, and at times go on from a snapshot. Returns the number of ticks compared."""
    state, plain = level.start(seed), reference(level.description, text, seed, level.cap)
    assert seen(state) == plain.seen(), f"seed {seed}, at the start"
    for action in moves(seed, ticks, [*state.actions * 3, *ACTIONS]):
        if state.over or (crowd and sum(map(len, plain.lists.values())) > crowd):
            break
        if seed % 3 == 0 and state.tick % 7 == 6:
            luck, state = state.luck, level.restore(json.loads(json.dumps(state.snapshot())))
            state.luck = luck
        try:
            state.advance(action)
        except GameError as error:
            # Some odd games breed without end, within a single tick.
            if crowd and "at once" in str(error):
                break
            raise
        plain.advance(action)
        assert seen(state) == plain.seen(), f"seed {seed}, tick {state.tick - 1}"
    return state.tick


def compare_odd(seed, ticks=40, reference=Reference):
    game, text = odd_game(seed)
    level = vgdl.parse(game, text, cap=ticks - 2)
    return compare(level, text, seed, ticks, crowd=80, reference=reference)


def plays(path):
    """Each recorded play, with the paths of its game and level."""
    packed = path.suffix == ".gz"
    lines = (gzip.decompress(path.read_bytes()) if packed else path.read_bytes()).splitlines()
    for play in map(json.loads, lines):
        stem = shared("vgdl/all-games" if packed else "vgdl/games") / play["game"]
        yield play, Path(f"{stem}.txt"), Path(f"{stem}_lvl{play['level']}.txt")


def follow(play, advance, look):
    """Check every tick of a recorded play."""
    expected = dict(play["start"])
    for number, tick in enumerate([{}, *play["ticks"]], -1):
        if tick:
            advance(tick["a"])
        counts = expected["counts"] | tick.get("counts", {})
        expected |= {"ev": []} | tick | {"counts": {k: n for k, n in counts.items() if n}}
        expected.pop("a", None)
        now = look()
        assert _as_recorded(now) == expected, f"level {play['level']}, tick {number}"
    final = {name: [n for pixel in each for n in pixel] for name, each in now["positions"].items()}
    assert final == {name: pixels for name, pixels in play["final"].items() if pixels}


def _as_recorded(now):
    fields = dict(
        zip(["type", "pos", "cell", "dir", "alive", "hp", "res"], now["avatar"], strict=True)
    )
    return fields | {
        **{name: list(fields[name]) for name in ("pos", "cell", "dir")},
        "score": now["score"],
        "result": now["result"],
        "ev": list(map(list, now["events"])),
        "counts": {name: len(pixels) for name, pixels in now["positions"].items()},
        "chk": sum(x + 7 * y for each in now["positions"].values() for x, y in each) % 9973,
    }
