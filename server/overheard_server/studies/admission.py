"""Which newcomers a study takes, and how it knows the link of somebody who withdrew.

No answer here may depend on a Prolific id alone, since those are not secret.
"""

from overheard_client.protocol.refusals import Refused
from overheard_server.store import study_tables
from overheard_server.studies import class_links
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.credentials import new_code, signature
from overheard_server.studies.erasure import erase_identity
from overheard_server.studies.record_store import RecordStore, StoredStudy
from overheard_server.studies.records import LINK, BarredLink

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
        raise Refused("not_allowed", "This study takes people from Prolific alone.")
    if not arrival.by_link and entry == "links":
        raise Refused("not_allowed", "This study needs the personal link that you were sent.")
    played = sum(p.world is not None for p in counted)
    if played >= study.places or sum(p.ending != "declined" for p in counted) >= MOST_ENTRIES:
        raise Refused("too_many", "Thank you for coming, but this study is full.")
    if arrival.by_link:
        return
    if arrival.fault:
        raise Refused("not_allowed", arrival.fault)
    if signing_workspace(stored) not in (None, arrival.workspace_id):
        raise Refused("not_allowed", "Prolific has not signed this link for this study.")


def signing_workspace(stored: StoredStudy) -> str | None:
    """The Prolific workspace that signed every link so far, and so must sign the next.

    Were one signed link enough, a token for any other study could shut an unsigned one.
    """
    identities = (i for i in stored.identities.values() if not i.outside_id.startswith(LINK))
    workspaces = {identity.workspace_id for identity in identities}
    workspaces.update(filter(None, (each.workspace_id for each in stored.barred.values())))
    return workspaces.pop() if len(workspaces) == 1 else None


def bar_link(
    record_store: RecordStore,
    operator_key: str,
    arrival: Arrival,
    code: str | None,
    completed: bool,
) -> None:
    """The hash is of the secret part of their link too, under a key from outside the study."""
    hashed = _hash(operator_key, arrival.key)
    _keep(record_store, BarredLink(hashed, code or new_code(), completed, arrival.workspace_id))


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
        _keep(record_store, BarredLink(_hash(operator_key, old)))
    for key in [each for each in stored.identities if each.startswith(_OLD_DECLINED)]:
        participant = stored.participants[stored.identities[key].participant]
        erase_identity(record_store, participant)
        participant.reached = {}
        record_store.save(participant)


def _hash(operator_key: str, text: str) -> str:
    return signature(operator_key.encode(), 40, "barred", text)


def _keep(record_store: RecordStore, record: BarredLink) -> None:
    record_store.stored.barred[record.hash] = record
    record_store.save(record)
