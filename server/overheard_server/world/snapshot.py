"""A world as plain data, for a quick start.

A snapshot is the live state, which replaces the one before, and the archive's pages that have
changed since then. Neither grows with the world's age.
"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

from overheard_server.world import fact_store
from overheard_server.world.personal import text_ids
from overheard_server.world.records import Agent, Conversation, Item, Match, Quest, Trade
from overheard_server.world.retired import Retired, could_be_retired
from overheard_server.world.state import Noted, World, met_page


@dataclass(slots=True)
class LiveState:
    """Who and what is where."""

    step: int
    time: float
    minted: int
    agents: list[Agent]
    items: list[Item]
    conversations: list[Conversation]
    trades: list[Trade]
    quests: list[Quest]
    timers: dict[str, float]
    occupants: dict[str, list[str]]
    matches: list[Match]
    starting_gold: dict[str, int]
    noted: Noted


@dataclass(slots=True)
class Snapshot:
    """`gone` and `ended` are not retired yet. A journal is how many it has filed, and its tail."""

    live: LiveState
    gone: list[Item]
    ended: list[Quest]
    serials: dict[str, int]
    serials_given: int
    facts: int
    inventions: int
    journals: list[tuple[int, list[int]]]


def live_state(world: World) -> LiveState:
    """It shares records with the world, so encode it before the next step."""
    open_quests = {id: None for agent in world.agents.values() for id in agent.open_quests}
    return LiveState(
        step=world.step,
        time=world.time,
        minted=world.minted,
        agents=list(world.agents.values()),
        items=[world.items[id] for held in world.contents.values() for id in held],
        conversations=list(world.conversations.values()),
        trades=list(world.trades.values()),
        quests=[world.quests[id] for id in open_quests],
        timers=world.timers,
        occupants={room: list(here) for room, here in world.occupants.items() if here},
        matches=list(world.matches.values()),
        starting_gold=world.starting_gold,
        noted=world.noted,
    )


def take(world: World) -> Snapshot:
    """Move what is over into the archive, and return the rest."""
    _retire(world)
    knowledge = world.knowledge
    for journal in knowledge.journals:
        journal.file_whole_pages()
    return Snapshot(
        live_state(world),
        [item for item in world.items.values() if item.place is None],
        [quest for quest in world.quests.values() if quest.end_reason],
        world.serials,
        world.serials_given,
        len(knowledge.facts),
        knowledge.inventions,
        [(journal.filed, journal.tail.tolist()) for journal in knowledge.journals],
    )


def _retire(world: World) -> None:
    for id, item in list(world.items.items()):
        if item.place is None and could_be_retired(id, "i"):
            world.archive.add(f"id:{id}", Retired(world.items.pop(id), world.serials.pop(id, None)))
    for id, quest in list(world.quests.items()):
        if not world.is_listed(quest) and could_be_retired(id, "q"):
            world.archive.add(f"id:{id}", Retired(quest=world.quests.pop(id)))
    # Each quest has had an escrow.
    for place in [place for place, held in world.contents.items() if not held]:
        del world.contents[place]


def restore_state(world: World, state: LiveState) -> None:
    """Fill a new world."""
    world.step, world.time, world.minted = state.step, state.time, state.minted
    world.conversations = {talk.id: talk for talk in state.conversations}
    world.trades = {trade.id: trade for trade in state.trades}
    world.quests.update((quest.id, quest) for quest in state.quests)
    world.matches = {match.id: match for match in state.matches}
    world.timers, world.starting_gold, world.noted = state.timers, state.starting_gold, state.noted
    world.occupants.update({room: dict.fromkeys(here) for room, here in state.occupants.items()})
    for agent in state.agents:
        world.agents[agent.id] = agent
        world.knowledge.add_agent(agent.id)
    for item in state.items:
        world.items[item.id] = item
        world.contents[str(item.place)][item.id] = None
        if item.spot and not item.keepsake:
            world.stock[item.spot][item.id] = None


def restore(world: World, snapshot: Snapshot) -> None:
    """Its history is in the store, so give the world's archive a `read`."""
    restore_state(world, snapshot.live)
    world.items.update((item.id, item) for item in snapshot.gone)
    world.quests.update((quest.id, quest) for quest in snapshot.ended)
    world.serials, world.serials_given = snapshot.serials, snapshot.serials_given
    knowledge, world.archive.is_whole = world.knowledge, False
    knowledge.facts.made, knowledge.inventions = snapshot.facts, snapshot.inventions
    for journal, (filed, tail) in zip(knowledge.journals, snapshot.journals, strict=True):
        journal.filed, journal.tail = filed, array("I", tail)


def facts_in_use(world: World) -> Iterator[str]:
    """Those that a timer, a departure or a step into a room may read, and so must not wait for."""
    yield from (item.sighting for item in world.items.values() if item.sighting)
    for talk in world.conversations.values():
        yield from talk.facts
    for quest in (it for it in world.quests.values() if not it.end_reason):
        offer = quest.offer
        yield from filter(None, [offer.reason, *offer.leads, *(it.fact for it in quest.path)])
        yield from (lead for stage in offer.stages for lead in stage.leads)


def pages_in_use(world: World) -> set[str]:
    facts, serials = world.knowledge.facts, [*world.serials.values(), world.serials_given - 1]
    names = facts.pages_in_memory(facts_in_use(world)) | set(map(met_page, serials))
    return names | ({fact_store.page_name(len(facts) - 1)} if facts else set())


def texts_in_use(world: World) -> set[str]:
    return {id for quest in world.quests.values() for id in text_ids(quest) if id}
