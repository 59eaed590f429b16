"""Checking that what ended a stage, and each name that it found, was the receiver's to know."""

from collections.abc import Iterator, Mapping

from overheard_client.protocol.stages import THE_FACT
from overheard_lab.audit.giver import name_of
from overheard_lab.audit.parts import Finding
from overheard_server.store.log_rows import LoggedStep
from overheard_server.world import changes as c
from overheard_server.world.state import World


def findings_not_held(world: World, logged: LoggedStep, ended: c.StageEnded) -> Iterator[Finding]:
    """`world` is as it was before the step."""
    quest = world.quests[ended.quest]
    stage, receiver = quest.offer.stages[quest.path[-1].stage], quest.offer.receiver
    way = stage.twists[ended.twist or 0] if ended.branch is None else stage.branches[ended.branch]
    who, copy = world.name(receiver), world.knowledge.copy(receiver, ended.fact or "")
    if ended.fact and not copy:
        message = f"{who} did not hold {ended.fact}, which ended it."
        yield Finding("finding_not_held", "fact", ended.fact, message)
        return
    shown = {**(_as_told(logged, ended) or copy["terms"]), THE_FACT: copy["id"]} if copy else {}
    for name, value in ended.found.items():
        if shown.get(term := way.finds.get(name, "name")) != value:
            message = (
                f"It found {name_of(world, value)} ({term}), "
                f"which {who}'s copy of {ended.fact or 'no fact'} did not show."
            )
            yield Finding("finding_not_held", term, value, message)


def _as_told(logged: LoggedStep, ended: c.StageEnded) -> Mapping[str, object] | None:
    """A proof that is turned in counts as the receiver chose to tell it."""
    claims = (it.versions[-1] for it in logged.changes if isinstance(it, c.Claimed))
    return next((said["terms"] for fact, said in claims if fact == ended.fact), None)
