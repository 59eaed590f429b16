"""What a telling costs with lies and without, and what the dearest actions leave in memory.

python -m benchmarks.tellings [--times 1000] [--crowd 1000]

Memory is what tracemalloc counts, less the cache of unpacked facts, which has a fixed size.
"""

import argparse
import time
import tracemalloc
from collections.abc import Callable, Iterator
from typing import Any

from overheard_server.world import size_limits
from overheard_server.world.engine import Engine
from tests.world.scenario import small_town

Deed = tuple[str, dict[str, Any]]
LONG = {"none_of": {"quantity": list(range(100_000, 100_130))}}


class Room:
    """Ann talks with `listeners` others, among a `crowd` who stand by."""

    def __init__(self, lies: bool, listeners: int = 1, crowd: int = 0) -> None:
        cast = {f"Extra {number}": {} for number in range(crowd)}
        rules = {"lies": lies, "accuse_cooldown": 0, "invent_seconds": 0}
        self.engine = engine = Engine.found(small_town(cast, **rules), seed=1)
        self.ann, *self.others = map(engine.join, ["Ann", "Bob", "Cal", "Gwen"][: listeners + 1])
        for extra in engine.world.index.cast_ids[-crowd:] if crowd else ():
            engine.enter(extra)
            engine.watch(extra)
        for other in self.others:
            engine.act(other, {"type": "converse", "target": self.ann})
            engine.act(self.ann, {"type": "converse", "target": other})
        engine.take_updates()

    def fact(self, agent: str, **action: Any) -> str:
        self.engine.act(agent, action)
        return self.engine.world.knowledge.facts[-1].id

    def tower(self, speaker: str, count: int) -> str:
        """The longest question, within this many tellings."""
        fact = self.fact(speaker, type="ask", pattern=LONG)
        for _ in range(count):
            fact = self.fact(speaker, type="tell", fact=fact)
        return fact


def news(room: Room, times: int) -> Iterator[Deed]:
    """Facts that the listeners lack: Ann has picked her book up in the lane."""
    engine, ann = room.engine, room.ann
    lane, square = (engine.world.index.room_ids[key] for key in ("lane", "square"))
    for other in room.others[1:]:
        engine.act(other, {"type": "leave"})
    engine.act(ann, {"type": "move", "to": lane})
    book = engine.world.items_in(ann)[0].id
    facts = [room.fact(ann, type=it, item=book) for _ in range(times) for it in ("drop", "pickup")]
    engine.act(ann, {"type": "move", "to": square})
    for other in room.others:
        engine.act(other, {"type": "converse", "target": ann})
        engine.act(ann, {"type": "converse", "target": other})
    return ((ann, {"type": "tell", "fact": fact}) for fact in facts[1::2])


def towers(room: Room, times: int) -> Iterator[Deed]:
    facts = [room.tower(room.ann, 4) for _ in range(times // 10)]
    change = {"time": 0, "fact.time": 0, "fact.fact.fact.fact.target": room.ann}
    return ((room.ann, {"type": "tell", "fact": fact, "alter": change}) for fact in facts)


def inventions(room: Room, times: int) -> Iterator[Deed]:
    story = {"type": "invent", "predicate": "Tell", "terms": {"fact": room.tower(room.ann, 4)}}
    return ((room.ann, story) for _ in range(times // 10))


def accusations(room: Room, times: int) -> Iterator[Deed]:
    deeds = []
    for _ in range(5):
        lie = room.tower(room.others[0], 4)
        room.fact(room.others[0], type="tell", fact=lie)
        evidence = [room.tower(room.ann, 4) for _ in range(3)]
        accusation = {"type": "accuse", "target": room.others[0], "fact": lie}
        deeds.append((room.ann, accusation | {"evidence": evidence}))
    return iter(deeds)


def measure(room: Room, deeds: list[Deed]) -> dict[str, float]:
    """For each deed. Memory is counted only if tracing began before the room was made."""
    engine, logged, counted = room.engine, [0], 0
    engine.on_step = lambda step, encoded, effects: logged.append(logged.pop() + len(encoded))
    before, began = _memory(engine), time.thread_time()
    for agent, action in deeds:
        counted += 1 + size_limits.extra_actions(engine.act(agent, action))
        engine.take_updates()
    totals = {"ms": 1000 * (time.thread_time() - began), "log": logged[0], "counted": counted}
    totals["memory"] = _memory(engine) - before
    return {name: total / len(deeds) for name, total in totals.items()}


def _memory(engine: Engine) -> int:
    engine.take_updates()
    engine.world.knowledge.facts._unpacked.clear()
    return tracemalloc.get_traced_memory()[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=1000)
    parser.add_argument("--crowd", type=int, default=1000)
    asked = parser.parse_args()
    cases: list[tuple[str, Callable[[Room, int], Iterator[Deed]], bool, int, int]] = [
        ("News to one, lies off", news, False, 1, 0),
        ("News to one", news, True, 1, 0),
        ("News to three, lies off", news, False, 3, 0),
        ("News to three", news, True, 3, 0),
        ("The longest telling to three", towers, True, 3, 0),
        ("The longest invention", inventions, True, 1, 0),
        (f"The longest accusation before {asked.crowd:,}", accusations, True, 1, asked.crowd),
    ]
    print("| Action | Memory, bytes | Log, bytes | CPU, ms | Counts as | Memory for each |")
    print("|---|---|---|---|---|---|")
    for name, make, lies, listeners, crowd in cases:
        timed = measure(room := Room(lies, listeners, crowd), list(make(room, asked.times)))
        tracemalloc.start()
        traced = measure(room := Room(lies, listeners, crowd), list(make(room, asked.times)))
        tracemalloc.stop()
        memory, counted = traced["memory"], traced["counted"]
        figures = f"{memory:,.0f} | {traced['log']:,.0f} | {timed['ms']:.2f} | {counted:,.1f}"
        print(f"| {name} | {figures} | {memory / counted:,.0f} |")


if __name__ == "__main__":
    main()
