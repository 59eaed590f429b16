"""Play a whodunit from Python. See docs/reference/case-api.md."""

from overheard_client.cases.investigation import Investigation, investigate
from overheard_client.cases.reasoner import Reasoner

__all__ = ["Investigation", "Reasoner", "investigate"]
