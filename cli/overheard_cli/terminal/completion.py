"""What Tab offers: commands, and then the names that the command can take."""

import re
from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from overheard_cli.printing import harmless
from overheard_cli.terminal import commands, fields, naming, stories
from overheard_cli.terminal.acting import ALIASES
from overheard_cli.terminal.news import LEVELS
from overheard_cli.terminal.player import Player

_TELLINGS = ("tell", "ask", "answer", "turnin", "turn_in", "offer", "trade_offer", "invent")
_FOR_ACCOUNTS = ("accounts", "believe", "source")
_DISPUTES_OFFERED = 5


class NameCompleter(Completer):
    def __init__(self, player: Player) -> None:
        self._player = player

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        word, space, rest = document.text_before_cursor.lstrip().partition(" ")
        offers = self._arguments(word.lower()) if space else commands.words(self._player)
        typed = rest if space else word
        if space and self._player.has_lies:
            offers = self._for_lies(word.lower(), rest, offers)
        # A name has spaces in it, so try the longest stretch of what was typed first.
        starts = [0, *(at + 1 for at, char in enumerate(typed) if char in " =,")]
        for begun in (typed[start:] for start in starts):
            key, inside = begun.casefold(), " " if space else "\0"
            found = [
                offer
                for offer in dict.fromkeys(map(harmless, offers))
                if offer.casefold().startswith(key) or inside + key in offer.casefold()
            ]
            if found:
                yield from (Completion(offer, -len(begun)) for offer in found)
                return

    def _arguments(self, word: str) -> list[str]:
        player, me = self._player, self._player.me
        in_view = [thing.name for thing in naming.in_view(me)]
        quests = [str(player.quests(quest)) for quest in me.open_quests]
        offers = {
            "go": [room.name for room in (*me.room.exits, *naming.rooms(me)) if room != me.room],
            "talk": [person.name for person in me.room.people],
            "look": in_view,
            "options": in_view,
            "facts": ["all", "crimes", *in_view],
            "quests": quests,
            "news": list(LEVELS),
            "wait": ["quest"],
            "help": commands.words(player),
        }.get(word, [])
        spec = player.actions.get(ALIASES.get(word, word))
        for field in fields.fields_of(spec) if spec else ():
            offers += [thing.name for thing in naming.choices(me, field.pick)]
            offers += [s.name for s in me.room.stations if field.pick == "station"]
            offers += map(str, field.values)
            offers += {"quest": quests, "pattern": ["news", *in_view]}.get(field.pick or "", [])
            if not field.positional and field.pick not in ("revision", *fields.WORDING_PICKS):
                offers.append(f"{field.name}=")
        return offers

    def _for_lies(self, word: str, typed: str, usual: list[str]) -> list[str]:
        player, me = self._player, self._player.me
        if word in _FOR_ACCOUNTS:
            disputed = list(me.facts.disputed())[-_DISPUTES_OFFERED:]
            return [stories.label(player, it) for fact in disputed for it in fact.accounts]
        if word == "doubt":
            return ["who"] if " " in typed else []
        if word == "overturn":
            return [str(arrest.target) for arrest in fields.own_arrests(player)]
        if word in _TELLINGS:
            return self._for_a_story(word, typed, usual)
        return usual + {"facts": ["disputed"], "help": ["lies"]}.get(word, [])

    def _for_a_story(self, word: str, typed: str, usual: list[str]) -> list[str]:
        """The terms of the fact that is being told, and after `TERM=` the values for that one."""
        player, (first, space, _) = self._player, typed.partition(" ")
        specs = {spec["name"].lower(): spec for spec in player.me.about["predicates"]}
        if word == "invent" and not space:
            return [spec["name"] for spec in specs.values()]
        numbered = map(player.facts.get, re.findall(r"\d+", typed))
        kind = first if word == "invent" else next((f.predicate for f in numbered if f), "")
        terms = stories.term_fields(specs[kind.lower()]) if kind.lower() in specs else []
        open_terms = [f"{term.name}=" for term in terms if f"{term.name}=" not in typed]
        last = re.findall(r"(\w+)=", typed)[-1:]
        wanted = [term for term in terms if [term.name] == last or (word == "invent" and not last)]
        values = [thing.name for term in wanted for thing in naming.choices(player.me, term.pick)]
        if wanted and typed.endswith("="):
            return values
        return [*values, *open_terms, *([] if word == "invent" else usual)]
