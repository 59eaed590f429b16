"""Lying, and catching a liar, at the terminal."""

import asyncio
import re
from types import SimpleNamespace

import pytest
from prompt_toolkit.document import Document

from overheard_cli.terminal.commands import LIE_COMMANDS, run_line
from overheard_cli.terminal.completion import NameCompleter
from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from tests.client.test_lying import talk
from tests.world.scenario import small_town


@pytest.fixture
def town_scenario():
    return small_town(lies=True, notice_novice=0, police_cooldown=0, accuse_cooldown=0)


async def robbed(town, capsys, seated):
    """Tess robs Bob, and nobody sees who did. The theft is the seated player's fact 1."""
    case = SimpleNamespace()
    for name in ("Tess", "Ann", "Bob", "Gwen"):
        setattr(case, name.lower(), await town.join(name))
    case.player = Player(getattr(case, seated))
    NewsPrinter(case.player).listen()

    async def type(*lines):
        for line in lines:
            await run_line(case.player, line)
        return capsys.readouterr().out

    await asyncio.sleep(100)
    await case.tess.steal(case.bob)
    case.theft, case.type = case.tess.facts.of("Steal").newest().id, type
    await type()
    return case


async def tell(teller, hearer, fact, **alter):
    await talk(teller, hearer)
    await teller.tell(fact, alter=alter)


async def test_the_manuals_session_catches_a_liar(town, capsys, repository):
    manual = (repository / "docs/reference/terminal.md").read_text("utf-8")
    session = re.search(r"## Lies.*?```text\n(.*?)```", manual, re.DOTALL)[1]
    case = await robbed(town, capsys, "gwen")
    await tell(case.tess, case.gwen, case.theft, agent=case.ann)
    assert "contradicts" not in await case.type(), "a lie alone must look like the truth"
    await tell(case.bob, case.gwen, case.theft, agent=case.tess)
    played = await case.type()
    assert "`accounts 1` shows who said what" in played
    for line in re.findall(r"^> (.*)", session, re.MULTILINE):
        played += f"> {line}\n{await case.type(line)}"
    shown = [line for line in session.splitlines() if line != "..."]
    assert [line for line in shown if line not in played.splitlines()] == [], played
    assert [name for name in LIE_COMMANDS if f"`{name} " not in manual] == []

    await case.bob.tell(case.theft, alter={"room": case.bob.find("Lane")})
    again = await case.type()
    assert "That contradicts what you saw, Tess and what Bob said before, on where." in again
    assert "shows who said what" not in again
    assert "you still go by what you saw" in await case.type("believe 1 bob")


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("tell 1 agent=ann", "Ann stole the hat from Bob in the Square."),
        ("tell 1 room=la hide=item agent=Gwen", "Gwen stole [something] from Bob in the Lane."),
        ("tell 1 target=me, agent=bob", "Bob stole the hat from Tess in the Square."),
        ("deny 1", "It is untrue that [someone] stole the hat from Bob in the Square."),
        ("deny 1 me", "[someone other than Tess] stole the hat from Bob in the Square."),
        ('tell 1 alter={"item": "@apple"}', "Tess stole the apple from Bob in the Square."),
    ],
)
async def test_each_way_to_change_a_story(town, capsys, line, heard):
    case = await robbed(town, capsys, "tess")
    await talk(case.tess, case.gwen)
    assert f"You told Gwen: {heard}" in await case.type(line)
    assert [str(it) for it in case.gwen.facts.get(case.theft).accounts] == [heard]


async def test_an_invention_is_typed_as_it_would_be_said(town, capsys):
    case = await robbed(town, capsys, "tess")
    made = await case.type("invent steal Ann the hat from Bob in the Lane 1m ago")
    assert "#2 Ann stole the hat from Bob in the Lane. (60 s ago, your invention)" in made
    assert "Ann paid Tess 5 gold in [some place]" in await case.type("invent Pay ann me 5 gold")
    assert "Tess went from [some place] to the Lane" in await case.type("invent move me to lane")
    assert "[someone] stole [something] from Bob" in await case.type("invent steal from bob")
    await talk(case.tess, case.gwen)
    await case.type("tell 2")
    assert case.gwen.facts.of("Steal").newest().time == pytest.approx(40, abs=1)


async def test_a_guess_answers_a_question_and_can_be_sold(town, capsys):
    case = await robbed(town, capsys, "bob")
    gwen, held = case.gwen, case.gwen.facts.get(case.theft)
    await talk(case.bob, gwen)
    await gwen.ask(held)
    assert "answers no question" in await case.type("answer 1")
    await case.type("answer 1 agent=ann")
    assert held.agent == case.ann
    await gwen.ask({"predicates": ["Steal"], "wanted": ["agent"]})
    await gwen.trade_with(case.bob)
    await case.type("trade", "offer answers=1 agent=tess", "agree")
    await gwen.trade_ready()
    assert [account.agent for account in held.accounts] == [case.ann, case.tess]


async def test_a_question_is_quoted_as_it_was_asked(town, capsys):
    case = await robbed(town, capsys, "gwen")
    await tell(case.tess, case.gwen, case.theft, agent=case.ann)
    await case.tess.ask(
        {"fact": case.theft, "wanted": ["room"]}, ["room", "item"], alter={"agent": case.bob}
    )
    asked = "Bob stole [something] from Bob in which place?"
    assert f"Tess asks: {asked}" in await case.type()
    await case.tess.say("Well?")
    assert f"from Tess: {asked}" in await case.type("answer")


async def test_an_arrest_is_doubted_and_overturned(town, capsys):
    case = await robbed(town, capsys, "gwen")
    await tell(case.tess, case.gwen, case.theft, agent=case.ann)
    await case.type("source 1")
    assert case.tess.conversation.questions[0].text.startswith("who told Tess that Ann stole")
    assert "You still believe" in await case.type("arrest ann", "go watch", "overturn")
    await talk(case.ann, case.gwen)
    await case.ann.deny(case.theft, "me")
    await case.ann.deny(case.theft)
    denials = await case.type()
    assert 'Ann says "It was not me": [someone other than Ann] stole' in denials
    assert "Ann denies that Ann stole the hat" in denials
    assert "what you saw" not in denials and "said before" not in denials
    assert "`overturn Ann` undoes that" in await case.type("believe 1b")
    assert "Gwen overturned the arrest of Ann" in await case.type("overturn ann")
    assert "no arrest to overturn" in await case.type("overturn ann")


async def test_an_accusation_shows_its_evidence_and_no_blank_fact(town, capsys):
    case = await robbed(town, capsys, "ann")
    bob, tess = case.bob, case.tess
    story = await tess.invent("Assault", agent=case.ann, target=tess, room=tess.find("Lane"))
    await tell(tess, bob, story)
    await bob.accuse(tess, story.id, [case.theft])
    news = await case.type("facts")
    assert "Bob called Tess a liar in the Square for saying: Ann assaulted Tess" in news
    assert "Bob gives as evidence: [someone] stole the hat" in news
    assert "[someone] assaulted" not in news
    await tell(tess, case.ann, story, time=99)
    assert "That names you." in await case.type()


async def test_a_doubt_is_shown_as_the_players_own(town, capsys):
    case = await robbed(town, capsys, "gwen")
    assert "You can doubt only" in await case.type("doubt 1")
    await tell(case.tess, case.gwen, case.theft, agent=case.ann)
    doubted = await case.type("doubt 1 who", "accounts 1")
    assert "#1 [someone other than Ann] stole the hat from Bob in the Square. (your own" in doubted
    assert re.search(r"> 1b +You doubt +not Ann", doubted) and "contradicts" not in doubted
    assert "You ask who told Tess that." in await case.type("source 1")
    assert "#1 Ann stole" in await case.type("believe 1a")


async def test_a_wide_table_keeps_only_the_columns_that_differ(town, capsys):
    case = await robbed(town, capsys, "gwen")
    stranger = await town.join("Bartholomew Featherston")
    await stranger.move(stranger.find("Square"))
    await tell(case.tess, stranger, case.theft, agent=stranger)
    await tell(stranger, case.gwen, case.theft)
    [head] = [line for line in (await case.type("accounts 1")).splitlines() if "Who says" in line]
    assert head.split() == ["Who", "says", "agent"]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("tell 1 agent=", "Give a value after `agent=`"),
        ("tell 1 agent=zed", "'zed' is not somebody that you have heard of."),
        ("tell 1 colour=red", "There is no term called 'colour'."),
        ("tell 1 time=3h", "The town is only 2 min old."),
        ("tell 1 time=yesterday", "is not how long ago"),
        ("tell 1z", "There is no account '1z'."),
        ("believe", "Usage: believe"),
        ("believe 1", "Nobody has told you a version of #1."),
        ("source 9", "There is no fact '9'."),
        ("invent dance", "Begin with a kind of event"),
        ("invent move", "Usage: invent Move AGENT ORIGIN ROOM TIME."),
        ("offer agent=ann", "Change one answer at a time"),
        ("overturn", "Only an officer"),
    ],
)
async def test_a_mistake_gets_a_sentence(town, capsys, line, reply):
    case = await robbed(town, capsys, "tess")
    assert reply in await case.type(line)


async def test_completion_of_terms_values_and_accounts(town, capsys):
    case = await robbed(town, capsys, "gwen")
    await tell(case.tess, case.gwen, case.theft, agent=case.ann)
    await tell(case.bob, case.gwen, case.theft, agent=case.tess)

    def complete(typed):
        offers = NameCompleter(case.player).get_completions(Document(typed), None)
        return [typed[: len(typed) + offer.start_position] + offer.text for offer in offers]

    assert complete("sou") == ["source"]
    assert complete("tell 1 ag") == ["tell 1 agent="]
    assert complete("tell 1 agent=An") == ["tell 1 agent=Ann"]
    assert "tell 1 room=Lane" in (rooms := complete("tell 1 room="))
    assert "tell 1 room=Ann" not in rooms
    assert complete("invent ste") == ["invent Steal"]
    assert complete("believe ") == ["believe 1a", "believe 1b"]


@pytest.mark.parametrize("town_scenario", [small_town()])
async def test_a_town_without_lies_shows_nothing_of_them(town, capsys):
    case = await robbed(town, capsys, "tess")
    helped = await case.type("help", "help tell", "help ask", "help turnin")
    assert not re.search(r"\blies?\b|alter|account|invent", helped, re.IGNORECASE)
    assert "There is no command 'believe'" in await case.type("believe 1a")
