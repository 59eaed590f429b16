"""Altering, inventing, denying, believing and accusing: exact effects, limits and refusals."""

import tracemalloc

import orjson
import pytest

from benchmarks.tellings import Room, measure, news
from overheard_client.protocol import limits
from overheard_client.protocol.accounts import contradictions, version_of
from overheard_server.world import size_limits
from overheard_server.world.engine import Engine
from overheard_server.world.labels import label_claim
from overheard_server.world.rules import lies
from tests.world.scenario import small_town
from tests.world.test_stations import STATIONS
from tests.world.test_tellings import told


@pytest.fixture
def town(found):
    return found(lies=True, absent=("Captain", "Boss", "Vex", "Gus"))


@pytest.fixture
def theft(town):
    """Sly takes Bob's hat. Everybody sees that, and nobody sees who."""
    town.sly.do("steal", target=town.bob)
    return town.sly.last("Steal")["id"]


def say(teller, hearer, fact, type="tell", **how):
    for player in (teller, hearer):
        player.attempt("leave")
    teller.talk(hearer)
    teller.do(type, fact=fact, **how)
    return hearer.copy(fact)


def blamed(copy):
    return [account["terms"].get("agent") for account in copy["accounts"]]


def test_a_town_without_lies_has_none_of_this(found):
    town = found()
    fact = town.secret(town.ann)
    town.ann.talk(town.bob)
    assert town.ann.refused("tell", fact=fact, alter={"agent": town.bob}) == "lies_off"
    assert town.ann.refused("tell", fact=fact, account=0) == "lies_off"
    for type in ("invent", "deny", "believe", "accuse", "overturn"):
        assert town.ann.refused(type) == "unknown_action"
    assert say(town.ann, town.bob, fact).keys() == {"id", "predicate", "terms", "source"}


def test_an_altered_term_fills_a_gap_and_overwrites_nothing_that_was_seen(town, theft):
    sly, ann, cal = town.sly, town.ann, town.cal
    seen = cal.copy(theft)["terms"]
    copy = say(sly, cal, theft, alter={"agent": ann, "target": cal})
    assert copy["terms"] == {**seen, "agent": ann.id} and copy["witnessed"] == list(seen)
    words = {**seen, "agent": ann.id, "target": cal.id}
    assert copy["accounts"] == [{"source": sly.id, "terms": words}]
    assert cal.last("Tell")["terms"]["said"] == {"terms": words}
    assert ann.last("Tell")["masked"] == ["fact", "said"]
    assert sly.copy(theft)["terms"]["agent"] == sly.id


def test_the_first_account_stands_until_another_is_believed(town, theft):
    sly, ann, bob, cal = town.sly, town.ann, town.bob, town.cal
    say(sly, cal, theft, alter={"agent": ann})
    say(bob, cal, theft, alter={"agent": ann})
    copy = say(ann, cal, theft, alter={"agent": sly})
    assert blamed(copy) == [ann.id, ann.id, sly.id] and copy["source"] == sly.id
    others = town.updates_sent()
    cal.do("believe", fact=theft, account=2)
    assert sum(town.updates_sent()) == sum(others) + 1
    copy = cal.copy(theft)
    assert (copy["terms"]["agent"], copy["source"], copy["believed"]) == (sly.id, ann.id, 2)
    assert blamed(say(cal, town.gwen, theft)) == [sly.id]
    assert blamed(say(cal, town.gwen, theft, account=0)) == [sly.id, ann.id]
    cal.do("believe", fact=theft, account=None)
    assert cal.copy(theft)["terms"]["agent"] == ann.id
    assert cal.refused("believe", fact=theft, account=3) == "unknown_account"
    assert cal.refused("tell", fact=theft, account=3) == "unknown_account"
    assert cal.refused("believe", fact="nothing", account=0) == "unknown_fact"


def test_hearsay_can_be_doubted_with_no_rival_account(town, theft):
    sly, ann, cal = town.sly, town.ann, town.cal
    for doubt in ("event", "agent"):
        assert cal.refused("believe", fact=theft, doubt=doubt) == "unknown_account"
    say(sly, cal, theft, alter={"agent": ann})
    assert cal.refused("believe", fact=theft, doubt="agent", account=0) == "bad_request"
    others = town.updates_sent()
    cal.do("believe", fact=theft, doubt="agent")
    assert sum(town.updates_sent()) == sum(others) + 1
    copy = cal.copy(theft)
    assert (copy["masked"], copy["cleared"], copy["believed"]) == (["agent"], ann.id, 1)
    assert copy["accounts"][1]["source"] == cal.id
    assert label_claim(town.world, cal.id, theft, version_of(copy)) == (True, "unfounded")
    cal.do("believe", fact=theft, account=0)
    assert cal.copy(theft)["terms"]["agent"] == ann.id
    story = sly.do("invent", predicate="Move", terms={"agent": ann})["fact"]
    assert sly.refused("believe", fact=story, doubt="event") == "unknown_account"
    say(sly, cal, story)
    cal.do("believe", fact=story, doubt="event")
    assert cal.copy(story)["denied"]


def test_the_same_words_again_are_one_account_and_stay_their_speakers_own(town, theft):
    sly, cal = town.sly, town.cal
    for _ in range(2):
        say(sly, cal, theft)
    sly.do("tell", fact=sly.last("Tell")["id"])
    assert cal.copy(theft)["accounts"] == [{"source": sly.id, "terms": sly.copy(theft)["terms"]}]


def test_values_are_checked_against_what_the_liar_has_heard_of(town, theft):
    sly, unseen = town.sly, town.secret(town.ann)
    sly.talk(town.cal)
    refusals = [
        ("unknown_reference", {"item": town.item("ring")}),
        ("unknown_reference", {"item": "nothing"}),
        ("unknown_reference", {"agent": town.room("square")}),
        ("unknown_reference", {"agent": None}),
        ("unknown_reference", {"cleared": 3}),
        *(("bad_request", {"time": it}) for it in (1e6, -1, "noon", True)),
        *(("bad_request", {"quantity": it}) for it in (-1, "many", True)),
        *(("bad_request", {it: 1}) for it in ("colour", "seen", "fact.agent", "denied")),
        ("bad_request", {"denied": True, "cleared": sly}),
    ]
    for code, alter in refusals:
        assert sly.refused("tell", fact=theft, alter=alter) == code, alter
    assert sly.refused("tell", fact=theft, alter={"agent": sly}, hide=["agent"]) == "bad_request"
    sly.do("tell", fact=theft)
    telling = sly.last("Tell")["id"]
    assert sly.refused("tell", fact=telling, alter={"fact": unseen}) == "unknown_fact"
    assert sly.refused("tell", fact=telling, alter={"said": None}) == "bad_request"
    assert sly.refused("tell", fact=telling, alter={"fact": theft}, hide=["said"]) == "bad_request"


def test_a_liar_can_give_a_games_score_and_only_the_towns_own_words(found):
    town = found(small_town(stations=STATIONS, lies=True))
    name = next(iter(town.scenario.stations.values())).name
    terms = {"score": -2.0, "percent": 7.5, "station": name, "outcome": "lost"}
    story = town.ann.do("invent", predicate="Played", terms=terms)["fact"]
    assert b'"score":-2,"percent":7.5' in orjson.dumps(town.ann.copy(story))
    rude = {"outcome": "a rude word"}
    assert town.ann.refused("invent", predicate="Played", terms=rude) == "unknown_reference"


def test_a_story_names_only_an_own_quest_that_was_taken_on_and_no_new_question(town):
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    goal = {"proof": "news", "patterns": [{}]}
    quest = ann.do("offer_quest", target=bob, title="Go", goal=goal)["quest"]
    story = {"predicate": "CompleteQuest", "terms": {"quest": quest}}
    assert bob.refused("invent", **story) == "unknown_quest"
    bob.do("accept_quest", quest=quest)
    bob.do("invent", **story)
    assert town.cal.refused("invent", **story) == "unknown_quest"
    assert bob.refused("invent", predicate="Ask", terms={"question": "why"}) == "bad_request"


def test_a_retelling_quotes_what_was_said_and_can_hide_or_change_it(town, theft):
    sly, ann, cal, gwen = town.sly, town.ann, town.cal, town.gwen
    say(sly, cal, theft, alter={"agent": ann})
    telling = sly.last("Tell")["id"]
    for hide in (["fact.agent"], ["said"], ["fact"]):
        gwen.updates.clear()
        say(sly, gwen, telling, hide=hide)
        assert ann.id not in orjson.dumps([told(gwen), gwen.knows("Tell", "Steal")]).decode()
    assert told(gwen)[-1]["facts"][-1]["masked"] == ["fact", "said"]
    assert say(sly, town.bob, telling)["terms"]["said"]["terms"]["agent"] == ann.id
    assert town.bob.copy(theft)["accounts"][0]["quoted"] == telling
    forged = say(sly, town.tess, telling, alter={"fact.cleared": ann})["terms"]["said"]
    assert forged["cleared"] == ann.id and "agent" not in forged["terms"]


def test_to_ask_who_told_a_story_is_not_to_tell_it(town):
    ann, bob, ring = town.ann, town.bob, town.item("ring")
    story = ann.do("invent", predicate="Steal", terms={"agent": ann, "item": ring})["fact"]
    ann.talk(bob)
    ann.do("ask", pattern={"predicates": ["Tell"], "terms": {"fact": story}})
    assert told(bob)[-1]["facts"][-1]["terms"]["agent"] == ann.id
    assert bob.copy(story)["terms"] == {} and "accounts" not in bob.copy(story)
    assert bob.refused("accuse", target=ann, fact=story) == "no_evidence"
    bob.do("ask", pattern={"involving": [ring]})


@pytest.mark.parametrize(
    ("denied", "other", "contradicts"),
    [
        ({"agent": "a", "item": "i"}, {"terms": {"agent": "a"}}, True),
        ({"agent": "a", "item": "i"}, {"terms": {"agent": "b", "item": "i"}}, False),
        ({"agent": "a", "item": "i"}, {"terms": {"item": "i"}}, False),
        ({"agent": "a", "item": "i"}, {"terms": {"item": "i"}, "cleared": "a"}, False),
        ({"item": "i"}, {"terms": {"item": "i"}}, True),
        ({"item": "i"}, {"terms": {"item": "i"}, "cleared": "a"}, False),
        ({"item": "i"}, {"terms": {"item": "i"}, "cleared": "a", "witnessed": ["item"]}, True),
        ({"item": "i"}, {"terms": {"item": "i"}, "denied": True}, False),
        ({"item": "i"}, {"terms": {}}, False),
    ],
)
def test_a_denial_contradicts_only_the_story_that_it_denies(denied, other, contradicts):
    denial, expected = {"terms": denied, "denied": True}, ["event"] * contradicts
    assert contradictions(denial, other) == contradictions(other, denial) == expected


def test_an_invention_changes_nothing_and_only_its_author_knows_what_it_is(town):
    ann, bob, ring = town.ann, town.bob, town.item("ring")
    town.wait(3)
    before = town.updates_sent()
    story = ann.do("invent", predicate="LocatedIn", terms={"item": ring})["fact"]
    assert sum(town.updates_sent()) == sum(before) + 1
    terms = {"time": 3.0, "item": ring, "quantity": 1}
    shape = {"id": story, "predicate": "LocatedIn", "terms": terms, "masked": ["room"], "seen": 3.0}
    assert ann.copy(story) == {**shape, "invented": True}
    assert town.world.items[ring].sighting is None and "ring" in ann.carries
    account = {"source": ann.id, "terms": terms, "seen": 3.0}
    assert say(ann, bob, story) == {**shape, "source": ann.id, "accounts": [account]}
    found_there = say(ann, town.cal, story, hide=["time"], alter={"seen": 2})
    assert (found_there["seen"], found_there["masked"]) == (2.0, ["time", "room"])
    assert ann.refused("invent", predicate="Nothing", terms={}) == "bad_request"
    assert ann.refused("invent", predicate="Move", terms={"item": ring}) == "bad_request"


def test_inventions_come_a_few_at_once_and_then_one_at_a_time(town):
    story = {"predicate": "Move", "terms": {}}
    for _ in range(limits.INVENTIONS_AT_ONCE):
        town.ann.do("invent", **story)
    assert town.ann.attempt("invent", **story)["retry_after"] == 10
    assert town.ann.options("invent") == [] != town.bob.options("invent")
    town.wait(10)
    town.ann.do("invent", **story)
    assert town.ann.refused("invent", **story) == "cooling_down"


def test_a_denial_repeats_the_allegation_and_not_what_the_culprit_knows(town, theft):
    sly, cal = town.sly, town.cal
    assert sly.refused("deny", fact=theft) == "not_talking"
    alleged = say(cal, sly, theft, alter={"agent": sly}, hide=["item"])["accounts"][0]["terms"]
    say(town.bob, sly, theft)
    copy = say(sly, cal, theft, "deny", what="me")
    rest = {term: it for term, it in alleged.items() if term != "agent"}
    assert copy["accounts"] == [{"source": sly.id, "terms": rest, "cleared": sly.id}]
    assert copy["cleared"] == sly.id and copy["masked"] == ["agent"]
    sly.do("deny", fact=theft, hide=["time"])
    assert "time" not in cal.copy(theft)["accounts"][1]["terms"]
    assert sly.refused("deny", fact=sly.last("LocatedIn")["id"], what="me") == "bad_request"


def test_a_denial_never_gives_a_witness_the_culprit_that_it_denies(town, theft):
    sly, ann, gwen = town.sly, town.ann, town.gwen
    assert say(sly, gwen, theft, "deny")["masked"] == ["agent"]
    say(sly, town.cal, theft, alter={"agent": ann})
    say(ann, town.cal, theft, alter={"agent": ann, "denied": True})
    town.cal.do("believe", fact=theft, account=1)
    copy = town.cal.copy(theft)
    assert copy["masked"] == ["agent"] and "denied" not in copy


def test_a_default_denial_lets_slip_neither_the_denier_nor_what_it_was_not_told(town, theft):
    sly, ann = town.sly, town.ann
    assert "agent" not in say(sly, town.cal, theft, "deny")["accounts"][-1]["terms"]
    say(ann, sly, theft, "deny", what="me", hide=["item"])
    assert not say(sly, ann, theft, "deny")["accounts"][-1]["terms"].keys() & {"agent", "item"}


def test_a_sighting_with_its_time_altered_does_not_carry_the_real_one(town):
    town.wait(5)
    town.secret(town.ann)
    sighting = town.ann.last("LocatedIn")["id"]
    assert say(town.ann, town.bob, sighting, alter={"time": 0})["seen"] == 0


def test_a_denied_story_proves_nothing(town):
    ann, bob = town.ann, town.bob
    story = ann.do("invent", predicate="Move", terms={"agent": bob})["fact"]
    assert say(ann, bob, story, "deny")["denied"]
    goal = {"proof": "news", "patterns": [{"predicates": ["Move"]}]}
    quest = ann.do("offer_quest", target=bob, title="Go", goal=goal)["quest"]
    bob.do("accept_quest", quest=quest)
    assert bob.refused("turn_in", quest=quest, fact=story) == "no_match"
    bob.do("turn_in", quest=quest, fact=story, alter={"denied": False})


def test_a_giver_pays_on_the_proof_as_told_and_menus_prefer_a_real_one(town):
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    town.wait(5)
    goal = {"proof": "deed", "patterns": [{"predicates": ["Drop"]}]}
    quest = ann.do("offer_quest", target=bob, title="Go", goal=goal, reward={"gold": 2})["quest"]
    bob.do("accept_quest", quest=quest)
    first = bob.do("invent", predicate="Drop", terms={"agent": bob})["fact"]
    assert bob.options("turn_in")[0]["action"]["fact"] == first
    bob.do("drop", gold=1)
    real = bob.last("Drop")["id"]
    bob.do("invent", predicate="Drop", terms={"agent": bob})
    assert bob.options("turn_in")[0]["action"]["fact"] == real
    assert bob.refused("turn_in", quest=quest, fact=first, alter={"time": 4}) == "no_match"
    bob.do("turn_in", quest=quest, fact=first)
    assert bob.view["gold"] == 11


def test_a_sale_delivers_the_words_that_were_on_offer(town, theft):
    ann, bob, cal = town.ann, town.bob, town.cal
    say(bob, ann, theft, alter={"agent": cal})
    say(town.sly, ann, theft)
    ann.do("leave")
    ann.talk(gwen := town.gwen)
    question = gwen.do("ask", pattern={"wanted": ["agent"]})["question"]
    ann.do("trade", target=gwen)
    gwen.do("trade", target=ann)
    answer = {"question": question, "fact": theft, "alter": {"quantity": 2}, "account": 0}
    ann.do("trade_offer", answers=[answer])
    shown = {"question": question, "fills": ["agent"]}
    assert ann.view["trade"]["mine"]["answers"] == [{**shown, **answer, "hide": []}]
    assert gwen.view["trade"]["theirs"]["answers"] == [shown]
    assert gwen.refused("ask", pattern={"wanted": ["said"]}) == "bad_request"
    ann.do("believe", fact=theft, account=1)
    for trader in (ann, gwen):
        trader.do("trade_ready", revision=1)
    assert blamed(gwen.copy(theft)) == [cal.id]


def test_an_attackers_copy_does_not_show_whether_the_victim_knew_them():
    def attack(chance):
        engine = Engine.found(small_town(lies=True, notice_practised=chance), seed=1)
        sly, bob = engine.join("Sly"), engine.join("Bob")
        reason = engine.watch(sly)["facts"][0]["id"]
        turn = engine.act(sly, {"type": "assault", "target": bob, "fact": reason})
        was_heard = "accounts" in engine.world.knowledge.copy(bob, reason)
        return was_heard, (engine.take_updates(), size_limits.extra_actions(turn))

    (heard, known), (unheard, unknown) = attack(1), attack(0)
    assert heard and not unheard and known == unknown


def test_an_accusation_quotes_the_accused_and_spreads_only_its_evidence(town):
    ann, bob, cal = town.ann, town.bob, town.cal
    secret, evidence = town.secret(ann), town.secret(bob)
    assert ann.refused("accuse", target=bob, fact=secret) == "no_evidence"
    words = say(ann, bob, secret, hide=["room"])["accounts"][0]["terms"]
    say(ann, cal, secret, hide=["room", "agent"])
    assert bob.refused("accuse", target=ann, fact=secret, evidence=["no"]) == "unknown_fact"
    assert bob.refused("accuse", target=ann, fact=secret, evidence=list("abcd")) == "bad_request"
    assert bob.refused("accuse", target=bob, fact=secret) == "not_yourself"
    bob.do("accuse", target=ann, fact=secret, evidence=[evidence])
    assert town.gwen.last("Accuse")["terms"]["said"] == {"terms": words}
    assert town.gwen.copy(secret)["terms"] == {}
    assert told(town.gwen)[-1]["kind"] == "accuse" and blamed(town.gwen.copy(evidence)) == [bob.id]
    assert bob.refused("accuse", target=ann, fact=secret) == "cooling_down"
    nell = town.newcomer("Nell", "guard")
    nell.go("square")
    say(town.gwen, nell, town.gwen.last("Accuse")["id"])
    assert nell.copy(secret)["terms"] == {}


def test_all_that_an_accusation_cites_becomes_known(town):
    ann, bob, secret = town.ann, town.bob, town.secret(town.ann)
    say(ann, town.cal, secret)
    say(ann, bob, telling := ann.last("Tell")["id"])
    bob.do("accuse", target=ann, fact=telling)
    assert town.gwen.copy(secret)["predicate"] == "Drop"


def test_in_a_throng_only_some_hear_what_an_accusation_is_about(town, theft, monkeypatch):
    monkeypatch.setattr(lies, "ACCUSATION_HEARERS", 3)
    say(town.sly, town.cal, theft)
    town.cal.do("leave")
    town.cal.talk(town.tess)
    town.cal.do("accuse", target=town.sly, fact=theft, evidence=[theft])
    masks = town.masks(town.cal.last("Accuse")["id"])
    assert {name for name in masks if masks[name]} == {"Ann", "Bob"}
    assert "accounts" in town.gwen.copy(theft) and "accounts" not in town.ann.copy(theft)


def test_a_flood_pushes_out_neither_the_first_account_nor_the_believed_nor_a_lone_one(town, theft):
    cal, ann = town.cal, town.ann

    def flood(teller, count):
        say(teller, cal, theft, alter={"quantity": 100})
        for quantity in range(101, 100 + count):
            teller.do("tell", fact=theft, alter={"quantity": quantity})
        return [(it["source"], it["terms"]["quantity"]) for it in cal.copy(theft)["accounts"]]

    flood(ann, 4)
    cal.do("believe", fact=theft, account=3)
    assert flood(ann, 9) == [(ann.id, quantity) for quantity in (100, 101, 108, 103)]
    for teller in (town.bob, town.sly):
        flood(teller, 6)
    flood(town.tess, 3)
    assert len(flood(town.gwen, 1)) == limits.ACCOUNTS
    (nell := town.newcomer("Nell", "guard")).go("square")
    say(ann, nell, theft)
    kept = flood(nell, 9)
    assert len(kept) == limits.ACCOUNTS and (nell.id, 108) in kept and (town.gwen.id, 100) in kept
    assert (kept[0], kept[3]) == ((ann.id, 100), (ann.id, 103))


def test_a_page_of_facts_with_the_longest_accounts_stays_small():
    engine = Engine.found(small_town(lies=True), seed=1)
    ann, bob = engine.join("Ann"), engine.join("Bob")
    engine.act(ann, {"type": "converse", "target": bob})
    engine.act(bob, {"type": "converse", "target": ann})
    long = {"none_of": {"quantity": list(range(100_000, 100_130))}}
    for _ in range(100):
        engine.act(ann, {"type": "ask", "pattern": long})
        asked = engine.world.knowledge.facts[-1].id
        for hide in ([], ["time"], ["room"], ["agent"]):
            engine.act(ann, {"type": "tell", "fact": asked, "hide": hide})
    assert len(orjson.dumps(engine.observe(bob))) < 200_000


def test_an_account_leaves_about_as_much_in_memory_as_its_telling_counts_for():
    tracemalloc.start()
    try:
        cost = measure(room := Room(lies=True, listeners=3), list(news(room, 100)))
    finally:
        tracemalloc.stop()
    assert 0 < cost["memory"] < 2 * cost["counted"] * size_limits.ACTION_BYTES


def test_menus_offer_only_accounts_that_would_change_a_mind(town, theft):
    sly, ann, bob, cal = town.sly, town.ann, town.bob, town.cal
    say(sly, cal, theft, alter={"agent": ann})
    say(bob, cal, theft, alter={"room": town.room("lane")})
    assert cal.options("believe") == []
    labels = [option["label"] for option in cal.options("believe", subject=theft)]
    assert labels == ["Doubt that it happened", "Doubt who did it"]
    say(sly, cal, theft, alter={"agent": bob})
    assert [option["needs"] for option in cal.options("believe")] == [["fact", "account"]]
    option, _, _ = cal.options("believe", subject=theft)
    assert (option["label"], option["action"]["account"]) == ("Believe Sly (version 2)", 2)
    labels = [option["label"] for option in cal.options("deny", subject=theft)]
    assert labels == ["Say it never happened", "Say it was not you"]
    assert town.gwen.options("deny") == []


def test_menus_offer_to_accuse_only_those_who_have_spoken(town, theft):
    sly, bob, cal = town.sly, town.bob, town.cal
    assert cal.options("accuse") == []
    codes = {option["refusal"]["code"] for option in cal.options("accuse", refused=True)}
    assert codes == {"no_evidence"}
    say(bob, cal, theft)
    say(sly, cal, theft, alter={"target": cal})
    listed = {it["label"]: it["needs"] for it in cal.options("accuse")}
    assert listed == {"Call Bob a liar": ["fact"], "Call Sly a liar": []}
    by_fact = {it["action"]["target"] for it in cal.options("accuse", subject=theft)}
    assert by_fact == {bob.id, sly.id}
    cal.do(**cal.options("accuse", subject=sly)[0]["action"])
    assert cal.options("accuse") == []
