"""Says what is wrong with a value in an author's words, in place of pydantic's."""

from collections.abc import Mapping
from typing import Any

from overheard_scenarios.problems import quote

TABLE = "a table of keys and values"
MISSING = "this key is required"
_POSITION = "two numbers, as in [3, 1]"
_EXPECTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "an ordinary number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "list_type": "a list in [brackets]",
    "dict_type": TABLE,
    "tuple_type": _POSITION,
}
_BOUNDS = {
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
}


def describe(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quote(value)}"
        case int() | float():
            return str(value) if len(str(value)) < 25 else "a huge number"
        case list():
            return "a list"
        case dict():
            return "a table"
    return "a date or time"


def expected(what: str, value: object) -> str:
    return f"expected {what}, but found {describe(value)}"


def explain(error: Mapping[str, Any]) -> str:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        # Only a position has required parts below the level of a key.
        return MISSING if len(error["loc"]) == 1 else f"expected {_POSITION}"
    if kind == "too_long":
        if context["field_type"] == "Tuple":
            return f"expected {_POSITION}"
        return f"there can be at most {context['max_length']:,}, but there are {len(value):,}"
    if kind == "string_too_long":
        return f"this text is over {context['max_length']:,} characters"
    if kind == "too_short":
        return "at least one is needed"
    if kind == "literal_error":
        return expected(context["expected"].replace("'", '"'), value)
    if kind in _BOUNDS:
        bound, words = _BOUNDS[kind]
        return expected(f"{words} {context[bound]:,.0f}", value)
    if kind in ("int_type", "float_type") and isinstance(value, str):
        return expected(f"{_EXPECTED[kind]} without quotes", value)
    if kind in _EXPECTED:
        return expected(_EXPECTED[kind], value)
    return f"{describe(value)} cannot be used here"
