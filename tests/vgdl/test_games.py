"""The games that ship with the arcade."""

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
    "pear_cannon_lvl0": (
        0,
        "*******************R**LRLRL**********RLRL*****************************R*********"
        "******RR***RRLL*L*LL******************R*R***********LL*L*LL*****",
    ),
    "pear_cannon_lvl1": (
        0,
        "R*L**********R********L*********R*********L***********LL*******RR*****R**LRLRL**"
        "*********LLL****R*****RRLLL******R*RR*R*RR*****",
    ),
    "pear_cannon_lvl2": (
        7,
        "L*RLL******RR******R**L*******************************L*************R*R*********"
        "*R*****LL*******L*L**L********LLRRR*R**R*R**R*R******RRL*L*L**L*L**L*L**L*******"
        "*LRLLRRRR*R*R**R*R**L****",
    ),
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
        ".UUUULDLRRRRRR..U....LLLLL.....D......U..RLLLDRRRRRR.U.......RDLULDLDLUU",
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


def test_the_bell_puts_the_kegs_back():
    def kegs(keys):
        return sorted(played("keg_cellar_lvl0", 0, keys).positions()["keg"])

    push, to_the_bell = "LLLDD", "UUUULD"
    assert kegs(push) != kegs("") == kegs(push + to_the_bell)
