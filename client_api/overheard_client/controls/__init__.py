"""Playing by reading short text and choosing from lists. See docs/reference/controls.md."""

from overheard_client.controls.case_controls import CaseControls
from overheard_client.controls.town_controls import Controls
from overheard_client.controls.turns import Result, Turn

__all__ = ["CaseControls", "Controls", "Result", "Turn"]
