"""What a study's file says of its analysis, and the power of the study that ships."""

import numpy as np
import pytest

from benchmarks.false_positives import planned, significant
from overheard_cli.loading import load_plan
from overheard_client import Refused
from overheard_lab.studies import design
from overheard_lab.studies.power import ICC, RETENTION, power
from overheard_lab.studies.rehearsal import Assumptions
from overheard_lab.studies.rehearsal.answering import Respondent
from overheard_scenarios import ScenarioError
from overheard_scenarios.studies.model import Question
from overheard_scenarios.studies.summary import doubts
from overheard_scenarios.templates import thesis_study
from overheard_server.studies.records import SURVEY
from tests.scenarios.town import edited
from tests.studies.lab import plan
from tests.studies.test_runner import virtual


def load(folder, text):
    (folder / "study.toml").write_text(text, "utf-8")
    return load_plan(folder)


def test_the_shipped_study_has_one_primary_comparison_and_the_power_for_it(tmp_path):
    study = load(tmp_path, thesis_study()).study
    assert design.primary(study) == [("meaningful", "story", "random")]
    worlds, effect = design.planned_worlds(study), design.planned_effect(study)
    assert effect == 0.5 and power(worlds, effect, study.group_size, ICC, 1, RETENTION) >= 0.8
    simulated = planned(worlds, study.group_size)
    assert significant(np.random.default_rng(1), simulated, effect, 600)[0] >= 0.8


def test_without_the_table_the_marked_questions_are_primary():
    marked = plan(rating=[{"id": "sense", "text": "It made sense.", "compare": True}]).study
    assert (len(design.primary(marked)), design.family(marked)) == (3, 3)
    assert (design.primary(plan().study), design.family(plan().study)) == ([], 3)


def test_a_pair_is_compared_once_and_in_the_primary_ones_direction():
    primary = {"question": "sense", "condition": "humdrum", "against": "fancy"}
    assert design.pairs(plan(primary=primary).study) == [
        ("humdrum", "fancy"),
        ("control", "humdrum"),
        ("control", "fancy"),
    ]


@pytest.mark.parametrize(
    ("line", "slip", "cause"),
    [
        ('question = "meaningful"', 'question = "meaningfull"', 'did you mean "meaningful"'),
        ('question = "meaningful"', 'question = "feedback"', "only a likert or number"),
        ('question = "meaningful"', 'question = "attention_scale"', "an attention check"),
        ('against = "random"', 'against = "Story"', "compared with itself"),
        ('against = "random"', 'against = "randon"', 'did you mean "random"'),
        ('against = "random"', "", "primary.against"),
        ('not_above = "quests_given"', 'not_above = "enjoyed"', "not a number question"),
        ('not_above = "quests_given"', 'not_above = "impact"', "comes later"),
    ],
)
def test_a_slip_is_named_once(tmp_path, line, slip, cause):
    with pytest.raises(ScenarioError, match=cause) as caught:
        load(tmp_path, edited(line, slip, thesis_study()))
    assert len(caught.value.problems) == 1


@pytest.mark.parametrize(
    ("labels", "scores"),
    [
        (["0 (Never)", "1", "2 - Always"], [0, 1, 2]),
        (["\N{MINUS SIGN}1", "0", "+1"], [-1, 0, 1]),
        (["0%", "50%", "100%"], [0, 50, 100]),
        (["0-1 hours", "2-3 hours", "4-5 hours"], [1, 2, 3]),
        (["0", "1", "5 or more"], [1, 2, 3]),
        (["Low", "2", "3"], [1, 2, 3]),
    ],
)
def test_a_scale_is_scored_as_its_labels_number_it(labels, scores):
    assert Question(id="q", text="How?", choices=labels).scores == scores


def test_check_says_which_label_a_bare_number_means():
    scale = {"id": "pick", "text": "Pick 7.", "choices": list(map(str, range(11))), "expect": 7}
    assert 'The `expect` of pick means the point labelled "6".' in doubts(plan(rating=[scale]))


def test_a_rehearsed_answer_keeps_within_its_limit(tmp_path):
    asked = {question.id: question for question in load(tmp_path, thesis_study()).study.questions}
    for number in range(30):
        bot = Respondent(Assumptions(), number, "world", "story", careless=number % 2)
        given, done = (
            bot.answer(asked[f"quests_{w}"], compared=False) for w in ("given", "finished")
        )
        assert done <= given


@virtual
async def test_nobody_finishes_more_quests_than_they_were_given(lab):
    given = {"id": "given", "text": "Given?", "type": "number"}
    done = given | {"id": "done", "text": "Finished?", "not_above": "given"}
    survey = [{"name": "Quests", "questions": [given, done]}]
    runner = await lab.open(plan(survey=survey, group_size=1, play_minutes=0.05))
    ada = lab.arrive("ada")
    await lab.wait(4)
    runner.answer(ada, SURVEY, "given", 2)
    runner.answer(ada, SURVEY, "done", 9)
    with pytest.raises(Refused, match="cannot be more than 2"):
        runner.finish_page(ada, SURVEY, 0)
    runner.answer(ada, SURVEY, "done", 2)
    runner.finish_page(ada, SURVEY, 0)
    assert ada.status == "completed"
