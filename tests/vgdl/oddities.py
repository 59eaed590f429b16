"""Games that nobody would write: the whole vocabulary, thrown together from a seed."""

import random

from overheard_minigames.vgdl import vocabulary as v

AVATARS = [each.name for each in v.AVATAR_ACTIONS]
OTHERS = [each.name for each in v.Class if each.name not in AVATARS]
# Mostly these, in some games, since a sprite that nothing disturbs is kept in a way of its own.
RESTING = ["Immovable", "Passive", "Resource", "Portal", "Door"]
GENTLE = ["killSprite", "killBoth", "stepBack", "transformTo", "spawn", "collectResource"]
TRAITS = {
    "orientation": (0.3, ["UP", "LEFT", "DOWN", "RIGHT"]),
    "spawnorientation": (0.2, ["UP", "LEFT"]),
    "speed": (0.4, [0, 0.05, 0.3, 0.5, 0.6, 1, 1.5]),
    "cooldown": (0.3, [0, 2, 3]),
    "prob": (0.6, [0.1, 0.4]),
    "total": (0.6, [1, 3]),
    "cons": (0.3, [1, 3]),
    "limit": (0.4, [0, 1, 4]),
    "value": (0.3, [-1, 0, 2]),
    "healthPoints": (0.4, [1, 5]),
    "limitHealthPoints": (0.2, [3, 6]),
    "singleton": (0.08, [True, True, False]),
    "rotateInPlace": (0.15, [True, False]),
}
VALUES = {"whole": [-1, 0, 1, 1, 2], "number": [0.2, 0.7], "truth": [True, True, False]}


def odd_game(seed):
    """A game's text and a level's."""
    rng = random.Random(seed)
    calm = rng.random() < 0.5
    plain = ["wall", *(f"t{n}" for n in range(rng.randint(2, 9)))]
    heroes = ["avatar", *(f"hero{n}" for n in range(rng.choice([0, 0, 2])))]
    names = plain + heroes
    lines = [f"BasicGame square_size={rng.choice([1, 4, 10, 10, 25])}", " SpriteSet"]
    lines += _sprites(rng, plain, heroes, calm)
    lines += [" LevelMapping", f"  A > {rng.choice(heroes)} {rng.choice(['', *plain])}"]
    for character in "abcde":
        lines.append(f"  {character} > {' '.join(rng.choices(plain, k=rng.choice([1, 1, 1, 2])))}")
    lines += [" InteractionSet", "  avatar EOS > stepBack" * (rng.random() < 0.7)]
    lines += [_rule(rng, names, calm) for _ in range(rng.randint(2, 12))]
    lines += [" TerminationSet", *(_ending(rng, names) for _ in range(rng.choice([0, 0, 1, 2])))]
    columns, rows = rng.randint(2, 6), rng.randint(1, 5)
    cells = rng.choices("abcdew....", k=columns * rows)
    cells[rng.randrange(len(cells))] = "A"
    level = ["".join(cells[row * columns :][:columns]) for row in range(rows)]
    return "\n".join(lines), "\n".join(level)


def _sprites(rng, plain, heroes, calm):
    def line(depth, name, classes):
        given = [f"{k}={rng.choice(each)}" for k, (p, each) in TRAITS.items() if rng.random() < p]
        given.append(f"stype={rng.choice(plain * 4 + heroes)}")
        given += [f"ammo={rng.choice(plain)}"] * (rng.random() < 0.2)
        return f"  {' ' * depth}{name} > {classes and rng.choice(classes)} {' '.join(given)}"

    groups = [[]]
    for name in plain[rng.random() < 0.5 :]:
        if groups[-1] and rng.random() < 0.7:
            groups.append([])
        depth = rng.randint(1, min(2, len(groups[-1]))) if groups[-1] else 0
        groups[-1].append(line(depth, name, RESTING if calm and rng.random() < 0.7 else OTHERS))
    family = [line(int(name != "avatar"), name, AVATARS) for name in heroes]
    if heroes[1:] and rng.random() < 0.5:
        family[0] = "  avatar >"
    groups.insert(rng.randint(0, len(groups)), family)
    return [each for group in groups for each in group]


def _rule(rng, names, calm):
    effect = v.Effect[
        rng.choice(GENTLE if calm and rng.random() < 0.6 else list(v.Effect.__members__))
    ]
    parties = rng.choices([*names, "avatar", "avatar"], k=rng.choice([2, 2, 3]))
    given = [f"scoreChange={rng.randint(-9, 9)}"]
    if effect not in v.NEEDS_SECOND and rng.random() < 0.25:
        parties = rng.sample([parties[0], rng.choice(["EOS", "EOS", "TIME"])], 2)
        if "TIME" in parties:
            given.append(f"timer={rng.randint(1, 5)} repeating={rng.random() < 0.8}")
    for key, sort in v.EFFECT_PARAMETERS.get(effect, {}).items():
        if sort == "type" or rng.random() < 0.6:
            given.append(f"{key}={rng.choice(VALUES.get(sort, names))}")
    return f"  {' '.join(parties)} > {effect.name} {' '.join(given)}"


def _ending(rng, names):
    one, other, third = rng.choices(names, k=3)
    test = rng.choice(
        [
            f"SpriteCounter stype={one} limit={rng.choice([0, 0, 1])}",
            f"MultiSpriteCounter stype1={one} stype2={other} limit={rng.randint(0, 4)}",
            f"MultiSpriteCounter stype1={one} stype2={other} stype3={third}",
            f"Timeout limit={rng.randint(5, 40)}",
        ]
    )
    return f"  {test} win={rng.random() < 0.5}"
