"""What a menu offers in a world with lies: accounts to believe, and people to call liars."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any

from overheard_client.protocol.accounts import (
    contradictions,
    doubtable,
    is_disputed,
    quoted_speaker,
    words_of,
)
from overheard_client.protocol.messages import FactCopy
from overheard_server.world.state import World
from overheard_server.world.views import journal_pages

# A menu reads this many of a journal's newest entries, and as many older ones that were told.
READ = 100


class Testimony:
    """What one agent has lately heard people say. Asking by a fact's id reaches any fact."""

    def __init__(self, world: World, agent: str) -> None:
        self._world, self._agent = world, agent

    def actions(
        self, type: str, subject: str | None, people: list[str]
    ) -> Iterator[dict[str, Any]]:
        """The ways to `deny`, `believe` or `accuse`, filled in as far as the subject allows."""
        copy = self._world.knowledge.copy(self._agent, subject) if subject else None
        if type == "accuse":
            yield from self._accusations(subject, copy, people)
        elif subject is None:
            yield {"type": type}
        elif copy and type == "deny":
            yield {"type": type, "fact": subject, "what": "event"}
            if self._may_be_blamed(copy):
                yield {"type": type, "fact": subject, "what": "me"}
        elif copy:
            for place in _rivals(copy):
                yield {"type": type, "fact": subject, "account": place}
            for what in doubtable(copy):
                yield {"type": type, "fact": subject, "doubt": what}

    def label(self, action: dict[str, Any]) -> str | None:
        """Where the action's own label would not tell two options apart."""
        text = self._world.catalogue.text
        if action["type"] == "deny" and "what" in action:
            return text("option-deny-me") if action["what"] == "me" else text("option-deny-event")
        if "doubt" in action:
            return (
                text("option-doubt-agent")
                if action["doubt"] == "agent"
                else text("option-doubt-event")
            )
        if action["type"] != "believe" or "account" not in action:
            return None
        copy = self._world.knowledge.copy(self._agent, action["fact"])
        sources = [account["source"] for account in copy["accounts"]] if copy else []
        source = sources[action["account"]]
        version = sources[: action["account"] + 1].count(source)
        id = "option-believe-doubt" if source == self._agent else "option-believe"
        label = text(id, person=self._world.name(source))
        is_alone = sources.count(source) == 1
        return label if is_alone else text("option-version", label=label, version=version)

    def samples(self, action: dict[str, Any]) -> dict[str, Any]:
        """Values with which to try what is left for the player to fill in."""
        if action["type"] == "invent":
            return {"predicate": "Move", "terms": {}}
        if action["type"] == "believe" and "fact" not in action:
            choices = (copy["id"] for copy in self._heard if _rivals(copy))
            return {"fact": next(choices, "?"), "account": None}
        if action["type"] == "accuse" and "fact" not in action:
            return {"fact": self._stories.get(action["target"], "?")}
        return {}

    def _accusations(
        self, subject: str | None, copy: FactCopy | None, people: list[str]
    ) -> Iterator[dict[str, Any]]:
        if copy:
            for person in people:
                if words_of(person, copy):
                    yield {"type": "accuse", "target": person, "fact": subject}
            return
        asked = [person for person in people if subject in (None, person)]
        # Those who have spoken come first, so that a crowd cannot push them off the list.
        for person in sorted(asked, key=lambda person: person not in self._stories):
            doubted = {"fact": self._doubted[person]} if person in self._doubted else {}
            yield {"type": "accuse", "target": person, **doubted}

    def _may_be_blamed(self, copy: FactCopy) -> bool:
        return self._world.predicates[copy["predicate"]].kinds.get("agent") == "agent"

    @cached_property
    def _heard(self) -> list[FactCopy]:
        """The newest first."""
        knowledge = self._world.knowledge
        positions = knowledge.newest(self._agent, journal_pages.SCAN)
        loaded = chain.from_iterable(knowledge.loaded_parts(self._agent, positions))
        places = list(islice(loaded, READ))
        places += islice((at for at in loaded if knowledge.was_told(self._agent, at)), READ)
        return [copy for _, copy in journal_pages.matching(self._world, self._agent, places, {})]

    @cached_property
    def _speakers(self) -> list[tuple[str, FactCopy]]:
        """Each copy with each person whose own words it has."""
        pairs = []
        for copy in self._heard:
            sources = [it["source"] for it in copy.get("accounts", ()) if "quoted" not in it]
            if copy["terms"].get("said") and (speaker := quoted_speaker(copy)):
                sources.append(speaker)
            pairs += [(source, copy) for source in dict.fromkeys(sources)]
        return pairs

    @cached_property
    def _stories(self) -> dict[str, str]:
        """For each person, the newest fact that has words of theirs."""
        return {person: copy["id"] for person, copy in reversed(self._speakers)}

    @cached_property
    def _doubted(self) -> dict[str, str]:
        """For each person, the newest fact whose words of theirs the agent does not believe."""
        doubted: dict[str, str] = {}
        for person, copy in self._speakers:
            if person not in doubted and (words := words_of(person, copy)):
                about, said = words
                is_own = about == copy["id"]
                believed = copy if is_own else self._world.knowledge.copy(self._agent, about)
                if believed and contradictions(said, believed):
                    doubted[person] = copy["id"]
        return doubted


def _rivals(copy: FactCopy) -> list[int]:
    """The places of the accounts that it would make a difference to believe."""
    if not is_disputed(copy) or "invented" in copy:
        return []
    seen = copy.get("witnessed", ())
    rivals = []
    for place, account in enumerate(copy.get("accounts", ())):
        points = contradictions(copy, account)
        if points == ["event"] and seen:
            points = [term for term in account["terms"] if term in copy["terms"]]
        if any(term not in seen for term in points):
            rivals.append(place)
    return rivals
