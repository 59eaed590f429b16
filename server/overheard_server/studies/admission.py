"""Which newcomers a study takes, their consent, and how it knows the link of one who withdrew.

No answer here may depend on a Prolific id alone, since those are not secret.
"""

from overheard_client.words import catalogue_for
from overheard_server.runtime.services import Services
from overheard_server.store import study_tables
from overheard_server.studies import class_links
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.credentials import new_code, signature
from overheard_server.studies.record_store import RecordStore, StoredStudy
from overheard_server.studies.records import LINK, BarredLink, Participant
from overheard_server.studies.refusals import StudyRefusal

MOST_ENTRIES = 50_000
# Format 0003 stored hashes of an outside id alone, under the study's own key.
_OLD_HASH_LENGTH, _OLD_DECLINED = 32, "declined:"


def check_newcomer(stored: StoredStudy, arrival: Arrival) -> None:
    """Raises Refused."""
    study, counted = stored.plan.study, list(stored.participants.values())
    students = {i.participant for i in stored.identities.values() if i.outside_id.startswith(LINK)}
    entry = study.entry
    if entry is None and class_links.are_made(stored, one_seen=arrival.by_link or bool(students)):
        # Ids that got in before it was known to be a class's may all be made up.
        entry, counted = "links", [p for p in counted if p.id in students]
    if arrival.by_link and entry == "prolific":
        raise StudyRefusal("not_allowed", "study-only-prolific")
    if not arrival.by_link and entry == "links":
        raise StudyRefusal("not_allowed", "study-only-links")
    played = sum(p.world is not None for p in counted)
    if played >= study.places or sum(p.ending != "declined" for p in counted) >= MOST_ENTRIES:
        raise StudyRefusal("too_many", "study-no-places")
    if arrival.by_link:
        return
    if arrival.fault:
        raise StudyRefusal("not_allowed", catalogue_for().first_of(arrival.fault, "study-use-link"))
    if signing_workspace(stored) not in (None, arrival.workspace_id):
        raise StudyRefusal("not_allowed", "study-link-unsigned")


class Consents:
    """What the consent page's answers store. A decline is a row with no identity and no times."""

    def __init__(self, record_store: RecordStore, services: Services) -> None:
        self._record_store, self._services = record_store, services
        self._stored = record_store.stored
        # By a hash of their link, and never stored. It keeps anybody from being counted twice.
        self._declined: dict[str, Participant] = {}

    def declined(self, arrival: Arrival) -> Participant | None:
        return self._declined.get(self._hash(arrival))

    def agree(self, arrival: Arrival, known: Participant | None) -> Participant:
        """The caller takes them to the next stage, which stores their row."""
        if known and known.ending is None:
            return known
        check_newcomer(self._stored, arrival)
        self._declined.pop(self._hash(arrival), None)
        participant = Participant(known.id, known.number) if known else self._new()
        opened = self._services.wall() if arrival.opened is None else arrival.opened
        participant.reached["consent"] = opened
        self._stored.participants[participant.id] = participant
        identity = self._stored.identities[arrival.key] = arrival.identity(participant.id)
        self._record_store.save(identity)
        return participant

    def decline(self, arrival: Arrival, known: Participant | None) -> None:
        if known is None:
            check_newcomer(self._stored, arrival)
            if len(self._stored.participants) >= MOST_ENTRIES:
                return
        participant = known or self._new()
        participant.stage, participant.ending, participant.ended_at = "done", "declined", "consent"
        # Format 0003 stored somebody as soon as they opened their link.
        participant.reached = {}
        self._record_store.erase_identity(participant)
        self._stored.participants[participant.id] = participant
        self._declined[self._hash(arrival)] = participant
        self._record_store.save(participant)

    def _new(self) -> Participant:
        stored, number = self._stored, len(self._stored.participants)
        # Only a rehearsal's ids follow from the number, which a restored backup gives out again.
        source = number if stored.synthetic else self._services.new_token()
        return Participant("p" + signature(stored.key, 9, "id", source), number)

    def _hash(self, arrival: Arrival) -> str:
        return signature(self._stored.key, 32, "declined", arrival.key)


def signing_workspace(stored: StoredStudy) -> str | None:
    """The Prolific workspace that signed every link so far, and so must sign the next.

    Were one signed link enough, a token for any other study could shut an unsigned one.
    """
    identities = (i for i in stored.identities.values() if not i.outside_id.startswith(LINK))
    workspaces = {identity.workspace_id for identity in identities}
    workspaces.update(filter(None, (each.workspace_id for each in stored.barred.values())))
    return workspaces.pop() if len(workspaces) == 1 else None


def bar_for(operator_key: str, arrival: Arrival, participant: Participant) -> BarredLink:
    """The hash is of the secret part of their link too, under a key from outside the study."""
    code, completed = participant.code or new_code(), participant.status == "completed"
    return BarredLink(_hash(operator_key, arrival.key), code, completed, arrival.workspace_id)


def barred(stored: StoredStudy, operator_key: str, arrival: Arrival) -> BarredLink | None:
    old = signature(stored.key, _OLD_HASH_LENGTH, "barred", arrival.outside_id)
    hashes = (_hash(operator_key, text) for text in (*arrival.keys, old))
    return next((stored.barred[each] for each in hashes if each in stored.barred), None)


def upgrade_hashes(record_store: RecordStore, operator_key: str) -> None:
    """Whoever had an older database could test an id against the hashes in it."""
    stored = record_store.stored
    for old in [each for each in stored.barred if len(each) == _OLD_HASH_LENGTH]:
        del stored.barred[old]
        record_store.batch().delete(study_tables.barred, old)
        record_store.bar(BarredLink(_hash(operator_key, old)))
    for key in [each for each in stored.identities if each.startswith(_OLD_DECLINED)]:
        participant = stored.participants[stored.identities[key].participant]
        record_store.erase_identity(participant)
        participant.reached = {}
        record_store.save(participant)


def _hash(operator_key: str, text: str) -> str:
    return signature(operator_key.encode(), 40, "barred", text)
