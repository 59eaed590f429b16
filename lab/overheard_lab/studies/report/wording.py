"""What a study found, in a sentence, and its numbers as they are printed."""

from collections.abc import Mapping, Sequence
from typing import Any

from overheard_client.text.plurals import counted
from overheard_lab.studies.report.effects import CLEAR

_NAMED = 3

Data = Mapping[str, Any]


def finding(found: Data) -> str:
    """The sentence that the report opens with."""
    compared, counts = found["effects"], found["flow"]
    if not counts["entered"]["all"]:
        return "Nobody has entered this study yet."
    if not counts["analysed"]["all"]:
        return "There is nobody to analyse yet."
    if not compared["questions"]:
        people = counted(counts["analysed"]["all"], "person", "people")
        return f"This report describes {people}, and compares no conditions."
    main = comparisons(compared, primary=bool(compared["primary"]))
    words = _one(*main[0]) if len(main) == 1 else _several(main, compared)
    if not compared["primary"]:
        words += " The study named no primary comparison, so this is exploratory."
    if found["attention"]["findings_changed"]:
        other = "excluding" if found["attention"]["kept"] else "keeping"
        words += f" The result changes on {other} those who failed an attention check."
    if counts["running"]:
        words += " The study is still running."
    return words


def comparisons(compared: Data, *, primary: bool) -> list[tuple[Data, Data]]:
    """Each with its question."""
    every = ((q, row) for q in compared["questions"] for row in q["comparisons"])
    return [(question, row) for question, row in every if row["primary"] == primary]


def _one(question: Data, row: Data) -> str:
    first, second, asked = row["condition"], row["against"], _quoted(question)
    if row["verdict"] == "no answers":
        return f"There are no answers by which to compare {first} with {second} on {asked}."
    scores = question["scores"]
    scale = f" on a scale from {scores[0]} to {scores[-1]}" if scores else ""
    means = "{:,.2f} against {:,.2f}".format(*row["means"])
    size = f"{counted(sum(row['people']), 'person', 'people')} in {sum(row['worlds']):,} worlds"
    if row["verdict"] == "too few worlds":
        return f"There are too few worlds to tell {first} from {second} on {asked} ({size})."
    said = f"There was no clear difference between the {first} and {second} conditions on {asked}"
    if row["verdict"] in CLEAR:
        said = f"People in the {first} condition gave {row['verdict']} answers to {asked}"
        said += f" than those in {second}"
    return f"{said}: {means}{scale} (difference within blocks {estimate(row)}; {size})."


def _several(main: list[tuple[Data, Data]], compared: Data) -> str:
    if compared["out_of_reach"] == len(main):
        return "There are too few worlds to tell the conditions apart."
    clear = sorted((each for each in main if each[1]["verdict"] in CLEAR), key=lambda e: e[1]["p"])
    if not clear:
        return f"None of the {len(main)} comparisons showed a clear difference between conditions."
    named = [clause(question, row) for question, row in clear[:_NAMED]]
    if len(clear) > _NAMED:
        named.append(f"and {len(clear) - _NAMED} more")
    return f"{len(clear)} of {len(main)} comparisons showed a difference: {'; '.join(named)}."


def clause(question: Data, row: Data) -> str:
    return f"{row['condition']} was {row['verdict']} than {row['against']} on {_quoted(question)}"


def estimate(row: Data) -> str:
    ends = row["interval"]
    limits = f", 95% interval {signed(ends[0])} to {signed(ends[1])}" if ends else ""
    p = "p < 0.001" if row["p"] < 0.001 else f"p = {p_value(row['p'])}"
    return f"{signed(row['difference'])}{limits}, {p}"


def _quoted(question: Data) -> str:
    return f"\u201c{question['text'].removesuffix('.')}\u201d"


def signed(value: float) -> str:
    return f"{value:+,.2f}".replace("-", "\N{MINUS SIGN}")


def interval(ends: Sequence[float] | None) -> str:
    return f"[{signed(ends[0])}, {signed(ends[1])}]" if ends else "[no limits]"


def p_value(p: float | None) -> str:
    """One just above the level must not be rounded down to it."""
    if p is None:
        return ""
    return "<0.001" if p < 0.001 else f"{p:.4f}" if 0.05 < p < 0.0505 else f"{p:.3f}"


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 1):g}"
