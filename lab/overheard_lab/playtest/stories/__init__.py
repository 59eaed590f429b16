"""Play-testing a town's stories: whether its quests are deep, varied, linked and finished."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from overheard_lab.playtest.hard_stages import Fates, hard_stages
from overheard_lab.playtest.pooling import seed_folders
from overheard_lab.playtest.stories import tallies
from overheard_lab.playtest.stories.measures import measures
from overheard_lab.playtest.stories.records import Story
from overheard_lab.playtest.stories.run import Job, Run, play, read_store
from overheard_lab.progress import Progress, no_progress
from overheard_lab.workers import Workers
from overheard_scenarios import Scenario
from overheard_server.errors import SetupError
from overheard_server.store.database import DATABASE

_COMMONEST_KEPT = 10


def stories_playtest(
    scenario: Scenario,
    minutes: float,
    seeds: Sequence[int],
    *,
    read: int = 0,
    data: Path | None = None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """`read` is how many stories to give whole."""
    folders = seed_folders(scenario, seeds, data)
    jobs = [Job(scenario, minutes, seed, folder) for seed, folder in folders.items()]
    runs = (workers or Workers()).map(play, jobs, progress)
    return pooled(runs, read) | {"minutes": minutes}


def stored_stories(
    data: Path, *, read: int = 0, workers: Workers | None = None, progress: Progress = no_progress
) -> dict[str, Any]:
    """Those of the worlds in a data folder, or else in each seed-N inside it."""
    seeds = [] if (data / DATABASE).exists() else list(data.glob(f"seed-*/{DATABASE}"))
    folders = [file.parent.absolute() for file in seeds]
    stores = (workers or Workers()).map(read_store, folders, progress) or [read_store(data)]
    runs = sorted((run for store in stores for run in store), key=lambda run: run.seed or 0)
    if not runs:
        raise SetupError(f"There is no world in {data}.")
    return pooled(runs, read)


def pooled(runs: list[Run], read: int = 0) -> dict[str, Any]:
    stories = [story for run in runs for story in run.stories]
    timed = tallies.with_time(stories)
    last_hour = max((int(story.accepted // 3600) for story in stories), default=0)
    hours = [[it for it in stories if it.accepted // 3600 == n] for n in range(last_hour + 1)]
    were_played = all(run.refusals is not None for run in runs)
    refusals = sum((run.refusals for run in runs if run.refusals), Counter[str]())
    commonest = {
        "shapes": tallies.shapes(timed),
        "subjects": tallies.subjects(stories),
        "sentences": tallies.sentences(stories),
        "openings": tallies.openings(stories),
        "repeats": tallies.repeats(stories),
    }
    return {
        "scenario": ", ".join(dict.fromkeys(run.scenario for run in runs)),
        "minutes": round(max(run.seconds for run in runs) / 60, 1),
        "seeds": [run.seed for run in runs],
        "offers": sum(run.offers for run in runs),
        "quests": len(stories),
        "quests_with_time": len(timed),
        "quests_by_seed": [len(run.stories) for run in runs],
        "quests_by_hour": [len(hour) for hour in hours],
        "measures": measures([run.stories for run in runs], [*hours]),
        "kinds": tallies.kinds(stories),
        "choices": tallies.choices(stories),
        "commonest": {
            name: dict(it.most_common(_COMMONEST_KEPT)) for name, it in commonest.items()
        },
        "endings": tallies.endings(timed),
        "hard_stages": hard_stages(sum((run.fates for run in runs), Fates())),
        "offer_sentences": dict(sorted(Counter(it.offer_sentences for it in stories).items())),
        "audit_failures": [
            {"seed": run.seed, **asdict(failure)} for run in runs for failure in run.audit_failures
        ],
        "refused_offers": dict(refusals.most_common()) if were_played else None,
        "crashes": sum(run.crashes or 0 for run in runs) if were_played else None,
        "stories": _sample(runs, read),
    }


def _sample(runs: list[Run], size: int) -> list[dict[str, Any]]:
    """Evenly spaced among each giver's that ended, however they did."""
    ended = [(run.seed, it) for run in runs for it in run.stories if it.ended is not None]
    by_giver = sorted(range(len(ended)), key=lambda at: ended[at][1].giver)
    size = min(size, len(ended))
    picked = sorted(by_giver[at * len(ended) // size] for at in range(size))
    return [_whole(*ended[at]) for at in picked]


def _whole(seed: int | None, story: Story) -> dict[str, Any]:
    parts = "giver", "receiver", "accepted", "ended", "follows", "crosses"
    return {"seed": seed, **{part: getattr(story, part) for part in parts}, "quest": story.view}
