"""The life of a quest, and rank."""

import pytest

NEWS = {"proof": "news", "patterns": [{"predicates": ["Drop"], "wanted": ["agent"]}]}
DEED = {"proof": "deed", "patterns": [{"predicates": ["Drop"]}]}


def offer(giver, receiver, goal=NEWS, **terms):
    return giver.do("offer_quest", target=receiver, title="An errand", goal=goal, **terms)["quest"]


def assign(giver, receiver, goal=NEWS, **terms):
    quest = offer(giver, receiver, goal, **terms)
    receiver.do("accept_quest", quest=quest)
    return quest


def ending(player, quest):
    return player.quest(quest)["status"], player.quest(quest)["end_reason"]


def drop(player):
    player.do("drop", gold=1)
    return player.last("Drop")["id"]


@pytest.fixture
def pair(town):
    town.captain.talk(town.gwen)
    return town.captain, town.gwen


def test_a_reward_is_escrowed_at_the_offer_and_paid_once(town, pair, everybody):
    captain, gwen = pair
    captain.talk(town.gus)
    quest = assign(captain, gwen, reward={"gold": 20, "rank": 3, "items": [town.item("medal")]})
    assert (captain.view["gold"], captain.carries, gwen.view["gold"]) == (480, [], 10)
    gwen.do("turn_in", quest=quest, fact=drop(town.ann))
    assert (gwen.view["gold"], gwen.view["rank"], gwen.carries) == (30, 3, ["medal"])
    assert ending(captain, quest) == ending(gwen, quest) == ("completed", "proved")
    for predicate in ("AssignQuest", "CompleteQuest"):
        assert town.learners(gwen.last(predicate)["id"]) == {"Captain", "Gwen", "Gus"}
    for predicate in ("Pay", "Gave"):
        assert town.learners(gwen.last(predicate)["id"]) == {"Captain", "Gwen"}
    assert town.learners(gwen.last("Promote")["id"]) == everybody
    assert town.gus.view["quests"] == []
    assert gwen.refused("turn_in", quest=quest, fact=drop(town.ann)) == "quest_closed"
    assert captain.refused("withdraw_quest", quest=quest) == "quest_closed"
    town.wait(1000)
    assert (ending(gwen, quest)[0], gwen.view["gold"]) == ("completed", 30)


def test_an_offer_tells_its_reason_and_leads_and_records_its_making(town):
    ann, bob = town.ann, town.bob
    reason, lead, gem = town.secret(ann), town.secret(ann), town.item("gem")
    ann.talk(bob, town.cal)
    terms = {"reason": reason, "leads": [lead], "kind": "retrieve", "generator": "mine"}
    quest = offer(ann, bob, {"proof": "item", "item": gem}, text=f"{{{gem}}} is lost.", **terms)
    assert town.learners(reason) == town.learners(lead) == {"Ann", "Bob"}
    shown = bob.quest(quest)
    assert (shown["text"], shown["reason"], shown["leads"]) == ("The gem is lost.", reason, [lead])
    generator = town.world.personal.label(town.world.quests[quest].offer.generator)
    assert (shown["kind"], generator, "generator" in shown) == ("retrieve", "mine", False)


@pytest.mark.parametrize(
    ("accepted", "end", "outcome"),
    [
        (False, "decline_quest", ("declined", "declined")),
        (False, "withdraw_quest", ("failed", "withdrawn")),
        (False, 180, ("declined", "lapsed")),
        (True, "abandon_quest", ("failed", "abandoned")),
        (True, "withdraw_quest", ("failed", "withdrawn")),
        (True, 300, ("failed", "expired")),
    ],
)
def test_an_unpaid_ending_returns_the_escrow(town, accepted, end, outcome):
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    goods = {"reward": {"gold": 6, "items": [town.item("ring")]}, "supplies": [town.item("book")]}
    quest = (assign if accepted else offer)(ann, bob, seconds=300, **goods)
    bob.go("lane")
    if isinstance(end, int):
        town.wait(end - 1)
        assert ending(ann, quest)[1] is None
        town.wait(2)
    else:
        (ann if end == "withdraw_quest" else bob).do(end, quest=quest)
    assert (ending(ann, quest), ann.view["gold"]) == (outcome, 10)
    assert ann.carries == (["ring"] if accepted else ["book", "ring"])
    assert [copy["terms"]["room"] for copy in bob.knows("FailQuest")] == [None] * accepted
    on_loan = [f"loan:{town.item('book')}"] if accepted else []
    assert (town.cal.knows("FailQuest"), list(town.world.timers)) == ([], on_loan)


def test_each_step_belongs_to_one_party_at_one_stage(town, pair):
    captain, gwen = pair
    quest, fact = offer(captain, gwen), drop(town.ann)
    assert gwen.refused("turn_in", quest=quest, fact=fact) == "quest_closed"
    assert gwen.refused("abandon_quest", quest=quest) == "quest_closed"
    assert gwen.refused("withdraw_quest", quest=quest) == "unknown_quest"
    assert captain.refused("accept_quest", quest=quest) == "unknown_quest"
    assert town.gus.attempt("accept_quest", quest=quest) == gwen.attempt("accept_quest", quest="q")
    gwen.go("lane")
    assert gwen.refused("accept_quest", quest=quest) == "not_here"
    gwen.go("square")
    gwen.do("accept_quest", quest=quest)
    assert gwen.refused("accept_quest", quest=quest) == "quest_closed"
    assert gwen.refused("decline_quest", quest=quest) == "quest_closed"
    assert gwen.refused("turn_in", quest=quest, fact=fact) == "not_talking"
    gwen.go("lane")
    assert gwen.refused("turn_in", quest=quest, fact=fact) == "not_here"


def test_offers_that_are_refused(town):
    ann, bob, book = town.ann, town.bob, town.item("book")
    plain = {"target": bob, "title": "Go", "goal": NEWS}
    assert ann.refused("offer_quest", **plain) == "not_talking"
    ann.talk(bob)
    for terms, code in (
        ({"reward": {"gold": 11}}, "not_enough_gold"),
        ({"reward": {"gold": -1}}, "bad_request"),
        ({"reward": {"rank": 1}}, "not_allowed"),
        ({"reward": {"items": [town.item("hat")]}}, "not_carried"),
        ({"reward": {"items": [book]}, "supplies": [book]}, "bad_request"),
        ({"reason": "f"}, "unknown_fact"),
        ({"goal": {"proof": "item"}}, "bad_request"),
        ({"goal": {"proof": "deed", "patterns": []}}, "bad_request"),
        ({"goal": {"proof": "item", "item": town.item("gem")}}, "unknown_reference"),
    ):
        assert ann.refused("offer_quest", **{**plain, **terms}) == code
    for _ in range(3):
        offer(ann, bob)
    assert ann.refused("offer_quest", **plain) == "too_many"


def test_proof_is_a_real_fact_that_is_held_and_judged_as_told(town):
    captain, gwen = town.captain, town.gwen
    theirs, own = town.secret(town.ann), town.secret(gwen)
    captain.talk(gwen)
    quest = assign(captain, gwen)
    for proof, code in (
        ({"fact": theirs}, "unknown_fact"),
        ({"fact": "invented"}, "unknown_fact"),
        ({"fact": gwen.last("Move")["id"]}, "no_match"),
        ({"fact": own, "hide": ["agent"]}, "no_match"),
    ):
        assert gwen.refused("turn_in", quest=quest, **proof) == code
    gwen.do("turn_in", quest=quest, fact=own, hide=["room"])
    assert town.masks(own) == {"Gwen": [], "Captain": ["room"]}


def test_a_deed_is_the_receivers_own_and_later_than_the_offer(town, pair):
    captain, gwen = pair
    earlier = drop(gwen)
    quest = assign(captain, gwen, DEED)
    assert gwen.refused("turn_in", quest=quest, fact=earlier) == "no_match"
    assert gwen.refused("turn_in", quest=quest, fact=drop(town.ann)) == "no_match"
    gwen.do("turn_in", quest=quest, fact=drop(gwen))


def test_one_fact_proves_one_quest_per_receiver(town, pair):
    captain, gwen = pair
    captain.talk(town.gus)
    fact = drop(town.ann)
    gwen.do("turn_in", quest=assign(captain, gwen), fact=fact)
    assert gwen.refused("turn_in", quest=assign(captain, gwen), fact=fact) == "no_match"
    town.gus.do("turn_in", quest=assign(captain, town.gus), fact=fact)


def test_a_goal_can_allow_and_exclude_values(town, pair):
    captain, gwen = pair
    sets = {"one_of": {"agent": [town.ann, town.bob]}, "none_of": {"agent": [town.bob]}}
    quest = assign(captain, gwen, {"proof": "news", "patterns": [sets]})
    for player in (town.bob, town.cal):
        assert gwen.refused("turn_in", quest=quest, fact=drop(player)) == "no_match"
    gwen.do("turn_in", quest=quest, fact=drop(town.ann))


def test_an_item_as_proof_is_handed_over(town):
    ann, captain, apple = town.ann, town.captain, town.item("apple")
    ann.do("pickup", item=apple)
    captain.talk(ann)
    quest = assign(captain, ann, {"proof": "item", "item": apple}, reward={"gold": 5})
    assert ann.refused("turn_in", quest=quest, item=town.item("book")) == "no_match"
    assert ann.refused("turn_in", quest=quest, fact=ann.last("Pickup")["id"]) == "no_match"
    ann.do("turn_in", quest=quest, item=apple)
    assert (captain.carries, ann.view["gold"]) == (["apple", "medal"], 15)


def test_a_deadline_passes_while_the_receiver_is_away(town, pair):
    captain, gwen = pair
    quest = assign(captain, gwen)
    gwen.hang_up()
    town.wait(901)
    gwen.join()
    assert (ending(gwen, quest), len(gwen.knows("FailQuest"))) == (("failed", "expired"), 1)


def test_only_a_leader_grants_rank_in_its_own_faction_and_short_of_its_own(town):
    assert town.sly.refused("promote", target=town.tess, ranks=1) == "not_allowed"
    assert town.captain.refused("promote", target=town.tess, ranks=1) == "not_allowed"
    assert town.boss.refused("promote", target=town.tess, ranks=-1) == "bad_request"
    town.captain.talk(town.tess)
    terms = {"target": town.tess, "title": "Go", "goal": NEWS, "reward": {"rank": 1}}
    assert town.captain.refused("offer_quest", **terms) == "not_allowed"
    town.boss.do("promote", target=town.tess, ranks=5000)
    assert town.tess.view["rank"] == town.ann.last("Promote")["terms"]["quantity"] == 999


def test_a_look_alike_counts_wherever_a_goal_or_a_pattern_names_an_item(town):
    ann, bob, cal, first = town.ann, town.bob, town.cal, town.item("apple")
    cal.do("pickup", item=first)
    cal.do("dispose", item=first)
    town.wait(31)
    [twin] = [item["id"] for item in bob.view["room"]["items"] if item["name"] == "apple"]
    ann.talk(bob, cal)
    gave = {"predicates": ["Gave"], "terms": {"target": cal.id, "item": first}}
    returned = assign(ann, bob, {"proof": "deed", "patterns": [gave]})
    traced = assign(ann, bob, {"proof": "news", "patterns": [{"involving": [first], "since": 30}]})
    bob.do("pickup", item=twin)
    ann.talk(bob)
    bob.do("give", target=cal, item=town.item("hat"))
    assert bob.refused("turn_in", quest=returned, fact=bob.last("Gave")["id"]) == "no_match"
    bob.do("give", target=cal, item=twin)
    for quest in (returned, traced):
        [option] = bob.options("turn_in", subject=quest)
        assert option["action"]["fact"]
        bob.do(**option["action"])


def test_a_query_does_not_reveal_the_sort_of_an_item_never_heard_of(town):
    first = town.item("apple")
    town.cal.do("pickup", item=first)
    town.cal.go("lane")
    town.wait(31)
    late = town.newcomer("Late")
    late.go("square")
    query = {"pattern": {"predicates": ["LocatedIn"], "involving": [first]}}
    assert late.ask("facts", **query)["facts"] == []
    late.go("lane")
    town.cal.do("drop", item=first)
    assert len(late.ask("facts", **query)["facts"]) == 2
