"""Only its receiver learns how a story goes, and each check of stages finds a planted fault."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from overheard_server.world import changes as c
from overheard_server.world import engine, labels, stage_watch
from overheard_server.world.rules import quests
from overheard_server.world.rules import stages as judging
from overheard_server.world.views import drafts, options, viewer
from tests.world.effort import EFFORT
from tests.world.plots import Plots
from tests.world.referee import Referee
from tests.world.scenario import CAST, small_town
from tests.world.story_twins import bystander_twins, ending_twins, giver_twins, rumour_twins

ENDINGS = ["proved", "walked_away", "overtaken"]


def reached(twins, seeds):
    counts = Counter()
    for seed in seeds:
        twins(seed, counts)
    return counts


def test_a_giver_is_sent_the_same_bytes_whatever_its_receiver_has_found_or_chosen():
    assert reached(giver_twins, range(12 * EFFORT))["different stories"] >= 5


def test_an_ending_shows_the_giver_nothing_of_the_way_to_it():
    assert reached(ending_twins, ENDINGS)["views"]


def test_bystanders_are_sent_the_same_bytes_whatever_a_deed_does_to_a_quest():
    counts = reached(bystander_twins, range(12 * EFFORT))
    assert counts["different stories"] >= 5 and counts["walked_away"] and counts["overtaken"]


def test_a_story_goes_the_same_way_whether_or_not_what_its_receiver_hears_is_true():
    counts = reached(rumour_twins, range(3 * EFFORT))
    assert counts["met by a story"] and counts["turned by a story"]


def the_giver_gets_the_receivers_view(original, world, quest, agent):
    return original(world, quest, quest.offer.receiver)


def a_stage_sends_the_giver_an_update(original, world, viewers, effects, drafted):
    original(world, viewers, replace(effects, quests=effects.quests | effects.stages), drafted)


def the_givers_menu_follows_the_stage(original, menu, action):
    quest = menu._world.quests.get(action.get("quest"))
    return original(menu, action) and not (quest and len(quest.path) % 2)


def an_id_depends_on_the_route(original, step, quest, gained):
    step._event = quest.id, len(quest.path)
    original(step, quest, gained)


def walking_away_is_seen(original, step, quest, *ending):
    original(step, quest, *ending)
    room = step.world.agents[quest.offer.receiver].room
    step.record("FailQuest", step.everyone(room), quest=quest.id)


def a_false_story_meets_no_stage(original, world, quest, goal, copies):
    true = [it for it in copies if labels.is_true(world, it["id"], {"terms": it["terms"]})]
    return original(world, quest, goal, true)


LEAKS = [
    (viewer, "quest_view", the_giver_gets_the_receivers_view, giver_twins),
    (drafts, "_draft_affairs", a_stage_sends_the_giver_an_update, giver_twins),
    (options.Menu, "_is_to_the_point", the_givers_menu_follows_the_stage, giver_twins),
    (engine, "judge", an_id_depends_on_the_route, ending_twins),
    (judging, "close", walking_away_is_seen, bystander_twins),
    (judging, "_proof", a_false_story_meets_no_stage, rumour_twins),
]


@pytest.mark.parametrize(
    ("owner", "name", "leak", "twins"), LEAKS, ids=[it[2].__name__ for it in LEAKS]
)
def test_a_planted_leak_tells_twins_apart(wrap, owner, name, leak, twins):
    wrap(owner, name, leak)
    with pytest.raises(AssertionError, match="the twins differ"):
        reached(twins, ENDINGS if twins is ending_twins else range(12))


def deeds_are_not_watched(original, world, quest):
    return replace(original(world, quest), deeds=[])


def the_first_pay_stands(original, step, quest, position, told):
    original(step, quest, position, told)
    return quest.offer.gold, 0


def the_rest_of_the_escrow_is_lost(original, step, source, target, gold):
    quest = step.world.quests.get(source)
    if not (quest and target == quest.offer.giver):
        original(step, source, target, gold)


def no_timer_is_set(original, step, quest, position):
    step.add(c.StageOpened(quest.id, position), c.TimerSet(f"stage:{quest.id}", None))


FAULTS = [
    (stage_watch, "_open_stage", deeds_are_not_watched, "another way"),
    (quests, "take_by_turning_in", the_first_pay_stands, "pay is wrong"),
    (quests, "move_gold", the_rest_of_the_escrow_is_lost, "gold is not conserved"),
    (quests, "open_stage", no_timer_is_set, "overdue"),
]


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"), FAULTS, ids=[it[2].__name__ for it in FAULTS]
)
def test_a_planted_fault_is_found_by_random_play(wrap, owner, name, fault, complaint):
    wrap(owner, name, fault)
    rich = {name: {"gold": 100} for name in CAST if name not in ("Captain", "Boss")}
    referee = Referee(small_town(rich))
    with referee.town, pytest.raises(AssertionError, match=complaint):
        for seed in range(40):
            Plots(referee, Random(seed)).story()
