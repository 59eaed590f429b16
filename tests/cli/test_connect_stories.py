"""Quests with stages at the terminal."""

import re

import pytest

from tests.cli.test_connect import seat  # noqa: F401
from tests.lab.casework import enter, linger
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads(lies=True)


async def offer(captain, ada, stages, **terms):
    await ada("go watch")
    await talk(captain, ada.me)
    quest = await captain.offer_quest(ada.me, "Lost property", stages=stages, gold=10, **terms)
    await captain.leave()
    captain.on("invite", captain.converse)
    return quest


@pytest.fixture
def story(town, seat):  # noqa: F811
    return town.run(ruby_story(town, seat))


async def ruby_story(town, seat):  # noqa: F811
    """Ada has been offered the ruby's story, which ends in a choice."""
    captain, sly, ada = await town.join("Captain"), await enter(town, "Sly"), await seat("Ada")
    await walk(captain, "Square", "Market", "Square", "Watch House")
    ruby = {"proof": "item", "item": captain.find("ruby").id}
    sale = {"proof": "deed", "patterns": [{"predicates": ["Gave"], "terms": {"target": sly.id}}]}
    dropped = {"predicates": ["Drop"], "terms": {"agent": sly.id}}
    get = {"goal": ruby, "task": "Get the ruby", "outcome": "It is warm from the sun."}
    hand_in = {"goal": ruby, "task": "Hand it in", "means": "It goes on a shelf."}
    sell = {"goal": sale, "task": "Sell it to Sly", "means": "Sly pays better, and talks."}
    stages = [
        {
            "text": "A ruby is lying in the Market.",
            "branches": [get],
            "twists": [
                {"when": dropped, "text": "Sly drops a hint.", "next": 1},
                {"after": 60, "text": "The market has shut."},
            ],
        },
        {
            "text": "Nobody has written it down yet.",
            "branches": [
                hand_in | {"outcome": "The law is satisfied."},
                sell | {"walks_away": True, "outcome": "It was never found."},
            ],
        },
    ]
    ada.quest, ada.captain, ada.sly = await offer(captain, ada, stages), captain, sly
    return ada


async def test_the_manuals_story_is_played_as_shown(story, repository):
    manual = (repository / "docs/reference/terminal.md").read_text("utf-8")
    session, played = re.search(r"## A story.*?```text\n(.*?)```", manual, re.DOTALL)[1], ""
    await story()
    for line in re.findall(r"^> (.*)", session, re.MULTILINE):
        played += f"> {line}\n{await story(line)}"
    rest = iter(played.splitlines())
    assert [it for it in session.splitlines() if it != "..." and it not in rest] == [], played
    assert "You have the proof" not in played
    assert (await story("quests 1")).splitlines()[-4:] == [
        "  Stage 1: A ruby is lying in the Market.",
        "    Done: Get the ruby. It is warm from the sun.",
        "  Stage 2: Nobody has written it down yet.",
        "    You chose: Hand it in. The law is satisfied.",
    ]


async def test_an_offer_shows_only_its_first_stage(story):
    shown = await story()
    assert "To do: Get the ruby." in shown and "Sell it" not in shown
    assert "no need to go back to Captain" in await story("accept 1", "quests")


async def test_no_shortcut_takes_a_branch(story):
    await story("accept 1", "go market", "take ruby", "go watch", "talk captain")
    for line in ("turnin", "turnin 1", "turn_in quest=1", "turnin 1z", "turnin 1 hide=agent"):
        assert "Which will you do?\n  1a  Hand it in." in await story(line), line
    assert await story("turnin 1b") == "You take 1b by doing it: Sell it to Sly.\n"
    assert story.quest.status == "active"
    menu = await story("options")
    number = re.search(r"(\d+)\. Turn in.*This chooses: Hand it in\.", menu)[1]
    assert "You chose: Hand it in." in await story(f"do {number}")


async def test_walking_away_is_told_and_not_called_paid(story):
    story.sly.on("invite", story.sly.converse)
    await story("accept 1", "go market", "take ruby", "go square", "talk sly")
    shown = await story("give ruby sly")
    assert "Quest 1. You chose: Sell it to Sly. It was never found.\n" in shown
    assert shown.endswith("Lost property (walked away)\n")


async def test_a_twist_is_told_with_the_stage_that_it_opens(story):
    await story("accept 1", "go square")
    await story.sly.drop(await take(story.sly, "tin spoon"))
    assert "Quest 1. Twist: Sly drops a hint.\nQuest 1, stage 2: " in await story("wait 1")
    shown = await story("go watch", "talk captain", "turnin 1a")
    assert shown.endswith("You have nothing yet that would do for 1a: Hand it in.\n")


async def test_a_quest_that_is_overtaken_says_how(story):
    await story("accept 1")
    assert await story("turnin 1a") == "Quest 1 is not at a choice. Type `turnin 1`.\n"
    assert await story("wait 70") == (
        "Quest 1. Twist: The market has shut.\n"
        "Quest 1, from Captain: Lost property (overtaken by events)\n"
    )


async def test_a_withdrawal_gives_its_reason(story):
    await story("accept 1")
    await story.captain.withdraw_quest(story.quest, "It was paste.")
    assert (await story("wait 1")).endswith('(withdrawn)\n  Captain withdrew it: "It was paste."\n')
    assert "    Left unfinished.\n  Captain withdrew it" in await story("quests 1")


@pytest.mark.parametrize(("line", "chosen"), [("1a", "Name Sly"), ("1b agent=Bob", "Frame")])
async def test_a_name_is_turned_in_for_the_branch_that_is_typed(town, seat, line, chosen):  # noqa: F811
    captain, sly, ada = await town.join("Captain"), await enter(town, "Sly"), await seat("Ada")
    await enter(town, "Bob"), await walk(captain, "Square")
    await take(sly, "tin spoon"), await linger(captain, 1), await walk(captain, "Watch House")
    theft = captain.facts.of("Pickup").newest()
    patterns = {"Name Sly": {"terms": {"agent": sly.id}}, "Frame": {"none_of": {"agent": [sly.id]}}}
    branches = [
        {"task": task, "goal": {"proof": "news", "patterns": [{"fact": theft.id, **pattern}]}}
        for task, pattern in patterns.items()
    ]
    await offer(captain, ada, [{"branches": branches}], reason=theft)
    await ada("accept 1", "talk captain")
    assert "as in `turnin 1b agent=NAME`" in await ada("turnin 1b")
    assert "nothing yet that would do for 1a" in await ada("turnin 1a agent=Bob")
    assert f"You chose: {chosen}." in await ada(f"turnin {line}")


async def test_asking_by_number_gets_the_account_that_a_stage_wants(town, seat):  # noqa: F811
    captain, sly, ada = await town.join("Captain"), await enter(town, "Sly"), await seat("Ada")
    await walk(sly, "Market"), await take(sly, "ruby"), await walk(sly, "Square", "Watch House")
    await talk(sly, captain)
    await sly.tell(deed := sly.facts.of("Pickup").newest(), hide=["room"]), await sly.leave()
    account = {"predicates": ["Tell"], "terms": {"agent": sly.id, "fact": deed.id}}
    branch = {"task": "Ask Sly about it", "goal": {"proof": "news", "patterns": [account]}}
    await offer(captain, ada, [{"branches": [branch]}], reason=deed.id)
    number = re.search(r"To do: Ask Sly about it\. \(Fact #(\d+)\.\)", await ada())[1]
    sly.on("invite", sly.converse)
    sly.on("question", lambda question: sly.tell(deed, hide=["room"], question=question))
    assert "You have the proof" in await ada("accept 1", "talk sly", f"ask {number}", "wait 1")


async def test_a_last_deed_is_told_before_its_proof(town, seat):  # noqa: F811
    captain, ada = await town.join("Captain"), await seat("Ada")
    goal = {"proof": "deed", "patterns": [{"predicates": ["Pay"]}]}
    await offer(captain, ada, [{"branches": [{"goal": goal, "task": "Pay up"}]}])
    shown = await ada("accept 1", "talk captain", "pay captain 1", "wait 1")
    assert "Quest 1. Done: Pay up.\nYou have the proof of quest 1." in shown
