"""The audit finds each fault that is planted in a stage, a finding or a withdrawal."""

import copy

import pytest

from overheard_lab.audit import audit
from tests.lab import ruby_story
from tests.lab.casework import logged, pass_on
from tests.support.towns import crossroads, talk


def found(folder):
    return [(it.stage, it.check, it.term) for it in audit(folder).failures]


def rewrite(folder, quest, old, new):
    """In the words of its stages."""
    with logged(folder, "QuestOffered", quest) as (db, _):
        db.execute("UPDATE texts SET text = replace(text, ?, ?)", (old, new))


async def test_an_honest_story_passes_and_is_counted(town, folder, command):
    await ruby_story.arrested(town)
    done = command("audit", folder)
    assert done.status == 0
    assert "Stages checked, opened or not: 3. Names that receivers found in them: 1." in done.out


async def test_the_words_of_every_stage_branch_and_twist(town, folder, command):
    case = await ruby_story.arrested(town)
    places = {
        "Who was it?": (1, "text"),
        "Find a witness.": (1, "task"),
        "The law is kept.": (2, "branch 1's means"),
        "takes the money": (2, "branch 2's outcome"),
        "The trail is cold.": (2, "twist 2's text"),
        "Bring the bad news.": (3, "text"),
    }
    for words, (stage, place) in places.items():
        rewrite(folder, case.story, words, "Ask Sly.")
        (failure,) = audit(folder).failures
        assert (failure.stage, failure.check) == (stage, "term_masked")
        assert f"Its {place} uses Sly" in failure.message
        rewrite(folder, case.story, "Ask Sly.", words)
    rewrite(folder, case.story, "Say so.", f"Ask {case.wit.mention}.")
    assert "Stage 3 of its plan (report). Its task uses Wit" in command("audit", folder).out


async def test_the_goals_patterns_and_leads_of_stages_that_never_opened(town, folder):
    case = await ruby_story.offered(town)
    unheard, dice = case.victim.facts.of("Pickup").newest().id, case.victim.find("loaded dice").id
    with logged(folder, "QuestOffered", case.story) as (_, change):
        honest = copy.deepcopy(change["offer"]["stages"])

    def plant(position, alter):
        with logged(folder, "QuestOffered", case.story) as (_, change):
            change["offer"]["stages"] = copy.deepcopy(honest)
            alter(change["offer"]["stages"][position])
        return found(folder)

    thief = ruby_story.deed("Pay", target=case.thief.id)
    assert plant(1, lambda it: it["branches"][1].update(goal=thief)) == [
        (2, "term_not_known", "target"),
        (2, "term_masked", "agent"),
    ]
    assert plant(1, lambda it: it["twists"][0].update(when={"terms": {"item": dice}})) == [
        (2, "term_not_known", "item")
    ]
    assert plant(2, lambda it: it.update(leads=[unheard])) == [(3, "lead_not_held", "lead")]
    assert plant(2, lambda it: None) == []


async def test_a_stage_keeps_the_masks_of_its_own_leads(town, folder):
    case = await ruby_story.offered(town)
    with logged(folder, "QuestOffered", case.story) as (_, change):
        change["offer"].update(reason=None, leads=[case.theft.id])
    rewrite(folder, case.story, "Who was it?", "Was it Sly?")
    assert found(folder) == [(1, "term_masked", "agent")]


async def test_a_name_that_the_receiver_did_not_find(town, folder):
    case = await ruby_story.at_the_choice(town)
    with logged(folder, "StageEnded", case.story) as (_, change):
        change["found"] = {"1": case.wit.id}
    assert found(folder) == [(1, "finding_not_held", "agent")]
    with logged(folder, "StageEnded", case.story) as (_, change):
        change["fact"] = case.victim.facts.of("Pickup").newest().id
    assert found(folder) == [(1, "finding_not_held", "fact")]


class TestWithLies:
    @pytest.fixture
    def town_scenario(self):
        return crossroads(lies=True)

    async def test_a_name_is_the_one_that_was_heard_and_not_the_true_one(self, town, folder):
        case = await ruby_story.offered(town)
        await case.ada.accept_quest(case.story.id)
        await case.ada.leave()
        await talk(case.bob, case.ada)
        await case.bob.tell(case.theft.id, alter={"agent": case.wit.id})
        assert (audit(folder).names_found, found(folder)) == (1, [])
        with logged(folder, "StageEnded", case.story) as (_, change):
            change["found"] = {"1": case.thief.id}
        assert found(folder) == [(1, "finding_not_held", "agent")]

    async def test_a_receiver_may_turn_in_a_false_name(self, town, folder):
        case = await ruby_story.offered(town)
        ada, stages = case.ada, ruby_story.plan(case)[:1]
        quest = await case.captain.offer_quest(ada, "Who?", stages=stages, reason=case.theft.id)
        await ada.accept_quest(quest.id)
        await ada.turn_in(quest.id, ada.facts.of("Steal").newest(), alter={"agent": case.bob.id})
        assert (audit(folder).names_found, found(folder)) == (1, [])


@pytest.mark.parametrize("has_heard", [False, True])
async def test_a_withdrawal_may_name_only_whom_the_giver_has_heard_of(town, folder, has_heard):
    case = await ruby_story.offered(town)
    await case.ada.leave()
    if has_heard:
        await pass_on(case.bob, case.captain, case.theft)
    await case.captain.withdraw_quest(case.story.id, "Sly has confessed.")
    assert found(folder) == ([] if has_heard else [(None, "term_masked", "agent")])
