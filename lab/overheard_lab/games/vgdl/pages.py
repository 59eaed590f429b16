"""An HTML page on a tournament, and one on a level. They ask nothing of the network."""

from pathlib import Path
from typing import Any

from overheard_lab.games.vgdl import charts, wording
from overheard_lab.games.vgdl.ranking import GOALS
from overheard_lab.output.charts import style
from overheard_lab.output.html_page import template


def tournament(results: dict[str, Any]) -> str:
    every = results["tables"]
    with style():
        plots = {
            heuristic: (charts.points(table), charts.by_game(table, results["means"][heuristic]))
            for heuristic, table in every.items()
        }
        trade = charts.trade_off(every)
    page = template(__package__, "tournament.html")
    return page.render(results=results, plots=plots, trade=trade, goals=GOALS, wording=wording)


def evaluation(report: dict[str, Any]) -> str:
    with style():
        reach_map = charts.reach_map(report)
    page = template(__package__, "evaluation.html")
    name = Path(report["level"]).stem
    return page.render(report=report, name=name, reach_map=reach_map, goals=GOALS, wording=wording)
