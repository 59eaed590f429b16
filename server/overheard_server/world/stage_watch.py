"""Which quests with stages a step may have moved on."""

from overheard_client.protocol.messages import FactCopy
from overheard_server.world.apply import StepEffects
from overheard_server.world.records import Quest
from overheard_server.world.stages import open_visit
from overheard_server.world.state import World

# A quest, and the copies that its receiver has just gained, or None if its stage has just opened.
Prompt = tuple[Quest, list[FactCopy] | None]


class StageWatch:
    """It is worked out from the world, so nothing of it is stored."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._by_receiver: dict[str, list[Quest]] = {}
        for agent in world.agents.values():
            self._review(agent.id)

    def _review(self, receiver: str) -> None:
        quests = map(self._world.quests.__getitem__, self._world.agents[receiver].open_quests)
        if own := [it for it in quests if it.offer.receiver == receiver and open_visit(it)]:
            self._by_receiver[receiver] = own
        else:
            self._by_receiver.pop(receiver, None)

    def prompts(self, effects: StepEffects) -> list[Prompt]:
        quests, watched = self._world.quests, self._by_receiver
        for id in (*effects.quests, *effects.stages):
            self._review(quests[id].offer.receiver)
        if not watched:
            return []
        gained: dict[str, list[FactCopy]] = {id: [] for id in effects.agents if id in watched}
        for gain in effects.gains:
            for id in filter(watched.__contains__, gain.agents):
                gained.setdefault(id, []).append(gain.copy)
        for id in effects.stages:
            gained.setdefault(quests[id].offer.receiver, [])
        return [
            (quest, None if quest.id in effects.stages else copies)
            for receiver, copies in gained.items()
            for quest in watched.get(receiver, ())
        ]
