"""A scenario's laws: the default ones as it changes them, and its own."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from overheard_client.protocol.law import CONTRABAND, FALSE_WITNESS
from overheard_client.protocol.messages import PredicateSpec
from overheard_scenarios.model import Law, Scenario

# The default law that takes in an extension's predicate, by the predicate's `crime`.
_LAW_OF_CRIME = {"always": "disorder", "contraband": "contraband"}


@cache
def default_laws() -> dict[str, Law]:
    text = files("overheard_scenarios").joinpath("default_laws.toml").read_text("utf-8")
    return {key: Law.model_validate(law) for key, law in tomllib.loads(text)["laws"].items()}


def written_laws(scenario: Scenario, predicates: Iterable[PredicateSpec] = ()) -> dict[str, Law]:
    """Each that is not repealed, with the scenario's keys over the default's."""
    laws = dict(default_laws())
    named = {deed for law in laws.values() for deed in law.deeds or ()}
    for spec in predicates:
        if "crime" in spec and spec["name"].lower() not in named:
            law = laws[key := _LAW_OF_CRIME[spec["crime"]]]
            laws[key] = law.model_copy(update={"deeds": [*(law.deeds or ()), spec["name"]]})
    if (own := scenario.laws.get("contraband")) and own.repealed:
        for key, law in laws.items():
            seizes = [kind for kind in law.seizes or () if kind != CONTRABAND]
            laws[key] = law.model_copy(update={"seizes": seizes})
    for key, own in scenario.laws.items():
        laws[key] = laws.get(key, own).model_copy(update=own.model_dump(exclude_none=True))
    return {key: law for key, law in laws.items() if not law.repealed}


def laws_in_force(scenario: Scenario, predicates: Iterable[PredicateSpec] = ()) -> dict[str, Law]:
    """Those that can be broken here, with every default filled in."""
    return {
        key: _filled_in(scenario, law)
        for key, law in written_laws(scenario, predicates).items()
        if law.deeds and (scenario.rules.lies or not is_about_lying(law))
    }


def is_about_lying(law: Law) -> bool:
    return FALSE_WITNESS.lower() in (deed.lower() for deed in law.deeds or ())


def enforcers(scenario: Scenario, law: Law) -> list[str]:
    police = [key for key, faction in scenario.factions.items() if "arrest" in faction.powers]
    return police if law.enforced_by is None else law.enforced_by


def _filled_in(scenario: Scenario, law: Law) -> Law:
    police = enforcers(scenario, law)
    defaults = {
        "enforced_by": police,
        "exempt": police,
        "except_to": police if law.items else [],
        "hold_seconds": 0 if law.on_the_spot else scenario.rules.hold_seconds,
        "rank_loss": scenario.rules.arrest_rank_loss,
        "seizes": law.items or [],
    }
    return law.model_copy(update=defaults | law.model_dump(exclude_none=True))
