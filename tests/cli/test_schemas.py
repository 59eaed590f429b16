"""The JSON Schemas pass what the loaders pass, and catch mistakes."""

import json
import tomllib
from functools import cache

import pytest
from jsonschema import Draft7Validator

from overheard_bots.quests.arcs.kind_format import shipped_kinds
from overheard_cli.loading import check_member, check_quests
from overheard_cli.schemas import SCHEMAS, file_name, schema_text
from overheard_scenarios import ScenarioError, parse_scenario
from tests.docs.pages import PAGES, ROOT, code_blocks
from tests.support.processes import overheard

FOLDERS = ("scenarios", "minigames", "examples", "tests", "benchmarks")
TOWN = """
name = "Town"
{top}
[rooms.hall]
name = "Hall"
position = [0, 0]
[factions.choir]
name = "Choir"
headquarters = "hall"
[[cast]]
name = "Odile"
role = "leader"
faction = "choir"
leader = true
settings.generator = "arcs"
{more}
"""
STUDY = 'name = "S"\nconsent = "Yes?"\n[conditions.a]\n'


@cache
def validator(kind):
    return Draft7Validator(json.loads((ROOT / "schemas" / file_name(kind)).read_text()))


def faults(kind, text, whole=True):
    document = tomllib.loads(text)
    if kind == "scenario" and not whole:
        document = in_place(document)
    errors = validator(kind).iter_errors(document)
    kept = (it for it in errors if whole or it.validator != "required")
    return [f"{it.json_path}: {it.message[:200]}" for it in kept]


def in_place(part):
    """An example may be some keys of a table, or go on from a [[cast]]."""
    if isinstance(part.get("cast"), dict):
        return part | {"cast": [part["cast"]]}
    schema = validator("scenario").schema
    for name, town in (
        ("CastMember", {"cast": [part]}),
        ("Faction", {"factions": {"a": part}}),
        ("Settings", {"cast": [{"settings": part}]}),
    ):
        is_top = part.keys() & schema["properties"].keys() - {"name"}
        if not is_top and part.keys() <= schema["definitions"][name]["properties"].keys():
            return town
    return part


def kind_of(text):
    """By its keys, so that a part of a file is known too."""
    keys = tomllib.loads(text).keys()
    if "game" in keys:
        return "puzzle"
    if keys & {"conditions", "consent", "survey", "rating", "primary"}:
        return "study"
    if any(key.istitle() for key in keys):
        return "populations"
    study, scenario = (validator(it).schema["properties"].keys() for it in ("study", "scenario"))
    return "study" if keys & study - scenario else None if "project" in keys else "scenario"


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_published_schema_is_current_and_valid(kind):
    published = (ROOT / "schemas" / file_name(kind)).read_text()
    assert published == schema_text(kind), "run `overheard schema --out schemas`"
    Draft7Validator.check_schema(json.loads(published))


@pytest.mark.parametrize("kind", ["scenario", "study"])
def test_every_key_is_described(kind):
    schema = validator(kind).schema
    tables = {"": schema, **schema["definitions"]}
    keys = (
        (name, *it) for name, table in tables.items() for it in table.get("properties", {}).items()
    )
    bare = {name for name, _, key in keys if key is not True and "description" not in key}
    # The description of the key that holds one of these covers its parts.
    assert bare <= {"Results", "Reward", "Stop"}


def test_every_file_and_documented_example_passes():
    files = [it for folder in FOLDERS for it in (ROOT / folder).rglob("*.toml")]
    texts = [(it, it.read_text("utf-8"), "default" not in it.name) for it in files]
    texts += [(page, it, False) for page in PAGES for it in code_blocks(page, "toml")]
    kinds = [kind_of(text) for _, text, _ in texts]
    found = [
        f"{origin}: {fault}"
        for (origin, text, whole), kind in zip(texts, kinds, strict=True)
        for fault in (faults(kind, text, whole) if kind else ())
    ]
    assert not found, "\n".join(found)
    assert {*kinds} >= {*SCHEMAS}


def test_the_shipped_kinds_of_quest_pass():
    for file in (ROOT / "bots/overheard_bots/quests/arcs/shipped").glob("*.toml"):
        town = tomllib.loads(TOWN.format(top="", more=""))
        validator("scenario").validate(town | {"quests": tomllib.loads(file.read_text("utf-8"))})


@pytest.mark.parametrize(
    ("sound", "faulty"),
    [
        ("settings.pace = 2", "settings.paec = 2"),
        ("settings.honesty = 1", "settings.honesty = 2"),
        tuple(f'[[roles.a.duties]]\ndo = "{it}"' for it in ("Keep stall", "keep_shop")),
        ('[[roles.a.duties]]\ndo = "stand"\nroom = "hall"', '[[roles.a.duties]]\ndo = "stand"'),
        ('[laws.theft]\ndeeds = ["steal"]\nfine = 1', "[laws.theft]\nfine = -1"),
        ('[voices.a]\nlike = "Sly"\ngreeting = "Hi."', '[voices.a]\ngreting = "Hi."'),
        ('gender = "Feminine"', 'gender = "female"'),
        ('powers = ["Steal"]', 'powers = ["stael"]'),
        tuple(f'personality = "a"\n[personalities.a]\n{key} = 1.5' for key in ("pace", "paces")),
        ("[rules]\nlies = true", '[rules]\nlies = "often"'),
        ("[rules]\nstart_hour = 23.5", "[rules]\nstart_hour = 24"),
        ('[words]\ncurrency = "scrip"', '[words]\nmoney = "scrip"'),
        ('[messages]\npile = "scrip"', "[messages]\npile = []"),
        ('[items.a]\nname = "a"', "[items.a]\nvalue = 1"),
        ('[art]\nfallback = "Town"', '[art]\nfallback = "city"'),
        tuple(f"[quests.{min(shipped_kinds())}]\n{key} = 2" for key in ("weight", "wieght")),
        (
            '[rooms.b]\nname = "B"\nexits = ["hall"]\nposition = [1, 0.5]',
            '[rooms.b]\nname = "B"\nexits = ["hall"]\nposition = [1]',
        ),
    ],
)
def test_the_schema_and_the_loader_agree(sound, faulty):
    checks = {"check_member": check_member, "check_quests": check_quests}
    sound, faulty = (TOWN.format(top="", more=it) for it in (sound, faulty))
    parse_scenario(sound, "town", **checks)
    assert faults("scenario", sound) == []
    with pytest.raises(ScenarioError):
        parse_scenario(faulty, "town", **checks)
    assert faults("scenario", faulty)


def test_python_of_ones_own_may_add_settings_and_powers():
    own = 'powers = ["wish"]\n[[cast]]\nname = "B"\nrole = "my:Bot"\nsettings.tune = 1'
    assert faults("scenario", TOWN.format(top='extensions = ["my"]', more=own)) == []


@pytest.mark.parametrize(
    ("kind", "sound", "faulty"),
    [
        (
            "scenario",
            *(TOWN.format(top=f"voices.a.like = {it!r}", more="") for it in ("Sly", "shy")),
        ),
        ("study", f"{STUDY}overrides.rules.lies = true", f"{STUDY}overrides.rules.lise = true"),
        ("study", f"{STUDY}overrides.cast.Bo.rank = 1", f"{STUDY}overrides.cast.Bo.rank = -1"),
        ("study", f'entry = "Links"\n{STUDY}', f'entry = "link"\n{STUDY}'),
        ("puzzle", 'game = "Tetris"\nqueue = "i, o"', 'game = "Tetris"\nqueue = "RG"'),
        ("puzzle", 'game = "my:Game"\ncoins = 3', 'game = "bobble"\nqueue = "R"\ncoins = 3'),
        ("populations", '[[A]]\ndepth = "full"', "[[A]]\ndepth = 0"),
    ],
)
def test_a_planted_mistake_fails(kind, sound, faulty):
    assert faults(kind, sound) == [] and faults(kind, faulty)


@pytest.mark.parametrize(("command", "kind"), [(["new"], "scenario"), (["study", "new"], "study")])
def test_a_new_file_names_a_schema_that_is_beside_it(tmp_path, command, kind):
    overheard(*command, tmp_path, check=True)
    directive, name = (tmp_path / f"{kind}.toml").read_text().splitlines()[0].split()
    assert (directive, (tmp_path / name).read_text()) == ("#:schema", schema_text(kind))
