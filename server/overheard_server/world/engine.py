"""A world that runs with no event loop and no store. The server's `RunningWorld` wraps one."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, Self, cast

from overheard_client.protocol.messages import ActionSpec, Option, Update, View
from overheard_client.protocol.requests import GameMoveRequest
from overheard_client.protocol.schema import action_spec
from overheard_client.protocol.strings import clean_name, name_key
from overheard_minigames.vgdl.arcade import Arcade
from overheard_scenarios.model import Scenario
from overheard_server.world import changes, forgetting, founding, presence, storable
from overheard_server.world.apply import StepEffects, apply
from overheard_server.world.boards import Board
from overheard_server.world.faults import Faults
from overheard_server.world.records import Match
from overheard_server.world.rulebook import Rulebook
from overheard_server.world.rules import stations
from overheard_server.world.rules.match_results import end_match
from overheard_server.world.rules.stages import judge
from overheard_server.world.stage_watch import StageWatch
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn
from overheard_server.world.undo import Undo
from overheard_server.world.views.observers import Observers
from overheard_server.world.views.options import Menu

# Is given each step that was taken, its changes as the log holds them, and what it touched.
StepListener = Callable[[Step, str, StepEffects], None]

# They hold values from a minigame, which may be a scenario's own.
_FROM_GAMES = frozenset([changes.MatchOpened, changes.MatchEnded])


class Engine:
    """Time stands still between calls of `advance`, unless a `clock` is given.

    Whoever gives a clock must `fire` each of the world's timers when it is due.
    """

    def __init__(
        self,
        world: World,
        rulebook: Rulebook,
        on_step: StepListener | None = None,
        clock: Callable[[], float] = lambda: 0.0,
        faults: Faults | None = None,
    ) -> None:
        self.world, self.rulebook, self.on_step = world, rulebook, on_step
        self.faults, self.observers = faults or Faults(), Observers(world)
        self._stage_watch = StageWatch(world)
        self._clock, self._advanced_to = clock, 0.0
        # Is shown each step with the world as its actor found it, which a claim's label needs.
        self.before_step: Callable[[Step], None] | None = None

    @classmethod
    def found(cls, scenario: Scenario, seed: int, on_step: StepListener | None = None) -> Self:
        """The world that a server founds from this scenario and seed. Its cast has yet to join."""
        engine = cls(*founding.new_world(scenario, seed, founding.world_id(scenario)), on_step)
        engine.apply(presence.genesis(engine.world))
        return engine

    def apply(self, step: Step) -> None:
        """Take a step, and queue its updates. If the step fails, nothing has changed.

        Each stage of a quest that it ends then takes a step of its own. Nothing can come between
        them, so a server commits all of them or none.
        """
        self._take(step)
        while self._stage_watch.prompts:
            quest, gained = self._stage_watch.prompts.popleft()
            with self.faults.contain("A quest's stage"):
                # Its giver may be sent an id of this step, which must not depend on the route.
                judged = Step(self.world, step.now, "quest:stage", ("stage", quest.id))
                judge(judged, quest, gained)
                if judged.changes:
                    self._take(judged)

    def _take(self, step: Step) -> None:
        world, kinds = self.world, map(type, step.changes)
        untrusted = step.cause in self.rulebook.extended or not _FROM_GAMES.isdisjoint(kinds)
        if untrusted:
            storable.make_storable(step)
        encoded = storable.encode_changes(step.changes)
        if self.before_step:
            self.before_step(step)
        with Undo(world, step):
            effects = apply(world, step.now, step.changes)
            for writing in step.writings:
                world.personal.keep(writing)
            drafts = self.observers.draft(effects, step.writings)
            if untrusted:
                storable.check_outcome(world, step, effects, drafts)
        # The step stands, so whatever follows must wait for any history that it needs.
        world.archive.may_restart = False
        self.observers.accept(drafts, effects, step.now)
        forgetting.forget_quests(world, effects.unlisted)
        if self.on_step:
            self.on_step(step, encoded, effects)
        self._stage_watch.note(effects, step.me.id if isinstance(step, Turn) else None)

    def act(self, agent: str, action: dict[str, Any], key: str = "") -> Turn:
        """Take an action in the protocol's form, or raise Refused. The turn has its `reply`."""
        turn = self.rulebook.decide(self.world, self.now(), agent, self.rulebook.parse(action), key)
        self.apply(turn)
        return turn

    # Time

    def now(self) -> float:
        return max(self._clock(), self._advanced_to, self.world.time)

    def advance(self, to: float) -> None:
        """Move the time on, and fire each timer that falls due on the way, at its own time.

        Timers that are due together fire in a repeatable order, which need not be a server's.
        """
        timers, to = self.world.timers, round(float(to), 3)
        while timers and timers[first := min(timers, key=timers.__getitem__)] <= to:
            self.fire(first)
        self._advanced_to = max(self._advanced_to, to)

    def fire(self, timer: str) -> None:
        """A timer that crashes is dropped. A game whose clock does is called off."""
        now = max(self.now(), self.world.timers[timer])
        try:
            self.apply(self.rulebook.decide_timer(self.world, now, timer))
        except self.faults.kinds as error:
            kind, _, subject = timer.partition(":")
            self.faults.note(f"The timer {kind}", error)
            if kind == "match":
                self.call_off(subject)
            if timer in self.world.timers:
                step = Step(self.world, max(now, self.now()), "timer:dropped", ())
                step.add(changes.TimerSet(timer, None))
                self.apply(step)

    # Coming and going

    def join(self, name: str, faction: str | None = None) -> str:
        """Bring in the character of this name, made now if the name is new. Returns its id."""
        name, names = clean_name(name), self.world.personal.names
        agent = next((id for id in names if name_key(names[id]) == name_key(name)), None)
        agent = agent or self.add_character(name, presence.find_faction(self.world, faction))
        self.enter(agent)
        return agent

    def add_character(self, name: str, faction: str | None) -> str:
        agent, step = presence.newcomer(self.world, self.now(), faction)
        self.world.personal.names[agent] = name
        try:
            self.apply(step)
        except BaseException:
            del self.world.personal.names[agent]
            raise
        return agent

    def enter(self, agent: str) -> None:
        if not self.world.agents[agent].present:
            self.apply(presence.come_back(self.world, self.now(), agent))

    def leave(self, agent: str) -> None:
        """A faulty minigame cannot keep its player in the world."""
        if not self.world.agents[agent].present:
            return
        try:
            self.apply(presence.go_away(self.world, self.now(), agent))
        except self.faults.kinds as error:
            self.faults.note("A departure", error)
            self.call_off(self.world.agents[agent].match)
            with self.faults.contain("A departure"):
                self.apply(presence.go_away(self.world, self.now(), agent))

    # What agents see

    def observe(self, agent: str) -> View:
        """The agent's whole view."""
        return self.observers.look(agent, self.now())

    def watch(self, agent: str) -> View:
        """The agent's whole view. From here on its updates gather for `take_updates`."""
        self.observers.add(agent)
        return self.observe(agent)

    def take_updates(self) -> list[Update]:
        """All since the last call, each agent's in order. They share parts: do not edit them."""
        return self.observers.queue.take()

    @cached_property
    def actions(self) -> list[ActionSpec]:
        rules = self.rulebook.rules.values()
        return [action_spec(rule.action, self.world.catalogue) for rule in rules]

    def options(
        self, agent: str, subject: str | None = None, refused: bool = False
    ) -> list[Option]:
        menu = Menu(self.world, self.rulebook, agent, self.now(), self.faults.contain)
        return menu.options(self.actions, subject, refused)

    # Minigames

    def game_move(self, request: GameMoveRequest) -> None:
        """Play a move, or raise Refused. Only a game's last move makes a step."""
        world, now = self.world, self.now()
        board = world.boards.get(request.match)
        before = board and replace(board, moves=board.moves.copy(), times=board.times.copy())
        if not stations.make_move(world, now, request):
            return
        match = world.matches[request.match]
        try:
            if world.board(match).over:
                self.finish_game(match)
            else:
                self._show_move(match)
        except self.faults.kinds:
            world.boards[match.id] = before or Board.set_up(match)
            raise

    def begin_arcade(self, match: Match) -> None:
        """An arcade game has no timers: its caller begins it, ticks it and finishes it."""
        step = Step(self.world, self.now(), "game:began", (match.id,))
        step.add(changes.MatchBegan(match.id))
        self.apply(step)

    def tick_arcade(self, match: Match) -> bool:
        """Whether the game goes on."""
        board = self.world.board(match)
        board.tick()
        if board.over:
            return False
        cast(Arcade, board.game).check_crowd()
        self._show_move(match)
        return True

    def finish_game(self, match: Match) -> None:
        step = Step(self.world, self.now(), "game:finished", (match.id,))
        end_match(step, match, "finished")
        self.apply(step)

    def call_off(self, id: str | None, cause: str | None = None) -> None:
        """End a match, if there is one, with no result."""
        if match := self.world.matches.get(id or ""):
            with self.faults.contain("Calling off a game"):
                step = Step(self.world, self.now(), "game:called_off", (match.id,))
                end_match(step, match, "called_off", cause=cause)
                self.apply(step)

    def _show_move(self, match: Match) -> None:
        effects = StepEffects(matches={match.id: None})
        self.observers.accept(self.observers.draft(effects), effects, self.now())
