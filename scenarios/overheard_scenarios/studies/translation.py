"""A study in the language that it runs in.

A translation changes only what is shown. Answers, `when`, `expect` and scores keep to the study as
it was written, so runs in any two languages store the same codes.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from overheard_client.protocol.strings import name_key
from overheard_client.words.sources import PSEUDO
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import Place, Problem, ScenarioError, file_error, quote
from overheard_scenarios.studies.catalogue_checks import catalogue_mistakes, untranslated
from overheard_scenarios.studies.model import Plan, Study, agreement
from overheard_scenarios.studies.texts import (
    OWN,
    condition_id,
    has_usual_scale,
    overridden_texts,
    placed_questions,
    study_originals,
)
from overheard_scenarios.translations.files import translation_files, translation_path
from overheard_scenarios.translations.progress import Subject
from overheard_scenarios.translations.scenario_texts import scenario_originals
from overheard_scenarios.translations.scenarios import scenario_translation, with_translation
from overheard_scenarios.translations.texts import Originals, with_values
from overheard_scenarios.translations.translating import Translation, translation_of

_LISTED = 5


@dataclass(frozen=True)
class Town:
    """A condition's scenario `before` and `after` its overrides, and where its translations are."""

    before: Scenario
    after: Scenario
    places: list[Path]

    @cached_property
    def overridden(self) -> Originals:
        return overridden_texts(self.before, self.after)


@dataclass(frozen=True)
class WrittenStudy:
    """A checked study and its conditions' scenarios, each in the language of its file."""

    path: Path
    study: Study
    towns: dict[str, Town]

    def subject(self) -> Subject:
        overridden = {key: town.overridden for key, town in self.towns.items()}
        originals = study_originals(self.study, overridden)
        translate = partial(_study_translation, self.study, originals)
        return Subject(originals, [self.path], translate, has_game=False)


def translated_plan(written: WrittenStudy, language: str) -> tuple[Plan, list[str]]:
    """With warnings for the researcher. Raises ScenarioError if a text lacks its translation."""
    study, translation = written.study, written.subject().translation(language)
    translation.raise_problems()
    _refuse_lacking(written.path, language, translation.lacking)
    values = {place: it for place, it in translation.values.items() if place[0] != "conditions"}
    own = {id: [it] for id, it in translation.messages.items() if not id.startswith(OWN)}
    shown = with_values(
        study, values | {("language",): language, ("messages",): study.messages | own}
    )
    towns, warnings = {}, list(_warnings(translation))
    for key, town in written.towns.items():
        towns[key], lacking = _translated_town(key, town, shown, translation)
        if lacking:
            file = translation_path(town.places[-1], language)
            warnings.append(f"{file} lacks {_some_of(lacking)}. Participants see the original.")
    catalogue = Plan(study=shown, towns=towns).catalogue
    labels = list(agreement(catalogue))
    usual = [place for place, it in placed_questions(study) if has_usual_scale(it, study)]
    if labels != list(agreement(study.catalogue)):
        shown = with_values(shown, {(*place, "choices"): labels for place in usual})
    if causes := list(catalogue_mistakes(catalogue, has_scale=bool(usual))):
        raise ScenarioError(Problem(str(written.path), None, "", cause) for cause in causes)
    if lacking := untranslated(catalogue):
        warnings.append(f"The game lacks {_some_of(lacking)} in {language}, and shows English.")
    plan = Plan(study=study, towns=towns, translated=None if shown == study else shown)
    return plan, list(dict.fromkeys(warnings))


def _translated_town(
    key: str, town: Town, shown: Study, of_study: Translation
) -> tuple[Scenario, list[str]]:
    """With the ids of what stays untranslated. What its overrides say, the study translates."""
    language, overridden = shown.language, town.overridden
    scenario, found = town.after, Translation()
    files = translation_files(town.places, language)
    if files or language != scenario.language:
        originals = scenario_originals(town.after if language == PSEUDO else town.before)
        found = scenario_translation(originals, language, files)
        found.raise_problems()
        for text in overridden.texts:
            found.values.pop(text.main.place, None)
            for part in text.parts.values():
                if part.text != _text_at(originals, part.place):
                    found.values.pop(part.place, None)
        for id in overridden.messages:
            found.messages.pop(id, None)
    for place, value in of_study.values.items():
        if place[:2] == ("conditions", key):
            found.values[place[2:]] = value
    for id in overridden.messages:
        if source := of_study.messages.get(condition_id(key, id)):
            found.messages[id] = source
    if found.values or found.messages or language != scenario.language:
        scenario = with_translation(scenario, language, found)
    # A world's messages replace the page's, which goes on to show the survey with them.
    shared = {id: it for id, it in shown.messages.items() if id not in overridden.messages}
    return scenario.model_copy(update={"messages": scenario.messages | shared}), found.lacking


def _text_at(originals: Originals, place: Place) -> str | None:
    parts = (part for text in originals.texts for part in text.parts.values())
    return next((part.text for part in parts if part.place == place), None)


def _study_translation(
    study: Study, originals: Originals, language: str, paths: list[Path]
) -> Translation:
    found = translation_of(originals, language, paths)
    # A question that was taken out of the study may stay in its translation.
    known = {*originals.messages, *(text.id for text in originals.texts)}
    spare = {id for id in found.messages if id.startswith(OWN) and id not in known}
    found.problems = [it for it in found.problems if it.place not in spare]
    found.problems += _unlike_choices(study, originals, found)
    return found


def _unlike_choices(study: Study, originals: Originals, found: Translation) -> Iterator[Problem]:
    """Choices must still differ from each other, and a scale must still show its scores."""
    ids: Mapping[Place, str] = {text.main.place[:-1]: text.id for text in originals.texts}
    for place, question in placed_questions(study):
        if not (written := found.written.get(ids[place])):
            continue
        labels = [
            str(found.values.get((*place, "choices", n), label))
            for n, label in enumerate(question.choices)
        ]
        if twice := [
            it for n, it in enumerate(labels) if name_key(it) in map(name_key, labels[:n])
        ]:
            yield written.problem(ids[place], f"two choices are both {quote(twice[0])}")
        scores = question.model_copy(update={"choices": labels}).scores
        if question.type == "likert" and scores != question.scores:
            span = f"from {question.scores[0]} to {question.scores[-1]}"
            yield written.problem(ids[place], f"begin each label with its score, {span}")


def _refuse_lacking(path: Path, language: str, lacking: list[str]) -> None:
    if not lacking:
        return
    file = translation_path(path, language)
    cause = f"it lacks {_some_of(lacking)}" if file.exists() else "there is no such file"
    command = f"overheard translate {path} --language {language}"
    raise file_error(
        str(file), f"{cause}. A study runs only when all of it is translated; see `{command}`"
    )


def _warnings(translation: Translation) -> Iterator[str]:
    for id in translation.outdated:
        cause = (
            "the original has changed. Update this to match, and delete the `# >` lines above it"
        )
        yield str(translation.written[id].problem(id, cause))


def _some_of(ids: list[str]) -> str:
    more = f" and {len(ids) - _LISTED:,} more" if len(ids) > _LISTED else ""
    return ", ".join(ids[:_LISTED]) + more
