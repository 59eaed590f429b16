"""An arcade runs by the server's clock."""

import asyncio

import pytest

from overheard_minigames import GameError, Puzzle, from_state
from overheard_minigames.vgdl.engine import loading as engine_loading
from overheard_server.store import database, log_rows
from overheard_server.world import changes as c
from tests.world import truth
from tests.world.scenario import small_town
from tests.world.test_stations import _call, move, seen

RULES = """BasicGame square_size=10
  SpriteSet
    ale > Immovable
    moth > RandomNPC
  LevelMapping
    a > ale
    m > moth
  InteractionSet
    avatar EOS > stepBack
    moth EOS > stepBack
    ale avatar > killSprite scoreChange=3
  TerminationSet
    SpriteCounter stype=ale win=True
"""
ERRAND = Puzzle("vgdl", {"rules": RULES, "level": "Aa.a\n...m", "cap": 30}, "errand 0")
ARCADE = {"name": "the arcade", "room": "square", "game": "vgdl", "tick_seconds": 1, "wage": 5}


@pytest.fixture
def town(found):
    stations = {"arcade": ARCADE | {"puzzles": [ERRAND.to_toml()]}}
    town = found(small_town(stations=stations), stored=True)
    town.ann.do("play", station="arcade")
    town.wait(0.5)
    return town


def test_a_key_is_one_tick_and_a_win_pays_once(town):
    first = seen(town.bob)
    assert (first["moves"], first["state"]["stage"]["columns"]) == (0, 4)
    assert [move(town.ann, key) for key in ("USE", "DOWN", "RIGHT", "RIGHT")] == [
        "illegal_move",
        *["ok"] * 3,
    ]
    town.wait(5)
    tick = seen(town.bob)
    assert (tick["moves"], tick["state"]["now"]["avatar"][1:]) == (4, [20, 0])
    assert tick["state"].keys() == {"game", "now", "score"}
    move(town.ann, "RIGHT")
    town.wait(60)
    [fact] = town.bob.knows("Played")
    told = {"level": "errand", "outcome": "won", "score": 6, "percent": None}
    assert told.items() <= fact["terms"].items() and town.ann.view["gold"] == 15
    assert truth.state_of(truth.replayed(town.folder)) == truth.state_of(town.world)


def test_the_log_replays_a_game_whose_seed_no_player_is_sent(town):
    town.ann.hang_up()
    town.wait(40)
    with database.reading(town.folder / database.DATABASE) as connection:
        changes = [x for s in log_rows.logged_steps(connection, town.world.id) for x in s.changes]
    [opened] = [change.match for change in changes if isinstance(change, c.MatchOpened)]
    [end] = [change for change in changes if isinstance(change, c.MatchEnded)]
    assert (end.moves, end.results[0].outcome, end.results[0].gold) == (["NIL"] * 31, "lost", 0)
    game = from_state(opened.start)
    for key in end.moves:
        game.step(key)
    assert game.state() == seen(town.bob)["state"]
    assert str(opened.seed) not in str(town.bob.updates)


def test_a_latecomer_gets_the_whole_game_and_a_pause_stops_it(town):
    town.cal.go("lane")
    town.wait(4)
    town.run(_call(town.host.pause))
    town.wait(100)
    town.run(_call(town.host.resume))
    town.cal.go("square")
    [match] = town.cal.view["room"]["matches"]
    assert match["moves"] == from_state(match["state"]).playing.tick == 3


def test_walking_off_stops_the_ticks(town):
    town.wait(3)
    town.ann.go("lane")
    sent = town.updates_sent()
    town.wait(10)
    assert town.updates_sent() == sent
    assert town.bob.last("Played")["terms"]["outcome"] == "gave up"


@pytest.mark.parametrize(("moths", "ticks"), [(1, 10), (1_100, 0)])
def test_a_swarm_is_called_off_before_it_swamps_the_room(found, caplog, moths, ticks):
    rules = RULES.replace("RandomNPC", "SpawnPoint stype=moth prob=1")
    swarm = Puzzle("vgdl", {"rules": rules, "level": "A.a" + "m" * moths}, "swarm")
    town = found(small_town(stations={"arcade": ARCADE | {"puzzles": [swarm.to_toml()]}}))
    town.ann.do("play", station="arcade")
    town.wait(30)
    last = seen(town.bob)
    assert (last["ending"], last["results"]) == ("called_off", []) and last["moves"] <= ticks + 1
    [record] = caplog.records
    assert "swarm is called off: it has over 1,024" in record.message and not record.exc_info


@pytest.fixture
def slow_compiler(found, monkeypatch):
    """A town whose server has yet to load the engine, and takes five seconds over it."""

    async def slowly(work, *arguments):
        await asyncio.sleep(5)
        return work(*arguments)

    def town_with(*puzzles):
        arcade = ARCADE | {"puzzles": [puzzle.to_toml() for puzzle in puzzles]}
        town = found(small_town(stations={"arcade": arcade}))
        monkeypatch.setattr(town.host._arcade, "_compiling", slowly)
        return town

    monkeypatch.setattr(engine_loading, "loaded", None)
    return town_with


def _throng(name, moth, moths):
    """Every moth looks at every other in each tick."""
    rules = RULES.replace("RandomNPC", moth).replace("moth EOS", "moth moth EOS")
    return Puzzle("vgdl", {"rules": rules, "level": "A...a" + "m" * moths, "cap": 30}, name)


def test_a_light_game_plays_while_a_heavy_one_waits_for_the_engine(slow_compiler):
    town = slow_compiler(ERRAND, _throng("throng", "RandomNPC", 100))
    town.ann.do("play", station="arcade", level="throng")
    town.bob.do("play", station="arcade", level="errand")
    town.wait(4.5)
    heavy, light = town.cal.view["room"]["matches"]
    assert (heavy["status"], light["moves"], engine_loading.loaded) == ("waiting", 3, None)
    town.wait(4)
    assert [match["moves"] for match in town.cal.view["room"]["matches"]] == [2, 7]


def test_a_game_that_grows_heavy_stands_still_and_loses_no_key(slow_compiler):
    town = slow_compiler(_throng("brood", "SpawnPoint stype=moth prob=1 total=2", 20))
    town.ann.do("play", station="arcade")
    town.wait(2.5)
    move(town.ann, "RIGHT")
    town.wait(4)
    assert (seen(town.bob)["moves"], engine_loading.loaded) == (1, None)
    town.wait(2)
    assert (seen(town.bob)["moves"], seen(town.bob)["state"]["now"]["avatar"][1]) == (2, 10)


def test_a_quit_or_a_pause_while_the_engine_loads(slow_compiler):
    town = slow_compiler(_throng("throng", "RandomNPC", 100))
    town.ann.do("play", station="arcade")
    town.wait(1)
    town.ann.do("quit_game")
    town.wait(10)
    assert seen(town.bob)["ending"] == "called_off" and not town.bob.knows("Played")
    town.cal.do("play", station="arcade")
    town.run(_call(town.host.pause))
    town.wait(100)
    assert seen(town.bob)["status"] == "waiting"
    town.run(_call(town.host.resume))
    town.wait(40)
    assert (seen(town.bob)["ending"], seen(town.bob)["moves"]) == ("finished", 31)


def test_a_level_too_large_to_send_is_refused():
    with pytest.raises(GameError, match="places 4,097 sprites"):
        Puzzle("vgdl", {"rules": RULES, "level": "A" + "a" * 4_096}).start()
    with pytest.raises(GameError, match="an arcade takes 32,768"):
        Puzzle("vgdl", {"rules": RULES + "#" * 40_000, "level": "Aa"}).start()


def test_a_game_can_wait_for_its_first_key_and_is_no_loss_without_one(town):
    town.ann.do("quit_game")
    for player in (town.bob, town.cal):
        player.do("play", station="arcade", wait_for_key=True)
    town.wait(100)
    assert [match["moves"] for match in town.ann.view["room"]["matches"]] == [0, 0]
    move(town.bob, "RIGHT")
    town.wait(0.2)
    assert (seen(town.ann)["moves"], seen(town.ann)["state"]["score"]) == (1, 3)
    town.wait(40)
    lost, unplayed = town.bob.view["last_match"], town.cal.view["last_match"]
    assert (lost["results"][0]["outcome"], lost["cause"]) == ("lost", "Time ran out.")
    assert (unplayed["ending"], unplayed["cause"]) == ("called_off", "No key was pressed.")


@pytest.mark.parametrize(
    ("ending", "keys", "cause"),
    [
        ("SpriteCounter stype=avatar", ["DOWN"], "The player was knocked out."),
        ("SpriteCounter stype=ale # The cellar is dry.", ["RIGHT"] * 2, "The cellar is dry."),
        ("SpriteCounter stype=ale", ["RIGHT"] * 2, "No ale was left."),
        ("MultiSpriteCounter stype1=ale limit=1", ["RIGHT"], "The count of ale reached 1."),
        ("Timeout limit=2 # Closing time.", ["NIL"] * 3, "Closing time."),
        ("SpriteCounter stype=ale win=True", ["RIGHT"] * 2, None),
    ],
)
def test_a_loss_is_put_down_to_the_termination_that_was_met(ending, keys, cause):
    rules = RULES.replace("SpriteCounter stype=ale win=True", f"Timeout limit=9\n    {ending}")
    rules = rules.replace("RandomNPC", "Immovable")
    rules = rules.replace("moth EOS > stepBack", "avatar moth > killSprite")
    game = Puzzle("vgdl", {"rules": rules.replace("\n", "\r\n"), "level": "Aaa\nm.."}).start()
    for key in keys:
        assert game.why_lost() is None
        game.step(key)
    assert not game.legal_moves() and game.why_lost() == cause
