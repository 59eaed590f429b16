"""The commands that only a town with lies has."""

from overheard_cli.terminal import accounts, acting, fields, naming, stories
from overheard_cli.terminal.player import Player
from overheard_client import Account, Fact, Person
from overheard_client.protocol.accounts import version_of
from overheard_client.text import views


async def compare(player: Player, line: str) -> None:
    disputed = list(player.me.facts.disputed())
    facts = [_held(stories.version(player, line))] if line else disputed[-3:]
    for fact in facts:
        player.show(views.fact(player, fact), *(f"  {row}" for row in accounts.table(player, fact)))
    if not facts:
        player.report("terminal-no-disputes")
    elif not line and len(disputed) > len(facts):
        player.report("terminal-more-disputes")


def _held(version: Fact) -> Fact:
    return version.of if isinstance(version, Account) else version


def _chosen(player: Player, line: str, how_to: str) -> tuple[Fact, Account | None]:
    """A fact, and the account that was named by its letter or by its teller."""
    word, _, name = line.partition(" ")
    if not word:
        raise player.mistake(how_to)
    fact = stories.version(player, word)
    if isinstance(fact, Account):
        return fact.of, fact
    if not fact.accounts:
        raise player.mistake("terminal-no-accounts", number=str(player.facts(fact)))
    if not name:
        return fact, None
    tellers = [account.source for account in fact.accounts if account.source]
    if (teller := naming.match(player.me, name, tellers)) is None:
        raise player.mistake("terminal-heard-only-from", people=views.names(dict.fromkeys(tellers)))
    return fact, next(it for it in reversed(fact.accounts) if it.source == teller)


async def believe(player: Player, line: str) -> None:
    fact, account = _chosen(player, line, "terminal-how-to-believe")
    if account is None:
        await compare(player, line)
        raise player.mistake(
            "terminal-which-account", account=stories.label(player, fact.accounts[-1])
        )
    before, shown = version_of(fact.copy), player.lines_shown
    await player.me.believe(account)
    if account.contradicts(fact):
        id = "terminal-still-story" if fact.invented else "terminal-still-seen"
        player.report(id, person=account.source or player.say("word-you"))
    elif version_of(fact.copy) == before:
        player.report("terminal-believed-already")
    elif player.lines_shown == shown:
        player.show(views.fact(player, fact))


async def doubt(player: Player, line: str) -> None:
    word, _, what = line.partition(" ")
    if not word or (what and not player.typed.means(what, "who")):
        raise player.mistake("terminal-usage", usage=player.usage("doubt"))
    await player.me.believe(_held(stories.version(player, word)), "agent" if what else "event")


async def source(player: Player, line: str) -> None:
    fact, account = _chosen(player, line, "terminal-how-to-source")
    told = [account] if account and not account.is_doubt else fact.accounts
    told = [it for it in told if not it.is_doubt]
    here = [it for it in told if it.source and player.me.talking_to(it.source)]
    if not here:
        tellers = views.either(player.me, (it.source for it in told))
        raise player.mistake("terminal-talk-first", people=tellers)
    await player.me.ask_source(here[-1])
    player.report("terminal-asked-source", person=here[-1].source)


async def invent(player: Player, line: str) -> None:
    word, _, rest = line.partition(" ")
    name = player.typed.name
    if not (spec := fields.kind_of_event(player, word)):
        kinds = views.names(name("kind", it["name"]) for it in player.me.about["predicates"])
        raise player.mistake("terminal-which-kind", kinds=kinds)
    declared = stories.term_fields(spec)
    if not rest:
        values = " ".join(name("field", field.name).upper() for field in declared)
        raise player.mistake(
            "terminal-invent-values", kind=name("kind", spec["name"]), values=values
        )
    terms = stories.parse_story(player, spec, rest)
    made = await player.me.act("invent", predicate=spec["name"], terms=terms)
    if story := player.me.facts.get(made["fact"]):
        player.show("  " + player.say("terminal-invented", number=str(player.facts(story))))


async def deny(player: Player, line: str) -> None:
    await acting.act(player, "deny", line)


async def accuse(player: Player, line: str) -> None:
    rest, account = stories.take_account(player, line)
    teller: Person | None = account.source if account and not account.is_doubt else None
    if teller and rest.split()[0].lstrip("#").isdecimal():
        if teller not in player.me.room.people:
            raise player.mistake("terminal-not-here", person=teller)
        rest = f"{rest} target={teller.id}"
    await acting.act(player, "accuse", rest)


async def overturn(player: Player, line: str) -> None:
    if "arrest" not in player.me.powers:
        raise player.mistake("terminal-not-officer")
    if not fields.own_arrests(player):
        raise player.mistake("terminal-no-arrests")
    await acting.act(player, "overturn", line)
