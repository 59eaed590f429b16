"""Meridian plays by its own kinds of quest, and nothing in it speaks of Bentham's world."""

import re

import pytest
from fluent.syntax import ast

from overheard_bots.quests.arcs.kind_format import shipped_kinds, with_own_kinds
from overheard_cli.loading import load_town
from overheard_client.words import catalogue_for
from overheard_client.words.syntax import nodes, parsed
from overheard_lab.playtest.stories import stories_playtest
from overheard_scenarios.loading import find_scenario
from overheard_server.history.narration import Narrator
from overheard_server.history.replay import replays

FOREIGN = re.compile(r"\b(?i:gold|golden|coins?|town\w*|streets?)\b|\b(?:Guard|Guild)")
SLOT = re.compile(r"\{[^{}]*\}")


def foreign(texts):
    return [text for text in texts if FOREIGN.search(text)]


def texts_in(value):
    """`given_by` is a word of the format, and a slot is never read."""
    if isinstance(value, str):
        yield SLOT.sub("", value)
    elif isinstance(value, dict):
        yield from texts_in([it for key, it in value.items() if key != "given_by"])
    elif isinstance(value, list):
        for part in value:
            yield from texts_in(part)


def messages_of(scenario):
    """The words of every message and term, in each version and each branch of a selector."""
    catalogue = catalogue_for(scenario.language, scenario.own_messages())
    for id, source in catalogue.sources.items():
        parts = nodes(parsed(id, source))
        yield from (it.value for it in parts if isinstance(it, ast.TextElement | ast.StringLiteral))


def own_kinds(scenario, faction):
    aims = {aim.partition(" ")[0] for aim in scenario.factions[faction].aims}
    kinds = with_own_kinds(scenario.model_dump()["quests"])
    return {name for name, kind in kinds.items() if kind.aim in aims and kind.given_by == "leader"}


@pytest.fixture(scope="module")
def meridian():
    return load_town("meridian")


@pytest.fixture(scope="module")
def played(meridian, tmp_path_factory):
    folder = tmp_path_factory.mktemp("meridian")
    return stories_playtest(meridian, 5, [1], data=folder), folder / "seed-1"


def test_it_is_written_in_toml_and_art(meridian):
    files = [it for it in find_scenario("meridian").parent.rglob("*") if it.is_file()]
    assert {it.suffix for it in files} <= {".toml", ".svg", ".png", ".ftl"}
    assert not meridian.extensions and meridian.rules.lies and len(meridian.cast) >= 15


def test_each_of_three_factions_has_five_kinds_that_nobody_else_has(meridian):
    kinds = [own_kinds(meridian, faction) for faction in meridian.factions]
    assert [len(its) >= 5 for its in kinds] == [True] * 3
    every = [name for its in kinds for name in its]
    assert len(every) == len({*every} - {*shipped_kinds()})


def test_each_leader_mostly_gives_its_own_kinds_and_the_audit_passes(meridian, played):
    result, _ = played
    assert (result["crashes"], result["audit_failures"], result["refused_offers"]) == (0, [], {})
    assert result["measures"]["three_stages"]["count"] and result["choices"]
    for leader in (member for member in meridian.cast if member.leader):
        given = result["kinds"][leader.name]
        own = [given[name] for name in own_kinds(meridian, leader.faction) & given.keys()]
        assert sum(it["accepted"] for it in own) > sum(it["accepted"] for it in given.values()) / 2
        assert any(it["completed"] for it in own)


def test_nobody_commits_a_crime_that_hearers_would_think_beyond_their_faction(meridian):
    """Bots doubt such a story, and so would clear the culprit however true it was."""
    assert [it.name for it in meridian.cast if {"steal", "assault"} & {*it.powers}] == []


def test_a_recalled_choice_reads_well_when_its_agent_is_you(meridian):
    kinds = with_own_kinds(meridian.model_dump()["quests"])
    branches = (it for name in meridian.quests for it in kinds[name].branches.values())
    recalls = [line for branch in branches for line in branch.recall]
    assert len(recalls) > 20
    assert [it for it in recalls if re.search(r"\{agent\} \w+s\b", it)] == []


def test_nothing_that_is_written_speaks_of_gold_a_town_or_a_street(meridian):
    assert foreign(texts_in(meridian.model_dump(mode="json"))) == []
    assert foreign(messages_of(meridian)) == []


def test_nothing_that_is_said_or_done_does(played):
    with replays(played[1]) as worlds:
        replay = next(worlds)
        steps = sum(1 for _ in replay)
    world = replay.world
    narrator = Narrator(world)
    said, facts = world.personal.texts.values(), [*map(narrator.event, world.knowledge.by_id)]
    assert steps and len(said) > 100 and any(" credits" in it for it in facts)
    assert foreign([*said, *facts]) == []


def test_the_same_search_finds_them_in_bentham():
    bentham = load_town("bentham")
    assert foreign(texts_in(bentham.model_dump(mode="json")))
    assert {"gold", "town", "street"} <= {*foreign(messages_of(bentham))}
