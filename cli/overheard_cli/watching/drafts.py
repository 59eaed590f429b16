"""Serving one draft of a scenario after another, each as a new world in a scratch folder."""

import asyncio
import gc
import os
import sys
import traceback
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory

from overheard_cli.cast_launcher import CastProcess
from overheard_cli.errors import Mistake
from overheard_cli.loading import DEFAULT_SCENARIO, load_town, remarks_on
from overheard_cli.printing import harmless, show_if_open
from overheard_cli.serving import ServerOptions, address_of, open_browser, operator_line
from overheard_cli.watching.files import ScenarioFiles
from overheard_lab.output.prose import few
from overheard_minigames import GameError
from overheard_scenarios import Scenario, ScenarioError
from overheard_scenarios.loading import FILE_NAME, find_scenario
from overheard_server.errors import SetupError
from overheard_server.gateway.drafts import Character, DraftGateway, characters_in, found_draft
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.http import bind
from overheard_server.gateway.startup import open_gateway
from overheard_server.operator.query_routes import query_handlers
from overheard_server.store.folder import OPERATOR_KEY, Store
from overheard_server.web_server import listen
from overheard_server.world.engine import Engine

_MISTAKES = ScenarioError, SetupError, GameError, Mistake
_ANNOUNCED_LENGTH = 300
_NO_CHANGE = "No mistakes, and nothing that changes the world."


async def play_drafts(
    name: str | None, language: str | None, options: ServerOptions, browser: bool
) -> None:
    """The port stays open throughout, so a page that asks between two worlds only waits."""
    name = name or (FILE_NAME if Path(FILE_NAME).exists() else DEFAULT_SCENARIO)
    # Absolute, since the current folder may be the one that a checkout replaces.
    path = find_scenario(name).absolute()
    characters: list[Character] = []
    # A signal arrives as a cancellation, and is the ordinary way to stop.
    with (
        bind(options.host, options.port) as port,
        TemporaryDirectory(prefix="overheard-draft-") as scratch,
        suppress(asyncio.CancelledError),
    ):
        drafts, folder = _Drafts(path, language), Path(scratch)
        scenario, url, greeted = await drafts.first(), address_of(options.host, port), False
        while True:
            async with _serving(scenario, characters, folder, port, options) as gateway:
                if greeted:
                    _report(f"Reloaded {scenario.name}, after a change to {drafts.changed}.")
                else:
                    greeted = True
                    _greet(gateway, url, folder, path)
                    if browser:
                        open_browser(url)
                scenario = await _next_unless_failed(drafts, gateway)
            characters = characters_in(gateway.running_world())
            # A server seldom collects garbage, and each old world has threads of its own.
            gc.collect()
    show_if_open("Stopped. Nothing was kept: for a world that lasts, play without --watch.")


class _Drafts:
    """Each version of the scenario that is sound, and differs from the one before."""

    def __init__(self, path: Path, language: str | None) -> None:
        self._path, self._language, self._files = path, language, ScenarioFiles(path)
        self._python_changed = False
        self.changed = ""

    async def first(self) -> Scenario:
        while not isinstance(draft := self._load(), Scenario):
            _report(*draft, "Waiting for a save that mends this. Ctrl-C stops.")
            await self._next_save()
        return draft

    async def next(self, gateway: Gateway) -> Scenario:
        running, self._python_changed, was_faulty = gateway.running_world(), False, False
        while True:
            await self._next_save()
            if not isinstance(draft := self._load(), Scenario):
                _report(*draft, "The last good world is still running.")
                first = draft[0].replace(f"{self._path.parent}{os.sep}", "")
                running.announce(f"Not reloaded. {first}"[:_ANNOUNCED_LENGTH])
                was_faulty = True
            elif draft != running.world.scenario or self._python_changed:
                return draft
            else:
                _report(_NO_CHANGE)
                if was_faulty:
                    running.announce(_NO_CHANGE)
                was_faulty = False

    async def _next_save(self) -> None:
        saved = await self._files.next_save()
        self.changed = few([file.name for file in saved])
        if any(file.suffix == ".py" for file in saved):
            self._python_changed = True
            self._files.forget_modules()

    def _load(self) -> Scenario | list[str]:
        """The scenario, if a world can be founded from it, or else its mistakes."""
        try:
            scenario = load_town(str(self._path), self._language)
            Engine.found(scenario, 0)
        except _MISTAKES as mistake:
            return [harmless(line) for line in str(mistake).splitlines()]
        except (Exception, SystemExit) as error:
            return [harmless(_in_python(error, self._path.parent.resolve()))]
        finally:
            sys.path[:] = dict.fromkeys(sys.path)
        for remark in remarks_on(scenario, self._path):
            show_if_open(remark)
        return scenario


def _in_python(error: BaseException, folder: Path) -> str:
    """An error in an extension or a bot, at the last of the author's own lines."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    last = ([it for it in frames if Path(it.filename).parent == folder] or frames)[-1]
    return f"{last.filename}:{last.lineno}: {type(error).__name__}: {error}"


@asynccontextmanager
async def _serving(
    scenario: Scenario,
    characters: Sequence[Character],
    folder: Path,
    port: socket,
    options: ServerOptions,
) -> AsyncIterator[Gateway]:
    for file in folder.iterdir():
        if file.name != OPERATOR_KEY:
            file.unlink()
    with port.dup() as listener:
        async with open_gateway(Store(folder, durable=False), None, kind=DraftGateway) as gateway:
            world = found_draft(gateway, scenario, characters).world
            cast = CastProcess(gateway.operator_key)
            cast.launch(world.id, scenario)
            # Pictures are served from the store.
            await gateway.outbox.settle()
            # The cast leaves first, or it would complain that its server had gone.
            async with (
                query_handlers(folder, world.id, live=True) as queries,
                listen(
                    gateway, listener, options.origins, options.behind_proxy, queries, store=folder
                ),
                cast.running(address_of(options.host, port)),
            ):
                yield gateway


async def _next_unless_failed(drafts: _Drafts, gateway: Gateway) -> Scenario:
    draft = asyncio.create_task(drafts.next(gateway))
    failure = asyncio.create_task(gateway.outbox.failed.wait())
    try:
        await asyncio.wait([draft, failure], return_when=asyncio.FIRST_COMPLETED)
    finally:
        draft.cancel()
        failure.cancel()
    if gateway.outbox.failure:
        raise Mistake(f"Stopped after a failure ({gateway.outbox.failure}).")
    return draft.result()


def _greet(gateway: Gateway, url: str, folder: Path, path: Path) -> None:
    world = gateway.running_world().world
    words = world.catalogue
    print(words.text("cli-is-open", name=world.scenario.name, url=url))
    print(operator_line(url, gateway.operator_key, folder, words))
    print(words.text("cli-how-to-play"), flush=True)
    show_if_open(f"Watching {path}. Each save begins a new world, and none is kept.")


def _report(*lines: str) -> None:
    """A mistake starts its line, so that an editor's terminal makes a link of it."""
    for line in (*lines[:-1], f"{datetime.now():%H:%M:%S} {lines[-1]}"):
        show_if_open(line)
