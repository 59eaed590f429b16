"""`overheard play`: start a server and its cast, and open the page."""

from overheard_cli import options as opt
from overheard_cli import tuning
from overheard_cli.logs import Format, LogFormat
from overheard_cli.serving import ServerOptions, folder_server, open_browser
from overheard_cli.signals import run_until_stopped
from overheard_cli.stores import refuse_urls


def play(
    scenario: opt.ScenarioName = None,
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
