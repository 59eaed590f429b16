"""Turning a plan into the stages that the server judges."""

from collections.abc import Callable, Collection, Iterator, Sequence

from overheard_bots.quests.arcs.kind_format import BranchKind, TwistKind, Way
from overheard_bots.quests.arcs.names import Brief, Unknown
from overheard_bots.quests.arcs.plan import PlannedStage, PlannedWay, goes_on, in_order
from overheard_bots.quests.arcs.stage_goals import StageGoals
from overheard_bots.quests.arcs.stage_limits import are_within_limits
from overheard_bots.quests.arcs.telling import Teller
from overheard_bots.quests.goals import news_goal
from overheard_client import Fact, Item, Pattern, Person
from overheard_client.protocol import limits
from overheard_client.protocol.patterns import Value
from overheard_client.protocol.stages import Branch, Payment, Stage, Twist

# A stage with no time limit of its own is given up after this long, and a detour sooner.
PATIENCE, _DETOUR_PATIENCE = 300, 150
REPORT = "report"
_LEADS = limits.LIST_LENGTH - 1


class Staging:
    """`payment` gives the gold and rank for a share of the quest's reward."""

    def __init__(
        self,
        brief: Brief,
        teller: Teller,
        plan: Sequence[PlannedStage],
        payment: Callable[[float], Payment],
    ) -> None:
        self._brief, self._teller, self._payment = brief, teller, payment
        self._needs_report, self._cold = False, ""
        self._all = in_order(plan)
        self._goals = StageGoals(brief, teller, self._all)
        self._positions = {id(stage): position for position, stage in enumerate(self._all)}
        # For each stage, the one that follows it when all of its own is over.
        self._after: dict[int, PlannedStage | None] = {}
        self._link(plan, None)
        self.cited: dict[str, Fact] = {}

    def _link(self, stages: Sequence[PlannedStage], last: PlannedStage | None) -> None:
        for stage, after in zip(stages, [*stages[1:], last], strict=False):
            self._after[id(stage)] = after
            for way in (*stage.branches, *stage.twists):
                self._link(way.then, after if goes_on(way) else None)

    def _next(self, stage: PlannedStage, way: PlannedWay) -> int | None:
        after = self._after[id(stage)] if goes_on(way) else None
        following = way.then[0] if way.then else after
        return self._positions[id(following)] if following else None

    def stages(self) -> list[Stage] | None:
        """None if it is too large, lacks a line, or names somebody of whom it can cite no word."""
        stages = []
        for planned in self._all:
            stage = self._stage(planned)
            is_told = stage["text"] and all(branch["task"] for branch in stage["branches"])
            if not is_told or (leads := self.leads(planned.facts)) is None:
                return None
            stages.append(stage | {"leads": leads})
        stages += [self._report()] if self._needs_report else []
        is_small = len(stages) <= limits.STAGES and len(self.cited) <= _LEADS
        return (
            stages if is_small and are_within_limits(stages, self._brief.giver.me.leader) else None
        )

    def leads(self, grounds: Sequence[Fact]) -> list[str] | None:
        """The facts behind all that has been written since the last call."""
        teller = self._teller
        facts = {fact.id: fact for fact in (*grounds, *teller.basis)}
        for thing in dict.fromkeys(teller.named):
            if not self._is_shown(thing, [*facts.values(), *self.cited.values()]):
                if (fact := self._word_of(thing)) is None:
                    return None
                facts[fact.id] = fact
        teller.basis, teller.named = [], []
        self.cited |= facts
        return list(facts)

    def _is_shown(self, thing: Person | Item, facts: Sequence[Fact]) -> bool:
        me = self._brief.giver.me
        if thing in (me, self._brief.receiver):
            return True
        versions = (version for fact in facts for version in (fact, *fact.accounts))
        return any(thing == it.source or thing.id in it.copy["terms"].values() for it in versions)

    def _word_of(self, thing: Person | Item) -> Fact | None:
        """Talk would drag in whatever it was about."""
        facts = self._brief.giver.me.facts.about(thing).filter(self._brief.can_cite)
        plain = facts.filter(lambda it: "fact" not in it.copy["terms"] and it.predicate != "Ask")
        return plain.newest() or facts.newest()

    def _stage(self, stage: PlannedStage) -> Stage:
        text = self._opening(stage)
        branches = [self._branch(stage, way) for way in stage.branches]
        twists = [twist for way in stage.twists if (twist := self._twist(stage, way))]
        twists += [*self._short_cut(stage), *self._second_thoughts(stage)]
        del twists[limits.TWISTS - 1 :]
        if not any("after" in twist for twist in twists):
            twists += self._time_limit(stage)
        return {"kind": stage.name, "text": text, "branches": branches, "twists": twists}

    def _opening(self, stage: PlannedStage) -> str:
        """A stage that is a means to another first says what it is for, as far as that fits."""
        line, versions = self._teller.line, self._teller.lines.versions
        prefaces = [line(versions(it, "preface"), names, stage.found) for it, names in stage.begins]
        text = line(versions(stage.name, "text"), stage.names, stage.found)
        whole = " ".join(filter(None, [*prefaces, text]))
        return whole if text and len(whole) <= limits.STAGE_TEXT_LENGTH else text

    def _past_detour(self, stage: PlannedStage) -> int | None:
        """Where the quest goes on if the detour that this stage is part of comes to nothing."""
        if stage.detour_end is None:
            return None
        if after := self._after[id(stage.detour_end)]:
            return self._positions[id(after)]
        return self._to_report(stage)

    def _to_report(self, stage: PlannedStage) -> int | None:
        """Only after some work that had to be done, or a quest could be waited out."""
        if all(it.detour_end for it in self._all[: self._positions[id(stage)]]):
            return None
        self._needs_report = True
        return len(self._all)

    def _report(self) -> Stage:
        """The main work is done, so an aftermath that fails must not cost the receiver its pay."""
        me, names = self._brief.giver.me, self._brief.first_names()
        # Only the walk back is left, so the proof is one that the receiver is sure to hold.
        terms: dict[str, Value] = {"agent": me.id, "target": self._brief.receiver.id}
        given: Pattern = {"predicates": ["AssignQuest"], "terms": terms, "since": int(me.now)}
        goal = news_goal(given)
        task = self._teller.shared("arc_report_task", names)
        text = self._teller.shared("arc_report", names)
        return {"kind": REPORT, "text": text, "branches": [{"goal": goal, "task": task}]}

    def _time_limit(self, stage: PlannedStage) -> Iterator[Twist]:
        if (past := self._past_detour(stage)) is not None:
            text = self._teller.shared("arc_skip", {})
            yield {"after": _DETOUR_PATIENCE, "text": text, "next": past}
        elif self._brief.giver.me.leader:
            # It ends the quest, so one version serves every stage.
            self._cold = self._cold or self._teller.shared("arc_cold", {})
            yield {"after": PATIENCE, "text": self._cold}

    def _line(self, way: PlannedWay, key: str, found: Collection[Unknown]) -> str:
        versions = self._teller.lines.versions(way.owner, *way.place, key)
        return self._teller.line(versions, way.names, found)

    def _branch(self, stage: PlannedStage, way: PlannedWay) -> Branch:
        kind = way.kind
        assert isinstance(kind, Way)
        branch: Branch = {
            "name": str(way.place[-1]) if way.place else way.owner,
            "goal": self._goals.goal(way, kind),
            "task": self._line(way, "task", stage.found),
            "outcome": self._line(way, "outcome", {*stage.found, *way.finds}),
            "finds": self._finds(way),
            "next": self._next(stage, way),
        }
        if kind.news and not kind.news.fact and kind.news.within is None:
            branch["fresh"] = True
        if isinstance(kind, BranchKind):
            branch["means"] = self._line(way, "means", stage.found)
            if kind.walks_away:
                branch["walks_away"] = True
            elif kind.pays < 1:
                branch["reward"] = self._payment(kind.pays)
        return branch

    def _finds(self, way: PlannedWay) -> dict[str, str]:
        return {self._teller.label(unknown): term for unknown, term in way.finds.items()}

    def _twist(self, stage: PlannedStage, way: PlannedWay) -> Twist | None:
        kind, following = way.kind, self._next(stage, way)
        assert isinstance(kind, TwistKind)
        if following is None and not kind.throughout:
            following = self._past_detour(stage)
            if following is None and kind.carries_on:
                following = self._to_report(stage)
        if following is None and not self._brief.giver.me.leader:
            return None
        twist: Twist = {"text": self._line(way, "text", {*stage.found, *way.finds})}
        if following is not None:
            twist["next"] = following
        if kind.when:
            return twist | {"when": self._goals.pattern(way, kind.when), "finds": self._finds(way)}
        return twist | {"after": kind.after or PATIENCE}

    def _short_cut(self, stage: PlannedStage) -> Iterator[Twist]:
        """Whoever learns the answer by the way need not earn it."""
        served = stage.serves
        while served and not (served.kind.brings or "").startswith("know "):
            served = served.serves
        if served and served.found <= stage.found and served.kind.news:
            yield {
                "when": self._goals.pattern(served.branches[0], served.kind.news),
                "text": self._teller.shared("arc_short_cut", {}),
                "next": self._positions[id(served)],
            }

    def _second_thoughts(self, stage: PlannedStage) -> Iterator[Twist]:
        """If the receiver stops believing a name that it found, it goes back to finding it."""
        for gap in (it for it in stage.names.values() if isinstance(it, Unknown)):
            finder = next((it for it in self._all if gap in it.branches[0].finds), None)
            is_testimony = finder and finder.kind.news and finder.kind.news.fact
            names_doer = finder and finder.branches[0].finds[gap] == "agent"
            if finder and is_testimony and names_doer and gap in stage.found:
                yield {
                    "doubted": self._teller.label(gap),
                    "text": self._teller.shared("arc_doubted", {"person": gap}, [gap]),
                    "next": self._positions[id(finder)],
                }
                return
