"""A detective in a whodunit, for whoever reads text and answers with a number."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from overheard_client.cases import Investigation
from overheard_client.controls.turns import BUDGET, Measure, Result, Section, Turn, place_of, within
from overheard_client.protocol.cases import Clue, question_id, search_id
from overheard_client.protocol.refusals import Refused
from overheard_client.words import catalogue_for


class _Option(NamedTuple):
    """It sends a request, or opens the list of that name."""

    label: str
    values: tuple[object, ...]
    then: Callable[[], Awaitable[object]] | str | int | None


class CaseControls:
    """An accusation cites all that has been found."""

    def __init__(self, case: Investigation) -> None:
        self.case, self._story = case, case.view["story"]
        self._text = catalogue_for(self._story["language"]).text
        # None for the first list, "accuse", or the time that is being asked about.
        self._list: str | int | None = None
        self._recent: list[str] = []

    def situation(self, budget: int = BUDGET, measure: Measure = len) -> str:
        view, story = self.case.view, self._story
        names = ", ".join(person["name"] for person in story["people"].values())
        left = {part: view[f"{part}_left"] for part in ("questions", "searches")}  # type: ignore[literal-required]
        brief = [
            *story["deeds"],
            *story["rules"],
            self._text("choice-case-suspects", names=names, **left),
        ]
        clues = (f"- {self._line(it)}" for it in reversed(view["clues"]))
        found = Section(self._text("choice-case-clues"), clues, is_log=True)
        return within(budget, [Section("", brief), found], measure)

    def options(self) -> list[str]:
        return [option.label for option in self.entries()]

    def turn(self, goal: str = "", budget: int = BUDGET) -> Turn:
        question = self._text("choice-first" if self._list is None else "choice-pick-target")
        return Turn(goal, self.situation(budget), self._recent, question, self.options())

    async def choose(self, number: object, text: str | None = None) -> Result:
        options, self._recent = self.entries(), []
        if (place := place_of(number, options)) is None:
            self._recent = [self._text("choice-invalid", most=len(options))]
            return Result("invalid", self._recent[0])
        label, _, then = options[place]
        if not callable(then):
            self._list = then
            return Result("listed")
        self._list = None
        try:
            await then()
        except Refused as refusal:
            return Result("refused", self._text("choice-refused", what=label, why=refusal.message))
        return Result("done", self._text("choice-done", what=label))

    def entries(self) -> list[_Option]:
        if self._list is None:
            return self._first_list()
        case, found = self.case, [clue["id"] for clue in self.case.clues]
        options = []
        for suspect, person in self._story["people"].items():
            if isinstance(self._list, str):
                label = self._text("choice-case-accuse", it=person["name"])
                options.append(_Option(label, (suspect,), partial(case.accuse, suspect, found)))
            elif question_id(suspect, self._list) not in found:
                time = case.brief["times"][self._list]
                label = self._text("choice-case-ask", it=person["name"], time=time)
                options.append(_Option(label, (suspect,), partial(case.ask, suspect, self._list)))
        return [*options, _Option(self._text("choice-back"), ("back",), None)]

    def _first_list(self) -> list[_Option]:
        case, brief, story = self.case, self.case.brief, self._story
        found, options = {clue["id"] for clue in case.clues}, []
        for time, clock in enumerate(brief["times"]) if case.view["questions_left"] else ():
            if any(question_id(it, time) not in found for it in brief["suspects"]):
                label = self._text("choice-case-ask", it="…", time=clock)
                options.append(_Option(label, ("ask", time), time))
        searches = [
            *(
                ("room", it, story["rooms"][it]["phrase"])
                for it in brief["scenes"]
                if brief["used_at"] is None
            ),
            *(
                ("person", key, it["name"])
                for key, it in story["people"].items()
                if brief["secret"]
            ),
        ]
        for kind, key, name in searches if case.view["searches_left"] else ():
            if search_id(kind, key) not in found:  # type: ignore[arg-type]
                search = case.search_room if kind == "room" else case.search_suspect
                label = self._text("choice-case-search", it=name)
                options.append(_Option(label, (kind, key), partial(search, key)))
        return [*options, _Option(self._text("choice-case-accuse", it="…"), ("accuse",), "accuse")]

    def _line(self, clue: Clue) -> str:
        if clue["kind"] != "statement":
            return clue["text"]
        speaker, time = (
            self._story["people"][clue["speaker"]],
            self.case.brief["times"][clue["time"]],
        )
        rumour = f" {clue['rumour']['text']}" if "rumour" in clue else ""
        return f"{speaker['name']}, {time}: {clue['text']}{rumour}"
