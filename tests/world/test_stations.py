"""Minigames at stations: the moves, the clock, the one payment and the facts."""

from collections import Counter
from random import Random

import pytest
from pydantic import TypeAdapter

from overheard_client.protocol import messages
from overheard_minigames import from_state
from overheard_server.store import database, log_rows
from overheard_server.world import changes as c
from tests.server.market import gold_in
from tests.world import truth
from tests.world.scenario import small_town


def puzzle(name, par):
    """Each O at column 0 clears two rows, for 100 points."""
    board = "..##\\n" * 4
    return f'game = "tetris"\nname = "{name}"\nqueue = "OO"\npar = {par}\nboard = "{board}"'


STATIONS = {
    "crates": {
        "name": "crate packing",
        "room": "square",
        "game": "tetris",
        "wage": 8,
        "seconds": 10,
        "puzzles": [puzzle("hard-1", 1000), puzzle("easy-1", 200)],
    },
    "lock": {"name": "lock picking", "room": "square", "game": "bobble", "rest_seconds": 0},
    "pears": {"name": "pear racing", "room": "square", "game": "race", "seconds": 10},
}


@pytest.fixture
def town(found):
    return found(small_town(stations=STATIONS), stored=True)


def seen(player):
    """The last that it was sent of any match."""
    return next(u["matches"][-1] for u in reversed(player.updates) if "matches" in u)


def move(player, move, **changed):
    match = next(m for m in player.view["room"]["matches"] if player.id in m["players"])
    request = {"match": match["id"], "number": match["moves"], "move": move}
    return player.ask("game_move", **request | changed).get("code", "ok")


def race(town):
    town.ann.do("play", station="pears")
    town.bob.do("play", station="pears")


def purses(town):
    return town.ann.view["gold"], town.bob.view["gold"]


def test_par_pays_the_wage_once_and_the_room_witnesses_it(town, everybody):
    town.cal.go("lane")
    match = town.ann.do("play", station="crates")["match"]
    assert move(town.ann, "0 0") == "ok"
    assert (seen(town.bob)["state"]["score"], seen(town.bob)["turn"]) == (100, town.ann.id)
    assert move(town.ann, "0 0") == "ok"
    again = town.ann.ask("game_move", match=match, number=1, move="0 0")
    town.wait(60)
    assert (again["code"], town.ann.view["gold"]) == ("not_playing", 18)
    [fact] = town.ann.knows("Played")
    told = {"station": "crate packing", "level": "easy", "outcome": "excelled", "percent": 100}
    assert told.items() <= fact["terms"].items()
    assert town.learners(fact["id"]) == everybody - {"Cal"}
    assert not any("matches" in update for update in town.cal.updates)


def test_moves_are_no_steps_until_the_end_logs_them_all(town):
    town.ann.do("play", station="crates")
    step = town.world.step
    move(town.ann, "0 0")
    assert town.world.step == step
    move(town.ann, "0 2")
    with database.reading(town.folder / database.DATABASE) as connection:
        [last] = log_rows.logged_steps(connection, town.world.id, step)
    [end] = [change for change in last.changes if isinstance(change, c.MatchEnded)]
    assert (end.moves, end.results[0].percent, end.results[0].gold) == (["0 0", "0 2"], 50, 4)


def test_a_harder_level_pays_more_and_a_rest_follows(town):
    assert town.ann.refused("play", station="crates", level="heroic") == "bad_request"
    town.ann.do("play", station="crates", level="Hard")
    assert (seen(town.ann)["par"], seen(town.ann)["prize"]) == (1000, 10)
    assert town.ann.refused("play", station="lock") == "already_playing"
    town.ann.do("quit_game")
    assert town.ann.last("Played")["terms"]["outcome"] == "gave up"
    assert town.ann.refused("play", station="crates") == "cooling_down"
    assert town.ann.refused("quit_game") == "not_playing"
    town.ann.go("lane")
    assert town.ann.refused("play", station="lock") == "not_here"


def test_the_server_judges_each_move(town):
    race(town)
    match = seen(town.ann)["id"]
    assert move(town.bob, "UP") == "not_your_turn"
    assert move(town.ann, "UP") == "illegal_move"
    assert move(town.ann, "DOWN", number=2) == "not_your_turn"
    assert town.cal.ask("game_move", match=match, number=0, move="DOWN")["code"] == "not_playing"
    assert move(town.ann, "DOWN") == move(town.ann, "DOWN", number=0) == "ok"
    assert move(town.ann, "RIGHT", number=0) == move(town.bob, "DOWN", number=0) == "not_your_turn"
    assert seen(town.cal)["state"]["players"][0] == [0, 1]


def test_moves_have_a_rate_limit_of_their_own(town):
    match = town.ann.do("play", station="lock")["match"]
    replies = [town.ann.ask("game_move", match=match, number=0, move="no") for _ in range(41)]
    assert Counter(reply["code"] for reply in replies) == {"illegal_move": 40, "too_fast": 1}
    town.ann.do("emote", emote="nod")


def test_a_late_move_ends_a_puzzle_with_the_points_so_far(town):
    town.ann.do("play", station="crates")
    town.wait(19)
    assert move(town.ann, "0 0") == "ok"
    town.wait(9.9)
    assert seen(town.ann)["status"] == "playing"
    town.wait(0.2)
    assert (seen(town.ann)["ending"], town.ann.view["gold"]) == ("timed_out", 14)


def test_a_pause_stops_the_clock(town):
    town.ann.do("play", station="crates")
    town.run(_call(town.host.pause))
    town.wait(100)
    assert move(town.ann, "0 0") == "paused"
    town.run(_call(town.host.resume))
    assert move(town.ann, "0 0") == "ok"


async def _call(function):
    function()


def test_a_racer_who_reconnects_in_time_plays_on_and_otherwise_loses(town):
    race(town)
    town.ann.hang_up()
    town.wait(15)
    assert town.ann.join()["view"]["room"]["matches"][0]["turn"] == town.ann.id
    assert move(town.ann, "DOWN") == "ok"
    town.bob.hang_up()
    town.wait(11)
    town.bob.join()
    assert purses(town) == (13, 7)
    assert [f["terms"]["outcome"] for f in town.cal.knows("Played")] == ["won", "lost"]


def test_a_stake_is_held_and_comes_back_if_no_rival_does(town):
    town.ann.do("play", station="pears")
    assert (purses(town), seen(town.bob)["status"]) == ((7, 10), "waiting")
    assert move(town.ann, "DOWN") == "not_playing"
    town.wait(31)
    assert (purses(town), seen(town.bob)["ending"]) == ((10, 10), "called_off")
    assert town.ann.knows("Played") == []
    town.ann.do("drop", gold=8)
    assert town.ann.refused("play", station="pears") == "not_enough_gold"


def test_walking_off_loses_a_race(town):
    race(town)
    town.ann.go("lane")
    assert (purses(town), seen(town.ann)["ending"]) == ((7, 13), "quit")


def test_a_third_persons_force_takes_a_racers_goods_and_the_race_goes_on(town):
    tess, gwen = town.tess, town.gwen
    for racer in (tess, gwen):
        racer.do("play", station="pears")
    gwen.do("pickup", item=town.item("apple"))
    tess.talk(town.gus)
    tess.do("show", item=town.item("poison"))
    assert town.sly.do("assault", target=gwen)["succeeded"]
    town.gus.do("arrest", target=tess, fact=town.gus.last("ShowPossession")["id"])
    assert (tess.carries, gwen.carries, seen(tess)["status"]) == ([], [], "playing")
    assert (move(tess, "DOWN"), move(gwen, "UP")) == ("ok", "ok")
    town.wait(11)
    assert (tess.view["gold"], gwen.view["gold"], seen(tess)["ending"]) == (7, 13, "timed_out")


def test_a_races_targets_are_not_shown_until_both_have_staked(town):
    town.ann.do("play", station="pears")
    assert town.ann.view["room"]["matches"][0]["state"]["targets"] == []
    town.ann.do("quit_game")
    shown = [match for update in town.cal.updates for match in update.get("matches", ())]
    assert [match["state"]["targets"] for match in shown] == [[], []]
    race(town)
    assert len(seen(town.cal)["state"]["targets"]) == 9


def test_a_pattern_names_only_the_towns_own_games_levels_and_outcomes(town):
    town.ann.talk(town.bob)
    real = {"station": "crate packing", "level": "easy", "outcome": "did well"}
    town.ann.do("ask", pattern={"terms": real})
    for term in real:
        pattern = {"one_of": {term: ["I live at 4 Mill Lane"]}}
        assert town.ann.refused("ask", pattern=pattern) == "unknown_reference"


def test_a_racer_cannot_save_a_stake_by_force(town):
    town.tess.do("steal", target=town.ann)
    crime = town.gwen.last("Steal")["id"]
    for racer in town.tess, town.gwen:
        racer.do("play", station="pears")
    assert town.tess.refused("assault", target=town.gwen) == "already_playing"
    assert town.gwen.refused("arrest", target=town.tess, fact=crime) == "already_playing"
    town.tess.do("quit_game")
    assert town.gwen.do("arrest", target=town.tess, fact=crime)["succeeded"]


def test_a_good_enough_result_proves_a_challenge(town):
    goal = {"proof": "deed", "patterns": [{"predicates": ["Played"], "at_least": {"percent": 80}}]}
    town.boss.talk(town.ann)
    quest = town.boss.do("offer_quest", target=town.ann, title="Pack", goal=goal)["quest"]
    town.ann.do("accept_quest", quest=quest)
    for second in ("0 2", "0 0"):
        town.wait(45)
        town.ann.do("play", station="crates")
        move(town.ann, "0 0"), move(town.ann, second)
    half, whole = (fact["id"] for fact in town.ann.knows("Played"))
    assert town.ann.refused("turn_in", quest=quest, fact=half) == "no_match"
    assert town.ann.refused("turn_in", quest=quest, fact=whole, hide=["percent"]) == "no_match"
    town.ann.do("turn_in", quest=quest, fact=whole)


def test_menus_offer_the_rooms_stations(town, found):
    labels = [option["label"] for option in town.ann.options("play")]
    assert labels == ["Try crate packing", "Try lock picking", "Try pear racing"]
    assert found().ann.refused("play", station="crates") == "unknown_action"


@pytest.mark.parametrize("seed", range(3))
def test_random_play_pays_each_game_once_and_the_store_agrees(town, seed):
    random, ended = Random(seed), {}
    players = [town.ann, town.bob, town.tess, town.gus]
    shape, before = TypeAdapter(messages.Update), gold_in(town.world)
    for turn in range(400):
        player, dice = random.choice(players), random.random()
        match = town.world.matches.get(town.world.agents[player.id].match)
        if match and dice < 0.9:
            board = town.world.board(match)
            choice = random.choice(board.game.legal_moves())
            player.ask("game_move", match=match.id, number=len(board.moves), move=choice)
        elif dice < 0.8:
            player.attempt("play", station=random.choice(list(STATIONS)))
        elif dice < 0.93:
            town.wait(random.choice([1, 12, 25]))
        elif dice < 0.96:
            player.attempt(random.choice(["assault", "steal"]), target=random.choice(players))
        else:
            player.attempt("move", to=town.room(random.choice(["lane", "square"])))
        player.attempt("move", to=town.room("square"))
        if turn == 200:
            town.snapshot()
    for update in town.cal.updates:
        assert shape.validate_python(update) == update
        for view in (view for view in update.get("matches", ()) if view["status"] == "over"):
            assert ended.setdefault(view["id"], view) is view
    solo = [view for view in ended.values() if view["par"]]
    assert {"finished", "timed_out"} <= {view["ending"] for view in solo} and len(solo) < len(ended)
    for view in solo:
        assert view["results"][0]["score"] == from_state(view["state"]).score
    assert gold_in(town.world) - before == sum(view["results"][0]["gold"] for view in solo)
    live = truth.state_of(town.world)
    assert truth.state_of(truth.replayed(town.folder)) == live
    assert truth.state_of(truth.restored(town.folder)) == live


def test_a_named_rival_is_the_only_one_who_can_join(town):
    assert town.ann.refused("play", station="crates", rival=town.bob.id) == "bad_request"
    assert town.ann.refused("play", station="pears", rival=town.ann.id) == "not_yourself"
    named = town.ann.do("play", station="pears", rival=town.bob.id)["match"]
    assert seen(town.cal)["invited"] == town.bob.id
    assert town.cal.refused("play", station="pears", rival=town.ann.id) == "already_playing"
    assert town.cal.do("play", station="pears")["match"] != named
    assert town.bob.do("play", station="pears")["match"] == named
    assert truth.state_of(truth.replayed(town.folder)) == truth.state_of(town.world)


def test_calling_off_a_race_that_has_just_begun_costs_nothing(town):
    town.ann.do("play", station="pears")
    town.ann.do("quit_game", unless_begun=True)
    assert purses(town) == (10, 10)
    race(town)
    assert town.ann.refused("quit_game", unless_begun=True) == "already_playing"
    assert seen(town.ann)["status"] == "playing"


@pytest.mark.parametrize(
    ("table", "last", "cause"),
    [
        ('game = "tetris"\nqueue = "OO"\nheight = 4\nboard = "#...\\n#...\\n#..."', "0 0", "top"),
        ('game = "tetris"\nqueue = "O"\nheight = 4\nboard = "#...\\n#..."', "0 0", None),
        (
            'game = "bobble"\nqueue = "GG"\nheight = 4\nboard = "RBRB\\nYPY\\nRBRB\\nYPY"',
            "50",
            "line",
        ),
    ],
)
def test_an_overflow_is_given_as_the_cause(found, table, last, cause):
    game = table.split('"')[1]
    station = {"name": "work", "room": "square", "game": game, "puzzles": [f"{table}\npar = 9"]}
    town = found(small_town(stations={"work": station}))
    town.ann.do("play", station="work")
    move(town.ann, last)
    ended = seen(town.bob)
    assert ended["ending"] == "finished"
    assert cause in ended["cause"] if cause else "cause" not in ended
