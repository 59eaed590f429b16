"""A study, as its file gives it and as a data folder keeps it."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    JsonValue,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from overheard_client.protocol.strings import clean_text, name_key
from overheard_client.words import Catalogue, catalogue_for
from overheard_client.words.sources import ENGLISH, indented, with_versions
from overheard_scenarios.model import (
    Count,
    GameName,
    Key,
    Language,
    Message,
    MessageId,
    Positive,
    Prose,
    Scenario,
    Table,
    about,
    folded,
)
from overheard_scenarios.value_errors import expected

ANSWER_LENGTH = 5_000
PASSAGE_LENGTH = 20_000
AGREEMENT = (
    "study-agreement-1",
    "study-agreement-2",
    "study-agreement-3",
    "study-agreement-4",
    "study-agreement-5",
)

# A blank line, or the start of a list's item.
_BREAK = re.compile(r"\n\n+|\n(?=(?:[-*\u2022]|\d{1,2}[.)]) )")
# As in "7", "-2" and "10 (Very likely)", but not in a range such as "1-2 hours".
_LEADING_NUMBER = re.compile(r"([-+\u2212]?[0-9]{1,6})(?![0-9]|\s*(?:[-\u2013.,]|to)\s*[0-9])")


@lru_cache(maxsize=16)
def agreement(catalogue: Catalogue) -> tuple[str, ...]:
    """The labels of a scale that has none of its own."""
    return tuple(" ".join(catalogue.text(id).split()) for id in AGREEMENT)


def character_names(catalogue: Catalogue) -> tuple[list[str], list[str]]:
    """First and last names, so that participants give none of their own."""

    def listed(id: str) -> list[str]:
        names = (" ".join(name.split()) for name in catalogue.text(id).split(","))
        return list({name_key(name): name for name in names if name}.values())

    return listed("study-first-names"), listed("study-last-names")


def _passage(text: str) -> str:
    """Where the file's lines were wrapped makes no difference."""
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    paragraphs = (" ".join(part.split()) for part in _BREAK.split(lines))
    passage = "\n\n".join(clean_text(paragraph) for paragraph in paragraphs if paragraph)
    # It may have grown, and what is stored must be readable again.
    if len(passage) > PASSAGE_LENGTH:
        raise ValueError(f"this text is over {PASSAGE_LENGTH:,} characters")
    return passage


def _link(text: str) -> str:
    parts = re.fullmatch(r"(https?://)(\S+)", text.strip(), re.IGNORECASE | re.ASCII)
    if not parts or not text.strip().isprintable():
        raise ValueError(expected("a link that starts with https:// and has no spaces", text))
    return parts[1].lower() + re.sub(r"(?i)\{code\}", "{code}", parts[2])


def _either(value: object, read: ValidatorFunctionWrapHandler) -> object:
    """One message, where pydantic has one for each half of the union."""
    try:
        return read(value)
    except ValidationError:
        raise ValueError(expected("a number, or a choice in quotes", value)) from None


# Paragraphs are parted by blank lines.
Passage = Annotated[str, Field(max_length=PASSAGE_LENGTH), AfterValidator(_passage)]
Minutes = Annotated[float, Field(gt=0, le=1_440, strict=True)]
Number = Annotated[float, Field(ge=-1e12, le=1e12, strict=True)]
Link = Annotated[str, Field(max_length=2_000), AfterValidator(_link)]
Given = Annotated[Number | Prose, WrapValidator(_either)]
Answer = int | float | str | list[str]


class When(Table):
    question: Annotated[Key, about("An earlier question of the same questionnaire.")]
    answers: Annotated[list[Given], about("It was given one of these.", max_length=50)] = []
    at_least: Annotated[Number | None, about("It was given this number or more.")] = None


class Question(Table):
    id: Annotated[Key, about("Its name in the export.")]
    text: Annotated[Prose, about("What is asked.")]
    type: Annotated[
        Literal["likert", "choice", "number", "text"],
        BeforeValidator(folded),
        about("`likert`, `choice`, `number` or `text`."),
    ] = "likert"
    choices: Annotated[
        list[Prose], about("The options, or a scale's labels from low to high.", max_length=50)
    ] = []
    several: Annotated[bool, about("Whether more than one choice may be ticked.")] = False
    least: Annotated[Number | None, about("A number's lowest.")] = None
    most: Annotated[Number | None, about("A number's highest.")] = None
    not_above: Annotated[
        Key | None, about("An earlier number question, whose answer this one may not exceed.")
    ] = None
    required: Annotated[bool, about("Whether it must be answered, if it is shown.")] = True
    when: Annotated[When | None, about("Shows it only after such an answer.")] = None
    expect: Annotated[
        Given | None, about("Makes it an attention check, with this right answer.")
    ] = None
    compare: Annotated[bool, about("Whether the report compares conditions on it.")] = False
    codes: Annotated[list[Prose], about("Categories for coding a free answer.", max_length=50)] = []

    @property
    def labels(self) -> list[str]:
        return self.choices or list(agreement(catalogue_for()) if self.type == "likert" else ())

    @property
    def scores(self) -> list[int]:
        """What a scale's points count as: from 1, unless its labels give each a number."""
        numbered = [_LEADING_NUMBER.match(label) for label in self.labels]
        numbers = [int(n[1].replace("\N{MINUS SIGN}", "-")) for n in numbered if n]
        steps = {after - before for before, after in pairwise(numbers)}
        if len(numbers) == len(numbered) and len(steps) == 1 and min(steps) > 0:
            return numbers
        return list(range(1, len(numbered) + 1))


class Section(Table):
    name: Annotated[Prose, about("The page's heading.")]
    description: Annotated[Prose, about("Shown under it.")] = ""
    questions: Annotated[list[Question], about("In order.", max_length=100)] = []


class Condition(Table):
    scenario: Annotated[
        str, AfterValidator(str.strip), about("A shipped name, or a path beside the study's file.")
    ] = "bentham"
    generator: Annotated[
        GameName | None,
        about(
            "Makes every leader use this quest generator. Without it a shipped town has `story`."
        ),
    ] = None
    overrides: Annotated[
        dict[Key, JsonValue], about("Tables and keys that replace the scenario's own.")
    ] = {}


class Primary(Table):
    question: Annotated[Key, about("The id of a likert or number question.")]
    condition: Annotated[Key, about("The condition that is being tested.")]
    against: Annotated[Key, about("The condition that it is measured against.")]
    effect: Annotated[
        float,
        about("The difference to plan for, in standard deviations.", ge=0.05, le=5, strict=True),
    ] = 0.5


class Study(Table):
    name: Annotated[Prose, about("The heading that participants see.")]
    consent: Annotated[Passage, about("What they agree to.")]
    conditions: Annotated[
        dict[Key, Condition], about("What is compared.", min_length=1, max_length=20)
    ]
    instructions: Annotated[Passage, about("Shown before the waiting room.")] = ""
    debriefing: Annotated[Passage, about("Shown before the completion code.")] = ""
    language: Annotated[Language, about("The language that this file is written in.")] = ENGLISH
    run_in: Annotated[
        Language | None, about("The language that participants read, unless `--language` is given.")
    ] = None
    messages: Annotated[
        dict[MessageId, Message], about("Messages that replace the game's.", max_length=20_000)
    ] = {}
    control: Annotated[Key | None, about("The condition that others are measured against.")] = None
    primary: Annotated[
        Primary | None, about("The one comparison that the study is meant to settle.")
    ] = None
    seed: Annotated[Count, about("Fixes the order of conditions and factions.")] = 0
    entry: Annotated[
        Literal["any", "prolific", "links"] | None,
        BeforeValidator(folded),
        about(
            "Which kind of link lets people in: `links`, `prolific` or `any` for both. "
            "By default `links` once some have been made, and until then `any`."
        ),
    ] = None
    places: Annotated[Positive, about("Nobody new enters once so many have played.", le=5_000)] = (
        1_000
    )
    group_size: Annotated[Positive, about("People in a world.", le=40)] = 4
    least_group_size: Annotated[
        Positive | None,
        about("The fewest who may start once a wait is up. By default, a full group."),
    ] = None
    wait_minutes: Annotated[Minutes, about("The longest that anybody waits for a group.")] = 10
    play_minutes: Annotated[Minutes, about("The longest that anybody plays.")] = 15
    play_quests: Annotated[
        Positive | None, about("Ends a person's play once they have completed so many quests.")
    ] = None
    drop_out_minutes: Annotated[Minutes, about("How long a player may be disconnected.")] = 2
    stand_ins: Annotated[bool, about("Whether a bot fills each empty or abandoned seat.")] = True
    completion_url: Annotated[
        Link | None,
        about("The last page's link: Prolific's, or one with `{code}` for their own code."),
    ] = None
    incomplete_url: Annotated[
        Link | None, about("The same, for those who were released, dropped out or withdrew early.")
    ] = None
    rating: Annotated[list[Question], about("Asked after each quest.", max_length=10)] = []
    survey: Annotated[list[Section], about("Asked after play, a page each.", max_length=20)] = []

    @property
    def questions(self) -> list[Question]:
        """The survey's, in order."""
        return [question for section in self.survey for question in section.questions]

    def own_messages(self) -> dict[str, str]:
        """The Fluent source of each, by its id."""
        return {id: with_versions(list(map(indented, it))) for id, it in self.messages.items()}

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_for(self.language, self.own_messages())

    def question(self, id: str) -> Question:
        return next(it for it in (*self.rating, *self.questions) if it.id == id)


class Plan(BaseModel):
    """A study with each condition's scenario read and overridden, so that it needs no files."""

    study: Study
    towns: dict[str, Scenario]
    # Where its own extensions and bots are imported from.
    folders: list[str] = []
    # In a shared database: personal links have been made for it.
    links_made: bool = False
    # The same study in the words that participants see, if those differ. Only its texts count.
    translated: Study | None = None

    @property
    def shown(self) -> Study:
        return self.translated or self.study

    @property
    def catalogue(self) -> Catalogue:
        """For a participant's pages. It has only what every town shares, so it tells of none."""
        first, *others = (town.own_messages() for town in self.towns.values())
        shared = {id: it for id, it in first.items() if all(o.get(id) == it for o in others)}
        return catalogue_for(self.shown.language, shared | self.shown.own_messages())
