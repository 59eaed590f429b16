"""The steps that no action asks for: a world's first, and people joining, leaving and returning."""

from itertools import chain

from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.strings import name_key
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.ids_and_dice import derive_id
from overheard_server.world.rules.leaving import leave_company
from overheard_server.world.rules.loans import is_lent
from overheard_server.world.rules.movement import arrive
from overheard_server.world.rules.quest_endings import call_off
from overheard_server.world.rules.transfers import make_item
from overheard_server.world.state import World
from overheard_server.world.turn import Step


def genesis(world: World) -> Step:
    """Make the cast, who are away until their bots join, and stock the town."""
    step = Step(world, 0.0, "genesis", ("genesis",))
    index, rules = world.index, world.rules
    for number, member in enumerate(world.scenario.cast):
        id = index.cast_ids[number]
        room = index.room_ids[member.room] if member.room else _home(world, member.faction, 0)
        powers = list(dict.fromkeys([*_powers(world, member.faction), *member.powers]))
        rank, gold = (
            (rules.top_rank, rules.stipend) if member.leader else (member.rank, member.gold)
        )
        step.add(
            c.AgentMade(id, room, member.faction, member.leader, number, powers, rank),
            c.GoldMinted(id, gold, "cast"),
        )
    for spot, (place, sort) in index.spots.items():
        make_item(step, sort, place, spot)
    return step


def find_faction(world: World, wanted: str | None) -> str | None:
    """The faction with this id or name."""
    factions = world.scenario.factions
    if wanted is None:
        return None
    for key, faction in factions.items():
        if name_key(wanted) in (key, name_key(faction.name)):
            return key
    choice = world.catalogue.listed(factions, "or")
    raise Refused(
        "unknown_faction", Message("refusal-unknown-faction", factions=choice, count=len(factions))
    )


def newcomer(world: World, now: float, faction: str | None) -> tuple[str, Step]:
    """Make a character, in a faction picked by chance if it chose none."""
    number = len(world.agents)
    id = derive_id(world.key, "a", number)
    step = Step(world, now, "join", ("join", id))
    if faction is None and (factions := list(world.scenario.factions)):
        faction = factions[int(step.roll("faction") * len(factions))]
    room = _home(world, faction, number)
    step.add(
        c.AgentMade(id, room, faction, False, None, _powers(world, faction), 0),
        c.GoldMinted(id, world.rules.starting_gold, "newcomer", starting=True),
    )
    arrive(step, id, room)
    return id, step


def come_back(world: World, now: float, agent: str) -> Step:
    step = Step(world, now, "return", ())
    arrive(step, agent, world.agents[agent].room)
    return step


def go_away(world: World, now: float, agent: str) -> Step:
    step = Step(world, now, "depart", ())
    leave_company(step, world.agents[agent])
    step.add(c.Departed(agent))
    return step


def banish(world: World, now: float, agent: str) -> Step:
    """A banned character's quests end, and whatever it has of the town's is overdue at once."""
    step, banned = Step(world, now, "ban", ("ban", agent, world.step)), world.agents[agent]
    for quest in map(world.quests.__getitem__, banned.open_quests):
        if quest.offer.giver == agent:
            call_off(step, quest, "withdrawn")
        else:
            call_off(step, quest, "abandoned" if quest.status == "active" else "declined")
    lent = [item for item in world.belongings(banned) if is_lent(world, item)]
    step.add(*(c.TimerSet(f"loan:{item.id}", now) for item in lent))
    return step


def catch_up(world: World, now: float) -> Step:
    """A store may hold items that were carried off with no clock running. This starts theirs."""
    step, seconds = Step(world, now, "catch_up", ()), world.rules.loan_seconds
    for id in chain.from_iterable(world.stock.values()):
        if seconds and is_lent(world, world.items[id]) and f"loan:{id}" not in world.timers:
            step.add(c.TimerSet(f"loan:{id}", step.after(seconds)))
    return step


def _home(world: World, faction: str | None, number: int) -> str:
    if faction is not None:
        return world.index.headquarters[faction]
    starts = world.scenario.start_rooms()
    return world.index.room_ids[starts[number % len(starts)]]


def _powers(world: World, faction: str | None) -> list[str]:
    return [] if faction is None else list(world.scenario.factions[faction].powers)
