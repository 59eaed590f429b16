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

from overheard_cli.common import Mistake
from overheard_cli.main import app
from overheard_lab.report.charts import SYNTHETIC, quests, stamping
from overheard_lab.studies.coding_sheet import write_sheet
from overheard_lab.studies.report import charts, figures, headline, page
from overheard_server.studies.records import SURVEY
from tests.studies.lab import Lab, plan
from tests.studies.made_up import made_up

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


def study(worlds, lifts=None, losses=0.0, synthetic=False, **changes):
    design = plan(**{"survey": [SURVEY_PAGE], "control": "control", "group_size": 4} | changes)
    return made_up(design, worlds, lifts, synthetic, losses)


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
    tables = study(9, {"fancy": 2.5})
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
    assert found == figures(tables) and "4 of 6" in headline(found)


def test_each_person_counts_once_and_only_for_what_they_sent():
    tables = study(1, rating=[{"id": "sense", "text": "It made sense.", "compare": True}])
    like = tables.quest_ratings[0]
    given = [("person0", 5, True)] * 3 + [("person1", 1, True), ("person2", 1, False)]
    tables.quest_ratings[:] = [
        like | {"participant": p, "value": v, "sent": s} for p, v, s in given
    ]
    found = figures(tables)
    bar = found["sections"][0]["questions"][0]["by_condition"]["humdrum"]
    assert bar == {"n": 2, "mean": 3, "counts": [1, 0, 0, 0, 3], "shares": [0.5, 0, 0, 0, 0.5]}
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


def test_worlds_enough_for_an_interval_may_be_too_few_after_correction():
    found = figures(study(4, {"fancy": 3}))
    row = found["effects"]["questions"][0]["comparisons"][1]
    assert row["p"] < 0.05 and row["interval"][0] > 0
    assert set(verdicts(found).values()) == {"too few worlds"}
    assert found["effects"]["planning"]["least_worlds"] == 5
    assert "higher" in verdicts(figures(study(5, {"fancy": 3}))).values()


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
    assert len(drawn) == 5 and len(parts) > 6 and odd in drawn[1]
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
        director = await lab.open(
            plan(
                survey=[SURVEY_PAGE | {"questions": [{"id": "fun", "text": "Fun."}]}],
                play_minutes=0.1,
            )
        )
        ada, bob, _ = map(lab.arrive, ["ada", "bob", "cy"])
        await lab.join(ada), await lab.join(bob)
        await lab.wait(8, ada, bob)
        director.answer(ada, SURVEY, "fun", 4)
        director.finish_page(ada, SURVEY, 0)
        await lab.close()
        return ada.world

    world, out = lab.loop.run_until_complete(run()), tmp_path / "report.html"
    lab.loop.close()

    def report(*more):
        arguments = ["report", str(lab.folder), "--out", str(out), *more]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    found = json.loads(report("--json"))
    assert [found["flow"][step]["all"] for step in ("entered", "seated", "completed")] == [3, 2, 1]
    assert "Not everybody has finished" in out.read_text("utf-8")
    assert report("--world", world) == f"The report is in {out}.\n"
    assert f"World {world}" in out.read_text("utf-8")
    assert SYNTHETIC not in out.read_text("utf-8")
    with closing(sqlite3.connect(lab.folder / "overheard.db")) as database, database:
        database.execute("UPDATE study SET synthetic = 1")
    report("--world", world)
    assert SYNTHETIC in out.read_text("utf-8")
    with pytest.raises(Mistake, match="Leave out --world"):
        report("--world", world, "--coded", "a.csv")
