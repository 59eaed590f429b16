"""The scenario format. Every number that the rules use is here, with its default."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PrivateAttr,
)
from pydantic.json_schema import SkipJsonSchema

from overheard_client.protocol.strings import clean_name, clean_text, name_key
from overheard_client.words.sources import ENGLISH, indented, language_code, literal, with_versions
from overheard_scenarios.duty_keys import HOME, with_names

KEY_LENGTH = 64
PROSE_LENGTH = 1_000
MOST_ROOMS = 10_000


def _key(text: str) -> str:
    # Dropping a joiner can let an accent combine, and a stored key must fold to itself.
    key = name_key(name_key(clean_text(text)))
    if len(key) > KEY_LENGTH:
        raise ValueError(f"a key has at most {KEY_LENGTH} characters")
    return clean_text(key)


def _prose(text: str) -> str:
    """Descriptions may be wrapped over several lines of the file."""
    joined = " ".join(text.split())
    prose = joined and clean_text(joined)
    if len(prose) > PROSE_LENGTH:
        raise ValueError(f"a description has at most {PROSE_LENGTH:,} characters")
    return prose


def folded(value: object) -> object:
    return name_key(value) if isinstance(value, str) else value


def _article(text: str) -> str:
    article = text.strip() and clean_text(text)
    return "the" if article.lower() == "the" else article


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _game(text: str) -> str:
    """Only a "module:Class" keeps its case."""
    return text.strip() if ":" in text else _key(text)


def _module(text: str) -> str:
    module = text.strip()
    if not all(part.isidentifier() for part in module.split(".")):
        raise ValueError('expected a module as Python imports it, such as "my_town.rules"')
    return module


def _colour(text: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.strip().lower())):
        raise ValueError('expected a colour in hexadecimal, such as "#2a6f8a"')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


# Keys are compared like names, so that "North Gate" finds [rooms."north gate"].
Key = Annotated[str, AfterValidator(_key)]
Name = Annotated[str, AfterValidator(clean_name)]
Prose = Annotated[str, AfterValidator(_prose)]
Article = Annotated[str, Field(max_length=16), AfterValidator(_article)]
Gender = Annotated[Literal["feminine", "masculine", "neuter"] | None, BeforeValidator(folded)]
Language = Annotated[str, AfterValidator(language_code)]
# One version of a message, or several.
Message = Annotated[list[str], BeforeValidator(_listed), Field(min_length=1, max_length=64)]
MessageId = Annotated[str, Field(max_length=300), AfterValidator(name_key)]
Count = Annotated[int, Field(ge=0, le=1_000_000_000, strict=True)]
Positive = Annotated[int, Field(ge=1, le=1_000_000_000, strict=True)]
Seconds = Annotated[float, Field(ge=0, le=604_800, strict=True)]
Period = Annotated[float, Field(ge=1, le=604_800, strict=True)]
Chance = Annotated[float, Field(ge=0, le=1, strict=True)]
Weight = Annotated[float, Field(ge=0, le=1_000, strict=True)]
Regard = Annotated[float, Field(ge=-1, le=1, strict=True)]
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6, strict=True)]
BoardSide = Annotated[int, Field(ge=3, le=30, strict=True)]
GameName = Annotated[str, Field(max_length=200), AfterValidator(_game)]
Hour = Annotated[float, Field(ge=0, le=24, strict=True)]
Keys = Annotated[list[Key], Field(max_length=200)]
Lines = Annotated[list[Prose], BeforeValidator(_listed), Field(max_length=64)]
Module = Annotated[str, AfterValidator(_module)]
Colour = Annotated[str, AfterValidator(_colour)]

POWERS = ("steal", "assault", "arrest", "confiscate", "interrogate", "fence", "incinerate")
GOLD = "gold"
# The bot that plays a scenario's own roles.
RESIDENT = "resident"
RACE, ARCADE = "race", "vgdl"


def about(text: str, **limits: Any) -> Any:
    return Field(description=text, **limits)


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Rules(Table):
    starting_gold: Annotated[Count, about("A newcomer's purse.")] = 5
    start_hour: Annotated[Seconds, about("The town's clock when the world begins.", lt=24)] = 8
    seconds_per_hour: Annotated[Period, about("Real seconds in an hour of that clock.")] = 60
    actions_per_second: Annotated[Count, about("Each agent's pace; 0 for no limit.")] = 10
    action_burst: Annotated[Positive, about("Actions that may come at once.")] = 30
    joins_per_minute: Annotated[Count, about("By password, per address; 0 for no limit.")] = 120
    floor_piles: Annotated[Count, about("Piles of gold in one room; 0 for no limit.")] = 100
    pooled_purses: Annotated[
        Count, about("Newcomers' purses that one character can hold; 0 for no limit.")
    ] = 5
    loan_seconds: Annotated[
        Seconds, about("Until an item that was carried off is overdue; 0 for never.")
    ] = 600
    keepsakes: Annotated[Count, about("Overdue items that one character can keep.")] = 5
    door_seconds: Annotated[Seconds, about("The longest wait to enter a full room.")] = 5
    absence_seconds: Annotated[Seconds, about("From a lost connection to leaving the room.")] = 45
    speech: Annotated[bool, about("Whether free speech and emotes are allowed.")] = True
    lies: Annotated[bool, about("Whether agents can lie, and weigh rival accounts.")] = False
    invent_seconds: Annotated[
        Seconds, about("Between one agent's inventions, once it has made five at once.")
    ] = 10
    accuse_cooldown: Annotated[Seconds, about("Between one agent's accusations.")] = 20
    conversation_size: Annotated[Positive, about("People in a conversation.", ge=2, le=8)] = 4
    top_rank: Annotated[Positive, about("A leader's rank. Members stop one short.")] = 1000
    stipend: Annotated[Count, about("Gold that a leader's purse is topped up to.")] = 500
    stipend_seconds: Annotated[Period, about("From a leader's spending to the top-up.")] = 60
    offer_seconds: Annotated[Period, about("How long an offered quest waits.")] = 180
    quest_seconds: Annotated[Period, about("Time for a quest that sets none.")] = 900
    steal_chance: Annotated[Chance, about("That a theft succeeds.")] = 0.8
    steal_cooldown: Annotated[Seconds, about("Between one thief's attempts.")] = 20
    disguise_rank: Annotated[Positive, about("The rank of a practised criminal.")] = 10
    notice_novice: Annotated[Chance, about("That a witness knows a thief of rank 0.")] = 0.75
    notice_practised: Annotated[Chance, about("The same, from `disguise_rank` up.")] = 0.35
    notice_item: Annotated[Chance, about("That a bystander sees what was stolen.")] = 0.6
    assault_cooldown: Annotated[Seconds, about("Between one attacker's attempts.")] = 60
    police_cooldown: Annotated[Seconds, about("Between arrests, searches or questionings.")] = 15
    respite_seconds: Annotated[
        Seconds, about("How long an assault, arrest or questioning protects from another.")
    ] = 120
    hold_seconds: Annotated[Seconds, about("A stay in the cells, unless a law says.")] = 15
    arrest_rank_loss: Annotated[Count, about("Ranks that an arrest costs, likewise.")] = 5
    interrogation_seconds: Annotated[Period, about("The longest questioning.")] = 20


class Faction(Table):
    name: Annotated[Name, about("As players see it.")]
    headquarters: Annotated[Key, about("The room where members start. They may always enter.")]
    description: Annotated[Prose, about("Shown when choosing a faction.")] = ""
    powers: Annotated[list[Key], about("What members may do.")] = []
    voice: Annotated[Key | None, about("That of its cast members, unless they have one.")] = None
    ranks: Annotated[dict[Name, Count], about("Titles, each with the rank that earns it.")] = {}
    aims: Annotated[
        dict[Key, Weight], about("What its leader's quests are for, with weights.", max_length=64)
    ] = {}
    relations: Annotated[
        dict[Key, Regard],
        about("How it regards other factions, from -1 to 1. -1 if not listed.", max_length=32),
    ] = {}


class Room(Table):
    name: Annotated[Name, about("As a heading.")]
    position: Annotated[tuple[Coordinate, Coordinate], about("[x, y] on the map; y runs south.")]
    article: Annotated[Article, about("What a sentence puts before the name.")] = "the"
    gender: Annotated[Gender, about("Its name's, for languages that agree with it.")] = None
    description: Annotated[Prose, about("What a visitor sees.")] = ""
    scene: Annotated[Key | None, about("Which backdrop the page draws.")] = None
    exits: Annotated[list[Key], about("Rooms next door. One side's listing serves both.")] = []
    capacity: Annotated[Count, about("People who can walk in with no wait; 0 for no limit.")] = 0
    entry: Annotated[
        dict[Key, Count] | None, about("Makes it private: factions, each with the least rank.")
    ] = None
    guests: Annotated[list[Name], about("Cast members who may enter though it is private.")] = []
    items: Annotated[list[Key], about("What lies here at first, and is restocked here.")] = []


class ItemSort(Table):
    name: Annotated[Name, about("As it reads after its article.")]
    article: Annotated[Article, about("What a sentence puts before the name.")] = "the"
    gender: Annotated[Gender, about("Its name's, for languages that agree with it.")] = None
    description: Annotated[Prose, about("What a closer look shows.")] = ""
    picture: Annotated[Key | None, about("Which drawing the page uses.")] = None
    value: Annotated[Count, about("In gold.")] = 5
    illegal: Annotated[bool, about("Whether handling it is a crime.")] = False
    tags: Annotated[list[Key], about("Words that an aim can ask for.", max_length=16)] = []
    restock_seconds: Annotated[Seconds, about("Until a taken one is replaced; 0 for never.")] = 0
    copies: Annotated[
        Positive, about("How many from one spot may exist, keepsakes aside.", le=100)
    ] = 1


class Station(Table):
    name: Annotated[Name, about('As it reads after "good at", such as "crate packing".')]
    room: Annotated[Key, about("Where it stands.")]
    game: Annotated[GameName, about('"tetris", "bobble", "race", "vgdl" (an arcade) or your own.')]
    description: Annotated[Prose, about("What a visitor reads before playing.")] = ""
    puzzles: Annotated[
        list[str],
        about("Puzzle or VGDL files, or folders, beside the scenario. The shipped ones if none."),
    ] = []
    wage: Annotated[Count, about("Gold for reaching par at the first level.")] = 4
    wage_step: Annotated[Count, about("How much more each further level pays.")] = 2
    seconds: Annotated[Period, about("For a move. The first has twice as long.")] = 15
    rest_seconds: Annotated[Seconds, about("From one's start of a puzzle to the next.")] = 45
    tick_seconds: Annotated[Seconds, about("A tick of an arcade game.", ge=0.05, le=10)] = 0.2
    ticks: Annotated[Positive, about("After which an arcade game is lost.", le=4_000)] = 600
    stake: Annotated[Count, about("What each racer puts up. The winner takes both.")] = 3
    wait_seconds: Annotated[Period, about("How long a racer waits for a rival.")] = 30
    board: Annotated[tuple[BoardSide, BoardSide], about("A race's [width, height].")] = (9, 7)
    targets: Annotated[Positive, about("How many lie on that board.", le=100)] = 9


class Law(Table):
    """A key that is left out is None, and laws.py gives it its default."""

    name: Annotated[Name | None, about("As players see it. A new law needs one.")] = None
    description: Annotated[Prose | None, about("What players read besides its terms.")] = None
    deeds: Annotated[
        Keys | None, about("The predicates that break it, or `FalseWitness`. A new law needs some.")
    ] = None
    rooms: Annotated[Keys | None, about("Only in these. A `Move` counts where it ends.")] = None
    hours: Annotated[
        tuple[Hour, Hour] | None, about("Only [from, until] by the clock, such as `[22, 5]`.")
    ] = None
    items: Annotated[
        Keys | None, about("Only with one of these items or tags. `contraband` is any illegal one.")
    ] = None
    against: Annotated[Keys | None, about("Only if the target is of these factions.")] = None
    except_to: Annotated[
        Keys | None,
        about("Lawful if the target is of these factions. With `items`, its enforcers."),
    ] = None
    exempt: Annotated[Keys | None, about("Factions that may break it. Else its enforcers.")] = None
    enforced_by: Annotated[
        Keys | None, about("Factions that may punish it. Else all with the power `arrest`.")
    ] = None
    hold_seconds: Annotated[Seconds | None, about("Time held. Else as in `[rules]`.")] = None
    held_in: Annotated[Key | None, about("In which room. Else the officer's headquarters.")] = None
    on_the_spot: Annotated[
        bool | None, about("Whether the culprit is left in place, and by default not held.")
    ] = None
    rank_loss: Annotated[Count | None, about("Ranks lost. Else `arrest_rank_loss`.")] = None
    fine: Annotated[Count | None, about("Gold that the officer collects.")] = None
    seizes: Annotated[
        Keys | None, about("Items, tags, `contraband` or `stolen`. Else a new law's `items`.")
    ] = None
    repealed: Annotated[bool | None, about("Does away with a default law.")] = None


class Role(Table):
    description: Annotated[Prose, about("A note for whoever reads the file.")] = ""
    settings: Annotated[dict[Key, JsonValue], about("Under its members' own settings.")] = {}
    duties: Annotated[
        list[dict[Key, JsonValue]], about("What it does, the most pressing first.")
    ] = []


class CastMember(Table):
    name: Annotated[Name, about("Reserved: joining by it needs the operator's credential.")]
    role: Annotated[Key, about("Which bot plays it, or a key of `[roles]`.")]
    gender: Annotated[Gender, about("For languages that agree with it.")] = None
    faction: Annotated[Key | None, about("Its faction, if any.")] = None
    leader: Annotated[bool, about("Whether it leads that faction.")] = False
    room: Annotated[Key | None, about("Where it starts, if not at its headquarters.")] = None
    rank: Annotated[Count, about("Its rank at first.")] = 0
    gold: Annotated[Count, about("Its purse at first. A leader starts with the stipend.")] = 10
    carries: Annotated[list[Key], about("Items that it starts with, and is restocked with.")] = []
    powers: Annotated[list[Key], about("Powers beyond its faction's.")] = []
    personality: Annotated[Key | None, about("Shared settings, from `[personalities]`.")] = None
    settings: Annotated[dict[Key, JsonValue], about("Its role's settings, over those.")] = {}


class Guest(Table):
    name: Annotated[Name, about("Short, since the board shows it many times.")]
    gender: Annotated[Gender, about("For languages that agree with it.")] = None
    description: Annotated[Prose, about("Who they are.")] = ""
    motive: Annotated[Prose, about("Why they might have done it. Give everybody one.")] = ""
    haunts: Annotated[Keys, about("Rooms where they go to be alone. Any if none.")] = []
    friends: Annotated[Keys, about("Guests whom they stay with, and who may cover for them.")] = []
    rivals: Annotated[Keys, about("Guests whom they avoid, and spread rumours of.")] = []
    remarks: Annotated[Lines, about("What they may begin an answer with.")] = []


class Crime(Table):
    kind: Annotated[
        Literal["theft", "assault", "tampering"],
        BeforeValidator(folded),
        about('"theft", "assault" or "tampering".'),
    ] = "theft"
    item: Annotated[Key, about("What the culprit takes. It must lie in one room.")]
    rooms: Annotated[
        Keys, about("Where it may be hidden or used: up to three. None for an assault.")
    ] = []
    title: Annotated[Name, about("The case's name.")]
    story: Annotated[Prose, about("What the detective is told on arriving.")] = ""
    found: Annotated[Prose, about("What a search of the right room shows, and dates it by.")] = ""


class Secret(Table):
    room: Annotated[Key, about("Where an innocent slips off to.")]
    found: Annotated[Prose, about("What a search of them turns up.")]


class House(Table):
    host: Annotated[Name, about("The victim, who is no suspect.")]
    host_room: Annotated[Key, about("Where the host dozes all evening. No guest goes there.")]
    start_hour: Annotated[Count, about("The hour at which the evening begins.", lt=24)] = 19
    guests: Annotated[dict[Key, Guest], about("At least six.", max_length=100)] = {}
    crimes: Annotated[dict[Key, Crime], about("At least one.", max_length=200)] = {}
    secrets: Annotated[dict[Key, Secret], about("At least one.", max_length=200)] = {}
    pastimes: Annotated[dict[Key, Lines], about("By room, what a guest may say of it.")] = {}


@dataclass(frozen=True)
class _Files:
    # A file's name is its hash, so a scenario is the same with them or without.
    by_name: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)


class Art(Table):
    folder: Annotated[str, about("Where its pictures are, within the scenario's folder.")] = "art"
    fallback: Annotated[
        Literal["plain", "town"],
        BeforeValidator(folded),
        about('What is drawn where there is no picture: "plain", or "town" as in Bentham.'),
    ] = "plain"
    frame: Annotated[Colour | None, about("The page's colour behind its panels. Dark.")] = None
    tabs: Annotated[Colour | None, about("That of tabs and small headings. Dark.")] = None
    panel: Annotated[Colour | None, about("That of the panels. Light.")] = None
    accent: Annotated[Colour | None, about("That of the main buttons. Light.")] = None
    factions: Annotated[
        dict[Key, Colour], about("Each faction's, for name tags. Dark.", max_length=32)
    ] = {}
    # Filled in on loading, as {"rooms/hub": "HASH.svg"}.
    pictures: SkipJsonSchema[dict[str, str]] = {}
    _files: _Files = PrivateAttr(default_factory=_Files)

    @property
    def files(self) -> dict[str, bytes]:
        """By "HASH.svg". They are not in a scenario's JSON: a store keeps each once, apart."""
        return self._files.by_name

    def with_pictures(self, pictures: dict[str, str], files: dict[str, bytes]) -> "Art":
        art = self.model_copy(update={"pictures": pictures})
        art._files = _Files(files)
        return art


class Scenario(Table):
    name: Annotated[Name, about("The town's name.")]
    rooms: Annotated[dict[Key, Room], about("The map.", min_length=1, max_length=MOST_ROOMS)]
    description: Annotated[Prose, about("Shown above the join form.")] = ""
    language: Annotated[Language, about("The language that it is written in.")] = ENGLISH
    start: Annotated[
        list[Key], about("Rooms where those with no faction start, in turn. The first if none.")
    ] = []
    extensions: Annotated[list[Module], about("Python modules that add rules.", max_length=32)] = []
    rules: Annotated[Rules, about("The numbers.")] = Rules()
    words: Annotated[
        dict[Key, Name], about("Its own words for money and the like.", max_length=100)
    ] = {}
    messages: Annotated[
        dict[MessageId, Message], about("Messages that replace the game's.", max_length=20_000)
    ] = {}
    factions: Annotated[dict[Key, Faction], about("Sides to join.", max_length=32)] = {}
    items: Annotated[dict[Key, ItemSort], about("Sorts of item.", max_length=10_000)] = {}
    stations: Annotated[dict[Key, Station], about("Minigames.", max_length=1_000)] = {}
    laws: Annotated[dict[Key, Law], about("Its own laws, and changes.", max_length=64)] = {}
    roles: Annotated[dict[Key, Role], about("Routines of its own.", max_length=200)] = {}
    personalities: Annotated[
        dict[Key, dict[Key, JsonValue]], about("Role settings that cast members share.")
    ] = {}
    voices: Annotated[
        dict[Key, dict[Key, JsonValue]], about("Ways of speaking, for its cast.", max_length=64)
    ] = {}
    quests: Annotated[
        dict[Key, dict[Key, JsonValue]], about("Kinds of quest of its own.", max_length=500)
    ] = {}
    cast: Annotated[list[CastMember], about("The bots.", max_length=5_000)] = []
    art: Annotated[Art | None, about("Its own pictures and colours.")] = None
    case: Annotated[House | None, about("Makes it a house for whodunits.")] = None

    def own_messages(self) -> dict[str, str]:
        """The Fluent source of each, by its id."""
        words = dict(self.words)
        if "currency" in words:
            words.setdefault("currency_one", words["currency"])
        terms = {f"-{key.replace('_', '-')}": literal(it) for key, it in words.items()}
        return terms | {
            id: with_versions([indented(it) for it in versions])
            for id, versions in self.messages.items()
        }

    def neighbours(self) -> dict[str, list[str]]:
        """Each room's exits, both ways."""
        exits: dict[str, dict[str, None]] = {key: {} for key in self.rooms}
        for key, room in self.rooms.items():
            for other in room.exits:
                exits[key][other] = exits[other][key] = None
        return {key: list(others) for key, others in exits.items()}

    def start_rooms(self) -> list[str]:
        return self.start or [next(iter(self.rooms))]

    def admits(self, key: str, faction: str | None, rank: int, name: str = "") -> bool:
        """Whether somebody of this faction, rank and name may enter the room."""
        room = self.rooms[key]
        if room.entry is None or name in room.guests:
            return True
        if faction is None:
            return False
        at_home = self.factions[faction].headquarters == key
        return at_home or (faction in room.entry and rank >= room.entry[faction])

    def relation(self, faction: str, other: str) -> float:
        return 1.0 if faction == other else self.factions[faction].relations.get(other, -1.0)

    def settings_of(self, member: CastMember) -> dict[str, JsonValue]:
        shared = self.personalities[member.personality] if member.personality else {}
        spoken: dict[str, Any] = {"voices": self.voices} if self.voices else {}
        if (faction := self.factions.get(member.faction or "")) and faction.voice:
            spoken["voice"] = faction.voice
        role = self.roles.get(member.role)
        usual: dict[str, Any] = {**role.settings, "duties": role.duties} if role else {}
        settings = {**spoken, **usual, **shared, **member.settings}
        if self.role_of(member) == RESIDENT and isinstance(duties := settings.get("duties"), list):
            rooms = {key: room.name for key, room in self.rooms.items()}
            rooms[HOME] = rooms.get(self.home_of(member), HOME)
            stations = {key: station.name for key, station in self.stations.items()}
            settings["duties"] = [with_names(duty, rooms, stations) for duty in duties]
        return settings

    def role_of(self, member: CastMember) -> str:
        """The bot that plays it."""
        return RESIDENT if member.role in self.roles else member.role

    def home_of(self, member: CastMember) -> str:
        faction = self.factions.get(member.faction or "")
        return member.room or (faction.headquarters if faction else self.start_rooms()[0])
