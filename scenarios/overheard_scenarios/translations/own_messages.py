"""Checks a scenario's `[words]` and `[messages]`."""

from overheard_client.words import catalogue_for
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import Scenario
from overheard_scenarios.translations.message_checks import (
    EXTENSIONS_PREFIXES,
    OPEN_PREFIXES,
    message_mistakes,
)


def setting_words() -> list[str]:
    """The keys of `[words]`: the terms of the English catalogue."""
    return [id[1:].replace("-", "_") for id in catalogue_for().sources if id.startswith("-")]


def check_own_messages(scenario: Scenario, findings: Findings) -> None:
    for key in scenario.words:
        if key not in setting_words():
            findings.add(("words", key), findings.unknown("word", key, setting_words()))
    if not scenario.messages:
        return
    own = scenario.own_messages()
    written = {id: own[id] for id in scenario.messages}
    others = {id: it for id, it in own.items() if id not in written}
    prefixes = EXTENSIONS_PREFIXES if scenario.extensions else OPEN_PREFIXES
    for id, cause in message_mistakes(scenario.language, written, others, prefixes):
        findings.add(("messages", id), cause)
