"""How a quest moves from stage to stage, and which stages are refused."""

import pytest

from overheard_client.plans import branch, do, have, learn, pattern, stage
from overheard_server.world import size_limits
from overheard_server.world.rules import stages
from tests.world.town import wire

DROP, PICK_UP, THEFT = do("Drop"), do("Pickup"), learn("Steal")
FIND_THIEF = stage("Who?", branch("Ask", THEFT, finds={"thief": "agent", "theft": "id"}))
PAY_THIEF = stage("", branch("Pay {$thief}", do("Pay", target="$thief")))


def one(goal, twists=(), **options):
    return stage("", branch("Go", goal, **options), twists=twists)


def offer(giver, receiver, *plan, **terms):
    return giver.do("offer_quest", target=receiver, title="A story", stages=plan, **terms)["quest"]


def assign(giver, receiver, *plan, **terms):
    if not giver.view["conversation"]:
        giver.talk(receiver)
    quest = offer(giver, receiver, *plan, **terms)
    receiver.do("accept_quest", quest=quest)
    return quest


def course(player, quest):
    return [it["status"] for it in player.quest(quest)["stages"]]


def ending(player, quest):
    return player.quest(quest)["status"], player.quest(quest)["end_reason"]


def drop(player):
    player.do("drop", gold=1)
    return player.last("Drop")["id"]


def steal(town, thief="tess"):
    getattr(town, thief).do("steal", target=town.bob)
    return getattr(town, thief).last("Steal")["id"]


def tell_story(town, listener, **terms):
    """Cal makes up a theft by Tess, and tells it."""
    story = {"agent": town.tess, "target": town.bob, **terms}
    fact = town.cal.do("invent", predicate="Steal", terms=story)["fact"]
    if not town.cal.view["conversation"]:
        listener.talk(town.cal)
    town.cal.do("tell", fact=fact)
    return fact


def test_a_found_name_fills_in_later_goals_and_words_for_the_receiver_alone(town):
    captain, gwen = town.captain, town.gwen
    found = branch("Ask", THEFT, finds={"thief": "agent"}, outcome="It was {$thief}.")
    quest = assign(captain, gwen, stage("Who?", found), PAY_THIEF, reward={"gold": 5})
    plan = captain.quest(quest)
    assert gwen.refused("turn_in", quest=quest, fact=drop(gwen)) == "no_match"
    theft = steal(town)
    first, second = gwen.quest(quest)["stages"]
    assert (first["outcome"], first["fact"], first["taken"]) == ("It was Tess.", theft, 0)
    assert (second["status"], second["branches"][0]["task"]) == ("open", "Pay Tess")
    assert gwen.quest(quest)["goal"]["patterns"][0]["terms"]["target"] == town.tess.id
    gwen.talk(town.tess)
    gwen.do("pay", target=town.tess, gold=1)
    assert course(gwen, quest) == ["met", "met"] and captain.quest(quest) == plan
    assert [(it["status"], it["text"]) for it in plan["stages"]] == [("planned", "")] * 2
    (option,) = gwen.options("turn_in", subject=quest)
    gwen.do(**option["action"])
    assert ending(captain, quest) == ("completed", "proved") and gwen.view["gold"] == 13
    assert captain.quest(quest)["stages"] == plan["stages"] and not town.world.timers.get(quest)


def test_a_masked_term_finds_no_name_until_it_is_told(town):
    quest = assign(town.captain, town.gwen, FIND_THIEF, PAY_THIEF)
    theft = steal(town, "sly")
    assert course(town.gwen, quest) == ["open"]
    town.gwen.talk(town.sly)
    town.sly.do("tell", fact=theft)
    assert course(town.gwen, quest) == ["met", "open"]


def test_news_and_items_already_held_count_at_once_and_earlier_deeds_never(town):
    ann, bob = town.ann, town.bob
    steal(town), drop(ann)
    bob.talk(ann)
    ann.do("show", item=town.item("ring"))
    quest = assign(bob, ann, FIND_THIEF, one(have(town.item("ring"))), one(DROP), one(DROP))
    assert course(ann, quest) == ["met", "met", "open"] and "ring" in ann.carries
    drop(bob)
    assert course(ann, quest) == ["met", "met", "open"]


def test_fresh_news_is_of_a_time_after_its_stage_opened(town):
    fresh = one(learn("Drop"), fresh=True)
    drop(town.cal)
    quest = assign(town.ann, town.bob, fresh, fresh)
    town.wait(1)
    assert course(town.bob, quest) == ["open"]
    first = drop(town.cal)
    assert town.bob.refused("turn_in", quest=quest, fact=first) == "no_match"
    town.wait(1)
    town.bob.do("turn_in", quest=quest, fact=drop(town.cal))


def test_a_look_alike_that_comes_to_hand_meets_a_stage(town):
    quest = assign(town.ann, town.bob, one(have(town.item("apple"))), one(DROP))
    town.cal.do("pickup", item=town.item("apple"))
    town.wait(31)
    (other,) = (it["id"] for it in town.bob.view["room"]["items"] if it["name"] == "apple")
    assert course(town.bob, quest) == ["open"]
    town.bob.do("pickup", item=other)
    assert course(town.bob, quest) == ["met", "open"]


@pytest.mark.parametrize("lies", [False, True])
def test_one_deed_does_not_meet_two_stages(found, lies):
    town = found(lies=lies)
    quest = assign(town.ann, town.bob, one(DROP), one(DROP))
    assert town.bob.refused("turn_in", quest=quest, fact=drop(town.bob)) == "no_match"
    assert not town.bob.options("turn_in", subject=quest)
    town.bob.do("turn_in", quest=quest, fact=drop(town.bob))


@pytest.fixture
def choice(town):
    """Drop gold for 2, hand in the ring for the whole 10 and a rank, or pick up and walk away."""
    branches = [
        branch("Drop", DROP, reward={"gold": 2, "rank": 0}),
        branch("Bring", have(town.item("medal"))),
        branch("Keep", PICK_UP, walks_away=True),
    ]
    terms = {"reward": {"gold": 10, "rank": 1}, "supplies": [town.item("medal")]}
    return assign(town.captain, town.gwen, stage("Choose", *branches), **terms)


def test_a_deed_takes_its_branch_for_good_and_the_rest_of_the_escrow_goes_back(town, choice):
    gwen, deed = town.gwen, drop(town.gwen)
    assert gwen.quest(choice)["reward"]["gold"] == 2
    assert town.captain.quest(choice)["reward"]["gold"] == 10
    gwen.do("pickup", item=town.item("apple"))
    gwen.talk(town.captain)
    assert gwen.refused("turn_in", quest=choice, item=town.item("medal")) == "no_match"
    gwen.do("turn_in", quest=choice, fact=deed)
    assert (gwen.view["gold"], gwen.view["rank"], town.captain.view["gold"]) == (11, 0, 498)


def test_an_item_that_ends_a_quest_makes_no_choice_until_it_is_turned_in(town, choice):
    assert course(town.gwen, choice) == ["open"]
    (option,) = town.gwen.options("turn_in", subject=choice)
    town.gwen.do(**option["action"])
    assert town.gwen.quest(choice)["stages"][0]["taken"] == 1
    assert (town.gwen.view["gold"], town.gwen.view["rank"]) == (20, 1)


def test_walking_away_ends_the_quest_unpaid_with_no_fact(town, choice):
    town.gwen.go("lane")
    town.gwen.do("pickup", item=town.item("gem"))
    for party in (town.gwen, town.captain):
        assert ending(party, choice) == ("completed", "walked_away")
        assert not party.knows("CompleteQuest", "FailQuest", "Pay")
    assert (town.gwen.view["gold"], town.captain.view["gold"]) == (10, 500)
    assert not [timer for timer in town.world.timers if choice in timer]


def test_the_escrow_covers_the_best_paid_branch(town):
    ann, bob, rich = town.ann, town.bob, one(DROP, reward={"gold": 8, "rank": 0})
    quest = assign(ann, bob, rich, one(DROP), reward={"gold": 1})
    assert ann.view["gold"] == 2
    assert ann.refused("offer_quest", target=bob, title="Go", stages=[rich]) == "not_enough_gold"
    drop(bob)
    bob.do("turn_in", quest=quest, fact=drop(bob))
    assert (ann.view["gold"], bob.view["gold"]) == (2, 16)


def test_a_twist_finds_names_and_leads_on_or_fails_the_quest(town):
    captain, gwen = town.captain, town.gwen
    robbed = {"when": pattern("Steal"), "finds": {"thief": "agent"}, "next": 1, "text": "{$thief}!"}
    last = {**PAY_THIEF, "twists": [{"when": pattern("Drop", agent="$thief"), "text": "Gone."}]}
    quest = assign(captain, gwen, one(DROP, [robbed], next=None), last, reward={"gold": 5})
    theft = steal(town)
    first = gwen.quest(quest)["stages"][0]
    assert (first["status"], first["outcome"], first["fact"]) == ("turned", "Tess!", theft)
    drop(town.ann)
    assert course(gwen, quest) == ["turned", "open"]
    drop(town.tess)
    assert ending(gwen, quest) == ending(captain, quest) == ("failed", "overtaken")
    assert town.learners(gwen.last("FailQuest")["id"]) == {"Captain", "Gwen"}
    assert captain.view["gold"] == 500


def test_one_fact_brings_one_twist_and_a_branch_comes_before_a_twist(town):
    again = {"when": pattern("Drop"), "text": "Again.", "next": 0}
    quest = assign(town.ann, town.bob, one(DROP, [again]))
    drop(town.cal)
    assert course(town.bob, quest) == ["turned", "open"]
    drop(town.bob)
    assert course(town.bob, quest) == ["turned", "met"]


def test_twists_stop_leading_back_and_the_one_that_is_left_keeps_its_own_time(town):
    twists = [{"after": 1, "text": "Again.", "next": 0}, {"after": 50, "text": "Too late."}]
    quest = assign(town.captain, town.gwen, one(DROP, twists))
    town.wait(57)
    assert course(town.gwen, quest) == ["turned"] * 8 + ["open"]
    town.wait(2)
    assert ending(town.gwen, quest) == ("failed", "overtaken")


def test_a_long_story_stops_going_round(town):
    plan = [one(learn("Converse"))] * 23 + [one(DROP, [{"after": 1, "text": "Again.", "next": 0}])]
    quest = assign(town.captain, town.gwen, *plan)
    town.wait(20)
    assert len(course(town.gwen, quest)) == 48


def test_a_players_stages_that_open_together_search_less_and_less(town):
    for giver, receiver in ((town.captain, town.gwen), (town.ann, town.bob)):
        quest = assign(giver, receiver, *[one(learn("Converse"))] * 20)
        assert (len(course(receiver, quest)) == 20) == (giver is town.captain)


def test_time_runs_out_only_once_the_proof_is_not_in_hand(town):
    gwen, apple = town.gwen, town.item("apple")
    quest = assign(town.captain, gwen, one(have(apple), [{"after": 10, "text": "Too late."}]))
    gwen.do("pickup", item=apple)
    town.wait(25)
    gwen.do("drop", item=apple)
    town.wait(14)
    assert course(gwen, quest) == ["open"]
    town.wait(2)
    assert ending(gwen, quest) == ("failed", "overtaken")


def test_a_withdrawal_says_why_and_leaves_the_stage_unfinished(town):
    quest = assign(town.ann, town.bob, one(DROP, [{"after": 5, "text": "Again.", "next": 0}]))
    town.ann.do("withdraw_quest", quest=quest, text=f"Ask {{{town.cal.id}}}.")
    town.wait(10), drop(town.bob)
    assert course(town.bob, quest) == ["unfinished"]
    assert town.bob.quest(quest)["parting"] == "Ask Cal."


def test_the_menu_offers_a_fact_that_an_earlier_stage_found_however_old(town, monkeypatch):
    quest = assign(town.ann, town.gwen, FIND_THIEF, one(DROP), one(learn("$theft")))
    theft = steal(town)
    drop(town.gwen)
    monkeypatch.setattr("overheard_server.world.views.journal_pages.SCAN", 1)
    assert [it["action"]["fact"] for it in town.gwen.options("turn_in", subject=quest)] == [theft]


def test_the_menu_offers_a_leaders_last_news_however_old(town, monkeypatch):
    quest = assign(town.captain, town.gwen, FIND_THIEF, one(learn("Drop", agent="$thief")))
    steal(town)
    news = drop(town.tess)
    drop(town.ann)
    monkeypatch.setattr("overheard_server.world.views.journal_pages.SCAN", 1)
    assert [it["action"]["fact"] for it in town.gwen.options("turn_in", subject=quest)] == [news]


def test_in_a_throng_a_players_quest_waits_for_its_receiver_to_act(town, monkeypatch):
    monkeypatch.setattr(size_limits, "STAGE_WITNESSES", 5)
    leaders, players = (
        assign(giver, receiver, FIND_THIEF, one(DROP), one(DROP))
        for giver, receiver in ((town.captain, town.gwen), (town.ann, town.cal))
    )
    steal(town)
    assert (course(town.gwen, leaders), course(town.cal, players)) == (["met", "open"], ["open"])
    town.cal.do("emote", emote="nod")
    drop(town.cal)
    assert course(town.cal, players) == ["met", "met", "open"]


def test_a_fault_in_judging_leaves_the_deed_standing(town, monkeypatch, caplog):
    quest = assign(town.ann, town.bob, one(DROP), one(DROP))
    monkeypatch.setattr(stages, "_take", lambda *given: 1 / 0)
    assert drop(town.bob) and course(town.bob, quest) == ["open"]
    assert "A quest's stage crashed" in caplog.text


# Lies


def test_a_doubted_name_brings_its_twist_once(found):
    town = found(lies=True)
    gwen, doubt = town.gwen, {"doubted": "thief", "text": "Not {$thief}?", "next": 1}
    quest = assign(town.captain, gwen, FIND_THIEF, {**PAY_THIEF, "twists": [doubt]})
    story = tell_story(town, gwen)
    town.cal.do("tell", fact=story, alter={"agent": town.bob, "target": town.tess})
    assert course(gwen, quest) == ["met", "open"]
    gwen.do("believe", fact=story, account=1)
    assert course(gwen, quest) == ["met", "turned", "open"]
    assert gwen.quest(quest)["stages"][1]["outcome"] == "Not Tess?"


def test_a_doubt_can_lead_back_to_finding_the_name(found):
    town = found(lies=True)
    gwen, doubt = town.gwen, {"doubted": "thief", "text": "Or not.", "next": 0}
    quest = assign(town.captain, gwen, FIND_THIEF, {**PAY_THIEF, "twists": [doubt]})
    story = tell_story(town, gwen)
    gwen.do("believe", fact=story, doubt="event")
    assert course(gwen, quest) == ["met", "turned", "open"]
    tell_story(town, gwen, agent=town.sly)
    assert gwen.quest(quest)["stages"][-1]["branches"][0]["task"] == "Pay Sly"


def test_its_own_invention_takes_a_branch_and_a_story_about_it_does_not(found):
    town = found(lies=True)
    quest = assign(town.ann, town.gwen, one(do("Steal")), one(DROP))
    tell_story(town, town.gwen, agent=town.gwen)
    assert course(town.gwen, quest) == ["open"]
    town.gwen.do("invent", predicate="Steal", terms={"agent": town.gwen})
    assert course(town.gwen, quest) == ["met", "open"]


@pytest.mark.parametrize("is_found", [False, True])
def test_only_a_target_that_the_leader_named_loses_its_respite(found, is_found):
    town = found(lies=True)
    bob, tess = town.bob, town.tess
    assert town.sly.do("assault", target=bob)["succeeded"]
    assault = do("Assault", target="$thief" if is_found else bob.id)
    assign(town.boss, tess, FIND_THIEF, one(assault))
    tess.do("invent", predicate="Steal", terms={"agent": bob})
    assert tess.do("assault", target=bob)["succeeded"] != is_found


@pytest.mark.parametrize("is_found", [False, True])
def test_a_loan_is_extended_for_an_item_that_the_leader_named_in_any_stage(found, is_found):
    town = found(loan_seconds=20)
    gwen, dagger = town.gwen, town.item("dagger")
    gwen.do("pickup", item=dagger)
    finding = one(learn("Pickup"), finds={"loot": "item"})
    plan = [finding, one(have("$loot"))] if is_found else [one(THEFT), one(have(dagger))]
    assign(town.captain, gwen, *plan)
    town.wait(30)
    assert ("dagger" in gwen.carries) != is_found


# Refusals and limits

LATER = {"after": 5, "text": "Later.", "next": 0}
BAD_PLANS = {
    "cannot be empty": [],
    "at most 24": [one(DROP)] * 25,
    "at most 4": [stage("", *[branch("Go", DROP)] * 5)],
    "at most 6": [one(DROP, [LATER] * 7)],
    "at most 500": [one(DROP, means="a" * 501)],
    "control characters": [one(DROP, outcome="two\nlines")],
    "leads to a later stage": [one(DROP), one(DROP, next=1)],
    "a later stage": [one(DROP, next=1)],
    "In a choice": [stage("", branch("Go", DROP), branch("Go", THEFT)), one(DROP)],
    "same name": [stage("", *[branch("Go", DROP, name="go")] * 2)],
    "walks away is a deed": [one(THEFT, walks_away=True)],
    "no next stage": [one(DROP, walks_away=True), one(DROP)],
    "no reward": [one(DROP, walks_away=True, reward={"gold": 0, "rank": 0})],
    "one of when": [one(DROP, [{"text": "What?"}])],
    "after and doubted": [one(DROP, [{**LATER, "when": {}}])],
    "one of the stages": [one(DROP, [{**LATER, "next": 1}])],
    "never be reached": [one(DROP, next=None), one(DROP)],
    "Only a pattern finds": [one(DROP, [{**LATER, "finds": {"who": "agent"}}])],
    "'time' gives no": [one(DROP, finds={"then": "time"})],
    "'target' gives no": [one(DROP, finds={"whom": "target"})],
    "of two kinds": [one(DROP, finds={"it": "item"}), one(DROP, finds={"it": "room"})],
    "$thief is not always": [PAY_THIEF],
    "is not always found": [{**FIND_THIEF, "twists": [{**LATER, "next": 1}]}, PAY_THIEF],
    "$who is not": [one(DROP, means="{$who}", finds={"who": "agent"})],
    "$whom is not": [one(DROP, [{"doubted": "whom", "text": "No."}])],
    "cannot name a fact": [FIND_THIEF, one(DROP, means="{$theft}")],
    "never heard of that item": [FIND_THIEF, one(have("$thief"))],
    "never heard of that agent": [FIND_THIEF, one(do("Pay", target="$theft"))],
    "told with it": [one(DROP, [{"when": {"fact": "fElsewhere"}, "text": "No."}])],
    "among the quest's own": [stage("", branch("Go", DROP), leads=["fElsewhere"])],
    "cannot be fresh": [one({"proof": "item", "item": "iAny"}, fresh=True)],
    "no predicate": [one(do("Fly"))],
    "else patterns": [one({"proof": "news"})],
}


def test_a_plan_that_cannot_be_judged_is_refused_with_its_reason(town):
    captain, terms = town.captain, {"target": town.gwen, "title": "Go"}
    captain.talk(town.gwen)
    for complaint, plan in BAD_PLANS.items():
        code = "unknown_reference" if "never heard" in complaint else "bad_request"
        assert captain.refused("offer_quest", stages=plan, **terms) == code, complaint
        assert complaint in captain.attempt("offer_quest", stages=plan, **terms)["message"]
    for both in ({}, {"goal": DROP, "stages": [one(DROP)]}):
        assert captain.refused("offer_quest", **terms, **both) == "bad_request"


def test_only_a_leader_pays_rank_or_ends_a_quest_from_afar(town):
    town.ann.talk(town.bob)
    for plan in (
        one(DROP, reward={"gold": 0, "rank": 1}),
        one(DROP, walks_away=True),
        one(DROP, [{"when": {}, "text": "Over."}]),
    ):
        refusal = town.ann.refused("offer_quest", target=town.bob, title="Go", stages=[plan])
        assert refusal == "not_allowed"


def test_stages_are_limited_in_size_and_pace_and_number(town):
    ann, bob, captain = town.ann, town.bob, town.captain
    ann.talk(bob, captain, town.cal)

    def refusal(giver, *plan):
        return giver.refused("offer_quest", target=bob, title="Go", stages=plan)

    def wide(values):
        return one({"proof": "news", "patterns": [{"none_of": {"time": [1000] * values}}] * 2})

    wordy = stage("a" * 500, branch("b" * 500, DROP, means="c" * 500))
    assert refusal(ann, wide(100)) == refusal(captain, wide(400)) == "too_large"
    assert refusal(ann, *[wordy] * 13) == "too_large"
    assign(ann, bob, wordy)
    assert refusal(ann, wordy) == "cooling_down"
    assign(ann, bob, one(DROP)), assign(ann, bob, one(DROP))
    assert bob.refused("accept_quest", quest=offer(town.cal, bob, one(DROP))) == "too_many"
    assign(captain, bob, wide(100), *[wordy] * 13)


def test_nothing_that_a_giver_typed_is_in_the_log_and_an_erased_story_goes_on(town):
    words = dict.fromkeys(["name", "means", "outcome"], "typed")
    first = branch("typed", THEFT, finds={"typed": "agent"}, **words)
    plan = stage("typed", first, kind="typed", twists=[{**LATER, "text": "typed"}])
    logged = []
    town.host.on_step = lambda step: logged.append(step.changes)
    quest = assign(town.ann, town.gwen, plan, one(DROP, means="{$typed}"))
    town.world.personal.texts.clear()
    steal(town)
    town.ann.do("withdraw_quest", quest=quest, text="typed")
    assert "StageOpened" in repr(logged) and "typed" not in repr(logged)
    first, second = wire(town.gwen.quest(quest))["stages"]
    assert first["outcome"] == second["text"] == "[erased]" and first["status"] == "met"
