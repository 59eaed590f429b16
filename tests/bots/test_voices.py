"""Bots speak from the catalogues, under a scenario's voices and their own lines."""

from random import Random

import pytest

from overheard_bots.quests.arcs.kind_lines import KindLines
from overheard_bots.retelling import retell
from overheard_bots.settings import Settings
from overheard_bots.speech import Voice
from overheard_cli.loading import check_member, check_quests
from overheard_client.bot_lines import check_slots, line_keys
from overheard_client.words import catalogue_for
from overheard_client.words.sources import shipped_languages
from overheard_scenarios import parse_scenario
from tests.bots.test_manners import CAST, customer
from tests.scenarios.town import marked_line, problems_in
from tests.support.towns import CROSSROADS, crossroads, take, talk, walk

CHECKS = {"check_member": check_member, "check_quests": check_quests}
TOWN = """
name = "Port"

[rooms.quay]
name = "Quay"
position = [0, 0]

[factions.watch]
name = "Watch"
headquarters = "quay"
voice = "Clipped"

[voices.plain]
gossip = "Psst."

[voices.clipped]
like = "Stern"
greeting = ["Ahoy, {you}."]
hawking = "Wares."

[[cast]]
name = "Odile"
role = "gossip"
faction = "watch"
settings = { lines = { hawking = ["A {{secret}}!"] } }

[[cast]]
name = "Tarr"
role = "gossip"
faction = "watch"
settings = { voice = "sly" }
"""
PORT = parse_scenario(TOWN, "town.toml", **CHECKS)


def voice_of(member, worlds=None, **more):
    settings = Settings.model_validate(PORT.settings_of(PORT.cast[member]) | more)
    return Voice(catalogue_for("en", worlds), settings, Random(0))


def test_a_line_is_the_members_own_or_else_that_of_the_nearest_voice():
    odile, tarr = voice_of(0), voice_of(1)
    assert odile.line("hawking") == "A {secret}!"
    assert odile.line("greeting", you="Ada") == "Ahoy, Ada."
    assert odile.line("expecting", you="Ada").startswith("Stand by, Ada.")
    assert odile.line("gossip") == tarr.line("gossip") == "Psst."
    assert tarr.line("expecting", you="Ada").startswith("Warm your hands")


def test_a_translation_comes_before_what_it_translates():
    messages = {"say-greeting-clipped": "Ohé, { $you }.", "say-hawking-clipped": "Des biens."}
    assert voice_of(0, messages).line("greeting", you="Ada") == "Ohé, Ada."
    assert voice_of(0, messages).line("hawking") == "A {secret}!"
    assert voice_of(0, messages, messages={"hawking": "Chut."}).line("hawking") == "Chut."

    own = {"heist": {"title": "A job", "offer": "Go."}}
    lines = KindLines(voice_of(0, {"story-heist-title": "Un coup"}), own)
    said = [
        lines.catalogue.say(it, {}) for key in own["heist"] for it in lines.versions("heist", key)
    ]
    assert said == ["Un coup", "Go."]


def test_a_changed_kind_keeps_only_the_shipped_lines_of_the_keys_that_it_leaves():
    own = {
        "share_out": {"branches": {"sold": {"task": "Sell"}}},
        "a_present": {"preface": []},
        "heist": {"aim": "gain", "title": "Mine"},
    }
    versions = KindLines(voice_of(0), own).versions
    assert versions("share_out", "text") and versions("a_present", "text")
    assert not versions("share_out", "branches", "sold", "outcome")
    assert not versions("a_present", "preface") and not versions("heist", "offer")


def test_a_version_is_used_only_if_its_slots_are_filled():
    voice = voice_of(0, lines={"blame": ["Ask {person}.", "Who knows, {you}?"]})
    assert {voice.line("blame", you="Ada", person=None) for _ in range(4)} == {"Who knows, Ada?"}


@pytest.mark.parametrize("text", [" [a] *b* .c ", '50% = $5 # \\ "q"', "One\n[two]\n.three = 3"])
def test_an_authors_line_stays_text(text):
    assert voice_of(0, lines={"hawking": [text]}).line("hawking") == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('voice = "Clipped"', 'voice = "cliped"', "no voice 'cliped'; did you mean 'clipped'?"),
        ('{ voice = "sly" }', '{ voice = "shy" }', "no voice 'shy'"),
        ('like = "Stern"', 'like = "sturn"', 'did you mean "stern"?'),
        ('gossip = "Psst."', 'like = "sly"', "is shipped"),
        ('gossip = "Psst."', 'gosip = "Psst."', 'unknown line "gosip"; did you mean "gossip"?'),
        ('["Ahoy, {you}."]', '["Ahoy, {yuo}."]', "has no slot {yuo}; it has {you}"),
        ('["Ahoy, {you}."]', '["Ahoy, {you."]', "a brace has no partner"),
        ('["Ahoy, {you}."]', "[]", "1 to 64 versions"),
        ('"Wares."', "5", "expected some text"),
        ('"Wares."', f'"{"x" * 301}"', "the most is 300"),
        ('["A {{secret}}!"] } }', '["A {secret}!"] } }', "has no slot {secret}"),
        ('{ voice = "sly" }', '{ messages = { gossip = "{ $x }" } }', "has no slot {x}"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(old, new, cause):
    text = TOWN.replace(old, f"{new} #!")
    [problem] = problems_in(text, **CHECKS)
    assert cause in problem.cause and problem.line == marked_line(text), str(problem)


@pytest.mark.parametrize("town_scenario", [PORT])
async def test_a_members_own_lines_are_sent_to_nobody(town):
    assert "secret" not in str((await town.join("Ada")).about)


@pytest.mark.parametrize("language", shipped_languages())
def test_every_shipped_line_has_a_key_and_only_the_slots_of_that_key(language):
    for id, source in catalogue_for(language).sources.items():
        if id.startswith("say-"):
            key = id.split("-")[1]
            assert key in line_keys()
            check_slots(key, source)


async def deeds(town):
    ada, bob = await town.join("Ada", "guild"), await town.join("Bob", "guild")
    for agent in (ada, bob):
        await walk(agent, "Square")
    await take(ada, "tin spoon")
    await talk(ada, bob)
    await ada.pay(bob.id, 1)
    return ada, bob, ada.facts.of("Pay").newest()


@pytest.mark.parametrize(
    ("town_scenario", "mine", "yours"),
    [
        (parse_scenario(f'language = "{language}"\n{CROSSROADS}', "town.toml"), mine, yours)
        for language, mine, yours in [
            ("en", "I paid you 1 gold in {}", "you paid me 1 gold in {}"),
            ("es", "yo le pagué 1 moneda a usted en {}", "usted me pagó 1 moneda a mí en {}"),
        ]
    ],
)
async def test_a_deed_is_retold_in_the_first_and_second_person(town, mine, yours):
    ada, bob, payment = await deeds(town)
    assert retell(payment, ada, bob) == mine.format(ada.room.mention)
    assert retell(bob.facts.of("Pay").newest(), bob, ada) == yours.format(ada.room.mention)


@pytest.mark.parametrize("town_scenario", [crossroads(CAST).model_copy(update={"language": "es"})])
async def test_a_player_asks_why_in_the_worlds_language(town):
    [pedlar] = await town.add_cast("Pedlar")
    ada = await customer(town, pedlar)
    await ada.say("¿POR QUÉ?")
    await town.until(lambda: any(it.endswith("ni bien ni mal de usted.") for it in ada.heard), 9)
