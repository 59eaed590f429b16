"""`overheard playtest` names each fault that is planted in a town, and none in a sound one."""

import json
import sys

import pytest
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_lab.playtest import playtest
from overheard_lab.playtest.causes import Causes
from overheard_lab.playtest.printout import lines
from overheard_lab.playtest.reach import Reach
from overheard_scenarios import parse_scenario

CATEGORIES = ("rooms", "items", "actions", "stations", "quests")

SOUND = """
name = "Soundwell"
factions.watch.name = "Watch"
factions.watch.headquarters = "hall"
factions.watch.powers = ["arrest", "confiscate", "interrogate", "steal", "assault", "incinerate"]
items.spoon = { name = "spoon" }
items.gin = { name = "gin", illegal = true, restock_seconds = 10, copies = 5 }
items.cup = { name = "cup" }
stations.sacks = { name = "sack stacking", room = "yard", game = "tetris", rest_seconds = 10 }

[rooms]
hall = { name = "Hall", position = [0, 0], exits = ["yard", "study"] }
yard = { name = "Yard", position = [1, 0], items = ["spoon", "gin", "gin"] }
study = { name = "Study", position = [0, 1], entry = { watch = 5 }, items = ["cup"] }

[[cast]]
name = "Reeve"
role = "guard_leader"
faction = "watch"
leader = true
settings = { generator = "thesis", cooldown = 30 }

[[cast]]
name = "Nan"
role = "discoverer"  # who will handle the gin under the Reeve's nose
room = "hall"
carries = ["gin"]
"""

REPEAL = "laws.contraband.repealed = true"
SPOON_LAW = 'laws.spoons = { name = "Spoons", deeds = ["Pickup"], items = ["spoon"] }'

FAULTY = """
name = "Faultham"
extensions = ["faultham_rules"]
factions.watch = { name = "Watch", headquarters = "hall", powers = ["arrest", "confiscate"] }
stations.darts = { name = "darts", room = "tower", game = "tetris" }
stations.dash = { name = "the dash", room = "yard", game = "race", stake = 900000 }

[items]
spoon = { name = "spoon" }
crown = { name = "crown" }
ghost = { name = "ghost" }

[rooms]
hall = { name = "Hall", position = [0, 0], exits = ["yard", "vault", "tower"] }
yard = { name = "Yard", position = [1, 0], items = ["spoon"] }
vault = { name = "Vault", position = [0, 1], entry = {}, exits = ["crypt"] }
crypt = { name = "Crypt", position = [0, 2], entry = { watch = 0 }, items = ["crown"] }
tower = { name = "Tower", position = [0, -1], entry = { watch = 600 } }
cell = { name = "Cell", position = [2, 0], entry = {}, guests = ["Hermit"], exits = ["yard"] }

[[cast]]
name = "Reeve"
role = "guard_leader"
faction = "watch"
leader = true

[[cast]]
name = "Hermit"
role = "explorer"
room = "cell"
powers = ["steal"]
"""

RULES = '''
from typing import Annotated, Literal

from pydantic import Field

from overheard_server.extend import Action, Refused, fields, rule
from overheard_server.world.changes import GoldMinted


class Dig(Action):
    """Dig for gold."""

    label = "Dig"
    type: Literal["dig"] = "dig"
    depth: Annotated[int, Field(ge=3, le=9)]
    chant: fields.Line
    gently: bool


class Ring(Action):
    """Ring the bell."""

    label = "Ring"
    type: Literal["ring"] = "ring"


@rule(Dig)
def dig(turn, action):
    if turn.world.name(turn.me.room) != "Yard":
        raise Refused("no_soil", "The floor is stone.")
    turn.add(GoldMinted(turn.me.id, 7, "dig"))


@rule(Ring)
def ring(turn, action):
    if turn.world.name(turn.me.room) != "Belfry":
        raise Refused("no_bell", "There is no bell here.")
'''


def run(*arguments):
    result = CliRunner().invoke(app, ["playtest", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


def missed(result):
    return {e["name"]: e["cause"] for c in CATEGORIES for e in result[c] if e["reached"] is None}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faultham")
    (folder / "scenario.toml").write_text(FAULTY)
    (folder / "faultham_rules.py").write_text(RULES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path])
        return json.loads(run(folder, "--minutes", 3, "--json"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Vault", "its door admits no faction, so no player can ever enter"),
        ("Crypt", "it lies behind the Vault"),
        ("crown", "it lies in the Crypt, which no tester entered"),
        ("ghost", "it is never placed"),
        ("assault", "nobody has the power `assault`"),
        ("steal", "no faction has the power `steal`, only Hermit"),
        ("ring", 'always refused with no_bell: "There is no bell here."'),
        ("darts", "it stands in the Tower, which no tester entered"),
        ("the dash", "its stake is 900000 gold"),
        ("impound", "no item is illegal"),
        ("recover", "nobody was robbed"),
    ],
)
def test_a_planted_fault_is_named_with_its_cause(faulty, name, cause):
    assert missed(faulty)[name].startswith(cause)


def test_a_door_is_set_against_the_best_rank_that_a_tester_made(faulty):
    best = max(tester["rank"] for tester in faulty["testers"])
    assert missed(faulty)["Tower"] == f"its door needs rank 600, and the best tester made {best}"


def test_what_is_in_order_beside_the_faults_is_not_named(faulty):
    assert not {"Hall", "Yard", "spoon", "dig", "confiscate", "thank"} & {*missed(faulty)}


def test_the_report_says_where_only_the_cast_went(faulty):
    report = list(lines(faulty))
    assert "  Cell (cast only): its door admits no faction, so no player can ever enter" in report
    assert "  Vault: its door admits no faction, so no player can ever enter" in report


def test_the_estimator_exposes_a_money_pump(faulty):
    [pump] = [row for row in faulty["estimates"] if row["pump"]]
    assert (pump["action"], pump["gold"], pump["rank"], pump["goods"]) == ("dig", 7, 0, 0)
    assert 0 < pump["refused"] < 1 and list(pump["refusals"]) == ["no_soil"]
    assert "Money pump: dig can be repeated for 420 gold a minute." in lines(faulty)


def test_a_sound_town_draws_no_complaint(tmp_path):
    result = playtest(parse_scenario(SOUND, "sound"), 3.5, 0, tmp_path)
    assert missed(result) == {} and result["crashes"] == 0
    assert [len(result[category]) for category in CATEGORIES] == [3, 3, 35, 1, 3]
    report = "\n".join(lines(result))
    assert "The testers reached everything." in report and "pump" not in report


def test_a_sound_town_with_lies_has_its_new_actions_tried(tmp_path):
    town = parse_scenario(SOUND.replace("\n[rooms]", "rules.lies = true\n\n[rooms]"), "sound")
    result = playtest(town, 4, 0, tmp_path)
    assert [it["cause"] for it in result["actions"] if it["cause"]] == [] and not result["crashes"]
    assert {"invent", "deny", "believe", "accuse"} <= {it["key"] for it in result["actions"]}


def test_a_towns_own_laws_are_counted(tmp_path):
    cups = 'laws.cups = { name = "Cups", deeds = ["Pickup"], items = ["cup"], rooms = ["cell"] }'
    gin = "laws.contraband.exempt = []\n[rooms]"
    cell = 'cell = { name = "Cell", position = [0, -1], exits = ["hall"], entry = {} }'
    text = SOUND.replace("[rooms]", f"{cups}\n{gin}").replace("\nyard =", f"\n{cell}\nyard =")
    result = playtest(parse_scenario(text, "lawful"), 2, 1, tmp_path)
    laws = {it["key"]: it for it in result["laws"]}
    assert laws["contraband"]["broken"] > laws["contraband"]["arrests"] > 0
    assert laws["cups"] == {"key": "cups", "broken": 0, "arrests": 0}
    assert ["cups", "0", "0"] in [line.split() for line in lines(result)]


def test_a_seed_repeats_in_a_town_with_no_factions(repository, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    well = repository / "examples/wishing_well", "--minutes", 1, "--json"
    first = run(*well, "--data", tmp_path / "kept")
    assert first == run(*well)
    result = json.loads(first)
    assert [tester["faction"] for tester in result["testers"]] == [None] * 4
    assert "wish" not in missed(result) and missed(result)["steal"].startswith("nobody has")
    assert list((tmp_path / "kept").glob("*"))


@pytest.mark.parametrize(
    ("change", "category", "key", "cause"),
    [
        (("watch = 5", "watch = 1000"), "rooms", "study", "members stop at 999"),
        (("leader = true", ""), "rooms", "study", "there is no leader to give any"),
        (("", ""), "rooms", "yard", "try more --minutes"),
        (('"Hall",', '"Hall", items = ["cup"],'), "items", "cup", "is never restocked"),
        (('"arrest", ', ""), "quests", "gift", "no `gifts` are set for Reeve"),
        (('"arrest", ', ""), "quests", "retrieve", "no item is worth 15 gold"),
        (('"arrest", ', ""), "quests", "revenge", "no other faction"),
        (("[rooms]", f"{REPEAL}\n[rooms]"), "quests", "impound", "bans an item"),
        (
            ('"steal", "assault", "incinerate"]', f"]\n{REPEAL}"),
            "quests",
            "arrest",
            "nobody can break",
        ),
        (("[rooms]", f"{REPEAL}\n{SPOON_LAW}\n[rooms]"), "quests", "impound", "heard no grounds"),
    ],
)
def test_causes_for_testers_who_never_left_the_hall(change, category, key, cause):
    scenario = parse_scenario(SOUND.replace(*change), "changed")
    causes = Causes(scenario, Reach(testers={("rooms", "hall"): 0}), [])
    assert cause in getattr(causes, category)(key)


@pytest.mark.parametrize("minutes", ["0", "-1", "nan", "1e9"])
def test_impossible_minutes_are_refused(minutes):
    with pytest.raises(Mistake, match="--minutes must be above 0"):
        run("--minutes", minutes)


def test_the_manual_quotes_a_real_report_and_names_every_key(faulty, repository):
    guide = (repository / "docs/guides/playtest.md").read_text("utf-8")
    page = (repository / "docs/reference/playtest.md").read_text("utf-8")
    quoted = guide.partition("```text\n")[2].partition("```")[0].splitlines()
    assert quoted and [line for line in quoted if line not in lines(faulty)] == []
    keys = *faulty, *faulty["quests"][0], *faulty["testers"][0], *faulty["estimates"][0]
    assert [key for key in keys if f"`{key}`" not in page] == []
