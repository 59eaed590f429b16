"""Every predicate under every mask, as the page and Python word it."""

import json
import re
import subprocess
from itertools import combinations
from pathlib import Path

from overheard_client import sentences
from overheard_client.memory import Memory
from overheard_client.protocol.predicates import PLAYED, PREDICATES

WEB = Path(__file__).parents[2] / "web"
SPECS = [*PREDICATES, PLAYED]
NAMES = {
    "ann": {"kind": "agent", "name": "Ann"},
    "erased": {"kind": "agent", "name": "A stranger"},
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
CLUMSY = re.compile(
    r"because something|rank some|: something|: a question|scoring some|some%|errand quest"
    r"|.A stranger|something at something|\(something\)|\?\.|[{}]|  "
)


def every_copy():
    for spec in SPECS:
        names = [term for term in spec["terms"] if term != "time"]
        for size in range(len(names) + 1):
            for masked in combinations(names, size):
                terms = {term: VALUES[term] for term in spec["terms"] if term not in masked}
                yield {"id": "f", "predicate": spec["name"], "terms": terms, "masked": list(masked)}


def test_the_page_and_python_word_every_gap_alike_and_grammatically(node, tmp_path):
    about = {"predicates": SPECS, "factions": [], "names": NAMES}
    copies, bundle = list(every_copy()), tmp_path / "words.mjs"
    build = ["node_modules/.bin/rolldown", "-c", "scripts/rolldown.words.js", "-o", bundle]
    subprocess.run(build, cwd=WEB, check=True, capture_output=True)
    request = {"about": about, "view": {"agent": "me", "now": 0}, "facts": copies}
    page = json.loads(subprocess.check_output([node, bundle], input=json.dumps(request).encode()))

    python = [re.sub(r"[\[\]]", "", sentences.sentence(Memory(about), copy)) for copy in copies]
    assert [words[0].upper() + words[1:] for words in python] == page
    assert [words for words in page if CLUMSY.search(words)] == []
    assert "Ann arrested a stranger in the Inn for some reason." in page
