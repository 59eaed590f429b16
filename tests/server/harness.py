"""A server in the test's own process, on a real loopback socket."""

import asyncio
import json
import socket
import sqlite3
import threading
from contextlib import asynccontextmanager, closing
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom

import aiohttp
import pytest

from overheard_scenarios import parse_scenario
from overheard_server.cluster.node import join_cluster
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.http import bind
from overheard_server.gateway.startup import open_gateway
from overheard_server.store.folder import Store
from overheard_server.store.postgres import Database
from overheard_server.web_server import listen
from overheard_server.world.founding import world_id

TOWN = Path(__file__).with_name("town.toml")
PASSWORD = "correct horse"

on_both = pytest.mark.parametrize("store", ["sqlite", "postgresql"], indirect=True)


def town(name="Millbrook", **rules):
    scenario = parse_scenario(TOWN.read_text(), TOWN.name)
    changed = scenario.rules.model_validate({**scenario.rules.model_dump(), **rules})
    return scenario.model_copy(update={"name": name, "rules": changed})


class Disk:
    """The store's commits, which a test can hold up or break."""

    def __init__(self, store):
        self._store = store
        self._free = threading.Event()
        self._free.set()
        self.holding = False
        self.fault = None

    def hold(self):
        self._free.clear()

    def release(self):
        self._free.set()

    def commit(self, batch):
        self.holding = not self._free.is_set()
        self._free.wait()
        self.holding = False
        if self.fault:
            raise self.fault
        self._store.commit(batch)


@dataclass
class Server:
    gateway: Gateway
    disk: Disk
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def host(self):
        return self.gateway.running_world()

    @property
    def world(self):
        return self.host.world


@asynccontextmanager
async def serving(folder, scenario=None, *, port=0, services=None, **options):
    """With no scenario, the folder's own world or else the test town. A `Database` will do too."""
    opened = _in_database if isinstance(folder, Database) else _in_folder
    with bind("127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        async with (
            opened(folder, scenario, services, port) as (gateway, disk),
            listen(gateway, listener, store=folder, **options),
        ):
            try:
                yield Server(gateway, disk, port)
            finally:
                disk.release()


@asynccontextmanager
async def _in_folder(folder, scenario, services, port):
    store = Store(folder, durable=False)
    disk = Disk(store)
    scenario = scenario or (None if store.worlds else town())
    async with open_gateway(store, scenario, services, commit=disk.commit) as gateway:
        yield gateway, disk


@asynccontextmanager
async def _in_database(database, scenario, services, port):
    scenario = scenario or town()
    async with join_cluster(database, f"http://127.0.0.1:{port}/", services) as member:
        disk = Disk(copy(member.store))
        member.store.commit, member.gateway.default = disk.commit, world_id(scenario)
        await member.found(scenario)
        await member.start()
        yield member.gateway, disk


def spare_port():
    """One to restart on. It is below the range from which the system hands ports out."""
    for port in SystemRandom().sample(range(20_000, 30_000), 50):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port
    raise AssertionError("no port is free")


async def until(condition, seconds=60):
    """For conditions that no event announces."""
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)


async def health(url):
    async with aiohttp.request("GET", f"{url.rstrip('/')}/healthz") as response:
        return response.status


def sql(folder, statement, *values):
    if isinstance(folder, Database):
        with folder.setting_up() as connection:
            result = connection.exec_driver_sql(statement.replace("?", "%s"), values)
            return [tuple(row) for row in result] if result.returns_rows else []
    with closing(sqlite3.connect(folder / "overheard.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


async def talk(one, other):
    await one.converse(other.id)
    await other.converse(one.id)


async def sell(seller, buyer, item, price):
    await seller.trade_with(buyer.id)
    await buyer.trade_with(seller.id)
    await seller.trade_offer([item])
    await buyer.trade_offer(gold=price)
    await seller.until(lambda: seller.trade.revision == buyer.trade.revision)
    await seller.trade_ready()
    await buyer.trade_ready()


def snapshot_step(folder):
    [(state,)] = sql(folder, "SELECT data FROM pages WHERE name = 'state'")
    return json.loads(state)["live"]["step"]
