"""Who has said what of one event, and who had it from whom."""

from dataclasses import dataclass, field
from sys import intern

from overheard_bots.knowledge.own_eyes import Refutation
from overheard_client import Account, Fact, Person
from overheard_client.protocol.accounts import contradictions, differing_terms


@dataclass(slots=True, eq=False)
class Statement:
    """One person's version of an event."""

    speaker: Person
    story: Fact
    # The `Tell` or `Accuse` that records it, if the bot holds one.
    record: Fact | None = None
    # Whether the bot only has somebody else's word that it was said, and whose.
    reporter: Person | None = None
    # Whether the speaker only quoted it, and so does not vouch for it.
    quoted: bool = False
    # Whom the speaker is known to have had it from.
    informant: Person | None = None
    # Whether the speaker has since said otherwise.
    withdrawn: bool = False
    refutation: Refutation | None = None
    # Whether, for all that the bot knows, that person or that item could have had no such part.
    is_far_fetched: bool = False
    weight: float = 0
    # The first teller that it can be traced to.
    origin: Person = field(init=False)
    words: str = field(init=False)

    def __post_init__(self) -> None:
        self.origin, self.words = self.speaker, words_of(self.story)


@dataclass(frozen=True, slots=True)
class Report:
    """A `Tell` or an `Accuse`, which is the `record` of what a speaker `said`."""

    record: Fact
    speaker: Person
    said: Fact
    # Whom it was told to. An accusation does not say.
    listener: Person | None
    words: str
    gist: tuple[object, ...]


def report_in(record: Fact) -> Report | None:
    is_telling = record.predicate == "Tell"
    speaker, said = record.agent if is_telling else record.target, record.said
    if not (speaker and said) or record.denied or record.invented:
        return None
    listener = record.target or None if is_telling else None
    return Report(record, speaker, said, listener, words_of(said), gist(said))


def words_of(story: Fact) -> str:
    """Equal for two versions that say the same, whoever told them."""
    return intern(f"{story.copy['terms']} {gist(story)}")


def gist(story: Fact) -> tuple[object, ...]:
    """Whom it blames, whom it clears, and whether it denies the event."""
    copy = story.copy
    return copy["terms"].get("agent"), copy.get("cleared"), "denied" in copy


def clash(one: Fact, other: Fact) -> bool:
    """Whoever denies an event, name and all, is taken to deny the nameless story of it too."""
    first, second = one.copy, other.copy
    is_denied = "denied" in first
    if is_denied != ("denied" in second) and not (other if is_denied else one).agent:
        return not differing_terms(first["terms"], second["terms"])
    return bool(contradictions(first, second))


def statements_of(fact: Fact, reports: list[Report], me: Person) -> list[Statement]:
    """`reports` are of this fact, the oldest first."""
    accounts = [it for it in fact.accounts if it.copy["terms"] or it.denied or it.cleared]
    told = [
        Statement(source, it, quoted=it.quoted)
        for it in accounts
        if (source := it.source) and source is not me
    ]
    direct = {(s.speaker.id, s.words): s for s in told if not s.quoted}
    reported: dict[tuple[str, str], Statement] = {}
    for report in reports:
        key, record = (report.speaker.id, report.words), report.record
        if same := direct.get(key) or reported.get(key):
            if same.record is None or same.record.predicate == "Accuse":
                same.record = record
        elif report.speaker != me:
            reporter = record.source or (None if report.listener else record.agent or None)
            reported[key] = Statement(report.speaker, report.said, record, reporter)
    # What the bot heard for itself is taken for a speaker's later word.
    found = [*reported.values(), *direct.values()]
    vouched = {s.words for s in found}
    found += [s for s in told if s.quoted and s.words not in vouched]
    later: dict[str, list[Fact]] = {}
    for statement in reversed(found):
        if theirs := later.setdefault(statement.speaker.id, []):
            statement.withdrawn = any(clash(story, statement.story) for story in theirs)
        if not statement.quoted:
            theirs.append(statement.story)
    _trace(found, reports)
    return found


def _trace(statements: list[Statement], reports: list[Report]) -> None:
    """A speaker had a story from whoever told it to them, unless they were telling it before."""
    informants: dict[tuple[str, object], Person | None] = {}
    for report in reports:
        if report.listener:
            informants.setdefault((report.speaker.id, report.gist), None)
            informants.setdefault((report.listener.id, report.gist), report.speaker)
    for statement in statements if informants else ():
        story = gist(statement.story)
        statement.informant = informants.get((statement.speaker.id, story))
        # Each link is an earlier telling than the last, but a made-up one can be to oneself.
        for _ in reports:
            if not (informant := informants.get((statement.origin.id, story))):
                break
            statement.origin = informant


def account_for(fact: Fact, statement: Statement) -> Account | None:
    """The account to believe in order to go by this statement."""
    if isinstance(statement.story, Account):
        return statement.story
    return next((it for it in fact.accounts if words_of(it) == statement.words), None)
