"""Checks the game's messages that a study depends on, in the language that it runs in."""

from collections.abc import Iterator

from overheard_client.protocol.strings import clean_name, name_key
from overheard_client.words import Catalogue
from overheard_scenarios.model import PROSE_LENGTH
from overheard_scenarios.studies.model import AGREEMENT, agreement, character_names
from overheard_scenarios.translations.template import game_messages_lacking

_CONSENT = ("study-consent-title", "study-consent-agree", "study-consent-decline")


def untranslated(catalogue: Catalogue) -> list[str]:
    """The game's messages that would be shown in English."""
    lacking = (id for _, sources in game_messages_lacking(catalogue.language) for id in sources)
    return [id for id in lacking if id not in catalogue.own]


def catalogue_mistakes(catalogue: Catalogue, *, has_scale: bool) -> Iterator[str]:
    needed, lacking = (*_CONSENT, *(AGREEMENT if has_scale else ())), untranslated(catalogue)
    if ids := [id for id in needed if id in lacking]:
        yield (
            f"its consent page and questions need these messages in {catalogue.language}: "
            f"{', '.join(ids)}. `overheard translate` writes a template that has them"
        )
    labels = {name_key(it) for it in agreement(catalogue) if 0 < len(it) <= PROSE_LENGTH}
    if has_scale and len(labels) < len(AGREEMENT):
        yield f"{AGREEMENT[0]} to {AGREEMENT[-1]} must be five short and different labels"
    firsts, lasts = character_names(catalogue)
    try:
        # With room for the number that a name gets once all have been used.
        clean_name(f"{max(firsts, key=len)} {max(lasts, key=len)} 9999")
    except ValueError:
        yield "study-first-names and study-last-names must list short names, parted by commas"
