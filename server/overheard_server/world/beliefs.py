"""Working out the copy that an agent goes by, from what it saw and the accounts that it was told.

Nothing here is given the real event, so no copy can show whether an account is true.
"""

from typing import Any

from overheard_client.protocol.accounts import differing_terms, is_denial, version_of
from overheard_client.protocol.limits import ACCOUNTS, ACCOUNTS_PER_SOURCE
from overheard_client.protocol.messages import Account, FactCopy
from overheard_server.world.facts import Fact


def with_account(accounts: list[Account], new: Account, believed: int | None) -> list[Account]:
    """Accounts keep their places, so that `believe` can name one by its position.

    Past a limit the newest gives way, since a teller cannot be refused for what a hearer holds.
    """
    from_source = [place for place, it in enumerate(accounts) if it["source"] == new["source"]]
    for place in from_source:
        old = accounts[place]
        if _words(old) == _words(new):
            fresher = new.get("seen", -1) > old.get("seen", -1)
            now_direct = "quoted" in old and "quoted" not in new
            return _replaced(accounts, place, new) if fresher or now_direct else accounts
    if len(from_source) < ACCOUNTS_PER_SOURCE and len(accounts) < ACCOUNTS:
        return [*accounts, new]
    crowded = from_source if len(from_source) >= ACCOUNTS_PER_SOURCE else range(len(accounts))
    return _replaced(accounts, max(place for place in crowded if place != believed), new)


def _words(account: Account) -> dict[str, Any]:
    return {**version_of(account), "seen": None}


def _replaced(accounts: list[Account], place: int, new: Account) -> list[Account]:
    return [*accounts[:place], new, *accounts[place + 1 :]]


def gone_by(
    fact: Fact, saw: FactCopy | None, accounts: list[Account], believed: int | None
) -> FactCopy:
    """Each term is as the agent saw it, or else as in the first account that has it.

    The believed account comes first, and other denials last. Of `fact`, only its id and its
    predicate are read.
    """
    lead = believed or 0
    places = sorted(range(len(accounts)), key=lambda at: (at != lead, is_denial(accounts[at])))
    leading = accounts[lead] if accounts else None
    terms: dict[str, Any] = dict(saw["terms"]) if saw else {}
    cleared = leading.get("cleared") if leading and "agent" not in terms else None
    seen, added_by = saw.get("seen") if saw else None, []
    for place in places:
        account, known = accounts[place], len(terms)
        for term, value in account["terms"].items():
            if _can_fill(terms, account, term) and (term, value) != ("agent", cleared):
                terms[term] = value
        agrees = not differing_terms(terms, account["terms"]) and not is_denial(account)
        if fresher := agrees and account.get("seen", -1) > (-1 if seen is None else seen):
            seen = account["seen"]
        if fresher or len(terms) > known:
            added_by.append(place)

    copy = fact.with_terms(terms)
    if added_by or (accounts and not saw):
        source = believed if believed in added_by else max(added_by, default=lead)
        copy["source"] = accounts[source or 0]["source"]
    if seen is not None:
        copy["seen"] = seen
    if leading and "denied" in leading and not saw:
        copy["denied"] = True
    if cleared:
        copy["cleared"] = cleared
    if accounts:
        copy["accounts"] = accounts
    if believed is not None:
        copy["believed"] = believed
    if saw and "invented" in saw:
        copy["invented"] = True
    elif saw and accounts:
        copy["witnessed"] = list(saw["terms"])
    return copy


def _can_fill(terms: dict[str, Any], account: Account, term: str) -> bool:
    """What was `said` belongs to the fact that it was said of."""
    return term not in terms and (term != "said" or terms["fact"] == account["terms"]["fact"])
