"""Finding a scenario, reading it as people save it, and refusing what is no scenario."""

import re
import unicodedata

import pytest

from overheard_scenarios import ScenarioError, load_scenario, parse_scenario
from overheard_scenarios.findings import MOST_PROBLEMS
from overheard_scenarios.loading import FILE_BYTES
from overheard_scenarios.toml_syntax import MOST_VALUES
from tests.scenarios.town import TOWN, edited, problems_in

CLEAN = parse_scenario(TOWN, "town.toml")
SAVED = {
    "crlf": TOWN.replace("\n", "\r\n"),
    "byte-order mark": "\ufeff" + TOWN,
    "decomposed accents": unicodedata.normalize("NFD", TOWN),
    "one decomposed reference": edited('room = "café"', 'room = "cafe\u0301"'),
    "capital keys": re.sub(r"(?m)^\w+ =|^\[.*\]$", lambda key: key[0].upper(), TOWN),
    "capital references": TOWN.replace('"tower"', '"TOWER"').replace('"the"', '"The"'),
    "stray spaces": re.sub(r'(?m)^(\w+) = "(.*)"$', r'  \1  =  "  \2 " \t', TOWN),
    "empty rows": TOWN.replace("\n", "\n\n  \n"),
    "guest spelled loosely": edited("""["Zoé O'Hara"]""", '["zoe\u0301  o\u2019hara"]'),
}


def refusal(path):
    with pytest.raises(ScenarioError) as caught:
        load_scenario(path)
    [problem] = caught.value.problems
    return str(problem)


@pytest.mark.parametrize("how", SAVED)
def test_a_file_means_the_same_however_it_is_saved(tmp_path, how):
    path = tmp_path / "town.toml"
    path.write_bytes(SAVED[how].encode())
    scenario = load_scenario(path)
    assert scenario == CLEAN
    assert scenario.admits("tower", None, 0, "Zoé O'Hara")


def test_a_folder_is_read_through_its_scenario_file(tmp_path):
    assert refusal(tmp_path) == f"{tmp_path}: this folder has no scenario.toml"
    (tmp_path / "scenario.toml").write_text(TOWN, encoding="utf-8")
    assert load_scenario(str(tmp_path)) == CLEAN


def test_a_local_folder_hides_a_shipped_name_only_if_it_holds_a_scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bentham").mkdir()
    assert load_scenario("bentham").name == load_scenario("BENTHAM").name == "Bentham"
    (tmp_path / "bentham" / "scenario.toml").write_text(TOWN, encoding="utf-8")
    assert load_scenario("bentham") == CLEAN


@pytest.mark.parametrize("name", ["bentam", "no/such.toml", "nul\0"])
def test_a_missing_file_lists_the_shipped_scenarios(name):
    assert re.search("no such file or folder; the shipped scenarios are: .*bentham", refusal(name))


def test_an_unreadable_file_is_named(tmp_path):
    (tmp_path / "scenario.toml").mkdir()
    assert refusal(tmp_path).startswith(f"{tmp_path / 'scenario.toml'}: it cannot be read: ")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(b"", ": the file is empty", id="empty"),
        pytest.param(b"\xef\xbb\xbf# soon\r\n", ": the file is empty", id="comment"),
        pytest.param(TOWN.encode("cp1252"), ":21: encoding: this is not UTF-8", id="cp1252"),
        pytest.param(TOWN.encode("utf-16"), ":1: encoding: this is not UTF-8", id="utf-16"),
        pytest.param(b"a = 1\rb = 2", ":1: syntax at column 6: this line ends in a bare", id="cr"),
        pytest.param(b"#" * (FILE_BYTES + 1), ": the file is too large", id="large"),
    ],
)
def test_a_file_that_is_no_scenario_is_refused(tmp_path, data, message):
    path = tmp_path / "town.toml"
    path.write_bytes(data)
    assert refusal(path).startswith(f"{path}{message}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        pytest.param("a = " + "[" * 5_000, "nest at most 16 deep", id="lists"),
        pytest.param("a = " + "{a = " * 5_000, "nest at most 16 deep", id="tables"),
        pytest.param('"a".' * 5_000 + "a = 1", "nest at most 16 deep", id="dots"),
        pytest.param("a = " + "{a.b.c.d = " * 5 + "1" + "}" * 5, "nest at most 16", id="both"),
        pytest.param("a = " + "9" * 5_000, "far too long", id="number"),
        pytest.param(f'a = "{"x" * 5_001}"', "over 5,000 characters", id="text"),
        pytest.param("a = [" + "1," * MOST_VALUES + "]", "at most 250,000 values", id="values"),
    ],
)
def test_limits_name_their_line(line, cause):
    [problem] = problems_in(TOWN + line)
    assert problem.line == TOWN.count("\n") + 1
    assert cause in problem.cause


def test_brackets_and_dots_in_text_are_not_nesting():
    noise = "[{a." * 40
    text = edited("value = 7", f'description = "{noise}"  # {noise}')
    assert parse_scenario(text, "town.toml").items["lamp"].description == noise


def test_checking_stops_after_many_mistakes():
    problems = problems_in(edited("value = 7", "\n".join(f"k{n} = 1" for n in range(500))))
    assert len(problems) == MOST_PROBLEMS + 1
    assert "more mistakes" in problems[-1].cause
