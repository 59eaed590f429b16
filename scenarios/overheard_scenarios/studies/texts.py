"""What a study has to translate. Ids follow names and never positions, so reordering is safe."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator

from overheard_client.words.sources import slug
from overheard_scenarios.model import Prose, Scenario
from overheard_scenarios.problems import Place, quote
from overheard_scenarios.studies.model import Passage, Question, Study, agreement
from overheard_scenarios.translations.scenario_texts import scenario_originals
from overheard_scenarios.translations.texts import Originals, Part, Text

# No message of the game's begins like this.
OWN = "own-"


def _some(text: str) -> str:
    if not text:
        raise ValueError("this needs some text")
    return text


_Words = Annotated[Prose, AfterValidator(_some)]
_Paragraphs = Annotated[Passage, AfterValidator(_some)]


def study_originals(study: Study, overridden: Mapping[str, Originals]) -> Originals:
    """`overridden` has each condition's `overridden_texts`."""
    texts: dict[str, Text] = {}
    messages = study.own_messages()
    for text in _texts(study):
        id = _unused(text.id, texts)
        texts[id] = replace(text, id=id)
    for key, originals in overridden.items():
        messages |= {condition_id(key, id): it for id, it in originals.messages.items()}
        for text in originals.texts:
            id = _unused(condition_id(key, text.id), texts)
            parts = {name: _in_condition(key, it) for name, it in text.parts.items()}
            texts[id] = Text(id, _in_condition(key, text.main), parts, text.comment)
    return Originals(study.language, list(texts.values()), messages)


def condition_id(key: str, id: str) -> str:
    return f"{OWN}condition-{slug(key)}-{id.removeprefix('scenario-')}"


def overridden_texts(before: Scenario, after: Scenario) -> Originals:
    """What a condition's overrides reword or add, of which its scenario's translation is silent."""
    old, new = scenario_originals(before), scenario_originals(after)
    had = {it.place: it.text for text in old.texts for it in (text.main, *text.parts.values())}
    texts = []
    for text in new.texts:
        if had.get(text.main.place) != text.main.text:
            texts.append(text)
            continue
        changed = {name: it for name, it in text.parts.items() if had.get(it.place) != it.text}
        texts += [Text(f"{text.id}-{name}", it) for name, it in changed.items() if not it.is_code]
    messages = {id: it for id, it in new.messages.items() if old.messages.get(id) != it}
    return Originals(after.language, texts, messages)


def placed_questions(study: Study) -> Iterator[tuple[Place, Question]]:
    yield from ((("rating", n), question) for n, question in enumerate(study.rating))
    for page, section in enumerate(study.survey):
        for n, question in enumerate(section.questions):
            yield ("survey", page, "questions", n), question


def has_usual_scale(question: Question, study: Study) -> bool:
    return question.type == "likert" and tuple(question.labels) == agreement(study.catalogue)


def _texts(study: Study) -> Iterator[Text]:
    yield Text(f"{OWN}name", Part(("name",), study.name, _Words))
    for key in ("consent", "instructions", "debriefing"):
        if passage := getattr(study, key):
            yield Text(f"{OWN}{key}", Part((key,), passage, _Paragraphs))
    for place, question in placed_questions(study):
        yield _question(place, question, study)
    for n, section in enumerate(study.survey):
        if section.name or section.description:
            under = Part(("survey", n, "description"), section.description, _Words)
            heading = Part(("survey", n, "name"), section.name, _Words if section.name else Prose)
            parts = {"description": under} if section.description else {}
            yield Text(f"{OWN}page-{slug(section.name)}", heading, parts)


def _question(place: Place, question: Question, study: Study) -> Text:
    parts: dict[str, Part] = {}
    for n, label in enumerate(() if has_usual_scale(question, study) else question.choices):
        is_figures = not any(map(str.isalpha, label))
        name = _unused(f"choice-{slug(label)}", parts)
        parts[name] = Part((*place, "choices", n), label, _Words, optional=is_figures)
    right = question.expect
    if question.type == "text" and isinstance(right, str):
        parts["expect"] = Part((*place, "expect"), right, _Words)
    elif question.type == "likert" and isinstance(right, float):
        right = question.labels[int(right) - 1]
    comment = f"An attention check, of the answer {quote(right)}." if isinstance(right, str) else ""
    main = Part((*place, "text"), question.text, _Words)
    return Text(f"{OWN}question-{slug(question.id)}", main, parts, comment)


def _in_condition(key: str, part: Part) -> Part:
    return replace(part, place=("conditions", key, *part.place))


def _unused(id: str, taken: Container[str]) -> str:
    while id in taken:
        id += "_"
    return id
