"""Roles that an author writes as duties, and the cast under a town's own laws."""

import asyncio
import re
import tomllib
from importlib.resources import files

import pytest

from overheard_bots.cast import mistakes
from overheard_bots.duties import CONDITIONS, KEYS, Duty
from overheard_bots.roles import ROLES, routines
from overheard_bots.roles.residents import ResidentSettings
from overheard_cli.loading import check_member
from overheard_lab.simulation.cast_parts import cast_parts
from overheard_scenarios import parse_scenario, starter
from tests.scenarios.key_tables import DUTIES_PAGE, refreshed
from tests.scenarios.town import marked_line, problems_in
from tests.support.towns import CROSSROADS, take, walk

ADA = '[[cast]]\nname = "Ada"\nrole = "gossip"\nroom = "square"\n'
WARDENS = """
[factions.wardens]
name = "Wardens"
headquarters = "market"
powers = ["arrest"]

[[cast]]
name = "Reeve"
role = "leader"
faction = "wardens"
leader = true
"""


def text_with(duties, member="", more=""):
    role = f"[roles.mine]\nduties = [\n{duties}\n]\n"
    cast = f'[[cast]]\nname = "Bot"\nrole = "mine"\nroom = "square"\n{member}\n'
    return f"{CROSSROADS}\n{role}{cast}{more}\n{ADA}"


def town_with(*parts):
    town = parse_scenario(text_with(*parts), "town", check_member=check_member)
    return pytest.mark.parametrize("town_scenario", [town], ids=[""])


def rooms_entered(agent):
    return [move.room.name for move in agent.facts.of("Move").where(agent=agent)]


@town_with("""
{ do = "sleep", room = "$home", hours = [10, 12] },
{ do = "stand", room = "watch", hours = [12, 14] },
{ do = "patrol", rooms = ["market", "watch"], seconds = 3 },
""")
async def test_a_day_goes_by_the_clock(town):
    [bot] = await town.add_cast("Bot")
    await asyncio.sleep(115)
    assert ",".join(rooms_entered(bot.me)).count("Market,Square,Watch House") >= 2
    await asyncio.sleep(35)
    moves = len(rooms_entered(bot.me))
    await asyncio.sleep(60)
    assert (bot.me.room.name, bot.machine.state) == ("Square", "sleep")
    assert len(rooms_entered(bot.me)) == moves
    ada = await town.join("Ada")
    await ada.converse(bot.me)
    await town.until(lambda: ada.talking_to(bot.me), 5)
    await ada.leave()
    await asyncio.sleep(70)
    assert bot.me.room.name == "Watch House"


@town_with("""
{ do = "say", lines = ["Halt {there}!", "<b>Who</b> goes?"], when = "sees guild", every = 20 },
{ do = "stand", room = "square" },
""")
async def test_it_says_an_authors_lines_only_when_and_as_often_as_it_should(town):
    await town.add_cast("Bot")
    ada, heard = await town.join("Ada"), []
    ada.on("speech", lambda speech: heard.append(speech.text))
    await asyncio.sleep(60)
    assert heard == []
    await walk(await town.join("Sly", "guild"), "Square")
    await asyncio.sleep(75)
    assert 3 <= len(heard) <= 4 and {*heard} == {"Halt {there}!", "<b>Who</b> goes?"}


@town_with('{ do = "carry", item = "ruby", from = "market", to = "watch" }, { do = "wander" }')
async def test_it_carries_an_item_from_room_to_room(town):
    [bot] = await town.add_cast("Bot")
    await town.until(lambda: bot.me.facts.of("Drop").where(agent=bot.me), 90)
    [drop] = bot.me.facts.of("Drop")
    assert (drop.item.name, drop.room.name) == ("ruby", "Watch House")


@town_with('{ do = "keep_stall", room = "market" }', 'carries = ["cake"]')
async def test_it_keeps_a_stall(town):
    [bot] = await town.add_cast("Bot")
    await asyncio.sleep(400)
    assert (rooms_entered(bot.me), [it.name for it in bot.wares()]) == (["Market"], ["plum cake"])


@town_with('{ do = "gossip", room = "square" }')
async def test_a_gossip_with_a_room_tells_its_news_there_and_stays(town):
    [bot] = await town.add_cast("Bot")
    ada, sly = await town.join("Ada"), await town.join("Sly", "guild")
    await take(ada, "tin spoon")
    await walk(sly, "Square")
    await sly.steal(ada)
    await walk(sly, "Den")
    ada.on("invite", ada.converse)
    await town.until(lambda: ada.facts.of("Tell").where(agent=bot.me), 60)
    await asyncio.sleep(120)
    assert rooms_entered(bot.me) == []


TRESPASS = f"""{WARDENS}
[laws.theft]
enforced_by = ["guard"]

[laws.keep_out]
name = "Keep out"
deeds = ["Move"]
rooms = ["market"]
enforced_by = ["wardens"]
on_the_spot = true
fine = 3
"""


@town_with(
    '{ do = "enforce_laws" }, { do = "stand", room = "square" }', 'faction = "wardens"', TRESPASS
)
async def test_an_officer_enforces_its_own_laws_and_no_others_even_on_another_officer(town):
    await town.add_cast("Bot")
    ada, sly = await town.join("Ada"), await town.join("Sly", "guild")
    pike = await town.join("Pike", "guard")
    await take(ada, "tin spoon")
    await walk(sly, "Square")
    assert await sly.steal(ada)
    await walk(pike, "Square", "Market", "Square")
    await asyncio.sleep(60)
    assert [it.target for it in ada.facts.of("Arrest", "TryArrest")] == [pike]
    assert (pike.gold, [law["name"] for law in pike.facts.crimes().newest().laws]) == (
        47,
        ["Keep out"],
    )


@town_with('{ do = "wander" }', "", TRESPASS)
@pytest.mark.parametrize("abides", [True, False])
async def test_the_law_abiding_keep_out_of_a_forbidden_room(town, abides):
    bot = await town.add(ROLES["gossip"], "Ada", **({} if abides else {"law_abiding": False}))
    await asyncio.sleep(200)
    assert "Watch House" in rooms_entered(bot.me)
    assert ("Market" not in rooms_entered(bot.me)) == abides


THEFT_IS_THE_WARDENS = f'{WARDENS}\n[laws.theft]\nenforced_by = ["wardens"]\n'


@town_with(
    '{ do = "complain" }, { do = "stand", room = "square" }',
    'carries = ["ruby"]',
    THEFT_IS_THE_WARDENS,
)
async def test_a_theft_is_taken_to_those_who_punish_it_and_only_they_order_an_arrest(town):
    _, captain, reeve = await town.add_cast("Bot", "Captain", "Reeve")
    sly = await town.join("Sly", "guild")
    await walk(sly, "Square")
    await sly.steal(sly.find("Bot"))
    await town.until(lambda: reeve.kb.own_cases(), 120)
    assert not captain.me.facts.of("Steal")
    await walk(sly, "Watch House")
    await sly.converse(captain.me)
    await town.until(lambda: sly.talking_to(captain.me))
    await sly.tell(sly.facts.of("Steal").newest())
    await town.until(lambda: captain.kb.cases.unpunished(), 5)
    assert captain.kb.own_cases() == []


@town_with('{ do = "report" }', 'settings = { friends = ["guard", "wardens"], pace = 20 }', WARDENS)
async def test_one_with_two_friendly_factions_reports_to_both(town):
    _, *leaders = await town.add_cast("Bot", "Captain", "Reeve")
    ada, sly = await town.join("Ada"), await town.join("Sly", "guild")
    await take(ada, "tin spoon")
    await walk(sly, "Square")
    await sly.steal(ada)
    await town.until(lambda: all(it.me.facts.of("Steal") for it in leaders), 200)


def test_only_a_role_that_does_quests_is_offered_any():
    for duties, refusers in (('{ do = "do_quests" }', []), ('{ do = "report" }', ["Bot"])):
        [captain, *_] = cast_parts(parse_scenario(text_with(duties), "town"), "key")
        assert [it for it in captain.settings["no_quests_for"] if it == "Bot"] == refusers


def test_a_copy_of_a_shipped_role_has_the_same_chart():
    text = files("overheard_bots.roles").joinpath("shipped.toml").read_text("utf-8")
    assert parse_scenario(CROSSROADS + text, "town", check_member=check_member)
    for name, role in tomllib.loads(text)["roles"].items():
        duties = ResidentSettings(duties=role["duties"]).duties
        assert routines.strategy_for("Copy", duties).mermaid() == ROLES[name].strategy.mermaid()


def test_every_activity_makes_a_sound_chart_alone_and_with_all_the_others():
    values = {"rooms": ["A"], "lines": ["Hm."], "from": "B"}
    duties = [
        Duty.model_validate({"do": name, "hours": [1, 2]} | {k: values.get(k, "A") for k in keys})
        for name, (keys, _) in KEYS.items()
    ]
    assert KEYS.keys() == routines.ACTIVITIES.keys()
    assert CONDITIONS.keys() == routines._CONDITIONS.keys()
    for routine in (*((duty,) for duty in duties), tuple(duties)):
        assert "duty 1, 1h to 2h" in routines.strategy_for("Any", routine).mermaid()


MISTAKES = [
    ('{ do = "patrl", rooms = ["market"] }', "did you mean 'patrol'?"),
    ('{ do = "patrol" }', "needs `rooms`"),
    ('{ room = "market" }', "required"),
    ('{ do = "stand", room = "markt" }', 'did you mean "market"?'),
    ('{ do = "stand", room = "den" }', 'Bot may never enter "den"'),
    ('{ do = "wander", room = "market" }', "no use for `room`"),
    ('{ do = "wander", evry = 4 }', "did you mean 'every'?"),
    ('{ do = "wander", hours = 8 }', "[from, until]"),
    ('{ do = "wander", hours = [8, 8] }', "the same hour"),
    ('{ do = "wander", when = ["compny"] }', "did you mean 'company'?"),
    ('{ do = "wander", when = ["gold lots"] }', "a whole number"),
    ('{ do = "wander", when = ["not sees gild"] }', 'did you mean "guild"?'),
    ('{ do = "pick_pockets" }', 'without the power "steal"'),
    ('{ do = "play", station = "darts" }', "unknown station"),
    ('{ do = "carry", item = "ruby", from = "watch", to = "watch" }', "the same room"),
    (f'{{ do = "say", lines = ["{"a" * 281}"] }}', "at most 280"),
]


@pytest.mark.parametrize(("duty", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_in_a_duty_is_reported_at_its_line(duty, cause):
    text = text_with(f'{{ do = "report" }},\n{duty}, #!')
    [problem] = problems_in(text, check_member=check_member)
    assert (problem.line, cause in problem.cause) == (marked_line(text), True), problem


def test_duties_that_could_never_be_done_are_mistakes_even_in_a_role_that_nobody_has():
    [(_, cause)] = mistakes("resident", {"duties": [{"do": "wander"}, {"do": "report"}]})
    assert "none after it would ever be done" in cause
    text = f'{CROSSROADS}\n[roles.spare]\nduties = [{{ do = "seek_quests" }}]'
    [problem] = problems_in(text, check_member=check_member)
    assert (problem.place, "needs 'do_quests'" in problem.cause) == ("roles.spare.duties", True)


def test_the_manual_has_every_word_and_its_example_loads():
    page = DUTIES_PAGE.read_text(encoding="utf-8")
    assert refreshed(page) == page, "run `.venv/bin/python -m tests.scenarios.key_tables`"
    assert [word for word in (*KEYS, *CONDITIONS) if not re.search(f"`{word}[` ]", page)] == []
    [example] = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert parse_scenario(f"{starter()}\n{example}", "docs", check_member=check_member).roles
