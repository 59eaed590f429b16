"""`overheard play`: start a server and its cast, and open the page."""

from typing import Annotated

import typer

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.logs import Format, LogFormat
from overheard_cli.serving import ServerOptions, folder_server, open_browser
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_urls


def play(
    scenario: opt.ScenarioName = None,
    language: opt.Language = None,
    watch: Annotated[
        bool,
        typer.Option(
            "--watch", help="Begin a new world at each save. None is kept, and --data is not used."
        ),
    ] = False,
    data: opt.Data = opt.DEFAULT_DATA,
    port: opt.Port = opt.DEFAULT_PORT,
    browser: opt.Browser = True,
    host: opt.Host = "127.0.0.1",
    origins: opt.Origins = None,
    behind_proxy: opt.BehindProxy = False,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Start the server and its bots, and open the game."""
    refuse_urls(scenario, data)
    options = ServerOptions(host, port, origins or (), behind_proxy)

    async def run() -> None:
        from overheard_cli.cast_launcher import CastProcess

        server = folder_server(scenario, language, data, options, one_language=True)
        async with server as (gateway, url):
            cast, world = CastProcess(gateway.operator_key), gateway.running_world().world
            cast.launch(world.id, world.scenario)
            async with cast.running(url):
                print(world.catalogue.text("cli-how-to-play"), flush=True)
                if browser:
                    open_browser(url)
                await gateway.outbox.failed.wait()

    tuning.for_heavy_traffic()
    if watch:
        from overheard_cli.watching.drafts import play_drafts

        run_until_stopped(play_drafts(scenario, language, options, browser))
    else:
        run_until_stopped(run())
