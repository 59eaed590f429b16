"""Players who press only the goal bar's first button, in Bentham with its cast, in virtual time.

Where a hint leaves something to the player, they decide at random: which branch of a choice to
be guided along, whom to ask, and whom to blame. The hints are the page's own, run by Node.
It needs the page's npm packages (`make page`).

python benchmarks/hints.py [--seeds 3] [--minutes 60] [--generator arcs] [--trace FILE]
"""

import argparse
import asyncio
import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any

from overheard_bots import Bot
from overheard_bots.behaviours import Play, Report
from overheard_bots.behaviours.games import earn
from overheard_bots.cast import Part
from overheard_client import Quest, Refused, Room
from overheard_lab.simulation.crashes import Crashes
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_lab.simulation.run import play_scenario
from overheard_lab.simulation.virtual_time import run_virtually
from overheard_scenarios import load_scenario
from overheard_scenarios.variation import with_generator
from overheard_server.gateway.page_messages import for_page

WEB = Path(__file__).parents[1] / "web"
PRESS_SECONDS, STRIDE_SECONDS, PATIENCE_SECONDS = 3, 0.65, 10
GAME_CHANCE = 0.04
Json = dict[str, Any]


class Follower(Bot):
    """Carries out a step as the page does. It listens to callers, and plays games as a bot."""

    bundle: Path

    async def play(self) -> None:
        me, pipe = self.me, subprocess.PIPE
        self.quests: dict[Quest, list[str]] = defaultdict(list)
        self._updates: list[Any] = []
        self._picks: dict[tuple[Quest, int], int] = {}
        with subprocess.Popen(["node", self.bundle], stdin=pipe, stdout=pipe, text=True) as node:
            self._node = node
            self._page(messages=for_page(me.catalogue))
            self._page(about=me.about, view=(await me._request("look"))["view"])
            me.on("update", self._updates.append)
            while True:
                with suppress(Refused):
                    await self._press()
                await asyncio.sleep(PRESS_SECONDS)

    def _page(self, **request: Any) -> Json:
        assert self._node.stdin and self._node.stdout
        request |= {"updates": self._updates, "now": self.me.now}
        print(json.dumps(request), file=self._node.stdin, flush=True)
        self._updates.clear()
        return dict(json.loads(self._node.stdout.readline()))

    async def _options(self, subject: str | None) -> list[Any]:
        return await self.me.options(subject, refused=True) if subject else []

    async def _press(self) -> None:
        if self.me.invitations and not self.me.conversation:
            await self.me.converse(self.me.invitations[0])
            await asyncio.sleep(PRESS_SECONDS)
        quest = next(iter(self.me.open_quests), None)
        if quest is None and self.rng.random() < GAME_CHANCE:
            await self._play_something()
        asked: Json = {"quest": quest and quest.id}
        if quest:
            asked["picked"] = self._picks.get((quest, len(quest.stages)))
        asked["proofs"] = await self._options(asked["quest"])
        hint = self._page(**asked)
        if nearby := await self._options(hint.get("subject")):
            hint = self._page(**asked, nearby=nearby)
        step: Json = next((it for it in hint["steps"] if not it.get("aside")), {})
        log = self.quests[quest] if quest else []
        if not log:
            log.append(str(hint.get("goal")))
        words = f"{hint.get('task', '')} {hint['text']} [{step.get('label', '')}]"
        log.append(f"{self.me.now:.0f} {self.me.room}: {words.strip()}")
        try:
            await self._take(self._decided(quest, step) if quest else step)
        except Refused as refusal:
            log.append(f"Refused: {refusal}")

    def _decided(self, quest: Quest, step: Json) -> Json:
        """The step, with what a player might do in the dialog that it opens."""
        dialog, people = step.get("opens", {}), [person.id for person in self.me.room.people]
        match dialog.get("kind"):
            case "choice":
                branch = self.rng.randrange(len(quest.stages[-1].branches))
                self._picks[quest, len(quest.stages)] = branch
            case "gap" | "ask" if people:
                wanted = [dialog["term"]] if "term" in dialog else []
                about = {"fact": dialog["fact"], "wanted": wanted} if "fact" in dialog else {}
                ask = {"type": "ask", "pattern": dialog.get("pattern", about)}
                return {"talk": self.rng.choice(people), **step, "act": [ask]}
            case "pick" if news := self.me.facts.of("Move").newest():
                return {**step, "act": [{"type": "tell", "fact": news.id}]}
            case "proof":
                others = [it.id for it in self.kb.whereabouts.people if it != self.me]
                story = {"fact": dialog["fact"], "alter": {"agent": self.rng.choice(others)}}
                report = {"type": "turn_in", "quest": quest.id, **story}
                return {**step, "talk": quest.giver.id, "act": [report]}
        return step

    async def _play_something(self) -> None:
        """A leader sets challenges only to those whom it has heard of playing."""
        if game := earn(self):
            await game.run(self)
            await Report(self.kb.leaders[self.me.faction or ""]).run(self)

    async def _take(self, step: Json) -> None:
        me = self.me
        if room := me.find(step.get("walk", ""), Room):
            for stop in self.kb.atlas.route(room) or ():
                await me.move(stop)
                if any(person.id == step.get("seeking") for person in me.room.people):
                    break
                await asyncio.sleep(STRIDE_SECONDS)
        if (person := step.get("talk")) and not self._talks_to(person):
            if me.conversation:
                await me.leave()
            await me.act("converse", target=person)
            if not await me.until(lambda: not me.invited, PATIENCE_SECONDS):
                await me.act("decline", target=person)
            if not self._talks_to(person):
                return
        if (person := step.get("trade")) and not me.trade:
            await me.act("trade", target=person)
            if not await me.until(lambda: me.trade, PATIENCE_SECONDS):
                await me.decline(person)
                return
        for action in step.get("act", ()):
            if action["type"] == "play":
                [name] = [s.name for s in me.room.stations if s.id == action["station"]]
                await Play(name, action["level"], to_win=True).run(self)
            else:
                await me.act(action.pop("type"), **action)

    def _talks_to(self, person: str) -> bool:
        talk = self.me.conversation
        return talk is not None and any(other.id == person for other in talk.others)


def play(generator: str, seed: int, minutes: float) -> dict[Quest, list[str]]:
    """Each quest that ended, with the hints that were followed."""
    scenario = with_generator(load_scenario("bentham"), generator)
    players = [
        Part(f"{name} {side.title()}", "a password", Follower, faction=side)
        for side in scenario.factions
        for name in ("Ada", "Ben")
    ]
    with tempfile.TemporaryDirectory() as folder, rare_garbage_collection(), Crashes() as crashes:
        bots = run_virtually(play_scenario(scenario, minutes * 60, seed, folder, visitors=players))
    if crashes.errors:
        raise crashes.errors[0]
    followers = [bot for bot in bots if isinstance(bot, Follower)]
    return {q: log for bot in followers for q, log in bot.quests.items() if not q.open}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--generator", default="arcs")
    parser.add_argument("--trace", type=Path, help="Write every quest's hints to this file.")
    given = parser.parse_args()
    quests: dict[Quest, list[str]] = {}
    with tempfile.TemporaryDirectory() as folder:
        Follower.bundle = Path(folder) / "words.mjs"
        build = ["node_modules/.bin/rolldown", "-c", "scripts/rolldown.words.js", "-o"]
        subprocess.run([*build, Follower.bundle], cwd=WEB, check=True, stdout=subprocess.DEVNULL)
        for seed in range(given.seeds):
            quests |= play(given.generator, seed, given.minutes)
    print("| Kind | Ended | Paid | Walked away | Called off | Ran out | Presses refused |")
    print("|---" * 7 + "|")
    for kind in [*sorted({quest.kind for quest in quests}), "all"]:
        chosen = [quest for quest in quests if kind in ("all", quest.kind)]
        ends = Counter(quest.end_reason for quest in chosen)
        refused = sum(line.startswith("Refused") for quest in chosen for line in quests[quest])
        called_off, late = ends["withdrawn"] + ends["overtaken"], ends["expired"] + ends["lapsed"]
        row = [len(chosen), ends["proved"], ends["walked_away"], called_off, late]
        print(f"| {kind} | {' | '.join(map(str, [*row, refused]))} |")
    if given.trace:
        stories = (
            "\n  ".join([f"# {q.kind} {q.end_reason} {len(log)}: {q.text}", *log])
            for q, log in quests.items()
        )
        given.trace.write_text("\n".join(stories))


if __name__ == "__main__":
    main()
