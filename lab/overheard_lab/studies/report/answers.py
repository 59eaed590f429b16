"""The answers that count, and plain descriptions of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from overheard_lab.choices import branch_counts
from overheard_lab.studies.play_measures import Row
from overheard_lab.studies.tables import StudyTables, has_lies
from overheard_scenarios.studies.model import Question
from overheard_server.history.stage_records import StageRecord

PLAY = {
    "seconds_played": "Seconds played",
    "seconds_to_first_quest": "Seconds to a first quest",
    "idle_seconds": "Seconds idle",
    "refusals": "Actions refused",
    "quests_offered": "Quests offered",
    "quests_completed": "Quests completed",
}
# Shown only if a condition has lies.
LIES = {
    "lies_told": "Lies told",
    "lies_heard": "Lies heard",
    "false_claims_heard": "False claims heard",
}
# Shown only if somebody had a quest of several stages, or a choice.
STORIES = {
    "quest_stages_opened": "Stages opened",
    "quest_stages_met": "Stages met",
    "choices_offered": "Choices offered",
    "choices_made": "Choices made",
    "quests_walked_away": "Quests walked away from",
    "side_quests": "Side quests taken",
}
# How ratings are split by a column that is true or false, or a count.
_SPLITS = {
    "own_deed": {True: "own deed", False: "not own deed"},
    "choices": {True: "had a choice", False: "had no choice"},
    "own_choice": {True: "own choice", False: "other reason"},
}


class Answers:
    """What these people sent."""

    def __init__(self, tables: StudyTables, people: list[Row]) -> None:
        self.study = tables.plan.study
        self._choices, self.has_stories = tables.choices, any(map(_had_a_story, people))
        self._play_measures = PLAY | (STORIES if self.has_stories else {})
        self._play_measures |= LIES if has_lies(tables.plan) else {}
        self.people = {who["id"]: who for who in people}
        self.blocks = {group["world"]: group["block"] for group in tables.groups}
        played = Counter(group["condition"] for group in tables.groups)
        self.fewest_worlds = min(played[name] for name in self.study.conditions)
        self._groups = {
            "condition": list(self.study.conditions),
            "faction": sorted({who["faction"] for who in people if who["faction"]}),
        }
        self._rows: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
        for source, rows in (("survey", tables.responses), ("rating", tables.quest_ratings)):
            for row in rows:
                if row["participant"] in self.people:
                    self._rows[source, row["question"]].append(row)

    def split(self, source: str, question: Question, by: str) -> dict[str, list[list[Row]]]:
        """For each condition or faction, each of its people's answers."""
        own: defaultdict[str, list[Row]] = defaultdict(list)
        for row in self._rows[source, question.id]:
            own[row["participant"]].append(row)
        return {
            name: [rows for id, rows in own.items() if self.people[id][by] == name]
            for name in self._groups[by]
        }

    def describe(self, source: str, question: Question) -> dict[str, Any]:
        return {
            "source": source,
            **question.model_dump(include={"id", "text", "type", "several"}),
            "labels": question.labels,
            "scores": question.scores,
            **{
                f"by_{by}": {
                    name: _summary(question, people)
                    for name, people in self.split(source, question, by).items()
                }
                for by in self._groups
            },
        }

    def quest_splits(self) -> list[str]:
        return ["kind", "outcome", *(_SPLITS if self.has_stories else ["own_deed"])]

    def branches(self) -> dict[str, list[dict[str, Any]]]:
        """For each condition in which somebody had a choice."""
        choices: defaultdict[str, list[StageRecord]] = defaultdict(list)
        for id, who in self.people.items():
            choices[who["condition"]] += self._choices.get(id, [])
        return {
            name: branch_counts(choices[name]) for name in self.study.conditions if choices[name]
        }

    def by_quest(self, question: Question) -> dict[str, Any]:
        """Here each rating counts once, however many its author gave."""
        described = self.describe("rating", question)
        found = {
            key: described[key] for key in ("source", "id", "text", "type", "labels", "scores")
        }
        for column in self.quest_splits():
            groups: defaultdict[str, list[list[Row]]] = defaultdict(list)
            for row in self._rows["rating", question.id]:
                if (value := row[column]) is not None:
                    name = _SPLITS[column][bool(value)] if column in _SPLITS else value
                    groups[name.replace("_", " ") if column == "outcome" else name].append([row])
            ranked = sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
            found[f"by_{column}"] = {name: _summary(question, rows) for name, rows in ranked}
        return found

    def play(self) -> dict[str, Any]:
        groups = {
            name: [who for who in self.people.values() if who["condition"] == name]
            for name in self.study.conditions
        }
        return {
            measure: {
                name: _distribution([who[measure] for who in people if who[measure] is not None])
                for name, people in groups.items()
            }
            for measure in self._play_measures
        }


def _had_a_story(who: Row) -> bool:
    opened, accepted = who.get("quest_stages_opened"), who.get("quests_accepted")
    return bool(who.get("choices_offered") or (opened and opened != accepted))


def mean(rows: Iterable[Row]) -> float:
    return fmean(row["score"] for row in rows)


def _summary(question: Question, people: Sequence[list[Row]]) -> Mapping[str, Any]:
    """Each person weighs the same, so that a mean here is the one that is compared."""
    if question.type == "text":
        return {"n": len(people)}
    if question.type == "number":
        return _distribution([mean(rows) for rows in people])
    weights: defaultdict[object, float] = defaultdict(float)
    counts: Counter[object] = Counter()
    for rows in people:
        for row in rows:
            ticked = row["value"] if isinstance(row["value"], list) else [row["value"]]
            for value in ticked or [None]:
                weights[value] += 1 / len(rows)
                counts[value] += 1
    likert = question.type == "likert"
    options = range(1, len(question.labels) + 1) if likert else question.labels
    nothing = {"count": counts[None], "share": weights[None] / max(1, len(people))}
    return {
        "n": len(people),
        "answers": sum(map(len, people)),
        **({"none": nothing} if question.several else {}),
        "mean": fmean(map(mean, people)) if likert and people else None,
        "counts": [counts[option] for option in options],
        "shares": [weights[option] / max(1, len(people)) for option in options],
    }


def _distribution(values: list[float]) -> dict[str, Any]:
    return {
        "n": len(values),
        "mean": fmean(values) if values else None,
        "quartiles": np.percentile(values, [25, 50, 75]).tolist() if values else None,
    }
