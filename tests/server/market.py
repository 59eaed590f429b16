"""A steady load of trades, and the audit of a store against what its clients were told."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

import orjson

from overheard_client import connect
from overheard_client.transports import SocketTransport
from overheard_server.store import loading, log_rows
from overheard_server.store.source import read_transaction
from overheard_server.world import changes, snapshot
from overheard_server.world.apply import apply
from overheard_server.world.forgetting import forget_unlisted_quests
from overheard_server.world.rulebook import action_key
from tests.server.harness import PASSWORD, sell, talk, until
from tests.support.history import load_whole, remembered

PURSE, PRICE, PAIRS = 100, 7, 3


class Witness(SocketTransport):
    """Notes each action that was acknowledged, and each fact that was sent."""

    def __init__(self, url):
        super().__init__(url)
        self.acknowledged, self.facts = set(), set()
        self.sent, self.copies = Counter(), {}

    async def open(self, on_updates, on_lost):
        def noted(updates):
            self.facts.update(copy["id"] for u in updates for copy in u.get("facts", ()))
            self.copies |= {(u["agent"], c["id"]): c for u in updates for c in u.get("facts", ())}
            on_updates(updates)

        await super().open(noted, on_lost)

    def send(self, event, data, on_reply):
        if event != "act":
            return super().send(event, data, on_reply)
        action = data["agent"], action_key(data["id"])
        self.sent[action] += 1

        def noted(reply):
            if reply["ok"]:
                self.acknowledged.add(action)
            on_reply(reply)

        return super().send(event, data, noted)


class Market:
    """Pairs sell one lamp back and forth at one price, while a walker drops and picks up gold.

    The walker also reads its journal through, again and again.
    """

    def __init__(self, client, witness):
        self.client, self.witness = client, witness
        self.pairs, self.tasks = [], []
        self.trades = self.reread = 0

    async def start(self):
        for n in range(PAIRS):
            seller = await self.client.join(f"Seller {n}", PASSWORD)
            buyer = await self.client.join(f"Buyer {n}", PASSWORD)
            lamp = seller.room.items[0]
            await seller.pickup(lamp)
            await talk(seller, buyer)
            self.pairs.append((seller, buyer, lamp.id))
        walker = await self.client.join("Walker", PASSWORD)
        work = [
            self._walk(walker),
            self._reread(walker),
            *(self._haggle(*pair) for pair in self.pairs),
        ]
        self.tasks = [asyncio.create_task(job) for job in work]

    async def _haggle(self, seller, buyer, lamp):
        while True:
            await sell(seller, buyer, lamp, PRICE)
            self.trades += 1
            seller, buyer = buyer, seller

    async def _walk(self, me):
        while True:
            await me.move(me.room.exits[0])
            await me.drop(gold=3)
            await me.pickup(next(item for item in me.room.items if item.sort == "gold"))

    async def _reread(self, me):
        """Its deeds read back as they were first sent. A sighting may have been renewed since."""
        after = 0
        while True:
            asking = {"agent": me.id, "after": after, "limit": 10}
            page = await self.client.request("facts", asking)
            for copy in (it for it in page["facts"] if "seen" not in it):
                if sent := self.witness.copies.get((me.id, copy["id"])):
                    assert copy == sent, "a fact was read back altered"
                    self.reread += 1
            after = page["next"] or 0
            await me.remember("read", str(after))

    async def run_until(self, condition):
        await until(lambda: condition() or any(task.done() for task in self.tasks))
        for task in self.tasks:
            if task.done():
                task.result()

    async def run_for(self, actions):
        goal = len(self.witness.acknowledged) + actions
        await self.run_until(lambda: len(self.witness.acknowledged) >= goal)

    def audit(self, store):
        """Returns the actions in the store."""
        loaded, replayed, taken = read_back(store)
        lost = self.witness.acknowledged - taken.keys()
        assert not lost, f"{len(lost)} acknowledged actions are lost"
        assert max(taken.values()) == 1, "an action took effect twice"
        assert self.witness.facts <= loaded.knowledge.by_id.keys(), "a fact was sent and is lost"
        assert whole(loaded) == whole(replayed), "the snapshot and the log disagree"
        assert gold_in(loaded) == loaded.minted, "gold is not conserved"
        for seller, buyer, lamp in self.pairs:
            found = loaded.items[lamp].place, *(loaded.agents[a.id].gold for a in (seller, buyer))
            unsold, sold = (seller.id, PURSE, PURSE), (buyer.id, PURSE + PRICE, PURSE - PRICE)
            assert found in (unsold, sold), "half a trade"
        return taken


@asynccontextmanager
async def market(url):
    witness = Witness(url)
    async with connect(witness, patience=200) as client:
        running = Market(client, witness)
        try:
            await running.start()
            yield running
        finally:
            for task in running.tasks:
                task.cancel()
            await asyncio.gather(*running.tasks, return_exceptions=True)


def read_back(store):
    """The first world as a start loads it and as its whole log gives it, and that log's actions."""
    with read_transaction(store) as connection:
        row = loading.world_rows(connection)[0]
        replayed, taken = loading.blank_world(connection, row), Counter()
        for step in log_rows.logged_steps(connection, row.world):
            apply(replayed, step.time, step.changes)
            taken.update((c.agent, c.key) for c in step.changes if isinstance(c, changes.Accepted))
        forget_unlisted_quests(replayed)
        return load_whole(connection, row), replayed, taken


def gold_in(world):
    purses = (*world.agents.values(), *world.items.values(), *world.quests.values())
    return sum(purse.gold for purse in (*purses, *world.matches.values()))


def whole(world):
    """Everything that a world holds, in a form that can be compared."""
    live = orjson.loads(orjson.dumps(snapshot.live_state(world)))
    del live["items"], live["quests"]
    history = remembered(world)
    # Who has met what is in numbers too long for JSON.
    tables = history.pop("tables")
    return live, tables, orjson.loads(orjson.dumps(history, option=orjson.OPT_NON_STR_KEYS))
