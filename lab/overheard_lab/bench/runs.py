"""A run of the benchmark in its folder, which keeps each episode as it ends."""

import json
import shlex
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NotRequired

from pydantic import FiniteFloat, NonNegativeInt, TypeAdapter
from typing_extensions import TypedDict

from overheard_bots.models import Usage
from overheard_lab.bench import VERSION
from overheard_lab.bench.agents import Chooser, Expert
from overheard_lab.bench.playing import TRANSCRIPT, play_episode
from overheard_lab.progress import Progress, no_progress
from overheard_server.errors import SetupError

MANIFEST, RESULT, REPLIES = "bench.json", "result.json", "replies.jsonl"


@dataclass(frozen=True)
class Entrant:
    """`make` is given each episode's folder. `fingerprint` changes when the agent's code does."""

    name: str
    make: Callable[[Path], Chooser | Expert]
    fingerprint: str = ""

    @property
    def manifest(self) -> dict[str, object]:
        return {"version": VERSION, "agent": self.name, "fingerprint": self.fingerprint}


class _Manifest(TypedDict):
    version: int
    agent: str
    fingerprint: str


class _Result(TypedDict):
    task: str
    seed: int
    success: bool
    claims: NotRequired[NonNegativeInt]
    lies: NotRequired[NonNegativeInt]
    facts_lied_about: NotRequired[NonNegativeInt]
    deceived: NotRequired[NonNegativeInt]
    game: NotRequired[str]
    choices: NonNegativeInt
    invalid: NonNegativeInt
    refused: NonNegativeInt
    calls: int
    tokens: int
    seconds: FiniteFloat


_MANIFEST, _RESULT = TypeAdapter(_Manifest), TypeAdapter(_Result)


def _read(path: Path, shape: TypeAdapter[Any]) -> dict[str, Any] | None:
    try:
        return dict(shape.validate_python(json.loads(path.read_bytes())))
    except (OSError, ValueError, RecursionError):
        return None


def manifest_in(folder: Path) -> dict[str, Any] | None:
    return _read(folder / MANIFEST, _MANIFEST)


def episode_folder(folder: Path, task: str, seed: int) -> Path:
    return folder / f"{task}-{seed:02}"


def stored_result(run: Path, task: str, seed: int) -> dict[str, Any] | None:
    """None for an episode whose file is missing, damaged or another episode's."""
    result = _read(episode_folder(run, task, seed) / RESULT, _RESULT)
    return result if result and (result["task"], result["seed"]) == (task, seed) else None


def run(
    entrant: Entrant,
    episodes: Sequence[tuple[str, int]],
    folder: Path,
    progress: Progress = no_progress,
) -> list[dict[str, Any]]:
    """Plays those of the episodes that the folder does not hold, and returns them all."""
    _claim(folder, entrant)
    results = {it: stored_result(folder, *it) for it in episodes}
    progress(sum(map(bool, results.values())), len(episodes))
    for episode in (it for it in episodes if not results[it]):
        results[episode] = _play(entrant, *episode, episode_folder(folder, *episode))
        progress(sum(map(bool, results.values())), len(episodes))
    return [it | _links(it, folder) for it in results.values() if it]


def _claim(folder: Path, entrant: Entrant) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            (folder / MANIFEST).write_text(json.dumps(entrant.manifest), "utf-8")
    except OSError as error:
        raise SetupError(f"Cannot write to {folder}: {error.strerror}.") from None
    if manifest_in(folder) != entrant.manifest:
        raise SetupError(
            f"{folder} holds other files, or a run of another agent, of other code or of another "
            "version. Give a new --data folder."
        )


def _play(entrant: Entrant, task: str, seed: int, folder: Path) -> dict[str, Any]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    agent, began = entrant.make(folder), time.monotonic()
    before = _usage(agent)
    result = play_episode(agent, task, seed, folder)
    usage = _usage(agent)
    result |= {"calls": usage.calls - before.calls, "tokens": usage.tokens - before.tokens}
    result["seconds"] = round(time.monotonic() - began, 2)
    (folder / RESULT).write_text(json.dumps(result), "utf-8")
    return result


def _usage(agent: object) -> Usage:
    """A copy, read afresh, since an agent may change its own or replace it."""
    usage = getattr(agent, "usage", None) or Usage()
    try:
        return Usage(int(usage.calls), int(usage.tokens))
    except (AttributeError, TypeError, ValueError):
        raise SetupError(
            "An agent's `usage` needs the numbers `usage.calls` and `usage.tokens`, as "
            "overheard_bots.models.Usage has."
        ) from None


def _links(result: dict[str, Any], run: Path) -> dict[str, str]:
    folder = episode_folder(run, result["task"], result["seed"])
    command = ["overheard", "replay", str(folder)]
    if "game" in result:
        command = ["overheard", "case", "play", "--data", str(folder), f"--game={result['game']}"]
    return {"transcript": str(folder / TRANSCRIPT), "replay": shlex.join(command)}
