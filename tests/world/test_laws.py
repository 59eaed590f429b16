"""A town's own laws: what breaks each, who may punish it, and how."""

import pytest

from overheard_client.protocol.predicates import PREDICATES, predicate
from overheard_server.errors import SetupError
from overheard_server.world.founding import new_world
from overheard_server.world.state import World
from overheard_server.world.views.about import about
from overheard_server.world.views.laws import worded
from tests.world.scenario import OWN_LAWS, small_town


@pytest.fixture
def under(found):
    def town(cast=None, laws=OWN_LAWS, **rules):
        rules = {"police_cooldown": 0, "notice_practised": 1, **rules}
        return found(small_town(cast, laws=laws, **rules))

    return town


def arrest(officer, suspect, predicate):
    reply = officer.attempt("arrest", target=suspect, fact=officer.last(predicate)["id"])
    return reply["succeeded"] if reply["ok"] else reply["code"]


def test_two_factions_police_different_laws_and_each_other(under):
    town = under({"Gwen": {"powers": ["assault"]}})
    town.tess.do("steal", target=town.bob)
    assert arrest(town.sly, town.tess, "Steal") == "no_evidence"
    assert town.sly.options("arrest") == []
    assert [it["action"]["target"] for it in town.gus.options("arrest")] == [town.tess.id]
    assert arrest(town.gus, town.tess, "Steal") is True
    town.gwen.do("assault", target=town.cal)
    assert arrest(town.gus, town.gwen, "Assault") == "no_evidence"
    assert arrest(town.sly, town.gwen, "Assault") is True


def test_a_fine_on_the_spot_takes_what_there_is_and_only_the_two_know(under):
    town = under()
    town.vex.do("assault", target=town.cal)
    assert arrest(town.sly, town.vex, "Assault") is True
    assert (town.vex.view["gold"], town.sly.view["gold"]) == (0, 20)
    assert town.learners(town.sly.last("Fine")["id"]) == {"Sly", "Vex"}
    town.vex.go("lane")


def test_a_law_holds_only_in_its_rooms_and_not_for_those_exempt(under):
    town = under()
    for walker, room, outcome in (
        (town.bob, "booth", "no_evidence"),
        (town.vex, "lane", "no_evidence"),
        (town.bob, "lane", True),
    ):
        walker.go(room)
        move = town.sly.last("Move")["id"]
        walker.go("square")
        reply = town.sly.attempt("arrest", target=walker, fact=move)
        assert reply.get("succeeded", reply.get("code")) == outcome


def test_a_law_holds_only_in_its_hours_and_seizes_only_its_items(under):
    town = under()
    town.tess.do("pickup", item=town.item("apple"))
    assert arrest(town.gus, town.tess, "Pickup") == "no_evidence"
    town.tess.do("drop", item=town.item("apple"))
    town.wait(60)
    town.tess.do("pickup", item=town.item("apple"))
    assert arrest(town.gus, town.tess, "Pickup") is True
    assert (town.tess.carries, town.gus.carries) == (["poison"], ["apple"])


def test_a_search_takes_only_what_the_searchers_laws_seize(under):
    laws = {key: {"enforced_by": ["guard"]} for key in ("theft", "assault", "contraband")}
    laws["hats"] = {"name": "Hats", "deeds": ["Pickup"], "items": ["hat"], "enforced_by": ["guild"]}
    town = under({"Bob": {"carries": ["hat", "dagger"]}}, laws)
    town.sly.do("confiscate", target=town.bob)
    assert town.bob.carries == ["dagger"]
    assert town.sly.refused("confiscate", target=town.vex) == "protected"


def test_of_several_laws_each_punishment_is_the_harshest(under):
    robbing = {"name": "Robbing folk", "deeds": ["Steal"], "against": ["none"], "rank_loss": 1}
    laws = {"theft": {"exempt": []}, "robbing": robbing | {"exempt": [], "hold_seconds": 90}}
    laws["robbing"]["held_in"] = "vault"
    town = under(laws=laws)
    town.sly.do("steal", target=town.bob)
    assert arrest(town.gus, town.sly, "Steal") is True
    assert (town.sly.view["room"]["name"], town.sly.view["rank"]) == ("Vault", 5)
    town.wait(89)
    assert town.sly.refused("move", to=town.room("square")) == "held"
    town.wait(1)
    town.sly.go("square")


def test_respite_covers_only_what_came_before_the_arrest_however_long_the_hold(under):
    town = under(assault_cooldown=0)
    town.vex.do("assault", target=town.cal)
    earlier = town.sly.last("Assault")["id"]
    town.wait(1)
    town.vex.do("assault", target=town.cal)
    assert arrest(town.sly, town.vex, "TryAssault") is True
    assert not town.sly.do("arrest", target=town.vex, fact=earlier)["succeeded"]
    town.wait(1)
    town.vex.do("assault", target=town.cal)
    assert arrest(town.sly, town.vex, "TryAssault") is True


def test_a_repealed_law_makes_no_crime_and_no_seizure(under):
    town = under(laws={"contraband": {"repealed": True}, "theft": {"exempt": []}})
    town.tess.do("pickup", item=town.item("dagger"))
    assert arrest(town.gus, town.tess, "Pickup") == "no_evidence"
    assert not town.gus.do("confiscate", target=town.tess)["succeeded"]


def test_overturning_returns_the_fine(under):
    town = under(lies=True)
    story = town.gus.do("invent", predicate="TrySteal", terms={"agent": town.bob})["fact"]
    town.gus.do("arrest", target=town.bob, fact=story)
    assert town.bob.view["gold"] == 6
    town.gus.do("overturn", arrest=town.gus.last("Arrest")["id"])
    assert (town.bob.view["gold"], town.gus.view["gold"]) == (10, 10)


def test_a_pattern_can_ask_for_a_faction_but_never_of_a_masked_term(under):
    town = under(notice_practised=0)
    town.bob.go("lane", "square")
    town.sly.do("steal", target=town.bob)

    def found(player, **faction):
        pattern = {"predicates": ["Move", "Steal"], "faction": faction}
        return [it["predicate"] for it in player.ask("facts", pattern=pattern)["facts"]]

    assert found(town.gus, agent=["none", "guard"]) == ["Move", "Move"]
    assert (found(town.gus, agent=["guild"]), found(town.sly, agent=["guild"])) == ([], ["Steal"])
    assert found(town.gus, room=["none"]) == []
    town.gus.talk(town.bob)
    town.gus.do("ask", pattern={"faction": {"agent": ["guild", "none"]}})
    for faction in ({"agent": ["any text"]}, {"room": ["guild"]}):
        assert town.gus.refused("ask", pattern={"faction": faction}) == "bad_request"


def laws_of(scenario):
    return {law["id"]: law for law in about(new_world(scenario, 1, "w")[0], [])["laws"]}


def test_everybody_can_read_the_laws():
    laws = laws_of(small_town(laws=OWN_LAWS))
    assert " ".join(laws["night_fruit"]["text"]) == (
        "It is forbidden to pick things up or drop things. This applies only to the apple. "
        "This applies only from 09:00 until 06:00. "
        "Exempt: those of no faction. Enforced by: Guard and Guild. "
        "Penalty: 15 seconds in the cells, a fine of 1 gold and rank lowered by 5. "
        "The officer takes the apple."
    )
    assert laws["trespass"]["text"][0] == "It is forbidden to enter the Lane."
    spanish = laws_of(small_town().model_copy(update={"language": "es"}))
    assert [law["name"] for law in spanish.values()] == ["Robo", "Agresión", "Contrabando"]


def test_an_extensions_crimes_join_the_default_laws():
    own = [
        predicate("Bribe", "agent target room", "{agent} bribed {target} in {room}", "always"),
        predicate("Hide", "agent item room", "{agent} hid {item}", "contraband"),
    ]
    world = World("w", small_town(), b"key", [*PREDICATES, *own])
    assert {deed: world.laws.by_deed[deed][0]["id"] for deed in ("Bribe", "Hide")} == {
        "Bribe": "disorder",
        "Hide": "contraband",
    }
    assert "“someone bribed someone in some place”" in worded(world, world.laws.all[-1])["text"][0]
    with pytest.raises(SetupError, match="forbids 'brib', which is no deed here"):
        World("w", small_town(laws={"disorder": {"deeds": ["Brib"]}}), b"key", PREDICATES)
