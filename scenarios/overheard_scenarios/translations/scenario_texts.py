"""What a scenario has to translate."""

from collections.abc import Iterator, Mapping
from typing import Any

from overheard_client.words.sources import from_slots, slug, with_versions
from overheard_scenarios.model import Article, Gender, Name, Scenario
from overheard_scenarios.problems import Place
from overheard_scenarios.translations.message_checks import EXTENSIONS_PREFIXES
from overheard_scenarios.translations.texts import Originals, Part, Text

_SECTIONS = {"factions": "faction", "rooms": "room", "items": "item", "stations": "station"}
_COMMENTS = {
    "room": 'A place. .article goes before it in a sentence, and {""} is none.',
    "item": "An object, as it reads after its article. .gender is feminine, masculine or neuter.",
    "station": 'A game, as it reads after "good at".',
}


def scenario_originals(scenario: Scenario) -> Originals:
    messages = scenario.own_messages() | {id: source for id, _, source in private_lines(scenario)}
    prefixes = EXTENSIONS_PREFIXES if scenario.extensions else ()
    return Originals(scenario.language, list(_texts(scenario)), messages, prefixes)


def _texts(scenario: Scenario) -> Iterator[Text]:
    yield _named("scenario", (), scenario)
    for section, kind in _SECTIONS.items():
        for key, table in getattr(scenario, section).items():
            yield _named(
                f"scenario-{kind}-{slug(key)}", (section, key), table, _COMMENTS.get(kind, "")
            )
    for n, member in enumerate(scenario.cast):
        yield _named(f"scenario-cast-{slug(member.name)}", ("cast", n), member)


def _named(id: str, place: Place, table: Any, comment: str = "") -> Text:
    parts = {}
    if hasattr(table, "article"):
        parts["article"] = Part((*place, "article"), table.article, Article)
    if hasattr(table, "gender"):
        parts["gender"] = Part((*place, "gender"), table.gender or "", Gender, True, True)
    if getattr(table, "description", ""):
        parts["description"] = Part((*place, "description"), table.description)
    for title in getattr(table, "ranks", ()):
        parts[f"rank-{slug(title)}"] = Part((*place, "ranks", title), title, Name)
    return Text(id, Part((*place, "name"), table.name, Name), parts, comment)


def private_lines(scenario: Scenario) -> Iterator[tuple[str, Place, str]]:
    """The lines in bots' settings: each one's id, the place of its translation, and its source."""
    for key, settings in scenario.personalities.items():
        yield from _lines(f"personality-{slug(key)}", ("personalities", key), settings)
    for n, member in enumerate(scenario.cast):
        yield from _lines(f"cast-{slug(member.name)}", ("cast", n, "settings"), member.settings)


def _lines(
    owner: str, place: Place, settings: Mapping[str, Any]
) -> Iterator[tuple[str, Place, str]]:
    lines = settings.get("lines")
    for key, versions in lines.items() if isinstance(lines, dict) else ():
        if versions and isinstance(versions, list) and all(isinstance(it, str) for it in versions):
            source = with_versions([from_slots(it) for it in versions])
            yield f"scenario-{owner}-says-{slug(key)}", (*place, "messages", key), source
