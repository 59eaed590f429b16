"""What a bot author sees: objects, sentences, queries and callbacks."""

import asyncio
import inspect

import pytest

import overheard_client
from overheard_client import MASKED, Agent, Refused
from overheard_client.protocol.actions import ACTIONS
from overheard_client.protocol.schema import action_type
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


async def gathered(town):
    ada, bob, cy = [
        await town.join(*who) for who in (("Ada", "guard"), ("Bob", "guild"), ("Cy", "guard"))
    ]
    for agent in (ada, bob, cy):
        await walk(agent, "Square")
    return ada, bob, cy


async def test_the_mirror_is_current_when_an_action_returns(town):
    ada, bob, _ = await gathered(town)
    spoon = await take(ada, "tin spoon")
    assert (ada.inventory, ada.room.items, bob.room.items) == ([spoon], [], [])
    await ada.drop(gold=7)
    assert (ada.gold, [pile.quantity for pile in bob.room.items]) == (43, [7])
    assert str(bob.facts.of("Drop").newest()) == "Ada dropped 7 gold in the Square."
    await walk(ada, "Market")
    assert ada.room.name == "Market"
    assert [person.name for person in bob.room.people] == ["Cy"]
    assert [room.name for room in ada.map] == ["Watch House", "Square", "Market"]


async def test_references_resolve_and_masks_are_plain(town):
    ada, bob, cy = await gathered(town)
    await walk(cy, "Market")
    spoon = await take(ada, "tin spoon")
    assert await bob.steal(ada)
    theft = ada.facts.of("Steal").newest()
    assert (theft.agent, theft.target, theft.item, theft.room) == (bob, ada, spoon, ada.room)
    assert theft.target is ada
    assert (theft.source, theft.origin, theft.culprits) == (None, None, [bob])

    await walk(ada, "Market")
    await talk(ada, cy)
    await ada.tell(theft, hide=["agent", "item"])
    heard = cy.facts.get(theft.id)
    assert heard.agent is MASKED and not heard.agent
    assert (heard.masked, heard.source, heard.culprits) == (["agent", "item"], ada, [])
    assert str(heard) == "[someone] stole [something] from Ada in the Square."
    assert str(cy.facts.of("Tell").newest()) == (
        "Ada told Cy in the Market: [someone] stole [something] from Ada in the Square."
    )

    await cy.ask(heard)
    [question] = ada.conversation.questions
    assert question.text == "who stole what from Ada in the Square?"
    await ada.tell(ada.facts.answering(question.pattern).newest(), question=question)
    assert str(heard) == "Bob stole the tin spoon from Ada in the Square."


async def test_queries_chain_and_never_see_through_a_mask(town):
    ada, bob, cy = await gathered(town)
    await walk(cy, "Market")
    spoon = await take(ada, "tin spoon")
    await bob.steal(ada)
    await walk(ada, "Market")
    await talk(ada, cy)
    await ada.tell(ada.facts.of("Steal").newest(), hide=["agent"])

    assert [fact.predicate for fact in ada.facts.about(spoon)] == ["LocatedIn", "Pickup", "Steal"]
    assert len(ada.facts.of("Pickup", "Steal").where(agent=bob)) == 1
    assert len(ada.facts.of("Move").where(agent=ada).since(ada.now + 1)) == 0
    assert len(cy.facts.crimes().hearsay().hiding("agent").where(target=ada)) == 1
    assert not cy.facts.of("Steal").where(agent=bob)
    assert not cy.facts.of("Steal").showing("agent")
    with pytest.raises(ValueError, match="no predicate 'Stole'"):
        cy.facts.of("Stole")


async def test_a_refusal_raises_one_exception_and_changes_nothing(town):
    ada, *_ = await gathered(town)
    with pytest.raises(Refused) as refusal:
        await walk(ada, "Den")
    assert (refusal.value.code, str(refusal.value)) == (
        "private_room",
        "You are not allowed into the Den.",
    )
    assert ada.room.name == "Square"


async def test_callbacks_plain_and_async(town):
    ada, bob, _ = await gathered(town)
    heard = []
    for event in ("leave", "arrive", "invite", "speech"):
        ada.on(event, lambda value, event=event: heard.append((event, value)))

    @ada.on("invite")
    async def accept(person):
        await ada.converse(person)

    await walk(bob, "Market", "Square")
    await bob.converse(ada)
    assert await bob.until(lambda: bob.talking_to(ada), 1)
    await bob.say(f"Lovely day, {ada.mention}.")
    assert heard[:3] == [("leave", bob), ("arrive", bob), ("invite", bob)]
    assert (heard[3][1].speaker, heard[3][1].text) == (bob, "Lovely day, Ada.")
    assert not await bob.until(lambda: bob.trade, 5)


async def test_actions_keep_their_order_and_wait_for_the_pace(town):
    ada, *_ = await gathered(town)
    began = ada.now
    await asyncio.gather(*(ada.remember("count", str(n)) for n in range(80)))
    assert ada.notes == {"count": "79"}
    assert ada.now - began > 4


async def test_trading_and_quests_by_their_methods(town):
    ada, bob, _ = await gathered(town)
    spoon = await take(bob, "tin spoon")
    await talk(ada, bob)
    await ada.trade_with(bob)
    assert bob.conversation.traders == [ada]
    await bob.trade_with(ada)
    await ada.trade_offer(gold=3)
    await bob.trade_offer([spoon])
    assert ada.trade.theirs.items == [spoon]
    await ada.trade_ready()
    await bob.trade_ready()
    assert (ada.inventory, ada.gold, bob.gold, ada.trade) == ([spoon], 47, 53, None)

    given = await bob.offer_quest(
        ada, f"Return {spoon.mention}", {"proof": "item", "item": spoon}, gold=10
    )
    [quest] = ada.open_quests
    assert (quest.title, quest.giver, quest.item) == ("Return the tin spoon", bob, spoon)
    await ada.accept_quest(quest)
    await ada.turn_in(quest, ada.proof_for(quest))
    assert (quest.status, given.status, ada.gold) == ("completed", "completed", 57)


async def test_any_listed_option_can_be_chosen(town):
    ada, *_ = await gathered(town)
    options = {option["label"]: option for option in await ada.options()}
    await ada.choose(options["Pick up tin spoon"])
    await ada.choose(options["Drop gold"], gold=2)
    assert (len(ada.inventory), ada.gold) == (1, 48)


async def test_a_rejoined_agent_has_its_whole_history_in_order(town):
    ada = await town.join("Ada", "guard")
    for _ in range(400):
        await walk(ada, "Square", "Watch House")
    before = [fact.id for fact in ada.facts]
    await ada.logout()
    with pytest.raises(Refused, match="signed out"):
        await ada.leave()
    again = await town.join("Ada")
    assert again is not ada
    assert [fact.id for fact in again.facts] == before


def test_there_is_a_method_for_each_action():
    methods = {name for name, _ in inspect.getmembers(Agent, inspect.iscoroutinefunction)}
    types = {action_type(action) for action in ACTIONS}
    assert types - methods == {"trade"} and "trade_with" in methods


def test_all_that_is_exported_is_documented(repository):
    page = (repository / "docs/reference/client.md").read_text()
    assert [name for name in overheard_client.__all__ if f"`{name}" not in page] == []


async def test_the_mirror_keeps_as_many_facts_as_it_is_asked_to(town):
    ada = await town.join("Ada", "guard")
    await ada.recall(50)
    for _ in range(200):
        await walk(ada, "Square", "Watch House")
    assert 50 <= len(ada.facts) <= 160
    assert await ada.recall()
    moves = [fact.time for fact in ada.facts.of("Move")]
    assert len(moves) == 400 and moves == sorted(moves)


async def test_options_offer_answers_and_only_proof_that_fits(town):
    ada, bob, _ = await gathered(town)
    await walk(ada, "Market")
    ruby, _ = await take(ada, "ruby"), await take(ada, "loaded dice")
    await walk(ada, "Square")
    await talk(ada, bob)
    await ada.show(ruby)
    question = await bob.ask(
        {"predicates": ["Pickup"], "terms": {"item": ruby}, "wanted": ["room"]}
    )
    [answer] = [o for o in await ada.options(question) if o["action"]["type"] == "tell"]
    await ada.choose(answer)
    assert bob.facts.of("Pickup").newest().room.name == "Market"

    quest = await bob.offer_quest(ada, "That ruby", {"proof": "item", "item": ruby})
    await ada.accept_quest(quest)
    await walk(ada, "Market")
    listed = [option["action"] for option in await ada.options(quest, refused=True)]
    assert [a.get("item") for a in listed if a["type"] == "turn_in"] == [ruby.id]
