"""Facts as a bot would retell them."""

from collections.abc import Mapping

from overheard_bots.knowledge.game_results import is_result
from overheard_client import Fact, Item, Person, Room


def retell(fact: Fact, speaker: Person | None, listener: Person | None = None) -> str:
    """The fact as a clause, with "I", "you" and mentions in place of names."""
    instead = {}
    for term in fact.copy["terms"]:
        value = fact[term]
        if value is not None and value == speaker:
            instead[term] = "I" if term == "agent" else "me"
        elif value is not None and value == listener:
            instead[term] = "you"
        elif isinstance(value, Person | Room) or (isinstance(value, Item) and value.sort != "gold"):
            instead[term] = value.mention
    if is_result(fact):
        return _result(fact, instead)
    words = fact.clause(instead).replace("[", "").replace("]", "")
    return words.replace(" lay in ", " was lying in ").replace("in some place", "in town")


def _result(fact: Fact, names: Mapping[str, str]) -> str:
    who, rival = names.get("agent", "someone"), names.get("target", "someone")
    if fact["percent"] is None and fact["level"]:
        outcome = "gave up on" if fact["outcome"] == "gave up" else fact["outcome"]
        return f"{who} {outcome} {fact['level']} at {fact['station']}"
    if verb := {"won": "beat", "lost": "lost to", "drew": "drew with"}.get(fact["outcome"]):
        return f"{who} {verb} {rival} at {fact['station']}"
    level = f"{fact['level']} " if fact["level"] else ""
    words = f"{who} {fact['outcome']} at {level}{fact['station']}"
    return f"{words} ({fact['percent']}% of par)" if "percent" in fact.copy["terms"] else words


def ago(seconds: float) -> str:
    if seconds < 30:
        return "moments ago"
    return "a minute ago" if seconds < 90 else f"{round(seconds / 60)} minutes ago"
