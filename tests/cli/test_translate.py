"""`overheard translate`, as its guide uses it."""

import json

from overheard_client.words import catalogue_for
from overheard_scenarios import load_scenario
from tests.docs.pages import ROOT, code_blocks
from tests.support.processes import overheard

GUIDE = ROOT / "docs/guides/translate.md"


def test_the_guides_translation_loads_and_what_it_lacks_is_listed(tmp_path):
    overheard("new", "mill", cwd=tmp_path, check=True)
    file = tmp_path / "mill/scenario.fr.ftl"
    file.write_text("\n".join(code_blocks(GUIDE, "ftl")[1:]), "utf-8")
    ran = overheard("translate", "mill", "--language", "FR", "--json", cwd=tmp_path, check=True)
    [report] = json.loads(ran.stdout)["files"]
    assert report["added"] > 2_000 and report["wrong"] == []
    assert "fact-move" in report["lacking"] and "fact-arrest" not in report["lacking"]

    town = load_scenario(tmp_path / "mill", language="fr")
    french = catalogue_for("fr", town.own_messages())
    assert [french.text("wait", seconds=it) for it in (0, 2)] == ["0 seconde", "2 secondes"]

    file.write_text("word-you = { vous", "utf-8")
    failed = overheard("translate", "mill", "--language", "fr", cwd=tmp_path)
    assert failed.returncode == 1 and "scenario.fr.ftl:1: word-you: " in failed.stdout
    assert file.read_text("utf-8") == "word-you = { vous"


def test_a_text_is_found_by_its_words():
    found = overheard("translate", "meridian", "--find", "NOT CARRYING", check=True).stdout
    assert "refusal-not-carried = You are not carrying that." in found
