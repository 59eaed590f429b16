"""Walking, private and full rooms, joining, absence and return."""

from tests.world.scenario import small_town


def names(player):
    return {person["name"] for person in player.view["room"]["people"]}


def test_a_move_is_seen_from_both_rooms_and_no_other(town, everybody):
    town.bob.go("lane")
    town.cal.go("booth")
    town.ann.go("lane")
    move = town.ann.last("Move")
    where = {"origin": town.room("square"), "room": town.room("lane")}
    assert move["terms"] == {"time": 0, "agent": town.ann.id, **where}
    assert town.learners(move["id"]) == everybody - {"Cal"}
    assert names(town.ann) == {"Ann", "Bob"}
    assert [place["name"] for place in town.ann.view["map"]] == ["Square", "Lane"]


def test_only_an_exit_leads_anywhere(town):
    town.ann.go("lane")
    for to in (town.room("booth"), town.room("lane"), "nowhere"):
        assert town.ann.refused("move", to=to) == "no_exit"


def test_a_private_room_admits_its_members_ranks_and_guests(town):
    assert town.gwen.refused("move", to=town.room("den")) == "private_room"
    assert town.gwen.refused("move", to=town.room("vault")) == "private_room"
    assert town.sly.refused("move", to=town.room("vault")) == "private_room"
    town.tess.go("den")
    town.ann.go("vault")
    town.captain.do("promote", target=town.gwen, ranks=10)
    exits = town.gwen.updates[-1]["room"]["exits"]
    assert [way["name"] for way in exits if not way["open"]] == ["Den"]
    town.gwen.go("vault")
    assert names(town.gwen) == {"Ann", "Gwen"}


def test_a_full_room_refuses_walkers_until_somebody_leaves(town):
    town.ann.go("booth")
    assert town.bob.refused("move", to=town.room("booth")) == "room_full"
    town.ann.go("square")
    town.bob.go("booth")


def test_a_full_room_keeps_nobody_out_for_longer_than_the_wait_at_its_door(town):
    bob, booth = town.bob, town.room("booth")
    town.ann.go("booth")
    town.wait(60)
    bob.go("lane", "square")
    town.wait(2)
    refusal = bob.attempt("move", to=booth)
    assert (refusal["code"], refusal["retry_after"]) == ("room_full", 3)
    town.wait(3)
    bob.go("booth")


def test_a_crowd_cannot_shut_members_in_their_headquarters(found):
    town = found(small_town(rooms={"square": {"capacity": 2}}))
    town.newcomer("Nell", "guard").go("square")


def test_a_crowd_cannot_keep_members_out_of_their_headquarters(town):
    town.ann.go("watch")
    assert town.bob.refused("move", to=town.room("watch")) == "room_full"
    town.gwen.go("watch")
    town.newcomer("Nell", "guard")
    assert names(town.ann) == {"Ann", "Gwen", "Nell"}


def test_a_newcomer_starts_at_headquarters_with_the_starting_purse(town):
    view = town.newcomer("Nell").view
    assert (view["room"]["name"], view["gold"], view["rank"]) == ("Den", 5, 0)
    assert (view["powers"], view["facts"]) == (["steal", "assault"], [])


def test_an_unknown_faction_or_action_is_refused(town):
    reply = town.ann.send("join", name="Nell", password="a password", faction="Pirates")
    assert (reply["code"], town.ann.refused("fly")) == ("unknown_faction", "unknown_action")


def test_moving_ends_a_conversation_a_trade_and_invitations(town):
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    ann.do("trade", target=bob)
    bob.do("trade", target=ann)
    town.cal.do("converse", target=ann)
    ann.do("converse", target=town.gus)
    ann.go("lane")
    assert (bob.view["conversation"], bob.view["trade"]) == (None, None)
    for player in (ann, town.cal, town.gus):
        assert player.view["invitations"] == {"received": [], "sent": None}


def test_a_short_absence_goes_unnoticed(town):
    town.ann.talk(town.bob)
    sent = town.updates_sent()
    town.ann.hang_up()
    town.wait(44)
    assert town.ann.join()["view"]["conversation"] is not None
    town.wait(100)
    assert town.updates_sent() == sent


def test_after_the_grace_period_a_character_is_out_of_harms_way(town):
    ann = town.ann
    ann.talk(town.bob)
    ann.hang_up()
    town.wait(46)
    assert "Ann" not in names(town.bob)
    assert town.bob.view["conversation"] is None
    assert town.sly.refused("steal", target=ann) == "not_here"
    town.bob.do("drop", item=town.item("hat"))
    ann.join()
    assert "Ann" in names(town.bob)
    assert ann.carries == ["book", "ring"]
    assert ann.knows("Drop") == []
    assert ann.last("LocatedIn")["masked"] == ["time"]


def test_the_absent_take_no_space_and_return_to_a_full_room(town):
    town.ann.go("booth")
    town.ann.hang_up()
    town.wait(46)
    town.bob.go("booth")
    town.ann.join()
    assert names(town.bob) == {"Ann", "Bob"}


def test_nobody_is_walled_in_by_private_rooms(found):
    rooms = {
        "square": {"exits": ["lane", "den", "vault", "booth"]},
        "watch": {"exits": ["vault"], "entry": {}},
        "vault": {"entry": {"guard": 0}},
        "den": {"exits": ["watch"]},
    }
    town = found(small_town(cast={"Bob": {"carries": ["poison"]}}, rooms=rooms))
    bob = town.bob
    bob.do("drop", item=bob.view["inventory"][0]["id"])
    town.gwen.do("arrest", target=bob, fact=town.gwen.last("Drop")["id"])
    town.wait(15)
    ways = [way["id"] for way in bob.view["room"]["exits"] if way["open"]]
    bob.do("move", to=ways[0])
    bob.go("square")
    assert bob.refused("move", to=town.room("vault")) == "private_room"
