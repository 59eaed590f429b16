"""`overheard study new`: write a starter study."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from overheard_cli.commands.new import write_new
from overheard_cli.commands.study.arguments import StudyLanguage
from overheard_cli.printing import show


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    language: StudyLanguage = None,
) -> None:
    """Write a commented study of generated quests, to run or to adapt."""
    from overheard_client.words.sources import ENGLISH
    from overheard_scenarios.studies.shipped import thesis_files
    from overheard_scenarios.studies.summary import unchecked_translations
    from overheard_scenarios.translations.files import translation_files

    language = language or ENGLISH
    path, where = folder / "study.toml", shlex.quote(str(folder))
    texts = {folder / name: text for name, text in thesis_files(language).items()}
    write_new(path, texts.pop(path), {other: text.encode() for other, text in texts.items()})
    if language.partition("-")[0] == ENGLISH:
        show(f"Wrote {path}. Fill in its blanks, and then: overheard check {where}")
    elif files := translation_files([path], language):
        show(f"Wrote {path}, which has the design, and {files[0]}, which participants read.")
        show(*unchecked_translations(path, language))
        show(f"Fill in the blanks in {files[0].name}, and then: overheard check {where}")
    else:
        show(f"Wrote {path}, in English. Next: overheard translate {where} --language {language}")
