"""One investigation of a case: what its detectives have found, and what they may still do."""

from dataclasses import dataclass, field
from typing import TypeVar

from overheard_client.cases import Reasoner
from overheard_client.cases.testimony import contradictions
from overheard_client.protocol import cases as c
from overheard_client.protocol.refusals import Refused
from overheard_client.words import Message

T = TypeVar("T")


@dataclass
class Progress:
    """It is stored, so a new field needs a default. A detective with no name has ""."""

    game: str
    case: str
    day: str | None = None
    version: int = 0
    detectives: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)
    pins: list[list[str]] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    accused: str | None = None
    evidence: list[str] = field(default_factory=list)
    # The suspects whom that evidence does not rule out.
    left: list[str] = field(default_factory=list)


class Game:
    """Only `_ending` reads the solution, so nothing else that it says can depend on it."""

    def __init__(self, case: c.Case, progress: Progress) -> None:
        self.case, self.progress = case, progress

    def seat(self, name: str | None) -> int:
        """Once it has ended, anybody with its link may read it, and takes no seat."""
        detectives = self.progress.detectives
        if self.progress.accused is not None:
            return len(detectives) - 1
        if len(detectives) >= c.MOST_DETECTIVES:
            raise Refused("too_many", Message("case-full", most=c.MOST_DETECTIVES))
        detectives.append(name or "")
        return len(detectives) - 1

    def find(self, id: str) -> None:
        """Ask a question or make a search. A repeat costs nothing, so it is safe to resend."""
        if id in self.progress.found:
            return
        self._need_open()
        if id not in self.case["clues"]:
            raise Refused("unknown_reference", Message("case-unknown-subject"))
        budget = "questions" if self.case["clues"][id]["kind"] == "statement" else "searches"
        if not self._left()[budget]:
            raise Refused("budget_spent", Message(f"case-no-{budget}"))
        self.progress.found.append(id)

    def pin(self, ids: list[str], pinned: bool) -> None:
        self._need_open()
        pairs = contradictions(self._cited(ids))
        if not pairs:
            raise Refused("no_evidence", Message("case-no-contradiction"))
        _keep_if(pinned, self.progress.pins, [said["id"] for said in pairs[0]])

    def clear(self, suspect: str, cleared: bool) -> None:
        self._need_open()
        _keep_if(cleared, self.progress.cleared, self._suspect(suspect))

    def accuse(self, suspect: str, evidence: list[str]) -> None:
        progress = self.progress
        if progress.accused == suspect:
            return
        self._need_open()
        cited = self._cited(evidence)
        progress.accused, progress.evidence = self._suspect(suspect), [it["id"] for it in cited]
        brief = self.case["brief"]
        progress.left = Reasoner(brief, cited).suspects() if cited else list(brief["suspects"])

    def view(self) -> c.CaseView:
        progress, left = self.progress, self._left()
        clues = self._cited(progress.found)
        return {
            "game": progress.game,
            "case": progress.case,
            "day": progress.day,
            "version": progress.version,
            "detectives": progress.detectives,
            "brief": self.case["brief"],
            "story": self.case["story"],
            "clues": clues,
            "contradictions": [(one["id"], other["id"]) for one, other in contradictions(clues)],
            "pins": [(one, other) for one, other in progress.pins],
            "cleared": progress.cleared,
            "questions_left": left["questions"],
            "searches_left": left["searches"],
            "ending": self._ending(),
        }

    def _ending(self) -> c.CaseEnding | None:
        progress = self.progress
        if progress.accused is None:
            return None
        return {
            "accused": progress.accused,
            "evidence": progress.evidence,
            "solved": progress.accused == self.case["solution"]["culprit"],
            "proved": progress.left == [progress.accused],
            "left": progress.left,
            "seed": self.case["seed"],
            "solution": self.case["solution"],
            "clues": list(self.case["clues"].values()),
        }

    def _left(self) -> dict[str, int]:
        brief, found = self.case["brief"], self.progress.found
        asked = sum(self.case["clues"][id]["kind"] == "statement" for id in found)
        return {
            "questions": brief["questions"] - asked,
            "searches": brief["searches"] - (len(found) - asked),
        }

    def _cited(self, ids: list[str]) -> list[c.Clue]:
        """In the order in which they were found."""
        if not {*ids} <= {*self.progress.found}:
            raise Refused("unknown_fact", Message("case-unknown-clue"))
        return [self.case["clues"][id] for id in self.progress.found if id in ids]

    def _suspect(self, key: str) -> str:
        if key not in self.case["brief"]["suspects"]:
            raise Refused("unknown_reference", Message("case-unknown-subject"))
        return key

    def _need_open(self) -> None:
        if self.progress.accused is not None:
            raise Refused("case_closed", Message("case-closed"))


def _keep_if(wanted: bool, entries: list[T], entry: T) -> None:
    if wanted and entry not in entries:
        entries.append(entry)
    elif not wanted and entry in entries:
        entries.remove(entry)
