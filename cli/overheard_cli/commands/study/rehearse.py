"""`overheard study rehearse`: have bots go through a study."""

import json
import math
import shlex
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

import typer

from overheard_cli import options as opt
from overheard_cli.commands.study.arguments import StudyLanguage, plan_and_warnings
from overheard_cli.errors import Mistake
from overheard_cli.printing import show
from overheard_cli.progress import progress

_LARGEST_EFFECT = 5
_SMALLEST_EFFECT = 0.05


def _between(least: float, most: float, help: str, panel: str | None = None) -> Any:
    def finite(value: float) -> float:
        if math.isnan(value):
            raise typer.BadParameter("nan is not a number.")
        return value

    return typer.Option(min=least, max=most, help=help, rich_help_panel=panel, callback=finite)


def _share(help: str) -> Any:
    return _between(0, 1, help, "Mishaps, as shares of those who get that far")


def rehearse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The study's file or its folder.")],
    data: Annotated[Path, typer.Option(help="A new folder to keep the rehearsal in.")] = Path(
        "rehearsal-data"
    ),
    participants: Annotated[
        int, typer.Option(min=1, max=5_000, help="How many bots take part.")
    ] = 24,
    language: StudyLanguage = None,
    seed: opt.Seed = 0,
    arrivals: Annotated[float, _between(0.01, 1_000, "How many come in a minute.")] = 2,
    icc: Annotated[float, _between(0, 1, "The share of variance that a world accounts for.")] = 0.1,
    effect: Annotated[
        list[str] | None,
        typer.Option(metavar="CONDITION=D", help="Plant an effect, in standard deviations."),
    ] = None,
    detect: Annotated[
        list[float] | None,
        typer.Option(metavar="D", help="Plan for this effect, not for 0.3, 0.5 and 0.8."),
    ] = None,
    decline: Annotated[float, _share("Do not consent.")] = 0.04,
    leave: Annotated[float, _share("Leave the waiting room.")] = 0.03,
    drop_out: Annotated[float, _share("Vanish in play.")] = 0.1,
    withdraw: Annotated[float, _share("Withdraw, in play or at the debriefing.")] = 0.02,
    abandon: Annotated[float, _share("Leave the survey unfinished.")] = 0.03,
    careless: Annotated[float, _share("Answer at random, and fail attention checks.")] = 0.05,
    as_json: opt.AsJson = False,
) -> None:
    """Have bots go through a study in virtual time, and say how large it needs to be."""
    from overheard_lab.studies import rehearsal
    from overheard_lab.studies.design import outcomes
    from overheard_lab.studies.rehearsal.printout import lines

    if not all(_SMALLEST_EFFECT <= size <= _LARGEST_EFFECT for size in detect or ()):
        raise Mistake(f"--detect takes an effect from {_SMALLEST_EFFECT} to {_LARGEST_EFFECT}.")
    plan, warnings = plan_and_warnings(file, language)
    effects = _effects(effect or [], plan.study.conditions)
    if effects and not outcomes(plan.study):
        raise Mistake("--effect needs a question to shift. Mark one with compare = true.")
    mishaps = rehearsal.Mishaps(decline, leave, drop_out, withdraw, abandon, careless)
    assumed = rehearsal.Assumptions(participants, seed, arrivals, icc, effects, mishaps)
    with progress("Rehearsing") as bar:
        found = rehearsal.rehearse(plan, assumed, data, detect or rehearsal.EFFECTS, bar)
    if as_json:
        print(json.dumps(found))
        return
    folder = shlex.quote(str(data))
    show(*lines(found), "")
    if plan.translated and warnings:
        show("Before you invite anybody:", *(f"  {warning}" for warning in warnings), "")
    show("Next, try the analysis:")
    show(f"  overheard export {folder} --out rehearsal-tables")
    show(f"  overheard report {folder} --out rehearsal.html")


def _effects(given: list[str], conditions: Collection[str]) -> dict[str, float]:
    from overheard_bots.plugins import hint

    effects: dict[str, float] = {}
    for text in given:
        name, _, number = (part.strip() for part in text.lower().partition("="))
        try:
            size = float(number)
        except ValueError:
            size = math.nan
        if not abs(size) <= _LARGEST_EFFECT:
            raise Mistake(
                f"--effect {text!r}: expected a condition and a number from -{_LARGEST_EFFECT} to "
                f"{_LARGEST_EFFECT}, such as {next(iter(conditions))}=0.5."
            )
        if name not in conditions:
            raise Mistake(f"--effect: no condition is called {name!r}; {hint(name, conditions)}")
        if name in effects:
            raise Mistake(f"--effect names {name} twice.")
        effects[name] = size
    return effects
