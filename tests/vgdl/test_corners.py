"""Rules that no recorded play would miss. Each has a small game with a known outcome."""

import pytest

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from tests.vgdl.comparing import seen
from tests.vgdl.reference import Reference
from tests.vgdl.reference.basics import DIRECTIONS, Dice


class Game:
    """Lines are parted by ";" and rows by "/". A type of one letter is mapped to that letter.

    The reference plays along, and must agree.
    """

    def __init__(self, sprites, level, rules="", mapping="", endings="", root="", seed=0):
        names = [line.split()[0] for line in sprites.split(";")]
        mapping = ";".join([*(f"{name} > {name}" for name in names if len(name) == 1), mapping])
        sections = {"SpriteSet": sprites, "LevelMapping": mapping, "InteractionSet": rules}
        text = f"BasicGame square_size=10 {root}"
        for name, lines in (sections | {"TerminationSet": endings}).items():
            text += f"\n {name}" + "".join(f"\n  {line}" for line in lines.split(";"))
        level = level.replace("/", "\n")
        self.state = vgdl.parse(text, level).start(seed)
        self.plain = Reference(self.state.level.description, level, seed)

    def play(self, *actions):
        for action in actions:
            self.state.advance(action)
            self.plain.advance(action)
            assert seen(self.state) == self.plain.seen()
        return self

    def wait(self, ticks=1):
        return self.play(*["NIL"] * ticks)

    def __getitem__(self, name):
        return self.state.positions().get(name, [])


def luck_after(*draws, seed=0):
    dice = Dice(seed)
    for draw in draws:
        getattr(dice, draw)()
    return dice.state


# Reading


def test_a_rule_that_names_no_type_is_refused_where_gvgai_would_drop_the_rest():
    with pytest.raises(GameError, match=r"line 8: 'ghost' is not a type"):
        Game("a > Door", "A", "avatar ghost > killSprite")


def test_a_mapping_to_no_type_matters_only_to_a_level_that_has_it():
    assert (
        "no level may have 'q'" in Game("a > Door", "Aa", mapping="q > quince").state.level.notes[0]
    )
    with pytest.raises(GameError, match=r"game, line 6: 'quince' is not a type.*level, line 2"):
        Game("a > Door", "Aa/.q", mapping="q > quince")


def test_a_name_declared_twice_has_the_family_of_the_later():
    sprites = "foes >; deep >;  a > Door;gems >; deep >;  b > Door"
    for name, left in ("deep", "a"), ("foes", "b"), ("gems", "a"):
        game = Game(sprites, "Aab", f"{name} TIME > killSprite").wait()
        assert [each for each in "ab" if game[each]] == [left]


def test_the_first_row_sets_the_width():
    game = Game("a > Door", "A.a/a/.a.aa")
    assert (game.state.level.columns, game["a"]) == (3, [(20, 0), (0, 10), (10, 20)])
    assert "line 3: 'aa' is left out" in game.state.level.notes[0]


def test_the_first_avatar_in_reading_order_stays():
    game = Game("a > MovingAvatar", "..a/A.a").play("LEFT")
    assert (game["a"], game["avatar"]) == ([(10, 0)], [])


def test_the_class_written_on_the_nearest_ancestor_wins():
    types = Game("all > Door; some > Missile;  a > Flicker", "A").state.level.description.types
    assert [types[name].behaves.name for name in ("some", "a")] == ["Door", "Missile"]


# A tick


def test_sprites_of_a_group_are_neither_updated_nor_undone():
    sprites = "g > Missile orientation=RIGHT; h >;avatar >; cousin >;p > Portal stype=x;x > Door"
    assert Game(sprites, "Ag.").wait(3)["g"] == [(10, 0)]
    rules = "g p > teleportToExit;avatar p > undoAll"
    game = Game(sprites, "A+.x", rules, "+ > g p").play("RIGHT")
    assert (game["g"], game["avatar"]) == ([(30, 0)], [(0, 0)])


def test_next_execution_puts_a_time_rule_off_until_its_timer():
    game = Game("a > Door", "Aa", "a TIME > killSprite nextExecution=2 timer=5")
    assert game.wait(5)["a"] and not game.wait()["a"]


def test_a_slanting_push_moves_by_each_component():
    # The missile ends its second tick 30 to the right and 40 below where it began it.
    sprites = "m > Missile orientation=RIGHT;p > Portal stype=x;x > Door;b > Passive"
    rules = "m p > teleportToExit;b m > bounceForward"
    game = Game(sprites, "mp.../A/././...+", rules, "+ > x b").wait(2)
    assert game["b"] == [(36, 48)]


# Classes


@pytest.mark.parametrize(
    ("behaves", "ages"),
    {
        **dict.fromkeys(["Immovable", "Missile", "SpawnPoint prob=0", "RandomBomber prob=0"], True),
        **dict.fromkeys(["RandomMissile", "RandomNPC", "Chaser", "Fleeing", "LOSChaser"], False),
        **dict.fromkeys(["PathChaser", "PathAltChaser", "RandomPathAltChaser"], False),
    }.items(),
)
def test_only_some_classes_have_a_time_to_live(behaves, ages):
    sprites = (
        f"a > {behaves} timeToLive=2 stype=wall stype1=wall;avatar > MovingAvatar timeToLive=1"
    )
    game = Game(sprites, "Aa")
    assert game.wait(2)["a"] and bool(game.wait()["a"]) != ages and game["avatar"]


def test_a_spawner_of_several_types_counts_each_sprite():
    game = Game("s > SpawnPointMultiSprite stypes=a,b total=3;a > Door;b > Door", "As")
    assert game.wait()["s"] and not game.wait()["s"]
    assert len(game["a"]) == len(game["b"]) == 2


def test_a_path_chaser_that_loses_its_target_picks_afresh():
    game = Game("c > PathChaser stype=t cons=9;t > Door timeToLive=0", "c..t/A").wait()
    assert (game["c"], game.state.luck) == ([(10, 0)], luck_after())
    dx, dy = Dice(0).pick(DIRECTIONS.values())
    assert game.wait()["c"] == [(10 + 10 * dx, 10 * dy)]


@pytest.mark.parametrize("seed", range(0, 80_000, 10_007))
def test_a_random_target_is_picked_from_a_list_that_has_each_twice(seed):
    game = Game("c > PathAltChaser stype1=t randomTarget=True;t > Door", "t.c.t/A", seed=seed)
    assert game.wait()["c"] == [Dice(seed).pick([(10, 0), (30, 0)] * 2)]


def test_a_chaser_goes_on_to_a_target_that_is_long_gone():
    # Sparks are born into the record that the target had.
    sprites = "c > PathAltChaser stype1=t;t > Door;s > SpawnPoint stype=spark;spark > Flicker"
    game = Game(sprites, "c...t/A...s", "t TIME > killSprite").wait(4)
    assert (game["c"], game["t"]) == ([(40, 0)], [])


def test_a_chaser_with_no_candidate_strays_and_keeps_its_memory():
    game = Game("c > PathAltChaser stype1=t;t > Door", "...../.ct../....A", "t TIME > killSprite")
    assert game.wait()["c"] == [(20, 10)]
    dx, dy = Dice(0).pick(DIRECTIONS.values())
    assert game.wait()["c"] == [(20 + 10 * dx, 10 + 10 * dy)]
    assert game.wait()["c"] == [(20, 10)]


def test_a_draw_below_epsilon_sends_a_chaser_astray():
    game, dice = Game("c > RandomPathAltChaser stype1=avatar epsilon=1", "A.c"), Dice(0)
    dice.double()
    dx, dy = dice.pick(DIRECTIONS.values())
    assert (dx, dy) != (-1, 0) and game.wait()["c"] == [(20 + 10 * dx, 10 * dy)]


@pytest.mark.parametrize(("hidden", "step"), [(False, (0, 10)), (True, (10, 0))])
def test_a_hidden_obstacle_blocks_no_route(hidden, step):
    game = Game(f"c > PathChaser stype=avatar;o > Door hidden={hidden}", "coA/...", root="obs=o")
    assert game.wait()["c"] == [step]


@pytest.mark.parametrize(("block", "x"), [(48, 48), (49, 0)])
def test_a_route_finds_cells_by_multiplying(block, x):
    # 49 * (1 / 49) is just under 1, so the target seems to be in the chaser's own cell.
    game = Game("c > PathChaser stype=avatar", "cA", root=f"square_size={block}")
    assert game.wait()["c"] == [(x, 0)]


def test_transforming_a_marked_avatar_leaves_two_and_the_newer_has_control():
    rule = "avatar x > transformToAll stype=a stypeTo={}"
    game = Game(
        "avatar > MovingAvatar; a >; b >; c >;x > Door",
        "ax.",
        f"{rule.format('b')};{rule.format('c')}",
        endings="SpriteCounter stype=avatar limit=1",
    )
    game.play("RIGHT", "RIGHT")
    assert (game["b"], game["c"], game.state.over) == ([(10, 0)], [(20, 0)], False)
    assert game.state.events == [("b", "x", 10, 0)]


# Effects


@pytest.mark.parametrize(
    ("level", "way", "speed", "dies"),
    [("m/A", "DOWN", 1, True), ("A/m", "UP", 1, False), ("+/.", "DOWN", 0.5, False)],
)
def test_only_what_comes_down_from_well_above_kills(level, way, speed, dies):
    rule = "avatar m > killIfFromAbove scoreChange=1"
    game = Game(f"m > Missile orientation={way} speed={speed}", level, rule, "+ > avatar m").wait(2)
    assert (game.state.avatar.alive, game.state.score) == (not dies, dies)


@pytest.mark.parametrize(
    ("effect", "dies"), [("killIfFrontal", [1, 1, 0]), ("killIfNotFrontal", [1, 0, 1])]
)
def test_a_resting_sprite_dies_whether_or_not_it_is_met_head_on(effect, dies):
    found = []
    for level, action in (".Am/...", "NIL"), ("A.m/...", "RIGHT"), ("..m/.A.", "UP"):
        game = Game("m > Missile orientation=LEFT", level, f"avatar m > {effect}")
        found.append(not game.play("NIL", action).state.avatar.alive)
    assert found == dies


@pytest.mark.parametrize(("orient", "facing"), [(True, (0, 0)), (False, (1, 0))])
def test_aligning_may_keep_the_orientation(orient, facing):
    game = Game(
        "avatar > OrientedAvatar speed=0.3;x > Door", "Ax", f"avatar x > align orient={orient}"
    )
    avatar = game.play("RIGHT").state.avatar
    assert (avatar.position, avatar.orientation) == ((10, 0), facing)


@pytest.mark.parametrize(
    ("own", "other", "turns"),
    [
        ("Oriented", "orientation=UP", True),
        ("Oriented", "", False),
        ("Moving", "orientation=UP", False),
    ],
)
def test_a_gaze_is_drawn_only_if_both_are_oriented(own, other, turns):
    rule = "avatar x > attractGaze scoreChange=1"
    state = Game(f"avatar > {own}Avatar;x > Door {other}", "Ax", rule).play("RIGHT").state
    assert (state.avatar.orientation == (0, -1), state.score) == (turns, 1)
    assert state.luck == luck_after(*["double"] * turns)


def test_a_line_pulls_a_sprite_once_a_tick_and_scores_each_time():
    sprites = "l > Missile orientation=LEFT speed=0.2;r > Missile orientation=RIGHT speed=0.2"
    pull = "pullWithIt pixelPerfect=True scoreChange=1"
    once = Game(sprites, ".+.", f"avatar l r > {pull}", "+ > avatar l r").wait(2)
    twice = Game(sprites, ".+.", f"avatar l > {pull};avatar r > {pull}", "+ > avatar l r").wait(2)
    assert (once["avatar"], twice["avatar"]) == ([(8, 0)], [(12, 0)])
    assert once.state.score == 4 and len(once.state.events) == 2


@pytest.mark.parametrize("side", ["Behind", "Above", "Below", "Left", "Right"])
@pytest.mark.parametrize("prob", [0, 1])
def test_spawning_beside_draws_a_double_first(side, prob):
    game = Game("x > Door;n > Door", "Ax", f"x avatar > spawn{side} stype=n prob={prob}")
    assert (len(game.play("RIGHT")["n"]), game.state.luck) == (prob, luck_after("double"))


@pytest.mark.parametrize(
    ("effect", "speed", "made"),
    [
        ("spawnBehind", 1, [(0, 0)]),
        ("spawnBehind", 0.9, []),
        ("spawnBelow", 0.9, [(9, 10)]),
        ("spawnBelow stepBack=True", 1, [(0, 10)]),
        ("spawnBelow stepBack=True", 0.9, []),
    ],
)
def test_nothing_is_spawned_by_a_place_that_the_second_has_not_left(effect, speed, made):
    sprites = f"avatar > MovingAvatar speed={speed};x > Door;n > Door"
    assert Game(sprites, "Ax", f"x avatar > {effect} stype=n").play("RIGHT")["n"] == made


@pytest.mark.parametrize(
    ("effect", "made"), [("transformIfCount stypeCount=x", 1), ("transformTo", 0)]
)
def test_a_counted_transformation_heeds_neither_singleton_nor_death(effect, made):
    sprites = "x > Door;one > Door singleton=True;b > MovingAvatar"
    game = Game(sprites, "Axo", f"x avatar > {effect} stype=one", "o > one").play("RIGHT")
    assert len(game["one"]) == 1 + made
    game = Game(sprites, "Ax", f"avatar x > killSprite;avatar x > {effect} stype=b").play("RIGHT")
    assert (len(game["b"]), game.state.avatar.alive) == (made, bool(made))


def test_a_random_child_may_be_an_ancestor_or_the_same_type():
    found = set()
    for seed in range(0, 120_000, 10_007):
        rule = "c TIME > transformToRandomChild stype=b"
        game = Game("a > Door; b >;  c >;  d >", "Ac", rule, seed=seed).wait()
        found |= game.state.positions().keys()
    assert found == {"avatar", "a", "c", "d"}


def test_a_singletons_replacement_keeps_resources_and_orientation_but_not_health():
    sprites = (
        "avatar > OrientedAvatar healthPoints=5;b > OrientedAvatar healthPoints=2;c > Resource"
    )
    rules = "c avatar > collectResource;avatar c > transformToSingleton stype=b stype_other=wall"
    avatar = Game(sprites, "A/c", rules).play("DOWN", "DOWN").state.avatar
    assert (avatar.type, avatar.health) == ("b", 2)
    assert (avatar.resources, avatar.orientation) == ({"c": 1}, (0, 1))


def test_a_held_resource_lets_another_be_taken_but_only_whole():
    sprites = "k > Resource;c > Resource value=2 limit=3"
    rules = (
        "k avatar > collectResource;c avatar > collectResourceIfHeld heldResource=k scoreChange=1"
    )
    game = Game(sprites, "Ackcc", rules).play(*["RIGHT"] * 4)
    assert (game["c"], game.state.score) == ([(10, 0)], 1)
    assert game.state.avatar.resources == {"k": 1, "c": 2}


# Terminations


@pytest.mark.parametrize(("level", "wins"), [("Aa", [0, 0]), ("Aab", [1, 1]), ("Aabb", [0, 1])])
def test_counts_may_add_up_to_at_least_a_limit(level, wins):
    ending = "MultiSpriteCounter stype1=a stype2=b limit=2 win=True min="
    games = [
        Game("a > Door;b > Door", level, endings=f"{ending}{least}") for least in (False, True)
    ]
    assert [game.wait().state.result == "win" for game in games] == wins


@pytest.mark.parametrize(("level", "wins"), [("Aaab", 1), ("Aaaa", 0), ("Aabc", 0), ("Aaabb", 0)])
def test_a_count_may_need_so_many_subtypes(level, wins):
    ending = "MultiSpriteCounterSubTypes stype1=all limit=3 subTypesNum=2 win=True"
    game = Game("all > Door; a >; b >; c >", level, endings=ending).wait()
    assert (game.state.result == "win") == wins
