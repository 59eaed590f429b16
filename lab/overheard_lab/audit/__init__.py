"""Checking, from the log alone, that every quest was made of what its giver knew."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from overheard_lab.audit import parts
from overheard_lab.audit.giver import allowed_values, leads_not_held, not_held, unknown_in
from overheard_lab.audit.parts import Check, Finding
from overheard_lab.audit.receiver import findings_not_held
from overheard_server.history.hearsay import Hearsay
from overheard_server.history.lies import LieTracker
from overheard_server.history.replay import Replay, replays
from overheard_server.store.log_rows import LoggedStep
from overheard_server.store.source import Source
from overheard_server.world import changes as c
from overheard_server.world.apply import StepEffects
from overheard_server.world.records import Offer
from overheard_server.world.stages import words_of
from overheard_server.world.state import World


@dataclass(frozen=True)
class Failure:
    """`stage` counts from 1 in the giver's plan, which has the stages that never opened too."""

    world: str
    quest: str
    step: int
    giver: str
    check: Check
    term: str
    value: object
    message: str
    stage: int | None = None


@dataclass
class Audit:
    """`erased` counts the quests whose words are gone, so that only the rest could be checked.

    `from_lies` counts those whose giver went by a lie, which is no fault of the quest's.
    `stages` counts all that were planned, and `names_found` what the receivers found in them.
    """

    worlds: int = 0
    quests: int = 0
    with_reason: int = 0
    from_hearsay: int = 0
    from_lies: int = 0
    erased: int = 0
    stages: int = 0
    names_found: int = 0
    failures: list[Failure] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.failures


def audit(folder: Source, world: str | None = None) -> Audit:
    result = Audit()
    with replays(folder, world) as worlds:
        for replay in worlds:
            result.worlds += 1
            _audit_world(replay, result)
    return result


def _audit_world(replay: Replay, result: Audit) -> None:
    tracker = LieTracker.following(replay)
    replay.followers.append(_Auditor(replay.world, result))
    for _ in replay:
        tracker.claims.clear()
    caused = (it for lie in tracker.lies for it in lie.consequences)
    result.from_lies += len({it.id for it in caused if it.kind == "quest"})


class _Auditor:
    """It follows a replay, and checks each thing just before the step that does it."""

    def __init__(self, world: World, result: Audit) -> None:
        self._world, self._result, self._hearsay = world, result, Hearsay(world)
        # By quest, how long its giver's journal was at the offer.
        self._journal_lengths: dict[str, int] = {}

    def before(self, logged: LoggedStep) -> None:
        for change in logged.changes:
            if isinstance(change, c.QuestOffered):
                self._count(change.offer)
                self._offered(change.quest, change.offer)
            elif isinstance(change, c.StageEnded):
                quest = self._world.quests[change.quest]
                self._result.names_found += len(change.found)
                findings = findings_not_held(self._world, logged, change)
                self._fail(quest.id, quest.offer, findings, quest.path[-1].stage)
            elif isinstance(change, c.WithdrawalExplained):
                self._withdrawn(change.quest, change.text)

    def after(self, logged: LoggedStep, effects: StepEffects) -> None:
        self._hearsay.follow(logged.changes, effects)

    def _count(self, offer: Offer) -> None:
        result, texts = self._result, self._world.personal.texts
        result.quests += 1
        result.stages += len(offer.stages)
        result.with_reason += offer.reason is not None
        result.from_hearsay += self._hearsay.is_only_heard(offer.giver, offer.reason or "")
        written = (offer.title, offer.text, *(stage.words for stage in offer.stages))
        result.erased += any(id not in texts for id in written)

    def _offered(self, quest: str, offer: Offer) -> None:
        world, allowed = self._world, allowed_values(self._world, offer)
        self._journal_lengths[quest] = len(world.knowledge.journal(offer.giver))
        self._fail(quest, offer, not_held(world, offer))
        self._fail(quest, offer, unknown_in(world, offer, parts.offer_part(world, offer), allowed))
        for position, stage in enumerate(offer.stages):
            findings = [
                *leads_not_held(world, offer.giver, stage.leads),
                *unknown_in(world, offer, parts.stage_part(world, offer, stage), allowed),
            ]
            self._fail(quest, offer, findings, position)

    def _withdrawn(self, quest: str, text: str) -> None:
        """It can cite nothing, so all that the giver has learnt since the offer counts as cited."""
        world, offer = self._world, self._world.quests[quest].offer
        since = world.knowledge.journal(offer.giver)[self._journal_lengths[quest] :]
        news = [world.knowledge.facts.numbered(number).id for number in since]
        part = parts.withdrawal_part(world, offer, text)
        self._fail(quest, offer, unknown_in(world, offer, part, allowed_values(world, offer, news)))

    def _fail(
        self, quest: str, offer: Offer, findings: Iterable[Finding], position: int | None = None
    ) -> None:
        world, stage = self._world, None if position is None else position + 1
        for check, term, value, message in findings:
            if position is not None:
                kind = words_of(world.personal, offer.stages[position]).kind
                message = f"Stage {stage} of its plan ({kind}). {message}"
            heading = world.id, quest, world.step + 1, offer.giver
            self._result.failures.append(Failure(*heading, check, term, value, message, stage))
