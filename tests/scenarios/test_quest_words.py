"""What an author writes in a line reaches the player as it was written."""

import pytest

from overheard_cli.loading import check_quests
from overheard_scenarios import parse_scenario

WORDS = "Café’s $5 <b>&amp;</b> {two words} } { %s \\1 **a** @all [x](y)"  # noqa: RUF001
TOWN = f"""
name = "Words"
rooms.hall = {{ name = "Hall", position = [0, 0] }}
factions.choir = {{ name = "Choir", headquarters = "hall", aims = {{ sing = 1 }} }}

[[cast]]
name = "Odile"
role = "leader"
faction = "choir"
leader = true
settings = {{ generator = "arcs" }}

[quests.dues]
aim = "sing"
deed = {{ predicates = "Pay", terms = {{ target = "$giver" }} }}
title = '{WORDS}'
offer = '{WORDS}'
text = '{WORDS}'
task = '{WORDS} {{giver}}'
"""


@pytest.fixture
def town_scenario():
    return parse_scenario(TOWN, "words", check_quests=check_quests)


async def test_an_authors_text_stays_text(town):
    [odile], ada = await town.add_cast(), await town.join("Ada", "choir")
    ada.on("invite", ada.converse)
    await ada.until(lambda: False, 120)
    if not ada.quests:
        await ada.converse(odile.me.id)
    await town.until(lambda: ada.quests)
    quest = ada.quests[0]
    assert (quest.title, quest.text, quest.stages[0].text) == (WORDS, WORDS, WORDS)
    assert quest.stages[0].branches[0].task == f"{WORDS} Odile"
