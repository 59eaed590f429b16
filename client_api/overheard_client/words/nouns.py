"""Words that a message can agree with."""

from typing import Literal, Self

State = Literal["me", "you", "unknown", "none", "other"]


class Noun(str):
    """Words for somebody or something, which a message can ask about with IS, GENDER and COUNT."""

    __slots__ = ("gender", "number", "state")

    gender: str
    state: State
    number: float | None

    def __new__(
        cls,
        words: str,
        gender: str | None = None,
        state: State = "other",
        number: float | None = None,
    ) -> Self:
        noun = super().__new__(cls, words)
        noun.gender, noun.state, noun.number = gender or "other", state, number
        return noun


def capital(text: str) -> str:
    first = len(text) - len(text.lstrip("¿¡"))
    return text[:first] + text[first : first + 1].upper() + text[first + 1 :]


def with_article(article: str, name: str) -> str:
    """One such as "l'" is followed by no space."""
    return f"{article} {name}" if article[-1:].isalnum() else article + name
