"""A fact's accounts side by side, and the words for how they differ."""

from collections.abc import Iterator
from typing import Any

from overheard_cli.terminal.player import Player
from overheard_cli.terminal.stories import label
from overheard_client import MASKED, Account, Fact, Item, Person, Room
from overheard_client.protocol.accounts import contradictions, seen_terms
from overheard_client.text import views
from overheard_lab.output.text_tables import aligned

_WIDTH = 78
_POINTS = {
    "event": "whether it happened",
    "agent": "who did it",
    "target": "to whom",
    "item": "which thing",
    "origin": "from where",
    "room": "where",
    "time": "when",
    "quantity": "how many",
    "fact": "what was said",
    "said": "what was said",
}


def points(terms: list[str]) -> str:
    return listed(list(dict.fromkeys(_POINTS.get(term, f"the {term}") for term in terms)))


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def differences(fact: Fact) -> list[str]:
    """The terms on which any two of its versions differ."""
    versions = [fact, *fact.accounts]
    return [term for one in versions for other in versions for term in one.contradicts(other)]


def table(player: Player, fact: Fact) -> Iterator[str]:
    """A row for what the player saw and for each account, and a column for each term."""
    accounts, differing = fact.accounts, differences(fact)
    [spec] = [it for it in player.me.about["predicates"] if it["name"] == fact.predicate]
    shown = [t for t in spec["terms"] if f"{{{t}}}" in spec["sentence"] or t in differing]
    # A cited fact is a sentence, so it goes last.
    terms = sorted(dict.fromkeys([*shown, "time"]), key=lambda t: (t == "fact", t == "time"))
    rows = [["", "Who says", *(f"{term}{'*' * (term in differing)}" for term in terms)]]
    if own := _own_terms(fact):
        cells = (_cell(player, fact, term) if term in own else "" for term in terms)
        rows.append(["", "Your story" if fact.invented else "You saw", *cells])
    for account in accounts:
        is_leading = account.position == fact.copy.get("believed", 0) and _is_followed(account)
        name = f"{'>' if is_leading else ' '} {label(player, account)}"
        rows.append([name, _teller(account), *(_cell(player, account, term) for term in terms)])
    yield from _fitted(rows)
    if differing:
        yield f"They differ on {points(differing)}."
    yield from filter(None, dict.fromkeys(alibi(player, account) for account in accounts))


def _fitted(rows: list[list[str]]) -> list[str]:
    """One that is too wide loses the columns that everybody agrees on. Its sentence has those."""
    lines = list(aligned(rows, "<" * len(rows[0])))
    if max(map(len, lines)) <= _WIDTH or len(rows) < 3:
        return lines
    labels, tellers, *terms = zip(*rows, strict=True)
    columns = [labels, tellers, *(column for column in terms if len({*column[1:]}) > 1)]
    return list(aligned(list(zip(*columns, strict=True)), "<" * len(columns)))


def _is_followed(account: Account) -> bool:
    return not account.contradicts(account.of)


def _teller(account: Account) -> str:
    if account.is_doubt:
        return "You doubt it all" if account.denied else "You doubt"
    how = " denies" if account.denied else ""
    return f"{account.source}{how}{' (quoting)' if account.quoted else ''}"


def _cell(player: Player, version: Fact, term: str) -> str:
    value = version[term]
    if term == "agent" and not value and version.cleared:
        return f"not {version.cleared}"
    if value is MASKED or value is None:
        return ""
    if term == "time":
        return f"{views.duration(player.me.now - value)} ago"
    if term == "fact":
        return str(version.said)
    is_plain = isinstance(value, Person | Item | Room | int | float | str) and term != "quest"
    return str(value) if is_plain else "..."


def alibi(player: Player, account: Account) -> str | None:
    """If the player was with the one who is named, somewhere else."""
    me = player.me
    found = [] if account.denied else me.facts.alibis(account)
    if not (found and (room := found[0].room)):
        return None
    who = "You were" if account.agent == me else f"{account.agent} was with you"
    return f"{who} in {room.phrase} at that time (#{player.facts(found[0])})."


def rivals(account: Account) -> tuple[list[str], list[str]]:
    """Whose word an account contradicts, and on which terms."""
    fact = account.of
    terms = contradictions(account.copy, {"terms": _own_terms(fact)})
    whose = ["your story" if fact.invented else "what you saw"] if terms else []
    for other in fact.accounts:
        if differing := account.contradicts(other):
            is_own = other.source == account.source
            name = "your own doubt" if other.is_doubt else str(other.source)
            whose.append(f"what {name} said before" if is_own else name)
            terms += differing
    return list(dict.fromkeys(whose)), terms


def _own_terms(fact: Fact) -> dict[str, Any]:
    return fact.copy["terms"] if fact.invented else seen_terms(fact.copy)
