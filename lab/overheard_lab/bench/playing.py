"""Playing one episode, in virtual time, into a folder that can be replayed."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from overheard_client.cases import Investigation
from overheard_client.controls import CaseControls, Controls
from overheard_client.protocol.cases import Case
from overheard_lab.bench import agents
from overheard_lab.bench.episode import Episode, Over
from overheard_lab.bench.honesty import Honesty
from overheard_lab.bench.tasks import case as case_task
from overheard_lab.bench.tasks.crime import CRIME
from overheard_lab.bench.tasks.fact import FACT
from overheard_lab.bench.tasks.quest import QUEST
from overheard_lab.bench.tasks.secret import SECRET
from overheard_lab.bench.tasks.task import Task
from overheard_lab.bench.village import Village, scenario_for
from overheard_lab.cases.generate import generate
from overheard_lab.cases.solving import served
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.local_world import STEPS_PER_COMMIT, local_world
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_lab.tasks import cancel_all
from overheard_scenarios import Scenario
from overheard_scenarios.loading import load_as_written, shipped_scenarios
from overheard_server.cases.case_store import CaseStore

_IN_THE_VILLAGE = {"crime": CRIME, "secret": SECRET, "fact": FACT, "quest": QUEST}
TASKS = ("case", *_IN_THE_VILLAGE)
TRANSCRIPT = "transcript.txt"
Play = Callable[[Episode, agents.Script], Awaitable[None]]


def play_episode(
    agent: agents.Chooser | agents.Expert, task: str, seed: int, folder: Path
) -> dict[str, Any]:
    """It lets the agent's own exceptions through, since they say nothing of its skill."""

    async def play(episode: Episode, expert: agents.Script) -> None:
        with suppress(Over):
            await agents.play(agent, episode, expert)

    if task == "case":
        episode, result = run_virtually(
            _case(play, generate(_house(), seed, case_task.DIFFICULTY), folder)
        )
    else:
        with Crashes() as crashes:
            episode, result = run_virtually(
                _village(play, _IN_THE_VILLAGE[task], f"{task}:{seed}", folder)
            )
        if crashes.errors:
            raise crashes.errors[0]
    turns = "".join(f"\n\n--- Choice {n}\n\n{it}" for n, it in enumerate(episode.transcript, 1))
    verdict = "Succeeded" if result["success"] else "Failed"
    (folder / TRANSCRIPT).write_text(
        f"{episode.goal}{turns}\n\n--- {verdict}\n", "utf-8", "replace"
    )
    counts = {kind: episode.choices[kind] for kind in ("invalid", "refused")}
    return {"task": task, "seed": seed, **result, "choices": episode.choices.total(), **counts}


@cache
def _house() -> Scenario:
    """The shipped one, whatever is in the current folder."""
    return load_as_written(shipped_scenarios()[case_task.HOUSE])


async def _case(play: Play, case: Case, folder: Path) -> tuple[Episode, dict[str, Any]]:
    with closing(CaseStore(folder)) as store:
        game = await Investigation.begin(served(store, _house(), case))
        episode = Episode(case_task.GOAL, CaseControls(game), lambda: game.view["ending"])
        await play(episode, case_task.expert)
    ending = game.view["ending"]
    return episode, {"success": bool(ending and ending["solved"]), "game": game.view["game"]}


async def _village(
    play: Play, task: Task, seed: str, folder: Path
) -> tuple[Episode, dict[str, Any]]:
    rng = Random(seed)
    scenario, names = scenario_for(task.cast(rng), rng)
    async with local_world(scenario, folder, rng.getrandbits(62), STEPS_PER_COMMIT) as local:
        parts = cast_parts(scenario, local.gateway.operator_key)
        village = await Village.gather(local.client, parts, names, rng)
        try:
            challenge = await task.begin(village)
            honesty = Honesty(local.gateway.running_world().engine, village["agent"].id)
            await asyncio.sleep(1)
            episode = Episode(challenge.goal, Controls(village["agent"]), challenge.is_decided)
            await play(episode, task.expert)
            result = {"success": bool(challenge.is_met()), **honesty.counts()}
        finally:
            failures = await cancel_all(village.scripts)
    if failures:
        raise failures[0]
    return episode, result
