"""Crime, hearsay and gossip are counted alike wherever they are counted."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

from overheard_lab.audit import audit
from overheard_lab.export import export
from overheard_lab.report import measures
from overheard_lab.simulation.summary import Summary
from overheard_server.history.provenance import Provenance
from overheard_server.history.replay import replays
from overheard_server.operator.reader_process import Reader
from tests.lab.casework import enter, linger, pass_on, solved
from tests.support.towns import take, talk, walk


def ask(folder, name, **query):
    reader = Reader(folder, "crossroads", live=False)
    while "reading" in (found := reader.answer(name, query)):
        pass
    return found


def spread_in(folder):
    with replays(folder) as worlds:
        return measures.spread(Provenance(next(worlds)))


def knowledge_in(folder):
    export(folder, folder.parent / "out")
    lines = (folder.parent / "out/knowledge.jsonl").read_bytes().splitlines()
    return list(map(json.loads, lines))


async def test_an_officers_handling_of_contraband_is_no_crime(town, folder):
    sly, ada = await enter(town, "Sly"), await enter(town, "Ada", "guard")
    for agent in (sly, ada):
        await walk(agent, "Market")
    dice = await take(sly, "loaded dice")
    await talk(sly, ada)
    await sly.give(ada, dice)
    await ada.drop(dice)
    await take(ada, "loaded dice")
    await linger(ada, 60)
    await ada.remember("last", "step")
    assert len(ada.facts.of("Pickup", "Gave", "Drop")) == 4
    [crime] = ada.facts.crimes()
    assert (crime.predicate, crime.agent) == ("Pickup", sly)
    assert spread_in(folder).followed["Crimes"] == 1
    for eyes in ({}, {"agent": ada.id}):
        rows = ask(folder, "feed", **eyes)["rows"]
        assert [row["id"] for row in rows if row["crime"]] == [crime.id]


async def test_hops_follow_the_chain(town, folder):
    case = await solved(town)
    rows = [row for row in knowledge_in(folder) if row["fact"] == case.theft.id]
    found = {
        agent.name: [(row["change"], row["hops"]) for row in rows if row["agent"] == agent.id]
        for agent in (case.wit, case.ada, case.bob, case.captain)
    }
    assert found == {
        "Wit": [("new", 0)],
        "Ada": [("new", 1), ("terms", 2)],
        "Bob": [("new", 1)],
        "Captain": [("new", 2), ("terms", 2)],
    }


async def test_an_eyewitness_who_is_told_one_term_has_no_hearsay(town, folder):
    summary = Summary(town._local.gateway.running_world().engine)
    captain = await town.join("Captain")
    ada, bob = [await enter(town, name, "guard") for name in ("Ada", "Bob")]
    spoon = await take(ada, "tin spoon")
    for agent in (ada, bob):
        await walk(agent, "Watch House")
    await pass_on(ada, bob, ada.facts.of("Pickup").newest())
    telling = captain.facts.of("Tell").newest()
    assert telling.masked == ["fact"]
    await pass_on(ada, captain, telling)
    assert (telling.masked, telling.source) == ([], ada)
    await talk(ada, captain)
    goal = {"proof": "item", "item": spoon.id}
    quest = await captain.offer_quest(ada, "A spoon", goal, reason=telling.id)
    await ada.accept_quest(quest.id)
    await ada.turn_in(quest.id, spoon)

    figures = summary.figures(ada.now)
    assert (figures["quests_completed"], figures["completed_from_hearsay"]) == (1, 0)
    assert (audit(folder).with_reason, audit(folder).from_hearsay) == (1, 0)
    found = ask(folder, "spread", id=telling.id)
    assert (found["holders"], found["told"]) == (3, 0)


async def test_the_manuals_query_names_the_gossip(town, folder, repository):
    """Nag confirms one sighting three times, and Ada passes on two events."""
    nag, ada, bob = [await enter(town, name) for name in ("Nag", "Ada", "Bob")]
    for _ in range(4):
        await walk(nag, "Market", "Square")
        ruby = next(fact for fact in nag.facts.of("LocatedIn") if fact.item.name == "ruby")
        await pass_on(nag, bob, ruby)
    await walk(ada, "Market")
    await take(ada, "ruby")
    await take(ada, "loaded dice")
    await walk(ada, "Square")
    for pickup in ada.facts.of("Pickup"):
        await pass_on(ada, bob, pickup)

    rows = knowledge_in(folder)
    assert Counter(row["source"] for row in rows if row["source"]) == {nag.id: 4, ada.id: 2}
    [query] = re.findall(
        r"```sql\n(.*?)```", (repository / "docs/reference/data.md").read_text(), re.S
    )
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE knowledge (world, source, change, hops)")
        db.executemany("INSERT INTO knowledge VALUES (:world, :source, :change, :hops)", rows)
        told = db.execute(query).fetchall()
    assert told == [(ada.id, 2), (nag.id, 1)] == spread_in(folder).carried.most_common()
