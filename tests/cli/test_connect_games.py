"""Minigames at the terminal."""

import pytest

from overheard_cli.terminal.commands import run_line
from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from overheard_scenarios import parse_scenario
from tests.server.harness import TOWN
from tests.server.make_stored_world import STATIONS


@pytest.fixture
def town_scenario():
    return parse_scenario(TOWN.read_text() + STATIONS, "town")


async def test_a_puzzle_and_a_race_are_played_by_typing(town, capsys):
    async def seat(name):
        player = Player(await town.join(name))
        NewsPrinter(player).listen()

        async def type(line):
            await run_line(player, line)
            return capsys.readouterr().out

        return type

    ada, bob = await seat("Ada"), await seat("Bob")
    assert "To `play`: pear racing (a stake of 3 gold)." in await ada("look")
    assert ". . # #\n. . # #\n0 1 2 3\n0: O O" in await ada("play crate packing")
    assert "You cannot make that move." in await ada("game 0 9")
    assert "You get 4 gold." in await ada("game 0 0")
    assert "Ada waits for a rival" in await ada("play pears")
    assert "1 is Ada, 2 is Bob. Ada has 30 seconds" in await bob("play pear")
    assert "Bob has 15 seconds" in await ada("game down")
    assert "Bob lost at pear racing against Ada" in await bob("quit_game")
