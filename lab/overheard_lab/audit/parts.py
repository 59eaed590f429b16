"""What a giver wrote for a quest, in the parts that are checked one at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from overheard_client.protocol.patterns import Goal, Pattern, stated
from overheard_client.protocol.stages import name_in
from overheard_client.protocol.strings import MENTION
from overheard_server.world.records import Offer, Stage
from overheard_server.world.stages import words_of
from overheard_server.world.state import World

Check = Literal[
    "reason_not_held", "lead_not_held", "term_not_known", "term_masked", "finding_not_held"
]


class Finding(NamedTuple):
    check: Check
    term: str
    value: object
    message: str


@dataclass(frozen=True)
class Use:
    """A value in a quest. One that is only `excluded` says nothing of any event."""

    place: str
    term: str
    value: object
    excluded: bool = False


@dataclass(frozen=True)
class Part:
    """`words` and `goals` are by their places. It must keep the masks of what it `rests_on`."""

    rests_on: list[str]
    words: dict[str, str]
    goals: dict[str, Goal] = field(default_factory=dict)

    def uses(self) -> list[Use]:
        """A name that the receiver is to find is none of the giver's."""
        uses = [use for place, goal in self.goals.items() for use in _goal_uses(place, goal)]
        for place, words in self.words.items():
            uses += [Use(place, "mention", id) for id in MENTION.findall(words)]
        return [use for use in dict.fromkeys(uses) if name_in(use.value) is None]


def _goal_uses(place: str, goal: Goal) -> Iterator[Use]:
    if "item" in goal:
        yield Use(place, "item", goal["item"])
    for pattern in goal.get("patterns", ()):
        if "fact" in pattern:
            yield Use(place, "fact", pattern["fact"])
        required: Pattern = {**pattern, "none_of": {}}
        for term, value in stated(required):
            yield Use(place, term, value)
        for term, value in stated({"none_of": pattern.get("none_of", {})}):
            yield Use(place, term, value, excluded=True)
        for id in pattern.get("involving", ()):
            yield Use(place, "involving", id)


def _reason(offer: Offer) -> list[str]:
    return [offer.reason] if offer.reason else []


def offer_part(world: World, offer: Offer) -> Part:
    texts = world.personal.texts
    words = {"title": texts.get(offer.title, ""), "text": texts.get(offer.text, "")}
    return Part(_reason(offer), words, {} if offer.stages else {"goal": offer.goal})


def stage_part(world: World, offer: Offer, stage: Stage) -> Part:
    said = words_of(world.personal, stage)
    words, goals = {"kind": said.kind, "text": said.text}, dict[str, Goal]()
    for number, (branch, its) in enumerate(zip(stage.branches, said.branches, strict=True), 1):
        whose = f"branch {number}'s " if len(stage.branches) > 1 else ""
        goals[f"{whose}goal"] = branch.goal
        words |= {f"{whose}{place}": text for place, text in its._asdict().items()}
    for number, (twist, text) in enumerate(zip(stage.twists, said.twists, strict=True), 1):
        words[f"twist {number}'s text"] = text
        if twist.when:
            goals[f"twist {number}'s pattern"] = {"proof": "news", "patterns": [twist.when]}
    return Part([*_reason(offer), *stage.leads], words, goals)


def withdrawal_part(world: World, offer: Offer, text: str) -> Part:
    return Part([*_reason(offer), *offer.leads], {"withdrawal": world.personal.texts.get(text, "")})
