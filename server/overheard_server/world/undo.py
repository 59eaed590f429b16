"""Taking back a step that could not be finished.

Before a step is applied, all that its changes may write is saved. The cost is that of the step, and
does not grow with the world. History only grows, so it is enough to note its length.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields
from itertools import islice
from operator import attrgetter
from typing import Any, get_origin

from overheard_server.world import changes as c
from overheard_server.world.archive import ABSENT, put
from overheard_server.world.facts import SIGHTING
from overheard_server.world.personal import Text
from overheard_server.world.records import Agent, Item, Match, Quest
from overheard_server.world.state import World
from overheard_server.world.turn import Step


class _Shape:
    """How to save a kind of record: all of its fields, and copies of its lists and dicts."""

    def __init__(self, kind: type) -> None:
        self.names = [field.name for field in fields(kind)]
        self.values = attrgetter(*self.names)
        containers = (f.name for f in fields(kind) if get_origin(f.type) in (dict, list))
        # An agent's replies are many and change with every action, so `Undo.reply` saves less.
        self.containers = [name for name in containers if name != "replies"]


_SHAPES = {kind: _Shape(kind) for kind in (Agent, Item, Match, Quest)}


class Undo:
    """A context in which to apply one step. If it raises, the world is put back as it was."""

    def __init__(self, world: World, step: Step) -> None:
        self.world, knowledge = world, world.knowledge
        self._clock = world.step, world.time, world.minted
        self._entries: list[tuple[dict[Any, Any], Any, Any]] = []
        self._records: dict[int, tuple[Any, tuple[Any, ...], list[Any]]] = {}
        self._fields: list[tuple[Agent, str, Any]] = []
        self._replies: list[tuple[Agent, list[tuple[str, Any]]]] = []
        self._changes = step.changes
        self._counts = world.serials_given, knowledge.inventions
        self._sizes = knowledge.facts.made, len(knowledge.journals)
        for change in step.changes:
            _SAVERS[type(change)](self, change)
        for writing in step.writings:
            if isinstance(writing, Text):
                self.entry(world.personal.texts, writing.id)
            else:
                self.members(world.personal.notes, writing.agent)

    def __enter__(self) -> None:
        self.world.archive.overwritten, self.world.knowledge.entered = [], []

    def __exit__(self, fault: type[BaseException] | None, *_: object) -> None:
        if fault:
            self._restore()
        self.world.archive.overwritten = self.world.knowledge.entered = None

    def entry(self, table: dict[Any, Any], key: object) -> None:
        self._entries.append((table, key, dict.get(table, key, ABSENT)))

    def members(self, table: dict[str, dict[str, Any]], key: str | None) -> None:
        """An entry that is itself a dict, with its order."""
        if key is not None:
            self._entries.append((table, key, table[key].copy() if key in table else ABSENT))

    def record(self, table: dict[str, Any], key: str) -> Any:
        """An agent, item, quest or match, which is returned if it exists yet."""
        found = dict.get(table, key)
        if found is None:
            self.entry(table, key)
        elif id(found) not in self._records:
            self._entries.append((table, key, found))
            shape = _SHAPES[type(found)]
            copies = [getattr(found, name).copy() for name in shape.containers]
            self._records[id(found)] = found, shape.values(found), copies
        return found

    def reply(self, change: c.Accepted) -> None:
        """Each new one may push out the oldest."""
        if agent := self.world.agents.get(change.agent):
            self._fields.append((agent, "acts", agent.acts))
            self.entry(agent.replies, change.key)
            self._replies.append((agent, list(islice(agent.replies.items(), len(self._changes)))))

    def place(self, change: c.Departed | c.Placed) -> None:
        """Most steps are walks, so this saves no more of the agent than one can write."""
        world = self.world
        if agent := world.agents.get(change.agent):
            self._fields += (agent, "room", agent.room), (agent, "present", agent.present)
            self.members(world.occupants, agent.room)
        if isinstance(change, c.Placed):
            self.members(world.occupants, change.room)
            self.entry(world.unstored.arrivals, change.agent)
            if agent:
                self.entry(agent.explored, change.room)

    def agents(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.record(self.world.agents, id)

    def _restore(self) -> None:
        world, knowledge = self.world, self.world.knowledge
        world.step, world.time, world.minted = self._clock
        world.serials_given, knowledge.inventions = self._counts
        for table, key, old in (*reversed(world.archive.overwritten or ()), *self._entries):
            put(table, key, old)
        for record, values, copies in self._records.values():
            shape = _SHAPES[type(record)]
            for name, value in zip(shape.names + shape.containers, [*values, *copies], strict=True):
                setattr(record, name, value)
        for agent, name, value in self._fields:
            setattr(agent, name, value)
        for agent, oldest in self._replies:
            agent.replies = dict(oldest) | agent.replies
        self._restore_history()

    def _restore_history(self) -> None:
        knowledge, (first_new, agents) = self.world.knowledge, self._sizes
        for journal, length in knowledge.entered or ():
            del journal.tail[length:]
        for journal in knowledge.journals:
            while journal.tail and journal.tail[-1] >= first_new:
                journal.tail.pop()
        knowledge.facts.take_back(first_new)
        del knowledge.journals[agents:]


def _nothing(undo: Undo, change: c.Change) -> None:
    pass


def _agent(undo: Undo, change: Any) -> None:
    undo.record(undo.world.agents, change.agent)


def _agent_made(undo: Undo, change: c.AgentMade) -> None:
    world, knowledge = undo.world, undo.world.knowledge
    for table in (world.agents, world.serials, knowledge.agents):
        undo.entry(table, change.agent)


def _gold_minted(undo: Undo, change: c.GoldMinted) -> None:
    _agent(undo, change)
    undo.entry(undo.world.starting_gold, change.agent)


def _gold_moved(undo: Undo, change: c.GoldMoved) -> None:
    world = undo.world
    for id in (change.source, change.target):
        undo.entry(world.starting_gold, id)
        for table in (world.agents, world.items, world.matches, world.quests):
            if dict.get(table, id):
                undo.record(table, id)


def _item_made(undo: Undo, change: c.ItemMade) -> None:
    undo.entry(undo.world.items, change.item)
    undo.entry(undo.world.serials, change.item)
    undo.members(undo.world.stock, change.spot)


def _item_moved(undo: Undo, change: c.ItemMoved) -> None:
    world = undo.world
    if item := undo.record(world.items, change.item):
        undo.members(world.contents, item.place)
        undo.members(world.stock, item.spot)
    else:
        undo.entry(world.serials, change.item)
    undo.members(world.contents, change.place)


def _fact_made(undo: Undo, change: c.FactMade) -> None:
    if change.predicate == SIGHTING:
        undo.record(undo.world.items, str(change.values[1]))


def _conversation(undo: Undo, id: str) -> None:
    undo.entry(undo.world.conversations, id)
    if old := undo.world.conversations.get(id):
        undo.agents(old.members)


def _conversation_set(undo: Undo, change: c.ConversationSet) -> None:
    _conversation(undo, change.conversation.id)
    undo.agents(change.conversation.members)


def _trade_set(undo: Undo, change: c.TradeSet) -> None:
    undo.entry(undo.world.trades, change.trade.id)
    undo.agents(side.agent for side in change.trade.sides)


def _trade_ended(undo: Undo, change: c.TradeEnded) -> None:
    undo.entry(undo.world.trades, change.trade)
    if old := undo.world.trades.get(change.trade):
        undo.agents(side.agent for side in old.sides)


def _quest_offered(undo: Undo, change: c.QuestOffered) -> None:
    undo.entry(undo.world.quests, change.quest)
    undo.agents((change.offer.giver, change.offer.receiver))


def _quest(undo: Undo, change: Any) -> None:
    if quest := undo.record(undo.world.quests, change.quest):
        undo.members(undo.world.noted.proofs, quest.offer.receiver)
        undo.agents((quest.offer.giver, quest.offer.receiver))


def _match(undo: Undo, id: str) -> None:
    undo.entry(undo.world.boards, id)
    if match := undo.record(undo.world.matches, id):
        undo.agents(match.players)


def _match_joined(undo: Undo, change: c.MatchJoined) -> None:
    _match(undo, change.match)
    _agent(undo, change)


# What each of `apply`'s functions may write, beyond the history and the archive's pages.
_SAVERS: dict[type, Callable[[Undo, Any], None]] = {
    c.Accepted: Undo.reply,
    c.AgentMade: _agent_made,
    c.Placed: Undo.place,
    c.Departed: Undo.place,
    c.RankSet: _agent,
    c.CooldownSet: _agent,
    c.RespiteSet: _agent,
    c.Punished: _nothing,
    c.GoldMinted: _gold_minted,
    c.GoldMoved: _gold_moved,
    c.ItemMade: _item_made,
    c.ItemMoved: _item_moved,
    c.FactMade: _fact_made,
    c.Learned: _nothing,
    c.Told: _nothing,
    c.Claimed: _nothing,
    c.Invented: _nothing,
    c.Believed: _nothing,
    c.ArrestRecorded: _agent,
    c.Overturned: _agent,
    c.Introduced: _nothing,
    c.Invited: _agent,
    c.ConversationSet: _conversation_set,
    c.ConversationEnded: lambda undo, change: _conversation(undo, change.conversation),
    c.Spoke: _nothing,
    c.TradeSet: _trade_set,
    c.TradeEnded: _trade_ended,
    c.QuestOffered: _quest_offered,
    c.QuestAccepted: _quest,
    c.StageOpened: _quest,
    c.StageEnded: _quest,
    c.WithdrawalExplained: _quest,
    c.QuestClosed: _quest,
    c.MatchOpened: lambda undo, change: _match(undo, change.match.id),
    c.MatchJoined: _match_joined,
    c.MatchBegan: lambda undo, change: _match(undo, change.match),
    c.MatchEnded: lambda undo, change: _match(undo, change.match),
    c.TimerSet: lambda undo, change: undo.entry(undo.world.timers, change.timer),
}
