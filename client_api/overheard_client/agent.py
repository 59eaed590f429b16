"""One character, with a method for each action.

Each returns once the mirror shows its result, and raises Refused if nothing happened. Wherever an
object is asked for, its id will do.
"""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol

from overheard_client.conversations import Question
from overheard_client.events import EventName
from overheard_client.facts import Account, Fact
from overheard_client.matches import Match
from overheard_client.mirror import Mirror
from overheard_client.protocol import limits
from overheard_client.protocol import messages as m
from overheard_client.protocol.actions import EmoteName
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.refusals import Refused
from overheard_client.protocol.stages import Stage
from overheard_client.quests import Branch, Quest
from overheard_client.things import Item, Person, Room, Station, Thing


class _Requester(Protocol):
    """What an agent needs of its `Client`."""

    async def request(self, event: str, data: dict[str, Any]) -> Any: ...
    def new_action_id(self) -> str: ...


_HAS_ID = (Thing, Fact, Quest, Question, Station)


def as_ids(value: Any) -> Any:
    """The value with every object in it replaced by its id."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, _HAS_ID):
        return value.id
    if isinstance(value, dict):
        return {key: as_ids(inner) for key, inner in value.items()}
    return [as_ids(inner) for inner in value] if isinstance(value, (list, tuple)) else value


def _telling(
    fact: Fact | str, hide: Sequence[str], alter: Mapping[str, object] | None
) -> dict[str, Any]:
    return {"fact": fact, **_wording(fact, hide, alter)}


def _wording(
    fact: object, hide: Sequence[str], alter: Mapping[str, object] | None
) -> dict[str, Any]:
    fields: dict[str, Any] = {"hide": hide}
    if alter:
        fields["alter"] = dict(alter)
    if isinstance(fact, Account):
        fields["account"] = fact.position
    return fields


class Agent(Mirror):
    def __init__(self, client: _Requester, about: m.About, joined: m.Joined) -> None:
        super().__init__(about, joined["view"])
        self.token = joined["token"]
        self._client = client
        self._in_order = asyncio.Lock()

    async def _request(self, event: str, **data: Any) -> Any:
        if self.ended:
            raise self.ended
        return await self._client.request(event, {"agent": self.id, **as_ids(data)})

    async def act(self, type: str, /, **fields: Any) -> m.Acted:
        """Any action by name, a scenario's own too. It waits its turn, and for the town's pace."""
        async with self._in_order:
            action = {"type": type, **fields}
            reply: m.Acted = await self._request(
                "act", id=self._client.new_action_id(), action=action
            )
            return reply

    async def options(
        self, subject: Thing | Quest | str | None = None, *, refused: bool = False
    ) -> list[m.Option]:
        """What the agent can do now. One that `needs` nothing can be passed to `choose`."""
        reply: m.Options = await self._request("options", subject=subject, refused=refused)
        return reply["options"]

    async def choose(self, option: m.Option, **needed: Any) -> m.Acted:
        fields = {**option["action"], **needed}
        return await self.act(fields.pop("type"), **fields)

    async def recall(self, most: int | None = None) -> bool:
        """Keep about the newest `most` facts in the mirror, or all, loading any that it lacks.

        True means that it now holds every fact that the agent knows.
        """
        memory = self._memory
        memory.capacity = None
        if memory.has_dropped:
            self._earlier, memory.has_dropped = self._cursor, False
        pages: list[list[str]] = []
        while self._earlier is not None and (most is None or len(memory.facts) < most):
            page, copies = await self._page(before=self._earlier)
            memory.learn(copies)
            pages.append([copy["id"] for copy in page["facts"]])
            self._earlier = page["next"]
        if pages:
            memory.put_first([id for ids in reversed(pages) for id in ids])
        memory.capacity = most
        return self._earlier is None

    async def logout(self) -> None:
        """Stop playing, and revoke `token`."""
        await self._request("logout")

    async def _page(self, **direction: int) -> tuple[m.Page, list[m.FactCopy]]:
        """A page, and its copies but for those that an update has sent in the meantime."""
        updated: set[str] = set()

        def note(update: m.Update) -> None:
            updated.update(copy["id"] for copy in update.get("facts", ()))

        self.on("update", note)
        try:
            page: m.Page = await self._request("facts", limit=limits.PAGE_FACTS, **direction)
        finally:
            self.off("update", note)
        self._memory.meet(page["names"])
        copies, held = [*page["embedded"], *page["facts"]], self._memory.facts
        return page, [it for it in copies if it["id"] not in updated or it["id"] not in held]

    async def _catch_up(self, cursor: int | None) -> None:
        while cursor is not None:
            page, copies = await self._page(after=cursor)
            events: list[tuple[EventName, object]] = []
            self._learn(copies, events)
            for event, value in events:
                self._events.fire(event, value)
            cursor = page["next"]
        self._events.wake()

    # Movement and goods.

    async def move(self, to: Room | str) -> None:
        """An exit's name will do, too."""
        named = (room for room in self.room.exits if isinstance(to, str) and room.name == to)
        await self.act("move", to=next(named, to))

    async def pickup(self, item: Item | str) -> None:
        await self.act("pickup", item=item)

    async def drop(self, item: Item | str | None = None, *, gold: int | None = None) -> None:
        await self.act("drop", item=item, gold=gold)

    async def give(self, target: Person | str, item: Item | str) -> None:
        await self.act("give", target=target, item=item)

    async def pay(self, target: Person | str, gold: int) -> None:
        await self.act("pay", target=target, gold=gold)

    async def show(self, item: Item | str) -> None:
        await self.act("show", item=item)

    async def dispose(self, item: Item | str) -> None:
        await self.act("dispose", item=item)

    # Talk.

    async def converse(self, target: Person | str) -> None:
        """Invite them, or accept their invitation. `talking_to` is true once both have."""
        await self.act("converse", target=target)

    async def decline(self, target: Person | str) -> None:
        await self.act("decline", target=target)

    async def leave(self) -> None:
        await self.act("leave")

    async def tell(
        self,
        fact: Fact | str,
        hide: Sequence[str] = (),
        *,
        question: Question | str | None = None,
        alter: Mapping[str, object] | None = None,
    ) -> None:
        """`fact` may be one of a fact's `accounts`. `alter` gives terms to change or to guess."""
        await self.act("tell", question=question, **_telling(fact, hide, alter))

    async def ask(
        self,
        about: Pattern | Fact,
        hide: Sequence[str] = (),
        *,
        alter: Mapping[str, object] | None = None,
    ) -> str:
        """Ask by a pattern, or for the masked terms of a fact. Returns the question's id."""
        pattern = {"fact": about, "wanted": about.masked} if isinstance(about, Fact) else about
        reply = await self.act("ask", pattern=pattern, **_wording(about, hide, alter))
        return reply["question"]

    async def pass_question(self, question: Question | str) -> None:
        await self.act("pass_question", question=question)

    async def thank(self, target: Person | str, fact: Fact | str) -> None:
        await self.act("thank", target=target, fact=fact)

    async def say(self, text: str) -> None:
        await self.act("say", text=text)

    async def emote(self, emote: EmoteName) -> None:
        await self.act("emote", emote=emote)

    # Lies, in a world that has them.

    async def invent(self, predicate: str, **terms: object) -> Fact:
        """Make up an event, to tell like any other."""
        reply = await self.act("invent", predicate=predicate, terms=terms)
        return self._memory.facts[reply["fact"]]

    async def deny(
        self, fact: Fact | str, what: Literal["event", "me"] = "event", hide: Sequence[str] = ()
    ) -> None:
        """Say that it did not happen, or that it was not you."""
        await self.act("deny", what=what, **_telling(fact, hide, None))

    async def believe(self, account: Fact, doubt: Literal["event", "agent"] | None = None) -> None:
        """Go by one of a fact's `accounts`, or given the fact itself by the first of them again.

        With `doubt`, "event" or "agent", stop going by that part of what you were told.
        """
        position = account.position if isinstance(account, Account) and not doubt else None
        await self.act("believe", fact=account, account=position, doubt=doubt)

    async def ask_source(self, account: Account, hide: Sequence[str] = ()) -> str:
        """Ask who told this account's source. Returns the question's id."""
        terms = {"fact": account, "target": account.source}
        pattern = {"predicates": ["Tell"], "terms": terms, "wanted": ["agent"]}
        reply = await self.act("ask", pattern=pattern, **_wording(account, hide, None))
        return reply["question"]

    async def accuse(
        self, target: Person | str, fact: Fact | str, evidence: Sequence[Fact | str] = ()
    ) -> None:
        """Say before the room that they lied about this fact."""
        await self.act("accuse", target=target, fact=fact, evidence=evidence)

    async def overturn(self, arrest: Fact | str) -> None:
        await self.act("overturn", arrest=arrest)

    # Trade.

    async def trade_with(self, target: Person | str) -> None:
        """Propose a trade, or accept their proposal. `trade` is set once both have."""
        await self.act("trade", target=target)

    async def trade_offer(
        self,
        items: Sequence[Item | str] = (),
        gold: int = 0,
        answers: Iterable[tuple[Question | str, Fact | str, Sequence[str]]] = (),
        *,
        alter: Mapping[str, object] | None = None,
    ) -> None:
        """Each answer is (question, fact, terms to withhold). `alter` applies to them all."""
        sales = [{"question": q, **_telling(fact, hide, alter)} for q, fact, hide in answers]
        await self.act("trade_offer", items=items, gold=gold, answers=sales)

    async def trade_request(self, items: Sequence[Item | str] = (), gold: int = 0) -> None:
        await self.act("trade_request", items=items, gold=gold)

    async def trade_ready(self, ready: bool = True) -> None:
        """Agree to the trade as the mirror shows it at this moment, and to no later change."""
        if self.trade is None:
            raise Refused("no_trade", self.catalogue.text("refusal-no-trade"))
        await self.act("trade_ready", revision=self.trade.revision, ready=ready)

    async def trade_cancel(self) -> None:
        await self.act("trade_cancel")

    # Attempts. Each says whether it succeeded.

    async def steal(self, target: Person | str, item: Item | str | None = None) -> bool:
        return (await self.act("steal", target=target, item=item))["succeeded"]

    async def assault(self, target: Person | str, fact: Fact | str | None = None) -> bool:
        return (await self.act("assault", target=target, fact=fact))["succeeded"]

    async def arrest(self, target: Person | str, fact: Fact | str) -> bool:
        return (await self.act("arrest", target=target, fact=fact))["succeeded"]

    async def confiscate(self, target: Person | str, item: Item | str | None = None) -> bool:
        return (await self.act("confiscate", target=target, item=item))["succeeded"]

    async def interrogate(self, target: Person | str) -> bool:
        return (await self.act("interrogate", target=target))["succeeded"]

    # Quests.

    async def offer_quest(
        self,
        target: Person | str,
        title: str,
        goal: Goal | None = None,
        *,
        stages: Sequence[Stage] | None = None,
        text: str = "",
        kind: str = "errand",
        generator: str = "manual",
        gold: int = 0,
        rank: int = 0,
        items: Sequence[Item | str] = (),
        reason: Fact | str | None = None,
        leads: Sequence[Fact | str] = (),
        supplies: Sequence[Item | str] = (),
        seconds: float | None = None,
    ) -> Quest:
        """`gold`, `rank` and `items` are the reward. Give a `goal`, or else `stages`."""
        reply = await self.act(
            "offer_quest",
            target=target,
            title=title,
            goal=goal,
            stages=stages,
            text=text,
            kind=kind,
            generator=generator,
            reward={"gold": gold, "rank": rank, "items": items},
            reason=reason,
            leads=leads,
            supplies=supplies,
            seconds=seconds,
        )
        return self._quests[reply["quest"]]

    async def accept_quest(self, quest: Quest | str) -> None:
        await self.act("accept_quest", quest=quest)

    async def decline_quest(self, quest: Quest | str) -> None:
        await self.act("decline_quest", quest=quest)

    async def abandon_quest(self, quest: Quest | str) -> None:
        await self.act("abandon_quest", quest=quest)

    async def withdraw_quest(self, quest: Quest | str, text: str | None = None) -> None:
        await self.act("withdraw_quest", quest=quest, text=text)

    def proof_for(self, quest: Quest, branch: Branch | None = None) -> Item | Fact | None:
        """Something that the agent holds and could turn in, for this branch or the quest's goal."""
        goal, item = (branch or quest).goal, (branch or quest).item
        if quest.stages and goal not in quest.stages[-1].goals_to_turn_in:
            return None
        if item:
            return next((held for held in self.inventory if held.sort == item.sort), None)
        spent = [done.proof for done in self._quests.values() if done.receiver == self]
        if goal["proof"] == "deed":
            spent += [stage.fact for stage in quest.stages[:-1]]
        return self.facts.proving(goal).filter(lambda fact: fact not in spent).newest()

    async def turn_in(
        self,
        quest: Quest | str,
        proof: Item | Fact,
        hide: Sequence[str] = (),
        *,
        alter: Mapping[str, object] | None = None,
    ) -> None:
        given = {"item": proof} if isinstance(proof, Item) else _telling(proof, hide, alter)
        await self.act("turn_in", quest=quest, **given)

    async def promote(self, target: Person | str, ranks: int = 1) -> None:
        await self.act("promote", target=target, ranks=ranks)

    async def remember(self, key: str, value: str | None) -> None:
        await self.act("remember", key=key, value=value)

    # Minigames.

    async def play(
        self, station: Station | str, level: str | None = None, *, rival: Person | None = None
    ) -> Match:
        """A race is "waiting" until somebody else, or the `rival`, plays the same station."""
        seen: list[Match] = []
        self.on("match", seen.append)
        try:
            reply = await self.act("play", station=station, level=level, rival=rival)
        finally:
            self.off("match", seen.append)
        for match in (*self.matches, *seen):
            if match.id == reply["match"]:
                return match
        raise Refused("not_playing", self.catalogue.text("refusal-game-missed"))

    async def make_move(self, move: str) -> None:
        """One of the game's legal moves, such as "LEFT"."""
        if (match := self.match) is None:
            raise Refused("not_playing", self.catalogue.text("refusal-not-playing"))
        await self._request("game_move", match=match.id, number=match.moves, move=move)

    async def quit_game(self, *, unless_begun: bool = False) -> None:
        await self.act("quit_game", unless_begun=unless_begun)
