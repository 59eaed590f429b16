"""From a data folder, and perhaps a scenario, to a gateway with its worlds running."""

import importlib
import logging
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from hashlib import blake2b
from importlib.metadata import version

import orjson
from sqlalchemy.exc import DBAPIError

from overheard_client.protocol.text import name_key
from overheard_scenarios.model import Scenario
from overheard_scenarios.stations import levels
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.running_world import RunningWorld
from overheard_server.runtime.services import Services
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.store.folder import Store, unwritable
from overheard_server.store.loading import Login, StoredWorld
from overheard_server.world import presence
from overheard_server.world.facts import Predicate
from overheard_server.world.rulebook import Rulebook
from overheard_server.world.rules import MODULES, stations
from overheard_server.world.snapshot import Bookmark
from overheard_server.world.state import World

log = logging.getLogger("overheard.server")


def world_id(scenario: Scenario) -> str:
    return re.sub(r"[\W_]+", "-", name_key(scenario.name)).strip("-")


def rulebook_for(scenario: Scenario) -> Rulebook:
    modules = [*MODULES, stations] if scenario.stations else list(MODULES)
    for name in scenario.extensions:
        try:
            modules.append(importlib.import_module(name))
        except ModuleNotFoundError as error:
            raise SetupError(
                f"{scenario.name} needs the extension {name} ({error}). Install it, or keep it "
                "beside the scenario's file and name that file."
            ) from None
    try:
        # Starting a puzzle makes its game known, if that is the scenario's own.
        for station in scenario.stations.values():
            for level in levels(station):
                level.puzzles[0].start()
        return Rulebook(modules)
    except ValueError as error:
        raise SetupError(f"{scenario.name}: {error}.") from None


@asynccontextmanager
async def open_gateway(
    store: Store,
    scenario: Scenario | None,
    services: Services | None = None,
    *,
    seed: int | None = None,
    commit: Callable[[Batch], None] | None = None,
    for_study: bool = False,
) -> AsyncIterator[Gateway]:
    """Serve the store's worlds, and close the store afterwards.

    The scenario's world is the default, and is founded if the store has none of its name. Only a
    simulation gives a `seed`: whoever knows it can foresee every roll.
    """
    services = services or Services()
    with closing(store):
        if store.has_study and not for_study:
            folder = store.path.parent
            raise SetupError(f"{folder} holds a study. Use: overheard study run --data {folder}")
        outbox = Outbox(commit or store.commit, services.disk)
        gateway = Gateway(outbox, store.operator_key, services)
        wanted = world_id(scenario) if scenario else None
        try:
            for stored in store.worlds:
                if scenario and stored.world.id == wanted:
                    warn_if_changed(stored.world.scenario, scenario, "another --data folder")
                _resume(gateway, store, stored)
            if scenario and wanted not in gateway.running_worlds:
                found_world(gateway, scenario, seed)
            gateway.default = wanted or next(iter(gateway.running_worlds), "")
            await outbox.settle()
            if outbox.failure:
                raise unwritable(store.path.parent, OSError(outbox.failure))
            yield gateway
        finally:
            await gateway.close()


def warn_if_changed(stored: Scenario, given: Scenario, remedy: str = "it another name") -> None:
    if stored != given:
        log.warning(
            "%s continues with the copy of its scenario that it began with. To play the changed "
            "one, give %s.",
            stored.name,
            remedy,
        )


def catalogue(running: RunningWorld) -> str:
    predicates = [predicate.spec for predicate in running.world.predicates.values()]
    return orjson.dumps({"predicates": predicates, "actions": running.actions}).decode()


def found_world(
    gateway: Gateway, scenario: Scenario, seed: int | None = None, id: str = ""
) -> RunningWorld:
    """Begin a world. Its record, its first step and its cast's names go in one commit."""
    id, seed = id or world_id(scenario), secrets.randbits(128) if seed is None else seed
    if id in gateway.running_worlds:
        raise SetupError(f"This server already has a world called {scenario.name}.")
    key = blake2b(f"{id}:{seed}".encode(), digest_size=32).digest()
    rulebook = rulebook_for(scenario)
    world = World(id, scenario, key, rulebook.predicates.values())
    stored = StoredWorld(world, Bookmark(world), epoch=1)
    running = gateway.running_worlds[id] = RunningWorld(
        stored, rulebook, gateway.outbox, gateway.services, gateway.scheduler
    )
    gateway.outbox.batch(id, stored.epoch, 0.0).add(
        tables.worlds,
        world=id,
        scenario=scenario.model_dump_json(),
        catalogue=catalogue(running),
        seed=str(seed),
        key=key,
        version=version("overheard"),
        created=gateway.services.wall(),
        epoch=stored.epoch,
        clock=0.0,
        step=0,
    )
    for agent, member in zip(world.index.cast_ids, scenario.cast, strict=True):
        world.personal.names[agent] = member.name
        running.logins.save(Login(agent, member.name, None))
    running.apply_step(presence.genesis(world))
    if gateway.peers:
        gateway.peers.founded(id)
    return running


def reopen(gateway: Gateway, stored: StoredWorld, kept_in: object) -> RunningWorld:
    """A stored world under today's rules. It is not yet running."""
    world = stored.world
    rulebook = rulebook_for(world.scenario)
    for name, spec in rulebook.predicates.items():
        known = world.predicates.get(name)
        if known and list(known.kinds.items()) != list(spec["terms"].items()):
            raise SetupError(
                f"{kept_in} holds {name} facts with the terms {', '.join(known.kinds)}, and an "
                "extension now declares others. Give the changed predicate a new name."
            )
        world.predicates[name] = Predicate(spec)
    return RunningWorld(stored, rulebook, gateway.outbox, gateway.services, gateway.scheduler)


def _resume(gateway: Gateway, store: Store, stored: StoredWorld) -> None:
    running = reopen(gateway, stored, store.path)
    try:
        store.claim(stored, catalogue(running))
    except DBAPIError as error:
        raise unwritable(store.path.parent, error) from None
    gateway.running_worlds[stored.world.id] = running
    running.carry_on()
