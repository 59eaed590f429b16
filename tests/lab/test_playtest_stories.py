"""`overheard playtest --stories`: each measure moves with the fault that is planted for it."""

import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from overheard_bots.quests import Generator, Proposal
from overheard_cli.errors import Mistake
from overheard_cli.main import app
from overheard_lab.playtest.stories import pooled, stored_stories, stories_playtest
from overheard_lab.playtest.stories.measures import MEASURES
from overheard_lab.playtest.stories.printout import lines
from overheard_lab.playtest.stories.run import read_store
from overheard_lab.playtest.stories.words import Names
from overheard_scenarios import parse_scenario
from overheard_scenarios.variation import with_generator
from overheard_server.errors import SetupError
from overheard_server.store.database import DATABASE
from overheard_server.world.engine import Engine
from tests.lab import ruby_story
from tests.lab.casework import enter, linger, logged
from tests.support.towns import CROSSROADS, crossroads, take, talk, walk

LIMIT = 600
MEMBER = '[[cast]]\nname = "Ada"\nrole = "achiever"\nfaction = "guard"\n'


def deed(predicate, **terms):
    return ruby_story.deed(predicate, **{term: it.id for term, it in terms.items()})


def stage(kind, *goals, text="", twists=(), **branches):
    """A branch is a goal, or a goal with more of a branch's keys."""
    named = {"only": goals[0]} if goals else branches
    full = {name: it if "goal" in it else {"goal": it} for name, it in named.items()}
    ways = [{"name": name, "task": f"Be {name}", **it} for name, it in full.items()]
    return {"kind": kind, "text": text, "branches": ways, "twists": list(twists)}


class Square:
    """Both leaders, one member of each, and two others, all in one room."""

    @classmethod
    async def filled(cls, town, folder):
        it = cls()
        it.folder = folder
        it.captain, it.mother = await town.join("Captain"), await town.join("Mother")
        for leader in (it.captain, it.mother):
            await walk(leader, "Square")
        it.ada = await enter(town, "Ada", "guard")
        it.sly, it.vic, it.wit = [await enter(town, name) for name in ("Sly", "Vic", "Wit")]
        return it

    async def meet(self, one, other):
        await linger(one, 20)
        for agent in (one, other):
            if agent.conversation:
                await agent.leave()
        await talk(one, other)

    async def give(self, *stages, by=None, to=None, title="A task", **terms):
        by, to = by or self.captain, to or self.ada
        await self.meet(by, to)
        terms = {"seconds": LIMIT, "stages": list(stages) or None, **terms}
        quest = await by.offer_quest(to, title, **terms)
        await to.accept_quest(quest.id)
        return quest

    async def pay(self, payee, payer=None):
        payer = payer or self.ada
        await self.meet(payer, payee)
        await payer.pay(payee.id, 1)
        return payer.facts.of("Pay").newest()

    async def turn_in(self, quest, proof):
        await self.meet(self.ada, self.captain)
        await self.ada.turn_in(quest.id, proof)

    async def choose(self, payee, kind="whom", **branches):
        branches = branches or {"vic": self.vic, "wit": self.wit}
        ways = {name: deed("Pay", target=it) for name, it in branches.items()}
        quest = await self.give(stage(kind, **ways))
        payment = await self.pay(payee)
        await self.turn_in(quest, payment)
        return payment

    async def drop(self, *stages, **terms):
        """A quest that is given up as soon as it is taken."""
        goal = {} if stages else {"goal": deed("Thank")}
        quest = await self.give(*stages, **{**goal, **terms})
        await terms.get("to", self.ada).abandon_quest(quest.id)
        return quest

    async def result(self, after=LIMIT, read=0):
        await linger(self.wit, after + 1)
        await self.wit.say("That is all.")
        return stored_stories(self.folder, read=read)


@pytest.fixture
def square(town, folder):
    return town.run(Square.filled(town, folder))


def counts(result, *keys):
    return [(result["measures"][key]["count"], result["measures"][key]["n"]) for key in keys]


def verdict(result, key):
    return result["measures"][key]["met"]


async def test_only_stages_that_opened_count_and_instant_ones_are_told_apart(square):
    spoon = await take(square.ada, "tin spoon")
    to_vic, to_wit = deed("Pay", target=square.vic), deed("Pay", target=square.wit)
    later = stage("second", to_vic), stage("third", to_wit)
    for first in ({"proof": "item", "item": spoon.id}, to_wit):
        quest = await square.give(stage("first", first), *later)
        for payee in (square.wit, square.vic):
            await square.pay(payee)
        await square.turn_in(quest, await square.pay(square.wit))
    await square.give(stage("first", to_wit), stage("second", a=to_vic, b=to_wit), later[1])
    await square.give(goal=deed("Thank"), by=square.vic, to=square.wit, kind="favour")
    await square.meet(square.captain, square.ada)
    unwanted = await square.captain.offer_quest(square.ada, "No", stages=list(later))
    await square.ada.decline_quest(unwanted.id)
    result = await square.result()
    assert (result["offers"], result["quests"]) == (5, 4)
    keys = "three_stages", "three_lasting_stages", "instant_stages", "with_choice"
    assert counts(result, *keys) == [(2, 4), (1, 4), (1, 8), (0, 4)]
    assert (verdict(result, "three_stages"), verdict(result, "with_choice")) == (True, False)
    shapes = {"first > second > third": 2, "favour": 1, "first": 1}
    assert result["commonest"]["shapes"] == shapes
    assert result["measures"]["shapes"]["value"] == 3 and not verdict(result, "shapes")
    assert counts(result, "commonest_shape") == [(2, 4)] and not verdict(result, "commonest_shape")
    assert result["measures"]["longest_stage"]["value"] == pytest.approx(LIMIT)
    assert result["endings"] == {"proved": {"third": 2}, "expired": {"first": 1, "favour": 1}}


async def test_a_branch_is_judged_by_the_decisions_that_offered_it(square):
    for _ in range(9):
        await square.choose(square.vic)
    few = await square.result(0)
    assert few["measures"]["favourite_branch"]["value"] is None
    assert "  whom, decided 9 of 9: vic 9/9, wit 0/9" in lines(few)
    await square.choose(square.wit)
    for _ in range(3):
        await square.choose(square.sly, sly=square.sly, wit=square.wit)
    await square.drop(stage("whom", vic=deed("Thank"), wit=deed("Pay")))
    await square.drop(stage("rare", this=deed("Thank"), that=deed("Pay")))
    result = await square.result()
    assert counts(result, "favourite_branch", "with_choice") == [(9, 10), (15, 15)]
    assert result["measures"]["favourite_branch"]["which"] == "whom.vic"
    assert verdict(result, "favourite_branch") is False
    report = list(lines(result))
    assert "  whom, decided 13 of 14: vic 9/10 (90%*), wit 1/13 (8%), sly 3/3" in report
    assert any(line.endswith("MISSED  1 of 2 kinds") for line in report)
    assert "  rare, decided 0 of 1: none" in report


async def test_time_and_completion_leave_out_only_quests_that_lacked_time(square):
    leave = {"goal": deed("Pay", target=square.wit), "walks_away": True, "next": None}
    choice = stage("whom", vic=deed("Pay", target=square.vic), wit=leave)
    quest = await square.give(choice)
    await linger(square.ada, 60)
    await square.turn_in(quest, await square.pay(square.vic))
    await square.give(choice)
    await square.pay(square.wit)
    await square.drop(choice)
    await square.give(choice)
    await linger(square.ada, LIMIT)
    await square.choose(square.vic)
    result = await square.result(0)
    assert (result["quests"], result["quests_with_time"]) == (5, 4)
    assert counts(result, "completed", "turned_in", "walked_away") == [(2, 4), (1, 4), (1, 4)]
    assert result["kinds"] == {"Captain": {"errand": {"accepted": 5, "completed": 3}}}
    time = result["measures"]["median_seconds"]
    assert (time["value"], time["n"]) == (pytest.approx((100 + 20) / 2, abs=1), 2)
    assert not time["met"] and not verdict(result, "completed")


async def test_a_sequel_rests_on_the_deed_or_the_handover_that_made_a_choice(square):
    ada, captain = square.ada, square.captain
    chosen = await square.choose(square.vic)
    sequel = await square.drop(reason=chosen.id)

    quest = await square.give(stage("only", deed("Pay")))
    await square.turn_in(quest, ordered := await square.pay(square.vic))
    await square.drop(reason=ordered.id)

    spoon = await take(ada, "tin spoon")
    item = {"proof": "item", "item": spoon.id}
    news = {
        "proof": "news",
        "patterns": [{"predicates": ["Pay"], "terms": {"agent": square.sly.id}}],
    }
    quest = await square.give(stage("what", item=item, news=news))
    await square.pay(ada, square.sly)
    await square.turn_in(quest, reported := ada.facts.of("Pay").newest())
    await square.drop(reason=reported.id)

    quest = await square.give(stage("what", item=item, deed=deed("Thank")))
    await square.turn_in(quest, spoon)
    other = await square.drop(reason=captain.facts.of("Gave").newest())
    result = await square.result(read=8)
    assert counts(result, "from_choice") == [(2, 8)]
    assert [it["quest"]["id"] for it in result["stories"] if it["follows"]] == [sequel.id, other.id]


@pytest.mark.parametrize(
    ("fault", "crossing", "sharing"),
    [
        ("none", 2, 0),
        ("one cites the other", 2, 0),
        ("made in one step", 2, 0),
        ("another event", 0, 2),
        ("no reason", 0, 2),
        ("another event and person", 0, 0),
        ("one after the other", 0, 0),
        ("one leader", 0, 0),
        ("no leader", 0, 0),
    ],
)
async def test_quests_cross_on_one_event_at_one_time(square, fault, crossing, sharing):
    ada, captain, sly = square.ada, square.captain, square.sly
    giver = {"one leader": captain, "no leader": square.wit}.get(fault, square.mother)
    errand = await square.give(goal=deed("Pay"), gold=1)
    await square.turn_in(errand, await square.pay(square.vic))
    first, second = captain.facts.of("CompleteQuest").newest(), captain.facts.of("Pay").newest()
    if giver is not captain:
        await square.meet(captain, giver)
        for fact in (first, second):
            await captain.tell(fact.id)
    reasons = first.id, second.id if fault == "made in one step" else first.id
    if fault == "one cites the other":
        reasons = second.id, giver.facts.of("Tell").newest().id
    elif fault.startswith("another event"):
        reasons = first.id, giver.facts.of("Converse").newest().id
    elif fault == "no reason":
        reasons = None, None
    quest = await square.give(goal=deed("Thank", target=square.vic), reason=reasons[0])
    if fault == "one after the other":
        await ada.abandon_quest(quest.id)
    goal = deed("Thank", target=square.wit if fault.endswith("person") else square.vic)
    await square.give(goal=goal, reason=reasons[1], by=giver, to=sly)
    result = await square.result(0)
    assert counts(result, "crossing", "shared_target") == [(crossing, 3), (sharing, 3)]


async def test_subjects_come_from_titles_and_from_the_goals_that_were_pursued(square):
    vic, wit, ada = square.vic, square.wit, square.ada
    await square.drop(title=f"Help {vic.mention} in the Market, {ada.mention}")
    await square.drop(title="Help Vic", goal=deed("Pay", agent=ada, target=vic))
    await square.choose(vic)
    await square.drop(stage("undecided", a=deed("Pay", target=wit), b=deed("Thank", target=wit)))
    await square.drop(stage("first", deed("Pay")), stage("unopened", deed("Pay", target=wit)))
    ruled_out = {"predicates": ["Pay"], "none_of": {"target": [wit.id]}}
    await square.drop(goal={"proof": "deed", "patterns": [ruled_out]})
    await square.drop(goal=deed("Pay", target=square.captain))
    await square.drop(goal={"proof": "item", "item": ada.find("tin spoon").id})
    result = await square.result(0)
    assert result["commonest"]["subjects"] == {"Vic": 2, "Market": 1, "tin spoon": 1}
    assert counts(result, "commonest_subject", "commonest_on_the_way") == [(2, 8), (3, 8)]
    assert verdict(result, "commonest_subject") is False


async def test_sentences_are_compared_without_their_names(square):
    spoon, unmet = square.ada.find("tin spoon"), deed("Thank")
    await square.drop(text=f"I am told that {square.vic.mention} owes 3 gold. Go. Go. Now!")
    await square.drop(text=f"I am told that {spoon.mention} owes 12 gold. Run.")
    await square.drop(text="I am told that it rains.", to=square.sly)
    opened = stage("first", {"goal": deed("Pay"), "outcome": "Run."}, text="Well, Wit?")
    await square.give(opened, stage("second", unmet), stage("third", unmet, text="Run."))
    await square.pay(square.vic)
    await square.give(stage("first", unmet), stage("second", unmet, text="Run."), to=square.sly)
    await square.drop(text="I am told that the Market owes 1 gold.", to=square.sly)
    result = await square.result(0)
    sentences = result["commonest"]["sentences"]
    assert list(sentences.items())[:2] == [("I am told that _ owes _ gold.", 3), ("Run.", 2)]
    assert sentences["Go."] == sentences["Well, _?"] == 1
    keys = "commonest_sentence", "commonest_opening", "repeated_line", "offer_length"
    assert counts(result, *keys) == [(3, 6), (4, 6), (2 + 1, 6), (1, 6)]
    assert result["commonest"]["repeats"].keys() == {"Go.", "I am told that _ owes _ gold.", "Run."}
    assert result["offer_sentences"] == {0: 2, 1: 2, 2: 1, 4: 1}


def test_a_name_takes_its_article_with_it_in_any_language():
    text = """
        name = "Puerto"
        language = "es"
        rooms.dock = { name = "Muelle", article = "el", position = [0, 0], exits = ["square"] }
        rooms.square = { name = "Plaza", article = "la", position = [1, 0] }
    """
    names = Names(Engine.found(parse_scenario(text, "puerto"), 1).world)
    said = "¿Viene del Muelle? ¿Viene de la Plaza? Al Muelle, ya. La Plaza espera."
    assert names.sentences(said) == ["¿Viene de _?", "¿Viene de _?", "A _, ya.", "_ espera."]


async def test_a_stage_that_is_seldom_met_is_named(square):
    timed = stage("hard", deed("Thank"), twists=[{"after": 5, "text": "Too late."}])
    for _ in range(2):
        await square.give(timed)
    assert (await square.result(10))["hard_stages"] == []
    await square.drop(timed)
    await square.give(stage("hard", deed("Thank")), to=square.sly)
    for _ in range(3):
        await square.choose(square.vic)
        await square.drop(stage("whom", deed("Thank")))
    result = await square.result(200)
    assert [it["kind"] for it in result["hard_stages"]] == ["hard"]
    assert "  hard: met 0 of 4 times; timed out 2, abandoned 1, still open 1" in lines(result)


async def test_an_audit_failure_is_a_miss(town, folder):
    case = await ruby_story.arrested(town)
    assert stored_stories(folder)["audit_failures"] == []
    with logged(folder, "QuestOffered", case.story) as (db, _):
        db.execute("UPDATE texts SET text = replace(text, 'Who was it?', 'Ask Sly.')")
    result = stored_stories(folder)
    assert [it["quest"] for it in result["audit_failures"]] == [case.story.id]
    [row] = [line for line in lines(result) if line.startswith("Audit failures")]
    assert row.split()[2:5] == ["1", "none", "MISSED"]


async def test_a_story_is_retold_whole_and_fits_the_width(town, folder):
    case = await ruby_story.bought_off(town)
    report = list(lines(stored_stories(folder, read=5), 50))
    story = report[: next(at for at, line in enumerate(report) if line.startswith("Crossroads"))]
    assert max(map(len, story)) <= 50
    words = " ".join(" ".join(story).split())
    parts = [
        "Who took the ruby?",
        f"Captain to Ada. Seed 0, quest {case.story.id} (whodunit)",
        "0:00 Who was it? [x] Find a witness. It was Sly.",
        "Decide. [ ] Arrest Sly. The law is kept. [x] Pay Sly to leave town. Sly takes the money.",
        "Walked away.",
    ]
    assert [part for part in parts if part not in words] == [] and "bad news" not in words


@pytest.mark.parametrize("served", ["epoch = 2, seed = '7777777'", f"seed = '{'7' * 30}'"])
async def test_the_seed_of_a_world_that_was_served_is_kept_secret(town, folder, served):
    await ruby_story.bought_off(town)
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as db:
        db.execute(f"UPDATE worlds SET {served}")
        result = stored_stories(folder, read=1)
        db.execute("UPDATE worlds SET epoch = 1")
    assert result["seeds"] == [None] and result["stories"]
    assert "7777777" not in json.dumps(result) and "None" not in "".join(lines(result))


async def test_figures_are_given_by_hour_and_by_seed(square):
    await square.choose(square.vic)
    await linger(square.ada, 2 * 3600)
    await square.drop()
    await square.result()
    [run] = read_store(square.folder)
    result = pooled([run, replace(run, seed=7, stories=run.stories[:1])])
    found = result["measures"]["with_choice"]
    assert (found["value"], found["by_seed"], found["by_hour"]) == (2 / 3, [0.5, 1], [1, None, 0])
    rows = [line.split()[2:] for line in lines(result) if line.startswith("A choice")]
    assert rows[1:] == [["50%", "100%"], ["100%", "-", "0%*"]]


class Spendthrift(Generator):
    def propose(self, receiver):
        return Proposal(kind="dear", title="Dear", text="", goal=deed("Pay"), gold=99_999, rank=0)


def test_offers_that_the_server_refuses_are_counted():
    town = with_generator(crossroads(MEMBER), f"{__name__}:Spendthrift")
    result = stories_playtest(town, 1, [0])
    [(reason, count)] = result["refused_offers"].items()
    assert "gold" in reason and count > 0 and result["offers"] == 0
    assert f"Offers that the server refused: {count}." in lines(result)
    assert {found["met"] for found in result["measures"].values()} == {None}


def run(*arguments):
    result = CliRunner().invoke(app, ["playtest", *map(str, arguments)], catch_exceptions=False)
    return result.stdout


def test_stored_worlds_give_the_figures_of_their_play(tmp_path, repository, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    options = "--stories", "--read", 2, "--jobs", 1, "--json"
    (tmp_path / "town.toml").write_text(CROSSROADS + MEMBER)
    town = tmp_path / "town.toml", "--generator", "arcs", "--minutes", 3
    played = json.loads(run(*town, *options, "--seeds", "10,2", "--data", tmp_path))
    stored = json.loads(run(*options, "--stored", tmp_path))
    assert (played["seeds"], stored["seeds"], played["crashes"]) == ([10, 2], [2, 10], 0)
    assert played["quests"] == stored["quests"] > 0 and stored["refused_offers"] is None
    for key, found in played["measures"].items():
        assert found["by_seed"][::-1] == stored["measures"][key]["by_seed"]
    assert "min, with seed 2." in run("--stories", "--stored", tmp_path / "seed-2")
    page = (repository / "docs/reference/playtest.md").read_text("utf-8")
    assert [key for key in (*played, *MEASURES) if f"`{key}`" not in page] == []


def test_mistakes_are_named(tmp_path):
    for arguments, words in [
        (("--read", 3), "Add --stories"),
        (("--stored", tmp_path), "Add --stories"),
        (("--stories", "--lies"), "only one"),
        (("--stories", "--no-control"), "Add --lies"),
        (("--stories", "--stored", tmp_path, "--seed", 0), "plays nothing"),
        (("--stories", "--generator", "ark"), "--generator: .*arcs"),
    ]:
        with pytest.raises(Mistake, match=words):
            run(*arguments)
    with pytest.raises(SetupError, match="no stored world"):
        run("--stories", "--stored", tmp_path)
