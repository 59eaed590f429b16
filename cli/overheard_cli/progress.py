"""Progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path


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
    last_tenth: int | None = None

    def report(done: int, total: int) -> None:
        nonlocal last_tenth
        bar(done, total)
        tenth = 10 * done // total
        if last_tenth is None and done:
            print(f"Found {done:,} of the {total:,} runs in {kept}.", file=sys.stderr)
        elif last_tenth is not None and last_tenth < tenth and not sys.stderr.isatty():
            print(f"Played {done:,} of {total:,}.", file=sys.stderr)
        last_tenth = tenth

    with progress(doing) as bar:
        yield report


@contextmanager
def simulating(
    doing: str, minutes: float, data: Path | None
) -> Iterator[tuple[Path, Callable[[float], None]]]:
    """A folder for the world, temporary if there is no `data`, and a bar for the minutes played."""
    from tempfile import TemporaryDirectory

    with nullcontext(data) if data else TemporaryDirectory() as folder, progress(doing) as bar:
        yield Path(folder), lambda played: bar(played, minutes)
