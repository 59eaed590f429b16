"""Who may know what, worked out from the rules of the game and with none of the server's code.

It is given the scene before and after each step, the action and the events. It decides for
itself who learns each event, and under which mask.
"""

import json
import re
from collections import Counter, defaultdict

PUBLIC = {"Pickup", "Drop", "Dispose", "Converse", "Interrogate", "Promote", "LocatedIn"}
DEEPEST = 4


def words(message):
    return set(re.findall(r"[\w-]+", json.dumps(message)))


class Model:
    def __init__(self, rules, exits, famous):
        self.rules, self.exits = rules, exits
        self.events = {}
        self.visible = defaultdict(dict)
        self.seen = defaultdict(dict)
        self.source = defaultdict(dict)
        self.ids = defaultdict(lambda: set(famous))
        self.questions = defaultdict(set)
        self.speakers = defaultdict(list)
        self.tellings = defaultdict(list)
        self.reached, self.claims = Counter(), []
        self._landings, self._meetings, self._for_sale = {}, [], {}

    def terms(self, agent, fact):
        return {term: self.events[fact].terms[term] for term in self.visible[agent][fact]}

    def check_copy(self, agent, copy):
        fact, terms = copy["id"], self.terms(agent, copy["id"])
        assert copy["terms"] == terms, "a copy has the wrong mask"
        assert set(copy.get("masked", ())) == self.events[fact].terms.keys() - terms.keys()
        assert copy.get("seen") == self.seen[agent].get(fact), "the freshness is wrong"
        assert copy.get("source") == self.source[agent][fact], "the source is wrong"

    def step(self, before, after, actor, action, reply, events):
        kind = action["type"]
        for event in events:
            self.events[event.id] = event
            time = event.terms["time"] if event.predicate == "LocatedIn" else None
            for agent, missed in self._witnesses(before, actor, kind, event, events).items():
                self._learn(agent, event.id, event.terms.keys() - missed, None, time)
            if kind == "invent":
                continue
            if event.predicate == "LocatedIn":
                self._landings[event.terms["item"]] = event.id
            if event.predicate in ("Converse", "Interrogate"):
                self._meetings.append(event)
            self.reached[event.predicate] += 1
        self._pass_on(before, after, actor, action, reply, events)
        self._part(before, after, events)
        for agent, room in after.room.items():
            if before.room.get(agent) != room:
                self._arrive(after, agent, room)
            around = after.crowd(room) | after.holds[room] | after.holds[agent]
            self.ids[agent] |= {room, *self.exits[room], *around, *after.affairs[agent]}
        for agent in after.rank:
            self.ids[agent] |= after.holds[agent]

    def _witnesses(self, scene, actor, kind, event, events):
        """Each agent who learns of the event, with the terms that it misses."""
        name, terms = event.predicate, event.terms
        room = scene.crowd(terms.get("room"))
        parties = {terms.get("agent"), terms.get("target")} - {None}
        talk = scene.talk.get(terms.get("agent"), set())
        if name in ("Steal", "Assault"):
            return self._glimpses(scene, kind, event, events[0])
        if name in ("Tell", "Arrest"):
            close = talk if kind == "tell" else parties
            return {agent: set() if agent in close else {"fact"} for agent in room}
        if name in PUBLIC or name.startswith("Try"):
            audience = room
        elif name == "Move":
            audience = room | scene.crowd(terms["origin"])
        elif name in ("Gave", "Pay"):
            audience = room if kind in ("give", "trade_ready") else parties
        elif name == "ShowPossession":
            audience = {"show": talk, "trade_offer": scene.trade.get(actor)}.get(kind)
            audience = audience or {actor, terms["agent"]}
        elif name in ("Ask", "AssignQuest", "CompleteQuest"):
            audience = talk if parties <= talk else parties
        elif name == "ItemReclaimed":
            audience = parties or room
        else:
            assert name in ("Thank", "Confiscate", "Fine", "FailQuest", "GoldReclaimed"), name
            audience = parties
        return {agent: set() for agent in audience}

    def _glimpses(self, scene, kind, event, first):
        culprit, victim, rules = event.terms["agent"], event.terms["target"], self.rules
        if kind == "assault" and event.predicate == "Steal":
            return {culprit: set(), victim: first.dice[victim] & {"agent"}}
        practised = scene.rank[culprit] >= rules.disguise_rank
        glimpses = {culprit: set()}
        for agent in scene.crowd(event.terms["room"]) - {culprit}:
            rolled = event.dice.get(agent, set())
            missed = rolled & {"agent"} if kind == "steal" or practised else set()
            if practised and rules.notice_practised == 0:
                missed = {"agent"}
            if kind == "steal" and agent != victim:
                missed |= rolled & {"item"}
            if kind == "assault" and (agent != victim or missed):
                missed.add("fact")
            glimpses[agent] = missed
        return glimpses

    def _pass_on(self, before, after, actor, action, reply, events):
        """What the action itself tells, names or says to others."""
        kind, fact, hide = action["type"], action.get("fact"), action.get("hide", [])
        talk, target = before.talk.get(actor, set()), {action.get("target")}
        if kind == "tell":
            self._tell(actor, talk, fact, hide)
        elif kind == "ask":
            self._tell(actor, talk, action["pattern"].get("fact"), hide, kind)
            for agent in talk:
                self.questions[agent].add(reply["question"])
                self.ids[agent].add(reply["question"])
        elif kind == "thank" or (kind in ("arrest", "assault") and reply["succeeded"]):
            if "fact" in self.visible[action["target"]][events[0].id]:
                self._tell(actor, target, fact, said=kind if kind == "thank" else None)
        elif kind == "offer_quest":
            for cited in dict.fromkeys([action.get("reason"), *action.get("leads", ())]):
                self._tell(actor, target, cited)
            self._name(actor, {actor, *target}, action)
            for agent in (actor, *target):
                self.ids[agent].add(reply["quest"])
        elif kind == "turn_in":
            self._tell(actor, before.parties[action["quest"]], fact, hide)
        elif kind == "trade_offer":
            answers = action.get("answers", ())
            self._for_sale[actor] = [(a, set(self.visible[actor][a["fact"]])) for a in answers]
        elif kind == "trade_request":
            self._name(actor, before.trade[actor], action)
        elif kind == "trade_ready" and actor not in after.trade:
            self._sell(before.trade[actor], actor)
        elif kind in ("say", "emote"):
            listeners = talk if talk and kind == "say" else before.crowd(before.room[actor])
            self._name(actor, listeners, action)
            for agent in listeners:
                self.speakers[agent].append(actor)

    def _sell(self, traders, last):
        self.reached["trade"] += 1
        parcels = []
        for seller in sorted(traders, key=lambda trader: trader == last):
            for answer, offered in self._for_sale.get(seller, ()):
                lacked = self.events[answer["fact"]].terms.keys() - offered
                if answer["fact"] in self.seen[seller]:
                    lacked -= {"time"}
                told = list(self._layers(seller, answer["fact"], [*answer["hide"], *lacked]))
                parcels.append((seller, told))
                self.reached["sold answer"] += 1
        for seller, told in parcels:
            self._deliver(seller, traders, told, "tell")

    def _name(self, actor, listeners, action):
        for agent in listeners:
            self.ids[agent] |= words(action) & self.ids[actor]

    def _layers(self, teller, fact, hide, depth=0):
        told = self.visible[teller][fact] - set(hide) - ({"fact"} if depth == DEEPEST else set())
        inner = self.events[fact].terms.get("fact")
        if depth == DEEPEST and "fact" in self.visible[teller][fact] - set(hide) and not inner:
            told.add("fact")
        if inner and "fact" in told:
            self.reached["embedded telling"] += 1
            within = [term.removeprefix("fact.") for term in hide if term.startswith("fact.")]
            yield from self._layers(teller, inner, within, depth + 1)
        yield fact, told, None if "time" in hide else self.seen[teller].get(fact)

    def _tell(self, teller, listeners, fact, hide=(), said="tell"):
        if fact:
            self._deliver(teller, listeners, list(self._layers(teller, fact, hide)), said)

    def _deliver(self, teller, listeners, layers, said):
        if said:
            copies = [(f, {t: self.events[f].terms[t] for t in told}, at) for f, told, at in layers]
            for agent in {teller, *listeners}:
                self.tellings[agent].append((said, teller, listeners - {teller}, copies))
        for fact, told, seen in layers:
            masked = told < self.events[fact].terms.keys()
            self.reached["masked retelling"] += masked and bool(self.source[teller][fact])
            for agent in listeners - {teller}:
                self.reached["merge"] += not told <= self.visible[agent].get(fact, told)
                self._learn(agent, fact, told, teller, seen)

    def _learn(self, agent, fact, terms, source, seen):
        known = self.visible[agent].get(fact)
        fresher = seen is not None and seen > self.seen[agent].get(fact, -1)
        if known is None or not terms <= known or fresher:
            self.visible[agent][fact] = terms | (known or set())
            self.source[agent][fact] = source
            self.ids[agent] |= {fact, source, *words(self.terms(agent, fact))}
        if fresher:
            self.seen[agent][fact] = seen

    def _part(self, before, after, events):
        """Forget the meetings, questions and sales of those who left a conversation or trade."""
        left = {a for a in before.talk if not before.affairs[a] & after.affairs[a]}
        self._meetings = [
            meeting
            for meeting in self._meetings
            if meeting in events or not left & {meeting.terms["agent"], meeting.terms["target"]}
        ]
        for agent in left:
            self.questions[agent].clear()
        self._for_sale = {a: sales for a, sales in self._for_sale.items() if a in after.trade}

    def _arrive(self, scene, agent, room):
        for item in scene.holds[room]:
            self._learn(agent, self._landings[item], {"item", "room", "quantity"}, None, scene.time)
        for meeting in self._meetings:
            if meeting.terms["room"] == room:
                self._learn(agent, meeting.id, {"agent", "target", "room"}, None, None)
