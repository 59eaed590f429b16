"""The predicates that every world has.

A stored mask is a set of positions in a predicate's terms, so their order never changes.
"""

import re
from typing import Literal

from overheard_client.protocol.messages import PredicateSpec, TermKind

_KINDS: dict[str, TermKind] = {
    "time": "time",
    "agent": "agent",
    "target": "agent",
    "item": "item",
    "origin": "room",
    "room": "room",
    "quantity": "number",
    "fact": "fact",
    "quest": "quest",
    "question": "question",
    "said": "said",
}


def predicate(
    name: str,
    terms: str,
    sentence: str = "",
    crime: Literal["always", "contraband"] | None = None,
    **kinds: TermKind,
) -> PredicateSpec:
    """Declare a predicate. `time` comes first by itself; a term of your own needs its kind.

    An event may lack a term that ends in "?", or that `sentence` has in square brackets. Without a
    sentence, the catalogue must have the predicate's message.
    """
    known = {**_KINDS, **kinds}
    names = [term.removesuffix("?") for term in ["time", *terms.split()]]
    spec = PredicateSpec(name=name, terms={term: known[term] for term in names}, sentence=sentence)
    bracketed = "".join(re.findall(r"\[.*?\]", sentence))
    if optional := [it for it in names if f"{it}?" in terms.split() or f"{{{it}}}" in bracketed]:
        spec["optional"] = optional
    if crime:
        spec["crime"] = crime
    return spec


_HANDLING = "agent item room quantity"
_HANDOVER = "agent target item room quantity"
_MEETING = "agent target room"
_CITING = "agent target room fact"
_MAYBE_CITING = "agent target room fact?"
_SUM = "agent target room quantity"
_QUEST = "agent target room quest"

PREDICATES = [
    predicate("Move", "agent origin room"),
    predicate("Pickup", _HANDLING, crime="contraband"),
    predicate("Drop", _HANDLING, crime="contraband"),
    predicate("Steal", _HANDOVER, crime="always"),
    predicate("Pay", _SUM),
    predicate("Arrest", _MAYBE_CITING),
    predicate("Assault", _MAYBE_CITING, crime="always"),
    predicate("Converse", _MEETING),
    predicate("Gave", _HANDOVER, crime="contraband"),
    predicate("Ask", "agent target room question"),
    predicate("Tell", _CITING),
    predicate("AssignQuest", _QUEST),
    predicate("FailQuest", "agent target room? quest"),
    predicate("CompleteQuest", _QUEST),
    predicate("ShowPossession", _HANDLING, crime="contraband"),
    predicate("LocatedIn", "item room quantity"),
    predicate("Confiscate", _HANDOVER),
    predicate("Interrogate", _MEETING),
    predicate("Thank", _MAYBE_CITING),
    predicate("Promote", _SUM),
    predicate("Dispose", _HANDLING),
    predicate("TrySteal", _MEETING, crime="always"),
    predicate("TryAssault", _MEETING, crime="always"),
    predicate("TryArrest", _MEETING),
    predicate("TryConfiscate", _MEETING),
    predicate("TryInterrogate", _MEETING),
    predicate("ItemReclaimed", "target? item room?"),
    predicate("GoldReclaimed", "target quantity"),
]

# Only a world with stations has this one, so an extension may use its name in any other.
PLAYED = predicate(
    "Played",
    "agent target? room station level? outcome score percent?",
    station="word",
    level="word",
    outcome="word",
    score="number",
    percent="number",
)

# Only a world with a law that has a fine has this one.
FINE = predicate("Fine", _SUM)

# Only a world with lies has these. In one, each shipped fact that cites another also has the term
# `said`, which is the version of it that was given.
LIE_PREDICATES = [
    *(
        spec | {"terms": {**spec["terms"], "said": "said"}}
        for spec in PREDICATES
        if "fact" in spec["terms"]
    ),
    predicate("Accuse", f"{_CITING} said"),
    predicate("Overturn", "agent target fact? said"),
]
