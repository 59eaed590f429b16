"""A frame-up from start to end, through the Python client."""

import asyncio
from random import Random

import pytest

from overheard_client import Facts, Refused
from overheard_client.memory import Memory
from overheard_client.protocol.predicates import PREDICATES
from tests.world.scenario import small_town


@pytest.fixture
def town_scenario():
    return small_town(lies=True, notice_novice=0, steal_chance=1, police_cooldown=0)


async def talk(one, other):
    for agent in (one, other):
        if agent.conversation:
            await agent.leave()
    await one.converse(other)
    await other.converse(one)


async def test_a_frame_up_is_believed_denied_overturned_and_punished(town):
    tess, ann, bob, gwen = [await town.join(name) for name in ("Tess", "Ann", "Bob", "Gwen")]
    await tess.steal(bob)
    theft = gwen.facts.of("Steal").newest()
    await talk(tess, gwen)
    await tess.tell(theft.id, alter={"agent": ann})
    assert (theft.agent, theft.source, "agent" in theft.witnessed) == (ann, tess, False)

    assert await gwen.arrest(ann, theft)
    arrest = gwen.facts.of("Arrest").newest()
    with pytest.raises(Refused, match="still believe"):
        await gwen.overturn(arrest)
    await gwen.move(gwen.find("Watch"))
    await talk(ann, gwen)
    await ann.deny(theft.id, "me")
    framed, denial = theft.accounts
    assert theft.is_disputed and denial.contradicts(framed) == ["agent"]
    await gwen.believe(denial)
    assert str(theft) == "[someone other than Ann] stole the hat from Bob in the Square."
    assert "because Ann stole the hat" in str(arrest)
    await gwen.overturn(arrest)
    assert ann.facts.of("Overturn").newest().agent == gwen

    await gwen.move(gwen.find("Square"))
    await gwen.accuse(tess, theft)
    assert str(bob.facts.of("Accuse").newest()) == (
        "Gwen called Tess a liar in the Square for saying: "
        "Ann stole the hat from Bob in the Square."
    )
    assert not bob.facts.of("Steal").newest().agent
    assert await gwen.arrest(tess, gwen.facts.of("Tell").where(agent=tess).newest())


async def test_only_its_author_knows_that_a_story_is_invented(town):
    ann, bob = [await town.join(name) for name in ("Ann", "Bob")]
    story = await ann.invent("Assault", agent=bob, target=ann)
    await talk(ann, bob)
    await ann.tell(story, alter={"room": ann.room})
    heard = bob.facts.of("Assault").newest()
    assert story.invented and not heard.invented
    assert str(heard) == "Bob assaulted Ann in the Square."
    await bob.deny(heard)
    assert str(story.accounts[0]) == "It is untrue that Bob assaulted Ann in the Square."


async def disputed_theft(town):
    """Gwen missed the thief. Tess names Ann, and Bob names Tess."""
    tess, ann, bob, gwen = [await town.join(name) for name in ("Tess", "Ann", "Bob", "Gwen")]
    await tess.steal(bob)
    theft, events = gwen.facts.of("Steal").newest(), []
    gwen.on("fact", lambda fact: fact is theft and events.append("fact"))
    gwen.on("account", lambda account: events.append(f"account {account.source}"))
    gwen.on("revision", lambda it: events.append((it.before.agent, it.fact.agent, it.terms)))
    for teller, named in ((tess, ann), (bob, tess)):
        await talk(teller, gwen)
        await teller.tell(theft.id, alter={"agent": named})
    return tess, ann, bob, gwen, theft, events


async def test_events_and_queries_follow_a_change_of_mind(town):
    tess, ann, bob, gwen, theft, events = await disputed_theft(town)
    assert events == ["fact", "account Tess", "account Bob"]
    assert list(gwen.facts.where(agent=ann)) == list(gwen.facts.disputed()) == [theft]
    await gwen.believe(theft.accounts[1])
    assert events[3:] == [(ann, tess, ["agent"]), "fact"]
    assert list(gwen.facts.of("Steal").where(agent=tess)) == [theft]
    assert theft.id not in gwen._memory.by_value[ann.id]
    assert gwen.facts.of("Tell").where(agent=tess).newest().said.agent == ann
    await gwen.believe(theft)
    assert theft.agent == ann

    await gwen.tell(theft.accounts[1])
    seen = bob.facts.get(theft.id)
    assert seen.agent == tess and bob.facts.hearsay().get(seen.id)
    await talk(gwen, tess)
    await gwen.tell(theft)
    assert tess.facts.disputed().get(theft.id) and not tess.facts.hearsay().get(theft.id)


async def test_what_was_said_is_never_a_gap(town):
    _, ann, _, gwen, _, _ = await disputed_theft(town)
    overheard = ann.facts.of("Tell").newest()
    assert overheard.masked == ["fact"] and "said" not in overheard.witnessed
    await talk(ann, gwen)
    await ann.ask(overheard)
    assert gwen.conversation.questions[0].pattern["wanted"] == ["fact"]


async def test_catching_up_brings_a_copy_that_has_only_changed(town):
    tess, ann, _, gwen, theft, _ = await disputed_theft(town)
    stale = theft.copy
    await gwen.believe(theft.accounts[1])
    gwen._memory.learn([stale])
    assert theft.agent == ann
    await gwen._catch_up(0)
    assert theft.agent == tess


async def test_an_alibi_needs_the_holder_to_have_stayed_with_the_accused(town):
    tess, ann, bob = [await town.join(name) for name in ("Tess", "Ann", "Bob")]
    square, lane = ann.room, ann.find("Lane")
    times = []
    for walker, room in ((bob, lane), (ann, lane), (bob, square), (bob, lane), (ann, square)):
        await walker.move(bob.find(room.id))
        await asyncio.sleep(10)
        times.append(walker.now - 5)
    await bob.move(bob.find(square.id))
    await talk(tess, bob)
    found = []
    for time in times:
        await tess.tell(await tess.invent("Assault", agent=ann, room=square, time=time))
        found.append(bob.facts.alibis(story := bob.facts.of("Assault").newest()))
    # Before she came, with her, away from her, back with no sight of her, and after she left.
    assert [[str(fact) for fact in facts] for facts in found] == [
        [],
        ["Ann went from the Square to the Lane."],
        [],
        [],
        [],
    ]
    assert bob.facts.alibis(story, within=60) == []


@pytest.mark.parametrize("seed", range(3))
def test_indexes_agree_with_a_scan_while_copies_change_and_are_dropped(seed):
    rng, people = Random(seed), ["ann", "bob", "cal"]
    names = {id: {"kind": "agent", "name": id} for id in people}
    lawless = {"laws": [], "start_hour": 0, "seconds_per_hour": 60}
    memory = Memory({"predicates": PREDICATES, "factions": [], "names": names, **lawless})
    memory.capacity = 20
    for _ in range(600):
        terms = {term: rng.choice(people) for term in ("agent", "target") if rng.random() < 0.7}
        memory.learn([{"id": f"f{rng.randrange(200)}", "predicate": "Converse", "terms": terms}])
        memory.trim()
        who = memory.person(rng.choice(people))
        if rng.random() < 0.3:
            scanned = [fact for fact in memory.facts.values() if who in (fact.agent, fact.target)]
            assert list(Facts(memory).about(who)) == scanned
    assert memory.has_dropped
