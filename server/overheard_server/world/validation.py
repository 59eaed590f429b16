"""Says what is wrong with a request in words that a player can read, in place of pydantic's."""

from collections.abc import Mapping, Sequence
from typing import Any

_NEEDS = {
    "string_type": "be text",
    "string_unicode": "be text with no broken characters",
    "int_type": "be a whole number",
    "float_type": "be a number",
    "finite_number": "be an ordinary number",
    "bool_type": "be true or false",
    "list_type": "be a list",
    "dict_type": "be an object",
    "model_type": "be an object",
    "greater_than_equal": "be at least {ge}",
    "greater_than": "be more than {gt}",
    "less_than_equal": "be at most {le}",
    "less_than": "be less than {lt}",
    "literal_error": "be {expected}",
    "enum": "be {expected}",
    "string_too_short": "have at least {min_length} characters",
    "too_short": "have at least {min_length} entries",
}
_COMPLAINTS = {
    "missing": "is missing",
    "string_too_long": "is too long: it can have at most {max_length} characters",
    "too_long": "is too long: it can have at most {max_length} entries",
    "string_pattern_mismatch": "is wrong: it has a space or another character that it cannot hold",
    "value_error": "is wrong: {error}",
    "assertion_error": "is wrong: {error}",
    **{kind: f"is wrong: it must {need}" for kind, need in _NEEDS.items()},
}


def explain(error: Mapping[str, Any], what: str) -> str:
    """`what` is the whole of which a part is wrong, such as "action"."""
    context = {key: _figure(value) for key, value in error.get("ctx", {}).items()}
    subject = _subject(error["loc"]) or what
    if error["type"] == "extra_forbidden":
        return f"The {what} has no field called {subject}."
    if context.get("min_length") == "1":
        return f"The {subject} is wrong: it cannot be empty."
    complaint = _COMPLAINTS.get(error["type"], "is wrong: it is not of a kind that fits there")
    return f"The {subject} {complaint.format_map(context)}."


def _subject(place: Sequence[int | str]) -> str:
    # A place can be a key that the client made up.
    parts = [ascii(part).strip("'")[:40] for part in place[:6]]
    return "'s ".join(parts) if len(parts) == 2 and isinstance(place[1], str) else ".".join(parts)


def _figure(value: object) -> str:
    return f"{value:,.15g}" if isinstance(value, int | float) else str(value)
