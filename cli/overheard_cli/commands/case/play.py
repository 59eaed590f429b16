"""`overheard case play`: serve whodunits, and open one."""

import asyncio
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer

from overheard_cli import options as opt
from overheard_cli.commands.case.arguments import DEFAULT_HOUSE, MOST_SEED, House, Level, load_house
from overheard_cli.printing import show, show_if_open
from overheard_cli.serving import address_of, open_browser
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_urls

# Not a town's, so that both can run at once.
_PORT = 8050


def play(
    house: House = DEFAULT_HOUSE,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MOST_SEED, help="Open the case of this seed.")
    ] = None,
    difficulty: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, help="Open a case this hard; medium with --seed alone."),
    ] = None,
    game: Annotated[str | None, typer.Option(metavar="ID", help="Open this stored game.")] = None,
    language: opt.Language = None,
    data: Annotated[Path, typer.Option(help="The folder that keeps the cases.")] = opt.DEFAULT_DATA,
    port: opt.Port = _PORT,
    browser: opt.Browser = True,
    host: opt.Host = "127.0.0.1",
    behind_proxy: opt.BehindProxy = False,
    cases_per_hour: Annotated[
        int, typer.Option(min=0, max=100_000, help="New cases for one address; 0 for no limit.")
    ] = 30,
) -> None:
    """Serve whodunits, and open the page."""
    from overheard_client.protocol.cases import StartCase
    from overheard_lab.cases.in_background import BackgroundGenerator
    from overheard_server.cases.case_store import CaseStore
    from overheard_server.cases.routes import listen
    from overheard_server.cases.service import CaseService, utc_today
    from overheard_server.gateway.http import bind

    refuse_urls(house, data)
    scenario = load_house(house, language)

    async def run() -> None:
        with (
            bind(host, port) as listener,
            closing(CaseStore(data)) as store,
            closing(BackgroundGenerator(scenario)) as generator,
        ):
            service = CaseService(store, scenario, generator.generate, cases_per_hour)
            url, text = (
                address_of(host, listener),
                partial(service.catalogue.text, name=scenario.name),
            )
            if game:
                url += f"?{urlencode({'game': game})}"
            elif seed is not None or difficulty:
                wanted = StartCase(seed=seed, difficulty=(difficulty or Level.MEDIUM).difficulty)
                url += f"?case={await service.supply.code_for(wanted, 'own', utc_today())}"
            async with listen(service, listener, behind_proxy):
                show(text("cli-case-open", url=url))
                if browser:
                    open_browser(url)
                # A signal arrives as a cancellation, and is the ordinary way to stop.
                with suppress(asyncio.CancelledError):
                    await asyncio.Event().wait()
        show_if_open(text("cli-case-stopped", folder=str(data)))

    run_until_stopped(run())
