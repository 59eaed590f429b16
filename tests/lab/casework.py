"""A theft whose news reaches the Captain in two halves, and ways to tamper with its record."""

import json
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from overheard_cli.main import main
from overheard_server.store import codec
from tests.support.towns import take, talk, walk


async def enter(town, name, faction="guild"):
    """A newcomer, walked from their headquarters to the Square."""
    agent = await town.join(name, faction)
    await walk(agent, "Square")
    return agent


async def linger(agent, seconds):
    """Lets the town's virtual time pass."""
    await agent.until(lambda: False, seconds)


async def pass_on(teller, listener, fact, hide=()):
    await linger(teller, 20)
    await talk(teller, listener)
    await teller.tell(fact.id, hide)
    await teller.leave()


async def half_solved(town, witness="Wit"):
    """The Captain has heard from Ada what was stolen, and not by whom. They are still talking."""
    captain = await town.join("Captain")
    thief, victim, wit = [await enter(town, name) for name in ("Sly", "Vic", witness)]
    ada, bob = [await enter(town, name, "guard") for name in ("Ada", "Bob")]
    for agent in (thief, victim, wit):
        await walk(agent, "Market")
    ruby = await take(victim, "ruby")
    await linger(thief, 30)
    assert await thief.steal(victim, ruby)
    theft = wit.facts.of("Steal").newest()
    assert not theft.masked
    await walk(wit, "Square")
    await pass_on(wit, ada, theft, ["agent"])
    await pass_on(wit, bob, theft, ["item"])
    for agent in (ada, bob):
        await walk(agent, "Watch House")
    await linger(ada, 15)
    await talk(ada, captain)
    await ada.tell(theft.id)
    return SimpleNamespace(
        captain=captain,
        thief=thief,
        victim=victim,
        wit=wit,
        ada=ada,
        bob=bob,
        ruby=ruby,
        theft=theft,
    )


async def investigation(case, **more):
    pattern = {"predicates": ["Steal"]} if "reason" in more else {"fact": case.theft.id}
    goal = {"proof": "news", "patterns": [{**pattern, "wanted": ["agent"]}]}
    text = f"{case.ada.mention} says that {case.victim.mention} was robbed."
    details = {"text": text, "kind": "investigate", "reason": case.theft.id, "gold": 5, **more}
    title = details.pop("title", f"Who took {case.ruby.mention}?")
    return await case.captain.offer_quest(case.ada, title, goal, **details)


async def solved(town, witness="Wit"):
    """An investigation completed with Bob's half, and then an arrest offered on both halves."""
    case = await half_solved(town, witness)
    captain, ada, bob = case.captain, case.ada, case.bob
    case.investigation = await investigation(case)
    await ada.accept_quest(case.investigation.id)
    await ada.leave()
    await pass_on(bob, ada, case.theft)
    await linger(ada, 15)
    await talk(ada, captain)
    await ada.turn_in(case.investigation.id, case.theft)
    pattern = {"predicates": ["Arrest"], "terms": {"target": case.thief.id}}
    case.arrest = await captain.offer_quest(
        ada,
        f"Arrest {case.thief.mention}",
        {"proof": "deed", "patterns": [pattern]},
        kind="arrest",
        generator="story",
        reason=case.theft.id,
    )
    return case


@contextmanager
def database(folder):
    with closing(sqlite3.connect(folder / "overheard.db")) as connection, connection:
        yield connection


@contextmanager
def logged(folder, kind, quest):
    """The quest's first change of this kind, to rewrite as a faulty server might have logged it."""
    with database(folder) as db:
        for step, time, stored in db.execute("SELECT step, time, changes FROM log").fetchall():
            changes = json.loads(stored)
            for name, change in changes:
                if name == kind and change["quest"] == quest.id:
                    yield db, change
                    text = json.dumps(changes)
                    row = (text, codec.checksum(step, time, text), step)
                    db.execute("UPDATE log SET changes = ?, checksum = ? WHERE step = ?", row)
                    return
    raise AssertionError("The quest is not in the log.")


def forge(folder, quest, **fields):
    """Rewrite a stored offer."""
    with logged(folder, "QuestOffered", quest) as (db, change):
        for part in {"title", "text"} & fields.keys():
            words = (fields.pop(part), change["offer"][part])
            db.execute("UPDATE texts SET text = ? WHERE id = ?", words)
        change["offer"].update(fields)


def duplicate_world(folder, name):
    with database(folder) as db:
        for table in ("worlds", "log", "people", "texts", "notes"):
            for row in db.execute(f"SELECT * FROM {table}").fetchall():
                db.execute(
                    f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", (name, *row[1:])
                )


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `overheard` in this process. `status` is a number, or the line of a mistake."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["overheard", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return SimpleNamespace(status=ended.value.code, out=capsys.readouterr().out)

    return run
