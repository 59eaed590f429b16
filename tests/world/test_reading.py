"""Pages, queries and options."""

import json

import pytest

from overheard_server.world.knowledge import Knowledge
from overheard_server.world.views import journal_pages
from tests.world.scenario import CAST, small_town
from tests.world.town import frozen


def read(player, direction, **request):
    found, cursor = [], 0 if direction == "after" else player.view["cursor"]
    while cursor is not None:
        page = player.ask("facts", **{direction: cursor}, **request)
        ids = [copy["id"] for copy in page["facts"]]
        found, cursor = found + ids if direction == "after" else ids + found, page["next"]
    return found


@pytest.mark.parametrize("limit", [1, 3, 500])
def test_paging_gives_each_fact_once_in_both_directions(town, monkeypatch, limit):
    ann, bob = town.ann, town.bob
    facts = [town.secret(ann) for _ in range(3)]
    bob.go("lane", "square")
    ann.talk(bob)
    for hide in (["agent"], []):
        for fact in facts[::-1]:
            ann.do("tell", fact=fact, hide=hide)
    whole = [copy["id"] for copy in bob.view["facts"]]
    assert len(set(whole)) == len(whole) < bob.view["cursor"]
    monkeypatch.setattr(journal_pages, "SCAN", 4)
    for direction in ("after", "before"):
        assert read(bob, direction, limit=limit) == whole
        assert read(bob, direction, limit=limit, pattern={"predicates": ["Drop"]}) == facts[::-1]


def test_a_cursor_out_of_range_is_an_empty_page(town):
    for request in ({"after": 10**6}, {"before": 0}):
        page = town.ann.ask("facts", **request)
        assert (page["facts"], page["next"]) == ([], None)


def test_a_query_runs_on_the_copy_and_brings_what_it_embeds(town):
    ann, bob = town.ann, town.bob
    fact = town.secret(ann)
    ann.talk(bob)
    ann.do("tell", fact=fact, hide=["agent"])
    for probe in (
        {"terms": {"agent": ann}},
        {"one_of": {"agent": [ann]}},
        {"none_of": {"agent": [bob]}},
        {"involving": [ann]},
        {"wanted": ["agent"]},
    ):
        assert read(ann, "after", pattern={"fact": fact, **probe}) == [fact]
        assert read(bob, "after", pattern={"fact": fact, **probe}) == []
    assert bob.ask("facts", pattern={"predicates": ["Tell"]})["embedded"] == [bob.copy(fact)]


def test_the_work_of_a_join_a_query_or_a_menu_does_not_grow_with_the_journal(found, monkeypatch):
    town = found(absent=CAST.keys() - {"Gwen", "Tess"})
    gwen, held, calls = town.gwen, Knowledge.held, []
    monkeypatch.setattr(journal_pages, "SCAN", 120)
    monkeypatch.setattr(Knowledge, "held", lambda *given: calls.append(1) or held(*given))

    def work():
        calls.clear()
        size = len(gwen.join()["view"]["facts"])
        gwen.ask("facts", pattern={"predicates": ["Steal"]})
        gwen.ask("options")
        return size, len(calls)

    gwen.go(*["booth", "square"] * 70)
    short = work()
    gwen.go(*["booth", "square"] * 210)
    assert work() == short
    assert gwen.view["earlier"] is not None


def test_the_size_of_a_join_does_not_grow_with_the_journal(found):
    town = found(absent=CAST.keys() - {"Gwen"})
    sizes = []
    for trips in (60, 600):
        town.gwen.go(*["booth", "square"] * trips)
        sizes.append(len(json.dumps(town.gwen.join())))
    assert sizes[1] < 1.05 * sizes[0]


def test_every_complete_option_is_accepted_and_listing_changes_nothing(found):
    def staged():
        town = found(absent=("Boss", "Gus", "Sly", "Vex", "Ann", "Cal"))
        town.tess.do("steal", target=town.bob)
        town.gwen.do("pickup", item=town.item("apple"))
        town.gwen.talk(town.bob)
        town.bob.do("ask", pattern={})
        return town

    town = staged()
    before = frozen(town.world)
    options = town.gwen.ask("options", refused=True)["options"]
    assert frozen(town.world) == before
    complete = [option for option in options if not option["needs"]]
    allowed = {o["action"]["type"]: o["action"] for o in complete if "refusal" not in o}
    assert {"move", "give", "arrest", "pass_question", "trade", "dispose"} <= allowed.keys()
    for option in complete:
        if "refusal" in option:
            assert town.gwen.refused(**option["action"]) == option["refusal"]["code"]
    for action in allowed.values():
        staged().gwen.do(**action)


def test_options_do_not_show_which_rooms_are_full(town):
    town.ann.go("booth")
    labels = [option["label"] for option in town.bob.options("move")]
    assert labels == ["Go to Lane", "Go to Watch", "Go to Booth"]


def test_options_can_be_narrowed_to_a_subject(town):
    options = town.sly.ask("options", subject=town.ann)["options"]
    assert [option["action"]["type"] for option in options] == ["converse", "steal", "assault"]
    assert town.sly.ask("options", subject=town.item("gem"), refused=True)["options"] == []


def test_options_find_unpunished_evidence_and_unspent_proof(town):
    gwen, captain = town.gwen, town.captain
    captain.talk(gwen)
    goal = {"proof": "deed", "patterns": [{"predicates": ["Arrest"]}]}
    quests = [captain.do("offer_quest", target=gwen, title="Go", goal=goal)["quest"] for _ in "ab"]
    for quest in quests:
        gwen.do("accept_quest", quest=quest)
    town.tess.do("steal", target=town.bob)
    gwen.do(**gwen.options("arrest")[0]["action"])
    town.wait(20)
    town.tess.go("square")
    assert gwen.options("arrest") == []
    gwen.do(**next(o["action"] for o in gwen.options("turn_in") if "fact" in o["action"]))
    assert [o for o in gwen.options("turn_in") if "fact" in o["action"]] == []


def test_a_crowd_or_a_full_bag_does_not_push_options_off_the_list(found):
    crowd = {f"Extra{number}": {} for number in range(55)}
    town = found(small_town({**crowd, "Ann": {"carries": ["book"] * 55}}))
    town.ann.talk(town.vex)
    assert [option["action"]["target"] for option in town.ann.options("pay")] == [town.vex.id]
    assert town.ann.options("give")
    assert ["gold"] in [option["needs"] for option in town.ann.options("drop")]
