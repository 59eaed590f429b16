"""Who gives quests with `arcs`, for which aims, and from which written kinds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from overheard_bots.cast import find_role
from overheard_bots.quests.arcs.aims import OTHER_AIMS, POLICE_AIMS
from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_bots.quests.arcs.kind_format import Kind, Way, with_own_kinds
from overheard_bots.quests.arcs.planner import OPTIONAL
from overheard_bots.roles.leader import find_generator
from overheard_lab.playtest.quests import powers_of
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_scenarios import Scenario
from overheard_scenarios.model import CastMember

# The planner has these needs whenever a term is masked or disputed.
IMPLIED_NEEDS = ("know", "sure")


@dataclass(frozen=True)
class Giver:
    """`kinds` leaves out those that the author has given a weight of 0, or that need lies."""

    member: CastMember
    settings: Any
    aims: list[str]
    kinds: dict[str, Kind]

    def serving(self, aim: str) -> list[str]:
        wanted = aim.partition(" ")[0], "leader" if self.member.leader else "townsfolk"
        return [name for name, kind in self.kinds.items() if (kind.aim, kind.given_by) == wanted]

    def bringing(self, need: str) -> list[str]:
        return [name for name, kind in self.kinds.items() if need_met_by(kind) == need]

    def quests(self) -> list[str]:
        return [name for aim in self.aims for name in self.serving(aim)]

    def parts(self) -> list[str]:
        """The kinds that its quests could be broken down into."""
        wanted = [self.kinds[name] for name in self.quests()]
        found = [name for need in IMPLIED_NEEDS for name in self.bringing(need)] if wanted else []
        wanted += [self.kinds[name] for name in found]
        while wanted:
            for name in (it for need in _all_needs(wanted.pop()) for it in self.bringing(need)):
                if name not in found:
                    found.append(name)
                    wanted.append(self.kinds[name])
        return found


def arc_givers(scenario: Scenario) -> Iterator[Giver]:
    for member, part in zip(scenario.cast, cast_parts(scenario, ""), strict=True):
        settings: Any = find_role(part.role).Settings.model_validate(part.settings)
        aims, generator = settings.aims, getattr(settings, "generator", None)
        if member.leader:
            if not (generator and issubclass(find_generator(generator), ArcQuests)):
                continue
            usual = POLICE_AIMS if "arrest" in powers_of(scenario, member) else OTHER_AIMS
            aims = aims or scenario.factions[str(member.faction)].aims or usual
        weights = getattr(settings, "weights", {})
        kinds = {
            name: kind
            for name, kind in (with_own_kinds(settings.quests) if aims else {}).items()
            if weights.get(name, kind.weight) and (scenario.rules.lies or not _needs_lies(kind))
        }
        if kinds:
            yield Giver(member, settings, [aim for aim in aims if aims[aim]], kinds)


def conditions_of(way: Way) -> list[str]:
    return [word.strip() for words in way.where.values() for word in words.split(",")]


def _needs_lies(kind: Kind) -> bool:
    """Without them no account has a rival, and nobody is accused of lying."""
    words = conditions_of(kind)
    grounds = [{*ground.predicates} for ground in kind.grounds if ground.predicates]
    return any(it in ("lies", "disputed") or ".rival" in it for it in words) or any(
        it <= {"Accuse", "Overturn"} for it in grounds
    )


def need_met_by(kind: Kind) -> str | None:
    return kind.brings.split()[0] if kind.brings else None


def _all_needs(kind: Kind) -> list[str]:
    later = [need for branch in kind.branches.values() for need in branch.then]
    later += [need for twist in kind.twists for need in twist.then]
    return [it.removeprefix(OPTIONAL).split()[0] for it in (*kind.needs, *kind.then, *later)]
