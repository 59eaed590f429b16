"""Names, free text, and the mentions by which a text points at people and things."""

import re
import unicodedata

from overheard_client.protocol.limits import NAME_LENGTH
from overheard_client.words import Message

# A text holds `{ID}` where a name goes, so that erasing a person's name erases it everywhere.
MENTION = re.compile(r"\{([air][A-Za-z0-9_-]{11})\}")

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters by category that show as nothing, with which one name could pass for another.
_BLANKS = "\u115f\u1160\u3164\uffa0\u034f"
_IGNORED = [*map(ord, _JOINERS), *range(0xFE00, 0xFE10)]
_FOLDED = {**dict.fromkeys(_IGNORED), **dict.fromkeys(map(ord, "\u2018\u2019\u02bc"), "'")}


def clean_text(text: str) -> str:
    """One line in normal form, with single spaces. Control characters raise ValueError."""
    for char in text:
        hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") or char in _BLANKS
        if hidden and char not in _JOINERS:
            raise ValueError(Message("unfit-control", code=f"U+{ord(char):04X}"))
    cleaned = " ".join(unicodedata.normalize("NFC", text).split())
    if not cleaned:
        raise ValueError(Message("unfit-empty"))
    return cleaned


def clean_name(name: str) -> str:
    cleaned = clean_text(name)
    if len(cleaned) > NAME_LENGTH:
        raise ValueError(Message("unfit-long-name", most=NAME_LENGTH))
    if not any(char.isalnum() for char in cleaned):
        raise ValueError(Message("unfit-name"))
    return cleaned


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or style of apostrophe."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.translate(_FOLDED).split())
