"""Choosing the answer to a question, by what the asker may be shown and nothing else."""

from collections.abc import Callable

from overheard_bots.context import BotContext
from overheard_bots.knowledge.secrets import masked_copy, unmasked
from overheard_bots.social_rules import Wording
from overheard_client import Fact, Pattern, Person, Question
from overheard_client.protocol.matcher import answers, fits
from overheard_client.queries import Facts

_CHATTER = ("Tell", "Ask", "Converse")


def free_answer(
    bot: BotContext, question: Question, *listeners: Person
) -> tuple[Fact, Wording] | None:
    """The fact to answer with, as it is told to them, or else to all who would hear."""

    def will_do(fact: Fact) -> bool:
        if bot.kb.intentions.would_stray("Tell", target=question.asker, fact=fact):
            return False
        told = bot.manners.as_told(fact, *listeners)
        fits_question = answers(question.pattern, told.copy, bot.me.known_items)
        return fits_question and (
            bot.kb.stories.has_lied_about(fact) or not bot.kb.trust.doubts(fact)
        )

    fact = _best(bot, question.pattern, will_do)
    return (fact, bot.manners.wording(fact, *listeners)) if fact else None


def price_of_answer(bot: BotContext, question: Question) -> int:
    """With `consequences`, idle talk and its own misfortunes are free. A fence has to owe you."""
    price, me = bot.manners.price_of_news(question.asker), bot.me
    if not (price and bot.settings.consequences and (found := free_answer(bot, question))):
        return price
    is_chatty = "fence" not in me.powers or bot.kb.debts.owes(question.asker)
    is_idle = is_chatty and not question.pattern.get("wanted")
    return 0 if is_idle or (found[0].target == me and found[0].id in bot.kb.cases.harms) else price


def answer_for_sale(bot: BotContext, question: Question) -> tuple[Fact, Wording] | None:
    """The fact to sell, less the terms that even the buyer does not get.

    Naming a price shows that the fact fits the question. So it must fit without the terms that are
    for sale, or "was it him?" would be answered for nothing.
    """
    pattern, buyer = question.pattern, question.asker
    manners, items = bot.manners, bot.me.known_items

    def will_do(fact: Fact) -> bool:
        unpaid = manners.in_words(fact, manners.wording_in_sale(fact, buyer, paid=False)).copy
        shown = unpaid if _is_open(pattern) else masked_copy(unpaid, ["agent"])
        sold = manners.in_words(fact, manners.wording_in_sale(fact, buyer, paid=True)).copy
        return fits(pattern, shown, items) and answers(pattern, sold, items)

    fact = _best(bot, pattern, will_do)
    return (fact, manners.wording_in_sale(fact, buyer, paid=True)) if fact else None


def _is_open(pattern: Pattern) -> bool:
    """Whether it asks for news of somebody, and not whether they did some particular thing."""
    stated = {part for part, value in pattern.items() if value or value is False}
    return stated <= {"involving", "wanted", "since"} and len(pattern.get("involving", ())) <= 1


def _best(bot: BotContext, pattern: Pattern, will_do: Callable[[Fact], bool]) -> Fact | None:
    if story := _story_traced(bot, pattern):
        return _first_telling(bot, pattern, story, will_do)
    # Asked about somebody, it leads with what it holds for or against them.
    subject = bot.me.find(next(iter(pattern.get("involving", ())), ""))
    reason = bot.kb.opinions.why(subject) if isinstance(subject, Person) else None
    if reason and will_do(unmasked(reason)):
        return unmasked(reason)
    fitting = _fitting(bot, pattern, will_do)
    if deed := fitting.filter(lambda f: f.predicate not in _CHATTER and will_do(f)).newest():
        return deed
    # Chatter can push a crime out of the client's memory, but not out of the casebook.
    cases = (unmasked(harm) for harm in reversed(bot.kb.cases.harms.values()))
    return next(filter(will_do, cases), None) or fitting.filter(will_do).newest()


def _story_traced(bot: BotContext, pattern: Pattern) -> Fact | None:
    """The fact in question, if the question is "Who told you that?"."""
    terms = pattern.get("terms", {})
    is_of_source = pattern.get("predicates") == ["Tell"] and terms.get("target") == bot.me.id
    return bot.me.facts.get(str(terms.get("fact", ""))) if is_of_source else None


def _first_telling(
    bot: BotContext, pattern: Pattern, story: Fact, will_do: Callable[[Fact], bool]
) -> Fact | None:
    """The earliest that gave the name which the bot itself gives. A later one began nothing."""
    name = bot.manners.as_told(story).agent
    tellings = bot.me.facts.answering(pattern).filter(lambda it: it.said and it.said.agent == name)
    return min(filter(will_do, tellings), key=lambda it: it.when or 0, default=None)


def _fitting(bot: BotContext, pattern: Pattern, will_do: Callable[[Fact], bool]) -> Facts:
    """Masking never makes a fact fit, so the whole copies narrow the search and decide nothing.

    Another name can make one fit, so a story takes its turn among the rest.
    """
    facts = bot.me.facts
    fitting = facts.answering(pattern)
    named = {id for id in bot.kb.stories.naming() if (fact := facts.get(id)) and will_do(fact)}
    return facts.filter(lambda fact: fact.id in named or fitting.get(fact.id)) if named else fitting
