"""Printing what happens, as it happens."""

from dataclasses import replace
from itertools import takewhile

from overheard_cli.terminal import games
from overheard_cli.terminal.lie_news import LieNews
from overheard_cli.terminal.player import Player
from overheard_cli.terminal.quest_news import QuestNews
from overheard_client import Conversation, Fact, Person, Question, Speech, Trade
from overheard_client.protocol.messages import Telling, Update
from overheard_client.text import views
from overheard_client.trades import Side

LEVELS = ("all", "some", "off")
# Seen at first hand, each of these is either small talk or printed in another form.
_ROUTINE = ("Tell", "Ask", "Converse", "LocatedIn", "AssignQuest", "CompleteQuest", "FailQuest")
_RECLAIMS = ("ItemReclaimed", "GoldReclaimed")


def is_routine(player: Player, fact: Fact) -> bool:
    if player.has_lies and (fact.invented or fact.is_disputed or _is_blank(fact)):
        return _is_blank(fact)
    own_walk = fact.predicate == "Move" and fact.agent == player.me
    return fact.source is None and (own_walk or fact.predicate in _ROUTINE)


def _is_blank(fact: Fact) -> bool:
    """An accusation names the fact that it is about, and tells nothing of it."""
    return not (fact.copy["terms"] or fact.accounts)


class NewsPrinter:
    def __init__(self, player: Player) -> None:
        self._player, self._me, self._show = player, player.me, player.show
        self._report = player.report
        self._traders: list[Person] = []
        self._passed: set[tuple[str, Person]] = set()
        self._invited: Person | None = None
        self._their_terms: Side | None = None
        # The facts that the update being read has added to.
        self._gained: set[str] = set()
        self._lies, self._quests = LieNews(player), QuestNews(player)

    def catch_up(self) -> None:
        """Show what the town has taken back since the player last did anything."""
        me = self._me
        since = takewhile(lambda fact: fact.source or fact.agent != me, reversed(me.facts))
        lost = [fact for fact in since if fact.predicate in _RECLAIMS and fact.target == me]
        self._show(*(views.fact(self._player, fact) for fact in reversed(lost)))

    def listen(self) -> None:
        me = self._me
        me.on("fact", self._fact)
        me.on("room", lambda _: self._show(*views.room(me)))
        me.on("invite", lambda who: self._report("terminal-wants-to-talk", person=who))
        me.on("conversation", self._conversation)
        me.on("question", self._question)
        me.on("speech", self._speech)
        me.on("trade", self._trade)
        self._quests.listen()
        me.on("match", lambda match: games.announce(self._player, match))
        me.on("update", self._update)
        self._lies.listen()

    def _fact(self, fact: Fact) -> None:
        self._gained.add(fact.id)
        level = self._player.news
        personal = (
            fact.source or fact.invented or fact.accounts or self._me in (fact.agent, fact.target)
        )
        notable = (level == "some" or personal) and not is_routine(self._player, fact)
        if level == "all" or notable:
            self._show(views.fact(self._player, fact))

    def _conversation(self, talk: Conversation | None) -> None:
        if talk is None:
            self._report("terminal-conversation-over")
        elif talk.officer and talk.officer != self._me:
            self._report("terminal-questioned", person=talk.officer)
        else:
            self._report("terminal-talking-to", people=views.names(talk.others))

    def _question(self, question: Question) -> None:
        self._report("terminal-asks", person=question.asker, question=question.text)

    def _speech(self, speech: Speech) -> None:
        if speech.text:
            self._report("terminal-says", person=speech.speaker, words=speech.text)
        else:
            self._report("page-talk-emoted", name=speech.speaker, emote=speech.emote)

    def _trade(self, trade: Trade | None) -> None:
        terms = replace(trade.theirs, ready=False) if trade else None
        if terms and self._their_terms and terms != self._their_terms:
            self._player.terms_changed = self._me.now
        self._their_terms = terms
        self._show(
            *(views.trade(self._me, trade) if trade else [self._player.say("terminal-trade-over")])
        )

    def _telling(self, telling: Telling) -> None:
        """The speaker's words, unless a fact has just been printed in the same ones."""
        me, said = self._me, self._me.as_said(telling)
        if telling["speaker"] == me.id:
            if telling["kind"] == "tell":
                listeners = views.names(map(me.find, telling["listeners"]))
                self._report("terminal-you-told", people=listeners, fact=said)
            return
        is_printed = said.id in self._gained and str(said) == str(me.facts.get(said.id))
        if self._player.has_lies:
            self._show(*self._lies.telling(telling, said, is_printed))
        elif not is_printed:
            self._report("terminal-told-you", person=me.find(telling["speaker"]), fact=said)

    def _update(self, update: Update) -> None:
        """What the client has no event for."""
        for telling in update.get("told", ()):
            self._telling(telling)
        self._show(*self._lies.remarks())
        self._gained.clear()
        me, talk = self._me, self._me.conversation
        if self._invited and not me.invited and not me.talking_to(self._invited):
            self._report("terminal-no-conversation", person=self._invited)
        self._invited = me.invited
        for who in talk.traders if talk else ():
            if who not in self._traders:
                self._report("terminal-wants-to-trade", person=who)
        self._traders = talk.traders if talk else []
        asked = [q for q in talk.questions if q.asker == me] if talk else []
        passed = [(question.id, who) for question in asked for who in question.passed]
        for id, who in passed:
            if (id, who) not in self._passed:
                self._report("terminal-no-answer", person=who)
        self._passed = set(passed)
        self._quests.announce_proofs()
