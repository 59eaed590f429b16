"""What a world's log says of its participants: how they played, and why they got their quests."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from overheard_client.protocol.accounts import version_of
from overheard_server.history.claims import claim_in
from overheard_server.history.narration import Narrator, outcome, written
from overheard_server.history.replay import Replay
from overheard_server.history.stage_records import Courses, StageRecord
from overheard_server.history.story_links import StoryLinks
from overheard_server.store.log_rows import LoggedStep
from overheard_server.studies.records import Participant
from overheard_server.studies.studied_quests import is_side_quest, is_studied
from overheard_server.world import changes as c
from overheard_server.world.apply import Gain, StepEffects
from overheard_server.world.facts import Fact
from overheard_server.world.labels import is_true
from overheard_server.world.records import Offer

Row = dict[str, Any]

IDLE_AFTER = 30.0
# In these the `agent` is the quest's giver, and it is the `target` who did or failed to do it.
_DONE_BY_TARGET = ("AssignQuest", "CompleteQuest", "FailQuest")


@dataclass(slots=True)
class _Player:
    """`quiet_since` is None during a minigame."""

    who: Participant
    quiet_since: float | None
    idle: float = 0.0
    actions: int = 0
    lies_told: int = 0
    lies_heard: int = 0
    false_claims_heard: int = 0

    def mark_active(self, time: float) -> None:
        """End the quiet stretch, if there is one, and begin the next."""
        if self.quiet_since is None:
            return
        if self.who.play_ended is not None:
            time = min(time, self.who.play_ended)
        if (quiet := time - self.quiet_since) > IDLE_AFTER:
            self.idle += quiet
        self.quiet_since = time


class PlayMeasures:
    """It follows the world's replay. Ask when that is over."""

    def __init__(self, replay: Replay, participants: Iterable[Participant]) -> None:
        self._world, self._narrator = replay.world, Narrator(replay.world)
        self._courses, self._links = Courses.following(replay), StoryLinks.following(replay)
        replay.followers.append(self)
        self._players = {str(p.agent): _Player(p, p.play_began) for p in participants}
        # By fact and holder. A witness has no entry in the first.
        self._tellings: dict[tuple[str, str], int] = {}
        self._told_by_player: set[tuple[str, str, str]] = set()
        self._evidence: dict[str, Row] = {}

    def before(self, logged: LoggedStep) -> None:
        for change in logged.changes if self._world.rules.lies else ():
            if isinstance(change, c.Claimed) and (claim := claim_in(self._world, logged, change)):
                if speaker := self._players.get(claim.speaker):
                    speaker.lies_told += claim.label == "lie"
                for listener in filter(None, map(self._players.get, claim.listeners)):
                    listener.lies_heard += claim.label == "lie"
                    listener.false_claims_heard += not claim.true

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        if player := self._players.get(logged.agent or ""):
            player.actions += 1
            player.mark_active(logged.time)
        for id, finish in effects.matches.items():
            match = finish.match if finish else self._world.matches[id]
            if match.began is not None:
                for player in filter(None, map(self._players.get, match.players)):
                    player.mark_active(match.began)
                    player.quiet_since = logged.time if finish else None
        for gain in effects.gains:
            self._follow_telling(gain)
        for change in logged.changes if effects.quests else ():
            if isinstance(change, c.QuestOffered) and change.offer.receiver in self._players:
                self._evidence[change.quest] = self._reason_columns(change.offer)

    def of_participant(self, who: Participant) -> Row:
        """Somebody who is still playing is measured up to the world's last step."""
        world, player, began = self._world, self._players[str(who.agent)], who.play_began or 0.0
        ended = max(world.time, began) if who.play_ended is None else who.play_ended
        player.mark_active(ended)
        got = [q for id in self._evidence if (q := world.quests[id]).offer.receiver == who.agent]
        quests = [quest for quest in got if is_studied(world, quest.offer)]
        lived = [self._courses.stages(quest) for quest in quests]
        stages = [stage for own in lived for stage in own]
        accepted = (quest for quest in got if self._courses.of[quest.id].accepted.step)
        return {
            "seconds_played": round(ended - began, 3),
            "seconds_to_first_quest": round(quests[0].offered - began, 3) if quests else None,
            "idle_seconds": round(player.idle, 3),
            "actions": player.actions,
            "quests_offered": len(quests),
            "quests_accepted": sum(map(bool, lived)),
            "quests_completed": sum(quest.status == "completed" for quest in quests),
            "quests_walked_away": sum(quest.end_reason == "walked_away" for quest in quests),
            "quest_stages_opened": len(stages),
            "quest_stages_met": sum(stage.status == "met" for stage in stages),
            "choices_offered": sum(bool(stage.branches) for stage in stages),
            "choices_made": sum(stage.branch is not None for stage in stages),
            "side_quests": sum(is_side_quest(world, quest.offer) for quest in accepted),
            "lies_told": player.lies_told,
            "lies_heard": player.lies_heard,
            "false_claims_heard": player.false_claims_heard,
        }

    def of_quest(self, id: str) -> Row:
        quest, choice = self._world.quests[id], self._links.sequels.get(id)
        stages = self._courses.stages(quest)
        chooser = choice and self._world.quests[choice.quest].offer.receiver
        return {
            "title": written(self._world, quest.offer.title),
            "kind": self._world.personal.label(quest.offer.kind),
            "generator": self._world.personal.label(quest.offer.generator),
            "outcome": outcome(quest),
            "stages": len(stages),
            "choices": sum(bool(stage.branches) for stage in stages),
            "branches": [f"{stage.kind}.{stage.branch}" for stage in stages if stage.branch],
            "own_choice": chooser == quest.offer.receiver,
            **self._evidence[id],
        }

    def choices_of(self, who: Participant) -> list[StageRecord]:
        """Those that opened in their quests."""
        quests = map(self._world.quests.__getitem__, self._evidence)
        own = (
            it
            for it in quests
            if it.offer.receiver == who.agent and is_studied(self._world, it.offer)
        )
        return [stage for quest in own for stage in self._courses.stages(quest) if stage.branches]

    def _follow_telling(self, gain: Gain) -> None:
        knowledge, teller = self._world.knowledge, gain.copy.get("source")
        fact = knowledge.by_id[gain.copy["id"]]
        if teller is None and fact.step == self._world.step:
            return
        for agent in gain.agents:
            if teller in self._players:
                self._told_by_player.add((fact.id, agent, str(teller)))
            if not any(knowledge.agents[agent] in seen_by for _, seen_by in fact.witnesses):
                far = self._tellings.get((fact.id, teller), 0) + 1 if teller else 0
                self._tellings.setdefault((fact.id, agent), far)

    def _reason_columns(self, offer: Offer) -> Row:
        """As things stood at the offer."""
        knowledge, giver, player = self._world.knowledge, offer.giver, offer.receiver
        fact = knowledge.by_id.get(offer.reason or "")
        if fact is None:
            return {"own_deed": False, "own_target": False, "own_telling": False}
        copy, is_real = knowledge.copy(giver, fact.id), not fact.author
        doer, target = _parties(fact) if is_real else (None, None)
        knew = copy and self._narrator.sentence(copy, lambda id: knowledge.copy(giver, id))
        return {
            "reason": fact.id,
            "reason_sentence": self._narrator.event(fact.id) if is_real else None,
            "reason_true": bool(copy and is_true(self._world, fact.id, version_of(copy))),
            "giver_knew": knew,
            "tellings": self._tellings.get((fact.id, giver), 0),
            "own_deed": doer == player,
            "own_target": target == player,
            "own_telling": (fact.id, giver, player) in self._told_by_player,
        }


def _parties(fact: Fact) -> tuple[object, object]:
    """Who did it, and to whom."""
    terms = dict(zip(fact.predicate.kinds, fact.values, strict=True))
    agent, target = terms.get("agent"), terms.get("target")
    return (target, agent) if fact.predicate.name in _DONE_BY_TARGET else (agent, target)
