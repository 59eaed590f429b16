"""What commands write: text stays text, seeds stay secret, and others' files stay."""

import csv
import io
import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from overheard_lab.export import export, workbook
from overheard_lab.output.html_page import write_page
from overheard_lab.output.spreadsheets import csv_cell
from overheard_lab.simulation.town_fixture import open_town
from overheard_server.errors import SetupError
from tests.lab.casework import database, half_solved
from tests.studies.lab import plan
from tests.studies.test_export import everything, settled
from tests.studies.test_runner import virtual
from tests.world.scenario import small_town

TEXTS = st.text('=+-@;,"\t\r\n a', max_size=8)


def formulas(row):
    """Those that a spreadsheet would find in this line, with any of its separators."""
    csv.writer(file := io.StringIO(newline="")).writerows([row, row])
    return [
        cell
        for separator in ",;\t"
        for cells in csv.reader(io.StringIO(file.getvalue(), newline=""), delimiter=separator)
        for cell in cells
        if cell.lstrip(" ").startswith(tuple("=+-@"))
    ]


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(st.lists(TEXTS | st.lists(TEXTS, max_size=2), min_size=1, max_size=3))
@example(["good;=1+1;", 'a;"=1', "a\n=1", ["b;@c"]])
def test_no_separator_makes_a_formula_and_a_list_is_still_json(values):
    cells = list(map(csv_cell, values))
    assert formulas(["world", *cells]) == []
    for value, cell in zip(values, cells, strict=True):
        plain = cell.replace("'", "")
        assert (
            plain if isinstance(value, str) else json.loads(cell) and json.loads(plain)
        ) == value


def test_the_search_for_formulas_finds_one_and_ordinary_text_is_unchanged():
    assert "=1+1" in formulas(["world", "good;=1+1;"])
    assert csv_cell(text := "Well-made; fun, -ish\nme@home") == text


def sheets(path):
    """As Excel reads it, which undoes the spellings of characters that XML lacks."""
    book = load_workbook(path)
    assert {c.data_type for sheet in book for row in sheet for c in row} <= {"s", "n", "b"}
    return {
        sheet.title: [
            [unescape(v) if isinstance(v, str) else v for v in row] for row in sheet.values
        ]
        for sheet in book
    }


def test_a_workbook_keeps_text_as_it_is(tmp_path):
    texts = ["=1+1", "- too slow", "good;=1+1;", "007", "1/2", "TRUE", "#N/A", " so ", "'a", "é😀"]
    texts += ["a\r\nb\tc", "\0\x0b\x1b\uffff", "_x000D_", "_x0041\x01", "<r><t>a</t></r>&amp;"]
    others = {-3: -3, 0.5: 0.5, True: True, 2**62 + 1: str(2**62 + 1), ("=a",): '["=a"]'}
    rows = [[value] for value in (*texts, *others)]
    workbook.write_workbook(tmp_path / "t.xlsx", {"t": (["value"], rows)})
    assert [row[0] for row in sheets(tmp_path / "t.xlsx")["t"][1:]] == [*texts, *others.values()]


def test_nothing_is_cut_off_at_a_workbooks_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "SHEET_ROWS", 30)
    texts = ["a" * 32_767, "b" * 32_768, "😀" * 16_384, "\x01" * 5_000]
    tables = {"t": (["n"], [[n] for n in range(59)]), "long": (["text"], [[t] for t in texts])}
    workbook.write_workbook(tmp_path / "t.xlsx", tables)
    book = sheets(tmp_path / "t.xlsx")
    assert [len(book[name]) for name in ("t", "t 2", "t 3")] == [30, 30, 2]
    assert [n for name in ("t", "t 2", "t 3") for [n] in book[name][1:]] == list(range(59))
    assert book["long"][1] == [texts[0]] and "long_text 3" in book["long"][4][0]
    joined = ["".join(text for of, _, text in book["long_texts"] if of == n) for n in (1, 2, 3)]
    assert joined == texts[1:]


async def test_an_exports_workbook_has_its_names_and_is_kept_once_edited(town, folder, tmp_path):
    await half_solved(town, witness="=Zoë")
    export(folder, out := tmp_path / "out")
    export(folder, out)
    assert "=Zoë" in [row[2] for row in sheets(out / "tables.xlsx")["agents"]]
    book = load_workbook(out / "tables.xlsx")
    book.create_sheet("mine")
    book.save(out / "tables.xlsx")
    with pytest.raises(SetupError, match="has been edited"):
        export(folder, out)
    assert "mine" in sheets(out / "tables.xlsx") and (out / "manifest.json").exists()


@pytest.mark.parametrize("served", [f"seed = '{2**127 + 1}'", "seed = '918273645', epoch = 2"])
def test_a_town_that_has_been_served_keeps_its_seed(tmp_path, command, served):
    with open_town(small_town(), folder := tmp_path / "data"):
        pass
    with database(folder) as db:
        db.execute(f"UPDATE worlds SET {served}")
    printed = command("export", folder, "--out", out := tmp_path / "out", "--json").out
    assert json.loads(printed)["worlds"][0]["seed"] is None
    printed += command("report", folder, "--out", out / "report.html", "--json").out
    assert re.search(r"\d+", served)[0].encode() not in everything(out) + printed.encode()


@virtual
async def test_a_studys_world_gives_its_seed_once_it_is_over(lab, tmp_path_factory, command):
    await lab.open(plan(group_size=1, play_minutes=0.1, seed=918273645))
    lab.arrive("ada")
    await lab.wait(8)
    lab.arrive("bob")
    await settled(lab)
    with database(lab.folder) as db:
        over, playing = (seed for [seed] in db.execute("SELECT seed FROM worlds ORDER BY world"))
    out = tmp_path_factory.mktemp("out")
    assert [world["seed"] for world in export(lab.folder, out)["worlds"]] == [over, None]
    printed = command("report", lab.folder, "--out", out / "report.html", "--json").out
    assert not re.search(f"{playing}|918273645".encode(), everything(out) + printed.encode())


def test_an_export_or_a_page_replaces_only_one_of_the_same_subject(tmp_path, command):
    for name in ("Here", "There"):
        with open_town(small_town().model_copy(update={"name": name}), tmp_path / name):
            pass
    for verb, out in (("export", tmp_path / "tables"), ("report", tmp_path / "page.html")):
        assert [command(verb, tmp_path / "Here", "--out", out).status for _ in "12"] == [0, 0]
        assert "Here. Give another --out" in command(verb, tmp_path / "There", "--out", out).status
    puzzle = "puzzle", "analyze", "tetris/easy-01", "--plays", 2, "--jobs", 1, "--out"
    assert "is a page about Here" in command(*puzzle, out).status
    out.unlink()
    assert command(*puzzle, out).status == 0
    before = out.read_bytes()
    assert "about the puzzle" in command("report", tmp_path / "Here", "--out", out).status
    assert out.read_bytes() == before


def test_a_page_that_names_no_subject_is_known_by_its_title(tmp_path):
    def page(title):
        return f'<meta name="generator" content="Overheard"><title>{title}</title>'

    (out := tmp_path / "page.html").write_text(page("A puzzle"), "utf-8")
    with pytest.raises(SetupError, match='about "A puzzle"'):
        write_page(out, "a town", lambda: page("A town"))
    for _ in range(2):
        write_page(str(out), 'the puzzle "<é>"', lambda: page("A puzzle"))
    assert [path.name for path in tmp_path.iterdir()] == ["page.html"]
