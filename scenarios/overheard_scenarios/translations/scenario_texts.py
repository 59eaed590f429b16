"""What a scenario has to translate."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from overheard_client.bot_lines import line_source, story_messages, voice_messages
from overheard_client.fact_words import quest_phrase
from overheard_client.protocol.limits import SPEECH_LENGTH
from overheard_client.words import catalogue_for
from overheard_client.words.sources import literal, slug
from overheard_scenarios.model import Article, Gender, House, Name, Prose, Scenario
from overheard_scenarios.problems import Place
from overheard_scenarios.translations.message_checks import EXTENSIONS_PREFIXES
from overheard_scenarios.translations.texts import Originals, Part, Text

_SECTIONS = {"factions": "faction", "rooms": "room", "items": "item", "stations": "station"}
_COMMENTS = {
    "room": 'A place. .article goes before it in a sentence, and {""} is none.',
    "item": "An object, as it reads after its article. .gender is feminine, masculine or neuter.",
    "station": 'A game, as it reads after "good at".',
}


# Only the bots check settings and kinds of quest, and only those in use. What is not in shape has
# nothing to translate.
_MISSHAPEN = (AttributeError, IndexError, TypeError, ValueError)
_Spoken = Annotated[Prose, Field(min_length=1, max_length=SPEECH_LENGTH)]


def scenario_originals(scenario: Scenario) -> Originals:
    messages = _cast_messages(scenario) | scenario.own_messages()
    for place, lines in private_lines(scenario).items():
        messages |= {line_id_of(scenario, place, key): source for key, source in lines.items()}
    prefixes = EXTENSIONS_PREFIXES if scenario.extensions else ()
    return Originals(scenario.language, list(_texts(scenario)), messages, prefixes)


def _cast_messages(scenario: Scenario) -> dict[str, str]:
    """Its voices and kinds of quest, by the ids under which bots look for their translations."""
    messages: dict[str, str] = {}
    game = catalogue_for(scenario.language)
    for voice, lines in scenario.voices.items():
        messages |= voice_messages(voice, lines)
    for kind, table in scenario.quests.items():
        if "aim" in table and f"kind-{slug(kind)}" not in game:
            messages[f"kind-{slug(kind)}"] = literal(quest_phrase(game, kind))
        with suppress(*_MISSHAPEN):
            messages |= story_messages(kind, table)
    return messages


def _texts(scenario: Scenario) -> Iterator[Text]:
    yield _named("scenario", (), scenario)
    for section, kind in _SECTIONS.items():
        for key, table in getattr(scenario, section).items():
            yield _named(
                f"scenario-{kind}-{slug(key)}", (section, key), table, _COMMENTS.get(kind, "")
            )
    for n, member in enumerate(scenario.cast):
        yield _named(f"scenario-cast-{slug(member.name)}", ("cast", n), member)
    for key, law in scenario.laws.items():
        for part, type in (("name", Name), ("description", Prose)):
            if words := getattr(law, part):
                yield Text(
                    f"scenario-law-{slug(key)}-{part}", Part(("laws", key, part), words, type)
                )
    tables = [(("roles", key), {"duties": role.duties}) for key, role in scenario.roles.items()]
    for place, settings in (*tables, *settings_tables(scenario)):
        with suppress(*_MISSHAPEN):
            yield from _announcements(_owner(scenario, place), place, settings.get("duties"))
    if scenario.case:
        yield from _house_texts(scenario.case)


def _house_texts(house: House) -> Iterator[Text]:
    def parts(place: Place, table: Any, *names: str) -> dict[str, Part]:
        return {it: Part((*place, it), getattr(table, it)) for it in names if getattr(table, it)}

    yield Text("scenario-host", Part(("case", "host"), house.host, Name))
    for key, guest in house.guests.items():
        named = _named(id := f"scenario-guest-{slug(key)}", at := ("case", "guests", key), guest)
        yield replace(named, parts={**named.parts, **parts(at, guest, "motive")})
        if guest.remarks:
            yield _versions(f"{id}-remarks", (*at, "remarks"), guest.remarks)
    for key, crime in house.crimes.items():
        title = Part((*(at := ("case", "crimes", key)), "title"), crime.title, Name)
        yield Text(f"scenario-crime-{slug(key)}", title, parts(at, crime, "story", "found"))
    for key, secret in house.secrets.items():
        found = Part(("case", "secrets", key, "found"), secret.found)
        yield Text(f"scenario-secret-{slug(key)}", found)
    for key, lines in house.pastimes.items():
        if lines:
            yield _versions(f"scenario-pastimes-{slug(key)}", ("case", "pastimes", key), lines)


def _announcements(owner: str, place: Place, duties: Any) -> Iterator[Text]:
    """The lines of each duty `say`."""
    said = [(n, it["lines"]) for n, it in enumerate(duties or ()) if "lines" in it]
    for number, (n, lines) in enumerate(said, 1):
        id = f"scenario-{owner}-announces{number}"
        yield _versions(id, (*place, "duties", n, "lines"), lines, _Spoken)


def _versions(id: str, at: Place, lines: str | list[str], type: Any = Prose) -> Text:
    """A list of one may be written without its brackets."""
    placed = {at: lines} if isinstance(lines, str) else {(*at, n): it for n, it in enumerate(lines)}
    first, *others = (Part(where, " ".join(it.split()), type) for where, it in placed.items())
    return Text(id, first, {f"v{n}": it for n, it in enumerate(others, 2)})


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


def settings_tables(scenario: Scenario) -> Iterator[tuple[Place, Mapping[str, Any]]]:
    """Each table of bots' settings, with its place."""
    for key, role in scenario.roles.items():
        yield ("roles", key, "settings"), role.settings
    for key, settings in scenario.personalities.items():
        yield ("personalities", key), settings
    for n, member in enumerate(scenario.cast):
        yield ("cast", n, "settings"), member.settings


def private_lines(scenario: Scenario) -> dict[Place, dict[str, str]]:
    """For each table of settings that has `lines`, the source of each by its key."""
    found = {}
    for place, settings in settings_tables(scenario):
        if lines := settings.get("lines"):
            with suppress(*_MISSHAPEN):
                found[place] = {key: line_source(it) for key, it in lines.items()}
    return found


def line_id_of(scenario: Scenario, place: Place, key: str) -> str:
    return f"scenario-{_owner(scenario, place)}-says-{slug(key)}"


def _owner(scenario: Scenario, place: Place) -> str:
    section, key = place[:2]
    if isinstance(key, int):
        return f"cast-{slug(scenario.cast[key].name)}"
    return f"{'role' if section == 'roles' else 'personality'}-{slug(key)}"
