"""A tournament's tables as text, for the terminal and the page alike."""

from typing import Any

from overheard_lab.games.vgdl.ranking import GOALS, Column
from overheard_lab.output.text_tables import aligned


def cell(column: Column, value: float | None) -> str:
    return "-" if value is None else f"{value:.{2 if column.percent else 3}f}"


def heading(heuristic: str, table: dict[str, Any]) -> str:
    title = GOALS[table["goal"]].title
    if heuristic in GOALS:
        return f"{title} ({heuristic})"
    return f"{heuristic}, judged on {title.lower()}"


def rows(table: dict[str, Any]) -> list[list[tuple[str, str]]]:
    """The titles, then each controller. A cell is our figure, and the reference's or nothing."""
    columns, theirs = GOALS[table["goal"]].columns, table["reference"]
    found = [[(title, "") for title in ("Controller", "F1 points", *(c.title for c in columns))]]
    for controller, ours in table["standings"].items():
        other = theirs[controller] if theirs else None
        row = [(controller, ""), (str(ours["points"]), str(other["points"]) if other else "")]
        for column in columns:
            text = cell(column, ours[column.measure])
            overall = table["overall"].get(column.measure)
            if overall and (error := overall[controller]["standard_error"]) is not None:
                text += f" ±{error:.1f}"
            row.append((text, cell(column, other[column.measure]) if other else ""))
        found.append(row)
    return found


def lines(table: dict[str, Any]) -> list[str]:
    return list(aligned([[f"{a} ({b})" if b else a for a, b in row] for row in rows(table)]))
