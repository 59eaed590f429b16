"""Where each quest with stages must stand, worked out with none of the server's code.

It is given each step's scene and the copies that were gained, which `Model` checks in its turn.
"""

from collections import Counter, defaultdict

SEARCHED, MOST_TWISTS, MOST_STAGES = 400, 8, 24


class Story:
    """`told` has each stage that opened: its status, the branch taken, and the fact that did it."""

    def __init__(self, model, giver, offer):
        self.model, self.giver, self.receiver = model, giver, offer["target"]
        self.plan, self.gold = offer["stages"], offer["reward"]["gold"]
        self.told, self.names, self.grounds, self.used = [], {}, {}, set()
        self.ending = self.due = None
        self.openings = []

    @property
    def is_open(self):
        return bool(self.told) and self.told[-1][0] == "open"

    def branches(self):
        following = self.at + 1 if self.at + 1 < len(self.plan) else None
        return [{"next": following, **branch} for branch in self.plan[self.at]["branches"]]

    def twists(self):
        turned = sum(status == "turned" for status, _, _ in self.told)
        goes_on = turned < MOST_TWISTS and len(self.told) <= MOST_STAGES
        return [it for it in self.plan[self.at]["twists"] if goes_on or "next" not in it]

    def fits(self, pattern, way, copy):
        terms, sort = copy["terms"], self.model.sort
        wanted = {term: self.names.get(it, it) for term, it in pattern.get("terms", {}).items()}
        return (
            "denied" not in copy
            and copy["predicate"] in pattern.get("predicates", [copy["predicate"]])
            and self.names.get(pattern.get("fact"), copy["id"]) == copy["id"]
            and all(sort(terms.get(term)) == sort(it) for term, it in wanted.items())
            and all(term == "id" or terms.get(term) for term in way.get("finds", {}).values())
        )

    def carries(self, goal, items=None):
        wanted, sort = self.names.get(goal.get("item"), goal.get("item")), self.model.sort
        return sort(wanted) in map(sort, items or self.model.scene.holds[self.receiver])

    def proof(self, branch, copies):
        goal = branch["goal"]
        for copy in copies:
            terms = copy["terms"]
            is_own = "source" not in copy and terms.get("agent") == self.receiver
            is_new = copy["id"] not in self.before and terms.get("time", -1) >= self.began
            counts = goal["proof"] == "news" or (is_own and is_new)
            if counts and any(self.fits(it, branch, copy) for it in goal.get("patterns", ())):
                return copy
        return None

    def held(self):
        """The newest first, and then any that a found name points at."""
        copies, journal = self.model.copies[self.receiver], self.model.journals[self.receiver]
        scene, most = self.model.scene, SEARCHED
        if self.giver not in scene.leaders:
            most //= 2 ** self.openings[:-1].count(scene.time)
        newest = dict.fromkeys(journal[: -most - 1 : -1])
        facts = [*newest, *self.names.values()]
        return [copies[fact] for fact in facts if fact in copies]

    def open(self, at):
        self.at, self.began = at, self.model.scene.time
        self.openings.append(self.began)
        self.before = set(self.model.copies[self.receiver])
        self.told.append(("open", None, None))
        self.due = min(
            (self.began + it["after"] for it in self.twists() if "after" in it), default=0
        )
        self.judge(self.held())

    def judge(self, copies):
        for taken, branch in enumerate(self.branches()):
            proof = self.proof(branch, copies)
            is_judged = branch["goal"]["proof"] == "deed" or branch["next"] is not None
            if is_judged and (proof or self.carries(branch["goal"])):
                return self.leave(branch, taken, proof)
        for twist in self.twists():
            if cause := self.cause(twist, copies):
                return self.leave(twist, None, cause)
        return None

    def cause(self, twist, copies):
        if "when" in twist:
            fresh = (copy for copy in copies if copy["id"] not in self.used)
            return next((copy for copy in fresh if self.fits(twist["when"], twist, copy)), None)
        if ground := self.grounds.get(f"${twist.get('doubted')}"):
            copy = self.model.copies[self.receiver][ground[0]]
            name = {"id": copy["id"], **copy["terms"]}.get(ground[1])
            if "denied" in copy or name != self.names[f"${twist['doubted']}"]:
                return copy
        return None

    def run_out_of_time(self):
        spent = self.model.spent[self.receiver]
        held = [copy for copy in self.held() if copy["id"] not in spent]
        last = [it for it in self.branches() if it["next"] is None and not it.get("walks_away")]
        if any(self.carries(it["goal"]) or self.proof(it, held) for it in last):
            self.due = 2 * self.model.scene.time - self.began
            self.model.reached["stage: given longer"] += 1
        else:
            timed = (twist for twist in self.twists() if "after" in twist)
            self.leave(min(timed, key=lambda twist: twist["after"]), None, None)

    def leave(self, way, taken, copy):
        fact, is_twist = copy and copy["id"], taken is None
        self.told[-1] = ("turned" if is_twist else "met", taken, fact)
        how = min(way.keys() & {"when", "after", "doubted"}) if is_twist else way["goal"]["proof"]
        self.model.reached.update([f"stage: {how}", f"stage: branch {taken}"])
        if is_twist:
            self.used.add(fact)
            self.grounds = {name: it for name, it in self.grounds.items() if it[0] != fact}
        for name, term in way.get("finds", {}).items():
            self.names[f"${name}"] = {"id": fact, **copy["terms"]}[term]
            self.grounds[f"${name}"] = fact, term
        self.gold = way.get("reward", {}).get("gold", self.gold)
        if way.get("next") is not None:
            self.open(way["next"])
        elif is_twist or way.get("walks_away"):
            self.end("overtaken" if is_twist else "walked_away")

    def turn_in(self, action, taken):
        """A liar can say what it likes, so it is the server that says which branch was `taken`."""
        branch, copy = (
            self.branches()[taken],
            self.model.copies[self.receiver].get(action.get("fact")),
        )
        assert branch["next"] is None and not branch.get("walks_away"), "it was paid too early"
        assert self.is_open or self.told[-1][1] == taken, "a choice was taken back"
        if not (action.get("alter") or action.get("account") is not None):
            patterns = branch["goal"].get("patterns", ())
            is_shown = copy and any(self.fits(it, branch, copy) for it in patterns)
            assert is_shown or self.carries(branch["goal"], [action["item"]]), "that is no proof"
        if self.is_open:
            self.leave({**branch, "finds": {}}, taken, copy)
        self.end("proved")

    def end(self, ending):
        if self.is_open:
            self.told[-1] = ("unfinished", None, None)
        self.ending = ending
        self.model.reached[f"story: {ending}"] += 1


class StoryModel:
    def __init__(self):
        self.stories, self.reached, self.scene = {}, Counter(), None
        self.copies, self.journals = defaultdict(dict), defaultdict(list)
        self.spent = defaultdict(set)

    def sort(self, id):
        return self.scene.sorts.get(id, id)

    def step(self, before, after, cause, actor, action, reply, gains):
        self.scene = after
        for agent, copies in gains.items():
            self.copies[agent].update({copy["id"]: copy for copy in copies})
            self.journals[agent] += [copy["id"] for copy in copies]
        story = self.stories.get(action.get("quest"))
        if cause == "offer_quest" and action.get("stages"):
            self.stories[reply["quest"]] = Story(self, actor, action)
        elif cause == "turn_in":
            self.spent[actor].add(action.get("fact"))
            if story:
                story.turn_in(action, after.taken[action["quest"]])
                assert after.purse[actor] - before.purse[actor] == story.gold, "the pay is wrong"
        for id, story in self.stories.items():
            if id not in after.places and not story.ending and not cause.endswith(":stage"):
                story.end("called off")
            elif cause == "accept_quest" and action["quest"] == id:
                story.open(0)
            elif story.is_open and cause == "timer:stage" and 0 < story.due < after.time + 0.002:
                story.run_out_of_time()
            elif story.is_open:
                story.judge(gains.get(story.receiver, []))

    def check(self, agent, view, now):
        """`view` is of a quest with stages, as this agent has been sent it."""
        story, stages = self.stories[view["id"]], view["stages"]
        told = [(it["status"], it["taken"], it["fact"]) for it in stages]
        ending = view["end_reason"]
        expected = (
            ending if ending in (None, "proved", "walked_away", "overtaken") else "called off"
        )
        assert expected == story.ending, "the story has the wrong ending"
        if agent == story.giver:
            assert told == [("planned", None, None)] * len(story.plan), "the giver sees the story"
            return
        assert told == (story.told or [("planned", None, None)]), "the story went another way"
        assert not (story.is_open and 0 < story.due < now - 0.002), "a twist is overdue"
        assert "$" not in repr(view), "a name was not filled in"
        assert ending == "walked_away" or view["reward"]["gold"] == story.gold, "the pay is wrong"
