"""A study's tables, made up without playing, with effects of known size."""

from random import Random

from overheard_lab.studies.codebook import STUDY_COLUMNS
from overheard_lab.studies.tables import StudyTables, score

KINDS = ["fetch", "arrest", "discover", "revenge", "deliver"]


def row(table, **values):
    return dict.fromkeys(STUDY_COLUMNS[table]) | values


def made_up(plan, worlds, lifts=None, synthetic=False, losses=0.0, seed=1):
    """`worlds` in each condition, whose Likert answers `lifts` raises by so many points."""
    study, rng = plan.study, Random(seed)
    tables = StudyTables(plan, synthetic, [], [], [])

    def answer(question, mood):
        if question.type == "likert":
            top = len(question.labels)
            return int(question.expect or 0) or min(top, max(1, round(rng.gauss(mood, 0.9))))
        if question.type == "choice":
            picked = question.expect or rng.choice(question.choices)
            return [picked] if question.several else picked
        return rng.randrange(12) if question.type == "number" else "Some private words"

    def answered(question, mood):
        value = answer(question, mood)
        return {"question": question.id, "value": value, "score": score(question, value)}

    def enter(**values):
        id = f"person{len(tables.participants)}"
        values = {"id": id, "stages": ["consent", "instructions"]} | values
        tables.participants.append(row("participants", **values))
        return tables.participants[-1]

    def play(condition, world, faction, mood):
        who = enter(condition=condition, world=world, faction=faction, status="completed")
        who.update(seconds_played=900, seconds_to_first_quest=rng.expovariate(1 / 40))
        who.update(idle_seconds=rng.expovariate(1 / 90), refusals=rng.randrange(5))
        who.update(quests_offered=rng.randrange(2, 7), quests_completed=rng.randrange(3))
        common = {"participant": who["id"], "world": world, "sent": True}
        for number in range(rng.randint(1, 4)):
            quest = {"quest": f"{who['id']}-{number}", "kind": rng.choice(KINDS)}
            quest["outcome"] = rng.choice(["completed", "completed", "abandoned", "expired"])
            quest["own_deed"] = rng.random() < 0.2
            for q in study.rating:
                given = answered(q, mood)
                tables.quest_ratings.append(row("quest_ratings", **common, **quest, **given))
        if rng.random() < losses:
            who.update(status="dropped", ended_at="play")
            return
        who["attention_checks_failed"] = int(rng.random() < losses / 2)
        for q in study.questions:
            tables.responses.append(row("responses", **common, **answered(q, mood)))

    for number in range(worlds):
        for condition in study.conditions:
            shared = 3 + (lifts or {}).get(condition, 0) + rng.gauss(0, 0.3)
            group = {"world": f"{condition}{number}", "condition": condition, "over": True}
            tables.groups.append(row("groups", **group, block=number, stand_ins=[], withdrawn=0))
            for seat in range(study.group_size):
                faction = ("guard", "guild")[seat % 2]
                play(condition, f"{condition}{number}", faction, rng.gauss(shared, 0.4))
            if rng.random() < 2 * losses:
                enter(status="declined", ended_at="consent", stages=["consent"])
            if rng.random() < 2 * losses:
                enter(status="released", ended_at="waiting")
            if rng.random() < losses:
                enter(status="withdrawn", stages=None)
    return tables
