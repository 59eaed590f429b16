"""Where a rehearsal's answers come from. Nothing that happened in the game enters into them."""

from math import sqrt
from statistics import NormalDist

from overheard_lab.studies.rehearsal.assumptions import Assumptions
from overheard_scenarios.studies.model import Answer, Question

SYNTHETIC = "[synthetic]"
# Of the variance that is not the world's.
_PERSONAL = 0.4
_SKIPPED = 0.2
# The range of a number that has no stated end.
_OPEN_RANGE = 20


class Respondent:
    """A score of variance 1 is the world's share, the person's and fresh noise, plus any effect."""

    def __init__(
        self, assumed: Assumptions, number: int, world: str, condition: str, *, careless: bool
    ) -> None:
        self._random, self.careless = assumed.random("answers", number), careless
        own = 1 - assumed.icc
        self._leaning = assumed.random("world", world).gauss(0, sqrt(assumed.icc))
        self._leaning += self._random.gauss(0, sqrt(own * _PERSONAL))
        self._noise = sqrt(own * (1 - _PERSONAL))
        self._effect = assumed.effects.get(condition, 0)
        self._numbers: dict[str | None, float] = {}

    def answer(self, question: Question, *, compared: bool) -> Answer | None:
        value = self._drawn(question, compared)
        if isinstance(value, int | float):
            limit = self._numbers.get(question.not_above, value)
            value = min(value, limit if question.least is None else max(limit, question.least))
            self._numbers[question.id] = value
        return value

    def _drawn(self, question: Question, compared: bool) -> Answer | None:
        if question.expect is not None:
            right = int(question.expect) if question.type == "likert" else question.expect
            return _wrong(question, right) if self.careless else right
        if not question.required and self._random.random() < _SKIPPED:
            return None
        if question.type == "text":
            topic = f", on: {self._random.choice(question.codes)}" if question.codes else "."
            return f"{SYNTHETIC} A bot wrote this in a rehearsal{topic}"
        if question.several:
            ticks = self._random.randint(1, (len(question.choices) + 1) // 2)
            return self._random.sample(question.choices, ticks)
        return _on_scale(question, self._score(compared))

    def _score(self, compared: bool) -> float:
        if self.careless:
            return self._random.gauss(0, 1)
        return self._random.gauss(self._leaning + self._effect * compared, self._noise)


def _range(question: Question) -> tuple[float, float]:
    least, most = question.least, question.most
    if least is None:
        least = 0 if most is None or most > 0 else most - _OPEN_RANGE
    return least, least + _OPEN_RANGE if most is None else most


def _on_scale(question: Question, score: float) -> Answer:
    """A scale spans four standard deviations. With no effect, each choice is as likely as any."""
    points = len(question.labels)
    if question.type == "choice":
        return question.choices[min(int(NormalDist().cdf(score) * points), points - 1)]
    least, most = (1, points) if question.type == "likert" else _range(question)
    value = (least + most) / 2 + score * (most - least) / 4
    whole = question.type == "likert" or most - least >= 4
    return min(max(round(value) if whole else round(value, 2), least), most)


def _wrong(question: Question, right: Answer) -> Answer:
    if question.type == "text":
        return f"{SYNTHETIC} A bot was not paying attention."
    lowest = _on_scale(question, -10)
    return _on_scale(question, 10) if lowest == right else lowest
