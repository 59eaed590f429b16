"""The table of commands, and the entry point, which prints a mistake as one line."""

import sys
from collections.abc import Callable
from io import TextIOWrapper

import typer

from overheard_cli import logs
from overheard_cli.commands import (
    admin,
    audit,
    backup,
    bench,
    bots,
    chart,
    check,
    connect,
    export,
    load,
    map,
    mcp,
    move,
    new,
    play,
    playtest,
    race,
    replay,
    report,
    scenario,
    schema,
    serve,
    simulate,
    translate,
    vgdl,
    why,
)
from overheard_cli.commands.case import play as case_play
from overheard_cli.commands.case import playtest as case_playtest
from overheard_cli.commands.case import solve as case_solve
from overheard_cli.commands.puzzle import analyze, fit, generate, record, solve
from overheard_cli.commands.study import codes, links, rehearse, run, sheet, withdraw
from overheard_cli.commands.study import new as study_new
from overheard_cli.errors import Mistake

Command = Callable[..., None]
PLAYERS, AUTHORS, RESEARCHERS = "For players", "For authors of towns and bots", "For researchers"
OPERATORS, DESIGNERS = "For operators of servers", "For designers of minigames"

app = typer.Typer(
    help="Multiplayer worlds in which knowledge is the currency.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _add(panel: str, *commands: Command) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(command)


def _add_group(panel: str, name: str, help: str, *commands: Command) -> None:
    group = typer.Typer(help=help, no_args_is_help=True)
    for command in commands:
        group.command()(command)
    app.add_typer(group, name=name, rich_help_panel=panel)


_add(PLAYERS, play.play, connect.connect)
_add_group(
    PLAYERS,
    "case",
    "Play a whodunit, or set a detective on one.",
    case_play.play,
    case_solve.solve,
    case_playtest.playtest,
)
_add(AUTHORS, new.new, check.check, map.map, playtest.playtest, bots.bots, chart.chart)
_add(AUTHORS, translate.translate, schema.schema)
_add(RESEARCHERS, simulate.simulate, export.export, report.report, audit.audit, why.why)
_add(RESEARCHERS, replay.replay, bench.bench, mcp.mcp)
_add_group(
    RESEARCHERS,
    "study",
    "Design, rehearse and run a user study.",
    study_new.new,
    rehearse.rehearse,
    run.run,
    links.links,
    withdraw.withdraw,
    sheet.sheet,
    codes.codes,
)
_add(OPERATORS, serve.serve, admin.admin, backup.backup, move.move, load.load)
_add_group(OPERATORS, "scenario", "Print a generated scenario.", scenario.ring)
_add(DESIGNERS, race.race)
_add_group(
    DESIGNERS,
    "puzzle",
    "Solve, measure and make minigame puzzles.",
    solve.solve,
    analyze.analyze,
    generate.generate,
    fit.fit,
    record.record,
)
_add_group(
    DESIGNERS,
    "vgdl",
    "Check VGDL games, and set general agents to play them.",
    vgdl.tournament,
    vgdl.evaluate,
    vgdl.check,
)


def main() -> None:
    # A letter that the output's encoding lacks prints as "?". JSON escapes all but ASCII.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logs.start_logging()
    if sys.stderr.isatty():
        from overheard_lab.compile_notice import notice

        notice.arm()
    try:
        app(prog_name="overheard")
    except Exception as error:
        from overheard_client import Refused
        from overheard_minigames import GameError
        from overheard_scenarios import ScenarioError
        from overheard_server.errors import SetupError

        mistakes = Mistake, SetupError, ScenarioError, GameError, Refused, ConnectionError
        if isinstance(error, mistakes):
            sys.exit(str(error))
        raise
