"""A scenario's pictures are found by name, and are only ever pictures."""

import os
import pickle
import random
import re
from base64 import b64decode, b64encode
from pathlib import Path
from xml.etree import ElementTree

import pytest

from overheard_scenarios import Scenario, ScenarioError, load_scenario
from overheard_scenarios.art import limits, loading, subjects
from overheard_scenarios.art.limits import BadPicture
from overheard_scenarios.art.svg import clean_svg
from tests.scenarios.pictures import NAMESPACES, png, svg, with_pictures
from tests.scenarios.town import TOWN, edited

REFERENCE = (Path(__file__).parents[2] / "docs/reference/art.md").read_text("utf-8")
OUTSIDE = "http://127.0.0.1:9/x"


def embedded(data, kind="image/png"):
    return f"data:{kind};base64,{b64encode(data).decode()}"


def problems(folder, files, table=""):
    with pytest.raises(ScenarioError) as caught:
        with_pictures(folder, files, table)
    return [str(it).replace(f"{folder}{os.sep}", "") for it in caught.value.problems]


def test_pictures_are_found_by_name_however_it_is_spelled(tmp_path):
    subject_of = {
        "Rooms/SQUARE.SVG": "rooms/square",
        "Rooms/cafe\u0301.drawio.svg": "rooms/café",
        "landmarks/tower.svg": "landmarks/tower",
        "items/lamp@2x.svg": "items/lamp",
        "cast/zoé_o-hara.svg": "cast/1",
        "players/none.svg": "players/none/0",
        "players/watch 1.svg": "players/watch/0",
        "players/watch-2.svg": "players/watch/1",
        "badges/watch.svg": "badges/watch",
        "Banner.svg": "banner",
    }
    files = {name: svg(f"<text>{subject}</text>") for name, subject in subject_of.items()}
    passed_over = ["Rooms/._SQUARE.SVG", "Thumbs.db", "Rooms/tower.ai", "sketches/old.svg"]
    art = with_pictures(tmp_path, files | dict.fromkeys(passed_over, b"?") | {"map.PNG": png()}).art
    assert art.pictures.keys() == {*subject_of.values(), "map"}
    for subject in subject_of.values():
        assert f">{subject}<" in art.files[art.pictures[subject]].decode()
    assert art.files[art.pictures["map"]] == png()


def test_rooms_share_the_picture_of_their_scene_unless_they_have_their_own(tmp_path):
    text = re.sub(r"(?m)^(position = .*)", r'\1\nscene = "deck"', TOWN)
    files = {"rooms/deck.svg": svg(), "rooms/square.png": png()}
    pictures = with_pictures(tmp_path, files, text=text).art.pictures
    assert pictures["rooms/tower"] == pictures["rooms/café"] != pictures["rooms/square"]


def test_a_folder_called_art_means_nothing_without_the_table(tmp_path):
    assert problems(tmp_path, {"holiday.jpg": b"?"})
    (tmp_path / "scenario.toml").write_text(TOWN, "utf-8")
    assert load_scenario(tmp_path).art is None


def test_a_scenarios_json_names_its_pictures_and_a_worker_gets_them_whole(tmp_path):
    town = with_pictures(tmp_path, {"map.svg": svg("<g/>" * 5_000)})
    assert len(town.model_dump_json()) < len(town.model_dump_json(exclude={"art"})) + 300
    assert Scenario.model_validate_json(town.model_dump_json()) == town
    assert pickle.loads(pickle.dumps(town)).art.files == town.art.files != {}
    assert with_pictures(tmp_path, {"map.svg": svg()}) != town


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (
            {"rooms/towr.svg": svg()},
            'art/rooms/towr.svg: unknown room "towr"; did you mean "tower"',
        ),
        ({"room/tower.svg": svg()}, 'art/room: unknown folder; did you mean "rooms"?'),
        ({"tower.svg": svg()}, 'art/tower.svg: unknown picture "tower"; the choices are banner'),
        ({"map.png": png(), "map.svg": svg()}, "art/map.svg: map.png is a picture of the same"),
        ({"map.JPG": png(format="JPEG")}, "art/map.JPG: a picture is an SVG or a PNG"),
        ({"map.png": png(format="JPEG")}, "art/map.png: this is a JPEG image, whatever its name"),
        ({"map.png": png()[:-20]}, "art/map.png: the image is damaged"),
        ({"map.png": svg()}, "art/map.png: the image is damaged, or is not one"),
        ({"map.png": png((4_097, 1))}, "art/map.png: it is 4,097 by 1, and an image has at most"),
        ({"map.svg": svg(" " * limits.FILE_BYTES)}, "art/map.svg: a picture has at most 1 MB"),
        ({"map.svg": b""}, "art/map.svg:1: column 1: this is not an SVG's XML: no element found"),
        ({"map.svg": svg("<g>")}, "art/map.svg:3: column 3: this is not an SVG's XML: mismatched"),
        ({"map.svg": b"<html/>"}, "art/map.svg:1: this is not an SVG"),
        ({"map.svg": b'<svg width="100%"/>'}, "art/map.svg:1: <svg>: it needs a size"),
        ({"map.svg/inside": b""}, "art/map.svg: this is not a file"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_mistake_names_its_file_and_cause(tmp_path, files, told):
    [problem] = problems(tmp_path, files)
    assert problem.startswith(told)


@pytest.mark.parametrize(
    ("table", "told"),
    [
        ('frame = "url(x)"', "art.frame: expected a colour"),
        ('tabs = "#EEE"', "art.tabs: light text goes on this colour"),
        ('panel = "102030"', "art.panel: dark text goes on this colour"),
        ('factions = { wach = "#123" }', 'unknown faction "wach"; did you mean "watch"?'),
        ('folder = "drawings"', 'art.folder: there is no folder "drawings"'),
        ('folder = "../elsewhere"', "art.folder: this leads outside"),
        ('folder = "/"', "art.folder: this leads outside"),
        ('folder = "a\\u0000"', "art.folder: write a path with forward slashes"),
        (
            'pictures = { map = "../../x" }',
            "art.pictures: pictures are found by their files' names",
        ),
    ],
)
def test_a_mistake_in_the_table_names_its_line(tmp_path, table, told):
    [problem] = problems(tmp_path, {}, table)
    assert problem.startswith(f"scenario.toml:{TOWN.count(chr(10)) + 3}: ") and told in problem


@pytest.mark.parametrize("link", ["art", "art/rooms", "art/rooms/tower.svg"])
def test_no_link_leads_out_of_the_scenarios_folder(tmp_path, link):
    for home in ("elsewhere", "town/within"):
        with_pictures(tmp_path / home, {"rooms/tower.svg": svg()})
    (path := tmp_path / "town" / link).parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(tmp_path / "elsewhere" / link)
    [problem] = problems(tmp_path / "town", {})
    assert "leads outside the scenario's folder" in problem
    path.unlink()
    path.symlink_to(tmp_path / "town/within" / link)
    assert "rooms/tower" in with_pictures(tmp_path / "town", {}).art.pictures


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 2), ("TOTAL_BYTES", 2 * len(svg()))])
def test_the_whole_folder_has_limits(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(loading, limit, most)
    with_pictures(tmp_path, {"map.svg": svg(), "rooms/tower.svg": svg()})
    [problem] = problems(tmp_path, {"items/lamp.svg": svg()})
    assert problem.startswith("art: a scenario") and "at most" in problem


def doubling(tag, reference):
    steps = (f'<{tag} id="n{n}">{reference.format(f"#n{n + 1}") * 2}</{tag}>' for n in range(30))
    return "".join(steps)


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("<script>alert(1)</script>", "cannot run a script"),
        ('<h:script xmlns:h="http://www.w3.org/1999/xhtml"/>', "cannot run a script"),
        ("<metadata><script/></metadata>", "cannot run a script"),
        ('<g ONload="alert(1)"/>', "cannot run a script"),
        ("<foreignObject/>", "cannot hold HTML"),
        ("<switch><foreignObject><iframe/></foreignObject></switch>", "cannot run a script"),
        ('<a href=" java&#9;script:alert(1)"/>', "outside this file"),
        ('<set attributeName="xlink:href" to="javascript:alert(1)"/>', "cannot be animated"),
        (f'<image xlink:href="{OUTSIDE}"/>', "outside this file"),
        ('<image href="../photo.png"/>', "embed it instead"),
        (f'<use href="{OUTSIDE}#a"/>', "outside this file"),
        (f'<filter><feImage href="{OUTSIDE}"/></filter>', "outside this file"),
        (f'<g fill="URL({OUTSIDE})"/>', "outside this file"),
        (f"<g style=\"cursor: \\75 rl('{OUTSIDE}'), auto\"/>", "outside this file"),
        (f'<animate attributeName="fill" values="red;url({OUTSIDE})"/>', "outside this file"),
        (f'<style>@media all {{ g {{ mask: image-set("{OUTSIDE}" 1x) }} }}</style>', "outside"),
        (f"<style>g {{ fill: ur<!-- -->l({OUTSIDE}) }}</style>", "outside this file"),
        (f"<style>@font-face {{ src: url({OUTSIDE}) }}</style>", "outside this file"),
        (f'<style>@\\69mport "{OUTSIDE}";</style>', "@import would fetch"),
        (f'<?xml-stylesheet href="{OUTSIDE}"?>', "would fetch"),
        ('<image href="data:text/html,hello"/>', "is not one"),
        (f'<image href="{embedded(svg("<script/>"), "image/svg+xml")}"/>', "embedded here, a pic"),
        (f'<use href="{embedded(svg(), "image/svg+xml")}"/>', "only by an <image>"),
        (f'<g fill="url({embedded(svg(), "image/svg+xml")})"/>', "only by an <image>"),
        (f'<image href="{embedded(png((1, 5_000)))}"/>', "at most 4,096 pixels a side"),
        ("<g/>" * limits.ELEMENTS, "at most 20,000 elements"),
        ("<g>" * limits.NESTING + "</g>" * limits.NESTING, "nested more than 100 deep"),
        ('<g id="a"><use href="#%61"/></g>', "round in a circle"),
        (doubling("g", '<use href="{}"/>'), "draws more than 100,000"),
        (doubling("mask", '<rect mask="url({})"/>'), "draws more than 100,000"),
    ],
    ids=lambda it: it[:40],
)
def test_what_could_run_fetch_or_hang_is_refused_at_its_line(body, told):
    with pytest.raises(BadPicture) as caught:
        clean_svg(svg(body))
    assert told in caught.value.cause and caught.value.line == 2


@pytest.mark.parametrize(
    ("declared", "body", "told"),
    [
        ('<!ENTITY a SYSTEM "secret.txt">', "&a;", "would fetch"),
        ('<!ENTITY a "ha"><!ENTITY b "&a;&a;">', "&b;", "plain text"),
        ('<!ENTITY a "&#60;script/>">', "&a;", "plain text"),
        (f'<!ENTITY a "{"ha" * 100}">', "&a;" * 6_000, "makes it larger"),
        ('<!ATTLIST g onload CDATA "alert(1)">', "<g/>", "cannot run a script"),
    ],
    ids=lambda it: it[:20],
)
def test_a_doctype_brings_nothing_in(declared, body, told):
    with pytest.raises(BadPicture, match=told):
        clean_svg(f"<!DOCTYPE svg [{declared}]>".encode() + svg(body))


DOCTYPE = (
    '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/svg11.dtd"'
)
PHOTO = embedded(png(format="JPEG"), "image/jpeg")
# What each editor puts around a drawing, and the elements that are to be left.
EDITORS = {
    "Inkscape": (
        f"""\ufeff<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg {NAMESPACES} width="2in" height="25.4mm" inkscape:export-filename="/home/private"
         xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:rdf="urn:rdf"
         xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
        <sodipodi:namedview inkscape:zoom="1"/><metadata><rdf:RDF>private</rdf:RDF></metadata>
        <g inkscape:label="url(private)"><image xlink:href="{PHOTO[:60]}&#10;{PHOTO[60:]}"/>
        <text xml:space="preserve" style="shape-inside:url(#gone)">a &lt; b</text></g></svg>""",
        "g image text",
    ),
    "Illustrator": (
        f"""<?xml version="1.0" encoding="utf-8"?><!-- Generator: private -->{DOCTYPE} [
        <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
        <svg {NAMESPACES} xmlns:i="&ns_ai;" x="0px" viewBox="0 0 20 10">
        <style type="text/css"><![CDATA[ g > .st0{{fill:url(#SVGID_1_);}} ]]></style>
        <metadata><?xpacket begin=""?></metadata>
        <switch><foreignObject requiredExtensions="&ns_ai;">
        <i:aipgfRef xlink:href="#pgf"/></foreignObject><g i:extraneous="self" data-name="private">
        <linearGradient id="SVGID_1_"/><path class="st0" d="M0 0h9v9z"/></g></switch>
        <i:aipgf id="pgf"><![CDATA[private]]></i:aipgf></svg>""",
        "style switch g linearGradient path",
    ),
    "Figma": (
        f"""<svg width="20" height="10" viewBox="0 0 20 10" fill="none" {NAMESPACES}>
        <rect width="20" height="10" fill="url(#pattern0_1)"/><defs><pattern id="pattern0_1">
        <use xlink:href="#image0_1"/></pattern><image id="image0_1" xlink:href="{embedded(png())}"/>
        <filter id="f"><feGaussianBlur stdDeviation="2"/></filter></defs></svg>""",
        "rect defs pattern use image filter feGaussianBlur",
    ),
    "draw.io": (
        f"""{DOCTYPE}><svg {NAMESPACES} width="20px" viewBox="-0.5 -0.5 20 10"
         content="&lt;mxfile&gt;private"><image xlink:href="{embedded(svg(), "image/svg+xml")}"/>
        <switch><foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Hub</div></foreignObject>
        <text>Hub</text></switch><a xlink:href="https://example.org/private"><text/></a></svg>""",
        "image switch text a text",
    ),
    "by hand": ('<svg viewBox="0,0,2e1,10"><circle r="5"/></svg>', "circle"),
}


@pytest.mark.parametrize("editor", EDITORS)
def test_an_editors_file_keeps_its_drawing_and_loses_the_rest(editor):
    text, left = EDITORS[editor]
    cleaned = clean_svg(text.encode())
    root, *inside = ElementTree.fromstring(cleaned).iter()
    assert [it.tag.removeprefix("{http://www.w3.org/2000/svg}") for it in inside] == left.split()
    assert (root.get("width"), root.get("height")) == ("1000", "500") and root.get("viewBox")
    assert b"private" not in cleaned
    assert clean_svg(cleaned) == cleaned == clean_svg(text.replace("\n", "\r\n").encode())
    if editor == "Inkscape":
        assert b64decode(inside[1].get("href").partition(",")[2]) == png(format="JPEG")
        assert inside[2].text == "a < b"


def test_a_mangled_picture_is_read_or_refused_and_never_crashes():
    dice, read = random.Random(1), 0
    samples = [(text.encode(), ".svg") for text, _ in EDITORS.values()] + [(png(), ".png")]
    for _ in range(1_500):
        data, suffix = dice.choice(samples)
        at, other = dice.randrange(len(data)), dice.randrange(len(data))
        put = dice.choice([data[other : other + dice.randrange(30)], dice.randbytes(1), b""])
        try:
            checked = loading.checked(data[:at] + put + data[at + dice.randrange(4) :], suffix)
        except BadPicture:
            continue
        read += 1
        assert loading.checked(checked, suffix) == checked
    assert 200 < read < 1_300


def test_meridian_has_a_picture_of_everything():
    town = load_scenario("meridian")
    for folder in subjects.KINDS:
        for keys in subjects.names(town, folder).values():
            subject = f"{folder}/{keys[0]}{'/0' if folder == 'players' else ''}".removeprefix("/")
            assert subject in town.art.pictures
    assert len(town.art.files) == len(town.art.pictures)


def test_the_reference_has_the_real_limits_and_messages(tmp_path):
    numbers = [value for name, value in vars(limits).items() if name.isupper()]
    spelled = (f"{n // 10**6} MB" if n % 10**6 == 0 else f"{n:,}" for n in numbers)
    assert [it for it in spelled if it not in REFERENCE] == []
    files = {"rooms/towr.svg": svg(), "items/lamp.svg": svg('<image href="glow.png"/>')}
    assert [it for it in problems(tmp_path, files) if it not in REFERENCE] == []
    [table] = re.findall(r"```toml\n\[art\]\n(.*?)```", REFERENCE, re.DOTALL)
    text = edited("[rules]", '[factions.crew]\nname = "Crew"\nheadquarters = "square"\n[rules]')
    assert with_pictures(tmp_path / "new", {}, table, text).art.factions
