"""A whodunit as a `ParallelEnv`, in which up to four detectives share a board and a budget."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import product
from typing import Any

import numpy as np

from overheard_client import Refused
from overheard_client.cases.testimony import statements_in
from overheard_client.protocol import cases as c
from overheard_lab.cases.generate import generate
from overheard_lab.cases.plot import LEVELS
from overheard_lab.env.base import Infos, MaskedEnv, Observation, StepResult
from overheard_scenarios import Scenario
from overheard_server.cases.game import Game, Progress

_KEPT_CASES = 1_000
_PASS = 0


class CaseEnv(MaskedEnv):
    """With `cases`, an episode with no seed has one of so many, each made only once."""

    metadata = {"name": "overheard_case_v0", "render_modes": ["ansi"], "is_parallelizable": True}

    def __init__(
        self,
        house: Scenario,
        agents: int,
        *,
        difficulty: c.Difficulty = "easy",
        cases: int | None = None,
        max_cycles: int = 100,
        render_mode: str | None = None,
    ) -> None:
        if not house.case:
            raise ValueError(f"{house.name} has no [case] table")
        if not 1 <= agents <= c.MOST_DETECTIVES or difficulty not in LEVELS:
            raise ValueError(
                f"give 1 to {c.MOST_DETECTIVES} agents, and one of {', '.join(LEVELS)}"
            )
        level, self.max_cycles, self._cases = LEVELS[difficulty], max_cycles, cases
        self._make = lru_cache(_KEPT_CASES)(partial(generate, house, difficulty=difficulty))
        # Suspects go by their places on the board.
        suspects, rooms = range(min(level.suspects, len(house.case.guests))), list(house.rooms)
        times = range(level.periods)
        self._moves: list[tuple[Any, ...]] = [
            ("pass",),
            *product(["ask"], suspects, times),
            *product(["search room"], rooms),
            *product(["search suspect", "accuse"], suspects),
        ]
        features = [
            *(("questions left",), ("searches left",)),
            *product(["taken from", "scene"], rooms),
            *product(["taken in", "used at", "item there", "item gone"], times),
            *product(["secret", "no secret"], suspects),
            *product(["alone", "contradicted"], suspects, times),
            *product(["says", "is said", "is rumoured"], suspects, times, rooms),
        ]
        self._places = {feature: n for n, feature in enumerate(features)}
        names = [[" ".join(map(str, it)) for it in each] for each in (features, self._moves)]
        super().__init__([f"detective_{n}" for n in range(agents)], names[0], names[1], render_mode)

    @property
    def view(self) -> c.CaseView:
        """What a person's page would be sent."""
        return self._game.view()

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        drawn = self._begin_episode(seed)
        case = self._make(drawn % self._cases if self._cases and seed is None else drawn)
        self._game = Game(case, Progress("", ""))
        return self._observe(self.view, self.agents), {it: {} for it in self.agents}

    def step(self, actions: Mapping[str, Any]) -> StepResult:
        agents, infos = self.agents, dict[str, dict[str, Any]]()
        if not agents:
            return {}, {}, {}, {}, {}
        for agent in agents:
            number = self._legal(agent, actions.get(agent, _PASS))
            infos[agent] = {"illegal": True} if number is None else {}
            # Another may have spent the last question, or ended the case, in this same step.
            with suppress(Refused):
                self._play(self._moves[number or _PASS])
        self._steps += 1
        view = self.view
        ending = view["ending"]
        is_late = not ending and self._steps >= self.max_cycles
        reward = 1.0 if ending and ending["solved"] else -1.0 if ending or is_late else 0.0
        if ending or is_late:
            self.agents = []
        flags = (dict.fromkeys(agents, it) for it in (bool(ending), is_late))
        seen = self._observe(view, agents)
        return seen, dict.fromkeys(agents, reward), next(flags), next(flags), infos

    def _play(self, move: tuple[Any, ...]) -> None:
        game = self._game
        if move[0] == "accuse":
            game.accuse(game.case["brief"]["suspects"][move[1]], [])
        elif move[0] != "pass":
            game.find(_clue_id(game.case["brief"], move))

    def _observe(self, view: c.CaseView, agents: list[str]) -> dict[str, Observation]:
        features, sizes = zip(*_known(view), strict=True)
        sums = np.bincount([self._places[it] for it in features], sizes, len(self.features))
        values, found = sums.clip(max=1).astype(np.float32), {it["id"] for it in view["clues"]}
        mask = [_is_open(view, move, found) for move in self._moves]
        return {it: self._observed(it, values.copy(), mask) for it in agents}

    def render(self) -> str | None:
        lines = (f"{it['id']}: {it['text']}" for it in self.view["clues"])
        return "\n".join([*self.view["story"]["deeds"], *lines]) if self.render_mode else None


def _clue_id(brief: c.Brief, move: tuple[Any, ...]) -> str:
    if move[0] == "search room":
        return c.search_id("room", move[1])
    suspect = brief["suspects"][move[1]]
    return c.question_id(suspect, move[2]) if move[0] == "ask" else c.search_id("person", suspect)


def _is_open(view: c.CaseView, move: tuple[Any, ...], found: set[str]) -> bool:
    brief, kind = view["brief"], move[0]
    if kind in ("pass", "accuse"):
        return True
    if not view["questions_left" if kind == "ask" else "searches_left"]:
        return False
    if kind == "search room" and (brief["used_at"] is not None or move[1] not in brief["scenes"]):
        return False
    return (kind != "search suspect" or bool(brief["secret"])) and _clue_id(
        brief, move
    ) not in found


def _known(view: c.CaseView) -> Iterator[tuple[tuple[Any, ...], float]]:
    """Each feature that is not 0, with what is to be added to it."""
    brief = view["brief"]
    place = {suspect: n for n, suspect in enumerate(brief["suspects"])}
    yield ("questions left",), view["questions_left"] / brief["questions"]
    yield ("searches left",), view["searches_left"] / max(brief["searches"], 1)
    yield ("taken from", brief["taken_from"]), 1
    yield from ((("taken in", time), 1) for time in brief["taken_in"])
    scenes, used_at = brief["scenes"], brief["used_at"]
    for clue in view["clues"]:
        if clue["kind"] == "person":
            yield ("secret" if clue["secret"] else "no secret", place[clue["suspect"]]), 1
        elif clue["kind"] == "room" and clue["used_at"] is None:
            scenes = [it for it in scenes if it != clue["room"]]
        elif clue["kind"] == "room":
            scenes, used_at = [clue["room"]], clue["used_at"]
    yield from ((("scene", room), 1) for room in scenes)
    yield from [(("used at", used_at), 1)] if used_at is not None else ()
    contradicted = [id for pair in view["contradictions"] for id in pair]
    for said in statements_in(view["clues"]):
        speaker, time, room = place[said["speaker"]], said["time"], said["room"]
        yield ("says", speaker, time, room), 1
        yield ("alone", speaker, time), not said["company"]
        yield ("contradicted", speaker, time), contradicted.count(said["id"]) / 2
        yield from ((("is said", place[it], time, room), 0.5) for it in said["company"])
        if said["item_there"] is not None:
            yield ("item there" if said["item_there"] else "item gone", time), 1
        if rumour := said.get("rumour"):
            yield ("is rumoured", place[rumour["suspect"]], time, rumour["room"]), 0.5
