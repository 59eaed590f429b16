import json

from typer.testing import CliRunner

from overheard_cli.main import app

SMALL = ["race", "--games=6", "--width=8", "--height=7", "--targets=5", "--jobs=1"]


def race(*options):
    return CliRunner().invoke(
        app, [*SMALL, "--cuckoos=2", "--cuckoos=50", "--iterations=9", *options]
    )


def levels(*options):
    rows = json.loads(race("--json", *options).stdout)["levels"]
    assert all(row.pop("ms_per_move") >= 0 for row in rows)
    return rows


def test_all_but_the_timings_follow_from_the_seed():
    rows = levels("--seed=1")
    assert rows == levels("--seed=1") != levels("--seed=2")
    assert [row.get("cuckoos", row["opponent"]) for row in rows] == ["random", "nearest", 2, 50]
    for row in rows:
        assert row["wins"] + row["draws"] + row["losses"] == 6
        assert row["win_interval"][0] <= row["win_rate"] <= row["win_interval"][1]


def test_wins_are_the_opponents_own_from_either_seat():
    assert levels("--rival=random")[1]["wins"] == levels("--rival=nearest")[0]["losses"] == 6


def test_the_page_stands_alone_and_replaces_only_a_report(tmp_path):
    page = tmp_path / "races.html"
    assert "50 x 9" in race(f"--out={page}").stdout
    assert page.read_text().count('src="data:image/svg') == page.read_text().count("src=") == 5
    page.write_text("my notes")
    assert "not an earlier" in str(race(f"--out={page}").exception)
    assert page.read_text() == "my notes"
