"""The one matcher."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from overheard_client.protocol.matcher import answers, matches

THEFT = {"time": 5.0, "agent": "bob", "target": "ada", "item": "dice", "room": "inn", "quantity": 1}


def copy(masked=(), terms=THEFT, **more):
    shown = {name: value for name, value in terms.items() if name not in masked}
    return {"id": "f1", "predicate": "Steal", "terms": shown, "masked": list(masked), **more}


class items:
    @staticmethod
    def is_contraband(item):
        return item == "dice"

    @staticmethod
    def alike(named, shown):
        return {named, shown} == {"dice", "other dice"}


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"predicates": ["Drop", "Steal"]}, {"predicates": ["Drop"]}),
        ({"fact": "f1"}, {"fact": "f2"}),
        ({"terms": {"agent": "bob"}}, {"terms": {"agent": "ada"}}),
        ({"one_of": {"room": ["inn", "den"]}}, {"one_of": {"room": []}}),
        ({"none_of": {"room": ["den"]}}, {"none_of": {"room": ["inn"]}}),
        ({"involving": ["ada", "inn"]}, {"involving": ["ada", "cy"]}),
        ({"terms": {"item": "other dice"}}, {"terms": {"item": "hat"}}),
        ({"one_of": {"item": ["hat", "other dice"]}}, {"one_of": {"item": ["hat"]}}),
        ({"none_of": {"item": ["hat"]}}, {"none_of": {"item": ["other dice"]}}),
        ({"involving": ["other dice"]}, {"involving": ["hat"]}),
        ({"contraband": True}, {"contraband": False}),
        ({"since": 5}, {"since": 5.001}),
        ({"wanted": ["agent"]}, {"wanted": ["origin"]}),
    ],
)
def test_each_part_of_a_pattern(holds, fails):
    assert matches(holds, copy(), items)
    assert not matches(fails, copy(), items)


def test_half_an_answer_answers_but_does_not_match():
    question = {"wanted": ["agent", "item"]}
    assert answers(question, copy(["item"]), items)
    assert not matches(question, copy(["item"]), items)
    assert not answers(question, copy(["agent", "item"]), items)


def test_a_sighting_is_as_fresh_as_its_last_confirmation():
    assert matches({"since": 9}, copy(["time"], seen=10.0), items)
    assert not matches({"since": 0}, copy(["time"]), items)


terms = st.sampled_from(list(THEFT))
values = st.sampled_from([*THEFT.values(), "cy", "other dice"])
patterns = st.fixed_dictionaries(
    {},
    optional={
        "terms": st.dictionaries(terms, values, max_size=2),
        "one_of": st.dictionaries(terms, st.lists(values), max_size=1),
        "none_of": st.dictionaries(terms, st.lists(values, max_size=2), max_size=1),
        "involving": st.lists(st.sampled_from(["bob", "cy"]), max_size=1),
        "contraband": st.booleans(),
        "since": st.sampled_from([0, 9]),
        "wanted": st.lists(terms, max_size=2),
    },
)


@given(patterns, st.sets(terms))
def test_masking_never_makes_a_match(pattern, masked):
    assert matches(pattern, copy(masked), items) <= matches(pattern, copy(), items)
