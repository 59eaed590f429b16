"""Coming by whatever news a goal asks for."""

from collections.abc import Callable, Sequence

from overheard_bots.behaviours.casework import HearWitnesses, facts_to_hear_of
from overheard_bots.behaviours.inquiry import AskAround, Inquire
from overheard_bots.behaviours.quests import stage_began
from overheard_bots.behaviours.talk import Approach
from overheard_bots.behaviours.tasks import Task
from overheard_bots.behaviours.travel import Find, GoTo, Roam
from overheard_bots.context import BotContext
from overheard_bots.machines import Act, Behaviour, Pause, StateResult
from overheard_client import Fact, Item, Pattern, Person, Room

# News moves on, so those who knew nothing are worth asking again after this long.
_ROUND_SECONDS, _STAGE_ROUND_SECONDS = 150, 75
_WATCH_SECONDS, _SEARCH_SECONDS = 12, 20
_SWEETENER = 2
# A question has to be short.
_MOST_EXCLUDED = 12
_NEWS = ["Steal", "Assault", "Arrest", "Interrogate", "Confiscate", "Gave", "Pay"]


def find_out(bot: BotContext, task: Task, until: Callable[[], object]) -> StateResult:
    me, pattern = bot.me, task.pattern
    agent, target = task.named("agent", Person), task.named("target", Person)
    is_told_by = pattern.get("predicates") == ["Tell"] and (target == me or task.fact)
    if is_told_by and agent and agent != me:
        return DrawOut(agent, _prompts(bot, task.fact), until)
    if disputed := [*filter(None, map(me.facts.get, facts_to_hear_of(task.goal)))]:
        likely = _witnesses(bot, task, disputed[-1])
        return HearWitnesses(disputed, until, likely, task.excluded("agent")).within(_ROUND_SECONDS)
    if about := me.facts.get(pattern.get("fact", "")):
        seconds = _STAGE_ROUND_SECONDS if task.branch else _ROUND_SECONDS
        return AskAround(pattern, until, _witnesses(bot, task, about)).within(seconds)
    if watched := next((it for it in (agent, target) if it and it != me), None):
        return Shadow(watched, _as_question(pattern), until)
    room = task.named("origin", Room) or task.named("room", Room)
    if room and room.open and task.branch:
        return GoTo(room, until) if room != me.room else Pause(_WATCH_SECONDS, until)
    subject = me.find(next(iter(pattern.get("involving", ())), ""))
    if isinstance(subject, Person) and not (task.branch and pattern.get("predicates")):
        if me.talking_to(subject):
            return Roam()
        return Approach(subject) if subject in me.room.people else Find(subject)
    trail = bot.kb.whereabouts.of_sort(subject) if isinstance(subject, Item) else None
    if trail and trail.room and trail.room.open and trail.room != me.room:
        return GoTo(trail.room)
    if task.branch:
        return AskAround(_as_question(pattern), until, _named_in(task.leads)).within(60)
    return AskAround(pattern, until) if subject else Roam()


def _as_question(pattern: Pattern) -> Pattern:
    question = pattern.copy()
    if excluded := question.get("none_of"):
        question["none_of"] = {term: ids[:_MOST_EXCLUDED] for term, ids in excluded.items()}
    return question


def _named_in(facts: Sequence[Fact]) -> list[Person]:
    return [it for fact in facts for it in (fact.agent, fact.target) if isinstance(it, Person)]


def _witnesses(bot: BotContext, task: Task, crime: Fact) -> list[Person]:
    """Those in the leads, the victim, whoever came to the scene just before, and the informer."""
    me = bot.me
    moves = me.facts.of("Move").where(room=crime.room) if crime.room else ()
    when = crime.when or 0
    near = [move.agent for move in moves if when - 20 <= (move.when or 0) <= when]
    informer = me.find(bot.settings.informer or "", Person)
    likely = [*_named_in(task.leads), crime.target, *near, informer]
    if task.branch and me.now - stage_began(task.quest) >= _STAGE_ROUND_SECONDS:
        # The witnesses have had their chance.
        likely.insert(0, informer)
    return [person for person in likely if isinstance(person, Person)]


def _prompts(bot: BotContext, event: Fact | None) -> list[Pattern]:
    """Questions that would be answered with this event or, given none, with anything."""
    if event is None:
        return [{"predicates": _NEWS}, {"predicates": ["Move"]}]
    terms = event.copy["terms"]
    # Whoever it happened to may not know who did it, so the question does not say.
    known = {t: it for t in ("time", "target") if isinstance(it := terms.get(t), str | int | float)}
    if "time" not in known:
        return [{"fact": event.id}]
    return [{"predicates": [event.predicate], "terms": known}]


class DrawOut(Behaviour):
    """Get somebody to say something themselves. What is bought in a trade is not told."""

    chart = {
        "ask": {"done": "consider", "failed": "leave_be"},
        "consider": {"priced": "sweeten", "more": "ask", "nothing": "leave_be"},
        "sweeten": {"done": "ask", "failed": "leave_be"},
        "leave_be": {"done": "failed"},
    }

    def __init__(
        self, person: Person, prompts: Sequence[Pattern], until: Callable[[], object]
    ) -> None:
        self.person, self.prompts, self.until = person, list(prompts), until
        self._has_paid = False

    def ask(self) -> StateResult:
        return Inquire(self.person, self.prompts[0], patience=120)

    def consider(self) -> StateResult:
        talk = self.me.conversation
        if self.until():
            return "done"
        if talk and self.person in talk.traders and not self._has_paid:
            return "priced"
        del self.prompts[0]
        return "more" if self.prompts else "nothing"

    def sweeten(self) -> StateResult:
        self._has_paid = True
        return Act(self.me.pay, self.person, _SWEETENER)

    def leave_be(self) -> StateResult:
        return Roam()


class Shadow(Behaviour):
    """Keep somebody in sight. While nothing happens, ask bystanders what they have seen."""

    chart = {
        "follow": {"done": "stand_back", "failed": "ask_bystander", "seen": "done"},
        "stand_back": {"done": "watch", "failed": "watch"},
        "watch": {"done": "ask_bystander"},
        "ask_bystander": {"done": "follow", "failed": "follow"},
    }

    def __init__(self, person: Person, question: Pattern, until: Callable[[], object]) -> None:
        self.person, self.question, self.until = person, question, until
        self._asked = [person]

    def follow(self) -> StateResult:
        if self.until():
            return "seen"
        return Find(self.person, _SEARCH_SECONDS)

    def stand_back(self) -> StateResult:
        return Act(self.me.leave) if self.me.conversation else "done"

    def watch(self) -> StateResult:
        return Pause(_WATCH_SECONDS, lambda: self.person not in self.me.room.people or self.until())

    def ask_bystander(self) -> StateResult:
        people = (it for it in self.me.room.people if not it.leader and it not in self._asked)
        bystander = next((it for it in people if not self.kb.opinions.is_enemy(it)), None)
        if bystander is None:
            return "done"
        self._asked.append(bystander)
        return Inquire(bystander, self.question, patience=10)
