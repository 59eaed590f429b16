"""Verbs, lists and their entries in words."""

from collections import defaultdict
from typing import Any

from overheard_client import (
    Account,
    Agent,
    Fact,
    Item,
    Person,
    Quest,
    Question,
    Room,
    Station,
    fact_words,
)
from overheard_client.controls.picks import Ago, Literally, Named, Pick, Word
from overheard_client.controls.turns import quoted
from overheard_client.text import views
from overheard_client.text.wording import say
from overheard_client.words.sources import slug

_GAP = "…"


def verb_label(me: Agent, name: str, subject: str | None = None) -> str:
    """With no `subject`, it ends in dots where a list will follow."""
    if (id := f"choice-verb-{name}") in me.catalogue:
        return say(me, id, it=subject or _GAP)
    spec = next(it for it in me.about["actions"] if it["type"] == name)
    return spec["label"].format_map(defaultdict(lambda: _GAP))


def heading(me: Agent, verb: str, pick: Pick) -> str:
    if pick.id.startswith("term-"):
        asked = say(me, "choice-pick-term", term=views.term(me, pick.id.removeprefix("term-")))
    else:
        asked = say(me, me.catalogue.first_of(f"choice-pick-{slug(pick.id)}", "choice-pick-other"))
    story = say(me, "choice-story", story=pick.story()) if pick.story else ""
    return " ".join(filter(None, [f"{verb_label(me, verb)}:", story, asked]))


def entry_label(me: Agent, entry: Any) -> str:
    match entry:
        case Word(id):
            return say(me, f"choice-word-{id}")
        case Named(kind, name):
            return _named(me, kind, name)
        case Literally(value):
            return str(value)
        case Ago(seconds):
            return views.ago(me, me.now - seconds) if seconds else say(me, "choice-word-now")
        case Account():
            return say(me, "choice-account", person=entry.source, story=entry)
        case Fact():
            return views.with_asides(me, entry)
        case Person():
            return entry.name
        case Item():
            return views.goods(me, [entry])
        case Room():
            return entry.name if entry.explored else say(me, "choice-unexplored", room=entry)
        case Quest():
            return quoted(entry.title)
        case Question():
            return say(me, "choice-question", person=entry.asker, question=entry.text)
        case Station():
            return entry.name
        case dict():
            return fact_words.question(me._memory, entry)  # type: ignore[arg-type]
        case int():
            return say(me, "money", amount=entry)
    return str(entry)


def _named(me: Agent, kind: str, name: str) -> str:
    if kind == "term":
        return views.term(me, name)
    if kind == "emote":
        return say(me, f"option-emote-{name}")
    if kind != "predicate":
        return fact_words.word(me.catalogue, kind, name)
    terms = me._memory.predicates[name]["terms"]
    blank: Any = {"id": "", "predicate": name, "terms": {}, "masked": list(terms)}
    return fact_words.bare_clause(me._memory, blank, {}).replace("[", "").replace("]", "")
