"""A real gateway in virtual time, driven a request at a time, with a line for each player."""

import asyncio
import pickle
from contextlib import AsyncExitStack
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from overheard_client.protocol.credentials import cast_password
from overheard_lab.simulation.virtual_time import VirtualTimeLoop
from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.gateway.startup import open_gateway
from overheard_server.runtime.services import Services, inline
from overheard_server.store import filing
from overheard_server.store.database import DATABASE
from overheard_server.store.folder import Store
from tests.world.scenario import small_town


def wire(message):
    """As it would come off a socket. A player stands for its id."""
    return orjson.loads(orjson.dumps(message, default=lambda player: player.id))


@cache
def _empty_store():
    with TemporaryDirectory() as folder:
        Store(Path(folder), durable=False).close()
        return (Path(folder) / DATABASE).read_bytes()


@cache
def _once(work, *arguments):
    return work(*arguments)


async def _hashing(work, *arguments):
    return _once(work, *arguments)


def frozen(world):
    """Differs after any change at all to the world."""
    fixed = ("scenario", "rules", "index", "laws", "_pile")
    filed = ("archive", "knowledge", "items", "quests", "punished_for", "spent_proofs")
    archive, knowledge = world.archive, world.knowledge
    return pickle.dumps(
        [
            [part for name, part in vars(world).items() if name not in fixed + filed],
            [dict(world.items), dict(world.quests), len(knowledge.facts)],
            [journal.tail for journal in knowledge.journals],
            [archive.pages.get(name) for name in sorted(archive.changed)],
        ]
    )


class Player:
    def __init__(self, town, name):
        self.town, self.name = town, name
        self.id = self.token = self.line = None
        self.updates = []

    def send(self, event, **data):
        replies = []

        async def exchange():
            self.line.request(event, wire(data), replies.append)
            while not replies:
                await self.town.gateway.outbox.settle()

        self.town.run(exchange())
        return wire(replies[0])

    def join(self, **how):
        """On a new line, by token if it has one."""
        self.line = InProcessConnection(
            self.town.gateway, lambda sent: self.updates.extend(wire(sent))
        )
        password = cast_password(self.town.gateway.operator_key, self.name)
        credentials = {"token": self.token} if self.token else {"name": self.name}
        if not self.token:
            credentials["password"] = password
        reply = self.send("join", **{**credentials, **how})
        self.id, self.token = reply["agent"], reply["token"]
        return reply

    def hang_up(self):
        self.town.run(inline(self.line.hang_up))
        self.line = None

    def ask(self, event, **data):
        return self.send(event, agent=self.id, **data)

    def attempt(self, type, **fields):
        return self.ask("act", id=str(next(self.town.ids)), action={"type": type, **fields})

    def do(self, type, **fields):
        reply = self.attempt(type, **fields)
        assert reply["ok"], reply
        return reply

    def refused(self, type, **fields):
        """The code of a refusal that changed nothing and that nobody else noticed."""
        before = frozen(self.town.world), self.town.updates_sent()
        reply = self.attempt(type, **fields)
        assert not reply["ok"], f"{type} was accepted"
        assert (frozen(self.town.world), self.town.updates_sent()) == before
        return reply["code"]

    @property
    def view(self):
        return self.ask("look")["view"]

    @property
    def carries(self):
        return sorted(item["name"] for item in self.view["inventory"])

    def go(self, *rooms):
        for room in rooms:
            self.do("move", to=self.town.room(room))

    def talk(self, *others):
        for other in others:
            other.do("converse", target=self)
            self.do("converse", target=other)

    def knows(self, *predicates):
        """Its copies, oldest first."""
        found, after = [], 0
        while after is not None:
            page = self.ask("facts", pattern={"predicates": predicates}, after=after, limit=500)
            found, after = found + page["facts"], page["next"]
        return found

    def last(self, predicate):
        return self.knows(predicate)[-1]

    def copy(self, fact):
        return next((copy for copy in self.knows() if copy["id"] == fact), None)

    def options(self, type, **request):
        return [o for o in self.ask("options", **request)["options"] if o["action"]["type"] == type]

    def quest(self, id):
        return next(quest for quest in self.view["quests"] if quest["id"] == id)


class Town:
    """Players are attributes, such as `town.ann`. Only with `stored` do commits reach the file."""

    def __init__(self, scenario=None, *, seed=1, stored=False, absent=(), store=None, **rules):
        self.scenario = scenario or small_town(**rules)
        self.players, self.ids = {}, count()
        self._loop, self._exits = VirtualTimeLoop(), AsyncExitStack()
        self.run = self._loop.run_until_complete
        self.folder = Path(self._exits.enter_context(TemporaryDirectory()))
        (self.folder / DATABASE).write_bytes(_empty_store())
        opening = open_gateway(
            store or Store(self.folder, durable=False),
            self.scenario,
            Services(disk=inline, hashing=_hashing, compiling=inline),
            seed=seed,
            commit=None if stored or not filing.CACHED_PAGES else lambda batch: None,
        )
        self.gateway = self.run(self._exits.enter_async_context(opening))
        self.host = self.gateway.running_world()
        self.world = self.host.world
        for member in self.scenario.cast:
            if member.name not in absent:
                self.enter(member.name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.run(self._exits.aclose())
        self._loop.close()

    def __getattr__(self, name):
        if name.title() not in self.players:
            raise AttributeError(name)
        return self.players[name.title()]

    def seat(self, name):
        self.players[name] = Player(self, name)
        return self.players[name]

    def enter(self, name, **how):
        player = self.seat(name)
        player.join(**how)
        return player

    def newcomer(self, name, faction="guild"):
        return self.enter(name, password="a password", faction=faction)

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))
        self.run(self.gateway.outbox.settle())

    def snapshot(self):
        self.run(inline(self.host.log_writer.snapshot))
        self.wait(0)

    def room(self, key):
        return self.world.index.room_ids[key]

    def item(self, sort):
        """The first that was made."""
        return next(item.id for item in self.world.items.values() if item.sort == sort)

    def updates_sent(self):
        return [len(player.updates) for player in self.players.values()]

    def masks(self, fact):
        """Everybody who holds the fact, with the terms that they lack."""
        copies = {name: player.copy(fact) for name, player in self.players.items() if player.line}
        return {name: copy.get("masked", []) for name, copy in copies.items() if copy}

    def learners(self, fact):
        """The names of those who hold the fact, which none of them may hold masked."""
        masks = self.masks(fact)
        assert not any(masks.values()), masks
        return set(masks)

    def secret(self, player):
        """A fact that nobody else holds: a pile dropped in the empty lane."""
        player.go("lane")
        player.do("drop", gold=1)
        player.go("square")
        return player.last("Drop")["id"]
