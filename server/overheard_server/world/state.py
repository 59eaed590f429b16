"""One world's state. Rules read it; only `apply` writes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import repeat
from operator import and_, attrgetter

import orjson

from overheard_client.protocol.law import NO_FACTION, Lawbook, kinds
from overheard_client.protocol.messages import LawSpec, PlaceView, PredicateSpec
from overheard_client.protocol.predicate_messages import declared_messages
from overheard_client.words import Noun, capital, catalogue_for
from overheard_client.words.nouns import with_article
from overheard_scenarios.model import GOLD, ItemSort, Room, Scenario, Station
from overheard_server.world.archive import Archive, PageKind
from overheard_server.world.boards import MOST_MOVES, Board
from overheard_server.world.facts import Predicate
from overheard_server.world.ids_and_dice import derive_id
from overheard_server.world.knowledge import Knowledge
from overheard_server.world.laws import law_specs
from overheard_server.world.marks import Marks
from overheard_server.world.personal import Personal
from overheard_server.world.records import Agent, Conversation, Item, Match, Quest, Trade
from overheard_server.world.retired import Directory, Records, could_be_retired

# Every pile of gold is a new id. In pages, meeting one costs the same however many there were.
MET_PAGE = 4096
_LOADING_SECONDS = 600
_SORT_AND_ID = attrgetter("sort", "id")


class ScenarioIndex:
    """What the scenario fixes, under the ids that this world gives it."""

    def __init__(self, scenario: Scenario, key: bytes) -> None:
        self.room_ids = {name: derive_id(key, "r", name) for name in scenario.rooms}
        self.room_keys = {id: name for name, id in self.room_ids.items()}
        self.rooms: dict[str, Room] = {self.room_ids[k]: r for k, r in scenario.rooms.items()}
        self.exits = {
            self.room_ids[name]: [self.room_ids[other] for other in others]
            for name, others in scenario.neighbours().items()
        }
        self.headquarters = {
            name: self.room_ids[faction.headquarters] for name, faction in scenario.factions.items()
        }
        # The cast's ids are made like anybody's, from the order of arrival.
        self.cast_ids = [derive_id(key, "a", number) for number in range(len(scenario.cast))]
        cast = list(zip(self.cast_ids, scenario.cast, strict=True))
        self.leaders = {member.faction: id for id, member in cast if member.leader}
        stocked = [(id, room.items) for id, room in self.rooms.items()]
        stocked += [(id, member.carries) for id, member in cast]
        # A spot is where one sort of item starts, and where it is restocked.
        self.spots = {
            f"{place}.{number}": (place, sort)
            for place, sorts in stocked
            for number, sort in enumerate(sorts)
        }
        self.stations: dict[str, dict[str, Station]] = {}
        for name, station in scenario.stations.items():
            self.stations.setdefault(self.room_ids[station.room], {})[name] = station
        self.famous = {*self.leaders.values(), *self.headquarters.values()}
        self.ways_out = self._ways_out()
        # Kept by `views.parts`, for the rooms that look the same to everybody.
        self.places: dict[str, PlaceView] = {}
        # Kept by `views.about`.
        self.worded_laws: list[LawSpec] = []
        self.worded_predicates: list[PredicateSpec] = []

    def _ways_out(self) -> dict[str, str]:
        """For each private room, the exit on a shortest way to a public one."""
        reached = [id for id, room in self.rooms.items() if room.entry is None]
        ways: dict[str, str] = {}
        for nearer in reached:
            for id in self.exits[nearer]:
                if self.rooms[id].entry is not None and id not in ways:
                    ways[id] = nearer
                    reached.append(id)
        return ways


@dataclass(slots=True)
class Unstored:
    """What no snapshot holds. A restart loses it, and worlds that differ only in it are equal."""

    # When each agent came into its room.
    arrivals: dict[str, float] = field(default_factory=dict, compare=False)


@dataclass(slots=True)
class Noted:
    """Facts that menus keep to hand: see evidence.py."""

    # For each officer and suspect, the last crime learned of and not heard to be punished.
    evidence: dict[str, dict[str, str]] = field(default_factory=dict, compare=False)
    # For each agent and each quest that it has from a leader, the last few facts that prove it.
    proofs: dict[str, dict[str, list[str]]] = field(default_factory=dict, compare=False)


class World:
    def __init__(
        self, id: str, scenario: Scenario, key: bytes, predicates: Iterable[PredicateSpec]
    ) -> None:
        self.id = id
        self.scenario = scenario
        self.rules = scenario.rules
        self.key = key
        self.index = ScenarioIndex(scenario, key)
        self.predicates = {spec["name"]: Predicate(spec) for spec in predicates}
        self.specs = {name: predicate.spec for name, predicate in self.predicates.items()}
        laws = law_specs(scenario, self.specs, self.index.room_ids)
        self.laws = Lawbook(laws, self, self.rules.start_hour, self.rules.seconds_per_hour)
        # Everybody knows the law, and so has heard of the rooms in it.
        self.index.famous.update(filter(None, (law["held_in"] for law in laws)))
        self.index.famous.update(room for law in laws for room in law["rooms"])
        self.personal = Personal()
        messages = declared_messages(self.specs.values()) | scenario.own_messages()
        self.catalogue = catalogue_for(scenario.language, messages)

        archive = self.archive = Archive()
        archive.kinds["met"] = PageKind(_decode_met, _encode_met)
        Directory(archive, self.personal)
        self.step = 0
        self.time = 0.0
        self.minted = 0
        # How much of each holder's gold began as a newcomer's purse. That part is spent last.
        self.starting_gold: dict[str, int] = {}
        self.agents: dict[str, Agent] = {}
        self.items = Records[Item](archive, "item")
        self.conversations: dict[str, Conversation] = {}
        self.trades: dict[str, Trade] = {}
        self.quests = Records[Quest](archive, "quest")
        self.matches: dict[str, Match] = {}
        self.boards: dict[str, Board] = {}
        self.timers: dict[str, float] = {}
        self.knowledge = Knowledge(self.predicates, archive)
        self.punished_for, self.spent_proofs = Marks(archive, "punished"), Marks(archive, "spent")
        # An agent may refer only to what it has seen or heard of. Each such thing is a bit, at its
        # serial, in the archive's pages `met`. A retired item takes its serial with it.
        self.serials = {room: serial for serial, room in enumerate(self.index.rooms)}
        self.serials_given = len(self.serials)
        self.unstored, self.noted = Unstored(), Noted()

        # Indexes, rebuilt from the records. Dicts serve as sets with a repeatable order.
        self.occupants: dict[str, dict[str, None]] = {room: {} for room in self.index.rooms}
        self.contents: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self.stock: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def items_in(self, place: str) -> list[Item]:
        """By sort and id, since the order in which they came there is not to be seen."""
        ids = self.contents.get(place)
        return sorted(map(self.items.__getitem__, ids), key=_SORT_AND_ID) if ids else []

    def belongings(self, agent: Agent) -> list[Item]:
        """What it carries, and what it has put up for quests."""
        given = [id for id in agent.open_quests if self.quests[id].offer.giver == agent.id]
        return [item for place in (agent.id, *given) for item in self.items_in(place)]

    def is_listed(self, quest: Quest) -> bool:
        """Whether the view of its giver or its receiver has it."""
        parties = (self.agents[quest.offer.giver], self.agents[quest.offer.receiver])
        return quest.end_reason is None or any(quest.id in it.last_quests for it in parties)

    def quests_from_leaders(self, agent: Agent) -> list[Quest]:
        """Those that it has taken on. No friend can have staged them."""
        quests = map(self.quests.__getitem__, agent.open_quests)
        taken = (q for q in quests if q.status == "active" and q.offer.receiver == agent.id)
        return [quest for quest in taken if self.agents[quest.offer.giver].leader]

    def holder(self, id: str) -> Agent | Item | Match | Quest:
        """Whatever can hold gold."""
        return self.agents.get(id) or self.items.get(id) or self.matches.get(id) or self.quests[id]

    def starting_gold_in(self, source: str, amount: int) -> int:
        """How much of a payment from this holder would be starting gold."""
        return max(self.starting_gold.get(source, 0) - (self.holder(source).gold - amount), 0)

    def conversations_in(self, room: str) -> list[Conversation]:
        """In no order that lasts."""
        if not self.conversations:
            return []
        ids = {self.agents[id].conversation for id in self.occupants[room]}
        return [self.conversations[id] for id in ids if id]

    def board(self, match: Match) -> Board:
        if match.id not in self.boards:
            self.boards[match.id] = Board.set_up(match)
        return self.boards[match.id]

    def matches_in(self, room: str) -> list[Match]:
        """By id, since the order in which they began is not to be seen."""
        if room not in self.index.stations:
            return []
        ids = {self.agents[id].match for id in self.occupants[room]}
        return [self.matches[id] for id in sorted(filter(None, ids))]

    def deadline(self, match: Match) -> float:
        station = self.scenario.stations[match.station]
        if match.in_arcade:
            # It ends by its own rules. This is for an engine that never answers.
            return round(match.opened + _LOADING_SECONDS + MOST_MOVES * station.tick_seconds, 3)
        if match.began is None:
            return round(match.opened + station.wait_seconds, 3)
        times = board.times if (board := self.boards.get(match.id)) else []
        return round((times[-1] if times else match.began + station.seconds) + station.seconds, 3)

    @cached_property
    def _pile(self) -> ItemSort:
        text = self.catalogue.text
        return ItemSort.model_construct(
            name=text("pile"), article=text("pile-article"), description=text("pile-looks"), value=1
        )

    def sort_of(self, item: Item) -> ItemSort:
        return self._pile if item.sort == GOLD else self.scenario.items[item.sort]

    def is_contraband(self, item: str) -> bool:
        return self.sort_of(self.items[item]).illegal

    def kinds_of(self, id: str) -> list[str]:
        item = self.items.get(id)
        return kinds(item.sort, (sort := self.sort_of(item)).tags, sort.illegal) if item else []

    def faction_of(self, id: str) -> str | None:
        agent = self.agents.get(id)
        return agent.faction or NO_FACTION if agent else None

    def alike(self, named: str, shown: str) -> bool:
        """Nobody can tell two items of one sort apart, so in a goal or a pattern either will do."""
        items = self.items
        return named in items and shown in items and items[named].sort == items[shown].sort

    def is_officer(self, agent: str) -> bool:
        """By faction alone, which everybody can see."""
        faction = self.agents[agent].faction
        return faction is not None and "arrest" in self.scenario.factions[faction].powers

    def may_enter(self, agent: Agent, room: str) -> bool:
        if self.index.rooms[room].entry is None:
            return True
        name = "" if agent.cast is None else self.scenario.cast[agent.cast].name
        return self.scenario.admits(self.index.room_keys[room], agent.faction, agent.rank, name)

    def may_pass(self, agent: Agent, origin: str, to: str) -> bool:
        """Somebody who was sent where they do not belong can always walk out."""
        return self.may_enter(agent, to) or (
            self.index.ways_out.get(origin) == to and not self.may_enter(agent, origin)
        )

    def name(self, id: str) -> str:
        if id in self.agents:
            return self.personal.names.get(id) or capital(self.phrase(id))
        if id in self.items:
            return self.sort_of(self.items[id]).name
        return self.index.rooms[id].name

    def phrase(self, id: str) -> Noun:
        """The name as it stands in a sentence."""
        if agent := self.agents.get(id):
            if id not in self.personal.names:
                return Noun(self.catalogue.text("word-stranger"))
            gender = None if agent.cast is None else self.scenario.cast[agent.cast].gender
            return Noun(self.personal.names[id], gender)
        thing = self.index.rooms.get(id) or self.sort_of(self.items[id])
        return Noun(with_article(thing.article, thing.name), thing.gender)

    def give_serial(self, id: str) -> None:
        if not self.serials_given % MET_PAGE:
            self.archive.add(met_page(self.serials_given), {})
        self.serials[id] = self.serials_given
        self.serials_given += 1

    def serial(self, id: str) -> int | None:
        """Of a person, an item or a room. It loads a retired quest too, whose name may be sent."""
        serial = self.serials.get(id)
        if serial is None and could_be_retired(id) and not dict.get(self.quests, id):
            return getattr(self.archive.find(id), "serial", None)
        return serial

    def need_retired(self, ids: Iterable[str]) -> None:
        """Load any of these that are retired items or quests, all at once."""
        if not self.archive.is_whole:
            unknown = set(ids).difference(self.serials, self.quests)
            self.archive.need(f"id:{id}" for id in unknown if could_be_retired(id))

    def meet(self, agents: Collection[str], ids: Iterable[str]) -> None:
        # Most worlds never fill their first page.
        first, serials = 0, self.serials
        for id in ids:
            if (serial := serials.get(id)) is None and (serial := self.serial(id)) is None:
                continue
            if serial < MET_PAGE:
                first |= 1 << serial
            else:
                self._mark_met(agents, met_page(serial), 1 << serial % MET_PAGE)
        if first and agents:
            self._mark_met(agents, "met:0", first)

    def _mark_met(self, agents: Collection[str], page: str, bits: int) -> None:
        archive = self.archive
        met = archive.page(page)
        # Nearly always, all of them have met all of these.
        if reduce(and_, map(met.get, agents, repeat(0)), bits) == bits:
            return
        for agent in agents:
            if (known := met.get(agent, 0)) & bits != bits:
                archive.put(archive.edit(page), agent, known | bits)

    def has_met(self, agent: str, id: str) -> bool:
        if (serial := self.serial(id)) is None:
            return False
        met = self.archive.page(met_page(serial)).get(agent, 0)
        return id in self.index.famous or bool(met >> serial % MET_PAGE & 1)


def met_page(serial: int) -> str:
    return f"met:{serial // MET_PAGE}"


def _decode_met(_: str, data: bytes | None) -> dict[str, int]:
    return {agent: int(bits, 16) for agent, bits in orjson.loads(data or b"{}").items()}


def _encode_met(page: dict[str, int]) -> bytes:
    return orjson.dumps({agent: f"{bits:x}" for agent, bits in page.items()})
