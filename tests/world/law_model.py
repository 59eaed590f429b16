"""Which arrests a town's laws allow, and what each costs, with none of the server's code.

It reads the scenario's `[laws]` as the manual describes them.
"""

from collections import Counter

_USUAL = {"seizes": ["stolen", "contraband"]}
_HANDLING = ["pickup", "drop", "gave", "showpossession"]
DEFAULTS = {
    "theft": {"deeds": ["steal", "trysteal"], **_USUAL},
    "assault": {"deeds": ["assault", "tryassault"], **_USUAL},
    "contraband": {"deeds": _HANDLING, "items": ["contraband"], **_USUAL},
}


class LawModel:
    def __init__(self, scenario, room_ids):
        self.scenario, self.room_ids, self.reached = scenario, room_ids, Counter()
        police = [key for key, it in scenario.factions.items() if "arrest" in it.powers]
        self.laws, self.sorts = {}, {}
        for key in {*DEFAULTS, *scenario.laws}:
            own = scenario.laws[key].model_dump(exclude_none=True) if key in scenario.laws else {}
            law = {"key": key, "enforced_by": police, **DEFAULTS.get(key, {}), **own}
            law.setdefault("exempt", law["enforced_by"])
            law.setdefault("except_to", law["enforced_by"] if "items" in law else [])
            law.setdefault("seizes", law.get("items", []))
            law.setdefault(
                "hold_seconds", 0 if "on_the_spot" in law else scenario.rules.hold_seconds
            )
            if not law.get("repealed"):
                self.laws[key] = law

    def meet(self, agents, sorts):
        self.faction = {agent.id: agent.faction or "none" for agent in agents}
        self.sorts |= sorts

    def _words_for(self, item):
        sort = self.scenario.items.get(self.sorts.get(item))
        return {self.sorts[item], *sort.tags, *["contraband"] * sort.illegal} if sort else set()

    def _hour(self, time):
        rules = self.scenario.rules
        return rules.start_hour + time / rules.seconds_per_hour

    def broken(self, copy, officer, suspect):
        terms, side = copy["terms"], self.faction[officer]
        if terms.get("agent") != suspect or copy.get("denied") or not suspect:
            return []
        is_deputy = all(side not in law["enforced_by"] for law in self.laws.values())
        found = []
        for law in self.laws.values():
            other = self.faction.get(terms.get("target"))
            first, last = law.get("hours", (0, 0))
            needs = {
                "deeds": lambda it: copy["predicate"].lower() in it,
                "enforced_by": lambda it: is_deputy or side in it,
                "exempt": lambda it: self.faction[suspect] not in it,
                "except_to": lambda it, other=other: other not in it,
                "against": lambda it, other=other: other in it,
                "rooms": lambda it: terms.get("room") in [self.room_ids[key] for key in it],
                "items": lambda it: self._words_for(terms.get("item")) & {*it},
                "hours": lambda _, first=first, last=last: (
                    "time" in terms
                    and (self._hour(terms["time"]) - first) % 24 < (last - first) % 24
                ),
            }
            if "deeds" in law and all(need(law[key]) for key, need in needs.items() if key in law):
                found.append(law)
        return found

    def check_sentence(self, laws, before, after, events):
        arrest, rules = events[0].terms, self.scenario.rules
        officer, target = arrest["agent"], arrest["target"]
        gravest = max(laws, key=lambda law: (law["hold_seconds"], "on_the_spot" not in law))
        cells = gravest.get("held_in")
        if not cells and self.faction[officer] != "none":
            cells = self.scenario.factions[self.faction[officer]].headquarters
        room = self.room_ids[cells] if cells and "on_the_spot" not in gravest else arrest["room"]
        assert after.room[target] == room, "held in the wrong place"
        held = after.held[target] - arrest["time"]
        assert abs(held - gravest["hold_seconds"]) < 0.01, "held for the wrong time"
        loss = max(law.get("rank_loss", rules.arrest_rank_loss) for law in laws)
        assert after.rank[target] == max(before.rank[target] - loss, 0), "the wrong rank was lost"
        fines = [it.terms["quantity"] for it in events if it.predicate == "Fine"]
        fine = min(max(law.get("fine", 0) for law in laws), before.purse[target])
        assert fines == [fine] * bool(fine), "the wrong fine was taken"
        seized = {word for law in laws for word in law["seizes"]}
        due = {
            item
            for item in before.holds[target]
            if self._words_for(item) & seized or (item in before.stolen and "stolen" in seized)
        }
        assert before.holds[target] - after.holds[target] == due, "the wrong goods were seized"
        self.reached.update(law["key"] for law in laws)
