"""The predicates that every world has.

A stored mask is a set of positions in a predicate's terms, so their order never changes.
"""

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
    sentence: str,
    crime: Literal["always", "contraband"] | None = None,
    **kinds: TermKind,
) -> PredicateSpec:
    """Declare a predicate. `time` comes first by itself; a term of your own needs its kind."""
    known = {**_KINDS, **kinds}
    spec = PredicateSpec(
        name=name,
        terms={term: known[term] for term in ["time", *terms.split()]},
        sentence=sentence,
    )
    if crime:
        spec["crime"] = crime
    return spec


_HANDLING = "agent item room quantity"
_HANDOVER = "agent target item room quantity"
_MEETING = "agent target room"
_CITING = "agent target room fact"
_SUM = "agent target room quantity"
_QUEST = "agent target room quest"

PREDICATES = [
    predicate("Move", "agent origin room", "{agent} went from {origin} to {room}"),
    predicate("Pickup", _HANDLING, "{agent} picked up {item} in {room}", "contraband"),
    predicate("Drop", _HANDLING, "{agent} dropped {item} in {room}", "contraband"),
    predicate("Steal", _HANDOVER, "{agent} stole {item} from {target} in {room}", "always"),
    predicate("Pay", _SUM, "{agent} paid {target} {quantity} gold in {room}"),
    predicate("Arrest", _CITING, "{agent} arrested {target} in {room}[ because {fact}]"),
    predicate(
        "Assault", _CITING, "{agent} assaulted {target} in {room}[ because {fact}]", "always"
    ),
    predicate("Converse", _MEETING, "{agent} talked with {target} in {room}"),
    predicate("Gave", _HANDOVER, "{agent} gave {item} to {target} in {room}", "contraband"),
    predicate("Ask", "agent target room question", "{agent} asked {target} in {room}: {question}"),
    predicate("Tell", _CITING, "{agent} told {target} in {room}: {fact}"),
    predicate("AssignQuest", _QUEST, "{agent} gave {target} {quest} in {room}"),
    predicate("FailQuest", _QUEST, "{target} did not finish {quest} for {agent}[ in {room}]"),
    predicate("CompleteQuest", _QUEST, "{target} completed {quest} for {agent} in {room}"),
    predicate("ShowPossession", _HANDLING, "{agent} showed {item} in {room}", "contraband"),
    predicate("LocatedIn", "item room quantity", "{item} lay in {room}"),
    predicate("Confiscate", _HANDOVER, "{agent} confiscated {item} from {target} in {room}"),
    predicate("Interrogate", _MEETING, "{agent} questioned {target} in {room}"),
    predicate("Thank", _CITING, "{agent} thanked {target} in {room}[ because {fact}]"),
    predicate("Promote", _SUM, "{agent} promoted {target} to rank {quantity} in {room}"),
    predicate("Dispose", _HANDLING, "{agent} got rid of {item} for good in {room}"),
    predicate("TrySteal", _MEETING, "{agent} tried to rob {target} in {room}", "always"),
    predicate("TryAssault", _MEETING, "{agent} tried to assault {target} in {room}", "always"),
    predicate("TryArrest", _MEETING, "{agent} tried in vain to arrest {target} in {room}"),
    predicate("TryConfiscate", _MEETING, "{agent} searched {target} in {room} and took nothing"),
    predicate("TryInterrogate", _MEETING, "{agent} tried in vain to question {target} in {room}"),
    predicate(
        "ItemReclaimed",
        "target item room",
        "the town took back {item}[ from {target}][ in {room}], as it had been gone too long",
    ),
    predicate(
        "GoldReclaimed",
        "target quantity",
        "the town took back {quantity} gold from {target}, as newcomers' purses cannot be pooled",
    ),
]

# Only a world with stations has this one, so an extension may use its name in any other.
PLAYED = predicate(
    "Played",
    "agent target room station level outcome score percent",
    "{agent} {outcome} at {station}[ ({level})][ against {target}] in {room}, scoring {score}"
    "[, or {percent}% of par]",
    station="word",
    level="word",
    outcome="word",
    score="number",
    percent="number",
)

# Only a world with lies has these. In one, each shipped fact that cites another also has the term
# `said`, which is the version of it that was given.
LIE_PREDICATES = [
    *(
        spec | {"terms": {**spec["terms"], "said": "said"}}
        for spec in PREDICATES
        if "fact" in spec["terms"]
    ),
    predicate(
        "Accuse", f"{_CITING} said", "{agent} called {target} a liar in {room} for saying: {fact}"
    ),
    predicate(
        "Overturn",
        "agent target fact said",
        "{agent} overturned the arrest of {target}[, on the charge that {fact}]",
    ),
]
