"""A frame-up from start to end, through the Python client."""

import pytest

from overheard_client import Refused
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
