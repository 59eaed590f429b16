"""How far a bot takes each person's word, which is apart from how much it likes them."""

import json
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from typing import Literal

from overheard_bots.knowledge.item_places import PLACINGS, ItemPlaces
from overheard_bots.knowledge.limits import MOST_PEOPLE, keep_only, trim
from overheard_bots.knowledge.own_eyes import OwnEyes
from overheard_bots.knowledge.statements import Report, Statement, report_in
from overheard_bots.knowledge.weighing import Scales, Verdict
from overheard_bots.settings import Settings
from overheard_client import Account, Agent, Fact, Person
from overheard_client.protocol.accounts import is_denial

NOTE = "trust"
# Trust is credit over credit and blame together, and a stranger starts with these.
_CREDIT, _BLAME = 3, 1
# What one event adds. It takes many a confirmed story to make up for a false one.
_CONFIRMED, _FALSE = 0.1, 2.0
# The share of that blame for a speaker who is known only to have repeated it.
_REPEATED = 0.5
# A story that only somebody below this vouches for is neither acted on nor passed on.
_DISTRUSTED = 0.55
_EVENTS_MARKED, _EVENTS_NOTED = 2_000, 60
_EVENTS_REPORTED, _REPORTS_EACH = 500, 40
_DISPUTES, _HEARSAY = 60, 60

# By person's id: credit if above zero, and blame if below.
Marks = dict[str, float]


class Trust:
    """Each event leaves marks for or against those who spoke of it. They are worked out afresh
    when more is heard of the event, so nothing counts twice and the wronged get their name back.
    """

    def __init__(self, me: Agent, settings: Settings, is_secret: Callable[[Fact], bool]) -> None:
        self._me, self._weighs = me, settings.weighs_sources
        # To doubt or mark down whoever names the wrong friend would show who the right one is.
        self._is_secret = is_secret
        self._eyes = OwnEyes(me)
        self._places = ItemPlaces()
        self._scales = Scales(me, self._eyes, self._places)
        self._marks: dict[str, Marks] = {}
        # By person's id: the sum of their credit, and of their blame.
        self._sums: dict[str, tuple[float, float]] = {}
        self._reports: dict[str, dict[str, Report]] = {}
        self._unweighed: dict[str, Fact] = {}
        self._revised: set[str] = set()
        # By fact's id: those that are contested, and the crimes of which it has only one story.
        self.disputes: dict[str, Verdict] = {}
        self.hearsay: dict[str, Verdict] = {}
        # It rises whenever one of those changes.
        self.changes = 0
        if me.about.get("lies"):
            self._begin()

    def _begin(self) -> None:
        me = self._me
        for placing in me.facts.of(*PLACINGS):
            self._places.notice(placing)
        for record in me.facts.of("Tell", "Accuse"):
            self._record(record)
        for fact in me.facts:
            self._reopen(fact)
        self._catch_up()
        # Old quarrels are not fresh for having been loaded.
        for verdict in self.disputes.values():
            verdict.heard = verdict.fact.when or 0
        # The note has what the bot knew by being there, and what is older than its newest facts.
        with suppress(ValueError, TypeError, AttributeError):
            for id, marks in json.loads(me.notes.get(NOTE, "{}")).items():
                blame = {who: max(-_FALSE, min(float(mark), 0)) for who, mark in marks.items()}
                self._mark(id, {**self._marks.get(id, {}), **blame})
        me.on("room", self._eyes.enter)
        me.on("fact", self._notice)
        me.on("account", lambda account: self._reopen(account.of))
        me.on("revision", lambda revision: self._revised.add(revision.fact.id))
        me.on("update", self._catch_up)

    def of(self, person: Person) -> float:
        """From 0 to 1. A stranger has 0.75."""
        self._catch_up()
        return self._apart_from("", person)

    def known(self) -> list[Person]:
        """Those of whose word it has any evidence."""
        return [person for id in self._sums if (person := self._me.find(id, Person))]

    def unsettled(self, verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
        """Those for which there may be a `better_account`, or a `disbelief`."""
        self._catch_up()
        news_of = self._places.news_of
        for verdict in verdicts if self._weighs else ():
            if verdict.settled_at != (news := news_of(verdict.sort)):
                if verdict.is_own_doubt or verdict.better_account or self._is_untenable(verdict):
                    yield verdict
                else:
                    verdict.settled_at = news

    def _is_untenable(self, verdict: Verdict) -> bool:
        fact = verdict.fact
        return not fact.denied and bool(verdict.refuted(fact) or self._scales.is_far_fetched(fact))

    def better_account(self, fact: Fact) -> Account | None:
        """The account to `believe`, if a rival is better supported than what the bot goes by."""
        if not (verdict := self._verdict_on(fact)):
            return None
        if not verdict.is_own_doubt:
            return verdict.better_account
        told = [s.story for s in verdict.statements if isinstance(s.story, Account) and s.weight]
        named = [it for it in told if it.agent and not it.denied]
        best = max(
            (it for it in named if not self._doubts(it, verdict)), key=verdict.lead, default=None
        )
        if best is None and fact.denied and not self._is_made_up(verdict):
            # Somebody else has told of it too, so only the name can be false.
            return fact.accounts[0]
        return best

    def doubts(self, fact: Fact) -> bool:
        """Whether what the bot goes by is refuted, outweighed, far-fetched or a liar's word."""
        verdict = self._verdict_on(fact)
        if not verdict or verdict.confidence == inf or verdict.is_own_doubt:
            return False
        return self._doubts(verdict.fact, verdict) and not self._is_secret(verdict.fact)

    def disbelief(self, fact: Fact) -> Literal["event", "agent"] | None:
        """What to give `believe` as its `doubt`, for a false story with no better account."""
        verdict = self._verdict_on(fact)
        if not verdict or fact.denied or verdict.is_own_doubt or self.better_account(fact):
            return None
        # A denial repeats the name that it denies.
        if self._is_secret(verdict.fact):
            return None
        # A liar's word is not to be acted on, but most of what a liar says is true.
        if not (verdict.refuted(fact) or self._scales.is_far_fetched(fact)):
            return None
        if self._is_made_up(verdict):
            return "event"
        return "agent" if fact.agent and "agent" not in fact.witnessed else None

    def _verdict_on(self, fact: Fact) -> Verdict | None:
        self._catch_up()
        return self.disputes.get(fact.id) or self.hearsay.get(fact.id) if self._weighs else None

    def _doubts(self, story: Fact, verdict: Verdict) -> bool:
        if verdict.refuted(story) or self._scales.is_far_fetched(story):
            return True
        tellers = verdict.tellers_of(story)
        is_alone = len(tellers) == 1 and story.agent not in tellers
        is_liars_word = is_alone and max(map(self.of, tellers)) < _DISTRUSTED
        return is_liars_word or verdict.lead(story) < 0

    def _is_made_up(self, verdict: Verdict) -> bool:
        """Whether the event itself is in doubt. A real crime has more tellers than its victim."""
        fact = verdict.fact
        if verdict.never_happened or fact.witnessed:
            return verdict.never_happened
        if any(self._scales.is_out_of_place(s.story) for s in verdict.statements):
            return True
        tellers = {s.origin for s in verdict.statements if not is_denial(s.story.copy)}
        return fact.target is None or tellers <= {fact.target}

    def caught(self, person: Person, fact: Fact) -> bool:
        """Whether it holds something that this person said of this fact to be false."""
        self._catch_up()
        if verdict := self.disputes.get(fact.id):
            return any(s.speaker == person for s in verdict.falsehoods)
        return self._marks.get(fact.id, {}).get(person.id, 0) <= -_FALSE / 2

    def apart_from(self, fact: Fact, person: Person) -> float:
        """The trust that they have earned in all other matters."""
        return self._apart_from(fact.id, person)

    def note(self) -> str:
        """The latest blame, to be kept under NOTE."""
        blame = {
            id: {who: round(mark, 1) for who, mark in marks.items() if mark < -0.5}
            for id, marks in self._marks.items()
        }
        entries = [(id, who, mark) for id, marks in blame.items() for who, mark in marks.items()]
        kept: dict[str, Marks] = {}
        for id, who, mark in entries[-_EVENTS_NOTED:]:
            kept.setdefault(id, {})[who] = mark
        return json.dumps(kept, separators=(",", ":"))

    def weigh_again(self, since: float) -> None:
        """The disputes that began since then, whose speakers may have won or lost trust."""
        for verdict in list(self.disputes.values()):
            if verdict.heard >= since and verdict.confidence != inf:
                self._judge(verdict.fact)

    def keep_only(self, held: Container[str], since: float) -> None:
        """Credit goes with its event. The latest blame stays, as it does in the note."""
        self._catch_up()
        self._eyes.keep_only(held, since)
        self._places.keep_only(held)
        for table in (self.disputes, self.hearsay):
            keep_only(table, held)
            # An old verdict matters only while it keeps the bot from acting on a story.
            for id, verdict in list(table.items()):
                if max(verdict.heard, verdict.fact.learnt) < since and not self.doubts(
                    verdict.fact
                ):
                    del table[id]
        keep_only(self._reports, held)
        # The first tellings of a dispute show where a story began.
        for id, reports in self._reports.items():
            if id not in self.disputes:
                keep_only(reports, held)
        self._reports = {id: reports for id, reports in self._reports.items() if reports}
        blamed = [id for id, marks in self._marks.items() if min(marks.values()) < 0]
        latest = set(blamed[-_EVENTS_NOTED:])
        for id in [id for id in self._marks if id not in held and id not in latest]:
            self._mark(id, {})
        self.changes += 1

    def _judge(self, fact: Fact) -> None:
        """Weigh all that has been said of it, by the trust that each has earned elsewhere."""
        id = fact.id
        reports = sorted(self._reports.get(id, {}).values(), key=lambda it: it.record.when or 0)
        verdict = self._scales.weigh(fact, reports, partial(self._apart_from, id))
        marks = _marks(verdict)
        self._mark(id, {} if marks and self._is_secret(fact) else marks)
        old = self.disputes.pop(id, None)
        was_listed = self.hearsay.pop(id, None) or old
        if verdict.is_contested:
            if old and id not in self._revised:
                verdict.heard = old.heard
            self.disputes[id] = verdict
            trim(self.disputes, _DISPUTES)
        elif fact.is_hearsay and fact.is_crime:
            self.hearsay[id] = verdict
            trim(self.hearsay, _HEARSAY)
        elif not was_listed:
            return
        self.changes += 1

    def _catch_up(self, _: object = None) -> None:
        """One telling brings several events, and is weighed once for them all."""
        while self._unweighed:
            fact = self._unweighed.pop(next(iter(self._unweighed)))
            if "accounts" in fact.copy and not fact.invented:
                self._judge(fact)
        self._revised.clear()

    def _reopen(self, fact: Fact) -> None:
        self._unweighed[fact.id] = fact

    def _notice(self, fact: Fact) -> None:
        if fact.predicate in PLACINGS:
            self._places.notice(fact)
        if fact.predicate in ("Tell", "Accuse"):
            self._record(fact)
        elif fact.predicate in ("Confiscate", "ShowPossession"):
            for verdict in self.disputes.values():
                if verdict.fact.item == fact.item:
                    self._reopen(verdict.fact)
        elif fact.predicate != "Move" and fact.is_crime:
            self._eyes.note_scene(fact)
        if "accounts" in fact.copy:
            self._reopen(fact)

    def _record(self, record: Fact) -> None:
        if not (cited := record.fact):
            return
        reports = self._reports.setdefault(cited.id, {})
        reports.pop(record.id, None)
        # The first tellings show where a story began, so they are the ones to keep.
        if (report := report_in(record)) and len(reports) < _REPORTS_EACH:
            reports[record.id] = report
        trim(self._reports, _EVENTS_REPORTED)
        self._reopen(cited)

    def _apart_from(self, event: str, person: Person) -> float:
        credit, blame = self._sums.get(person.id, (0, 0))
        mark = self._marks.get(event, {}).get(person.id, 0)
        credit, blame = credit - max(mark, 0) + _CREDIT, blame - max(-mark, 0) + _BLAME
        return credit / (credit + blame)

    def _mark(self, event: str, marks: Marks) -> None:
        self._add(self._marks.pop(event, {}), -1)
        if marks:
            self._marks[event] = marks
            self._add(marks, 1)
        if len(self._marks) > _EVENTS_MARKED:
            # Credit is forgotten first, so that no flood of small truths can bury a lie.
            by_blame = sorted(self._marks, key=lambda id: min(self._marks[id].values()) < 0)
            for id in by_blame[: _EVENTS_MARKED // 10]:
                self._add(self._marks.pop(id), -1)

    def _add(self, marks: Marks, sign: int) -> None:
        sums = self._sums
        for who, mark in marks.items():
            credit, blame = sums.get(who, (0, 0))
            sums[who] = max(credit + sign * max(mark, 0), 0), max(blame + sign * max(-mark, 0), 0)
        trim(sums, MOST_PEOPLE, lambda who: sums[who][0] + 10 * sums[who][1])


def _marks(verdict: Verdict) -> Marks:
    """Each speaker's worst statement counts."""
    marks: Marks = {}
    for statement in verdict.statements:
        if not statement.quoted and (mark := _mark_for(statement, verdict)):
            who = statement.speaker.id
            marks[who] = min(marks.get(who, mark), mark)
    return marks


def _mark_for(statement: Statement, verdict: Verdict) -> float:
    story, witnessed = statement.story, verdict.fact.witnessed
    if statement.refutation or statement.withdrawn:
        wrongness = 1.0
    elif statement.is_far_fetched:
        wrongness = 0.5
    elif "agent" in witnessed or not verdict.against(story):
        tellers = {s.origin for s in verdict.behind(story)} - {statement.origin, verdict.me}
        is_borne_out = tellers or any(term in story.copy["terms"] for term in witnessed)
        return _CONFIRMED if is_borne_out else 0
    else:
        behind, against = (verdict.total(side(story)) for side in (verdict.behind, verdict.against))
        wrongness = max(against - behind, 0) / (against + behind or 1)
    share = _REPEATED if statement.informant else 1
    return -_FALSE * wrongness * share * (_REPEATED if statement.reporter else 1)
