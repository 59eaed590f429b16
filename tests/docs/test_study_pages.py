"""The pages on studies say what the code does, and the shipped study is whole."""

import re
import shlex
from dataclasses import asdict
from itertools import pairwise

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.loading import load_plan
from overheard_cli.main import app
from overheard_lab.studies.inference import Layout, least_p
from overheard_lab.studies.rehearsal import Assumptions, Mishaps
from overheard_scenarios import ScenarioError
from overheard_scenarios.model import Table
from overheard_scenarios.studies import model
from overheard_server.store import study_tables
from overheard_server.studies import admission, routes
from overheard_server.studies.arrivals import from_link
from tests.docs.pages import ROOT
from tests.scenarios.key_tables import BLOCK, STUDY_PAGE, refreshed
from tests.scenarios.town import edited
from tests.studies.lab import Lab, plan

KEYS = STUDY_PAGE.read_text(encoding="utf-8")
GUIDE = (ROOT / "docs/guides/run-a-study.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"(?m)^overheard (.*?)(?: +#.*)?$", GUIDE)


def reference(name):
    return (ROOT / f"docs/reference/{name}.md").read_text(encoding="utf-8")


def run(command):
    assert command in COMMANDS
    return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).stdout


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def test_the_key_tables_are_current_and_complete():
    assert refreshed(KEYS) == KEYS, "run `.venv/bin/python -m tests.scenarios.key_tables`"
    tables = {t.__name__ for t in Table.__subclasses__() if t.__module__ == model.__name__}
    assert {block[2] for block in BLOCK.finditer(KEYS)} == tables


def test_the_examples_load_and_the_sample_message_is_real(tmp_path):
    text = "\n".join(re.findall(r"```toml\n(.*?)```", KEYS, re.DOTALL))
    (path := tmp_path / "study.toml").write_text(text, encoding="utf-8")
    assert not load_plan(path).towns["hushed"].rules.speech
    path.write_text(edited('["Yes"]', '["Yse"]', text), encoding="utf-8")
    with pytest.raises(ScenarioError) as caught:
        load_plan(path.relative_to(tmp_path))
    assert f"\n{caught.value}\n" in KEYS


def test_the_thesis_study_is_written_checked_and_blind(tmp_path):
    run("study new quests")
    summary, remarks = run("check quests").split("Before you invite anybody:\n")
    assert f"```text\n{summary}" in GUIDE
    assert "still blank: your name and institution" in remarks
    with pytest.raises(Mistake, match="exists"):
        run("study new quests")
    thesis = load_plan(tmp_path / "quests")
    study = thesis.study
    for key, town in thesis.towns.items():
        assert {m.settings["generator"] for m in town.cast if m.leader} == {key}
    assert sum(bool(question.codes) for question in study.questions) == 7
    seen = [study.name, study.consent, study.instructions]
    seen += [f"{section.name} {section.description}" for section in study.survey]
    seen += [f"{q.id} {q.text} {q.choices}" for q in (*study.rating, *study.questions)]
    assert not re.findall(r"(?i)\b(thesis|story|random\w*|condition\w*|generator)\b", str(seen))


def test_a_class_link_is_made_backed_up_and_withdrawn(tmp_path):
    lab = Lab(tmp_path / "study-data")

    async def enter():
        await lab.open(plan())
        links = run("study links --data study-data --url https://example.org/town --count 30")
        link = links.split()[6].partition("?link=")[2]
        return lab.runner.consent(from_link(lab.runner.gateway.operator_key, link), True)

    who = lab.loop.run_until_complete(enter())
    with pytest.raises(Mistake, match="with --url"):
        run("study withdraw link:7 --data study-data")
    lab.loop.run_until_complete(lab.close())
    lab.loop.close()
    assert "backup-1" in run("backup study-data --out backup-1")
    assert f"{who.id} has withdrawn" in run("study withdraw link:7 --data study-data")


def test_the_limits_are_documented():
    rows = re.findall(r"(?m)^\|[^|]+\|([^|]+)\| `([A-Z_]+)` \|$", reference("study-running"))
    numbers = {name: re.findall(r"\d+", value.replace(",", "")) for value, name in rows}
    assert {name: list(map(int, each)) for name, each in numbers.items()} == {
        "ENTRIES": [routes.ENTRIES.burst, routes.ENTRIES.per_second],
        "REQUESTS": [routes.REQUESTS.burst, routes.REQUESTS.per_second],
        "UNSIGNED": [routes.UNSIGNED.burst, round(1 / routes.UNSIGNED.per_second)],
        "MOST_ENTRIES": [admission.MOST_ENTRIES],
        "ANSWER_LENGTH": [model.ANSWER_LENGTH],
    }


def test_each_table_of_a_study_has_its_fate_after_withdrawal():
    tables = [t.name for t in vars(study_tables).values() if isinstance(t, study_tables.Table)]
    page = reference("participant-data")
    assert [name for name in tables if f"`{name}`" not in page] == []


def test_the_power_example_runs_and_the_fewest_worlds_are_right():
    page = reference("study-report")
    exec(page.partition("```python")[2].partition("```")[0])
    most = [int(0.05 / least_p(Layout(worlds))) for worlds in range(6, 11)]
    ranges = " | ".join(f"{low + 1} to {high}" for low, high in pairwise(most))
    assert f"| Comparisons | {most[0]} | {ranges} |" in page


def test_a_rehearsals_defaults_are_documented():
    rows = re.findall(r"(?m)^\| `--([\w-]+)` \| ([\d.]+) \|", reference("rehearsal"))
    documented = {name.replace("-", "_"): float(value) for name, value in rows}
    command = get_command(app).commands["study"].commands["rehearse"]
    options = {option.name: option.default for option in command.params}
    defaults = asdict(Assumptions()) | asdict(Mishaps())
    assert len(documented) == 9
    for name, value in documented.items():
        assert options[name] == defaults[name] == value
