"""One scenario simulated under many seeds, with a folder for each run."""

import json
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from overheard_lab.progress import Progress, no_progress
from overheard_lab.simulation.run import simulate
from overheard_lab.workers import Workers
from overheard_lab.workers.user_files import code_version, own_files
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError
from overheard_server.store.database import DATABASE
from overheard_server.world.founding import rulebook_for

Run = dict[str, Any]
# By name: each file's mode, and its compressed contents.
_Files = dict[str, tuple[int, bytes]]
_SUMMARY = "summary.json"
_UNFINISHED = ".unfinished-seeds"


@dataclass(frozen=True)
class _Job:
    scenario: Scenario
    minutes: float
    seed: int
    # A worker on another machine has no folder of the caller's, and sends the store if it is kept.
    folder: Path | None
    kept: bool


def simulate_seeds(
    scenario: Scenario,
    minutes: float,
    seeds: Sequence[int],
    data: Path | None,
    workers: Workers,
    progress: Progress = no_progress,
) -> list[Run]:
    """What `simulate` returns for each seed. Runs that `data` holds are not played again."""
    # This finds mistakes before any run, and imports the user's modules, so that they travel.
    rulebook_for(scenario)
    seeds, recipe = list(dict.fromkeys(seeds)), _inputs_digest(scenario, minutes)
    with nullcontext(data) if data else TemporaryDirectory() as name, _locked(Path(name)) as home:
        runs = {seed: run for seed in seeds if (run := _stored_run(home / f"seed-{seed}", recipe))}
        progress(len(runs), len(seeds))
        here, unfinished = workers.scheduler is None, home / _UNFINISHED
        jobs = [
            _Job(scenario, minutes, seed, unfinished / str(seed) if here else None, bool(data))
            for seed in seeds
            if seed not in runs
        ]
        for index, (run, files) in replace(workers, fresh=True).run(_run_job, jobs):
            seed = jobs[index].seed
            if data:
                _store_run(unfinished / str(seed), files, {"recipe": recipe, "run": run})
                # A run is whole or absent, whenever the interruption comes.
                (unfinished / str(seed)).rename(home / f"seed-{seed}")
            shutil.rmtree(unfinished / str(seed), ignore_errors=True)
            runs[seed] = run
            progress(len(runs), len(seeds))
    return [runs[seed] for seed in seeds]


def summarize_runs(runs: Sequence[Run]) -> dict[str, dict[str, float | None]]:
    """Each count's mean, sample standard deviation, least and most. A missing one is 0."""
    flat = [dict(_counts(run)) for run in runs]
    order = list(runs[0])
    names = dict.fromkeys(name for run in flat for name in run)
    columns = {
        name: [run.get(name, 0) for run in flat]
        for name in sorted(names, key=lambda name: order.index(name.partition(".")[0]))
    }
    return {
        name: {
            "mean": fmean(values),
            "sd": stdev(values) if values[1:] else None,
            "min": min(values),
            "max": max(values),
        }
        for name, values in columns.items()
    }


def _counts(run: Run) -> Iterator[tuple[str, float]]:
    for name, value in run.items():
        if isinstance(value, dict):
            yield from ((f"{name}.{key}", count) for key, count in value.items())
        elif isinstance(value, list):
            yield from ((f"{name}.{place}", count) for place, count in enumerate(value, 1))
        elif name not in ("scenario", "minutes", "seed"):
            yield name, value


def _run_job(job: _Job) -> tuple[Run, _Files]:
    if job.folder:
        # A process that died may have left half a run.
        shutil.rmtree(job.folder, ignore_errors=True)
        return simulate(job.scenario, job.minutes, job.seed, job.folder), {}
    with TemporaryDirectory() as name:
        run = simulate(job.scenario, job.minutes, job.seed, Path(name))
        files = Path(name).iterdir() if job.kept else ()
        return run, {f.name: (f.stat().st_mode, zlib.compress(f.read_bytes(), 1)) for f in files}


def _store_run(folder: Path, files: _Files, summary: Run) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (mode, content) in files.items():
        (folder / name).touch(mode & 0o777)
        (folder / name).write_bytes(zlib.decompress(content))
    (folder / _SUMMARY).write_text(json.dumps(summary) + "\n")


def _inputs_digest(scenario: Scenario, minutes: float) -> str:
    """A digest of all that decides a run, but for its seed."""
    code = sorted(blake2b(f.read_bytes()).digest() for f in own_files() if f.suffix == ".py")
    parts = scenario.model_dump_json(), float(minutes), code_version(), code
    return blake2b(ascii(parts).encode(), digest_size=16).hexdigest()


def _stored_run(folder: Path, recipe: str) -> Run | None:
    if not folder.exists():
        return None
    try:
        kept = json.loads((folder / _SUMMARY).read_bytes())
        run, same = dict(kept["run"]), kept["recipe"] == recipe
    except (OSError, ValueError, KeyError, TypeError):
        raise SetupError(
            f"{folder} has no sound {_SUMMARY}. Remove the folder to play that seed again."
        ) from None
    if not same:
        raise SetupError(
            f"{folder} was played with another scenario, generator, length or version of the "
            "code. Give a new --data folder."
        )
    return run


@contextmanager
def _locked(home: Path) -> Iterator[Path]:
    try:
        if (home / DATABASE).exists():
            raise SetupError(f"{home} already holds a world. Give a new --data folder.")
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "seeds.lock", 0):
            try:
                shutil.rmtree(home / _UNFINISHED, ignore_errors=True)
                yield home
            finally:
                shutil.rmtree(home / _UNFINISHED, ignore_errors=True)
    except Timeout:
        raise SetupError(f"Another simulation is using {home}.") from None
    except OSError as error:
        raise SetupError(f"Cannot keep the runs in {home}: {error.strerror or error}.") from None
