"""Following a kind's names in the order that the planner gives them values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from overheard_bots.quests.arcs.checks.lines import line_mistakes
from overheard_bots.quests.arcs.checks.mistakes import (
    Mistake,
    Place,
    hint,
    near_miss,
    quote,
    unknown,
)
from overheard_bots.quests.arcs.checks.needs import KNOW, brought_by, read_need
from overheard_bots.quests.arcs.checks.patterns import noting, path_in, pattern_mistakes
from overheard_bots.quests.arcs.checks.scope import (
    NAMEABLE,
    THINGS,
    NameMistake,
    Scope,
    Sort,
    in_words,
)
from overheard_bots.quests.arcs.checks.vocabulary import Vocabulary
from overheard_bots.quests.arcs.conditions import CONDITIONS, NAMED, OF, TESTS
from overheard_bots.quests.arcs.grounds import PICKS, REASON
from overheard_bots.quests.arcs.kind_format import BranchKind, Kind, Match, Way
from overheard_bots.quests.arcs.plan import match_of, names_used
from overheard_bots.quests.arcs.planner import DEEPEST
from overheard_client import Fact, Item, Person, Room
from overheard_client.protocol.stages import name_in
from overheard_client.protocol.strings import name_key

# What each need takes, by its word and the name's position.
NeedSorts = defaultdict[tuple[str, int], Sort]

_SORTS = {Person: "agent", Item: "item", Room: "room", Fact: "fact"}
_ASKED_OF = {
    word: {_SORTS[of] for of, tests in TESTS.items() if word in tests} for word in CONDITIONS
}
_RECALLED = {"agent": "agent", "target": "agent", "item": "item", "room": "room"}
_MENTIONED = re.compile(r"[${](\w+)")
_TYPO_LIKENESS = 0.8


def need_sorts(vocabulary: Vocabulary, *groups: Iterable[Kind]) -> NeedSorts:
    """Learnt from the kinds that use each need, the earlier group's first."""
    sorts: NeedSorts = defaultdict(Sort, {(KNOW, 1): Sort("fact")})
    for kinds in map(list, groups):
        for _ in range(DEEPEST):
            known = sum(it.word is not None for it in sorts.values())
            for kind in kinds:
                NameCheck(kind, vocabulary, sorts)
            if known == sum(it.word is not None for it in sorts.values()):
                break
    return sorts


def _parts_in_goal(way: Way) -> set[str]:
    """The planner leaves a goal out unless these have values."""
    return {path for path, _ in names_used(way) if "." in path}


def _check_named(name: str, sort: str | None, vocabulary: Vocabulary) -> None:
    known = [it for of, names in vocabulary.names.items() if sort in (of, None) for it in names]
    if name not in map(name_key, known):
        what = {"agent": "cast member", None: "person, room or item"}.get(sort, sort)
        raise NameMistake(f"no {what} is called {quote(name)}{hint(name, known)}")


def _check_faction(key: str, name: str, sort: str | None, vocabulary: Vocabulary) -> None:
    if key not in vocabulary.factions:
        raise NameMistake(unknown("faction", key, vocabulary.factions))
    if sort not in ("agent", None):
        raise NameMistake(f'"of" is asked of a person, and ${name} is {in_words(str(sort))}')


class NameCheck:
    def __init__(self, kind: Kind, vocabulary: Vocabulary, needs: NeedSorts) -> None:
        self._kind, self._need_sorts = kind, needs
        self._mistakes: list[Mistake] = []
        self._lines: list[tuple[Place, Sequence[str], Scope, bool]] = []
        # Where each name is that a goal or a need is to find, with the names that were there first.
        self._sought: list[tuple[Place, str, list[str]]] = []
        scope = Scope(vocabulary)
        self._ground(scope)
        at_offer = scope.copy()
        self._line(("title",), kind.title, scope)
        self._line(("offer",), kind.offer, scope)
        self._line(("preface",), kind.preface, scope)
        for voice, versions in kind.voices.items():
            self._line(("voices", voice), versions, scope, may_be_left_out=True)
        self._needs(("needs",), kind.needs, scope)
        self._stage(scope, at_offer)
        self._needs(("then",), kind.then, scope)

    def mistakes(self) -> Iterator[Mistake]:
        yield from self._mistakes
        # A misspelt name would quietly stand for anybody.
        mentions = Counter(_MENTIONED.findall(self._kind.model_dump_json()))
        for place, name, others in self._sought:
            if mentions[name] == 1 and (meant := near_miss(name, others, _TYPO_LIKENESS)):
                yield place, f"${name} is used only here; did you mean {quote('$' + meant)}?"
        for line in self._lines:
            yield from line_mistakes(*line)

    def _line(
        self, place: Place, versions: Sequence[str], scope: Scope, may_be_left_out: bool = False
    ) -> None:
        self._lines.append((place, versions, scope.copy(), may_be_left_out))

    def _sort_taken(self, need: str, position: int) -> Sort:
        """Anything can be known."""
        return Sort() if (need, position) == (KNOW, 0) else self._need_sorts[need, position]

    def _ground(self, scope: Scope) -> None:
        kind = self._kind
        scope.add("you", Sort("agent"))
        scope.add("giver", Sort("agent"))
        if need := brought_by(kind):
            for n, name in enumerate(need.names):
                with noting(self._mistakes, "brings"):
                    scope.add(name, self._sort_taken(need.word, n), (need.word, n) != (KNOW, 0))
        for n, ground in enumerate(kind.grounds):
            self._mistakes += pattern_mistakes(("grounds", n), ground, scope)
            if n == 0 and (kind.aim or not kind.brings) and ground.name != REASON:
                with noting(self._mistakes, "grounds", n):
                    scope.add(REASON, Sort("fact"))
                    scope.sure |= {f"{REASON}.{term}" for term in ground.wanted}
        self._where(("where",), kind.where, scope)

    def _where(self, place: Place, where: Mapping[str, str], scope: Scope) -> None:
        for name, written in where.items():
            words = [word.strip() for word in written.split(",")]
            with noting(self._mistakes, *place, name):
                if words[0] in PICKS:
                    scope.add(name, Sort({"person": "agent"}.get(words[0], words[0])))
                    del words[0]
                elif path := name_in(words[0]):
                    self._alias(name, path, scope)
                    del words[0]
                elif name not in scope.sorts:
                    self._pick_is_missing(name, words[0], scope)
                for word in words:
                    self._condition(name, word, scope)

    def _pick_is_missing(self, name: str, first: str, scope: Scope) -> None:
        meant = near_miss(name, scope.sorts)
        scope.add(name, Sort())
        if pick := near_miss(first, PICKS, _TYPO_LIKENESS):
            raise NameMistake(f"unknown condition {quote(first)}; did you mean {quote(pick)}?")
        cure = 'to pick one, begin with "person" or "item"'
        cure = f"did you mean {quote(meant)}?" if meant else cure
        raise NameMistake(f"nothing gives {quote(name)} a value; {cure}")

    def _alias(self, name: str, path: str, scope: Scope) -> None:
        sort = Sort()
        try:
            sort = scope.sort_of(path)
        finally:
            scope.add(name, Sort(sort.word))
        if "." not in path:
            raise NameMistake(f"${path} has a name already; use that")
        scope.sure |= {path, path.partition(".")[0]}

    def _condition(self, name: str, condition: str, scope: Scope) -> None:
        word, sort = condition.removeprefix("not "), scope.sorts[name].word
        if word in PICKS or name_in(word):
            raise NameMistake(f"{quote(word)} gives the name its value, and so comes first")
        if word.startswith(NAMED):
            _check_named(word.removeprefix(NAMED), sort, scope.vocabulary)
            return
        if word.startswith(OF):
            _check_faction(word.removeprefix(OF), name, sort, scope.vocabulary)
            return
        if word not in CONDITIONS:
            fitting = [it for it, of in _ASKED_OF.items() if not (of and sort) or sort in of]
            raise NameMistake(unknown("condition", word, fitting))
        if sort and (of := _ASKED_OF[word]) and sort not in of:
            what = f"{in_words(min(of))}, and ${name} is {in_words(sort)}"
            raise NameMistake(f"{quote(word)} is asked of {what}")
        if condition == "known":
            scope.sure.add(name)
        elif condition == "lying":
            scope.sure.add(f"{name}.room")

    def _needs(self, place: Place, needs: Sequence[str], scope: Scope) -> None:
        for n, need in enumerate(map(read_need, needs)):
            for position, path in enumerate(need.names if need else ()):
                assert need
                with noting(self._mistakes, *place, n):
                    taken = self._sort_taken(need.word, position)
                    if path in need.names[:position]:
                        raise NameMistake(f"${path} is given twice")
                    if scope.is_new(path) and need.word != KNOW:
                        self._sought.append(((*place, n), path, [*scope.sorts]))
                        scope.add(path, taken, is_sure=False)
                    sort = scope.sort_of(path)
                    if sort.word not in (None, *(THINGS if need.word == KNOW else NAMEABLE)):
                        raise NameMistake(f"this need cannot take {in_words(str(sort.word))}")
                    sort.agree(taken, path)
                    if not need.is_optional:
                        scope.sure.add(path)

    def _stage(self, scope: Scope, at_offer: Scope) -> None:
        kind = self._kind
        for way in kind.branches.values() or [kind]:
            # The planner has a masked name found first, unless this goal is what finds it.
            if not (way.news and way.news.fact):
                scope.sure |= {name for name, _ in names_used(way) if name in at_offer.sorts}
        scope.sure |= _parts_in_goal(kind)
        self._line(("text",), kind.text, scope)
        for n, twist in enumerate(kind.twists):
            own = (at_offer if twist.throughout else scope).copy()
            self._pattern(("twists", n, "when"), twist.when, own)
            self._line(("twists", n, "text"), twist.text, own)
            self._needs(("twists", n, "then"), twist.then, own)
        for name, branch in kind.branches.items():
            self._branch(("branches", name), branch, scope.copy())
        self._goal((), kind, scope)
        self._needs(("if_met",), kind.if_met, scope.copy())

    def _branch(self, place: Place, branch: BranchKind, scope: Scope) -> None:
        self._where((*place, "where"), branch.where, scope)
        scope.sure |= _parts_in_goal(branch)
        self._line((*place, "means"), branch.means, scope)
        self._goal(place, branch, scope)
        self._needs((*place, "then"), branch.then, scope)
        deed = Scope(scope.vocabulary, {term: Sort(it) for term, it in _RECALLED.items()})
        self._line((*place, "recall"), branch.recall, deed, may_be_left_out=True)

    def _goal(self, place: Place, way: Way, scope: Scope) -> None:
        self._line((*place, "task"), way.task, scope)
        with noting(self._mistakes, *place, "item"):
            if way.item:
                scope.sort_of(path := path_in(way.item)).agree(Sort("item"), path)
        self._pattern((*place, "deed" if way.deed else "news"), match_of(way), scope)
        self._line((*place, "outcome"), way.outcome, scope)

    def _pattern(self, place: Place, match: Match | None, scope: Scope) -> None:
        if match is None:
            return
        for term, value in match.terms.items():
            if (name := name_in(value)) and scope.is_new(name):
                self._sought.append(((*place, "terms", term), name, [*scope.sorts]))
        self._mistakes += pattern_mistakes(place, match, scope)
