from overheard_client.facts import Fact
from overheard_client.memory import Memory
from overheard_client.protocol.predicates import PREDICATES


def test_somebody_erased_has_a_capital_only_at_the_start_of_a_sentence():
    erased = {"kind": "agent", "name": "A stranger", "phrase": "a stranger"}
    names = {"one": erased, "two": erased}
    memory = Memory({"predicates": PREDICATES, "factions": [], "names": names})
    copy = {"id": "f", "predicate": "Assault", "terms": {"agent": "one", "target": "two"}}
    words = str(Fact(memory, copy))
    assert words.startswith("A stranger ") and " a stranger" in words and " A " not in words
