"""Loading a user's scenario or study, with the Python files beside it."""

import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from overheard_cli.errors import Mistake
from overheard_cli.languages import chosen_language, translations
from overheard_cli.printing import harmless

if TYPE_CHECKING:
    from overheard_scenarios import Scenario
    from overheard_scenarios.studies.model import Plan

DEFAULT_SCENARIO = "bentham"


def load_plan(
    path: Path, language: str | None = None, warn: Callable[[str], None] = lambda warning: None
) -> "Plan":
    """A checked study, with its scenarios. Its folder joins the import path, as theirs do."""
    from overheard_scenarios.studies.loading import load_study

    known = len(sys.path)
    import_from(path)
    plan = load_study(
        path,
        load_town,
        language=language,
        check_member=check_member,
        check_quests=check_quests,
        warn=warn,
    )
    return plan.model_copy(update={"folders": list(dict.fromkeys(sys.path[known:]))})


def load_town(name: str | None, language: str | None = None) -> "Scenario":
    """A checked scenario. Its folder joins the import path, for its extensions and its bots.

    `language` is as the user typed it.
    """
    from overheard_client.words.sources import PSEUDO
    from overheard_scenarios.loading import find_scenario, load_scenario

    name = name or DEFAULT_SCENARIO
    import_from(Path(name))
    load = partial(load_scenario, name, check_member=check_member, check_quests=check_quests)
    town = load()
    if language is None:
        return town
    own = [town.language, *translations(find_scenario(name))]
    code = chosen_language(language, own)
    if code != PSEUDO and code.partition("-")[0] not in (it.partition("-")[0] for it in own):
        command = shlex.join(["overheard", "translate", name, "--language", code])
        remark = f"{town.name}'s own texts stay as they are written. To translate them: {command}"
        print(harmless(remark), file=sys.stderr)
    return town if code == town.language else load(language=code)


def remarks_on(town: "Scenario", file: Path) -> list[str]:
    """What is no mistake, but would puzzle its author."""
    remarks = []
    if not town.art and (file.parent / "art").is_dir():
        remarks.append("The folder art is not used until the scenario has an [art] table.")
    if town.quests:
        from overheard_lab.playtest.arcs import Arcs
        from overheard_lab.playtest.reach import Reach

        for kind, cause in Arcs(town, Reach()).ruled_out():
            remarks.append(harmless(f"quests.{kind} is unlikely to come up: {cause}."))
    return remarks


def to_carry_on(stored: Sequence["Scenario"], language: str | None) -> "Scenario | None":
    """What to serve if no scenario is named. None means the first of the stored worlds."""
    from overheard_scenarios.loading import shipped_scenarios

    if not stored:
        return load_town(None, language)
    if language is None:
        return None
    first = stored[0]
    shipped = shipped_scenarios()
    translated = [code for file in shipped.values() for code in translations(file)]
    code = chosen_language(language, [*(it.language for it in stored), *translated])
    if code == first.language:
        return None
    # A translation may rename a scenario, but keeps its rooms' keys.
    for town in stored:
        if town.language == code and town.rooms.keys() == first.rooms.keys():
            return town
    for name in shipped:
        if load_town(name).rooms.keys() == first.rooms.keys():
            return load_town(name, language)
    raise Mistake(
        f"The stored world, {first.name}, is in the language {first.language}. To begin one in "
        f"{code} beside it, name its scenario's file or folder."
    )


def check_member(member: Any, settings: dict[str, Any]) -> Any:
    from overheard_bots.cast import mistakes

    return mistakes(member.role, settings)


def check_quests(town: "Scenario") -> Any:
    from overheard_cli.quest_checks import quest_mistakes

    return quest_mistakes(town)


def import_from(path: Path) -> None:
    with suppress(OSError, ValueError):
        if path.exists():
            sys.path.append(str((path if path.is_dir() else path.parent).resolve()))


def using_generator(town: "Scenario", generator: str | None) -> "Scenario":
    """The town as --generator would have it."""
    from overheard_bots.roles.leader import find_generator
    from overheard_scenarios.variation import with_generator

    if not generator:
        return town
    try:
        find_generator(generator)
    except ValueError as error:
        raise Mistake(f"--generator: {error}") from None
    return with_generator(town, generator)
