"""A scenario's own words and messages, and its translations."""

import unicodedata

import pytest

from overheard_client.words import catalogue_for
from overheard_scenarios import ScenarioError, load_scenario
from overheard_scenarios.loading import find_scenario, load_as_written, shipped_scenarios
from overheard_scenarios.translations.progress import add_template, progress_of, scenario_subject

TOWN = """
name = "Mill"

[words]
currency = "shells"

[rooms.green]
name = "Green"
position = [0, 0]
exits = ["loft"]

[rooms.loft]
name = "Loft"
position = [1, 0]
entry = {}
guests = ["Old Tom"]

[laws.idling]
name = "Idling"
deeds = ["Converse"]

[voices.curt]
greeting = "Well, {you}?"

[roles.crier]
settings = { haunt = "green", lines = { paid = ["Ta."] } }
duties = [{ do = "say", lines = ["Oyez!", "All is well!"], room = "green" }]

[quests.errand]
aim = "tidy"
title = ["A job for {giver}", "A job"]

[[cast]]
name = "Old Tom"
role = "crier"

[[cast]]
name = "Meg"
role = "crier"
settings = { lines = { paid = ["Cheers."] }, feuds = { "old tom" = "He shouts." } }
"""
SPANISH = """\
scenario = Molino
scenario-room-green = Plaza de los Álamos
    .article = la
    .gender = feminine
scenario-cast-old-tom = Tomás
scenario-law-idling-name = Holgazanería
scenario-role-crier-announces1 = ¡Atención!
    .v2 = ¡Sin novedad!
scenario-role-crier-says-paid = Gracias.
-currency = conchas
say-greeting-curt = ¿Y bien, { $you }?
story-errand-title = Un encargo de { $giver }
    .v2 = Un encargo
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "scenario.toml").write_text(TOWN)
    return tmp_path


def translated(folder, text, name="scenario.es.ftl"):
    (folder / name).write_bytes(text.encode())
    return load_scenario(folder, language="es")


def subject_of(place):
    path = find_scenario(place)
    return scenario_subject(load_as_written(path), [path], {})


def test_every_sort_of_text_is_translated_and_references_follow(folder):
    town = translated(folder, SPANISH)
    green, (tom, meg) = town.rooms["green"], map(town.settings_of, town.cast)
    assert (town.name, green.article, green.gender) == ("Molino", "la", "feminine")
    assert (town.rooms["loft"].name, town.rooms["loft"].guests) == ("Loft", ["Tomás"])
    assert town.laws["idling"].name == "Holgazanería"
    assert tom["haunt"] == tom["duties"][0]["room"] == green.name == "Plaza de los Álamos"
    assert tom["duties"][0]["lines"] == ["¡Atención!", "¡Sin novedad!"]
    assert tom["messages"] == {"paid": " Gracias."}
    # Her own line replaces her role's, so its translation is not hers either.
    assert (meg["messages"], list(meg["feuds"])) == ({}, ["Tomás"])
    catalogue = catalogue_for(town.language, town.own_messages())
    assert catalogue.text("money", amount=2) == "2 conchas"
    assert catalogue.text("say-greeting-curt", you="Ana") == "¿Y bien, Ana?"
    assert catalogue.text("story-errand-title", giver="el molinero") == "Un encargo del molinero"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SPANISH,
        SPANISH.replace("\n", "\r\n"),
        SPANISH.replace("    ", "\t"),
        SPANISH.replace(" = ", "\u00a0=\u00a0"),
        SPANISH.replace(" = ", "\t=\t"),
        SPANISH.replace("\n", "  \n\n"),
        SPANISH.replace("scenario-cast", "Scenario-Cast").replace("feminine", "Feminine"),
        unicodedata.normalize("NFD", SPANISH),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(folder, saved):
    clean = translated(folder, SPANISH)
    (folder / "scenario.es.ftl").unlink()
    assert translated(folder, saved, "Scenario.ES.FTL") == clean


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("refusal-talk-frist = Hable.", 'did you mean "refusal-talk-first"?'),
        ("refusal-talk-first = Hable con { $quien }.", "no variable $quien here; it has $person"),
        ("refusal-talk-first = Hable con { person }.", "write { $person }"),
        ("refusal-talk-first = Hable con { $person.", 'a "{" is not closed'),
        ("refusal-talk-first = { refusal-talk-first }", "it draws on itself"),
        ("refusal-talk-first = { SHOUT($person) }", "no function SHOUT"),
        ('refusal-talk-first = { "\\u001b" }[2J', "control characters"),
        ("refusal-talk-first = " + "{" * 2_000 + "1" + "}" * 2_000, "at most 16 deep"),
        ("say-greeting-curt = Hola, { $item }.", "no variable $item"),
        ("story-errand-title = Un encargo de { $giver }", "one version must need no variable"),
        ("scenario-room-green = Loft", "is called"),
        ("scenario-room-green = Plaza\n    .gender = female", "feminine"),
        ("scenario-room-green = Plaza\n    .articel = la", 'did you mean "article"?'),
        ("scenario-role-crier-announces1 = " + "a" * 400, "at most 280"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(folder, message, cause):
    with pytest.raises(ScenarioError) as failure:
        translated(folder, f"scenario = Molino\n\n{message}")
    [problem] = failure.value.problems
    assert (problem.file, problem.line) == (str(folder / "scenario.es.ftl"), 3)
    assert cause in problem.cause


def test_a_scenarios_own_message_is_checked_at_its_line(folder):
    (folder / "scenario.toml").write_text(f'{TOWN}[messages]\nword-you = "{{ $who }}"\n')
    with pytest.raises(ScenarioError, match=rf":{TOWN.count(chr(10)) + 2}: .*no variable \$who"):
        load_scenario(folder)


def test_a_template_only_adds_changes_nothing_and_notices_a_reworded_original(folder):
    file, before = folder / "scenario.es.ftl", translated(folder, "scenario = Molino")
    assert add_template(subject_of(folder), "es") == len(
        progress_of(subject_of(folder), "es").lacking
    )
    assert add_template(subject_of(folder), "es") == 0
    assert load_scenario(folder, language="es") == before

    text = file.read_text("utf-8").replace("= Idling", "= Holgazanería")
    file.write_text(text.replace("= Well, { $you }?", "= ¿Y bien?"), "utf-8")
    (folder / "scenario.toml").write_text(TOWN.replace('"Idling"', '"Loitering"'))
    progress = progress_of(subject_of(folder), "es")
    assert progress.outdated == ["scenario-law-idling-name"]
    assert progress.doubtful == ["say-greeting-curt has no $you"]
    assert "kind-errand" in progress.lacking


def test_settings_that_nobody_uses_may_be_out_of_shape(folder):
    unused = "[personalities.odd]\nlines = 5\nduties = [3, { lines = 4 }]\n"
    (folder / "scenario.toml").write_text(TOWN + unused)
    assert translated(folder, SPANISH).name == "Molino"


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_is_whole_in_spanish(name):
    progress = progress_of(subject_of(name), "es")
    assert (progress.lacking, progress.wrong, progress.doubtful) == ([], [], [])
    assert progress.file.read_text("utf-8").startswith("### Model-translated")


def test_two_keys_that_would_share_an_id_are_refused(folder):
    items = '[items."tin cup"]\nname = "cup"\n[items.tin-cup]\nname = "mug"\n'
    (folder / "scenario.toml").write_text(TOWN + items)
    with pytest.raises(ScenarioError, match="share this id"):
        translated(folder, "scenario-item-tin-cup = taza")
