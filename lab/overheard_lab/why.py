"""`overheard why`: finds a quest or a lie in a store, and words the way that it travelled."""

from collections.abc import Iterator
from dataclasses import dataclass

from overheard_server.errors import SetupError
from overheard_server.history.lie_story import LieListing, LieNarrator, Story, ending, headline
from overheard_server.history.lies import LieTracker
from overheard_server.history.narration import Narrator, clock, span
from overheard_server.history.provenance import Provenance
from overheard_server.history.quest_origin import Chain, Listing, chain, closing, listing
from overheard_server.history.replay import Replay, replays
from overheard_server.history.routes import narrate
from overheard_server.history.stage_origin import Evidence, StageOrigin, stage_ending
from overheard_server.store.source import Source

# As wide as a time and the space after it.
_INDENT = " " * 9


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
    _need_only_one(matches, "quests", prefix)
    return chains[0]


def _need_only_one(matches: list[str], what: str, prefix: str) -> None:
    if len(matches) > 1:
        advice = "Give more of the id" if len(set(matches)) > 1 else "Choose one with --world"
        raise SetupError(f"{len(matches)} {what}' ids start with {prefix!r}. {advice}.")


@dataclass(frozen=True)
class FactLies:
    """Each lie about one fact, as they stood at `time`, the end of the log."""

    fact: str
    sentence: str
    invented: bool
    time: float
    lies: list[Story]


def _tracked(replay: Replay) -> tuple[LieTracker, Narrator]:
    tracker = LieTracker.following(replay)
    for _ in replay:
        tracker.claims.clear()
    return tracker, Narrator(replay.world)


def list_lies(folder: Source | str, world: str | None = None) -> list[LieListing]:
    found: list[LieListing] = []
    with replays(folder, world) as worlds:
        for tracker, narrator in map(_tracked, worlds):
            found += map(LieNarrator(tracker, narrator).listing, tracker.lies)
    return found


def follow_lies(folder: Source | str, prefix: str, world: str | None = None) -> FactLies:
    """Those about the one fact whose id starts like this. One that was lied about comes first."""
    matches: dict[bool, list[str]] = {True: [], False: []}
    first: dict[bool, FactLies] = {}
    with replays(folder, world) as worlds:
        for tracker, narrator in map(_tracked, worlds):
            for id in (id for id in tracker.world.knowledge.by_id if id.startswith(prefix)):
                lies = tracker.about(id)
                matches[bool(lies)].append(id)
                if bool(lies) not in first:
                    stories = list(map(LieNarrator(tracker, narrator).story, lies))
                    event = id, narrator.event(id), id in tracker.inventions
                    first[bool(lies)] = FactLies(*event, tracker.world.time, stories)
    if not first:
        raise SetupError(f"No fact's id starts with {prefix!r}. List the lies with --lies.")
    _need_only_one(matches[True in first], "facts", prefix)
    return first[True in first]


def lie_lines(found: FactLies) -> Iterator[str]:
    if not found.lies:
        yield f"{'Made up' if found.invented else 'What happened'}: {found.sentence}"
        yield "Nobody told it." if found.invented else "Nobody lied about it."
    for place, story in enumerate(found.lies):
        lie = story.lie
        if place:
            yield from ("", "")
        yield f"{headline(lie)} ({lie.fact}, {lie.way})"
        if lie.motive:
            yield f"Motive: {lie.motive.replace('_', ' ')}." + (f' "{lie.why}"' if lie.why else "")
        yield ""
        yield from (f"{clock(moment.time)}  {moment.text}" for moment in story.moments)
        yield from ("", ending(lie, found.time))


def lines(found: Chain) -> Iterator[str]:
    quest, event = found.quest, found.event
    giver, verb = quest.giver.name, "believed" if found.lies else "knew"
    yield f"{quest.title} ({quest.id}, {quest.kind}, {quest.outcome})"
    if found.text:
        yield f'"{found.text}"'
    if earlier := found.follows:
        yield from ("", f"It came of a choice in {_named(earlier.earlier)}.")
        chooser = earlier.earlier.receiver.name
        yield f"In stage {earlier.position}, {chooser} chose {earlier.branch}: {earlier.task}"
    yield ""
    if event is None:
        yield f"{giver} cited no reason for it."
    else:
        heading = "This never happened" if event.inventor else "What happened"
        yield f"{clock(event.time)}  {heading}: {event.sentence}"
        if not found.branches:
            yield f"The log does not show {giver} learning of it."
    for number, route in enumerate(found.branches, 1):
        yield ""
        if len(found.branches) > 1:
            yield f"Route {number} of {len(found.branches)}"
        for link in route:
            yield f"{clock(link.time)}  {narrate(link)}."
            yield f"         {link.agent.name} then {verb}: {link.knew}"
    yield ""
    after = f", {span(quest.offered - event.time)} after the event" if event else ""
    if event and event.inventor:
        after = ""
    yield f"{clock(quest.offered)}  {giver} offered the quest to {quest.receiver.name}{after}."
    for lead in () if found.stages else found.leads:
        yield f"         Lead: {lead}"
    for lie in found.lies:
        yield from ("", f"It rested on a lie ({lie.fact}). At {clock(lie.time)}, {headline(lie)}")
    for other in found.crosses:
        yield from ("", f"It crossed {_named(other)}.")
    for stage in (it for it in found.stages if it.lived):
        yield from ("", *_stage_lines(found, stage))
    if found.ended is not None and (found.stages or found.parting):
        yield from ("", f"{clock(found.ended)}  {closing(found)}")
    for stage in (it for it in found.stages if not it.lived):
        yield from ("", *_stage_lines(found, stage))


def _named(quest: Listing) -> str:
    return f'"{quest.title}" ({quest.id}, {quest.giver.name} to {quest.receiver.name})'


def _stage_lines(found: Chain, stage: StageOrigin) -> Iterator[str]:
    lived = stage.lived
    if lived is None:
        yield f"Planned, and not opened: {stage.kind}"
    else:
        yield f"{clock(lived.began_time or 0)}  Stage {lived.position}: {stage.kind}"
        if lived.text:
            yield f'{_INDENT}"{lived.text}"'
        for number, it in enumerate(lived.branches):
            yield f"{_INDENT}[{'x' if number == lived.taken else ' '}] {it['name']}: {it['task']}"
        if lived.task and not lived.branches:
            yield f"{_INDENT}Task: {lived.task}"
    yield f"{_INDENT}Why: {stage.gap}"
    for lead in stage.rests_on:
        if found.event and lead.fact == found.event.fact:
            yield f"{_INDENT}Rests on the quest's reason."
        else:
            yield from _evidence_lines("Rests on", lead)
    if lived is None:
        return
    time = _INDENT if lived.ended_time is None else f"{clock(lived.ended_time)}  "
    yield f"{time}{stage_ending(lived)}." + (f' "{lived.outcome}"' if lived.outcome else "")
    receiver = found.quest.receiver.name
    if stage.ended_by:
        heading = f"{receiver} then held" if stage.ended_by.routes else "Done"
        yield from _evidence_lines(heading, stage.ended_by)
    if stage.found:
        yield f"{_INDENT}{receiver} found: {', '.join(stage.found)}."
    for sequel in found.led_to:
        if sequel.position == lived.position:
            yield f"{_INDENT}This led to {_named(sequel.later)}."


def _evidence_lines(heading: str, evidence: Evidence) -> Iterator[str]:
    yield f"{_INDENT}{heading}: {evidence.sentence}"
    yield from (f"{_INDENT}  {route}" for route in evidence.routes)
