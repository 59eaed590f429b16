"""A study in another language shows its translation, and stores what the original would."""

import re
import shlex
from pathlib import Path

import orjson
import pytest
from typer.testing import CliRunner

from overheard_cli.main import app
from overheard_client.words import catalogue_for
from overheard_lab.export import export
from overheard_lab.studies import report
from overheard_lab.studies.coding_sheet import free_answers
from overheard_lab.studies.tables import read_tables
from overheard_scenarios import ScenarioError, load_scenario
from overheard_scenarios.studies.loading import load_study
from overheard_scenarios.studies.model import Plan
from overheard_scenarios.studies.texts import OWN
from overheard_server.errors import SetupError
from overheard_server.store.folder import Store
from overheard_server.studies.assignment import names_for
from overheard_server.studies.records import SURVEY
from overheard_server.studies.startup import open_study
from tests.scenarios.town import edited
from tests.studies.lab import Lab, Stagehands
from tests.studies.test_routes import Visitor, serving
from tests.studies.test_runner import virtual

TOWN = """\
name = "Harbour"
[rooms.quay]
name = "Quay"
description = "Wet."
position = [0, 0]
[[cast]]
name = "Captain Rook"
role = "townsfolk"
"""
SPANISH_TOWN = """\
scenario = Puerto
scenario-room-quay = Muelle
    .article = el
    .description = Mojado.
scenario-cast-captain-rook = Capitán Grajo
"""
STUDY = """\
name = "Errands"
consent = "May we?"
entry = "any"
group_size = 1
play_minutes = 0.01
[messages]
study-finish = "Hand in"
[conditions.plain]
scenario = "town.toml"
[conditions.dry]
scenario = "town.toml"
overrides.rooms.quay.description = "Dry."
overrides.cast."Captain Rook".gold = 77
overrides.words.currency = "shells"
[[survey]]
name = "You"
[[survey.questions]]
id = "games"
text = "Do you play?"
type = "choice"
choices = ["Yes", "No"]
[[survey.questions]]
id = "kinds"
text = "Which?"
type = "choice"
choices = ["Cards", "Dice"]
several = true
when = { question = "games", answers = ["Yes"] }
[[survey.questions]]
id = "awake"
text = "Choose Disagree."
expect = "Disagree"
[[survey.questions]]
id = "word"
text = "Type blue."
type = "text"
expect = "blue"
[[survey.questions]]
id = "much"
text = "How much?"
choices = ["0 (None)", "1", "2 (Lots)"]
[[survey.questions]]
id = "more"
text = "More?"
type = "text"
"""
SPANISH = """\
own-name = Encargos
# > May we?
own-consent =
    ¿Nos da
    permiso?

    - Puede parar.
study-finish = Entregar
own-page-you = Usted
own-question-games = ¿Juega?
    .choice-no = No
    .choice-yes = Sí
own-question-kinds = ¿A qué?
    .choice-cards = Cartas
    .choice-dice = Dados
own-question-awake = Elija «En desacuerdo».
own-question-word = Escriba azul.
    .expect = azul
own-question-much = ¿Cuánto?
    .choice-0-_28none_29 = 0 (Nada)
    .choice-2-_28lots_29 = 2 (Mucho)
own-question-more = ¿Algo más?
own-condition-dry-room-quay-description = Seco.
own-condition-dry--currency = conchas
own-condition-dry--currency-one = concha
"""


@pytest.fixture
def load(tmp_path):
    (folder := tmp_path / "files").mkdir()
    (folder / "town.toml").write_text(TOWN, "utf-8")
    (folder / "town.es.ftl").write_text(SPANISH_TOWN, "utf-8")

    def loaded(language="es", study=STUDY, spanish=SPANISH):
        (folder / "study.toml").write_text(study, "utf-8")
        (folder / "study.es.ftl").write_text(spanish, "utf-8")
        loaded.warnings = []
        return load_study(folder, load_scenario, language=language, warn=loaded.warnings.append)

    return loaded


async def take_part(lab, plan, picks, word):
    """Answers as a page does: by a choice's label, with the value that the view gives it."""
    runner = await lab.open(plan)
    ada = lab.arrive("ada")
    await lab.wait(2)
    asked = {question["id"]: question for question in lab.view(ada)["survey"]["questions"]}
    for id, label in zip(("games", "kinds", "awake", "much"), picks, strict=True):
        value = asked[id]["values"][asked[id]["choices"].index(label)]
        runner.answer(ada, SURVEY, id, [value] if asked[id]["several"] else value)
    for id, text in (("word", word), ("more", "ñ")):
        runner.answer(ada, SURVEY, id, text)
    runner.finish_page(ada, SURVEY)
    await lab.close()


def test_runs_in_two_languages_export_the_same_codes_and_what_each_showed(load, tmp_path):
    picks = {
        "en": ("Yes", "Dice", "Disagree", "2 (Lots)"),
        "es": ("Sí", "Dados", "En desacuerdo", "2 (Mucho)"),
    }
    manifests, rows = {}, {}
    for language, word in (("en", "Blue"), ("es", "Azul")):
        data, out = tmp_path / language, tmp_path / f"{language}-tables"
        lab = Lab(data)
        lab.loop.run_until_complete(take_part(lab, load(language), picks[language], word))
        lab.loop.close()
        manifests[language] = export(data, out)
        lines = (out / "responses.jsonl").read_bytes().splitlines()
        rows[language] = [row for row in map(orjson.loads, lines) if row["question"] != "word"]
        tables = read_tables(data)
        [person] = tables.participants
        assert (person["attention_checks"], person["attention_checks_failed"]) == (2, 0)
        assert {row["language"] for row in (person, *tables.groups, *rows[language])} == {language}
        assert manifests[language]["study"]["language"] == language

    def codes(language):
        return [
            [row[it] for it in ("question", "value", "label", "score")] for row in rows[language]
        ]

    def columns(language):
        return {name: table["columns"] for name, table in manifests[language]["tables"].items()}

    assert codes("es") == codes("en") and columns("es") == columns("en")
    assert codes("es")[:4] == [
        ["games", "Yes", None, None],
        ["kinds", ["Dice"], None, None],
        ["awake", 2, "Disagree", 2],
        ["much", 3, "2 (Lots)", 2],
    ]
    assert [row["shown"] for row in rows["es"]] == [
        "Sí",
        ["Dados"],
        "En desacuerdo",
        "2 (Mucho)",
        None,
    ]
    codebook = (out / "codebook.txt").read_text("utf-8")
    for words in ("Spanish (es), translated from English", "With: Sí | No", "¿Nos da permiso?"):
        assert words in codebook
    assert [it.question.text for it in free_answers(tables).values()] == ["¿Algo más?"]
    assert "The study ran in Spanish (es), translated" in report.page(report.figures(tables))


def test_overrides_go_by_the_original_names_and_their_words_are_translated(load):
    plan = load()
    plain, dry = plan.towns.values()
    assert [(it.name, it.gold) for it in dry.cast] == [("Capitán Grajo", 77)]
    assert [(it.rooms["quay"].name, it.rooms["quay"].description) for it in (plain, dry)] == [
        ("Muelle", "Mojado."),
        ("Muelle", "Seco."),
    ]
    worlds = [catalogue_for(town.language, town.own_messages()) for town in (plain, dry)]
    assert [it.text("money", amount=2) for it in worlds] == ["2 monedas", "2 conchas"]
    assert {it.text("study-finish") for it in (*worlds, plan.catalogue)} == {"Entregar"}
    assert "conchas" not in str(plan.catalogue.own)
    assert Plan.model_validate_json(plan.model_dump_json()) == plan


def test_reordering_and_removing_keep_a_translation_tied_and_rewording_is_reported(load):
    study = edited('["Cards", "Dice"]', '["Dice", "Cards"]', STUDY).partition('id = "much"')[0]
    study = edited("May we?", "May we film you?", study) + 'id = "more"\ntext = "More?"'
    assert load(study=study).shown.question("kinds").choices == ["Dados", "Cartas"]
    assert [it for it in load.warnings if "study.es.ftl:3: own-consent: the original has" in it]
    load()
    assert not [it for it in load.warnings if ".ftl" in it]


@pytest.mark.parametrize(
    ("right", "slip", "cause"),
    [
        ("own-consent", "own-consnet", "lacks own-consent"),
        ("own-question-more = ¿Algo más?", "", "lacks own-question-more"),
        ("own-question-more = ¿Algo más?", "# TO TRANSLATE\nown-question-more = More?", "lacks"),
        ("¿Algo más?", '{""}', "own-question-more: this needs some text"),
        ("    .choice-yes = Sí\n", "", "lacks own-question-games.choice-yes"),
        ("    .expect = azul\n", "", "lacks own-question-word.expect"),
        ("study-finish = Entregar", "", "lacks study-finish"),
        ("own-condition-dry-room-quay-description = Seco.", "", "lacks own-condition-dry-room"),
        ("Dados", "cartas", 'two choices are both "cartas"'),
        ("0 (Nada)", "Nada", "begin each label with its score, from 0 to 2"),
        ("own-name", "study-agreement-1 = De acuerdo\nown-name", "five short and different"),
        ("own-name", "study-first-names = ,\nown-name", "must list short names"),
    ],
)
def test_a_study_with_a_gap_in_its_translation_does_not_load(load, right, slip, cause):
    with pytest.raises(ScenarioError, match=re.escape(cause)):
        load(spanish=edited(right, slip, SPANISH))


def test_a_file_in_another_language_has_its_scale_and_needs_its_consent_buttons(load):
    study = 'language = "es"\n' + edited('expect = "Disagree"', 'expect = "de acuerdo"', STUDY)
    plan = load(None, study, "")
    awake, dry = plan.study.question("awake"), plan.towns["dry"]
    assert (awake.expect, awake.labels[3], plan.translated) == (4, "De acuerdo", None)
    assert (dry.rooms["quay"].name, dry.rooms["quay"].description) == ("Muelle", "Dry.")
    with pytest.raises(ScenarioError, match="in fr: study-consent-title, study-consent-agree"):
        load(None, 'language = "fr"\n' + STUDY)
    with pytest.raises(ScenarioError, match=r"study.toml:7: messages.study-finnish: .*did you"):
        load("en", edited("study-finish", "study-finnish", STUDY))


@virtual
async def test_the_language_and_its_wording_cannot_change_under_participants(lab, load):
    await lab.open(load())
    lab.consent("ada")
    await lab.close()
    with pytest.raises(SetupError, match="runs in es, which cannot change"):
        await lab.open(load("en"))
    with pytest.raises(SetupError, match="another version"):
        await lab.open(load(spanish=edited("¿Juega?", "¿Apuesta?", SPANISH)))
    with pytest.raises(SetupError, match="runs in es, which cannot change"):
        async with open_study(Store(lab.folder, durable=False), None, Stagehands(), language="en"):
            pass
    await lab.open(load(None, 'run_in = "es"\n' + STUDY))
    await lab.close()
    assert (await lab.open()).shown.name == "Encargos"


async def test_refusals_are_in_the_studys_language(load, tmp_path):
    async with serving(tmp_path / "data", load()) as (_, _, url):
        ada = Visitor(url)
        assert "no es de este estudio" in (await ada.post("enter", link="1-x"))["message"]
        assert "Abra el estudio" in (await ada.post("enter", link="x" * 2000))["message"]
        assert (await ada.enter("ada"))["text"] == "¿Nos da permiso?\n\n- Puede parar."
        await ada.post("consent", agreed=True)
        view = await ada.post("ready")
        while view["stage"] == "play":
            view = await ada.post("state", stamp=view["stamp"])
        assert (await ada.post("send"))["message"] == "Falta responder: ¿Juega?"
        refusal = await ada.post("answer", question="games", value="Sí")
        assert refusal["message"] == "Elija entre las opciones ofrecidas."


def test_characters_names_never_run_out(load):
    few = catalogue_for("es", {"study-first-names": " Sol, sol", "study-last-names": " del Río"})
    names = names_for(load().towns["plain"], few, 0, 0)
    assert [next(names) for _ in range(3)] == ["sol del Río", "sol del Río 2", "sol del Río 3"]


def test_the_shipped_study_runs_in_spanish_and_warns_until_it_is_checked(tmp_path, monkeypatch):
    def run(command):
        return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).stdout

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert "study.es.ftl is model-translated" in run("study new quests --language ES")
    checked = run("check quests")
    assert "Spanish (es), translated" in checked and "is model-translated" in checked
    assert "still blank: su nombre" in checked and "study.toml:" not in checked
    assert "the original has changed" not in checked
    file = Path("quests/study.es.ftl")
    file.write_text(file.read_text("utf-8").partition("\n")[2], "utf-8")
    assert "model-translated" not in run("check quests")
    assert not [id for id in catalogue_for().sources if id.startswith(OWN)]
