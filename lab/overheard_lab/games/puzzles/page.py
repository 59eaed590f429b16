"""One HTML page about a puzzle. It asks nothing of the network."""

from overheard_lab.games.puzzles import charts, pictures, wording
from overheard_lab.games.puzzles.analysis import Analysis
from overheard_lab.games.puzzles.moves import played_moves
from overheard_lab.games.puzzles.sweeps import Sweeps
from overheard_lab.output.charts import style
from overheard_lab.output.html_page import template
from overheard_minigames.populations import Populations

MOST_MOVES = 12


def render(sweeps: Sweeps, analyses: list[Analysis], populations: Populations, seed: int) -> str:
    subject = sweeps.subject
    with style():
        drawn = {"histogram": charts.histogram(subject)}
        if subject.top > 0:
            drawn["heat"] = charts.heat_map(sweeps)
            drawn["populations"] = charts.populations(sweeps)
            if sweeps.awareness:
                drawn["awareness"] = charts.awareness(sweeps)
        if sweeps.systems:
            drawn["separation"] = charts.separation(sweeps)
            drawn["range"] = charts.expressive_range(sweeps)
    return template(__package__, "puzzle.html", two="{:.2f}".format).render(
        sweeps=sweeps,
        subject=subject,
        summary=subject.summary,
        analyses=analyses,
        populations=populations,
        played_moves=played_moves(subject.puzzle, subject.best.moves[:MOST_MOVES]),
        board=pictures.board,
        wording=wording,
        charts=drawn,
        seed=seed,
    )
