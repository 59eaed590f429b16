"""`overheard study codes`: count coded answers, and measure agreement."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import study_tables
from overheard_cli.printing import show_result

if TYPE_CHECKING:
    from overheard_lab.studies.coding import Agreement, CodedQuestion, Coding


def codes(
    data: opt.Stored,
    first: Annotated[Path, typer.Argument(metavar="SHEET", help="A coder's sheet.")],
    second: Annotated[
        Path | None,
        typer.Argument(metavar="SHEET", help="A second coder's, to measure agreement."),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Count coded free answers, and measure the agreement between two coders."""
    from overheard_lab.studies.coding import read_codes

    coding = read_codes(study_tables(data), [first, second] if second else [first])
    show_result(as_json, asdict(coding), _lines(coding))


def _lines(coding: "Coding") -> Iterator[str]:
    if coding.synthetic:
        yield from ("SYNTHETIC: bots gave these answers, in a rehearsal.", "")
    for question in coding.questions:
        yield from _question(question)
        yield ""
    if coding.disagreements:
        yield f"Disagreements ({' / '.join(coding.coders)}), which the counts leave out:"
        for each in coding.disagreements:
            yield f"  {each.row}  {each.question}: {' / '.join(each.codes)}"
            yield f'    "{shorten(each.answer, 200, placeholder=" ...")}"'
        yield ""
    if coding.agreement:
        yield f"All questions: {_agreement_text(coding.agreement)}"
    elif len(coding.coders) == 2:
        yield "No answer has a code in both sheets, so there is no agreement to measure."
    else:
        yield "Give a second coder's sheet as well, to measure agreement."
    if coding.withdrawn:
        yield (
            f"Dropped, as their authors have since withdrawn: {coding.withdrawn:,}. "
            "Their words are still in the sheets: delete those rows."
        )


def _question(question: "CodedQuestion") -> Iterator[str]:
    yield f"{question.question}: {question.text}"
    if any(question.counts.values()):
        columns = [("all", question.counts), *question.by_condition.items()]
        width = max(map(len, question.counts))
        yield f"  {'':{width}}" + "".join(f"  {name:>5}" for name, _ in columns)
        for code in question.counts:
            cells = (f"  {counts[code]:>{max(len(name), 5)}}" for name, counts in columns)
            yield f"  {code:{width}}" + "".join(cells)
    rest = {"Answers": question.answers, "Uncoded": question.uncoded, "Disputed": question.disputed}
    yield "  " + (" ".join(f"{name}: {n:,}." for name, n in rest.items() if n) or "No answers.")
    if question.agreement:
        yield f"  {_agreement_text(question.agreement)}"


def _agreement_text(found: "Agreement") -> str:
    share = f"{found.percent:.0f}% agreement on {found.pairs:,}"
    if found.kappa is None:
        return f"{share}; no kappa, as both used only one category."
    return f"{share}; kappa {found.kappa:.2f} (95% interval {found.low:.2f} to {found.high:.2f})."
