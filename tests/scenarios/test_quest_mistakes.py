"""Mistakes in aims, relations and kinds of quest. `#!` marks the line that must be named."""

import json
import unicodedata

import pytest

from overheard_bots.quests.arcs.kind_checks import mistakes_among
from overheard_bots.quests.arcs.kind_format import (
    Kind,
    shipped_kinds,
    shipped_tables,
    with_own_kinds,
)
from overheard_bots.quests.arcs.kind_lines import with_lines
from overheard_bots.quests.arcs.planner import DEEPEST
from overheard_cli.loading import check_member, check_quests, load_plan, load_town
from overheard_cli.quest_checks import vocabulary_of
from overheard_client.bot_lines import story_messages
from overheard_client.words import catalogue_for
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_scenarios import Scenario, ScenarioError, parse_scenario
from tests.scenarios.town import edited, marked_line, problems_in

CHECKS = {"check_member": check_member, "check_quests": check_quests}
TOWN = """\
name = "Wreckers"

[factions.watch]
name = "Watch"
headquarters = "quay"
aims = { "salvage épave" = 2, order = 1 }
relations = { crew = 0.5 }

[factions.crew]
name = "Crew"
headquarters = "quay"

[rooms.quay]
name = "Quay"
position = [0, 0]

[items.bell]
name = "bell"
tags = ["épave"]

[[cast]]
name = "Odile"
role = "leader"
faction = "watch"
leader = true
settings = { generator = "arcs" }

[[cast]]
name = "Tarr"
role = "gossip"
settings = { aims = { pry = 1 } }

[quests.washed_up]
aim = "salvage"
grounds = { predicates = "Pickup", terms = { agent = "$finder", item = "$find" }, wanted = "item" }
where = { find = "wanted, named Bell", friend = "person, outsider" }
needs = ["blessing $friend", "have $find"]
title = "Who gets {find}?"
offer = ["Fetch {reason.item}.", "{finder} has it."]
voices.stern = "Go."
text = "You have {find}."

[quests.washed_up.branches.declared]
item = "$find"
task = "Hand it in"

[quests.washed_up.branches.sold]
deed = { predicates = "Gave", terms = { target = "$friend", item = "$find" } }
walks_away = true
task = "Sell it to {friend}"
recall = "{agent} sold it."

[[quests.washed_up.twists]]
after = 60
text = "The tide is in."

[quests.blessed]
brings = "blessing $elder"
deed = { predicates = "Pay", terms = { target = "$elder" }, at_least = { quantity = 1 } }
text = "{elder} expects it."
task = "Pay {elder}"

[quests.nosy]
aim = "pry"
given_by = "townsfolk"
grounds = { predicates = "Gave" }
follows = "washed_up.sold"
news = { predicates = "Steal", terms = { agent = "$rogue" } }
title = "Any news?"
offer = "I heard that {reason.deed}."
text = "Listen."
task = "Hear of a theft"
outcome = "It was {rogue}."
"""
# The text to replace, its replacement, and part of the cause. The line is the replacement's.
MISTAKES = [
    ("order = 1", "ordr = 1", 'no kind of quest serves "ordr"; did you mean "order"?'),
    ("salvage épave", "salvage epave", 'no item has the tag "epave"; did you mean "épave"?'),
    ("order = 1", '"gain contraband" = 1', 'no item has the tag "contraband"'),
    ("order = 1", '"order épave" = 1', "the tag would change nothing"),
    ("order = 1", "pry = 1", 'has `given_by = "leader"`'),
    ("order = 1", "order = -1", "expected at least 0"),
    ("pry = 1", "pry = 1, salvage = 1", 'has `given_by = "townsfolk"`'),
    ("crew = 0.5", "crow = 0.5", 'unknown faction "crow"; did you mean "crew"?'),
    ("crew = 0.5", "watch = 0.5", "always its own ally"),
    ("crew = 0.5", "crew = 2", "expected at most 1"),
    ('tags = ["épave"]', 'tags = "épave"', "expected a list"),
    ("[quests.blessed]", '[quests."béni"]', "a name has up to 40 of a-z"),
    ("[quests.blessed]", "[quests.patrol]", "written in Python; choose another name"),
    ('"Pickup"', '"pickup"', 'unknown predicate "pickup"; did you mean "Pickup"?'),
    ('"Pickup"', '"Played"', 'unknown predicate "Played"'),
    ('{ agent = "$finder"', '{ agnet = "$finder"', 'unknown term of Pickup: "agnet"; did you'),
    ('wanted = "item"', 'wanted = ["item", "target"]', 'unknown term of Pickup: "target"'),
    ('wanted = "item"', 'wanted = "item", withn = 5', 'unknown key "withn"; did you mean "within"'),
    ('{ predicates = "Gave" }', "{ within = 5 }", "a pattern needs `predicates`"),
    ('{ predicates = "Gave" }', '{ predicates = "Move", contraband = true }', "has no item"),
    ('target = "$elder"', 'target = "Tarr"', 'expected a name such as "$thing", and not "Tarr"'),
    ('target = "$elder"', 'target = "$elderr"', 'used only here; did you mean "$elder"?'),
    ('target = "$elder"', 'target = "$allies"', "$allies is a group, not a person"),
    ('target = "$elder"', 'quantity = "$sum"', "and not a number"),
    ('target = "$elder"', 'quantity = "two"', "expected a number"),
    ('target = "$elder"', 'agent = "$elder"', "a deed's agent is always the receiver"),
    ('target = "$friend"', 'target = "$friend.room"', "$friend.room is a room, not a person"),
    ("quantity = 1", "room = 1", "this term is a room, and not a number"),
    ('agent = "$rogue"', 'agent = "$rogue", target = "$rogue"', "in two terms of one pattern"),
    ('"person, outsider"', '"person, outsidr"', 'unknown condition "outsidr"; did you mean'),
    ('"person, outsider"', '"person, illegal"', "asked of an item, and $friend is a person"),
    ('"person, outsider"', '"person, named Tar"', 'no cast member is called "tar"; did you mean'),
    ('"person, outsider"', '"person, not of crow"', 'unknown faction "crow"; did you mean "crew"?'),
    ("wanted, named Bell", "wanted, of crew", "asked of a person, and $find is an item"),
    ('"person, outsider"', '"person, named Quay"', 'no cast member is called "quay"'),
    ('task = "Pay {elder}"', 'task = "x"\nif_met = "hav $elder" #!', 'no kind brings "hav"'),
    ('text = "You have', 'if_met = "have $find" #!\ntext = "You have', "a branch has `then`"),
    ('"person, outsider"', '"outsider"', 'nothing gives "friend" a value'),
    ('"person, outsider"', '"$find.holdr"', 'unknown part of an item: "holdr"; did you mean'),
    ('"have $find"', '"hav $find"', 'no kind brings "hav"; did you mean "have"?'),
    ('"have $find"', '"have $find $friend"', 'this need takes 1 name, as in "have $'),
    ('"have $find"', '"have find"', "expected a word and up to four names"),
    ('"have $find"', '"have $friend"', "$friend is a person, not an item"),
    ('"have $find"', '"know $thief"', 'nothing gives "thief" a value'),
    ('"washed_up.sold"', '"washed_up.sould"', 'did you mean "washed_up.sold"?'),
    ("voices.stern", "voices.sterne", 'unknown voice "sterne"; did you mean "stern"?'),
    ('aim = "pry"', 'aim = "pry"\npowers = "steel" #!', 'unknown power "steel"; did you mean'),
    ('aim = "pry"', 'aim = "pry"\nweight = "lots" #!', "expected a number"),
    ('aim = "pry"', 'aim = "pry"\nbrings = "confidences $x" #!', "and not both"),
    ('title = "Who gets {find}?"', "title = []", "a kind with an `aim` needs this key"),
    ('offer = "I heard that {reason.deed}."', "offer = []", "a kind with an `aim` needs this key"),
    ('text = "Listen."', "text = []", "to open its stage"),
    ('task = "Hand it in"', "task = []", "gives it as an order"),
    ('\nitem = "$find"', '\nitem = "$find"\nnews = { fact = "$reason" } #!', "two goals"),
    ('task = "Hand it in"', 'task = "x"\nwalks_away = true #!', "only a `deed` can walk away"),
    ('task = "Hand it in"', 'task = "x"\nthen = "have $find" #!', "nothing can follow a branch"),
    ('task = "Hand it in"', 'task = "x"\ntitle = "y" #!', "belongs above, in the kind's own table"),
    ("twists]]\nafter = 60", "twists]] #!", "a twist has one cause"),
    ("[[quests.washed_up.twists]]", "[quests.washed_up.twists]", "with double brackets"),
    ("Who gets {find}?", "Who gets {fnid}?", 'nothing gives "fnid" a value by now; did you mean'),
    ("Who gets {find}?", "Ask {finder}", "no version can always be filled, since {finder}"),
    ("Who gets {find}?", "{find.room}", "no version can always be filled, since {find.room}"),
    ("Who gets {find}?", "Who gets $find?", "write {find} in place of $find"),
    ("Who gets {find}?", "{$found1}", "would be read as a name"),
    ("Who gets {find}?", "{a-234567890x}", "would be read as a name"),
    ("Who gets {find}?", "{{find}}", "braces directly round a slot"),
    ("Who gets {find}?", "{reason.deed}, " * 2, "could be over 280 characters"),
    ("Listen.", "Listen for {rogue}.", 'nothing gives "rogue" a value by now'),
    ("Listen.", "word " * 61, "this has 304 characters, and the most is 300"),
    ("Listen.", "Listen\\u001b[2J", "control characters are not allowed (U+001B)"),
    ("{reason.deed}", "{reason}", "write {reason.deed} to tell it"),
    ("{reason.deed}", "{reason.tellers}", "several people"),
    ("{agent} sold it.", "{friend} has it.", 'nothing gives "friend" a value'),
]
ADDED = [
    ('[quests.idle] #!\nneeds = "confidences $you"', "needs the `aim` that it serves"),
    ('[quests.idle] #!\nbrings = "blessing $x"', "there is nothing to do"),
    ('[quests.a]\nbrings = "blesing $x" #!\nneeds = "blessing $x"', 'did you mean "blessing"?'),
    ('[quests.a]\nbrings = "blessing" #!\nneeds = "blessing $you"', "other kinds bring this need"),
    ('[quests.a]\nbrings = "rest $x"\nneeds = "rest $x" #!', "lead in a circle"),
    (
        '[quests.a]\naim = "slavage" #!\ntitle = "x"\noffer = "y"\nneeds = "blessing $giver"',
        'no leader has "slavage" among their `aims`; did you mean "salvage"?',
    ),
    ('[[cast]]\nname = "Al"\nrole = "gossip"\n[cast.settings.quests.x] #!\nweight = 2', "`aim`"),
]
# Any shipped kind that is a quest with a choice.
SHIPPED, ITS_KIND = next((k, it) for k, it in shipped_kinds().items() if it.aim and it.branches)
ADDED += [
    (f"[quests.{SHIPPED}x] #!\nweight = 0", f'did you mean to change the shipped "{SHIPPED}"?'),
    (f'[quests.{SHIPPED}]\nnews.fact = "$reason" #!', "keeps each key that you do not give"),
    (f"[quests.{SHIPPED}.branches.{min(ITS_KIND.branches)}] #!\npays = 0.5", "replaces the whole"),
]


def load(text):
    return parse_scenario(text, "town.toml", **CHECKS)


def marked(old, new):
    text = edited(old, new, TOWN)
    if "#!" in new:
        return text
    end = text.index("\n", TOWN.index(old) + len(new))
    return f"{text[:end]} #!{text[end:]}"


def test_the_shipped_kinds_and_benthams_aims_have_no_mistakes():
    kinds = {name: Kind(**with_lines(name, it)) for name, it in shipped_tables().items()}
    assert [*mistakes_among(kinds, vocabulary_of(load_town("bentham")))] == []
    ids = {
        id
        for name, it in shipped_tables().items()
        for id in story_messages(name, with_lines(name, it))
    }
    assert ids == {id for id in catalogue_for().sources if id.startswith("story-")}


@pytest.mark.parametrize(
    ("text", "cause"),
    [(marked(old, new), cause) for old, new, cause in MISTAKES]
    + [(f"{TOWN}\n{added}\n", cause) for added, cause in ADDED],
    ids=lambda it: "" if "\n" in it else it[:50],
)
def test_a_mistake_is_reported_once_on_its_line(text, cause):
    [problem] = problems_in(text, **CHECKS)
    assert cause in problem.cause and problem.line == marked_line(text), str(problem)


def test_needs_may_not_lie_too_deep():
    link = '[quests.k{0}]\nbrings = "n{0} $x"\nneeds = "n{1} $x"\n'
    chain = "".join(link.format(n, n + 1) for n in range(DEEPEST))
    chain = chain.replace(f"n{DEEPEST} $x", "blessing $x")
    assert load(edited("blessing $friend", "n1 $friend", TOWN) + chain.split("\n", 3)[3])
    [problem] = problems_in(edited("blessing $friend", "n0 $friend", TOWN) + chain, **CHECKS)
    assert f"at most {DEEPEST} deep" in problem.cause


def test_a_forgotten_generator_is_a_mistake_and_another_is_not():
    [problem] = problems_in(edited('generator = "arcs"', "", TOWN), **CHECKS)
    assert problem.place == "factions.watch.aims" and 'generator = "arcs"' in problem.cause
    assert load(edited('"arcs"', '"thesis"', TOWN))


def test_any_shipped_kind_can_be_turned_off_in_a_town_with_no_games_or_lies():
    assert load(TOWN + "".join(f"[quests.{name}]\nweight = 0\n" for name in shipped_kinds()))


def test_a_whole_kind_takes_nothing_from_a_shipped_one_of_its_name():
    renamed = load(TOWN.replace("quests.blessed", f"quests.{SHIPPED}"))
    assert with_own_kinds(renamed.quests)[SHIPPED] == with_own_kinds(load(TOWN).quests)["blessed"]


def test_an_extensions_predicates_and_terms_can_be_used(tmp_path, monkeypatch):
    (tmp_path / "bell_ringing.py").write_text(
        "from overheard_client.protocol.predicates import predicate\n"
        'PREDICATES = [predicate("Ring", "agent peal", "{agent} rang {peal}", peal="word")]'
    )
    monkeypatch.syspath_prepend(tmp_path)
    text = edited('"Steal", terms = {', '"Ring", terms = { peal = "Grandsire",', TOWN)
    assert 'unknown predicate "Ring"' in problems_in(text, **CHECKS)[0].cause
    assert load('extensions = ["bell_ringing"]\n' + text)


def test_case_wrapping_and_unicode_form_make_no_difference():
    typed = TOWN
    for old, new in {
        "[quests.": "[Quests.",
        "washed_up": "Washed_Up",
        ".branches.": ".Branches.",
        ".sold]": ".SOLD]",
        'aim = "salvage"': 'Aim = " Salvage"',
        "predicates =": "Predicates =",
        '"have $find"': '"Have  $Find"',
        "friend = ": "Friend = ",
        "person, outsider": "Person,  OUTSIDER",
        '"townsfolk"': '"Townsfolk"',
        '"You have {find}."': '"""\nYou have\n    { Find }."""',
        'tags = ["épave"]': unicodedata.normalize("NFD", 'tags = ["Épave"]'),
    }.items():
        assert old in typed
        typed = typed.replace(old, new)
    typed = "\ufeff" + typed.replace("\n", "\r\n")
    assert with_own_kinds(load(typed).quests) == with_own_kinds(load(TOWN).quests)


def test_a_stored_towns_kinds_reach_those_who_give_quests():
    own = '[[cast]]\nname = "Al"\nrole = "gossip"\n'
    town = load(edited("pry = 1 }", f"pry = 1 }}, quests.{SHIPPED}.weight = 2", TOWN) + own)
    stored = Scenario.model_validate(json.loads(json.dumps(town.model_dump(mode="json"))))
    odile, tarr, al = (part.settings.get("quests") for part in cast_parts(stored, "key"))
    assert (odile, tarr, al) == (town.quests, {**town.quests, SHIPPED: {"weight": 2}}, None)


def test_a_studys_overrides_change_a_kind_and_are_checked(tmp_path):
    (tmp_path / "town.toml").write_text(TOWN, encoding="utf-8")
    study = 'name = "S"\nconsent = "Yes?"\n[conditions.a]\nscenario = "town.toml"\n'
    (tmp_path / "study.toml").write_text(study + 'overrides.quests.blessed.task = "Tip {elder}"')
    blessed = cast_parts(load_plan(tmp_path).towns["a"], "key")[0].settings["quests"]["blessed"]
    assert (blessed["task"], blessed["brings"]) == ("Tip {elder}", "blessing $elder")
    (tmp_path / "study.toml").write_text(study + 'overrides.quests.blessed.task = "Tip {eldr}"')
    with pytest.raises(ScenarioError, match=r"study.toml:5: .*overrides.quests.blessed.task: noth"):
        load_plan(tmp_path)
