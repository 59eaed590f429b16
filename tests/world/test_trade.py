"""Trades of items, gold and answers."""

import pytest

WHO_AND_WHERE = {"predicates": ["Drop"], "wanted": ["agent", "room"]}


def open_trade(first, second):
    first.do("trade", target=second)
    second.do("trade", target=first)


def agree(*players):
    for player in players:
        player.do("trade_ready", revision=player.view["trade"]["revision"])


@pytest.fixture
def traders(town):
    town.ann.talk(town.bob, town.cal)
    open_trade(town.ann, town.bob)
    return town.ann, town.bob


def test_everything_swaps_in_one_step_once_both_agree(town, traders, everybody):
    ann, bob = traders
    ann.do("trade_offer", items=[town.item("book"), town.item("ring")], gold=1)
    bob.do("trade_offer", items=[town.item("hat")], gold=6)
    assert town.learners(bob.last("ShowPossession")["id"]) == {"Ann", "Bob"}
    agree(ann)
    assert (ann.carries, ann.view["gold"]) == (["book", "ring"], 10)
    step = town.world.step
    agree(bob)
    assert town.world.step == step + 1
    assert (ann.carries, bob.carries) == (["hat"], ["book", "ring"])
    assert (ann.view["gold"], bob.view["gold"], ann.view["trade"]) == (15, 5, None)
    assert [town.learners(copy["id"]) for copy in ann.knows("Gave", "Pay")] == [everybody] * 5


@pytest.mark.parametrize("change", ["gold", "items", "answers", "price"])
def test_any_change_clears_both_ready_flags(town, traders, change):
    ann, bob = traders
    question = bob.do("ask", pattern={})["question"]
    answer = {"question": question, "fact": ann.last("Converse")["id"]}
    offer = {"gold": 5, "items": [town.item("book")], "answers": [answer]}
    ann.do("trade_offer", **offer)
    seen = bob.view["trade"]["revision"]
    agree(bob)
    if change == "price":
        ann.do("trade_request", gold=3)
    else:
        ann.do("trade_offer", **{part: offer[part] for part in offer if part != change})
    assert not ann.view["trade"]["theirs"]["ready"]
    assert bob.refused("trade_ready", revision=seen) == "trade_changed"
    agree(ann)
    assert bob.view["trade"] is not None


def test_agreement_can_be_taken_back(town, traders):
    ann, bob = traders
    agree(ann)
    ann.do("trade_ready", revision=0, ready=False)
    agree(bob)
    assert ann.view["trade"]["theirs"]["ready"]


def test_offered_goods_are_locked_until_the_trade_is_called_off(town, traders):
    ann, bob = traders
    book, goal = town.item("book"), {"proof": "news", "patterns": [{}]}
    ann.do("trade_offer", items=[book], gold=8)
    quest = {"target": town.cal, "title": "Go", "goal": goal}
    for type, fields in (
        ("drop", {"item": book}),
        ("drop", {"gold": 3}),
        ("give", {"target": town.cal, "item": book}),
        ("pay", {"target": town.cal, "gold": 3}),
        ("offer_quest", {**quest, "reward": {"gold": 3}}),
        ("offer_quest", {**quest, "supplies": [book]}),
    ):
        assert ann.refused(type, **fields) == "locked"
    assert not town.sly.do("steal", target=ann, item=town.item("apple"))["succeeded"]
    ann.do("pay", target=town.cal, gold=2)
    bob.do("trade_cancel")
    ann.do("drop", item=book)
    assert ann.refused("trade_cancel") == ann.refused("trade_offer") == "no_trade"


def test_nothing_is_offered_twice_or_without_having_it(town, traders):
    ann, _ = traders
    assert ann.refused("trade_offer", items=[town.item("book")] * 3) == "bad_request"
    assert ann.refused("trade_offer", items=[town.item("hat")]) == "not_carried"
    assert ann.refused("trade_offer", gold=11) == "not_enough_gold"
    assert ann.refused("trade_offer", gold=-1) == "bad_request"
    assert ann.refused("trade_request", items=[town.item("gem")]) == "unknown_reference"


def test_one_trade_at_a_time_and_a_third_party_is_not_told_of_it(town, traders):
    ann, _ = traders
    town.cal.do("trade", target=ann)
    assert town.cal.view["trade"] is None
    assert ann.refused("trade", target=town.cal) == "already_trading"
    assert town.gus.refused("trade", target=ann) == "not_talking"
    ann.do("decline", target=town.cal)
    assert town.cal.view["conversation"]["trade_invitations"] == []


def test_a_sold_answer_is_previewed_masked_and_not_overheard(town):
    ann, bob = town.ann, town.bob
    fact = town.secret(ann)
    ann.talk(bob, town.cal)
    question = bob.do("ask", pattern=WHO_AND_WHERE)["question"]
    open_trade(ann, bob)
    ann.do("trade_offer", answers=[{"question": question, "fact": fact, "hide": ["agent"]}])
    assert bob.view["trade"]["theirs"]["answers"] == [{"question": question, "fills": ["room"]}]
    assert fact not in str(bob.updates)
    agree(ann, bob)
    assert town.masks(fact) == {"Ann": [], "Bob": ["agent"]}
    assert town.cal.last("Tell")["masked"] == ["fact"]


def test_an_answer_must_answer_the_buyers_question(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(ann)
    ann.talk(bob, cal)
    mine, other = (player.do("ask", pattern=WHO_AND_WHERE)["question"] for player in (bob, cal))
    open_trade(ann, bob)
    answer = {"question": mine, "fact": fact}
    for answers, code in (
        ([{**answer, "question": other}], "unknown_question"),
        ([{**answer, "hide": ["agent", "room"]}], "no_match"),
        ([{**answer, "fact": "f"}], "unknown_fact"),
        ([answer, answer], "bad_request"),
    ):
        assert ann.refused("trade_offer", answers=answers) == code


def test_what_the_seller_learns_after_the_offer_is_not_thrown_in(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(cal)
    cal.talk(ann)
    cal.do("tell", fact=fact, hide=["agent"])
    ann.talk(bob)
    question = bob.do("ask", pattern=WHO_AND_WHERE)["question"]
    open_trade(ann, bob)
    ann.do("trade_offer", answers=[{"question": question, "fact": fact}])
    cal.do("thank", target=ann, fact=fact)
    agree(ann, bob)
    assert town.masks(fact) == {"Ann": [], "Bob": ["agent"], "Cal": []}


def test_an_answer_can_be_sold_a_term_at_a_time(town):
    ann, bob = town.ann, town.bob
    fact = town.secret(ann)
    ann.talk(bob)
    answer = {"question": bob.do("ask", pattern=WHO_AND_WHERE)["question"], "fact": fact}
    for hide in (["agent"], []):
        open_trade(ann, bob)
        ann.do("trade_offer", answers=[{**answer, "hide": hide}])
        agree(ann, bob)
    assert town.learners(fact) == {"Ann", "Bob"}


def test_answers_prices_add_up_and_bind_their_seller(town):
    ann, bob = town.ann, town.bob
    facts = [town.secret(ann), ann.last("Move")["id"]]
    ann.talk(bob)
    answers = [
        {"question": bob.do("ask", pattern={})["question"], "fact": fact, "price": price}
        for fact, price in zip(facts, (3, 4), strict=True)
    ]
    open_trade(ann, bob)
    ann.do("trade_request", gold=1)
    ann.do("trade_offer", answers=answers)
    asked = bob.view["trade"]["theirs"]
    assert ([it["price"] for it in asked["answers"]], asked["wants_gold"]) == ([3, 4], 8)
    bob.do("trade_offer", gold=6)
    agree(bob)
    revision = ann.view["trade"]["revision"]
    assert ann.refused("trade_ready", revision=revision) == "price_not_met"
    purse = ann.view["gold"]
    ann.do("trade_ready", revision=revision, accept_less=True)
    assert (ann.view["gold"], ann.view["trade"]) == (purse + 6, None)

    open_trade(ann, bob)
    ann.do("trade_offer", answers=answers[:1])
    bob.do("trade_offer", gold=3)
    agree(ann, bob)
    assert ann.view["gold"] == purse + 9


def test_a_request_binds_nobody(town, traders):
    ann, bob = traders
    ann.do("trade_offer", items=[town.item("book")])
    ann.do("trade_request", gold=9)
    agree(ann, bob)
    assert "book" in bob.carries


def test_a_sale_closes_its_question_for_the_two_traders_alone(town, traders):
    ann, bob = traders
    fact = ann.last("Converse")["id"]
    for asker, seller in (traders, traders[::-1]):
        question = asker.do("ask", pattern={})["question"]
        seller.do("trade_offer", answers=[{"question": question, "fact": fact}])
    agree(ann, bob)
    answered = [
        [question["answered"] for question in player.view["conversation"]["questions"]]
        for player in (ann, bob, town.cal)
    ]
    assert answered == [[[bob.id], [ann.id]], [[bob.id], [ann.id]], [[], []]]


def test_an_answer_is_delivered_though_its_question_has_made_way(town, traders):
    ann, bob = traders
    fact, question = ann.last("Converse")["id"], bob.do("ask", pattern={})["question"]
    ann.do("trade_offer", answers=[{"question": question, "fact": fact}])
    for _ in range(8):
        bob.do("ask", pattern={})
    agree(ann, bob)
    assert bob.last("Tell")["terms"]["fact"] == fact
