"""`faction` in an author's kind of quest."""

import pytest

from overheard_bots.quests.arcs.kind_checks import kind_mistakes
from tests.bots.test_arcs import THEFT, TOWN, VOCABULARY, Scene, story


@pytest.fixture
def town_scenario():
    return TOWN


def watch(thieves, walkers):
    news = {"predicates": "Move", "faction": walkers}
    grounds = THEFT | {"faction": {"agent": thieves}}
    return {"watch": story(grounds=grounds, news=news, text="Look out.", task="Watch")}


@pytest.mark.parametrize(("thieves", "is_offered"), [("$enemies", True), ("none", False)])
async def test_grounds_and_goals_go_by_faction(town, thieves, is_offered):
    scene = await Scene(town).set(watch(thieves, {"agent": ["$allies", "$outsiders"]}))
    await scene.report_theft(is_named=True)
    proposal = scene.propose()
    assert (proposal.kind == "watch") == is_offered
    assert not is_offered or "'faction': {'agent': ['guard', 'none']}" in str(proposal.stages)


@pytest.mark.parametrize(
    ("walkers", "cause"),
    [
        ({"agent": "gild"}, "guild"),
        ({"room": "guild"}, "not a person"),
        ({"agent": []}, "at least"),
    ],
)
def test_a_mistaken_faction_is_named(walkers, cause):
    [(place, found)] = kind_mistakes(watch("guild", walkers), VOCABULARY)
    assert place[:3] == ("watch", "news", "faction") and cause in found
