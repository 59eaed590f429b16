"""All that a tester has found out: the exploration matrix, kinds, and the interaction table."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from overheard_bots.testers.interactions import Interaction, interactions, kind_of_person
from overheard_client import Agent, Item, Quest, Refused, Room
from overheard_client.protocol import messages as m

# With fewer samples than this, a mean is an anecdote.
ENOUGH = 3


@dataclass(eq=False)
class Record:
    """Totals for one interaction. `asked` counts its tries, and the menus that listed it."""

    samples: int = 0
    failed: int = 0
    gold: int = 0
    rank: int = 0
    goods: int = 0
    # Spent on it, or waiting before it could be done again.
    seconds: float = 0
    asked: int = 0
    refusals: Counter[str] = field(default_factory=Counter)

    @property
    def achieved(self) -> bool:
        return self.samples > self.failed


class Notebook:
    """It stands between the agent and the server, so what a behaviour does is noted too."""

    def __init__(self, me: Agent) -> None:
        self._me = me
        self.visits: Counter[Room] = Counter(me.map)
        self.last_new_room = me.now
        self.kinds: set[tuple[str, str]] = set()
        self.table: defaultdict[Interaction, Record] = defaultdict(Record)
        self.places: set[tuple[Interaction, Room]] = set()
        # The words of the latest refusal, for each action and code.
        self.complaints: dict[tuple[str, str], str] = {}
        # The code that each action last met when it was really tried.
        self.rebuffs: dict[str, str] = {}
        self.quests_done = 0
        self._means = self._worth()
        self._doing: Record | None = None
        self._latest: dict[str, Record] = {}
        self._game_began: float | None = None
        self._trading = False
        self._act = me.act
        me.act = self._noted  # type: ignore[method-assign]
        me.on("room", self._enter)
        me.on("fact", lambda fact: self.kinds.add(("fact", fact.predicate)))
        me.on("quest", self._follow)
        me.on("update", self._account)

    def record(self, interaction: Interaction) -> Record:
        return self.table.get(interaction) or Record()

    def has_done(self, *actions: str) -> bool:
        return all(action in self._latest for action in actions)

    def has_held(self, item: Item) -> bool:
        return item.sort == "gold" or ("item", item.sort) in self.kinds

    def refused(self, interaction: Interaction, code: str, message: str) -> None:
        self.table[interaction].refusals[code] += 1
        self.complaints[interaction.action, code] = message

    def came_to_nothing(self, action: str) -> None:
        """The latest such action was accepted, but nobody took it up."""
        if record := self._latest.get(action):
            record.failed = min(record.failed + 1, record.samples)

    def measures(self) -> dict[str, int]:
        """Every tester is measured in all four ways, so that they can be compared."""
        records = self.table.values()
        return {
            "quests": self.quests_done,
            "rank": self._me.rank,
            "gold": self._me.gold,
            "rooms": len(self.visits),
            "last_new_room": round(self.last_new_room),
            "kinds": len(self.kinds),
            "interactions": sum(record.achieved for record in records),
            "places": len(self.places),
            "estimates": sum(record.samples >= ENOUGH for record in records),
        }

    async def _noted(self, type: str, /, **fields: Any) -> m.Acted:
        me, room, cooldowns = self._me, self._me.room, self._me.cooldowns
        [interaction] = interactions(me, [{"type": type, **fields}])
        record = self._doing = self.table[interaction]
        record.asked += 1
        try:
            reply = await self._act(type, **fields)
        except Refused as refusal:
            self.refused(interaction, refusal.code, str(refusal))
            self.rebuffs[type] = refusal.code
            raise
        finally:
            self._doing = None
        self._latest[type] = record
        record.samples += 1
        record.failed += reply.get("succeeded") is False
        rests = (end - me.now for name, end in me.cooldowns.items() if cooldowns.get(name) != end)
        record.seconds += max([1, *rests])
        self.places.add((interaction, room))
        if type == "play":
            self.kinds.add(("station", interaction.target))
        return reply

    def _worth(self) -> tuple[int, int, int]:
        me = self._me
        return me.gold, me.rank, sum(item.value for item in me.inventory)

    def _account(self, _: object) -> None:
        """A game or a trade pays long after the action that began it, and is credited to that."""
        me, record = self._me, self._doing
        before, self._means = self._means, self._worth()
        if self._game_began is not None and me.match is None:
            if record := self._latest.get("play"):
                record.seconds += me.now - self._game_began
                # Rank or goods lost to whoever broke the game up are not its doing.
                before = before[0], *self._means[1:]
            self._game_began = None
        elif self._game_began is None and me.match:
            self._game_began = me.now
        readying = self.table.get(Interaction("trade_ready"))
        if self._trading and me.trade is None and record in (None, readying):
            record = self._latest.get("trade")
        self._trading = me.trade is not None
        if record:
            record.gold += self._means[0] - before[0]
            record.rank += self._means[1] - before[1]
            record.goods += self._means[2] - before[2]
        self.kinds.update(("item", item.sort) for item in me.inventory)
        if me.conversation:
            self.kinds.update(("person", kind_of_person(me, p)) for p in me.conversation.others)

    def _enter(self, room: Room) -> None:
        if room not in self.visits:
            self.last_new_room = self._me.now
        self.visits[room] += 1

    def _follow(self, quest: Quest) -> None:
        if quest.receiver == self._me:
            self.kinds.add(("quest", quest.kind))
            self.quests_done += quest.status == "completed" and quest.giver.leader
