"""The games that ship with the arcade."""

import random
import re
from pathlib import Path

import pytest

from overheard_minigames.vgdl import load
from overheard_minigames.vgdl.folders import find_games

GAMES = find_games()
LEVELS = {file.stem: (game.rules, file) for game in GAMES for file in game.levels.values()}
DRAWINGS = Path(__file__).parents[2] / "web" / "src" / "games" / "arcade"
LONGEST = 400
KEYS = {"U": "UP", "D": "DOWN", "L": "LEFT", "R": "RIGHT", "*": "USE", ".": "NIL"}
# A seed, and a key for every second tick: a pace that a person can keep.
WINS = {
    "granary_rats_lvl0": (
        0,
        "DDDLLUUUR**..........**...***DRU**DRRRD..UUL***UUU.DDLLU*DDL*R**U.DL**.R**U.UDDL"
        "*R**U*.....DR**.UUU",
    ),
    "granary_rats_lvl1": (
        0,
        "DDDDUL**DUR**UUUUUR*......DDLLLDLD*UUUUR*******D...DDDDR**L*DR***RL**RRRUUU**L**"
        "DRU**UUL**LR*UR*URD*",
    ),
    "granary_rats_lvl2": (
        0,
        "DDDUUU**UUURL**UL**DDDDDR**UR*LU**DLLLULU*R******UR***LRRL*RRRRDDLD*DL**U***DDRR"
        "RL*****DRULR*UUUDDUR",
    ),
    "keg_cellar_lvl0": (0, "DDDRU...LUUURRDDL...RUULLDD...DRDL...LLLLUR"),
    "keg_cellar_lvl1": (0, "LUUR...LDDRRUU...URRD...DDRDL...UUL...RUULLDD"),
    "keg_cellar_lvl2": (0, "UULLDDR...LDDRU...RU...L...DLU...L...DLU"),
    "pear_cannon_lvl0": (0, "LLL***RLL*R*.R*RR*R..LR.*R.***R...RL*RL**L.*..LLR*LRRL"),
    "pear_cannon_lvl1": (0, ".*RL*..*LRL*LL*....**L*R**.RLRLL*L*RL*R**.RL..L.R.*LR*"),
    "pear_cannon_lvl2": (0, "*R...L****.L*L*LL*LLR*RR**LRL.L*L*L.*R*R.L.*R.*R*.*R.*"),
    "silver_heist_lvl0": (
        0,
        "LLLLUURLUURRRRUULLLULLDRRRRDDRRRRDDLRUULR.D....DDDLLLRRLLUUUURUURRUDLLDDU.LLDDDDDD",
    ),
    "silver_heist_lvl1": (
        0,
        "LLLUUUURR..D.RRDRRRRDDLLRU.........U.L.L.LUUU..RUUL.LDLLLULD.U......D.R.R.R..U.R"
        "RDRRRURDLLLD......D.R..L.U.....DRRRLLLLDDDDLD",
    ),
    "silver_heist_lvl2": (
        0,
        "URRRRUUD.......U.L.L.LUUUULLLDRU.LD.....URD.DRDDDULLLLDDDURLU.....U.R.R.RURURRRR"
        "UURDDLLLLLLLLLRRUULLRRDUDD.RDDLLRRRDDDD",
    ),
    "stop_thief_lvl0": (
        0,
        "LLLLRRRRDURRRLLLUDURLUDRUUDDDLDUUULRRUUDDUUDDUUDDRRUDLLDDLDUUURUUUURRRDDLDDRDDLLLLD",
    ),
    "stop_thief_lvl1": (
        1,
        "UUUDDDDUUUUULLUULLDDRRRRDDDDDUUUUURRUDRDLDLDDLDUUUUURRUURRDDLLLLLLDDRDDRD",
    ),
    "stop_thief_lvl2": (
        1,
        "LLLLUURUULRLRDDRDDRRDUURURRRDDUDLLLLDUURUUUUURRRDDLLLDDDDLDUULULLLDDRRUUDRULDDRR"
        "DUURUUUUURRRDDLDDRDDLRLRLLLLD",
    ),
    "washing_day_lvl0": (
        0,
        ".DDDRRUUUUUUULLLLLDL.URRRRDRDDDDDDL...U..UDDRUUUUUUULL.......LDLURRRRRRRDDDDLDDDLLLL",
    ),
    "washing_day_lvl1": (
        0,
        ".UUUULDLRRRRRR..U....LLLLL.....D......U..RLLLDRRRRRR.U.....LLDLLL.URRRR",
    ),
    "washing_day_lvl2": (
        0,
        ".DDLDLUUUUULULDRRRRRRRURDDULLLULLULDDDRDLDDLLRRRURUUDDRUUURRUURDLLLLLULLDDDLURRD"
        "DDLLDRRRRUR",
    ),
}


def played(name, seed, keys=""):
    state = load(*LEVELS[name]).start(seed)
    state.advance_all(move for key in keys.ljust(LONGEST // 2, ".") for move in ("NIL", KEYS[key]))
    return state


def test_six_games_have_three_levels_each():
    assert [list(game.levels) for game in GAMES] == [[0, 1, 2]] * 6


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_opens_with_its_aim_and_names_only_pictures_that_the_page_has(game):
    rules = game.rules.read_text()
    assert re.match(r"# [A-Z].{20,140}\.\n", rules)
    source = "".join((DRAWINGS / name).read_text() for name in ("pictures.ts", "grounds.ts"))
    assert set(re.findall(r"img=(\S+)", rules)) <= set(re.findall(r"(?m)^  (\w+):", source))


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_fits_a_phone_is_lost_by_doing_nothing_and_can_be_won(name):
    for seed in range(20):
        idle = played(name, seed)
        assert idle.result == "loss"
        assert idle.tick > 20, "a newcomer needs a moment to look"
    assert max(idle.level.columns, idle.level.rows) <= 11
    assert played(name, *WINS[name]).result == "win"


@pytest.mark.parametrize("name", LEVELS)
def test_random_keys_seldom_win(name):
    level, dice = load(*LEVELS[name]), random.Random(0)
    states = [level.start(seed) for seed in range(50)]
    for state in states:
        state.advance_all(dice.choices([*state.actions, "NIL"], k=LONGEST))
    assert sum(state.result == "win" for state in states) <= 10


def test_the_bell_puts_the_kegs_back():
    def kegs(keys):
        return sorted(played("keg_cellar_lvl0", 0, keys).positions()["keg"])

    push, to_the_bell = "LLLDD", "UUUULD"
    assert kegs(push) != kegs("") == kegs(push + to_the_bell)
