"""A world as plain data, for a quick start.

A snapshot is the live state, which replaces the one before, and a chapter: the facts, copies,
finished quests and vanished items since then. Chapters are only ever added.
"""

from dataclasses import dataclass, field
from itertools import islice

from overheard_client.protocol.messages import Term
from overheard_server.world.knowledge import Copy
from overheard_server.world.records import Agent, Conversation, Item, Match, Quest, Trade
from overheard_server.world.state import World


@dataclass(slots=True)
class LiveState:
    """`met` maps "agent:page" to bits in hexadecimal, over the rooms and then the `serials`."""

    step: int
    time: float
    minted: int
    agents: list[Agent]
    items: list[Item]
    conversations: list[Conversation]
    trades: list[Trade]
    quests: list[Quest]
    timers: dict[str, float]
    met: dict[str, str]
    occupants: dict[str, list[str]]
    matches: list[Match] = field(default_factory=list)


@dataclass(slots=True)
class Chapter:
    """What followed step `after`. Agents and facts go by their order of creation here."""

    after: int
    serials: list[str]
    facts: list[tuple[str, int, str, list[Term], list[tuple[int, list[int]]]]]
    copies: list[tuple[int, int, int, str | None, float | None, int]]
    journals: list[list[int]]
    items: list[Item]
    quests: list[Quest]


class Bookmark:
    """How much of a world's history its chapters already hold."""

    def __init__(self, world: World) -> None:
        self.step = world.step
        self.serials = len(world.serials)
        self.facts = len(world.knowledge.facts)
        self.journals = [len(journal) for journal in world.knowledge.journals]
        world.knowledge.unsaved.clear()
        world.retired.clear()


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
        met={
            f"{agent}:{page}": f"{bits:x}"
            for page, met in world.met.items()
            for agent, bits in met.items()
        },
        occupants={room: list(here) for room, here in world.occupants.items() if here},
        matches=list(world.matches.values()),
    )


def chapter_since(world: World, mark: Bookmark) -> Chapter:
    knowledge = world.knowledge
    copies = []
    for fact, agent in knowledge.unsaved:
        copy = (knowledge.facts[fact].later or {})[agent]
        copies.append((fact, agent, copy.mask, copy.source, copy.seen, copy.position))
    starts = mark.journals + [0] * (len(knowledge.journals) - len(mark.journals))
    return Chapter(
        after=mark.step,
        serials=list(islice(world.serials, mark.serials, None)),
        facts=[
            (
                fact.id,
                fact.step,
                fact.predicate.name,
                list(fact.values),
                [(mask, agents.tolist()) for mask, agents in fact.witnesses],
            )
            for fact in knowledge.facts[mark.facts :]
        ],
        copies=copies,
        journals=[
            journal[start:].tolist()
            for journal, start in zip(knowledge.journals, starts, strict=True)
        ],
        items=[world.items[id] for id in world.retired if id in world.items],
        quests=[world.quests[id] for id in world.retired if id in world.quests],
    )


def restore_state(world: World, state: LiveState) -> None:
    """Fill a new world. Its chapters come after this, in order."""
    world.step, world.time, world.minted = state.step, state.time, state.minted
    world.conversations = {talk.id: talk for talk in state.conversations}
    world.trades = {trade.id: trade for trade in state.trades}
    world.quests = {quest.id: quest for quest in state.quests}
    world.matches = {match.id: match for match in state.matches}
    world.timers = state.timers
    for key, bits in state.met.items():
        id, _, page = key.partition(":")
        world.met.setdefault(int(page or 0), {})[id] = int(bits, 16)
    world.occupants.update({room: dict.fromkeys(here) for room, here in state.occupants.items()})
    for agent in state.agents:
        world.agents[agent.id] = agent
        world.knowledge.enrol(agent.id)
    for item in state.items:
        world.items[item.id] = item
        world.contents[str(item.place)][item.id] = None
        if item.spot:
            world.stock[item.spot][item.id] = None


def restore_chapter(world: World, chapter: Chapter) -> None:
    knowledge = world.knowledge
    for id in chapter.serials:
        world.serials[id] = len(world.serials)
    for id, step, predicate, values, witnesses in chapter.facts:
        knowledge.shelve(id, step, world.predicates[predicate], values, witnesses)
    for number, agent, mask, source, seen, position in chapter.copies:
        fact = knowledge.facts[number]
        fact.later = fact.later or {}
        fact.later[agent] = Copy(mask, source, seen, position)
    for journal, entries in zip(knowledge.journals, chapter.journals, strict=False):
        journal.extend(entries)
    world.items.update({item.id: item for item in chapter.items})
    world.quests.update({quest.id: quest for quest in chapter.quests})
