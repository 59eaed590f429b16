"""Seeded changes to the shipped kinds, such as an author might make by design or by mistake."""

import copy
import re

from overheard_bots.quests.arcs.kind_checks import kind_mistakes
from overheard_bots.quests.arcs.kind_fields import listed
from overheard_bots.quests.arcs.kind_format import shipped_tables
from overheard_bots.quests.arcs.kind_lines import with_lines

NAME = re.compile(r"(?<=[${])\w+(?:\.\w+)*")
PARTS = ("room", "holder", "agent", "target", "item", "fact", "source", "tellers", "when", "deed")
ODD_VALUES = [
    0,
    1,
    2.5,
    1_000,
    True,
    False,
    "",
    [],
    {},
    "$you",
    "$giver",
    "$allies",
    "$",
    "anybody",
]
ODD_TEXTS = ["{", "}{", "$5", "{$found1}", "{a-234567890x}", "<b>", "%s", "\\1", "word " * 40]
NEW_KEYS = {
    **dict.fromkeys(("ends", "walks_away", "carries_on", "throughout", "contraband"), True),
    **{"involving": "$you", "within": 0, "after": 1, "pays": 0, "name": "news"},
}


def places(value):
    """Each table or list within a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


class Mutator:
    def __init__(self, rng):
        self.rng, self.pool = rng, {}
        self.tables = {name: with_lines(name, it) for name, it in shipped_tables().items()}
        for holder, key in places(list(self.tables.values())):
            if isinstance(key, str):
                self.pool.setdefault(key, []).append((holder, holder[key]))

    def mutated(self, name):
        table = copy.deepcopy(self.tables[name])
        for _ in range(self.rng.choice([1, 1, 2, 3])):
            spots = list(places(table))
            # Most of a kind is the versions of its lines, which are the least of its risks.
            weights = [1 if isinstance(key, str) else 0.1 for _, key in spots]
            self.change(table, *self.rng.choices(spots, weights)[0])
        return table

    def change(self, table, holder, key):
        rng, value = self.rng, holder[key]
        other, others_value = rng.choice(self.pool.get(key) or [({}, value)])
        match rng.choice(
            ["drop", "borrow", "borrow", "graft", "rename", "rename", "odd", "add", "need"]
        ):
            case "drop" if len(table) > 1:
                del holder[key]
            case "borrow":
                holder[key] = self.renamed(copy.deepcopy(others_value), table, 1)
            case "graft" if other:
                grafted = rng.choice(list(other))
                holder[grafted] = self.renamed(copy.deepcopy(other[grafted]), table, 1)
            case "rename":
                holder[key] = self.renamed(value, table, 0.5)
            case "need":
                ways = [it for it, key in places(table) if key in ("task", "when")]
                way = rng.choice([table, *ways])
                needs = rng.choice(["needs", "then", "if_met"]) if way is table else "then"
                need = self.renamed(copy.deepcopy(rng.choice(self.pool["then"])[1]), table, 1)
                way[needs] = [*listed(way.get(needs, [])), *listed(need)]
            case "add" if isinstance(holder, dict):
                holder.update([rng.choice(list(NEW_KEYS.items()))])
            case _ if isinstance(value, str) and rng.random() < 0.5:
                holder[key] = f"{value} {rng.choice(ODD_TEXTS)}"
            case _:
                holder[key] = copy.copy(rng.choice(ODD_VALUES))

    def renamed(self, value, table, chance):
        """With names of this table's in place of some of its own."""
        rng, names, box = self.rng, [*NAME.findall(str(table)), "you", "giver"], [value]
        swaps = {}

        def swap(name):
            if name[0] not in swaps:
                part = f".{rng.choice(PARTS)}" if rng.random() < 0.15 else ""
                swaps[name[0]] = rng.choice(names) + part if rng.random() < chance else name[0]
            return swaps[name[0]]

        for holder, key in places(box):
            if isinstance(holder[key], str):
                holder[key] = NAME.sub(swap, holder[key])
        return box[0]

    def sound_tables(self, vocabulary):
        """Every kind is changed, and those changes are kept in which the checks find no mistake."""
        tables = {name: self.mutated(name) for name in shipped_tables()}
        while faulty := {place[0] for place, _ in kind_mistakes(tables, vocabulary)}:
            # An unchanged kind has lost something that it relied on.
            for name in sorted(faulty & {*tables}) or self.rng.sample(sorted(tables), 1):
                del tables[name]
        return tables
