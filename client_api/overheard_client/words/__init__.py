"""Message catalogues, from which comes all that a player reads. They are written in Fluent."""

from overheard_client.words.catalogue import Catalogue, Line, Message, catalogue_for
from overheard_client.words.nouns import Noun, capital

__all__ = ["Catalogue", "Line", "Message", "Noun", "capital", "catalogue_for"]
