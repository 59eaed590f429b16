"""An extension and a minigame that go wrong in every way that could be thought of."""

import asyncio
import sys
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import field_validator

from overheard_minigames import register
from overheard_server.extend import Action, Refused, fields, move_gold, move_item, predicate, rule
from overheard_server.world import changes as c
from overheard_server.world.personal import Note
from overheard_server.world.rulebook import timer_rule

PREDICATES = [predicate("Slip", "agent room detail", "{agent} slipped in {room}", detail="word")]


def throw(error):
    raise error


def nested(depth):
    return [nested(depth - 1)] if depth else []


FAULTS = {
    "raising": lambda turn: 1 / 0,
    "exiting": lambda turn: sys.exit(1),
    "cancelling": lambda turn: throw(asyncio.CancelledError()),
    "refusing as the server": lambda turn: throw(Refused("unavailable", "Later.", 1)),
    "refusing with an object": lambda turn: throw(Refused("no", object())),
    "refusing with half a letter": lambda turn: throw(Refused("no", "\ud800")),
    "an object in the reply": lambda turn: turn.reply.update(it=object()),
    "a reply too deep for a snapshot": lambda turn: turn.reply.update(it=nested(230)),
    "a set as a term": lambda turn: turn.record("Slip", [], detail={1}),
    "a list as a term": lambda turn: turn.record("Slip", [], detail=[1]),
    "no change at all": lambda turn: turn.add("a change"),
    "half a coin": lambda turn: turn.add(c.GoldMinted(turn.me.id, 0.5, "magic")),
    "gold for nobody": lambda turn: move_gold(turn, turn.me.id, "nobody", 1),
    "too much gold": lambda turn: turn.add(*[c.GoldMinted(turn.me.id, 2**63 - 1, "magic")] * 3),
    "an unknown witness": lambda turn: turn.record("Slip", [turn.me.id, "nobody"]),
    "an unknown room": lambda turn: turn.add(c.Placed(turn.me.id, "nowhere")),
    "speech with no text": lambda turn: turn.add(c.Spoke(turn.me.id, [turn.me.id], "t", None)),
    "an unknown sort, for one who is away": lambda turn: turn.add(
        c.ItemMade("i", "unicorn", None), c.ItemMoved("i", turn.world.town.cast_ids[0], None)
    ),
    "half a letter in a text": lambda turn: turn.write("\ud800", "speech", []),
    "a number as a note": lambda turn: turn.writings.append(Note(turn.me.id, "k", 2**70)),
    "a key too long to index": lambda turn: turn.writings.append(Note(turn.me.id, "k" * 9999, "v")),
}


def begin(step, agent):
    """Sound changes, which must go when a later one fails."""
    step.add(c.GoldMinted(agent.id, 7, "magic"), c.TimerSet("stipend:nobody", step.after(9999)))
    step.record("Slip", step.everyone(agent.room), agent=agent.id, room=agent.room)
    for item in step.world.items_in(agent.room)[:1]:
        move_item(step, item, agent.id)


class Slip(Action):
    """Go wrong, now or by a timer."""

    label = "Slip {how}"
    type: Literal["slip"] = "slip"
    how: Literal[("parsing", "not at all", *FAULTS)]
    later: bool = False

    @field_validator("how")
    @classmethod
    def parse(cls, how):
        return {}[how] if how == "parsing" else how


@rule(Slip)
def slip(turn, action):
    if action.later:
        turn.add(c.TimerSet(f"slip:{action.how}", turn.now))
        return
    begin(turn, turn.me)
    FAULTS.get(action.how, id)(turn)


@timer_rule("slip")
def slip_later(step, how):
    step.me, step.reply = next(a for a in step.world.agents.values() if a.present), None
    begin(step, step.me)
    FAULTS[how](step)


class Mislabelled(Action):
    """Its label names a field that it lacks."""

    label = "Wave at {nobody}"
    type: Literal["mislabelled"] = "mislabelled"
    target: fields.PersonHere


@rule(Mislabelled)
def mislabelled(turn, action):
    pass


@dataclass
class Trap:
    """Each move but "fine" breaks the method of that name."""

    last: str = "fine"

    @classmethod
    def from_puzzle(cls, table):
        return cls()

    @classmethod
    def from_state(cls, state):
        return cls(state["last"])

    def state(self):
        return {"game": "trap", "last": object() if self.last == "state" else self.last}

    def legal_moves(self):
        moves = ["fine", "step", "state", "legal_moves", "ending", "score"]
        return {"legal_moves": lambda: 1 / 0, "ending": list}.get(self.last, moves.copy)()

    def step(self, move):
        self.last = 1 / 0 if move == "step" else move

    def copy(self):
        return replace(self)

    @property
    def score(self):
        return 1 / 0 if self.last in ("score", "ending") else 1


register("trap", Trap)
