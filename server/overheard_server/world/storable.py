"""A step as the log holds it, and checks that a step from a scenario's own code can be stored."""

from collections.abc import Iterable
from functools import cache
from typing import Any, get_args

import orjson
from pydantic import TypeAdapter

from overheard_client.protocol.limits import ID_LENGTH
from overheard_server.world.apply import StepEffects
from overheard_server.world.changes import Change
from overheard_server.world.personal import Note, Text
from overheard_server.world.records import Agent
from overheard_server.world.state import World
from overheard_server.world.turn import Step, Turn
from overheard_server.world.views import journal_pages, parts
from overheard_server.world.views.drafts import Drafts

_CHANGES = {kind.__name__: kind for kind in get_args(Change)}
_WRITINGS = TypeAdapter(list[Text | Note])
_AGENT = TypeAdapter(Agent)


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_CHANGES[name])


def encode_changes(changes: Iterable[Change]) -> str:
    """A JSON list of [name, fields] pairs."""
    return orjson.dumps([(type(change).__name__, change) for change in changes]).decode()


def decode_changes(encoded: str | list[Any]) -> list[Change]:
    """From the JSON, or from what it was parsed to."""
    pairs = orjson.loads(encoded) if isinstance(encoded, str) else encoded
    return [_adapter(name).validate_python(fields) for name, fields in pairs]


def make_storable(step: Step) -> None:
    """Replace what a step holds with what the store would give back, or raise.

    So the world takes exactly the step that a replay will, and no commit is refused.
    """
    step.changes = decode_changes(encode_changes(step.changes))
    step.writings = _WRITINGS.validate_json(orjson.dumps(step.writings))
    for writing in step.writings:
        keys = [writing.id] if isinstance(writing, Text) else [writing.agent, writing.key]
        if max(map(len, keys)) > ID_LENGTH:
            raise ValueError(f"the key of a text or a note has at most {ID_LENGTH} characters")


def check_outcome(world: World, step: Step, effects: StepEffects, drafts: Drafts) -> None:
    """Raise now whatever this step would make a later view or snapshot raise."""
    ids = [id for draft in (*drafts.rooms.values(), *drafts.own.values()) for id in draft.ids]
    for gain in effects.gains:
        for agent in gain.agents[:1]:
            ids += journal_pages.shown_ids(
                world, journal_pages.referred_to(world, agent, [gain.copy])
            )
    for agent in {*effects.agents, *([step.me.id] if isinstance(step, Turn) else [])}:
        ids += parts.affairs_ids(parts.own_affairs(world, world.agents[agent]))
        _AGENT.validate_json(orjson.dumps(world.agents[agent]))
    orjson.dumps([parts.names(world, set(ids)), world.minted])
    orjson.dumps([draft.fields for draft in drafts.rooms.values()])
