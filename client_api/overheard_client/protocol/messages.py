"""Everything that the server sends. Times are seconds on the world's clock."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from overheard_client.protocol.patterns import Goal, Pattern


class Version(TypedDict):
    """One way of telling an event. A term that is not in `terms` was left out.

    With `denied`, the teller says that this did not happen. With `cleared`, they say that it was
    not that agent who did it. `seen` is when a sighting was last confirmed.
    """

    terms: dict[str, Any]
    seen: NotRequired[float]
    denied: NotRequired[Literal[True]]
    cleared: NotRequired[str]


class Account(Version):
    """A version that `source` told the holder. It may be false.

    With `quoted`, the source only repeated it in telling the fact with that id. One whose `source`
    is the holder is its own doubt.
    """

    source: str
    quoted: NotRequired[str]


Term = str | int | float | Pattern | Version | None
TermKind = Literal[
    "time", "agent", "item", "room", "number", "word", "fact", "quest", "question", "said"
]
QuestStatus = Literal["offered", "declined", "active", "completed", "failed"]
EndReason = Literal[
    "proved", "walked_away", "declined", "lapsed", "abandoned", "withdrawn", "expired", "overtaken"
]
StageStatus = Literal["planned", "open", "met", "turned", "unfinished"]
BranchEnding = Literal["turn_in", "walk_away"]
MatchEnding = Literal["finished", "timed_out", "quit", "interrupted", "called_off"]
TellingKind = Literal["tell", "ask", "thank", "accuse"]
Outcome = Literal["won", "drew", "lost", "excelled", "did well", "did poorly", "gave up"]


class Refusal(TypedDict):
    """The acknowledgement of a request that changed nothing."""

    ok: Literal[False]
    code: str
    message: str
    retry_after: NotRequired[float]
    url: NotRequired[str]
    world: NotRequired[str]


class FactCopy(TypedDict):
    """One agent's copy of a fact.

    A term is either in `terms` (null where the event had none) or named in `masked`. `source` is
    the teller who last added to the copy, absent for a witness. `seen` is when a sighting was
    last confirmed.

    In a world with lies, the copy is what the holder goes by. `accounts` has each version that it
    was told, and `witnessed` then names the terms that it saw for itself. The other terms come from
    the account at position `believed`, if it has chosen one, and then from the first that has each.
    `denied` and `cleared` are as in that leading account. Only its author sees `invented`.
    """

    id: str
    predicate: str
    terms: dict[str, Term]
    masked: NotRequired[list[str]]
    source: NotRequired[str]
    seen: NotRequired[float]
    denied: NotRequired[Literal[True]]
    cleared: NotRequired[str]
    accounts: NotRequired[list[Account]]
    believed: NotRequired[int]
    witnessed: NotRequired[list[str]]
    invented: NotRequired[Literal[True]]


class Named(TypedDict):
    """What everybody may know of an id. `phrase` is its name as it stands in a sentence.

    Agents add `faction` and `leader`. Items add `sort` (equal for interchangeable items, and
    "gold" for a pile), `value`, `illegal`, `description`, and perhaps `tags` and a `picture` for
    the page. A quest's name is its kind. `art` is the file of the scenario's own picture of it.
    `gender` is grammatical. An agent has a `phrase` only if its name was erased.
    """

    kind: Literal["agent", "item", "room", "quest"]
    name: str
    phrase: NotRequired[str]
    gender: NotRequired[str]
    faction: NotRequired[str]
    leader: NotRequired[bool]
    sort: NotRequired[str]
    value: NotRequired[int]
    illegal: NotRequired[bool]
    picture: NotRequired[str]
    art: NotRequired[str]
    tags: NotRequired[list[str]]
    description: NotRequired[str]


class ExitView(TypedDict):
    """A way out. It is `open` unless it leads to a private room that this agent may not enter."""

    id: str
    name: str
    position: list[float]
    open: bool


class LevelView(TypedDict):
    """`wage` is paid for reaching a puzzle's par, and less in proportion."""

    name: str
    wage: int


class StationView(TypedDict):
    """Somewhere to play a minigame. A race has two `players`, a `stake` and no `levels`.

    `seconds` is the time for a move, and twice that for the first; or in an arcade, for a tick.
    While the agent must rest from it, its `cooldowns` have "play:" and the station's id.
    """

    id: str
    name: str
    description: str
    game: str
    players: int
    levels: list[LevelView]
    stake: int
    seconds: float
    art: NotRequired[str]


class ResultView(TypedDict):
    """`percent` is of the puzzle's par, and `gold` is what the player was handed at the end."""

    agent: str
    outcome: Outcome
    score: float
    percent: int | None
    gold: int


class MatchView(TypedDict):
    """A game in this room, the same for players and onlookers.

    `state` is the game's own, and a race's two players are in the order of `players`. `moves`
    counts those made. `turn` must move before `deadline`; a race that is "waiting" for a rival
    lapses then, and shows no targets meanwhile. `legal` is left out for tetris and bobble. `prize`
    is the most that it pays. `invited` is the only person who may join a waiting race. `cause` is
    a sentence on why a game was lost, cut short or called off, where `ending` does not say.

    An arcade game is "waiting" while its engine loads, and then a move is a tick. Its updates
    leave out the keys of `state` that never change.
    """

    id: str
    station: str
    level: str | None
    players: list[str]
    status: Literal["waiting", "playing", "over"]
    state: dict[str, Any]
    moves: int
    turn: str | None
    deadline: float
    par: float | None
    prize: int
    legal: NotRequired[list[str]]
    ending: NotRequired[MatchEnding]
    results: NotRequired[list[ResultView]]
    invited: NotRequired[str]
    cause: NotRequired[str]


class PlaceView(TypedDict):
    """A room that the agent has stood in. `scene` names a backdrop for the page.

    `art` and `landmark` are the files of the scenario's own pictures of it.
    """

    id: str
    name: str
    description: str
    position: list[float]
    private: bool
    scene: str | None
    exits: list[ExitView]
    stations: NotRequired[list[StationView]]
    art: NotRequired[str]
    landmark: NotRequired[str]


class PersonView(TypedDict):
    id: str
    name: str
    rank: int


class ItemView(TypedDict):
    id: str
    name: str
    quantity: int


class GroupView(TypedDict):
    """A conversation, seen from outside. An interrogation has an `officer`."""

    members: list[str]
    officer: NotRequired[str]


class RoomView(PlaceView):
    """The room that the agent stands in. `people` includes the agent."""

    people: list[PersonView]
    items: list[ItemView]
    groups: list[GroupView]
    matches: NotRequired[list[MatchView]]


class Invitations(TypedDict):
    """Who wants to talk to this agent, and whom it has asked."""

    received: list[str]
    sent: str | None


class QuestionView(TypedDict):
    """Somebody who sold an answer is in `answered` only as the buyer and the seller see it."""

    id: str
    asker: str
    pattern: Pattern
    answered: list[str]
    passed: list[str]


class ConversationView(TypedDict):
    """`trade_invitations` holds [from, to] pairs that involve this agent."""

    id: str
    members: list[str]
    officer: str | None
    questions: list[QuestionView]
    trade_invitations: list[list[str]]


class AnswerView(TypedDict):
    """An answer for sale, perhaps at a `price`. Only its seller gets the fields after that."""

    question: str
    fills: list[str]
    price: NotRequired[int]
    fact: NotRequired[str]
    hide: NotRequired[list[str]]
    alter: NotRequired[dict[str, str | int | float | bool | None]]
    account: NotRequired[int]


class TradeSide(TypedDict):
    """What one trader offers, and what they ask for. `wants_gold` includes the answers' prices."""

    agent: str
    items: list[str]
    gold: int
    answers: list[AnswerView]
    wants_items: list[str]
    wants_gold: int
    ready: bool


class TradeView(TypedDict):
    id: str
    revision: int
    mine: TradeSide
    theirs: TradeSide


class RewardView(TypedDict):
    gold: int
    rank: int
    items: list[str]


class BranchView(TypedDict):
    """One way to meet a stage, with the `gold` and `rank` that the quest would then pay.

    With an `ending` it is the quest's last: its proof is turned in, or the receiver walks away.
    """

    name: str
    task: str
    means: str
    goal: Goal
    gold: int
    rank: int
    ending: BranchEnding | None


class StageView(TypedDict):
    """A stage is `met` by the branch at position `taken`, `turned` by a twist, or `unfinished` when
    its quest ends. `outcome` tells how it went, and `fact` is the one that did it.
    """

    kind: str
    text: str
    leads: list[str]
    branches: list[BranchView]
    status: StageStatus
    began: float | None
    taken: int | None
    outcome: str
    fact: str | None


class QuestView(TypedDict):
    """A quest, as its giver or receiver sees it. `deadline` ends the offer, and then the quest.

    If it has `stages`, the receiver gets each that has opened, or the first until it accepts, and
    `goal` is that of the last one's branch: the one taken, or else the first. The giver gets them
    all as planned, without their words, and never how they went. `parting` is why it was withdrawn.
    """

    id: str
    giver: str
    receiver: str
    kind: str
    title: str
    text: str
    goal: Goal
    reward: RewardView
    reason: str | None
    leads: list[str]
    supplies: list[str]
    status: QuestStatus
    end_reason: EndReason | None
    proof: str | None
    offered: float
    seconds: float
    deadline: float
    stages: NotRequired[list[StageView]]
    parting: NotRequired[str]


class Heard(TypedDict):
    """Speech or an emote. It is not a fact, and is sent once."""

    agent: str
    text: NotRequired[str]
    emote: NotRequired[str]


class Telling(TypedDict):
    """A fact as it was said, whatever the listeners knew. It is sent once, to them and the speaker.

    `facts` ends with the one that was told, asked about or thanked for, after those that it embeds.
    A term that the speaker withheld is `masked`, just like one that the speaker lacked. A sold
    answer, and a quest's reason, leads and proof, are of the kind "tell".
    """

    kind: TellingKind
    speaker: str
    listeners: list[str]
    facts: list[FactCopy]


class Ended(TypedDict):
    """The agent no longer plays on this connection."""

    code: Literal["taken_over", "kicked", "banned", "password_reset", "logged_out"]
    message: str


class View(TypedDict):
    """All that an agent sees now, with its newest facts, oldest first.

    `cursor` is the end of its journal, and `earlier` the cursor for older facts, null when there
    are none. `cooldowns` gives the time at which each ends; "held" is a stay in the cells.
    `last_match` is its own latest game to have ended since the server opened the world.
    """

    agent: str
    world: str
    seq: int
    now: float
    name: str
    faction: str | None
    leader: bool
    powers: list[str]
    rank: int
    gold: int
    cooldowns: dict[str, float]
    inventory: list[ItemView]
    room: RoomView
    map: list[PlaceView]
    invitations: Invitations
    conversation: ConversationView | None
    trade: TradeView | None
    quests: list[QuestView]
    notes: dict[str, str]
    facts: list[FactCopy]
    cursor: int
    earlier: int | None
    names: dict[str, Named]
    paused: NotRequired[bool]
    last_match: NotRequired[MatchView]


class Update(TypedDict):
    """What changed for one agent. `seq` rises by one with each.

    A key that a view also has replaces the view's value, except `quests`, `facts`, `notes` and
    `names`, which are merged by id (a null note is deleted). `room` also belongs on the map.
    `arrived` (new or changed people), `left`, `landed`, `taken` and `groups` edit the room.
    So does `matches`, by id; one that is over is sent once, and then leaves the room.
    `paused` and `announcement` come from the operator; while paused, the clock stands still.

    A busy server may put several steps that the agent only witnessed in one update. Their facts
    keep their order, and no id is in two of its edits to the room.
    """

    agent: str
    seq: int
    now: float
    rank: NotRequired[int]
    gold: NotRequired[int]
    cooldowns: NotRequired[dict[str, float]]
    inventory: NotRequired[list[ItemView]]
    room: NotRequired[RoomView]
    map: NotRequired[list[PlaceView]]
    arrived: NotRequired[list[PersonView]]
    left: NotRequired[list[str]]
    landed: NotRequired[list[ItemView]]
    taken: NotRequired[list[str]]
    groups: NotRequired[list[GroupView]]
    matches: NotRequired[list[MatchView]]
    invitations: NotRequired[Invitations]
    conversation: NotRequired[ConversationView | None]
    trade: NotRequired[TradeView | None]
    quests: NotRequired[list[QuestView]]
    notes: NotRequired[dict[str, str | None]]
    facts: NotRequired[list[FactCopy]]
    cursor: NotRequired[int]
    heard: NotRequired[list[Heard]]
    told: NotRequired[list[Telling]]
    names: NotRequired[dict[str, Named]]
    ended: NotRequired[Ended]
    paused: NotRequired[bool]
    announcement: NotRequired[str]


class Joined(TypedDict):
    """In a cluster, `servers` has the URLs of the live servers, to try if this one is lost."""

    ok: Literal[True]
    agent: str
    token: str
    view: View
    servers: NotRequired[list[str]]


class Servers(TypedDict):
    """Outside a cluster it has only `ok`. `world` is this server's default, if it has one."""

    ok: Literal[True]
    servers: NotRequired[list[str]]
    world: NotRequired[str]


class Looked(TypedDict):
    ok: Literal[True]
    view: View


class Acted(TypedDict):
    """An accepted action. An attempt adds whether it `succeeded`, and a creation its id."""

    ok: Literal[True]
    succeeded: NotRequired[bool]
    quest: NotRequired[str]
    question: NotRequired[str]
    match: NotRequired[str]
    fact: NotRequired[str]


class Page(TypedDict):
    """Facts in the order they were last added to. `embedded` holds those that they refer to.

    `next` continues in the same direction, and is null at the end. A page may be short, or even
    empty, before the end.
    """

    ok: Literal[True]
    facts: list[FactCopy]
    embedded: list[FactCopy]
    names: dict[str, Named]
    next: int | None


class Option(TypedDict):
    """An action, filled in except for the fields it `needs`. `refusal` says why it would fail."""

    action: dict[str, Any]
    label: str
    needs: list[str]
    refusal: NotRequired[Refusal]


class Options(TypedDict):
    ok: Literal[True]
    options: list[Option]


class PredicateSpec(TypedDict):
    """A kind of fact: its terms in order, and how it reads.

    `sentence` is its message as a plain template: `{term}` stands for a term, and a part in square
    brackets is left out when a term in it is null. An event may lack the `optional` terms. `crime`
    says that the default laws forbid it always, or when the item is illegal: see `laws`.
    """

    name: str
    terms: dict[str, TermKind]
    sentence: str
    optional: NotRequired[list[str]]
    crime: NotRequired[Literal["always", "contraband"]]


class LawSpec(TypedDict):
    """A law. `text` says all of it in sentences.

    It is broken by a fact of one of the `deeds` that shows one of the `rooms`, a time within the
    `hours`, an item whose sort or tag is among the `items`, and a target of a faction that it is
    `against`. An empty list allows any. The deed is lawful if its agent's faction is `exempt`, or
    its target's is in `except_to`. The faction "none" is having none, and the item "contraband" is
    any illegal one. `held_in` is null for the officer's headquarters.
    """

    id: str
    name: str
    description: str
    text: list[str]
    deeds: list[str]
    rooms: list[str]
    hours: list[float]
    items: list[str]
    against: list[str]
    except_to: list[str]
    exempt: list[str]
    enforced_by: list[str]
    hold_seconds: float
    held_in: str | None
    on_the_spot: bool
    rank_loss: int
    fine: int
    seizes: list[str]


class ActionSpec(TypedDict):
    """An action's JSON Schema. A field's `x-pick` says where a form finds its values."""

    type: str
    label: str
    description: str
    json_schema: dict[str, Any]


class RankSpec(TypedDict):
    """`unlocks` says, in sentences, what is gained between the title before and this one."""

    rank: int
    title: str
    unlocks: list[str]


class FactionSpec(TypedDict):
    """`leader` and `headquarters` are ids, with their entries in the `names` beside this.

    `aims` has the weight of each thing that it wants. `relations` says how it regards other
    factions, from -1 to 1.
    """

    id: str
    name: str
    description: str
    powers: list[str]
    ranks: list[RankSpec]
    leader: str | None
    headquarters: str
    aims: dict[str, float]
    relations: dict[str, float]


class ArtSpec(TypedDict):
    """How a scenario with an `[art]` table looks. Any file of art is served at /art/FILE.

    `colours` are the page's and `factions` each faction's. `pictures` has the files of "banner",
    "map", "money", "target" and "badges/FACTION", where there are such.
    """

    fallback: Literal["plain", "town"]
    colours: dict[str, str]
    factions: dict[str, str]
    pictures: dict[str, str]


class About(TypedDict):
    """What anybody may know of a world without joining it.

    The town's clock reads `start_hour` at time 0, and an hour passes every `seconds_per_hour`.
    `stations` has the names of its minigames. In a cluster, `servers` has the live servers' URLs.
    All its words are in `language`. `messages` has the Fluent source of each that is its own.
    Under `overheard play --watch`, `draft` changes whenever a save has replaced the world.
    """

    ok: Literal[True]
    world: str
    language: str
    messages: dict[str, str]
    name: str
    description: str
    factions: list[FactionSpec]
    names: dict[str, Named]
    predicates: list[PredicateSpec]
    laws: list[LawSpec]
    actions: list[ActionSpec]
    speech: bool
    lies: bool
    conversation_size: NotRequired[int]
    start_hour: float
    seconds_per_hour: float
    quest_seconds: NotRequired[float]
    stations: NotRequired[list[str]]
    servers: NotRequired[list[str]]
    art: NotRequired[ArtSpec]
    draft: NotRequired[str]
