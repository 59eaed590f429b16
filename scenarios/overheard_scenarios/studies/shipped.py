"""The shipped study, as the files of a researcher's own folder."""

from pathlib import Path

from overheard_client.words.sources import ENGLISH

_RUN_IN = '# run_in = "es" '


def thesis_files(language: str = ENGLISH) -> dict[str, str]:
    """The study, set to run in this language, and then its translations."""
    folder = Path(__file__).parent
    study = (folder / "thesis.toml").read_text("utf-8")
    if language != ENGLISH:
        study = study.replace(_RUN_IN, f'run_in = "{language}" '.ljust(len(_RUN_IN)))
    translations = sorted(folder.glob("thesis.*.ftl"))
    return {"study.toml": study} | {
        path.name.replace("thesis", "study"): path.read_text("utf-8") for path in translations
    }
