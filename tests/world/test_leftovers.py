"""What a player can leave behind in memory and in the log, and bury under chatter."""

import gc
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from overheard_client.protocol.limits import REMEMBERED_ACTIONS
from overheard_server.store import database
from overheard_server.world.apply import CLOSED_QUESTS_SHOWN
from overheard_server.world.views import journal_pages
from tests.world import truth
from tests.world.test_bounds import NEWS, excluding
from tests.world.test_police import order, theft

LONGEST = {
    "title": "\N{GRINNING FACE}" * 280,
    "text": "\N{GRINNING FACE}" * 1_000,
    "kind": "k" * 64,
    "goal": {"proof": "news", "patterns": [excluding(130)]},
}


def loop(town, times, *answers):
    for _ in range(times):
        quest = town.ann.do("offer_quest", target=town.bob, **LONGEST)["quest"]
        for answer in answers:
            town.bob.do(answer, quest=quest)
    for player in town.players.values():
        player.updates.clear()


@pytest.mark.parametrize("answers", [["decline_quest"], ["accept_quest", "abandon_quest"]])
def test_the_longest_quests_leave_little_memory_behind(tiny_cache, town, answers):
    town.ann.talk(town.bob)
    tracemalloc.start()
    try:
        sizes = []
        for times in (CLOSED_QUESTS_SHOWN + REMEMBERED_ACTIONS, 100):
            loop(town, times, *answers)
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    # What is left are the names that each has been sent, of which it keeps 10,000.
    assert (sizes[1] - sizes[0]) / 100 / (1 + len(answers)) < 250


def test_old_quests_keep_their_names_in_play_and_everything_in_the_store(found):
    town = found(stored=True)
    town.ann.talk(town.bob)
    for _ in range(2):
        loop(town, 12, "accept_quest", "abandon_quest")
        loop(town, 12, "decline_quest")
        town.snapshot()
    loop(town, 3, "decline_quest")
    page = town.bob.ask("facts", pattern={"predicates": ["AssignQuest"]}, after=0)
    assert [page["names"][it["terms"]["quest"]]["name"] for it in page["facts"]] == ["k" * 64] * 24
    assert [quest["text"] for quest in town.bob.view["quests"]] == [LONGEST["text"]] * 20
    live = truth.state_of(town.world)
    assert truth.state_of(truth.restored(town.folder)) == live
    assert truth.state_of(truth.replayed(town.folder)) == live
    assert rows(town, "SELECT count(*) FROM texts") == [(3 * 51,)]


def rows(town, query):
    with closing(sqlite3.connect(town.folder / database.DATABASE)) as connection, connection:
        return connection.execute(query).fetchall()


def test_an_action_that_leaves_much_behind_uses_up_the_pace_of_as_many(found):
    town = found(actions_per_second=10)
    town.ann.talk(town.bob, town.cal, town.gus)

    def accepted(player, pattern):
        town.wait(10)
        return sum(player.attempt("ask", pattern=pattern)["ok"] for _ in range(30))

    assert (accepted(town.ann, {}), accepted(town.bob, excluding(130))) == (30, 5)


def test_no_word_that_a_player_made_up_reaches_the_log_or_a_snapshot(found):
    town = found(stored=True)
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    labels = {"kind": "private-kind", "generator": "private-generator"}
    quest = ann.do("offer_quest", target=bob, title="Go", goal=NEWS, **labels)["quest"]
    ann.do("tell", fact=ann.last("Converse")["id"])
    question = bob.do("ask", pattern={})["question"]
    ann.do("trade", target=bob)
    bob.do("trade", target=ann)
    sale = {"question": question, "fact": ann.last("Tell")["id"], "hide": ["fact", "fact.private"]}
    ann.do("trade_offer", answers=[sale])
    town.snapshot()
    assert bob.quest(quest)["kind"] == "private-kind"
    for table in ("log", "pages"):
        assert "private" not in str(rows(town, f"SELECT * FROM {table}"))
    rows(town, "DELETE FROM texts")
    erased = truth.restored(town.folder)
    assert erased.personal.label(erased.quests[quest].offer.kind) == "[erased]"


def chatter(town, monkeypatch):
    """More than a menu searches."""
    monkeypatch.setattr(journal_pages, "SCAN", 20)
    town.ann.talk(town.cal)
    for _ in range(30):
        town.ann.do("tell", fact=town.ann.last("Converse")["id"])


def test_chatter_does_not_bury_an_officers_evidence(town, monkeypatch):
    crime = theft(town)
    chatter(town, monkeypatch)
    [option] = town.gwen.options("arrest")
    assert option["action"] == {"type": "arrest", "target": town.tess.id, "fact": crime}
    town.gwen.do(**option["action"])
    town.wait(20)
    town.tess.go("square")
    town.ann.do("leave")
    chatter(town, monkeypatch)
    assert town.gwen.options("arrest") == []


def test_chatter_does_not_bury_the_proof_of_a_leaders_quest(town, monkeypatch):
    quest = order(town.boss, town.tess, "Steal", town.bob)
    proof = theft(town)
    chatter(town, monkeypatch)
    [option] = town.tess.options("turn_in")
    assert option["action"] == {"type": "turn_in", "quest": quest, "fact": proof}


def test_noted_crimes_and_proofs_outlast_a_restart(found):
    town = found(stored=True)
    quest = order(town.boss, town.tess, "Steal", town.bob)
    crime = theft(town)
    town.snapshot()
    noted = truth.restored(town.folder).noted
    assert noted.evidence[town.gwen.id] == {town.tess.id: crime}
    assert noted.proofs == {town.tess.id: {quest: [crime]}}
