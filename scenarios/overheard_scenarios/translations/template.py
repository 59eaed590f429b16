"""A translator's template: each message that a translation lacks, in the original's words."""

from collections.abc import Collection, Iterator

from overheard_client.words.sources import ENGLISH, shipped_files, sources_in
from overheard_scenarios.translations.files import MARK, QUOTE
from overheard_scenarios.translations.message_checks import english_comments
from overheard_scenarios.translations.texts import Originals

HEADING = f"""\
### A translation, in Fluent. Replace the text after each "=", and keep what is in braces.
### A message counts as translated once its text differs, or its "{MARK}" line is gone.
### Until then the game uses the original. `overheard translate --check` lists what is left.
### The lines after "{QUOTE}" keep the original, so that a later change to it can be reported.
"""
# What a player reads first comes first.
_ORDER = ("words", "facts", "page", "refusals", "actions", "speech", "quests")


def game_messages_lacking(language: str) -> Iterator[tuple[str, dict[str, str]]]:
    """By file, the game's messages that it does not ship in this language."""
    if language.partition("-")[0] == ENGLISH:
        return
    english = shipped_files(ENGLISH)
    has = {id for path in shipped_files(language) if path not in english for id in sources_in(path)}

    def rank(stem: str) -> int:
        return next((n for n, it in enumerate(_ORDER) if stem.startswith(it)), len(_ORDER))

    for path in sorted(english, key=lambda it: (it.stem.startswith("stories"), rank(it.stem))):
        yield path.stem, {id: it for id, it in sources_in(path).items() if id not in has}


def template(
    originals: Originals, language: str, present: Collection[str], game: bool
) -> list[str]:
    """An entry for each message. It leaves out the ids that are `present`."""
    comments = english_comments() | {text.id: text.comment for text in originals.texts}
    own = {text.id: text.source for text in originals.texts} | originals.messages
    is_own_language = language.partition("-")[0] == originals.language.partition("-")[0]
    sections = [("Its own texts", {} if is_own_language else own)]
    if game:
        for stem, sources in game_messages_lacking(language):
            sections.append(
                (f"The game: {stem}", {id: it for id, it in sources.items() if id not in own})
            )
    entries = []
    for heading, sources in sections:
        above = f"\n## {heading}\n"
        for id, source in sources.items():
            if id not in present:
                entries.append(f"{above}\n{_entry(id, source, comments.get(id, ''))}")
                above = ""
    return entries


def _entry(id: str, source: str, comment: str) -> str:
    quoted = (f"{QUOTE} {line.strip()}".rstrip() for line in source.strip().splitlines())
    notes = "".join(f"# {note}\n" for note in (*comment.splitlines(), *quoted, MARK))
    return f"{notes}{id} ={'' if source[:1].isspace() else ' '}{source}\n"
