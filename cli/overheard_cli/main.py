"""The commands, and the line that a mistake ends in."""

import sys
from io import TextIOWrapper

import typer

from overheard_cli import (
    admin,
    analysis,
    authoring,
    clustering,
    common,
    fitting,
    fleet,
    hosting,
    load,
    logs,
    playing,
    playtesting,
    puzzles,
    racing,
    replaying,
    research,
    study,
    vgdl,
)

app = typer.Typer(
    help="Multiplayer worlds in which knowledge is the currency.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    hosting.play,
    hosting.serve,
    fleet.bots,
    fleet.chart,
    playing.connect,
    research.simulate,
    analysis.export,
    analysis.audit,
    analysis.why,
    analysis.report,
    racing.race,
    replaying.replay,
    authoring.new,
    authoring.check,
    playtesting.playtest,
    hosting.backup,
    clustering.move,
    admin.admin,
    load.load,
):
    app.command()(command)
app.add_typer(study.study, name="study")
app.add_typer(authoring.scenario, name="scenario")
puzzles.puzzle.command()(fitting.fit)
puzzles.puzzle.command()(fitting.record)
app.add_typer(puzzles.puzzle, name="puzzle")
app.add_typer(vgdl.vgdl, name="vgdl")


def main() -> None:
    # A letter that the output's encoding lacks prints as "?". JSON escapes all but ASCII.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logs.start_logging()
    if sys.stderr.isatty():
        from overheard_lab.games.compile_notice import notice

        notice.arm()
    try:
        app(prog_name="overheard")
    except Exception as error:
        from overheard_client import Refused
        from overheard_minigames import GameError
        from overheard_scenarios import ScenarioError
        from overheard_server.errors import SetupError

        mistakes = common.Mistake, SetupError, ScenarioError, GameError, Refused, ConnectionError
        if isinstance(error, mistakes):
            sys.exit(str(error))
        raise
