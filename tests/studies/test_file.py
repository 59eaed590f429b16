"""A study's file: each mistake is placed, and sloppy typing reads the same as clean."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overheard_cli.loading import check_member
from overheard_scenarios import ScenarioError, load_scenario, starter
from overheard_scenarios.studies.loading import FILE_BYTES, load_study, study_at
from overheard_scenarios.studies.model import Plan
from overheard_scenarios.studies.summary import blanks, doubts
from tests.scenarios.test_mangled import VALUES
from tests.scenarios.town import edited, marked_line

STUDY = '''\
name = "Errands"
consent = """
May we
watch?

- You may stop.
- Écrivez-nous.
"""
control = "plain"
entry = "links"
group_size = 3
completion_url = "https://example.org/?c={code}"

[conditions.plain]
scenario = "town.toml"

[conditions.quiet]
scenario = "town.toml"
generator = "random"

[conditions.quiet.overrides]
rules.speech = false
rooms.quay.capacity = 9
cast."Harbourmaster Odile".settings.cooldown = 7

[[rating]]
id = "sense"
text = "It made sense."
compare = true

[[survey]]
name = "You"

[[survey.questions]]
id = "plays"
text = "Do you play?"
type = "choice"
choices = ["Yes", "No"]

[[survey.questions]]
id = "hours"
text = "How long?"
type = "number"
least = 0
most = 168
when = { question = "plays", answers = ["Yes"] }

[[survey]]
name = "More"

[[survey.questions]]
id = "awake"
text = "Disagree with this."
expect = 2

[[survey.questions]]
id = "why"
text = "Why?"
type = "text"
when = { question = "hours", at_least = 10 }
'''
QUIET = "conditions.quiet"
PLAYS, HOURS, AWAKE, WHY = (f"survey[{s}].questions[{q}]" for s in (1, 2) for q in (1, 2))
ODILE = 'cast."Harbourmaster Odile"'

# The line that is replaced, its replacement, and the place and cause that are reported.
MISTAKES = """
id = "awake" | id = " Sense" | {AWAKE}.id | duplicate id: another question has it, on line 27
id = "awake" | id = 4 | {AWAKE}.id | expected text in quotes
id = "hours" | id = 4 | {HOURS}.id | expected text in quotes
text = "Why?" | text = " " | {WHY}.text | needs some text
text = "Why?" | txet = "Why?" | {WHY}.txet | did you mean "text"?
type = "choice" | type = "radio" | {PLAYS}.type | expected "likert", "choice"
choices = ["Yes", "No"] | choices = [] | {PLAYS}.choices | needs some
choices = ["Yes", "No"] | choices = ["Yes", "YES"] | {PLAYS}.choices[2] | twice
compare = true | choices = ["Yes"] | rating[1].choices | at least two labels
compare = true | several = true | rating[1].several | only a choice question
compare = true | codes = ["Other"] | rating[1].codes | only a text question
compare = true | least = 0 | rating[1].least | only a number question
compare = true | group_size = 2 | rating[1].group_size | belongs at the top
compare = true | when.question = "plays" | rating[1].when.question | is in the survey
most = 168 | most = -1 | {HOURS}.most | below `least`
least = 0 | expect = 169 | {HOURS}.expect | its most is 168
least = 0 | expect = "7" | {HOURS}.expect | without quotes
expect = 2 | expect = 6 | {AWAKE}.expect | nobody can answer 6 to "awake"; it takes a number from 1
expect = 2 | expect = 1.5 | {AWAKE}.expect | nobody can answer 1.5
expect = 2 | expect = "Maybe" | {AWAKE}.expect | nobody can answer "Maybe"
expect = 2 | expect = true | {AWAKE}.expect | expected a number, or a choice
expect = 2 | when.question = "why" | {AWAKE}.when.question | comes later, on line 57
expect = 2 | when.question = "awake" | {AWAKE}.when.question | itself
expect = 2 | when.question = "play" | {AWAKE}.when.question | did you mean "plays"?
answers = ["Yes"] } | answers = ["Yess"] } | {HOURS}.when.answers[1] | did you mean "Yes"?
answers = ["Yes"] } | at_least = 1 } | {HOURS}.when.at_least | no number
at_least = 10 } | at_least = 200 } | {WHY}.when.at_least | only goes up to 168
at_least = 10 } | at_least = 1, answers = [2] } | {WHY}.when.at_least | not both
control = "plain" | control = "plane" | control | did you mean "plain"?
entry = "links" | least_group_size = 4 | least_group_size | above `group_size` (3)
entry = "links" | wait_minutes = 0 | wait_minutes | expected more than 0
entry = "links" | incomplete_url = "javascript:go()" | incomplete_url | starts with https://
generator = "random" | generator = "rnadom" | {QUIET}.generator | did you mean 'random'
rules.speech = false | Rules.speach = false | {QUIET}.overrides.Rules.speach | mean "speech"?
rules.speech = false | rules.speech = 2020-01-01 | {QUIET}.overrides.rules.speech | a date
rules.speech = false | start = ["key"] | {QUIET}.overrides.start[1] | unknown room "key"
rooms.quay.capacity = 9 | rooms.QUAY.capacity = -1 | {QUIET}.overrides.rooms.QUAY.capacity | least 0
cooldown = 7 | cooldwn = 7 | {QUIET}.overrides.{ODILE}.settings.cooldwn | has no setting
rules.speech = false | cast.Zed.gold = 1 | {QUIET}.overrides.cast.Zed | not in the cast
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    (folder / "town.toml").write_text(starter(), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def read(folder):
    towns = cache(load_scenario)

    def read(text):
        (folder / "study.toml").write_bytes(text.encode())
        return load_study(folder, towns, check_member=check_member)

    return read


def problems(read, text):
    with pytest.raises(ScenarioError) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize("case", MISTAKES.strip().splitlines())
def test_a_mistake_is_named_once_where_it_is(read, folder, case):
    old, new, place, cause = case.split(" | ")
    text = edited(old + "\n", new + "  #!\n", STUDY)
    [problem] = problems(read, text)
    assert (problem.file, problem.line) == (str(folder / "study.toml"), marked_line(text))
    assert problem.place == place.format(**globals())
    assert cause in problem.cause


def test_every_mistake_comes_at_once_and_a_scenarios_own_are_in_its_file(read, folder):
    (folder / "broken.toml").write_text(edited('start = ["quay"]', 'start = ["key"]', starter()))
    text = STUDY.replace("town.toml", "broken.toml").replace("expect = 2", "expect = 9")
    found = problems(read, text + '[conditions.lost]\nscenario = "nowhere"\n')
    assert [(p.file.rpartition("/")[2], p.place) for p in found] == [
        ("study.toml", f"{AWAKE}.expect"),
        ("study.toml", "conditions.lost.scenario"),
        ("broken.toml", "start[1]"),
    ]


def test_overrides_change_what_they_name_and_nothing_else(read):
    plan = read(edited("rules.speech", 'cast.Newt.role = "thief"\nrules.speech', STUDY))
    plain, quiet = (town.model_dump() for town in plan.towns.values())
    plain["rules"]["speech"], plain["rooms"]["quay"]["capacity"] = False, 9
    plain["cast"][0]["settings"] |= {"cooldown": 7, "generator": "random"}
    assert quiet["cast"].pop()["name"] == "Newt"
    assert quiet == plain
    assert list(quiet["rooms"]) == list(plain["rooms"])
    assert Plan.model_validate_json(plan.model_dump_json()) == plan


def test_sloppy_typing_reads_the_same(read):
    text = STUDY
    for old, new in {
        '"choice"': '" Choice"',
        "compare = true": 'Compare = true\ntype = "Likert"',
        '"links"': '"LINKS "',
        '"random"': '" Random "',
        '"town.toml"': '" town.toml "',
        'control = "plain"': 'control = "Plain"',
        'answers = ["Yes"]': 'answers = ["yes "]',
        "expect = 2": 'expect = "disagree"',
        "{code}": "{CODE} ",
        "May we\nwatch?\n\n": "  May  we watch? \n \n\n",
        "É": "E\u0301",
        "[[survey": "[[Survey",
    }.items():
        assert old in text
        text = text.replace(old, new)
    clean = read(STUDY)
    assert read("\ufeff" + text.replace("\n", "\r\n")) == clean
    assert clean.study.consent == "May we watch?\n\n- You may stop.\n\n- Écrivez-nous."


def test_the_limits(read):
    assert len(read(edited("May we", "word " * 3_000, STUDY)).study.consent) > 15_000
    assert "over 20,000" in problems(read, edited("May we", "x" * 20_001, STUDY))[0].cause
    assert "too large" in problems(read, STUDY + "#" * FILE_BYTES)[0].cause


def test_a_study_is_told_from_a_scenario_by_what_it_holds(read, tmp_path):
    (study := tmp_path / "scenario.toml").write_text(STUDY + "[broken", encoding="utf-8")
    (town := tmp_path / "study.toml").write_text(starter(), encoding="utf-8")
    assert (study_at(study), study_at(town), study_at(tmp_path / "none")) == (study, None, None)
    assert "this is a scenario" in problems(read, starter())[0].cause


def test_a_shipped_name_does_not_depend_on_the_working_folder(read, tmp_path, monkeypatch):
    (tmp_path / "bentham").mkdir()
    (tmp_path / "bentham" / "scenario.toml").write_text(starter(), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert read(STUDY + "[conditions.third]").towns["third"].name == "Bentham"


def test_blanks_and_doubts_are_not_mistakes(read, folder):
    assert list(doubts(read(STUDY))) == []
    text = edited("watch?", "[[blank: who\nyou are]]", STUDY) + "# [[BLANK: no]]\n"
    plan = read(text.replace("compare = true", "") + '[conditions.twin]\nscenario = "town.toml"')
    assert [(b.line, b.cause) for b in blanks(folder / "study.toml")] == [(4, "who you are")]
    twins, no_outcome = doubts(plan)
    assert ("plain and twin" in twins, "no primary outcome" in no_outcome) == (True, True)


SETTINGS = list(re.finditer(r"(?m)(?<= = )[^\n]*[^\n\"]\"?$", STUDY))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(range(len(SETTINGS))), st.sampled_from(VALUES), max_size=4))
def test_a_mangled_file_loads_or_is_explained(read, values):
    text = STUDY
    for n in sorted(values, reverse=True):
        text = text[: SETTINGS[n].start()] + values[n] + text[SETTINGS[n].end() :]
    try:
        plan = read(text)
    except ScenarioError as error:
        assert error.problems
        assert all(problem.line and str(problem).isprintable() for problem in error.problems)
    else:
        assert Plan.model_validate_json(plan.model_dump_json()) == plan
