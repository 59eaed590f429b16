"""Saying, in an author's words, why a table is not in the format of a kind."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, hint, near_miss, quote
from overheard_bots.quests.arcs.kind_format import BranchKind, Kind, Match, TwistKind
from overheard_bots.quests.quest_kind import Reward

_TABLE = "expected a table of keys and values"
_CAUSES = {
    "missing": "this key is required",
    "string_type": "expected text in quotes",
    "dict_type": _TABLE,
    "model_type": _TABLE,
    "tuple_type": "each twist goes under its own [[quests.NAME.twists]], with double brackets",
    **dict.fromkeys(("bool_type", "bool_parsing"), "expected true or false"),
    **dict.fromkeys(("float_type", "float_parsing"), "expected a number"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "expected a whole number"),
}


def format_mistakes(invalid: ValidationError) -> Iterator[Mistake]:
    for error in invalid.errors(include_url=False):
        place = tuple(part for part in error["loc"] if part != "[key]")
        yield place, _cause(error, place)


def _cause(error: Mapping[str, Any], place: Place) -> str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return _unknown_key(place)
        case "too_long":
            return f"there can be at most {limits['max_length']}"
        case "greater_than_equal":
            return f"expected at least {limits['ge']:,.0f}"
        case "less_than_equal":
            return f"expected at most {limits['le']:,.0f}"
    cause = error["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
    return _CAUSES.get(error["type"], cause)


def _unknown_key(place: Place) -> str:
    *tables, key = (part for part in place if isinstance(part, str))
    model: type[BaseModel] = Match
    if not tables:
        model = Kind
    elif tables[0] == "branches" and len(tables) == 2:
        model = BranchKind
    elif tables == ["twists"]:
        model = TwistKind
    elif tables == ["reward"]:
        model = Reward
    if key in Kind.model_fields and not near_miss(key, model.model_fields, 0.8):
        return f"unknown key {quote(key)}; it belongs above, in the kind's own table"
    return f"unknown key {quote(key)}{hint(key, model.model_fields)}"


def as_written(place: Place, table: object) -> Place:
    """Without the index of a list of one that was written with no brackets."""
    kept: list[str | int] = []
    for part in place:
        if isinstance(part, str):
            table = table.get(part) if isinstance(table, Mapping) else None
        elif isinstance(table, list):
            table = table[part] if part < len(table) else None
        else:
            continue
        kept.append(part)
    return tuple(kept)
