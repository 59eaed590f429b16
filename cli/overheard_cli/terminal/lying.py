"""The commands that only a town with lies has."""

from overheard_cli.errors import Mistake
from overheard_cli.terminal import accounts, acting, fields, naming, stories
from overheard_cli.terminal.player import Player
from overheard_client import Account, Fact, Person
from overheard_client.protocol.accounts import version_of
from overheard_client.text import views

HOW_TO_ALTER = (
    "To lie, add TERM=VALUE: `tell 12 agent=Ann`, or `room=Market`, or `time=5m` (ago).",
    "It works with ask, answer, turnin and offer too. `tell 12b` passes on one account.",
)


async def compare(player: Player, line: str) -> None:
    """Show who said what about a fact, or about each disputed one."""
    disputed = list(player.me.facts.disputed())
    facts = [_held(stories.version(player, line))] if line else disputed[-3:]
    for fact in facts:
        player.show(views.fact(player, fact), *(f"  {row}" for row in accounts.table(player, fact)))
    if not facts:
        player.show(
            "Nobody has contradicted anything that you know. `accounts 12` shows any fact's."
        )
    elif not line and len(disputed) > len(facts):
        player.show("`facts disputed` lists the others.")


def _held(version: Fact) -> Fact:
    return version.of if isinstance(version, Account) else version


def _chosen(player: Player, line: str, usage: str) -> tuple[Fact, Account | None]:
    """A fact, and the account that was named by its letter or by its teller."""
    word, _, name = line.partition(" ")
    if not word:
        raise Mistake(f"Usage: {usage}")
    fact = stories.version(player, word)
    if isinstance(fact, Account):
        return fact.of, fact
    if not fact.accounts:
        raise Mistake(f"Nobody has told you a version of #{player.facts(fact)}.")
    if not name:
        return fact, None
    tellers = [account.source for account in fact.accounts if account.source]
    if (teller := naming.match(name, tellers)) is None:
        raise Mistake(f"You heard that only from {views.names(dict.fromkeys(tellers))}.")
    return fact, next(it for it in reversed(fact.accounts) if it.source == teller)


async def believe(player: Player, line: str) -> None:
    """Go by one account of a fact: `believe 12b`, or `believe 12 Bob`."""
    fact, account = _chosen(player, line, "believe ACCOUNT, as in `believe 12b`")
    if account is None:
        await compare(player, line)
        raise Mistake(f"Which one? Type `believe {stories.label(player, fact.accounts[-1])}`, say.")
    before, shown = version_of(fact.copy), player.lines_shown
    await player.me.believe(account)
    if account.contradicts(fact):
        own = "your own story" if fact.invented else "what you saw"
        player.show(f"Where {account.source} differs, you still go by {own}.")
    elif version_of(fact.copy) == before:
        player.show("That is what you go by.")
    elif player.lines_shown == shown:
        player.show(views.fact(player, fact))


async def doubt(player: Player, line: str) -> None:
    """Stop going by what you were told, or with `who` only by who did it."""
    word, _, what = line.partition(" ")
    if not word or what.lower() not in ("", "who"):
        raise Mistake("Usage: doubt FACT [who]")
    await player.me.believe(_held(stories.version(player, word)), "agent" if what else "event")


async def source(player: Player, line: str) -> None:
    """Ask the one who told you a fact, "Who told you?"."""
    fact, account = _chosen(player, line, "source FACT, while you talk to the one who told you")
    told = [account] if account and not account.is_doubt else fact.accounts
    told = [it for it in told if not it.is_doubt]
    here = [it for it in told if it.source and player.me.talking_to(it.source)]
    if not here:
        tellers = " or ".join(dict.fromkeys(str(it.source) for it in told))
        raise Mistake(f"Talk to {tellers} first.")
    await player.me.ask_source(here[-1])
    player.show(f"You ask who told {here[-1].source} that.")


async def invent(player: Player, line: str) -> None:
    """Make up an event: `invent Steal Ann the hat from Bob in Market`."""
    word, _, rest = line.partition(" ")
    specs = {spec["name"].lower(): spec for spec in player.me.about["predicates"]}
    if not (spec := specs.get(word.lower())):
        kinds = ", ".join(spec["name"] for spec in specs.values())
        raise Mistake(f"Begin with a kind of event, as in `invent Move`. They are {kinds}.")
    declared = stories.term_fields(spec)
    if not rest:
        values = " ".join(field.name.upper() for field in declared)
        raise Mistake(f"Usage: invent {spec['name']} {values}. What you leave out is a gap.")
    terms = stories.parse_story(player, spec, rest)
    made = await player.me.act("invent", predicate=spec["name"], terms=terms)
    if story := player.me.facts.get(made["fact"]):
        player.show(f"  Nobody has heard it yet. Type `tell {player.facts(story)}`.")


async def deny(player: Player, line: str) -> None:
    """Say that it never happened, or with `me` that it was not you."""
    await acting.act(player, "deny", line)


async def accuse(player: Player, line: str) -> None:
    """Call somebody a liar before the room: `accuse Tess 12`, then any evidence."""
    rest, account = stories.take_account(player, line)
    teller: Person | None = account.source if account and not account.is_doubt else None
    if teller and rest.split()[0].lstrip("#").isdecimal():
        if teller not in player.me.room.people:
            raise Mistake(f"{teller} is not here.")
        rest = f"{rest} target={teller.id}"
    await acting.act(player, "accuse", rest)


async def overturn(player: Player, line: str) -> None:
    """Take back an arrest of yours, once you no longer believe the charge."""
    if "arrest" not in player.me.powers:
        raise Mistake("Only an officer can overturn an arrest.")
    if not fields.own_arrests(player):
        raise Mistake("You have no arrest to overturn.")
    await acting.act(player, "overturn", line)
