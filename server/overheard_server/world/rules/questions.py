"""Telling, asking, passing and thanking."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from overheard_client.protocol import limits
from overheard_client.protocol.actions import Ask, PassQuestion, Tell, Thank
from overheard_client.protocol.law import NO_FACTION
from overheard_client.protocol.matcher import answers
from overheard_client.protocol.messages import FactCopy
from overheard_client.protocol.patterns import Pattern, stated
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import name_in
from overheard_client.words import Message
from overheard_server.world import changes as c
from overheard_server.world import size_limits
from overheard_server.world.records import Question
from overheard_server.world.rulebook import rule
from overheard_server.world.rules import telling
from overheard_server.world.rules.claimed_values import need_known_word
from overheard_server.world.turn import Turn


def check_pattern(
    turn: Turn, pattern: Pattern, cited: Collection[str], found: Mapping[str, str] | None = None
) -> None:
    """A pattern that others will read names only what its author has met, and facts it tells.

    In a stage it may also use the names `found`, which are given with their kinds.
    """

    def kind_found(value: object) -> str | None:
        return found.get(name_in(value) or "") if found else None

    predicates = turn.world.predicates
    for name in pattern.get("predicates", ()):
        if name not in predicates:
            raise Refused("bad_request", Message("refusal-no-predicate", name=name))
    chosen = [predicates[name] for name in pattern.get("predicates") or predicates]
    kinds = {term: kind for predicate in chosen for term, kind in predicate.kinds.items()}
    parts = [pattern.get(part, ()) for part in ("wanted", "terms", "one_of", "none_of", "at_least")]
    for term in (term for part in parts for term in part):  # type: ignore[attr-defined]
        if kinds.get(term, "said") == "said":
            raise Refused("bad_request", Message("refusal-no-term", term=term))
    for term, factions in pattern.get("faction", {}).items():
        if kinds.get(term) != "agent" or not {*factions} <= {
            *turn.world.scenario.factions,
            NO_FACTION,
        }:
            raise Refused("bad_request", Message("refusal-pattern-value", term=term))
    for id in pattern.get("involving", ()):
        if kind_found(id) in (None, "fact"):
            turn.heard_of(id)
    facts = [pattern["fact"]] if "fact" in pattern else []
    for term, value in stated(pattern):
        kind = kinds[term]
        if kind_found(value) == kind:
            continue
        if kind in ("agent", "item", "room"):
            turn.heard_of(value, kind)
        elif kind == "fact":
            facts.append(str(value))
        elif kind in ("quest", "question") or isinstance(value, str) != (kind == "word"):
            raise Refused("bad_request", Message("refusal-pattern-value", term=term))
        elif kind == "word":
            need_known_word(turn, chosen, term, str(value))
    if any(fact not in cited and kind_found(fact) != "fact" for fact in facts):
        raise Refused("bad_request", Message("refusal-pattern-fact"))


def open_question(turn: Turn, id: str) -> Question:
    """A question that somebody else put to this agent."""
    for question in turn.conversation().questions:
        if question.id == id and turn.me.id in question.heard_by:
            return question
    raise Refused("unknown_question", Message("refusal-unknown-question"))


def check_answer(turn: Turn, question: Question, told: FactCopy) -> None:
    if not answers(question.pattern, told, turn.world):
        raise Refused("no_match", Message("refusal-no-answer"))


def _revise(turn: Turn, revised: Question) -> None:
    talk = turn.conversation_of(turn.me.id)
    assert talk, "only a conversation has questions"
    questions = tuple(revised if q.id == revised.id else q for q in talk.questions)
    turn.add(c.ConversationSet(replace(talk, questions=questions)))


def _with(agents: tuple[str, ...], agent: str) -> tuple[str, ...]:
    return agents if agent in agents else (*agents, agent)


def note_sale(turn: Turn, seller: str, id: str) -> None:
    """The seller has answered, if the question has not made way for newer ones since the offer."""
    talk = turn.conversation_of(seller)
    for question in talk.questions if talk else ():
        if question.id == id:
            _revise(turn, replace(question, sold=_with(question.sold, seller)))


@rule(Tell)
def tell(turn: Turn, action: Tell) -> None:
    listeners = turn.listeners()
    told, versions = telling.as_told(turn, action.fact, action)
    if action.question is not None:
        question = open_question(turn, action.question)
        check_answer(turn, question, told)
        _revise(turn, replace(question, answered=_with(question.answered, turn.me.id)))
    telling.tell(turn, turn.me.id, listeners, versions)


def _cited_fact(turn: Turn, pattern: Pattern) -> str | None:
    """Where there are lies, one can ask for tellings of a fact: "Who told you that?"."""
    cited = pattern.get("terms", {}).get("fact")
    return cited if turn.rules.lies and isinstance(cited, str) else None


@rule(Ask)
def ask(turn: Turn, action: Ask) -> None:
    me, talk, listeners, pattern = turn.me, turn.conversation(), turn.listeners(), action.pattern
    size_limits.need_small(pattern, limits.QUESTION_BYTES, "question")
    about = pattern.get("fact") or _cited_fact(turn, pattern)
    if about is not None:
        _, words = telling.as_told(turn, about, action)
        if "fact" in pattern:
            telling.share(turn, me.id, listeners, words, "ask")
        else:
            telling.mention(turn, listeners, words)
    elif action.hide or action.alter or action.account is not None:
        raise Refused("bad_request", Message("refusal-nothing-to-withhold"))
    check_pattern(turn, pattern, [about] if about else [])
    for listener in listeners:
        turn.record(
            "Ask",
            talk.members,
            agent=me.id,
            target=listener,
            room=me.room,
            question=pattern,
        )
    question = Question(turn.new_id("k"), me.id, pattern, tuple(listeners))
    # An asker's oldest question makes way, and never somebody else's.
    oldest = [q for q in talk.questions if q.asker == me.id][: 1 - size_limits.QUESTIONS_PER_ASKER]
    questions = (*(q for q in talk.questions if q not in oldest), question)
    turn.add(c.ConversationSet(replace(talk, questions=questions)))
    turn.reply["question"] = question.id


@rule(PassQuestion)
def pass_question(turn: Turn, action: PassQuestion) -> None:
    question = open_question(turn, action.question)
    _revise(turn, replace(question, passed=_with(question.passed, turn.me.id)))


@rule(Thank)
def thank(turn: Turn, action: Thank) -> None:
    me, target = turn.me, turn.partner(action.target)
    turn.known_fact(action.fact)
    telling.share(turn, me.id, [target.id], action.fact, kind="thank")
    turn.record(
        "Thank", [me.id, target.id], agent=me.id, target=target.id, room=me.room, fact=action.fact
    )
