import json
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_lab.games.puzzles import analysis, sweeps, wording
from overheard_lab.games.puzzles.files import find_puzzles
from overheard_minigames import GameError, load_puzzle
from overheard_minigames.players import Player, tetris_error
from overheard_minigames.tree import Tree
from overheard_server.errors import SetupError

FILES = {
    "pit.toml": 'game = "tetris"\nqueue = "OI"\nboard = """\n..#.\n..#.\n###.\n###.\n"""',
    "none.toml": 'game = "tetris"\nqueue = "O"\nname = "<script>alert(1)</script>"',
    "long.toml": 'game = "tetris"\nqueue = "TLJSZITLJ"\nwidth = 8',
    "pair.toml": 'game = "bobble"\nqueue = "GR"\nboard = "B B B R R B B B"',
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sweeps, "COMPANIONS", 1)
    monkeypatch.setattr(sweeps, "PLAYS_TO_COMPARE", 30)
    for name, text in FILES.items():
        Path(name).write_text(text)


@pytest.fixture
def quick_page(monkeypatch):
    """The charts are set up but not rendered, which is most of a page's cost."""
    monkeypatch.setattr(sweeps, "SIDE", 2)
    monkeypatch.setattr("overheard_lab.games.puzzles.page.image", lambda figure: "")


def run(line, jobs=1):
    arguments = ["puzzle", *shlex.split(line), "--jobs", str(jobs)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def result(line, jobs=1):
    return json.loads(run(f"{line} --json", jobs).stdout, parse_constant=pytest.fail)


@pytest.mark.parametrize("name", ["pit.toml", "bobble/middling-01", "long.toml"])
def test_the_moves_earn_the_max_score(name):
    solved = result(f"solve {name} --best-found")
    game = find_puzzles([name])[name].start()
    for move in solved["moves"]:
        game.step(move)
    assert game.score == solved["max_score"] > 0 and not game.legal_moves()
    assert solved["exact"] == (name != "long.toml")


def test_a_solution_is_told_in_words_and_drawn():
    told = run("solve pit.toml pair.toml").stdout
    assert "in column 4: it clears 4 rows for 1,200 points" in told
    assert told.count("# # # I <") == 4
    assert "it matches 3 for 30 points" in told and "r r" in told and "bounce" not in told


def test_errors_cost_score():
    perfect = result("analyze pit.toml")
    assert (perfect["normalized_mean_score"], perfect["interval"]) == (1, [1, 1])
    assert (perfect["max_score"], perfect["normalized_by"]) == (1200, "max_score")
    for error in ("--strategy-error 900", "--dexterity-error 1", "--seconds 1"):
        found = result(f"analyze pit.toml {error} --plays 500")
        assert found["interval"][0] < found["normalized_mean_score"] < found["interval"][1] < 0.9
        total = sum(bar["score"] * bar["plays"] for bar in found["histogram"])
        assert found["normalized_mean_score"] == pytest.approx(total / 500 / 1200)


def test_a_large_puzzle_is_normalized_by_the_best_found_even_if_a_play_found_it(monkeypatch):
    monkeypatch.setattr(Tree, "best_found", lambda tree: (0, []))
    found = result("analyze long.toml --depth 1 --strategy-error 1 --plays 50")
    assert found["normalized_by"] == "best_found"
    assert found["max_score"] == found["histogram"][-1]["score"] > 0
    assert "best score found" in run("analyze long.toml --depth 1 --plays 5").stdout


def test_a_puzzle_with_nothing_to_score_has_no_mean_and_its_name_stays_text(quick_page):
    found = result("analyze none.toml --plays 5 --out page.html")
    assert (found["max_score"], found["normalized_mean_score"]) == (0, None)
    page = Path("page.html").read_text()
    assert "No play can score" in page and "&lt;script&gt;" in page and "<script" not in page


def test_the_seed_matters_and_the_number_of_jobs_does_not(monkeypatch):
    monkeypatch.setattr(analysis, "PLAYS_A_JOB", 100)
    line = "analyze pit.toml pair.toml --dexterity-error 0.5 --plays 250 --seed"
    alone = result(f"{line} -1")
    assert [one["plays"] for one in alone["puzzles"]] == [250, 250]
    assert alone == result(f"{line} -1", jobs=2)
    assert alone["puzzles"] != result(f"{line} 1")["puzzles"]


def test_the_page_has_every_sweep():
    found = result("analyze pair.toml --plays 60 --out deep/page.html")
    heat = found["heat_map"]["normalized_mean_scores"]
    assert [len(row) for row in heat] == [11] * 11
    assert heat[0][0] == 1 > max(heat[0][-1], heat[-1][0])
    crowds = {name: one["normalized_mean_score"] for name, one in found["populations"].items()}
    assert crowds["Novices"] < crowds["Experts"]
    systems = {row["system"]: row["puzzles"] for row in found["scoring_systems"]}
    assert systems == dict.fromkeys(["linear, as written", "flat", "quadratic", "exponential"], 2)
    page = Path("deep/page.html").read_text()
    assert len(re.findall('<img src="data:', page)) == page.count("<img") == 9
    strategy, dexterity = found["difficulty"].values()
    assert f"costs {strategy:.0%} of the top score, and poor aim alone {dexterity:.0%}." in page
    assert "the star is this puzzle" in page
    assert "http" not in re.sub(r'"data:[^"]*"|http-equiv', "", page)


@pytest.mark.parametrize(
    ("losses", "asks"),
    [
        ((0.6, 0.2), "more strategy than dexterity"),
        ((0.05, 0.3), "more dexterity than strategy"),
        ((0.4, 0.3), "strategy and dexterity alike"),
        ((0.08, 0), "little strategy and little dexterity"),
    ],
)
def test_the_page_says_what_the_puzzle_asks_for(losses, asks):
    study = SimpleNamespace(subject=SimpleNamespace(top=1), difficulty=losses)
    assert wording.verdict(study).startswith(f"This puzzle asks for {asks}.")


def test_a_third_partys_game_is_solved_and_swept(repository, quick_page):
    coins = shlex.quote(str(repository / "examples/minigames/coins.toml"))
    assert "1. Play " in run(f"solve {coins}").stdout
    found = result(f"analyze {coins} --plays 20 --out page.html")
    assert found["heat_map"]["normalized_mean_scores"][0][0] == 1 and not found["scoring_systems"]


@pytest.mark.parametrize("wanted", [0.1, 0.5])
def test_a_generated_puzzle_has_the_wanted_difficulty(wanted):
    found = result(f"generate --strategy {wanted} --pieces 3 --width 6 --out new.toml")
    puzzle = load_puzzle("new.toml")
    tree = Tree(puzzle)
    assert found["reached"] and puzzle.par == tree.solve().max_score

    def loss(player):
        return 1 - tree.scores(player, 4000, 77).mean() / puzzle.par

    assert abs((loss(Player(depth=1)) + loss(Player(puzzle.par / 4))) / 2 - wanted) < 0.06
    assert (
        abs(loss(Player(0, tetris_error(2))) - found["puzzles"][0]["dexterity_difficulty"]) < 0.04
    )


def test_generate_admits_a_miss_and_overwrites_nothing():
    line = "generate --game Bobble --dexterity 1 --pieces 2 --width 5 --tries 2"
    assert "could not come within" in run(line).stdout
    again = result(line)
    assert not again["reached"] and again["puzzles"][0]["file"].endswith("bobble-02.toml")
    assert Path("puzzles/bobble-01.toml").read_text() == Path("puzzles/bobble-02.toml").read_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve long.toml", "long.toml: .*--best-found"),
        ("analyze long.toml", "long.toml: .*--depth"),
        ("solve tetris/easy-99", "no such file.*tetris/easy-01"),
        ("analyze pit.toml --depth 0", "depth must be"),
        ("analyze pair.toml --seconds 1", "is for Tetris"),
        ("analyze pit.toml --seconds 1 --dexterity-error 1", "only one"),
        ("analyze pit.toml --scoring flat", "--out"),
        ("analyze pit.toml --out pair.toml", "not an earlier report"),
        ("analyze pit.toml --out p.html --scoring steep", "'steep' is not one of"),
        ("generate --game chess", "tetris or bobble"),
        ("generate --out pit.toml", "already there"),
        ("generate --scoring 0,0,0,0 --pieces 2 --tries 2", "scored on"),
        ("generate --pieces 8 --width 16 --tries 1", "fewer --pieces"),
    ],
)
def test_a_mistake_names_its_cause(line, cause):
    with pytest.raises((GameError, Mistake, SetupError), match=cause):
        run(line)
    assert {name: Path(name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize("value", ["nan", "-1", "inf", "1e300"])
def test_an_absurd_number_is_refused(value):
    for option in ("strategy-error", "dexterity-error", "awareness", "seconds", "plays"):
        assert run(f"analyze pit.toml --{option} {value}").exit_code == 2
    assert "must be from 0 to 1" in run(f"generate --strategy {value}").stderr


def test_the_manual(repository, quick_page):
    manual = (repository / "docs/guides/design-a-puzzle.md").read_text()
    for name, text in re.findall(r"as `(\S+)`:\n\n```toml\n(.*?)```", manual, re.DOTALL):
        Path(name).write_text(text)
    lines = re.findall(r"^overheard puzzle (.*)", manual, re.MULTILINE)
    assert len(lines) == 8
    for line in lines:
        done = run(line)
        assert done.exit_code == 0 and "could not" not in done.stdout, line
    assert all(name in Path("crowd.html").read_text() for name in ("Champions", "1,3,5,8"))
