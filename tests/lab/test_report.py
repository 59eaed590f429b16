"""The report's numbers, and its page."""

import json
import math
import re
from base64 import b64decode
from xml.etree import ElementTree

from overheard_lab.output import charts
from overheard_lab.report import measures, report
from overheard_server.history.provenance import Provenance
from overheard_server.history.replay import replays
from tests.lab.casework import investigation, linger, solved


async def test_the_spread_of_one_theft(town, folder):
    case = await solved(town)
    await linger(case.ada, 200)
    await case.ada.remember("last", "step")
    with replays(folder) as worlds:
        provenance = Provenance(next(worlds))
    spread = measures.spread(provenance)
    # Three saw it, Wit told Ada and Bob, and Ada told the Captain.
    assert (spread.reach["Crimes"][0], spread.reach["Crimes"][-1]) == (3, 6)
    assert spread.retellings == {1: 2, 2: 1}
    assert spread.carried == {case.wit.id: 2, case.ada.id: 2, case.bob.id: 1}
    assert +spread.carried_to_leaders == {case.ada.id: 2}
    told = case.captain.facts.of("Tell").where(target=case.captain)
    assert spread.delays == [next(iter(told)).time - case.theft.time]
    kinds = measures.outcomes(provenance.world, "kind")
    assert kinds == {"investigate": {"completed": 1}, "arrest": {"lapsed": 1}}


async def test_the_page_stands_alone_and_escapes_what_players_wrote(town, folder):
    name = "<b>$x^$ & 龍"
    case = await solved(town, witness=name)
    other = case.captain.facts.of("Converse").newest().id
    await investigation(case, kind="other", title="<script>alert(1)</script>", reason=other)
    await case.wit.remember("opinions", json.dumps({case.thief.id: -80, case.ada.id: 30}))
    await case.ada.remember("opinions", "not JSON")
    page = report(folder)
    assert "<script" not in page and name not in page
    assert "&lt;script&gt;alert(1)" in page
    assert "&lt;b&gt;$x^$ &amp; 龍 told Ada." in page
    assert "Route 2 of 2" in page
    assert all(link.startswith("data:") for link in re.findall(r'(?:src|href)="(.*?)"', page))
    images = [ElementTree.fromstring(b64decode(d)) for d in re.findall(r'base64,(.*?)"', page)]
    assert len(images) == 7
    assert sum(name in "".join(image.itertext()) for image in images) == 3


async def test_one_event_is_one_story(town, folder):
    case = await solved(town)
    await investigation(case, kind="other", title="The same theft")
    assert report(folder).count('<div class="story">') == 1


async def test_no_name_reaches_a_title(town, folder, monkeypatch):
    case = await solved(town, witness="Wilhelmina Wordsworth")
    await case.wit.remember("opinions", json.dumps({case.thief.id: -80, case.ada.id: 30}))
    overlaps = []

    def measure(figure):
        figure.draw_without_rendering()
        for axes in figure.axes if "likes" in figure.axes[0].get_title() else ():
            panel = axes.get_window_extent()
            # A name must fit whichever way it points.
            longest = max(math.hypot(*name.get_window_extent().size) for name in axes.texts)
            ring = panel.height / 2 / axes.get_ylim()[1]
            overlaps.append(1.09 * ring + longest - panel.height / 2 > 5)

    monkeypatch.setattr(charts, "image", measure)
    report(folder)
    assert overlaps == [False, False]


def test_an_empty_world(town, folder):
    page = report(folder)
    for words in ("No quest was offered.", "Nobody told anybody", "Nobody has noted an opinion."):
        assert words in page


def test_only_an_earlier_report_is_overwritten(town, folder, tmp_path, command):
    out = tmp_path / "pages/town.html"
    assert [command("report", folder, "--out", out).status for _ in range(2)] == [0, 0]
    assert command("report", folder, "--out", out.parent).status.startswith(
        "Cannot write the report"
    )
    out.write_text("mine")
    assert "is not an earlier report" in command("report", folder, "--out", out).status
    assert out.read_text() == "mine"
