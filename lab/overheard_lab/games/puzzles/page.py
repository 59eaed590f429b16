"""One HTML page about a puzzle. It asks nothing of the network."""

from overheard_client.text.plurals import counted
from overheard_lab.games.puzzles import charts, pictures, wording
from overheard_lab.games.puzzles.analysis import Analysis
from overheard_lab.games.puzzles.moves import steps
from overheard_lab.games.puzzles.sweeps import Sweeps
from overheard_lab.report import templates
from overheard_lab.report.charts import style
from overheard_minigames.populations import Populations

MOST_STEPS = 12


def render(study: Sweeps, analyses: list[Analysis], populations: Populations, seed: int) -> str:
    subject = study.subject
    with style():
        drawn = {"histogram": charts.histogram(subject)}
        if subject.top > 0:
            drawn["heat"] = charts.heat_map(study)
            drawn["populations"] = charts.populations(study)
            if study.awareness:
                drawn["awareness"] = charts.awareness(study)
        if study.systems:
            drawn["separation"] = charts.separation(study)
            drawn["range"] = charts.expressive_range(study)
    pages = templates(__package__)
    pages.filters.update(counted=counted, two="{:.2f}".format)
    return pages.get_template("puzzle.html").render(
        study=study,
        subject=subject,
        summary=subject.summary,
        analyses=analyses,
        populations=populations,
        steps=steps(subject.puzzle, subject.best.moves[:MOST_STEPS]),
        board=pictures.board,
        wording=wording,
        charts=drawn,
        seed=seed,
    )
