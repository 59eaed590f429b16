"""`overheard why`: finds a quest in a store, and words the way that its reason travelled."""

from collections.abc import Iterator

from overheard_server.errors import SetupError
from overheard_server.history.narration import clock, span
from overheard_server.history.provenance import Provenance
from overheard_server.history.quest_origin import Chain, Listing, chain, listing, narrate
from overheard_server.history.replay import replays
from overheard_server.store.source import Source


def list_quests(folder: Source, world: str | None = None) -> list[Listing]:
    found = []
    with replays(folder, world) as worlds:
        for replay in worlds:
            for _ in replay:
                pass
            found += [listing(replay.world, quest) for quest in replay.world.quests.values()]
    return found


def explain(folder: Source | str, prefix: str, world: str | None = None) -> Chain:
    """The chain of the one quest whose id starts like this."""
    chains, matches = list[Chain](), list[str]()
    with replays(folder, world) as worlds:
        for provenance in map(Provenance, worlds):
            for quest in provenance.world.quests.values():
                if quest.id.startswith(prefix):
                    matches.append(quest.id)
                    chains = chains or [chain(provenance, quest)]
    if not matches:
        raise SetupError(f"No quest's id starts with {prefix!r}. Leave it out to list them.")
    if len(matches) > 1:
        advice = "Give more of the id" if len(set(matches)) > 1 else "Choose one with --world"
        raise SetupError(f"{len(matches)} quests' ids start with {prefix!r}. {advice}.")
    return chains[0]


def lines(found: Chain) -> Iterator[str]:
    quest, event = found.quest, found.event
    giver = quest.giver.name
    yield f"{quest.title} ({quest.id}, {quest.kind}, {quest.outcome})"
    if found.text:
        yield f'"{found.text}"'
    yield ""
    if event is None:
        yield f"{giver} cited no reason for it."
    else:
        yield f"{clock(event.time)}  What happened: {event.sentence}"
        if not found.branches:
            yield f"The log does not show {giver} learning of it."
    for number, route in enumerate(found.branches, 1):
        yield ""
        if len(found.branches) > 1:
            yield f"Route {number} of {len(found.branches)}"
        for link in route:
            yield f"{clock(link.time)}  {narrate(link)}."
            yield f"         {link.agent.name} then knew: {link.knew}"
    yield ""
    after = f", {span(quest.offered - event.time)} after the event" if event else ""
    yield f"{clock(quest.offered)}  {giver} offered the quest to {quest.receiver.name}{after}."
    for lead in found.leads:
        yield f"         Lead: {lead}"
