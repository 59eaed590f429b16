"""Why one of a town's aims, or of its written kinds, never came up."""

from collections.abc import Iterator, Sequence

from overheard_bots.quests.arcs.conditions import INCLUSIVE, OF
from overheard_bots.quests.arcs.kind_format import Kind, Match, Way, shipped_kinds
from overheard_bots.quests.arcs.planner import OPTIONAL
from overheard_client.protocol.law import CONTRABAND
from overheard_lab.output.prose import few
from overheard_lab.playtest.arc_givers import (
    IMPLIED_NEEDS,
    Giver,
    arc_givers,
    conditions_of,
    need_met_by,
)
from overheard_lab.playtest.laws import banned_items, business_of, power_for
from overheard_lab.playtest.quests import all_powers, no_contraband, no_enemy
from overheard_lab.playtest.reach import Reach
from overheard_scenarios import Scenario

# It finds these met already, in some cases, with no kind to bring them about.
_MAY_BE_MET = (*IMPLIED_NEEDS, "have", "favour")


class Arcs:
    """`aims`, `quests` and `stages` are what a play-test should expect of the town.

    It adds the aims that came up to `reach`.
    """

    def __init__(self, scenario: Scenario, reach: Reach) -> None:
        self._scenario, self._reach = scenario, reach
        self._givers = list(arc_givers(scenario))
        self._kinds = {name: kind for it in self._givers for name, kind in it.kinds.items()}
        self.aims = {
            f"{it.member.name}: {aim}": (it, aim) for it in self._givers for aim in it.aims
        }
        # A shipped kind that nobody has a use for is no miss, but an author's own is.
        own = [name for name in self._kinds if name not in shipped_kinds()]
        quests = [name for giver in self._givers for name in giver.quests()]
        self.quests = list(dict.fromkeys(quests + [it for it in own if self._kinds[it].aim]))
        parts = [name for giver in self._givers for name in giver.parts()]
        parts += [name for name in own if self._kinds[name].brings]
        self.stages = [name for name in dict.fromkeys(parts) if self._kinds[name].has_stage]
        self._note_aims()

    def _note_aims(self) -> None:
        """A log has no aims. A quest serves one by its kind and, with a tag, by its items."""
        for key, (giver, aim) in self.aims.items():
            tag, kinds = aim.partition(" ")[2], giver.serving(aim)
            for offer in self._reach.offers:
                is_about = not tag or not offer.sorts.isdisjoint(self._tagged(tag, [giver]))
                if offer.giver == giver.member.name and offer.kind in kinds and is_about:
                    firsts = self._reach.testers if offer.to_tester else self._reach.cast
                    firsts.setdefault(("aims", key), offer.time)

    def _tagged(self, tag: str, givers: Sequence[Giver]) -> list[str]:
        """What is contraband goes by the laws that the givers enforce."""
        scenario = self._scenario
        tagged = [key for key, it in scenario.items.items() if tag in it.tags]
        if tag != CONTRABAND:
            return tagged
        laws = [law for it in givers for law in business_of(scenario, it.member.faction)]
        return tagged + banned_items(scenario, laws)

    def why_no_aim(self, key: str) -> str:
        giver, aim = self.aims[key]
        tag, kinds = aim.partition(" ")[2], giver.serving(aim)
        if not kinds:
            return "no kind of quest serves it"
        if tag and not self._tagged(tag, [giver]):
            is_goods = tag == CONTRABAND
            return no_contraband(self._scenario) if is_goods else f"no item has the tag `{tag}`"
        if ("aims", key) in self._reach.cast:
            return "it gave quests, but none to a tester"
        bars = [self._bar(giver.kinds[name], [giver]) for name in kinds]
        if all(bars):
            return f"none of its kinds could come up. For {kinds[0]}, {bars[0]}"
        return f"its giver chose other work, or heard no grounds for {few(kinds)}"

    def why_no_quest(self, name: str) -> str:
        kind, givers = self._kinds[name], [it for it in self._givers if name in it.quests()]
        if not givers:
            who = "leader" if kind.given_by == "leader" else "townsperson"
            return f"no {who} has the aim `{kind.aim}`"
        if ("quests", name) in self._reach.cast:
            return "there were grounds, but no tester drew it"
        names = " or ".join(giver.member.name for giver in givers)
        return self._bar(kind, givers) or f"{names} heard no grounds for it, or chose other work"

    def why_no_stage(self, name: str) -> str:
        kind, givers = self._kinds[name], [it for it in self._givers if name in it.parts()]
        if not givers:
            return f"no kind that anybody gives needs `{need_met_by(kind)}`"
        if ("stages", name) in self._reach.cast:
            return "it opened in the cast's quests, but in no tester's"
        if name in self._reach.planned:
            return "it was planned, but no quest took that way or came that far"
        usual = "no quest had its need, or the giver met that another way"
        return self._bar(kind, givers) or usual

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        """The author's own kinds that the town itself keeps from coming up, each with why."""
        for name in (it for it in self._kinds if it not in shipped_kinds()):
            givers = [it for it in self._givers if name in (*it.quests(), *it.parts())]
            if givers and (cause := next(self._town_bars(self._kinds[name], givers), None)):
                yield name, cause

    def _bar(self, kind: Kind, givers: Sequence[Giver]) -> str | None:
        """What rules it out in this town or, failing that, in this run."""
        bars = (*self._town_bars(kind, givers), *self._run_bars(kind))
        return bars[0] if bars else None

    def _town_bars(self, kind: Kind, givers: Sequence[Giver]) -> Iterator[str]:
        scenario, words = self._scenario, conditions_of(kind)
        items = scenario.items.values()
        if "illegal" in words and not self._tagged(CONTRABAND, givers):
            yield no_contraband(scenario)
        if any(it.contraband for it in kind.grounds) and not any(it.illegal for it in items):
            yield "no item is illegal"
        least = min(giver.settings.valuable for giver in givers)
        if "valuable" in words and all(item.value < least for item in items):
            yield f"no item is worth {least} gold, the giver's `valuable`"
        aims = [aim.partition(" ") for giver in givers for aim in giver.aims]
        tags = [tag for word, _, tag in aims if word == kind.aim]
        if "wanted" in words and tags and all(it and not self._tagged(it, givers) for it in tags):
            yield f"no item has the tag `{tags[0]}`"
        if "enemy" in words and (cause := no_enemy(scenario, [it.member.faction for it in givers])):
            yield cause
        yield from self._lacking_people(kind)
        yield from filter(None, map(self._lacking_power, kind.grounds))
        yield from self._beyond_receivers(kind, givers)
        for need in (it.split()[0] for it in (*kind.needs, *kind.then)):
            is_open = need in (OPTIONAL.strip(), *_MAY_BE_MET)
            if not is_open and not any(giver.bringing(need) for giver in givers):
                yield f"it needs `{need}`, which no kind brings"

    def _lacking_people(self, kind: Kind) -> Iterator[str]:
        factions = {member.faction for member in self._scenario.cast if not member.leader}
        for name, conditions in kind.where.items():
            words = [word.strip() for word in conditions.split(",")]
            if "person" not in words or not INCLUSIVE.isdisjoint(words):
                continue
            if "outsider" in words and None not in factions:
                yield f"`{name}` must be an `outsider`, but all of the cast have a faction"
            for word in words:
                if word.startswith(OF) and word.removeprefix(OF) not in factions:
                    yield f"`{name}` must be `{word}`, but none of the cast is, leaders aside"

    def _lacking_power(self, ground: Match) -> str | None:
        needed = dict.fromkeys(map(power_for, ground.predicates))
        if not needed or None in needed or needed.keys() & all_powers(self._scenario):
            return None
        return f"nobody has the power to {' or '.join(map(str, needed))}"

    def _beyond_receivers(self, kind: Kind, givers: Sequence[Giver]) -> Iterator[str]:
        """A leader sends its own members, and a townsperson anybody."""
        held = {
            power
            for key, faction in self._scenario.factions.items()
            if any(not it.member.leader or it.member.faction == key for it in givers)
            for power in faction.powers
        }

        def lacking(way: Way) -> list[str]:
            deeds = way.deed.predicates[:1] if way.deed else ()
            return [it for it in (*way.powers, *map(power_for, deeds)) if it and it not in held]

        branches = [lacking(branch) for branch in kind.branches.values()]
        if powers := lacking(kind) or (branches and all(branches) and branches[0]):
            yield f"no receiver has the power `{powers[0]}`"

    def _run_bars(self, kind: Kind) -> Iterator[str]:
        if kind.follows and self._reach.branches.isdisjoint(kind.follows):
            yield f"it follows a choice that nobody made: {few(kind.follows)}"
        for ground in kind.grounds:
            if ground.predicates and not any(self._reach.facts[it] for it in ground.predicates):
                yield f"there was no {' or '.join(ground.predicates)} to be its grounds"
