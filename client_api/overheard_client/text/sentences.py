"""Facts and questions in words. A masked term is a gap in square brackets."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from overheard_client.protocol.limits import EMBEDDING_DEPTH
from overheard_client.protocol.messages import FactCopy, PredicateSpec
from overheard_client.protocol.patterns import Pattern, named_ids
from overheard_client.things import Item

if TYPE_CHECKING:
    from overheard_client.facts import Fact
    from overheard_client.memory import Memory

_GAPS = {"agent": "someone", "room": "some place", "number": "some", "quest": "a quest"}
_GAME_GAPS = {"outcome": "had a go", "station": "some game", "level": "some level"}
# Phrases that read badly around a gap: the term, the phrase, its rewording, and the gap's words.
_AROUND_GAPS = (
    ("fact", " because {fact}", " for {fact}", "some reason"),
    ("fact", " in {room}: {fact}", " {fact} in {room}", "something"),
    ("question", " in {room}: {question}", " {question} in {room}", "a question"),
    ("quantity", "rank {quantity}", "{quantity}", "a higher rank"),
    ("score", "scoring {score}", "with {score}", "some score"),
    ("percent", "{percent}% of par", "{percent} of par", "some share"),
)
# The kinds of quest that say nothing: a player's by default, and one that was erased.
_NO_KIND = ("errand", "[erased]")
_ASKING = {"agent": "who", "room": "which place", "number": "how much", "time": "when"}
_TERM = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[(.*?)\]")
_ASIDE = re.compile(r" (?:in|from|to) \{(\w+)\}")


def sentence(memory: "Memory", copy: FactCopy) -> str:
    words = _clause(memory, copy, 0, {})
    first = _TERM.match(memory.predicates[copy["predicate"]]["sentence"])
    by_agent = first and memory.predicates[copy["predicate"]]["terms"][first[1]] == "agent"
    who = memory.things.get(str(copy["terms"].get(first[1]))) if first and by_agent else None
    # A name keeps the case that its owner gave it. "a stranger" is not a name.
    if not by_agent or (who and who.phrase != who.name):
        words = words[0].upper() + words[1:]
    return words if words.endswith("?") else f"{words}."


def clause(fact: "Fact", instead: Mapping[str, str]) -> str:
    """The bare deed, without its optional parts, and with other words for some of its terms."""
    spec = fact._memory.predicates[fact.predicate]
    template = _OPTIONAL.sub("", spec["sentence"])
    return _fill(fact._memory, spec, template, fact.copy["terms"], 0, instead)


def question(memory: "Memory", pattern: Pattern, depth: int = 0) -> str:
    about = memory.facts.get(pattern.get("fact", ""))
    predicates = [about.predicate] if about else pattern.get("predicates", [])
    if len(predicates) != 1 or depth > EMBEDDING_DEPTH:
        things = [memory.things[id].phrase for id in named_ids(pattern) if id in memory.things]
        return f"what is known of {' and '.join(things[:3])}?" if things else "is there any news?"
    spec = memory.predicates[predicates[0]]
    asked = {t: _ASKING.get(spec["terms"].get(t, ""), "what") for t in pattern.get("wanted", ())}
    if about:
        return f"{_clause(memory, about.copy, depth + 1, asked)}?"
    terms: dict[str, Any] = dict(pattern.get("terms", {}))
    template = _OPTIONAL.sub("", spec["sentence"])
    template = _ASIDE.sub(lambda m: m[0] if m[1] in terms or m[1] in asked else "", template)
    return f"{_fill(memory, spec, template, terms, depth + 1, asked, mark='{}')}?"


def _gap(spec: PredicateSpec, term: str) -> str:
    for name, phrase, _, words in _AROUND_GAPS:
        if name == term and phrase in spec["sentence"]:
            return words
    if spec["name"] == "Played" and term in _GAME_GAPS:
        return _GAME_GAPS[term]
    return _GAPS.get(spec["terms"][term], "something")


def _clause(memory: "Memory", copy: FactCopy, depth: int, instead: Mapping[str, str]) -> str:
    spec, terms = memory.predicates[copy["predicate"]], copy["terms"]

    def keep(part: re.Match[str]) -> str:
        return "" if any(terms.get(t, "") is None for t in _TERM.findall(part[1])) else part[1]

    return _fill(memory, spec, _OPTIONAL.sub(keep, spec["sentence"]), terms, depth, instead)


def _fill(
    memory: "Memory",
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
        return cites and (depth >= EMBEDDING_DEPTH or terms[term] not in memory.facts)

    for term, phrase, reworded, _ in _AROUND_GAPS:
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
            return question(memory, value, depth)
        if kind == "fact":
            return _clause(memory, memory.facts[value].copy, depth + 1, {})
        if kind == "quest":
            name = memory.quest_kinds.get(value, "errand")
            if name in _NO_KIND:
                return "a quest"
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name} quest"
        thing = memory.things.get(value) if kind in ("agent", "item", "room") else None
        if isinstance(thing, Item) and thing.sort == "gold":
            return f"{terms.get('quantity', '[some]')} gold"
        return thing.phrase if thing else str(value)

    return _TERM.sub(words, template)
