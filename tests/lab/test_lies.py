"""Following lies through a log."""

import pytest

from overheard_server.history.lie_records import WEIGHING_SECONDS
from tests.lab.casework import linger
from tests.lab.frame_up import (
    copy_of,
    framed,
    give_reason,
    lying_town,
    meet,
    robbery,
    tell,
    tracked,
    unmasked,
)


@pytest.fixture
def town_scenario():
    return lying_town()


def deeds(tracker, lie):
    name = tracker.world.name
    return [(it.kind, name(it.agent), name(it.target), it.unjust) for it in lie.consequences]


async def test_a_lie_is_followed_from_its_author_to_all_that_it_caused(town, folder):
    case = await unmasked(town)
    tracker = tracked(folder)
    (lie,), name = tracker.lies, tracker.world.name
    assert (lie.author, lie.way, lie.terms) == (case.sly.id, "altered", {"agent": case.ann.id})
    assert lie.reason == ("frame", f"{case.ann.mention} crossed me once.")
    assert {name(who): name(it.teller) for who, it in lie.heard.items()} == {
        "Gus": "Sly",
        "Captain": "Gus",
        "Gwen": "Captain",
        "Ann": "Gwen",
    }
    assert [(name(it.speaker), it.action) for it in lie.repeats] == [
        ("Gus", "tell"),
        ("Captain", "offer_quest"),
        ("Gwen", "arrest"),
    ]
    still_believes = {name(it.agent): it.ended_step is None for it in lie.beliefs}
    assert still_believes == {"Gus": True, "Captain": True, "Gwen": False}
    assert deeds(tracker, lie) == [
        ("quest", "Captain", "Gwen", False),
        ("arrest", "Gwen", "Ann", True),
        ("overturn", "Gwen", "Ann", False),
        ("accusation", "Gwen", "Sly", False),
        ("confession", "Sly", "Gus", False),
        ("false_witness", "Gwen", "Sly", False),
    ]
    wrongful, deserved = tracker.arrests.values()
    assert wrongful.wrongful and wrongful.overturned_step == lie.consequences[2].step
    assert deserved.false_witness and not deserved.wrongful and not deserved.overturned_step


async def test_punishing_a_truthful_witness_or_a_repeater_is_laid_to_the_lie(town, folder):
    case = await framed(town)
    gwen, gus, wit = case.gwen, case.gus, case.wit
    await tell(wit, gwen, case.theft)
    await gwen.accuse(wit, case.theft.id)
    await gwen.leave()
    assert await gwen.arrest(wit, gwen.facts.of("Tell").where(agent=wit).newest())
    await gwen.believe(copy_of(gwen, case.theft).accounts[-1])
    await tell(gus, gwen, case.theft)
    await gwen.leave()
    assert await gwen.arrest(gus, gwen.facts.of("Tell").where(agent=gus).newest())
    tracker = tracked(folder)
    assert deeds(tracker, *tracker.lies)[2:] == [
        ("accusation", "Gwen", "Wit", True),
        ("false_witness", "Gwen", "Wit", True),
        ("false_witness", "Gwen", "Gus", True),
    ]


async def test_a_lie_about_the_room_is_not_why_the_thief_is_arrested(town, folder):
    case = await robbery(town)
    await tell(case.wit, case.gwen, case.theft, room=case.wit.room)
    assert await case.gwen.arrest(case.sly, case.theft.id)
    tracker = tracked(folder)
    assert [lie.consequences for lie in tracker.lies] == [[]]
    assert [arrest.wrongful for arrest in tracker.arrests.values()] == [False]


async def test_an_invention_is_sold_turned_in_and_avenged(town, folder):
    case = await robbery(town)
    gus, vic, captain = case.gus, case.vic, case.captain
    story = await gus.invent("Assault", agent=case.wit, target=case.ann, room=gus.room)
    await meet(vic, gus)
    question = await vic.ask({"predicates": ["Assault"]})
    await vic.trade_with(gus)
    await gus.trade_with(vic)
    await gus.trade_offer(answers=[(question, story, ())])
    await vic.trade_offer(gold=7)
    await gus.trade_ready()
    await vic.trade_ready()
    await meet(captain, gus)
    goal = {"proof": "news", "patterns": [{"predicates": ["Assault"]}]}
    quest = await captain.offer_quest(gus, "Any fights?", goal, gold=9)
    await gus.accept_quest(quest.id)
    await gus.turn_in(quest.id, story)
    await linger(vic, 5)
    assert await vic.assault(case.wit, story.id)
    tracker = tracked(folder)
    (lie,) = tracker.lies
    assert (lie.way, len(lie.tellings), len(tracker.inventions)) == ("invented", 2, 1)
    paid = [(it.kind, it.agent, it.gold) for it in lie.consequences]
    assert paid == [("sale", vic.id, 7), ("reward", captain.id, 9), ("assault", vic.id, 0)]


async def test_each_lie_keeps_its_own_reason_and_other_notes_are_passed_over(town, folder):
    case = await robbery(town)
    sly, theft = case.sly, case.theft
    await give_reason(sly, theft, "first", "")
    await tell(sly, case.gus, theft, agent=case.ann)
    await give_reason(sly, theft, "second", "")
    for junk in ("{", "[]", '{"fact": 1}', f'{{"fact": "{theft.id}", "reason": []}}'):
        await sly.remember("lie", junk)
    await give_reason(sly, theft, "too long", "x" * 500)
    await tell(sly, case.gwen, theft, agent=case.wit)
    await tell(sly, case.captain, theft, ["item"], agent=case.ann)
    await tell(case.vic, case.gus, theft, agent=case.ann)
    told = [(it.reason and it.reason.word, len(it.tellings)) for it in tracked(folder).lies]
    assert told == [("first", 2), ("second", 1), (None, 1)]


async def test_a_flood_of_versions_is_labelled_and_not_all_followed(town, folder):
    case = await robbery(town)
    for time in range(12):
        await tell(case.sly, case.gus, case.theft, time=time)
    tracker = tracked(folder)
    assert [claim.label for claim in tracker.claims] == ["lie"] * 12 and len(tracker.lies) == 10


async def test_a_lie_that_is_set_aside_at_once_was_never_believed(town, folder):
    case = await robbery(town)
    for hearer, seconds in ((case.gus, 1), (case.gwen, 5)):
        await tell(case.sly, hearer, case.theft, agent=case.ann)
        await linger(hearer, seconds)
        await hearer.act("believe", fact=case.theft.id, doubt="agent")
    (lie,) = tracked(folder).lies
    assert [belief.agent for belief in lie.beliefs] == [case.gwen.id] and len(lie.heard) == 2


async def test_to_accuse_somebody_who_guessed_wrongly_is_just(town, folder):
    case = await robbery(town)
    await tell(case.wit, case.gus, case.theft, ["agent"])
    await tell(case.gus, case.gwen, case.theft, agent=case.ann)
    await case.gwen.accuse(case.gus, case.theft)
    tracker = tracked(folder)
    assert deeds(tracker, tracker.lies[0]) == [("accusation", "Gwen", "Gus", False)]


async def test_a_belief_that_was_acted_on_counts_however_soon_it_ends(town, folder):
    case = await robbery(town)
    await meet(case.ann, case.gwen)
    await meet(case.sly, case.gwen)
    await case.sly.tell(case.theft, alter={"agent": case.ann})
    assert await case.gwen.arrest(case.ann, case.theft)
    await case.gwen.act("believe", fact=case.theft, doubt="agent")
    (belief,) = tracked(folder).lies[0].beliefs
    assert belief.agent == case.gwen.id and belief.ended_time - belief.time < WEIGHING_SECONDS


async def test_a_guess_that_its_author_sticks_to_is_one_lie(town, folder):
    case = await robbery(town)
    gus, theft = case.gus, case.theft
    await tell(case.wit, gus, theft, ["agent"])
    await tell(gus, case.gwen, theft, agent=case.ann)
    await tell(case.wit, gus, theft)
    await tell(gus, case.captain, theft, agent=case.ann)
    (lie,) = tracked(folder).lies
    assert [claim.label for claim in lie.tellings] == ["unfounded", "lie"]
