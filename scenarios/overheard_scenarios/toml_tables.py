"""Reads TOML's tables into the model, reporting every bad key and value.

A bad value is replaced by its default or a placeholder, so that the rest can still be checked.
"""

import datetime
import math
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import JsonValue, TypeAdapter, ValidationError

from overheard_client.protocol.strings import name_key
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import Key, Room, Table
from overheard_scenarios.problems import Place, quote
from overheard_scenarios.toml_syntax import NESTING, TOO_DEEP
from overheard_scenarios.value_errors import TABLE, expected, explain

T = TypeVar("T", bound=Table)

# For required keys that are not text.
_PLACEHOLDERS: dict[str, object] = {
    "conditions": {"unknown": {}},
    "position": (0, 0),
    "rooms": {"unknown": Room(name="unknown", position=(0, 0))},
}
# These only look like misspellings of other tables' keys.
_NEVER_TYPOS = ("start", "extensions", "least_group_size", "instructions", "play_quests")
# In a kind of quest, the tables whose keys are terms, which keep their case.
_BY_TERM = ("terms", "none_of", "at_least")
# Settings travel as JSON, whose numbers are exact only up to here.
_LARGEST_SETTING = 2**53
_adapter = cache(TypeAdapter)


def read_table(model: type[T], table: object, place: Place, findings: Findings) -> T:
    if not isinstance(table, dict):
        findings.add(place, expected(TABLE, table))
        findings.mark_broken(place)
        table = {}
    fields = model.model_fields
    values: dict[str, object] = {}
    unknown = []
    for key, written in distinct_keys(table, place, findings).items():
        if key in fields:
            findings.note_spelling((*place, key), written)
            values[key] = _read(fields[key].annotation, table[written], (*place, key), findings)
        else:
            unknown.append(written)
    for written in unknown:
        meant = _report_unknown(model, written, place, findings)
        if meant and meant not in values:
            findings.mark_broken((*place, meant))
    try:
        return model.model_validate(values)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    for error in errors:
        findings.add((*place, *error["loc"]), explain(error))
    for key in {str(error["loc"][0]) for error in errors}:
        findings.mark_broken((*place, key))
        if fields[key].is_required():
            values[key] = _PLACEHOLDERS.get(key, "unknown")
        else:
            del values[key]
    return model.model_validate(values)


def _report_unknown(
    model: type[Table], written: str, place: Place, findings: Findings
) -> str | None:
    """Returns the key that the author probably meant."""
    key, kind, fields = name_key(written), model.__name__, model.model_fields
    meant = findings.guess(kind, key, fields)
    if key in findings.outermost.model_fields and (not meant or key in _NEVER_TYPOS):
        meant, hint = None, f"; it belongs {findings.top}"
    else:
        hint = findings.hint(kind, key, fields)
    findings.add(place, f"unknown key {quote(written)}{hint}", key=written)
    return meant


def distinct_keys(table: dict[str, Any], place: Place, findings: Findings) -> dict[str, str]:
    """The table's keys as written, by their folded form."""
    keys: dict[str, str] = {}
    for written in table:
        key = name_key(name_key(written))
        first = keys.setdefault(key, written)
        if first != written:
            cause = f"this is the same key as {quote(first)}: case and spacing make no difference"
            findings.add(place, cause, key=written)
            # Part of this value goes unread, so references to that part cannot be judged.
            findings.mark_broken((*place, key))
    return keys


def _read(hint: Any, value: object, place: Place, findings: Findings) -> object:
    """Reads the tables within a value. All else is left for the model to judge."""
    if hint is JsonValue:
        return _read_setting(value, place, findings)
    origin = get_origin(hint)
    if origin in (Annotated, Union, UnionType):
        return _read(get_args(hint)[0], value, place, findings)
    if origin is dict and isinstance(value, dict):
        return _read_mapping(hint, value, place, findings)
    if origin is list and isinstance(value, list) and _is_table(entry := get_args(hint)[0]):
        return [read_table(entry, each, (*place, n), findings) for n, each in enumerate(value)]
    if origin is list and isinstance(value, list) and get_origin(entry) is dict:
        return [_read(entry, each, (*place, n), findings) for n, each in enumerate(value)]
    if origin is list and isinstance(value, dict) and _is_table(get_args(hint)[0]):
        heading = ".".join(part for part in place if isinstance(part, str))
        findings.add(place, f"each entry goes under its own [[{heading}]], with double brackets")
        findings.mark_broken(place)
    return read_table(hint, value, place, findings) if _is_table(hint) else value


def _read_mapping(
    hint: Any, table: dict[str, Any], place: Place, findings: Findings
) -> dict[str, object]:
    key_hint, value_hint = get_args(hint)
    values = {}
    for written in distinct_keys(table, place, findings).values():
        try:
            key = _adapter(key_hint).validate_python(written)
        except ValidationError as failure:
            findings.add(place, explain(failure.errors()[0]), key=written)
        else:
            findings.note_spelling((*place, key), written)
            values[key] = _read(value_hint, table[written], (*place, key), findings)
    return values


def _read_setting(value: object, place: Place, findings: Findings) -> object:
    match value:
        case _ if len(place) > NESTING:
            findings.add(place, TOO_DEEP)
        case dict() if place[0] == "quests" and place[-1] not in _BY_TERM:
            return _read_mapping(dict[Key, JsonValue], value, place, findings)
        case dict():
            return {key: _read_setting(v, (*place, key), findings) for key, v in value.items()}
        case list():
            return [_read_setting(v, (*place, n), findings) for n, v in enumerate(value)]
        case datetime.date() | datetime.time():
            findings.add(place, "a setting cannot be a date or time; put it in quotes")
        case int() | float() if abs(value) > _LARGEST_SETTING or math.isnan(value):
            findings.add(place, expected("an ordinary number", value))
        case _:
            return value
    findings.mark_broken(place)
    return None


def _is_table(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Table)
