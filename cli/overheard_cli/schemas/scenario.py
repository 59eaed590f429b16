"""The schemas of a scenario and a study, with the tables that only the bots can judge."""

from typing import Any

from fluent.syntax import FluentParser, ast

from overheard_bots.duties import CONDITIONS, KEYS, MOST_DUTIES, Duty
from overheard_bots.quests import GENERATORS
from overheard_bots.quests.arcs.kind_format import Kind, shipped_kinds
from overheard_bots.roles import ROLES
from overheard_cli.schemas.models import (
    TEXT,
    Schema,
    any_case,
    definitions,
    one_or_more,
    ref,
    suggesting,
    table,
)
from overheard_client.bot_lines import LIKE, VOICES, line_id, line_keys
from overheard_client.protocol.law import FALSE_WITNESS
from overheard_client.protocol.predicates import PLAYED, PREDICATES
from overheard_client.words import catalogue_for
from overheard_client.words.sources import ENGLISH, shipped_files, shipped_languages
from overheard_minigames.shipped import GAMES
from overheard_scenarios.laws import default_laws
from overheard_scenarios.loading import shipped_scenarios
from overheard_scenarios.model import ARCADE, POWERS, RACE, Scenario
from overheard_scenarios.studies.model import Study
from overheard_scenarios.translations.own_messages import setting_words


def scenario_schema() -> Schema:
    defined = _scenario_definitions()
    settings = table(dict.fromkeys(defined["Settings"]["properties"], True))
    powers = {"items": any_case(POWERS)}
    # Python of the author's own may add settings and powers, so they are checked only without it.
    shipped_roles = _cast_with(role={"not": {"pattern": ":"}})
    known_settings = _cast_with(settings=ref("KnownSettings"))
    known_settings["personalities"] = {"additionalProperties": ref("KnownSettings")}
    known_settings["roles"] = table({}, table({"settings": ref("KnownSettings")}, True))
    known_powers = _cast_with(powers=powers)
    known_powers["factions"] = {"additionalProperties": table({"powers": powers}, True)}
    checks = [
        {"if": table(shipped_roles, True), "then": table(known_settings, True)},
        {"if": {"not": {"required": ["extensions"]}}, "then": table(known_powers, True)},
    ]
    top = defined.pop("Scenario")
    return top | {"allOf": checks, "definitions": defined | {"KnownSettings": settings}}


def study_schema() -> Schema:
    """A condition's overrides are a scenario in which nothing is required."""
    defined, town = definitions(Study), _scenario_definitions()
    for it in town.values():
        it.pop("required", None)
    cast = town["Scenario"]["properties"]["cast"]
    town["Scenario"]["properties"]["cast"] = {
        "anyOf": [table({}, ref("CastMember")), cast],
        "description": "Changes to members, by name; or a whole new cast.",
    }
    town["Scenario"]["properties"]["rooms"].pop("minProperties")
    condition = defined["Condition"]["properties"]
    _replace(condition, "overrides", {"allOf": [ref("Scenario")]})
    _replace(condition, "scenario", suggesting(shipped_scenarios()))
    _replace(condition, "generator", suggesting(GENERATORS))
    return defined.pop("Study") | {"definitions": defined | town}


def _scenario_definitions() -> dict[str, Schema]:
    of_roles = list(dict.fromkeys(role.Settings for role in ROLES.values()))
    defined = definitions(Scenario, Kind, Duty, *of_roles)
    settings = _merged([defined.pop(it.__name__) for it in of_roles])
    defined["Settings"] = table(settings, True)
    top, member = defined["Scenario"]["properties"], defined["CastMember"]["properties"]
    kinds = table(dict.fromkeys(shipped_kinds(), ref("Kind")), ref("Kind"))
    powers = {"type": "array", "items": suggesting(POWERS)}
    _replace(top, "language", suggesting(shipped_languages()))
    _replace(top, "words", table(_words()))
    _replace(top, "quests", kinds)
    _replace(top, "personalities", table({}, ref("Settings")))
    _replace(member, "settings", {"allOf": [ref("Settings")]})
    _replace(member, "role", suggesting(ROLES))
    _replace(member, "powers", powers)
    _replace(settings, "quests", table({}, ref("Kind")))
    _replace(settings, "generator", suggesting(GENERATORS))
    _replace(defined["Faction"]["properties"], "powers", powers)
    _replace(defined["Station"]["properties"], "game", suggesting([*GAMES, RACE, ARCADE]))
    _complete_roles(defined)
    _complete_voices(defined)
    deeds = [it["name"] for it in (*PREDICATES, PLAYED)] + [FALSE_WITNESS]
    _replace(defined["Law"]["properties"], "deeds", {"type": "array", "items": suggesting(deeds)})
    _replace(top, "laws", table(dict.fromkeys(default_laws(), ref("Law")), ref("Law")))
    return defined


def _complete_roles(defined: dict[str, Schema]) -> None:
    role, duty = defined["Role"]["properties"], defined["Duty"]["properties"]
    _replace(role, "settings", {"allOf": [ref("Settings")]})
    _replace(role, "duties", {"type": "array", "items": ref("Duty"), "maxItems": MOST_DUTIES})
    _replace(duty, "do", any_case(KEYS))
    _replace(duty, "when", one_or_more({"type": "array", "items": suggesting(CONDITIONS)}))
    defined["Duty"]["allOf"] = [
        {"if": table({"do": {"enum": [activity]}}, True), "then": {"required": list(needed)}}
        for activity, (needed, _) in KEYS.items()
        if needed
    ]


def _complete_voices(defined: dict[str, Schema]) -> None:
    """Each line is described by its plain version."""
    versions, words = one_or_more({"type": "array", "items": TEXT}), catalogue_for()
    lines = {}
    for key in line_keys():
        first = words.lines(line_id(key))[0]
        example = words.say(first, {name: f"{{{name}}}" for name in first.variables})
        lines[key] = {"allOf": [ref("Versions")], "description": example}
    like = any_case(VOICES) | {"description": "The voice in which it says the lines that it lacks."}
    defined["Versions"] = versions
    defined["Voice"] = table({LIKE: like} | lines)
    settings = defined["Settings"]["properties"]
    _replace(defined["Scenario"]["properties"], "voices", table({}, ref("Voice")))
    # A bot or a generator of one's own may have further lines.
    _replace(settings, "lines", table(dict.fromkeys(lines, ref("Versions")), ref("Versions")))
    _replace(settings, "voice", suggesting(VOICES))
    _replace(defined["Faction"]["properties"], "voice", suggesting(VOICES))


def _replace(keys: dict[str, Schema], key: str, schema: Schema) -> None:
    """It keeps its description and its default."""
    keys[key] = schema | {it: keys[key][it] for it in ("description", "default") if it in keys[key]}


def _merged(of_roles: list[Schema]) -> dict[str, Schema]:
    """Every role's settings. One that two roles define differently may be either."""
    versions: dict[str, list[Schema]] = {}
    for schema in of_roles:
        for key, setting in schema["properties"].items():
            known = versions.setdefault(key, [])
            if all(_limits(setting) != _limits(it) for it in known):
                known.append(setting)
    return {
        key: {"anyOf": known, "description": known[0]["description"]} if known[1:] else known[0]
        for key, known in versions.items()
    }


def _limits(setting: Schema) -> Schema:
    return {key: it for key, it in setting.items() if key not in ("description", "default")}


def _words() -> dict[str, Schema]:
    """Each is described by the comment above its term."""
    comments = {
        entry.id.name.replace("-", "_"): " ".join((entry.comment.content or "").split())
        for path in shipped_files(ENGLISH)
        if path.stem == "words"
        for entry in FluentParser().parse(path.read_text("utf-8")).body
        if isinstance(entry, ast.Term) and entry.comment
    }
    otherwise = "Replaces this word wherever the game uses it."
    return {key: TEXT | {"description": comments.get(key, otherwise)} for key in setting_words()}


def _cast_with(**keys: Any) -> dict[str, Schema]:
    return {"cast": {"items": table(keys, True)}}
