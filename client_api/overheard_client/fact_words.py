"""Hands the terms of a fact or a question to its message. A masked term is a gap in brackets."""

from collections.abc import Mapping
from typing import Any, Protocol

from overheard_client.protocol.accounts import in_version
from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.messages import FactCopy, PredicateSpec
from overheard_client.protocol.patterns import Pattern, named_ids
from overheard_client.protocol.predicate_messages import message_of
from overheard_client.things import Item, Person, Thing
from overheard_client.words.catalogue import Catalogue
from overheard_client.words.nouns import Noun, capital
from overheard_client.words.sources import slug, variable

# The kinds of quest that say nothing: a player's by default, and one that was erased.
_NO_KIND = ("errand", "[erased]")
_GAP, _UNMARKED = "[{}]", "{}"


class Vocabulary(Protocol):
    """What the ids in a fact stand for. An agent's `Memory` is one."""

    catalogue: Catalogue
    predicates: dict[str, PredicateSpec]
    quest_kinds: dict[str, str]

    @property
    def things(self) -> Mapping[str, Thing]: ...
    def copy_of(self, id: str) -> FactCopy | None: ...


def sentence(known: Vocabulary, copy: FactCopy) -> str:
    words = _clause(known, copy, 0, {})
    # A name keeps the case that its owner gave it.
    people = (known.things.get(it) for it in copy["terms"].values() if isinstance(it, str))
    if not any(isinstance(it, Person) and words.startswith(f"{it.name} ") for it in people):
        words = capital(words)
    return words if words.endswith("?") else words + known.catalogue.text("full-stop")


def bare_clause(
    known: Vocabulary, copy: FactCopy, instead: Mapping[str, str], message: str | None = None
) -> str:
    """The deed without its optional parts. Another `message` may take the predicate's place."""
    spec = known.predicates[copy["predicate"]]
    optional = dict.fromkeys(spec.get("optional", ()))
    given = {term: it for term, it in instead.items() if message or term not in optional}
    terms = copy["terms"] if message else {**copy["terms"], **optional}
    return _filled(known, spec, terms, 0, given, message=message)


def question(known: Vocabulary, pattern: Pattern, depth: int = 0) -> str:
    catalogue, about = known.catalogue, known.copy_of(pattern.get("fact", ""))
    predicates = [about["predicate"]] if about else pattern.get("predicates", [])
    if len(predicates) != 1 or depth > EMBEDDING_DEPTH:
        things = [known.things[id].phrase for id in named_ids(pattern) if id in known.things]
        topics = catalogue.listed(things[:3])
        return catalogue.text("question-news-of" if things else "question-news", topics=topics)
    spec, stated = known.predicates[predicates[0]], pattern.get("terms", {})
    asked = {
        term: catalogue.text(catalogue.first_of(f"asked-{spec['terms'].get(term)}", "asked-other"))
        for term in pattern.get("wanted", ())
    }
    if about:
        return catalogue.text("question", clause=_clause(known, about, depth + 1, asked))
    is_of_source = spec["name"] == "Tell" and "agent" in asked
    message = "fact-who-told" if is_of_source and known.copy_of(str(stated.get("fact"))) else None
    terms = {**dict.fromkeys(spec["terms"]), **stated}
    clause = _filled(known, spec, terms, depth + 1, asked, _UNMARKED, message)
    return catalogue.text("question", clause=clause)


def quest_phrase(catalogue: Catalogue, kind: str) -> str:
    """Such as "an arrest quest"."""
    if kind in _NO_KIND:
        return catalogue.text("gap-quest")
    id = catalogue.first_of(f"kind-{slug(kind)}", "quest-of-kind")
    return catalogue.text(id, kind=kind.replace("_", " "))


def word(catalogue: Catalogue, term: str, value: str) -> str:
    """A term's value that is a plain word, such as the `outcome` "won"."""
    id = f"value-{slug(term)}-{slug(value)}"
    return catalogue.text(id) if id in catalogue else value


def _clause(known: Vocabulary, copy: FactCopy, depth: int, instead: Mapping[str, str]) -> str:
    catalogue = known.catalogue
    if "cleared" in copy and "agent" not in copy["terms"]:
        other = catalogue.text("gap-cleared", person=known.things[copy["cleared"]].noun)
        instead = {"agent": Noun(_GAP.format(other), state="unknown"), **instead}
    words = _filled(known, known.predicates[copy["predicate"]], copy["terms"], depth, instead)
    if "denied" in copy:
        return catalogue.text("fact-denied", untrue=catalogue.text("fact-untrue"), clause=words)
    return words


def _filled(
    known: Vocabulary,
    spec: PredicateSpec,
    terms: Mapping[str, Any],
    depth: int,
    instead: Mapping[str, str],
    mark: str = _GAP,
    message: str | None = None,
) -> str:
    catalogue = known.catalogue

    def noun(term: str) -> str:
        if term in instead:
            return instead[term]
        if terms.get(term) is not None and (words := _value(known, spec, terms, term, depth)):
            return words
        ids = f"gap-{slug(spec['name'])}-{slug(term)}", f"gap-{spec['terms'][term]}", "gap-other"
        gap = catalogue.text(catalogue.first_of(*ids))
        if terms.get(term, "") is None:
            return Noun(gap, state="none")
        return Noun(mark.format(gap), state="unknown")

    line = catalogue.lines(message or message_of(spec["name"]))[0]
    used = (term for term in spec["terms"] if variable(term) in line.variables)
    return catalogue.say(line, {variable(term): noun(term) for term in used})


def _value(
    known: Vocabulary, spec: PredicateSpec, terms: Mapping[str, Any], term: str, depth: int
) -> str | None:
    """A cited fact that the holder lacks has no words, and reads as a masked one."""
    catalogue, kind, value = known.catalogue, spec["terms"][term], terms[term]
    if kind == "question":
        return question(known, value, depth)
    if kind == "fact":
        cited, said = known.copy_of(value) if depth < EMBEDDING_DEPTH else None, terms.get("said")
        return cited and _clause(known, in_version(cited, said) if said else cited, depth + 1, {})
    if kind == "quest":
        return quest_phrase(catalogue, known.quest_kinds.get(value, "errand"))
    if isinstance(value, int | float):
        return Noun(catalogue.number(value), number=value)
    thing = known.things.get(value) if kind in ("agent", "item", "room") else None
    if isinstance(thing, Item) and thing.sort == "gold":
        some = Noun(_GAP.format(catalogue.text("gap-number")), state="unknown")
        return catalogue.text("money", amount=terms.get("quantity") or some)
    return thing.noun if thing else word(catalogue, term, str(value))
