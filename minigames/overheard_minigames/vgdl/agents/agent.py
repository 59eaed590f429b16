"""A controller and a heuristic, playing one level."""

from math import inf
from random import Random
from time import perf_counter

from overheard_minigames.game import GameError
from overheard_minigames.settings import shown
from overheard_minigames.vgdl.agents import arguments
from overheard_minigames.vgdl.agents.compiled.entries import CHOOSE, LEARN, PROPOSE, SEARCH
from overheard_minigames.vgdl.agents.compiled_agent import UNLIMITED, CompiledAgent
from overheard_minigames.vgdl.agents.model import Controller, Model
from overheard_minigames.vgdl.engine.records import NONE
from overheard_minigames.vgdl.snapshots import head_of
from overheard_minigames.vgdl.state import Level, State
from overheard_minigames.vgdl.vocabulary import Action

_NAMES = [action.name for action in Action]
_CALLS_BETWEEN_CLOCKS = 30


class Agent:
    """Raises GameError. `calls` counts its forward calls so far. Use one from a thread at a time.

    The budget is for each decision, and is 500 calls if none is given.
    """

    def __init__(
        self,
        level: Level,
        controller: object = "OLETS",
        heuristic: object = "WMH",
        *,
        calls: int | None = None,
        milliseconds: float | None = None,
        seed: int = 0,
    ) -> None:
        calls, self._seconds = arguments.read_budget(calls, milliseconds)
        self._controller = arguments.read_controller(controller)
        weights, self._own = arguments.read_heuristic(heuristic)
        number = self._controller if isinstance(self._controller, int) else NONE
        self._compiled = CompiledAgent(level, number, weights, calls, seed)
        self._random = Random(f"controller {seed}")
        self.level, self.calls = level, 0

    def act(self, state: State) -> str:
        """Note what the state shows, and choose an action: NIL if the game is over."""
        deadline = perf_counter() + self._seconds if self._seconds else inf
        self.notice(state)
        if state.over:
            return "NIL"
        if not isinstance(self._controller, int):
            action = self._ask(self._controller, self._model(state, deadline))
        else:
            if self._own:
                self._search_in_python(self._model(state, deadline), deadline)
            else:
                self._search(deadline)
            action = int(self._compiled.do(CHOOSE))
        planner = self._compiled.planner
        planner["chosen"] = NONE if action == Action.NIL else action
        self.calls += int(planner["calls"])
        return _NAMES[action]

    def notice(self, state: State) -> None:
        """Learn from a real state without choosing, as at the end of a game."""
        if state.level is not self.level:
            self._check_level(state.level)
        self._compiled.watch(state)
        for _, heuristic in self._own:
            if hasattr(heuristic, "notice"):
                heuristic.notice(_luckless(state))

    def _check_level(self, other: Level) -> None:
        """The same files, loaded again, will do."""
        ours, theirs = self.level.tables.level, other.tables.level
        if ours.tobytes() != theirs.tobytes():
            raise GameError("This state is not from the level that the agent was made for.")
        self.level = other

    def _model(self, state: State, deadline: float) -> Model:
        return Model(self._compiled, self._own, _luckless(state), self._random, deadline)

    def _search(self, deadline: float) -> None:
        stretch = _CALLS_BETWEEN_CLOCKS if self._seconds else UNLIMITED
        while self._compiled.do(SEARCH, number=stretch) and perf_counter() < deadline:
            pass

    def _search_in_python(self, model: Model, deadline: float) -> None:
        """The compiled controller proposes and learns, and its plans are played out here."""
        trial = self._compiled.planner["trial"]
        while self._compiled.do(PROPOSE):
            simulation = model.start()
            for step, action in enumerate(trial["plan"][: trial["length"]].tolist()):
                trial["rewards"][step] = simulation.step(_NAMES[action])
                head = head_of(simulation.state.saved)
                trial["xs"][step], trial["ys"][step] = head["avatar_x"], head["avatar_y"]
                trial["played"], trial["value"] = step + 1, simulation.total
                if simulation.state.over:
                    break
            self._compiled.do(LEARN)
            if perf_counter() >= deadline:
                break

    def _ask(self, controller: Controller, model: Model) -> int:
        answer = controller.choose(model)
        name = answer.strip().upper() if isinstance(answer, str) else ""
        if name not in _NAMES:
            raise GameError(
                f"{type(controller).__name__}.choose must return one of {', '.join(_NAMES)}, "
                f"not {shown(answer)}."
            )
        return _NAMES.index(name)


def _luckless(state: State) -> State:
    copy = state.copy(same_luck=True)
    copy.luck = 0
    return copy
