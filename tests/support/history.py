"""A history that nearly always has to be read from the store, and reading all of one back."""

import orjson
from sqlalchemy import select

from overheard_server.gateway.in_process import InProcessConnection
from overheard_server.gateway.restarts import Restarts
from overheard_server.runtime.scheduler import Scheduler
from overheard_server.store import loading, pages, tables
from overheard_server.world import snapshot
from overheard_server.world.state import met_page

TINY_CACHE = {
    "overheard_server.store.filing.SNAPSHOT_STEPS": 5,
    "overheard_server.store.filing.SNAPSHOT_STEPS_PER_AGENT": 0,
    "overheard_server.store.filing.STEPS_A_PAGE": 16,
    "overheard_server.store.filing.CACHED_PAGES": 0,
    "overheard_server.store.filing.CACHED_PAGES_PER_AGENT": 0,
    "overheard_server.world.fact_store.FACTS_A_PAGE": 2,
    "overheard_server.world.journals.ENTRIES_A_PAGE": 4,
    "overheard_server.world.state.MET_PAGE": 8,
}


def shrink_the_cache(monkeypatch):
    for name, value in TINY_CACHE.items():
        monkeypatch.setattr(name, value)


def restart_without_sockets(monkeypatch):
    """A gateway with no sockets reads history where it stands. This has it begin again instead.

    Returns a list, which gets the name of each page that a request waits for.
    """
    missed = []

    def after_loading(restarts, connection, names, again, failed, real=Restarts.after_loading):
        missed.extend(names)
        if restarts._scheduler.sharing:
            return real(restarts, connection, names, again, failed)
        archive = restarts._running.world.archive
        archive.admit(archive.read(names))
        restarts.end()
        return again()

    def request(line, *given, real=InProcessConnection.request):
        """A test's own look at the world will have filled the cache."""
        for running in line._gateway.running_worlds.values():
            running.world.archive.trim(0, snapshot.pages_in_use(running.world))
        real(line, *given)

    monkeypatch.setattr(InProcessConnection, "request", request)
    can_suspend = property(lambda it: not it.sharing or it._current is not None)
    monkeypatch.setattr(Restarts, "after_loading", after_loading)
    monkeypatch.setattr(Scheduler, "can_suspend", can_suspend)
    return missed


def retired(world):
    """The items and quests that are in its archive, each by id. It loads those that facts name."""
    if not world.archive.is_whole:
        world.need_retired(
            it for fact in world.knowledge.facts for it in fact.values if isinstance(it, str)
        )
    found = [it for it in world.archive.pages.values() if hasattr(it, "serial")]
    return {(it.item or it.quest).id: it for it in found}


def load_whole(connection, row):
    """The world as a start loads it, and then with every page, so that it needs no store."""
    world = loading.load_world(connection, row).world
    if pages.read_state(connection, world.id):
        stored = select(tables.pages).where(tables.pages.c.world == world.id)
        for page in connection.execute(stored).all():
            if page.name.startswith("ids:"):
                world.archive.need(f"id:{id}" for id in orjson.loads(page.data))
            elif not page.name.startswith(("log:", pages.STATE)):
                world.archive.need([page.name])
    world.archive.is_whole = True
    for id, it in retired(world).items():
        (world.items if it.item else world.quests).setdefault(id, it.item or it.quest)
        world.serials |= {id: it.serial} if it.item else {}
    return world


def remembered(world):
    """All of a world's history, however it is filed."""
    knowledge, gone = world.knowledge, retired(world)
    world.archive.need(map(met_page, range(world.serials_given)))
    world.archive.need(f"{kind}:{n}" for kind in ("punished", "spent") for n in range(256))
    tables = {
        name: page
        for name, page in world.archive.pages.items()
        if name.startswith(("met:", "punished:", "spent:")) and page
    }
    later = (knowledge.facts.page(it).later for it in range(len(knowledge.facts)))
    return {
        "items": {id: it.item for id, it in gone.items() if it.item} | world.items,
        "quests": {id: it.quest for id, it in gone.items() if it.quest} | world.quests,
        "serials": {id: it.serial for id, it in gone.items() if it.item} | world.serials,
        "facts": [
            (it.id, it.step, it.author, it.predicate.name, it.values, it.witnesses)
            for it in knowledge.facts
        ],
        "numbers": {id: knowledge.facts.number(id) for id in knowledge.by_id},
        "later": {key: row for page in later for key, row in page.items()},
        "journals": [list(journal) for journal in knowledge.journals],
        "inventions": knowledge.inventions,
        "tables": tables,
    }
