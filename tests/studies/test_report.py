"""A study's report, from made-up tables and from a folder."""

import csv
import json
import re
import sqlite3
from base64 import b64decode
from collections import Counter
from contextlib import closing
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_lab.output.charts import SYNTHETIC, stamping
from overheard_lab.report.charts import quests
from overheard_lab.studies.coding_sheet import write_sheet
from overheard_lab.studies.report import charts, figures, page
from overheard_server.errors import SetupError
from overheard_server.studies.records import SURVEY
from tests.studies.lab import Lab, plan
from tests.studies.made_up import made_up
from tests.studies.test_export import settled
from tests.studies.test_runner import virtual

SURVEY_PAGE = {
    "name": "You",
    "questions": [
        {"id": "fun", "text": "It was fun."},
        {"id": "awake", "text": "Pick the second.", "expect": 2},
        {"id": "hours", "text": "How long?", "type": "number"},
        {"id": "games", "text": "Which?", "type": "choice", "choices": ["Go", "Tag"]},
        {"id": "why", "text": "Why?", "type": "text", "codes": ["Plot", "Luck"]},
    ],
}


def study(worlds, lifts=None, losses=0.0, synthetic=False, seed=1, **changes):
    design = plan(**{"survey": [SURVEY_PAGE], "control": "control", "group_size": 4} | changes)
    return made_up(design, worlds, lifts, synthetic, losses, seed)


def verdicts(found):
    return {
        (question["id"], row["condition"], row["against"]): row["verdict"]
        for question in found["effects"]["questions"]
        for row in question["comparisons"]
    }


def pictures(html):
    """The words in each image, which must be well formed."""
    images = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]+)"', html)
    assert len(images) == html.count("<img")
    return [" ".join(ElementTree.fromstring(b64decode(each)).itertext()) for each in images]


def coded(tables, path, code):
    write_sheet(tables, path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        sheet = csv.DictWriter(file, list(rows[0]))
        sheet.writeheader()
        sheet.writerows(row | {"code": code(number)} for number, row in enumerate(rows))
    return path


def test_a_planted_effect_is_found_where_it_is_and_nowhere_else():
    # One seed in twenty gives a false positive. test_inference.py measures that rate.
    tables = study(11, {"fancy": 2.5}, seed=2)
    found = figures(tables)
    assert verdicts(found) == {
        (question, *pair): verdict
        for question in ("sense", "fun")
        for pair, verdict in {
            ("humdrum", "control"): "unclear",
            ("fancy", "control"): "higher",
            ("fancy", "humdrum"): "higher",
        }.items()
    }
    rows = [row for question in found["effects"]["questions"] for row in question["comparisons"]]
    best = min(rows, key=lambda row: row["p"])
    assert best["p_holm"] == pytest.approx(6 * best["p"])
    assert found == figures(tables) and found["finding"].startswith("4 of 6 comparisons showed")
    assert found["finding"].endswith("so this is exploratory.")


def test_each_person_counts_once_however_many_quests_they_rated():
    tables = study(1, rating=[{"id": "sense", "text": "It made sense.", "compare": True}])
    like = tables.quest_ratings[0]
    given = [("person0", 5)] * 3 + [("person1", 1)]
    tables.quest_ratings[:] = [like | {"participant": p, "value": v, "score": v} for p, v in given]
    found = figures(tables)
    bar = found["sections"][0]["questions"][0]["by_condition"]["humdrum"]
    assert (bar["n"], bar["answers"], bar["mean"]) == (2, 4, 3)
    assert (bar["counts"], bar["shares"]) == ([1, 0, 0, 0, 3], [0.5, 0, 0, 0, 0.5])
    (question,) = found["effects"]["questions"]
    assert question["comparisons"][0]["means"] == [3, None]
    assert set(verdicts(found).values()) == {"no answers"}
    assert found["by_quest"][0]["by_kind"][like["kind"]]["mean"] == 4


def test_everybody_is_accounted_for_and_the_inattentive_may_be_kept():
    tables = study(5, losses=0.25)
    found, kept = figures(tables), figures(tables, keep_inattentive=True)
    flow, steps = found["flow"], ["entered", "consented", "seated", "completed"]
    assert (flow["entered"]["all"], flow["seated"]["all"]) == (len(tables.participants), 60)
    for step, then in pairwise(steps):
        lost = sum(loss["all"] for loss in flow["losses"] if loss["after"] == step)
        assert flow[step]["all"] - flow[then]["all"] == lost > 0
    failed = sum(bool(who["attention_checks_failed"]) for who in tables.participants)
    assert flow["analysed"]["all"] + failed == kept["flow"]["analysed"]["all"] == 60

    def answered(report):
        return sum(bar["n"] for bar in report["sections"][1]["questions"][0]["by_faction"].values())

    assert answered(kept) - answered(found) == failed > 0


@pytest.mark.parametrize(
    ("lift", "worlds", "opening"),
    [
        (2, 8, "People in the fancy condition gave higher answers to “It was fun” than those in"),
        (-2, 8, "People in the fancy condition gave lower answers to “It was fun” than those in"),
        (0, 8, "There was no clear difference between the fancy and control conditions on “It"),
        (2, 5, "There are too few worlds to tell fancy from control on “It was fun” (40 people"),
    ],
)
def test_the_report_opens_with_the_primary_comparison(lift, worlds, opening):
    primary = {"question": "fun", "condition": "fancy", "against": "control"}
    rating = [{"id": "sense", "text": "It made sense.", "compare": True}]
    found = figures(study(worlds, {"fancy": lift}, primary=primary, rating=rating))
    first, *rest = (row for q in found["effects"]["questions"] for row in q["comparisons"])
    assert first["primary"] and first["p_holm"] == first["p"]
    assert [row["primary"] for row in rest] == [False] * 5
    assert min(r["p_holm"] for r in rest) == pytest.approx(min(1, 5 * min(r["p"] for r in rest)))
    assert re.search(r"</h1>\s*<p[^>]*>(.*)</p>", page(found))[1].startswith(opening)


@virtual
async def test_each_figure_has_the_right_denominator(lab):
    questions = [
        {"id": "good", "text": "Tick any.", "type": "choice", "choices": ["Art", "Plot"]}
        | {"several": True, "required": False},
        {"id": "again", "text": "Again?", "choices": [str(n) for n in range(11)]},
    ]
    survey = [{"name": "You", "questions": questions}]
    runner = await lab.open(plan(survey=survey, group_size=4, play_minutes=0.05))
    ada, bob, cy, dee = map(lab.arrive, ["ada", "bob", "cy", "dee"])
    await lab.wait(4)
    runner.answer(ada, SURVEY, "good", ["Art"])
    for who in (ada, bob, cy, dee):
        runner.answer(who, SURVEY, "again", 11)
    for who in (ada, bob, dee):
        runner.finish_page(who, SURVEY, 0)
    runner.withdraw(dee)
    found, condition = figures(await settled(lab)), runner.stored.groups[ada.world].condition
    ticks, scale = (q["by_condition"][condition] for q in found["sections"][1]["questions"])
    assert (ticks["n"], ticks["shares"], ticks["none"]["count"]) == (2, [0.5, 0], 1)
    assert (scale["n"], scale["mean"]) == (2, 10)
    flow = found["flow"]
    assert [flow[step]["by_condition"][condition] for step in ("seated", "analysed")] == [4, 2]
    assert [(loss["words"], loss["by_condition"][condition]) for loss in flow["left_out"]] == [
        ("withdrew", 1),
        ("sent no answer", 1),
    ]
    assert [loss["words"] for loss in flow["losses"]] == ["last seen in the survey", "withdrew"]
    html = page(found)
    assert re.search(r"n \(people\)</th>.*<td>2</td>", html) and "Not everybody" not in html


def test_the_opening_says_when_the_result_hangs_on_the_attention_checks():
    primary = {"question": "fun", "condition": "fancy", "against": "control"}
    tables = study(6, {"fancy": 3}, primary=primary)
    for who in tables.participants:
        who["attention_checks_failed"] = int(who["world"] == "fancy0")
    assert "changes on keeping those who failed" in figures(tables)["finding"]
    assert "changes on excluding" in figures(tables, keep_inattentive=True)["finding"]


def test_a_drop_out_who_never_joined_the_game_is_not_analysed():
    tables = study(1)
    for who, actions in zip(tables.participants, (0, 1), strict=False):
        who.update(status="dropped", ended_at="play", actions=actions)
    left_out = figures(tables)["flow"]["left_out"]
    assert [(loss["words"], loss["all"]) for loss in left_out] == [("never joined the game", 1)]


def test_a_scales_key_reads_from_low_to_high():
    labels = [f"Point{letter}" for letter in "ABCDEFG"]
    survey = [{"name": "You", "questions": [{"id": "fun", "text": "Fun.", "choices": labels}]}]
    bars = pictures(page(figures(study(1, survey=survey, rating=[]))))[-1]
    assert re.findall(r"(\d)\s(Point.)", bars) == list(zip("1234567", labels, strict=True))


def test_worlds_enough_for_an_interval_may_be_too_few_after_correction():
    found = figures(study(7, {"fancy": 3}))
    row = found["effects"]["questions"][0]["comparisons"][1]
    assert row["p"] < 0.05 and row["interval"][0] > 0
    assert set(verdicts(found).values()) == {"too few worlds"}
    assert found["effects"]["planning"]["least_worlds"] == 8
    assert "higher" in verdicts(figures(study(8, {"fancy": 3}))).values()


def test_bars_are_centred_on_the_middle_of_the_scale():
    assert charts.spans([0.25, 0.5, 0.25]) == [(-0.5, -0.25), (-0.25, 0.25), (0.25, 0.5)]
    assert charts.spans([0.25, 0.75]) == [(-0.25, 0), (0, 0.75)]


@pytest.mark.parametrize("synthetic", [True, False])
def test_every_part_says_whether_it_is_synthetic_and_text_stays_text(synthetic, tmp_path):
    odd = "<script>&amp; $x^$ {{ 7 }} 日本"
    questions = [q | {"text": odd} for q in SURVEY_PAGE["questions"]]
    questions[0]["choices"] = [odd, "Yes"]
    questions[-1]["codes"] = []
    tables = study(1, synthetic=synthetic, name=odd, survey=[{"name": odd, "questions": questions}])
    found = figures(tables, [coded(tables, tmp_path / "<b>.csv", lambda _: "<script>")])
    html = page(found)
    assert "<script" not in html and "<b>.csv" not in html and "too few worlds to tell" in html
    drawn, parts = pictures(html), html.split("<table")
    assert len(drawn) == 6 and len(parts) > 6 and odd in " ".join(drawn[1].split())
    assert {SYNTHETIC in part for part in drawn + parts} == {synthetic}
    everything = html + json.dumps(found, allow_nan=False)
    assert "private words" not in everything and "person0" not in everything


@pytest.mark.parametrize(
    ("worlds", "changes", "words"),
    [
        (0, {}, "Nobody has entered"),
        (2, {"conditions": {"only": {}}, "control": None, "rating": []}, "nothing to compare"),
        (1, {"survey": [], "rating": []}, "no Likert question"),
    ],
)
def test_a_study_with_little_in_it(worlds, changes, words):
    assert words in page(figures(study(worlds, **changes)))


def test_a_worlds_charts_are_stamped_only_when_asked():
    with stamping(True):
        stamped = quests({"fetch": Counter(completed=1)})
    plain = quests({"fetch": Counter(completed=1)})
    assert [SYNTHETIC.encode() in b64decode(i.partition(",")[2]) for i in (stamped, plain)] == [
        True,
        False,
    ]


def test_codes_are_counted_without_the_excluded(tmp_path):
    tables = study(1)
    first = coded(tables, tmp_path / "a.csv", lambda n: "Plot" if n < 6 else "Luck")
    second = coded(tables, tmp_path / "b.csv", lambda n: "Plot" if n < 9 else "Luck")
    tables.participants[0]["attention_checks_failed"] = 1
    kept = figures(tables, [first, second], keep_inattentive=True)
    assert kept["coding"]["questions"][0]["counts"] == {"Plot": 6, "Luck": 3}
    assert "agreed on 75% of 12 answers; Cohen's &kappa; is 0.50" in page(kept)
    coding = figures(tables, [first, second])["coding"]
    assert (coding["agreement"]["pairs"], coding["left_out"]) == (11, 1)


def test_the_command_on_a_studys_folder(tmp_path):
    lab = Lab(tmp_path / "data")

    async def run():
        runner = await lab.open(
            plan(
                survey=[SURVEY_PAGE | {"questions": [{"id": "fun", "text": "Fun."}]}],
                play_minutes=0.1,
            )
        )
        ada, bob, _ = map(lab.arrive, ["ada", "bob", "cy"])
        await lab.join(ada), await lab.join(bob)
        await lab.wait(8, ada, bob)
        runner.answer(ada, SURVEY, "fun", 4)
        runner.finish_page(ada, SURVEY, 0)
        await lab.close()
        return ada.world

    world, out = lab.loop.run_until_complete(run()), tmp_path / "report.html"
    lab.loop.close()

    def report(*more):
        arguments = ["report", str(lab.folder), "--out", str(out), *more]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    found = json.loads(report("--json"))
    assert [found["flow"][step]["all"] for step in ("entered", "seated", "completed")] == [3, 2, 1]
    assert [(loss["words"], loss["all"]) for loss in found["flow"]["left_out"]] == [
        ("sent no answer", 1)
    ]
    assert "All answers sent by 1 participant " in out.read_text("utf-8")
    assert "Not everybody has finished" in out.read_text("utf-8")
    assert report("--world", world) == f"The report is in {out}.\n"
    assert f"World {world}" in out.read_text("utf-8")
    assert SYNTHETIC not in out.read_text("utf-8")
    with closing(sqlite3.connect(lab.folder / "overheard.db")) as database, database:
        database.execute("UPDATE study SET synthetic = 1")
    with pytest.raises(SetupError, match="is a page about the study Errands"):
        report()
    out.unlink()
    report("--world", world)
    assert SYNTHETIC in out.read_text("utf-8")
    with pytest.raises(Mistake, match="Leave out --world"):
        report("--world", world, "--coded", "a.csv")
