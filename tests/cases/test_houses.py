"""An author's own house, as its guide writes it."""

import asyncio
import json

import pytest

from overheard_lab.cases.generate import generate
from overheard_scenarios import ScenarioError, parse_scenario
from tests.docs.pages import ROOT, code_blocks
from tests.support.processes import Running, overheard

TRAIN = "\n".join(code_blocks(ROOT / "docs/guides/write-a-mystery.md", "toml"))


def test_the_guides_house_gives_cases_of_every_difficulty(tmp_path):
    (tmp_path / "scenario.toml").write_text(TRAIN)
    assert "6 guests and 2 crimes" in overheard("check", tmp_path, check=True).stdout
    ran = overheard(
        "case", "playtest", tmp_path, "--seeds", "1-2", "--jobs", 1, "--json", check=True
    )
    results = json.loads(ran.stdout)
    assert [(it, result["cases"]) for it, result in results.items()] == [
        *(("easy", 2), ("medium", 2), ("hard", 2))
    ]
    assert results["easy"]["detectives"]["careful"]["proved"] == 1


def test_its_keys_may_be_anything_and_its_text_stays_text():
    odd = (
        TRAIN.replace("zelda", '"HOST"')
        .replace('""HOST""', '"host"')
        .replace("Zelda", "{ $x } <b>")
    )
    story = generate(parse_scenario(odd, "train"), 1, "medium")["story"]
    assert story["people"]["host"]["name"] == "{ $x } <b>"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('host_room = "saloon"', 'host_room = "salon"', 'did you mean "saloon"?'),
        ('host_room = "saloon"', 'host_room = "corridor"', "the host needs another"),
        ('kind = "assault"', 'kind = "murder"', "theft"),
        ('kind = "theft"', 'kind = "assault"', "always in the host's room"),
        ('kind = "assault"', 'kind = "tampering"', "from 1 to 3 different rooms"),
        ('["bar", "van"]', '["bar", "saloon"]', "where no guest goes"),
        ('["bar", "van"]', '["bar", "lounge"]', "must be carried to another"),
        ('items = ["tiara"]', "items = []", "exactly one room"),
        ('rivals = ["zelda"]', 'rivals = ["zelma"]', 'did you mean "zelda"?'),
        ('rivals = ["zelda"]', 'rivals = ["anton"]', "cannot list themselves"),
        ('rivals = ["zelda"]', 'rivals = ["zelda", "Zelda"]', "already among their rivals"),
        ('rivals = ["zelda"]', 'rivals = ["greta"]', "already among their friends"),
        ('name = "Zelda"', 'name = "Baroness Orlov"', "the host has it"),
        ('name = "Zelda"', 'name = "ANTON"', "duplicate name"),
        ("\nyusuf = ", "\n# ", "at least 6"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, cause):
    assert right in TRAIN
    with pytest.raises(ScenarioError) as failure:
        parse_scenario(TRAIN.replace(right, wrong), "train")
    assert [it for it in failure.value.problems if cause in it.cause and it.line > 1]


def test_a_house_and_a_town_are_not_mistaken_for_each_other(tmp_path):
    assert "--from thistledown" in overheard("case", "solve", "bentham").stderr
    played = overheard("play", "thistledown", "--no-browser", "--port", 0, "--data", tmp_path)
    assert "overheard case play thistledown" in played.stderr


async def test_the_example_detective_runs(tmp_path):
    [example] = code_blocks(ROOT / "docs/reference/case-api.md", "python")
    options = ("--no-browser", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path)
    with Running("case", "play", *options) as server:
        url, printed = await asyncio.to_thread(lambda: server.url), []
        code = example.replace("http://127.0.0.1:8050", url)
        await asyncio.to_thread(exec, code, {"print": lambda *it: printed.append(it)})
    assert printed == [(True, True)]
