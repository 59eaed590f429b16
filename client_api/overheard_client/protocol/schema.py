"""The protocol as one JSON Schema. `python -m overheard_client.protocol.schema` prints it."""

import inspect
import json
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from overheard_client.protocol import cases, messages, requests
from overheard_client.protocol.actions import ACTIONS, Action, Part
from overheard_client.words import Catalogue
from overheard_client.words.sources import ENGLISH, from_slots, literal, slug, variable

# Each event, with its object and what it is answered with when it is not refused.
EVENTS: dict[str, tuple[type[Part], type | None]] = {
    "about": (requests.AboutRequest, messages.About),
    "join": (requests.JoinRequest, messages.Joined),
    "look": (requests.LookRequest, messages.Looked),
    "act": (requests.ActRequest, messages.Acted),
    "game_move": (requests.GameMoveRequest, None),
    "facts": (requests.FactsRequest, messages.Page),
    "options": (requests.OptionsRequest, messages.Options),
    "report": (requests.ReportRequest, None),
    "logout": (requests.LogoutRequest, None),
    "servers": (requests.ServersRequest, messages.Servers),
}


def action_type(declaration: type[Action]) -> str:
    return str(declaration.model_fields["type"].default)


def _message_of(declaration: type[Action]) -> str:
    return f"action-{slug(action_type(declaration).replace('_', '-'))}"


def _paragraphs(declaration: type[Action]) -> list[str]:
    """The first is for players, and any others for programmers."""
    return inspect.cleandoc(declaration.__doc__ or "").split("\n\n")


def action_messages(declarations: Iterable[type[Action]]) -> dict[str, str]:
    """The messages of the actions that an extension declared, for a translator."""
    found = {}
    for declaration in (it for it in declarations if it.label):
        found[_message_of(declaration)] = from_slots(declaration.label)
        found[f"{_message_of(declaration)}-about"] = literal(
            " ".join(_paragraphs(declaration)[0].split())
        )
    return found


@lru_cache(maxsize=1_024)
def action_spec(declaration: type[Action], catalogue: Catalogue) -> messages.ActionSpec:
    id, label, (summary, *rest) = (
        _message_of(declaration),
        declaration.label,
        _paragraphs(declaration),
    )
    if id in catalogue:
        # The label is a template, in which any other brace is doubled.
        fields = declaration.model_fields
        words = catalogue.text(id, **{variable(it): f"\x01{it}\x02" for it in fields})
        label = words.replace("{", "{{").replace("}", "}}").translate({1: "{", 2: "}"})
    if f"{id}-about" in catalogue:
        summary = catalogue.text(f"{id}-about")
    description = "\n\n".join([summary, *(rest if catalogue.language == ENGLISH else ())])
    return {
        "type": action_type(declaration),
        "label": label,
        "description": description,
        "json_schema": _json_schema(declaration) | {"description": description},
    }


@cache
def _json_schema(declaration: type[Action]) -> dict[str, Any]:
    return declaration.model_json_schema()


def protocol_schema() -> dict[str, Any]:
    """Every request, action and message under `$defs`, with `Action` as the union of actions."""
    types = [*ACTIONS, messages.Update, messages.Refusal, cases.CaseReply, cases.CaseLobby]
    types += [part for pair in EVENTS.values() for part in pair if part]
    _, schema = TypeAdapter.json_schemas(
        [(part.__name__, "validation", TypeAdapter(part)) for part in types]
    )
    definitions = schema["$defs"]
    for action in ACTIONS:
        declared = definitions[action.__name__]
        declared["required"] = ["type", *declared.get("required", [])]
    definitions["Action"] = {"oneOf": [{"$ref": f"#/$defs/{a.__name__}"} for a in ACTIONS]}
    return {"title": "Protocol", **schema}


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=1))
