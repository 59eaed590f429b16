"""A station's puzzle files are read into its scenario."""

from contextlib import nullcontext

import pytest

from overheard_scenarios import Scenario, ScenarioError, load_scenario
from overheard_scenarios.stations import levels

TOWN = """name = "Quay"
[rooms.quay]
name = "Quay"
position = [0, 0]
[stations.crates]
name = "crate packing"
"""
SOUND = 'room = "quay"\ngame = " Tetris"\npuzzles = ["puzzles"]'
PUZZLE = 'game = "tetris"\nqueue = "O"\npar = 100\nboard = """\n..##\n..##\n"""\n'


def write(folder, station=SOUND, **puzzles):
    (folder / "puzzles").mkdir()
    (folder / "scenario.toml").write_text(TOWN + station)
    for name, text in puzzles.items():
        (folder / "puzzles" / f"{name}.toml").write_text(text, newline="\r\n", encoding="utf-8-sig")
    return folder


def test_a_folder_makes_levels_that_outlast_its_files(tmp_path):
    names = ["Hard_1", "easy_2", "easy_10", "brutal", "._brutal"]
    scenario = load_scenario(write(tmp_path, **dict.fromkeys(names, PUZZLE)))
    for file in (tmp_path / "puzzles").iterdir():
        file.unlink()
    stored = Scenario.model_validate_json(scenario.model_dump_json())
    found = [(lv.name, lv.wage, len(lv.puzzles)) for lv in levels(stored.stations["crates"])]
    assert found == [("easy", 4, 2), ("hard", 6, 1), ("brutal", 8, 1)]


@pytest.mark.parametrize(
    ("station", "puzzle", "message"),
    [
        (SOUND, PUZZLE.replace("par = 100", ""), "one.toml needs `par`"),
        (SOUND, PUZZLE.replace('"O"', '"Q"'), "one.toml, line 2"),
        (SOUND.replace("Tetris", "bobble"), PUZZLE, "is a tetris puzzle"),
        (SOUND.replace('["puzzles"]', '["gone.toml"]'), PUZZLE, "gone.toml: No such file"),
        (SOUND.replace('["puzzles"]', '["."]'), PUZZLE, "scenario.toml"),
        (SOUND.replace('"quay"', '"qay"'), PUZZLE, 'did you mean "quay"'),
        ('room = "quay"\ngame = "chess"', PUZZLE, '"chess" is not one of tetris, bobble, race'),
        ('room = "quay"\ngame = "race"\ntargets = 40', PUZZLE, "at most half of the board"),
        ('room = "quay"\ngame = "race"\nwage = 9', PUZZLE, "only a puzzle or an arcade has `wage`"),
        (SOUND + "\nstake = 9", PUZZLE, "only a race has `stake`"),
        ('room = "quay"', PUZZLE, "game"),
    ],
)
def test_a_mistake_is_placed_and_explained(tmp_path, station, puzzle, message):
    with pytest.raises(ScenarioError) as caught:
        load_scenario(write(tmp_path, station, one=puzzle))
    [problem] = caught.value.problems
    assert problem.place.startswith("stations.crates") and message in str(problem)


@pytest.mark.parametrize(
    ("role", "settings", "message"),
    [
        ("gossip", 'haunt = "Qay"', 'no room is called "Qay"; did you mean "Quay"'),
        ("gossip", 'pastimes = ["crates"]', 'use its name, "crate packing"'),
        ("gossip", 'haunt = " QUAY", pastimes = ["Crate  packing"]', None),
        ("ghosts:Ghost", 'haunt = "nightly"', None),
    ],
)
def test_a_haunt_and_pastimes_must_exist(tmp_path, role, settings, message):
    member = f'\n[[cast]]\nname = "Zed"\nrole = "{role}"\nsettings = {{{settings}}}'
    write(tmp_path, SOUND + member, one=PUZZLE)
    with pytest.raises(ScenarioError, match=message) if message else nullcontext():
        assert load_scenario(tmp_path, check_member=lambda *_: ()).cast


def test_an_arcade_takes_games_named_as_gvgai_names_them(tmp_path):
    write(tmp_path, 'room = "quay"\ngame = "vgdl"\npuzzles = ["puzzles"]\nticks = 50')
    files = {"Pac_Man2": "BasicGame\r\n", "Pac_Man2_lvl0": "wA\r\n", "pac_man2_LVL1": "A"}
    for name, text in files.items():
        (tmp_path / f"puzzles/{name}.txt").write_text(text, "utf-8-sig", newline="")
    [level] = levels(load_scenario(tmp_path).stations["crates"])
    assert (level.name, [p.table["cap"] for p in level.puzzles]) == ("pac man2", [50, 50])
    (tmp_path / "puzzles/Pac_Man2.txt").write_text("BasicGame\n SpriteSet\n  fire > Walker")
    with pytest.raises(ScenarioError, match=r"Pac_Man2\.txt, line 3: 'Walker'"):
        load_scenario(tmp_path)
