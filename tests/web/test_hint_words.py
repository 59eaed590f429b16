"""The hints and goals in the pseudo-language, where any ASCII word bypassed the catalogue."""

import re

import pytest

from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO, pseudo
from overheard_server.gateway.page_messages import for_page
from tests.cli.test_connect_languages import town_in
from tests.support.towns import talk

TITLE = pseudo("A title")


@pytest.fixture
def town_scenario():
    return town_in(PSEUDO)


@pytest.fixture
def logic(page_logic):
    page_logic(messages=for_page(catalogue_for(PSEUDO)))
    yield page_logic
    page_logic(messages=for_page(catalogue_for()))


async def texts_for(logic, me, quest=None):
    """All that the goal bar says of it, and its goal in full."""
    logic(about=me.about, view=(await me._request("look"))["view"])
    proofs = await me.options(quest.id, refused=True) if quest else []
    asked = {"quest": quest and quest.id, "proofs": proofs}
    subject = logic(**asked).get("subject")
    hint = logic(**asked, nearby=await me.options(subject, refused=True) if subject else [])
    labels = (step["label"] for step in hint["steps"])
    return {*filter(None, [hint.get("task"), hint["text"], hint.get("goal"), *labels])}


def plain(texts):
    return sorted(it for it in texts if re.search("[A-Za-z]", it))


def goals(sly, ruby, spoon, market, fact):
    def deed(predicate, **terms):
        return {"proof": "deed", "patterns": [{"predicates": [predicate], "terms": terms}]}

    def news(*patterns):
        return {"proof": "news", "patterns": [*patterns]}

    for predicate in ("Arrest", "Assault", "Interrogate", "Pay", "Thank", "Tell"):
        yield deed(predicate, target=sly)
    yield deed("Pay", target=sly, quantity=900)
    yield deed("Tell", target=sly, fact=fact)
    yield deed("Gave", target=sly, item=ruby)
    yield deed("Pickup")
    yield deed("Played", station=pseudo("crate packing"), level="easy", outcome="excelled")
    yield {"proof": "deed", "patterns": [{"contraband": True}, {"at_least": {"quantity": 2}}]}
    yield from ({"proof": "item", "item": item} for item in (ruby, spoon))
    yield from (news({"involving": [thing]}) for thing in (sly, ruby, market))
    yield news({"fact": fact, "wanted": ["agent"]})
    yield news({"predicates": ["Tell"], "terms": {"fact": fact}, "none_of": {"agent": [sly]}})
    yield news({"predicates": ["Tell"], "terms": {"agent": sly}})
    yield news({"predicates": ["Tell"], "terms": {"agent": sly, "fact": fact}})
    yield news({"predicates": ["Steal", "Assault"], "terms": {"agent": sly}, "since": 1})
    yield news({"predicates": ["Drop"], "contraband": False, "one_of": {"item": [ruby, spoon]}})
    yield news({"predicates": ["Pay"], "faction": {"agent": ["guild", "none"]}})


async def test_no_hint_or_goal_has_a_plain_word(town, logic):
    captain, ada = await town.join(pseudo("Captain")), await town.join(pseudo("Ada"), "guard")
    sly = await town.join(pseudo("Sly"), "guild")
    post, square = captain.room.id, captain.room.exits[0].id
    for agent in (captain, sly):
        await agent.move(square)
    market = captain.find(pseudo("Market")).id
    for agent in (captain, sly):
        await agent.move(market)
    await sly.pickup(ruby := sly.find(pseudo("ruby")))
    await captain.move(square), await captain.move(post), await sly.move(square)
    fact, spoon = captain.facts.of("Pickup").newest(), captain.find(pseudo("tin spoon"))
    texts = await texts_for(logic, ada)
    for goal in goals(sly.id, ruby.id, spoon.id, market, fact.id):
        last = {"branches": [{"goal": goal, "name": name} for name in ("one", "two")]}
        for terms in ({"goal": goal}, {"stages": [{"branches": [{"goal": goal}]}, last]}):
            await talk(captain, ada)
            quest = await captain.offer_quest(ada, TITLE, **terms, leads=[fact.id], rank=1)
            texts |= await texts_for(logic, ada, quest)
            await ada.accept_quest(quest.id)
            for room in (square, post):
                texts |= await texts_for(logic, ada, quest)
                await ada.move(room)
            await ada.abandon_quest(quest.id)
    assert plain(texts) == []
    assert len(texts) > 90


async def test_a_planted_string_is_found(town, logic):
    ada = await town.join(pseudo("Ada"), "guard")
    assert plain(await texts_for(logic, ada)) == []
    logic(messages=for_page(catalogue_for(PSEUDO, {"hint-leader": ' {"Planted"}'})))
    assert any("Planted" in it for it in plain(await texts_for(logic, ada)))
