"""Says what is wrong with a request in words that a player can read, in place of pydantic's."""

from collections.abc import Mapping, Sequence
from typing import Any

from overheard_client.protocol.fields import field_name
from overheard_client.words import Message, catalogue_for

_LIMITS = ("ge", "gt", "le", "lt", "min_length", "max_length", "expected")
_ALIKE = {"model_type": "dict_type", "enum": "literal_error"}


def explain(error: Mapping[str, Any], what: str) -> Message:
    """`what` is the whole of which a part is wrong, such as "action"."""
    english, context = catalogue_for(), error.get("ctx", {})
    kind = _ALIKE.get(error["type"], error["type"]).replace("_", "-")
    limit = next((context[key] for key in _LIMITS if key in context), "")
    limit = limit[:1_000] if isinstance(limit, str) else limit
    subject = _subject(error["loc"]) or what
    field = subject if kind == "extra-forbidden" else field_name(subject)
    if f"invalid-{kind}" in english:
        return Message(f"invalid-{kind}", field=field, whole=what, limit=limit)
    why: str | Message = Message(english.first_of(f"unfit-{kind}", "unfit-other"), limit=limit)
    if context.get("min_length") == 1:
        why = Message("unfit-blank")
    elif "error" in context:
        said = next(iter(getattr(context["error"], "args", ())), None)
        why = said if isinstance(said, Message) else str(context["error"])[:1_000]
    return Message("invalid", field=field, why=why)


def _subject(place: Sequence[int | str]) -> str:
    # A place can be a key that the client made up.
    parts = [ascii(part).strip("'")[:40] for part in place[:6]]
    return "'s ".join(parts) if len(parts) == 2 and isinstance(place[1], str) else ".".join(parts)
