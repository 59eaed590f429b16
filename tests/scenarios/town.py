"""A small valid scenario, and ways to plant a mistake in it."""

import pytest

from overheard_scenarios import ScenarioError, parse_scenario

TOWN = """\
name = "Testing"
start = ["square"]

[rules]
top_rank = 100

[factions.watch]
name = "Watch"
headquarters = "tower"
powers = ["arrest"]
ranks = { Recruit = 0, Chief = 100 }

[rooms.square]
name = "Square"
description = '''
A fountain # and pigeons,
[rooms.nowhere] = "and a statue".'''
position = [0, 0]
exits = [
    "tower",  # [a comment] with "quotes"
    "café",
]
items = ["lamp"]

[rooms.tower]
name = "Tower"
position = [1, 0]
entry = { watch = 0 }
guests = ["Zoé O'Hara"]

[rooms."café"]
name = "Café"
article = "the"
position = [0, 1.5]

[items.lamp]
name = "lamp"
value = 7

[personalities.calm]
pause = 3
nerve = 0.5

[[cast]]
name = "Ada"
role = "chief"
faction = "watch"
leader = true

[[cast]]
name = "Zoé O'Hara"
role = "gossip"
room = "café"
carries = ["lamp"]
personality = "calm"

[cast.settings]
pause = 1
"""


def edited(old, new, text=TOWN):
    assert text.count(old) == 1
    return text.replace(old, new)


def problems_in(text, **options):
    with pytest.raises(ScenarioError) as caught:
        parse_scenario(text, "town.toml", **options)
    return caught.value.problems


def marked_line(text):
    """The number of the line that ends in `#!`."""
    return text[: text.index("#!")].count("\n") + 1
