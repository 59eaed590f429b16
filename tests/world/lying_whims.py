"""Random actions for a town with lies."""

from tests.world.whims import Whims

STORIES = ["Steal", "Steal", "Assault", "Move", "LocatedIn", "Tell", "Arrest", "Drop", "Accuse"]
STORY_TERMS = {
    "Steal": "agent target item room",
    "Assault": "agent target room fact",
    "Move": "agent origin room",
    "LocatedIn": "item room",
    "Tell": "agent target room fact",
    "Arrest": "agent target room fact",
    "Drop": "agent item room",
    "Accuse": "agent target room fact",
}


class LyingWhims(Whims):
    def value(self, name):
        choice, term = self.random.choice, name.rpartition(".")[2]
        makers = {
            "item": self.any_item,
            "fact": self.fact,
            "room": lambda: self.pick([self.view["room"], *self.view["room"]["exits"]], "r"),
            "time": lambda: choice([0, 0.25, 3]),
            "quantity": lambda: choice([1, 2.0]),
            "denied": lambda: choice([True, False]),
        }
        makers |= {"origin": makers["room"], "seen": makers["time"]}
        return makers.get(term, self.person)()

    def wording(self, fact):
        """How to tell it: what to hide, what to change, and from which account."""
        copy, random = self.mirror.facts.get(fact, {"terms": {}}), self.random
        wording = {"hide": self.hide(fact)}
        if random.random() < 0.4:
            names = [*copy["terms"], *copy.get("masked", ()), "denied", "cleared"]
            names += ["fact.agent", "fact.room"] if copy["terms"].get("fact") else []
            names = [it for it in names if it not in ("said", *wording["hide"])] or ["seen"]
            wording["alter"] = {
                name: self.value(name) for name in self.some(lambda: random.choice(names))
            }
        if random.random() < 0.25:
            wording["account"] = self.account(fact)
        return wording

    def account(self, fact):
        accounts = self.mirror.facts.get(fact, {}).get("accounts", ())
        return self.random.choice([*range(len(accounts)), None])

    def telling(self):
        fact = self.fact()
        return {"fact": fact, **self.wording(fact)}

    def invention(self):
        predicate = self.random.choice(STORIES)
        names = [name for name in STORY_TERMS[predicate].split() if self.random.random() < 0.9]
        return {"predicate": predicate, "terms": {name: self.value(name) for name in names}}

    def denial(self):
        fact, what = self.fact(), self.random.choice(["event", "me"])
        return {"fact": fact, "what": what, "hide": self.hide(fact), "account": self.account(fact)}

    def accusation(self):
        copy = self.mirror.facts.get(fact := self.fact(), {})
        sources = [account["source"] for account in copy.get("accounts", ())]
        target = self.random.choice(sources) if sources else self.person()
        return {"target": target, "fact": fact, "evidence": self.some(self.fact)}

    def question_about(self):
        fact = self.fact()
        pattern = self.random.choice([{"fact": fact}, {"terms": {"fact": fact}}])
        return {"pattern": pattern, **self.wording(fact)}

    def belief(self):
        fact = self.fact()
        doubt = {"doubt": self.random.choice(["event", "agent"])}
        return {"fact": fact, **self.random.choice([{"account": self.account(fact)}, doubt])}

    def action(self):
        if self.random.random() < 0.5:
            return super().action()
        makers = {
            "tell": self.telling,
            "ask": self.question_about,
            "invent": self.invention,
            "deny": self.denial,
            "believe": self.belief,
            "accuse": self.accusation,
            "overturn": lambda: {"arrest": self.fact()},
        }
        type = self.random.choice(list(makers))
        return {"type": type, **makers[type]()}
