"""What open stages add to the cost of a deed that everybody sees, and of the dearest acceptance.

python -m benchmarks.stages [--crowds 10 30 400] [--deeds 400]

Each ratio is of CPU time, updates included, to that of the same deeds with no quests about.
"""

import argparse
import time
from typing import Any

import orjson

from overheard_client.plans import branch, do, have, learn, pattern, stage
from overheard_client.protocol import limits
from overheard_server.world.engine import Engine
from tests.world.scenario import small_town

ROUNDS = 5
# Each is tried to its end on every fact, and then fails.
NEAR_MISS: Any = {"none_of": {"time": [*range(1, 9)]}, "wanted": ["origin", "item"]}
WIDE: Any = {"proof": "news", "patterns": [NEAR_MISS] * 8}
TWISTS: Any = [{"when": NEAR_MISS, "text": "Oh.", "next": 0}] * 6
USUAL = [
    stage("", branch("", learn("Converse"), finds={"who": "agent"})),
    stage(
        "",
        *(branch("", do(deed, target="$who")) for deed in ("Pay", "Gave", "Arrest")),
        twists=[{"when": pattern("Arrest", target="$who"), "text": "Oh."}],
    ),
]
LAST_NEWS = [USUAL[0], stage("", branch("", learn("Steal", agent="$who")))]
DEAREST = [stage("", branch("", WIDE), twists=TWISTS), stage("", branch("", do("Pay")))]
# Who gives what to each of the crowd, and how many times.
CASES: dict[str, tuple[str, dict[str, Any], int]] = {
    "No quests": ("Captain", {}, 0),
    "A leader's, with a goal": ("Captain", {"goal": do("Pay")}, 1),
    "A leader's, at a choice": ("Captain", {"stages": USUAL}, 1),
    "A leader's, at news to bring back": ("Captain", {"stages": LAST_NEWS}, 1),
    "Three of a player's, the dearest": ("Cal", {"stages": DEAREST}, 3),
}


class Room:
    def __init__(self, crowd: int) -> None:
        names = [f"Extra {number}" for number in range(crowd - 3)]
        scenario = small_town({name: {} for name in names}, loan_seconds=0)
        self.engine = engine = Engine.found(scenario, seed=1)
        self.ids = {name: engine.join(name) for name in ("Ann", "Captain", "Cal")}
        self.crowd = engine.world.index.cast_ids[-len(names) :]
        for agent in self.crowd:
            engine.enter(agent)
        for agent in (*self.ids.values(), *self.crowd):
            engine.watch(agent)

    def offer(self, giver: str, receiver: str, terms: dict[str, Any]) -> str:
        engine = self.engine
        engine.advance(engine.now() + 30)
        engine.act(receiver, {"type": "converse", "target": giver})
        engine.act(giver, {"type": "converse", "target": receiver})
        offer = {"type": "offer_quest", "target": receiver, "title": "Go", "seconds": 600_000}
        quest: str = engine.act(giver, offer | terms).reply["quest"]
        engine.act(receiver, {"type": "leave"})
        engine.take_updates()
        return quest

    def assign_to_all(self, giver: str, terms: dict[str, Any], times: int) -> None:
        """A player can have only so many quests out, so each of the crowd gives to the next."""
        for receiver, neighbour in zip(self.crowd, [self.ids["Cal"], *self.crowd], strict=False):
            for _ in range(times):
                quest = self.offer(
                    neighbour if giver == "Cal" else self.ids[giver], receiver, terms
                )
                self.engine.act(receiver, {"type": "accept_quest", "quest": quest})
                assert self.engine.world.quests[quest].status == "active"

    def seconds(self, agent: str, actions: list[dict[str, Any]]) -> float:
        """For each action."""
        self.engine.take_updates()
        began = time.thread_time()
        for action in actions:
            self.engine.act(agent, action)
            orjson.dumps(self.engine.take_updates())
        return (time.thread_time() - began) / len(actions)

    def deed_seconds(self, deeds: int) -> float:
        ann = self.ids["Ann"]
        book = self.engine.world.items_in(ann)[0].id
        return self.seconds(
            ann, [{"type": it, "item": book} for it in ("drop", "pickup")] * (deeds // 2)
        )


def dearest_acceptance() -> float:
    """Against a deed. Every stage searches as far as it may, and is then met by an item."""
    room = Room(10)
    receiver, giver = room.crowd[0], room.ids["Cal"]
    deed, world = room.deed_seconds(400), room.engine.world
    item = world.items_in(world.agents[giver].room)[0].id
    room.engine.act(receiver, {"type": "pickup", "item": item})
    plan = [stage("", branch("", have(item)), twists=TWISTS)] * limits.STAGES
    quest = room.offer(giver, receiver, {"stages": plan})
    seconds = room.seconds(receiver, [{"type": "accept_quest", "quest": quest}])
    assert len(world.quests[quest].path) == len(plan)
    return seconds / deed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowds", type=int, nargs="+", default=[10, 30, 400])
    parser.add_argument("--deeds", type=int, default=400)
    asked = parser.parse_args()
    print("| In the room | Each of them has | A deed, ms | Ratio |\n|---|---|---|---|")
    for crowd in asked.crowds:
        rooms = {name: Room(crowd) for name in CASES}
        for name, case in CASES.items():
            rooms[name].assign_to_all(*case)
        rounds = [
            {name: room.deed_seconds(asked.deeds // ROUNDS) for name, room in rooms.items()}
            for _ in range(ROUNDS)
        ]
        best = {name: min(it[name] for it in rounds) for name in CASES}
        for name, seconds in best.items():
            print(
                f"| {crowd} | {name} | {1000 * seconds:.3f} | {seconds / best['No quests']:.1f} |"
            )
    print(f"\nThe dearest acceptance costs as much as {dearest_acceptance():,.0f} deeds before 10.")


if __name__ == "__main__":
    main()
