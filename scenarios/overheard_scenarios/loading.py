"""Finds, reads and checks a scenario."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from overheard_client.protocol.strings import name_key
from overheard_client.words.sources import language_code
from overheard_scenarios.art.loading import check_art, with_art_read
from overheard_scenarios.findings import Findings
from overheard_scenarios.house_checks import check_house
from overheard_scenarios.map_checks import check_routes
from overheard_scenarios.model import Scenario
from overheard_scenarios.problems import ScenarioError, file_error
from overheard_scenarios.reference_checks import (
    MemberCheck,
    QuestCheck,
    check_members,
    check_references,
    run_quest_check,
    with_guests_respelled,
)
from overheard_scenarios.stations import with_puzzles_read
from overheard_scenarios.text_files import read_file, unreadable
from overheard_scenarios.toml_syntax import parse_toml
from overheard_scenarios.toml_tables import read_table
from overheard_scenarios.translations.files import translation_files
from overheard_scenarios.translations.own_messages import check_own_messages
from overheard_scenarios.translations.scenarios import translated

FILE_NAME = "scenario.toml"
FILE_BYTES = 4_000_000
_TOO_LARGE = f"the file is too large; a scenario has at most {FILE_BYTES // 1_000_000} MB"


def load_scenario(
    name_or_path: str | Path,
    *,
    language: str | None = None,
    check_member: MemberCheck | None = None,
    check_quests: QuestCheck | None = None,
) -> Scenario:
    """Loads a shipped scenario by name, a TOML file, or a folder that holds scenario.toml.

    It comes in `language`, or else its own, with any translation that is beside it.
    Raises ScenarioError. The two checks are as for `parse_scenario`.
    """
    path = find_scenario(name_or_path)
    scenario = load_as_written(path, check_member=check_member, check_quests=check_quests)
    try:
        code = language_code(language) if language else scenario.language
    except ValueError as error:
        raise file_error("language", str(error)) from None
    files = translation_files(translation_places(path), code)
    if code == scenario.language and not files:
        return scenario
    return translated(scenario, code, files, str(name_or_path))


def load_as_written(
    path: Path, *, check_member: MemberCheck | None = None, check_quests: QuestCheck | None = None
) -> Scenario:
    text = read_file(path, FILE_BYTES, _TOO_LARGE)
    return parse_scenario(text, str(path), check_member=check_member, check_quests=check_quests)


def translation_places(path: Path) -> list[Path]:
    """Translations are beside these. A shipped scenario's may be in the current folder."""
    names = [name for name, shipped in shipped_scenarios().items() if shipped == path]
    return [path, *(Path(f"{name}.toml") for name in names)]


def parse_scenario(
    text: str,
    origin: str,
    *,
    check_member: MemberCheck | None = None,
    check_quests: QuestCheck | None = None,
) -> Scenario:
    """Checks a scenario's text, or raises ScenarioError with `origin` as the file's name.

    `check_member` gets each cast member and its merged settings, and yields further mistakes as
    (place within the member's table, cause), such as (("settings", "pause"), "is negative").
    `check_quests` gets the scenario, and yields mistakes in its aims and kinds of quest likewise.
    """
    if len(text) > FILE_BYTES:
        raise file_error(origin, _TOO_LARGE)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    document = parse_toml(text, origin)
    if not document:
        raise file_error(origin, "the file is empty; a scenario needs a `name` and a room")
    findings = Findings(text, origin)
    scenario = read_scenario(document, Path(origin).parent, findings, check_member)
    if check_quests:
        run_quest_check(scenario, findings, check_quests)
    if problems := findings.problems():
        raise ScenarioError(problems)
    return with_art_read(scenario, Path(origin).parent, findings)


def read_scenario(
    document: dict[str, Any], folder: Path, findings: Findings, check_member: MemberCheck | None
) -> Scenario:
    """Adds every mistake to `findings`. The paths of puzzles start from `folder`."""
    scenario = with_guests_respelled(read_table(Scenario, document, (), findings))
    scenario = with_puzzles_read(scenario, folder, findings)
    check_references(scenario, findings)
    check_routes(scenario, findings)
    check_own_messages(scenario, findings)
    check_art(scenario, findings)
    check_house(scenario, findings)
    if check_member:
        check_members(scenario, findings, check_member)
    return scenario


def shipped_scenarios() -> dict[str, Path]:
    """Each one's TOML file, which is NAME.toml or else NAME/scenario.toml."""
    folder = Path(str(files("overheard_scenarios") / "shipped"))
    found = {path.stem: path for path in folder.glob("*.toml")}
    found |= {path.parent.name: path for path in folder.glob(f"*/{FILE_NAME}")}
    return dict(sorted(found.items()))


def find_scenario(name_or_path: str | Path) -> Path:
    """The TOML file that `load_scenario` would read."""
    given, path = str(name_or_path), Path(name_or_path)
    try:
        # An author who named a folder after a shipped town means their own.
        if (path / FILE_NAME).exists():
            return path / FILE_NAME
        if shipped := shipped_scenarios().get(name_key(given)):
            return shipped
        if path.is_dir():
            raise file_error(given, f"this folder has no {FILE_NAME}")
        if path.exists():
            return path
    except OSError as error:
        raise unreadable(given, error) from None
    names = ", ".join(shipped_scenarios())
    raise file_error(given, f"there is no such file or folder; the shipped scenarios are: {names}")
