"""Writes the reference of VGDL's words: python -m tests.vgdl.vocabulary_page"""

from itertools import groupby
from pathlib import Path

from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.description import GAME_PARAMETERS
from overheard_minigames.vgdl.vocabulary.classes import EVERY_CLASS, LOOKS
from overheard_minigames.vgdl.vocabulary.effects import COLLIDING, EVERY_EFFECT, TIMED
from overheard_minigames.vgdl.vocabulary.terminations import EVERY_TERMINATION
from overheard_minigames.vgdl.vocabulary.unsupported import UNSUPPORTED

PAGE = Path(__file__).parents[2] / "docs/reference/vgdl-words.md"
HEADINGS = {way: name for name, way in v.HEADINGS.items() if name != "NIL"}


def parameter(name, each):
    default = HEADINGS.get(each.default) if each.sort == "heading" else each.default
    default = f"{default:g}" if isinstance(default, float) else default
    return f"**`{name}`**" if each.needed else f"`{name}{'' if default is None else f'={default}'}`"


def listed(takes):
    return ", ".join(parameter(*each) for each in takes.items())


def table(words, title, does):
    rows = [f"| {title} | {does} | Parameters |", "|---|---|---|"]
    rows += [f"| `{it.name}` | {it.value.says} | {listed(it.value.takes)} |" for it in words]
    return "\n".join(rows)


def page():
    others = [each for each in v.Class if each not in v.AVATAR_ACTIONS]
    unsupported = "\n".join(
        f"| {', '.join(f'`{word}`' for word, _ in words)} | {reason[0].upper()}{reason[1:]} |"
        for reason, words in groupby(UNSUPPORTED.items(), lambda pair: pair[1])
    )
    return f"""# VGDL's words

These are all that [the engine](vgdl.md) plays. A parameter is shown with its default, or
in bold if it must be given. `python -m tests.vgdl.vocabulary_page` writes this page.

`BasicGame` takes {listed(GAME_PARAMETERS)}. The first two both give a cell's side in pixels.
`obs` lists the types that routes go around. A list has no spaces, as in `obs=wall,fence`.

## Sprite classes

Every class takes {listed(EVERY_CLASS)}.
These change only how it looks: {listed(LOOKS)}.

{table(others, "Class", "What it does")}

An **avatar** is the sprite that the player steers.

{table(v.AVATAR_ACTIONS, "Avatar's class", "What it does")}

## Effects

`a b > effect` applies the effect to each `a` that overlaps a `b`.
"It" is the `a`, and "the second" is the `b`, which may also be `EOS`, the screen's edge, or `TIME`.
Every effect takes {listed(EVERY_EFFECT)}.
Between two types it takes {listed(COLLIDING)}, and with `TIME` it takes {listed(TIMED)}.

{table(v.Effect, "Effect", "What it does")}

## Terminations

The first that holds ends the game. Every termination takes {listed(EVERY_TERMINATION)}.

{table(v.Termination, "Termination", "It holds when")}

## Words that are refused

| Words | Why |
|---|---|
{unsupported}
"""


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
