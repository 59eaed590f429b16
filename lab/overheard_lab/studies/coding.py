"""Coded free answers: counts by category and condition, and agreement between two coders."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scipy.stats import binomtest

from overheard_lab.studies.coding_files import SheetRow, read_coded_rows
from overheard_lab.studies.coding_sheet import (
    FreeAnswer,
    free_answers,
    free_questions,
    numbered,
    row_stem,
)
from overheard_lab.studies.tables import StudyTables
from overheard_scenarios.studies.model import Question
from overheard_server.errors import SetupError

_MISTAKES_SHOWN = 10
# What a spreadsheet shows for a cell that it took for a formula, such as "-dull".
_FORMULA_ERROR = re.compile(r"#(NAME\?|N/A|ERROR!|VALUE!|REF!|NUM!|NULL!|DIV/0!|SPILL!)|Err:\d+")


@dataclass(frozen=True)
class Agreement:
    """Over the `pairs` of answers that both coded, with Cohen's kappa and its 95% interval.

    Kappa is None when both used one and the same category throughout.
    """

    pairs: int
    percent: float
    kappa: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class CodedQuestion:
    """`counts` and `by_condition` have every category, and leave out the `disputed` answers.

    `answers` is the sum of the counts, `disputed` and `uncoded`. `by_coder` has each coder's own.
    """

    question: str
    text: str
    answers: int
    uncoded: int
    disputed: int
    counts: dict[str, int]
    by_condition: dict[str, dict[str, int]]
    by_coder: list[dict[str, int]]
    agreement: Agreement | None


@dataclass(frozen=True)
class Disagreement:
    row: str
    question: str
    answer: str
    codes: list[str]


@dataclass(frozen=True)
class Coding:
    """`coders` are the files' names, and `withdrawn` counts the answers dropped from them."""

    synthetic: bool
    coders: list[str]
    questions: list[CodedQuestion]
    agreement: Agreement | None
    disagreements: list[Disagreement]
    withdrawn: int


def agreement(*questions: Sequence[tuple[str, str]]) -> Agreement | None:
    """Of each question's pairs of codes. Chance is reckoned within a question, and then pooled.

    The interval is Wilson's for the share agreed, put on kappa's scale. Unlike one from kappa's
    standard error, it keeps some width when a few answers are all agreed.
    """
    pairs = sum(map(len, questions))
    if not pairs:
        return None
    agreed, by_chance = 0, 0.0
    for coded in filter(None, questions):
        first, second = (Counter(codes) for codes in zip(*coded, strict=True))
        agreed += sum(a == b for a, b in coded)
        by_chance += sum(count * second[code] for code, count in first.items()) / len(coded)
    share, chance = agreed / pairs, by_chance / pairs
    if chance == 1:
        return Agreement(pairs, 100 * share, None, None, None)
    interval = binomtest(agreed, pairs).proportion_ci(method="wilson")
    shares = (share, float(interval.low), float(interval.high))
    return Agreement(pairs, 100 * share, *(max((p - chance) / (1 - chance), -1.0) for p in shares))


def read_codes(tables: StudyTables, paths: Sequence[str | Path]) -> Coding:
    """From one or two coders' sheets. A mistake in one raises SetupError."""
    if not 1 <= len(paths) <= 2:
        raise SetupError("Give one coder's sheet, or two.")
    files = list(map(Path, paths))
    if len({file.resolve() for file in files}) < len(files):
        raise SetupError(f"{paths[0]} is given twice. Agreement needs two coders' sheets.")
    reader = _Reader(tables)
    coders = [reader.read(file) for file in files]
    questions, pairs, disagreements = [], [], []
    for question in free_questions(tables.plan.study):
        answers = [a for a in reader.answers.values() if a.question.id == question.id]
        given = {a.row: [codes[a.row] for codes in coders if a.row in codes] for a in answers}
        pairs.append([(codes[0], codes[1]) for codes in given.values() if len(codes) == 2])
        disputed = [a for a in answers if len(set(given[a.row])) == 2]
        disagreements += [Disagreement(a.row, question.id, a.text, given[a.row]) for a in disputed]
        settled = [(a.condition, given[a.row][0]) for a in answers if len(set(given[a.row])) == 1]
        categories = list(reader.categories[question.id].values())
        questions.append(
            CodedQuestion(
                question=question.id,
                text=question.text,
                answers=len(answers),
                uncoded=len(answers) - len(disputed) - len(settled),
                disputed=len(disputed),
                counts=_tally(categories, [code for _, code in settled]),
                by_condition={
                    condition: _tally(categories, [code for c, code in settled if c == condition])
                    for condition in tables.plan.study.conditions
                },
                by_coder=[_tally(categories, [c.get(row) for row in given]) for c in coders],
                agreement=agreement(pairs[-1]),
            )
        )
    # In the order of arrival, they would show a coder who shared a world.
    place = {question.question: n for n, question in enumerate(questions)}
    disagreements.sort(key=lambda each: (place[each.question], each.row))
    names = [file.name for file in files]
    overall = agreement(*pairs)
    return Coding(tables.synthetic, names, questions, overall, disagreements, len(reader.dropped))


def _tally(categories: list[str], codes: Sequence[str | None]) -> dict[str, int]:
    counts = Counter(codes)
    return {category: counts[category] for category in categories}


def _folded(text: str) -> str:
    """Without accidents: case, spacing, curled quotes, a full stop, the guard of a formula."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return " ".join(text.split()).lstrip("'").removesuffix(".")


def _ascii(text: str) -> str:
    """What every code page leaves as it is."""
    return re.sub(r"[^A-Za-z0-9]", "", unicodedata.normalize("NFC", text)).lower()


def _is_garbled(entry: SheetRow) -> bool:
    """Excel's plain CSV has "?" for each letter that the local code page lacks.

    Those stay when the file is saved again in another format, so there only a question mark
    that ends a word is taken to be the coder's own.
    """
    lost = r"\ufffd|\?[?\w]" if entry.lossless else r"\ufffd|\?"
    return bool(re.search(lost, entry.code))


class _BadRow(Exception):
    pass


class _Reader:
    def __init__(self, tables: StudyTables) -> None:
        questions = free_questions(tables.plan.study)
        self.answers = free_answers(tables)
        # By question and folded name. A question without categories takes those that coders name.
        self.categories = {q.id: {_folded(code): code for code in q.codes} for q in questions}
        self.dropped: set[str] = set()
        gone = [row["id"] for row in tables.participants if row["status"] == "withdrawn"]
        self._withdrawn = {row_stem(id, question.id) for id in gone for question in questions}
        self._rows_by_text: defaultdict[str, set[str]] = defaultdict(set)
        for answer in self.answers.values():
            self._rows_by_text[_folded(answer.text)].add(answer.row)

    def read(self, path: Path) -> dict[str, str]:
        """Each coded row's category."""
        codes, mistakes = dict[str, str](), []
        for entry in read_coded_rows(path):
            try:
                self._take(entry, codes)
            except _BadRow as cause:
                mistakes.append(f"{path}, row {entry.number}: {cause}")
            if len(mistakes) > _MISTAKES_SHOWN:
                mistakes[-1] = "There are more mistakes below these."
                break
        if mistakes:
            raise SetupError("\n".join(mistakes))
        return codes

    def _take(self, entry: SheetRow, codes: dict[str, str]) -> None:
        if entry.row.partition("-")[0] in self._withdrawn:
            self.dropped.add(entry.row)
            return
        answer = self.answers.get(entry.row)
        if not entry.row:
            raise _BadRow(f"the code {entry.code[:60]!r} has nothing in `row` to say whose it is.")
        if answer is None and (entry.code or re.fullmatch(r"r[0-9a-f-]{12,}", entry.row)):
            raise _BadRow(f"this study has no answer {entry.row[:60]!r}. Is it another's sheet?")
        if answer is None or not entry.code:
            return
        self._check_text(entry, answer)
        code = self._category(answer.question, entry)
        if codes.setdefault(answer.row, code) != code:
            raise _BadRow(f"{answer.row} is also further up, with the code {codes[answer.row]!r}.")

    def _check_text(self, entry: SheetRow, answer: FreeAnswer) -> None:
        """A spreadsheet may alter an answer, but does not turn it into somebody else's."""
        rows = self._rows_by_text.get(text := _folded(entry.answer))
        if rows and answer.row not in rows and re.search(r"[a-z] [a-z]", text):
            raise _BadRow(
                f"its answer is not that of {answer.row}. Were only some of the columns sorted?"
            )

    def _category(self, question: Question, entry: SheetRow) -> str:
        typed, known, key = entry.code, self.categories[question.id], _folded(entry.code)
        # As the sheet lists them, or just the number.
        listed = {_folded(f"{n}: {code}"): code for n, code in numbered(question).items()}
        code = known.get(key) or listed.get(key) or numbered(question).get(key)
        if code and question.codes:
            return code
        if _FORMULA_ERROR.fullmatch(typed):
            raise _BadRow(f"{typed} is a spreadsheet's error. Type the code with ' in front.")
        if _is_garbled(entry):
            # Only a study's own list is complete. Among coders' names, a match could be chance.
            accented = (code for code in question.codes if not code.isascii())
            alike = [code for code in accented if _ascii(code) == _ascii(typed) != ""]
            if len(alike) != 1:
                raise _BadRow(
                    f"the code {typed[:60]!r} looks garbled, as by saving in plain CSV. "
                    "Check it, and save the sheet as CSV UTF-8 or .xlsx."
                )
            return alike[0]
        if not question.codes:
            return known.setdefault(key, " ".join(typed.split()))
        choices = ", ".join(map(repr, question.codes))
        raise _BadRow(f"{typed[:60]!r} is not a category of {question.id}. Give one of {choices}.")
