"""Facts and questions in words. A masked term is a gap in square brackets."""

import re
from collections.abc import Mapping
from typing import Any, Protocol, cast

from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.messages import FactCopy, PredicateSpec, Version
from overheard_client.protocol.patterns import Pattern, named_ids
from overheard_client.things import Item, Thing

_GAPS = {"agent": "someone", "room": "some place", "number": "some", "quest": "a quest"}
_GAME_GAPS = {"outcome": "had a go", "station": "some game", "level": "some level"}
# Phrases that read badly around a gap: the term, the phrase, its rewording, and the gap's words.
_REWORDINGS = (
    ("fact", " because {fact}", " for {fact}", "some reason"),
    ("fact", " for saying: {fact}", " for saying {fact}", "something"),
    ("fact", ", on the charge that {fact}", ", on {fact}", "some charge"),
    ("fact", " in {room}: {fact}", " {fact} in {room}", "something"),
    ("question", " in {room}: {question}", " {question} in {room}", "a question"),
    ("quantity", "rank {quantity}", "{quantity}", "a higher rank"),
    ("score", "scoring {score}", "with {score}", "some score"),
    ("percent", "{percent}% of par", "{percent} of par", "some share"),
)
# The kinds of quest that say nothing: a player's by default, and one that was erased.
_NO_KIND = ("errand", "[erased]")
_QUESTION_WORDS = {"agent": "who", "room": "which place", "number": "how much", "time": "when"}
_TERM = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[(.*?)\]")
_ASIDE = re.compile(r" (?:in|from|to) \{(\w+)\}")


class Vocabulary(Protocol):
    """What the ids in a fact stand for. An agent's `Memory` is one."""

    predicates: dict[str, PredicateSpec]
    things: dict[str, Thing]
    quest_kinds: dict[str, str]

    def copy_of(self, id: str) -> FactCopy | None: ...


def sentence(known: Vocabulary, copy: FactCopy) -> str:
    words = _clause(known, copy, 0, {})
    first = _TERM.match(known.predicates[copy["predicate"]]["sentence"])
    by_agent = first and known.predicates[copy["predicate"]]["terms"][first[1]] == "agent"
    who = known.things.get(str(copy["terms"].get(first[1]))) if first and by_agent else None
    # A name keeps the case that its owner gave it. "a stranger" is not a name.
    if not by_agent or "denied" in copy or (who and who.phrase != who.name):
        words = words[0].upper() + words[1:]
    return words if words.endswith("?") else f"{words}."


def in_version(copy: FactCopy, version: Version) -> FactCopy:
    """The same event as somebody told it."""
    terms = (*copy["terms"], *copy.get("masked", ()))
    masked = [term for term in terms if term not in version["terms"]]
    told = {"id": copy["id"], "predicate": copy["predicate"], "masked": masked, **version}
    return cast(FactCopy, told)


def bare_clause(known: Vocabulary, copy: FactCopy, instead: Mapping[str, str]) -> str:
    spec = known.predicates[copy["predicate"]]
    return _fill(known, spec, _OPTIONAL.sub("", spec["sentence"]), copy["terms"], 0, instead)


def question(known: Vocabulary, pattern: Pattern, depth: int = 0) -> str:
    about = known.copy_of(pattern.get("fact", ""))
    predicates = [about["predicate"]] if about else pattern.get("predicates", [])
    if len(predicates) != 1 or depth > EMBEDDING_DEPTH:
        things = [known.things[id].phrase for id in named_ids(pattern) if id in known.things]
        return f"what is known of {' and '.join(things[:3])}?" if things else "is there any news?"
    spec = known.predicates[predicates[0]]
    asked = {
        t: _QUESTION_WORDS.get(spec["terms"].get(t, ""), "what") for t in pattern.get("wanted", ())
    }
    if about:
        return f"{_clause(known, about, depth + 1, asked)}?"
    terms: dict[str, Any] = dict(pattern.get("terms", {}))
    template = _OPTIONAL.sub("", spec["sentence"])
    template = _ASIDE.sub(lambda m: m[0] if m[1] in terms or m[1] in asked else "", template)
    if "fact" in terms:
        # "Who told Bob that...?"
        that = " that {fact}" if known.copy_of(terms["fact"]) else " that"
        template = template.replace(": {fact}", that)
    return f"{_fill(known, spec, template, terms, depth + 1, asked, mark='{}')}?"


def _gap(spec: PredicateSpec, term: str) -> str:
    for name, phrase, _, words in _REWORDINGS:
        if name == term and phrase in spec["sentence"]:
            return words
    if spec["name"] == "Played" and term in _GAME_GAPS:
        return _GAME_GAPS[term]
    return _GAPS.get(spec["terms"][term], "something")


def _clause(known: Vocabulary, copy: FactCopy, depth: int, instead: Mapping[str, str]) -> str:
    spec, terms = known.predicates[copy["predicate"]], copy["terms"]

    def keep(part: re.Match[str]) -> str:
        return "" if any(terms.get(t, "") is None for t in _TERM.findall(part[1])) else part[1]

    if "cleared" in copy and "agent" not in terms:
        instead = {
            "agent": f"[someone other than {known.things[copy['cleared']].phrase}]",
            **instead,
        }
    words = _fill(known, spec, _OPTIONAL.sub(keep, spec["sentence"]), terms, depth, instead)
    return f"it is untrue that {words}" if "denied" in copy else words


def _fill(
    known: Vocabulary,
    spec: PredicateSpec,
    template: str,
    terms: Mapping[str, Any],
    depth: int,
    instead: Mapping[str, str],
    mark: str = "[{}]",
) -> str:
    def is_gap(term: str) -> bool:
        """A cited fact that the holder lacks reads as a masked one."""
        if term not in terms:
            return True
        cites = spec["terms"][term] == "fact" and terms[term] is not None
        return cites and (depth >= EMBEDDING_DEPTH or not known.copy_of(terms[term]))

    for term, phrase, reworded, _ in _REWORDINGS:
        if phrase in template and term not in instead and is_gap(term):
            template = template.replace(phrase, reworded)

    def words(slot: re.Match[str]) -> str:
        term, kind = slot[1], spec["terms"][slot[1]]
        if term in instead:
            return instead[term]
        if is_gap(term):
            return mark.format(_gap(spec, term))
        value = terms[term]
        if value is None:
            return "nothing"
        if kind == "question":
            return question(known, value, depth)
        if kind == "fact" and (cited := known.copy_of(value)):
            said = terms.get("said")
            return _clause(known, in_version(cited, said) if said else cited, depth + 1, {})
        if kind == "quest":
            name = known.quest_kinds.get(value, "errand")
            if name in _NO_KIND:
                return "a quest"
            if "_" in name:
                return f'the quest "{name.replace("_", " ")}"'
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name} quest"
        thing = known.things.get(value) if kind in ("agent", "item", "room") else None
        if isinstance(thing, Item) and thing.sort == "gold":
            return f"{terms.get('quantity', '[some]')} gold"
        return thing.phrase if thing else str(value)

    return _TERM.sub(words, template)
