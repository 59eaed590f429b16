"""The audit passes honest quests, and finds each fault that is planted in a stored log."""

import json

from overheard_lab.audit import audit
from overheard_lab.simulation.run import simulate
from overheard_scenarios import load_scenario
from tests.lab.casework import database, forge, half_solved, investigation, pass_on, solved
from tests.support.towns import talk, walk


def found(folder):
    return [(failure.check, failure.term) for failure in audit(folder).failures]


def news(**pattern):
    return {"proof": "news", "patterns": [pattern]}


async def introduce_thief(case):
    """The Captain sees Sly walk in, and still does not know who the thief was."""
    await walk(case.thief, "Square", "Watch House")
    return case.captain.facts.of("Move").where(agent=case.thief).newest()


async def test_honest_quests_pass(town, folder, command):
    await solved(town)
    done = command("audit", folder, "--json")
    counts = {"worlds": 1, "quests": 2, "with_reason": 2, "from_hearsay": 2, "erased": 0}
    counts |= {"from_lies": 0, "stages": 0, "names_found": 0}
    assert (done.status, json.loads(done.out)) == (0, {"ok": True, **counts, "failures": []})


def test_the_cast_passes(tmp_path):
    simulate(load_scenario("bentham"), 3, 1, tmp_path)
    result = audit(tmp_path)
    assert result.with_reason > 0
    assert result.stages > result.quests
    assert result.failures == []


async def test_a_reason_or_lead_that_the_giver_lacked(town, folder):
    case = await half_solved(town)
    unheard = case.victim.facts.of("Pickup").newest().id
    quest = await investigation(case)
    forge(folder, quest, leads=[unheard, "fNoSuchFact1"])
    assert found(folder) == [("lead_not_held", "lead")] * 2
    forge(folder, quest, leads=[], reason=unheard)
    assert found(folder) == [("reason_not_held", "reason")]


async def test_what_the_giver_learned_afterwards_does_not_count(town, folder):
    case = await solved(town)
    forge(folder, case.investigation, text=f"It was {case.thief.mention}.")
    assert found(folder) == [("term_not_known", "mention"), ("term_masked", "agent")]


async def test_terms_that_the_giver_had_never_heard_of(town, folder):
    case = await half_solved(town)
    quest, dice = await investigation(case), case.victim.find("loaded dice").id
    faults = {
        "item": {"proof": "item", "item": dice},
        "target": news(terms={"target": case.wit.id}),
        "agent": news(one_of={"agent": ["aNobodyAtAll"]}),
        "room": news(none_of={"room": [case.wit.room.exits[0].id, "rNowhereHere"]}),
        "involving": news(involving=[dice]),
        "fact": news(fact=case.victim.facts.of("Pickup").newest().id),
    }
    for term, goal in faults.items():
        forge(folder, quest, goal=goal)
        assert found(folder) == [("term_not_known", term)]


async def test_a_masked_term_fails_though_the_giver_knows_the_person(town, folder, command):
    case = await half_solved(town)
    await introduce_thief(case)
    quest, thief = await investigation(case), case.thief
    honest = {"goal": quest.goal, "title": "Who was it?", "text": "Ask about."}
    for fault in (
        {"goal": news(terms={"target": thief.id})},
        {"goal": news(one_of={"agent": [thief.id, case.bob.id]})},
        {"goal": news(involving=[thief.id])},
        {"title": f"Arrest {thief.mention}"},
        {"text": f"It was {thief.mention}."},
        {"text": "It was Sly, I hear."},
    ):
        forge(folder, quest, **{**honest, **fault})
        assert found(folder) == [("term_masked", "agent")], fault
    failed = command("audit", folder)
    assert failed.status == 1
    assert f"Quest {quest.id}" in failed.out
    assert f"uses Sly, the agent of {case.theft.id}, which was masked" in failed.out
    assert "0 of 1 quests pass" in failed.out


async def test_a_lead_an_exclusion_or_the_receiver_accounts_for_a_masked_term(town, folder):
    case = await half_solved(town)
    captain, thief = case.captain, case.thief
    entrance = await introduce_thief(case)
    await investigation(case, text=f"{thief.mention} was here.", leads=[entrance])
    goal = news(none_of={"agent": [thief.id]})
    await captain.offer_quest(case.ada, "Patrol", goal, reason=case.theft.id)
    await case.ada.leave()
    await talk(thief, captain)
    await captain.offer_quest(thief, f"Help me, {thief.mention}", news(), reason=case.theft.id)
    result = audit(folder)
    assert (result.quests, result.failures) == (3, [])


async def test_a_thief_who_brings_the_news_may_be_named_as_its_source(town, folder):
    case = await half_solved(town)
    await case.ada.leave()
    await introduce_thief(case)
    walking = case.thief.facts.of("Move").where(room=case.victim.room, agent=case.thief).newest()
    await pass_on(case.thief, case.captain, walking, ["agent"])
    await talk(case.ada, case.captain)
    await investigation(case, text=f"{case.thief.mention} told me.", reason=walking.id)
    assert (audit(folder).from_hearsay, found(folder)) == (1, [])


async def test_a_term_masked_in_an_embedded_fact(town, folder):
    case = await half_solved(town)
    await introduce_thief(case)
    telling = case.captain.facts.of("Tell").newest()
    await investigation(case, reason=telling, text=f"It was {case.thief.mention}.")
    assert found(folder) == [("term_masked", "agent")]


async def test_erased_words_are_counted_and_a_shortened_log_is_refused(town, folder, command):
    await solved(town)
    with database(folder) as db:
        db.execute("DELETE FROM texts")
    assert (audit(folder).erased, found(folder)) == (2, [])
    with database(folder) as db:
        db.execute("DELETE FROM log WHERE step = (SELECT max(step) FROM log)")
    assert "is damaged (the log ends at step" in command("audit", folder).status
