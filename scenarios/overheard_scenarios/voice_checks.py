"""Checking a scenario's `[voices]`: the keys of their lines, and the slots in those."""

from overheard_client.bot_lines import LIKE, VOICES, check_slots, line_keys, line_source
from overheard_client.protocol.strings import clean_text
from overheard_scenarios.findings import Findings
from overheard_scenarios.model import Scenario

_MOST_VERSIONS, _LINE_LENGTH = 64, 300


def check_voices(scenario: Scenario, findings: Findings) -> None:
    for name, table in scenario.voices.items():
        for key, value in table.items():
            place = ("voices", name, key)
            if key == LIKE and name in VOICES:
                findings.add(place, f'"{name}" is shipped, and like no other; choose another name')
            elif key == LIKE and str(value).strip().casefold() not in VOICES:
                findings.add(place, findings.unknown("shipped voice", str(value), VOICES))
            elif key != LIKE and key not in line_keys():
                findings.add(place, findings.unknown("line", key, [*line_keys(), LIKE]))
            elif key != LIKE and isinstance(value, list) and 0 < len(value) <= _MOST_VERSIONS:
                for n, version in enumerate(value):
                    if cause := _fault_in(key, version):
                        findings.add((*place, n), cause)
            elif key != LIKE and (cause := _fault_in(key, value)):
                findings.add(place, cause)


def _fault_in(key: str, version: object) -> str | None:
    if not isinstance(version, str) or not version.strip():
        return f"expected some text in quotes, or a list of 1 to {_MOST_VERSIONS} versions"
    if len(version) > _LINE_LENGTH:
        return f"this has {len(version):,} characters, and the most is {_LINE_LENGTH}"
    try:
        check_slots(key, line_source(clean_text(" ".join(version.split()))))
    except ValueError as error:
        return str(error)
    return None
