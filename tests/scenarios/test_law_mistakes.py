"""Each mistake in a law, planted on the line marked `#!`, is reported once and at that line."""

import pytest

from overheard_scenarios import parse_scenario
from overheard_scenarios.laws import laws_in_force
from tests.scenarios.town import marked_line, problems_in
from tests.support.towns import CROSSROADS

NEW = '[laws.mine]\nname = "Mine"\n'
MOVING = NEW + 'deeds = ["Move"]\n'

MISTAKES = [
    (
        "[laws.thefts] #!\nfine = 2",
        'needs its `name` and `deeds`; did you mean the default law "theft"',
    ),
    (NEW + 'deeds = ["Stael"] #!', 'unknown deed "stael"; did you mean "Steal"?'),
    (NEW + 'deeds = "Steal" #!', "list"),
    (NEW + 'deeds = ["Tell"] #!', "Tell cannot be a crime"),
    (NEW + 'deeds = ["LocatedIn"] #!', "nobody does it"),
    (NEW + 'deeds = ["Played"] #!', "no [stations]"),
    (NEW + 'deeds = ["FalseWitness"] #!', "lies = true"),
    ("[laws.theft]\ndeeds = [] #!", "repealed = true"),
    ("[laws.murder]\nrepealed = true #!", "only a default law"),
    ('[laws.false_witness]\nrooms = ["den"] #!', "cannot narrow"),
    (MOVING + 'rooms = ["markt"] #!', 'did you mean "market"?'),
    (MOVING + 'items = ["ruby"] #!', "a Move has no item"),
    (MOVING + "hours = [0, 24] #!", "leave `hours` out"),
    (MOVING + "hours = [22, 25] #!", "at most 24"),
    (MOVING + 'hours = ["22:00", 5] #!', "number"),
    (MOVING + 'exempt = ["gaurd"] #!', 'did you mean "guard"?'),
    (MOVING + 'enforced_by = ["guild"] #!', 'without the power "arrest"'),
    (MOVING + 'seizes = ["rubies"] #!', "unknown kind of goods"),
    (MOVING + 'on_the_spot = true\nheld_in = "den" #!', "nobody is taken there"),
    (MOVING + "fine = -1 #!", "at least 0"),
    (MOVING + "fien = 1 #!", 'did you mean "fine"?'),
]


@pytest.mark.parametrize(("law", "cause"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(law, cause):
    [problem] = problems_in(text := f"{CROSSROADS}\n{law}\n")
    assert (problem.line, cause in problem.cause) == (marked_line(text), True), problem


def test_a_faction_that_can_arrest_needs_a_law_to_enforce():
    repeals = [f"\n[laws.{key}]\nrepealed = true" for key in ("theft", "assault", "contraband")]
    [problem] = problems_in(CROSSROADS + "".join(repeals))
    assert problem.place == "factions.guard.powers"


def test_a_change_to_a_default_law_keeps_the_rest_of_it_through_a_store():
    town = parse_scenario(CROSSROADS + "[laws.THEFT]\nfine = 3\nexempt = []\n", "town")
    theft = laws_in_force(type(town).model_validate_json(town.model_dump_json()))["theft"]
    assert (theft.fine, theft.exempt, theft.enforced_by) == (3, [], ["guard"])
    assert (theft.deeds, theft.hold_seconds) == (["steal", "trysteal"], 15)
