"""A town as a `ParallelEnv`. A step is one choice from a list for each learner."""

import weakref
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any

from overheard_client import Agent, Refused
from overheard_client.agent import as_ids
from overheard_client.controls import labels
from overheard_client.controls.chooser import PAGE, Chooser, NothingToPick
from overheard_client.controls.picks import Action
from overheard_client.controls.situation import sections
from overheard_client.controls.turns import BUDGET, within
from overheard_client.controls.verbs import GAME_MOVE, WAIT
from overheard_lab.env.base import Infos, MaskedEnv, Observation, StepResult
from overheard_lab.env.town_features import TownFeatures
from overheard_lab.env.town_world import TownWorld
from overheard_lab.simulation.garbage_collection import rare_garbage_collection
from overheard_scenarios import Scenario

MOST_AGENTS = 1_000
# A reward is the change in each of these, times its weight.
TALLIES: dict[str, Callable[[Agent], float]] = {
    "gold": lambda me: me.gold,
    "rank": lambda me: me.rank,
    "quests": lambda me: sum(it.receiver == me and it.end_reason == "proved" for it in me.quests),
    "rooms": lambda me: len(me.map),
    "facts": lambda me: len(me._memory.facts),
}
REWARDS = {"gold": 1.0, "rank": 1.0}


class TownEnv(MaskedEnv):
    """The learners join the factions in turn, unless `factions` names one for each."""

    metadata = {"name": "overheard_town_v0", "render_modes": ["ansi"], "is_parallelizable": True}

    def __init__(
        self,
        scenario: Scenario,
        agents: int,
        cast: bool,
        *,
        max_cycles: int = 600,
        step_seconds: float = 1.0,
        rewards: Mapping[str, float] = REWARDS,
        factions: list[str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        sides: list[str | None] = [*(factions or scenario.factions)] or [None]
        if not 1 <= agents <= MOST_AGENTS or max_cycles < 1 or not 0 < step_seconds <= 3_600:
            limits = f"1 to {MOST_AGENTS:,} agents, and step_seconds of up to 3,600"
            raise ValueError(f"give some max_cycles, {limits}")
        for kind, given, known in (
            ("reward", rewards, TALLIES),
            ("faction", factions, scenario.factions),
        ):
            if strange := [it for it in given or () if it not in known]:
                raise ValueError(f"there is no {kind} {strange[0]!r}; there are {', '.join(known)}")
        self.max_cycles, self._seconds = max_cycles, step_seconds
        self._scenario, self._has_cast = scenario, cast
        self._factions = [sides[n % len(sides)] for n in range(agents)]
        self._weights = [(TALLIES[name], weight) for name, weight in rewards.items() if weight]
        with closing(TownWorld(scenario, 0, self._factions[:1], False)) as sample:
            verbs = [verb.name for verb in Chooser(sample.learners[0]).verbs]
        self._world: TownWorld | None = None
        self._features, self._verbs = TownFeatures(scenario, verbs), len(verbs)
        actions = [*verbs, *(f"entry {n}" for n in range(PAGE)), "more", "back"]
        names = [f"player_{n}" for n in range(agents)]
        super().__init__(names, self._features.names, actions, render_mode)
        self.mirrors: dict[str, Agent] = {}
        self._choosers: dict[str, Chooser] = {}
        self._scores: dict[str, float] = {}

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self.close()
        seed = self._begin_episode(seed)
        self._world = TownWorld(self._scenario, seed, self._factions, self._has_cast)
        # Many programs never call `close`, and its bots would then end in tracebacks.
        self._close_world = weakref.finalize(self, self._world.close)
        self.mirrors = dict(zip(self.agents, self._world.learners, strict=True))
        self._choosers = {it: Chooser(me, takes_text=False) for it, me in self.mirrors.items()}
        self._scores = {it: self._score(it) for it in self.agents}
        return {it: self._observe(it) for it in self.agents}, {it: {} for it in self.agents}

    @rare_garbage_collection()
    def step(self, actions: Mapping[str, Any]) -> StepResult:
        """Each acts first in turn. One that is given no action waits."""
        agents = self.agents
        if not (agents and self._world):
            return {}, {}, {}, {}, {}
        first = self._steps % len(agents)
        chosen = {it: self._choose(it, actions[it]) for it in agents if it in actions}
        infos: Infos = {it: {} for it in agents}
        for agent in (*agents[first:], *agents[:first]):
            info, action = chosen.get(agent, ({}, None))
            infos[agent] = self._act(self._world, agent, action) if action else info
        self._world.pass_time(self._seconds)
        self._steps += 1
        before, self._scores = self._scores, {it: self._score(it) for it in agents}
        if is_over := self._steps >= self.max_cycles:
            self.agents = []
        return (
            {it: self._observe(it) for it in agents},
            {it: self._scores[it] - before[it] for it in agents},
            dict.fromkeys(agents, False),
            dict.fromkeys(agents, is_over),
            infos,
        )

    def _choose(self, agent: str, given: Any) -> tuple[dict[str, Any], Action | None]:
        chooser, number = self._choosers[agent], self._legal(agent, given)
        if number is None:
            return {"illegal": True}, None
        try:
            if (place := number - self._verbs) < 0:
                return {}, chooser.begin(chooser.verbs[number])
            if place < PAGE:
                return {}, chooser.take(chooser.page[place])
        except NothingToPick:
            return {"refused": "nothing_to_pick"}, None
        chooser.turn_page() if place == PAGE else chooser.cancel()
        return {}, None

    def _act(self, world: TownWorld, agent: str, action: Action) -> dict[str, Any]:
        type, id = action["type"], self.mirrors[agent].id
        try:
            if type == GAME_MOVE:
                del action["type"]
                world.link.answer(GAME_MOVE, {"agent": id, **action})
            elif type != WAIT:
                world.link.answer("act", {"agent": id, "action": as_ids(action)})
        except Refused as refusal:
            return {"refused": refusal.code}
        return {"did": type}

    def _score(self, agent: str) -> float:
        me = self.mirrors[agent]
        return float(sum([tally(me) * weight for tally, weight in self._weights]))

    def _observe(self, agent: str) -> Observation:
        chooser = self._choosers[agent]
        if chooser.pick:
            shown = len(chooser.page)
            mask = [False] * self._verbs + [True] * shown + [False] * (PAGE - shown)
            mask += (chooser.has_more, True)
        else:
            me = chooser.me
            mask = [bool(verb.is_open(me)) for verb in chooser.verbs] + [False] * (PAGE + 2)
        time = min(self._steps / self.max_cycles, 1)
        return self._observed(agent, self._features.of(chooser, time), mask)

    def text(self, agent: str, budget: int = BUDGET) -> str:
        """Its situation in words, in so many characters."""
        return within(budget, sections(self.mirrors[agent], ()))

    def choices(self, agent: str) -> dict[int, str]:
        """Its legal actions, in words."""
        chooser, me = self._choosers[agent], self.mirrors[agent]
        words = [labels.verb_label(me, verb.name) for verb in chooser.verbs]
        words += [labels.entry_label(me, it) for it in chooser.page]
        words += [""] * (PAGE - len(chooser.page))
        words += [me.catalogue.text("choice-more"), me.catalogue.text("choice-back")]
        return {n: it for n, it in enumerate(words) if self._masks[agent][n]}

    def render(self) -> str | None:
        return "\n\n".join(map(self.text, self.mirrors)) if self.render_mode else None

    def close(self) -> None:
        if self._world:
            self._close_world()
        self._world = None
