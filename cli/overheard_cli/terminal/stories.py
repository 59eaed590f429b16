"""Reading what a lie adds to a command: an account such as 12b, and terms such as agent=Ann."""

import re
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from overheard_cli.errors import Mistake
from overheard_cli.terminal import fields
from overheard_cli.terminal.fields import Field
from overheard_cli.terminal.player import Player
from overheard_client import Account, Fact
from overheard_client.protocol.messages import PredicateSpec
from overheard_client.protocol.predicate_messages import message_of, with_sentence
from overheard_client.text.typed_words import plain_key
from overheard_client.words import catalogue_for

_ACCOUNT = re.compile(r"(?<![^\s=])(#?\d{1,15})([a-z])(?!\S)", re.IGNORECASE)
_PREPOSITION = re.compile(r"(\w+) \{(\w+)\}")
# For each kind of term: where its value is picked from, and its type.
_KINDS = {
    "agent": ("known_person", "string"),
    "item": ("known_item", "string"),
    "room": ("known_room", "string"),
    "time": ("past_time", "string"),
    "fact": ("fact", "string"),
    "quest": ("quest", "string"),
    "number": (None, "number"),
    "word": (None, "string"),
    "yes_or_no": (None, "boolean"),
}
# What a version can say beside its terms.
_REMARKS = {"cleared": "agent", "seen": "time", "denied": "yes_or_no"}


def label(player: Player, account: Account) -> str:
    return f"{player.facts(account.of)}{ascii_lowercase[account.position]}"


def version(player: Player, word: str) -> Fact:
    """The fact with this number, or with a letter too one of its accounts."""
    if not (found := _ACCOUNT.fullmatch(word)):
        return player.fact(word)
    fact, position = player.fact(found[1]), ascii_lowercase.find(found[2].lower())
    if not 0 <= position < len(fact.accounts):
        raise player.mistake("terminal-no-account", typed=word, number=found[1])
    return fact.accounts[position]


def take_account(player: Player, line: str) -> tuple[str, Account | None]:
    """The line with its first account's letter taken out, and that account."""
    found = _ACCOUNT.search(line)
    account = version(player, found[0]) if found else None
    if found and isinstance(account, Account):
        return line[: found.start(2)] + line[found.end(2) :], account
    return line, None


def term_fields(spec: PredicateSpec) -> list[Field]:
    """A field for each term that a story can give, in the order of its sentence."""
    order = dict.fromkeys([*re.findall(r"\{(\w+)\}", spec["sentence"]), *spec["terms"]])
    kinds = {term: spec["terms"][term] for term in order}
    return [_field(term, kind) for term, kind in kinds.items() if kind in _KINDS]


def parse_story(player: Player, spec: PredicateSpec, line: str) -> dict[str, Any]:
    """Its terms in the order of its sentence, where "to the Inn" skips ahead to the place."""
    declared, words = term_fields(spec), line.split()
    names = [field.name for field in declared]
    spellings = [player.typed.spellings(word) for word in words]
    for preposition, term in _prepositions(player, spec):
        at = next((at for at, it in enumerate(spellings) if preposition in it), None)
        if at is not None and term in names and "=" not in line:
            place = names.index(term)
            # The word may be part of a name, as in "message in a bottle".
            with suppress(Mistake):
                before = fields.parse(player, declared[:place], " ".join(words[:at]))
                after = fields.parse(player, declared[place:], " ".join(words[at:]))
                return before | after
    return fields.parse(player, declared, line)


def _prepositions(player: Player, spec: PredicateSpec) -> list[tuple[str, str]]:
    """Each little word that leads to a term, in the world's sentence and in the English one."""
    english, sentence = catalogue_for(), spec["sentence"]
    if message_of(spec["name"]) in english:
        sentence += " " + with_sentence(spec, english)["sentence"]
    little = player.typed.fillers | player.typed.place_fillers
    pairs = ((plain_key(word), term) for word, term in _PREPOSITION.findall(sentence))
    return [(word, term) for word, term in dict.fromkeys(pairs) if word in little]


def _field(term: str, kind: str) -> Field:
    pick, type = _KINDS[kind]
    return Field(term, pick, "integer" if term == "quantity" else type, values=[], required=False)


def changeable(player: Player, fact: Fact | None = None) -> dict[str, Field]:
    """The terms of any fact. Where two predicates differ on one, this fact's comes first."""
    specs = sorted(player.me.about["predicates"], key=lambda it: _is_of(fact, it))
    terms = {field.name: field for spec in specs for field in term_fields(spec)}
    return {**{name: _field(name, kind) for name, kind in _REMARKS.items()}, **terms}


def _is_of(fact: Fact | None, spec: PredicateSpec) -> bool:
    return fact is not None and fact.predicate == spec["name"]


def can_alter(player: Player, declared: list[Field]) -> bool:
    return player.has_lies and any(field.name in ("alter", "answers") for field in declared)


def parse(player: Player, declared: list[Field], line: str) -> dict[str, Any]:
    """As `fields.parse`, but in a town with lies a telling can also be changed."""
    names = [field.name for field in declared]
    if not (player.has_lies and {"account", "answers"} & {*names}):
        return fields.parse(player, declared, line)
    line, changes = (
        _take_changes(player, names, line) if can_alter(player, declared) else (line, {})
    )
    line, account = take_account(player, line)
    wording: dict[str, Any] = {"account": account.position} if account else {}
    if changes:
        fact = next(filter(None, map(player.facts.get, re.split(r"[\s=]", line))), None)
        terms = changeable(player, fact)
        wording["alter"] = {
            name: fields.named_value(player, terms[name.rpartition(".")[2]], text)
            for name, text in changes.items()
        }
    if "answers" not in names:
        return fields.parse(player, declared, line) | wording
    return _with_answer(player, declared, line, wording)


def _take_changes(player: Player, names: list[str], line: str) -> tuple[str, dict[str, str]]:
    """The line without its TERM=VALUE, and those. An action's own fields keep their names."""
    terms = changeable(player)

    def meant(word: str) -> str | None:
        path = fields.term_path(player, word, tuple(_REMARKS)) or ""
        term = path if re.sub(r"^(fact\.)+", "", path) in terms else None
        return player.typed.meant("field", word, names) or term

    rest, named = fields.split_named(line, meant)
    changes = {}
    for name, text in named:
        if name in names:
            rest += f" {name}={text}"
        elif text.strip():
            changes[name] = text.strip().rstrip(",")
        else:
            shown = ".".join(player.typed.name("field", part) for part in name.split("."))
            raise player.mistake("terminal-no-value", term=shown)
    if stray := {*re.findall(r"(?:^|\s)([\w.]+)=", rest)} - {*names}:
        raise player.mistake("terminal-no-term", typed=min(stray))
    return rest, changes


def _with_answer(
    player: Player, declared: list[Field], line: str, wording: dict[str, Any]
) -> dict[str, Any]:
    """In a trade, the wording belongs to the answer that is on offer."""
    if not wording:
        return fields.parse(player, declared, line)
    if not (sold := re.search(r"(?:^|\s)answers=(#?\d+)(?!\S)", line)):
        raise player.mistake("terminal-one-answer")
    fact = player.fact(sold[1])
    answer = {"question": fields.question_for(player, fact, wording).id, "fact": fact.id}
    given = fields.parse(player, declared, line.replace(sold[0], ""))
    return given | {"answers": [answer | wording]}
