"""What the commands share."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from overheard_scenarios import Scenario
    from overheard_scenarios.studies.model import Plan

DEFAULT_SCENARIO = "bentham"
DEFAULT_DATA = Path("overheard-data")
DEFAULT_PORT = 8040
DEFAULT_URL = f"http://127.0.0.1:{DEFAULT_PORT}"

ScenarioName = Annotated[
    str | None,
    typer.Argument(metavar="[SCENARIO]", help="A shipped name or a path; bentham by default."),
]
Data = Annotated[Path, typer.Option(help="The folder that keeps the world.")]
Url = Annotated[str, typer.Option(help="The server's address.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=1024, help="How many processes; one a core by default.")
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Do the work on this Dask scheduler's workers."),
]
World = Annotated[str | None, typer.Option(help="Which of the server's worlds.")]
Key = Annotated[
    str | None,
    typer.Option(
        envvar="OVERHEARD_OPERATOR_KEY", help="The operator's key, where --data is not at hand."
    ),
]


class Mistake(Exception):
    """The user's, so it is printed without a traceback."""


def load_plan(path: Path) -> "Plan":
    """A checked study, with its scenarios. Its folder joins the import path, as theirs do."""
    from overheard_scenarios.studies.loading import load_study

    known = len(sys.path)
    _import_from(path)
    plan = load_study(path, load, check_member=_check_member)
    return plan.model_copy(update={"folders": list(dict.fromkeys(sys.path[known:]))})


def load(name: str | None) -> "Scenario":
    """A checked scenario. Its folder joins the import path, for its extensions and its bots."""
    from overheard_scenarios import load_scenario

    _import_from(Path(name or DEFAULT_SCENARIO))
    return load_scenario(name or DEFAULT_SCENARIO, check_member=_check_member)


def _check_member(member: Any, settings: dict[str, Any]) -> Any:
    from overheard_bots.cast import mistakes

    return mistakes(member.role, settings)


def _import_from(path: Path) -> None:
    with suppress(OSError, ValueError):
        if path.exists():
            sys.path.append(str((path if path.is_dir() else path.parent).resolve()))


def operator_key(key: str | None, data: Path) -> str:
    if key:
        return key.strip()
    try:
        return (data / "operator.key").read_text("utf-8-sig").strip()
    except (OSError, ValueError):
        raise Mistake(
            f"This needs the operator's key, and {data} has none. Give the server's folder with "
            "--data, or put the contents of its operator.key in OVERHEARD_OPERATOR_KEY."
        ) from None


@contextmanager
def progress(doing: str) -> Iterator[Callable[[float, float], None]]:
    """A bar on standard error, if that is a terminal. Call it with how much of how much is done."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def logged_progress(doing: str, kept: Path | None) -> Iterator[Callable[[int, int], None]]:
    """For runs that can be resumed from `kept`. With no terminal, each tenth gets a line."""
    tenths: list[int] = []

    def tell(done: int, total: int) -> None:
        bar(done, total)
        if done and not tenths:
            print(f"Found {done:,} of the {total:,} runs in {kept}.", file=sys.stderr)
        elif tenths and tenths[-1] < 10 * done // total and not sys.stderr.isatty():
            print(f"Played {done:,} of {total:,}.", file=sys.stderr)
        tenths[:] = [10 * done // total]

    with progress(doing) as bar:
        yield tell


@contextmanager
def simulating(
    doing: str, minutes: float, data: Path | None
) -> Iterator[tuple[Path, Callable[[float], None]]]:
    """A folder for the world, temporary if there is no `data`, and a bar for the minutes played."""
    from tempfile import TemporaryDirectory

    with nullcontext(data) if data else TemporaryDirectory() as folder, progress(doing) as bar:
        yield Path(folder), lambda played: bar(played, minutes)


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """Ctrl-C, SIGTERM and a closed terminal all cancel `main`, and let it tidy up.

    Another, a second or more later, ends the process even if a bot's code never yields.
    """

    async def guarded() -> None:
        task, loop = asyncio.create_task(main), asyncio.get_running_loop()
        first: list[float] = []

        def stop(number: int, _: object) -> None:
            if not first:
                first.append(loop.time())
                loop.call_soon_threadsafe(task.cancel)
            elif loop.time() - first[0] >= 1:
                os._exit(128 + number)

        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            # Under nohup, a closed terminal is meant to change nothing.
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                # This makes the signal wake the loop, whichever thread it is delivered to.
                with suppress(NotImplementedError):
                    loop.add_signal_handler(number, bool)
                signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(guarded())
