"""Each mistake, planted alone on the line marked `#!`, is reported once and at that line."""

import pickle

import pytest

from overheard_scenarios import ScenarioError, parse_scenario
from tests.scenarios.town import TOWN, edited, marked_line, problems_in


def swap(old, new):
    return edited(old, new + " #!")


def after(line, new):
    return edited(line, f"{line}\n{new} #!")


def room(key, *lines, position="[9, 9]"):
    return "\n".join([f"\n[rooms.{key}]", f'name = "{key}"', f"position = {position}", *lines, ""])


def marked_room(key, *lines):
    return room(key, *lines).replace("]\n", "] #!\n", 1)


VAULT = room("vault", 'exits = ["square"]', "entry = { watch = 5 }", position="[8, 8]")
CELL = room("cell", 'exits = ["vault"]', "entry = {}")
CAFE = 'name = "Café"'
GOSSIP = 'role = "gossip"'

# fmt: off
MISTAKES = [
    (swap("value = 7", "value = seven"), "syntax at column 9", "expected a value"),
    (swap("value = 7", "value = 7,5"), "syntax at column 10", "1,5 is written 1.5"),
    (swap(CAFE, 'name = "Café'), "syntax at column 16", "no closing quote"),
    (swap(CAFE, 'name = """Café'), "syntax", "no closing quote"),
    (swap(CAFE, "name = \u201cCafé\u201d"), "syntax at column 8", "curly quotes"),
    (swap("value = 7", "value\u00a0= 7"), "syntax at column 6", "no-break space"),
    (swap("value = 7", "```"), "syntax at column 1", "remove the ``` lines"),
    (after("value = 7", "value = 8"), "syntax at column 10", "already defined"),
    (swap("value = 7", "valeu = 7"), "items.lamp.valeu", 'key "valeu"; did you mean "value"?'),
    (swap(CAFE, 'nmae = "Café"'), 'rooms."café".nmae', 'did you mean "name"?'),
    (after("top_rank = 100", "extensions = []"), "rules.extensions", "top of the file"),
    (swap('[items.lamp]\nname = "lamp"', "[items.lamp]"), "items.lamp.name", "required"),
    (swap("value = 7", 'value = "7"'), "items.lamp.value", "a whole number without quotes"),
    (swap("value = 7", "value = 7.5"), "items.lamp.value", "a whole number, but found 7.5"),
    (swap("value = 7", "Value = -1"), "items.lamp.Value", "at least 0, but found -1"),
    (swap("value = 7", "illegal = 7"), "items.lamp.illegal", "true or false"),
    (swap("top_rank = 100", "steal_chance = 80"), "rules.steal_chance", "at most 1,"),
    (swap("[1, 0]", "[1]"), "rooms.tower.position[2]", "two numbers"),
    (swap("[1, 0]", "[1, 0, 2]"), "rooms.tower.position", "two numbers"),
    (swap("[1, 0]", "[1, nan]"), "rooms.tower.position[2]", "found nan"),
    (swap('article = "the"', 'gender = "it"'), 'rooms."café".gender', '"feminine"'),
    (swap('items = ["lamp"]', 'items = "lamp"'), "rooms.square.items", "a list"),
    (swap(CAFE, f'name = "{"x" * 41}"'), 'rooms."café".name', "at most 40 characters"),
    (swap(CAFE, 'name = " "'), 'rooms."café".name', "empty"),
    (after('start = ["square"]', 'extensions = ["my/rules.py"]'), "extensions[1]", "a module"),
    (swap("pause = 1", "pause = 10:30:00"), "cast[2].settings.pause", "date or time"),
    (swap("pause = 3", "pause = [inf]"), "personalities.calm.pause[1]", "ordinary number"),
    (swap('    "café",', '    "cafe",'), "rooms.square.exits[2]", 'did you mean "café"?'),
    (swap('["square"]', '["squar"]'), "start[1]", 'unknown room "squar"; did you mean "square"?'),
    (swap('= "tower"', '= "towr"'), "factions.watch.headquarters", 'did you mean "tower"?'),
    (swap('room = "café"', 'room = "zzz"'), "cast[2].room", "choices are square, tower, café"),
    (swap('items = ["lamp"]', 'items = ["lmap"]'), "rooms.square.items[1]", 'mean "lamp"?'),
    (swap('carries = ["lamp"]', 'carries = ["lamb"]'), "cast[2].carries[1]", "unknown item"),
    (swap('faction = "watch"', 'faction = "wach"'), "cast[1].faction", 'mean "watch"?'),
    (swap("{ watch = 0 }", "{ Wach = 0 }"), "rooms.tower.entry.Wach", "unknown faction"),
    (swap('= "calm"', '= "clam"'), "cast[2].personality", 'personality "clam"; did you mean'),
    (swap('["arrest"]', '["arest"]'), "factions.watch.powers[1]", 'mean "arrest"?'),
    (after(GOSSIP, 'powers = ["steel"]'), "cast[2].powers[1]", 'power "steel"; did you mean'),
    (swap("""["Zoé O'Hara"]""", '["Zoe Hara"]'), "rooms.tower.guests[1]", "not in the cast; did"),
    (after(CAFE, 'guests = ["Ada"]'), 'rooms."café".guests', "only a private room"),
    (swap(CAFE, 'name = " SQUARE"'), 'rooms."café".name', "another room has it, on line 14"),
    (TOWN + '[items.b]\nname = "Lamp" #!', "items.b.name", "duplicate name"),
    (TOWN + '[[cast]]\nrole = "x"\nname = "ADA" #!', "cast[3].name", "duplicate name"),
    (TOWN + '[factions.b]\nheadquarters = "square"\nname = "watch" #!', "factions.b.name", "dupl"),
    (TOWN + marked_room("Tower"), "rooms.Tower", 'the same key as "tower"'),
    (swap('[rooms."café"]', '[Rooms."café"]'), "Rooms", 'the same key as "rooms"'),
    (after("value = 7", "VALUE = 8"), "items.lamp.VALUE", 'the same key as "value"'),
    (after("pause = 1", "Pause = 2"), "cast[2].settings.Pause", "the same key"),
    (swap("Chief = 100 }", '"recruit " = 5 }'), 'factions.watch.ranks."recruit "', "the same key"),
    (after(CAFE, 'exits = ["Café"]'), 'rooms."café".exits[1]', "exit to itself"),
    (swap("[1, 0]", "[0.0, 0]"), "rooms.tower.position", "already at this position, on line 18"),
    (after(GOSSIP, 'faction = "watch"\nleader = true'), "cast[2].leader", "already has a leader"),
    (after(GOSSIP, "leader = true"), "cast[2].leader", "needs a `faction`"),
    (after(GOSSIP, "rank = 100"), "cast[2].rank", "below `top_rank` (100)"),
    (swap("Chief = 100 }", "Chief = 101 }"), "factions.watch.ranks.Chief", "nobody can reach"),
    (swap("{ watch = 0 }", "{ watch = 101 }"), "rooms.tower.entry.watch", "nobody can reach"),
    (TOWN + '[items.Gold] #!\nname = "ingot"', "items.Gold", "reserved"),
    (TOWN + marked_room("moon"), "rooms.moon", "unreachable: no exits lead here"),
    (TOWN + marked_room("yard", 'exits = ["tower"]'), "rooms.yard", "private rooms are in the way"),
    (swap('["square"]', '["tower"]'), "start[1]", "it is private"),
    (swap('= "tower"', '= "cell"') + VAULT + CELL, "factions.watch.headquarters", "in the way"),
    (swap('room = "café"', 'room = "cell"') + VAULT + CELL, "cast[2].room", "in the way"),
]
# fmt: on


@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(("text", "place", "cause"), MISTAKES, ids=[each[1] for each in MISTAKES])
def test_a_mistake_is_named_once(text, place, cause, ending):
    [problem] = problems_in(text.replace("\n", ending))
    assert str(problem).startswith(f"town.toml:{marked_line(text)}: {place}: ")
    assert cause in problem.cause


def test_mistakes_of_every_kind_come_together_in_the_order_of_the_file():
    text = edited("value = 7", 'value = "7"\ncolour = 1')
    text = edited('    "café",', '    "cafe",', text)
    text = edited('name = "Tower"', 'name = "Square"', text) + room("moon")
    assert [problem.place for problem in problems_in(text)] == [
        "rooms.square.exits[2]",
        "rooms.tower.name",
        "items.lamp.value",
        "items.lamp.colour",
        "rooms.moon",
    ]


def test_an_error_prints_a_line_for_each_mistake_and_can_cross_processes():
    error = ScenarioError(problems_in('title = "Town"'))
    lines = str(pickle.loads(pickle.dumps(error))).splitlines()
    assert lines == [str(problem) for problem in error.problems]
    assert "town.toml:1: rooms: this key is required" in lines


def test_lines_are_found_in_inline_tables_and_dotted_keys():
    text = """name = "Town"
        rooms.a.name = "A"
        rooms . 'a' . position = [0, 0]
        "rooms"."\\u0061".capacity = -1
        cast = [
            { name = "One", role = "x" },
            { name = "Two", role = "x", carries = [
                "ghost"] },
        ]"""
    found = [(problem.line, problem.place) for problem in problems_in(text)]
    assert found == [(4, "rooms.a.capacity"), (8, "cast[2].carries[1]")]


def test_a_cast_in_single_brackets_is_told_to_double_them():
    [problem] = problems_in('name = "Town"\n[cast]\nname = "Ada"' + room("a"))
    assert (problem.line, problem.place) == (2, "cast")
    assert "[[cast]]" in problem.cause


def test_a_private_first_room_needs_a_start():
    [problem] = problems_in('name = "Town"' + room("a", "entry = {}"))
    assert problem.line == 5
    assert "set `start`" in problem.cause


def test_a_headquarters_may_lie_behind_a_room_that_admits_new_members():
    text = edited('= "tower"', '= "cell"') + VAULT.replace("watch = 5", "watch = 0") + CELL
    assert parse_scenario(text, "town.toml").factions["watch"].headquarters == "cell"


def test_extensions_may_bring_their_own_powers():
    text = 'extensions = ["my_town.rules"]\n' + edited('["arrest"]', '["Bless"]')
    assert parse_scenario(text, "town.toml").factions["watch"].powers == ["bless"]


def test_control_characters_are_escaped():
    text = edited("value = 7", '"\\u001b[2J\\n\u202e" = 1\ncopies = "\\u0007\\u009b"')
    shown = [str(problem) for problem in problems_in(text)]
    assert len(shown) == 2
    assert all(line.isprintable() for line in shown)
    assert "\\x1b[2J" in shown[0]


def test_the_callers_check_is_reported_where_the_setting_is_written():
    seen = {}

    def check(member, settings):
        seen[member.name] = settings
        if member.role == "chief":
            yield ("role",), "unknown role"
        for key in settings:
            yield ("settings", key), "too low"

    problems = problems_in(TOWN, check_member=check)
    assert seen == {"Ada": {}, "Zoé O'Hara": {"pause": 1, "nerve": 0.5}}
    assert [str(problem) for problem in problems] == [
        "town.toml:42: personalities.calm.nerve: too low",
        "town.toml:46: cast[1].role: unknown role",
        "town.toml:58: cast[2].settings.pause: too low",
    ]


def test_the_callers_check_skips_a_member_whose_role_is_missing():
    seen = []
    text = edited('role = "chief"\n', "")
    [problem] = problems_in(text, check_member=lambda member, _: seen.append(member.name) or ())
    assert problem.place == "cast[1].role"
    assert seen == ["Zoé O'Hara"]
