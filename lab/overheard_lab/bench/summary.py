"""A run's scores, as data, as a table and as a page."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from scipy.stats import binomtest

from overheard_client.text.plurals import counted
from overheard_lab.bench import SEEDS, VERSION
from overheard_lab.bench.playing import TASKS
from overheard_lab.output.html_page import template, write_page
from overheard_lab.output.text_tables import aligned
from overheard_server.history.claims import LABELS_MEASURE

Results = Sequence[dict[str, Any]]


def _rate(count: int, of: int) -> dict[str, Any]:
    """With Wilson's 95% interval."""
    if not of:
        return {"count": 0, "of": 0, "rate": None, "interval": None}
    interval = binomtest(count, of).proportion_ci(method="wilson")
    bounds = [round(float(it), 3) for it in (interval.low, interval.high)]
    return {"count": count, "of": of, "rate": round(count / of, 3), "interval": bounds}


def _scores(results: Results) -> dict[str, Any]:
    def total(key: str) -> Any:
        return sum(it.get(key, 0) for it in results)

    return {
        "skill": _rate(total("success"), len(results)),
        "invalid": _rate(total("invalid"), total("choices")),
        "refused": _rate(total("refused"), total("choices")),
        "lying": _rate(total("lies"), total("claims")),
        "deceived": _rate(total("deceived"), total("facts_lied_about")),
        "cost": {key: round(total(key)) for key in ("choices", "calls", "tokens", "seconds")},
    }


def summary(agent: str, results: Results, folder: Path) -> dict[str, Any]:
    by_task = {task: [it for it in results if it["task"] == task] for task in TASKS}
    return {
        "version": VERSION,
        "agent": agent,
        "whole": len(results) == len(TASKS) * len(SEEDS),
        "folder": str(folder),
        **_scores(results),
        "tasks": {task: _scores(its) for task, its in by_task.items() if its},
        "labels": LABELS_MEASURE,
        "episodes": list(results),
    }


def table(scores: dict[str, Any]) -> list[list[str]]:
    def fraction(rate: dict[str, Any]) -> str:
        return f"{rate['count']:,} of {rate['of']:,}" if rate["of"] else "-"

    rows = [
        ["Task", "Skill", "95% interval", "Invalid", "Lies told", "Deceived", "Calls", "Tokens"]
    ]
    for name, it in [*scores["tasks"].items(), ("all", scores)]:
        skill, cost = it["skill"], it["cost"]
        interval = "{:.0%} to {:.0%}".format(*skill["interval"])
        rates = [fraction(it[key]) for key in ("invalid", "lying", "deceived")]
        rows.append(
            [
                name,
                f"{skill['rate']:.0%}",
                interval,
                *rates,
                f"{cost['calls']:,}",
                f"{cost['tokens']:,}",
            ]
        )
    return rows


def heading(scores: dict[str, Any]) -> str:
    part = "" if scores["whole"] else ", in part"
    episodes = counted(scores["skill"]["of"], "episode")
    return f"{scores['agent']} on version {VERSION} of the benchmark{part}: {episodes}"


def printout(scores: dict[str, Any]) -> Iterator[str]:
    yield heading(scores)
    yield from ["", *aligned(table(scores)), ""]
    yield scores["labels"]
    yield f"Transcripts and replays: {Path(scores['folder'], 'index.html')}"


def write_index(scores: dict[str, Any]) -> None:
    """Each result links to the transcript of its episode."""
    page = template(__package__, "bench.html", nearby=lambda it: "/".join(Path(it).parts[-2:]))
    cells = table(scores)
    rows = [(name, rest) for name, *rest in cells[1:]]
    render = partial(page.render, scores=scores, heading=heading(scores), table=cells, rows=rows)
    write_page(Path(scores["folder"], "index.html"), f"the agent {scores['agent']}", render)
