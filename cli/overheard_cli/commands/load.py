"""`overheard load`: load-test a running server."""

import asyncio
import math
from contextlib import AsyncExitStack
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.errors import Mistake
from overheard_cli.printing import show_result
from overheard_cli.progress import progress

# Above this share of a core, the driver's own delays are in what it reports.
_BUSY_DRIVER = 0.85


def load(
    url: opt.Url = opt.DEFAULT_URL,
    agents: Annotated[
        int, typer.Option(min=1, max=20_000, help="How many characters to make.")
    ] = 100,
    per_socket: Annotated[int, typer.Option(min=1, max=2_000, help="Agents on a socket.")] = 1,
    own_sockets: Annotated[
        int, typer.Option(min=0, help="Agents with a socket to themselves, despite --per-socket.")
    ] = 0,
    rate: Annotated[
        float | None,
        typer.Option(min=0.001, max=1_000, help="Actions a second for each; flat out by default."),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, max=86_400, help="How long: 15, or until --actions.")
    ] = None,
    actions: Annotated[
        int | None, typer.Option(min=1, max=100_000_000, help="Stop when this many are accepted.")
    ] = None,
    world: opt.World = None,
    seed: Annotated[int, typer.Option(help="For the agents' choices.")] = 0,
    as_json: opt.AsJson = False,
) -> None:
    """Measure a running server's throughput and latency.

    The characters that it makes stay in the world, so serve one from `overheard scenario ring`.
    """
    from overheard_lab.load.crowd import agents_per_socket, crowd, drop_everything
    from overheard_lab.load.driving import drive

    seats = agents_per_socket(agents, per_socket, own_sockets)
    tuning.for_heavy_traffic()

    async def run() -> dict[str, Any]:
        async with AsyncExitStack() as exits:
            with progress("Joining") as bar:
                walkers = await exits.enter_async_context(
                    crowd(url, seats, world=world, seed=seed, progress=bar)
                )
            limit = seconds or (math.inf if actions else 15)
            with progress("Acting"):
                tally = await drive(walkers, limit, actions=actions, rate=rate, seed=seed)
            if not tally.unanswered:
                await drop_everything(walkers)
        return {"agents": agents, "sockets": len(seats), "rate": rate, **tally.summary()}

    report = asyncio.run(run())
    show_result(as_json, report, _in_words(report))
    if report["failure"]:
        raise Mistake(report["failure"])


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items()) or "none"


def _in_words(run: dict[str, Any]) -> list[str]:
    pace = f"each at {run['rate']:g} a second" if run["rate"] else "flat out"
    lines = [
        f"Agents      {run['agents']:,}, {pace} for {run['seconds']:.1f} s",
        f"Sockets     {run['sockets']:,}",
        f"Throughput  {run['actions_per_second']:,.1f} accepted actions a second",
        f"Accepted    {_listed(run['accepted'])}",
        f"Refused     {_listed(run['refusals'])}",
    ]
    if run["latency_ms"]["max"] is not None:
        waits = ", ".join(f"{name} {ms:,.1f}" for name, ms in run["latency_ms"].items())
        lines.append(f"Latency     {waits} ms{', from when due' if run['rate'] else ''}")
    if run["actions"]:
        lines.append(f"Received    {run['bytes_per_action']:,} bytes an action, by all together")
    if run["unanswered"]:
        lines.append(f"Unanswered  {run['unanswered']:,}, timed until the run gave up on them")
    if "too_fast" in run["refusals"]:
        lines.append(
            "This world limits its pace. `overheard scenario ring` makes one that does not."
        )
    if run["driver_cores"] > _BUSY_DRIVER:
        lines.append("The driver was nearly out of CPU, so it may be the limit. Run several.")
    return lines
