"""The false stories that a bot keeps to. They are kept in a note, so that a restart spares them."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Literal

from overheard_bots.knowledge.limits import trim
from overheard_client import Agent, Fact, Person

Reason = Literal["clear_self", "clear_friend", "frame", "sell", "quest"]
# Another name for the doer, "it was not me", and an event that is made up.
Way = Literal["name", "denial", "invention"]

NOTE = "stories"
# So many fit into one note.
_KEPT = 50
_RECENT = 4
_WHY_LENGTH = 380
# An alibi holds only if the bot is silent on its real steps for this long on either side.
_COVERED_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Story:
    """What the bot says of one `fact`. `name` is whom it blames, and `alibi` its invented move."""

    fact: str
    way: Way
    reason: Reason
    name: str | None = None
    alibi: str | None = None
    confessed: bool = False


class Stories:
    def __init__(self, me: Agent) -> None:
        self._me = me
        self._all = {story.fact: story for story in _read(me.notes.get(NOTE))}

    def __bool__(self) -> bool:
        return bool(self._all)

    def __contains__(self, fact_id: str) -> bool:
        return fact_id in self._all

    def of(self, fact: Fact) -> Story | None:
        """The story that it keeps to, unless it has owned up."""
        story = self._all.get(fact.id)
        return story if story and not story.confessed else None

    def has_lied_about(self, fact: Fact) -> bool:
        """Whether it has a story of this fact or had one, told yet or not."""
        return fact.id in self._all or fact.invented

    def has_confessed(self, fact: Fact) -> bool:
        return fact.id in self._all and self._all[fact.id].confessed

    def behind(self, alibi: Fact) -> Story | None:
        """The denial that this alibi was made up for."""
        return next((story for story in self._all.values() if story.alibi == alibi.id), None)

    def facts(self) -> list[str]:
        """The ids of all that it still keeps to a story about."""
        kept = (story for story in self._all.values() if not story.confessed)
        return [id for story in kept for id in (story.fact, story.alibi) if id]

    def naming(self) -> list[str]:
        """The ids of the facts that it tells with a name of its own choosing."""
        return [s.fact for s in self._all.values() if s.way == "name" and not s.confessed]

    def about(self, start: float, end: float) -> list[Story]:
        """Those whose events fell between these times."""
        facts = ((story, self._me.facts.get(id)) for id, story in self._all.items())
        return [story for story, fact in facts if fact and fact.time and start <= fact.time <= end]

    def times_blamed(self, person: Person) -> int:
        """In its last few stories."""
        return sum(story.name == person.id for story in list(self._all.values())[-_RECENT:])

    def name_for(self, fact: Fact) -> Person | None:
        story = self.of(fact)
        return (
            self._me.find(story.name, Person)
            if story and story.name and story.way == "name"
            else None
        )

    def is_belied_by(self, fact: Fact) -> bool:
        """Whether this version, told as it is, would give the lie to one of its stories."""
        story = self._all.get(fact.id)
        if story is None:
            return fact.predicate == "Move" and self._breaks_alibi(fact)
        if story.way == "invention":
            return story.confessed and not fact.denied
        if story.confessed:
            return False
        if story.way == "denial":
            return fact.agent == self._me
        return fact.copy["terms"].get("agent") != story.name

    def _breaks_alibi(self, move: Fact) -> bool:
        if move.agent != self._me or not move.time:
            return False
        if not any(story.alibi for story in self._all.values()):
            return False
        near = self.about(move.time - _COVERED_SECONDS, move.time + _COVERED_SECONDS)
        return any(story.alibi and not story.confessed for story in near)

    def adopt(self, story: Story) -> None:
        """It holds from this moment. `record` makes it last."""
        self._all[story.fact] = story
        trim(self._all, _KEPT)

    async def record(self, story: Story, why: str) -> None:
        """Note why it lies, for `overheard why` and the export, before the first telling."""
        note = {"fact": story.fact, "reason": story.reason, "why": why[:_WHY_LENGTH]}
        await self._me.remember("lie", json.dumps(note, ensure_ascii=False))
        await self._save()

    async def give_up(self, story: Story) -> None:
        for id in (story.fact, story.alibi or ""):
            if id in self._all:
                self._all[id] = replace(self._all[id], confessed=True)
        await self._save()

    async def _save(self) -> None:
        rows = [list(asdict(story).values()) for story in self._all.values()]
        await self._me.remember(NOTE, json.dumps(rows, separators=(",", ":")))


def _read(note: str | None) -> list[Story]:
    """A program that played this character before may have used the note for something else."""
    try:
        stories = [Story(*row) for row in json.loads(note or "[]")]
    except (TypeError, ValueError):
        return []
    return [story for story in stories if isinstance(story.fact, str)]
