"""Game and level files: sloppy, mistaken and enormous."""

import random

import pytest

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from tests.vgdl.comparing import moves, seen
from tests.vgdl.oddities import odd_game

GAME = """\
BasicGame square_size=10
  SpriteSet
    pets >
      cat > Chaser stype=mouse speed=0.5
      mouse > RandomNPC
    crème > Resource limit=3
  LevelMapping
    c > cat
    m > mouse
    é > crème
  InteractionSet
    avatar wall > stepBack
    pets wall > stepBack
    crème avatar > collectResource scoreChange=2
  TerminationSet
    SpriteCounter stype=crème win=True
"""
LEVEL = "wwwwww\nwAé.cw\nwm.é.w\nwwwwww\n"


@pytest.fixture
def load(tmp_path):
    def load(game=GAME, level=LEVEL):
        for name, text in {"game.txt": game, "level.txt": level}.items():
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return vgdl.load(tmp_path / "game.txt", tmp_path / "level.txt")

    return load


def outcome(level):
    state = level.start(1)
    state.advance_all(["RIGHT", "DOWN", "RIGHT"])
    assert (state.result, state.score) == ("win", 4)
    return level.columns, level.rows, seen(state)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.rstrip(),
        lambda text: f"\n\n{text}\n \n",
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("=", " = ").replace(" > ", ">"),
        lambda text: text.replace("Set\n", "set # a remark\n\n").replace("True", "TRUE"),
        lambda text: text.replace("stepBack", "stepback").replace("=mouse", "=Mouse"),
        lambda text: text.replace("    pets wall", "       pets wall"),
        lambda text: text.replace("é", "e\u0301").replace("è", "e\u0300"),
    ],
)
def test_a_sloppy_file_plays_as_a_clean_one(load, resave):
    clean = outcome(load())
    assert outcome(load(resave(GAME), LEVEL)) == outcome(load(GAME, resave(LEVEL))) == clean


@pytest.mark.parametrize(
    ("right", "wrong", "line", "word", "cause"),
    [
        ("BasicGame", "GameSpace", 1, "GameSpace", "supported kind of game"),
        ("square_size=10", "no_players=2", 1, "no_players", "supported parameter"),
        ("square_size=10", "square_size=0", 1, "square_size=0", "from 1 to 1,000"),
        ("  SpriteSet", "  Sprites", 2, "Sprites", "did you mean 'SpriteSet'"),
        ("  TerminationSet", "TerminationSet", 15, "TerminationSet", "indented under"),
        ("Chaser", "Spreader", 4, "Spreader", "supported sprite class"),
        ("speed=0.5", "physicstype=CONT", 4, "physicstype", "supported parameter"),
        ("speed=0.5", "speed=0,5", 4, "speed=0,5", "needs a number"),
        ("speed=0.5", "speed=nan", 4, "speed=nan", "needs a number"),
        ("speed=0.5", "cooldown=1.5", 4, "cooldown=1.5", "whole number"),
        ("speed=0.5", "speed", 4, "speed", "key=value"),
        ("speed=0.5", "orientation=NORTH", 4, "NORTH", "a direction"),
        ("speed=0.5", "singleton=yes", 4, "yes", "truth value"),
        ("stype=mouse", "stype=mousse", 4, "mousse", "did you mean 'mouse'"),
        ("stype=mouse", "", 4, "cat", "needs an stype"),
        ("mouse > R", "cat > R", 5, "cat", "declared on line 4"),
        ("mouse > R", "EOS > R", 5, "EOS", "cannot be a type's name"),
        ("mouse > R", "mouse R", 5, "mouse RandomNPC", 'lacks a ">"'),
        ("c > cat", "cc > cat", 8, "cc", "single character"),
        ("c > cat", "c > pets", 8, "pets", "has no class"),
        ("c > cat", "c >" + " cat" * 64, 8, "c", "at most 63"),
        ("pets wall", "pets fence", 13, "fence", "a type in the SpriteSet"),
        ("pets wall", "pets", 13, "pets > stepBack", "needs two types"),
        ("pets wall", "EOS TIME", 13, "TIME", "paired with a type"),
        ("pets wall", "pets" + " wall" * 1024, 13, "stepBack", "1,024 pairs"),
        ("collectResource", "pullWithIt", 14, "pullWithIt", "supported effect"),
        ("collectResource", "transformTo", 14, "transformTo", "needs stype="),
        ("scoreChange=2", "repeat=2", 14, "repeat", "parameter of collectResource"),
        ("scoreChange=2", "scoreChange=1e9", 14, "scoreChange=1e9", "to 1,000,000"),
        ("crème avatar", "crème EOS", 14, "collectResource", "needs a second sprite"),
        ("pets wall > stepBack", "pets TIME > stepBack repeating=True", 13, "repeating", "timer"),
        ("SpriteCounter", "StopCounter", 16, "StopCounter", "supported termination"),
        ("stype=crème", "", 16, "SpriteCounter", "needs stype="),
        ("win=True", "\n    Timeout" * 32, 48, "Timeout", "32 is the limit"),
        ("limit=3", "".join(f"\n    t{n} > Door" for n in range(58)), 64, "t57", "63 types"),
        ("limit=3", "".join(f"\n    t{n} > Resource" for n in range(12)), 18, "t11", "12 res"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_refused_with_file_line_and_word(load, right, wrong, line, word, cause):
    with pytest.raises(GameError) as refusal:
        load(GAME.replace(right, wrong, 1))
    place, _, rest = str(refusal.value).partition(f", line {line}: ")
    assert place.endswith("game.txt"), refusal.value
    assert rest[1:].startswith(word)
    assert cause in rest


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("", ": is empty"),
        ("www", ": has no avatar"),
        ("wA\nAw", ", line 2: 'A' is a second avatar"),
        ("wA\n\nww", ", line 2: is blank"),
        ("wA\nwwc", ", line 2: 'c' lies beyond the end of the first row"),
        ("A" + "." * v.MOST_CELLS, ": 16385 by 1 is over 16,384 cells"),
        ("A" + "m" * v.MOST_SPRITES, ": has over 8,192 sprites"),
        ("A" + "\n" * v.LARGEST_FILE, ": may have at most 262,144 characters"),
        (LEVEL.encode("utf-16"), ": is not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_level_is_refused(load, level, message):
    with pytest.raises(GameError, match="level.txt" + message):
        load(level=level)


def test_a_missing_file_or_a_wild_cap_is_refused(tmp_path):
    with pytest.raises(GameError, match=r"nowhere\.txt: No such file"):
        vgdl.load(tmp_path / "nowhere.txt", tmp_path)
    with pytest.raises(GameError, match="cap on ticks"):
        vgdl.parse(GAME, LEVEL, cap=-1)


def test_the_largest_level_plays():
    state = vgdl.parse(GAME, "\n".join(["A" + "é" * 127, *["é" * 128] * 127])).start()
    state.advance_all(["DOWN"] * 127 + ["RIGHT"] * 127)
    assert (state.avatar.cell, state.score) == ((127, 127), 6)
    assert len(state.positions()["crème"]) == v.MOST_CELLS - 4


def test_a_resource_with_subtypes_is_collected_too(load):
    assert outcome(load(GAME.replace("limit=3", "limit=3\n      curd >"))) == outcome(load())


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("dot dot > cloneSprite", "more than 8,192 sprites"),
        ("dot dot > undoAll\n  " * 1000, "100,000,000 looks"),
    ],
    ids=["breeding", "toiling"],
)
def test_a_runaway_game_stops_and_harms_nothing(rules, message):
    game = f"BasicGame\n SpriteSet\n  dot > Missile\n LevelMapping\n  d >{' dot' * 60}\n"
    state = vgdl.parse(f"{game} InteractionSet\n  {rules}", "Addd").start()
    before = seen(state)
    with pytest.raises(GameError, match=f"game: .*{message}"):
        state.advance("NIL")
    assert seen(state) == before


def test_a_mangled_game_plays_or_is_refused():
    played = 0
    for seed in range(200):
        rng, (game, level) = random.Random(seed), odd_game(seed)
        words = game.split(" ")
        for _ in range(rng.randint(1, 2)):
            junk = ["", "\n", ">", "=", "#", "EOS", "\0", "speed=100", "limit=-1000000"]
            words[rng.randrange(len(words))] = rng.choice([*junk, rng.choice(words)])
        try:
            state = vgdl.parse(" ".join(words), level).start()
            state.advance_all(moves(seed, 5))
        except GameError as error:
            assert str(error).startswith(("game", "level"))
        else:
            played += bool(seen(state))
    assert 20 < played < 180
