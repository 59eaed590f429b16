"""Writes docs/reference/protocol.md from the declarations:

python -m overheard_client.protocol.reference > docs/reference/protocol.md
"""

import inspect
import json
from collections.abc import Iterable, Sequence
from typing import Any

from overheard_client.protocol import limits
from overheard_client.protocol.actions import ACTIONS
from overheard_client.protocol.messages import PredicateSpec
from overheard_client.protocol.predicate_messages import with_sentence
from overheard_client.protocol.predicates import FINE, LIE_PREDICATES, PLAYED, PREDICATES
from overheard_client.protocol.refusals import CODES
from overheard_client.protocol.schema import EVENTS, action_type, protocol_schema
from overheard_client.words import catalogue_for

_INTRODUCTION = """\
# Protocol

<!-- Generated: python -m overheard_client.protocol.reference > docs/reference/protocol.md -->

Any Socket.IO 4 client can play. A request is one event that carries one object. The server
acknowledges it with `{ok: true, ...}` or with a [Refusal](#refusal). The server itself sends only
one event, `update`, which carries a list of [Update](#update)s. One connection can play many
agents, and can ask for [compact updates](compact-updates.md) instead. Ids are opaque strings.

- The server handles a connection's actions in the order in which they were sent.
- It stores an action before it sends anything about it, and sends the action's update before
  its acknowledgement. Moves in a minigame are not actions: see [Stations](stations.md).
- To recover from a lost connection, send `join` with your token, which gives a fresh view. Then
  request the `facts` after your last `cursor`, and resend each unanswered action with its `id`.
- A cluster is several servers that share a database. There, `about` and `join` may be refused with
  `moved`: send them again to the refusal's `url`. After a lost connection, try each of the
  `servers` that their replies listed. `unavailable` means that no server runs the world just now.
  If a refusal names a `world`, ask for it by name from then on, as each server has its own default.
- In a text, an agent can write `{ID}` for a person, item or room that it has heard of. Readers
  are sent the name.
- Later releases may add events, actions, predicates, codes and fields. Ignore any that you do not
  know.

`GET api/about` returns the same as the `about` event. `python -m overheard_client.protocol.schema`
prints this page's types as JSON Schema. [Rules](rules.md) says who learns what, and
[Server](server.md) lists the limits on connections and rates."""


_LIMITS = {
    "Characters in a name": limits.NAME_LENGTH,
    "Characters in a password": limits.PASSWORD_LENGTH,
    "Characters in an id": limits.ID_LENGTH,
    "Characters in speech or a quest's title": limits.SPEECH_LENGTH,
    "Characters in a quest's text": limits.QUEST_TEXT_LENGTH,
    "Items, leads or answers in one action": limits.LIST_LENGTH,
    "Values in a pattern's set": limits.SET_LENGTH,
    "An amount of gold or rank": limits.AMOUNT,
    "Depth of facts within facts, in one that is told": limits.EMBEDDING_DEPTH,
    "Accounts that an agent keeps of one fact": limits.ACCOUNTS,
    "Of those, from one source": limits.ACCOUNTS_PER_SOURCE,
    "Terms in `alter`, or in an invention": limits.LIST_LENGTH,
    "Inventions at once": limits.INVENTIONS_AT_ONCE,
    "Facts of evidence in an accusation": limits.EVIDENCE,
    "People who hear what an accusation is about": limits.ACCUSATION_HEARERS,
    "An officer's latest arrests that it can overturn": limits.ARRESTS_KEPT,
    "Facts in a page": limits.PAGE_FACTS,
    "Notes for each agent": limits.NOTES,
    "Characters in a note": limits.NOTE_LENGTH,
    "Characters in all of a new agent's notes": limits.NOTES_LENGTH,
    "Further characters of notes for each action that it takes": limits.NOTES_LENGTH_PER_ACTION,
    "Accepted action ids remembered for each agent": limits.REMEMBERED_ACTIONS,
}


def _table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _predicates(specs: Iterable[PredicateSpec]) -> str:
    rows = [
        (p["name"], ", ".join(p["terms"]), f"`{p['sentence']}`", p.get("crime", ""))
        for p in (with_sentence(spec, catalogue_for()) for spec in specs)
    ]
    return _table(["Predicate", "Terms", "Reads", "Crime"], rows)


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
    if "prefixItems" in schema:
        return f"[{', '.join(map(_kind, schema['prefixItems']))}]"
    if schema.get("type") == "array":
        return f"list of {_kind(schema['items'])}"
    inner = schema.get("additionalProperties") or next(
        iter(schema.get("patternProperties", {}).values()), None
    )
    return f"map to {_kind(inner)}" if isinstance(inner, dict) else str(schema.get("type", "any"))


def _fields(schema: dict[str, Any], skip: str = "") -> str:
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
    sections = [
        _INTRODUCTION,
        "## Events",
        "A field that is marked with `?` may be left out.",
        _table(["Event", "Does", "Object", "Acknowledgement"], events),
        "## Actions",
        "An action is the `action` field of an `act` event.",
        _table(["`type`", "Does", "Fields"], actions),
        "## Predicates",
        "A predicate is a kind of fact, and its terms are the blanks that each fact fills in.",
        _predicates([*PREDICATES, PLAYED, FINE]),
        "A world with [lies](rules.md#lies) has these instead, or as well. `said` is the "
        "[Version](#version) of `fact` that was given, and is masked whenever `fact` is.",
        _predicates(LIE_PREDICATES),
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
