"""Every action, declared once. Validation, menus, TypeScript types and docs derive from this."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from overheard_client.protocol import fields as f
from overheard_client.protocol import limits
from overheard_client.protocol.patterns import Goal, Pattern
from overheard_client.protocol.stages import Stage
from overheard_client.protocol.strings import clean_text
from overheard_client.words import Message

EmoteName = Literal["wave", "nod", "shrug", "laugh", "frown", "bow"]


class Part(BaseModel):
    model_config = ConfigDict(**f.STRICT, frozen=True, defer_build=True)


class Action(Part):
    """Subclasses give `type` a literal default and a docstring that players can read."""

    type: str
    # The menu entry, unless the catalogue has it. `{field}` stands for the name of what was picked.
    label: ClassVar[str] = ""
    # Two optional fields, of which exactly one must be given.
    either: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="after")
    def _has_one_alternative(self) -> Self:
        if self.either and sum(getattr(self, name) is not None for name in self.either) != 1:
            one, other = map(f.field_name, self.either)
            raise ValueError(Message("unfit-either", one=one, other=other))
        return self


class Move(Action):
    """Walk through an exit. It ends your conversation and your trade."""

    type: Literal["move"] = "move"
    to: f.Exit


class Pickup(Action):
    """Take an item or a pile of gold from the floor. It ends your conversation."""

    type: Literal["pickup"] = "pickup"
    item: f.FloorItem


class Drop(Action):
    """Put an item, or some gold, on the floor."""

    either = ("item", "gold")
    type: Literal["drop"] = "drop"
    item: f.OwnItem | None = None
    gold: f.Amount | None = None


class Give(Action):
    """Hand an item to somebody you are talking to. The whole room sees it."""

    type: Literal["give"] = "give"
    target: f.PersonHere
    item: f.OwnItem


class Pay(Action):
    """Hand gold to somebody you are talking to. Only the two of you learn of it."""

    type: Literal["pay"] = "pay"
    target: f.PersonHere
    gold: f.Amount


class Show(Action):
    """Let your conversation see an item that you carry."""

    type: Literal["show"] = "show"
    item: f.OwnItem


class Dispose(Action):
    """Send an item out of the world. A fence is paid its value; an incinerator is not."""

    type: Literal["dispose"] = "dispose"
    item: f.OwnItem


class Converse(Action):
    """Ask to talk to somebody, or to join their conversation, or accept when they have asked."""

    type: Literal["converse"] = "converse"
    target: f.PersonHere


class Decline(Action):
    """Turn down somebody's invitation to talk or trade, or take back your own."""

    type: Literal["decline"] = "decline"
    target: f.PersonHere


class Leave(Action):
    """Leave your conversation."""

    type: Literal["leave"] = "leave"


class Tell(Action):
    """Tell your conversation a fact, perhaps as the answer to a question.

    `hide` names terms to withhold; `fact.agent` is a term of the embedded fact. Where there are
    lies, `alter` gives terms to change or to guess, and `account` picks one that you were told.
    `alter` can also set `seen`, `denied` and `cleared`.
    """

    type: Literal["tell"] = "tell"
    fact: f.KnownFact
    hide: f.Hide = []
    alter: f.Terms = {}
    account: f.AccountHeld | None = None
    question: f.OpenQuestion | None = None


class Ask(Action):
    """Put a question to your conversation.

    Asking about one fact (the pattern's `fact`) tells what you know of it, except for `hide`.
    """

    type: Literal["ask"] = "ask"
    pattern: Annotated[Pattern, f.Pick("pattern")]
    hide: f.Hide = []
    alter: f.Terms = {}
    account: f.AccountHeld | None = None


class Invent(Action):
    """Make up an event, which you can then tell. It changes nothing in the town.

    The reply has its `fact`. Its time is now unless you give one, and terms left out are masked.
    """

    type: Literal["invent"] = "invent"
    predicate: Annotated[f.Word, f.Pick("predicate")]
    terms: f.Terms


class Deny(Action):
    """Tell your conversation that an event did not happen, or that it was not you who did it.

    You repeat the `account` that you deny. By default that is the last to name you, or else the
    last that you were told. If you were told none, you repeat your own copy, less `hide`.
    """

    type: Literal["deny"] = "deny"
    fact: f.KnownFact
    what: Literal["event", "me"] = "event"
    hide: f.Hide = []
    account: f.AccountHeld | None = None


class Believe(Action):
    """Go by one of the accounts that you were told of a fact, or with null by the first again.

    With `doubt`, go by an account of your own: that the `event` never happened, or that its `agent`
    did not do it. Nobody else notices, and what you saw for yourself stays as it is.
    """

    type: Literal["believe"] = "believe"
    fact: f.KnownFact
    account: f.AccountHeld | None = None
    doubt: Literal["event", "agent"] | None = None


class Accuse(Action):
    """Say before the whole room that somebody lied about a fact, and tell it your `evidence`.

    You need their account of `fact`. It may also be a telling of theirs that you have heard of.
    """

    type: Literal["accuse"] = "accuse"
    target: f.PersonHere
    fact: f.KnownFact
    evidence: Annotated[f.Ids, Field(max_length=limits.EVIDENCE), f.Pick("fact")] = []


class PassQuestion(Action):
    """Say that you have no answer to give."""

    type: Literal["pass_question"] = "pass_question"
    question: f.OpenQuestion


class Thank(Action):
    """Thank somebody you are talking to for a fact, which tells it to them."""

    type: Literal["thank"] = "thank"
    target: f.PersonHere
    fact: f.KnownFact


class Say(Action):
    """Speak to your conversation, or to the room if you are in none. It makes no fact."""

    type: Literal["say"] = "say"
    text: f.Line


class Emote(Action):
    """Make a gesture that the room sees. It makes no fact."""

    type: Literal["emote"] = "emote"
    emote: EmoteName


class Trade(Action):
    """Propose a trade to somebody you are talking to, or accept when they have proposed one."""

    type: Literal["trade"] = "trade"
    target: f.PersonHere


class Answer(Part):
    """A fact for sale, as the answer to a question that the buyer has asked.

    Its `price` in gold is added to what you ask for, and binds: see `trade_ready`.
    """

    question: f.OpenQuestion
    fact: f.KnownFact
    hide: f.Hide = []
    alter: f.Terms = {}
    account: f.AccountHeld | None = None
    price: f.Count = 0


class TradeOffer(Action):
    """Replace your side of the trade. What you offer is locked, and items are shown."""

    type: Literal["trade_offer"] = "trade_offer"
    items: f.OwnItems = []
    gold: f.Count = 0
    answers: Annotated[list[Answer], Field(max_length=limits.LIST_LENGTH)] = []


class TradeRequest(Action):
    """Say what you would like from the other side. It binds nobody."""

    type: Literal["trade_request"] = "trade_request"
    items: Annotated[f.Ids, f.Pick("any_item")] = []
    gold: f.Count = 0


class TradeReady(Action):
    """Agree to the trade as it stands at `revision`. When both agree, everything swaps.

    It is refused while you are offered less than your answers' prices, unless you `accept_less`.
    """

    type: Literal["trade_ready"] = "trade_ready"
    revision: Annotated[f.Count, f.Pick("revision")]
    ready: bool = True
    accept_less: bool = False


class TradeCancel(Action):
    """Call the trade off."""

    type: Literal["trade_cancel"] = "trade_cancel"


class Steal(Action):
    """Pick a pocket, for one item or for whatever is in it. It may fail, in plain view."""

    type: Literal["steal"] = "steal"
    target: f.PersonHere
    item: f.AnyItem | None = None


class Assault(Action):
    """Take all that somebody carries and send them home. A cited fact is told to them."""

    type: Literal["assault"] = "assault"
    target: f.PersonHere
    fact: f.KnownFact | None = None


class Arrest(Action):
    """Send somebody to the cells for a crime that your copy of a fact shows them committing.

    For false witness, cite their telling of a crime, in a version that you do not believe.
    """

    type: Literal["arrest"] = "arrest"
    target: f.PersonHere
    fact: Annotated[f.Id, f.Pick("evidence")]


class Overturn(Action):
    """Take back an arrest of yours, once you no longer believe the charge.

    It returns the ranks that it cost, and those of the goods that you still carry.
    """

    type: Literal["overturn"] = "overturn"
    arrest: Annotated[f.Id, f.Pick("arrest")]


class Confiscate(Action):
    """Search somebody, and take their illegal and stolen goods, or one of them."""

    type: Literal["confiscate"] = "confiscate"
    target: f.PersonHere
    item: f.AnyItem | None = None


class Interrogate(Action):
    """Hold somebody in a conversation for a short while, and see what they carry."""

    type: Literal["interrogate"] = "interrogate"
    target: f.PersonHere


class Reward(Part):
    """Gold and items are held in escrow from the offer on. Only a leader can offer rank."""

    gold: f.Count = 0
    rank: f.Count = 0
    items: f.OwnItems = []


class OfferQuest(Action):
    """Offer a quest to somebody you are talking to. The reason and the leads are told to them.

    `supplies` are handed over when they accept, and they then have `seconds` to finish. It has one
    `goal`, or else `stages`.
    """

    either = ("goal", "stages")
    type: Literal["offer_quest"] = "offer_quest"
    target: f.PersonHere
    title: f.Line
    goal: Goal | None = None
    stages: Annotated[list[Stage], Field(min_length=1, max_length=limits.STAGES)] | None = None
    text: Annotated[
        str,
        Field(max_length=limits.QUEST_TEXT_LENGTH),
        AfterValidator(lambda text: text and clean_text(text)),
        f.Pick("text"),
    ] = ""
    kind: f.Word = "errand"
    generator: f.Word = "manual"
    reward: Reward = Field(default_factory=Reward)
    reason: f.KnownFact | None = None
    leads: Annotated[f.Ids, f.Pick("fact")] = []
    supplies: f.OwnItems = []
    seconds: Annotated[float, Field(ge=1, le=604_800)] | None = None


class AcceptQuest(Action):
    """Take on a quest, in the room where its giver is."""

    type: Literal["accept_quest"] = "accept_quest"
    quest: f.OwnQuest


class DeclineQuest(Action):
    """Turn down a quest that you were offered."""

    type: Literal["decline_quest"] = "decline_quest"
    quest: f.OwnQuest


class AbandonQuest(Action):
    """Give up a quest that you accepted."""

    type: Literal["abandon_quest"] = "abandon_quest"
    quest: f.OwnQuest


class WithdrawQuest(Action):
    """Call off a quest that you gave, and get its reward back. `text` tells its receiver why."""

    type: Literal["withdraw_quest"] = "withdraw_quest"
    quest: f.OwnQuest
    text: f.Line | None = None


class TurnIn(Action):
    """Hand the proof to the quest's giver, in conversation, and be paid."""

    either = ("item", "fact")
    type: Literal["turn_in"] = "turn_in"
    quest: f.OwnQuest
    item: f.OwnItem | None = None
    fact: Annotated[f.Id, f.Pick("proof")] | None = None
    hide: f.Hide = []
    alter: f.Terms = {}
    account: f.AccountHeld | None = None


class Promote(Action):
    """As a leader, raise the rank of a member of your faction who is in the room."""

    type: Literal["promote"] = "promote"
    target: f.PersonHere
    ranks: f.Amount


class Play(Action):
    """Begin a game at a station in this room, at one of its levels or else the first.

    A race takes your stake, and begins when a second racer does the same. With a `rival`, you race
    that person or nobody. With `wait_for_key`, an arcade game stands still until your first move.
    """

    type: Literal["play"] = "play"
    station: f.StationHere
    level: f.Id | None = None
    rival: f.PersonHere | None = None
    wait_for_key: bool = False


class QuitGame(Action):
    """Stop playing. A puzzle pays for the points so far, and a race that has begun is lost.

    With `unless_begun` it is refused once the game has begun, so it cannot cost a stake.
    """

    type: Literal["quit_game"] = "quit_game"
    unless_begun: bool = False


class Remember(Action):
    """Keep a private note that outlasts restarts, or delete it with null. Operators can read it."""

    type: Literal["remember"] = "remember"
    key: f.Word
    value: Annotated[str, Field(max_length=limits.NOTE_LENGTH), f.Pick("text")] | None


ACTIONS: list[type[Action]] = Action.__subclasses__()
