"""The page and Python judge every copy alike, under a town's own laws."""

from random import Random

from overheard_client.memory import Memory
from overheard_client.protocol.matcher import matches
from overheard_server.world.views import parts
from tests.world.scenario import OWN_LAWS, small_town
from tests.world.town import Town

PATTERNS = [
    {"faction": {"agent": ["guild"]}},
    {"faction": {"agent": ["none", "guard"], "target": ["none"]}},
    {"faction": {"room": ["none"]}},
]


def random_copy(random, world):
    deeds = ["Move", "Pay", "Gave", "Pickup", "Steal", "TryAssault", "Converse"]
    spec = world.specs[random.choice(deeds)]
    values = {"agent": world.agents, "item": world.items, "room": world.occupants}
    terms = {
        term: random.choice(list(values.get(kind, range(0, 3000, 30))))
        for term, kind in spec["terms"].items()
        if random.random() < 0.85
    }
    return {"id": "f", "predicate": spec["name"], "terms": terms}


def test_the_page_and_python_find_the_same_crimes_and_factions(page_logic):
    with Town(small_town(laws=OWN_LAWS)) as town:
        world, random, officer = town.world, Random(1), town.sly
        about = town.sly.send("about") | {"names": parts.names(world, world.serials)}
        view = officer.view
    copies = [random_copy(random, world) for _ in range(1500)]
    memory = Memory(about)
    python = [
        {
            "laws": [law["id"] for law in memory.laws.broken(copy)],
            "guilty": bool(memory.laws.charges(copy, memory.copy_of, officer.id)),
            "fits": [matches(pattern, copy, memory) for pattern in PATTERNS],
        }
        for copy in copies
    ]
    assert page_logic(about=about, view=view, judge=copies, patterns=PATTERNS) == python
    assert {law for it in python for law in it["laws"]} == OWN_LAWS.keys() - {"false_witness"}
    assert [it["laws"] for it in python] == [
        [law["id"] for law in world.laws.broken(copy)] for copy in copies
    ]
