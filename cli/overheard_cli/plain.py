"""Printing what other people wrote."""

import sys
import unicodedata

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")


def harmless(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in _UNSAFE and char not in _JOINERS else char
        for char in text
    )


def show(*lines: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    text = "".join(f"{harmless(line)}\n" for line in lines)
    print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
