"""What an update says was told: the speaker's words, and not what anybody knows."""


def told(player):
    return [telling for update in player.updates for telling in update.get("told", ())]


def test_a_telling_shows_what_was_said_even_if_it_adds_nothing(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    fact = town.secret(ann)
    ann.talk(bob)
    ann.do("tell", fact=fact)
    ann.do("tell", fact=fact, hide=["agent"])
    bob.do("ask", pattern={"fact": fact}, hide=["room"])
    assert town.masks(fact) == {"Ann": [], "Bob": []}
    assert [(it["kind"], it["speaker"], it["facts"][-1].get("masked")) for it in told(bob)] == [
        ("tell", ann.id, None),
        ("tell", ann.id, ["agent"]),
        ("ask", bob.id, ["room"]),
    ]
    assert told(ann) == told(bob)
    assert cal.last("Tell") and not told(cal)
