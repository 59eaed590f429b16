import csv
import gc
import json
import re
import shlex
from dataclasses import asdict
from itertools import islice
from random import Random
from statistics import mean

import pytest
from typer.testing import CliRunner

from overheard_bots import Bot
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_plan
from overheard_cli.main import app
from overheard_client import Refused
from overheard_lab.studies import inference
from overheard_lab.studies.power import worlds_needed
from overheard_lab.studies.rehearsal import Assumptions, Mishaps, rehearse
from overheard_lab.studies.rehearsal.answering import SYNTHETIC, Respondent
from overheard_lab.studies.rehearsal.assumptions import dealt
from overheard_lab.studies.rehearsal.printout import lines
from overheard_lab.studies.tables import read_tables
from overheard_scenarios.studies.model import Question
from overheard_server.errors import SetupError
from overheard_server.studies.answers import checked
from overheard_server.world.state import World
from tests.studies.lab import Lab

TOWN = """
name = "Hamlet"
factions.watch = { name = "Watch", headquarters = "post", powers = ["arrest"] }
rooms.post = { name = "Post", position = [0, 0], exits = ["yard"] }
rooms.yard = { name = "Yard", position = [1, 0], items = ["tea"] }
items.tea = { name = "tea", illegal = true, restock_seconds = 5, copies = 9 }
cast = [
    { name = "Chief", role = "guard_leader", faction = "watch", leader = true },
    { name = "Pike", role = "officer", faction = "watch", settings = { rest = 900 } },
]
"""
STUDY = """
name = "Errands"
consent = "May we?"
control = "plain"
group_size = 2
wait_minutes = 2
play_minutes = 1
drop_out_minutes = 0.2
conditions.plain = { scenario = "town.toml", generator = "random" }
conditions.story = { scenario = "town.toml", generator = "random" }
rating = [{ id = "sense", text = "It made sense." }]

[[survey]]
name = "You"
questions = [
    { id = "fun", text = "It was fun.", compare = true },
    { id = "games", text = "Do you play?", type = "choice", choices = ["Yes", "No"] },
    { id = "hours", text = "How long?", type = "number", when = { question = "games", answers = ["Yes"] } },
    { id = "why", text = "Why so long?", type = "text", when = { question = "hours", at_least = 99 } },
    { id = "awake", text = "Pick the second.", expect = 2 },
    { id = "more", text = "Anything else?", type = "text" },
]
"""  # noqa: E501
SMOOTH = dict.fromkeys(asdict(Mishaps()), 0)


class Clumsy(Bot):
    async def play(self):
        raise ZeroDivisionError


class Unborn(Bot):
    def __init__(self, *_):
        raise ZeroDivisionError


@pytest.fixture(autouse=True)
def design(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "town.toml").write_text(TOWN)
    (tmp_path / "study.toml").write_text(STUDY)


def run(command):
    result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def plan(tmp_path, **changes):
    whole = load_plan(tmp_path)
    return whole.model_copy(update={"study": whole.study.model_copy(update=changes)})


def test_a_rehearsal_is_repeatable_marked_and_shows_a_planted_effect(tmp_path, caplog):
    command = "study rehearse study.toml --participants 30 --seed 3 --effect Story=3 --detect 0.5"
    found = json.loads(run(f"{command} --data a --json"))
    text = run(f"{command} --data b")
    assert caplog.text == ""
    assert text.startswith("SYNTHETIC") and "nobody was shown: why." in text
    run("export a --out first")
    run(re.search(r"overheard (export .*)", text)[1])
    for path in (tmp_path / "first").iterdir():
        assert path.read_bytes() == (tmp_path / "rehearsal-tables" / path.name).read_bytes(), path

    people, responses, ratings = (
        list(csv.DictReader((tmp_path / f"first/{name}.csv").read_text("utf-8-sig").splitlines()))
        for name in ("participants", "responses", "quest_ratings")
    )
    assert ratings and {row["synthetic"] for row in people + responses + ratings} == {"true"}
    statuses = [who["status"] for who in people]
    assert found["statuses"] == {status: statuses.count(status) for status in statuses}
    assert len(people) == 30 and statuses.count("dropped") >= 1 and statuses.count("completed") > 10
    assert sum(condition["stand_ins"] for condition in found["conditions"].values()) >= 1
    done = [who for who in people if who["status"] == "completed"]
    assert found["completed"]["seconds_to_first_quest"]["most"] == pytest.approx(
        max(float(who["seconds_to_first_quest"] or 0) for who in done), abs=0.1
    )

    def answered(question):
        return {r["participant"]: r["value"] for r in responses if r["question"] == question}

    assert all(value.startswith(SYNTHETIC) for value in answered("more").values())
    assert set(answered("hours")) == {id for id, v in answered("games").items() if v == "Yes"}

    report = json.loads(run(re.search(r"overheard (report .*)", text)[1] + " --json"))
    assert report["synthetic"] and "synthetic" in (tmp_path / "rehearsal.html").read_text().lower()
    [[effect]] = [question["comparisons"] for question in report["effects"]["questions"]]
    assert (effect["condition"], effect["verdict"]) == ("story", "higher")
    usable = sum(who["attention_checks_failed"] == "0" for who in done) / (2 * found["worlds"])
    [need] = found["size"]["needs"]
    family = report["effects"]["family"]
    assert need["worlds"] == 2 * worlds_needed(0.5, 2, 0.1, family, retention=usable)
    with pytest.raises(SetupError, match="already holds other data"):
        run(f"{command} --data a")


@pytest.mark.parametrize(
    ("mishap", "statuses"),
    [
        ("decline", {"declined": 3}),
        ("leave", {"released": 3}),
        ("drop_out", {"dropped": 2, "released": 1}),
        ("withdraw", {"withdrawn": 2, "released": 1}),
        ("abandon", {"survey": 2, "released": 1}),
        ("careless", {"completed": 2, "released": 1}),
    ],
)
def test_each_mishap_is_stored_as_it_was_reported(tmp_path, mishap, statuses):
    arrivals = 0.01 if mishap == "leave" else 10
    assumed = Assumptions(3, arrivals=arrivals, mishaps=Mishaps(**SMOOTH | {mishap: 1}))
    found = rehearse(plan(tmp_path, entry="links", play_quests=1), assumed, tmp_path / "data")
    assert found["statuses"] == statuses and found["size"] is None
    assert "Planning a size needs" in "".join(lines(found))
    people = read_tables(tmp_path / "data", replay=False).participants
    assert {s: [who["status"] for who in people].count(s) for s in statuses} == statuses
    failed = sum(bool(who["attention_checks_failed"]) for who in people)
    assert failed == found["completed"]["failed_a_check"] == 2 * (mishap == "careless")


def test_finished_worlds_are_freed_and_a_full_study_turns_people_away(tmp_path):
    alive = []

    def count_worlds(done, total):
        if done == total and not alive:
            alive.append(sum(isinstance(each, World) for each in gc.get_objects()))

    assumed = Assumptions(5, arrivals=0.05, mishaps=Mishaps(**SMOOTH))
    study = plan(tmp_path, group_size=1, places=3)
    found = rehearse(study, assumed, tmp_path / "data", progress=count_worlds)
    assert (found["worlds"], found["turned_away"], alive) == (3, 2, [0])


def test_no_person_can_enter_a_rehearsal_that_is_served(tmp_path):
    rehearse(plan(tmp_path), Assumptions(1), tmp_path / "data")
    lab = Lab(tmp_path / "data")
    lab.loop.run_until_complete(lab.open())
    with pytest.raises(Refused, match="rehearsal"):
        lab.consent("somebody")
    lab.loop.run_until_complete(lab.close())
    lab.loop.close()


@pytest.mark.parametrize(("member", "role"), [(0, Clumsy), (0, Unborn), (1, Clumsy)])
def test_a_crash_fails_the_rehearsal(tmp_path, member, role):
    study = plan(tmp_path, group_size=1)
    for town in study.towns.values():
        broken = {"role": f"{__name__}:{role.__name__}", "settings": {}}
        town.cast[member] = town.cast[member].model_copy(update=broken)
    with pytest.raises(SetupError, match="crashed"):
        rehearse(study, Assumptions(1, mishaps=Mishaps(**SMOOTH)), tmp_path / "data")


def test_answers_follow_the_stated_model():
    icc, effect = 0.3, 0.5
    assumed, question = Assumptions(icc=icc, effects={"b": effect}), Question(id="q", text="?")

    def sample(condition, compared):
        worlds = [f"{condition}{n // 2}" for n in range(3_000)]
        people = (
            Respondent(assumed, n + 3_000 * (condition == "b"), world, condition, careless=False)
            for n, world in enumerate(worlds)
        )
        return inference.Sample([p.answer(question, compared=compared) for p in people], worlds)

    a, b, untouched = sample("a", True), sample("b", True), sample("b", False)
    assert (b.mean - a.mean) / inference.pooled_deviation(a, b) == pytest.approx(effect, abs=0.08)
    assert untouched.mean == pytest.approx(a.mean, abs=0.08)
    assert inference.intraclass_correlation([a, b]) == pytest.approx(icc, abs=0.06)


@pytest.mark.parametrize(
    "fields",
    [
        {"choices": ["No", "Yes"], "expect": 1},
        {"type": "choice", "choices": ["A", "B", "C"], "several": True, "expect": "A"},
        {"type": "number", "least": 0.1, "most": 0.3, "expect": 0.1},
        {"type": "number", "least": 0.5, "most": 9.5, "expect": 9.5},
        {"type": "number", "most": -3, "expect": -4},
        {"type": "text", "codes": ["Dull"], "expect": "lantern"},
    ],
)
def test_the_server_takes_every_answer_and_only_the_careless_fail_a_check(fields):
    check = Question(id="q", text="?", **fields)
    plain = check.model_copy(update={"expect": None})
    for number in range(40):
        careless = bool(number % 2)
        who = Respondent(Assumptions(effects={"a": 2}), number, "w", "a", careless=careless)
        assert checked(plain, who.answer(plain, compared=True)) is not None
        given = checked(check, who.answer(check, compared=False))
        assert (given in (check.expect, [check.expect])) != careless


@pytest.mark.parametrize("rate", [0, 0.03, 0.1, 0.55, 1])
def test_mishaps_come_at_their_rate(rate):
    assert mean(islice(dealt(rate, Random(1)), 5_000)) == pytest.approx(rate, abs=0.006)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--effect stroy=1", "did you mean 'story'"),
        ("--effect story=nan", "expected a condition and a number"),
        ("--effect 0.5", "expected a condition and a number"),
        ("--effect story=1 --effect story=2", "twice"),
        ("--detect 0", "from 0.05"),
    ],
)
def test_a_mistaken_option_is_refused_before_anything_is_written(tmp_path, options, message):
    with pytest.raises(Mistake, match=message):
        run(f"study rehearse study.toml --data data {options}")
    assert not (tmp_path / "data").exists()
