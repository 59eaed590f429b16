"""The kinds of quest that a town's leaders could give, and why one of them never came up."""

from collections.abc import Iterator
from dataclasses import dataclass

from overheard_bots.cast import find_role
from overheard_bots.roles.leader import Leader, LeaderSettings
from overheard_lab.playtest.reach import Reach
from overheard_scenarios import Scenario
from overheard_scenarios.model import CastMember

# For a leader who can arrest, and for one who cannot.
_THESIS = {
    True: ("arrest", "impound", "patrol"),
    False: ("revenge", "gift", "retrieve", "discover"),
}
_STORY = {True: ("investigate", "recover", "locate", "deliver"), False: ("locate", "deliver")}
# What must have happened for a leader to hear of it, and the powers that it takes.
_NEEDED_EVENTS = {
    "investigate": ("robbed or assaulted", {"Steal", "Assault"}, ("steal", "assault")),
    "recover": ("robbed", {"Steal"}, ("steal", "assault")),
    "deliver": ("arrested or assaulted", {"Arrest", "Assault"}, ("arrest", "assault")),
    "revenge": (
        "harmed",
        {"Steal", "Assault", "Arrest", "Confiscate"},
        ("steal", "assault", "arrest", "confiscate"),
    ),
}


@dataclass(frozen=True)
class Giver:
    name: str
    settings: LeaderSettings


def powers_of(scenario: Scenario, member: CastMember) -> set[str]:
    return {*member.powers, *(scenario.factions[member.faction].powers if member.faction else ())}


def powers_in(scenario: Scenario) -> set[str]:
    holders = (*scenario.factions.values(), *scenario.cast)
    return {power for holder in holders for power in holder.powers}  # type: ignore[attr-defined]


def givers(scenario: Scenario) -> dict[str, list[Giver]]:
    """By kind. What a scenario's own generator could give is known only once it has."""
    found: dict[str, list[Giver]] = {}
    for member in scenario.cast:
        if member.leader and issubclass(role := find_role(member.role), Leader):
            settings = role.Settings.model_validate(scenario.settings_of(member))
            for kind in _kinds(settings, "arrest" in powers_of(scenario, member)):
                found.setdefault(kind, []).append(Giver(member.name, settings))
    return found


def _kinds(settings: LeaderSettings, police: bool) -> Iterator[str]:
    """A weight of 0 is the author's way to leave a kind out, so it is not missed."""
    generator = settings.generator.lower()
    if generator == "thesis":
        yield from _THESIS[police]
    elif generator in ("story", "random"):
        kinds = (*_THESIS[police], *(_STORY[police] if generator == "story" else ()), "challenge")
        yield from (kind for kind in kinds if settings.weights[kind])


def why_no_quest(scenario: Scenario, reach: Reach, kind: str, leaders: list[Giver]) -> str:
    items, powers = scenario.items.values(), powers_in(scenario)
    names = " or ".join(leader.name for leader in leaders)
    contraband = any(item.illegal for item in items)
    if kind == "impound" and not contraband:
        return "no item is illegal"
    if kind == "arrest" and not contraband and not powers & {"steal", "assault"}:
        return "no item is illegal and nobody can steal or assault, so there is no crime"
    if kind == "challenge" and not scenario.stations:
        return "the town has no station"
    if kind == "gift" and not any(leader.settings.gifts for leader in leaders):
        return f"no `gifts` are set for {names}"
    least = min((leader.settings.valuable for leader in leaders), default=0)
    if kind == "retrieve" and all(item.value < least for item in items):
        return f"no item is worth {least} gold, the leader's `valuable`"
    if kind == "revenge" and len(scenario.factions) < 2:
        return "there is no other faction to be an enemy"
    if kind in _NEEDED_EVENTS:
        happened, predicates, needed = _NEEDED_EVENTS[kind]
        if not powers & {*needed}:
            return f"nobody has the power to {' or '.join(needed)}"
        if not predicates & {*reach.facts}:
            return f"nobody was {happened}"
    if ("quests", kind) in reach.cast:
        return "there were grounds, but no tester drew it"
    if kind in ("patrol", "discover"):
        return "it is a last resort, and other work came first"
    return f"{names} heard no grounds for it, or chose other work"
