"""`overheard bots`: run a cast, or a user's own bots, against a server."""

import asyncio
import secrets
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from overheard_cli import options as opt
from overheard_cli.bot_files import classes_defined_in, import_file
from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town
from overheard_cli.operator_api import operator_key
from overheard_cli.signals import run_until_stopped

if TYPE_CHECKING:
    from overheard_bots.cast import Part
    from overheard_scenarios import Scenario

MOST_BOTS = 2_000


def bots(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="SCENARIO | FILE.py[:CLASS]",
            help="A scenario, for its cast, or your own bot.",
        ),
    ] = None,
    url: opt.Url = opt.DEFAULT_URL,
    data: opt.Data = opt.DEFAULT_DATA,
    key: opt.Key = None,
    only: Annotated[
        list[str] | None,
        typer.Option(help="Only cast with this name, role or faction. Repeatable."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=MOST_BOTS, help="Copies of your bot.")] = 1,
    name: Annotated[
        str | None, typer.Option(help="Your bots' name, to which a number is added.")
    ] = None,
    faction: Annotated[str | None, typer.Option(help="The faction your bots join.")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Print each change of state.")] = False,
    world: opt.World = None,
    language: opt.Language = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=1024, help="How many processes; by default one, or one a Dask worker."
        ),
    ] = None,
    scheduler: opt.Scheduler = None,
) -> None:
    """Run a scenario's cast, or a fleet of your own bot, against a server."""
    from overheard_cli.fleet import ALL_ENDED, Fleet
    from overheard_lab.workers import Workers

    workers, town, file = Workers(jobs, scheduler), None, None
    if source and (source.endswith(".py") or ".py:" in source):
        if language is not None:
            raise Mistake("--language is for a scenario's cast. Your own bot has its world's.")
        stem, _, wanted = source.rpartition(".py")
        file = Path(f"{stem}.py")
        parts = _own_parts(file, wanted.removeprefix(":"), count, name, faction)
    elif count > 1 or name or faction:
        raise Mistake("--count, --name and --faction are for a bot of your own, in a .py file.")
    else:
        town = load_town(source, language)
        parts = _cast_parts(town, operator_key(key, data), only or [])
    fleet = Fleet(url, world, town.name if town else None, trace, len(parts))
    if scheduler is None and (jobs or 1) == 1:
        run_until_stopped(fleet.play_here(parts))
        return
    if file:
        # A class from a file cannot be imported by name, so each process reads the file itself.
        role = cast(type, parts[0].role)
        label = next(k for k, v in vars(sys.modules[role.__module__]).items() if v is role)
        parts, fleet = [replace(part, role=label) for part in parts], replace(fleet, file=file)
    # As for bots in this process, even if it was started with Ctrl-C ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(fleet.check())
        workers.share(fleet.play_share, parts)
        raise Mistake(ALL_ENDED)


def _fleet_key(path: Path) -> str:
    """Kept beside the bot's file, so that the next run gets the same characters back."""
    file = path.with_suffix(".key")
    try:
        if not file.exists():
            file.touch(0o600)
            file.write_text(secrets.token_hex(24) + "\n")
            print(f"The bots' passwords derive from {file}. Keep it to play them again.")
        return file.read_text("utf-8-sig").strip()
    except OSError as error:
        raise Mistake(f"Cannot keep the bots' key in {file}: {error.strerror}.") from None


def _own_parts(
    path: Path, wanted: str, count: int, name: str | None, faction: str | None
) -> list["Part"]:
    from overheard_bots import Bot
    from overheard_bots.cast import Part
    from overheard_client.protocol.credentials import cast_password

    roles = [r for r in classes_defined_in(import_file(path), Bot) if wanted in ("", r.__name__)]
    if not roles:
        raise Mistake(f"{path} defines no subclass of Bot{wanted and f' called {wanted}'}.")
    role = roles[-1]
    if (
        role.play is Bot.play
        and not role.strategy
        and not any(n.startswith("on_") for n in dir(role))
    ):
        raise Mistake(f"{role.__name__} would do nothing: it has no play, strategy or on_ hook.")
    key = _fleet_key(path)
    names = [f"{name or role.__name__} {number}" for number in range(1, count + 1)]
    return [Part(each, cast_password(key, each), role, faction=faction) for each in names]


def _cast_parts(town: "Scenario", key: str, only: list[str]) -> list["Part"]:
    from overheard_client.protocol.strings import name_key
    from overheard_lab.simulation.cast_parts import cast_parts

    labels = {m.name: {name_key(m.name), m.role, m.faction} for m in town.cast}
    for wanted in only:
        if not any(name_key(wanted) in known for known in labels.values()):
            raise Mistake(f"{town.name}'s cast has no name, role or faction {wanted!r}.")
    if not town.cast:
        raise Mistake(f"{town.name} has no cast.")
    chosen = {name_key(wanted) for wanted in only}
    return [part for part in cast_parts(town, key) if not chosen or chosen & labels[part.name]]
