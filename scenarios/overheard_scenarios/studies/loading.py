"""Finds, reads and checks a study."""

# os.path answers False where pathlib would raise, and reading the file then names the cause.
# ruff: noqa: PTH110, PTH112, PTH113

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from overheard_client.protocol.strings import name_key
from overheard_client.words import catalogue_for
from overheard_client.words.sources import language_code
from overheard_scenarios import loading
from overheard_scenarios.art.loading import with_art_of
from overheard_scenarios.findings import Findings
from overheard_scenarios.loading import (
    find_scenario,
    load_as_written,
    read_scenario,
    shipped_scenarios,
    translation_places,
)
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import Place, Problem, ScenarioError, file_error, quote
from overheard_scenarios.reference_checks import MemberCheck, QuestCheck, run_quest_check
from overheard_scenarios.studies.model import (
    PASSAGE_LENGTH,
    Condition,
    Plan,
    Primary,
    Study,
    agreement,
)
from overheard_scenarios.studies.overrides import merged
from overheard_scenarios.studies.question_checks import with_questions_checked
from overheard_scenarios.studies.texts import placed_questions
from overheard_scenarios.studies.translation import Town, WrittenStudy, translated_plan
from overheard_scenarios.text_files import read_file
from overheard_scenarios.toml_syntax import STRING_OR_COMMENT, parse_toml
from overheard_scenarios.toml_tables import read_table
from overheard_scenarios.translations.files import translation_files
from overheard_scenarios.translations.message_checks import message_mistakes
from overheard_scenarios.translations.texts import with_values
from overheard_scenarios.variation import with_generator

FILE_NAME = "study.toml"
FILE_BYTES = 1_000_000
_TOO_LARGE = f"the file is too large; a study has at most {FILE_BYTES // 1_000_000} MB"
# A study's design must not follow a shipped town's own choice of generator from release to release.
_IN_SHIPPED_TOWNS = "story"
# Most reliable first. They are sought in the text, since a file with a typo in it cannot be parsed.
_SIGNS_OF_KIND = (
    ("study", re.compile(r"(?im)^[ \t]*+\[[\[ \t]*+(?:conditions|survey)\b")),
    ("scenario", re.compile(r"(?im)^[ \t]*+\[[ \t]*+rooms\b")),
    ("study", re.compile(r"(?im)^[ \t]*+consent[ \t]*+=")),
)


def load_study(
    path: Path,
    load_scenario: Callable[[str], Scenario],
    *,
    language: str | None = None,
    check_member: MemberCheck | None = None,
    check_quests: QuestCheck | None = None,
    warn: Callable[[str], None] = lambda warning: None,
) -> Plan:
    """Loads a TOML file, or a folder that holds study.toml. Raises ScenarioError.

    It runs in `language`, or else as its file says. `warn` hears of flaws in its translation.
    The two checks, as for `parse_scenario`, judge what the conditions make of their towns.
    """
    written = load_written_study(path, load_scenario, check_member, check_quests)
    study = written.study
    try:
        code = language_code(language) if language else study.run_in or study.language
    except ValueError as error:
        raise file_error("language", str(error)) from None
    plan, warnings = translated_plan(written, code)
    for warning in warnings:
        warn(warning)
    return plan


def load_written_study(
    path: Path,
    load_scenario: Callable[[str], Scenario],
    check_member: MemberCheck | None = None,
    check_quests: QuestCheck | None = None,
) -> WrittenStudy:
    if os.path.isdir(path):
        path /= FILE_NAME
    text = read_text(path)
    if _kind(text) == "scenario":
        raise file_error(str(path), "this is a scenario; `overheard study new DIR` writes a study")
    document = parse_toml(text, str(path), PASSAGE_LENGTH)
    if not document:
        raise file_error(str(path), "the file is empty; `overheard study new DIR` writes a study")
    findings = Findings(text, str(path), Study)
    study = _with_messages_read(read_table(Study, document, (), findings), findings)
    study = with_questions_checked(study, findings)
    _check_design(study, findings)
    load = cache(partial(_scenario, path.parent, load_scenario))
    towns: dict[str, Town] = {}
    # Mistakes in the scenarios' own files, once however many conditions share them.
    elsewhere: dict[Problem, None] = {}
    for key, condition in study.conditions.items():
        place = ("conditions", key)
        if not findings.intact(*place, "scenario"):
            continue
        town = load(condition.scenario)
        if isinstance(town, Town):
            after = _with_condition(
                town.before, condition, path.parent, place, findings, check_member
            )
            towns[key] = replace(town, after=after)
            if check_quests and condition.overrides:
                within = findings.for_overrides((*place, "overrides"))
                run_quest_check(after, within, check_quests)
            continue
        for problem in town:
            if problem.line is None:
                findings.add((*place, "scenario"), f"{problem.file}: {problem.cause}")
            else:
                elsewhere[problem] = None
    if problems := [*findings.problems(), *elsewhere]:
        raise ScenarioError(problems)
    return WrittenStudy(path, study, towns)


def study_at(path: Path) -> Path | None:
    """The study's file, if this is one or a folder that holds one, even with mistakes in it."""
    if os.path.isdir(path):
        return path / FILE_NAME if os.path.exists(path / FILE_NAME) else None
    try:
        # A pipe could not be read a second time.
        kind = _kind(read_text(path)) if os.path.isfile(path) else None
    except ScenarioError:
        kind = None
    return path if kind == "study" or (kind is None and path.name == FILE_NAME) else None


def read_text(path: Path) -> str:
    return read_file(path, FILE_BYTES, _TOO_LARGE).replace("\r\n", "\n")


def _kind(text: str) -> str | None:
    bare = STRING_OR_COMMENT.sub("", text)
    return next((kind for kind, mark in _SIGNS_OF_KIND if mark.search(bare)), None)


def _with_messages_read(study: Study, findings: Findings) -> Study:
    """A scale gets the labels of the study's language, which `when` and `expect` may name."""
    mistakes = (
        list(message_mistakes(study.language, study.own_messages())) if study.messages else []
    )
    for id, cause in mistakes:
        findings.add(("messages", id), cause)
    if mistakes or (labels := agreement(study.catalogue)) == agreement(catalogue_for()):
        return study
    bare = (at for at, it in placed_questions(study) if it.type == "likert" and not it.choices)
    return with_values(study, {(*place, "choices"): list(labels) for place in bare})


def _check_design(study: Study, findings: Findings) -> None:
    for key in ("name", "consent"):
        if not getattr(study, key):
            findings.add((key,), "this needs some text")
    named: dict[Place, str | None] = {("control",): study.control}
    if primary := study.primary:
        named |= {("primary", key): getattr(primary, key) for key in ("condition", "against")}
    for place, name in named.items():
        if name and name not in study.conditions and findings.intact("conditions"):
            findings.add(place, findings.unknown("condition", name, study.conditions))
    if (study.least_group_size or 0) > study.group_size and findings.intact("group_size"):
        findings.add(("least_group_size",), f"this is above `group_size` ({study.group_size})")
    if primary:
        _check_primary(study, primary, findings)


def _check_primary(study: Study, primary: Primary, findings: Findings) -> None:
    if primary.against == primary.condition:
        findings.add(("primary", "against"), "a condition cannot be compared with itself")
    questions = {question.id: question for question in (*study.rating, *study.questions)}
    place, question = ("primary", "question"), questions.get(primary.question)
    if question is None:
        findings.add(place, findings.unknown("question", primary.question, questions))
    elif question.type not in ("likert", "number"):
        findings.add(place, f"only a likert or number question is compared, not a {question.type}")
    elif question.expect is not None:
        findings.add(place, "an attention check is not an outcome to compare")


def _scenario(folder: Path, load: Callable[[str], Scenario], name: str) -> Town | list[Problem]:
    """Where the command is run makes no difference to what a name means."""
    path = folder / name
    if not name.isprintable():
        return [Problem(quote(name), None, "", "write a path with forward slashes (/)")]
    is_own = os.path.exists(path / loading.FILE_NAME)
    shipped = None if is_own else shipped_scenarios().get(name_key(name))
    try:
        town, file = load(str(shipped or path)), shipped or find_scenario(path)
        # Overrides apply to the file's own words, and a translation follows them.
        if translation_files(translation_places(file), town.language):
            town = load_as_written(file)
    except ScenarioError as error:
        return error.problems
    if not shipped:
        return Town(town, town, [file])
    town = with_generator(town, _IN_SHIPPED_TOWNS)
    return Town(town, town, [file, folder / f"{name_key(name)}.toml"])


def _with_condition(
    town: Scenario,
    condition: Condition,
    folder: Path,
    place: Place,
    findings: Findings,
    check_member: MemberCheck | None,
) -> Scenario:
    if condition.overrides:
        within = findings.for_overrides((*place, "overrides"))
        base = town.model_dump(mode="json", exclude_defaults=True)
        document = merged(base, condition.overrides, (), within)
        town = with_art_of(read_scenario(document, folder, within, check_member), town, within)
    if condition.generator is None:
        return town
    town = with_generator(town, condition.generator)
    leaders = [member for member in town.cast if member.leader]
    if not leaders and findings.intact(*place, "overrides", "cast"):
        findings.add((*place, "generator"), f"{town.name} has no leader to use a generator")
    for leader in leaders:
        for where, cause in check_member(leader, leader.settings) if check_member else ():
            if where == ("settings", "generator"):
                findings.add((*place, "generator"), cause)
    return town
