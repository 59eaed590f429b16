"""Sensible values for the fields that an option leaves open, from the action's own schema."""

import math
from typing import Any

from overheard_bots.context import BotContext
from overheard_client import Agent
from overheard_client.protocol.messages import Option

_LINE = "Just trying this out."
_WORD = "playtest"
_DEEPEST = 5
# Anybody can prove this, so a quest from one tester to another can be seen through.
_EASY_GOAL = {"proof": "news", "patterns": [{"predicates": ["Move"]}]}


def filled(bot: BotContext, option: Option) -> dict[str, Any]:
    """The option's action, whole."""
    action = dict(option["action"])
    [schema] = [a["json_schema"] for a in bot.me.about["actions"] if a["type"] == action["type"]]
    fields = schema["properties"]
    for name, value in action.items():
        # A menu picks one thing, even for a field that takes several.
        if fields[name].get("type") == "array" and not isinstance(value, list):
            action[name] = [value]
    for name in option["needs"]:
        action[name] = _value(bot, fields[name], schema.get("$defs", {}))
    if option["needs"] and bot.me.about["lies"]:
        action |= _testimony(bot.me, action)
    return action


def _testimony(me: Agent, action: dict[str, Any]) -> dict[str, Any]:
    """The fields that must fit one another. Its own story is harmless: that it walked here."""
    if action["type"] == "invent":
        return {"predicate": "Move", "terms": {"agent": me.id, "room": me.room.id}}
    if action["type"] not in ("believe", "accuse"):
        return {}
    told = [account for fact in me.facts.hearsay() for account in fact.accounts]
    if action["type"] == "accuse":
        told = [it for it in told if it.source and it.source.id == action["target"]]
    if not (told := [account for account in told if not (account.quoted or account.is_doubt)]):
        return {}
    # Believing a denial is also what lets an officer overturn an arrest.
    account = max(reversed(told), key=lambda it: bool(it.contradicts(it.of)))
    place = {"account": account.position} if action["type"] == "believe" else {}
    return {"fact": account.id, **place}


def _value(bot: BotContext, field: dict[str, Any], shapes: dict[str, Any], depth: int = 0) -> Any:
    if depth > _DEEPEST:
        return None
    if "anyOf" in field:
        return _value(bot, field["anyOf"][0], shapes, depth + 1)
    if "const" in field or "enum" in field:
        return bot.rng.choice(field.get("enum") or [field["const"]])
    if (picked := _pick(bot, field.get("x-pick"))) is not None:
        return [picked] if field.get("type") == "array" else picked
    if "$ref" in field:
        shape = field["$ref"].rpartition("/")[2]
        return _EASY_GOAL if shape == "Goal" else _value(bot, shapes[shape], shapes, depth + 1)
    match field.get("type"):
        case "integer" | "number":
            return _number(field)
        case "boolean":
            return bot.rng.random() < 0.5
        case "array":
            entry = _value(bot, field.get("items", {}), shapes, depth + 1)
            return [entry] * min(field.get("minItems", 0), 100)
        case "object":
            needed = field.get("required", ())
            return {n: _value(bot, field["properties"][n], shapes, depth + 1) for n in needed}
    words = _LINE if field.get("x-pick") == "text" else _WORD
    return words.ljust(min(field.get("minLength", 0), 1000), "s")[: field.get("maxLength")]


def _pick(bot: BotContext, source: str | None) -> Any:
    me = bot.me
    if source == "fact":
        fact = me.facts.filter(lambda fact: not fact.fact and not fact.is_crime).newest()
        return fact and fact.id
    if source == "pattern":
        return {"predicates": [bot.rng.choice(me.about["predicates"])["name"]]}
    if source == "any_item" and (items := [*me.inventory, *bot.kb.whereabouts.items]):
        return bot.rng.choice(items).id
    return None


def _number(field: dict[str, Any]) -> float:
    """One, or the nearest to it that is allowed."""
    step = 1 if field["type"] == "integer" else 0.001
    least = field.get("minimum", field.get("exclusiveMinimum", -math.inf) + step)
    most = field.get("maximum", field.get("exclusiveMaximum", math.inf) - step)
    number: float = min(max(1, least), most)
    return int(number) if step == 1 else number
