"""The news that only a town with lies has: denials, evidence and contradictions."""

from collections.abc import Iterator

from overheard_cli.terminal import accounts, fields
from overheard_cli.terminal.player import Player
from overheard_cli.terminal.stories import label
from overheard_client import Account, Fact, Revision
from overheard_client.protocol.messages import Telling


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
        if telling["kind"] == "accuse":
            yield f"  {speaker} gives as evidence: {said}{number}"
        elif telling["kind"] == "ask" or is_printed:
            return
        elif said.cleared and said.cleared == speaker:
            yield f'{speaker} says "It was not me": {said}{number}'
        elif said.denied:
            yield f"{speaker} denies {str(said).removeprefix('It is untrue ')}{number}"
        else:
            yield f"{speaker} told you: {said}{number}"

    def remarks(self) -> Iterator[str]:
        for account in (it for it in self._accounts if not it.is_doubt):
            yield from (f"  {remark}" for remark in self._on_account(account))
        for revision in self._revisions:
            yield from (f"  {remark}" for remark in self._on_revision(revision))
        self._accounts.clear()
        self._revisions.clear()

    def _on_account(self, account: Account) -> Iterator[str]:
        player, fact = self._player, account.of
        whose, terms = accounts.rivals(account)
        if whose:
            number, name = player.facts(fact), label(player, account)
            what = f"The story in it (#{number})" if account.quoted else "That"
            yield f"{what} contradicts {accounts.listed(whose)}, on {accounts.points(terms)}."
            if self._is_first("contradiction"):
                yield f"Somebody is lying or mistaken. `accounts {number}` shows who said what."
                yield (
                    f"Then you can `believe {name}`, ask for its `source {name}`, "
                    "or `accuse` a liar. `help lies` has more."
                )
        if account.is_crime and (alibi := accounts.alibi(player, account)):
            yield alibi
        if account.is_crime and account.agent == self._me and self._is_first("named"):
            yield f"That names you. You can `deny {player.facts(fact)} me`."

    def _on_revision(self, revision: Revision) -> Iterator[str]:
        freed = {*revision.before.culprits} - {*revision.fact.culprits}
        for arrest in fields.own_arrests(self._player):
            if arrest.fact is revision.fact and (who := arrest.target) in freed:
                yield f"You arrested {who} for it. `overturn {who}` undoes that."

    def _is_first(self, hint: str) -> bool:
        is_first = hint not in self._hinted
        self._hinted.add(hint)
        return is_first
