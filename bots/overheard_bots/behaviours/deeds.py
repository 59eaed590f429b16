"""Doing whatever deed a goal asks for."""

from collections.abc import Awaitable, Callable
from typing import Any

from overheard_bots.behaviours.attacks import Arrest, Assault, Confiscate, Steal
from overheard_bots.behaviours.casework import ArrestLiar, QuestionSuspect
from overheard_bots.behaviours.games import Play, earn, known_stations
from overheard_bots.behaviours.goods import Fetch, Give
from overheard_bots.behaviours.inquiry import AskAround, Inquire
from overheard_bots.behaviours.own_actions import TryOwnActions
from overheard_bots.behaviours.talk import Approach, Tell, Visit, news
from overheard_bots.behaviours.tasks import Task
from overheard_bots.behaviours.trading import Sell
from overheard_bots.behaviours.travel import Find, GoTo, Roam
from overheard_bots.context import BotContext
from overheard_bots.knowledge.suspicions import is_false_witness
from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_bots.minigame_moves import can_play
from overheard_client import Account, Fact, Item, Pattern, Person, Room
from overheard_client.protocol.predicates import LIE_PREDICATES, PREDICATES

IMPOSSIBLE = "impossible"
_ASIDE_SECONDS = 15
_CRIMES = ["Steal", "Assault", "TrySteal", "TryAssault"]
_BUILT_IN = {spec["name"] for spec in (*PREDICATES, *LIE_PREDICATES)}
_POWERS = {
    "Arrest": ("arrest",),
    "Assault": ("assault",),
    "Confiscate": ("confiscate",),
    "Dispose": ("fence", "incinerate"),
    "Interrogate": ("interrogate",),
    "Steal": ("steal",),
}


def next_step(bot: BotContext, task: Task) -> StateResult:
    """The deed itself or what must come before it, or else "impossible". It changes nothing."""
    deed = task.deed
    if deed is None or (deed in _POWERS and not {*_POWERS[deed]} & {*bot.me.powers}):
        return IMPOSSIBLE
    if deed in _ALONE:
        return _ALONE[deed](bot, task)
    if deed in _TO_SOMEBODY:
        if target := task.named("target", Person) or _anybody(bot, task):
            return _TO_SOMEBODY[deed](bot, task, target)
        return IMPOSSIBLE if task.value("target") else Roam()
    return IMPOSSIBLE if deed in _BUILT_IN else TryOwnActions(task)


def _anybody(bot: BotContext, task: Task) -> Person | None:
    """Where the goal leaves it open: a foe for a deed that needs a power, and else a friend."""
    barred = task.excluded("target")
    people = [it for it in bot.me.room.people if it not in barred and not it.leader]
    pick = min if task.deed in _POWERS else max
    return pick(people, key=bot.kb.opinions.of) if people else None


def _holding(bot: BotContext, task: Task, use: Callable[[Item], StateResult]) -> StateResult:
    """`use` the goal's item, once the bot has one."""
    if held := next(filter(task.allows, bot.me.inventory), None):
        return use(held)
    if (item := task.named("item", Item)) is None:
        return _pick_up(bot, task)
    # What a thug has taken from the bot is not coming back.
    return IMPOSSIBLE if item in task.quest.supplies else Fetch(item)


def _in_place(
    bot: BotContext, task: Task, call: Callable[..., Awaitable[object]], *arguments: Any
) -> StateResult:
    room = task.named("room", Room) or bot.me.room
    if room != bot.me.room:
        return GoTo(room) if room.open else IMPOSSIBLE
    return Act(call, *arguments, timeout=20)


def _move(bot: BotContext, task: Task) -> StateResult:
    me, origin, room = bot.me, task.named("origin", Room), task.named("room", Room)
    if any(it and not it.open for it in (origin, room)):
        return IMPOSSIBLE
    if origin and origin != me.room:
        return GoTo(origin)
    return GoTo(room) if room and room != me.room else Roam()


def _pick_up(bot: BotContext, task: Task) -> StateResult:
    me, room = bot.me, task.named("room", Room) if task.deed == "Pickup" else None

    def in_sight() -> Item | None:
        return min(filter(task.allows, me.room.items), key=lambda it: it.value, default=None)

    if room and room != me.room:
        return GoTo(room) if room.open else IMPOSSIBLE
    if lying := in_sight():
        return Act(me.pickup, lying, timeout=20)
    if task.named("item", Item) is None:
        return Roam(in_sight)
    # One that it came by in some other way has to touch the floor first.
    return _holding(bot, task, lambda held: Act(me.drop, held))


def _drop(bot: BotContext, task: Task) -> StateResult:
    return _holding(bot, task, lambda held: _in_place(bot, task, bot.me.drop, held))


def _dispose(bot: BotContext, task: Task) -> StateResult:
    return _holding(bot, task, lambda held: _in_place(bot, task, bot.me.dispose, held))


def _show(bot: BotContext, task: Task) -> StateResult:
    def show(held: Item) -> StateResult:
        if (room := task.named("room", Room)) and room != bot.me.room:
            return GoTo(room)
        viewer = _anybody(bot, task) or next(iter(bot.me.room.people), None)
        return Visit(viewer, bot.me.show, held).within(20) if viewer else Roam()

    return _holding(bot, task, show)


def _play(bot: BotContext, task: Task) -> StateResult:
    if (name := task.value("station")) is None:
        return earn(bot) or IMPOSSIBLE
    for station, _ in known_stations(bot.me).values():
        if station.name == name and not can_play(station.game):
            return IMPOSSIBLE
        if station.name == name and station.stake > bot.me.gold:
            return earn(bot) or IMPOSSIBLE
    return Play(name, task.value("level"), to_win=True)


class _Fence(Behaviour):
    """Sell an item. If no bargain is struck, hand it over and hope."""

    chart = {"sell": {"failed": "give"}, "give": {}}

    def __init__(self, person: Person, item: Item) -> None:
        self.person, self.item = person, item

    def sell(self) -> StateResult:
        return Sell(self.person, [self.item])

    def give(self) -> StateResult:
        return Give(self.person, self.item)


def _give(bot: BotContext, task: Task, target: Person) -> StateResult:
    """Nobody walks away from their pay in order to make a present."""
    return _holding(bot, task, lambda held: (_Fence if task.walks_away else Give)(target, held))


def _pay(bot: BotContext, task: Task, target: Person) -> StateResult:
    if bot.me.gold < task.gold_needed:
        return earn(bot) or IMPOSSIBLE
    return Visit(target, bot.me.pay, target, task.gold_needed)


def _topic(bot: BotContext, task: Task, target: Person) -> Fact | None:
    """The fact that the goal names, or else the latest that does the person some credit."""
    if task.value("fact"):
        return task.fact
    theirs = (*task.leads, *task.case, *reversed(bot.me.facts.of("Move").where(agent=target)))
    harmless = (it for it in theirs if it.agent == target and not it.is_crime)
    return next(harmless, None) or bot.me.facts.of("Move").newest()


class _TakeAside(Behaviour):
    """Tell somebody a fact, if possible when they are talking to nobody else."""

    chart = {"find": {"done": "bide"}, "bide": {"done": "tell"}, "tell": {}}

    def __init__(self, person: Person, fact: Fact) -> None:
        self.person, self.fact = person, fact

    def find(self) -> StateResult:
        return Find(self.person)

    def bide(self) -> StateResult:
        return Pause(_ASIDE_SECONDS, lambda: not any(self.person in it for it in self.me.groups))

    def tell(self) -> StateResult:
        return Tell(self.person, [self.fact], in_full=True)


def _tell(bot: BotContext, task: Task, target: Person) -> StateResult:
    fresh = None if task.value("fact") else next(iter(news(bot, target)), None)
    fact = fresh or _topic(bot, task, target)
    if fact and task.walks_away:
        return _TakeAside(target, fact)
    return Tell(target, [fact], in_full=task.branch is not None) if fact else IMPOSSIBLE


def _thank(bot: BotContext, task: Task, target: Person) -> StateResult:
    fact = _topic(bot, task, target)
    return Visit(target, bot.me.thank, target, fact) if fact else Roam()


def _ask(bot: BotContext, task: Task, target: Person) -> StateResult:
    return Inquire(target, {"involving": [target.id]})


class _Confront(Behaviour):
    """Find somebody, and act before the room, with no conversation."""

    chart = {"find": {"done": "confront"}, "confront": {}}

    def __init__(self, person: Person, deed: Act) -> None:
        self.person, self.deed = person, deed

    def find(self) -> StateResult:
        return Find(self.person)

    def confront(self) -> StateResult:
        return self.deed


def _accuse(bot: BotContext, task: Task, target: Person) -> StateResult:
    known = [task.fact] if task.value("fact") else [*task.case, *bot.me.facts.disputed()]
    told = (it for it in known if it and any(said.source == target for said in it.accounts))
    fact = next(told, task.fact)
    return _Confront(target, Act(bot.me.accuse, target, fact)) if fact else IMPOSSIBLE


def _assault(bot: BotContext, task: Task, victim: Person) -> StateResult:
    """The victim is told the reason in full, which gives nothing away if they did it."""
    reason = task.quest.reason
    if task.branch and task.fact:
        return Assault(victim, task.fact)
    if reason and bot.kb.stories.is_belied_by(reason):
        return Assault(victim)
    secret = reason and reason.agent != victim and bot.manners.withheld(reason, victim)
    return Assault(victim, None if secret else reason)


def _interrogate(bot: BotContext, task: Task, suspect: Person) -> StateResult:
    return QuestionSuspect(suspect, task.quest.reason)


def _unpunished(bot: BotContext, suspect: Person) -> Fact | None:
    return next((crime for who, crime in bot.kb.own_cases() if who == suspect), None)


def evidence_against(bot: BotContext, task: Task, suspect: Person) -> Fact | None:
    """A crime that it could arrest them on: its own copy, or an account that it could believe."""
    cited = task.fact if task.branch else None
    if not cited and (crime := _unpunished(bot, suspect)):
        return crime
    crimes = [cited] if cited else task.case if task.branch else []
    versions = (it for crime in crimes for it in (crime, *crime.accounts))
    own = (it for it in versions if bot.kb.law.is_business_of(bot.me, it))
    return next((it for it in own if suspect in it.culprits), None)


async def _arrest_on_account(bot: BotContext, suspect: Person, account: Account) -> bool:
    await bot.me.believe(account)
    return await bot.me.arrest(suspect, account.of)


def _arrest(bot: BotContext, task: Task, suspect: Person) -> StateResult:
    words = task.fact or task.quest.reason if task.branch else task.quest.reason
    if words and words.predicate in ("Tell", "Accuse"):
        if is_false_witness(words):
            return ArrestLiar(suspect, words)
        if not task.branch:
            return IMPOSSIBLE
    evidence = evidence_against(bot, task, suspect)
    if isinstance(evidence, Account):
        return _Confront(suspect, Act(_arrest_on_account, bot, suspect, evidence, timeout=20))
    if evidence:
        return Arrest(suspect, evidence)
    since = bot.kb.cases.last["Arrest"].get(suspect, 0)
    # Most handling of goods is lawful, so a question about that would draw idle answers.
    laws = [law for law in bot.me.laws.over(bot.me.id, suspect.id) if not law["items"]]
    deeds = {deed for law in laws for deed in law["deeds"] if deed in bot.me.laws.by_deed}
    crimes = [*(it for it in _CRIMES if it in deeds), *sorted(deeds - {*_CRIMES})]
    question: Pattern = {"predicates": crimes, "terms": {"agent": suspect.id}, "since": since}
    return AskAround(question, lambda: evidence_against(bot, task, suspect))


_ALONE: dict[str, Callable[[BotContext, Task], StateResult]] = {
    "Dispose": _dispose,
    "Drop": _drop,
    "Move": _move,
    "Pickup": _pick_up,
    "Played": _play,
    "ShowPossession": _show,
}
_TO_SOMEBODY: dict[str, Callable[[BotContext, Task, Person], StateResult]] = {
    "Accuse": _accuse,
    "Arrest": _arrest,
    "Ask": _ask,
    "Assault": _assault,
    "Confiscate": lambda _, task, target: Confiscate(target, task.named("item", Item)),
    "Converse": lambda bot, _, target: (
        Act(bot.me.leave) if bot.me.talking_to(target) else Approach(target)
    ),
    "Gave": _give,
    "Interrogate": _interrogate,
    "Pay": _pay,
    "Steal": lambda _, task, target: Steal(target, task.named("item", Item)),
    "Tell": _tell,
    "Thank": _thank,
}
