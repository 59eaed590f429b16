"""Refusals that a participant reads."""

from overheard_client.protocol.refusals import Refused
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.catalogue import Argument


class StudyRefusal(Refused):
    """It keeps its message's id, so that the study's routes can put it in the study's language."""

    def __init__(self, code: str, id: str, /, **arguments: Argument) -> None:
        super().__init__(code, catalogue_for().text(id, **arguments))
        self._id, self._arguments = id, arguments

    def worded(self, catalogue: Catalogue) -> Refused:
        return Refused(self.code, catalogue.text(self._id, **self._arguments))
