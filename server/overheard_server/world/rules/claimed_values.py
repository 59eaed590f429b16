"""Checking a value that an agent puts into a story or a pattern.

It is checked only against what that agent has heard of, and never against what happened.
"""

from typing import TypeGuard, get_args

from overheard_client.protocol.messages import Outcome, Term
from overheard_client.protocol.predicates import PLAYED
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_scenarios.stations import levels
from overheard_server.world.facts import Predicate
from overheard_server.world.turn import Turn


def claimed_value(turn: Turn, predicate: Predicate, term: str, value: Term) -> Term:
    """The value in the form that a real event's would have, so that its form gives nothing away."""
    kind = predicate.kinds[term]
    if value is None and predicate.is_optional(term):
        return None
    if kind in ("agent", "item", "room"):
        turn.heard_of(value, kind)
    elif kind == "time":
        return claimed_time(turn, value)
    elif kind == "number" and _is_number(value) and (term != "quantity" or value >= 0):
        return plain_number(value)
    elif kind == "fact" and isinstance(value, str):
        turn.known_fact(value)
    elif kind == "word" and isinstance(value, str):
        need_known_word(turn, [predicate], term, value)
    elif kind == "quest" and isinstance(value, str):
        _need_accepted_quest(turn, value)
    else:
        raise Refused("bad_request", Message("refusal-story-value", term=term))
    return value


def _is_number(value: Term) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def plain_number(value: Term) -> Term:
    """JSON tells 2 from 2.0, so everybody says the first."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def claimed_time(turn: Turn, value: Term) -> float:
    if not _is_number(value) or value < 0:
        raise Refused("bad_request", Message("refusal-not-a-time"))
    if round(value, 3) > turn.now:
        raise Refused("bad_request", Message("refusal-future"))
    return round(abs(float(value)), 3)


def _need_accepted_quest(turn: Turn, id: str) -> None:
    """The world forgets a quest that is turned down, and its missing name would show the lie."""
    is_own = id in (*turn.me.open_quests, *turn.me.last_quests)
    if not is_own or turn.world.quests[id].status in ("offered", "declined"):
        raise Refused("unknown_quest", Message("refusal-story-quest"))


def need_known_word(turn: Turn, predicates: list[Predicate], term: str, word: str) -> None:
    """The log keeps the word for good, so it must not be one that a player made up.

    Only an extension can say which words its own predicates have.
    """
    if any(term in predicate.kinds and predicate.spec != PLAYED for predicate in predicates):
        return
    stations = turn.world.scenario.stations.values()
    known: list[str] = list(get_args(Outcome))
    if term == "station":
        known = [station.name for station in stations]
    elif term == "level":
        known = [level.name for station in stations for level in levels(station)]
    if word not in known:
        raise Refused("unknown_reference", Message("refusal-unknown-word", term=term))
