"""Arrests on somebody's word, false witness, and overturning."""

import pytest

from tests.world.scenario import small_town
from tests.world.test_lies import say


@pytest.fixture
def town(found):
    cast = {"Tess": {"rank": 7}}
    rules = {"lies": True, "police_cooldown": 0, "accuse_cooldown": 0}
    return found(small_town(cast, **rules), absent=("Boss", "Vex"))


@pytest.fixture
def theft(town):
    town.sly.do("steal", target=town.bob)
    return town.sly.last("Steal")["id"]


def frame(town, theft, victim):
    """Returns the arrest, after Gwen has come to believe that it was Sly."""
    gwen = town.gwen
    say(town.sly, gwen, theft, alter={"agent": victim})
    assert gwen.do("arrest", target=victim, fact=theft)["succeeded"]
    arrest = gwen.last("Arrest")["id"]
    assert gwen.refused("overturn", arrest=arrest) == "still_believed"
    assert gwen.options("overturn") == []
    say(town.cal, gwen, theft, alter={"agent": town.sly})
    gwen.do("believe", fact=theft, account=1)
    return arrest


def story_of(officer, suspect):
    return officer.do("invent", predicate="TrySteal", terms={"agent": suspect})["fact"]


def test_overturning_returns_rank_goods_and_liberty_once(town, theft):
    tess, gwen = town.tess, town.gwen
    arrest = frame(town, theft, tess)
    assert (tess.view["rank"], tess.carries) == (2, [])
    assert tess.refused("move", to=town.room("square")) == "held"
    assert town.gus.refused("overturn", arrest=arrest) == "unknown_arrest"
    assert town.cal.refused("overturn", arrest=arrest) == "not_allowed"
    (option,) = gwen.options("overturn", subject=tess)
    assert option["label"] == "Overturn the arrest of Tess"
    gwen.do(**option["action"])
    assert (tess.view["rank"], tess.carries) == (7, ["poison"])
    assert town.learners(gwen.last("Overturn")["id"]) == {"Gwen", "Tess"}
    assert tess.last("Overturn")["terms"]["said"] == tess.last("Arrest")["terms"]["said"]
    tess.go("square")
    assert gwen.refused("overturn", arrest=arrest) == "unknown_arrest"


def test_overturning_gives_back_only_the_ranks_that_were_lost(town):
    gwen, ann = town.gwen, town.ann
    gwen.do("arrest", target=ann, fact=story_of(gwen, ann))
    gwen.do("overturn", arrest=gwen.last("Arrest")["id"])
    assert ann.view["rank"] == 0


def test_overturning_launders_neither_the_goods_nor_the_crime(town):
    tess, gwen, gus, hat = town.tess, town.gwen, town.gus, town.item("hat")
    gwen.go("lane")
    tess.do("steal", target=town.bob)
    theft = tess.last("Steal")["id"]
    gwen.go("square")
    say(tess, gwen, theft)
    gwen.do("arrest", target=tess, fact=theft)
    say(town.cal, gwen, theft, "deny")
    gwen.do("believe", fact=theft, account=1)
    gwen.do("overturn", arrest=gwen.last("Arrest")["id"])
    assert (town.world.items[hat].place, town.world.items[hat].stolen_from) == (
        tess.id,
        town.bob.id,
    )
    tess.go("square")
    town.wait(300)
    say(gwen, gus, theft, account=0)
    assert gus.do("arrest", target=tess, fact=theft)["succeeded"]


def test_goods_that_the_officer_has_passed_on_stay_where_they_are(town, theft):
    gwen, poison = town.gwen, town.item("poison")
    arrest = frame(town, theft, town.tess)
    gwen.talk(town.captain)
    gwen.do("give", target=town.captain, item=poison)
    gwen.do("overturn", arrest=arrest)
    assert "poison" in town.captain.carries


def test_goods_on_offer_go_back_and_end_the_trade(town, theft):
    gwen, cal = town.gwen, town.cal
    arrest = frame(town, theft, town.tess)
    gwen.do("trade", target=cal)
    cal.do("trade", target=gwen)
    gwen.do("trade_offer", items=[town.item("poison")])
    gwen.do("overturn", arrest=arrest)
    assert town.tess.carries == ["poison"] and cal.view["trade"] is None


def test_only_the_latest_arrests_can_be_overturned(town, monkeypatch):
    monkeypatch.setattr("overheard_server.world.apply.ARRESTS_KEPT", 1)
    gwen = town.gwen
    for suspect in (town.ann, town.bob):
        gwen.do("arrest", target=suspect, fact=story_of(gwen, suspect))
    first, second = (copy["id"] for copy in gwen.knows("Arrest"))
    assert gwen.refused("overturn", arrest=first) == "unknown_arrest"
    gwen.do("overturn", arrest=second)


def test_no_story_cuts_a_respite_short_but_a_crime_before_the_officers_eyes_does(town):
    gwen, tess = town.gwen, town.tess
    assert gwen.do("arrest", target=tess, fact=story_of(gwen, tess))["succeeded"]
    town.wait(16)
    tess.go("square")
    assert not gwen.do("arrest", target=tess, fact=story_of(gwen, tess))["succeeded"]
    say(town.cal, gwen, hearsay := story_of(town.cal, tess))
    assert not gwen.do("arrest", target=tess, fact=hearsay)["succeeded"]
    tess.do("steal", target=town.bob)
    assert gwen.do("arrest", target=tess, fact=gwen.last("Steal")["id"])["succeeded"]


def test_deeds_said_to_be_at_one_time_are_one_crime(town):
    gwen, tess = town.gwen, town.tess
    tess.do("assault", target=town.bob)
    assert gwen.do("arrest", target=tess, fact=gwen.last("Assault")["id"])["succeeded"]
    town.wait(300)
    tess.go("square")
    say(town.bob, gwen, theft := town.bob.last("Steal")["id"])
    assert not gwen.do("arrest", target=tess, fact=theft)["succeeded"]


def test_false_witness_is_one_crime_however_often_it_was_told(town, theft):
    sly, gwen = town.sly, town.gwen
    say(sly, gwen, theft, alter={"agent": town.ann})
    sly.do("tell", fact=theft, alter={"agent": town.ann})
    first, second = (copy["id"] for copy in gwen.knows("Tell"))
    assert gwen.refused("arrest", target=sly, fact=first) == "no_evidence"
    assert gwen.options("arrest", subject=sly) == []
    say(town.cal, gwen, theft, alter={"agent": town.tess})
    gwen.do("believe", fact=theft, account=1)
    assert gwen.options("arrest", subject=sly)[0]["action"]["fact"] == second
    assert gwen.do("arrest", target=sly, fact=first)["succeeded"]
    town.wait(300)
    sly.go("square")
    assert gwen.options("arrest", subject=sly) == []
    assert not gwen.do("arrest", target=sly, fact=second)["succeeded"]


def test_an_accusation_is_evidence_for_an_officer_who_saw_otherwise(town, theft):
    sly, cal, gus = town.sly, town.cal, town.gus
    say(sly, cal, theft, alter={"target": town.ann})
    cal.do("accuse", target=sly, fact=theft)
    (option,) = gus.options("arrest", subject=sly)
    assert option["action"]["fact"] == gus.last("Accuse")["id"]
    assert gus.do(**option["action"])["succeeded"]


def test_a_denial_or_a_fib_about_something_lawful_is_not_false_witness(town, theft):
    sly, gwen = town.sly, town.gwen
    sly.do("pickup", item=town.item("apple"))
    pickup = sly.last("Pickup")["id"]
    for type, fact, how in (("deny", theft, {}), ("tell", pickup, {"alter": {"agent": gwen}})):
        say(sly, gwen, fact, type, **how)
        assert gwen.refused("arrest", target=sly, fact=gwen.last("Tell")["id"]) == "no_evidence"
    say(sly, gwen, pickup, alter={"item": town.item("dagger")})
    assert gwen.do("arrest", target=sly, fact=gwen.last("Tell")["id"])["succeeded"]


def test_a_menu_prefers_a_real_crime_to_the_officers_own_invention(town):
    gwen, tess = town.gwen, town.tess
    tess.do("steal", target=town.bob)
    story_of(gwen, tess)
    assert gwen.options("arrest", subject=tess)[0]["action"]["fact"] == gwen.last("Steal")["id"]
