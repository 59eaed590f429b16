"""The manual's code is the examples' code, and its tables are the settings'."""

import re

import pytest

from overheard_bots import Settings, behaviours
from overheard_bots.roles import ROLES, Leader
from tests.support.towns import crossroads, take, talk, walk

PAGES = [
    "README.md",
    "docs/guides/write-a-bot.md",
    "docs/guides/train-an-agent.md",
    "docs/guides/play-by-mcp.md",
    "docs/guides/play-by-model.md",
    "docs/reference/benchmark.md",
    "docs/reference/controls.md",
    "docs/reference/bot-kit.md",
    "docs/reference/client.md",
    "docs/reference/quests.md",
]


@pytest.mark.parametrize("page", PAGES)
def test_each_python_block_is_from_an_example_that_runs(repository, page):
    examples = [path.read_text() for path in repository.glob("examples/**/*.py")]
    blocks = re.findall(r"```python\n(.*?)```", (repository / page).read_text(), re.DOTALL)
    assert blocks and [b for b in blocks if not any(b in example for example in examples)] == []


def test_every_role_setting_and_behaviour_is_in_the_manual(repository):
    page = (repository / "docs/reference/cast.md").read_text()
    rows = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", page, re.M))
    for model in (Settings, *(role.Settings for role in ROLES.values())):
        for name, field in model.model_fields.items():
            assert name in rows
            if type(field.default) in (int, float) and name not in ("round", "tolerance"):
                assert float(rows[name]) == field.default, name
    assert [role for role in ROLES if f"`{role}`" not in page] == []
    kit = (repository / "docs/reference/bot-kit.md").read_text()
    assert [name for name in behaviours.__all__ if f"`{name}(" not in kit] == []


@pytest.mark.parametrize("town_scenario", [crossroads()])
async def test_the_example_generator_gives_a_quest(town, repository, monkeypatch):
    monkeypatch.syspath_prepend(repository / "examples/bots")
    captain = await town.add(Leader, "Captain", generator="litter:Litter")
    ada = await town.join("Ada", "guard")
    await walk(ada, "Square")
    spoon = await take(ada, "tin spoon")
    await walk(ada, "Watch House")
    await ada.drop(spoon)
    await talk(ada, captain.me)
    await town.until(lambda: ada.quests)
    assert ada.quests[0].title == "Clear away the tin spoon"
