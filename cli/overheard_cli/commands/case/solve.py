"""`overheard case solve`: set a detective on a case."""

import asyncio
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from overheard_cli import options as opt
from overheard_cli.commands.case.arguments import DEFAULT_HOUSE, MOST_SEED, House, Level, load_house
from overheard_cli.printing import show_result

if TYPE_CHECKING:
    from overheard_client.protocol.cases import CaseView, Clue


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
    from overheard_lab.cases import solving
    from overheard_lab.cases.generate import generate

    scenario = load_house(house, language)
    case = generate(scenario, seed, difficulty.difficulty)
    view = asyncio.run(solving.solve(scenario, case, detective))
    result = {**solving.outcome(view), "detective": detective.value}
    show_result(as_json, result, _transcript(view, result))


def _transcript(view: "CaseView", result: dict[str, object]) -> Iterator[str]:
    story, ending = view["story"], view["ending"]
    assert ending
    yield from (story["title"], "", story["text"], *story["deeds"], "", *story["rules"], "")
    for clue in view["clues"]:
        yield _line(view, clue) + (" [a lie]" if clue["id"] in ending["solution"]["lies"] else "")
    proof = "and proves it" if ending["proved"] else "with no proof"
    yield from ("", "{detective} accuses {accused}, ".format(**result) + f"{proof}.")
    yield "The culprit is {culprit}. The shortest proof has {shortest_proof} clues:".format(
        **result
    )
    yield from (
        f"  {_line(view, it)}" for it in ending["clues"] if it["id"] in ending["solution"]["proof"]
    )
    yield from (step["text"] for step in ending["solution"]["steps"])


def _line(view: "CaseView", clue: "Clue") -> str:
    if clue["kind"] != "statement":
        return clue["text"]
    speaker, time = view["story"]["people"][clue["speaker"]], view["brief"]["times"][clue["time"]]
    rumour = f" {clue['rumour']['text']}" if "rumour" in clue else ""
    return f"{speaker['name']}, {time}: {clue['text']}{rumour}"
