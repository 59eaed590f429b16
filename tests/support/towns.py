"""A small town with two sides, and short ways to stage things in it."""

from overheard_scenarios import parse_scenario

CROSSROADS = """
name = "Crossroads"
start = ["square"]

[rules]
starting_gold = 50
steal_chance = 1
notice_novice = 1
notice_item = 1
steal_cooldown = 1
respite_seconds = 5

[factions.guard]
name = "Guard"
headquarters = "watch"
powers = ["arrest", "confiscate", "interrogate"]

[factions.guild]
name = "Guild"
headquarters = "den"
powers = ["steal", "assault"]

[rooms.square]
name = "Square"
position = [0, 0]
exits = ["watch", "den", "market"]
items = ["spoon"]

[rooms.watch]
name = "Watch House"
position = [-1, 0]

[rooms.den]
name = "Den"
position = [1, 0]
entry = { guild = 0 }

[rooms.market]
name = "Market"
position = [0, 1]
items = ["ruby", "dice"]

[items.spoon]
name = "tin spoon"
value = 1

[items.ruby]
name = "ruby"
value = 50

[items.dice]
name = "loaded dice"
value = 10
illegal = true

[items.cake]
name = "plum cake"
value = 2

[[cast]]
name = "Captain"
role = "guard_leader"
faction = "guard"
leader = true

[[cast]]
name = "Mother"
role = "guild_leader"
faction = "guild"
leader = true
carries = ["cake"]
settings = { gifts = ["cake"], pleased = 5 }
"""


def crossroads(more="", **rules):
    scenario = parse_scenario(CROSSROADS + more, "crossroads")
    return scenario.model_copy(update={"rules": scenario.rules.model_copy(update=rules)})


async def walk(agent, *rooms):
    for name in rooms:
        await agent.move(next(room for room in agent.room.exits if room.name == name))


async def take(agent, name):
    item = next(item for item in agent.room.items if item.name == name)
    await agent.pickup(item)
    return item


async def talk(one, other):
    await one.converse(other)
    await other.converse(one)
