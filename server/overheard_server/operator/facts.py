"""Facts in sentences: the feed of every event, an agent's journal, and how one fact spread."""

import re
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import islice
from operator import attrgetter

from overheard_client.protocol.accounts import (
    contradictions,
    differing_terms,
    in_version,
    version_of,
)
from overheard_client.protocol.messages import FactCopy
from overheard_server.history.lie_story import LieNarrator
from overheard_server.history.narration import clock, in_full
from overheard_server.history.provenance import Arrival
from overheard_server.history.timeline import History
from overheard_server.operator import lies
from overheard_server.operator.query import Answer, QueryContext, by_id, folded
from overheard_server.world.facts import SIGHTING, Copy, Fact
from overheard_server.world.labels import is_true
from overheard_server.world.views import parts

# Facts that one query looks through, unless it is a search. A rarer match takes more queries.
SCAN = 5_000
# After wording facts for this long, a search answers with its progress and the page asks again.
SEARCH_SECONDS = 0.5
ROUTINE = ("Move", SIGHTING)
_KIND_NAMES = {
    SIGHTING: "sighting",
    "ShowPossession": "showing",
    "Steal": "theft",
    "TrySteal": "attempted theft",
    "Gave": "handover",
}
# All that `_reach` can say of a master, but for its numbers.
_REACH_WORDS = "known to by hearsay"


def kind_name(predicate: str) -> str:
    return _KIND_NAMES.get(predicate) or re.sub("(?<=[a-z])(?=[A-Z])", " ", predicate).lower()


def _entries(context: QueryContext, positions: range) -> Iterator[tuple[int, Fact, Copy]]:
    agent = context.query.agent
    for position in positions:
        if agent is None:
            yield position, context.history.world.knowledge.facts[position], Copy(0)
        elif entry := context.world.knowledge.entry(agent, position):
            yield position, *entry


def _length(context: QueryContext) -> int:
    history, agent = context.history, context.query.agent
    if agent is None:
        return bisect_right(history.world.knowledge.facts, context.step, key=attrgetter("step"))
    holder = by_id(history.world.agents, agent, "character")
    return bisect_right(history.entered[holder.id], context.step)


def _sentence(history: History, agent: str, step: int, copy: FactCopy) -> str:
    return history.narrator.sentence(copy, partial(history.held, agent, step=step))


def _holders(history: History, fact: Fact, step: int) -> tuple[int, int]:
    """How many held it by then, and how many of those had only been told of it."""
    arrivals = [arrival for arrival in history.arrivals.get(fact.id, ()) if arrival.step <= step]
    holders = {agent for arrival in arrivals for agent in arrival.agents}
    saw = {agent for arrival in arrivals if arrival.hops == 0 for agent in arrival.agents}
    return len(holders), len(holders - saw)


def _reach(context: QueryContext, fact: Fact, held: Copy) -> tuple[str, bool]:
    """Who knows of it or how its holder does, and whether any of that is hearsay."""
    if agent := context.query.agent:
        if held.source == agent:
            return "doubts it", True
        source = held.source and context.history.world.name(held.source)
        own = "made it up" if held.held and "invented" in held.held else "saw it"
        return f"heard from {source}" if source else own, bool(source)
    holders, told = _holders(context.history, fact, context.step)
    return f"known to {holders}" + (f", {told} by hearsay" if told else ""), told > 0


def _accounts(history: History, agent: str, step: int, copy: FactCopy) -> list[Answer]:
    """Each version that the holder had been told, unless one told it all that it goes by."""
    accounts = copy.get("accounts", [])
    if len(accounts) == 1 and not contradictions(copy, accounts[0]):
        return []
    sources: defaultdict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for account in accounts:
        words = _sentence(history, agent, step, in_version(copy, version_of(account)))
        sources[words, bool(contradictions(copy, account))][account["source"]] = None

    def name(source: str) -> str:
        return "Their own doubt" if source == agent else history.world.name(source)

    return [
        {"source": ", ".join(map(name, ids)), "sentence": words, "rejected": rejected}
        for (words, rejected), ids in sources.items()
    ]


def _row(context: QueryContext, fact: Fact, held: Copy) -> Answer:
    history, world, agent = context.history, context.history.world, context.query.agent
    copy = fact.shown(held)
    reach, hearsay = _reach(context, fact, held)
    # Through an agent's eyes, nothing says what is true.
    from_above = world.rules.lies and not agent
    mark, lie = lies.mark(history, fact, context.step) if from_above else (None, None)
    is_made_up = from_above and fact.id in history.lies.inventions
    crime = bool(world.laws.broken(copy))
    return {
        "id": fact.id,
        "kind": fact.predicate.name,
        "label": kind_name(fact.predicate.name),
        "crime": crime and not is_made_up,
        "time": history.lies.began(fact.id) if is_made_up else copy["terms"].get("time"),
        "sentence": (
            _sentence(history, agent, context.step, copy)
            if agent
            else history.narrator.event(fact.id)
        ),
        "masked": copy.get("masked", []),
        "source": held.source and world.name(held.source),
        "reach": reach,
        "hearsay": hearsay,
        "mark": mark,
        "lie": lie,
        "accounts": _accounts(history, agent, context.step, copy) if agent else [],
    }


def _unchanging_words(row: Answer) -> str:
    when = "some time" if row["time"] is None else clock(row["time"])
    words = [when, row["sentence"], row["label"], row["crime"] and "crime", row["mark"]]
    words += (f"{account['source']}: {account['sentence']}" for account in row["accounts"])
    return " ".join(filter(None, words))


def _matches_search(context: QueryContext, fact: Fact, held: Copy) -> bool:
    """Whether its row shows every word. A master's words are cached, as only its reach changes.

    One that was lied about is the exception, since it is not marked so before the first lie.
    """
    if context.query.agent or context.history.lies.about(fact.id):
        row = _row(context, fact, held)
        return context.search.finds(_unchanging_words(row), row["reach"])
    searched = context.history.searched
    if fact.id not in searched:
        searched[fact.id] = folded(_unchanging_words(_row(context, fact, held)))
    missing = context.search.missing(searched[fact.id])
    if any(word.strip("0123456789,") not in _REACH_WORDS for word in missing):
        return False
    return all(word in _reach(context, fact, held)[0] for word in missing)


def feed(context: QueryContext) -> Answer:
    """Newest first. With `agent` it is that agent's journal, and filters see only its copies."""
    query, searched, length = context.query, context.history.searched, _length(context)
    positions = range(length if query.cursor is None else min(query.cursor, length))[::-1]
    if not context.search.words:
        positions = positions[:SCAN]
    ids = [id for id in (query.person, query.room) if id]
    rows, routine, reached = [], 0, positions[-1] if positions else 0
    deadline, known = time.monotonic() + SEARCH_SECONDS, len(searched)
    for position, fact, held in _entries(context, positions):
        kind = fact.predicate.name
        if query.kind not in (None, kind):
            continue
        if not all(id in fact.shown(held)["terms"].values() for id in ids):
            continue
        is_routine = kind in ROUTINE and fact.id not in context.history.lies.inventions
        if is_routine and not (query.routine or query.kind):
            routine += 1
            continue
        if len(searched) > known + query.limit and time.monotonic() > deadline:
            return {"reading": 1 - position / len(positions)}
        if context.search.words and not _matches_search(context, fact, held):
            continue
        rows.append(_row(context, fact, held))
        if len(rows) == query.limit:
            reached = position
            break
    return {"rows": rows, "folded": routine, "next": reached or None}


def _tellings(history: History, fact: Fact, step: int) -> Iterator[tuple[Arrival, Answer]]:
    """Each copy gained or improved. Its `parent` is the one that its teller then held."""
    latest: dict[str, tuple[int, int]] = {}
    arrivals = (it for it in history.arrivals.get(fact.id, ()) if it.step <= step)
    for number, (arrival, agent) in enumerate((it, id) for it in arrivals for id in it.agents):
        mask, teller = arrival.copy.mask, arrival.teller
        parent = agent if arrival.change == "doubted" else teller
        lacked = latest[agent][1] if agent in latest else -1
        hop = {
            "number": number,
            "parent": latest[parent][0] if parent in latest else None,
            "first": agent not in latest,
            "change": arrival.change,
            "gained": fact.predicate.masked(lacked & ~mask),
            "agent": agent,
            "teller": teller,
            "step": arrival.step,
            "time": arrival.time,
            "masked": fact.predicate.masked(mask),
        }
        yield arrival, hop
        latest[agent] = number, mask


def _what_it_left(history: History, fact: Fact, arrival: Arrival, agent: str) -> Answer:
    """The version that the holder then went by, and any other that it had just been told."""
    copy, say = fact.shown(arrival.copy), partial(_sentence, history, agent, arrival.step)
    real = {} if fact.id in history.lies.inventions else fact.shown(Copy(0))["terms"]
    told = [it for it in copy.get("accounts", ()) if it["source"] == arrival.teller]
    is_rival = told and arrival.change != "revised" and contradictions(copy, told[-1])
    return {
        "knew": say(copy),
        "true": is_true(history.world, fact.id, version_of(copy)),
        "false": differing_terms(copy["terms"], real) if real else list(copy["terms"]),
        "rejected": say(in_version(copy, version_of(told[-1]))) if is_rival else None,
    }


def spread(context: QueryContext) -> Answer:
    """Who knew which terms of the fact `id`, when and from whom, oldest first."""
    history, query, world = context.history, context.query, context.history.world
    fact = by_id(world.knowledge.by_id, query.id, "fact")
    start = query.cursor or 0
    page = list(islice(_tellings(history, fact, context.step), start, start + query.limit + 1))
    hops = [
        hop | _what_it_left(history, fact, arrival, hop["agent"])
        for arrival, hop in page[: query.limit]
    ]
    master, inventor = in_full(world, fact)["terms"], history.narrator.inventor(fact.id)
    narrator = LieNarrator(history.lies, history.narrator, context.step)
    told_by_then = (lie for lie in history.lies.about(fact.id) if lie.first.step <= context.step)
    inner = (master.get(term) for term in fact.predicate.fact_terms)
    holders, told = _holders(history, fact, context.step)
    return {
        "sentence": history.narrator.event(fact.id),
        "step": fact.step,
        "time": history.lies.began(fact.id),
        "terms": [term for term in fact.predicate.kinds if term != "said"],
        "inventor": inventor and inventor.name,
        "lies": [asdict(narrator.listing(lie)) for lie in told_by_then],
        "about": next(filter(None, inner), None),
        "holders": holders,
        "told": told,
        "hops": hops,
        "names": parts.names(world, (id for h in hops for id in (h["agent"], h["teller"]) if id)),
        "next": start + query.limit if len(page) > query.limit else None,
    }
