"""One agent cannot swell another's view, the log, or the cost of a request."""

import orjson

from overheard_server.world import size_limits
from overheard_server.world.views import journal_pages, options

NEWS = {"proof": "news", "patterns": [{"predicates": ["Steal"]}]}


def excluding(count):
    return {"none_of": {"quantity": list(range(100_000, 100_000 + count))}}


def counted(monkeypatch, module, name):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(1) or original(*given))
    return calls


def test_questions_are_short_and_an_askers_oldest_makes_way(town):
    ann, bob = town.ann, town.bob
    ann.talk(bob)
    assert ann.refused("ask", pattern=excluding(500)) == "too_large"
    kept = bob.do("ask", pattern={})["question"]
    asked = [ann.do("ask", pattern=excluding(130))["question"] for _ in range(30)]
    listed = [question["id"] for question in bob.view["conversation"]["questions"]]
    assert listed == [kept, *asked[-size_limits.QUESTIONS_PER_ASKER :]]


def test_a_page_of_the_longest_questions_stays_small(found):
    town = found(absent=("Captain", "Boss", "Gwen", "Gus", "Tess", "Sly"))
    town.ann.talk(town.bob, town.cal, town.vex)
    for _ in range(80):
        town.ann.do("ask", pattern=excluding(130))
    page = town.bob.ask("facts", limit=500)
    assert len(orjson.dumps(page)) < 200_000
    assert len(town.bob.knows("Ask")) == 240


def test_a_goal_has_a_size_limit(town):
    town.ann.talk(town.bob)
    goal = {"proof": "news", "patterns": [excluding(500)] * 8}
    assert town.ann.refused("offer_quest", target=town.bob, title="Go", goal=goal) == "too_large"


def test_long_goals_cannot_be_offered_in_quick_succession(town):
    town.ann.talk(town.bob)
    terms = {"target": town.bob, "title": "Go"}
    long = {"proof": "news", "patterns": [excluding(500)]}
    town.ann.do("offer_quest", **terms, goal=long)
    assert town.ann.refused("offer_quest", **terms, goal=long) == "cooling_down"
    town.ann.do("offer_quest", **terms, goal=NEWS)
    town.wait(20)
    town.ann.do("offer_quest", **terms, goal=long)


def test_a_flood_of_offers_lapses_the_oldest_and_is_never_refused(town, monkeypatch):
    monkeypatch.setattr(size_limits, "OFFERS_PER_RECEIVER", 2)
    monkeypatch.setattr(size_limits, "QUESTS_PER_RECEIVER", 1)
    bob, givers = town.bob, (town.ann, town.cal, town.gus)
    bob.talk(*givers)
    terms = {"target": bob, "title": "Go", "goal": NEWS, "reward": {"gold": 5}}
    quests = [giver.do("offer_quest", **terms)["quest"] for giver in givers]
    assert [bob.quest(id)["end_reason"] for id in quests] == ["lapsed", None, None]
    assert town.ann.view["gold"] == 10
    bob.do("accept_quest", quest=quests[1])
    assert bob.refused("accept_quest", quest=quests[2]) == "too_many"


def test_a_heavy_query_scans_fewer_facts_and_still_finds_all(town, monkeypatch):
    monkeypatch.setattr(size_limits, "COMPARISONS", 2_000)
    for _ in range(10):
        town.ann.do("drop", gold=1)
    tried = counted(monkeypatch, journal_pages, "matches")
    found, after = [], 0
    while after is not None:
        tried.clear()
        page = town.ann.ask("facts", pattern=excluding(500), after=after)
        assert len(tried) <= 4
        found, after = found + page["facts"], page["next"]
    assert found == town.ann.knows()


def test_heavy_goals_share_one_budget_in_a_menu(town, monkeypatch):
    monkeypatch.setattr(size_limits, "COMPARISONS", 7_000)
    boss, bob = town.boss, town.bob
    boss.talk(bob)
    goal = {"proof": "news", "patterns": [{**excluding(500), "terms": {"quantity": 9}}] * 2}
    for _ in range(3):
        quest = boss.do("offer_quest", target=bob, title="Go", goal=goal)["quest"]
        bob.do("accept_quest", quest=quest)
        bob.do("drop", gold=1)
    tried = counted(monkeypatch, options, "proves")
    bob.ask("options")
    assert 0 < len(tried) * 1_000 <= 7_000


def test_idle_members_cannot_use_up_a_leaders_quests(town, monkeypatch):
    monkeypatch.setattr(size_limits, "QUESTS_PER_GIVER", 2)
    monkeypatch.setattr(size_limits, "OFFERS_PER_RECEIVER", 2)
    boss, ann, terms = town.boss, town.ann, {"title": "Go", "goal": NEWS}
    boss.talk(town.tess, town.sly, ann)
    offers = [boss.do("offer_quest", target=it, **terms) for it in (town.tess, town.sly, town.sly)]
    for _ in range(2):
        ann.do("offer_quest", target=town.tess, **terms)
    assert ann.refused("offer_quest", target=town.sly, **terms) == "too_many"
    assert [boss.quest(offer["quest"])["status"] for offer in offers] == ["offered"] * 3


def test_a_new_characters_notes_are_short_and_grow_with_its_actions(town):
    nell, long = town.newcomer("Nell"), "x" * 8_000
    nell.do("remember", key="a", value=long)
    assert nell.refused("remember", key="b", value=long) == "too_many"
    for _ in range(59):
        nell.do("remember", key="a", value=long)
    nell.do("remember", key="b", value=long)
