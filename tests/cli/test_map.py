"""`overheard map`."""

from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from overheard_lab.maps.drawing import MOST_CARDS, draw
from overheard_lab.maps.layout import Spot, line_between, place
from overheard_lab.maps.shapes import as_svg
from overheard_scenarios import load_scenario, parse_scenario, ring
from tests.support.processes import overheard

SVG = "{http://www.w3.org/2000/svg}"
ODD = """
name = "</svg><script>a</script>"
[rooms.hall]
name = "$\\\\frac{ & <b>$"
description = "<a href='x'>"
position = [0, 0]
"""


def words_in(svg):
    return " ".join(it.text for it in ElementTree.fromstring(svg).iter(f"{SVG}text"))


def test_the_map_shows_every_room_person_station_and_private_door(tmp_path):
    overheard("map", cwd=tmp_path, check=True)
    town, words = load_scenario("bentham"), words_in((tmp_path / "map.svg").read_bytes())
    lying = [town.items[key] for room in town.rooms.values() for key in room.items]
    named = [*town.rooms.values(), *town.cast, *town.stations.values(), *lying]
    assert [it.name for it in named if it.name not in words] == []
    assert "Private, for: Thieves Guild; Town Guard from rank 10" in words
    assert "Headquarters: Town Guard" in words
    assert len(draw(town, list(town.rooms)).lines) * 2 == sum(map(len, town.neighbours().values()))


def test_an_authors_text_stays_text_and_their_own_picture_is_kept(tmp_path):
    (tmp_path / "scenario.toml").write_text(ODD)
    for name in ("map.svg", "map.PNG", "map.PNG"):
        overheard("map", ".", "--out", name, cwd=tmp_path, check=True)
    svg = (tmp_path / "map.svg").read_bytes()
    tags = {it.tag.removeprefix(SVG) for it in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "desc", "title", "rect", "path", "text"}
    assert "</svg><script>a</script>" in words_in(svg)
    assert (tmp_path / "map.PNG").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "map.svg").write_text("<svg/>")
    assert "not an earlier map" in overheard("map", ".", cwd=tmp_path).stderr
    assert (tmp_path / "map.svg").read_text() == "<svg/>"


@pytest.mark.parametrize("seed", range(10))
def test_no_card_covers_another_wherever_the_rooms_are(seed):
    dice = Random(seed)
    scales = [10 ** dice.randint(-9, 6) for _ in range(3)]
    positions = {n: tuple(dice.random() * dice.choice(scales) for _ in "xy") for n in range(30)}
    sizes = {n: (dice.uniform(60, 230), dice.uniform(50, 300)) for n in positions}
    spots = place(positions, sizes).values()
    assert not any(one.touches(other, 0) for one, other in combinations(spots, 2))
    assert max(max(abs(it.x), abs(it.y)) for it in spots) < 40_000


def test_an_exit_goes_around_a_room_that_is_in_its_way():
    west, middle, east = cards = [Spot(x, 0, 100, 60) for x in (0, 200, 400)]
    points = line_between(west, east, cards)
    assert len(points) > 2 and not any(middle.touches(Spot(*it, 0, 0), 0) for it in points)


def test_a_large_map_is_dots_and_any_part_of_it_can_be_read(tmp_path):
    (tmp_path / "ring.toml").write_text(text := ring(MOST_CARDS + 1))
    town = parse_scenario(text, "ring")
    drawing = draw(town, list(town.rooms))
    assert max(drawing.width, drawing.height) < 2_200 and b"Room 400" in as_svg(drawing)
    listed = overheard("map", tmp_path / "ring.toml", "--around", "room 1", "--text").stdout
    assert "Room 401 [room401]" in listed and "Room 200" not in listed
