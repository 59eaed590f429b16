"""Takes each participant through the stages.

Nothing here waits, so two requests, or a request and a time-out, never interleave. A request that
comes again, from a second tab or after a lost reply, finds its stage over and changes nothing.

A lone server holds every record. In a cluster each `holds` some: see `shard.py`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from overheard_client.protocol.refusals import Refused
from overheard_scenarios.studies.model import Question, Study
from overheard_server.gateway.gateway import Gateway
from overheard_server.studies import admission, answers, credentials, erasure
from overheard_server.studies.arrivals import Arrival
from overheard_server.studies.groups import Casts, Groups
from overheard_server.studies.record_store import Records, RecordStore, StoredStudy
from overheard_server.studies.records import SURVEY, BarredLink, Ending, Participant, Stage
from overheard_server.studies.refusals import StudyRefusal

# Somebody whose page has been silent for longer is not put in a group.
PRESENT_SECONDS = 15.0


class HeldElsewhere(Exception):
    """Another server holds the records of the participant with this id, or one of these `keys`.

    `world` is the group's, as far as this server knows.
    """

    def __init__(
        self, *, id: str = "", keys: tuple[str, ...] = (), world: str | None = None
    ) -> None:
        self.id, self.keys, self.world = id, keys, world


class StudyRunner:
    def __init__(
        self, gateway: Gateway, stored: StoredStudy, casts: Casts, *, alone: bool = True
    ) -> None:
        self.gateway, self.stored = gateway, stored
        self.record_store = RecordStore(stored, gateway.outbox.common_batch)
        self.groups = Groups(gateway, self.record_store, casts, self._acted)
        self.on_founded: Callable[[str], None] = lambda world: None
        self.wall = gateway.services.wall
        # When each was last heard from, and last did something. A restart gives all a fresh start.
        self._opened = self.wall()
        self._seen: dict[str, float] = {}
        self._active: dict[str, float] = {}
        self.waiting: dict[str, Participant] = {}
        self._consents = admission.Consents(self.record_store, gateway.services)
        self.has_waiting_room = self.needs_scrubbing = False
        # People's answers must never be marked synthetic, so only a rehearsal itself opens this.
        self.admitting = not stored.synthetic
        if alone:
            self.take_waiting_room()
            for group in (group for group in stored.groups.values() if group.ended is None):
                members = (p for p in stored.participants.values() if p.world == group.world)
                self.groups.resume(group, members)

    @property
    def study(self) -> Study:
        return self.stored.plan.study

    @property
    def shown(self) -> Study:
        """For its texts alone, which are in the participants' language."""
        return self.stored.plan.shown

    # Whose records these are.

    def take_waiting_room(self) -> None:
        """`stored` is now the whole study."""
        participants = self.stored.participants.values()
        self.has_waiting_room, self._opened = True, self.wall()
        queue = (p for p in participants if p.stage == "waiting")
        self.waiting = {p.id: p for p in sorted(queue, key=lambda p: p.reached["waiting"])}
        admission.upgrade_hashes(self.record_store, self.gateway.operator_key)
        self.needs_scrubbing |= any(p.ending in ("withdrawn", "declined") for p in participants)

    def take_in(self, read: Records) -> list[Participant]:
        """A group from another server. The time that it spent on the way counts against nobody."""
        members = self.stored.take_in(read)
        for participant in members:
            self._acted(participant)
            # That server may have stopped before it scrubbed their key.
            self.needs_scrubbing |= participant.ending == "withdrawn" and self.holds(participant)
        return members

    def is_away(self, world: str) -> bool:
        """Whether the group, as far as is known here, is playing on another server."""
        return world not in self.gateway.running_worlds and self.stored.groups[world].ended is None

    def holds(self, participant: Participant) -> bool:
        if participant.world in self.gateway.running_worlds:
            return True
        return self.has_waiting_room and not (participant.world and self.is_away(participant.world))

    def held(self, id: str) -> Participant:
        participant = self.stored.participants.get(id)
        if participant is None and self.has_waiting_room:
            raise _unknown_secret()
        if participant is None or not self.holds(participant):
            raise HeldElsewhere(id=id, world=participant.world if participant else None)
        return participant

    def unseen_for(self, participant: Participant) -> float:
        return self.wall() - self._seen.get(participant.id, self._opened)

    def idle_for(self, participant: Participant) -> float:
        return self.wall() - self._active.get(participant.id, self._opened)

    # Getting in.

    def recognise(self, arrival: Arrival) -> Participant | BarredLink | None:
        """Their record, or what is left of it if they withdrew. None for a newcomer."""
        if not self.admitting:
            raise StudyRefusal("not_allowed", "study-was-rehearsal")
        if known := next(filter(None, map(self.stored.identities.get, arrival.keys)), None):
            participant = self.stored.participants[known.participant]
            if not self.holds(participant):
                raise HeldElsewhere(keys=arrival.keys, world=participant.world)
            return participant
        if not self.has_waiting_room:
            raise HeldElsewhere(keys=arrival.keys)
        barred = admission.barred(self.stored, self.gateway.operator_key, arrival)
        return barred or self._consents.declined(arrival)

    def enter(self, arrival: Arrival) -> None:
        """Refuses a newcomer who cannot take part. It stores nothing."""
        if self.recognise(arrival) is None:
            admission.check_newcomer(self.stored, arrival)

    def consent(self, arrival: Arrival, agreed: bool) -> Participant | BarredLink | None:
        """Somebody who declined may think again. It returns what `recognise` then would."""
        known = self.recognise(arrival)
        if isinstance(known, BarredLink) or (known and known.status not in ("consent", "declined")):
            return known
        if agreed:
            self._move_to(self._consents.agree(arrival, known), "instructions")
        else:
            self._consents.decline(arrival, known)
        return self.recognise(arrival)

    def arrival_of(self, participant: Participant) -> Arrival | None:
        """None once they have declined or withdrawn."""
        for it in self.stored.identities.values():
            if it.participant == participant.id:
                return Arrival(it.outside_id, it.study_id, it.session_id, it.workspace_id)
        return None

    def secret(self, participant: Participant) -> str:
        return credentials.signed(self.stored.key, "secret", participant.id)

    def signer(self, secret: str) -> str:
        if (id := credentials.signer(self.stored.key, "secret", secret)) is None:
            raise _unknown_secret()
        return id

    def find(self, text: str) -> Participant:
        return self.stored.find(text)

    def heard_from(self, participant: Participant) -> None:
        """In play it is the game's connection that counts."""
        if participant.stage != "play":
            self._seen[participant.id] = self.wall()

    # What a participant does.

    def ready(self, participant: Participant) -> None:
        if participant.stage == "instructions":
            self._move_to(participant, "waiting")
            self.waiting[participant.id] = participant
            with self._all_or_nothing():
                self._form_groups()

    def answer(
        self, participant: Participant, quest: str, id: str, value: object, at: float | None = None
    ) -> bool:
        """Each answer is kept as it is given, and can be changed until its page is finished.

        False if they have given another since the wall time `at`, as on a second device.
        """
        question = next((q for q in self.asked(participant, quest) if q.id == id), None)
        if question is None:
            raise StudyRefusal("unknown_question", "study-page-sent")
        checked, key, now = answers.checked(question, value), f"{quest}:{id}", self.wall()
        if at is not None and at < participant.answered.get(key, at):
            return False
        participant.answered[key] = now if at is None else min(at, now)
        self.record_store.answer(participant, quest, id, checked)
        self.record_store.save(participant)
        self._acted(participant)
        return True

    def finish_page(self, participant: Participant, quest: str, page: int = 0) -> None:
        """A quest's rating, or with SURVEY the section of this number."""
        asked = self.asked(participant, quest)
        on_page = participant.stage == "survey" and page == participant.page
        if not (on_page if quest == SURVEY else asked):
            return
        given = self.record_store.answers(participant, quest)
        visible = answers.shown(self.study.questions if quest == SURVEY else asked, given)
        for question in asked:
            if question in visible and question.required and question.id not in given:
                text = self.shown.question(question.id).text
                raise StudyRefusal("bad_request", "study-answer-needed", question=text)
            answers.check_limit(question, visible, given, self.shown)
        for question in asked:
            if question not in visible:
                self.record_store.answer(participant, quest, question.id, None)
        if quest == SURVEY:
            participant.page += 1
        else:
            (prompt := self.stored.prompts[participant.id][quest]).rated = True
            self.record_store.save(prompt)
        self._acted(participant)
        self._save(participant)

    def asked(self, participant: Participant, quest: str) -> list[Question]:
        if quest != SURVEY:
            due = participant.stage in ("play", "survey")
            prompt = self.stored.prompts[participant.id].get(quest)
            return self.study.rating if due and prompt and not prompt.rated else []
        if participant.stage == "survey" and participant.page < len(self.study.survey):
            return self.study.survey[participant.page].questions
        return []

    def finish(self, participant: Participant) -> None:
        if participant.stage == "debriefing":
            self._move_to(participant, "done")

    def withdraw(self, participant: Participant) -> None:
        """Their code moves to a record that is tied to nobody, so that they can still be paid."""
        if (arrival := self.arrival_of(participant)) is None:
            return
        with self._all_or_nothing():
            bar = admission.bar_for(self.gateway.operator_key, arrival, participant)
            self.record_store.bar(bar)
            if participant.stage == "play":
                self.groups.unseat(participant, replace=True)
            self._end(participant, "withdrawn", "done")
            erasure.erase(self.gateway, self.record_store, participant)
            self.record_store.save(participant)
            self.needs_scrubbing = True

    # What time does.

    def sweep(self) -> None:
        self._form_groups()
        for world, playing in list(self.groups.playing.items()):
            running, study = self.gateway.running_world(world), self.study
            for agent, participant in list(playing.items()):
                if agent in running.sessions or running.paused:
                    self._seen[participant.id] = self.wall()
                quests = self.record_store.completed(participant)
                enough = study.play_quests is not None and quests >= study.play_quests
                if self.unseen_for(participant) >= study.drop_out_minutes * 60:
                    self.groups.unseat(participant, replace=True)
                    self._end(participant, "dropped", "survey")
                elif enough or running.now() >= study.play_minutes * 60:
                    self.groups.unseat(participant, replace=False)
                    self._move_to(participant, "survey")

    def present(self) -> list[Participant]:
        """After a restart, only those whose pages have come back."""
        heard = (p for p in self.waiting.values() if p.id in self._seen)
        return [p for p in heard if self.unseen_for(p) <= PRESENT_SECONDS]

    def wait_left(self, participant: Participant) -> float:
        return participant.reached["waiting"] + self.study.wait_minutes * 60 - self.wall()

    def _form_groups(self) -> None:
        """Seats are given out before waits run out, so whoever can be seated is."""
        size = self.study.group_size
        while present := self.present()[:size]:
            overdue = self.wait_left(present[0]) <= 0
            if len(present) < ((self.study.least_group_size or size) if overdue else size):
                break
            group = self.groups.found(present)
            for participant in present:
                self._move_to(participant, "play")
            self.on_founded(group.world)
        # A wait that ran out while the server was down must not end before its page is back.
        if self.wall() - self._opened > PRESENT_SECONDS:
            for participant in [p for p in self.waiting.values() if self.wait_left(p) <= 0]:
                self._end(participant, "released", "done")

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """Half a group must not be stored. A restart takes up from before it was begun."""
        try:
            yield
        except Exception as error:
            self.gateway.outbox.fail(error)
            raise

    def _acted(self, participant: Participant) -> None:
        self._seen[participant.id] = self._active[participant.id] = self.wall()

    def _end(self, participant: Participant, ending: Ending, stage: Stage) -> None:
        participant.ending, participant.ended_at = ending, participant.ended_at or participant.stage
        self._move_to(participant, stage)

    def _move_to(self, participant: Participant, stage: Stage) -> None:
        self.waiting.pop(participant.id, None)
        participant.stage = stage
        participant.reached.setdefault(stage, self.wall())
        if stage in ("debriefing", "done") or participant.ending:
            participant.code = participant.code or credentials.new_code()
        self._acted(participant)
        self._save(participant)

    def _save(self, participant: Participant) -> None:
        """The survey is over once no page and no rating is left."""
        answered = participant.page >= len(self.study.survey)
        if (
            participant.stage == "survey"
            and answered
            and not self.record_store.unrated(participant)
        ):
            self._move_to(participant, "debriefing")
        else:
            self.record_store.save(participant)


def _unknown_secret() -> Refused:
    return StudyRefusal("bad_token", "study-use-link")
