"""The rows of `quests`, `stages` and `branches`."""

from overheard_lab.export.folder import Rows
from overheard_server.history.narration import written
from overheard_server.history.replay import Replay
from overheard_server.history.stage_records import Courses, StageRecord
from overheard_server.history.story_links import StoryLinks
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.apply import StepEffects
from overheard_server.world.records import Quest


class QuestRows:
    """It follows the replay, and has its rows when that is over."""

    def __init__(self, replay: Replay) -> None:
        self._world = replay.world
        self._courses, self._links = Courses.following(replay), StoryLinks.following(replay)
        self._handed_in: dict[str, str | None] = {}
        replay.followers.append(self)

    def before(self, logged: LoggedStep) -> None:
        pass

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        """Any item of the right sort proves a quest, so it need not be the one in the goal."""
        for change in logged.changes if effects.quests else ():
            if isinstance(change, c.QuestClosed) and change.reason == "proved" and not change.proof:
                giver = self._world.quests[change.quest].offer.giver
                moves = (it for it in logged.changes if isinstance(it, c.ItemMoved))
                self._handed_in[change.quest] = next(
                    (m.item for m in moves if m.place == giver), None
                )

    def at_the_end(self) -> Rows:
        for quest in self._world.quests.values():
            yield "quests", self._offer(quest) | self._course(quest)
            for stage in self._courses.stages(quest):
                yield from _stage_rows(quest.id, stage)

    def _offer(self, quest: Quest) -> dict[str, object]:
        world, offer = self._world, quest.offer
        return {
            "id": quest.id,
            "giver": offer.giver,
            "receiver": offer.receiver,
            "kind": world.personal.label(offer.kind),
            "generator": world.personal.label(offer.generator),
            "reason": offer.reason,
            "title": written(world, offer.title),
            "text": written(world, offer.text),
            "goal": offer.goal,
            "leads": offer.leads,
            "supplies": offer.supplies,
            "reward_gold": offer.gold,
            "reward_rank": offer.rank,
            "reward_items": offer.items,
            "seconds": offer.seconds,
            "assigned_step": quest.step,
            "assigned_time": quest.offered,
            "planned_stages": len(offer.stages) or 1,
        }

    def _course(self, quest: Quest) -> dict[str, object]:
        course, choice = self._courses.of[quest.id], self._links.sequels.get(quest.id)
        return {
            "status": quest.status,
            "end_reason": quest.end_reason,
            "accepted_step": course.accepted.step,
            "accepted_time": course.accepted.time,
            "ended_step": course.ended.step,
            "ended_time": course.ended.time,
            "proof": quest.proof,
            "proof_item": self._handed_in.get(quest.id),
            "paid_gold": course.paid_gold,
            "paid_rank": course.paid_rank,
            "follows": choice.quest if choice else None,
            "follows_position": choice.position + 1 if choice else None,
            "crosses": self._links.crossings.get(quest.id, []),
            "parting": written(self._world, quest.parting) if quest.parting else None,
        }


def _stage_rows(quest: str, stage: StageRecord) -> Rows:
    row = {**vars(stage), "branches": len(stage.branches), "outcome": stage.outcome or None}
    yield "stages", {"quest": quest, **row}
    for at, branch in enumerate(stage.branches):
        place = {"quest": quest, "position": stage.position, "number": at + 1}
        yield "branches", {**place, **branch, "taken": at == stage.taken}
