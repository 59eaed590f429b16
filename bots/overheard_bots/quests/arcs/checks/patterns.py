"""Checking a pattern's predicates, terms and values, and noting the names that it gives."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from overheard_bots.quests.arcs.checks.mistakes import Mistake, Place, quote, unknown
from overheard_bots.quests.arcs.checks.scope import (
    GROUP,
    THINGS,
    NameMistake,
    Scope,
    Sort,
    in_words,
)
from overheard_bots.quests.arcs.kind_format import Match
from overheard_bots.quests.arcs.names import GROUPS
from overheard_client.protocol.law import NO_FACTION
from overheard_client.protocol.stages import name_in

_MOST_FINDS = 4


@contextmanager
def noting(mistakes: list[Mistake], *place: str | int) -> Iterator[None]:
    try:
        yield
    except NameMistake as mistake:
        mistakes.append((place, str(mistake)))


def path_in(written: object) -> str:
    if not (path := name_in(written)):
        raise NameMistake(f'expected a name such as "$thing", and not {quote(written)}')
    return path


def pattern_mistakes(place: Place, match: Match, scope: Scope) -> list[Mistake]:
    """The names that it gives are added to `scope`. `place` says whether it is a ground or deed."""
    check = _PatternCheck(match, scope, is_ground=place[0] == "grounds")
    check.uses()
    check.gives()
    if place[-1] == "deed":
        check.as_deed()
    return [((*place, *within), cause) for within, cause in check.mistakes]


class _PatternCheck:
    def __init__(self, match: Match, scope: Scope, is_ground: bool) -> None:
        self._match, self._scope, self._is_ground = match, scope, is_ground
        self.mistakes: list[Mistake] = []
        known = scope.vocabulary.predicates
        for n, name in enumerate(match.predicates):
            if name not in known:
                self.mistakes.append((("predicates", n), unknown("predicate", name, known)))
        self._terms = scope.vocabulary.terms(() if self.mistakes else match.predicates)
        if not (match.predicates or match.fact):
            self.mistakes.append(((), "a pattern needs `predicates`, or one `fact`"))

    def uses(self) -> None:
        """All but `terms` and `name` can use only names that have a value already."""
        match, scope = self._match, self._scope
        for key in ("fact", "around"):
            with noting(self.mistakes, key):
                if written := getattr(match, key):
                    scope.sort_of(path := path_in(written)).agree(Sort("fact"), path)
        if match.around and not self._is_ground:
            self.mistakes.append((("around",), "only `grounds` use this key"))
        for n, term in enumerate(match.wanted):
            with noting(self.mistakes, "wanted", n):
                self._sort_of(term)
        for term in match.at_least:
            with noting(self.mistakes, "at_least", term):
                if (sort := self._sort_of(term)) not in ("number", "time"):
                    raise NameMistake(f"this term is {in_words(sort)}, and not a number")
        for n, written in enumerate(match.involving):
            with noting(self.mistakes, "involving", n):
                if scope.sort_of(path_in(written)).word not in (None, *THINGS):
                    raise NameMistake("expected one person, item or room")
                if written in match.involving[:n]:
                    raise NameMistake(f"{written} is listed twice")
        for term, values in match.none_of.items():
            for n, value in enumerate(values):
                with noting(self.mistakes, "none_of", term, n):
                    self._value(self._sort_of(term), term, value, may_be_group=True)
            if not values:
                self.mistakes.append((("none_of", term), "at least one value is needed"))
        if match.contraband is not None and "item" not in self._terms:
            self.mistakes.append((("contraband",), "such a fact has no item"))
        for term, factions in match.faction.items():
            with noting(self.mistakes, "faction", term):
                self._factions(term, factions)

    def _factions(self, term: str, written: Sequence[str]) -> None:
        if (sort := self._sort_of(term)) != "agent":
            raise NameMistake(f"this term is {in_words(sort)}, and not a person")
        if not written:
            raise NameMistake("at least one faction is needed")
        known = [*self._scope.vocabulary.factions, NO_FACTION, *(f"${it}" for it in GROUPS)]
        if wrong := [word for word in written if word not in known]:
            raise NameMistake(unknown("faction", wrong[0], known))

    def gives(self) -> None:
        match, scope = self._match, self._scope
        new: dict[str, Sort] = {}
        places: dict[str, Place] = {}
        for term, value in match.terms.items():
            with noting(self.mistakes, "terms", term):
                name = name_in(value)
                if name and name in places:
                    raise NameMistake(f"${name} is in two terms of one pattern")
                if name:
                    places[name] = ("terms", term)
                if name and scope.is_new(name):
                    # It has a value even if the term is misspelt, so that no more is said of it.
                    new[name] = Sort()
                    new[name].word = self._sort_of(term)
                else:
                    self._value(self._sort_of(term), term, value)
                if name and (term in match.wanted or not self._is_ground):
                    scope.sure.add(name)
        for name, sort in new.items():
            with noting(self.mistakes, *places[name]):
                scope.add(name, sort, is_sure=False)
        with noting(self.mistakes, "name"):
            if match.name and (self._is_ground or scope.is_new(match.name)):
                scope.add(match.name, Sort("fact"))
                if self._is_ground:
                    scope.sure |= {f"{match.name}.{term}" for term in match.wanted}
            elif match.name:
                scope.sort_of(match.name).agree(Sort("fact"), match.name)
        if len(new) + bool(match.name) > _MOST_FINDS and not self._is_ground:
            self.mistakes.append((("terms",), f"a goal finds at most {_MOST_FINDS} names"))

    def as_deed(self) -> None:
        match = self._match
        if match.fact:
            self.mistakes.append((("fact",), "a deed is new; put a fact that it cites in `terms`"))
        elif "agent" not in self._terms:
            self.mistakes.append((("predicates",), "nobody does this, so it cannot be a deed"))
        if match.terms.get("agent", "$you") != "$you":
            self.mistakes.append((("terms", "agent"), "a deed's agent is always the receiver"))

    def _sort_of(self, term: str) -> str:
        if term not in self._terms:
            of = " or ".join(self._match.predicates)
            raise NameMistake(unknown(f"term of {of}:" if of else "term", term, self._terms))
        sort, *others = sorted(self._terms[term])
        if others:
            raise NameMistake(f"this term can be {in_words(sort)} or {in_words(others[0])}")
        return sort

    def _value(self, sort: str, term: str, value: object, may_be_group: bool = False) -> None:
        words = self._scope.vocabulary.words
        if sort in ("quest", "question"):
            raise NameMistake("a pattern cannot give this term a value")
        if name_in(value) is not None or sort not in ("word", "number", "time"):
            held = self._scope.sort_of(path := path_in(value))
            if not (may_be_group and held.word == GROUP and sort == "agent"):
                held.agree(Sort(sort), path)
        elif isinstance(value, str) != (sort == "word"):
            raise NameMistake(f"expected {'a word in quotes' if sort == 'word' else 'a number'}")
        elif term in words and value not in words[term]:
            raise NameMistake(unknown(term, str(value), words[term]))
