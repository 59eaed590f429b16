"""Inventing, denying, believing and accusing, which only a world with `lies` has.

No rule here reads a real event. Changing a term is part of telling: see `telling.py`.
"""

from math import ceil

from overheard_client.protocol.accounts import doubtable, is_denial, quotation, version_of, words_of
from overheard_client.protocol.actions import Accuse, Believe, Deny, Invent
from overheard_client.protocol.limits import ACCUSATION_HEARERS, INVENTIONS_AT_ONCE
from overheard_client.protocol.messages import FactCopy, Term, Version
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world.facts import Predicate
from overheard_server.world.records import Versions
from overheard_server.world.rulebook import rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.claimed_values import claimed_value
from overheard_server.world.turn import Turn


@rule(Invent)
def invent(turn: Turn, action: Invent) -> None:
    predicate = turn.world.predicates.get(action.predicate)
    if predicate is None:
        raise Refused("bad_request", Message("refusal-no-predicate", name=action.predicate))
    if unknown := sorted(action.terms.keys() - predicate.kinds.keys()):
        raise Refused("bad_request", Message("refusal-no-term", term=unknown[0]))
    terms = _usual_terms(turn, predicate)
    for term, value in action.terms.items():
        terms[term] = claimed_value(turn, predicate, term, value)
    if predicate.quotes and "fact" in terms:
        cited = terms["fact"]
        terms["said"] = telling.retold(turn.world, turn.me.id, str(cited))[-1][1] if cited else None
    _count_invention(turn)
    fact, values = turn.new_id("f"), [terms.get(term) for term in predicate.kinds]
    turn.add(c.Invented(turn.me.id, fact, predicate.name, values, predicate.mask_of_all_but(terms)))
    turn.reply["fact"] = fact


def _usual_terms(turn: Turn, predicate: Predicate) -> dict[str, Term]:
    """What an inventor need not give. Any other term that it leaves out is masked."""
    terms: dict[str, Term] = {t: None for t in predicate.kinds if predicate.is_optional(t)}
    terms["time"] = turn.now
    if {"item", "quantity"} <= predicate.kinds.keys():
        terms["quantity"] = 1
    return terms


def _count_invention(turn: Turn) -> None:
    """Each one uses up `invent_seconds` of an allowance that refills with time."""
    seconds = turn.rules.invent_seconds
    spent_until = max(turn.me.respites.get("invent", 0), turn.now)
    if (wait := round(spent_until - turn.now - seconds * (INVENTIONS_AT_ONCE - 1), 3)) > 0:
        complaint = Message("refusal-enough-stories", seconds=ceil(wait))
        raise Refused("cooling_down", complaint, wait)
    turn.add(c.RespiteSet(turn.me.id, "invent", round(spent_until + seconds, 3)))


@rule(Deny)
def deny(turn: Turn, action: Deny) -> None:
    me, listeners, copy = turn.me.id, turn.listeners(), turn.known_fact(action.fact)
    if action.account is None:
        terms = dict(_allegation(copy, me)["terms"])
    else:
        terms = dict(telling.held_version(turn, action.fact, action.account)["terms"])
    if action.what == "me":
        if turn.world.predicates[copy["predicate"]].kinds.get("agent") != "agent":
            raise Refused("bad_request", Message("refusal-nobody-blamed"))
        terms.pop("agent", None)
    versions = telling.checked_versions(turn, action.fact, {"terms": terms}, action.hide, {})
    _, denial = versions[-1]
    if action.what == "me":
        denial["cleared"] = me
    else:
        denial["denied"] = True
    telling.tell(turn, me, listeners, versions)


def _allegation(copy: FactCopy, me: str) -> Version:
    """What the agent was told, so that a denial lets slip nothing that only the culprit knows."""
    heard = [it for it in copy.get("accounts", ()) if it["source"] != me]
    if not heard:
        return {"terms": {term: it for term, it in copy["terms"].items() if it != me}}
    told = [it for it in heard if it["terms"] and not is_denial(it)]
    naming_me = [it for it in told if it["terms"].get("agent") == me]
    return version_of((naming_me or told or heard)[-1])


@rule(Believe)
def believe(turn: Turn, action: Believe) -> None:
    telling.held_version(turn, action.fact, action.account)
    if action.doubt and action.account is not None:
        raise Refused("bad_request", Message("refusal-account-or-doubt"))
    doubt = _doubt(turn, turn.known_fact(action.fact), action.doubt) if action.doubt else None
    turn.add(c.Believed(turn.me.id, action.fact, action.account, doubt))


def _doubt(turn: Turn, copy: FactCopy, what: str) -> Version:
    has_doer = turn.world.predicates[copy["predicate"]].kinds.get("agent") == "agent"
    if what not in doubtable(copy) or (what == "agent" and not has_doer):
        raise Refused("unknown_account", Message("refusal-cannot-doubt"))
    terms = dict(copy["terms"])
    if what == "event":
        return {"terms": terms, "denied": True}
    doer = str(terms.pop("agent"))
    return {"terms": terms, "cleared": doer}


@rule(Accuse)
def accuse(turn: Turn, action: Accuse) -> None:
    world, me, target = turn.world, turn.me, turn.person(action.target)
    words = words_of(target.id, turn.known_fact(action.fact))
    if words is None:
        raise Refused("no_evidence", Message("refusal-not-heard", person=world.phrase(target.id)))
    for fact in action.evidence:
        turn.known_fact(fact)
    turn.cool_down("accuse", turn.rules.accuse_cooldown)
    (fact, said), hearers = words, _within_earshot(turn, target.id)
    # Only the evidence is the accuser's own word. Its copy of the fact may be a secret.
    cited: Versions = [(id, {"terms": {}}) for id in _quoted_facts(fact, said)]
    turn.add(c.Claimed(None, me.id, sorted(hearers), cited))
    turn.record(
        "Accuse",
        [me.id, *hearers],
        dict.fromkeys(turn.everyone(me.room), ("fact",)),
        agent=me.id,
        target=target.id,
        room=me.room,
        fact=fact,
        said=said,
    )
    for fact in action.evidence:
        telling.share(turn, me.id, hearers, fact, "accuse")


def _within_earshot(turn: Turn, target: str) -> list[str]:
    """Each hearer keeps accounts, so in a throng only some hear more than the accusation itself."""
    world, me = turn.world, turn.me
    talk = turn.conversation_of(me.id)
    close = talk.members if talk else ()

    def distance(id: str) -> tuple[bool, bool, bool, str]:
        in_authority = world.agents[id].leader or world.is_officer(id)
        return id != target, id not in close, not in_authority, id

    others = (id for id in turn.everyone(me.room) if id != me.id)
    return sorted(others, key=distance)[:ACCUSATION_HEARERS]


def _quoted_facts(fact: str, said: Version) -> list[str]:
    """This fact and those that the words cite in turn, innermost first."""
    inner = quotation(said)
    return [*(_quoted_facts(*inner) if inner else ()), fact]
