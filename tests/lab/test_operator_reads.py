"""What the operator's page is told, against the log played straight through."""

import pytest

from overheard_client import Refused
from overheard_scenarios import load_scenario, parse_scenario
from overheard_server.errors import SetupError
from overheard_server.history import timeline
from overheard_server.history.replay import replays
from overheard_server.operator import facts, reader_process
from overheard_server.world.views import journal_pages, viewer
from tests.lab.casework import database, duplicate_world, enter, half_solved, linger, solved
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "town"


@pytest.fixture
def ask(town_scenario, folder):
    one = reader_process.Reader(folder, town_scenario.name.lower(), live=False)

    def answer(name, **parameters):
        given = {field: str(value) for field, value in parameters.items() if value is not None}
        while "reading" in (found := one.answer(name, given)):
            pass
        return found

    return answer


def paged(ask, name, part="rows", **parameters):
    found, cursor = [], None
    while True:
        page = ask(name, cursor=cursor, **parameters)
        found += page[part]
        if (cursor := page["next"]) is None:
            return found


def assert_the_past_is_exact(ask, folder, every):
    """Seeks backwards, to views that a plain replay built as it went."""
    expected = []
    with replays(folder) as worlds:
        replay = next(worlds)
        world = replay.world
        for logged, _ in replay:
            for id, agent in world.agents.items() if logged.step % every == 0 else ():
                if agent.explored:
                    view = viewer.look(world, viewer.Viewer(id), logged.time)
                    journal = journal_pages.page(world, id, {}, 20)["facts"]
                    expected.append((logged.step, id, {**view, "notes": {}}, journal))
    assert any("masked" in copy for *_, journal in expected for copy in journal)
    for step, agent, view, journal in reversed(expected):
        assert ask("eyes", step=step, agent=agent)["view"] == view
        rows = ask("feed", step=step, agent=agent, routine=True, limit=20)["rows"]
        held = {copy["id"]: copy.get("masked", []) for copy in journal}
        assert {row["id"]: row["masked"] for row in rows} == held


async def test_a_case_is_seen_as_each_agent_saw_it(town, folder, ask, monkeypatch):
    monkeypatch.setattr(timeline, "CHECKPOINT_STEPS", 7)
    monkeypatch.setattr(timeline, "CHECKPOINT_STEPS_PER_AGENT", 0)
    await solved(town)
    assert_the_past_is_exact(ask, folder, every=3)


@pytest.mark.parametrize("town_scenario", [load_scenario("bentham")], ids=["bentham"])
async def test_so_is_a_town_full_of_bots(town, folder, ask):
    await town.add_cast()
    watcher = await town.join("Watcher")
    await watcher.until(lambda: False, 100)
    assert_the_past_is_exact(ask, folder, every=190)


async def test_a_spread_says_who_knew_which_terms_and_from_whom(town, ask):
    case = await solved(town)
    found = ask("spread", id=case.theft.id)
    assert found["sentence"] == "Sly stole the ruby from Vic in the Market."
    hops, name = found["hops"], lambda id: found["names"][id]["name"]
    told = [hop for hop in hops if hop["teller"]]
    assert [(name(hop["teller"]), name(hop["agent"]), hop["masked"]) for hop in told] == [
        ("Wit", "Ada", ["agent"]),
        ("Wit", "Bob", ["item"]),
        ("Ada", "Captain", ["agent"]),
        ("Bob", "Ada", []),
        ("Ada", "Captain", []),
    ]
    assert told[0]["knew"] == "[someone] stole the ruby from Vic in the Market."
    assert told[-1]["gained"] == ["agent"] and not told[-1]["first"]
    assert [hops[told[at]["parent"]] for at in (2, 3, 4)] == [told[0], told[1], told[3]]
    assert (found["holders"], found["told"]) == (6, 3)
    assert paged(ask, "spread", "hops", id=case.theft.id, limit=3) == hops
    assert ask("spread", id=case.theft.id, step=told[0]["step"])["told"] == 1


async def test_the_feed_folds_filters_and_pages(town, ask):
    case = await half_solved(town)
    everything, news = ask("feed", routine=True, limit=200)["rows"], ask("feed", limit=200)
    assert news["folded"] == len(everything) - len(news["rows"]) > 0
    assert "Move" not in {row["kind"] for row in news["rows"]}
    assert paged(ask, "feed", routine=True, limit=4) == everything
    for wanted in ({"kind": "Steal"}, {"person": case.thief.id}, {"text": "STOLE", "limit": 200}):
        assert ask("feed", **wanted)["rows"][-1]["id"] == case.theft.id
    # A filter on a journal sees no further than its owner.
    assert ask("feed", agent=case.captain.id, kind="Steal")["rows"][0]["source"] == "Ada"
    assert not ask("feed", agent=case.captain.id, kind="Steal", person=case.thief.id)["rows"]


async def test_a_search_finds_every_word_of_every_row_however_far_back(town, ask, monkeypatch):
    case = await solved(town, "Zoë")
    wanted = {eyes: paged(ask, "feed", agent=eyes) for eyes in (None, case.captain.id)}
    monkeypatch.setattr(facts, "SCAN", 3)
    monkeypatch.setattr(facts, "SEARCH_SECONDS", -1)
    assert ask("feed", text="theft", kind="Steal", limit=1)["rows"][0]["id"] == case.theft.id
    assert ask("feed", text="no such words", limit=1)["next"] is None
    for eyes, rows in wanted.items():
        for row in rows:
            shown = f"{row['reach']} {row['label']} {row['sentence']}".upper().replace("Ë", "E")
            assert row in ask("feed", agent=eyes, text=shown[:200])["rows"]
    assert not ask("feed", text="theft known to 99999")["rows"]
    assert [row["title"] for row in ask("quests", text="completed ada")["rows"]] == [
        "Who took the ruby?"
    ]
    assert [who["name"] for who in ask("town", text="zoe square")["people"]] == ["Zoë"]


async def test_a_quest_proved_by_an_item_shows_its_handing_over(town, ask):
    captain, ada = await town.join("Captain"), await enter(town, "Ada", "guard")
    await walk(captain, "Square")
    for agent in (captain, ada):
        await walk(agent, "Market")
    ruby = await take(ada, "ruby")
    await talk(ada, captain)
    quest = await captain.offer_quest(ada, "Fetch", {"proof": "item", "item": ruby.id}, gold=1)
    await ada.accept_quest(quest.id)
    assert ask("chain", id=quest.id)["proof"] is None
    await ada.turn_in(quest.id, ruby)
    proof = ask("chain", id=quest.id)["proof"]["sentence"]
    assert proof.startswith("Ada gave") and "ruby" in proof


INN = """
name = "Inn"
start = ["bar"]
factions.folk = { name = "Folk", headquarters = "bar" }
rooms.bar = { name = "Bar", scene = "tavern", position = [0, 0] }
stations.pears = { name = "pear racing", room = "bar", game = "race" }
stations.arcade = { name = "the arcade", room = "bar", game = "vgdl" }
"""


@pytest.mark.parametrize("town_scenario", [parse_scenario(INN, "inn.toml")])
async def test_a_board_is_replayed_as_its_players_saw_it(town, ask):
    ann, bo = [await town.join(name, "folk") for name in ("Ann", "Bo")]
    await ann.play("pears")
    race, seen = await bo.play("pears"), {}
    for _ in range(4):
        await linger(ann, 1)
        await (mover := ann if race.turn.id == ann.id else bo).make_move(race.legal[-1])
        await mover.say("Ha")
        seen[ask("town")["step"]] = race.moves, race.state
    assert ask("board", id=race.id)["match"] is None
    await bo.quit_game()
    for step, (moves, state) in seen.items():
        assert ask("matches", step=step)["rows"][0]["result"] is None
        for moment in ({"step": step}, {"move": moves}):
            assert ask("board", id=race.id, **moment)["match"]["state"] == state
    assert "Ann won" in ask("matches", text="pear")["rows"][0]["result"]

    arcade = await ann.play("arcade")
    assert await ann.until(lambda: arcade.moves == 3, 600)
    now = arcade.state["now"]
    await bo.say("Mind out")
    step = ask("town")["step"]
    assert await ann.until(lambda: arcade.moves == 8, 60)
    await ann.quit_game()
    then = ask("board", id=arcade.id, step=step)
    assert (then["moves"], then["match"]["moves"], then["match"]["state"]["now"]) == (8, 3, now)
    assert [row["id"] for row in paged(ask, "matches", limit=1)] == [arcade.id, race.id]
    assert [row["id"] for row in ask("matches", agent=bo.id)["rows"]] == [race.id]


async def test_quests_are_listed_as_they_stood_with_their_chains(town, ask):
    case = await solved(town)
    assert [row["outcome"] for row in paged(ask, "quests", limit=1)] == ["open", "completed"]
    marks = ask("marks")["marks"]
    assert [mark["kind"] for mark in marks] == ["offered", "completed", "offered"]
    assert not ask("quests", step=marks[0]["step"] - 1)["rows"]
    (then,) = ask("quests", step=marks[1]["step"] - 1, status="open")["rows"]
    assert (then["title"], then["status"]) == ("Who took the ruby?", "active")
    what, who = ask("chain", id=case.arrest.id)["branches"]
    assert [link["how"] for link in what] == ["Wit saw it", "Wit told Ada", "Ada told Captain"]
    assert who[-1]["how"] == "Ada told Captain who did it"
    assert ask("chain", id=case.investigation.id)["proof"]["fact"] == case.theft.id


async def test_it_follows_a_growing_log_a_slice_at_a_time(town, folder, ask, monkeypatch):
    monkeypatch.setattr(reader_process, "CATCH_UP_SECONDS", -1)
    await enter(town, "Ann")
    assert 0 < reader_process.Reader(folder, "crossroads", True).answer("town", {})["reading"] < 1
    first = ask("town")
    bob = await enter(town, "Bob")
    assert [person["name"] for person in ask("town")["room"]["people"]] == ["Ann", "Bob"]
    assert ask("town", step=first["step"])["crowds"] == first["crowds"]
    assert ask("eyes", step=first["step"], agent=bob.id)["view"] is None
    assert ask("town", time=-5)["step"] == 1
    assert ask("town", step=10**9)["step"] == ask("town")["last_step"]


async def test_mistaken_queries_are_refused_and_damage_is_named(town, folder, ask):
    await enter(town, "Ann")
    duplicate_world(folder, "other")
    assert ask("about", world="other")["worlds"] == ["crossroads", "other"]
    for name, parameters, code in [
        ("town", {"step": "soon"}, "bad_request"),
        ("feed", {"limit": 201}, "bad_request"),
        ("town", {"time": "nan"}, "bad_request"),
        ("town", {"world": "atlantis"}, "unknown_world"),
        ("town", {"room": "attic"}, "unknown_reference"),
        ("feed", {"agent": "nobody"}, "unknown_reference"),
        ("eyes", {}, "unknown_reference"),
        ("spread", {"id": "f"}, "unknown_reference"),
        ("chain", {}, "unknown_reference"),
    ]:
        with pytest.raises(Refused) as refusal:
            ask(name, **parameters)
        assert refusal.value.code == code
    await enter(town, "Bob")
    with database(folder) as db:
        db.execute("UPDATE log SET checksum = 0 WHERE step = (SELECT max(step) FROM log)")
    with pytest.raises(SetupError, match="corrupt"):
        ask("town")
