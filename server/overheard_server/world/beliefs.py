"""Working out the copy that an agent goes by, from what it saw and the accounts that it was told.

Nothing here is given the real event, so no copy can show whether an account is true.
"""

from collections import Counter
from typing import Any

from overheard_client.protocol.accounts import differing_terms, is_denial, version_of
from overheard_client.protocol.limits import ACCOUNTS, ACCOUNTS_PER_SOURCE
from overheard_client.protocol.messages import Account, FactCopy
from overheard_server.world.facts import Fact


def with_account(accounts: list[Account], new: Account, believed: int | None) -> list[Account]:
    """Accounts keep their places, so that `believe` can name one by its position.

    Past a limit one gives way, since a teller cannot be refused for what a hearer holds.
    """
    for place, old in enumerate(accounts):
        if old["source"] == new["source"] and _words(old) == _words(new):
            return _replaced(accounts, place, _repeated(old, new))
    counts = Counter(account["source"] for account in accounts)
    places = [at for at in range(1, len(accounts)) if at != believed]
    if counts[new["source"]] >= ACCOUNTS_PER_SOURCE:
        places = [at for at in places if accounts[at]["source"] == new["source"]]
    elif len(accounts) < ACCOUNTS:
        return [*accounts, new]
    # The last from whoever has said most, so that a flood drowns itself before a lone voice.
    return _replaced(
        accounts, max(places, key=lambda at: (counts[accounts[at]["source"]], at)), new
    )


def _repeated(old: Account, new: Account) -> Account:
    """The same words again. They stay the source's own word once it has given them as that."""
    account = (new if new.get("seen", -1) > old.get("seen", -1) else old).copy()
    if "quoted" not in old or "quoted" not in new:
        account.pop("quoted", None)
    return account


def _words(account: Account) -> dict[str, Any]:
    return {**version_of(account), "seen": None}


def _replaced(accounts: list[Account], place: int, new: Account) -> list[Account]:
    return [*accounts[:place], new, *accounts[place + 1 :]]


def gone_by(
    fact: Fact, saw: FactCopy | None, accounts: list[Account], believed: int | None
) -> FactCopy:
    """Each term is as the agent saw it, or else as in the first account that has it.

    The believed account comes first, and other denials last. What an account says did not happen
    is no ground for holding that it did. Of `fact`, only its id and its predicate are read.
    """
    lead = believed or 0
    places = sorted(range(len(accounts)), key=lambda at: (at != lead, is_denial(accounts[at])))
    leading = accounts[lead] if accounts else None
    terms: dict[str, Any] = dict(saw["terms"]) if saw else {}
    cleared = leading.get("cleared") if leading and "agent" not in terms else None
    denied = leading["terms"] if leading and "denied" in leading else None
    # A witness knows that something happened, and can doubt only the rest of what is denied.
    ruled_out = (
        {term: it for term, it in denied.items() if term != "said"} if saw and denied else {}
    )
    if cleared:
        ruled_out["agent"] = cleared
    seen, added_by = saw.get("seen") if saw else None, []
    for place in places:
        account, known = accounts[place], len(terms)
        if "denied" in account and (saw or place != lead):
            continue
        for term, value in account["terms"].items():
            if _can_fill(terms, account, term) and (term, value) not in ruled_out.items():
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
    if denied is not None and not saw:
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
    if term == "said" and terms.get("fact") != account["terms"].get("fact"):
        return False
    return term not in terms
