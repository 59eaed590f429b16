"""`overheard play`: start a server and its cast, and open the page."""

from overheard_cli import tuning
from overheard_cli.logs import Format, LogFormat
from overheard_cli.options import (
    DEFAULT_DATA,
    DEFAULT_PORT,
    BehindProxy,
    Browser,
    Data,
    Host,
    Origins,
    Port,
    ScenarioName,
)
from overheard_cli.serving import ServerOptions, folder_server, open_browser
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_urls


def play(
    scenario: ScenarioName = None,
    data: Data = DEFAULT_DATA,
    port: Port = DEFAULT_PORT,
    browser: Browser = True,
    host: Host = "127.0.0.1",
    origins: Origins = None,
    behind_proxy: BehindProxy = False,
    log_format: LogFormat = Format.TEXT,
) -> None:
    """Start the server and its bots, and open the game."""
    refuse_urls(scenario, data)
    options = ServerOptions(host, port, origins or (), behind_proxy)

    async def run() -> None:
        from overheard_cli.cast_launcher import CastProcess

        async with folder_server(scenario, data, options) as (gateway, url):
            cast, world = CastProcess(gateway.operator_key), gateway.running_world().world
            cast.launch(world.id, world.scenario)
            async with cast.running(url):
                print("Open the first link to play. Ctrl-C stops everything.", flush=True)
                if browser:
                    open_browser(url)
                await gateway.outbox.failed.wait()

    tuning.for_serving()
    run_until_stopped(run())
