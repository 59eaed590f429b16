"""The page's hints for stages, and its forecast of the branch that an action takes.

They run in Node on a real server's views, and the server shows whether they were right.
"""

import pytest

from overheard_client.protocol.credentials import cast_password
from tests.support.towns import take, talk, walk
from tests.web.conftest import async_fixture
from tests.web.page import PASSWORD, TOWN

LAST = {"goal": {"proof": "news", "patterns": [{"predicates": ["Dispose"]}]}}


def deed(name, predicate, least=None, **terms):
    pattern = {"predicates": [predicate], "terms": terms, "at_least": least or {}}
    return {"name": name, "task": name, "goal": {"proof": "deed", "patterns": [pattern]}}


def news(task, **pattern):
    goal = {"proof": "news", "patterns": [pattern]}
    return {"name": task.split()[0], "task": task, "goal": goal}


@pytest.fixture
def town_file(tmp_path):
    file = tmp_path / "town.toml"
    file.write_text(TOWN.read_text().replace("[rules]", "[rules]\nlies = true"))
    return file


class Scene:
    """Ada, with a watch, and the captain, Bo and Cy, all in the Guard Post."""

    def __init__(self, page_logic, captain, ada, bo, cy):
        self.logic, self.captain, self.ada, self.bo, self.cy = page_logic, captain, ada, bo, cy

    async def give(self, *stages, leads=()):
        """Each stage is a list of branches."""
        ada = self.ada
        for quest in ada.open_quests:
            await ada.act("abandon_quest", quest=quest.id)
        await self.meet(self.captain.id)
        stages = [{"branches": branches, "leads": [*leads]} for branches in stages]
        offer = await self.captain.offer_quest(ada.id, "A story", stages=stages, leads=leads)
        self.quest = offer.id
        await ada.act("accept_quest", quest=self.quest)
        await ada.leave()

    async def meet(self, id):
        other = next(it for it in (self.captain, self.bo, self.cy) if it.id == id)
        if not self.ada.talking_to(self.ada.find(id)):
            if self.ada.conversation:
                await self.ada.leave()
            await talk(self.ada, other)
            assert await self.ada.until(lambda: self.ada.conversation, 30)

    async def page(self, **request):
        view = (await self.ada._request("look"))["view"]
        return self.logic(about=self.ada.about, view=view, **request)

    async def hint(self, picked=None):
        proofs = await self.ada.options(self.quest, refused=True)
        asked = {"quest": self.quest, "proofs": proofs, "picked": picked}
        subject = (await self.page(**asked)).get("subject")
        nearby = await self.ada.options(subject, refused=True) if subject else []
        return await self.page(**asked, nearby=nearby)

    async def do(self, action):
        """Returns the names of the branches that the page said it would take."""
        forecast = await self.page(action=action)
        await self.ada.act(action["type"], **{k: v for k, v in action.items() if k != "type"})
        return forecast

    async def follow(self, step):
        if "talk" in step:
            await self.meet(step["talk"])
        return [name for action in step["act"] for name in await self.do(action)]

    async def expect_taken(self, name):
        [quest] = [it for it in self.ada.quests if it.id == self.quest]
        assert await self.ada.until(lambda: quest.stages[0].taken, 30)
        assert quest.stages[0].taken.name == name


@async_fixture
async def scene(page_logic, client, tmp_path):
    key = (tmp_path / "data" / "operator.key").read_text().strip()
    captain = await client.join("Captain Rook", cast_password(key, "Captain Rook"))
    ada, bo = [await client.join(name, PASSWORD, faction="guard") for name in ("Ada", "Bo")]
    cy = await client.join("Cy", PASSWORD, faction="guild")
    await walk(cy, "Back Lane", "Guard Post")
    await walk(ada, "Back Lane")
    await take(ada, "silver watch")
    await walk(ada, "Guard Post")
    scene = Scene(page_logic, captain, ada, bo, cy)
    scene.watch = ada.inventory[0].id
    await cy.drop(gold=1)
    assert await captain.until(lambda: captain.facts.of("Drop"), 30)
    scene.fact = captain.facts.of("Drop").newest().id
    return scene


async def test_each_branch_is_reached_only_when_picked_and_is_foreseen(scene):
    bo, cy = scene.bo.id, scene.cy.id
    talking = [
        deed("paid", "Pay", {"quantity": 2}, target=bo),
        deed("thanked", "Thank", target=cy),
        deed("told", "Tell", target=bo, fact=scene.fact),
        deed("questioned", "Interrogate", target=cy),
    ]
    for picked, branch in enumerate(talking):
        await scene.give(talking, [LAST], leads=[scene.fact])
        even = await scene.hint()
        assert even["text"] == "Paid · Thanked · Told · Questioned"
        assert [{*step} for step in even["steps"]] == [{"label", "opens"}]
        assert "focus" not in even
        if picked == 0:
            await scene.meet(bo)
            assert await scene.do({"type": "pay", "target": bo, "gold": 1}) == []
            assert await scene.do({"type": "thank", "target": bo, "fact": scene.fact}) == []
        assert await scene.follow((await scene.hint(picked))["steps"][0]) == [branch["name"]]
        await scene.expect_taken(branch["name"])

    lawful = deed("found", "Pickup")
    lawful["goal"]["patterns"][0]["contraband"] = False
    await scene.ada.drop(scene.watch)
    await scene.give([lawful, talking[1]], [LAST])
    [step] = (await scene.hint(0))["steps"]
    assert await scene.follow(step) == ["found"]
    await scene.expect_taken("found")

    await scene.give([deed("chatted", "Tell", target=cy)])
    assert (await scene.hint())["steps"][0]["opens"] == {"kind": "pick"}
    await scene.give([deed("paid", "Pay", {"quantity": 3}, target=bo)])
    poor = await scene.hint()
    assert poor["text"].startswith("That takes 3 gold, and you have 2.")
    assert not poor["steps"]


async def test_whoever_walks_away_sells_by_trade_and_is_not_led_to_turn_it_in(scene):
    ada, cy, watch = scene.ada, scene.cy, scene.watch
    await scene.meet(scene.captain.id)
    await ada.show(watch)
    brought = {"name": "brought", "goal": {"proof": "item", "item": watch}}
    await scene.give(
        [brought, deed("sold", "Gave", target=cy.id, item=watch) | {"walks_away": True}]
    )
    [turn_in] = (await scene.hint(0))["steps"][0]["act"]
    assert await scene.page(action=turn_in) == ["brought"]

    [offer] = (await scene.hint(1))["steps"]
    await scene.meet(offer["trade"])
    await ada.trade_with(cy.id)
    await cy.trade_with(ada.id)
    assert await scene.follow(offer) == []
    await cy.trade_offer(gold=3)
    sell = (await scene.hint(1))["steps"][0]
    assert sell["label"] == "Sell for 3 gold"
    assert await scene.follow(sell) == ["sold"]
    await cy.act("trade_ready", revision=sell["act"][0]["revision"])
    await scene.expect_taken("sold")


async def test_a_false_name_is_told_in_the_players_own_words(scene):
    fact, cy = scene.fact, scene.cy.id
    framed = news("framed", fact=fact, none_of={"agent": [cy]})
    await scene.give([news("named", fact=fact, terms={"agent": cy}), framed], leads=[fact])
    [truth] = (await scene.hint(0))["steps"][0]["act"]
    assert await scene.page(action=truth) == ["named"]
    [step] = (await scene.hint(1))["steps"]
    assert step["opens"]["kind"] == "proof" and "act" not in step
    await scene.meet(scene.captain.id)
    assert await scene.do(truth | {"alter": {"agent": scene.bo.id}}) == ["framed"]
    await scene.expect_taken("framed")


async def test_a_hint_for_finding_out_opens_the_question_and_never_asks_it(scene):
    ada, bo, cy, captain = scene.ada, scene.bo, scene.cy, scene.captain
    await walk(bo, "Back Lane")
    await bo.drop(gold=1)
    await walk(bo, "Guard Post")
    await talk(bo, captain)
    await bo.tell(unsolved := bo.facts.of("Drop").newest(), hide=["agent"])
    await bo.leave()

    async def first_step(task, **pattern):
        await scene.give([news(task, **pattern)], [LAST], leads=[unsolved.id])
        hint = await scene.hint()
        assert not any("act" in step for step in hint["steps"])
        return hint["steps"][0] if hint["steps"] else hint["text"]

    gap = {"fact": unsolved.id, "wanted": ["agent"]}
    step = await first_step("Find out who, starting with Cy", **gap)
    assert (step["talk"], step["opens"]["term"]) == (cy.id, "agent")
    assert (await first_step("Find out who", **gap))["label"] == "Head for Back Lane"

    tell = {"predicates": ["Tell"]}
    step = await first_step("Their account", **tell, terms={"agent": cy.id, "fact": unsolved.id})
    assert (step["talk"], step["opens"]) == (cy.id, {"kind": "gap", "fact": unsolved.id})
    step = await first_step("Any news", **tell, terms={"agent": cy.id, "target": ada.id})
    assert (step["talk"], step["opens"]) == (cy.id, {"kind": "ask"})
    assert "Stay near Cy" in await first_step("Shadow", **tell, terms={"agent": cy.id})
    step = await first_step("A gift", predicates=["Gave"], terms={"target": cy.id})
    assert step["aside"] and step["opens"]["pattern"]["terms"] == {"target": cy.id}
    lane = {"room": ada.find("Back Lane").id}
    step = await first_step("A vigil", predicates=["Move"], terms=lane, since=ada.now + 60)
    assert step["label"] == "Head for Back Lane"
    step = await first_step("A misdeed", predicates=["Steal"], terms={"agent": cy.id})
    assert step["label"] == "Ask somebody…" and "aside" not in step
    step = await first_step("A crime", predicates=["Steal", "Assault"], since=1)
    assert "talk" not in step
    assert step["opens"]["pattern"] == {"predicates": ["Steal", "Assault"], "since": 1}
