"""Game and level files: sloppy, mistaken and enormous."""

import random

import pytest

from overheard_minigames import vgdl
from overheard_minigames.game import GameError
from overheard_minigames.vgdl import vocabulary as v
from overheard_minigames.vgdl.syntax import Line
from overheard_minigames.vgdl.vocabulary.unsupported import UNSUPPORTED
from tests.vgdl.comparing import moves, seen
from tests.vgdl.oddities import odd_game
from tests.vgdl.vocabulary_page import PAGE, page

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
        ("BasicGame", "GameSpace", 1, "GameSpace", "is not supported"),
        ("square_size=10", "no_players=2", 1, "no_players", "for two players"),
        ("square_size=10", "square_size=0", 1, "square_size=0", "from 1 to 1,000"),
        ("  SpriteSet", "  Sprites", 2, "Sprites", "did you mean 'SpriteSet'"),
        ("  TerminationSet", "TerminationSet", 15, "TerminationSet", "indented under"),
        ("Chaser", "Stalker", 4, "Stalker", "supported sprite class"),
        ("speed=0.5", "sped=0.5", 4, "sped", "did you mean 'speed'"),
        ("speed=0.5", "stypes=cat,", 4, "stypes=cat,", "as in a,b,c"),
        ("speed=0.5", "physicstype=CONT", 4, "physicstype", "continuous physics"),
        ("speed=0.5", "speed=0,5", 4, "speed=0,5", "needs a number"),
        ("speed=0.5", "speed=nan", 4, "speed=nan", "needs a number"),
        ("speed=0.5", "cooldown=1.5", 4, "cooldown=1.5", "whole number"),
        ("speed=0.5", "speed", 4, "speed", "key=value"),
        ("speed=0.5", "orientation=NORTH", 4, "NORTH", "a direction"),
        ("speed=0.5", "singleton=yes", 4, "yes", "truth value"),
        ("stype=mouse", "stype=mousse", 4, "mousse", "did you mean 'mouse'"),
        ("stype=mouse", "", 4, "cat", "needs stype="),
        ("mouse > R", "cat > R", 5, "cat", "declared otherwise on line 4"),
        ("mouse > R", "m" * 101 + " > R", 5, "mmm", "100 characters is the limit"),
        ("mouse > R", "EOS > R", 5, "EOS", "cannot be a type's name"),
        ("mouse > R", "mouse R", 5, "mouse RandomNPC", 'lacks a ">"'),
        ("c > cat", "cc > cat", 8, "cc", "single character"),
        ("c > cat", "c > pets", 8, "pets", "has no class"),
        ("c > cat", "c >" + " cat" * 64, 8, "c", "at most 63"),
        ("pets wall", "pets fence", 13, "fence", "a type in the SpriteSet"),
        ("pets wall", "pets", 13, "pets > stepBack", "needs two types"),
        ("pets wall", "EOS TIME", 13, "TIME", "paired with a type"),
        ("pets wall", "pets" + " wall" * 1024, 13, "stepBack", "1,024 pairs"),
        ("collectResource", "eat", 14, "eat", "supported effect"),
        ("collectResource", "addTimer timer=3 ftype=spawn", 14, "spawn", "a timer has none"),
        ("collectResource", "shieldFrom stype=cat ftype=eat", 14, "eat", "supported effect"),
        ("collectResource", "transformToRandomChild stype=wall", 14, "wall", "no relatives"),
        ("scoreChange=2", "\n    cat cat > pullWithIt" * 32, 46, "pullWithIt", "31 is the limit"),
        ("collectResource", "transformTo", 14, "transformTo", "needs stype="),
        ("scoreChange=2", "scoreChang=2", 14, "scoreChang", "did you mean 'scoreChange'"),
        ("scoreChange=2", "repeat=0", 14, "repeat", "1 or more"),
        ("scoreChange=2", "repeat=1000000", 14, "collectResource", "1,024 pairs"),
        ("pets wall > stepBack", "pets EOS > stepBack repeat=2", 13, "repeat", "two types"),
        ("scoreChange=2", "scoreChange=1e9", 14, "scoreChange=1e9", "to 1,000,000"),
        ("crème avatar", "crème EOS", 14, "collectResource", "needs a second sprite"),
        ("pets wall > stepBack", "pets TIME > stepBack repeating=True", 13, "repeating", "timer"),
        ("SpriteCounter", "StopCounter", 16, "StopCounter", "for two players"),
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
    ("plain", "extra", "note"),
    [
        ("square_size", "block_size", None),
        ("square_size=10", "square_size=10 no_players=1", None),
        ("c > cat", "c > cat\n    q > quince", "line 9: no level may have 'q'"),
        ("scoreChange=2", "scoreChange=2 changeScore=5", "line 14: 'changeScore' is ignored"),
        ("scoreChange=2", "scoreChange=7 scoreChange=2 prob=0", "line 14: 'prob' is ignored"),
        ("RandomNPC", "RandomNPC stype2=nothing", "line 5: 'stype2' is ignored"),
        ("RandomNPC", "RandomNPC limit=4", "'limit' is ignored, since the class RandomNPC has"),
        ("  LevelMapping", "    crème > Resource limit=3 img=jug\n  LevelMapping", None),
    ],
)
def test_extras_that_change_no_rule_load_with_a_note(load, plain, extra, note):
    level = load(GAME.replace(plain, extra, 1))
    assert outcome(level) == outcome(load())
    assert [note in each for each in level.notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("right", "known"),
    [("Chaser", v.Class), ("collectResource", v.Effect), ("SpriteCounter", v.Termination)],
)
def test_no_word_is_taken_for_a_misspelling_of_another_rule(right, known):
    line = Line("game", 1, 0, "")
    for word in known.__members__:
        others = [each for each in known.__members__ if each != word]
        with pytest.raises(GameError, match="there are: "):
            line.keyword(word, others, "supported")
    for word in UNSUPPORTED:
        with pytest.raises(GameError, match=f"'{word}' is not supported: [^?]*$"):
            vgdl.parse(GAME.replace(right, word), LEVEL)


def test_harmless_extras_cost_no_search_for_a_hint(monkeypatch):
    monkeypatch.delattr("overheard_minigames.vgdl.syntax.SequenceMatcher")
    game = GAME.replace("c > cat", "c > cat\n    q > mousse").replace("=0.5", "=0.5 xyzzyq=1")
    assert len(vgdl.parse(game, LEVEL).notes) == 2


def test_the_page_of_words_is_current():
    assert PAGE.read_text("utf-8") == page(), "run `python -m tests.vgdl.vocabulary_page`"


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ("", ": is empty"),
        ("www", ": has no avatar"),
        ("wA\n\nww", ", line 2: is blank"),
        ("ww\nwwA", ": has no avatar.*line 2: 'A' is left out"),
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
