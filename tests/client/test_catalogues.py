"""The shipped catalogues: sound, whole in each language, and in step with the code."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

from overheard_client.words import Noun, catalogue_for
from overheard_client.words.sources import (
    ENGLISH,
    FOLDER,
    PSEUDO,
    literal,
    shipped_languages,
    sources_in,
)
from overheard_client.words.syntax import parsed
from overheard_scenarios.translations.message_checks import dropped_variables, message_mistakes
from overheard_scenarios.translations.template import game_messages_lacking

ROOT = Path(__file__).parents[2]
TRANSLATED = [it for it in shipped_languages() if it != ENGLISH]
SOURCES = ("bots", "cli", "client_api", "lab", "scenarios", "server", "web/src")
CALL = re.compile(r"""(?:\b(?:Message|t|rich|pieces)|\.text)\(\s*"([a-z]+(?:-\w+)+)"[,)]""")


def written_in(language):
    return [pair for path in (FOLDER / language).glob("*.ftl") for pair in sources_in(path).items()]


@pytest.mark.parametrize("language", shipped_languages())
def test_the_quick_split_of_a_file_agrees_with_fluents_parser(language):
    for path in (FOLDER / language).glob("*.ftl"):
        body = FluentParser(with_spans=False).parse(path.read_text("utf-8")).body
        assert [it.content for it in body if isinstance(it, ast.Junk)] == []
        entries = [it for it in body if isinstance(it, ast.Message | ast.Term)]
        split = [parsed(id, source) for id, source in sources_in(path).items()]
        assert len(split) == len(entries), path
        assert all(a.equals(b, ["span", "comment"]) for a, b in zip(split, entries, strict=True))
    ids = [id for id, _ in written_in(language)]
    assert len(ids) == len({*ids})


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_shipped_language_lacks_nothing_has_nothing_wrong_and_says_who_made_it(language):
    assert [id for _, sources in game_messages_lacking(language) for id in sources] == []
    messages = dict(written_in(language))
    assert list(message_mistakes(language, messages)) == []
    # A hint may name a room with its article, or without.
    assert [it for it in dropped_variables(language, messages, {}) if it[1] != "name"] == []
    for path in (FOLDER / language).glob("*.ftl"):
        assert path.read_text("utf-8").startswith("### Model-translated"), path


def test_every_message_that_the_code_names_exists():
    files = (it for folder in SOURCES for it in (ROOT / folder).rglob("*.[pt][ys]*"))
    texts = (it.read_text("utf-8") for it in files if it.suffix in (".py", ".ts", ".tsx"))
    named = {id for text in texts for id in CALL.findall(text)}
    assert len(named) > 800
    assert named - catalogue_for().sources.keys() == set()


def test_plurals_and_numbers_follow_the_language():
    sums = (1, 2, 25_000)
    english, spanish = catalogue_for(), catalogue_for("es")
    assert [english.text("money", amount=it) for it in sums] == ["1 gold", "2 gold", "25,000 gold"]
    assert [spanish.text("money", amount=it) for it in sums] == [
        *("1 moneda", "2 monedas", "25.000 monedas")
    ]


def test_a_message_can_agree_with_a_gender():
    source = "{ GENDER($who) ->\n [feminine] cansada\n [masculine] cansado\n *[other] débil\n}"
    catalogue = catalogue_for("es", {"tired": source})
    people = [Noun("Ana", "feminine"), Noun("Luis", "masculine"), "Kim"]
    assert [catalogue.text("tired", who=it) for it in people] == [*("cansada", "cansado", "débil")]


def test_words_run_together_but_never_inside_a_name():
    catalogue = catalogue_for("es", {"from": "viene de { $room }"})
    assert catalogue.text("from", room="el mercado") == "viene del mercado"
    assert catalogue.text("from", room="la casa de el Tuerto") == "viene de la casa de el Tuerto"
    both = catalogue_for("es", {"both": "Ana y { $other }"})
    assert [both.text("both", other=it) for it in ("Inés", "Luis")] == ["Ana e Inés", "Ana y Luis"]


def test_a_language_falls_back_to_english_and_a_region_to_its_language():
    assert catalogue_for("fr").text("word-you") == "you"
    assert catalogue_for("es-MX").text("word-you") == "usted"


@pytest.mark.parametrize("text", ["{ $x }", "a } b {", "*[one]", ".v2 = b", " a ", "a\n.b", "<b>"])
def test_plain_text_and_arguments_are_never_read_as_fluent(text):
    catalogue = catalogue_for(ENGLISH, {"plain": literal(text), "given": "{ $it }"})
    assert catalogue.text("plain") == catalogue.text("given", it=text) == text


def test_the_pseudo_language_keeps_no_plain_letter_but_those_of_arguments():
    said = catalogue_for(PSEUDO).text("refusal-talk-first", person="Ann")
    assert re.findall("[A-Za-z]+", said) == ["Ann"]
