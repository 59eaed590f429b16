"""Loading a user's scenario or study, with the Python files beside it."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from overheard_cli.errors import Mistake

if TYPE_CHECKING:
    from overheard_scenarios import Scenario
    from overheard_scenarios.studies.model import Plan

DEFAULT_SCENARIO = "bentham"


def load_plan(path: Path) -> "Plan":
    """A checked study, with its scenarios. Its folder joins the import path, as theirs do."""
    from overheard_scenarios.studies.loading import load_study

    known = len(sys.path)
    import_from(path)
    plan = load_study(path, load_town, check_member=check_member, check_quests=check_quests)
    return plan.model_copy(update={"folders": list(dict.fromkeys(sys.path[known:]))})


def load_town(name: str | None) -> "Scenario":
    """A checked scenario. Its folder joins the import path, for its extensions and its bots."""
    from overheard_scenarios import load_scenario

    import_from(Path(name or DEFAULT_SCENARIO))
    return load_scenario(
        name or DEFAULT_SCENARIO, check_member=check_member, check_quests=check_quests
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
