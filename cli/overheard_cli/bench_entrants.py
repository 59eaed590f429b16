"""What `overheard bench --agent` may name, and where its run is kept."""

import importlib
import inspect
import re
import traceback
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from overheard_bots.models import Model, ModelUnavailable
from overheard_cli.bot_files import classes_defined_in, import_file
from overheard_cli.errors import Mistake
from overheard_cli.loading import import_from
from overheard_cli.printing import harmless
from overheard_client.controls import Turn
from overheard_lab.bench import runs
from overheard_lab.bench.agents import AtRandom, Expert
from overheard_lab.bench.runs import Entrant

_BASELINES: dict[str, type[AtRandom | Expert]] = {"random": AtRandom, "expert": Expert}
_RUNS = Path("overheard-bench")


def entrant_named(agent: str, model: str | None, **caps: int) -> Entrant:
    if baseline := _BASELINES.get(agent.lower()):
        return Entrant(agent.lower(), lambda _: baseline())
    if "://" in agent:
        return _model(agent, model, caps)
    if recorded := runs.manifest_in(Path(agent)):
        return _recording(Path(agent), recorded["agent"])
    source, _, name = agent.rpartition(":") if re.search(r":\w+$", agent) else (agent, "", "")
    if source.lower().endswith(".py"):
        return _class_in(import_file(Path(source)), name, source)
    if not all(it.isidentifier() for it in (*source.split("."), name)):
        raise Mistake(
            "--agent is random, expert, FILE.py, module:Class, a model's address such as "
            "http://127.0.0.1:8080/v1, or the folder of a model's run."
        )
    import_from(Path())
    try:
        return _class_in(importlib.import_module(source), name, source)
    except ImportError as error:
        raise Mistake(f"--agent: cannot import {source} ({error}).") from None


def _class_in(module: ModuleType, name: str, source: str) -> Entrant:
    defined = classes_defined_in(module, object)
    found = [it for it in defined if hasattr(it, "choose") and name in ("", it.__name__)]
    if len(found) != 1:
        wanted = f"a class {name}" if name else "exactly one class"
        raise Mistake(f"{source} must have {wanted} with a method `choose(self, turn)`.")
    fingerprint = sha256(inspect.getsource(module).encode()).hexdigest()[:12]
    return Entrant(found[0].__name__, lambda _: _UsersAgent(found[0]), fingerprint)


class _UsersAgent:
    """An error in it stops the run, with only those frames that its author can mend."""

    def __init__(self, kind: type[Any]) -> None:
        self._name = kind.__name__
        with self._blamed():
            self._agent = kind()

    @property
    def usage(self) -> object:
        with self._blamed():
            return getattr(self._agent, "usage", None)

    def choose(self, turn: Turn) -> Any:
        with self._blamed():
            choice = self._agent.choose(turn)
        return self._awaited(choice) if inspect.isawaitable(choice) else choice

    async def _awaited(self, choice: Awaitable[object]) -> object:
        with self._blamed():
            return await choice

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except ModelUnavailable:
            raise
        except Exception as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_globals is globals():
                frames = frames.tb_next
            lines = "".join(traceback.format_exception(type(error), error, frames)).splitlines()
            lines.append(f"{self._name} raised this error, so its episode is not scored.")
            raise Mistake("\n".join(map(harmless, lines))) from None


def _model(url: str, name: str | None, caps: dict[str, int]) -> Entrant:
    try:
        given = {"url": url, "replay": None} | ({"name": name} if name else {}) | caps
        model = Model.from_environment(given, max_calls=10_000, max_tokens=2_000_000)
    except ValueError as error:
        raise Mistake(f"--agent: {error}.") from None

    def recorded_in(folder: Path) -> Model:
        model.record = folder / runs.REPLIES
        return model

    return Entrant(model.name, recorded_in, sha256(url.encode()).hexdigest()[:12])


def _recording(run: Path, name: str) -> Entrant:
    def replaying(folder: Path) -> Model:
        if not (replies := run / folder.name / runs.REPLIES).exists():
            raise Mistake(
                f"--agent: {run} has no model's replies for {folder.name}. Only a model's run can "
                "be played again, and a part of one needs the same --tasks and --seeds."
            )
        try:
            return Model(replay=replies, record=folder / runs.REPLIES)
        except ValueError as error:
            raise Mistake(f"--agent: {error}.") from None

    return Entrant(f"{name}, replayed", replaying, sha256(bytes(run.resolve())).hexdigest()[:12])


def folder_for(entrant: Entrant) -> Path:
    """An unfinished run's, or else a new one. A finished run is never taken for a new one."""
    slug = re.sub(r"[^a-z0-9]+", "-", entrant.name.lower()).strip("-")[:60] or "agent"
    for number in count(1):
        if not (folder := _RUNS / f"{slug}-{number}").exists():
            break
        is_finished = (folder / "index.html").exists()
        if runs.manifest_in(folder) == entrant.manifest and not is_finished:
            break
    return folder
