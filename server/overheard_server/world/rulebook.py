"""The actions, timers and predicates of one world, and `decide`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import blake2b
from types import ModuleType
from typing import Any, TypeVar

import orjson
from pydantic import BaseModel, ValidationError

from overheard_client.protocol.actions import Action
from overheard_client.protocol.messages import PredicateSpec
from overheard_client.protocol.predicates import PREDICATES
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.schema import action_type
from overheard_server.world import changes as c
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn
from overheard_server.world.validation import explain

A = TypeVar("A", bound=Action)
M = TypeVar("M", bound=BaseModel)

# These make a client send the action again, or look for another server.
_SERVERS_OWN_CODES = ("unavailable", "moved", "disconnected")


@dataclass(frozen=True)
class Rule:
    action: type[Action]
    decide: Callable[[Turn, Any], None]


@dataclass(frozen=True)
class TimerRule:
    kind: str
    decide: Callable[[Step, str], None]


def rule(action: type[A]) -> Callable[[Callable[[Turn, A], None]], Rule]:
    """Make a function the rule for an action. It raises Refused, or adds to the turn."""
    return lambda decide: Rule(action, decide)


def timer_rule(kind: str) -> Callable[[Callable[[Step, str], None]], TimerRule]:
    """Make a function what happens when a timer named "kind:subject" is due."""
    return lambda decide: TimerRule(kind, decide)


def validated(model: type[M], data: object, what: str) -> M:
    try:
        return model.__pydantic_validator__.validate_python(data)  # type: ignore[no-any-return]
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        raise Refused("bad_request", explain(first, what)) from None


def action_key(action_id: str) -> str:
    """A client's id may say anything, so only its digest is stored."""
    return blake2b(action_id.encode(), digest_size=8).hexdigest()


class Rulebook:
    """Collects its modules' rules for actions and for timers, and their `PREDICATES`."""

    def __init__(self, modules: Iterable[ModuleType], more: Iterable[PredicateSpec] = ()) -> None:
        self.rules: dict[str, Rule] = {}
        self.timer_rules: dict[str, TimerRule] = {}
        self.predicates = {spec["name"]: spec for spec in (*PREDICATES, *more)}
        # The causes of the steps that extensions make.
        self.extended: set[str] = set()
        for module in modules:
            for member in vars(module).values():
                if isinstance(member, Rule):
                    _enter(self.rules, action_type(member.action), member, module)
                    if not _shipped(member.decide):
                        self.extended.add(action_type(member.action))
                elif isinstance(member, TimerRule):
                    _enter(self.timer_rules, member.kind, member, module)
                    if not _shipped(member.decide):
                        self.extended.add(f"timer:{member.kind}")
            for spec in getattr(module, "PREDICATES", ()):
                _enter(self.predicates, spec["name"], spec, module)

    def parse(self, data: dict[str, Any]) -> Action:
        name = data.get("type")
        if not isinstance(name, str):
            raise Refused("bad_request", 'An action needs a "type".')
        if name not in self.rules:
            raise Refused("unknown_action", f"There is no action called {name[:40]!a} here.")
        try:
            return validated(self.rules[name].action, data, "action")
        except Refused as refusal:
            if name in self.extended:
                _check_refusal(refusal)
            raise

    def decide(self, world: World, now: float, agent: str, action: Action, key: str = "") -> Turn:
        """Return the action's changes or raise Refused. The world is left as it is."""
        turn = Turn(world, now, action.type, world.agents[agent])
        try:
            self.rules[action.type].decide(turn, action)
        except Refused as refusal:
            refusal.worded_by(world.catalogue)
            if action.type in self.extended:
                _check_refusal(refusal)
            raise
        turn.now, turn.cause = now, action.type
        turn.changes.append(c.Accepted(agent, key, turn.reply or None))
        return turn

    def decide_timer(self, world: World, now: float, timer: str) -> Step:
        kind, _, subject = timer.partition(":")
        step = Step(world, now, f"timer:{kind}", (timer, world.timers[timer]))
        step.add(c.TimerSet(timer, None))
        self.timer_rules[kind].decide(step, subject)
        return step


def _shipped(function: object) -> bool:
    return str(getattr(function, "__module__", "")).startswith("overheard_server.")


def _check_refusal(refusal: Refused) -> None:
    if not (isinstance(refusal.code, str) and isinstance(refusal.message, str)):
        raise TypeError("a refusal's code and message are strings")
    if refusal.code in _SERVERS_OWN_CODES:
        raise ValueError(f"only the server may refuse with {refusal.code!r}")
    orjson.dumps(refusal.envelope())


def _enter(table: dict[str, Any], name: str, entry: object, module: ModuleType) -> None:
    if table.setdefault(name, entry) != entry:
        raise ValueError(f"{module.__name__} declares {name!r}, which already exists")
