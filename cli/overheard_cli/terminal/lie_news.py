"""The news that only a town with lies has: denials, evidence and contradictions."""

from collections.abc import Iterator
from functools import partial

from overheard_cli.terminal import accounts, fields
from overheard_cli.terminal.player import Player
from overheard_cli.terminal.stories import label
from overheard_client import Account, Fact, Revision
from overheard_client.protocol.messages import Telling
from overheard_client.protocol.predicate_messages import message_of


class LieNews:
    """Its remarks wait for the end of an update, so that they follow the words that caused them."""

    def __init__(self, player: Player) -> None:
        self._player, self._me = player, player.me
        self._accounts: list[Account] = []
        self._revisions: list[Revision] = []
        self._hinted: set[str] = set()

    def listen(self) -> None:
        self._me.on("account", self._accounts.append)
        self._me.on("revision", self._revisions.append)

    def telling(self, telling: Telling, said: Fact, is_printed: bool) -> Iterator[str]:
        """Another's words. `is_printed` if a fact has just been, in the same ones."""
        speaker, held = self._me.find(telling["speaker"]), self._me.facts.get(said.id)
        number = f" (#{self._player.facts(held)})" if held else ""
        say = partial(self._player.say, person=speaker, fact=said)
        if telling["kind"] == "accuse":
            yield "  " + say("terminal-gives-evidence") + number
        elif telling["kind"] == "ask" or is_printed:
            return
        elif said.cleared and said.cleared == speaker:
            yield say("terminal-not-me") + number
        elif said.denied:
            clause = said.clause({}, message_of(said.predicate))
            yield say("terminal-denies", clause=clause) + number
        else:
            yield say("terminal-told-you") + number

    def remarks(self) -> Iterator[str]:
        for account in (it for it in self._accounts if not it.is_doubt):
            yield from (f"  {remark}" for remark in self._on_account(account))
        for revision in self._revisions:
            yield from (f"  {remark}" for remark in self._on_revision(revision))
        self._accounts.clear()
        self._revisions.clear()

    def _on_account(self, account: Account) -> Iterator[str]:
        player, fact = self._player, account.of
        whose, terms = accounts.rivals(player, account)
        if whose:
            number, name = str(player.facts(fact)), label(player, account)
            yield player.say(
                "terminal-quote-contradicts" if account.quoted else "terminal-contradicts",
                number=number,
                rivals=player.catalogue.listed(whose),
                points=accounts.points(player, terms),
            )
            if self._is_first("contradiction"):
                yield player.say("terminal-how-to-compare", number=number)
                yield player.say("terminal-how-to-settle", account=name)
        if account.is_crime and (alibi := accounts.alibi(player, account)):
            yield alibi
        if account.is_crime and account.agent == self._me and self._is_first("named"):
            yield player.say("terminal-names-you", number=str(player.facts(fact)))

    def _on_revision(self, revision: Revision) -> Iterator[str]:
        freed = {*revision.before.culprits} - {*revision.fact.culprits}
        for arrest in fields.own_arrests(self._player):
            if arrest.fact is revision.fact and (who := arrest.target) in freed:
                yield self._player.say("terminal-can-overturn", person=who)

    def _is_first(self, hint: str) -> bool:
        is_first = hint not in self._hinted
        self._hinted.add(hint)
        return is_first
