"""Random actions, mostly built from what an agent sees, and now and then from any id at all."""

from overheard_client.protocol.predicates import PREDICATES

TERMS = ["time", "agent", "target", "item", "room", "fact"]
LONGEST_QUEST = 60
JUNK = [None, -3, 0, 2.5, "", "nothing", [], {}, True]


class Whims:
    """`strays` are ids that the agent may or may not know, and `wild` the chance of using one."""

    def __init__(self, random, mirror, strays, wild=0.1):
        self.random, self.mirror, self.strays, self.wild = random, mirror, strays, wild
        self.view = mirror.view

    def pick(self, entries, kind):
        ids = [entry["id"] if isinstance(entry, dict) else entry for entry in entries]
        if not ids or self.random.random() < self.wild:
            ids = [id for id in self.strays if id.startswith(kind)] or ["nothing"]
        return self.random.choice(ids)

    def some(self, make, most=2):
        return list(dict.fromkeys(make() for _ in range(self.random.randint(0, most))))

    def person(self):
        return self.pick(self.view["room"]["people"], "a")

    def partner(self):
        members = (self.view["conversation"] or {}).get("members", ())
        return self.pick([id for id in members if id != self.view["agent"]], "a")

    def own_item(self):
        return self.pick(self.view["inventory"], "i")

    def own_items(self):
        return self.some(self.own_item) if self.view["inventory"] else []

    def any_item(self):
        return self.pick([id for id, n in self.mirror.names.items() if n["kind"] == "item"], "i")

    def fact(self):
        copies = list(self.mirror.facts.values())
        juicy = [
            [copy for copy in copies if "source" in copy],
            [copy for copy in copies if "masked" in copy],
            [copy for copy in copies if copy["terms"].get("fact")],
            [copy for copy in copies if copy["predicate"] in ("Steal", "Assault", "LocatedIn")],
            copies,
        ]
        return self.pick((self.random.choice(juicy) or copies)[-6:], "f")

    def hide(self, fact):
        terms = self.mirror.facts.get(fact, {"terms": TERMS})["terms"]
        inner = ["fact.time", "fact.room"] if isinstance(terms, dict) and terms.get("fact") else []
        return self.some(lambda: self.random.choice([*terms, *inner, "time"]))

    def telling(self):
        fact = self.fact()
        return {"fact": fact, "hide": self.hide(fact)}

    def question(self):
        return self.pick((self.view["conversation"] or {}).get("questions", ()), "k")

    def quest(self):
        return self.pick([q for q in self.mirror.quests.values() if not q["end_reason"]], "q")

    def gold(self):
        return self.random.choice([1, 1, 2, 3, 8, 600])

    def pattern(self):
        parts = [
            lambda: {"predicates": [self.random.choice(PREDICATES)["name"], "Steal"]},
            lambda: {"terms": {"agent": self.person()}},
            lambda: {"one_of": {"item": self.some(self.any_item)}},
            lambda: {"none_of": {"agent": self.some(self.person)}},
            lambda: {"involving": [self.any_item()]},
            lambda: {"wanted": [self.random.choice(TERMS[:5])]},
            lambda: {"contraband": self.random.random() < 0.5},
            lambda: {"since": self.random.choice([0, 30.5])},
            lambda: {"fact": self.fact()},
        ]
        chosen = self.random.sample(parts, self.random.randint(0, 2))
        return {key: value for part in chosen for key, value in part().items()}

    def offer(self):
        proof = self.random.choice(["item", "deed", "news"])
        wanted = {"item": self.any_item()} if proof == "item" else {"patterns": [self.pattern()]}
        return {
            "target": self.partner(),
            "title": f"About {{{self.any_item()}}}",
            "kind": self.random.choice(["errand", "favour"]),
            "goal": {"proof": proof, **wanted},
            "reward": {"gold": self.gold(), "items": self.own_items()},
            "supplies": self.own_items(),
            "reason": self.fact(),
            "leads": self.some(self.fact),
            "seconds": self.random.choice([5, LONGEST_QUEST]),
        }

    def action(self):
        room, trade, choice = self.view["room"], self.view["trade"], self.random.choice
        makers = {
            "move": lambda: {"to": self.pick(room["exits"], "r")},
            "pickup": lambda: {"item": self.pick(room["items"], "i")},
            "drop": lambda: choice([{"item": self.own_item()}, {"gold": self.gold()}]),
            "give": lambda: {"target": self.partner(), "item": self.own_item()},
            "pay": lambda: {"target": self.partner(), "gold": self.gold()},
            "leave": dict,
            "tell": lambda: self.telling() | choice([{}, {"question": self.question()}]),
            "ask": lambda: {"pattern": self.pattern()},
            "pass_question": lambda: {"question": self.question()},
            "thank": lambda: {"target": self.partner(), "fact": self.fact()},
            "say": lambda: {"text": f"Mind {{{self.any_item()}}}."},
            "emote": lambda: {"emote": "nod"},
            "trade": lambda: {"target": self.partner()},
            "trade_offer": lambda: {"items": self.own_items(), "gold": self.gold()},
            "trade_request": lambda: {"items": self.some(self.any_item), "gold": self.gold()},
            "trade_ready": lambda: {"revision": trade["revision"] if trade else 0},
            "trade_cancel": dict,
            "steal": lambda: {"target": self.person(), "item": choice([None, self.any_item()])},
            "assault": lambda: {"target": self.person(), "fact": choice([None, self.fact()])},
            "arrest": lambda: {"target": self.person(), "fact": self.fact()},
            "offer_quest": self.offer,
            "turn_in": lambda: (
                {"quest": self.quest()} | choice([self.telling(), {"item": self.own_item()}])
            ),
            "promote": lambda: {"target": self.person(), "ranks": choice([1, 10])},
            "remember": lambda: {"key": choice("ab"), "value": choice([None, "note"])},
        }
        for type in ("show", "dispose"):
            makers[type] = lambda: {"item": self.own_item()}
        for type in ("converse", "decline", "confiscate", "interrogate"):
            makers[type] = lambda: {"target": self.person()}
        for verb in ("accept", "decline", "abandon", "withdraw"):
            makers[f"{verb}_quest"] = lambda: {"quest": self.quest()}
        type = choice(list(makers))
        fields = makers[type]()
        if fields and self.random.random() < self.wild / 3:
            fields[choice(list(fields))] = choice(JUNK)
        return {"type": type, **fields}
