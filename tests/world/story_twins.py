"""Twin worlds in which one quest with stages goes differently. Only its receiver may tell."""

from contextlib import suppress
from itertools import combinations

from overheard_client.plans import branch, do, have, learn, pattern, stage
from overheard_client.protocol.refusals import Refused
from tests.world.lie_plots import LiePlots
from tests.world.lie_twins import LieTwins
from tests.world.story_whims import random_stages


def _attempt(engine, agent, type, **fields):
    with suppress(Refused):
        return engine.act(agent, {"type": type, **fields}).reply


class StoryTwins(LieTwins):
    """Sly is the receiver, and Vex his friend. Neither is one of the hearers."""

    def __init__(self, seed, counts):
        super().__init__(seed, counts)
        self.plots, self.sly, self.vex = LiePlots(self), self.ids["Sly"], self.ids["Vex"]
        self.items = [item.id for item in self.world.items_in(self.rooms["square"])]

    def paths(self, quest):
        return [engine.world.quests[quest].path for engine in self.engines]

    def assign(self, giver, plans, **terms):
        """`plans` has the stages for each world."""
        self.plots.join(self.sly, giver)
        offer = {"type": "offer_quest", "target": self.sly, "title": "Go", **terms}
        quest = self.act(giver, lambda it: offer | {"stages": plans[self.engines.index(it)]})
        assert self.do(self.sly, "accept_quest", quest=quest["quest"])["ok"]
        return quest["quest"]

    def secret_deeds(self, engine):
        """In the lane, and with pockets and purses left as they were."""
        for _ in range(self.random.randint(0, 4)):
            doer = self.random.choice([self.sly, self.sly, self.vex])
            item, dice = self.random.choice(engine.world.items_in(doer)).id, self.random.random()
            if dice < 0.5:
                _attempt(engine, doer, "drop", item=item)
                _attempt(engine, doer, "pickup", item=item)
            elif dice < 0.7:
                _attempt(engine, doer, "invent", predicate="Pickup", terms={"agent": doer})
            else:
                for room in ("den", "lane"):
                    _attempt(engine, doer, "move", to=self.rooms[room])

    def pry(self, giver, quest):
        self.look(giver)
        self.options(giver, quest)
        self.page(giver, {})
        self.do(giver, "turn_in", quest=quest, item=self.items[0])
        self.look(self.plots.hearer(but=giver))


def giver_twins(seed, counts):
    """The receiver goes two ways. Its giver pries, and in the end withdraws the quest."""
    twins = StoryTwins(seed, counts)
    giver = twins.ids[twins.random.choice(["Captain", "Ann"])]
    plan = random_stages(twins.random, twins.items, [twins.sly, twins.vex], by_leader=False)
    quest = twins.assign(giver, [plan, plan], reward={"gold": 1})
    twins.walk_backstage("lane")
    for _ in range(3):
        twins.same("what went on backstage", twins.secret_deeds)
        twins.wait(2)
        twins.pry(giver, quest)
    twins.walk_backstage("square")
    twins.plots.join(twins.sly, giver)
    twins.pry(giver, quest)
    one, other = ([(it.stage, it.branch, it.twist) for it in path] for path in twins.paths(quest))
    counts["different stories"] += one != other
    assert twins.do(giver, "withdraw_quest", quest=quest)["ok"]
    twins.pry(giver, quest)


def ending_twins(ending, counts):
    """Two routes of different lengths come to one ending, with one proof and one pay."""
    twins = StoryTwins(0, counts)
    captain, sly, apple = twins.ids["Captain"], twins.sly, twins.items[0]
    detour = [{"when": pattern("Drop"), "text": "Oh.", "finds": {"who": "agent"}, "next": 1}]
    last = [branch("Bring", have(apple)), branch("Keep", do("Dispose"), walks_away=True)]
    plan = [
        stage("", branch("Go", do("Move", room=twins.rooms["square"]), next=2), twists=detour),
        stage("", branch("Ask", learn("Pickup", agent="$who"))),
        stage("", *last, twists=[{"when": pattern("Pay"), "text": "Over."}]),
    ]
    twins.do(sly, "pickup", item=apple)
    quest = twins.assign(captain, [plan, plan], reward={"gold": 5})
    twins.walk_backstage("lane")
    for type in ("drop", "pickup"):
        twins.engines[1].act(sly, {"type": type, "item": apple})
    twins.walk_backstage("square")
    twins.plots.join(sly, captain)
    action = {
        "proved": {"type": "turn_in", "quest": quest, "item": apple},
        "walked_away": {"type": "invent", "predicate": "Dispose", "terms": {"agent": sly}},
        "overtaken": {"type": "pay", "target": captain, "gold": 1},
    }[ending]
    twins.act(sly, action)
    twins.pry(captain, quest)
    assert [len(path) for path in twins.paths(quest)] == [2, 3]
    assert twins.sights[captain].quests[quest]["end_reason"] == ending


def bystander_twins(seed, counts):
    """The same deeds are done in public, and mean different things to the quest in each world."""
    twins = StoryTwins(seed, counts)
    boss, random = twins.ids["Boss"], twins.random
    twins.same("an arrival", lambda engine: engine.enter(boss))
    people = [twins.sly, twins.vex]
    # An id is made from a count of the ids before it, and each stage's words take one.
    plans = [random_stages(random, twins.items, people, by_leader=True) for _ in range(5)]
    plans = next(pair for pair in combinations(plans, 2) if len(pair[0]) == len(pair[1]))
    if seed % 3 == 0:
        go, leave = (
            branch("Go", do("Move")),
            branch("Leave", do("Drop"), next=None, walks_away=True),
        )
        plans = plans[0], [stage("", go, leave)] * len(plans[0])
    quest = twins.assign(boss, plans)
    for _ in range(8):
        doer, item = random.choice([*people, twins.sly]), random.choice(twins.items)
        twins.do(doer, "drop" if twins.world.items[item].place == doer else "pickup", item=item)
        twins.wait(1)
    twins.look(twins.plots.hearer())
    twins.options(twins.plots.hearer(), twins.sly)
    counts["different stories"] += len({repr(path) for path in twins.paths(quest)}) > 1
    endings = {engine.world.quests[quest].end_reason for engine in twins.engines}
    counts.update(endings if len(endings) > 1 else ())


def rumour_twins(seed, counts):
    """A hearer's quest goes by stories that are true in one world, and false in the other."""
    twins = LieTwins(seed, counts)
    twins.stage()
    plots, random = LiePlots(twins), twins.random
    for story in twins.stories:
        giver, receiver = random.sample(twins.hearers, 2)
        predicate = twins.world.knowledge.by_id[story.fact].predicate.name
        term = "item" if predicate == "LocatedIn" else "agent"
        doubt = {"doubted": "it", "text": "Not {$it}?", "next": 0}
        plan = [
            stage("", branch("Ask", learn(predicate), finds={"it": term}, outcome="{$it}.")),
            stage("", branch("Go", {"proof": "deed", "patterns": [{}]}), twists=[doubt]),
        ]
        plots.join(receiver, giver)
        offer = twins.do(giver, "offer_quest", target=receiver, title="Go", stages=plan)
        if not (quest := offer.get("quest")):
            assert offer["code"] == "not_talking", offer
            continue
        twins.do(receiver, "accept_quest", quest=quest)
        plots.join(receiver, story.teller)
        version = story.version
        plots.says(
            story, lambda words, it=story: {"type": "tell", "fact": it.fact, **words}, version
        )
        twins.do(receiver, "believe", fact=story.fact, doubt="event")
        for told in twins.sights[receiver].quests[quest]["stages"]:
            counts[f"{told['status']} by a story"] += told["fact"] == story.fact
        twins.do(giver, "withdraw_quest", quest=quest)
