"""One rule for every search on the page: each word, in any order, whatever its case or accents."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return plain.casefold().replace("\u2019", "'")


class Search:
    def __init__(self, text: str) -> None:
        self.words = folded(text).split()

    def missing(self, folded_text: str) -> list[str]:
        return [word for word in self.words if word not in folded_text]

    def finds(self, *shown: str | None) -> bool:
        return not self.words or not self.missing(folded(" ".join(filter(None, shown))))
