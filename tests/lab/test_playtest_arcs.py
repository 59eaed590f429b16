"""The playtest says why an aim or a written kind never came up, and which stage is impossible."""

from collections import Counter

import pytest

from overheard_cli.loading import remarks_on
from overheard_lab.playtest import playtest
from overheard_lab.playtest.arcs import Arcs
from overheard_lab.playtest.printout import lines
from overheard_lab.playtest.reach import Reach, SeenOffer
from overheard_scenarios import parse_scenario

TOWN = """
name = "Arkwright"
factions.watch = { name = "Watch", headquarters = "hall", aims = { tidy = 1, "gain tools" = 0 } }
items.spoon = { name = "spoon", tags = ["tools"] }

[rooms]
hall = { name = "Hall", position = [0, 0], exits = ["yard"] }
yard = { name = "Yard", position = [1, 0], items = ["spoon"] }

[[cast]]
name = "Reeve"
role = "leader"
faction = "watch"
leader = true
settings = { generator = "arcs", pay_seconds = 0 }

[quests.vigil]
aim = "tidy"
title = "The vigil"
offer = "Keep watch."
needs = "omen"

[quests.sighting]
brings = "omen"
news = { predicates = "ItemReclaimed" }
task = "Watch for a sign"
text = "Wait."
twists = [{ after = 5, text = "Nothing came." }]

[quests.sweep]
aim = "tidy"
title = "The sweep"
offer = "Sweep up."
grounds = { predicates = "Dispose", terms = { item = "$thing" } }
item = "$thing"
task = "Bring it"
text = "Go."
"""
GROUNDS = 'grounds = { predicates = "Dispose", terms = { item = "$thing" } }'


def arcs(*changes, **reached):
    text = TOWN
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    reach = Reach(**{"facts": Counter(["Dispose"]), **reached})
    return Arcs(parse_scenario(text, "arkwright"), reach), reach


def test_a_report_has_aims_kinds_and_a_stage_that_is_impossible(tmp_path):
    result = playtest(parse_scenario(TOWN, "arkwright"), 3, 0, tmp_path)
    reached = {c: [e["key"] for e in result[c] if not e["cause"]] for c in ("aims", "stages")}
    assert reached == {"aims": ["Reeve: tidy"], "stages": ["sighting"]}
    report = list(lines(result))
    assert "  sweep: there was no Dispose to be its grounds" in report
    [hard] = result["hard_stages"]
    assert (hard["kind"], hard["met"], list(hard["unmet"])) == ("sighting", 0, ["timed out"])
    assert report[report.index("Stages that are often impossible") + 1].startswith("  sighting: ")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("", "", "Reeve heard no grounds for it, or chose other work"),
        ('"Dispose"', '"Drop"', "there was no Drop to be its grounds"),
        ('"Dispose"', '"Steal"', "nobody has the power to steal"),
        ('"$thing" } }', '"$thing" }, contraband = true }', "no item is illegal"),
        (GROUNDS, GROUNDS + '\nwhere.thing = "valuable"', "no item is worth 15 gold"),
        (GROUNDS, GROUNDS + '\nwhere.foe = "person, enemy"', "there is no other faction"),
        (GROUNDS, GROUNDS + '\nwhere.who = "person, outsider"', "`who` must be an `outsider`"),
        (GROUNDS, GROUNDS + '\nwhere.who = "person, of watch"', "`who` must be `of watch`"),
        (GROUNDS, GROUNDS + '\nwhere.who = "person, not outsider"', "Reeve heard no grounds"),
        (GROUNDS, GROUNDS + '\npowers = "arrest"', "no receiver has the power `arrest`"),
        (GROUNDS, GROUNDS + '\nfollows = "sold"', "it follows a choice that nobody made: sold"),
        (GROUNDS, GROUNDS + '\ngiven_by = "townsfolk"', "no townsperson has the aim `tidy`"),
    ],
)
def test_why_a_kind_never_came_up(old, new, cause):
    found, _ = arcs((old, new))
    assert "sweep" in found.quests and found.why_no_quest("sweep").startswith(cause)


def test_check_remarks_on_a_kind_until_the_cast_has_somebody_for_it(tmp_path):
    text = TOWN.replace(GROUNDS, GROUNDS + '\nwhere.who = "person, outsider"')
    text = text.replace('"Dispose"', '"Drop"')
    stranger = '[[cast]]\nname = "Tam"\nrole = "informant"'
    [remark] = remarks_on(parse_scenario(text, "arkwright"), tmp_path / "scenario.toml")
    assert remark.startswith("quests.sweep is unlikely to come up: `who` must be an `outsider`")
    assert not remarks_on(parse_scenario(text + stranger, "arkwright"), tmp_path / "scenario.toml")


def test_a_kind_with_no_weight_is_not_missed_and_what_needs_it_is_explained():
    found, _ = arcs(('brings = "omen"', 'brings = "omen"\nweight = 0'))
    assert "sighting" not in found.stages
    assert found.why_no_quest("vigil") == "it needs `omen`, which no kind brings"


def test_why_a_stage_never_opened():
    def cause(*changes, **reached):
        return arcs(*changes, **reached)[0].why_no_stage("sighting")

    assert cause().startswith("no quest had its need")
    assert cause(planned={"sighting"}).startswith("it was planned")
    assert cause(cast={("stages", "sighting"): 1}).startswith("it opened in the cast's quests")
    unused = 'needs = "omen"', 'needs = "omen"\nweight = 0'
    assert cause(unused) == "no kind that anybody gives needs `omen`"


def test_why_an_aim_never_came_up():
    def cause(*changes, **reached):
        return arcs(*changes, **reached)[0].why_no_aim("Reeve: tidy")

    assert cause().endswith("heard no grounds for vigil, sweep")
    assert cause(('aim = "tidy"', 'aim = "tidy"\nweight = 0')) == "no kind of quest serves it"
    barred = cause(('aim = "tidy"', 'aim = "tidy"\npowers = "steal"'))
    assert barred.endswith("For vigil, no receiver has the power `steal`")
    to_cast = SeenOffer("Reeve", "sweep", set(), False, 1)
    assert cause(offers=[to_cast]) == "it gave quests, but none to a tester"


def test_an_aim_with_a_tag_is_served_only_by_a_quest_about_such_an_item():
    offers = [
        SeenOffer("Reeve", "sweep", sorts, True, time)
        for time, sorts in enumerate([set(), {"spoon"}])
    ]
    found, reach = arcs(("tidy = 1", '"tidy tools" = 1, "tidy contraband" = 1'), offers=offers)
    assert reach.testers == {("aims", "Reeve: tidy tools"): 1}
    assert found.why_no_aim("Reeve: tidy contraband") == "no item is illegal"


def test_another_generator_is_expected_to_give_none_of_them():
    found, _ = arcs(('"arcs"', '"story"'))
    assert (found.aims, found.quests, found.stages) == ({}, [], [])
