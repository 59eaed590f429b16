"""Telling, asking and lying, by lists."""

from collections.abc import Iterable
from functools import partial
from itertools import chain
from typing import Any, get_args

from overheard_client import Agent, Fact, Item, Person, Question, Room
from overheard_client.agent import as_ids
from overheard_client.controls.picks import (
    OWN_WORDS,
    Action,
    Ago,
    Flow,
    Literally,
    Named,
    Pick,
    Verb,
    Word,
    amounts,
    facts_by_interest,
    open_patterns,
    partners,
    simple,
)
from overheard_client.protocol.accounts import doubtable, in_version, version_of, words_of
from overheard_client.protocol.actions import EmoteName
from overheard_client.protocol.limits import EVIDENCE
from overheard_client.protocol.messages import Outcome

_PHRASES = [Word(f"say-{it}") for it in ("hello", "yes", "no", "why", "thanks", "goodbye")]
_TIMES = [Ago(it) for it in (0, 30, 60, 120, 300, 600)]
_THINGS: dict[str, type[Person | Item | Room]] = {"agent": Person, "item": Item, "room": Room}
_CLAIMABLE = (*_THINGS, "time", "number", "fact")
_DONE, _WITHHOLD, _CHANGE, _ACCOUNT = map(Word, ("tell-it", "withhold", "change", "account"))


def has_lies(me: Agent) -> bool:
    return me.about["lies"]


def questions_to(me: Agent) -> list[Question]:
    asked = me.conversation.questions if me.conversation else ()
    return [it for it in asked if it.asker != me and me not in (*it.answered, *it.passed)]


def _kinds(me: Agent, predicate: str) -> dict[str, str]:
    """Of the terms for which a list can offer a value."""
    terms = next(it for it in me.about["predicates"] if it["name"] == predicate)["terms"]
    return {it: kind for it, kind in terms.items() if kind in _CLAIMABLE or it in _words(me)}


def _words(me: Agent) -> dict[str, list[str]]:
    stations = me.about["stations"]
    return {"station": stations, "outcome": list(get_args(Outcome))} if stations else {}


def _value(me: Agent, term: str, kind: str, story: Any = None) -> Flow[object]:
    entries: Iterable[object]
    if kind in _THINGS:
        entries = sorted(me.heard_of(_THINGS[kind]), key=lambda it: it.name)
    elif kind == "time":
        entries = [it for it in _TIMES if it.seconds <= me.now]
    elif kind == "word":
        entries = [Named(term, it) for it in _words(me)[term]]
    else:
        entries = facts_by_interest(me) if kind == "fact" else map(Literally, amounts(me))
    value = yield Pick(f"term-{term}", entries, story)
    if isinstance(value, Ago):
        return max(int(me.now) - value.seconds, 0)
    if isinstance(value, Literally):
        return value.value
    return value.name if isinstance(value, Named) else value


def _as_it_would_be_told(me: Agent, version: Fact, told: Action) -> Fact:
    said = version_of(version.copy)
    terms = {**said["terms"], **as_ids(told.get("alter", {}))}
    said["terms"] = {term: it for term, it in terms.items() if term not in told.get("hide", ())}
    return Fact(me._memory, in_version(version.copy, said))


def wording(me: Agent, fact: Fact) -> Flow[Action]:
    """The fields of any action that tells a fact: whole, with gaps, or with lies."""
    told: Action = {"fact": fact}
    version, kinds = fact, _kinds(me, fact.predicate)
    while True:
        story = partial(_as_it_would_be_told, me, version, told)
        touched = [*told.get("hide", ()), *told.get("alter", ())]
        untouched = [it for it in kinds if it not in touched]
        shown = [it for it in untouched if version.copy["terms"].get(it) is not None]
        ways = {
            _DONE: True,
            _WITHHOLD: shown,
            _CHANGE: has_lies(me) and untouched,
            _ACCOUNT: fact.is_disputed and len(told) == 1,
        }
        way = yield Pick("how", [it for it, is_open in ways.items() if is_open], story)
        if way == _DONE:
            return told
        if way == _ACCOUNT:
            account = version = yield Pick("account", fact.accounts)
            told["account"] = account.position
        elif way == _WITHHOLD:
            term = yield Pick("withhold", [Named("term", it) for it in shown], story)
            told.setdefault("hide", []).append(term.name)
        else:
            term = yield Pick("change", [Named("term", it) for it in untouched], story)
            value = yield from _value(me, term.name, kinds[term.name], story)
            told.setdefault("alter", {})[term.name] = value


def an_answer(me: Agent, questions: list[Question]) -> Flow[Action]:
    question = yield Pick("question", questions)
    fact = yield Pick("answer", reversed(me.facts.answering(question.pattern)))
    return {"question": question, **(yield from wording(me, fact))}


def answerable(me: Agent) -> list[Question]:
    return [it for it in questions_to(me) if me.facts.answering(it.pattern)]


def _answer(me: Agent) -> Flow[Action]:
    return {"type": "tell", **(yield from an_answer(me, answerable(me)))}


def _tell(me: Agent) -> Flow[Action]:
    fact = yield Pick("fact", facts_by_interest(me))
    return {"type": "tell", **(yield from wording(me, fact))}


def _ask(me: Agent) -> Flow[Action]:
    accounts = (it for fact in facts_by_interest(me) for it in fact.accounts if not it.is_doubt)
    lists: dict[Word, Iterable[object]] = {
        Word("ask-fact"): facts_by_interest(me),
        Word("ask-person"): (it for it in me.heard_of(Person) if it != me),
        Word("ask-item"): me.heard_of(Item),
        Word("ask-room"): me.heard_of(Room),
        Word("ask-kind"): (Named("predicate", it["name"]) for it in me.about["predicates"]),
    }
    if has_lies(me):
        lists[Word("ask-source")] = (it for it in accounts if it.source in partners(me))
    topic = yield Pick("topic", [*open_patterns(me), *lists])
    if not isinstance(topic, Word):
        return {"type": "ask", "pattern": topic}
    subject = yield Pick("topic", lists[topic])
    pattern: Action = {"involving": [subject]}
    if topic.id == "ask-source":
        terms = {"fact": subject, "target": subject.source}
        pattern = {"predicates": ["Tell"], "terms": terms, "wanted": ["agent"]}
        return {"type": "ask", "pattern": pattern, "account": subject.position}
    if isinstance(subject, Fact):
        pattern = {"fact": subject, "wanted": subject.masked}
    elif isinstance(subject, Named):
        pattern = {"predicates": [subject.name]}
    return {"type": "ask", "pattern": pattern}


def _invent(me: Agent) -> Flow[Action]:
    predicate = yield Pick(
        "event", [Named("predicate", it["name"]) for it in me.about["predicates"]]
    )
    terms = {}
    for term, kind in _kinds(me, predicate.name).items():
        # One item is the usual quantity.
        if term != "quantity" or "item" not in terms:
            terms[term] = yield from _value(me, term, kind)
    return {"type": "invent", "predicate": predicate.name, "terms": terms}


def _deny(me: Agent) -> Flow[Action]:
    fact = yield Pick("fact", facts_by_interest(me))
    ways = [Word("deny-event"), *[Word("deny-me")] * ("agent" in _kinds(me, fact.predicate))]
    way = yield Pick("how", ways, lambda: fact)
    return {"type": "deny", "fact": fact, "what": way.id.removeprefix("deny-")}


def _hearsay(me: Agent) -> Iterable[Fact]:
    return [it for it in reversed(me._memory.with_accounts.values()) if it.copy["terms"]]


def _believe(me: Agent) -> Flow[Action]:
    fact = yield Pick("fact", (it for it in _hearsay(me) if it.is_disputed or doubtable(it.copy)))
    doubts = [Word(f"doubt-{it}") for it in doubtable(fact.copy)]
    picked = yield Pick("account", [*fact.accounts, *doubts], lambda: fact)
    if isinstance(picked, Word):
        return {"type": "believe", "fact": fact, "doubt": picked.id.removeprefix("doubt-")}
    return {"type": "believe", "fact": fact, "account": picked.position}


def _accuse(me: Agent) -> Flow[Action]:
    target = yield Pick("target", me.room.people)
    quoting = (me._memory.by_predicate[it].values() for it in ("Tell", "Accuse"))
    heard = dict.fromkeys(chain(_hearsay(me), *map(reversed, quoting)))
    fact = yield Pick("lie", (it for it in heard if words_of(target.id, it.copy)))
    evidence: list[Fact] = []
    while len(evidence) < EVIDENCE:
        others = (it for it in facts_by_interest(me) if it not in evidence)
        cited = yield Pick("evidence", chain([Word("no-more")], others))
        if isinstance(cited, Word):
            break
        evidence.append(cited)
    return {"type": "accuse", "target": target, "fact": fact, "evidence": evidence}


def _thank(me: Agent) -> Flow[Action]:
    target = yield Pick("target", partners(me))
    return {"type": "thank", "target": target, "fact": (yield Pick("fact", facts_by_interest(me)))}


def _say(me: Agent) -> Flow[Action]:
    words = yield Pick("words", [OWN_WORDS, *_PHRASES])
    text = words if words == OWN_WORDS else me.catalogue.text(f"choice-word-{words.id}")
    return {"type": "say", "text": text}


def _emote(_: Agent) -> Flow[Action]:
    emote = yield Pick("emote", [Named("emote", it) for it in get_args(EmoteName)])
    return {"type": "emote", "emote": emote.name}


def _remember(me: Agent) -> Flow[Action]:
    note = yield Pick("note", chain([OWN_WORDS], facts_by_interest(me)))
    return {"type": "remember", "key": "note", "value": note if note == OWN_WORDS else str(note)}


def _has_been_told(me: Agent) -> bool:
    return bool(me._memory.with_accounts)


TALK_VERBS = [
    Verb("answer", lambda me: me.conversation and answerable(me), _answer, is_flat=True),
    simple("pass_question", "question", questions_to),
    Verb("tell", partners, _tell),
    Verb("ask", partners, _ask),
    Verb("deny", lambda me: me.conversation and has_lies(me), _deny),
    Verb("invent", has_lies, _invent),
    Verb("believe", _has_been_told, _believe),
    Verb(
        "accuse",
        lambda me: me.room.people and _has_been_told(me) and not me.cooldown("accuse"),
        _accuse,
    ),
    Verb("thank", partners, _thank),
    Verb("say", lambda me: me.about["speech"], _say),
    Verb("emote", lambda me: me.about["speech"], _emote),
    Verb("remember", bool, _remember),
]
