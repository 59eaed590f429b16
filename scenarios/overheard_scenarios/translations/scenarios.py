"""A scenario in another language."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from overheard_client.protocol.strings import name_key
from overheard_client.words.sources import PSEUDO, shipped_languages
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import Place, Problem, file_error, quote
from overheard_scenarios.translations.scenario_texts import (
    line_id_of,
    private_lines,
    scenario_originals,
    settings_tables,
)
from overheard_scenarios.translations.texts import Originals, Part, with_values
from overheard_scenarios.translations.translating import Translation, translation_of

# The settings whose values, or keys, are names however they are typed.
_NAMING = (
    *("feuds", "protects", "fence", "informer", "patrons", "no_quests_for"),
    *("pastimes", "haunt", "doors", "round"),
)
_NAMED = re.compile(r"(?i)(\bnamed +)([^,]+)")


def is_shipped(language: str) -> bool:
    return language == PSEUDO or language.partition("-")[0] in shipped_languages()


def translated(scenario: Scenario, language: str, paths: list[Path], origin: str) -> Scenario:
    """What has no translation in `paths` stays as it was written. Raises ScenarioError."""
    if not (paths or is_shipped(language) or language == scenario.language):
        shipped = " and ".join(shipped_languages())
        cause = f"`overheard translate --language {language}` starts one"
        raise file_error(
            origin,
            f"it has no translation into {language}, and the game has only {shipped}. {cause}",
        )
    translation = scenario_translation(scenario_originals(scenario), language, paths)
    translation.raise_problems()
    return with_translation(scenario, language, translation)


def scenario_translation(originals: Originals, language: str, paths: list[Path]) -> Translation:
    translation = translation_of(originals, language, paths)
    translation.problems += _shared_names(originals, translation)
    for id, count in Counter(text.id for text in originals.texts).items():
        if count > 1 and (written := translation.written.get(id)):
            cause = "two keys differ only by a space or a hyphen, and share this id; rename one"
            translation.problems.append(written.problem(id, cause))
    return translation


def _shared_names(originals: Originals, translation: Translation) -> list[Problem]:
    """Players and settings tell things apart by name."""
    problems = []
    seen: dict[tuple[Place, str], tuple[str, Part]] = {}
    named = (it for it in originals.texts if it.main.place[-1] == "name")
    for text in sorted(named, key=lambda it: it.id in translation.written):
        titles = [it for name, it in text.parts.items() if name.startswith("rank-")]
        for part in (text.main, *titles):
            name = str(translation.values.get(part.place, part.text))
            among = part.place[: -2 if part is text.main else -1]
            first = seen.setdefault((among, name_key(name)), (text.id, part))
            if first[1] is not part and (written := translation.written.get(text.id)):
                problems.append(written.problem(text.id, f"{first[0]} is called {quote(name)} too"))
    return problems


def with_translation(scenario: Scenario, language: str, translation: Translation) -> Scenario:
    values, messages = dict(translation.values), dict(translation.messages)
    for key, faction in scenario.factions.items():
        place = ("factions", key, "ranks")
        values[place] = {values.pop((*place, it), it): rank for it, rank in faction.ranks.items()}
    for table, lines in private_lines(scenario).items():
        ids = {key: line_id_of(scenario, table, key) for key in lines}
        values[*table, "messages"] = {
            key: messages.pop(id) for key, id in ids.items() if id in messages
        }
    values["messages",] = scenario.messages | {id: [it] for id, it in messages.items()}
    values["language",] = language
    return with_values(_with_references_renamed(scenario, values), values)


def _with_references_renamed(scenario: Scenario, values: Mapping[Place, object]) -> Scenario:
    """Settings, guest lists and kinds of quest refer to people, rooms and stations by name."""
    named: list[tuple[Place, Any]] = [
        *((("stations", key), it) for key, it in scenario.stations.items()),
        *((("items", key), it) for key, it in scenario.items.items()),
        *((("rooms", key), it) for key, it in scenario.rooms.items()),
        *((("cast", n), it) for n, it in enumerate(scenario.cast)),
    ]
    names = {it.name: str(values.get((*place, "name"), it.name)) for place, it in named}
    folded = {name_key(old): new for old, new in names.items()}

    def renamed(value: Any, loosely: bool = False) -> Any:
        if isinstance(value, list):
            return [renamed(it, loosely) for it in value]
        if isinstance(value, dict):
            return {
                renamed(key, loosely and key not in ("hour", "room")): (
                    it if key in ("lines", "duties") else renamed(it, loosely or key in _NAMING)
                )
                for key, it in value.items()
            }
        if not isinstance(value, str):
            return value
        return folded.get(name_key(value), value) if loosely else names.get(value, value)

    def in_kinds(value: Any, key: str = "", within: str = "") -> Any:
        if isinstance(value, list):
            return [in_kinds(it, key, within) for it in value]
        if isinstance(value, dict):
            return {name: in_kinds(it, name, key) for name, it in value.items()}
        if within == "where" and isinstance(value, str):
            return _NAMED.sub(lambda it: it[1] + renamed(it[2], True), value)
        return renamed(value, True) if key == "station" else value

    changes: dict[Place, object] = {place: renamed(it) for place, it in settings_tables(scenario)}
    changes["quests",] = in_kinds(scenario.quests)
    for key, room in scenario.rooms.items():
        if room.guests:
            changes["rooms", key, "guests"] = renamed(room.guests)
    return with_values(scenario, changes)
