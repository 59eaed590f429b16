"""A bot's whole response depends only on what it is willing to reveal."""

import asyncio
from contextlib import suppress

import pytest

from overheard_bots.behaviours import answer_choice, answering
from overheard_bots.knowledge.base import Knowledgebase
from overheard_bots.motives import Motives
from overheard_bots.quests import GENERATORS, Generator
from overheard_bots.roles import ROLES, Gossip
from overheard_bots.roles.schemes import Schemes
from overheard_bots.social_rules import Manners
from overheard_client import MASKED, Refused
from tests.bots.twins import (
    MOTIVES,
    Case,
    Motive,
    Prober,
    after_hearing_of_the_theft,
    at_random,
    compare,
)
from tests.support.towns import crossroads, take, talk, walk
from tests.world.effort import EFFORT

ROUTINE = [
    {"do": "say", "lines": ["Fine day."], "when": ["company"]},
    {"do": "report"},
    {"do": "gossip", "room": "Square"},
]
# Where each role stands, and the motives that are tried every time. More effort tries them all.
COVERED = {
    "guard_leader": ({"leads": "guard"}, ["friend"]),
    "guild_leader": ({"leads": "guild"}, ["ally", "for sale"]),
    "officer": ({"side": "guard"}, ["bribed later"]),
    "thief": ({"side": "guild"}, ["ally", "friend"]),
    "informant": ({}, ["ally"]),
    "gossip": ({}, ["ally", "for sale"]),
    "merchant": ({}, ["ally, for a fee", "bribed later"]),
    "fence": ({}, ["for sale"]),
    "resident": ({"settings": {"duties": ROUTINE}}, ["ally"]),
    "achiever": ({}, ["ally"]),
    "explorer": ({}, ["friend"]),
    "discoverer": ({}, ["ally"]),
    "estimator": ({}, ["for sale"]),
}
CASES = [
    (role, motive)
    for role, (place, usual) in COVERED.items()
    for motive in (usual if EFFORT == 1 else MOTIVES)
    # The Guard acts in the open on the names that it knows, so it has none to sell.
    if not (motive == "for sale" and "guard" in place.values())
]


def test_every_role_is_covered():
    """Some have several names. What a language model tells is up to the model."""
    assert {ROLES[name] for name in COVERED} == {*ROLES.values()} - {ROLES["model"]}


@pytest.mark.parametrize(("role", "motive"), CASES)
def test_twin_towns_look_alike(role, motive, tmp_path):
    case = Case(role, MOTIVES[motive], **COVERED[role][0])
    for seed in range(EFFORT):
        seen = compare(case, tmp_path / str(seed), at_random(f"{role}:{motive}:{seed}"))
        assert seen["Tell"] + seen["prices named"] + seen["passes"] >= 3, "it was hardly tried"


@pytest.mark.parametrize(
    ("role", "motive"), [("gossip", "ally"), ("merchant", "ally, for a fee"), ("fence", "for sale")]
)
def test_twin_towns_look_alike_where_choices_have_consequences(role, motive, tmp_path):
    case = Case(role, MOTIVES[motive], settings={"consequences": True})
    for seed in range(EFFORT):
        seen = compare(case, tmp_path / str(seed), at_random(f"{role}:{motive}:{seed}"))
        assert seen["Tell"] + seen["prices named"] + seen["passes"] >= 3, "it was hardly tried"


LAWS = """
[laws.theft]
exempt = []
fine = 2

[laws.contraband]
rooms = ["market"]

[laws.loitering]
name = "Loitering"
deeds = ["Pickup", "Drop"]
items = ["ruby", "spoon"]
hours = [7, 20]
"""


@pytest.mark.parametrize(("role", "motive"), [("gossip", "ally"), ("fence", "for sale")])
def test_twin_towns_look_alike_under_laws_of_their_own(role, motive, tmp_path):
    case = Case(role, MOTIVES[motive], laws=LAWS)
    for seed in range(EFFORT):
        seen = compare(case, tmp_path / str(seed), at_random(f"{role}:{motive}:{seed}"))
        assert seen["Tell"] + seen["prices named"] + seen["passes"] >= 3, "it was hardly tried"


# Until it is bribed a bot looks into the crime in the open, and so differently in the two towns.
# The suspects are thieves here, whom the Guard will not have for friends.
WITH_LIES = [
    (role, motive)
    for role, motive in CASES
    if motive != "bribed later"
    and not (motive == "friend" and "guard" in COVERED[role][0].values())
]
# Their own leader may send one of them to settle a dispute, and a bystander sees that it talks.
WITH_LIES = [(role, motive) for role, motive in WITH_LIES if role != "guild_leader"]
if EFFORT == 1:
    WITH_LIES = [
        ("gossip", "ally"),
        ("merchant", "friend"),
        ("fence", "for sale"),
        ("thief", "ally"),
    ]


@pytest.mark.parametrize("honesty", [0, 1])
@pytest.mark.parametrize(("role", "motive"), WITH_LIES)
def test_twin_towns_look_alike_where_there_are_lies(role, motive, honesty, tmp_path, monkeypatch):
    monkeypatch.setattr(Motives, "dares", lambda *_: not honesty)
    settings = {"feuds": {"Cole": "He snores."}}
    place = COVERED[role][0] | {"settings": COVERED[role][0].get("settings", {}) | settings}
    case = Case(role, MOTIVES[motive], **place, lies=True)
    for seed in range(max(EFFORT - 1, 1)):
        prober = after_hearing_of_the_theft(f"{role}:{motive}:{seed}", rounds=30)
        seen = compare(case, tmp_path / str(seed), prober)
        assert seen["Tell"] + seen["prices named"] + seen["passes"] >= 3, "it was hardly tried"
        if (role, motive) in [("gossip", "ally"), ("merchant", "friend")]:
            assert bool(seen["scapegoats"]) == (not honesty)


async def take_quests(stage):
    prober = Prober(stage, 0)
    for _ in range(8):
        await prober.approach()
        await stage.eve.until(lambda: stage.eve.open_quests, 5)
        for quest in stage.eve.open_quests:
            await stage.eve.decline_quest(quest)
        await asyncio.sleep(20)


@pytest.fixture
def examples(repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/bots")


@pytest.mark.parametrize("generator", [*GENERATORS, "litter:Litter"])
def test_a_leaders_quests_look_alike(generator, tmp_path, examples):
    case = Case("guard_leader", MOTIVES["friend"], "guard", settings={"generator": generator})
    seen = compare(case, tmp_path, take_quests)
    assert seen["offers"] >= 3 or generator not in GENERATORS


def test_the_example_that_sells_answers_looks_alike(tmp_path, examples):
    async def shop(stage):
        prober = Prober(stage, 0)
        for _ in range(12):
            await prober.approach()
            with suppress(Refused):
                await prober.trade()

    case = Case("collector:Collector", MOTIVES["ally, for a fee"])
    assert compare(case, tmp_path, shop)["Tell"]


async def name_each_suspect(stage):
    prober = Prober(stage, 0)
    await prober.approach()
    for suspect in prober.suspects:
        await stage.eve.ask({"involving": [suspect.id], "terms": {"time": prober.times[0]}})
        await asyncio.sleep(2)


async def prime_and_ask_by_halves(stage):
    prober = Prober(stage, 0)
    await prober.approach()
    for suspect in prober.suspects:
        await stage.eve.ask({"one_of": {"agent": [suspect.id, stage.eve.id]}, "since": 1})
        await asyncio.sleep(2)
        await stage.eve.ask({"one_of": {"agent": [suspect.id]}, "wanted": ["room"]})
        await asyncio.sleep(2)


def sell_on_the_whole_copy(monkeypatch):
    withheld = Manners.withheld_in_sale
    monkeypatch.setattr(answer_choice, "_is_open", lambda _: True)
    monkeypatch.setattr(Manners, "withheld_in_sale", lambda *a, paid: withheld(*a, paid=True))


def choose_first_and_mask_after(monkeypatch):
    def best(bot, pattern, will_do):
        fitting = bot.me.facts.answering(pattern)
        fact = fitting.filter(lambda fact: fact.is_crime).newest() or fitting.newest()
        return fact if fact and will_do(fact) else None

    monkeypatch.setattr(answer_choice, "_best", best)


def think_with_the_whole_copy(monkeypatch):
    monkeypatch.setattr(
        Knowledgebase, "_mask", lambda _, crime: setattr(crime, "copy", crime.whole.copy)
    )


def mind_only_the_asker(monkeypatch):
    def free_answer(bot, question):
        return answer_choice.free_answer(bot, question, question.asker)

    monkeypatch.setattr(answering, "free_answer", free_answer)


def cite_anything(monkeypatch):
    monkeypatch.setattr(Generator, "can_cite", lambda *_: True)


async def overhear(stage):
    prober = Prober(stage, 0)
    await prober.approach()
    await prober.bring_confidant()


FENCE, THIEF = Case("fence", MOTIVES["for sale"]), Case("thief", MOTIVES["ally"], side="guild")
LOYAL = Case("merchant", MOTIVES["friend"])
LITTER = Case("guard_leader", MOTIVES["friend"], "guard", settings={"generator": "litter:Litter"})
LEAKS = {
    "a price for the thief": (sell_on_the_whole_copy, FENCE, name_each_suspect),
    "a price, found at random": (sell_on_the_whole_copy, FENCE, at_random(0)),
    "a pass for the thief": (choose_first_and_mask_after, LOYAL, prime_and_ask_by_halves),
    "a pass, found at random": (choose_first_and_mask_after, LOYAL, at_random(0)),
    "an opinion": (think_with_the_whole_copy, Case("gossip", MOTIVES["ally"]), at_random(0)),
    "an answer overheard": (mind_only_the_asker, THIEF, overhear),
    "a quest": (cite_anything, LITTER, take_quests),
}


@pytest.mark.parametrize("name", LEAKS)
def test_a_planted_leak_is_found(name, tmp_path, monkeypatch, examples):
    plant, case, prober = LEAKS[name]
    compare(case, tmp_path / "sound", prober)
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="the twins differ"):
        compare(case, tmp_path / "leaky", prober)


def test_an_enemy_who_must_pay_learns_nothing_from_a_price(tmp_path):
    """The officer covers for nobody and has no `news_price`, but charges a thief all the same."""
    case = Case("officer", Motive("guild"), side="guard", prober="guild")
    compare(case, tmp_path, name_each_suspect)


def test_the_name_is_still_for_sale(tmp_path):
    async def buy(stage):
        eve, prober = stage.eve, Prober(stage, 0)
        await prober.approach()
        await eve.ask({"predicates": ["Steal"], "terms": {"time": prober.times[0]}})
        assert await eve.until(lambda: eve.conversation.traders, 3)
        await eve.trade_with(prober.bot)
        assert await eve.until(lambda: eve.trade.theirs.wants_gold == 5, 3)
        await eve.trade_offer(gold=5)
        await eve.trade_ready()
        assert await eve.until(lambda: eve.facts.of("Steal"), 3)
        assert eve.facts.of("Steal").newest().agent == stage.suspects[stage.culprit]

    with pytest.raises(AssertionError, match="the twins differ"):
        compare(FENCE, tmp_path, buy)


@pytest.fixture
def town_scenario():
    return crossroads()


async def robbery(town, **settings):
    """Bob robs Cy before a gossip who has yet to do anything."""
    bob, cy = await town.join("Bob", "guild"), await town.join("Cy", "guard")
    witness = Gossip(await town.join("Witness", "guild"), settings)
    for agent in (bob, cy, witness.me):
        await walk(agent, "Square")
    await take(cy, "tin spoon")
    await bob.steal(cy)
    return witness, bob, cy


async def test_an_arrest_is_told_without_the_crime_that_it_would_pin(town):
    witness, bob, cy = await robbery(town)
    await cy.arrest(bob, cy.facts.of("Steal").newest())
    await talk(cy, witness.me)
    await cy.tell(cy.facts.of("Arrest").newest())
    assert witness.manners.withheld(witness.me.facts.of("Arrest").newest(), cy) == ["fact"]
    assert witness.manners.withheld(witness.me.facts.of("Arrest").newest(), bob) == []


async def test_a_seller_keeps_what_was_taken_until_it_is_paid(town):
    witness, _, cy = await robbery(town, news_price=5)
    [case] = witness.kb.cases.unsolved()
    assert (case.agent, case.item) == (MASKED, MASKED)
    assert witness.manners.withheld(case, cy) == ["agent", "item"]
    assert witness.manners.withheld_in_sale(case, cy, paid=True) == ["agent"]


async def test_a_crime_that_has_dropped_out_of_memory_is_not_passed_on_unread(town):
    witness, bob, cy = await robbery(town)
    await talk(bob, witness.me)
    await bob.tell(theft := bob.facts.of("Steal").newest())
    del witness.me._memory.facts[theft.id]
    assert witness.manners.withheld(witness.me.facts.of("Tell").newest(), cy) == ["fact"]


@pytest.mark.parametrize(
    "town_scenario", [crossroads('[[cast]]\nname = "Ivy"\nrole = "gossip"\nroom = "square"')]
)
async def test_a_friend_is_covered_for_until_it_has_done_too_much(town):
    ivy = Gossip(await town.join("Ivy"), {"loyalty": 5, "ratings": {"Pay": 1, "Steal": -1}})
    bob, cy = await town.join("Bob", "guild"), await town.join("Cy", "guard")
    await walk(bob, "Square")
    await walk(cy, "Square")
    await take(ivy.me, "tin spoon")
    await talk(bob, ivy.me)
    for _ in range(3):
        await bob.pay(ivy.me, 1)
    seen = []
    for _ in range(2):
        await asyncio.sleep(2)
        await bob.steal(ivy.me)
        first = next(iter(ivy.kb.cases.harms.values()))
        seen.append((ivy.kb.opinions.of(bob), first.agent, ivy.manners.withheld(first, cy)))
        await bob.drop(bob.inventory[0])
        await take(ivy.me, "tin spoon")
    assert seen == [(9, MASKED, ["agent"]), (3, bob, [])]


def test_a_lie_that_depends_on_the_culprit_is_found(tmp_path, monkeypatch):
    """The bot lies for one of its allies, and only keeps silent for the other."""
    monkeypatch.setattr(Motives, "dares", lambda *_: True)
    monkeypatch.setattr(Schemes, "_is_free_to_name", lambda _, crime: str(crime.agent) == "Ash")
    case = Case("gossip", MOTIVES["ally"], settings={"feuds": {"Cole": "He snores."}}, lies=True)
    with pytest.raises(AssertionError, match="the twins differ"):
        compare(case, tmp_path, after_hearing_of_the_theft(0, rounds=0))


@pytest.mark.parametrize("town_scenario", [crossroads(lies=True, notice_novice=0)])
async def test_a_telling_is_masked_by_what_was_said_in_it(town):
    """The witness goes by a story that names Cy, and has also heard its ally own up."""
    witness, bob, cy = await robbery(town, honesty=1)
    dee, theft = await town.join("Dee", "guild"), bob.facts.of("Steal").newest()
    await talk(bob, witness.me)
    await bob.tell(theft, alter={"agent": cy})
    await bob.tell(theft)
    false, true = witness.me.facts.of("Tell")
    assert witness.me.facts.get(theft.id).agent == cy
    assert witness.manners.withheld(false, cy) == []
    assert witness.manners.withheld(true, cy) == ["agent", "fact.agent"]
    assert witness.manners.withheld(true, dee) == []
