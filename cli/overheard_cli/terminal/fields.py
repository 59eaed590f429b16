"""Parsing typed words into an action's fields, by its schema, so extensions' actions work too."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal import naming
from overheard_cli.terminal.player import Player, by_number
from overheard_client import Fact, Item, Pattern, Question
from overheard_client.protocol.matcher import answers
from overheard_client.protocol.messages import ActionSpec
from overheard_client.text import views
from overheard_client.text.numbering import whole_number

FACT_PICKS = ("fact", "evidence", "proof")
_FILLERS = ("to", "from", "with", "for", "the", "and", "up", "about", "gold", "because")
# These are typed as TERM=VALUE, and as a letter after a fact's number. See stories.py.
WORDING_PICKS = ("terms", "account")
_WANTED = {
    "exit": "an exit from here",
    "person": "somebody here",
    "floor_item": "something lying here",
    "own_item": "something that you carry",
    "any_item": "an item that you have heard of",
    "station": "something to play here",
    "quest": "a quest's number",
    "question": "an open question's number",
    "pattern": "a name, a fact's number or a kind of event",
    "known_person": "somebody that you have heard of",
    "known_item": "an item that you have heard of",
    "known_room": "a room that you have heard of",
    "past_time": "how long ago, such as 90s or 5m",
    "arrest": "somebody whom you arrested, or the arrest's number",
    **dict.fromkeys(FACT_PICKS, "a fact's number"),
}
_PILES = ("floor_item", "known_item")
_LONGEST_NAME = 12
_AGO = re.compile(r"(\d{1,9}) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?)(?: ago)?")
_SECONDS = {"s": 1, "m": 60, "h": 3600}


@dataclass(frozen=True)
class Field:
    name: str
    pick: str | None
    type: str
    values: list[Any]
    required: bool

    @property
    def positional(self) -> bool:
        """Whether it can be given without its name. The others need name=value."""
        plain = self.required or self.type == "integer" or bool(self.values)
        return self.pick not in ("mask", "revision", *WORDING_PICKS) and (
            plain or self.pick is not None
        )

    @property
    def wanted(self) -> str:
        other = "a number" if self.type in ("integer", "number") else f"the {self.name}"
        return " or ".join(map(str, self.values)) or _WANTED.get(self.pick or "", other)


def fields_of(spec: ActionSpec) -> list[Field]:
    found, whole = [], spec["json_schema"]
    for name, outer in whole["properties"].items():
        schema = {**outer, **outer.get("anyOf", [{}])[0]}
        schema = {**whole.get("$defs", {}).get(schema.get("$ref", "").split("/")[-1], {}), **schema}
        required = name in whole.get("required", ())
        if name != "type":
            kind, values = schema.get("type", "object"), schema.get("enum", [])
            found.append(Field(name, schema.get("x-pick"), kind, values, required))
    return found


def usage(spec: ActionSpec) -> str:
    parts = []
    for field in fields_of(spec):
        word = field.name.upper() if field.positional else f"{field.name}=..."
        word = "|".join(map(str, field.values)) or word
        if field.pick not in ("revision", *WORDING_PICKS):
            parts.append(word if field.required else f"[{word}]")
    return " ".join(parts)


def open_questions(player: Player) -> list[Question]:
    """Those that still wait for the player's reply, oldest first."""
    me = player.me
    asked = me.conversation.questions if me.conversation else []
    return [q for q in asked if me != q.asker and me not in (*q.answered, *q.passed)]


def parse(player: Player, fields: list[Field], line: str) -> dict[str, Any]:
    """Values in any order, and then any number of name=value."""
    by_name = {field.name: field for field in fields}
    only_text = [field.pick for field in fields] == ["text"]
    start = rf"(?:^|\s)({'|'.join(map(re.escape, by_name))})="
    loose, *named = [line] if only_text or not fields else re.split(start, line)
    given = {
        name: named_value(player, by_name[name], text.strip())
        for name, text in zip(named[::2], named[1::2], strict=True)
    }
    free = [field for field in fields if field.positional and field.name not in given]
    words = (
        loose.replace(",", " ").split()
        if len(fields) > 1 and _takes_a_list(free)
        else loose.split()
    )
    while words:
        if found := _next_value(player, free, words):
            field, value, words = found
            if field.type == "array":
                given.setdefault(field.name, []).append(value)
            else:
                given[field.name] = value
                free.remove(field)
        elif _is_filler(free, words[0]):
            words = words[1:]
        else:
            wanted = " or ".join(dict.fromkeys(field.wanted for field in free))
            problem = f"is not {wanted}" if wanted else "is more than this needs"
            raise Mistake(f"{' '.join(words)!r} {problem}.")
    return given


def _is_filler(free: list[Field], word: str) -> bool:
    """A story also says "in" where it happened, which is no short form of "Inn"."""
    has_a_place = any(field.pick == "known_room" for field in free)
    return word.lower() in _FILLERS or (has_a_place and word.lower() in ("in", "at"))


def _takes_a_list(fields: list[Field]) -> bool:
    return any(f.type == "array" for f in fields) and all(f.pick != "text" for f in fields)


def _next_value(
    player: Player, free: list[Field], words: list[str]
) -> tuple[Field, Any, list[str]] | None:
    """The longest run of words that fits a field. Text takes all that is left."""
    first = next((field for field in free if field.required), None)
    if first and first.pick == "text":
        return first, " ".join(words), []
    filler = _is_filler(free, words[0])
    for length in dict.fromkeys([len(words), *range(min(len(words), _LONGEST_NAME), 0, -1)]):
        text = " ".join(words[:length])
        for field in free:
            # "to" is no short form of "torch", but "gold" is all of a pile's name.
            if filler and length == 1 and not (text == "gold" and field.pick in _PILES):
                continue
            if field.pick == "text" or (length > 1 and _is_word(field)):
                continue
            if (value := _value(player, field, text)) is not None:
                return field, value, words[length:]
    return next(((field, " ".join(words), []) for field in free if field.pick == "text"), None)


def _is_word(field: Field) -> bool:
    return field.type == "string" and not field.pick and not field.values


def named_value(player: Player, field: Field, text: str) -> Any:
    if field.pick != "text" and text.startswith(("{", "[")):
        return _json(player, text)
    if field.type != "array":
        return _required_value(player, field, text) if text else None
    return [
        _required_value(player, field, part.strip()) for part in text.split(",") if part.strip()
    ]


def _required_value(player: Player, field: Field, text: str) -> Any:
    if (value := _value(player, field, text)) is None:
        raise Mistake(f"{text!r} is not {field.wanted}.")
    return value


def _value(player: Player, field: Field, text: str) -> Any:
    """None if the text is no value of this field."""
    me, pick = player.me, field.pick
    if field.values:
        return next((v for v in field.values if str(v).lower() == text.lower()), None)
    if pick in FACT_PICKS or pick == "quest":
        numbered = (player.quests if pick == "quest" else player.facts).get(text)
        return numbered and numbered.id
    if pick == "question":
        asked = dict(enumerate(open_questions(player), 1)).get(whole_number(text) or 0)
        return asked and asked.id
    if pick == "pattern":
        return _json(player, text) if text.startswith("{") else _pattern(player, text)
    if pick == "station":
        key = text.casefold()
        named = (s for s in me.room.stations if s.id == key or s.name.casefold().startswith(key))
        return next((station.id for station in named), None)
    if pick == "past_time":
        return _past_time(player, text)
    if pick == "arrest":
        return _arrest(player, text)
    if pick == "known_person" and text.lower() in ("me", "i"):
        return me.id
    if pick in _WANTED:
        thing = naming.match(text, naming.choices(me, pick))
        if not thing and pick == "any_item" and isinstance(heard := me.find(text), Item):
            thing = heard
        return thing and thing.id
    return _plain_value(player, field, text)


def _past_time(player: Player, text: str) -> float | None:
    """A second early, since the client's clock may be a little ahead of the world's."""
    if text.lower() == "now":
        return max(player.me.now - 1, 0)
    ago = _AGO.fullmatch(text.lower())
    if ago and (time := player.me.now - max(int(ago[1]) * _SECONDS[ago[2][0]], 1)) < 0:
        raise Mistake(f"The town is only {views.duration(player.me.now)} old.")
    return time if ago else None


def own_arrests(player: Player) -> list[Fact]:
    """Those that stand, the newest first."""
    standing: dict[object, Fact] = {}
    rulings = player.me.facts.of("Arrest", "Overturn").where(agent=player.me)
    for fact in sorted(rulings, key=lambda fact: (fact.when or 0, fact.predicate)):
        if "agent" in fact.witnessed:
            standing[fact.target, fact.fact] = fact
    return [fact for fact in reversed(standing.values()) if fact.predicate == "Arrest"]


def _arrest(player: Player, text: str) -> str | None:
    if fact := player.facts.get(text):
        return fact.id
    arrests = own_arrests(player)
    who = naming.match(text, [arrest.target for arrest in arrests if arrest.target])
    theirs = [arrest for arrest in arrests if who and arrest.target == who]
    doubted = (it for it in theirs if it.fact and who not in it.fact.culprits)
    return next(doubted, theirs[0]).id if theirs else None


def _plain_value(player: Player, field: Field, text: str) -> Any:
    if field.type in ("integer", "number"):
        fraction = field.type == "number" and re.fullmatch(r"-?\d{1,15}(\.\d+)?", text)
        return float(text) if fraction else whole_number(text)
    if field.type == "boolean":
        return {"yes": True, "true": True, "no": False, "false": False}.get(text.lower())
    if field.name == "answers" and (fact := player.facts.get(text)):
        question = question_for(player, fact)
        return {"question": question.id, "fact": fact.id}
    if field.name == "goal" and isinstance(item := player.me.find(text), Item):
        return {"proof": "item", "item": item.id}
    if field.type == "object":
        return _json(player, text) if text.startswith("{") else None
    return text


def question_for(player: Player, fact: Fact, wording: Mapping[str, Any] = {}) -> Question:
    """`wording` may have the `account` that is told, and the terms to `alter`."""
    copy = (fact.accounts[wording["account"]] if "account" in wording else fact).copy.copy()
    copy["terms"] = {**copy["terms"], **wording.get("alter", {})}
    for question in reversed(open_questions(player)):
        if answers(question.pattern, copy, player.me.known_items):
            return question
    raise Mistake("That answers no question that is open here.")


def _pattern(player: Player, text: str) -> Pattern | None:
    if fact := player.facts.get(text):
        return {"fact": fact.id, "wanted": [] if _is_to_be_heard(player, fact) else fact.masked}
    for spec in player.me.about["predicates"]:
        if spec["name"].lower() == text.lower():
            return {"predicates": [spec["name"]]}
    if text.lower() == "news":
        return {}
    thing = naming.heard_of(player.me, text)
    return {"involving": [thing.id]} if thing else None


def _is_to_be_heard(player: Player, fact: Fact) -> bool:
    """A stage that wants somebody's own account is met by all of it, gaps or no gaps."""
    stages = (quest.stage for quest in player.me.open_quests if quest.stage)
    goals = (it.goal for stage in stages for it in stage.branches if it.goal["proof"] == "news")
    patterns = (pattern for goal in goals for pattern in goal.get("patterns", ()))
    return any(it.get("terms", {}).get("fact") == fact.id for it in patterns)


def _json(player: Player, text: str) -> Any:
    """A player sees no ids, so "@Name" and "#12" stand for them."""

    def id_of(found: re.Match[str]) -> str:
        named = found[1] == "@"
        meant = naming.need(player.me, found[2]) if named else by_number(player.facts, found[2])
        return json.dumps(meant.id)

    try:
        return json.loads(re.sub(r'"([@#])([^"]+)"', id_of, text))
    except (ValueError, RecursionError):
        raise Mistake(f"That is not JSON: {text}") from None
