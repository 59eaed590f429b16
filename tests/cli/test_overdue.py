import asyncio

import pytest

from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from tests.support.towns import crossroads, take, walk


@pytest.fixture
def town_scenario():
    scenario = crossroads()
    return scenario.model_copy(update={"rules": scenario.rules.model_copy(update={"keepsakes": 0})})


async def test_the_terminal_says_what_was_taken_back_since_the_players_last_deed(town, capsys):
    ada = await town.join("Ada", "guard")
    await walk(ada, "Square")
    await take(ada, "tin spoon")
    await asyncio.sleep(601)
    NewsPrinter(Player(ada)).catch_up()
    assert "The town took back the tin spoon from Ada" in capsys.readouterr().out
    await walk(ada, "Market")
    NewsPrinter(Player(ada)).catch_up()
    assert capsys.readouterr().out == ""
