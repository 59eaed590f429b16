"""Facts as a bot would retell them."""

from collections.abc import Mapping

from overheard_bots.knowledge.game_results import is_result
from overheard_client import Agent, Fact, Item, Person, Room
from overheard_client.fact_words import word
from overheard_client.words import Catalogue, Noun
from overheard_client.words.sources import slug


def you(catalogue: Catalogue, listener: Person) -> Noun:
    return Noun(catalogue.text("word-you"), listener.gender, "you")


def myself(catalogue: Catalogue, speaker: Person, is_doer: bool = False) -> Noun:
    return Noun(catalogue.text("word-i" if is_doer else "word-me"), speaker.gender, "me")


def addressed(catalogue: Catalogue, person: Person | None, listener: Person) -> Noun | None:
    """Somebody as a bot would name them to the listener."""
    if person is None:
        return None
    return you(catalogue, person) if person == listener else person.mention


def retell(fact: Fact, me: Agent, listener: Person | None = None, is_spoken: bool = True) -> str:
    """The fact as a clause, with "you" and mentions in place of names, and "I" if `is_spoken`."""
    catalogue, instead = me.catalogue, dict[str, str]()
    for term in fact.copy["terms"]:
        value = fact[term]
        if is_spoken and value is not None and value == me:
            instead[term] = myself(catalogue, me, term == "agent")
        elif listener and value == listener:
            instead[term] = you(catalogue, listener)
        elif isinstance(value, Person | Room) or (isinstance(value, Item) and value.sort != "gold"):
            instead[term] = value.mention
    if "room" in fact.masked and fact.predicate != "Move":
        instead["room"] = catalogue.text("speech-unknown-room")
    if is_result(fact):
        return _result(catalogue, fact, instead)
    words = fact.clause(instead, "speech-lay" if fact.predicate == "LocatedIn" else None)
    return words.replace("[", "").replace("]", "")


def claim_in(story: Fact, me: Agent, speaker: Person) -> str:
    """Somebody's version as a clause, to be said back to them."""
    if cleared := addressed(me.catalogue, story.cleared, speaker):
        return me.catalogue.text("speech-cleared", person=cleared)
    deed = retell(story, me, speaker)
    return me.catalogue.text("speech-denied", deed=deed) if story.denied else deed


def _result(catalogue: Catalogue, fact: Fact, names: Mapping[str, str]) -> str:
    outcome, level, percent = str(fact["outcome"]), fact["level"], fact["percent"]
    someone, nothing = catalogue.text("gap-agent"), Noun("", state="none")
    if percent is None and level:
        id = "speech-arcade"
    else:
        id = "speech-race" if outcome in ("won", "lost", "drew") else "speech-puzzle"
    return catalogue.text(
        id,
        agent=names.get("agent", someone),
        target=names.get("target", someone),
        station=str(fact["station"]),
        result=slug(outcome),
        outcome=word(catalogue, "outcome", outcome),
        level=word(catalogue, "level", level) if level else nothing,
        percent=nothing if percent is None else percent,
    )


def ago(catalogue: Catalogue, seconds: float) -> str:
    if seconds < 30:
        return catalogue.text("speech-moments-ago")
    return catalogue.text("speech-minutes-ago", count=1 if seconds < 90 else round(seconds / 60))
