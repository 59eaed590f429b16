"""The scenarios, the page's drawings and the docs name the same backdrops and pictures."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ART = ROOT / "web" / "src" / "art"
PACKAGE = ROOT / "scenarios" / "overheard_scenarios"
# One that is a folder brings its own pictures.
SCENARIOS = [PACKAGE / "starter.toml", *sorted(PACKAGE.glob("shipped/*.toml"))]


def keys(file, table):
    """The keys of an object literal that is laid out as Prettier does it."""
    body = re.search(rf"const {table}\b.*? = {{\n(.*?)\n}};", (ART / file).read_text(), re.S)
    return set(re.findall(r"^  (\w+):", body[1], re.M))


DRAWN = {
    "scene": keys("backdrops/Backdrop.tsx", "BACKDROPS"),
    "picture": keys("items/goods.ts", "PICTURES"),
}


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
@pytest.mark.parametrize(("table", "key"), [("rooms", "scene"), ("items", "picture")])
def test_everything_shipped_has_a_drawing(path, table, key):
    entries = tomllib.loads(path.read_text())[table]
    assert not [id for id, entry in entries.items() if entry.get(key) not in DRAWN[key]]


@pytest.mark.parametrize("key", DRAWN)
def test_the_docs_list_what_is_drawn(key):
    page = (ROOT / "docs" / "reference" / "scenario-file.md").read_text()
    listing = re.search(rf"^A `{key}` is one of (.*?)\.\s", page, re.S | re.M)
    assert set(re.findall(r"`(\w+)`", listing[1])) == DRAWN[key]


def test_each_backdrop_but_the_plain_ones_has_a_landmark():
    assert keys("map/landmarks.ts", "LANDMARKS") == DRAWN["scene"] - {"street", "parlour"}
