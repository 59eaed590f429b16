"""Writes docs/protocol.md from the declarations:

python -m overheard_client.protocol.reference > docs/protocol.md
"""

import inspect
import json
from collections.abc import Iterable, Sequence
from typing import Any

from overheard_client.protocol import limits
from overheard_client.protocol.actions import ACTIONS
from overheard_client.protocol.predicates import PLAYED, PREDICATES
from overheard_client.protocol.refusals import CODES
from overheard_client.protocol.schema import EVENTS, action_type, protocol_schema

_INTRODUCTION = """\
# Protocol

<!-- Generated: python -m overheard_client.protocol.reference > docs/protocol.md -->

Any Socket.IO 4 client can play. A request is one event with one object, and its acknowledgement
is `{ok: true, ...}` or a [Refusal](#refusal). The server sends one event, `update`, with a list
of [Update](#update)s. One connection can carry many agents, and ids are opaque strings.

- A connection's actions are taken in the order it sent them.
- Nothing is sent before it is on disk, and an action's update comes before its acknowledgement.
  A minigame's moves are not actions: see [stations.md](stations.md).
- After a lost connection, `join` with the token for a fresh view, read `facts` after the last
  `cursor` that you had, and resend each unanswered action with its `id`.
- In a cluster, `about` and `join` may be refused with `moved`: ask again at its `url`. After a
  loss, try each of the `servers` in their replies. `unavailable` lasts until a world has an owner.
  If a refusal names a `world`, ask for that from then on: each server has its own default.
- A text may hold `{ID}` for a person, item or room that its author has heard of. Readers get the
  name.
- Later releases may add events, actions, predicates, codes and fields: ignore what you don't know.

`GET api/about` gives what the `about` event does. `python -m overheard_client.protocol.schema`
prints this page's types as JSON Schema. [rules.md](rules.md) says who learns what, and
[server.md](server.md) has the limits on connections and rates."""

_LIMITS = {
    "Characters in a name": limits.NAME_LENGTH,
    "Characters in a password": limits.PASSWORD_LENGTH,
    "Characters in an id": limits.ID_LENGTH,
    "Characters in speech or a quest's title": limits.SPEECH_LENGTH,
    "Characters in a quest's text": limits.QUEST_TEXT_LENGTH,
    "Items, leads or answers in one action": limits.LIST_LENGTH,
    "Values in a pattern's set": limits.SET_LENGTH,
    "An amount of gold or rank": limits.AMOUNT,
    "Facts embedded, one in another, in one that is told": limits.EMBEDDING_DEPTH,
    "Facts in a page": limits.PAGE_FACTS,
    "Notes for each agent": limits.NOTES,
    "Characters in a note": limits.NOTE_LENGTH,
    "Characters in all of a new agent's notes": limits.NOTES_LENGTH,
    "More of those for each action that it takes": limits.NOTES_LENGTH_PER_ACTION,
    "Accepted action ids remembered for each agent": limits.REMEMBERED_ACTIONS,
}


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _link(name: str) -> str:
    return f"[{name}](#{name.lower()})"


def _kind(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return _link(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(map(_kind, schema["anyOf"])))
    if "const" in schema or "enum" in schema:
        values = schema.get("enum") or [schema["const"]]
        return " or ".join(f"`{json.dumps(value)}`" for value in values)
    if schema.get("type") == "array":
        return f"list of {_kind(schema['items'])}"
    inner = schema.get("additionalProperties") or next(
        iter(schema.get("patternProperties", {}).values()), None
    )
    return f"map to {_kind(inner)}" if isinstance(inner, dict) else str(schema.get("type", "any"))


def _fields(schema: dict[str, Any], skip: str = "") -> str:
    """A question mark is for a field that may be absent."""
    required = schema.get("required", ())
    return "<br>".join(
        f"`{name}{'' if name in required else '?'}`: {_kind(field)}"
        + (f". {field['description']}" if "description" in field else "")
        for name, field in schema["properties"].items()
        if name != skip
    )


def _prose(text: str | None) -> str:
    return " ".join(inspect.cleandoc(text or "").split())


def reference() -> str:
    types = protocol_schema()["$defs"]
    del types["Action"]
    events = [
        (
            f"`{event}`",
            _prose(request.__doc__),
            _fields(types.pop(request.__name__)) or "`{}`",
            _link(reply.__name__) if reply else "`{ok: true}`",
        )
        for event, (request, reply) in EVENTS.items()
    ]
    actions = [
        (f"`{action_type(a)}`", _prose(a.__doc__), _fields(types.pop(a.__name__), "type"))
        for a in ACTIONS
    ]
    predicates = [
        (p["name"], ", ".join(p["terms"]), f"`{p['sentence']}`", p.get("crime", ""))
        for p in (*PREDICATES, PLAYED)
    ]
    sections = [
        _INTRODUCTION,
        "## Events",
        "A question mark is for a field that may be absent.",
        _table(["Event", "Does", "Object", "Acknowledgement"], events),
        "## Actions",
        _table(["`type`", "Does", "Fields"], actions),
        "## Predicates",
        _table(["Predicate", "Terms", "Reads", "Crime"], predicates),
        "## Refusals",
        _table(["`code`", "Means"], [(f"`{code}`", text) for code, text in CODES.items()]),
        "## Limits",
        _table(["Limit", "At most"], [(name, f"{most:,}") for name, most in _LIMITS.items()]),
        "## Types",
    ]
    for name, schema in types.items():
        sections += [f"### {name}", _prose(schema.get("description"))]
        sections.append("\n".join(f"- {line}" for line in _fields(schema).split("<br>")))
    return "\n\n".join(filter(None, sections))


if __name__ == "__main__":
    print(reference())
