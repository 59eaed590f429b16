"""The protocol as one JSON Schema. `python -m overheard_client.protocol.schema` prints it."""

import inspect
import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from overheard_client.protocol import messages, requests
from overheard_client.protocol.actions import ACTIONS, Action, Part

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


@cache
def action_spec(declaration: type[Action]) -> messages.ActionSpec:
    return {
        "type": action_type(declaration),
        "label": declaration.label,
        "description": inspect.cleandoc(declaration.__doc__ or ""),
        "json_schema": declaration.model_json_schema(),
    }


def protocol_schema() -> dict[str, Any]:
    """Every request, action and message under `$defs`, with `Action` as the union of actions."""
    types = [*ACTIONS, messages.Update, messages.Refusal]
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
