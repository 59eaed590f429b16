"""Every predicate under every mask, as the page and Python word it."""

import re
from itertools import combinations

from overheard_client import fact_words
from overheard_client.memory import Memory
from overheard_client.protocol.predicates import LIE_PREDICATES, PLAYED, PREDICATES
from overheard_client.words import catalogue_for
from overheard_server.gateway.page_messages import for_page

SPECS = [*{spec["name"]: spec for spec in [*PREDICATES, *LIE_PREDICATES]}.values(), PLAYED]
NAMES = {
    "ann": {"kind": "agent", "name": "Ann"},
    "erased": {"kind": "agent", "name": "A stranger", "phrase": "a stranger"},
    "hat": {"kind": "item", "name": "hat", "phrase": "the hat", "sort": "hat"},
    "inn": {"kind": "room", "name": "Inn", "phrase": "the Inn"},
    "job": {"kind": "quest", "name": "errand"},
}
VALUES = {
    **{"time": 1, "agent": "ann", "target": "erased", "item": "hat", "quest": "job"},
    **{"origin": "inn", "room": "inn", "quantity": 3, "fact": "unheard", "score": 7, "percent": 70},
    **{"station": "crate packing", "level": "easy", "outcome": "did well"},
    "question": {"predicates": ["Steal"], "terms": {"room": "inn"}, "wanted": ["target"]},
}
HELD = {"id": "held", "predicate": "TrySteal", "terms": {"agent": "erased"}, "masked": ["room"]}
CLUMSY = re.compile(
    r"because something|rank some|: something|: a question|scoring some|some%|errand quest"
    r"|.A stranger|something at something|\(something\)|\?\.|[{}]|  "
)


def every_copy():
    for spec in SPECS:
        names = [term for term in spec["terms"] if term not in ("time", "said")]
        for size in range(len(names) + 1):
            for masked in combinations(names, size):
                terms = {term: VALUES[term] for term in ["time", *names] if term not in masked}
                copy = {"id": "f", "predicate": spec["name"], "terms": terms, "masked": [*masked]}
                yield copy
                yield copy | {"denied": True}
                if "agent" in masked:
                    yield copy | {"cleared": "ann"}


def every_quotation():
    """Each way of citing a fact that is held, in words other than the holder's."""
    terms = {term: VALUES[term] for term in ("target", "room")}
    for said in (
        {"terms": terms},
        {"terms": terms, "denied": True},
        {"terms": {}, "cleared": "ann"},
    ):
        for spec in LIE_PREDICATES:
            whole = VALUES | {"fact": HELD["id"], "said": said}
            cites = {term: whole[term] for term in spec["terms"]}
            yield {"id": "f", "predicate": spec["name"], "terms": cites}


def worded_alike(page_logic, language, names):
    about = {"predicates": SPECS, "factions": [], "names": names, "language": language}
    about |= {"laws": [], "start_hour": 0, "seconds_per_hour": 60}
    copies = [*every_copy(), *every_quotation()]
    view = {"agent": "me", "now": 0, "facts": [HELD]}
    page_logic(messages=for_page(catalogue_for(language)))
    page = page_logic(about=about, view=view, facts=copies)
    page_logic(messages=for_page(catalogue_for()))

    # Python brackets a gap, and the page puts quotation marks around a cited fact.
    memory = Memory(about)
    memory.learn([HELD])
    python = [re.sub(r"[\[\]]", "", fact_words.sentence(memory, copy)) for copy in copies]
    page = [re.sub("[“”«»]", "", words) for words in page]
    assert [words[0].upper() + words[1:] for words in python] == page
    return page


def test_the_page_and_python_word_spanish_alike(page_logic):
    names = NAMES | {
        "hat": NAMES["hat"] | {"phrase": "el sombrero", "gender": "masculine"},
        "inn": NAMES["inn"] | {"phrase": "el Mesón", "gender": "masculine"},
    }
    page = worded_alike(page_logic, "es", names)
    assert "Ann fue del Mesón al Mesón." in page
    assert [words for words in page if re.search(r"\b(a|de) el\b|[{}]|  ", words)] == []


def test_the_page_and_python_word_every_gap_alike_and_grammatically(page_logic):
    page = worded_alike(page_logic, "en", NAMES)
    assert [words for words in page if CLUMSY.search(words)] == []
    assert "Ann arrested a stranger in the Inn for some reason." in page
    assert "Someone other than Ann tried to rob a stranger in the Inn." in page
    assert "Ann told a stranger in the Inn: someone tried to rob a stranger in the Inn." in page
