"""`overheard case solve`: set a detective on a case."""

import asyncio
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.commands.case.arguments import DEFAULT_HOUSE, MOST_SEED, House, Level, load_house
from overheard_cli.printing import show_result

if TYPE_CHECKING:
    from overheard_client.protocol.cases import CaseView, Clue
    from overheard_client.words import Catalogue


class Detective(StrEnum):
    RANDOM, CREDULOUS, CAREFUL = "random", "credulous", "careful"


def solve(
    house: House = DEFAULT_HOUSE,
    seed: Annotated[
        int, typer.Option(min=0, max=MOST_SEED, help="The same seed gives the same case.")
    ] = 1,
    difficulty: Annotated[
        Level, typer.Option(case_sensitive=False, help="How hard a case.")
    ] = Level.MEDIUM,
    detective: Annotated[
        Detective, typer.Option(case_sensitive=False, help="Who tries it.")
    ] = Detective.CAREFUL,
    language: opt.Language = None,
    as_json: opt.AsJson = False,
) -> None:
    """Make a case, set a detective on it, and tell how that went."""
    from overheard_client.words import catalogue_for
    from overheard_lab.cases import solving
    from overheard_lab.cases.generate import generate

    scenario = load_house(house, language)
    case = generate(scenario, seed, difficulty.difficulty)
    view = asyncio.run(solving.solve(scenario, case, detective))
    result = {**solving.outcome(view), "detective": detective.value}
    words = catalogue_for(scenario.language, scenario.own_messages())
    show_result(as_json, result, _transcript(view, result, words))


def _transcript(view: "CaseView", result: dict[str, Any], words: "Catalogue") -> Iterator[str]:
    story, ending = view["story"], view["ending"]
    assert ending
    solution = ending["solution"]
    yield from (story["title"], "", story["text"], *story["deeds"], "", *story["rules"], "")
    for clue in view["clues"]:
        line, is_lie = _line(view, clue), clue["id"] in solution["lies"]
        yield words.text("case-solve-lie", statement=line[:2_000]) if is_lie else line
    verdict = "case-solve-proved" if ending["proved"] else "case-solve-guessed"
    yield from ("", words.text(verdict, detective=result["detective"], suspect=result["accused"]))
    yield words.text("case-solve-culprit", suspect=result["culprit"], count=len(solution["proof"]))
    yield from (f"  {_line(view, it)}" for it in ending["clues"] if it["id"] in solution["proof"])
    yield from (step["text"] for step in solution["steps"])


def _line(view: "CaseView", clue: "Clue") -> str:
    if clue["kind"] != "statement":
        return clue["text"]
    speaker, time = view["story"]["people"][clue["speaker"]], view["brief"]["times"][clue["time"]]
    rumour = f" {clue['rumour']['text']}" if "rumour" in clue else ""
    return f"{speaker['name']}, {time}: {clue['text']}{rumour}"
