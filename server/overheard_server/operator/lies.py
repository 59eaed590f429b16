"""Lies: the list, the story of one, and how the feed marks an event."""

from collections.abc import Iterator
from dataclasses import asdict

from overheard_server.history.lie_records import Consequence, Lie
from overheard_server.history.lie_story import LieListing, LieNarrator, ending
from overheard_server.history.narration import clock
from overheard_server.history.timeline import History
from overheard_server.operator.query import Answer, QueryContext, by_id, paged
from overheard_server.world.facts import Fact
from overheard_server.world.views import parts


def _involves(lie: Lie, agent: str | None, step: int) -> bool:
    if agent in (None, lie.author):
        return lie.first.step <= step
    return agent in lie.heard and lie.heard[agent].step <= step


def _matches_search(context: QueryContext, it: LieListing) -> bool:
    words = clock(it.time), it.author.name, it.sentence, it.way, it.motive, it.outcome
    return context.search.finds(*words)


def listed(context: QueryContext) -> Answer:
    """Newest first, as they stood at the moment. With `agent`, those that it told or heard."""
    history, query = context.history, context.query
    narrator = LieNarrator(history.lies, history.narrator, context.step)

    def rows() -> Iterator[tuple[int, Answer]]:
        for lie in reversed(history.lies.lies[: query.cursor]):
            if _involves(lie, query.agent, context.step):
                listing = narrator.listing(lie)
                if _matches_search(context, listing):
                    yield lie.number - 1, asdict(listing)

    return paged(rows(), query.limit)


def story(context: QueryContext) -> Answer:
    """The lie whose number is `id` as the whole log has it, whatever the moment."""
    history, world = context.history, context.history.world
    lie = by_id({str(it.number): it for it in history.lies.lies}, context.query.id, "lie")
    found = LieNarrator(history.lies, history.narrator).story(lie)
    people = [lie.author, *(moment.agent.id for moment in found.moments if moment.agent)]
    names = parts.names(world, people)
    return {**asdict(found), "ending": ending(found.lie, world.time), "names": names}


def _is_event(consequence: Consequence, fact: Fact) -> bool:
    """An overturn has the id of its arrest."""
    is_overturn = consequence.kind == "overturn"
    return consequence.step == fact.step if is_overturn else consequence.id == fact.id


def mark(history: History, fact: Fact, step: int) -> tuple[str | None, int | None]:
    """What the event has to do with lies by this step, and the number of one to follow."""
    tracker = history.lies
    if inventor := history.narrator.inventor(fact.id):
        return f"made up by {inventor.name}", None
    terms = dict(zip(fact.predicate.kinds, fact.values, strict=False))
    question = terms.get("question")
    cited = question.get("fact") if isinstance(question, dict) else terms.get("fact")
    arrest, lies = tracker.arrests.get(fact.id), tracker.about(str(cited))
    wrongful = "wrongful" if arrest and arrest.wrongful else None
    # An arrest for false witness cites a telling, and not the fact that was lied about.
    for lie in tracker.lies if arrest else lies:
        if any(_is_event(it, fact) for it in lie.consequences):
            return wrongful or "came of a lie", lie.number
    told = fact.step, str(terms.get("agent"))
    for lie in lies:
        if told in ((claim.step, claim.speaker) for claim in lie.tellings):
            return "a guess" if lie.label == "unfounded" else "a lie", lie.number
    for lie in lies:
        if told in ((claim.step, claim.speaker) for claim in lie.repeats):
            return "repeats a lie", lie.number
    is_lied_about = any(lie.first.step <= step for lie in tracker.about(fact.id))
    return wrongful or ("lied about" if is_lied_about else None), None
