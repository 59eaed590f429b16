"""Free answers as a sheet for coding. Nothing in it tells who answered, or in which condition."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import IO

from overheard_lab.output.spreadsheets import csv_cell, text_cell
from overheard_lab.studies.tables import StudyTables
from overheard_scenarios.studies.model import Question, Study
from overheard_server.errors import SetupError

_WIDTHS = {"row": 22, "question": 18, "asked": 36, "answer": 60, "categories": 30, "code": 26}


@dataclass(frozen=True)
class FreeAnswer:
    """`row` is its name on a sheet."""

    row: str
    question: Question
    condition: str
    text: str


def free_questions(study: Study) -> list[Question]:
    return [q for q in (*study.questions, *study.rating) if q.type == "text" and q.expect is None]


def _digest(size: int, *parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=size).hexdigest()


def row_stem(participant: str, question: str) -> str:
    """It can still be worked out after a withdrawal. The letter keeps Excel from reading a number.

    A rating's row adds a dash and more, for the quest.
    """
    return "r" + _digest(6, participant, question)


def free_answers(tables: StudyTables) -> dict[str, FreeAnswer]:
    """By row, each with its question as it was shown."""
    questions = {question.id: question for question in free_questions(tables.plan.shown)}
    conditions = {row["id"]: row["condition"] for row in tables.participants}
    found = {}
    for row in (*tables.responses, *tables.quest_ratings):
        if question := questions.get(row["question"]):
            id = row_stem(row["participant"], question.id)
            id += f"-{_digest(3, row['quest'])}" if "quest" in row else ""
            found[id] = FreeAnswer(id, question, conditions[row["participant"]], row["value"])
    return found


def numbered(question: Question) -> dict[str, str]:
    """The numbers that a coder may type for categories, unless a category is itself a number."""
    if any(code.strip().isdigit() for code in question.codes):
        return {}
    return {str(number): code for number, code in enumerate(question.codes, 1)}


def write_sheet(tables: StudyTables, out: Path, seed: int = 0) -> int:
    """CSV, or a workbook if `out` ends in .xlsx. It returns the number of answers.

    Each question's answers stand together, in an order that only the seed decides.
    """
    place = {question.id: n for n, question in enumerate(free_questions(tables.plan.study))}
    answers = sorted(
        free_answers(tables).values(),
        key=lambda answer: (place[answer.question.id], _digest(8, seed, answer.row)),
    )
    if not answers:
        cause = "Nobody has sent a free answer yet" if place else "The study has no text question"
        raise SetupError(f"{cause}, so there is nothing to code.")
    try:
        if out.suffix.lower() == ".xlsx":
            with out.open("xb") as book:
                _write_workbook(book, answers, tables.synthetic)
        else:
            with out.open("x", encoding="utf-8-sig", newline="") as file:
                rows = _rows(answers, tables.synthetic, " | ")
                csv.writer(file).writerows(map(csv_cell, row) for row in rows)
    except FileExistsError:
        raise SetupError(
            f"{out} is already there, and may hold codes. Give another --out."
        ) from None
    except OSError as error:
        raise SetupError(f"Cannot write {out} ({error.strerror}).") from None
    return len(answers)


def _rows(answers: list[FreeAnswer], synthetic: bool, between: str) -> Iterator[list[str]]:
    yield [*_WIDTHS, "synthetic"] if synthetic else [*_WIDTHS]
    for answer in answers:
        question = answer.question
        listed = [f"{n}: {code}" for n, code in numbered(question).items()] or question.codes
        categories = between.join(listed) or "(name your own)"
        row = [answer.row, question.id, question.text, answer.text, categories, ""]
        yield [*row, "true"] if synthetic else row


def _write_workbook(file: IO[bytes], answers: list[FreeAnswer], synthetic: bool) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook(write_only=True)
    sheet = book.create_sheet("answers")
    sheet.freeze_panes = "A2"
    for letter, width in zip("ABCDEF", _WIDTHS.values(), strict=True):
        sheet.column_dimensions[letter].width = width
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for number, row in enumerate(_rows(answers, synthetic, "\n")):
        cells = [text_cell(sheet, text) for text in row]
        for each in cells:
            each.alignment = wrapped
            if number == 0:
                each.font = bold
        sheet.append(cells)
    book.save(file)
