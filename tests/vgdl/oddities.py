"""Games that nobody would write: the whole vocabulary, thrown together from a seed."""

import random

from overheard_minigames.vgdl import vocabulary as v

AVATARS = [each.name for each in v.AVATAR_ACTIONS]
OTHERS = [each.name for each in v.Class if each.name not in AVATARS]
ALONE = [each for each in v.Effect if v.Trait.NEEDS_NOBODY in each.value.traits]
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
    "timeToLive": (0.1, [0, 4, 9]),
    "maxDistance": (0.3, [0, 15, 40]),
    "spreadprob": (0.9, [0.1, 0.3]),
    "randomTarget": (0.4, [True]),
    "epsilon": (0.5, [0.3]),
    "minAmmo": (0.3, [-1, 1]),
    "ammoCost": (0.3, [0, 2]),
    "hidden": (0.1, [True]),
}
VALUES = {"whole": [-1, 0, 1, 1, 2], "number": [0.2, 0.7], "truth": [True, True, False]}


def odd_game(seed):
    """A game's text and a level's."""
    rng = random.Random(seed)
    calm = rng.random() < 0.5
    plain = ["wall", *(f"t{n}" for n in range(rng.randint(2, 9)))]
    heroes = ["avatar", *(f"hero{n}" for n in range(rng.choice([0, 0, 2])))]
    names = plain + heroes
    size, obstacles = rng.choice([1, 4, 10, 10, 25, 49]), ",".join(rng.sample(plain, 1))
    lines = [f"BasicGame square_size={size} obs=wall,{obstacles}", " SpriteSet"]
    lines += (sprites := _sprites(rng, plain, heroes, calm))
    relatives = [line.split()[0] for line in sprites if line.startswith("   ")]
    lines += [" LevelMapping", f"  A > {rng.choice(heroes)} {rng.choice(['', *plain])}"]
    for character in "abcde":
        lines.append(f"  {character} > {' '.join(rng.choices(plain, k=rng.choice([1, 1, 1, 2])))}")
    lines += [" InteractionSet", "  avatar EOS > stepBack" * (rng.random() < 0.7)]
    lines += _rules(rng, names, calm, relatives)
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
        given.append(f"stype1={rng.choice(plain + heroes)} spawnBehind={rng.choice(plain)}")
        for key in "stypes", "stypeMissile":
            given.append(f"{key}={','.join(rng.choices(plain, k=rng.randint(1, 3)))}")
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


def _rules(rng, names, calm, relatives):
    lines = []
    for _ in range(rng.randint(2, 14)):
        gentle = calm and rng.random() < 0.6
        effect = v.Effect[rng.choice(GENTLE if gentle else [*v.Effect.__members__, "shieldFrom"])]
        if effect == v.Effect.transformToRandomChild and not relatives:
            continue
        parties, given = _parties(rng, names, effect)
        takes, fixed = dict(effect.value.takes), {"takeOrientation": False} if given else {}
        if not given and rng.random() < 0.1:
            fixed["repeat"] = 3
        if effect == v.Effect.transformToRandomChild:
            fixed["stype"] = rng.choice(relatives)
        if effect == v.Effect.addTimer:
            later = rng.choice(ALONE)
            takes, fixed = (
                takes | later.value.takes,
                {"ftype": later.name, "timer": rng.randint(1, 4)},
            )
        if effect == v.Effect.shieldFrom:
            # Or it would seldom have anything to stop.
            fixed = {"ftype": "killSprite", "stype": rng.choice(names if given else parties)}
            guarded = f"  {min(parties[:2], key=str.isupper)} {fixed['stype']} > killSprite"
        given += _parameters(rng, names, takes) + [f"{key}={each}" for key, each in fixed.items()]
        lines.append(f"  {' '.join(parties)} > {effect.name} {' '.join(given)}")
        if effect == v.Effect.shieldFrom:
            lines.append(guarded)
    return lines


def _parties(rng, names, effect):
    """With parameters, if one of the parties is no sprite."""
    parties = rng.choices([*names, "avatar", "avatar"], k=rng.choice([2, 2, 3]))
    if v.Trait.NEEDS_SECOND in effect.value.traits or rng.random() < 0.75:
        return parties, []
    other, given = rng.choice(["EOS", "EOS", "TIME"]), ["repeat=1"]
    if other == "TIME":
        given = [f"timer={rng.randint(1, 5)} repeating={rng.random() < 0.8}"]
        given += ["nextExecution=9"] * (rng.random() < 0.2)
    return rng.sample([parties[0], other], 2), given


def _parameters(rng, names, takes):
    given = [f"scoreChange={rng.randint(-9, 9)}"]
    for key, parameter in takes.items():
        if parameter.sort != "effect" and (parameter.needed or rng.random() < 0.6):
            given.append(f"{key}={rng.choice(VALUES.get(parameter.sort, names))}")
    return given


def _ending(rng, names):
    one, other, third = rng.choices(names, k=3)
    test = rng.choice(
        [
            f"SpriteCounter stype={one} limit={rng.choice([0, 0, 1])}",
            f"MultiSpriteCounter stype1={one} stype2={other} limit={rng.randint(0, 4)}",
            f"MultiSpriteCounter stype1={one} stype2={other} stype3={third}",
            f"MultiSpriteCounter stype1={one} stype2={other} min=True limit={rng.randint(3, 12)}",
            f"SpriteCounterMore stype={one} limit={rng.randint(2, 9)}",
            f"MultiSpriteCounterSubTypes stype1={one} limit={rng.randint(1, 4)} subTypesNum=2",
            f"Timeout limit={rng.randint(5, 40)}",
        ]
    )
    return f"  {test} win={rng.random() < 0.5}"
