"""What the commands that start a server share."""

import asyncio
import gc
import re
import shlex
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from overheard_cli.errors import Mistake
from overheard_cli.loading import load_town, to_carry_on
from overheard_cli.options import DEFAULT_LEASE
from overheard_cli.printing import show_if_open

if TYPE_CHECKING:
    from socket import socket

    from overheard_client.words import Catalogue
    from overheard_server.gateway.gateway import Gateway

# It goes into a header, so nothing but an address may pass.
_ADDRESS = re.compile(
    r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/[\w./~%-]*)?", re.A | re.I
)


@dataclass(frozen=True)
class ServerOptions:
    """Where a server listens, and whom it trusts. The last two are for a cluster."""

    host: str
    port: int
    origins: Sequence[str]
    behind_proxy: bool
    public_url: str | None = None
    lease_seconds: float = DEFAULT_LEASE

    def refuse_cluster_options(self) -> None:
        if self.public_url or self.lease_seconds != DEFAULT_LEASE:
            raise Mistake("--public-url and --lease-seconds are for servers with --database.")


@asynccontextmanager
async def folder_server(
    name: str | None,
    language: str | None,
    data: Path,
    options: ServerOptions,
    one_language: bool = False,
) -> AsyncIterator[tuple["Gateway", str]]:
    """Serve the world in a data folder. Yields the gateway and its URL."""
    from overheard_server.gateway.http import bind
    from overheard_server.gateway.startup import open_gateway
    from overheard_server.operator.query_routes import query_handlers
    from overheard_server.store.folder import Store
    from overheard_server.web_server import listen

    scenario = load_town(name, language) if name else None
    if name and scenario and scenario.case and not scenario.cast:
        command = shlex.join(["overheard", "case", "play", name])
        raise Mistake(f"{scenario.name} is a house for whodunits. Use: {command}")
    with bind(options.host, options.port) as listener:
        store = Store(data)
        stored = [it.world.scenario for it in store.worlds]
        scenario = scenario or to_carry_on(stored, language)
        async with (
            open_gateway(store, scenario, one_language=one_language) as gateway,
            query_handlers(data, gateway.default, live=True) as queries,
            listen(gateway, listener, options.origins, options.behind_proxy, queries, store=data),
        ):
            # What is loaded by now is never freed, and scanning it would delay every player.
            gc.freeze()
            url = address_of(options.host, listener)
            world = gateway.running_world().world
            words, is_old = world.catalogue, any(it.world is world for it in store.worlds)
            greeting = "cli-continues" if is_old else "cli-is-open"
            print(words.text(greeting, name=world.scenario.name, url=url), flush=True)
            print(operator_line(url, store.operator_key, data, words), flush=True)
            others = sorted({it.language for it in stored} - {world.scenario.language})
            if others and one_language:
                choice = words.listed((f"--language {it}" for it in others), "or")
                print(words.text("cli-other-languages", options=choice), flush=True)
            # A signal arrives as a cancellation, and is the ordinary way to stop.
            with suppress(asyncio.CancelledError):
                yield gateway, url
    if failure := gateway.outbox.failure:
        raise Mistake(f"Stopped after a failure ({failure}). The world is kept in {data}.")
    show_if_open(words.text("cli-stopped", folder=str(data)))


def open_browser(url: str) -> None:
    """In a thread, since a text-mode browser does not return until it is closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def operator_line(url: str, key: str, data: Path | None, words: "Catalogue | None" = None) -> str:
    """Only a terminal is shown the key: anything else may be a log. A cluster has no `data`."""
    from overheard_client.words import catalogue_for
    from overheard_server.operator.query_routes import link

    words = words or catalogue_for()
    if sys.stdout.isatty():
        return words.text("cli-operator-link", url=link(url, key))
    store = ["--database", "URL"] if data is None else ["--data", str(data)]
    command = shlex.join(["overheard", "admin", "key", *store])
    return words.text("cli-operator-key", url=f"{url}operator", command=command)


def address_of(host: str, listener: "socket") -> str:
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    shown = f"[{shown}]" if ":" in shown else shown
    return f"http://{shown}:{listener.getsockname()[1]}/"


def public_address(given: str | None, host: str, own: str) -> str:
    """`own` is the address that the server listens on."""
    if given is None:
        if host in ("0.0.0.0", "::", ""):
            raise Mistake("Say with --public-url how clients reach this server.")
        return own
    if not (parts := _ADDRESS.fullmatch(given.strip())):
        raise Mistake("--public-url looks like https://example.org/one or http://10.0.0.5:8040.")
    return f"{parts[1].lower()}{(parts[2] or '').rstrip('/')}/"
