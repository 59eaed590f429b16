"""What the record says of arrests under a town's own laws."""

import pytest

from tests.lab.casework import enter
from tests.lab.frame_up import tell, tracked
from tests.support.towns import crossroads, walk

LAWS = """
[factions.wardens]
name = "Wardens"
headquarters = "market"
powers = ["arrest"]

[laws.market]
name = "Trespass in the market"
deeds = ["Move"]
rooms = ["market"]
enforced_by = ["wardens"]
on_the_spot = true

[laws.den]
name = "Trespass in the den"
deeds = ["Move"]
rooms = ["den"]
enforced_by = ["guard"]
"""


@pytest.fixture
def town_scenario():
    return crossroads(LAWS, lies=True, police_cooldown=0)


async def test_an_arrest_is_wrongful_if_the_real_deed_broke_only_anothers_law(town, folder):
    sly, ann = await enter(town, "Sly"), await enter(town, "Ann")
    await walk(ann, "Market")
    await walk(sly, "Den")
    moves = [it.facts.of("Move").where(agent=it).newest() for it in (sly, ann)]
    for agent in (sly, ann):
        await walk(agent, "Square")
    warden = await enter(town, "Warden", "wardens")
    await tell(sly, warden, moves[0], room=sly.find("Market"))
    await tell(ann, warden, moves[1])
    for suspect, move in zip((sly, ann), moves, strict=True):
        assert await warden.arrest(suspect, move.id)
    assert [it.wrongful for it in tracked(folder).arrests.values()] == [True, False]
