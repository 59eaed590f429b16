"""What an answer to the consent page stores. A decline is a row with no identity and no times."""

from overheard_server.runtime.services import Services
from overheard_server.studies import admission
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.credentials import signature
from overheard_server.studies.erasure import erase_identity
from overheard_server.studies.record_store import RecordStore
from overheard_server.studies.records import Participant


class Consents:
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
        admission.check_newcomer(self._stored, arrival)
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
            admission.check_newcomer(self._stored, arrival)
            if len(self._stored.participants) >= admission.MOST_ENTRIES:
                return
        participant = known or self._new()
        participant.stage, participant.ending, participant.ended_at = "done", "declined", "consent"
        # Format 0003 stored somebody as soon as they opened their link.
        participant.reached = {}
        erase_identity(self._record_store, participant)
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
