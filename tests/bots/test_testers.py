"""Each play-tester beats the others on its own measure, from what it has found out by itself."""

import asyncio

import pytest

from overheard_bots.testers import TESTERS, Discoverer, Estimator, heuristics
from overheard_bots.testers.field_values import filled
from overheard_bots.testers.heuristics import Prospect
from overheard_bots.testers.interactions import Interaction
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import parse_scenario

# A study behind a door, a yard where the work is, and a long way round that is strewn with junk.
LANE = "\n".join(
    f'lane{n} = {{ name = "Lane {n}", position = [{-n}, 0], exits = ["lane{n - 1}"], '
    f'items = ["shell{n}", "stone{n}"] }}'
    for n in range(1, 21)
)
TRINKETS = [f"{sort}{n}" for sort in ("shell", "stone") for n in range(1, 21)]
STOCK = "\n".join(
    f'{t} = {{ name = "{t}", value = 0, restock_seconds = 5, copies = 9 }}' for t in TRINKETS
)
TOWN = f"""
name = "Trialby"
rules.steal_chance = 0  # or one tester's measure would hang on whether another robs it
factions.guild = {{ name = "Guild", headquarters = "lane0", powers = ["steal"] }}

[items]
vase = {{ name = "vase", value = 20, restock_seconds = 10, copies = 50 }}
clock = {{ name = "clock", value = 30, restock_seconds = 10, copies = 50 }}
spoon = {{ name = "spoon", value = 15, restock_seconds = 10, copies = 50 }}
fork = {{ name = "fork", value = 15, restock_seconds = 10, copies = 50 }}
gin = {{ name = "gin", illegal = true, restock_seconds = 10, copies = 50 }}
{STOCK}

[rooms]
lane0 = {{ name = "Hall", position = [0, 0], exits = ["yard", "study", "lane20"] }}
yard = {{ name = "Yard", position = [1, 0], items = ["vase", "clock", "spoon", "fork", "gin"] }}
study = {{ name = "Study", position = [0, 1], entry = {{ guild = 15 }} }}
{LANE}

[[cast]]
name = "Boss"
role = "guild_leader"
faction = "guild"
leader = true
settings = {{ cooldown = 0, weights = {{ discover = 0, locate = 0 }} }}
"""


@pytest.fixture
def town_scenario():
    return parse_scenario(TOWN, "trialby")


@pytest.fixture(scope="module")
def testers(tmp_path_factory):
    async def play(town):
        await town.add_cast()
        bots = {name: await town.add(role, faction="guild") for name, role in TESTERS.items()}
        await asyncio.sleep(300)
        return bots

    with open_town(parse_scenario(TOWN, "trialby"), tmp_path_factory.mktemp("town")) as town:
        return town.run(play(town))


@pytest.mark.parametrize(
    ("name", "measure"),
    [
        ("achiever", lambda m: m["quests"]),
        ("achiever", lambda m: m["rank"]),
        ("achiever", lambda m: m["gold"]),
        ("explorer", lambda m: (m["rooms"], -m["last_new_room"])),
        ("discoverer", lambda m: (m["kinds"], m["interactions"], m["places"])),
        ("estimator", lambda m: m["estimates"]),
    ],
)
def test_each_beats_the_others_on_its_own_measure(testers, name, measure):
    scores = {role: measure(bot.notebook.measures()) for role, bot in testers.items()}
    own = scores.pop(name)
    assert all(own > score for score in scores.values()), (own, scores)


def test_the_explorer_earns_the_rank_that_opens_a_door_and_then_stops_working(testers):
    me = testers["explorer"].me
    assert len(me.map) == 23 and 15 <= me.rank < 30


def test_the_achiever_leaves_contraband_alone(testers):
    assert ("item", "gin") in testers["discoverer"].notebook.kinds
    assert ("item", "gin") not in testers["achiever"].notebook.kinds


def test_the_estimates_are_the_rules(testers):
    table = testers["estimator"].notebook.table
    paid, waved = table[Interaction("drop", "gold")], table[Interaction("emote")]
    assert paid.samples >= 3 and (paid.gold, paid.rank, paid.goods) == (-paid.samples, 0, 0)
    assert waved.samples >= 3 and (waved.gold, waved.rank, waved.goods) == (0, 0, 0)
    assault = table[Interaction("assault", "ally")]
    assert assault.samples == 0 and assault.refusals == {"not_allowed": assault.asked}


async def test_rewards_come_in_the_papers_order(town):
    bot = await town.add(Estimator, beat=1000, pace=1000)
    me, notes, hall = bot.me, bot.notebook, bot.me.room
    for _ in range(2):
        await me.emote("wave")
    await me.move("Yard")
    await me.pickup(me.room.items[0])
    yard, lane = me.room, me.find("Lane 1")

    def option(action, target="", room=yard, item=None):
        return Prospect("option", Interaction(action, target), room, item=item)

    def rewards(heuristic, *prospects):
        return [heuristic(notes, prospect) for prospect in prospects]

    onward, back = (Prospect("walk", Interaction("move"), room) for room in (lane, hall))
    new_sort = option("pickup", "lawful item", item=yard.items[0])
    unusual, usual = option("pickup", "lawful item", hall), option("emote")
    assert rewards(heuristics.exploration, onward, back, usual) == [100, -25, -50]
    discoveries = new_sort, option("say"), unusual, usual, back
    assert rewards(heuristics.discovery, *discoveries) == [10_000, 1000, 50, 25, -25]
    samples = option("say"), option("pickup", "gold"), unusual, usual, back
    assert rewards(heuristics.estimation, *samples) == [10_000, 1000, 75, 50, -50 / 3]


async def test_a_trade_is_credited_with_what_changed_hands(town):
    bot = await town.add(Discoverer, beat=1000, pace=1000)
    me, ada = bot.me, await town.join("Ada")
    await me.converse(ada)
    await ada.converse(me)
    await me.trade_with(ada)
    await ada.trade_with(me)
    await ada.trade_offer(gold=4)
    await me.trade_ready()
    await ada.trade_ready()
    assert bot.notebook.table[Interaction("trade", "ally")].gold == 4


async def test_every_blank_in_the_menu_gets_a_value_that_is_accepted(town):
    bot = await town.add(Discoverer, beat=1000, pace=1000)
    me, ada = bot.me, await town.join("Ada")
    await me.drop(gold=1)
    await me.converse(ada)
    await ada.converse(me)
    options = [option for option in await me.options() if option["needs"]]
    assert len(options) >= 8
    for option in options:
        await me.choose({**option, "action": filled(bot, option)})
