"""A world as plain data, for a quick start.

A snapshot is the live state, which replaces the one before, and a chapter: the facts, copies,
finished quests and vanished items since then. Chapters are only ever added.
"""

import sys
from array import array
from dataclasses import dataclass, field
from itertools import count, islice

from overheard_client.protocol.messages import Term
from overheard_server.world.facts import Copy, Witnesses
from overheard_server.world.knowledge import LATER, Knowledge
from overheard_server.world.records import Agent, Conversation, Item, Match, Quest, Trade
from overheard_server.world.state import Noted, World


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
    starting_gold: dict[str, int] = field(default_factory=dict)
    noted: Noted = field(default_factory=Noted)


@dataclass(slots=True)
class Chapter:
    """What followed step `after`. The bytes are the world's own, and the numbers little-endian.

    `facts` and `ends` continue the `FactStore`, `copies` the later copies, and `journals` each
    agent's journal in turn, by as many entries as `lengths` says.
    """

    after: int
    serials: list[str]
    items: list[Item]
    quests: list[Quest]
    ids: list[str]
    lengths: list[int]
    facts: bytes = b""
    ends: bytes = b""
    copies: bytes = b""
    journals: bytes = b""
    # In a world with lies, the entries of `Knowledge` that are new or have changed.
    testimony: list[tuple[int, str]] = field(default_factory=list)
    inventions: list[tuple[int, str]] = field(default_factory=list)


@dataclass(slots=True)
class PlainChapter:
    """A chapter as formats 0001 and 0002 wrote it. Agents and facts go by their numbers."""

    after: int
    serials: list[str]
    facts: list[tuple[str, int, str, list[Term], Witnesses]]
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
        self.copies = len(world.knowledge.later)
        self.journals = [len(journal) for journal in world.knowledge.journals]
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
        starting_gold=world.starting_gold,
        noted=world.noted,
    )


def chapter_since(world: World, mark: Bookmark) -> Chapter:
    knowledge, facts = world.knowledge, world.knowledge.facts
    starts = mark.journals + [0] * (len(knowledge.journals) - len(mark.journals))
    entries = [journal[start:] for journal, start in zip(knowledge.journals, starts, strict=True)]
    return Chapter(
        after=mark.step,
        serials=_keys_after(world.serials, mark.serials),
        items=[world.items[id] for id in world.retired if id in world.items],
        quests=[world.quests[id] for id in world.retired if id in world.quests],
        ids=_keys_after(facts.numbers, mark.facts),
        lengths=[len(added) for added in entries],
        facts=bytes(facts.packed[facts.ends[mark.facts] :]),
        ends=_little_endian(facts.ends[mark.facts + 1 :]).tobytes(),
        copies=bytes(knowledge.later[mark.copies :]),
        journals=b"".join(map(_little_endian, entries)),
        testimony=_testimony_since(knowledge, mark),
        inventions=[it for it in knowledge.inventions.items() if it[0] >= mark.facts],
    )


def _testimony_since(knowledge: Knowledge, mark: Bookmark) -> list[tuple[int, str]]:
    if not knowledge.testimony:
        return []
    keys = dict.fromkeys(row[0] for row in LATER.iter_unpack(knowledge.later[mark.copies :]))
    return [(key, knowledge.testimony[key].decode()) for key in keys if key in knowledge.testimony]


def _keys_after(table: dict[str, int], older: int) -> list[str]:
    """From the end, so that the cost does not grow with what came before."""
    return list(islice(reversed(table), len(table) - older))[::-1]


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def restore_state(world: World, state: LiveState) -> None:
    """Fill a new world. Its chapters come after this, in order."""
    world.step, world.time, world.minted = state.step, state.time, state.minted
    world.conversations = {talk.id: talk for talk in state.conversations}
    world.trades = {trade.id: trade for trade in state.trades}
    world.quests = {quest.id: quest for quest in state.quests}
    world.matches = {match.id: match for match in state.matches}
    world.timers, world.starting_gold, world.noted = state.timers, state.starting_gold, state.noted
    for key, bits in state.met.items():
        id, _, page = key.partition(":")
        world.met[int(page or 0)][id] = int(bits, 16)
    world.occupants.update({room: dict.fromkeys(here) for room, here in state.occupants.items()})
    for agent in state.agents:
        world.agents[agent.id] = agent
        world.knowledge.add_agent(agent.id)
    for item in state.items:
        world.items[item.id] = item
        world.contents[str(item.place)][item.id] = None
        if item.spot and not item.keepsake:
            world.stock[item.spot][item.id] = None


def restore_chapter(world: World, chapter: Chapter | PlainChapter) -> None:
    world.serials.update(zip(chapter.serials, count(len(world.serials))))
    world.items.update({item.id: item for item in chapter.items})
    world.quests.update({quest.id: quest for quest in chapter.quests})
    if isinstance(chapter, Chapter):
        _restore_packed(world.knowledge, chapter)
    else:
        _restore_plain(world.knowledge, chapter)


def _restore_packed(knowledge: Knowledge, chapter: Chapter) -> None:
    facts = knowledge.facts
    facts.numbers.update(zip(chapter.ids, count(len(facts))))
    facts.packed += chapter.facts
    facts.ends += _little_endian(array("Q", chapter.ends))
    keys = _little_endian(array("Q", chapter.copies))[:: LATER.size // 8]
    knowledge.latest.update(zip(keys, count(len(knowledge.later), LATER.size)))
    knowledge.later += chapter.copies
    knowledge.testimony.update((key, text.encode()) for key, text in chapter.testimony)
    knowledge.inventions.update(chapter.inventions)
    entries, start = _little_endian(array("I", chapter.journals)), 0
    for journal, length in zip(knowledge.journals, chapter.lengths, strict=False):
        journal += entries[start : start + length]
        start += length


def _restore_plain(knowledge: Knowledge, chapter: PlainChapter) -> None:
    for fact in chapter.facts:
        knowledge.facts.add(*fact)
    for number, agent, mask, source, seen, position in chapter.copies:
        knowledge.keep(number, agent, Copy(mask, source, seen, position))
    for journal, entries in zip(knowledge.journals, chapter.journals, strict=False):
        journal.extend(entries)
