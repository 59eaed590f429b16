"""`overheard translate`: write a translator's template, and list what a translation lacks."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.errors import Mistake
from overheard_cli.loading import (
    DEFAULT_SCENARIO,
    check_member,
    check_quests,
    import_from,
    load_town,
)
from overheard_cli.printing import show, show_result

if TYPE_CHECKING:
    from overheard_scenarios.translations.progress import Progress, Subject

_LISTED = 10


def translate(
    path: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="A shipped name, or a scenario or study.")
    ] = DEFAULT_SCENARIO,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language, such as fr or pt-BR.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and fail if anything is lacking.")
    ] = False,
    find: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Only print the messages that have this text or id."),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Write a translator's template, and list what a translation lacks or has wrong."""
    from overheard_client.words.sources import language_code
    from overheard_scenarios.translations.progress import add_template, progress_of

    try:
        code = language and language_code(language)
    except ValueError as error:
        raise Mistake(f"--language: {error}.") from None
    if find is not None:
        return _find(path, code, find, as_json)
    if not code:
        raise Mistake("Name the language to translate into, as in --language fr.")
    results = []
    for subject in _subjects(path, code):
        added = 0 if check else add_template(subject, code)
        results.append((progress_of(subject, code), added))
    summary = {"language": code, "files": [_as_json(*it) for it in results]}
    show_result(as_json, summary, [line for it in results for line in _report(*it)])
    if any(it.wrong or (check and (it.lacking or it.outdated)) for it, _ in results):
        raise typer.Exit(1)
    return None


def _subjects(path: str, language: str) -> list["Subject"]:
    from overheard_scenarios.studies.loading import load_written_study, study_at

    if (study := study_at(Path(path))) is None:
        return [_scenario(path)]
    import_from(study)
    written = load_written_study(study, load_town, check_member, check_quests)
    towns = {town.places[0]: town.places for town in written.towns.values()}
    scenarios = (replace(_scenario(str(file)), places=places) for file, places in towns.items())
    return [written.subject(), *scenarios]


def _scenario(name: str) -> "Subject":
    from overheard_client.protocol.predicate_messages import declared_messages
    from overheard_client.protocol.schema import action_messages
    from overheard_scenarios.loading import find_scenario, load_as_written, translation_places
    from overheard_scenarios.translations.progress import scenario_subject
    from overheard_server.world.founding import rulebook_for

    path = find_scenario(name)
    import_from(path)
    town = load_as_written(path, check_member=check_member, check_quests=check_quests)
    rulebook = rulebook_for(town)
    declared = declared_messages(rulebook.predicates.values())
    declared |= action_messages(rule.action for rule in rulebook.rules.values())
    return scenario_subject(town, translation_places(path), declared)


def _as_json(progress: "Progress", added: int) -> dict[str, Any]:
    return {
        "file": str(progress.file),
        "added": added,
        "messages": progress.messages,
        "lacking": progress.lacking,
        "outdated": progress.outdated,
        "doubtful": progress.doubtful,
        "wrong": [
            {"file": it.file, "line": it.line, "id": it.place, "cause": it.cause}
            for it in progress.wrong
        ],
    }


def _report(progress: "Progress", added: int) -> list[str]:
    lines = [f"Wrote {added:,} to translate into {progress.file}."] if added else []
    lines += map(str, progress.wrong)
    lists = {
        "Lacking": progress.lacking,
        "Reworded since": progress.outdated,
        "Perhaps wrong": progress.doubtful,
    }
    for what, ids in lists.items():
        more = f", and {len(ids) - _LISTED:,} more (--json lists all)" if len(ids) > _LISTED else ""
        lines += [f"{what}: {', '.join(ids[:_LISTED])}{more}."] if ids else []
    done = progress.messages - len({id.partition(".")[0] for id in progress.lacking})
    wrong = f"{len(progress.wrong):,} wrong" if progress.wrong else "none wrong"
    name = Path(progress.file).name
    return [*lines, f"{name}: {done:,} of {progress.messages:,} messages translated, {wrong}."]


def _find(path: str, language: str | None, text: str, as_json: bool) -> None:
    from overheard_client.protocol.strings import name_key
    from overheard_client.words import catalogue_for
    from overheard_scenarios import load_scenario

    import_from(Path(path))
    town = load_scenario(path, language=language)
    sources, wanted = catalogue_for(town.language, town.own_messages()).sources, name_key(text)
    found = {
        id: it.strip() for id, it in sorted(sources.items()) if wanted in name_key(f"{id} {it}")
    }
    if found or as_json:
        lines = (line for id, it in found.items() for line in f"{id} = {it}".splitlines())
        show_result(as_json, {"language": town.language, "messages": found}, lines)
    else:
        show("No message has that. Try fewer words, and leave out names and numbers.")
