"""Free answers out to coders, and their codes back."""

import csv
import io
import json
import re
import shlex
from dataclasses import replace
from random import Random

import pytest
from openpyxl import load_workbook

from overheard_lab.studies import coding_files
from overheard_lab.studies.coding import agreement, read_codes
from overheard_lab.studies.coding_sheet import write_sheet
from overheard_lab.studies.tables import StudyTables
from overheard_server.errors import SetupError
from tests.lab.casework import command  # noqa: F401
from tests.studies.lab import plan
from tests.studies.test_export import eventful
from tests.studies.test_runner import virtual

CODES = ["World events", "Player's deeds", "Répétitif", "-Other"]
SAID = {
    "It was the news, I think": "World events",
    '=HYPERLINK("x"); things\nI did': "Player's deeds",
    "Toujours la même chose ☹": "Répétitif",
    "12": "-Other",
    "What the town was up to": "World events",
}


def made():
    how = {"id": "how", "text": "How, then?", "type": "text", "codes": CODES}
    why = {"id": "why", "text": "Why?", "type": "text"}
    design = plan(survey=[{"name": "Quests", "questions": [how]}], rating=[why])
    tables = StudyTables(design, False, [], [], [])
    for n, text in enumerate(SAID):
        who = {"id": f"person{n}", "status": "completed", "condition": ["fancy", "control"][n % 2]}
        tables.participants.append(who)
        answer = {"participant": who["id"], "question": "how", "value": text, "sent": True}
        tables.responses.append(answer)
    for quest in ("q1", "q2"):
        rating = {"participant": "person0", "question": "why", "value": "Dull", "sent": True}
        tables.quest_ratings.append({**rating, "quest": quest})
    return tables


TABLES = made()


def blank(path, seed=0):
    write_sheet(TABLES, path, seed)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture
def coded(tmp_path):
    head, *rows = blank(tmp_path / "sheet.csv")
    return [head, *([*row[:5], SAID.get(row[3].lstrip("'"), "bored")] for row in rows)]


def saved(path, rows, encoding="utf-8-sig", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding, "replace"))
    return path


def recoded(rows, change):
    return [rows[0], *([*row[:5], change(row[5])] for row in rows[1:])]


def test_the_sheet_is_blind_shuffled_and_safe(tmp_path):
    head, *rows = sheet = blank(tmp_path / "a.csv")
    assert head == ["row", "question", "asked", "answer", "categories", "code"]
    assert [row[1] for row in rows] == ["how"] * 5 + ["why"] * 2
    assert len({row[0] for row in rows}) == 7 and {row[5] for row in rows} == {""}
    assert rows[0][4] == "1: World events | 2: Player's deeds | 3: Répétitif | 4: -Other"
    assert not re.search("person|fancy|control|q1", str(sheet))
    assert not any(cell.startswith("=") for row in rows for cell in row)
    other = blank(tmp_path / "b.csv", 1)
    assert blank(tmp_path / "c.csv") == sheet != other and sorted(sheet) == sorted(other)
    with pytest.raises(SetupError, match="already there"):
        write_sheet(TABLES, tmp_path / "a.csv")
    write_sheet(replace(TABLES, synthetic=True), tmp_path / "d.csv")
    assert "code,synthetic" in (tmp_path / "d.csv").read_text("utf-8")


FORMS = {
    "as it was": lambda rows: (rows, {}),
    "semicolons": lambda rows: ([["sep=", ""], *rows], {"delimiter": ";"}),
    "tabs, LF": lambda rows: (rows, {"delimiter": "\t", "lineterminator": "\n"}),
    "Windows-1252": lambda rows: (rows, {"encoding": "cp1252", "delimiter": ";"}),
    "Mac Roman": lambda rows: (rows, {"encoding": "mac_roman"}),
    "re-sorted": lambda rows: ([rows[0], *sorted(rows[1:], reverse=True)], {}),
    "columns": lambda rows: ([[row[5], "a note", row[0].upper()] for row in rows], {}),
    "title, gaps": lambda rows: ([["Mine"], [], *rows, [""] * 6, ["Total: 7"], *rows], {}),
    "case, spaces": lambda rows: (
        recoded(rows, lambda c: c.upper().replace(" ", " \xa0") + " "),
        {},
    ),
    "quotes": lambda rows: (
        recoded(rows, lambda c: "'" * (c[0] == "-") + c.replace("'", "\u2019")),
        {},
    ),
    "full stops": lambda rows: (recoded(rows, lambda c: c + "." * (c in CODES)), {}),
    "numbers": lambda rows: (recoded(rows, lambda c: CODES.index(c) + 1 if c in CODES else c), {}),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_comes_back_as_a_spreadsheet_saves_it(tmp_path, coded, form):
    rows, options = FORMS[form](coded)
    how, why = read_codes(TABLES, [saved(tmp_path / "a.csv", rows, **options)]).questions
    assert how.counts == dict(zip(CODES, [2, 1, 1, 1], strict=True)) and how.uncoded == 0
    assert [list(counts.values()) for counts in how.by_condition.values()] == [
        [0, 0, 0, 0],
        [2, 0, 1, 0],
        [0, 1, 0, 1],
    ]
    assert [(code.lower(), count) for code, count in why.counts.items()] == [("bored", 2)]


def test_a_workbook_goes_out_and_comes_back(tmp_path):
    write_sheet(TABLES, path := tmp_path / "sheet.xlsx")
    book = load_workbook(path)
    for row in list(book.active)[1:6]:
        assert row[3].data_type == "s"
        row[5].value = CODES.index(SAID[row[3].value]) + 1
    book.create_sheet("my notes", 0)
    book.save(path)
    how, why = read_codes(TABLES, [path]).questions
    assert (list(how.counts.values()), why.uncoded) == ([2, 1, 1, 1], 2)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(SetupError, match=r"sheet\.xlsx: cannot be read as a workbook"):
        read_codes(TABLES, [path])


def test_mistakes_name_the_file_the_row_and_the_cause(tmp_path, coded, monkeypatch):
    def refused(rows, **options):
        with pytest.raises(SetupError) as caught:
            read_codes(TABLES, [saved(tmp_path / "a.csv", rows, **options)])
        return str(caught.value).replace(f"{tmp_path}/", "")

    def last(column, value):
        return [*coded[:5], [*coded[5][:column], value, *coded[5][column + 1 :]]]

    assert refused(last(5, "Wrold")).startswith("a.csv, row 6: 'Wrold' is not a category of how")
    assert refused(last(0, "r000000000000")).startswith("a.csv, row 6: this study has no answer")
    assert "row 6: the code" in refused(last(0, ""))
    other = next(code for code in CODES if code != coded[1][5])
    assert "row 9: " + coded[1][0] in refused([*coded, [*coded[1][:5], other]])
    slipped = [[a[0], *b[1:]] for a, b in zip(coded[1:6], coded[2:6] + coded[1:2], strict=True)]
    assert "some of the columns sorted" in refused([coded[0], *slipped])
    assert "CSV UTF-8" in refused(last(5, "Ééé"), encoding="cp1252")
    assert "no row has the headings" in refused(coded[1:])
    assert "two columns" in refused([[*row, row[5]] for row in coded])
    assert "row 6: a cell is too long" in refused(last(3, "x" * 200_000))
    with pytest.raises(SetupError, match="given twice"):
        read_codes(TABLES, [tmp_path / "a.csv"] * 2)
    with pytest.raises(SetupError, match="No such file"):
        read_codes(TABLES, [tmp_path / "b.csv"])
    monkeypatch.setattr(coding_files, "MOST_ROWS", 5)
    assert "at most 5 rows" in refused(coded)


def named_by_coder(coded, *codes):
    """The two answers to `why`, for which coders name their own codes."""
    return [coded[0], *([*row[:5], code] for row, code in zip(coded[-2:], codes, strict=True))]


@pytest.mark.parametrize(
    "ours, theirs",
    [
        (("无聊", "太难了"), ("有趣", "很简单")),
        (("难", "A 难"), ("易", "A 易")),
        (("nudę", "zły"), ("nudą", "zży")),
    ],
)
def test_codes_that_became_question_marks_are_never_an_agreement(tmp_path, coded, ours, theirs):
    def read(encoding):
        sheets = {"a.csv": ours, "b.csv": theirs}.items()
        paths = [saved(tmp_path / n, named_by_coder(coded, *c), encoding) for n, c in sheets]
        return read_codes(TABLES, list(map(str, paths)))

    assert read("utf-8-sig").agreement.percent == 0
    with pytest.raises(SetupError, match=r"a\.csv, row 2: .* garbled.*\n.*row 3: .* garbled"):
        read("cp1252")


def test_a_coders_own_question_mark_is_told_from_a_lost_letter(tmp_path, coded):
    def read(*codes, encoding="utf-8-sig", before=()):
        path = saved(tmp_path / "b.csv", named_by_coder(coded, *codes), encoding)
        return read_codes(TABLES, [*before, path]).questions[1].counts

    assert read("?", "why me?") == {"?": 1, "why me?": 1}
    for damaged in ("??", "z?y"):
        with pytest.raises(SetupError, match="garbled"):
            read(damaged, "dull")
    with pytest.raises(SetupError, match="spreadsheet's error"):
        read("#NAME?", "dull")
    first = saved(tmp_path / "a.csv", named_by_coder(coded, "côte", "dull"))
    with pytest.raises(SetupError, match=r"b\.csv, row 2: .* garbled"):
        read("cète", "dull", encoding="cp1252", before=[first])


def test_a_lost_quote_does_not_swallow_the_rows_below(tmp_path, coded):
    lines = ["row,code,note", f'{coded[1][0]},1,"unsure', f"{coded[2][0]},1,"]
    (path := tmp_path / "a.csv").write_text("\n".join(lines))
    with pytest.raises(SetupError, match=r"row 2: .*quote"):
        read_codes(TABLES, [path])


def test_two_coders_blanks_and_a_withdrawal(tmp_path, coded):
    second = recoded(coded, lambda code: {"Répétitif": "-Other", "-Other": " "}.get(code, code))
    paths = [saved(tmp_path / "a.csv", coded), saved(tmp_path / "b.csv", second)]
    later = made()
    later.participants[0]["status"] = "withdrawn"
    del later.responses[0], later.quest_ratings[:]
    coding = read_codes(later, paths)
    how = coding.questions[0]
    assert (coding.withdrawn, how.answers, how.disputed, how.uncoded) == (3, 4, 1, 0)
    assert list(how.counts.values()) == [1, 1, 0, 1]
    assert [list(counts.values()) for counts in how.by_coder] == [[1, 1, 1, 1], [1, 1, 0, 1]]
    [differ] = coding.disagreements
    assert (differ.answer[:8], differ.codes) == ("Toujours", ["Répétitif", "-Other"])
    assert (how.agreement.pairs, how.agreement.kappa) == (3, pytest.approx(4 / 7))


def test_kappa_against_a_worked_case():
    """35 of 50 agree. Chance is 0.5 * 0.6 + 0.5 * 0.4 = 0.5, so kappa is 0.2 / 0.5.

    Wilson's interval for 35 of 50 is (36.921 ± 6.636) / 53.841, or 0.5625 to 0.8090.
    """
    pairs = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    found = agreement(pairs)
    assert (found.pairs, found.percent) == (50, pytest.approx(70))
    assert (found.kappa, found.low, found.high) == pytest.approx((0.4, 0.125, 0.618), abs=1e-3)
    few = agreement([("y", "y"), ("n", "n")])
    assert few.kappa == 1 and few.low < 0
    # Two questions' different categories are no sign of skill.
    assert agreement([("y", "y")] * 3, [("a", "a")] * 3).kappa is None
    assert agreement([]) is None


def test_the_interval_covers_a_known_kappa():
    """The second coder copies the first 60% of the time, and else guesses, so kappa is 0.6."""
    random, covered = Random(1), 0
    for _ in range(200):
        first, guesses = (random.choices("abcd", [5, 3, 1, 1], k=40) for _ in range(2))
        both = zip(first, guesses, strict=True)
        found = agreement([(a, a if random.random() < 0.6 else b) for a, b in both])
        covered += found.low <= 0.6 <= found.high
    assert 180 <= covered <= 198


@virtual
async def test_the_manuals_commands(lab, repository, monkeypatch, command):  # noqa: F811
    ada, _ = await eventful(lab)
    monkeypatch.chdir(lab.folder)
    (lab.folder / "study-data").symlink_to(lab.folder)
    (lab.folder / "prolific.csv").write_text(ada.id)
    guide = (repository / "docs/guides/analyse-a-study.md").read_text("utf-8")
    # Reports are slow to draw, and have tests of their own.
    for line in re.findall(r"(?m)^overheard (?!report)(.*)", guide):
        result = command(*shlex.split(line, comments=True))
        assert result.status == 0, line
        if "sheet.csv" in line:
            sheet = (lab.folder / "sheet.csv").read_bytes().rstrip()
            (lab.folder / "first.csv").write_bytes(sheet + b"sums")
            (lab.folder / "second.csv").write_bytes(sheet + b"\x1b[31mred")
    printed = command("study", "codes", ".", "first.csv", "second.csv").out
    assert "0% agreement on 1;" in printed and "more: sums / " in printed and "\x1b" not in printed
    lab.runner.withdraw(ada)
    await lab.wait(1)
    assert json.loads(command("study", "codes", ".", "first.csv", "--json").out)["withdrawn"] == 1
    assert "nothing to code" in command("study", "sheet", ".", "--out", "new.csv").status
