"""A fact's accounts side by side, and the words for how they differ."""

from collections.abc import Iterator
from typing import Any

from overheard_cli.terminal.player import Player
from overheard_cli.terminal.stories import label
from overheard_client import MASKED, Account, Fact, Item, Person, Room, fact_words
from overheard_client.protocol.accounts import contradictions, seen_terms
from overheard_client.text import views
from overheard_lab.output.text_tables import aligned

_WIDTH = 78


def points(player: Player, terms: list[str]) -> str:
    """Such as "who did it and where"."""
    words = (
        player.say("terminal-point-event")
        if term == "event"
        else views.term(player.me, "fact" if term == "said" else term)
        for term in terms
    )
    return player.catalogue.listed(dict.fromkeys(words))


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
    headings = (player.typed.name("field", term) + "*" * (term in differing) for term in terms)
    rows = [["", player.say("terminal-who-says"), *headings]]
    if own := _own_terms(fact):
        cells = (_cell(player, fact, term) if term in own else "" for term in terms)
        rows.append(
            ["", player.say("terminal-your-story" if fact.invented else "terminal-you-saw"), *cells]
        )
    for account in accounts:
        is_leading = account.position == fact.copy.get("believed", 0) and _is_followed(account)
        name = f"{'>' if is_leading else ' '} {label(player, account)}"
        rows.append(
            [name, _teller(player, account), *(_cell(player, account, term) for term in terms)]
        )
    yield from _fitted(rows)
    if differing:
        yield player.say("terminal-they-differ", points=points(player, differing))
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


def _teller(player: Player, account: Account) -> str:
    if account.is_doubt:
        return player.say("terminal-you-doubt-all" if account.denied else "terminal-you-doubt")
    teller = str(account.source)
    if account.denied:
        teller = player.say("terminal-teller-denies", person=account.source)
    return player.say("terminal-teller-quoting", teller=teller) if account.quoted else teller


def _cell(player: Player, version: Fact, term: str) -> str:
    value = version[term]
    if term == "agent" and not value and version.cleared:
        return player.say("terminal-not-person", person=version.cleared)
    if value is MASKED or value is None:
        return ""
    if term == "time":
        return views.ago(player.me, value)
    if term == "fact":
        return str(version.said)
    if isinstance(value, str) and term != "quest":
        return fact_words.word(player.catalogue, term, value)
    is_plain = isinstance(value, Person | Item | Room | int | float) and term != "quest"
    return str(value) if is_plain else "..."


def alibi(player: Player, account: Account) -> str | None:
    """If the player was with the one who is named, somewhere else."""
    me = player.me
    found = [] if account.denied else me.facts.alibis(account)
    if not (found and (room := found[0].room)):
        return None
    id = "terminal-own-alibi" if account.agent == me else "terminal-alibi"
    return player.say(id, person=account.agent, room=room.noun, number=str(player.facts(found[0])))


def rivals(player: Player, account: Account) -> tuple[list[str], list[str]]:
    """Whose word an account contradicts, and on which terms."""
    fact = account.of
    terms = contradictions(account.copy, {"terms": _own_terms(fact)})
    whose = (
        [player.say("terminal-rival-story" if fact.invented else "terminal-rival-seen")]
        if terms
        else []
    )
    for other in fact.accounts:
        if differing := account.contradicts(other):
            is_own = other.source == account.source
            id = "terminal-rival-earlier" if is_own else "terminal-rival-person"
            whose.append(
                player.say("terminal-rival-doubt" if other.is_doubt else id, person=other.source)
            )
            terms += differing
    return list(dict.fromkeys(whose)), terms


def _own_terms(fact: Fact) -> dict[str, Any]:
    return fact.copy["terms"] if fact.invented else seen_terms(fact.copy)
