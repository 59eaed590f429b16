"""Items and gold changing hands, and the economy's sources and sinks."""

import pytest


def floor(player):
    return sorted((item["name"], item["quantity"]) for item in player.view["room"]["items"])


def test_picking_up_and_dropping_are_seen_by_the_room(town, everybody):
    ann, apple = town.ann, town.item("apple")
    town.cal.go("lane")
    ann.talk(town.bob)
    ann.do("pickup", item=apple)
    assert (ann.carries, ann.view["conversation"]) == (["apple", "book", "ring"], None)
    assert town.bob.refused("pickup", item=apple) == "not_here"
    ann.do("drop", item=apple)
    assert floor(town.bob) == [("apple", 1), ("dagger", 1)]
    for predicate in ("Pickup", "Drop", "LocatedIn"):
        assert ann.last(predicate)["terms"]["item"] == apple
        assert town.learners(ann.last(predicate)["id"]) == everybody - {"Cal"}


def test_a_pile_of_gold_is_picked_up_once_however_it_is_listed(town):
    town.ann.do("drop", gold=7)
    pile = town.item("gold")
    assert ("gold", 7) in floor(town.bob)
    assert town.bob.refused("pickup", item=[pile] * 3) == "bad_request"
    town.bob.do("pickup", item=pile)
    assert town.bob.refused("pickup", item=pile) == "not_here"
    assert (town.ann.view["gold"], town.bob.view["gold"], town.bob.carries) == (3, 17, ["hat"])
    assert town.cal.last("Pickup")["terms"]["quantity"] == 7


def test_what_cannot_be_dropped(found):
    town = found(floor_piles=1)
    assert town.ann.refused("drop", item=town.item("hat")) == "not_carried"
    assert town.ann.refused("drop", gold=11) == "not_enough_gold"
    assert town.ann.refused("drop") == "bad_request"
    assert town.ann.refused("drop", gold=1, item=town.item("book")) == "bad_request"
    town.ann.do("drop", gold=1)
    assert town.ann.refused("drop", gold=1) == "floor_full"


@pytest.mark.parametrize("gold", [-5, 0, 1.5, "3", True, None, 10**12])
def test_an_amount_is_a_positive_whole_number(town, gold):
    town.ann.talk(town.bob)
    assert town.ann.refused("pay", target=town.bob, gold=gold) == "bad_request"
    assert town.ann.refused("drop", gold=gold) == "bad_request"


def test_a_payment_is_known_to_its_two_parties_alone(town):
    ann, bob = town.ann, town.bob
    assert ann.refused("pay", target=bob, gold=1) == "not_talking"
    ann.talk(bob, town.cal)
    assert ann.refused("pay", target=ann, gold=1) == "not_yourself"
    assert ann.refused("pay", target=bob, gold=11) == "not_enough_gold"
    ann.do("pay", target=bob, gold=4)
    assert (ann.view["gold"], bob.view["gold"]) == (6, 14)
    assert town.learners(ann.last("Pay")["id"]) == {"Ann", "Bob"}


def test_a_gift_is_seen_by_the_room_and_a_showing_by_the_conversation(town, everybody):
    ann, bob, book = town.ann, town.bob, town.item("book")
    assert ann.refused("give", target=bob, item=book) == "not_talking"
    assert ann.refused("show", item=book) == "not_talking"
    ann.talk(bob, town.cal)
    ann.do("show", item=book)
    ann.do("give", target=bob, item=book)
    assert town.learners(ann.last("ShowPossession")["id"]) == {"Ann", "Bob", "Cal"}
    assert town.learners(ann.last("Gave")["id"]) == everybody
    assert bob.carries == ["book", "hat"]
    assert ann.refused("show", item=book) == "not_carried"


def test_a_fence_is_paid_and_an_incinerator_is_not(town, everybody):
    town.cal.go("lane")
    town.cal.do("pickup", item=town.item("gem"))
    town.cal.go("square")
    town.cal.do("dispose", item=town.item("gem"))
    town.gwen.do("pickup", item=town.item("dagger"))
    town.gwen.do("dispose", item=town.item("dagger"))
    assert (town.cal.view["gold"], town.gwen.view["gold"]) == (50, 10)
    assert town.cal.carries == town.gwen.carries == []
    assert town.learners(town.ann.last("Dispose")["id"]) == everybody
    assert town.ann.refused("dispose", item=town.item("book")) == "not_allowed"


def test_a_spot_is_restocked_up_to_its_copies_and_again_when_one_is_gone(town):
    def apples():
        return [item["id"] for item in town.cal.view["room"]["items"] if item["name"] == "apple"]

    town.cal.do("pickup", item=apples()[0])
    town.wait(29)
    assert apples() == []
    town.wait(2)
    assert town.ann.last("LocatedIn")["terms"]["time"] == 30
    town.cal.do("pickup", item=apples()[0])
    town.wait(100)
    assert apples() == []
    town.cal.do("dispose", item=town.item("apple"))
    town.wait(31)
    assert len(apples()) == 1


def test_an_item_that_is_put_back_is_not_restocked(town):
    town.ann.do("pickup", item=town.item("apple"))
    town.ann.do("drop", item=town.item("apple"))
    town.wait(100)
    assert floor(town.ann) == [("apple", 1), ("dagger", 1)]


def test_only_a_leader_draws_a_stipend_and_only_up_to_its_level(town):
    town.boss.talk(town.tess)
    town.boss.do("pay", target=town.tess, gold=100)
    town.tess.do("pay", target=town.boss, gold=30)
    town.wait(59)
    assert town.boss.view["gold"] == 430
    town.wait(600)
    assert (town.boss.view["gold"], town.tess.view["gold"]) == (500, 80)
