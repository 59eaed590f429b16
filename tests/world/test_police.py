"""Arrest, confiscation and interrogation."""

from overheard_client.protocol.limits import EMBEDDING_DEPTH
from tests.world.scenario import small_town


def theft(town):
    town.tess.do("steal", target=town.bob)
    return town.tess.last("Steal")["id"]


def test_an_arrest_takes_illegal_and_stolen_goods_and_holds_the_culprit(found, everybody):
    town = found(small_town({"Tess": {"rank": 7}}, notice_practised=1))
    tess, gwen = town.tess, town.gwen
    town.ann.go("watch")
    tess.do("pickup", item=town.item("apple"))
    assert gwen.do("arrest", target=tess, fact=theft(town))["succeeded"]
    assert (tess.carries, gwen.carries) == (["apple"], ["hat", "poison"])
    assert (tess.view["room"]["name"], tess.view["rank"], tess.view["gold"]) == ("Watch", 2, 10)
    masks = town.masks(gwen.last("Arrest")["id"])
    assert masks == {n: [] if n in ("Gwen", "Tess") else ["fact"] for n in everybody - {"Ann"}}
    assert town.learners(gwen.last("Confiscate")["id"]) == {"Gwen", "Tess"}
    assert tess.refused("move", to=town.room("square")) == "held"
    assert tess.refused("assault", target=town.ann) == "held"
    town.wait(15)
    tess.go("square")


def test_an_arrest_needs_the_officers_own_evidence_against_that_person(town):
    town.gus.go("lane")
    crime, gwen = theft(town), town.gwen
    town.gus.go("square")
    assert town.gus.refused("arrest", target=town.tess, fact=crime) == "unknown_fact"
    assert gwen.refused("arrest", target=town.bob, fact=crime) == "no_evidence"
    town.tess.do("pickup", item=town.item("apple"))
    assert gwen.refused("arrest", target=town.tess, fact=gwen.last("Pickup")["id"]) == "no_evidence"
    for type, fields in (("arrest", {"fact": crime}), ("confiscate", {})):
        assert gwen.refused(type, target=town.boss, **fields) == "protected"
        assert gwen.refused(type, target=town.gus, **fields) == "protected"
        assert town.ann.refused(type, target=town.tess, **fields) == "not_allowed"


def test_a_crime_already_punished_fails_in_the_open(town, everybody):
    crime = theft(town)
    town.gwen.do("arrest", target=town.tess, fact=crime)
    town.wait(200)
    town.tess.go("square")
    assert town.tess.view["rank"] == 0
    assert town.gus.do("arrest", target=town.tess, fact=crime) == {"ok": True, "succeeded": False}
    assert town.learners(town.gus.last("TryArrest")["id"]) == everybody
    assert town.gus.refused("arrest", target=town.tess, fact=crime) == "cooling_down"


def test_an_assault_and_its_thefts_are_one_crime(town):
    gwen, tess = town.gwen, town.tess
    gwen.do("pickup", item=town.item("apple"))
    tess.do("assault", target=gwen)
    gwen.go("square")
    assert gwen.do("arrest", target=tess, fact=gwen.last("Assault")["id"])["succeeded"]
    town.wait(200)
    tess.go("square")
    assert not gwen.do("arrest", target=tess, fact=gwen.last("Steal")["id"])["succeeded"]


def test_citing_a_long_chain_of_hearsay_does_not_make_an_assault_unpunishable(town):
    gwen, tess = town.gwen, town.tess
    fact = town.secret(tess)
    tess.talk(town.sly)
    for _ in range(EMBEDDING_DEPTH):
        tess.do("tell", fact=fact)
        fact = tess.last("Tell")["id"]
    tess.do("assault", target=gwen, fact=fact)
    gwen.go("square")
    assert gwen.do("arrest", target=tess, fact=gwen.last("Assault")["id"])["succeeded"]


def test_handling_contraband_is_a_crime_but_handing_it_in_is_not(town):
    ann, gwen, gus, dagger = town.ann, town.gwen, town.gus, town.item("dagger")
    ann.do("pickup", item=dagger)
    gus.go("lane")
    ann.talk(gwen)
    ann.do("give", target=gwen, item=dagger)
    gave = gwen.last("Gave")["id"]
    assert gwen.refused("arrest", target=ann, fact=gave) == "no_evidence"
    gus.go("square")
    ann.talk(gus)
    ann.do("tell", fact=gave, hide=["target"])
    assert not gus.do("arrest", target=ann, fact=gave)["succeeded"]
    assert gwen.do("arrest", target=ann, fact=gwen.last("Pickup")["id"])["succeeded"]


def test_a_search_takes_only_what_is_illegal_or_stolen(town, everybody):
    theft(town)
    assert not town.gus.do("confiscate", target=town.ann)["succeeded"]
    assert town.learners(town.gus.last("TryConfiscate")["id"]) == everybody
    assert town.gus.refused("confiscate", target=town.tess) == "cooling_down"
    town.gwen.do("confiscate", target=town.tess, item=town.item("hat"))
    assert (town.gwen.carries, town.tess.carries) == (["hat"], ["poison"])
    assert town.learners(town.gwen.last("Confiscate")["id"]) == {"Gwen", "Tess"}
    town.gwen.talk(town.ann)
    town.gwen.do("give", target=town.ann, item=town.item("hat"))
    assert not town.captain.do("confiscate", target=town.ann)["succeeded"]


def test_an_item_is_stolen_goods_until_its_owner_has_it_back(town):
    theft(town)
    hat = town.item("hat")
    town.tess.do("drop", item=hat)
    town.bob.do("pickup", item=hat)
    assert not town.gus.do("confiscate", target=town.bob)["succeeded"]


def test_neither_a_trade_nor_a_quests_escrow_hides_contraband(town):
    tess, sly, dagger = town.tess, town.sly, town.item("dagger")
    tess.do("pickup", item=dagger)
    tess.talk(sly)
    goal, reward = {"proof": "news", "patterns": [{}]}, {"items": [dagger], "gold": 4}
    quest = tess.do("offer_quest", target=sly, title="Hold this", goal=goal, reward=reward)["quest"]
    tess.do("trade", target=sly)
    sly.do("trade", target=tess)
    tess.do("trade_offer", items=[town.item("poison")])
    town.gwen.do("confiscate", target=tess)
    assert (town.gwen.carries, tess.carries, tess.view["gold"]) == (["dagger", "poison"], [], 10)
    assert (sly.view["trade"], sly.quest(quest)["end_reason"]) == (None, "withdrawn")


def test_an_interrogation_holds_the_suspect_and_shows_their_pockets(town, everybody):
    gwen, tess = town.gwen, town.tess
    tess.talk(town.sly)
    assert town.ann.refused("interrogate", target=tess) == "not_allowed"
    gwen.do("interrogate", target=tess)
    assert (tess.view["conversation"]["officer"], town.sly.view["conversation"]) == (gwen.id, None)
    assert town.learners(gwen.last("Interrogate")["id"]) == everybody
    assert town.learners(gwen.last("ShowPossession")["id"]) == {"Gwen", "Tess"}
    for type, fields in (
        ("leave", {}),
        ("move", {"to": town.room("lane")}),
        ("pickup", {"item": town.item("apple")}),
        ("converse", {"target": town.sly}),
        ("steal", {"target": town.bob}),
    ):
        assert tess.refused(type, **fields) == "held"
    assert town.sly.refused("converse", target=tess) == "busy"
    assert town.gus.refused("interrogate", target=gwen) == "busy"
    gwen.do("leave")
    tess.go("lane")


def test_an_interrogation_times_out_and_cannot_be_chained(found, everybody):
    town = found(respite_seconds=10)
    town.gwen.do("interrogate", target=town.sly)
    town.wait(19)
    assert town.sly.refused("leave") == "held"
    town.wait(2)
    assert town.sly.view["conversation"] is None
    assert not town.gus.do("interrogate", target=town.sly)["succeeded"]
    assert town.learners(town.gus.last("TryInterrogate")["id"]) == everybody
    town.wait(10)
    assert town.gwen.do("interrogate", target=town.sly)["succeeded"]


def test_nobody_can_be_framed_with_a_gift(town):
    ann, bob, gwen, dagger = town.ann, town.bob, town.gwen, town.item("dagger")
    ann.do("pickup", item=dagger)
    ann.talk(bob)
    ann.do("give", target=bob, item=dagger)
    gave = gwen.last("Gave")["id"]
    assert gwen.refused("arrest", target=bob, fact=gave) == "no_evidence"
    assert gwen.do("arrest", target=ann, fact=gave)["succeeded"]


def test_nobody_can_hold_a_leader_for_questioning(town):
    for leader in (town.captain, town.boss):
        assert town.gwen.refused("interrogate", target=leader) == "protected"


def test_respite_covers_earlier_crimes_and_is_no_licence_for_new_ones(town):
    tess, gwen, gus = town.tess, town.gwen, town.gus
    earlier = theft(town)
    tess.do("drop", item=town.item("poison"))
    assert gwen.do("arrest", target=tess, fact=gwen.last("Drop")["id"])["succeeded"]
    town.wait(20)
    tess.go("square")
    assert not gus.do("arrest", target=tess, fact=earlier)["succeeded"]
    town.wait(15)
    tess.do("steal", target=town.ann)
    assert gus.do("arrest", target=tess, fact=gus.last("Steal")["id"])["succeeded"]


def order(giver, receiver, predicate, target):
    giver.talk(receiver)
    pattern = {"predicates": [predicate], "terms": {"target": target}}
    goal = {"proof": "deed", "patterns": [pattern]}
    quest = giver.do("offer_quest", target=receiver, title="Go", goal=goal)["quest"]
    receiver.do("accept_quest", quest=quest)
    return quest


def test_only_a_leaders_order_overrides_respite(town):
    bob, sly, vex = town.bob, town.sly, town.vex
    assert town.tess.do("assault", target=bob)["succeeded"]
    order(town.ann, sly, "Assault", bob)
    order(town.boss, sly, "Assault", town.cal)
    assert not sly.do("assault", target=bob)["succeeded"]
    order(town.boss, vex, "Assault", bob)
    assert vex.do("assault", target=bob)["succeeded"]
