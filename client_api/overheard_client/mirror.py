"""What an agent sees and knows, kept current by the server's updates."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar, cast, overload

from overheard_client.conversations import Conversation, Speech, as_asked, read_conversation
from overheard_client.events import Callback, EventName, Events
from overheard_client.facts import Account, Fact, Revision, taken_back
from overheard_client.matches import Match
from overheard_client.memory import Memory
from overheard_client.protocol import messages as m
from overheard_client.protocol.accounts import version_of
from overheard_client.protocol.matcher import Items
from overheard_client.protocol.refusals import Refused
from overheard_client.queries import Facts
from overheard_client.quests import Quest
from overheard_client.things import Item, Person, Room, Station, Thing
from overheard_client.trades import Trade, read_trade

C = TypeVar("C", bound=Callback)
T = TypeVar("T", bound=Thing)
_ENDED_QUESTS_KEPT = 200
# No fewer than the ended quests that a view lists.
_FORGOTTEN_QUESTS_KEPT = 20
# The events that an update causes. They are fired once all of it has been applied.
_EventList = list[tuple[EventName, object]]


class Mirror(Person):
    """The agent is a Person too, so `fact.target == me` works."""

    room: Room

    def __init__(self, about: m.About, view: m.View) -> None:
        super().__init__(view["agent"], view["names"][view["agent"]])
        self.about = about
        self.powers = view["powers"]
        self.gold = 0
        self.inventory: list[Item] = []
        self.cooldowns: dict[str, float] = {}
        self.map: list[Room] = []
        self.groups: list[list[Person]] = []
        self.invitations: list[Person] = []
        self.invited: Person | None = None
        self.conversation: Conversation | None = None
        self.trade: Trade | None = None
        self.matches: list[Match] = []
        self.notes: dict[str, str] = {}
        self.paused = False
        self.ended: Refused | None = None

        self._memory = Memory(about, self.id)
        self.catalogue = self._memory.catalogue
        self.laws = self._memory.laws
        self._memory.things[self.id] = self
        self._events = Events(self.name)
        self._loop = asyncio.get_running_loop()
        self._quests: dict[str, Quest] = {}
        self._open: dict[str, Quest] = {}
        # A rejoin lists the last that ended, which must not end a second time.
        self._forgotten: deque[str] = deque(maxlen=_FORGOTTEN_QUESTS_KEPT)
        # `room.people` by id, since in a crowd somebody comes or goes with nearly every update.
        self._present: dict[str, Person] = {}
        self._cursor = 0
        self._earlier = view["earlier"]
        self.facts = Facts(self._memory)
        self._apply(cast(m.Update, view))

    @property
    def now(self) -> float:
        """The world's clock, in seconds."""
        return self._clock if self.paused else self._loop.time() + self._clock_offset

    @property
    def quests(self) -> list[Quest]:
        """Those given and received, oldest first, with the latest that are over."""
        return list(self._quests.values())

    @property
    def open_quests(self) -> list[Quest]:
        return list(self._open.values())

    @property
    def known_items(self) -> Items:
        """For calling the matcher on a copy that is not among `facts`."""
        return self._memory

    @property
    def match(self) -> Match | None:
        """The one of the room's `matches` that this agent is in."""
        return next((match for match in self.matches if self in match.players), None)

    @overload
    def find(self, id_or_name: str) -> Person | Item | Room | None: ...
    @overload
    def find(self, id_or_name: str, kind: type[T]) -> T | None: ...
    def find(self, id_or_name: str, kind: type[Thing] = Thing) -> Thing | None:
        """Something that the agent has heard of. Give a `kind`: a player can take any name."""
        things, name = self._memory.things, id_or_name.lower()
        if thing := things.get(id_or_name):
            return thing if isinstance(thing, kind) else None
        for thing in things.values() if name else ():
            if isinstance(thing, kind) and thing.name.lower() == name:
                return thing
        return None

    def heard_of(self, kind: type[T]) -> list[T]:
        """Every person, item or room that the agent has heard of."""
        return [thing for thing in self._memory.things.values() if isinstance(thing, kind)]

    def talking_to(self, person: Person) -> bool:
        return self.conversation is not None and person in self.conversation.others

    def as_said(self, telling: m.Telling) -> Fact:
        """One of an update's `told`, with only the terms that its speaker gave."""
        return self._memory.as_said(telling["facts"])

    def forget(self, facts: Iterable[Fact] = (), quests: Iterable[Quest] = ()) -> None:
        """Drop these from the mirror, but for open quests and facts that others cite.

        The agent still knows them, and is sent a fact again whenever it comes up.
        """
        if facts := list(facts):
            lying = (item for room in self.map for item in room.items)
            self._memory.forget(facts, (*self.inventory, *lying))
        for quest in quests:
            if not quest.open and quest.id in self._quests:
                del self._quests[quest.id]
                self._forgotten.append(quest.id)

    def cooldown(self, name: str) -> float:
        """Seconds until the action of this name, or "held", is over."""
        return max(self.cooldowns.get(name, 0) - self.now, 0)

    @overload
    def on(self, event: EventName) -> Callable[[C], C]: ...
    @overload
    def on(self, event: EventName, callback: C) -> C: ...
    def on(self, event: EventName, callback: C | None = None) -> C | Callable[[C], C]:
        """Call a function, plain or async, with each such event. It is also a decorator."""
        if callback is None:
            return lambda function: self.on(event, function)
        self._events.add(event, callback)
        return callback

    def off(self, event: EventName, callback: Callback) -> None:
        self._events.remove(event, callback)

    async def until(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        """Wait for the condition, which is tried after each update. False means it timed out."""
        if self.ended and not condition():
            raise self.ended
        return await self._events.until(condition, timeout)

    def _receive(self, update: m.Update) -> None:
        """The whole update is in the mirror before the first callback runs."""
        fire = self._events.fire
        for event, value in self._apply(update):
            fire(event, value)
        fire("update", update)
        self._events.wake()
        self._memory.trim()
        if "ended" in update:
            self._end(Refused(update["ended"]["code"], update["ended"]["message"]))

    def _end(self, why: Refused) -> None:
        if self.ended is None:
            self.ended = why
            self._events.fire("ended", why)
            self._events.wake()
            self._events.fail(why)

    def _apply(self, update: m.Update) -> _EventList:
        events: _EventList = []
        memory = self._memory
        self._clock = memory.now = update["now"]
        self._clock_offset = self._clock - self._loop.time()
        # A view says "paused" only while it is so, and an update only when that changes.
        self.paused = update.get("paused", self.paused and "world" not in update)
        if "announcement" in update:
            events.append(("announcement", update["announcement"]))
        if "names" in update:
            memory.meet(update["names"])
        self._apply_room(update, events)
        if "facts" in update:
            self._cursor = update.get("cursor", self._cursor)
            self._learn(update["facts"], events)
        self.rank = update.get("rank", self.rank)
        self.gold = update.get("gold", self.gold)
        self.cooldowns = update.get("cooldowns", self.cooldowns)
        if "inventory" in update:
            self.inventory = [self._item(view) for view in update["inventory"]]
        if "notes" in update:
            notes = {**self.notes, **update["notes"]}
            self.notes = {key: value for key, value in notes.items() if value is not None}
        self._apply_conversation(update, events)
        for view in update.get("quests", ()):
            self._apply_quest(view, events)
        if "matches" in update or "room" in update:
            self._apply_matches(update, events)
        for heard in update.get("heard", ()):
            speaker = memory.person(heard["agent"])
            events.append(("speech", Speech(speaker, heard.get("text"), heard.get("emote"))))
        return events

    def _learn(self, copies: list[m.FactCopy], events: _EventList) -> None:
        for fact, before in self._memory.learn(copies):
            copy = fact.copy
            if before and (terms := taken_back(before, copy)):
                events.append(("revision", Revision(fact, Fact(self._memory, before), terms)))
            if not before or version_of(before) != version_of(copy):
                events.append(("fact", fact))
            if "accounts" in copy:
                old = before.get("accounts", []) if before else []
                for position, account in enumerate(copy["accounts"]):
                    if account not in old:
                        events.append(("account", Account(fact, position, account)))

    def _item(self, view: m.ItemView) -> Item:
        item = self._memory.item(view["id"])
        item.quantity = view["quantity"]
        return item

    def _others(self, views: list[m.PersonView]) -> list[Person]:
        people, others = self._memory.people, []
        for view in views:
            person = people[view["id"]]
            person.rank = view["rank"]
            if person is not self:
                others.append(person)
        return others

    def _place(self, view: m.PlaceView) -> Room:
        room = self._memory.room(view["id"])
        if not room.explored:
            self.map.append(room)
        room.explored, room.private, room.description = True, view["private"], view["description"]
        room.position = (view["position"][0], view["position"][1])
        room.exits = []
        for exit in view["exits"]:
            room.exits.append(beyond := self._memory.room(exit["id"]))
            beyond.position, beyond.open = (exit["position"][0], exit["position"][1]), exit["open"]
        room.stations = [_station(station) for station in view.get("stations", ())]
        return room

    def _apply_room(self, update: m.Update, events: _EventList) -> None:
        for place in update.get("map", ()):
            self._place(place)
        groups = update.get("groups")
        if view := update.get("room"):
            room, groups = self._place(view), view["groups"]
            room.people = self._others(view["people"])
            self._present = {person.id: person for person in room.people}
            room.items = [self._item(item) for item in view["items"]]
            if room is not getattr(self, "room", None):
                events.append(("room", room))
            self.room = room
        # Lists are replaced and never edited, so that a caller's loop over one is safe.
        room, present = self.room, self._present
        if left := update.get("left"):
            for id in [id for id in present if id in left] if len(left) > 1 else left:
                if id in present:
                    events.append(("leave", present.pop(id)))
            room.people = list(present.values())
        if arrived := update.get("arrived"):
            for person in self._others(arrived):
                if person.id not in present:
                    present[person.id] = person
                    events.append(("arrive", person))
            room.people = list(present.values())
        if taken := update.get("taken"):
            room.items = [item for item in room.items if item.id not in taken]
        if landed := update.get("landed"):
            room.items = room.items + [self._item(item) for item in landed]
        if groups is not None:
            person_of = self._memory.people.__getitem__
            self.groups = [[*map(person_of, group["members"])] for group in groups]

    def _apply_matches(self, update: m.Update, events: _EventList) -> None:
        known = {match.id: match for match in self.matches}
        views = update["room"].get("matches", []) if "room" in update else []
        sent = {view["id"]: view for view in (*views, *update.get("matches", ()))}
        for id, view in sent.items():
            if id in known:
                known[id].update(self._memory, view)
            else:
                known[id] = Match(self._memory, view)
            events.append(("match", known[id]))
        for match in self.matches if "room" in update else ():
            if match.id not in sent:
                match.status, match.turn = "over", None
        self.matches = [match for match in known.values() if not match.over]

    def _apply_conversation(self, update: m.Update, events: _EventList) -> None:
        memory = self._memory
        if invitations := update.get("invitations"):
            asking = [memory.person(id) for id in invitations["received"]]
            events += [("invite", person) for person in asking if person not in self.invitations]
            self.invitations = asking
            self.invited = memory.person(invitations["sent"]) if invitations["sent"] else None
        if "conversation" in update:
            old, view = self.conversation, update["conversation"]
            texts = as_asked(memory, view, old, update) if view and self.about.get("lies") else {}
            talk = self.conversation = read_conversation(memory, view, texts) if view else None
            if (old and (old.id, old.others)) != (talk and (talk.id, talk.others)):
                events.append(("conversation", talk))
            asked = {question.id for question in old.questions} if old else set()
            for question in talk.questions if talk else ():
                if question.id not in asked and question.asker != self:
                    events.append(("question", question))
        if "trade" in update:
            trade = read_trade(memory, update["trade"]) if update["trade"] else None
            if trade != self.trade:
                events.append(("trade", trade))
            self.trade = trade

    def _apply_quest(self, view: m.QuestView, events: _EventList) -> None:
        quest, was, had = self._quests.get(view["id"]), None, []
        if quest is None:
            if view["id"] in self._forgotten:
                return
            quest = self._quests[view["id"]] = Quest(self._memory, view)
        else:
            was, had = quest.status, [stage.status for stage in quest.stages]
            quest.update(self._memory, view)
        if was and had != [stage.status for stage in quest.stages]:
            events.append(("stage", quest))
        if was == quest.status:
            return
        events.append(("quest", quest))
        if quest.open:
            self._open[quest.id] = quest
        else:
            self._open.pop(quest.id, None)
            if len(self._quests) > len(self._open) + _ENDED_QUESTS_KEPT:
                del self._quests[next(id for id in self._quests if id not in self._open)]


def _station(view: m.StationView) -> Station:
    levels = {level["name"]: level["wage"] for level in view["levels"]}
    words = view["id"], view["name"], view["description"], view["game"]
    return Station(*words, view["players"], levels, view["stake"], view["seconds"])
