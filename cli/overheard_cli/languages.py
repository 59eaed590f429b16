"""Which language --language means."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from overheard_cli.errors import Mistake


def translations(file: Path) -> list[str]:
    """The languages of the NAME.CODE.ftl that go with a scenario's NAME.toml."""
    from overheard_client.words.sources import language_code
    from overheard_scenarios.loading import translation_places

    codes = []
    for place in translation_places(file):
        for path in place.parent.glob("*.[fF][tT][lL]"):
            name, _, code = path.stem.rpartition(".")
            if name.casefold() == place.stem.casefold():
                with suppress(ValueError):
                    codes.append(language_code(code))
    return codes


def chosen_language(typed: str, own: Sequence[str]) -> str:
    """One of the scenario's `own` or of the game's. With no es-MX among them, es-MX means es."""
    from overheard_client.words.sources import PSEUDO, language_code, shipped_languages

    known = sorted({*own, *shipped_languages()})
    try:
        # A system's locale is written as es_ES.UTF-8.
        code = language_code(typed.partition(".")[0])
    except ValueError:
        code = ""
    if code in (*known, PSEUDO):
        return code
    for it in known:
        if it.partition("-")[0] == code.partition("-")[0]:
            return it
    raise Mistake(
        f"--language: there is no {typed[:40]!r} for this scenario. Its languages are "
        f"{', '.join(known)}. `overheard translate` begins another."
    )
