"""--language, on the commands that take it."""

import asyncio

import pytest

from overheard_cli.errors import Mistake
from overheard_cli.languages import chosen_language, translations
from overheard_cli.loading import load_town, to_carry_on
from overheard_client import connect
from tests.server.harness import PASSWORD, TOWN, sql
from tests.support.processes import play


@pytest.mark.parametrize("typed", ["es", "ES", " es-MX", "es_ES", "es_ES.UTF-8", "es-419"])
def test_a_language_is_known_however_it_is_typed(typed):
    assert chosen_language(typed, ["en"]) == "es"


def test_a_scenarios_own_translation_counts(tmp_path):
    for name in ("a.pt_br.ftl", "a.es-MX.ftl", "a.notes.ftl", "b.fr.ftl", "a.ftl"):
        (tmp_path / name).touch()
    own = translations(tmp_path / "a.toml")
    assert [chosen_language(it, own) for it in ("pt", "es-mx", "es-AR")] == ["pt-BR", "es-MX", "es"]
    for typed in ("fr", "Spanish", ""):
        with pytest.raises(Mistake, match="Its languages are en, es, es-MX, pt-BR"):
            chosen_language(typed, own)


def test_with_no_scenario_named_the_stored_one_is_meant():
    bentham, own = load_town("bentham"), load_town(str(TOWN))
    assert to_carry_on([bentham], "ES") == load_town("bentham", "es")
    assert to_carry_on([load_town("bentham", "es")], "en") == bentham
    assert to_carry_on([own], "en") is None
    with pytest.raises(Mistake, match="name its scenario"):
        to_carry_on([own], "es")


async def test_each_language_has_its_own_world_in_one_folder(tmp_path):
    seen, english = [], []
    for scenario, *language in ([TOWN], [TOWN, "--language", "es_ES"], [None]):
        with play(tmp_path, scenario, *language) as process:
            url = (await asyncio.to_thread(process.wait_for, r"(http://\S+)\n"))[1]
            async with connect(url) as client:
                ann = await client.join("Ann", PASSWORD)
                await ann.drop(gold=10)
                seen.append(((await client.about())["language"], ann.gold))
            await asyncio.to_thread(process.stop)
        assert ("El mundo queda guardado" in process.output) == bool(language)
        english += sql(tmp_path, "SELECT clock, step FROM worlds WHERE world = 'millbrook'")
    assert seen == [("en", 90), ("es", 90), ("en", 80)]
    assert english[0] == english[1]
    assert "--language es" in process.output
