"""The generator `arcs`, with kinds of the tests' own, in a town where the test plays everybody."""

import asyncio
import json
import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from overheard_bots import Bot
from overheard_bots.behaviours import GiveQuest
from overheard_bots.quests.arcs.generator import ArcQuests
from overheard_bots.quests.arcs.kind_checks import kind_mistakes
from overheard_bots.quests.arcs.kind_format import shipped_kinds
from overheard_bots.roles import Leader
from overheard_cli.quest_checks import vocabulary_of
from overheard_lab.simulation.town_fixture import open_town
from overheard_scenarios import parse_scenario
from tests.bots.story_town import TOWNSFOLK, confide, meet, obliging, rob
from tests.support.towns import CROSSROADS, take, walk


def scenario(relations=""):
    text = (
        CROSSROADS.replace("notice_novice = 1", "notice_novice = 0\nlies = true")
        .replace('headquarters = "watch"', f'headquarters = "watch"\n{relations}')
        .replace("value = 50", 'value = 50\ntags = ["finery"]')
        .replace("value = 1\n", 'value = 1\ntags = ["cutlery"]\n')
    )
    return parse_scenario(text + TOWNSFOLK, "arcs")


TOWN = scenario()
VOCABULARY = vocabulary_of(TOWN)
OTHER_KINDS = [*shipped_kinds(), *(kind.name for kind in ArcQuests.kinds)]


@pytest.fixture
def town_scenario():
    return TOWN


def story(**keys):
    return {"aim": "order", "title": "A case", "offer": "See to it.", **keys}


def payment(name, **keys):
    deed = {"predicates": "Pay", "terms": {"target": f"${name}"}}
    return {"deed": deed, "task": f"Pay {{{name}}}", **keys}


def paying(name, **keys):
    return payment(name, text="Gold talks.", **keys)


def errand(need, person="Silas", **keys):
    return paying("who", brings=need, where={"who": f"person, named {person}"}, **keys)


def twist(predicate, **keys):
    """It comes when Pym does this."""
    when = {"predicates": predicate, "terms": {"agent": "$pym"}}
    return {"when": when, "text": "Pym has spoilt it.", **keys}


def kinds_in(quest):
    return [it["kind"] if isinstance(it, dict) else it.kind for it in quest.stages or ()]


THEFT = {"predicates": "Steal", "terms": {"agent": "$thief", "target": "$victim"}}
THEFT["wanted"] = "target"
PYM = {"pym": "person, named Pym"}
INQUIRY = {
    "brings": "know $culprit $crime",
    "grounds": {"fact": "$crime", "terms": {"agent": "$culprit"}},
    "news": {"fact": "$crime", "terms": {"agent": "$culprit"}},
    "text": "Somebody saw.",
    "task": "Find out who",
    "outcome": "It was {culprit}.",
}
CASE = {"case": story(grounds=THEFT, **paying("thief")), "inquiry": INQUIRY}


def amends(**keys):
    return story(grounds=THEFT, **paying("victim"), **keys)


class Scene:
    """Ann works for the Captain. Bob and Cal are thieves. All but the Captain are in the Square."""

    def __init__(self, town):
        self.town = town

    async def set(self, kinds, **settings):
        assert not [*kind_mistakes(kinds, VOCABULARY)]
        weights = dict.fromkeys(OTHER_KINDS, 0) | settings.pop("weights", {})
        self.settings = {"generator": "arcs", "aims": {"order": 1}, "quests": kinds}
        self.settings |= {"weights": weights, **settings}
        await self.start_leader()
        self.vic, self.pym, self.silas = [
            await obliging(self.town, name) for name in ("Vic", "Pym", "Silas")
        ]
        self.ann = await obliging(self.town, "Ann", "guard")
        self.bob, self.cal = [await obliging(self.town, it, "guild") for it in ("Bob", "Cal")]
        for agent in (self.ann, self.bob, self.cal):
            await walk(agent, "Square")
        return self

    async def start_leader(self):
        """It listens and remembers, but does only what the test has it do."""
        self.captain = await obliging(self.town, "Captain")
        self.leader = Leader(self.captain, self.settings, Random(0))

    async def come_out(self):
        """The Captain knows of people only from facts, so each is seen to come and go."""
        await walk(self.captain, "Square")
        for agent in (self.vic, self.pym, self.silas, self.bob, self.cal):
            await walk(agent, "Market", "Square")

    async def report_theft(self, thief=None, is_named=False):
        thief = thief or self.bob
        self.theft = await rob(thief, self.vic)
        await self.come_out()
        if is_named:
            await confide(thief, self.pym, self.theft)
        heard = await confide(self.pym if is_named else self.vic, self.captain, self.theft)
        assert bool(heard.agent) == is_named
        return self

    async def blame(self, teller, listener, suspect):
        await confide(self.vic, teller, self.theft)
        await meet(teller, listener)
        await teller.tell(self.theft.id, alter={"agent": suspect.id})
        await teller.leave()

    def propose(self, receiver=None):
        return self.leader.generator.propose(self.captain.find((receiver or self.ann).id))

    def drawn(self, times=40):
        return Counter(proposal and proposal.kind for proposal in self.proposals(times))

    def proposals(self, times=20, receiver=None):
        return [self.propose(receiver) for _ in range(times)]

    async def assign(self, *stages):
        """Detours are left to chance, so it is the first that begins with these stages."""
        proposals = filter(None, (self.propose() for _ in range(20)))
        fitting = (it for it in proposals if kinds_in(it)[: len(stages)] == [*stages])
        proposal = next(fitting, None)
        assert proposal and proposal.stages
        await meet(self.ann, self.captain)
        giving = GiveQuest(self.captain.find(self.ann.id), proposal)
        assert await giving.run(self.leader) == "done"
        quest = self.ann.open_quests[-1]
        await self.ann.accept_quest(quest)
        await self.ann.leave()
        return quest

    async def pay(self, person, gold=1, payer=None):
        payer = payer or self.ann
        await meet(payer, person)
        await payer.pay(person.id, gold)
        await payer.leave()
        return payer.facts.of("Pay").where(agent=payer).newest()

    async def turn_in(self, quest):
        await meet(self.ann, self.captain)
        await self.ann.turn_in(quest, self.ann.facts.proving(quest.goal).newest())
        await self.ann.leave()
        assert quest.status == "completed"

    async def spoil(self):
        await self.pym.drop(gold=1)


async def after_theft(town, kinds, is_named=False, **settings):
    scene = await Scene(town).set(kinds, **settings)
    return await scene.report_theft(is_named=is_named)


async def in_peace(town, kinds, **settings):
    scene = await Scene(town).set(kinds, **settings)
    await scene.come_out()
    return scene


def written_out(proposal):
    """All of it that reaches its receiver."""
    cited = [fact.copy for fact in (proposal.reason, *proposal.leads) if fact]
    words = [proposal.kind, proposal.title, proposal.text]
    return json.dumps([*words, proposal.gold, proposal.goal, proposal.stages, cited])


# Gaps and needs


async def test_a_masked_name_is_a_stage_and_a_later_goal_uses_the_receivers_answer(town):
    scene = await after_theft(town, CASE)
    quest = await scene.assign("inquiry", "case")
    await scene.blame(scene.pym, scene.ann, scene.cal)
    assert quest.stages[0].outcome == "It was Cal."
    assert quest.stage.branches[0].task == "Pay Cal"
    await scene.pay(scene.bob)
    assert quest.stage
    await scene.pay(scene.cal)
    assert not scene.captain.facts.get(scene.theft.id).agent
    await scene.turn_in(quest)


async def test_a_known_name_takes_no_stage_and_the_offer_says_on_whose_word(town):
    scene = await after_theft(town, CASE, is_named=True)
    quest = await scene.assign("case")
    assert quest.stage.branches[0].task == "Pay Bob"
    assert quest.reason.id == scene.theft.id and "Pym" in quest.text


async def test_a_name_that_nothing_can_find_leaves_no_story(town):
    scene = await after_theft(town, {"case": CASE["case"] | {"task": "Pay up"}})
    assert "case" not in scene.drawn(5)


async def test_a_disputed_culprit_is_a_stage(town):
    kinds = CASE | {"second_word": errand("sure $crime")}
    scene = await after_theft(town, kinds, is_named=True)
    assert kinds_in(scene.propose()) == ["case"]
    await scene.blame(scene.silas, scene.captain, scene.cal)
    assert kinds_in(scene.propose()) == ["second_word", "case"]


WITNESS = INQUIRY | {"where": {"witness": "person, named Pym"}, "needs": "favour $witness"}
FAVOURS = CASE | {"inquiry": WITNESS, "sweetener": paying("person", brings="favour $person")}


async def test_a_witness_wants_a_favour_first(town):
    scene = await after_theft(town, FAVOURS)
    quest = await scene.assign("sweetener", "inquiry", "case")
    await scene.pay(scene.pym)
    await confide(scene.bob, scene.ann, scene.theft)
    await scene.pay(scene.bob)
    assert [stage.status for stage in quest.stages] == ["met"] * 3


async def test_whoever_learns_the_answer_by_the_way_is_spared_the_favour(town):
    scene = await after_theft(town, FAVOURS)
    quest = await scene.assign("sweetener")
    await confide(scene.bob, scene.ann, scene.theft)
    assert quest.stage.branches[0].task == "Pay Bob"


async def test_needs_in_a_circle_are_met_only_by_a_way_out_of_it(town):
    kinds = {
        "case": amends(needs="hen $victim"),
        "hatch": errand("hen $owner", needs="egg $owner"),
        "lay": errand("egg $owner", needs="hen $owner", weight=1000),
        "borrow": errand("hen $owner", weight=0.001),
        "buy": errand("egg $owner", weight=0.001),
    }
    scene = await after_theft(town, kinds)
    assert {tuple(kinds_in(it)) for it in scene.proposals()} == {("buy", "hatch", "case")}
    scene.leader.settings.weights.update(buy=0, borrow=0)
    assert "case" not in scene.drawn(5)


# Detours and twists


async def test_a_detour_that_takes_too_long_is_skipped(town):
    scene = await after_theft(town, {"case": amends(needs="maybe tip"), "tip": errand("tip")})
    quest = await scene.assign("tip")
    await town.until(lambda: kinds_in(quest) == ["tip", "case"], 160)
    await scene.pay(scene.vic)
    await scene.turn_in(quest)


@pytest.mark.parametrize("need", ["maybe tip", "tip"])
async def test_a_twist_fails_a_quest_but_only_skips_a_detour(town, need):
    tip = paying("pym", brings="tip", where=PYM, twists=[twist("Drop")])
    scene = await after_theft(town, {"case": amends(needs=need), "tip": tip})
    quest = await scene.assign("tip")
    await scene.spoil()
    await town.until(lambda: quest.stages[0].outcome == "Pym has spoilt it.", 1)
    expected = ("active", ["tip", "case"]) if "maybe" in need else ("failed", ["tip"])
    assert (quest.status, kinds_in(quest)) == expected


async def test_a_last_detour_that_fails_still_pays(town):
    scene = await after_theft(town, {"case": amends(then="maybe tip"), "tip": errand("tip")})
    quest = await scene.assign("case", "tip")
    await scene.pay(scene.vic)
    await town.until(lambda: kinds_in(quest) == ["case", "tip", "report"], 160)
    before = scene.ann.gold
    await scene.turn_in(quest)
    assert scene.ann.gold - before == quest.gold > 0


async def test_waiting_out_every_stage_earns_nothing(town):
    case = story(grounds=THEFT, needs=["maybe tip", "maybe toll"])
    scene = await after_theft(town, {"case": case, "tip": errand("tip"), "toll": errand("toll")})
    quest = await scene.assign("tip", "toll")
    await town.until(lambda: "report" in kinds_in(quest) or not quest.open, 600)
    assert not quest.open


async def test_a_stage_that_nobody_meets_goes_cold(town):
    scene = await after_theft(town, {"case": amends()})
    quest = await scene.assign()
    await town.until(lambda: not quest.open, 310)
    assert quest.end_reason == "overtaken" and quest.stages[0].outcome


async def test_a_thief_who_is_sent_to_find_the_thief_is_not_kept_at_it(town):
    case = CASE["case"] | {"given_by": "townsfolk", "where": {"victim": "giver"}}
    scene = await after_theft(town, CASE | {"case": case})
    settings = {key: scene.settings[key] for key in ("aims", "quests")}
    victim, thief = Bot(scene.vic, settings, Random(0)), scene.bob
    proposal = ArcQuests(victim).propose(scene.vic.find(thief.id))
    await meet(thief, scene.vic)
    await GiveQuest(scene.vic.find(thief.id), proposal).run(victim)
    [quest] = thief.open_quests
    await thief.accept_quest(quest)
    await town.until(lambda: not quest.open or quest.stages[0].status != "open", 310)


@pytest.mark.parametrize("is_met", [True, False])
async def test_if_met_follows_the_goal_and_not_a_twist(town, is_met):
    case = amends(where=PYM, if_met="tip", then="toll", twists=[twist("Drop", carries_on=True)])
    scene = await after_theft(town, {"case": case, "tip": errand("tip"), "toll": errand("toll")})
    quest = await scene.assign()
    await (scene.pay(scene.vic) if is_met else scene.spoil())
    await town.until(lambda: len(quest.stages) == 2, 1)
    assert quest.stage.kind == ("tip" if is_met else "toll")


async def test_a_last_stage_that_carries_on_costs_no_pay(town):
    tip = errand("tip", twists=[{"after": 5, "text": "Never mind.", "carries_on": True}])
    scene = await after_theft(town, {"case": amends(then="tip"), "tip": tip})
    quest = await scene.assign("case", "tip")
    await scene.pay(scene.vic)
    await town.until(lambda: quest.stages[1].outcome, 10)
    assert quest.open


@pytest.mark.parametrize(
    "tip",
    [
        pytest.param({"then": "tip"}, id="then"),
        pytest.param({"then": "maybe tip"}, id="detour"),
        pytest.param({"if_met": "tip"}, id="if_met"),
    ],
)
async def test_a_twist_throughout_ends_the_quest_in_any_stage(town, tip):
    case = amends(where=PYM, twists=[twist("Drop", throughout=True)], **tip)
    scene = await after_theft(town, {"case": case, "tip": errand("tip")})
    quest = await scene.assign("case", "tip")
    await scene.pay(scene.vic)
    await scene.spoil()
    await town.until(lambda: not quest.open, 1)
    assert (quest.end_reason, quest.stages[1].outcome) == ("overtaken", "Pym has spoilt it.")


async def test_a_twist_throughout_replaces_all_the_rest(town):
    case = amends(where=PYM, needs="tip", twists=[twist("Drop", throughout=True, then="toll")])
    scene = await after_theft(town, {"case": case, "tip": errand("tip"), "toll": errand("toll")})
    quest = await scene.assign("tip")
    await scene.spoil()
    await scene.pay(scene.silas)
    assert kinds_in(quest) == ["tip", "toll"]
    await scene.turn_in(quest)


async def test_it_goes_back_when_a_name_is_doubted(town):
    scene = await after_theft(town, CASE)
    quest = await scene.assign()
    await scene.blame(scene.pym, scene.ann, scene.cal)
    await confide(scene.bob, scene.ann, scene.theft)
    theft = scene.ann.facts.get(scene.theft.id)
    await scene.ann.believe(next(it for it in theft.accounts if it.agent == scene.bob))
    assert kinds_in(quest) == ["inquiry", "case"] * 2
    assert "Cal" in quest.stages[1].outcome and quest.stage.branches[0].task == "Pay Bob"


async def test_it_withdraws_a_story_whose_reason_has_fallen(town):
    scene = await after_theft(town, CASE)
    await scene.assign()
    [given], hopeless = scene.captain.open_quests, scene.leader.generator.hopeless
    assert hopeless(given) is None
    await scene.captain.believe(given.reason, doubt="event")
    assert hopeless(given) == given.reason


# Choices and sequels

KIND = payment("victim", recall="{agent} was kind to {target}.")
SLY = payment("pym", pays=0.5, recall="{agent} went to {target} instead.")
ROUGH = {"deed": {"predicates": "Assault", "terms": {"target": "$pym"}}, "task": "Hit {pym}"}


def choice(**branches):
    return story(grounds=THEFT, where=PYM, text="Choose.", branches=branches)


def sequel(follows):
    paid = {"predicates": "Pay", "terms": {"agent": "$payer", "target": "$payee"}}
    grounds = paid | {"wanted": ["agent", "target"]}
    return story(follows=follows, grounds=grounds, where={"payer": "ours"}, **paying("payee"))


async def test_a_branch_that_cannot_be_taken_is_left_out_and_one_alone_is_no_choice(town):
    kinds = {
        "three": choice(kind=KIND, sly=SLY, rough=ROUGH),
        "powerless": choice(kind=KIND, rough=ROUGH) | {"weight": 1000},
        "unfit": choice(kind=KIND, sly=SLY | {"where": {"pym": "enemy"}}) | {"weight": 1000},
    }
    scene = await after_theft(town, kinds)
    assert scene.drawn(10) == {"three": 10}
    quest = await scene.assign()
    assert {it.name: it.gold for it in quest.stage.branches} == {"kind": 8, "sly": 4}


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("then", [(), "tip"])
async def test_a_sequel_follows_the_branch_that_was_taken_and_says_so(town, then, restarts):
    kinds = {
        "case": choice(kind=KIND, sly=SLY | {"then": then}),
        **({"tip": errand("tip")} if then else {}),
        "thanks": sequel("case.kind") | {"weight": 1000},
        "reproach": sequel("case.sly"),
    }
    scene = await after_theft(town, kinds)
    quest = await scene.assign("case")
    deed = await scene.pay(scene.pym)
    if then:
        await scene.pay(scene.silas)
        await confide(scene.ann, scene.captain, deed)
    await scene.turn_in(quest)
    if restarts:
        await scene.start_leader()
    proposal = scene.propose()
    assert (proposal.kind, proposal.reason.id) == ("reproach", deed.id)
    assert f"You went to {proposal.reason.target.mention} instead." in proposal.text


async def test_a_sequel_waits_until_the_giver_has_heard_of_the_deed(town):
    kinds = {"case": choice(kind=KIND, sly=SLY | {"walks_away": True, "pays": 1})}
    scene = await after_theft(town, kinds | {"reproach": sequel("sly")})
    quest = await scene.assign("case")
    await walk(scene.captain, "Watch House")
    deed = await scene.pay(scene.pym)
    assert quest.end_reason == "walked_away" and "reproach" not in scene.drawn(5)
    await walk(scene.captain, "Square")
    await confide(scene.pym, scene.captain, deed)
    assert scene.drawn(5) == {"reproach": 5}


async def test_a_sequel_tells_apart_branches_that_differ_only_in_an_amount(town):
    lavish = KIND | {"deed": KIND["deed"] | {"at_least": {"quantity": 10}}}
    kinds = {"case": choice(lavish=lavish, mean=KIND), "thanks": sequel("case.lavish")}
    scene = await after_theft(town, kinds | {"reproach": sequel("case.mean")})
    quest = await scene.assign("case")
    await scene.pay(scene.vic, 10)
    await scene.turn_in(quest)
    assert scene.drawn(5) == {"thanks": 5}


async def test_no_sequel_follows_a_branch_that_was_not_taken(town):
    case = choice(kind=KIND, sly=SLY | {"then": "tip"})
    kinds = {"case": case, "tip": errand("tip"), "reproach": sequel("case.sly")}
    scene = await after_theft(town, kinds)
    quest = await scene.assign("case")
    await scene.pay(scene.vic)
    await confide(scene.ann, scene.captain, await scene.pay(scene.pym))
    await scene.turn_in(quest)
    assert "reproach" not in scene.drawn(5)


# What is offered


def whim(where, **keys):
    return story(where={"who": f"person, {where}"}, **paying("who"), **keys)


def fetch(where, **keys):
    keys = {"item": "$thing", "text": "Get it.", "task": "Get {thing}", **keys}
    return story(where={"thing": f"item, {where}"}, **keys)


def asked_for(scene, times=30):
    goals = (it.stages[0]["branches"][0]["goal"] for it in scene.proposals(times) if it.stages)
    ids = (goal.get("item") or goal["patterns"][0]["terms"]["target"] for goal in goals)
    return Counter(scene.captain.find(id).name for id in ids)


@pytest.mark.parametrize(
    ("settings", "weight"),
    [
        ({"aims": {"order": 1, "learn": 30}}, 1),
        ({"aims": {"order": 1, "learn": 1}}, 30),
        ({"aims": {"order": 1, "learn": 1}, "weights": {"pry": 30}}, 0.01),
    ],
)
async def test_aims_and_weights_steer_the_draw(town, settings, weight):
    kinds = {
        "tidy": whim("outsider"),
        "pry": whim("outsider", aim="learn", weight=weight),
        "hurt": whim("outsider", aim="harm", weight=1000),
        "chore": whim("outsider", given_by="townsfolk", weight=1000),
    }
    drawn = (await in_peace(town, kinds, **settings)).drawn(200)
    assert drawn.keys() == {"tidy", "pry"} and drawn["pry"] > 180


@pytest.mark.parametrize(
    ("aim", "item"),
    [("gain cutlery", "tin spoon"), ("gain contraband", "loaded dice"), ("gain", "ruby")],
)
async def test_an_aims_tag_says_what_is_wanted(town, aim, item):
    scene = await in_peace(town, {"get": fetch("wanted", aim="gain")}, aims={aim: 1})
    await walk(scene.captain, "Market", "Square")
    assert asked_for(scene).keys() == {item}


@pytest.mark.parametrize(
    ("town_scenario", "side", "other"),
    [
        (scenario("relations = { guild = -1 }"), "enemy", "ally"),
        (scenario("relations = { guild = 1 }"), "ally", "enemy"),
    ],
)
async def test_relations_say_who_is_an_enemy_and_who_an_ally(town, side, other):
    scene = await in_peace(town, {"visit": whim(side), "never": whim(other, weight=1000)})
    assert scene.drawn(10) == {"visit": 10} and asked_for(scene).keys() == {"Bob", "Cal"}


async def test_a_subject_rests_after_a_quest(town):
    scene = await in_peace(town, {"visit": whim("outsider")})
    quest = await scene.assign()
    await scene.ann.abandon_quest(quest)
    asked = asked_for(scene, 200)
    rested = asked.pop(quest.stages[0].branches[0].task.removeprefix("Pay "), 0)
    assert len(asked) == 2 and rested < min(asked.values()) / 2


async def test_a_kind_rests_after_a_quest(town):
    scene = await in_peace(town, {"one": whim("outsider"), "two": whim("outsider")})
    quest = await scene.assign()
    await scene.ann.abandon_quest(quest)
    assert scene.drawn(100)[quest.kind] < 15


async def test_a_reason_is_used_once(town):
    scene = await after_theft(town, CASE)
    await scene.ann.abandon_quest(await scene.assign())
    assert "case" not in scene.drawn(5)


async def test_first_stories_pay_less_after_many_who_did_only_one(town):
    scene = await in_peace(town, {"visit": whim("named Vic") | {"reward": {"gold": 10}}})
    offered = []
    for number in range(6):
        scene.ann = await obliging(town, f"Recruit {number}", "guard")
        await walk(scene.ann, "Square")
        quest = await scene.assign()
        offered.append(quest.gold)
        await scene.pay(scene.vic)
        await scene.turn_in(quest)
    assert offered == [10] * 5 + [3]


async def test_no_line_is_used_twice_running_for_one_receiver(town):
    lines = {key: [f"One {key}.", f"Another {key}."] for key in ("title", "offer", "text")}
    scene = await in_peace(town, {"visit": whim("outsider") | lines})
    heard = []
    for _ in range(8):
        quest = await scene.assign()
        heard.append({quest.title, quest.text, quest.stages[0].text})
        await scene.captain.withdraw_quest(quest.id)
        # Proposals that are never offered use up no lines.
        scene.propose(), scene.propose(scene.silas)
    assert all(one.isdisjoint(other) for one, other in pairwise(heard))


async def test_it_supplies_what_it_has_until_that_is_kept(town):
    deed = {"predicates": "Gave", "terms": {"target": "$pym", "item": "$thing"}}
    where = PYM | {"thing": "item, named spoon, in_store"}
    kinds = {
        "present": story(where=where, needs="have $thing", deed=deed, text="Go.", task="Give it"),
        "get": {"brings": "have $thing", "item": "$thing", "text": "Get one.", "task": "Get it"},
    }
    scene = await in_peace(town, kinds)
    spoon = await take(scene.captain, "tin spoon")
    quest = await scene.assign("present")
    assert [item.id for item in scene.ann.inventory] == [spoon.id]
    await scene.ann.abandon_quest(quest)
    await scene.ann.drop(spoon.id)
    await take(scene.captain, "tin spoon")
    proposal = scene.propose()
    assert kinds_in(proposal) == ["get", "present"] and not proposal.supplies


# What a leader knows


async def test_a_leader_that_knows_nothing_gives_a_single_goal(town):
    captain, ann = await obliging(town, "Captain"), await obliging(town, "Ann", "guard")
    leader = Leader(captain, {"generator": "arcs"}, Random(0))
    proposal = leader.generator.propose(captain.find(ann.id))
    assert proposal.goal and not (proposal.stages or proposal.reason or proposal.leads)
    assert await GiveQuest(captain.find(ann.id), proposal).run(leader) == "done"


def test_twin_towns_get_the_same_offers_until_the_leader_is_told_who_it_was(tmp_path):
    async def offers(town, thief):
        scene = await Scene(town).set(FAVOURS, weights=dict.fromkeys(shipped_kinds(), 1))
        await scene.report_theft(getattr(scene, thief))
        await asyncio.sleep(130)
        untold = scene.proposals(10)
        assert any(it.stages for it in untold)
        untold = "".join(map(written_out, untold))
        await confide(getattr(scene, thief), scene.captain, scene.theft)
        return untold, "".join(map(written_out, scene.proposals(10)))

    def renamed(text):
        """Ids of facts depend on who acted."""
        numbers = {}
        return re.sub(
            r'"f[\w-]{11}"', lambda id: str(numbers.setdefault(id[0], len(numbers))), text
        )

    twins = []
    for thief in ("bob", "cal"):
        with open_town(TOWN, tmp_path / thief) as town:
            twins.append([*map(renamed, town.run(offers(town, thief)))])
    (untold, told), (other_untold, other_told) = twins
    assert untold == other_untold and told != other_told


SHIELDS_BOB = {"protects": {"Bob": "He is my nephew."}}


@pytest.mark.parametrize("is_secret", [True, False])
async def test_a_secret_is_in_no_reason_lead_goal_or_word(town, is_secret):
    kinds = CASE | {
        "visit": whim("named Vic"),
        "trail": whim("named Vic") | {"task": ["Pay {who}, in {who.room}", "Pay {who}"]},
    }
    scene = await after_theft(town, kinds, **SHIELDS_BOB if is_secret else {})
    await confide(scene.bob, scene.captain, scene.theft)
    proposals = scene.proposals(30)
    assert {"visit", "trail"} <= {it.kind for it in proposals}
    told = "".join(map(written_out, proposals))
    assert (scene.bob.id in told, scene.theft.id in told) == (not is_secret,) * 2


async def test_a_secret_in_a_rival_account_is_in_no_goal_or_word(town):
    where = {"other": "$reason.rival"}
    kinds = {"case": story(grounds=THEFT, where=where, **paying("other"))}
    scene = await after_theft(town, kinds | {"second_word": errand("sure $crime")}, **SHIELDS_BOB)
    await scene.blame(scene.pym, scene.captain, scene.cal)
    await confide(scene.bob, scene.captain, scene.theft)
    assert scene.bob.id not in "".join(map(written_out, scene.proposals(5)))


def with_more(text="", old="", new=""):
    return parse_scenario(CROSSROADS.replace(old, new) + TOWNSFOLK + text, "arcs")


@pytest.mark.parametrize(
    ("town_scenario", "seconds"),
    [
        (with_more("", "[rules]", f"[rules]\nquest_seconds = {it}"), at)
        for it, at in ((900, 1200), (3000, None))
    ],
)
async def test_a_long_story_never_has_less_time_than_the_scenario_allows(town, seconds):
    errands = {f"step{n}": errand(f"step{n}") for n in range(7)}
    scene = await in_peace(town, {"long": story(needs=[*errands]), **errands})
    proposal = scene.propose()
    assert len(proposal.stages) == 7 and proposal.seconds == seconds


@pytest.mark.parametrize(
    "town_scenario",
    [with_more('[stations.crates]\nname = "crates"\nroom = "market"\ngame = "tetris"\n')],
)
async def test_nobody_is_sent_to_a_game_of_which_the_giver_has_never_heard(town):
    deed = {"predicates": "Played", "terms": {"station": "crates"}}
    scene = await Scene(town).set({}, weights={"drill": 1})
    scene.settings["quests"] = {"drill": story(deed=deed, text="Drill.", task="Play")}
    scene.leader = Leader(scene.captain, scene.settings, Random(0))
    assert scene.propose().kind == "patrol"
    await walk(scene.captain, "Square", "Market")
    assert scene.propose().kind == "drill"


CURFEW = '[laws.curfew]\nname = "Curfew"\ndeeds = ["Move"]\nrooms = ["market"]\n'


@pytest.mark.parametrize("town_scenario", [with_more(CURFEW)])
async def test_a_law_that_no_story_is_about_gives_an_arrest(town):
    scene = await Scene(town).set({})
    assert scene.propose().kind == "patrol"
    await scene.come_out()
    proposal = scene.propose()
    assert proposal.kind == "arrest" and proposal.reason.room.name == "Market"


@pytest.mark.parametrize("town_scenario", [with_more("", '"steal", "assault"', "")])
async def test_nobody_patrols_where_no_crime_is_known_to_be_possible(town):
    assert (await Scene(town).set({})).propose().kind == "discover"


async def test_a_kind_can_ask_of_which_faction_somebody_is(town):
    scene = await in_peace(town, {"fee": story(where={"who": "person, of guild"}, **paying("who"))})
    asked = {it.stages[0]["branches"][0]["task"] for it in scene.proposals()}
    assert asked == {f"Pay {it.mention}" for it in (scene.bob, scene.cal)}
