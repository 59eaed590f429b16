"""What each speaker said in a step, whether it was true, and its label."""

from collections.abc import Iterator
from dataclasses import dataclass

from overheard_client.protocol.messages import Version
from overheard_server.history.narration import embedded
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.facts import Copy
from overheard_server.world.labels import Label, label_claim
from overheard_server.world.state import World

LABELS_MEASURE = (
    "A label measures speech against the evidence that the speaker held, not against inner belief."
)


@dataclass(slots=True, frozen=True)
class Claim:
    """One telling. A fact that it only quotes is no claim of its own.

    `action` is the one that it was part of, such as "tell", "ask", "turn_in" or "arrest".
    """

    step: int
    time: float
    action: str
    speaker: str
    listeners: list[str]
    fact: str
    said: Version
    true: bool
    label: Label


def claim_in(world: World, logged: LoggedStep, change: c.Claimed) -> Claim | None:
    """`world` is as it was before the step. Naming a fact with no word of it claims nothing."""
    fact, said = change.versions[-1]
    if said == {"terms": {}}:
        return None
    true, label = label_claim(world, change.speaker, fact, said)
    heading = logged.step, logged.time, logged.cause, change.speaker, change.listeners
    return Claim(*heading, fact, said, true, label)


def honest_claims(world: World, logged: LoggedStep) -> Iterator[Claim]:
    """In a world without lies, where a mask says what was told."""
    for speaker, listeners, (id, mask, seen) in _tellings(world, logged.changes):
        said: Version = {"terms": world.knowledge.by_id[id].shown(Copy(mask))["terms"]}
        if seen is not None:
            said["seen"] = seen
        heading = logged.step, logged.time, logged.cause, speaker, listeners
        yield Claim(*heading, id, said, True, "honest")


def _tellings(
    world: World, changes: list[c.Change]
) -> Iterator[tuple[str, list[str], tuple[str, int, float | None]]]:
    """An arrest, an assault and an old log have no `Told`, but only what each listener learned."""
    if told := [change for change in changes if isinstance(change, c.Told)]:
        yield from ((it.speaker, it.listeners, it.copies[-1]) for it in told)
        return
    for change, following in zip(changes, [*changes[1:], None], strict=False):
        if not isinstance(change, c.Learned) or _is_quoted(world, change, following):
            continue
        if change.source:
            yield change.source, [change.agent], (change.fact, change.mask, change.seen)


def _is_quoted(world: World, learned: c.Learned, following: c.Change | None) -> bool:
    if not isinstance(following, c.Learned) or not following.source:
        return False
    outer = world.knowledge.by_id[following.fact].shown(Copy(following.mask))
    return following.agent == learned.agent and learned.fact in embedded(world, outer)
