"""Checks that each law names what exists, can be broken, and can be punished."""

from collections.abc import Collection, Iterator

from overheard_client.protocol.law import CONTRABAND, FALSE_WITNESS, NO_FACTION, STOLEN
from overheard_client.protocol.predicates import FINE, LIE_PREDICATES, PLAYED, PREDICATES
from overheard_scenarios.findings import Findings
from overheard_scenarios.laws import default_laws, enforcers, is_about_lying, written_laws
from overheard_scenarios.model import Law, Scenario
from overheard_scenarios.problems import Place, quote

Mistakes = Iterator[tuple[Place, str]]

_SHIPPED = {spec["name"].lower(): spec for spec in (*PREDICATES, PLAYED, FINE, *LIE_PREDICATES)}
_TESTIMONY = 'it is how crimes are reported; forbid "Converse", or "FalseWitness"'
_JUSTICE = "it is how laws are enforced"
# Deeds that no law may forbid, with the reason.
_BEYOND_LAW = {
    **dict.fromkeys(("tell", "accuse"), _TESTIMONY),
    **dict.fromkeys(("arrest", "overturn", "fine"), _JUSTICE),
    "failquest": "nobody chooses to do it",
}
# The term that each key narrows a law by.
_NARROWS = {"rooms": "room", "items": "item", "against": "target", "hours": "time"}


def check_laws(scenario: Scenario, findings: Findings) -> None:
    laws = written_laws(scenario)
    for key, own in scenario.laws.items():
        if own.repealed and key not in default_laws():
            hint = findings.hint("default law", key, default_laws())
            findings.add(("laws", key, "repealed"), f"only a default law can be repealed{hint}")
        elif not own.repealed:
            mistakes = [
                *_unknown_keys(scenario, own, findings),
                *_wrong_deeds(scenario, own, laws[key], findings),
                *_wrong_punishment(scenario, laws[key], findings),
                *_missing(key, own, findings),
            ]
            for place, cause in mistakes:
                findings.add(("laws", key, *place), cause)
    if scenario.laws and findings.is_whole("laws") and not findings.has_any_in("laws"):
        _check_police(scenario, laws.values(), findings)


def _missing(key: str, own: Law, findings: Findings) -> Mistakes:
    if own.deeds == []:
        yield ("deeds",), "a law needs a deed; to do away with a default law, set `repealed = true`"
    lacking = [it for it in ("name", "deeds") if getattr(own, it) is None]
    lacking = [f"`{it}`" for it in lacking if findings.intact("laws", key, it)]
    if lacking and key not in default_laws():
        guess = findings.guess("default law", key, default_laws())
        hint = f"; did you mean the default law {quote(guess)}?" if guess else ""
        yield (), f"a new law needs its {' and '.join(lacking)}{hint}"


def _unknown_keys(scenario: Scenario, law: Law, findings: Findings) -> Mistakes:
    tags = dict.fromkeys(tag for item in scenario.items.values() for tag in item.tags)
    goods, sides = [CONTRABAND, *tags, *scenario.items], [*scenario.factions, NO_FACTION]
    lists: dict[str, tuple[str, str, Collection[str]]] = {
        "rooms": ("rooms", "room", scenario.rooms),
        "items": ("items", "item or tag", goods),
        "seizes": ("items", "kind of goods", [STOLEN, *goods]),
        "enforced_by": ("factions", "faction", scenario.factions),
        **dict.fromkeys(("against", "except_to", "exempt"), ("factions", "faction", sides)),
    }
    for key, (section, kind, known) in lists.items():
        for n, word in enumerate(getattr(law, key) or ()):
            if word not in known and findings.is_whole(section):
                yield (key, n), findings.unknown(kind, word, known)
    if law.held_in and law.held_in not in scenario.rooms and findings.intact("rooms"):
        yield ("held_in",), findings.unknown("room", law.held_in, scenario.rooms)


def _wrong_deeds(scenario: Scenario, own: Law, law: Law, findings: Findings) -> Mistakes:
    narrowings = [key for key in _NARROWS if getattr(law, key)]
    if law.hours and law.hours[0] % 24 == law.hours[1] % 24:
        yield ("hours",), "it begins and ends at the same hour; leave `hours` out for all day"
    if is_about_lying(law):
        if len(law.deeds or ()) > 1:
            yield ("deeds",), f"{quote(FALSE_WITNESS)} needs a law to itself"
        if own.deeds and not scenario.rules.lies and findings.intact("rules", "lies"):
            yield ("deeds",), "nobody can bear false witness without `lies = true` in [rules]"
        yield from (((key,), "it cannot narrow false witness") for key in narrowings)
        return
    for n, deed in enumerate(law.deeds or ()):
        spec, place = _SHIPPED.get(deed.lower()), ("deeds", n)
        if spec is None:
            # An extension's deeds are checked when the world is founded.
            if not scenario.extensions:
                yield place, _unknown_deed(deed, findings)
        elif why := _BEYOND_LAW.get(deed.lower()):
            yield place, f"{spec['name']} cannot be a crime, since {why}"
        elif "agent" not in spec["terms"]:
            yield place, f"{spec['name']} cannot be a crime, since nobody does it"
        elif spec is PLAYED and not scenario.stations and findings.intact("stations"):
            yield place, "nothing can be played, since the scenario has no [stations]"
        else:
            for key in (it for it in narrowings if _NARROWS[it] not in spec["terms"]):
                cause = f"a {spec['name']} has no {_NARROWS[key]}, so it could never break this law"
                yield (key,), f"{cause}; leave it out of `deeds`"


def _unknown_deed(deed: str, findings: Findings) -> str:
    done = (it for key, it in _SHIPPED.items() if key not in _BEYOND_LAW and "agent" in it["terms"])
    deeds = {name.lower(): name for name in (*(spec["name"] for spec in done), FALSE_WITNESS)}
    if guess := findings.guess("deed", deed, deeds):
        return f"unknown deed {quote(deed)}; did you mean {quote(deeds[guess])}?"
    return f"unknown deed {quote(deed)}; the choices are {', '.join(deeds.values())}"


def _wrong_punishment(scenario: Scenario, law: Law, findings: Findings) -> Mistakes:
    if law.held_in and law.on_the_spot:
        yield ("held_in",), "nobody is taken there, since the law has `on_the_spot = true`"
    armed = {member.faction for member in scenario.cast if "arrest" in member.powers}
    for n, key in enumerate(law.enforced_by or ()):
        faction = scenario.factions.get(key)
        is_powerless = faction and "arrest" not in faction.powers and key not in armed
        if is_powerless and findings.intact("factions", key, "powers"):
            yield ("enforced_by", n), f'{quote(key)} cannot enforce it without the power "arrest"'


def _check_police(scenario: Scenario, laws: Collection[Law], findings: Findings) -> None:
    in_force = (it for it in laws if scenario.rules.lies or not is_about_lying(it))
    # An extension may have deeds for a law that has none of its own.
    live = [law for law in in_force if law.deeds or scenario.extensions]
    police = {key for law in live for key in enforcers(scenario, law)}
    for key, faction in scenario.factions.items():
        if "arrest" in faction.powers and key not in police:
            cause = 'it has the power "arrest", but no law is `enforced_by` it'
            findings.add(("factions", key, "powers"), cause)
