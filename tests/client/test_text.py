import pytest

from overheard_client.text import views
from overheard_client.text.numbering import Reader
from tests.support.towns import crossroads


@pytest.fixture
def town_scenario():
    return crossroads()


async def test_an_agent_is_described_and_acts_by_number_with_no_terminal(town):
    ada, bob = await town.join("Ada", "guard"), await town.join("Bob", "guard")
    reader = Reader(ada)
    await bob.drop(gold=2)
    await ada.until(lambda: ada.facts.of("Drop"))

    room = list(views.room(ada))
    assert room[0] == f"== {ada.room.name} =="
    assert any(line.startswith("People: ") and "Bob (" in line for line in room)
    assert any(line.startswith("Items: ") and "2 gold" in line for line in room)

    drop = ada.facts.of("Drop").newest()
    assert views.fact(reader, drop) == f"#1 Bob dropped 2 gold in {ada.room.phrase}."
    assert reader.facts.get("#1") is drop and reader.facts.get("2") is None

    options = await ada.options(bob)
    line = next(line for line in views.menu(ada, options) if line.endswith(". Talk to Bob"))
    await ada.choose(options[int(line.partition(".")[0]) - 1])
    assert ada.invited == bob
