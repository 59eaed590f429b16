"""Bots at an arcade."""

import json

import pytest

from overheard_bots import Bot
from overheard_bots.behaviours import DoQuest, Play
from overheard_bots.cast import mistakes
from overheard_lab.audit import audit
from overheard_minigames import Puzzle
from tests.bots.test_games import results
from tests.bots.test_generators import Stage
from tests.support.towns import crossroads, walk
from tests.world.test_arcade import RULES

CELLAR = Puzzle("vgdl", {"rules": RULES, "level": "....\n.Aa.\n....", "cap": 25}, "cellar")
ARCADE = f"""
[stations.arcade]
name = "the arcade"
room = "market"
game = "vgdl"
rest_seconds = 0
puzzles = [{json.dumps(CELLAR.to_toml())}]
"""


@pytest.fixture
def town_scenario():
    return crossroads(ARCADE)


async def test_a_bots_heuristic_is_what_it_plays_for(town):
    winner = await town.add(Bot, "Winner", heuristic="wmh")
    rover = await town.add(Bot, "Rover", heuristic="EMH", controller="olmcts")
    places = {winner.me: set(), rover.me: set()}

    def follow(match):
        if now := match.state["now"]:
            places[match.players[0]].add(tuple(now["avatar"]))

    for bot in (winner, rover):
        bot.me.on("match", follow)
        assert await Play("the arcade").run(bot) == "done"
    assert results(winner.me) == ["won"]
    assert len(places[winner.me]) < 8 and len(places[rover.me]) >= 11


async def test_an_author_can_choose_each_key(town):
    bot = await town.add(Bot)
    assert await Play("arcade", choose=lambda game: "RIGHT").run(bot) == "done"
    assert results(bot.me) == ["won"]


async def test_a_challenge_makes_even_an_explorer_play_to_win(town, tmp_path):
    s = await Stage().set(town, "story")
    pike = await town.add(Bot, "Pike", "guard", heuristic="EMH")
    await walk(s.cy, "Square", "Market")
    await Play("arcade", choose=lambda game: "NIL").run(pike)
    await s.report(s.cy, [pike.me.facts.of("Played").newest()])
    quest = await s.assign(pike.me, "challenge")
    assert "you lost cellar at the arcade" in quest.text and "in cellar at" in quest.text
    assert await DoQuest(quest).run(pike) == "done"
    await s.turn_in(pike.me, quest)
    assert quest.status == "completed" and audit(tmp_path / "town").ok


def test_a_mistyped_heuristic_is_a_mistake():
    assert not list(mistakes("gossip", {"heuristic": "WMH + 0.5 * emh", "controller": "mine:Own"}))
    wrong = mistakes("gossip", {"heuristic": "WHM", "controller": "MCTS"})
    assert [place[1] for place, _ in wrong] == ["heuristic", "controller"]
