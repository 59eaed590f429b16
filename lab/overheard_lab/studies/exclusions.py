"""Whom to leave out of a study's results, read from Prolific's export or from a list of ids."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from overheard_lab.studies.coding_files import ROWS_ABOVE_HEADER, read_bytes, read_sheets
from overheard_lab.studies.tables import StudyTables
from overheard_server.errors import SetupError
from overheard_server.store.source import Source, read_transaction
from overheard_server.studies.record_store import Records, read_study

# Each of Prolific's statuses, and why it excludes. Returning is how Prolific has people withdraw.
STATUSES = {
    "approved": None,
    "partially approved": None,
    "awaiting review": None,
    "active": None,
    "reserved": None,
    "returned": "returned on Prolific",
    "timed out": "timed out on Prolific",
    "rejected": "rejected on Prolific",
    "screened out": "screened out on Prolific",
}
LISTED = "listed by the researcher"
SECOND_ENTRY = "another entry under the same Prolific id"
REASON_LENGTH = 100

_SESSIONS = ("submission id", "session id")
# The likeliest to name one person come first.
_PEOPLE = (
    *("participant id", "prolific pid", "prolific id", "pid", "participant", "outside id", "id"),
    *("participants", "ids", "completion code", "code"),
)
# Prolific's ids, a one-time link's number and our pseudonyms.
_LIKE_AN_ID = re.compile(r"[0-9a-f]{20,}(@.*)?|link:\d+|p(?=[a-z]*\d)[0-9a-z]{9}", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;'\"]+")

Rows = list[tuple[int, list[str]]]


@dataclass
class Exclusions:
    """`reasons` go by pseudonym. `unmatched` are ids to exclude that are nobody's in the study.

    `unlisted` are the pseudonyms of those who came from Prolific and are not in its export.
    """

    reasons: dict[str, str] = field(default_factory=dict)
    unmatched: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)

    def applied(self, tables: StudyTables) -> StudyTables:
        """The excluded keep their row in `participants`, with the reason, and lose every answer."""
        out = self.reasons
        return replace(
            tables,
            participants=[who | {"excluded": out.get(who["id"])} for who in tables.participants],
            responses=[row for row in tables.responses if row["participant"] not in out],
            quest_ratings=[row for row in tables.quest_ratings if row["participant"] not in out],
        )

    def mismatch_lines(self) -> list[str]:
        """Ids that did not match. They identify people, so they are printed and never stored."""
        absent = "not in the study (they withdrew, never consented, or are mistyped)"
        headings = {
            f"To be excluded, but {absent}": self.unmatched,
            "Not in Prolific's export, and not excluded": self.unlisted,
        }
        return [f"{heading}: {', '.join(ids)}" for heading, ids in headings.items() if ids]


class _ListedId(NamedTuple):
    """A row of a file. One without a `reason` is a submission that counts."""

    id: str
    session: str
    reason: str | None


def read_exclusions(folder: Source, paths: Sequence[Path | str]) -> Exclusions:
    """A mistake in a file raises SetupError."""
    if not paths:
        return Exclusions()
    with read_transaction(folder) as connection:
        stored = read_study(connection)
    if stored is None:
        raise SetupError(f"There is no study in {folder}, so leave out --exclude.")
    return matched(stored, paths)


def matched(study: Records, paths: Sequence[Path | str]) -> Exclusions:
    people, found = _People(study), Exclusions()
    submissions: list[_ListedId] = []
    for path in map(Path, paths):
        entries, from_prolific = _read(path, people)
        if entries and not any(map(people.of, entries)):
            first = entries[0].id or entries[0].session
            raise SetupError(
                f"{path}: none of its ids, such as {first[:40]!a}, is in this study. "
                "Is it another study's file?"
            )
        submissions += entries if from_prolific else ()
        # One person can return a submission and then finish another.
        kept = people.kept(entries) if from_prolific else set()
        for entry in (entry for entry in entries if entry.reason):
            if not people.of(entry):
                found.unmatched.append(entry.id or entry.session)
            for id in people.of(entry):
                if id not in kept or id in people.known.get(entry.session.lower(), ()):
                    found.reasons.setdefault(id, str(entry.reason))
    if submissions:
        # Where a submission could be any of several entries, it is the first that had a seat.
        order = {who.id: (who.world is None, who.number) for who in study.participants.values()}
        listed = {min(ids, key=order.__getitem__) for ids in map(people.of, submissions) if ids}
        named = {id for entry in submissions for id in people.known.get(entry.id.lower(), ())}
        for id in (id for id in people.from_prolific if id not in listed):
            if id in named:
                found.reasons.setdefault(id, SECOND_ENTRY)
            elif id not in found.reasons:
                found.unlisted.append(id)
    found.unmatched = list(dict.fromkeys(found.unmatched))
    return found


class _People:
    """Pseudonyms, by every other id that somebody has."""

    def __init__(self, study: Records) -> None:
        known: defaultdict[str, list[str]] = defaultdict(list)
        self.from_prolific: list[str] = []
        for who in study.participants.values():
            for name in filter(None, (who.id, who.code)):
                known[name.lower()].append(who.id)
        for identity in study.identities.values():
            for name in filter(None, (identity.outside_id, identity.session_id)):
                known[name.lower()].append(identity.participant)
            # A link's number has a prefix, as has the hash of an id.
            if ":" not in identity.outside_id:
                self.from_prolific.append(identity.participant)
        self.known = dict(known)

    def of(self, entry: _ListedId) -> list[str]:
        """Anybody can type a Prolific id, so the submission's own id decides where it can."""
        id = entry.id.lower().removesuffix("@email.prolific.com").removesuffix("@email.prolific.co")
        return self.known.get(entry.session.lower()) or self.known.get(id, [])

    def kept(self, submissions: list[_ListedId]) -> set[str]:
        return {id for entry in submissions if not entry.reason for id in self.of(entry)}


def _folded(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.casefold())).strip()


def _read(path: Path, people: _People) -> tuple[list[_ListedId], bool]:
    """The file's entries, and whether they are Prolific's submissions."""
    readings = list(_readings(path, people))
    if not any(readings):
        raise SetupError(f"{path}: the file is empty.")
    headed = [found for rows in readings if (found := _headed(rows, people))]
    if not headed:
        rows = [row for row in next(filter(None, readings)) if not row[1][0].startswith("#")]
        _refuse_submissions(path, rows, "Prolific's export needs its row of headings")
        return [entry for _, cells in rows for entry in _bare(cells, people)], False
    # The right separator is the one that parts the headings.
    names, rows = max(headed, key=lambda found: len(found[0]))
    rows = [(n, cells) for n, cells in rows if any(cells[1:]) or not cells[0].startswith("#")]
    records = [(number, dict(zip(names, cells, strict=False))) for number, cells in rows]
    statuses = {_folded(record.get("status", "")) for _, record in records}
    from_prolific = {"submission id", "status"} <= {*names} or bool(statuses & {*STATUSES})
    if not from_prolific:
        _refuse_submissions(
            path, rows, "no column is headed Status, as one is in Prolific's export"
        )
    if from_prolific and not records:
        raise SetupError(f"{path}: there is no submission below the headings.")
    return [_entry(path, *each, from_prolific) for each in records], from_prolific


def _refuse_submissions(path: Path, rows: Rows, cause: str) -> None:
    """Taken for a list, Prolific's export would exclude everybody."""
    for number, cells in rows:
        parts = (part for cell in cells for part in re.split(r"[;\t]", cell))
        if any(_folded(part) in ("approved", "awaiting review") for part in parts):
            raise SetupError(f"{path}, row {number}: {cause}.")


def _readings(path: Path, people: _People) -> Iterator[Rows]:
    """The rows that hold anything, for each separator or worksheet that the file can be read by."""
    failures, read = [], False
    for table in read_sheets(path, read_bytes(path)):
        try:
            rows = [(n, [cell.strip() for cell in cells]) for n, cells in enumerate(table, 1)]
        except SetupError as failure:
            failures.append(failure)
            continue
        if any("\0" in cell for _, cells in rows for cell in cells):
            raise SetupError(f"{path}: is not UTF-8 text. Save it as CSV UTF-8, or as .xlsx.")
        rows = [(n, cells) for n, cells in rows if any(cells)]
        # What another separator makes of a file that its own cannot read is nonsense.
        if not failures or _headed(rows, people):
            read = True
            yield rows
    if failures and not read:
        raise failures[0]


def _headed(rows: Rows, people: _People) -> tuple[list[str], Rows] | None:
    for place, (_, cells) in enumerate(rows[:ROWS_ABOVE_HEADER]):
        # Headings come before anybody's id. Further down, a word such as "code" is a reason.
        if any(word.lower() in people.known for word in _WORD.findall(" ".join(cells))):
            break
        names = list(map(_folded, cells))
        if any(name in (*_PEOPLE, *_SESSIONS) for name in names):
            # Files that were pasted together repeat the headings.
            return names, [row for row in rows[place + 1 :] if row[1] != cells]
    return None


def _entry(path: Path, number: int, record: dict[str, str], from_prolific: bool) -> _ListedId:
    id, session = (next(filter(None, map(record.get, n)), "") for n in (_PEOPLE, _SESSIONS))
    if not (id or session):
        raise SetupError(f"{path}, row {number}: there is no id.")
    if not from_prolific:
        return _ListedId(id, session, _reason(record.get("reason", "")))
    if _folded(status := record.get("status", "")) not in STATUSES:
        known = ", ".join(map(str.upper, STATUSES))
        raise SetupError(f"{path}, row {number}: the status {status[:40]!a} is none of {known}.")
    return _ListedId(id, session, STATUSES[_folded(status)])


def _bare(cells: Iterable[str], people: _People) -> Iterator[_ListedId]:
    """A line of a list without headings: some ids, and then perhaps a reason."""
    line = ", ".join(filter(None, cells))
    first, *rest = _WORD.findall(line) or [""]
    more = [word for word in rest if word.lower() in people.known or _LIKE_AN_ID.fullmatch(word)]
    ids = {first, *more}
    reason = _WORD.sub(lambda word: "" if word[0] in ids else word[0], line)
    yield from (_ListedId(id, "", _reason(reason)) for id in (first, *more) if id)


def _reason(text: str) -> str:
    return " ".join(text.strip("#:-,;'\" \t").split())[:REASON_LENGTH] or LISTED
