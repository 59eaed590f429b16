"""The kinds of quest that a town's leaders could give, and why one of them never came up."""

from collections.abc import Iterator, Sequence

from overheard_bots.cast import find_role
from overheard_bots.quests import GENERATORS, KINDS
from overheard_bots.quests.kinds.perjury import PERJURY
from overheard_bots.quests.thesis import ThesisQuests
from overheard_bots.roles.leader import Leader, LeaderSettings
from overheard_lab.playtest.laws import banned_items, business_of, can_be_broken
from overheard_lab.playtest.reach import Reach
from overheard_scenarios import Scenario
from overheard_scenarios.laws import is_about_lying
from overheard_scenarios.model import CastMember

# Leaders' settings, by name.
Givers = dict[str, LeaderSettings]
# For each need that is an event: how to say it, its predicates, and the powers that it takes.
_NEEDED_EVENTS = {
    "theft_or_assault": ("robbed or assaulted", {"Steal", "Assault"}, ("steal", "assault")),
    "theft": ("robbed", {"Steal"}, ("steal", "assault")),
    "arrest_or_assault": ("arrested or assaulted", {"Arrest", "Assault"}, ("arrest", "assault")),
    "harm": (
        "harmed",
        {"Steal", "Assault", "Arrest", "Confiscate"},
        ("steal", "assault", "arrest", "confiscate"),
    ),
}


def powers_of(scenario: Scenario, member: CastMember) -> set[str]:
    return {*member.powers, *(scenario.factions[member.faction].powers if member.faction else ())}


def all_powers(scenario: Scenario) -> set[str]:
    powers = {power for faction in scenario.factions.values() for power in faction.powers}
    return {*powers, *(power for member in scenario.cast for power in member.powers)}


def no_contraband(scenario: Scenario) -> str:
    return "no law that its giver enforces bans an item" if scenario.laws else "no item is illegal"


def no_enemy(scenario: Scenario, factions: Sequence[str | None]) -> str | None:
    """Why none of these factions has an enemy, if none has."""
    if len(scenario.factions) < 2:
        return "there is no other faction to be an enemy"
    for key in factions:
        others = scenario.factions.keys() - {key}
        if key is None or any(scenario.factions[key].relations.get(it, -1) < 0 for it in others):
            return None
    return "by `relations`, its giver's faction has no enemy"


def givers(scenario: Scenario) -> dict[str, Givers]:
    """By kind. What a scenario's own generator could give is known only once it has."""
    found: dict[str, Givers] = {}
    for member in scenario.cast:
        if member.leader and issubclass(role := find_role(scenario.role_of(member)), Leader):
            settings = role.Settings.model_validate(scenario.settings_of(member))
            police = "arrest" in powers_of(scenario, member)
            punishes_lies = any(map(is_about_lying, business_of(scenario, member.faction)))
            for kind in _kinds(settings, police, scenario.rules.lies):
                if kind == PERJURY.name and not punishes_lies:
                    continue
                found.setdefault(kind, {})[member.name] = settings
    return found


def _kinds(settings: LeaderSettings, police: bool, lies: bool) -> Iterator[str]:
    """A weight of 0 is the author's way to leave a kind out, so it is not missed."""
    generator = GENERATORS.get(settings.generator.lower())
    for kind in generator.kinds if generator else ():
        needs: Sequence[str] = kind.needs
        if "lies" in needs and not lies:
            continue
        if kind.is_given_by(police) and (generator is ThesisQuests or settings.weights[kind.name]):
            yield kind.name


def why_no_quest(scenario: Scenario, reach: Reach, kind: str, leaders: Givers) -> str:
    items, powers = scenario.items.values(), all_powers(scenario)
    names = " or ".join(leaders)
    record = next((each for each in KINDS if each.name == kind), None)
    needs: Sequence[str] = record.needs if record else ()
    factions = [member.faction for member in scenario.cast if member.name in leaders]
    laws = [law for faction in factions or [None] for law in business_of(scenario, faction)]
    if "contraband" in needs and not banned_items(scenario, laws):
        return no_contraband(scenario)
    if "crime" in needs and not any(can_be_broken(scenario, law, powers) for law in laws):
        if scenario.laws:
            return f"nobody can break a law that {names} enforces"
        return "no item is illegal and nobody can steal or assault, so there is no crime"
    if "station" in needs and not scenario.stations:
        return "the town has no station"
    if "gifts" in needs and not any(leader.gifts for leader in leaders.values()):
        return f"no `gifts` are set for {names}"
    least = min((leader.valuable for leader in leaders.values()), default=0)
    if "valuables" in needs and all(item.value < least for item in items):
        return f"no item is worth {least} gold, the leader's `valuable`"
    if "enemy" in needs and (cause := no_enemy(scenario, factions)):
        return cause
    for happened, predicates, needed in filter(None, map(_NEEDED_EVENTS.get, needs)):
        if not powers & {*needed}:
            return f"nobody has the power to {' or '.join(needed)}"
        if not predicates & {*reach.facts}:
            return f"nobody was {happened}"
    if ("quests", kind) in reach.cast:
        return "there were grounds, but no tester drew it"
    if "lies" in needs:
        return f"{names} heard no dispute that called for it, or chose other work"
    if record and record.is_fallback:
        return "it is a last resort, and other work came first"
    return f"{names} heard no grounds for it, or chose other work"
