"""The terminal in other languages: no word bypasses the catalogues."""

import asyncio
import re
from functools import cache

import pytest
from prompt_toolkit.document import Document

from overheard_cli.terminal import commands, looking, session
from overheard_cli.terminal.completion import NameCompleter
from overheard_cli.terminal.news import NewsPrinter
from overheard_cli.terminal.player import Player
from overheard_client.text.typed_words import plain_key, typed_words
from overheard_client.words import catalogue_for
from overheard_client.words.sources import PSEUDO, pseudo, shipped_languages
from overheard_scenarios import parse_scenario
from overheard_scenarios.translations.scenarios import translated
from tests.server.make_stored_world import STATIONS
from tests.support.towns import CROSSROADS, talk

RULES = "[rules]\nlies = true\npolice_cooldown = 0\naccuse_cooldown = 0"
LEVELS = STATIONS.replace("par = ", 'name = "easy"\npar = ').replace("sit still", "hard")
TOWN = CROSSROADS.replace("[rules]", RULES) + LEVELS
SPANISH = {
    'name = "Square"': 'name = "Plaza"\narticle = "la"',
    'name = "Market"': 'name = "Mercado de Abastos"\narticle = "el"',
    'name = "Watch House"': 'name = "Casa de la Guardia"\narticle = "la"',
    'name = "ruby"': 'name = "rubí"\narticle = "el"',
    'name = "tin spoon"': 'name = "cuchara de estaño"\narticle = "la"',
    'name = "crate packing"': 'name = "embalaje de cajas"',
}


@cache
def town_in(language):
    text = TOWN
    for english, spanish in SPANISH.items() if language == "es" else ():
        text = text.replace(english, spanish)
    return translated(parse_scenario(text, "town"), language, [], "town")


@pytest.fixture
def town_scenario():
    return town_in(PSEUDO)


def plain_lines(text):
    """Those with an ASCII word. A letter after a number is a label, and a board has O and o."""
    return sorted(
        {it for it in text.splitlines() if re.search("[A-Za-z]{2}|(?<![0-9])[a-np-z]", it)}
    )


class Seat:
    """A character at a terminal, with all that it has printed."""

    def __init__(self, me, capsys, spell=lambda line: line):
        self.me, self.player, self._capsys, self._spell = me, Player(me), capsys, spell
        self.printed, self.commands = "", set()
        NewsPrinter(self.player).listen()

    async def __call__(self, *lines):
        for line in map(self._spell, lines):
            self.commands.add(commands.meant(self.player, line.partition(" ")[0]))
            await commands.run_line(self.player, line)
        self.printed += (latest := self._capsys.readouterr().out)
        return latest

    def number(self, fact):
        return self.player.facts(self.me.facts.get(fact.id))

    def complete(self, typed):
        offers = NameCompleter(self.player).get_completions(Document(typed), None)
        return [typed[: len(typed) + offer.start_position] + offer.text for offer in offers]


def all_in_pseudo(line):
    """The letter of an account or a branch is the same in every language."""
    return re.sub(r"(?<!\d)[A-Za-z_]+|(?<=\d)[smh]", lambda it: pseudo(it[0]), line).replace(
        "@", ""
    )


def names_in_pseudo(line):
    """English commands, with the world's own names, which are marked with @."""
    return re.sub(r"@(\w+)", lambda it: pseudo(it[1]), line)


async def gather(town, capsys, spell):
    """Ada is an officer at the terminal. Bob and Sly are with her in the Square."""
    ada = Seat(await town.join(pseudo("Ada"), "guard"), capsys, spell)
    await ada("go to the @square")
    others = [await town.join(pseudo(name), "guild") for name in ("Bob", "Sly")]
    for other in others:
        await other.move(other.room.exits[0])
    return ada, *others


async def look_about(ada):
    await ada("look", "look at @bob", "look @spoon", "look @den", "look @market", "me", "map")
    await ada("laws", "quests", "news all", "news", "news some", "wait", "wait quest", "options")
    await ada(
        "help", "help lies", *(f"help {it}" for it in {*commands.COMMANDS, *ada.player.actions})
    )
    await ada("go @market", "look @dice", "take the @ruby", "drop 2 gold", "look", "take @gold")
    await ada("go @square", "facts", "facts 2 all", "facts crimes", "facts @ruby", "me")
    assert (ada.me.gold, len(ada.me.inventory)) == (50, 1)


async def talk_and_trade(ada, bob):
    await bob.converse(ada.me)
    await ada("talk", "say @hello", "emote bow", "show @ruby", "ask about @market", "ask news")
    await bob.pass_question(bob.conversation.questions[0])
    await bob.say(pseudo("Well"))
    await bob.ask({"predicates": ["Pickup"], "wanted": ["agent"]})
    number = ada.number(ada.me.facts.of("Pickup").newest())
    await ada("look", "answer", "pass", f"tell {number} hide=agent,room")
    assert bob.facts.of("Pickup").newest().masked == ["agent", "room"]
    await bob.ask(bob.facts.of("Pickup").newest())
    await bob.trade_with(ada.me)
    await ada("trade", f"offer @ruby, 2 gold answers={number}", "want 9")
    ada.player.interactive = True
    await bob.trade_offer(gold=4)
    await bob.trade_ready()
    await ada("agree", "wait 3", "agree", "look", "agree accept_less=yes", "pay @bob 1")
    assert ada.me.gold == 51
    await bob.give(ada.me, bob.inventory[0])
    await ada("options @bob", "bye", "options @market", "do 1", "go @square")


async def catch_a_liar(ada, bob, sly):
    await sly.pickup(sly.room.items[0])
    await ada("go @market")
    await bob.steal(sly)
    theft = bob.facts.of("Steal").newest()
    await ada("go @square")
    for teller, alter in ((bob, {"agent": sly, "target": bob}), (sly, {})):
        await talk(teller, ada.me)
        await teller.tell(theft.id, alter=alter)
        await teller.leave()
    number = ada.number(theft)
    await ada("accounts", f"accounts {number}", "facts disputed", f"believe {number}")
    await ada(f"believe {number}a", "arrest @sly", f"believe {number}b", f"accuse {number}a")
    assert ada.me.facts.of("Arrest") and ada.me.facts.of("Accuse")
    await talk(bob, ada.me)
    await bob.deny(theft.id, "me")
    await bob.deny(theft.id)
    await ada(f"source {number}a", f"doubt {number} who", "accounts", f"deny {number} me")
    await ada("invent Steal @bob the @ruby from me in @market 5s ago", "invent", "invent Move")
    story = ada.me.facts.of("Steal").newest()
    assert story.invented and (story.agent, story.target) == (bob, ada.me)
    await ada(f"tell {ada.number(story)} room=@den time=now")
    assert bob.facts.get(story.id).room.name == pseudo("Den")
    await ada("bye", "go @den", "go @watch", "overturn @sly", "go @square")


async def see_a_story_through(ada, captain):
    await ada("go @watch")
    await talk(captain, ada.me)
    await ada("show @ruby")
    ruby = {"proof": "item", "item": ada.me.inventory[0].id}
    paid = {"proof": "deed", "patterns": [{"predicates": ["Pay"]}]}
    heard = {"proof": "news", "patterns": [{"predicates": ["Dispose"]}]}
    text = pseudo("Once upon a time")
    stages = [
        {"text": text, "branches": [{"goal": paid}]},
        {"branches": [{"goal": heard}], "twists": [{"after": 5, "next": 2, "text": text}]},
        {
            "branches": [
                {"goal": ruby, "name": "a"},
                {"goal": paid, "name": "b", "walks_away": True},
            ]
        },
    ]
    quest = await captain.offer_quest(ada.me, text, stages=stages, gold=10, rank=1, text=text)
    await ada("accept 1", "quests", "turnin 1a", "pay @captain 1", "wait 10", "turnin", "turnin 1b")
    await ada("options", "turnin 1a", "quests 1")
    assert quest.status == "completed"
    for reply in ("refuse 2", "accept 3", "accept 4"):
        quest = await captain.offer_quest(ada.me, text, heard)
        await ada(reply, "quests", "abandon 3")
    await captain.withdraw_quest(quest, text)
    await ada("quests", "go @square")


async def play_games(ada, bob):
    gold = ada.me.gold
    await ada("game", "game 0 0", "play @crate level=easy", "game 0 9", "game 0 0", "me")
    assert ada.me.gold > gold
    await ada("play @pear")
    await bob.play("pears")
    await ada("game down", "game")
    assert ada.me.match.turn == bob
    await ada("quit_game", "play @arcade", "game", "wait 9")


@pytest.mark.parametrize("spell", [all_in_pseudo, names_in_pseudo])
async def test_all_is_played_in_the_worlds_words_or_in_english_and_none_is_printed(
    town, capsys, spell
):
    ada, bob, sly = await gather(town, capsys, spell)
    await look_about(ada)
    await talk_and_trade(ada, bob)
    await catch_a_liar(ada, bob, sly)
    await see_a_story_through(ada, await town.join(pseudo("Captain")))
    await play_games(ada, bob)
    await ada(f"answer {ada.number(ada.me.facts.newest())}", "quit")
    assert ada.commands >= {*commands.commands_of(ada.player)} and not ada.player.playing
    assert plain_lines(ada.printed) == []


async def test_mistakes_and_completions_have_no_plain_words(town, capsys):
    ada, _, _ = await gather(town, capsys, all_in_pseudo)
    typed = {*commands.commands_of(ada.player), *ada.player.actions, "lok", "zzz"}
    for command in sorted(typed - {"wait"}):
        for rest in ("", "nonsense", "1a", "1 agent=", "1 colour=red", "bob " + "x" * 5000):
            await ada(f"{command} {rest}")
        ada.printed += "\n".join([*ada.complete(all_in_pseudo(f"{command} ")), ""])
    assert plain_lines(ada.printed + "\n".join(ada.complete(""))) == []


async def test_a_planted_string_is_found(town, capsys, monkeypatch):
    ada, _, _ = await gather(town, capsys, all_in_pseudo)
    monkeypatch.setattr(looking.views, "duration", lambda me, seconds: f"{seconds:.0f} s")
    await ada("take spoon", "wait 20")
    assert len(plain_lines(await ada("facts spoon"))) >= 1 and plain_lines(await ada("me")) == []


async def test_the_questions_before_joining_are_in_the_worlds_language(town, capsys):
    prompts, replies = [], iter([pseudo("Ada"), "secret", pseudo("guild")])

    class Keyboard:
        interactive = True

        async def ask(self, prompt, secret=False):
            prompts.append(prompt)
            return next(replies)

    client = town._local.client
    about = await client.about()
    me = await session._join(client, about, catalogue_for(PSEUDO), Keyboard(), None, None)
    assert (me.faction, len(prompts)) == ("guild", 3)
    assert plain_lines("\n".join(prompts) + capsys.readouterr().out) == []


@pytest.mark.parametrize("language", shipped_languages())
def test_every_typed_word_means_only_itself_in_every_language(language):
    catalogue = catalogue_for(language)
    typed, english = typed_words(catalogue), typed_words(catalogue_for())
    for kind in ("command", "field", "kind"):
        prefix = f"typed-{kind}-"
        keys = [id.removeprefix(prefix) for id in catalogue.sources if id.startswith(prefix)]
        for key in keys:
            names = typed.name(kind, key), plain_key(typed.name(kind, key)), english.name(kind, key)
            assert {typed.meant(kind, name, keys) for name in names} == {key}


@pytest.mark.parametrize("town_scenario", [town_in("es")])
async def test_spanish_is_typed_as_it_is_spoken(town, capsys):
    ada = Seat(await town.join("Ada", "guard"), capsys)
    await ada("ir a la plaza", "recoger la cuchara", "IR AL MERCADO", "tomar el rubi", "ir plaza")
    assert {it.name for it in ada.me.inventory} == {"cuchara de estaño", "rubí"}
    bob = await town.join("Íñigo", "guild")
    await bob.move(bob.room.exits[0])
    bob.on("invite", bob.converse)
    await asyncio.sleep(400)
    await ada("hablar con inigo", "dar la cuchara de estano a Íñigo", "pagar 5 monedas a iñigo")
    assert (len(bob.inventory), bob.gold) == (1, 55)

    made = await ada("inventar paseo yo de la Casa de la Guardia al mercado hace 5 min")
    assert "Ada fue de la Casa de la Guardia al Mercado de Abastos. (hace 5 min" in made
    assert "[alguien] le robó [algo] a Íñigo" in await ada("inventar robo a Íñigo")
    assert "[alguien] le robó [algo] a Íñigo" in await ada("invent Steal from Íñigo")
    number = ada.number(ada.me.facts.of("Move").newest())
    told = await ada(f"contar {number} quie\u0301n=inigo ocultar=origen")
    assert "Íñigo fue de [algún lugar] al Mercado" in told

    heard, words = [], "Voy a el Mercado de el Rey, lugar=sí {$x}"
    bob.on("speech", lambda speech: heard.append(speech.text))
    await ada(f"decir {words}")
    await bob.say(words)
    assert heard[0] == words and f"Íñigo dice: «{words}»" in await ada()
    await ada(f"encargar inigo titulo={words} meta=rubi")
    assert bob.quests[0].title == words

    assert "¿Quería decir `adiós`?" in await ada("adioss")
    assert (await ada("ayuda dar")).startswith("dar PERSONA OBJETO\n")
    assert await ada("salir a la plaza") == "Uso: salir\n" and ada.player.playing
    assert ada.complete("adi") == ["adiós"] and ada.complete("tal") == []
    assert ada.complete(f"contar {number} qui") == [f"contar {number} quién="]
    await ada("adios", "jugar cajas nivel=facil")
    assert ada.me.match.level == "easy"


@pytest.mark.parametrize("town_scenario", [town_in("es")])
async def test_a_little_word_takes_no_branch(town, capsys):
    ada, captain = Seat(await town.join("Ada", "guard"), capsys), await town.join("Captain")
    await talk(captain, ada.me)
    goal = {"proof": "news", "patterns": [{"predicates": ["Converse"]}]}
    branches = [{"name": name, "goal": goal} for name in ("one", "two")]
    quest = await captain.offer_quest(ada.me, "Elija", stages=[{"branches": branches}])
    await ada("aceptar 1")
    number = ada.number(ada.me.facts.of("Converse").newest())
    assert "«a Captain»" not in await ada("entregar 1 a Captain") and quest.status == "active"
    await ada(f"entregar 1a {number}")
    assert quest.status == "completed"
