"""The tables' columns, and one world's rows. docs/reference/data.md describes each."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from overheard_lab.export import lie_rows
from overheard_lab.export.folder import Rows
from overheard_lab.export.quest_rows import QuestRows
from overheard_lab.studies.codebook_worlds import WORLD_COLUMNS
from overheard_server.history.hearsay import Hearsay
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator
from overheard_server.history.opinions import opinions
from overheard_server.history.replay import Replay
from overheard_server.world import changes as c
from overheard_server.world.apply import FinishedMatch
from overheard_server.world.state import World

# The codebook describes the terms of the built-in predicates too, but a world has its own.
_FACT_COLUMNS = ("world", "id", "step", "predicate", "sentence")
_PAGE_MARGIN_SECONDS = 1


def term_columns(worlds: Iterable[World]) -> dict[str, str]:
    """Each term's column in `facts`: its own name, unless another column has that."""
    predicates = [predicate for world in worlds for predicate in world.predicates.values()]
    terms = {term: term for predicate in predicates for term in predicate.kinds}
    for term in _FACT_COLUMNS:
        if term in terms:
            while terms[term] in terms:
                terms[term] = f"term_{terms[term]}"
    return terms


def columns(terms: Mapping[str, str]) -> dict[str, list[str]]:
    tables = {table: ["world", *names] for table, names in WORLD_COLUMNS.items()}
    tables["facts"] = [*_FACT_COLUMNS, *terms.values()]
    tables["inventions"] = [*_FACT_COLUMNS, *_beside_author(terms).values(), "author"]
    return tables


def _beside_author(terms: Mapping[str, str]) -> dict[str, str]:
    """The same columns in `inventions`, which has an `author` of its own."""
    free = "author"
    while free in terms.values():
        free = f"term_{free}"
    return {term: free if column == "author" else column for term, column in terms.items()}


def of_world(replay: Replay, terms: Mapping[str, str]) -> Rows:
    """The history as the log replays, and then the tables of how things stand at its end."""
    joined: dict[str, int] = {}
    tracker, quests = LieTracker.following(replay), QuestRows(replay)
    yield from _history(replay, tracker, terms, joined)
    yield from lie_rows.at_the_end(tracker)
    yield from _places_and_items(replay.world)
    yield from _people(replay.world, joined)
    yield from quests.at_the_end()


def _history(
    replay: Replay,
    tracker: LieTracker,
    terms: Mapping[str, str],
    joined: dict[str, int],
) -> Rows:
    world, narrator, hearsay = replay.world, Narrator(replay.world), Hearsay(replay.world)
    for logged, effects in replay:
        step, time = logged.step, logged.time
        yield "steps", {"step": step, "time": time, "agent": logged.agent, "cause": logged.cause}
        for change in logged.changes:
            if isinstance(change, c.FactMade):
                yield "facts", _fact(world, narrator, change, terms)
            elif isinstance(change, c.Invented):
                row = _fact(world, narrator, change, _beside_author(terms))
                yield "inventions", {**row, "author": change.agent}
            elif isinstance(change, c.AgentMade):
                joined[change.agent] = step
        for finish in filter(None, effects.matches.values()):
            yield from (("plays", row) for row in of_match(world, finish))
        yield from lie_rows.latest_claims(tracker, narrator)
        for gain, gained, hops, teller in hearsay.follow(logged.changes, effects):
            copy = gain.copy
            row = {"fact": copy["id"], "step": step, "time": time, "seen": copy.get("seen")}
            row.update(masked=copy.get("masked", []), source=teller)
            row.update(lie_rows.truth_of(world, copy), change=gained, hops=hops)
            for agent in gain.agents:
                yield "knowledge", {"agent": agent, **row}


def _fact(
    world: World, narrator: Narrator, made: c.FactMade | c.Invented, terms: Mapping[str, str]
) -> dict[str, object]:
    names = (terms[term] for term in world.predicates[made.predicate].kinds)
    row: dict[str, object] = dict(zip(names, made.values, strict=True))
    row.update(id=made.fact, step=world.step, predicate=made.predicate)
    return {**row, "sentence": narrator.event(made.fact)}


def _places_and_items(world: World) -> Rows:
    index = world.index
    yield "worlds", {"scenario": world.scenario.name, "steps": world.step, "seconds": world.time}
    for id, faction in world.scenario.factions.items():
        leader = index.leaders.get(id)
        row: dict[str, object] = {"id": id, "name": faction.name, "powers": list(faction.powers)}
        row["leader"] = leader if leader in world.agents else None
        yield "factions", {**row, "headquarters": index.headquarters[id]}
    for id, room in index.rooms.items():
        x, y = room.position
        yield "rooms", {"id": id, "name": room.name, "x": x, "y": y, "exits": index.exits[id]}
    for id, item in world.items.items():
        sort = world.sort_of(item)
        row = {"id": id, "name": sort.name, "sort": item.sort, "value": sort.value}
        yield "items", {**row, "illegal": sort.illegal, "place": item.place}


def _people(world: World, joined: Mapping[str, int]) -> Rows:
    for id, agent in world.agents.items():
        row = {
            "id": id,
            "name": world.name(id),
            "faction": agent.faction,
            "leader": agent.leader,
            "role": None if agent.cast is None else world.scenario.cast[agent.cast].role,
            "rank": agent.rank,
            "gold": agent.gold,
            "room": agent.room,
        }
        yield "agents", {**row, "joined_step": joined[id]}
    for opinion in opinions(world):
        yield "opinions", opinion._asdict()


def of_match(world: World, finish: FinishedMatch) -> Iterator[dict[str, object]]:
    """A row of `plays` for each player, as `puzzle fit` reads it. None if it was called off."""
    match, end = finish.match, finish.end
    for result in end.results:
        yield {
            "id": match.id,
            "game": match.start["game"],
            "player": result.agent,
            "name": world.name(result.agent),
            "rival": next((id for id in match.players if id != result.agent), None),
            "station": match.station,
            "level": match.level,
            "puzzle_name": match.puzzle,
            "seed": match.seed,
            "stake": match.stake,
            "par": match.par,
            "start": match.start,
            "moves": end.moves,
            "times": end.times,
            "began": match.began,
            "ended": world.time,
            "step": world.step,
            "ending": end.ending,
            "outcome": result.outcome,
            "score": result.score,
            "percent": result.percent,
            "gold": result.gold,
            "automatic": _automatic(world, finish),
        }


def _automatic(world: World, finish: FinishedMatch) -> list[int]:
    """Where the log does not mark them, their times do: the page moves in a turn's last second."""
    match, end = finish.match, finish.end
    if end.automatic is not None:
        return end.automatic
    seconds = world.scenario.stations[match.station].seconds
    allowed = seconds - min(_PAGE_MARGIN_SECONDS, seconds / 3)
    turns = pairwise([(match.began or 0) + seconds, *end.times])
    return [n for n, (began, moved) in enumerate(turns) if round(moved - began, 3) >= allowed]
