"""A quest in its leader's words: why, who brought the news, what to do, a lead, and the pay."""

from collections.abc import Sequence
from dataclasses import dataclass

from overheard_bots.quests.candidates import Candidate
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.quest_kind import QuestKind
from overheard_bots.retelling import ago, retell
from overheard_client import Fact, Goal, Item, Person, Quest
from overheard_client.protocol.stages import Stage
from overheard_client.words import Catalogue

_TRUSTED = 0.75
_NOTICED_CUT = 0.8


@dataclass(frozen=True)
class Proposal:
    """A quest to offer. Write people and things into its words with their `mention`."""

    kind: str
    title: str
    text: str
    goal: Goal | None = None
    gold: int = 0
    rank: int = 0
    reason: Fact | None = None
    leads: Sequence[Fact] = ()
    supplies: Sequence[Item] = ()
    # In place of a goal.
    stages: Sequence[Stage] | None = None
    # The time allowed, if not the scenario's.
    seconds: float | None = None


def draw_up(
    leader: QuestGiver,
    kind: QuestKind,
    candidate: Candidate,
    receiver: Person,
    follows: Quest | None = None,
) -> Proposal:
    """`follows` is the quest whose outcome is this one's reason."""
    line, standing = leader.voice.line, leader.standing(receiver)
    reason, person, item = candidate.reason, candidate.person, candidate.item
    slots = {"person": person, "item": item, "subject": person or item, **candidate.details}
    goal, reward = kind.goal(leader, candidate), leader.settings.rewards.get(kind.name, kind.reward)
    gold = reward.gold + (reward.share * item.value if item else 0)
    gold, rank = leader.pay(receiver, goal, gold * leader.generosity(receiver), reward.rank)
    lead, leads = kind.lead(leader, candidate)
    parts = [
        _opening(leader, receiver, standing, follows),
        _news(leader, reason, receiver) if reason else "",
        line(f"{'order' if reason else 'whim'}_{kind.name}{candidate.variant}", **slots),
        lead,
        kind.advice(leader) if kind.advice else "",
        line("pay_cut") if leader.payroll.share(receiver) < _NOTICED_CUT else "",
        line("pay", pay=_pay_in_words(leader.me.catalogue, gold, rank)) if gold or rank else "",
    ]
    return Proposal(
        kind=kind.name,
        title=line(f"title_{kind.name}", **slots),
        text=" ".join(filter(None, parts)),
        goal=goal,
        gold=gold,
        rank=rank,
        reason=reason,
        leads=[fact for fact in dict.fromkeys(leads) if fact and fact != reason],
        supplies=[item] if item and candidate.supplied else [],
    )


def _pay_in_words(catalogue: Catalogue, gold: int, rank: int) -> str:
    parts = [catalogue.text("money", amount=gold)] if gold else []
    return catalogue.listed(parts + ([catalogue.text("speech-points", count=rank)] if rank else []))


def _opening(leader: QuestGiver, receiver: Person, standing: float, follows: Quest | None) -> str:
    if standing < 0 and leader.false_proofs(receiver):
        return leader.voice.line("open_cheated", you=receiver)
    if follows:
        key = "open_own_chain" if follows.receiver == receiver else "open_chain"
        return leader.voice.line(key, you=receiver, other=follows.receiver)
    key = "trusted" if standing >= _TRUSTED else "doubted" if standing < -0.25 else "neutral"
    return leader.voice.line(f"open_{key}", you=receiver)


def _news(leader: QuestGiver, reason: Fact, receiver: Person) -> str:
    reason, source = leader.manners.as_told(reason, receiver), leader.teller_of(reason)
    deed = retell(reason, leader.me, receiver)
    if reason.when is not None:
        when = ago(leader.me.catalogue, leader.me.now - reason.when)
        deed = leader.me.catalogue.text("speech-dated", deed=deed, when=when)
    return leader.voice.line(news_key(reason, source, receiver), source=source, deed=deed)


def news_key(reason: Fact, source: Person | None, receiver: Person) -> str:
    """The line that says on whose word a giver has its reason."""
    if source is None:
        return "news_seen" if reason.predicate != "LocatedIn" else "news_sighted"
    if source == receiver:
        return "news_yours"
    if reason.accounts and all(it.quoted for it in reason.accounts if it.source == source):
        return "news_told"
    return {reason.agent: "news_doer", reason.target: "news_sufferer"}.get(source, "news_told")
