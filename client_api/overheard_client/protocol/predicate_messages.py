"""Between a predicate's message and its `sentence`, the plain template that the protocol has."""

import re
from collections.abc import Iterable

from overheard_client.protocol.messages import PredicateSpec
from overheard_client.words.catalogue import Catalogue
from overheard_client.words.nouns import Noun
from overheard_client.words.sources import from_slots, slug, variable

_TERM = re.compile(r"\{(\w+)\}")
_TERM_OR_LETTER = re.compile(r"\{\w+\}|.")


def message_of(predicate: str) -> str:
    return f"fact-{slug(predicate)}"


def declared_messages(specs: Iterable[PredicateSpec]) -> dict[str, str]:
    """The messages of the predicates that an extension declared, each with a sentence."""
    return {message_of(it["name"]): _source(it["sentence"]) for it in specs if it["sentence"]}


def _source(sentence: str) -> str:
    source = ""
    for position, part in enumerate(re.split(r"\[(.*?)\]", sentence)):
        words = from_slots(part) if part else ""
        for term in _TERM.findall(part) if position % 2 else ():
            words = f'{{ IS(${variable(term)}) ->\n    [none] {{""}}\n   *[other] {words}\n    }}'
        source += words
    return source


def with_sentence(spec: PredicateSpec, catalogue: Catalogue) -> PredicateSpec:
    """An optional part is what the message leaves out when a term is null."""

    def pieces(without: str = "") -> list[str]:
        slots = {
            variable(term): Noun(f"{{{term}}}", state="none" if term == without else "other")
            for term in spec["terms"]
        }
        return _TERM_OR_LETTER.findall(catalogue.text(message_of(spec["name"]), **slots))

    whole, spans = pieces(), set()
    for shorter in map(pieces, spec.get("optional", ())):
        cut = len(whole) - len(shorter)
        starts = (at for at in range(len(shorter) + 1) if whole[:at] + whole[at + cut :] == shorter)
        if cut > 0 and (start := next(starts, None)) is not None:
            spans.add((start, start + cut))
    for start, end in spans:
        whole[start], whole[end - 1] = f"[{whole[start]}", f"{whole[end - 1]}]"
    return spec | {"sentence": "".join(whole)}
