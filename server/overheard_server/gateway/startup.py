"""From a data folder, and perhaps a scenario, to a gateway with its worlds running."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

import orjson
from sqlalchemy.exc import DBAPIError

from overheard_scenarios.model import Scenario
from overheard_server.errors import SetupError
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.logs import log
from overheard_server.runtime.outbox import Outbox
from overheard_server.runtime.services import Services
from overheard_server.store import tables
from overheard_server.store.batch import Batch
from overheard_server.store.filing import Filer
from overheard_server.store.folder import Store, unwritable
from overheard_server.store.loading import Login, StoredWorld, page_reader
from overheard_server.world import presence
from overheard_server.world.facts import Predicate
from overheard_server.world.founding import new_world, rulebook_for, world_id

_TO_PLAY_CHANGES = (
    "To try the changes, use `overheard play SCENARIO --watch`. To keep a world that has them, "
    "give another --data folder."
)


@asynccontextmanager
async def open_gateway(
    store: Store,
    scenario: Scenario | None,
    services: Services | None = None,
    *,
    seed: int | None = None,
    commit: Callable[[Batch], None] | None = None,
    for_study: bool = False,
    one_language: bool = False,
    kind: type[Gateway] = Gateway,
) -> AsyncIterator[Gateway]:
    """Serve the store's worlds, and close the store afterwards.

    The scenario's world is the default, and is founded if the store has none of its name and
    language. With `one_language`, worlds in any other are left as they are, with their clocks
    stopped. Only a simulation gives a `seed`: whoever knows it can foresee every roll.
    """
    services = services or Services()
    with closing(store):
        if store.has_study and not for_study:
            folder = store.path.parent
            raise SetupError(f"{folder} holds a study. Use: overheard study run --data {folder}")
        outbox = Outbox(commit or store.commit, store.read, services.disk)
        gateway = kind(outbox, store.operator_key, services)
        kept = {stored.world.id: stored.world.scenario for stored in store.worlds}
        wanted = next(iter(kept), "")
        if scenario:
            wanted = id_beside(kept.get(world_id(scenario)), scenario)
        main = scenario or kept.get(wanted)
        try:
            if scenario and wanted in kept:
                warn_if_changed(kept[wanted], scenario, _TO_PLAY_CHANGES)
            for stored in store.worlds:
                if not (one_language and main and stored.world.scenario.language != main.language):
                    _start_stored(gateway, store, stored)
            if scenario and wanted not in kept:
                outbox.common_batch().keep_art(scenario)
                found_world(gateway, scenario, seed, wanted)
            gateway.default = wanted
            await outbox.settle()
            if outbox.failure:
                raise unwritable(store.path.parent, OSError(outbox.failure))
            yield gateway
        finally:
            await gateway.close()


def id_beside(namesake: Scenario | None, scenario: Scenario) -> str:
    """The id of the scenario's world, in a store where `namesake` has the plain one."""
    if namesake is None or namesake.language == scenario.language:
        return world_id(scenario)
    # No name gives an id with an underscore.
    return f"{world_id(scenario)}_{scenario.language.lower()}"


def warn_if_changed(
    stored: Scenario, given: Scenario, remedy: str = "To play it, give it another name."
) -> None:
    if stored != given:
        log.warning(
            "The scenario has changed, but %s continues with the copy of its scenario that it "
            "began with. %s",
            stored.name,
            remedy,
        )


def catalogue(running: ServedWorld) -> str:
    predicates = [predicate.spec for predicate in running.world.predicates.values()]
    return orjson.dumps({"predicates": predicates, "actions": running.actions}).decode()


def found_world(
    gateway: Gateway, scenario: Scenario, seed: int | None = None, id: str = ""
) -> ServedWorld:
    """Begin a world. Its record, its first step and its cast's names go in one commit."""
    id, seed = id or world_id(scenario), secrets.randbits(128) if seed is None else seed
    if id in gateway.running_worlds:
        raise SetupError(f"This server already has a world called {scenario.name}.")
    world, rulebook = new_world(scenario, seed, id)
    world.archive.read = page_reader(gateway.outbox.read, id)
    stored = StoredWorld(world, Filer(world), epoch=1)
    running = gateway.running_worlds[id] = ServedWorld(stored, rulebook, gateway.shared)
    gateway.outbox.batch(id, stored.epoch, 0.0).add(
        tables.worlds,
        world=id,
        scenario=scenario.model_dump_json(),
        catalogue=catalogue(running),
        seed=str(seed),
        key=world.key,
        version=version("overheard"),
        created=gateway.services.wall(),
        epoch=stored.epoch,
        clock=0.0,
        step=0,
    )
    for agent, name in world.personal.names.items():
        running.logins.save(Login(agent, name, None))
    running.apply_step(presence.genesis(world))
    if gateway.peers:
        gateway.peers.founded(id)
    return running


def reopen(gateway: Gateway, stored: StoredWorld, kept_in: object) -> ServedWorld:
    """A stored world under this version's rules. It is not yet running."""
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
    return ServedWorld(stored, rulebook, gateway.shared)


def _start_stored(gateway: Gateway, store: Store, stored: StoredWorld) -> None:
    running = reopen(gateway, stored, store.path)
    try:
        store.claim(stored, catalogue(running))
    except DBAPIError as error:
        raise unwritable(store.path.parent, error) from None
    gateway.running_worlds[stored.world.id] = running
    running.start_after_loading()
