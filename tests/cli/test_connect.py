"""The terminal client: its commands in virtual time, and the whole of it over a socket."""

import asyncio
import os
import re

import pytest
from prompt_toolkit.document import Document

from overheard_cli.printing import harmless
from overheard_cli.terminal.commands import COMMANDS, run_line, words
from overheard_cli.terminal.completion import NameCompleter
from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from overheard_client import connect
from tests.lab.casework import enter
from tests.support.processes import COMMAND, overheard, serve
from tests.support.towns import crossroads, take, talk, walk


@pytest.fixture
def town_scenario():
    return crossroads()


@pytest.fixture
def seat(town, capsys):
    """Seats a character at a terminal. Calling the result types lines, and returns the output."""

    async def sit(name, faction="guard"):
        player = Player(await enter(town, name, faction))
        NewsPrinter(player).listen()

        async def type(*lines):
            for line in lines:
                await run_line(player, line)
            return capsys.readouterr().out

        type.player, type.me = player, player.me
        return type

    return sit


async def test_the_manuals_session_finishes_a_quest(town, seat, repository):
    manual = (repository / "docs/reference/terminal.md").read_text("utf-8")
    session = re.search(r"```text\n> (.*?)```", manual, re.DOTALL)[1]
    captain, scout = await town.join("Captain"), await enter(town, "Scout")
    await walk(scout, "Market")
    lead = scout.facts.of("LocatedIn").where(item=scout.find("loaded dice")).newest()
    await walk(scout, "Square", "Watch House")
    await talk(scout, captain)
    await scout.tell(lead)
    await walk(scout, "Square", "Market")

    @captain.on("invite")
    async def receive(who):
        await captain.converse(who)
        if not captain.quests:
            goal = {"proof": "item", "item": lead.item.id}
            await captain.offer_quest(who, "Impound the dice", goal, gold=10, reason=lead.id)

    ada, played = await seat("Ada"), ""
    await ada("go watch")
    for line in re.findall(r"^> (.*)", f"> {session}", re.MULTILINE):
        played += f"> {line}\n{await ada(line)}"
    assert (ada.me.quests[0].status, ada.me.gold) == ("completed", 60)
    shown = [line for line in session.splitlines()[1:] if line != "..."]
    assert [line for line in shown if line not in played.splitlines()] == [], played


async def test_the_manual_and_help_cover_every_command_and_action(town, seat, repository):
    ada, manual = await seat("Ada"), (repository / "docs/reference/terminal.md").read_text("utf-8")
    assert [name for name in COMMANDS if f"`{name}" not in manual] == []
    assert "trade_ready" not in await ada("help")
    for word in words(ada.player):
        assert (await ada(f"help {word}")).startswith(word)
    assert (await ada("help give")).startswith("give TARGET ITEM\n")


async def test_mistakes_and_refusals_are_sentences(town, seat):
    ada = await seat("Ada")
    await enter(town, "Bob One"), await enter(town, "Bob Two")
    await ada()
    for line, reply in {
        "lok": "There is no command 'lok'. Did you mean `look`?",
        "take moon": "'moon' is not something lying here.",
        "talk bob": "Which do you mean: Bob One or Bob Two?",
        "drop 999": "You have only 50 gold.",
        "pay bob one 5 gold": "Talk to Bob One first.",
        "accept 4": "'4' is not a quest's number.",
        "accept": "Usage: accept QUEST",
        "ask {oops": "That is not JSON: {oops",
        "do 1": "Type `options`, and then `do` with one of its numbers.",
    }.items():
        assert await ada(line) == f"{reply}\n"
    for word in set(words(ada.player)) - {"wait", "quit"}:
        for rest in ("", "²", "9" * 5000, "bob two, 1 hide=", "{}"):
            assert await ada(f"{word} {rest}"), (word, rest)


async def test_telling_asking_and_answering_by_number(town, seat):
    ada, bob = await seat("Ada"), await enter(town, "Bob")
    await ada("go market")
    number = re.search(r"#(\d+) Ada picked up the ruby", await ada("take the ruby"))[1]
    await ada("go square")
    await bob.converse(ada.me)
    assert "Bob wants to talk. Type `talk Bob`." in await ada("talk", f"tell {number} hide=item")
    heard = bob.facts.of("Pickup").newest()
    assert heard.masked == ["item"]
    await bob.ask(heard)
    assert f"  #{number} Ada picked up the ruby" in await ada("answer")
    await ada(f"answer {number}")
    assert heard.item.name == "ruby"
    await ada("ask about Market")
    [*_, question] = bob.conversation.questions
    assert question.pattern == {"involving": [ada.me.find("Market").id]}
    await bob.pass_question(question)
    await bob.say("No idea")
    assert await ada() == 'Bob has no answer.\nBob says: "No idea"\n'


async def test_trading_giving_and_offering_a_quest(town, seat):
    ada, bob = await seat("Ada"), await enter(town, "Bob")
    await ada("take spoon")
    await talk(ada.me, bob)
    await bob.trade_with(ada.me)
    assert "Bob wants to trade." in await ada("trade", "offer tin spoon, 2 gold", "want 9")
    await bob.trade_offer(gold=9)
    await bob.trade_ready()
    assert "They offer 9 gold, and have agreed." in await ada("agree")
    assert (ada.me.gold, [item.name for item in bob.inventory]) == (57, ["tin spoon"])
    goal = '{"proof": "news", "patterns": [{"involving": ["@Ada"]}]}'
    await ada(f"offer_quest Bob title=Find me goal={goal}")
    assert bob.quests[0].goal["patterns"] == [{"involving": [ada.me.id]}]
    await bob.give(ada.me, bob.inventory[0])
    await ada("give the spoon to bob")
    assert len(bob.inventory) == 1


async def test_a_telling_is_printed_as_it_was_said(town, seat):
    ada, bob = await seat("Ada"), await enter(town, "Bob")
    await take(bob, "tin spoon")
    number = re.search(r"#(\d+) Bob picked up", await ada())[1]
    await talk(bob, ada.me)
    await bob.tell(bob.facts.of("Pickup").newest(), hide=["agent"])
    assert "Bob told you: [someone] picked up the tin spoon" in await ada()
    await bob.tell(bob.facts.of("Tell").newest(), hide=["fact.item"])
    assert "Bob picked up [something]" in await ada()
    assert "You told Bob: Bob picked up [something]" in await ada(f"tell {number} hide=item")


async def test_a_person_agrees_neither_below_their_price_nor_to_unread_terms(town, seat):
    ada, bob = await seat("Ada"), await enter(town, "Bob")
    ada.player.interactive = True
    await ada("take spoon")
    await talk(ada.me, bob)
    await bob.trade_with(ada.me)
    await ada("trade", "offer tin spoon", "want 9")
    await bob.trade_offer(gold=4)
    await bob.trade_ready()
    assert "The terms have just changed." in await ada("agree accept_less=yes")
    await asyncio.sleep(3)
    assert "You ask for 9 gold, and they offer 4 gold." in await ada("agree")
    assert "The trade is over." in await ada("agree accept_less=yes")
    assert ada.me.gold == 54


async def test_an_arrest_finds_its_own_evidence(town, seat):
    ada, sly, vic = (
        await seat("Ada", "guard"),
        await enter(town, "Sly"),
        await enter(town, "Vic"),
    )
    assert (await ada("arrest sly")).endswith("You know of no unpunished crime of theirs.\n")
    await sly.steal(vic, await take(vic, "tin spoon"))
    assert "Sly stole the tin spoon from Vic" in await ada()
    assert "Ada arrested Sly" in await ada("arrest sly")


async def test_completion_of_commands_and_names_with_spaces(town, seat):
    ada = await seat("Ada")
    await enter(town, "Old Bob")

    def complete(typed):
        offers = NameCompleter(ada.player).get_completions(Document(typed), None)
        return [typed[: len(typed) + offer.start_position] + offer.text for offer in offers]

    assert complete("tal") == ["talk"]
    assert complete("go watch h") == ["go Watch House"]
    assert complete("take sp") == ["take tin spoon"]
    assert complete("give spoon to o") == ["give spoon to Old Bob"]


def test_text_cannot_steer_the_terminal():
    assert harmless("a\x1b[2J\x9b\r\n\u202e\x07é") == "a\ufffd[2J" + "\ufffd" * 5 + "é"


async def test_piped_input_reaches_a_scenarios_own_action(repository, tmp_path):
    with serve(tmp_path, repository / "examples/wishing_well") as server:
        async with connect(server.url) as client:
            bob = await client.join("Bob", "secret")
            script = "Zoë\nhush\noptions bob\nwish bob luck\n"
            done = await asyncio.to_thread(overheard, "connect", server.url, input=script)
            assert (done.returncode, done.stderr) == (0, "")
            assert ". Wish Bob riches\n" in done.stdout
            assert "> wish bob luck\n#1 Zoë wished Bob luck in the Well Yard.\n" in done.stdout
            assert "hush" not in done.stdout
            assert await bob.until(lambda: bob.facts.of("Wish"), 10)

            # Its input stays open, and it ends all the same when the character is taken over.
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
            env = {**os.environ, "OVERHEARD_PASSWORD": "hush"}
            waiting = await asyncio.create_subprocess_exec(
                *COMMAND, "connect", server.url, "--name", "Zoë", env=env, **pipes
            )
            await waiting.stdout.readuntil(b"Exits:")
            await client.join("Zoë", "hush")
            assert await waiting.wait() == 1
            assert len((await waiting.stderr.read()).splitlines()) == 1

        wrong = overheard("connect", server.url, input="Bob\nguess\n")
    assert wrong.returncode == 1
    assert wrong.stderr == "That name is taken, and this is not its password.\n"
