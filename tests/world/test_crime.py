"""Theft and assault, and what each witness makes out."""

from tests.world.scenario import small_town


def test_a_novice_is_seen_stealing(town, everybody):
    town.cal.go("lane")
    assert town.tess.do("steal", target=town.bob)["succeeded"]
    assert (town.tess.carries, town.bob.carries) == (["hat", "poison"], [])
    assert town.learners(town.bob.last("Steal")["id"]) == everybody - {"Cal"}


def test_a_masked_thief_is_not_revealed_as_the_items_holder_or_by_any_other_road(town):
    bob, sly, hat = town.bob, town.sly, town.item("hat")
    sent = len(bob.updates)
    sly.do("steal", target=bob)
    theft = bob.last("Steal")
    assert (theft["masked"], theft["terms"]["item"]) == (["agent"], hat)
    page = bob.ask("facts", pattern={"involving": [hat]})
    assert sly.id not in str([bob.updates[sent:], page])
    assert bob.ask("facts", pattern={"terms": {"agent": sly.id}})["facts"] == []
    assert town.gwen.refused("arrest", target=sly, fact=theft["id"]) == "no_evidence"
    assert town.gwen.options("arrest") == []


def test_each_witness_has_a_mask_and_testimony_solves_the_crime(found):
    crowd = {f"Extra{number}": {} for number in range(20)}
    town = found(small_town(crowd, notice_practised=0.5, notice_item=0.5))
    town.gwen.go("lane")
    town.sly.do("steal", target=town.bob)
    theft = town.sly.last("Steal")["id"]
    masks = town.masks(theft)
    assert {tuple(mask) for mask in masks.values()} == {
        (),
        ("agent",),
        ("item",),
        ("agent", "item"),
    }
    assert "item" not in masks["Bob"]
    town.gwen.go("square")
    for missed, left in ((["agent"], ["agent"]), (["item"], [])):
        witness = town.players[next(name for name in masks if masks[name] == missed)]
        town.gwen.talk(witness)
        witness.do("tell", fact=theft)
        assert town.gwen.copy(theft).get("masked", []) == left
    assert town.gwen.do("arrest", target=town.sly, fact=theft)["succeeded"]


def test_the_same_seed_rolls_the_same_whatever_others_did(found):
    outcomes = []
    for noise in (0, 3):
        town = found(notice_practised=0.5, notice_item=0.5)
        for _ in range(noise):
            town.cal.do("drop", gold=1)
        town.sly.do("steal", target=town.ann)
        outcomes.append((town.sly.carries, town.masks(town.sly.last("Steal")["id"])))
    assert outcomes[0] == outcomes[1]


def test_empty_pockets_the_wrong_item_and_bad_luck_all_fail_in_the_open(found, everybody):
    town, unlucky = found(), found(steal_chance=0)
    for place, thief, fields in (
        (town, town.sly, {"target": town.cal}),
        (town, town.vex, {"target": town.bob, "item": town.item("apple")}),
        (unlucky, unlucky.sly, {"target": unlucky.bob}),
    ):
        assert thief.do("steal", **fields) == {"ok": True, "succeeded": False}
        assert place.learners(thief.last("TrySteal")["id"]) == everybody
        assert thief.refused("steal", **fields) == "cooling_down"


def test_a_named_item_is_the_one_taken_unless_it_is_on_offer(town):
    ann, bob, ring = town.ann, town.bob, town.item("ring")
    ann.talk(bob, town.sly)
    ann.do("show", item=ring)
    ann.do("trade", target=bob)
    bob.do("trade", target=ann)
    ann.do("trade_offer", items=[ring])
    assert not town.sly.do("steal", target=ann, item=ring)["succeeded"]
    ann.do("trade_cancel")
    town.wait(5)
    assert town.sly.attempt("steal", target=ann)["retry_after"] == 15
    town.wait(15)
    town.sly.do("steal", target=ann, item=ring)
    assert town.sly.carries == ["ring"]


def test_who_cannot_rob_or_be_robbed(town):
    town.cal.go("lane")
    for crime in ("steal", "assault"):
        assert town.ann.refused(crime, target=town.bob) == "not_allowed"
        assert town.sly.refused(crime, target=town.captain) == "protected"
        assert town.sly.refused(crime, target=town.sly) == "not_yourself"
        assert town.sly.refused(crime, target=town.cal) == "not_here"
    assert town.sly.refused("steal", target=town.bob, item=town.item("hat")) == "unknown_reference"
    assert town.sly.refused("assault", target=town.bob, fact="f") == "unknown_fact"


def test_an_assault_takes_items_not_gold_and_sends_the_victim_home(town):
    gwen = town.gwen
    town.ann.go("watch")
    gwen.do("pickup", item=town.item("apple"))
    moves = gwen.knows("Move")
    town.tess.do("assault", target=gwen)
    assert (gwen.view["room"]["name"], gwen.view["gold"], gwen.carries) == ("Watch", 10, [])
    assert (town.tess.carries, gwen.knows("Move")) == (["apple", "poison"], moves)
    assert town.learners(gwen.last("Steal")["id"]) == {"Tess", "Gwen"}


def test_a_victim_without_a_faction_goes_to_the_start_and_no_leader_is_notified(town):
    for player in (town.bob, town.gwen, town.tess, town.sly):
        player.go("lane")
    town.tess.do("assault", target=town.gwen)
    town.sly.do("assault", target=town.bob)
    assert town.bob.view["room"]["name"] == "Square"
    assert town.captain.knows("Assault") == town.boss.knows("Assault") == []


def test_only_a_victim_who_knows_the_attacker_hears_the_reason(town):
    plain, disguised = town.secret(town.tess), town.secret(town.sly)
    town.tess.do("assault", target=town.ann, fact=plain)
    assert (town.learners(plain), town.cal.last("Assault")["masked"]) == ({"Tess", "Ann"}, ["fact"])
    town.sly.do("assault", target=town.bob, fact=disguised)
    assert town.learners(disguised) == {"Sly"}
    assert town.bob.last("Assault")["masked"] == ["agent", "fact"]
    assert town.bob.last("Steal")["masked"] == ["agent"]


def test_a_gang_cannot_keep_assaulting_one_victim(town, everybody):
    town.tess.do("assault", target=town.ann)
    assert town.tess.refused("assault", target=town.bob) == "cooling_down"
    assert not town.sly.do("assault", target=town.ann)["succeeded"]
    assert town.learners(town.ann.last("TryAssault")["id"]) == everybody
    town.wait(120)
    assert town.sly.do("assault", target=town.ann)["succeeded"]
