"""The knowledgebase: opinions, the map, trails and cases."""

from random import Random

import networkx as nx
import pytest

from overheard_bots import Bot
from overheard_bots.behaviours import GoTo
from overheard_scenarios import parse_scenario
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


async def square(town, **settings):
    bot = await town.add(Bot, "Judge", "guard", **settings)
    ally, enemy = await town.join("Ally", "guard"), await town.join("Enemy", "guild")
    for agent in (bot.me, ally, enemy):
        await walk(agent, "Square")
    return bot, ally, enemy


async def test_opinions_follow_both_equations_and_are_clamped(town):
    bot, ally, enemy = await square(town, ratings={"Pickup": 2, "Steal": -6, "Assault": -50})
    opinion = bot.kb.opinions.of
    assert (opinion(ally), opinion(enemy)) == (1, -1)
    await take(ally, "tin spoon")
    assert opinion(ally) == 1 + 2
    await enemy.steal(ally)
    assert opinion(enemy) == -1 + -6 * 3
    assert bot.kb.opinions.why(enemy).predicate == "Steal"
    await enemy.assault(ally)
    assert opinion(enemy) == -100
    assert bot.kb.opinions.why(enemy).predicate == "Assault"


async def test_a_fact_counts_once_when_its_actor_becomes_known(town):
    bot, ally, enemy = await square(town, ratings={"Steal": -6})
    await walk(bot.me, "Market")
    await take(ally, "tin spoon")
    await enemy.steal(ally)
    await walk(ally, "Market")
    await talk(ally, bot.me)
    theft = ally.facts.of("Steal").newest()
    opinions = []
    for hide in (["agent"], ["item"], []):
        await ally.tell(theft, hide)
        opinions.append(bot.kb.opinions.of(enemy))
    assert opinions == [-1, -7, -7]


async def test_trails_and_cases_survive_a_restart(town):
    bot, ally, enemy = await square(town)
    spoon = await take(ally, "tin spoon")
    await enemy.steal(ally)
    await bot.me.logout()
    kb = Bot(await town.join("Judge")).kb
    assert kb.whereabouts.items[spoon].holder == enemy
    assert [(who, crime.predicate) for who, crime in kb.cases.unpunished()] == [(enemy, "Steal")]
    assert kb.opinions.of(enemy) == bot.kb.opinions.of(enemy) < -1
    assert [room.name for room in kb.atlas.route(kb.home_of(ally))] == ["Watch House"]

    await ally.arrest(enemy, ally.facts.of("Steal").newest())
    assert kb.cases.unpunished() == []


def maze(seed):
    """Positions are at random, so that a heuristic which overestimated would mislead."""
    rng, graph = Random(seed), nx.connected_watts_strogatz_graph(25, 4, 0.5, seed=seed)
    rooms = "".join(
        f'[rooms.r{n}]\nname = "{n}"\nposition = [{rng.uniform(0, 99)}, {rng.uniform(0, 99)}]\n'
        f"exits = {[f'r{m}' for m in graph[n]]}\n"
        for n in graph
    )
    return parse_scenario(f'name = "Maze"\n{rooms}', "maze")


@pytest.mark.parametrize("town_scenario", [maze(seed) for seed in range(3)])
async def test_a_bot_explores_and_then_takes_shortest_ways(town, town_scenario):
    bot = await town.add(Bot, pace=0.1, beat=0.1)
    me = bot.me
    while unexplored := [beyond for room in me.map for beyond in room.exits if not beyond.explored]:
        assert await GoTo(unexplored[-1]).run(bot) == "done"
    moves = nx.shortest_path_length(nx.Graph(town_scenario.neighbours()), f"r{me.room.name}")
    assert {f"r{room.name}": len(bot.kb.atlas.route(room)) for room in me.map} == moves


async def test_a_bot_finds_a_room_that_it_has_only_heard_of(town):
    bot = await town.add(Bot, "Thief", "guild")
    watch = bot.kb.home_of(bot.kb.leaders["guard"])
    assert bot.kb.atlas.route(watch) is None
    assert await GoTo(watch).run(bot) == "done"
    assert bot.me.room.name == "Watch House"
