"""Which quests with stages a step may have moved on. It spares the rest from being judged."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from overheard_client.protocol.matcher import matches
from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Pattern
from overheard_client.protocol.stages import with_names
from overheard_server.world import size_limits, stages
from overheard_server.world.apply import Gain, StepEffects
from overheard_server.world.records import Quest
from overheard_server.world.state import World

# A quest, with the copies that its receiver has just gained, or None to search all that it holds.
Prompt = tuple[Quest, list[FactCopy] | None]


@dataclass(slots=True)
class _OpenStage:
    """What could end a quest's open stage, with its names filled in."""

    quest: Quest
    from_leader: bool
    deeds: list[Pattern]
    news: list[Pattern]
    # The facts that gave the names which could be doubted.
    grounds: set[str | None]
    needs_item: bool
    # Its receiver may hold something that it has not been tried on.
    is_behind: bool = False

    def is_stirred_by(self, copy: FactCopy, world: World) -> bool:
        patterns = self.news
        if copy["terms"].get("agent") == self.quest.offer.receiver:
            patterns = self.deeds + patterns
        for pattern in patterns:
            if matches(pattern, copy, world):
                return True
        return copy["id"] in self.grounds


def _open_stage(world: World, quest: Quest) -> _OpenStage:
    goals, names = stages.judged_goals(quest).values(), stages.names_found(quest)
    twists = stages.twists_left(quest).values()
    deeds = [it for goal in goals if goal["proof"] == "deed" for it in goal["patterns"]]
    news = [it for goal in goals if goal["proof"] == "news" for it in goal["patterns"]]
    return _OpenStage(
        quest,
        world.agents[quest.offer.giver].leader,
        deeds,
        news + [with_names(twist.when, names) for twist in twists if twist.when is not None],
        {stages.finding(quest, twist.doubted)[0].fact for twist in twists if twist.doubted},
        any("item" in goal for goal in goals),
    )


class StageWatch:
    """It is worked out from the world, so nothing of it is stored."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.prompts: deque[Prompt] = deque()
        self._by_receiver: dict[str, dict[str, _OpenStage]] = {}
        for agent in world.agents.values():
            self._review(agent.open_quests)
        for own in self._by_receiver.values():
            for stage in own.values():
                stage.is_behind = True

    def note(self, effects: StepEffects, actor: str | None) -> None:
        """Add the prompts of the step that has just been taken."""
        if effects.quests or effects.stages:
            self._review(effects.quests | effects.stages)
        if not (watched := self._by_receiver):
            return
        due: dict[str, list[FactCopy] | None] = {}
        for gain in effects.gains:
            self._note_gain(gain, actor, due)
        for receiver in filter(watched.__contains__, effects.agents):
            for id, stage in watched[receiver].items():
                if stage.needs_item:
                    due.setdefault(id, [])
        for id, stage in watched.get(actor or "", {}).items():
            if stage.is_behind:
                due[id], stage.is_behind = None, False
        due |= dict.fromkeys(effects.stages)
        self.prompts += [(self._world.quests[id], copies) for id, copies in due.items()]

    def _note_gain(
        self, gain: Gain, actor: str | None, due: dict[str, list[FactCopy] | None]
    ) -> None:
        """A throng could give each other stages, and so make every deed before them costly."""
        watched, is_throng = self._by_receiver, len(gain.agents) > size_limits.STAGE_WITNESSES
        for receiver in filter(watched.__contains__, gain.agents):
            for id, stage in watched[receiver].items():
                if is_throng and not stage.from_leader and receiver != actor:
                    stage.is_behind = True
                elif stage.is_stirred_by(gain.copy, self._world):
                    due[id] = [*(due.get(id) or ()), gain.copy]

    def _review(self, ids: Iterable[str]) -> None:
        world, watched = self._world, self._by_receiver
        for quest in map(world.quests.__getitem__, ids):
            receiver = quest.offer.receiver
            if stages.open_visit(quest):
                watched.setdefault(receiver, {})[quest.id] = _open_stage(world, quest)
            elif watched.get(receiver, {}).pop(quest.id, None) and not watched[receiver]:
                del watched[receiver]
