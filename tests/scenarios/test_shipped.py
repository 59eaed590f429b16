"""Bentham, the starter and the ring."""

import json

import pytest

from overheard_scenarios import (
    Scenario,
    ScenarioError,
    load_scenario,
    parse_scenario,
    ring,
    starter,
)


@pytest.fixture(scope="module")
def bentham():
    return load_scenario("bentham")


def test_a_stored_copy_is_the_same_scenario(bentham):
    for scenario in (bentham, parse_scenario(starter(), "starter"), parse_scenario(ring(3), "r")):
        stored = json.dumps(scenario.model_dump(mode="json"))
        assert Scenario.model_validate(json.loads(stored)) == scenario


def test_benthams_map(bentham):
    exits = bentham.neighbours()
    assert len(exits) == 14
    assert sum(map(len, exits.values())) == 2 * 18
    assert set(exits["alley"]) == {"inn", "backroom", "den"}


def test_who_may_enter_benthams_private_rooms(bentham):
    def closed_to(faction, rank):
        return {key for key in bentham.rooms if not bentham.admits(key, faction, rank)}

    assert closed_to(None, 0) == closed_to("guard", 9) == {"backroom", "upstairs", "house", "den"}
    assert closed_to("guard", 10) == {"upstairs", "house", "den"}
    assert closed_to("guard", 60) == {"den"}
    assert closed_to("guild", 0) == {"upstairs", "house"}


def test_benthams_public_rooms_hold_enough_for_both_leaders_to_want(bentham):
    public = [room for room in bentham.rooms.values() if room.entry is None]
    items = [bentham.items[key] for room in public for key in room.items]
    assert sum(item.illegal for item in items) >= 6
    assert sum(item.value >= 15 for item in items) >= 8


def test_the_starter_has_a_cast_that_can_play_by_itself():
    town = parse_scenario(starter(), "starter")
    assert [member.role for member in town.cast] == [
        "guard_leader",
        "officer",
        "informant",
        "merchant",
        "fence",
        "thief",
    ]
    assert "arrest" in town.factions[town.cast[0].faction].powers


@pytest.mark.parametrize("size", [1, 2, 3, 10_000])
def test_a_ring(size):
    town = parse_scenario(ring(size), "ring")
    assert town.start == list(town.rooms)
    assert [len(exits) for exits in town.neighbours().values()] == [min(2, size - 1)] * size
    assert {(len(room.items), room.capacity) for room in town.rooms.values()} == {(5, 0)}
    rules = town.rules
    assert (rules.actions_per_second, rules.joins_per_minute, rules.floor_piles) == (0, 0, 0)
    assert (rules.starting_gold, town.cast, town.factions) == (1000, [], {})


@pytest.mark.parametrize("size", [0, -1, 10_001])
def test_a_ring_of_an_impossible_size_is_refused(size):
    with pytest.raises(ScenarioError, match="from 1 to 10,000 rooms"):
        ring(size)
