"""Parsing typed words into an action's fields, by its schema, so extensions' actions work too."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from overheard_cli.terminal import naming
from overheard_cli.terminal.player import Player
from overheard_client import Fact, Item, Pattern, Question, fact_words
from overheard_client.protocol.matcher import answers
from overheard_client.protocol.messages import ActionSpec, Outcome, PredicateSpec
from overheard_client.text import views
from overheard_client.text.numbering import whole_number
from overheard_client.text.typed_words import plain_key

FACT_PICKS = ("fact", "evidence", "proof")
# These are typed as TERM=VALUE, and as a letter after a fact's number. See stories.py.
WORDING_PICKS = ("terms", "account")
_WANTED = {
    "exit": "terminal-wanted-exit",
    "person": "terminal-wanted-person",
    "floor_item": "terminal-wanted-floor-item",
    "own_item": "terminal-wanted-own-item",
    "any_item": "terminal-wanted-known-item",
    "station": "terminal-wanted-station",
    "quest": "terminal-wanted-quest",
    "question": "terminal-wanted-question",
    "pattern": "terminal-wanted-pattern",
    "known_person": "terminal-wanted-known-person",
    "known_item": "terminal-wanted-known-item",
    "known_room": "terminal-wanted-known-room",
    "past_time": "terminal-wanted-past-time",
    "arrest": "terminal-wanted-arrest",
    **dict.fromkeys(FACT_PICKS, "terminal-wanted-fact"),
}
_PILES = ("floor_item", "known_item")
_LONGEST_NAME = 12
_SPAN = re.compile(r"(\d{1,9}) ?(\D+)")
_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
_NAMED = re.compile(r"(?:^|\s)([^\s=]+)=")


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


def wanted(player: Player, field: Field) -> str:
    """What to type for it, such as "somebody here"."""
    if field.values:
        return views.either(player.me, value_names(player, field))
    other = (
        "terminal-wanted-number" if field.type in ("integer", "number") else "terminal-wanted-other"
    )
    name = player.typed.name("field", field.name)
    return player.say(_WANTED.get(field.pick or "", other), field=name)


def value_names(player: Player, field: Field) -> list[str]:
    return [player.typed.name("word", str(value)) for value in field.values]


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


def usage(player: Player, spec: ActionSpec) -> str:
    parts = []
    for field in fields_of(spec):
        name = player.typed.name("field", field.name)
        word = name.upper() if field.positional else f"{name}=..."
        word = "|".join(value_names(player, field)) or word
        if field.pick not in ("revision", *WORDING_PICKS):
            parts.append(word if field.required else f"[{word}]")
    return " ".join(parts)


def open_questions(player: Player) -> list[Question]:
    """Those that still wait for the player's reply, oldest first."""
    me = player.me
    asked = me.conversation.questions if me.conversation else []
    return [q for q in asked if me != q.asker and me not in (*q.answered, *q.passed)]


def split_named(line: str, meant: Callable[[str], str | None]) -> tuple[str, list[tuple[str, str]]]:
    """What comes first, and each name=value. A name that is not `meant` stays part of the text."""
    marks = [(found, name) for found in _NAMED.finditer(line) if (name := meant(found[1]))]
    ends = [*(found.start() for found, _ in marks), len(line)]
    named = [
        (name, line[found.end() : end]) for (found, name), end in zip(marks, ends[1:], strict=True)
    ]
    return line[: ends[0]], named


def parse(player: Player, fields: list[Field], line: str) -> dict[str, Any]:
    """Values in any order, and then any number of name=value."""
    by_name = {field.name: field for field in fields}
    only_text = [field.pick for field in fields] == ["text"]
    loose, named = split_named(
        line, lambda word: None if only_text else player.typed.meant("field", word, by_name)
    )
    given = {name: named_value(player, by_name[name], text.strip()) for name, text in named}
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
        elif _is_filler(player, free, words[0]):
            words = words[1:]
        else:
            id = "terminal-not-wanted" if free else "terminal-too-much"
            either = views.either(player.me, (wanted(player, field) for field in free))
            raise player.mistake(id, typed=" ".join(words), wanted=either)
    return given


def _is_filler(player: Player, free: list[Field], word: str) -> bool:
    """A story also says "in" where it happened, which is no short form of "Inn"."""
    has_a_place = any(field.pick == "known_room" for field in free)
    typed, key = player.typed, plain_key(word)
    return key in typed.fillers or (has_a_place and key in typed.place_fillers)


def _takes_a_list(fields: list[Field]) -> bool:
    return any(f.type == "array" for f in fields) and all(f.pick != "text" for f in fields)


def _next_value(
    player: Player, free: list[Field], words: list[str]
) -> tuple[Field, Any, list[str]] | None:
    """The longest run of words that fits a field. Text takes all that is left."""
    first = next((field for field in free if field.required), None)
    if first and first.pick == "text":
        return first, " ".join(words), []
    for length in dict.fromkeys([len(words), *range(min(len(words), _LONGEST_NAME), 0, -1)]):
        text = " ".join(words[:length])
        only_fillers = all(_is_filler(player, free, word) for word in words[:length])
        for field in free:
            # "to" is no short form of "torch", but "gold" is all of a pile's name.
            is_pile = field.pick in _PILES and plain_key(text) in player.typed.currency
            if only_fillers and not is_pile:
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
        raise player.mistake("terminal-not-wanted", typed=text, wanted=wanted(player, field))
    return value


def _value(player: Player, field: Field, text: str) -> Any:
    """None if the text is no value of this field."""
    me, pick = player.me, field.pick
    if field.values:
        values = {str(value): value for value in field.values}
        return values.get(player.typed.meant("word", text, values) or "")
    if pick == "mask":
        return term_path(player, text) or text
    if pick in FACT_PICKS or pick == "quest":
        numbered = (player.quests if pick == "quest" else player.facts).get(text)
        return numbered and numbered.id
    if pick == "question":
        asked = dict(enumerate(open_questions(player), 1)).get(whole_number(text) or 0)
        return asked and asked.id
    if pick == "pattern":
        return _json(player, text) if text.startswith("{") else _pattern(player, text)
    if pick == "station":
        return _station(player, text)
    if pick == "past_time":
        return _past_time(player, text)
    if pick == "arrest":
        return _arrest(player, text)
    if pick == "known_person" and player.typed.means(text, "me"):
        return me.id
    if pick in _WANTED:
        thing = naming.match(player.me, text, naming.choices(me, pick))
        if not thing and pick == "any_item" and isinstance(heard := naming.find(me, text), Item):
            thing = heard
        return thing and thing.id
    return _plain_value(player, field, text)


def _station(player: Player, text: str) -> str | None:
    key, here = plain_key(text), player.me.room.stations
    named = [it for it in here if it.id == key or plain_key(it.name).startswith(key)]
    named += [it for it in here if f" {key}" in plain_key(it.name)]
    return named[0].id if named else None


def term_path(player: Player, text: str, others: tuple[str, ...] = ()) -> str | None:
    """The protocol's name for a term, or for one such as `fact.agent`."""
    terms = {term: None for spec in player.me.about["predicates"] for term in spec["terms"]}
    path = [player.typed.meant("field", it, [*terms, *others]) for it in text.split(".")]
    return ".".join(filter(None, path)) if all(path) else None


def kind_of_event(player: Player, text: str) -> PredicateSpec | None:
    specs = {spec["name"]: spec for spec in player.me.about["predicates"]}
    return specs.get(player.typed.meant("kind", text, specs) or "")


def _past_time(player: Player, text: str) -> float | None:
    """A second early, since the client's clock may be a little ahead of the world's."""
    me, typed = player.me, player.typed
    if typed.means(text, "now"):
        return max(me.now - 1, 0)
    span = _SPAN.fullmatch(" ".join(it for it in text.split() if not typed.means(it, "ago")))
    if not (span and (unit := typed.meant("word", span[2], _SECONDS))):
        return None
    if (time := me.now - max(int(span[1]) * _SECONDS[unit], 1)) < 0:
        raise player.mistake("terminal-too-long-ago", time=views.duration(me, me.now))
    return time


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
    who = naming.match(player.me, text, [arrest.target for arrest in arrests if arrest.target])
    theirs = [arrest for arrest in arrests if who and arrest.target == who]
    doubted = (it for it in theirs if it.fact and who not in it.fact.culprits)
    return next(doubted, theirs[0]).id if theirs else None


def _plain_value(player: Player, field: Field, text: str) -> Any:
    if field.type in ("integer", "number"):
        fraction = field.type == "number" and re.fullmatch(r"-?\d{1,15}(\.\d+)?", text)
        return float(text) if fraction else whole_number(text)
    if field.type == "boolean":
        return {"yes": True, "no": False}.get(player.typed.meant("word", text, ("yes", "no")) or "")
    if field.name == "answers" and (fact := player.facts.get(text)):
        question = question_for(player, fact)
        return {"question": question.id, "fact": fact.id}
    if field.name == "goal" and isinstance(item := naming.find(player.me, text), Item):
        return {"proof": "item", "item": item.id}
    if field.type == "object":
        return _json(player, text) if text.startswith("{") else None
    return _word(player, field.name, text) if _is_word(field) else text


def _word(player: Player, name: str, text: str) -> str:
    """A level or an outcome may be typed as it is shown."""
    levels = [level for station in player.me.room.stations for level in station.levels]
    known = {"level": levels, "outcome": list(get_args(Outcome))}.get(name, [])
    shown = {plain_key(fact_words.word(player.catalogue, name, it)): it for it in known}
    return text if text in known else shown.get(plain_key(text), text)


def question_for(player: Player, fact: Fact, wording: Mapping[str, Any] = {}) -> Question:
    """`wording` may have the `account` that is told, and the terms to `alter`."""
    copy = (fact.accounts[wording["account"]] if "account" in wording else fact).copy.copy()
    copy["terms"] = {**copy["terms"], **wording.get("alter", {})}
    for question in reversed(open_questions(player)):
        if answers(question.pattern, copy, player.me.known_items):
            return question
    raise player.mistake("terminal-answers-nothing")


def _pattern(player: Player, text: str) -> Pattern | None:
    if fact := player.facts.get(text):
        return {"fact": fact.id, "wanted": [] if _is_to_be_heard(player, fact) else fact.masked}
    if spec := kind_of_event(player, text):
        return {"predicates": [spec["name"]]}
    if player.typed.means(text, "news"):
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
        meant = naming.need(player.me, found[2]) if named else player.fact(found[2])
        return json.dumps(meant.id)

    try:
        return json.loads(re.sub(r'"([@#])([^"]+)"', id_of, text))
    except (ValueError, RecursionError):
        raise player.mistake("terminal-not-json", typed=text) from None
