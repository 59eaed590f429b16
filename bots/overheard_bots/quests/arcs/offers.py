"""A planned story as it is offered: on whose word, what is wanted and why, and for what pay."""

from collections import Counter
from collections.abc import Mapping

from overheard_bots.quests.arcs.grounds import Grounding
from overheard_bots.quests.arcs.kind_format import Kind
from overheard_bots.quests.arcs.names import Brief, look_up
from overheard_bots.quests.arcs.plan import Plan
from overheard_bots.quests.arcs.sequels import Choice
from overheard_bots.quests.arcs.staging import Staging
from overheard_bots.quests.arcs.telling import Teller
from overheard_bots.quests.giver import QuestGiver
from overheard_bots.quests.wording import Proposal, news_key
from overheard_client import Fact, Item
from overheard_client.protocol import limits
from overheard_client.protocol.stages import Payment

_GOLD_PER_STAGE = 3
# A plan with more stages than this is allowed at least so many seconds.
_LONG, _LONG_SECONDS = 6, 1200
_SMALL_SECONDS, _SECONDS_PER_STAGE = 240, 60
# After so many, a first story pays only this share of its gold.
_MANY_ONE_OFFS, _ONE_OFF_SHARE = 5, 0.3


def write_offer(
    brief: Brief,
    teller: Teller,
    kinds: Mapping[str, Kind],
    name: str,
    grounding: Grounding,
    plan: Plan,
    follows: Choice | None,
) -> Proposal | None:
    kind, versions = kinds[name], teller.lines.versions
    reason = grounding.facts[0] if kind.grounds else None
    gold, rank = _pay(brief, name, kind, grounding, plan)

    def payment(share: float) -> Payment:
        return {"gold": round(gold * share), "rank": round(rank * share)}

    voiced = (it for voice in brief.giver.voice.names for it in versions(name, "voices", voice))
    wish = (*versions(name, "offer"), *voiced)
    title = teller.line(versions(name, "title"), grounding.names)
    parts = [
        _news(brief, teller, reason) if reason else "",
        _recall(brief, teller, follows, reason),
        teller.line(wish, grounding.names, spoken=True),
    ]
    staging = Staging(brief, teller, plan.stages, payment)
    if not title or staging.leads(grounding.facts) is None or not (stages := staging.stages()):
        return None
    text = " ".join(filter(None, parts))
    if not parts[-1] or len(text) > limits.QUEST_TEXT_LENGTH or len(title) > limits.SPEECH_LENGTH:
        return None
    teller.finish()
    return Proposal(
        kind=name,
        title=title,
        text=text,
        stages=stages,
        gold=gold,
        rank=rank,
        reason=reason,
        leads=[fact for fact in staging.cited.values() if fact != reason],
        supplies=plan.supplies,
        seconds=_time_allowed(brief, len(stages)),
    )


def _time_allowed(brief: Brief, stages: int) -> float | None:
    """No twist can end a quest from one of the townsfolk, so its deadline has to."""
    if not brief.giver.me.leader:
        return _SMALL_SECONDS + _SECONDS_PER_STAGE * (stages - 1)
    is_too_short = brief.giver.me.about.get("quest_seconds", 0) < _LONG_SECONDS
    return _LONG_SECONDS if stages > _LONG and is_too_short else None


def _pay(brief: Brief, name: str, kind: Kind, grounding: Grounding, plan: Plan) -> tuple[int, int]:
    giver, receiver = brief.giver, brief.receiver
    reward = getattr(giver.settings, "rewards", {}).get(name, kind.reward)
    prize = max((it.value for it in grounding.names.values() if isinstance(it, Item)), default=0)
    gold = reward.gold + reward.share * prize
    # Characters are free, and can make up a whole story as quickly as a short one.
    if giver.payroll.is_proven(receiver) or not giver.me.leader:
        gold += _GOLD_PER_STAGE * (len(plan.stages) - 1)
    elif _one_offs(giver) >= _MANY_ONE_OFFS:
        gold *= _ONE_OFF_SHARE
    gold *= giver.generosity(receiver)
    return giver.pay(receiver, {"proof": "deed"}, gold, reward.rank)


def _one_offs(giver: QuestGiver) -> int:
    """How many have lately been paid for one quest, and no other."""
    paid = Counter(quest.receiver for quest in giver.given() if quest.end_reason == "proved")
    return sum(count == 1 for count in paid.values())


def _news(brief: Brief, teller: Teller, reason: Fact) -> str:
    source = look_up(brief, {"news": reason}, "news.source")
    key = news_key(reason, source, brief.receiver)
    return teller.shared(f"arc_{key}", {"news": reason, "source": source}, spoken=True)


def _has_just_cheated(brief: Brief) -> bool:
    giver = brief.giver
    last = next((quest for quest in giver.given() if quest.receiver == brief.receiver), None)
    return bool(last and last.proof in giver.false_proofs(brief.receiver))


def _recall(brief: Brief, teller: Teller, follows: Choice | None, reason: Fact | None) -> str:
    """Its slots are the terms of the deed that took the branch."""
    if follows is None or reason is None:
        return teller.shared("arc_cheated", {}) if _has_just_cheated(brief) else ""
    names = {term: reason[term] for term in ("agent", "target", "item", "room")}
    own = teller.lines.versions(follows.kind or "", "branches", follows.branch, "recall")
    return teller.line(own, names, spoken=True) or teller.shared("arc_recall", names, spoken=True)
