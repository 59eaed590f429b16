"""What Tab offers: commands, and then the names that the command can take."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from overheard_cli.printing import harmless
from overheard_cli.terminal import commands, fields, naming, stories
from overheard_cli.terminal.news import LEVELS
from overheard_cli.terminal.player import Player
from overheard_client.text.typed_words import Kind, plain_key

_TELLINGS = ("tell", "ask", "answer", "turn_in", "trade_offer", "invent")
_FOR_ACCOUNTS = ("accounts", "believe", "source")
_DISPUTES_OFFERED = 5


class NameCompleter(Completer):
    def __init__(self, player: Player) -> None:
        self._player = player

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        word, space, rest = document.text_before_cursor.lstrip().partition(" ")
        command = commands.meant(self._player, word) or ""
        offers = self._arguments(command) if space else commands.words(self._player)
        typed = rest if space else word
        if space and self._player.has_lies:
            offers = self._for_lies(command, rest, offers)
        # A name has spaces in it, so try the longest stretch of what was typed first.
        starts = [0, *(at + 1 for at, char in enumerate(typed) if char in " =,")]
        for begun in (typed[start:] for start in starts):
            # The space after a word is part of what a name must match.
            key, inside = plain_key(begun) + " " * begun.endswith(" "), " " if space else "\0"
            found = [
                offer
                for offer in dict.fromkeys(map(harmless, offers))
                if plain_key(offer).startswith(key) or inside + key in plain_key(offer)
            ]
            if found:
                yield from (Completion(offer, -len(begun)) for offer in found)
                return

    def _names(self, kind: Kind, *keys: str) -> list[str]:
        return [self._player.typed.name(kind, key) for key in keys]

    def _arguments(self, word: str) -> list[str]:
        player, me = self._player, self._player.me
        in_view = [thing.name for thing in naming.in_view(me)]
        quests = [str(player.quests(quest)) for quest in me.open_quests]
        offers = {
            "go": [room.name for room in (*me.room.exits, *naming.rooms(me)) if room != me.room],
            "talk": [person.name for person in me.room.people],
            "look": in_view,
            "options": in_view,
            "facts": [*self._names("word", "all", "crimes"), *in_view],
            "quests": quests,
            "news": self._names("word", *LEVELS),
            "wait": self._names("word", "quest"),
            "help": commands.words(player),
        }.get(word, [])
        spec = player.actions.get(word)
        for field in fields.fields_of(spec) if spec else ():
            offers += [thing.name for thing in naming.choices(me, field.pick)]
            offers += [s.name for s in me.room.stations if field.pick == "station"]
            offers += fields.value_names(player, field)
            topics = [*self._names("word", "news"), *in_view]
            offers += {"quest": quests, "pattern": topics}.get(field.pick or "", [])
            if not field.positional and field.pick not in ("revision", *fields.WORDING_PICKS):
                offers.append(f"{player.typed.name('field', field.name)}=")
        return offers

    def _for_lies(self, word: str, typed: str, usual: list[str]) -> list[str]:
        player, me = self._player, self._player.me
        if word in _FOR_ACCOUNTS:
            disputed = list(me.facts.disputed())[-_DISPUTES_OFFERED:]
            return [stories.label(player, it) for fact in disputed for it in fact.accounts]
        if word == "doubt":
            return self._names("word", "who") if " " in typed else []
        if word == "overturn":
            return [str(arrest.target) for arrest in fields.own_arrests(player)]
        if word in _TELLINGS:
            return self._for_a_story(word, typed, usual)
        more = {"facts": ["disputed"], "help": ["lies"]}.get(word, [])
        return usual + self._names("word", *more)

    def _for_a_story(self, word: str, typed: str, usual: list[str]) -> list[str]:
        """The terms of the fact that is being told, and after `TERM=` the values for that one."""
        player, (first, space, _) = self._player, typed.partition(" ")
        if word == "invent" and not space:
            return self._names("kind", *(spec["name"] for spec in player.me.about["predicates"]))
        numbered = map(player.facts.get, re.findall(r"\d+", typed))
        kind = first if word == "invent" else next((f.predicate for f in numbered if f), "")
        spec = fields.kind_of_event(player, kind)
        terms = stories.term_fields(spec) if spec else []
        given = [fields.term_path(player, it) for it in re.findall(r"(\w+)=", typed)]
        left = self._names("field", *(term.name for term in terms if term.name not in given))
        open_terms, last = [f"{name}=" for name in left], given[-1:]
        wanted = [term for term in terms if [term.name] == last or (word == "invent" and not last)]
        values = [thing.name for term in wanted for thing in naming.choices(player.me, term.pick)]
        if wanted and typed.endswith("="):
            return values
        return [*values, *open_terms, *([] if word == "invent" else usual)]
