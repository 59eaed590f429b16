"""Making the goals that the server judges, and telling what one is about."""

from overheard_client import Goal, Item, Pattern, Person

SIGHTINGS = ["LocatedIn", "Pickup", "Drop", "ShowPossession", "Gave"]


def deed_goal(predicate: str, target: Person | None, **terms: str) -> Goal:
    """The receiver must do this to the target."""
    assert target
    pattern: Pattern = {"predicates": [predicate], "terms": {"target": target.id, **terms}}
    return {"proof": "deed", "patterns": [pattern]}


def give_goal(target: Person | None, item: Item | None) -> Goal:
    assert item
    return deed_goal("Gave", target, item=item.id)


def fetch_goal(item: Item | None) -> Goal:
    """The receiver must bring an item of this sort."""
    assert item
    return {"proof": "item", "item": item.id}


def news_goal(*patterns: Pattern) -> Goal:
    """The receiver must bring a fact that fits any of the patterns."""
    return {"proof": "news", "patterns": list(patterns)}


def goal_term(goal: Goal, term: str) -> str:
    """The id that the goal's first pattern gives for this term, if it gives one."""
    return str(goal["patterns"][0].get("terms", {}).get(term, "")) if "patterns" in goal else ""


def subject(kind: str, goal: Goal, item: Item | None = None) -> str:
    """What a quest is about: the sort of item to bring, or its kind and whom or what it aims at."""
    if item:
        return item.sort
    pattern = goal["patterns"][0]
    aim = goal_term(goal, "target") or goal_term(goal, "agent") or pattern.get("fact")
    aim = aim or goal_term(goal, "fact")
    return f"{kind}:{aim or next(iter(pattern.get('involving', ())), '')}"
