"""What a rule works with. It reads the world as it was, and collects the changes to make."""

from collections.abc import Iterable, Mapping
from math import ceil
from typing import Any, Literal

from overheard_client.protocol.messages import FactCopy, Term, Version
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.facts import Predicate
from overheard_server.world.ids_and_dice import derive_id, roll
from overheard_server.world.personal import Note, Text, mentions
from overheard_server.world.records import Agent, Conversation, Item, Trade
from overheard_server.world.state import World


class Step:
    """One step in the making. `event` tells it from every other, and seeds its ids and dice."""

    def __init__(self, world: World, now: float, cause: str, event: tuple[object, ...]) -> None:
        self.world = world
        self.rules = world.rules
        self.now = now
        self.cause = cause
        self.changes: list[c.Change] = []
        self.writings: list[Text | Note] = []
        self._event = event
        self._ids = 0

    def add(self, *changes: c.Change) -> None:
        self.changes += changes

    def new_id(self, prefix: str) -> str:
        self._ids += 1
        return derive_id(self.world.key, prefix, *self._event, self._ids)

    def roll(self, *about: object) -> float:
        """A number in [0, 1), the same whenever this step asks `about` the same thing."""
        return roll(self.world.key, *self._event, *about)

    def after(self, seconds: float) -> float:
        return round(self.now + seconds, 3)

    def everyone(self, room: str) -> list[str]:
        return list(self.world.occupants[room])

    def record(
        self,
        predicate: str,
        witnesses: Iterable[str],
        glimpses: Mapping[str, Iterable[str]] | None = None,
        /,
        **terms: Term,
    ) -> str:
        """Make a fact, and return its id. Terms left out are null.

        `witnesses` see all of it. `glimpses` gives, for others, the terms that each one missed.
        """
        declared = self.world.predicates[predicate]
        if not terms.keys() <= declared.kinds.keys():
            raise TypeError(f"{predicate} has no term {min(terms.keys() - declared.kinds)!r}")
        terms["time"] = self.now
        if declared.quotes and "said" not in terms:
            terms["said"] = self._last_said(terms.get("fact"))
        fact, values = self.new_id("f"), list(map(terms.get, declared.kinds))
        groups = _by_mask(declared, witnesses, glimpses)
        self.changes.append(c.FactMade(fact, predicate, values, groups))
        return fact

    def _last_said(self, fact: Term) -> Version | None:
        claims = (change for change in reversed(self.changes) if isinstance(change, c.Claimed))
        return next((it.versions[-1][1] for it in claims if it.versions[-1][0] == fact), None)

    def conversation_of(self, agent: str) -> Conversation | None:
        """The agent's conversation, as this step's changes so far leave it."""
        current = self.world.conversations.get(self.world.agents[agent].conversation or "")
        for change in self.changes:
            if isinstance(change, c.ConversationSet):
                if agent in change.conversation.members:
                    current = change.conversation
                elif current and current.id == change.conversation.id:
                    current = None
            elif current and change == c.ConversationEnded(current.id):
                current = None
        return current

    def trade_of(self, agent: str) -> Trade | None:
        trade = self.world.trades.get(self.world.agents[agent].trade or "")
        return None if trade is None or c.TradeEnded(trade.id) in self.changes else trade

    def is_locked(self, item: Item) -> bool:
        trade = self.trade_of(item.place) if item.place in self.world.agents else None
        return trade is not None and any(item.id in side.items for side in trade.sides)


class Turn(Step):
    """A step that an agent takes.

    Its checks refuse only for reasons that the agent can see, and in the same words whether a
    thing is out of its sight or does not exist. A rule that keeps to them cannot leak.
    """

    def __init__(self, world: World, now: float, cause: str, me: Agent) -> None:
        super().__init__(world, now, cause, (me.id, me.acts))
        self.me = me
        self.reply: dict[str, Any] = {}

    def person(self, id: str) -> Agent:
        """Somebody else in this room."""
        if id == self.me.id:
            raise Refused("not_yourself", Message("refusal-not-yourself"))
        if id not in self.world.occupants[self.me.room]:
            raise Refused("not_here", Message("refusal-person-not-here"))
        return self.world.agents[id]

    def conversation(self) -> Conversation:
        if self.me.conversation is None:
            raise Refused("not_talking", Message("refusal-not-talking"))
        return self.world.conversations[self.me.conversation]

    def listeners(self) -> list[str]:
        return [member for member in self.conversation().members if member != self.me.id]

    def partner(self, id: str) -> Agent:
        """Somebody else in this agent's conversation."""
        person = self.person(id)
        if self.me.conversation is None or person.conversation != self.me.conversation:
            raise Refused(
                "not_talking", Message("refusal-talk-first", person=self.world.phrase(id))
            )
        return person

    def floor_item(self, id: str) -> Item:
        if id not in self.world.contents.get(self.me.room, ()):
            raise Refused("not_here", Message("refusal-item-not-here"))
        return self.world.items[id]

    def own_item(self, id: str, *, even_if_locked: bool = False) -> Item:
        if id not in self.world.contents.get(self.me.id, ()):
            raise Refused("not_carried", Message("refusal-not-carried"))
        item = self.world.items[id]
        if not even_if_locked and self.is_locked(item):
            raise Refused("locked", Message("refusal-item-locked", item=self.world.phrase(id)))
        return item

    def afford(self, gold: int) -> None:
        if gold > self.me.gold:
            raise Refused("not_enough_gold", Message("refusal-cannot-afford", gold=self.me.gold))
        trade = self.trade_of(self.me.id)
        if trade and gold > self.me.gold - trade.sides_for(self.me.id)[0].gold:
            raise Refused("locked", Message("refusal-money-locked"))

    def known_fact(self, id: str) -> FactCopy:
        copy = self.world.knowledge.copy(self.me.id, id)
        if copy is None:
            raise Refused("unknown_fact", Message("refusal-unknown-fact"))
        return copy

    def heard_of(self, id: object, kind: str | None = None) -> None:
        """Check that this is a person, item or room (or just `kind`) that the agent has met."""
        world = self.world
        tables = {"agent": world.agents, "item": world.items, "room": world.occupants}
        met = isinstance(id, str) and world.has_met(self.me.id, id)
        if not met or (kind and id not in tables[kind]):  # type: ignore[operator]
            raise Refused("unknown_reference", Message("refusal-never-heard", kind=kind or "other"))

    def need_power(self, power: str, complaint: str | Message) -> None:
        if power not in self.me.powers:
            raise Refused("not_allowed", complaint)

    def need_freedom(self) -> None:
        """Check that the agent is not being questioned."""
        talk = self.conversation_of(self.me.id)
        if talk and talk.officer not in (None, self.me.id):
            raise Refused(
                "held",
                Message("refusal-being-questioned", officer=self.world.name(str(talk.officer))),
            )

    def need_liberty(self) -> None:
        """Check that the agent is neither being questioned nor in the cells."""
        if self.me.conversation or self.changes:
            self.need_freedom()
        if (wait := self.me.cooldowns.get("held", 0) - self.now) > 0:
            raise Refused("held", Message("refusal-held", seconds=ceil(wait)), wait)

    def cool_down(self, name: str, seconds: float) -> None:
        """Refuse if this cooldown is running, and start it otherwise."""
        if (wait := self.me.cooldowns.get(name, 0) - self.now) > 0:
            raise Refused("cooling_down", Message("refusal-too-soon", seconds=ceil(wait)), wait)
        self.add(c.CooldownSet(self.me.id, name, self.after(seconds)))

    def write(self, text: str, use: Literal["speech", "quest"], readers: list[str]) -> str:
        """Keep a text where it can be erased, and return its id."""
        if named := mentions(text):
            for id in named:
                self.heard_of(id)
            self.add(c.Introduced(readers, named))
        writing = Text(self.new_id("t"), self.me.id, use, text)
        self.writings.append(writing)
        return writing.id


def _by_mask(
    predicate: Predicate, witnesses: Iterable[str], glimpses: Mapping[str, Iterable[str]] | None
) -> list[tuple[int, list[str]]]:
    whole = dict.fromkeys(witnesses, 0)
    if not glimpses:
        return [(0, list(whole))] if whole else []
    masks = {agent: predicate.mask(missed) for agent, missed in glimpses.items()} | whole
    groups: dict[int, list[str]] = {}
    for agent, mask in masks.items():
        groups.setdefault(mask, []).append(agent)
    return list(groups.items())
