"""An HTML page on a tournament, and one on a level. They ask nothing of the network."""

from pathlib import Path
from typing import Any

from overheard_lab.games.vgdl import charts, tables, wording
from overheard_lab.games.vgdl.ranking import GOALS
from overheard_lab.report import templates
from overheard_lab.report.charts import style


def tournament(results: dict[str, Any]) -> str:
    every = results["tables"]
    with style():
        plots = {
            heuristic: (charts.points(table), charts.by_game(table, results["means"][heuristic]))
            for heuristic, table in every.items()
        }
        trade = charts.trade_off(every)
    page = templates(__package__).get_template("tournament.html")
    return page.render(
        results=results, plots=plots, trade=trade, goals=GOALS, tables=tables, wording=wording
    )


def evaluation(report: dict[str, Any]) -> str:
    with style():
        ground = charts.ground(report)
    page = templates(__package__).get_template("evaluation.html")
    name = Path(report["level"]).stem
    return page.render(report=report, name=name, ground=ground, goals=GOALS, wording=wording)
