"""Whether a large study's export is complete, and its time and memory against a tenth of it.

python benchmarks/study_export.py --participants 150 --events 200000
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import orjson

from overheard_lab.simulation.virtual_time import VirtualTimeLoop
from overheard_scenarios import Scenario, load_scenario
from overheard_scenarios.studies.model import Plan, Study
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.runtime.services import Services, inline
from overheard_server.store.folder import Store
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.records import SURVEY, Participant
from overheard_server.studies.runner import StudyRunner
from overheard_server.studies.startup import open_study
from overheard_server.world.presence import come_back

GROUP, QUESTS, RATED, ASKED = 5, 8, 3, 40
NEWS = {"proof": "news", "patterns": [{}]}


class NoCasts:
    """A script is far cheaper than bots, and the export cannot tell."""

    def launch(self, world: str, scenario: Scenario) -> None: ...

    def dismiss(self, world: str) -> None: ...


def design() -> Plan:
    scenario = load_scenario("bentham")
    rules = scenario.rules.model_copy(update={"actions_per_second": 0})
    questions = [{"id": f"q{n}", "text": "Is it so?"} for n in range(RATED + ASKED)]
    study = Study.model_validate(
        {
            "name": "Benchmark",
            "consent": "May we?",
            "conditions": {"a": {}, "b": {}, "c": {}},
            "group_size": GROUP,
            "play_minutes": 0.05,
            "rating": questions[:RATED],
            "survey": [{"name": "All", "questions": questions[RATED:]}],
        }
    )
    unhurried = scenario.model_copy(update={"rules": rules})
    return Plan(study=study, towns=dict.fromkeys(study.conditions, unhurried))


def play_a_quest(running: ServedWorld, agent: str, events: float) -> None:
    """Pace in and out until the world has this many, and then give up a quest about the last."""
    world, me = running.world, running.world.agents[agent]
    leader, home = world.index.leaders[str(me.faction)], me.room

    def act(who: str, type: str, **more: object) -> None:
        running.act(who, str(world.step), {"type": type, **more})

    for who in (agent, leader):
        if not world.agents[who].present:
            running.apply_step(come_back(world, running.now(), who))
    while True:
        act(agent, "move", to=world.index.exits[home][0])
        act(agent, "move", to=home)
        if len(world.knowledge.facts) >= events:
            break
    reason = world.knowledge.facts[-1].id
    act(leader, "converse", target=agent)
    act(agent, "converse", target=leader)
    act(leader, "offer_quest", target=agent, title="News", goal=NEWS, reason=reason)
    quest = me.open_quests[0]
    act(agent, "accept_quest", quest=quest)
    act(agent, "abandon_quest", quest=quest)
    act(agent, "leave")


def answer_all(runner: StudyRunner, who: Participant) -> None:
    for quest in (*runner.stored.prompts[who.id], SURVEY):
        for question in runner.asked(who, quest):
            runner.answer(who, quest, question.id, 4)
        runner.finish_page(who, quest)


async def fill(folder: Path, groups: int, events: int) -> Counter[str]:
    """It returns how many rows each table should have."""
    clock = asyncio.get_running_loop().time
    services = Services(disk=inline, hashing=inline, scrubbing=inline, wall=clock)
    store, made = Store(folder, durable=False), Counter[str]()
    async with open_study(store, design(), NoCasts(), services, rehearsal=1, timed=False) as runner:
        for number in range(groups):
            for n in range(GROUP):
                runner.consent(Arrival(f"link:{number * GROUP + n}"), True)
            people = list(runner.stored.participants.values())[-GROUP:]
            for who in people:
                runner.ready(who)
            running = runner.gateway.running_world(people[0].world)
            for turn, who in enumerate(people * QUESTS, 1):
                play_a_quest(running, str(who.agent), events / groups * turn / (GROUP * QUESTS))
            await asyncio.sleep(4)
            runner.sweep()
            for who in people:
                answer_all(runner, who)
            await runner.gateway.outbox.settle()
            made.update(facts=len(running.world.knowledge.facts), steps=running.world.step)
            made.update(participants=GROUP, responses=GROUP * ASKED, quests=GROUP * QUESTS)
            made.update(quest_ratings=GROUP * QUESTS * RATED, groups=1)
    return made


def rows(out: Path, table: str) -> list[dict[str, Any]]:
    return [orjson.loads(line) for line in (out / f"{table}.jsonl").read_bytes().splitlines()]


def check(out: Path, made: Counter[str]) -> None:
    """From the files themselves, not from their manifest."""
    ids = {t: {(r["world"], r["id"]) for r in rows(out, t)} for t in ("quests", "facts", "agents")}
    for table, count in made.items():
        assert len(rows(out, table)) == count, table
    for row in rows(out, "quest_ratings"):
        assert (row["world"], row["quest"]) in ids["quests"]
        assert (row["world"], row["reason"]) in ids["facts"] and row["own_deed"]
    for row in rows(out, "participants"):
        assert (row["world"], row["agent"]) in ids["agents"] and row["status"] == "completed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--participants", type=int, default=150)
    parser.add_argument("--events", type=int, default=200_000)
    options = parser.parse_args()
    groups, costs = max(options.participants // GROUP, 10), []
    for share in (10, 1):
        with tempfile.TemporaryDirectory() as scratch:
            data, out = Path(scratch, "data"), Path(scratch, "out")
            with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
                made = runner.run(fill(data, groups // share, options.events // share))
            # A child's peak memory starts from its parent's, so the export reports its own.
            script = (
                "import pathlib, sys; from overheard_lab.export import export;"
                "export(*map(pathlib.Path, sys.argv[1:]));"
                "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
            )
            before = os.times()
            peak = int(subprocess.check_output([sys.executable, "-c", script, data, out])) / 1024
            seconds = sum(os.times()[2:4]) - sum(before[2:4])
            check(out, made)
            size = sum(path.stat().st_size for path in out.iterdir()) / 2**20
        costs.append((seconds, peak))
        print(", ".join(f"{count:,} {table}" for table, count in made.items()))
        print(f"  complete: {seconds:.1f} s of CPU, {peak:.0f} MB at most, {size:.0f} MB of files")
    (few, lean), (many, full) = costs
    print(f"whole / tenth: {many / few:.1f} in time, {full / lean:.2f} in memory")


if __name__ == "__main__":
    main()
