"""A refusal of a bad field reads as a sentence, whichever the field."""

import re

import pytest

from overheard_client.protocol.actions import ACTIONS, OfferQuest, Pay, Say
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.schema import EVENTS
from overheard_server.world.rulebook import validated
from overheard_server.world.validation import explain

BAD = [None, "", "two words", "x" * 20_000, "\ud800", -1, 10**30, 0.5, float("nan"), True]
BAD += [[], [1], ["a"] * 999, {}, {"made up": 1}]
QUEST = {"target": "a", "title": "Go", "goal": {"proof": "item", "item": "i"}}


@pytest.mark.parametrize(
    ("model", "data", "message"),
    [
        (Pay, {"target": "a"}, "The gold is missing."),
        (Pay, {"target": "a", "gold": 0}, "The gold is wrong: it must be at least 1."),
        (Pay, {"target": "a", "gold": 1, "tip": 1}, "The action has no field called tip."),
        (Say, {"text": "x" * 999}, "The text is too long: it can have at most 280 characters."),
        (Say, [], "The action is wrong: it must be an object."),
        (
            OfferQuest,
            {**QUEST, "reward": {"gold": 1.5}},
            "The reward's gold is wrong: it must be a whole number.",
        ),
    ],
)
def test_a_refusal_names_the_field_and_what_it_needs(model, data, message):
    with pytest.raises(Refused) as refusal:
        validated(model, data, "action")
    assert (refusal.value.code, refusal.value.message) == ("bad_request", message)


def test_every_mistake_in_every_field_has_words_of_its_own():
    for model in [*ACTIONS, *(request for request, *_ in EVENTS.values())]:
        for value in BAD:
            try:
                model.model_validate(dict.fromkeys(model.model_fields, value))
            except ValueError as errors:
                for error in errors.errors():
                    message = str(explain(error, "request"))
                    assert not re.search("should|Input|[{}]|kind that fits", message), error
