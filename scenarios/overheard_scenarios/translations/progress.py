"""How far a translation has got, and adding what it lacks to its file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from overheard_client.words import catalogue_for
from overheard_client.words.sources import ENGLISH, PSEUDO
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import Problem, file_error
from overheard_scenarios.translations.files import translation_files, translation_path
from overheard_scenarios.translations.message_checks import dropped_variables
from overheard_scenarios.translations.scenario_texts import scenario_originals
from overheard_scenarios.translations.scenarios import scenario_translation
from overheard_scenarios.translations.template import HEADING, game_messages_lacking, template
from overheard_scenarios.translations.texts import Originals
from overheard_scenarios.translations.translating import Translation


@dataclass(frozen=True)
class Subject:
    """A file to translate. Its translations are beside any of `places`, and a new one by the last.

    With `has_game`, the game's own messages belong in its translation too.
    """

    originals: Originals
    places: list[Path]
    translate: Callable[[str, list[Path]], Translation]
    has_game: bool = True

    def translation(self, language: str) -> Translation:
        return self.translate(language, translation_files(self.places, language))


@dataclass(frozen=True)
class Progress:
    file: Path
    messages: int
    lacking: list[str]
    outdated: list[str]
    wrong: list[Problem]
    # Such as "fact-gave has no $item". It may be meant.
    doubtful: list[str]


def scenario_subject(
    scenario: Scenario, places: list[Path], declared: Mapping[str, str]
) -> Subject:
    """`declared` are the messages of its extensions."""
    originals = scenario_originals(scenario)
    originals = replace(originals, messages={**declared, **originals.messages})
    return Subject(originals, places, partial(scenario_translation, originals))


def progress_of(subject: Subject, language: str) -> Progress:
    translation, originals = subject.translation(language), subject.originals
    ids = {*originals.messages, *(text.id for text in originals.texts)}
    lacking = list(translation.lacking)
    if subject.has_game:
        unshipped = (id for _, sources in game_messages_lacking(language) for id in sources)
        lacking += [id for id in unshipped if id not in translation.messages and id not in ids]
        ids |= catalogue_for(ENGLISH).sources.keys()
    files = translation_files(subject.places, language)
    file = files[-1] if files else translation_path(subject.places[-1], language)
    wrong = sorted(translation.problems, key=lambda it: (it.file, it.line or 0))
    dropped = () if wrong else dropped_variables(language, translation.messages, originals.messages)
    doubtful = [f"{id} has no ${name}" for id, name in dropped]
    return Progress(file, len(ids), lacking, translation.outdated, wrong, doubtful)


def add_template(subject: Subject, language: str) -> int:
    """It only ever adds to the file. Returns how many messages it added."""
    translation = subject.translation(language)
    # A message with a mistake in it may be there, unread.
    if translation.problems or language == PSEUDO:
        return 0
    entries = template(subject.originals, language, translation.written, subject.has_game)
    if not entries:
        return 0
    path = translation_path(subject.places[-1], language)
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(("\n" if file.tell() else HEADING) + "".join(entries))
    except OSError as error:
        raise file_error(
            str(path), f"it cannot be written: {str(error.strerror).lower()}"
        ) from None
    return len(entries)
