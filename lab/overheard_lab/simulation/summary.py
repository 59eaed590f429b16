"""A simulation's figures, counted as its steps are taken."""

from collections import Counter
from math import ceil
from typing import Any

from overheard_server.history.hearsay import Hearsay
from overheard_server.history.lies import LieTracker
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world.apply import StepEffects
from overheard_server.world.changes import Believed, Claimed, Learned, QuestAccepted, QuestOffered
from overheard_server.world.engine import Engine
from overheard_server.world.records import Offer, Quest
from overheard_server.world.turn import Step, Turn

# A quest accepted later than this before the end has had no fair chance to be completed.
LAST_STRETCH_SECONDS = 600
# A bot that does only these is getting nowhere.
_IDLE_ACTIONS = ("remember", "say", "emote", "decline")
_LEARNING = frozenset([Learned, Claimed, Believed])


def _most_gold(offer: Offer) -> int:
    rewards = (branch.reward for stage in offer.stages for branch in stage.branches)
    return max([offer.gold, *(reward[0] for reward in rewards if reward)])


class Summary:
    """Make it before anybody acts. Replaying the log instead would add a tenth to a run."""

    def __init__(self, engine: Engine) -> None:
        self._world, self._hearsay = engine.world, Hearsay(engine.world)
        self._actions, self._longest_idle = 0, 0.0
        self._last_active: dict[str, float] = {}
        # The world itself forgets a declined quest and its kind after a while.
        self._quests: dict[str, Quest] = {}
        self._kinds: dict[str, str] = {}
        self._accepted_at: dict[str, float] = {}
        self._closed_at: dict[str, float] = {}
        self._from_hearsay: set[str] = set()
        self._played: Counter[str] = Counter()
        self._listener, engine.on_step = engine.on_step, self._count
        self._tracker, self._claims = LieTracker(engine.world), Counter[bool]()
        if engine.world.rules.lies:
            engine.before_step = self._label

    def _label(self, step: Step) -> None:
        logged = LoggedStep(self._world.step + 1, step.now, 0, None, step.cause, step.changes)
        self._tracker.before(logged)
        while self._tracker.claims:
            claim = self._tracker.claims.pop()
            self._claims[claim.true] += len(claim.listeners)

    def _count(self, step: Step, encoded: str, effects: StepEffects) -> None:
        # A fact lists its own witnesses, so only what is learnt later has to be followed.
        if not _LEARNING.isdisjoint(map(type, step.changes)):
            self._hearsay.follow(step.changes, effects)
        if isinstance(step, Turn):
            self._actions += 1
            if step.cause not in _IDLE_ACTIONS:
                idle = step.now - self._last_active.get(step.me.id, 0)
                self._longest_idle = max(self._longest_idle, idle)
                self._last_active[step.me.id] = step.now
        for finish in effects.matches.values():
            if finish and finish.end.results:
                self._played[self._world.scenario.stations[finish.match.station].game] += 1
        for id in effects.quests:
            quest = self._quests[id] = self._world.quests[id]
            self._kinds[id] = self._world.personal.label(quest.offer.kind)
            self._closed_at[id] = step.now
        for change in step.changes if effects.quests else ():
            if isinstance(change, QuestAccepted):
                self._accepted_at[change.quest] = step.now
            elif isinstance(change, QuestOffered) and self._hearsay.is_only_heard(
                change.offer.giver, change.offer.reason or ""
            ):
                self._from_hearsay.add(change.quest)
        if self._listener:
            self._listener(step, encoded, effects)

    def figures(self, seconds: float) -> dict[str, Any]:
        world, quests, accepted = self._world, list(self._quests.values()), self._accepted_at
        idle_at_end = (seconds - self._last_active.get(id, 0) for id in world.index.cast_ids)
        done = [quest for quest in quests if quest.status == "completed"]
        early = [q for q in quests if accepted.get(q.id, seconds) <= seconds - LAST_STRETCH_SECONDS]
        factions = Counter(world.agents[quest.offer.giver].faction for quest in done)
        hours = Counter(int(self._closed_at[quest.id] // 3600) for quest in done)
        return {
            "actions": self._actions,
            "facts": len(world.knowledge.facts) - world.knowledge.inventions,
            "quests_assigned": len(quests),
            "quests_accepted": len(accepted),
            "quests_completed": len(done),
            "completed_from_hearsay": sum(quest.id in self._from_hearsay for quest in done),
            "completed_by_faction": {name: factions[name] for name in world.scenario.factions},
            "completed_by_hour": [hours[hour] for hour in range(ceil(seconds / 3600))],
            "completed_by_kind": self._by_kind(done),
            "assigned_by_kind": self._by_kind(quests),
            "accepted_in_good_time": len(early),
            "of_those_completed": sum(quest.status == "completed" for quest in early),
            "gold_offered": sum(_most_gold(quest.offer) for quest in quests),
            **self._stage_figures(quests),
            "games_played": {
                s.game: self._played[s.game] for s in world.scenario.stations.values()
            },
            "longest_stillness_seconds": round(max([self._longest_idle, *idle_at_end])),
            **(self._lie_figures() if world.rules.lies else {}),
        }

    def _stage_figures(self, quests: list[Quest]) -> dict[str, Any]:
        visits = [(quest.offer.stages[it.stage], it) for quest in quests for it in quest.path]
        choices = [(stage, visit) for stage, visit in visits if stage.branches[1:]]
        return {
            "stages_opened": len(visits),
            "stages_met": sum(visit.branch is not None for _, visit in visits),
            "stages_turned": sum(visit.twist is not None for _, visit in visits),
            "quests_with_three_stages": sum(len(quest.path) >= 3 for quest in quests),
            "choices_opened": len(choices),
            "choices_made": sum(visit.branch is not None for _, visit in choices),
            "quests_walked_away": sum(quest.end_reason == "walked_away" for quest in quests),
        }

    def _lie_figures(self) -> dict[str, int]:
        arrests = self._tracker.arrests.values()
        return {
            "claims": self._claims.total(),
            "false_claims": self._claims[False],
            "lies": len(self._tracker.lies),
            "inventions": len(self._tracker.inventions),
            "arrests": len(arrests),
            "wrongful_arrests": sum(arrest.wrongful for arrest in arrests),
            "overturned_arrests": sum(arrest.overturned_step is not None for arrest in arrests),
        }

    def _by_kind(self, quests: list[Quest]) -> dict[str, int]:
        return dict(sorted(Counter(self._kinds[quest.id] for quest in quests).items()))
