"""What a town's laws make possible, and how often each was broken and punished."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from overheard_client.protocol.law import kinds
from overheard_lab.output.text_tables import aligned
from overheard_scenarios import Scenario
from overheard_scenarios.laws import is_about_lying, laws_in_force
from overheard_scenarios.model import Law
from overheard_server.history.narration import in_full
from overheard_server.world.evidence import accused_by
from overheard_server.world.state import World

# Each is the power behind the predicate of its name, and behind the attempt.
_POWERS = ("steal", "assault", "arrest", "confiscate", "interrogate")


def power_for(predicate: str) -> str | None:
    power = predicate.lower().removeprefix("try")
    return power if power in _POWERS else None


def business_of(scenario: Scenario, faction: str | None) -> list[Law]:
    """The laws that it enforces. For a faction that enforces none, all of them."""
    laws = [*laws_in_force(scenario).values()]
    return [law for law in laws if faction in (law.enforced_by or ())] or laws


def banned_items(scenario: Scenario, laws: list[Law]) -> list[str]:
    words = {word for law in laws for word in law.items or ()}
    items = scenario.items.items()
    return [key for key, it in items if not words.isdisjoint(kinds(key, it.tags, it.illegal))]


def can_be_broken(scenario: Scenario, law: Law, powers: set[str]) -> bool:
    """False witness needs some other crime to lie about."""
    if is_about_lying(law):
        others = (it for it in laws_in_force(scenario).values() if not is_about_lying(it))
        return any(can_be_broken(scenario, it, powers) for it in others)
    if law.items and not banned_items(scenario, [law]):
        return False
    return any(power_for(deed) in (None, *powers) for deed in law.deeds or ())


@dataclass
class LawCounts:
    """By each law's key. An arrest counts under the laws that its officer believed broken."""

    broken: Counter[str] = field(default_factory=Counter)
    arrests: Counter[str] = field(default_factory=Counter)

    def note(self, world: World, fact: str) -> None:
        """Of something that has just really happened."""
        made = world.knowledge.by_id[fact]
        if (predicate := made.predicate.spec["name"]) in world.laws.by_deed:
            self.broken.update(law["id"] for law in world.laws.broken(in_full(world, made)))
        elif predicate == "Arrest":
            terms = in_full(world, made)["terms"]
            officer, suspect, cited = (str(terms[it]) for it in ("agent", "target", "fact"))
            if copy := world.knowledge.copy(officer, cited):
                laws = accused_by(world, officer, copy).get(suspect, ())
                self.arrests.update(law["id"] for law in laws)

    def entries(self, scenario: Scenario) -> list[dict[str, Any]]:
        """Only for a scenario with laws of its own, since no other author chose them."""
        return [
            {
                "key": key,
                "broken": None if is_about_lying(law) else self.broken[key],
                "arrests": self.arrests[key],
            }
            for key, law in (laws_in_force(scenario) if scenario.laws else {}).items()
        ]


def law_lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    rows = [
        (it["key"], "-" if it["broken"] is None else f"{it['broken']:,}", f"{it['arrests']:,}")
        for it in entries
    ]
    if rows:
        yield from [*aligned([("Law", "Broken", "Arrests"), *rows], "<>>"), ""]
