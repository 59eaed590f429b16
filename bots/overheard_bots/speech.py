"""Putting facts into a bot's own words."""

from overheard_client import Fact, Person
from overheard_client.sentences import clause


def retell(fact: Fact, speaker: Person, listener: Person) -> str:
    """The fact as a clause for speech or a quest, with "I", "you" and mentions for names."""
    instead = {}
    for term in fact.copy["terms"]:
        value = fact[term]
        if value == speaker:
            instead[term] = "I" if term == "agent" else "me"
        elif value == listener:
            instead[term] = "you"
        elif hasattr(value, "mention") and getattr(value, "sort", "") != "gold":
            instead[term] = value.mention
    words = clause(fact, instead).replace("[", "").replace("]", "")
    return words.replace(" lay in ", " is lying in ") if fact.predicate == "LocatedIn" else words


def ago(seconds: float) -> str:
    if seconds < 30:
        return "just now"
    return "a minute ago" if seconds < 90 else f"{round(seconds / 60)} minutes ago"
